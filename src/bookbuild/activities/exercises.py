"""Reads the code exercises in docs/exercises, and proves each with the checker that readers get."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bookbuild.browser.attempt import check
from bookbuild.config import DOCS
from bookbuild.contents import pages_with
from bookbuild.errors import Fault, stop_on
from bookbuild.reading import check_keys, check_list, load_data, read_text
from bookbuild.source.nodes import Directive
from bookbuild.source.page import Page

FIELDS = ["id", "prompt", "hint", "starter", "solution", "example", "data"]


@dataclass(frozen=True)
class Exercise:
    id: str
    page: str
    prompt: str
    hint: str
    starter: str
    solution: str
    example: str
    data: str
    slips: list[dict[str, Any]]  # as in docs/data/slips.yml

    def program(self, function: str) -> str:
        """What the reader sees: a version of the function, and a call to try it with."""
        uses_numpy = "np." in self.starter + self.solution + self.example
        imports = "import numpy as np\n\n" if uses_numpy else ""
        return f"{imports}{function}\n\n{self.example}"

    @property
    def for_checker(self) -> dict[str, Any]:
        function: Any = ast.parse(self.solution).body[-1]
        return {
            "function": function.name,
            "parameters": [parameter.arg for parameter in function.args.args],
            "starter": self.starter,
            "hint": self.hint,
            "data": self.data,
            "solution": self.solution,
            "slips": self.slips,
        }


@dataclass(frozen=True)
class Exercises:
    by_id: dict[str, Exercise]
    words: dict[str, str]  # the checker's messages

    def on(self, page: Page) -> list[Exercise]:
        return [self.by_id[directive.argument] for directive in _directives(page)]

    def for_checker(self, page: Page) -> dict[str, Any]:
        """What marking needs to know of each exercise on the page, by id."""
        return {exercise.id: exercise.for_checker for exercise in self.on(page)}

    def placing_faults(self, page: Page) -> Iterator[Fault]:
        free = {id_ for id_, exercise in self.by_id.items() if exercise.page == page.name}
        for directive in _directives(page):
            if directive.argument not in free or directive.indent:
                message = f"name an exercise of {file_of(page.name)}, once and outside any box"
                yield page.fault(directive.start, message)
            free.discard(directive.argument)


def file_of(page: str) -> Path:
    return DOCS / "exercises" / f"{page}.yml"


def load_exercises(language: str) -> Exercises:
    """Raises BookError unless every exercise is well formed and passes its proof."""
    words = load_data("data/marking.yml", language)["verdicts"]
    common_slips = load_data("data/slips.yml", language)
    found: dict[str, Exercise] = {}
    for page in pages_with("exercises"):
        entries = load_data(f"exercises/{page}.yml", language)
        check_list(entries, file_of(page))
        for entry in entries:
            exercise = _exercise(entry, page, common_slips)
            problems = list(disproofs(exercise, words))
            if exercise.id in found:
                problems.append("another exercise has this id")
            stop_on(_fault(exercise.id, page, problem) for problem in problems)
            found[exercise.id] = exercise
    return Exercises(found, words)


def disproofs(exercise: Exercise, words: dict[str, str]) -> Iterator[str]:
    """The solution must pass, and the starter run and fail. The tests prove the rest."""

    def outcome(function: str) -> tuple[bool, str, str]:
        """Whether it passes, the message, and any error or warning."""
        answer = check(lambda **_: None, exercise.program(function), exercise.for_checker, words)
        verdict = answer["verdict"] or {"passed": False, "message": ""}
        trouble = answer["report"]["error"] + "".join(answer["report"]["warnings"])
        return verdict["passed"], verdict["message"], trouble

    try:
        passed, message, trouble = outcome(exercise.solution)
    except Exception as error:  # in the exercise's own code, which the checker trusts
        yield f"`data` or `solution` is at fault: {type(error).__name__}: {error}"
        return
    if trouble or not passed:
        yield f"the solution does not pass: {trouble or message}"
    passed, _, trouble = outcome(exercise.starter)
    if trouble or passed:
        yield f"the starter must run cleanly and fail, but: {trouble or 'it passes'}"


def _exercise(entry: Any, page: str, common: dict[str, Any]) -> Exercise:
    """Its slips are its own, which swap plain text, and each common one that fits its solution."""
    check_keys(entry, file_of(page), FIELDS, ["slips"])
    texts = {key: str(entry[key]).strip() for key in FIELDS}
    slips = []
    for slip in entry.get("slips", []):
        check_keys(slip, file_of(page), ["swap", "say"], [])
        old, *replacements = slip["swap"]
        if old not in texts["solution"] or not replacements:
            problem = f"`swap` lists a part of the solution, then what may replace it: {old!r}"
            stop_on([_fault(texts["id"], page, problem)])
        slips.append({"swaps": [[re.escape(old), *replacements]], "say": slip["say"]})
    for slip in common.values():
        fitting = [swap for swap in slip["swaps"] if re.search(swap[0], texts["solution"])]
        if fitting:
            slips.append(slip | {"swaps": fitting})
    return Exercise(page=page, slips=slips, **texts)


def _fault(id_: str, page: str, problem: str) -> Fault:
    before = read_text(file_of(page)).partition(f"id: {id_}\n")[0]
    return Fault(file_of(page), before.count("\n") + 1, f"{id_}: {problem}")


def _directives(page: Page) -> list[Directive]:
    return [directive for directive in page.all(Directive) if directive.name == "exercise"]
