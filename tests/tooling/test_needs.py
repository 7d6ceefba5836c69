"""Which of a page's blocks can run in the browser, and which others each builds on."""

import pytest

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
