"""Which of a page's blocks can run in the browser, and what a run from the top reports."""

import pytest

from bookbuild.browser.running import SHOWN, Printer, run, run_shown
from bookbuild.run.needs import needs_of

NP = "import numpy as np"
# A page's blocks, and those that its last builds on.
PAGES = {
    "the latest value": (["a = 1", "a = 2", "b = 3", "print(a)"], {1}),
    "a chain": (["a = 1", "c = 0", "b = a + 1", "a = 9", "print(b)"], {0, 2}),
    "its own names": (["a = 1", "a = 2\nprint(a)"], set()),
    "a name used before it is set": (["a = 1", "a = a + 1"], {0}),
    "adding in place": (["a = 1", "a += 1", "print(a)"], {0, 1}),
    "a global read late": (["def f():\n  return k", "k = 2", "print(f())"], {0, 1}),
    "a parameter": (["k = 1", "def f(k):\n  return k", "print(f(3))"], {1}),
    "recursion": (["def f():\n  g()", "def g():\n  f(), g()", "f()"], {0, 1}),
    "a comprehension": (["v = 1", "w = [v for v in range(3)]", "print(v)"], {0}),
    "a list's method": (["v = []", "v.append(1)", "n = v.count(1)", "print(v)"], {0, 1}),
    "an element": (["v = [0]", "v[0] = 5", "print(v)"], {0, 1}),
    "a generator": ([NP, "rng = np.random.default_rng(0)", "rng.random()", "rng.random()"], {1, 2}),
    "only an import": ([f"{NP}\nv = 1", "np.append(1, 2)", "print(np.pi)"], set()),
    "a syntax error on show": (["a = 1", "a = (", "print(a)"], {0}),
}


@pytest.mark.parametrize(("sources", "expected"), PAGES.values(), ids=PAGES)
def test_a_block_builds_on_what_decides_its_output(sources, expected):
    assert needs_of(sources)[-1].blocks == expected


@pytest.mark.parametrize(
    ("sources", "missing"),
    [
        (["import pandas as pd\nv = 1", "print(v)"], ["pandas", "pandas"]),
        (["v = 1", "import matplotlib.pyplot as plt", "print(v)"], ["", "matplotlib", ""]),
        ([NP, f"{NP}\nimport pandas", "print(np.pi)"], ["", "pandas", ""]),
        (["import keras", "def make():\n  return keras.Sequential()"], ["keras", "keras"]),
        (["def f():\n  import keras", "f()"], ["keras", "keras"]),
        (["import linreg", "linreg.load('a')"], ["", "pandas"]),
        (["import math, numpy.random\nfrom fractions import Fraction"], [""]),
    ],
)
def test_a_missing_library_holds_back_only_the_blocks_that_need_it(sources, missing):
    assert ["".join(needs.missing) for needs in needs_of(sources)] == missing


def block(code, needed=True, book=""):
    return {"code": code, "needed": needed, "book": book}


def ignore(**_):
    pass


WARN = "import warnings\nwarnings.warn('careful')"


@pytest.mark.parametrize(
    ("earlier", "index", "shown"),
    [
        (block("w = v\nw[0] = 2", needed=False), 2, "[2]\n"),
        (block("1 / 0"), 1, "ZeroDivisionError"),
        (block("1 / 0", needed=False), 2, "[1]\n"),
        (block("1 / 0", book="ZeroDivisionError: in other words"), 2, "[1]\n"),
        (block("del v\n1 / 0", needed=False), 1, "ZeroDivisionError"),
        ({"sets": ["v"]}, 2, "NameError"),
        (block(WARN), 2, "UserWarning: careful[1]\n"),
        (block(WARN, needed=False), 2, "[1]\n"),
        (block(WARN, book="UserWarning: careful"), 2, "[1]\n"),
    ],
)
def test_what_an_earlier_block_does_to_the_last(earlier, index, shown):
    answer = run(ignore, [block("v = [1]"), earlier, block("print(v)")])
    report = answer["report"]
    assert answer["index"] == index
    assert "".join([*report["warnings"], report["printed"], report["error"].split(":")[0]]) == shown


@pytest.mark.parametrize(
    ("code", "book", "trouble"),
    [
        ("lr = 1\nprint(float('nan'))", "", "diverged"),
        ("lr = 1\nprint(f'{1e200:.2f}')", "", "diverged"),
        ("lr = 1\nprint(1e200 ** 2)", "", "diverged"),
        ("lr = 1\nprint(float('nan'))", "nan", ""),
        ("lr = 1\nprint(3.5e18, 2**200, 'information')", "", ""),
        ("print(float('inf'))", "", "not_a_number"),
        ("print(1e200)", "", ""),
    ],
)
def test_divergence_is_told_from_other_large_numbers(code, book, trouble):
    assert run(ignore, [block(code, book=book)])["report"]["trouble"] == trouble


def test_a_long_output_runs_to_its_end_in_little_room():
    printer = Printer(ignore)
    code = "for i in range(50_000):\n  print(i, 'is one of very many lines')"
    lines = run_shown(code, {}, "<long>", printer)["printed"].splitlines()
    numbers = [int(line.split()[0]) for line in lines if line != "⋮"]
    cut = lines.index("⋮")
    assert numbers == [*range(cut), *range(50_000 - len(numbers) + cut, 50_000)]
    assert len(printer.getvalue()) < 101 * SHOWN
