"""The exercises' checker, on an exercise of its own, in the page's way and in a notebook's."""

import ast
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bookbuild.activities.exercises import Exercise, Exercises, disproofs
from bookbuild.browser import exercise_checker
from bookbuild.browser.attempt import check
from bookbuild.browser.block import run_block
from bookbuild.browser.exercise_checker import report
from bookbuild.notebooks.marker import checker_code, with_check
from bookbuild.notebooks.snippets import setup_code
from bookbuild.reading import load_data
from bookbuild.source.page import Page

WORDS = load_data("data/marking.yml", "en")["verdicts"]
DEF = "def mse(y, y_pred):\n    "
RIGHT = f"{DEF}return np.mean((y - y_pred) ** 2)"
MSE = Exercise(
    id="mse",
    page="chapter",
    prompt="Complete it.",
    hint="Square each error.",
    starter=f"{DEF}return 0",
    solution=RIGHT,
    example="actual = np.array([1, 2])\nprint(mse(actual, actual + 2))",
    data="y_pred, y = make.points(n)\nexpected = linreg.mse(y, y_pred)",
    slips=[
        {"swaps": [["np.mean", "np.sum"]], "say": "You add without dividing."},
        {"swaps": [[" - ", " + "]], "say": "You add the prediction."},
        {"swaps": [[" - ", " - -"]], "say": "You subtract twice."},
    ],
)
MEAN = "def mean(values):\n    return sum(values) / len(values)"
WITH_MEAN = f"{DEF}return mean((y - y_pred) ** 2)"


def in_page(code, *others):
    blocks = [{"code": other, "book": ""} for other in others]
    return check(lambda **_: None, code, MSE.for_checker, WORDS, blocks)


def said(body):
    return in_page(MSE.program(DEF + body))["verdict"]["message"]


def in_notebook(*cells):
    """What the last cell prints."""
    names = {"check_exercise": lambda _: report(names, MSE.for_checker, WORDS)}
    outcomes = [run_block(cell, names, f"<cell {i}>") for i, cell in enumerate(cells)]
    return outcomes[-1].printed


@pytest.mark.parametrize(
    ("others", "function", "last_line", "verdict"),
    [
        ([], RIGHT, "", "passed"),
        ([MEAN], WITH_MEAN, "", "passed"),
        (["1 / 0", MEAN], WITH_MEAN, "", "passed"),
        (["import math"], f"{DEF}return math.fsum((y - y_pred) ** 2) / len(y)", "", "passed"),
        (["def mean(values):\n    return values[0]"], WITH_MEAN, "", "wrong"),
        ([], WITH_MEAN, "", "raised"),
        (["n = 2"], f"{DEF}return sum((y - y_pred) ** 2) / n", "", "global"),
        ([], f"{RIGHT}\nmse = mse(np.ones(2), np.zeros(2))", "", "overwritten"),
        ([], RIGHT, "mse = mse(actual, actual)", "overwritten"),
        ([], RIGHT, "mse == 1", "passed"),
        ([], RIGHT.replace("mse", "loss"), "", "missing"),
    ],
)
def test_the_page_and_a_notebook_give_the_same_mark(others, function, last_line, verdict):
    message = WORDS[verdict].format(count=10, name="n" if verdict == "global" else "mse")
    on_page = in_page(f"{MSE.program(function)}\n{last_line}", *others)["verdict"]
    assert (on_page["passed"], on_page["message"]) == (verdict == "passed", message)
    printed = in_notebook(*others, f"{with_check(MSE, function)}\n{last_line}")
    assert printed.startswith(f"{'✓' if verdict == 'passed' else '✗'} {message}")


def test_a_function_under_another_name_does_not_get_the_old_ones_tick():
    right = with_check(MSE, RIGHT)
    retyped = "def loss(y, y_pred):\n    return 1"
    left_over = WORDS["left_over"].format(name="mse")
    assert in_notebook(right, with_check(MSE, retyped)).startswith(f"✗ {left_over}")
    assert in_notebook(right, with_check(MSE, retyped), right).startswith("✓")
    assert in_notebook(right, right).startswith("✓")
    assert not in_page(MSE.program(retyped), RIGHT)["verdict"]["passed"]


