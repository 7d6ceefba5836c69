"""The proof that each of the book's exercises is marked fairly."""

import ast
import re
from pathlib import Path

import numpy as np
import pytest

from bookbuild.activities import exercises as module
from bookbuild.activities.exercises import file_of, load_exercises
from bookbuild.browser.attempt import check
from bookbuild.browser.exercise_checker import Call, cases_of, mark, slipped
from bookbuild.config import DOCS, files_in
from bookbuild.contents import page_order, page_paths, pages_with
from bookbuild.errors import BookError
from bookbuild.reading import load_data, read_text
from bookbuild.source.page import Page
from bookbuild.source.parity import pair_faults
from tooling.attempts import ATTEMPTS, program
from tooling.mutants import mutants

WORDS = load_data("data/marking.yml", "en")["verdicts"]
SLIPS = load_data("data/slips.yml", "en")
SAYS = WORDS | {kind: slip["say"] for kind, slip in SLIPS.items()}
FILES = pages_with("exercises")
IDS = [entry["id"] for page in FILES for entry in load_data(f"exercises/{page}.yml", "en")]

# The mechanical changes that leave a solution right.
CENTRED = r"(y_mean|dy) = .*"  # the deviations of x sum to 0, so any centre for y will do
STILL_RIGHT = {
    "slope-by-loop": (  # either factor may lose its centre while the other keeps it
        r"my = .*|dividend \+= (x\[i\]|\(x\[i\] [-+] mx\)) \* (y\[i\]|\(y\[i\] [-+] my\))"
    ),
    "array-residuals": CENTRED,
    "used-bikes": CENTRED,
    "ridge-line": CENTRED,
    "best-slope": r".*np\.sum\(error \*\* 2\)\)",  # the least SSE is the least MSE
    # Another start, rate or count of epochs leads to the same minimum.
    "rent": r"(lr|epochs|a|b) = (np\.ones.*|-?[\d.]+)|._diff = [13] / n .*",
    "shuffle-test": r"if abs\(a\) > abs\(real\):",  # the data hold no ties
}


@pytest.fixture(scope="module")
def exercises():
    return load_exercises("en")


@pytest.fixture
def attempt(exercises):
    def run(id_, text):
        exercise = exercises.by_id[id_]
        return check(lambda **_: None, program(exercise, text), exercise.for_checker, WORDS)

    return run


def defined(code):
    names = {"np": np}
    exec(code, names)
    return names


def calls(exercise, code):
    checker = exercise.for_checker
    function = defined(code)[checker["function"]]
    return (Call(function, case) for case in cases_of(exercise.data, *checker["parameters"]))


@pytest.mark.parametrize(("id_", "deserved", "text"), ATTEMPTS, ids=lambda text: text[:24])
def test_an_attempt_gets_the_verdict_that_it_deserves(attempt, id_, deserved, text):
    verdict = attempt(id_, text)["verdict"]
    assert verdict["passed"] == (deserved == "passed"), verdict["message"]
    for part in re.split(r"{\w+}", SAYS.get(deserved, deserved)):
        assert part in verdict["message"]


@pytest.mark.parametrize("id_", IDS)
def test_a_mechanical_change_to_the_solution_fails(exercises, id_):
    """If one passes, either the data must tell it apart or it belongs in STILL_RIGHT."""
    exercise = exercises.by_id[id_]
    changes = [*mutants(exercise.solution)]
    passing = [note for note, code in changes if all(c.passed for c in calls(exercise, code))]
    assert changes
    assert [note for note in passing if not re.fullmatch(STILL_RIGHT.get(id_, ""), note)] == []


@pytest.mark.parametrize("id_", IDS)
def test_no_fixed_value_can_stand_for_an_argument(exercises, id_):
    exercise = exercises.by_id[id_]
    solution = defined(exercise.solution)[exercise.for_checker["function"]]
    cases = cases_of(exercise.data, *exercise.for_checker["parameters"])
    for name, value in (item for case in cases for item in case.arguments.items()):

        def fixed(*given, name=name, value=value):
            return solution(**dict(zip(cases[0].arguments, given, strict=True)) | {name: value})

        assert not all(Call(fixed, case).passed for case in cases), name


