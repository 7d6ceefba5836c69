"""What "Check" does: run the reader's code as a block, then mark the function that it defines."""

import builtins
import re
from dataclasses import asdict
from typing import Any

from bookbuild.browser.block import no_input
from bookbuild.browser.exercise_checker import mark
from bookbuild.browser.running import Printer, Tell, fresh_start, run_shown


def check(tell: Tell, code: str, exercise: dict[str, Any], words: dict[str, str]) -> dict[str, Any]:
    """The run's report, and a verdict unless an error kept the function's `def` from running."""
    with fresh_start() as namespace:
        report = run_shown(code, namespace, "<exercise>", Printer(tell))
        name = exercise["function"]
        if report["error"] and name not in namespace and re.search(rf"\bdef\s+{name}\b", code):
            return {"report": report, "verdict": None}
        builtins.input = no_input  # as within a block; `fresh_start` puts it back
        verdict = mark(namespace, exercise, words)
    if verdict.error:
        report |= {"error": verdict.error, "line": verdict.line}
    return {"report": report, "verdict": asdict(verdict)}
