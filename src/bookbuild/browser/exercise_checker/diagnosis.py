"""What to say of a function that fails: what was seen, and any slip that gives the same results."""

import ast
import inspect
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from .calls import Call, Function, Parts, as_floats
from .cases import Case, Names

Words = dict[str, str]  # the messages of docs/data/marking.yml


def diagnosis(function: Function, calls: list[Call], exercise: Names, words: Words) -> str:
    """The first of `calls` is the failure that the reader is shown."""
    first = calls[0]
    if _returns_in_first_pass(function):
        return words["early_return"]
    slips = _matching_slips(calls, exercise)
    if len(slips) == 1:
        return f"{words['like_slip']} {slips[0]}"
    if slips:
        numbered = [f"({number}) {slip}" for number, slip in enumerate(slips, 1)]
        return " ".join([words["either"], *numbered])
    if first.changed:
        return words["changed"].format(name=first.changed[0])
    if name := _global_for_argument(function, calls):
        return words["global"].format(name=name)
    if first.error:
        return words["raised"]
    if first.printed and (first.value is None or _acts_like(exercise["starter"], calls, exercise)):
        return words["printed"]
    return words[_difference(calls)].format(got=_shapes(first.parts), want=_shapes(first.wanted))


def slipped(exercise: Names) -> Iterator[tuple[str, str]]:
    """The solution with a slip made in it, everywhere or in one place, and the slip's message."""
    code = exercise["solution"]
    for slip in exercise["slips"]:
        for pattern, *replacements in slip["swaps"]:
            for replacement, found in product(replacements, re.finditer(pattern, code)):
                everywhere = re.sub(pattern, replacement, code)
                here = code[: found.start()] + found.expand(replacement) + code[found.end() :]
                yield everywhere, slip["say"]
                yield here, slip["say"]


def source_of(function: Any) -> str:
    """The function's code, where Python has kept it and it stands on lines of its own."""
    with suppress(OSError, TypeError, SyntaxError):
        source = inspect.getsource(function)
        ast.parse(source)
        return source.strip()
    return ""


def _matching_slips(calls: list[Call], exercise: Names) -> list[str]:
    # Unrelated mistakes agree on a constant or on nan, so neither tells one from another.
    has_wrong_number = any(call.finite and not call.right for call in calls)
    if _is_constant(calls) or not has_wrong_number:
        return []
    messages = [say for code, say in slipped(exercise) if _acts_like(code, calls, exercise)]
    return list(dict.fromkeys(messages))  # each once, in order


def _is_constant(calls: list[Call]) -> bool:
    return all(calls[0].gave(call.parts) for call in calls)


def _acts_like(code: str, calls: list[Call], exercise: Names) -> bool:
    return all(call.gave(_result(code, exercise["function"], call.case)) for call in calls)


@cache
def _result(code: str, function_name: str, case: Case) -> Parts:
    names: Names = {"np": np}
    exec(code, names)
    return Call(names[function_name], case).parts


def _returns_in_first_pass(function: Function) -> bool:
    for loop in ast.walk(ast.parse(source_of(function))):
        if isinstance(loop, ast.For | ast.While):
            returns = any(isinstance(line, ast.Return) for line in loop.body)
            may_jump = any(isinstance(node, ast.Continue | ast.Break) for node in ast.walk(loop))
            if returns and not may_jump:
                return True
    return False


def _global_for_argument(function: Function, calls: list[Call]) -> str:
    """A global is to blame if the function is right once an argument, or n, takes its place."""
    if not inspect.isfunction(function):
        return ""
    real_globals = dict(inspect.getclosurevars(function).globals)

    def is_right_with(swaps: dict[str, str], case: Case) -> bool:
        stand_ins = _stand_ins(case)
        function.__globals__.update({name: stand_ins[other] for name, other in swaps.items()})
        try:
            return Call(function, case).right
        finally:
            function.__globals__.update(real_globals)

    candidates: dict[str, list[str]] = {}  # for each global, what it may have been meant to be
    for name, value in real_globals.items():
        dimensions = np.ndim(as_floats(value))
        for other, stand_in in _stand_ins(calls[0].case).items():
            are_like_arrays = dimensions > 0 and dimensions == np.ndim(stand_in)
            if name == other or are_like_arrays:
                candidates.setdefault(name, []).append(other)
    for choice in product(*candidates.values()):
        swaps = dict(zip(candidates, choice, strict=True))
        if swaps and all(is_right_with(swaps, call.case) for call in calls):
            return min(swaps)
    return ""


def _stand_ins(case: Case) -> Names:
    rows = max(len(np.atleast_1d(value)) for value in case.arguments.values())
    return {"n": rows} | case.arguments


def _difference(calls: list[Call]) -> str:
    """The key of the message that says how the results differ from those expected."""
    first = calls[0]
    if first.value is None:
        return "none"
    if len(first.parts) != len(first.wanted):
        return "count"
    if any(part is None for part in first.parts):
        return "not_numbers"
    if all(call.gave(call.wanted[::-1]) for call in calls):
        return "order"
    if _shapes(first.parts) != _shapes(first.wanted):
        pairs = zip(first.parts, first.wanted, strict=True)
        is_column = any(got.ndim == 2 and wanted.ndim < 2 for got, wanted in pairs)
        return "column" if is_column else "shape"
    if not first.finite:
        return "not_finite"
    if _is_constant(calls):
        return "constant"
    if all(call.gave([-part for part in call.wanted]) for call in calls):
        return "sign"
    for digits in range(6):
        if all(call.gave([part.round(digits) for part in call.wanted]) for call in calls):
            return "rounded"
    return "wrong"


def _shapes(parts: Parts) -> str:
    return ", ".join(str(np.shape(part)) for part in parts)