@pytest.mark.parametrize("id_", IDS)
def test_each_slip_is_named(exercises, id_):
    """A common slip is excused where it is harmless, raises, or gives only nan or a constant."""
    exercise = exercises.by_id[id_]
    for code, message in dict.fromkeys(slipped(exercise.for_checker)):
        said = mark(defined(code), exercise.for_checker, WORDS).message
        if message not in said:
            assert message in SAYS.values(), f"{code}\n{said}"
            telling = any(call.finite and not call.right for call in calls(exercise, code))
            assert not telling or said in (WORDS["constant"], WORDS["raised"]), f"{code}\n{said}"


def test_every_common_swap_fits_some_solution(exercises):
    solutions = [exercise.solution for exercise in exercises.by_id.values()]
    for pattern, *_ in (swap for slip in SLIPS.values() for swap in slip["swaps"]):
        assert any(re.search(pattern, solution) for solution in solutions), pattern


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"slips": [{"swap": ["+", "-"]}]}, "`say` is missing"),
        ({"slips": [{"say": "?", "swap": ["absent", "2"]}]}, "a part of the solution"),
        ({"hints": "?"}, "unknown key `hints`"),
        ({}, "another exercise has this id"),
    ],
)
def test_a_bad_entry_stops_the_build(monkeypatch, change, expected):
    entry = {
        "id": "double",
        "prompt": "Double it.",
        "hint": "Add it to itself.",
        "starter": "def double(x):\n    return x",
        "solution": "def double(x):\n    return x + x",
        "example": "print(double(1))",
        "data": "x = n\nexpected = 2 * n",
    }
    entries = [entry | change] * 2
    monkeypatch.setattr(
        module,
        "load_data",
        lambda name, language: load_data(name, language) if "data/" in name else entries,
    )
    with pytest.raises(BookError, match=f".yml.*{expected}"):
        load_exercises("en")


@pytest.mark.parametrize(("ids", "faults"), [(["spring"], 0), (["sprig"], 1), (["spring"] * 2, 1)])
def test_a_page_names_each_of_its_own_exercises_once(exercises, ids, faults):
    page = Page("".join(f"<!-- exercise: {id_} -->\n\n" for id_ in ids), Path("en/problems.md"))
    assert len([*exercises.placing_faults(page)]) == faults


def test_every_file_belongs_to_a_page():
    assert set(files_in(DOCS / "exercises", "**/*.yml")) <= set(map(file_of, page_order()))


def test_both_languages_state_the_same_numbers():
    paths = [
        *files_in(DOCS / "exercises", "**/*.yml"),
        DOCS / "data/marking.yml",
        DOCS / "data/slips.yml",
    ]
    assert [str(fault) for path in paths for fault in pair_faults(path, read_text(path))] == []


def test_code_fits_a_phone(exercises):
    programs = [e.program(f) for e in exercises.by_id.values() for f in (e.starter, e.solution)]
    assert [line for code in programs for line in code.splitlines() if len(line) > 47] == []


def test_an_exercise_overwrites_none_of_its_notebooks_names(exercises):
    def assigned(code):
        nodes = [n for n in ast.parse(code).body if isinstance(n, ast.Assign | ast.FunctionDef)]
        targets = [t for node in nodes for t in getattr(node, "targets", [])]
        names = {n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)}
        return names | {node.name for node in nodes if isinstance(node, ast.FunctionDef)}

    for page in map(Page.read, page_paths()):
        own = assigned("\n".join(block.source for block in page.blocks))
        for exercise in (e for e in exercises.by_id.values() if e.page == page.name):
            assert not own & assigned(exercise.program(exercise.starter)), exercise.id


def test_every_exercise_is_on_its_page(exercises):
    placed = {e.id for path in page_paths() for e in exercises.on(Page.read(path))}
    assert placed == exercises.by_id.keys()
