"""An attempt's verdict, for the page and for a notebook."""

import inspect
import linecache
import re
import traceback
from dataclasses import dataclass
from typing import Any

import numpy as np

from .calls import Call, Function, as_floats
from .cases import Names, cases_of
from .diagnosis import Words, diagnosis, source_of

_last_reported: Names = {}  # in a notebook, the function that each name had when it was last marked


@dataclass(frozen=True)
class Verdict:
    passed: bool
    message: str
    example: str = ""  # one input, what was expected and what came
    error: str = ""
    line: int | None = None


def mark(namespace: Names, exercise: Names, words: Words) -> Verdict:
    """Try the exercise's function, as the namespace has it, on every data set."""
    name = exercise["function"]
    if name not in namespace:
        return Verdict(False, words["missing"].format(name=name))
    function = namespace[name]
    if not callable(function) or _is_assigned_below(name, function):
        return Verdict(False, words["overwritten"].format(name=name))
    cases = cases_of(exercise["data"], *exercise["parameters"])
    calls = [Call(function, case) for case in cases]
    calls.sort(key=lambda call: call.passed)  # failures first
    first = calls[0]
    if first.passed:
        return Verdict(True, words["passed"].format(count=len(calls)))
    message = diagnosis(function, calls, exercise, words)
    example = _example(first, words)
    if first.error is None:
        return Verdict(False, message, example)
    error = f"{type(first.error).__name__}: {first.error}"[:1000]
    return Verdict(False, message, example, error, _line_of(first.error, function))


def report(namespace: Names, exercise: Names, words: Words) -> None:
    """Print the verdict in a notebook."""
    for paragraph in _paragraphs(namespace, exercise, words):
        if paragraph:
            print(paragraph, end="\n\n")


def _paragraphs(namespace: Names, exercise: Names, words: Words) -> list[str]:
    name = exercise["function"]
    function = namespace.get(name)
    # Each run of a `def` makes a new function, so the same one is left over from an earlier run.
    is_left_over = inspect.isfunction(function) and function is _last_reported.get(name)
    _last_reported[name] = function
    if is_left_over:
        return [f"✗ {words['left_over'].format(name=name)}"]
    if source_of(function) == exercise["starter"]:  # no verdict, for the sake of Run all
        return [words["not_started"].format(name=name)]
    verdict = mark(namespace, exercise, words)
    if verdict.passed:
        return [f"✓ {verdict.message}"]
    hint = f"{words['hint']}: {exercise['hint']}"
    return [f"✗ {verdict.message}", verdict.example, verdict.error, hint]


def _is_assigned_below(name: str, function: Function) -> bool:
    """A notebook marks in the middle of its cell, before a line such as `mse = mse(y, y_pred)`."""
    if not inspect.isfunction(function):
        return False
    code = function.__code__
    below = linecache.getlines(code.co_filename)[code.co_firstlineno :]
    return any(re.match(rf"{name}\s*=[^=]", line) for line in below)


def _example(call: Call, words: Words) -> str:
    lines = [_shown(f"{name} = ", value) for name, value in call.case.arguments.items()]
    lines.append("")
    lines.append(_shown(f"{words['expected']}: ", call.case.expected))
    if not call.error:
        lines.append(_shown(f"{words['got']}: ", call.value))
    return "\n".join(lines)


def _shown(label: str, value: Any) -> str:
    if isinstance(value, tuple) and 0 < len(value) < 5:
        parts = ", ".join(_shown("", part) for part in value)
        return f"{label}({parts})"
    array = as_floats(value)
    if array is None:
        return f"{label}{value!r:.200}"
    if label and array.ndim > 1:  # a table starts on a line of its own
        label = label.rstrip() + "\n"
    digits: Any = {"float": lambda number: f"{number + 0:.6g}"}  # adding 0 turns -0 into 0
    return label + np.array2string(array, 200, separator=", ", formatter=digits, threshold=40)


def _line_of(error: BaseException, function: Function) -> int | None:
    """The last line of the reader's own code that the error passed through."""
    if not inspect.isfunction(function):
        return None
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == function.__code__.co_filename]
    return lines[-1] if lines else None