@pytest.mark.parametrize("function", [RIGHT, f"{DEF}return a_typo"])
def test_the_rest_of_the_page_runs_only_for_one_of_its_names(function):
    reached = []
    others = [{"code": MEAN, "book": ""}]
    code = MSE.program(function)
    check(lambda running=None, **_: reached.append(running), code, MSE.for_checker, WORDS, others)
    assert 0 not in reached and "own" in reached


def test_an_error_in_the_code_that_a_solution_leans_on_is_told():
    answer = in_page(MSE.program(WITH_MEAN), "def mean(values)\n    return 1")
    assert answer["report"]["error"].startswith("NameError")
    assert answer["mishap"]["message"].startswith("SyntaxError")


def test_a_slip_is_offered_as_a_match_and_not_as_a_fact():
    assert said("return sum((y - y_pred) ** 2)") == (
        f"{WORDS['like_slip']} You add without dividing."
    )
    assert said("return np.mean((y + y_pred) ** 2)") == (
        f"{WORDS['either']} (1) You add the prediction. (2) You subtract twice."
    )


def test_a_failure_shows_one_small_input():
    example = in_page(MSE.program(f"{DEF}return y[0]"))["verdict"]["example"]
    lines = [line.replace(":", " =") for line in example.splitlines() if line]
    y, y_pred, expected, got = (ast.literal_eval(line.split(" = ")[1]) for line in lines)
    squares = [(one - other) ** 2 for one, other in zip(y, y_pred, strict=True)]
    assert len(y) == 3 and got == y[0]
    assert expected == pytest.approx(sum(squares) / 3, rel=1e-5)


def test_an_error_on_unseen_data_names_its_line():
    shown = in_page(f"{DEF}pass\n    return y[3]")["report"]
    assert shown["error"].startswith("IndexError") and shown["line"] == 3


def test_code_that_never_reaches_its_def_gets_no_verdict():
    broken = in_page("def mse(y, y_pred)\n    return 1")
    assert broken["verdict"] is None and broken["report"]["error"].startswith("SyntaxError")
    assert in_page(f"import absent\n{RIGHT}")["verdict"] is None


def test_a_notebook_gives_the_hint_but_not_for_the_starter():
    assert MSE.hint in in_notebook(with_check(MSE, f"{DEF}return 1"))
    untouched = in_notebook(with_check(MSE, MSE.starter))
    assert untouched.startswith(WORDS["not_started"].format(name="mse"))
    assert MSE.hint not in untouched


def test_the_set_up_cell_carries_the_whole_checker(tmp_path):
    page = Page("<!-- exercise: mse -->\n", Path("en/chapter.md"))
    checker = checker_code(Exercises({"mse": MSE}, WORDS), page)
    without_the_project = "import sys\nsys.modules['bookbuild'] = None\n"
    script = tmp_path / "notebook.py"
    cells = [without_the_project, setup_code([page]), checker, with_check(MSE, RIGHT)]
    script.write_text("\n".join(cells), "utf-8")
    assert subprocess.check_output([sys.executable, "-X", "utf8", script]).decode().startswith("✓")


def test_the_set_up_cell_carries_no_hidden_file(tmp_path, monkeypatch):
    (tmp_path / "calls.py").write_text("", "utf-8")
    (tmp_path / "._calls.py").write_bytes(b"\x00\x05\x16\x07\xff")
    monkeypatch.setattr(exercise_checker, "__file__", str(tmp_path / "__init__.py"))
    page = Page("<!-- exercise: mse -->\n", Path("en/chapter.md"))
    checker = checker_code(Exercises({"mse": MSE}, WORDS), page)
    assert "book_marking/calls.py" in checker and "._calls" not in checker


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"solution": MSE.starter}, "the solution does not pass"),
        ({"starter": RIGHT}, "it passes"),
        ({"starter": f"{DEF}return 1 / 0"}, "ZeroDivisionError"),
        ({"data": "expected = 1"}, "`data`"),
    ],
)
def test_the_build_notices_each_kind_of_fault(change, expected):
    (problem,) = disproofs(replace(MSE, **change), WORDS)
    assert expected in problem
