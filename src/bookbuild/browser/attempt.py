"""What "Check" does: run the reader's code as a block, then mark the function that it defines."""

import builtins
import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from bookbuild.browser.block import no_input
from bookbuild.browser.exercise_checker import mark
from bookbuild.browser.running import Namespace, OtherBlock, Tell, fresh_start, run_others, run_own

UNKNOWN_NAME = re.compile(r"NameError: name '(\w+)'")


def check(
    tell: Tell,
    code: str,
    exercise: dict[str, Any],
    words: dict[str, str],
    others: Sequence[OtherBlock] = (),
) -> dict[str, Any]:
    """The run's report, and a verdict unless an error kept the function's `def` from running.

    In a notebook, the code can use whatever the page's other blocks and exercises define. Here
    those run only if it asks for one of their names, so that they delay no other attempt.
    """
    with fresh_start() as namespace:
        alone = _run_and_mark(tell, code, exercise, words, namespace)
    if not _lacks_a_name_from(others, alone):
        return alone
    with fresh_start() as namespace:
        mishap = run_others(tell, others, namespace)
        namespace.pop(exercise["function"], None)  # only this code's own is marked
        answer = _run_and_mark(tell, code, exercise, words, namespace)
    passed = answer["verdict"] and answer["verdict"]["passed"]
    return answer if passed else answer | {"mishap": mishap}


def _run_and_mark(
    tell: Tell, code: str, exercise: dict[str, Any], words: dict[str, str], namespace: Namespace
) -> dict[str, Any]:
    report = run_own(tell, code, namespace)
    name = exercise["function"]
    has_def = re.search(rf"\bdef\s+{name}\b", code)
    if report["error"] and has_def and name not in namespace:
        return {"report": report, "verdict": None}
    builtins.input = no_input  # as within a block; `fresh_start` puts it back
    verdict = mark(namespace, exercise, words)
    if verdict.error:
        report["error"] = verdict.error
        report["line"] = verdict.line
    return {"report": report, "verdict": asdict(verdict)}


def _lacks_a_name_from(others: Sequence[OtherBlock], answer: dict[str, Any]) -> bool:
    unknown = UNKNOWN_NAME.match(answer["report"]["error"])
    if not unknown:
        return False
    other_code = "\n".join(block.get("code", "") for block in others)
    return unknown[1] in re.findall(r"\w+", other_code)
