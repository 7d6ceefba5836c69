"""What Run reports, and what of our code the browser is given."""

import ast
import sys

import pytest

from bookbuild.browser.block import run_block
from bookbuild.browser.printing import ROOM, SHOWN, Printer, shortened
from bookbuild.browser.running import run
from bookbuild.web.runtime import own_modules

WARN = "import warnings\nwarnings.warn('careful')"


def block(code, book=""):
    return {"code": code, "book": book}


def ignore(**_):
    pass


@pytest.mark.parametrize(
    ("earlier", "shown", "mishap"),
    [
        (block("w = v\nw[0] = 2"), "[2]\n", None),
        (block("1 / 0"), "[1]\n", "ZeroDivisionError: division by zero"),
        (block("1 / 0", book="ZeroDivisionError: in other words"), "[1]\n", None),
        (block("del v\n1 / 0"), "NameError", "ZeroDivisionError: division by zero"),
        ({"sets": ["v"]}, "NameError", None),
        (block(WARN), "[1]\n", "UserWarning: careful"),
        (block(WARN, book="UserWarning: careful"), "[1]\n", None),
        (block(f"{WARN}\n1 / 0"), "[1]\n", "ZeroDivisionError: division by zero"),
    ],
)
def test_what_an_earlier_block_does_to_the_last(earlier, shown, mishap):
    answer = run(ignore, "print(v)", [block("v = [1]"), earlier])
    report = answer["report"]
    assert report["printed"] + report["error"].partition(":")[0] == shown
    assert report["warnings"] == []
    assert (answer["mishap"] and answer["mishap"]["message"]) == mishap


@pytest.mark.parametrize(
    ("code", "error"),
    [("prnit(1)", "NameError"), ("input()", "EOFError"), ("import absent", "ModuleNotFoundError")],
)
def test_a_block_shows_its_own_error_after_an_earlier_one(code, error):
    answer = run(ignore, f"a = 1\n{code}", [block("b = 2"), block("1 / 0")])
    assert answer["report"]["error"].startswith(error) and answer["report"]["line"] == 2
    assert answer["mishap"]["index"] == 1


@pytest.mark.parametrize(
    ("code", "book", "oddity"),
    [
        ("lr = 1\nprint(float('nan'))", "", "not_finite"),
        ("print(float('inf'))", "", "not_finite"),
        ("print(f'{-1e200:.2f}')", "", "huge"),
        ("print(float('nan'))", "nan", ""),
        ("print(3.5e18, 1e-200, 2**200, 'information')", "", ""),
    ],
)
def test_an_odd_number_is_noticed_unless_the_book_shows_one(code, book, oddity):
    assert run(ignore, code, [], book)["report"]["oddity"] == oddity


def test_a_long_output_runs_to_its_end_in_little_room():
    printer = Printer()
    code = "for i in range(50_000):\n  print(i, 'is one of very many lines')"
    lines = shortened(run_block(code, {}, "<long>", printer).printed).splitlines()
    numbers = [int(line.split()[0]) for line in lines if line != "⋮"]
    cut = lines.index("⋮")
    assert numbers == [*range(cut), *range(50_000 - len(numbers) + cut, 50_000)]
    assert len(printer.getvalue()) < ROOM + SHOWN


@pytest.mark.parametrize("statement", ["print(end='')", "print()", "print('', '', sep='')"])
def test_no_loop_floods_the_page_with_messages(statement):
    messages = []
    run(lambda **message: messages.append(message), f"for i in range(50_000): {statement}", [])
    assert sum("printed" in message for message in messages) <= SHOWN


def test_the_browser_gets_all_that_its_code_imports_and_none_of_the_build():
    ours = {path: code for path, code in own_modules().items() if not path.startswith("linreg/")}
    assert ours and all(path.startswith("bookbuild/browser/") for path in ours)
    imported = set()
    for code in ours.values():
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                imported.add(node.module)
    outside = {name.split(".")[0] for name in imported if not name.startswith("bookbuild.browser")}
    assert outside - sys.stdlib_module_names == {"numpy", "linreg"}
