"""Marks a reader's function by what it does. The page, the build and the notebooks all use this.

It needs only NumPy and linreg. docs/maintainers/exercises.md describes an exercise's fields.
"""

import ast
import inspect
import io
import re
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from itertools import product
from numbers import Number
from typing import Any

import numpy as np

import linreg

SIZES = (3, 4, 5, 6, 7, 9, 12, 16, 25, 40)  # smallest first: the first failure is the one shown
Function = Callable[..., Any]
Names = dict[str, Any]


@dataclass(frozen=True)
class Verdict:
    passed: bool
    message: str
    example: str = ""  # one input, what was expected and what came
    error: str = ""
    line: int | None = None


def mark(namespace: Names, exercise: Names, words: dict[str, str]) -> Verdict:
    """Try the exercise's function, as the namespace has it, on every data set."""
    if not callable(function := namespace.get(exercise["function"])):
        return Verdict(False, words["missing"].format(name=exercise["function"]))
    calls = [Call(function, case) for case in cases_of(exercise["data"], *exercise["parameters"])]
    calls.sort(key=lambda call: call.passed)
    first = calls[0]
    if first.passed:
        return Verdict(True, words["passed"].format(count=len(calls)))
    message = _diagnosis(function, calls, exercise, words)
    return Verdict(False, message, _example(first, words), *_error(first.error, function))


def report(namespace: Names, exercise: Names, words: dict[str, str]) -> None:
    """Print the verdict in a notebook. An untouched starter gets none, for the sake of Run all."""
    if _source(namespace.get(exercise["function"])) == exercise["starter"]:
        return print(words["not_started"].format(name=exercise["function"]), end="\n\n")
    verdict = mark(namespace, exercise, words)
    hint = "" if verdict.passed else f"{words['hint']}: {exercise['hint']}"
    parts = [f"{'✓' if verdict.passed else '✗'} {verdict.message}", verdict.example, verdict.error]
    print(*filter(None, [*parts, hint]), sep="\n\n", end="\n\n")


class Data:
    """Makes up data for an exercise's `data`. Small sets hold whole numbers, to check by hand."""

    def __init__(self, n: int) -> None:
        self.n, self.rng = n, np.random.default_rng(n)

    def numbers(self, count: int) -> Any:
        """Different values, none of them 0 or 1, which would hide a missing term or factor."""
        values = self.rng.permutation([-4.0, -3, -2, 2, 3, 4, 5])[:count]
        return values if self.n < 6 else values + self.rng.uniform(-0.5, 0.5, count).round(2)

    def table(self, rows: int, columns: int = 0) -> tuple[Any, Any]:
        """X and y, near a plane. Unless given, the number of columns varies from 2 to 4."""
        columns = columns or 2 + self.n // 6 % 3
        pool = np.arange(1.0, 10) if self.n < 6 else np.arange(-500, 1000) / 100
        x = np.column_stack([self.rng.permutation(pool)[:rows] for _ in range(columns)])
        if self.n > 8:
            x[-1] = x[0]  # real data repeats values, which a search by value confuses
        y = x @ self.numbers(columns) + self.rng.normal(5 * self.numbers(1), 4, rows)
        return x, y.round(0 if self.n < 6 else 2)

    def points(self, rows: int) -> tuple[Any, Any]:
        """x and y, near a line."""
        x, y = self.table(rows, 1)
        return x[:, 0], y

    def rate(self, x: Any) -> float:
        """A round learning rate that converges."""
        return float(f"{linreg.max_learning_rate(x) / 2:.1g}")


@dataclass(frozen=True, eq=False)
class Case:
    """One data set."""

    arguments: Names
    expected: Any
    tolerance: float

    def parts(self, value: Any) -> list[Any]:
        """One array for each value returned. A list or an array may stand in for a tuple."""
        several = isinstance(value, tuple | list) or (isinstance(value, np.ndarray) and value.ndim)
        return [*map(_array, value if isinstance(self.expected, tuple) and several else [value])]

    def same(self, one: Any, other: Any) -> bool:
        if one is None or other is None or one.shape != other.shape:
            return False
        return np.allclose(one, other, 1e-5, self.tolerance, equal_nan=True)


@cache
def cases_of(data: str, *parameters: str) -> list[Case]:
    cases = []
    for n in SIZES:
        names: Names = {"np": np, "linreg": linreg, "n": n, "make": Data(n), "tolerance": 1e-6}
        exec(data, names)
        cases.append(Case({p: names[p] for p in parameters}, names["expected"], names["tolerance"]))
    return cases


class Call:
    """What a function did with one data set."""

    def __init__(self, function: Function, case: Case) -> None:
        self.case, self.value, self.error = case, None, None
        given = deepcopy(case.arguments)
        with redirect_stdout(_Sink()) as sink, warnings.catch_warnings(action="ignore"):
            try:
                self.value = function(*given.values())
            except (Exception, SystemExit) as error:
                self.error = error
        self.printed = sink.used
        self.parts, self.wanted = case.parts(self.value), case.parts(case.expected)
        self.changed = [name for name in given if _differ(given[name], case.arguments[name])]
        self.right = self.gave(self.wanted)
        self.passed = self.right and not self.changed

    def gave(self, parts: list[Any]) -> bool:
        return len(parts) == len(self.parts) and all(map(self.case.same, self.parts, parts))

    @property
    def finite(self) -> bool:
        return all(part is not None and np.isfinite(part).all() for part in self.parts)


class _Sink(io.TextIOBase):
    """Keeps nothing, so that a loop may print as much as it likes."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


def _array(value: Any) -> Any:
    """Numbers in any container as an array of floats, and anything else as None."""
    with suppress(TypeError, ValueError, OverflowError):
        array = np.asarray(value)
        if array.dtype.kind in "biuf" or all(isinstance(item, Number) for item in array.flat):
            return array.astype(float)
    return None


def _differ(value: Any, original: Any) -> bool:
    return (array := _array(value)) is None or array.tobytes() != _array(original).tobytes()


def _diagnosis(
    function: Function, calls: list[Call], exercise: Names, words: dict[str, str]
) -> str:
    """A cause is named only on evidence. The last resort says no more than what differs."""
    first = calls[0]

    def acts_like(code: str) -> bool:
        return all(call.gave(_result(code, exercise["function"], call.case)) for call in calls)

    if _returns_in_first_pass(function):
        return words["early_return"]
    # Unrelated mistakes agree on a constant or on nan, so neither tells one from another.
    constant = all(first.gave(call.parts) for call in calls)
    if not constant and any(call.finite and not call.right for call in calls):
        fits = dict.fromkeys(message for code, message in slipped(exercise) if acts_like(code))
        if len(fits) > 1:
            return words["either"] + "".join(f" ({i}) {fit}" for i, fit in enumerate(fits, 1))
        if fits:
            return next(iter(fits))
    if first.changed:
        return words["changed"].format(name=first.changed[0])
    if name := _global_for_argument(function, calls):
        return words["global"].format(name=name)
    if first.error:
        return words["raised"]
    if first.printed and (first.value is None or acts_like(exercise["starter"])):
        return words["printed"]
    return words[_fault(calls, constant)].format(got=_shape(first.parts), want=_shape(first.wanted))


def slipped(exercise: Names) -> Iterator[tuple[str, str]]:
    """The solution with a slip made in it, everywhere or in one place, and the slip's message."""
    code = exercise["solution"]
    for slip in exercise["slips"]:
        for pattern, *replacements in slip["swaps"]:
            for new, found in product(replacements, re.finditer(pattern, code)):
                yield re.sub(pattern, new, code), slip["say"]
                yield code[: found.start()] + found.expand(new) + code[found.end() :], slip["say"]


@cache
def _result(code: str, function: str, case: Case) -> list[Any]:
    names: Names = {"np": np}
    exec(code, names)
    return Call(names[function], case).parts


def _source(function: Any) -> str:
    """The function's code, where Python has kept it and it stands on lines of its own."""
    with suppress(OSError, TypeError, SyntaxError):
        ast.parse(source := inspect.getsource(function))
        return source.strip()
    return ""


def _returns_in_first_pass(function: Function) -> bool:
    return any(
        any(isinstance(line, ast.Return) for line in loop.body)
        and not any(isinstance(node, ast.Continue) for node in ast.walk(loop))
        for loop in ast.walk(ast.parse(_source(function)))
        if isinstance(loop, ast.For | ast.While)
    )


def _global_for_argument(function: Any, calls: list[Call]) -> str:
    """A global is to blame if the function is right once an argument, or n, takes its place."""
    outside = inspect.getclosurevars(function).globals if inspect.isfunction(function) else {}

    def offered(case: Case) -> Names:
        return {"n": max(len(np.atleast_1d(v)) for v in case.arguments.values())} | case.arguments

    def right_with(chosen: dict[str, str], case: Case) -> bool:
        function.__globals__.update({name: offered(case)[chosen[name]] for name in chosen})
        try:
            return Call(function, case).right
        finally:
            function.__globals__.update(outside)

    options: dict[str, list[str]] = {}
    for (name, value), (other, given) in product(outside.items(), offered(calls[0].case).items()):
        if name == other or 0 < np.ndim(given) == np.ndim(_array(value)):
            options.setdefault(name, []).append(other)
    for choice in product(*options.values()):
        if all(right_with(dict(zip(options, choice, strict=True)), call.case) for call in calls):
            return min(options, default="")
    return ""


def _fault(calls: list[Call], constant: bool) -> str:
    """The key of the message for a fault that any exercise can have."""
    first, got, want = calls[0], calls[0].parts, calls[0].wanted
    if first.value is None:
        return "none"
    if len(got) != len(want):
        return "count"
    if any(part is None for part in got):
        return "not_numbers"
    if all(call.gave(call.wanted[::-1]) for call in calls):
        return "order"
    if _shape(got) != _shape(want):
        is_column = any(g.ndim == 2 > w.ndim for g, w in zip(got, want, strict=True))
        return "column" if is_column else "shape"
    if not first.finite:
        return "not_finite"
    if constant:
        return "constant"
    if all(call.gave([-part for part in call.wanted]) for call in calls):
        return "sign"
    for digits in range(6):
        if all(call.gave([part.round(digits) for part in call.wanted]) for call in calls):
            return "rounded"
    return "wrong"


def _shape(parts: list[Any]) -> str:
    return ", ".join(str(np.shape(part)) for part in parts)


def _example(call: Call, words: dict[str, str]) -> str:
    lines = [_shown(f"{name} = ", value) for name, value in call.case.arguments.items()]
    lines += ["", _shown(f"{words['expected']}: ", call.case.expected)]
    return "\n".join(lines if call.error else [*lines, _shown(f"{words['got']}: ", call.value)])


def _shown(label: str, value: Any) -> str:
    if isinstance(value, tuple) and 0 < len(value) < 5:
        return f"{label}({', '.join(_shown('', part) for part in value)})"
    if (array := _array(value)) is None:
        return f"{label}{value!r:.200}"
    label = f"{label.rstrip()}\n" if label and array.ndim > 1 else label
    digits: Any = {"float": lambda number: f"{number + 0:.6g}"}
    return label + np.array2string(array, 200, separator=", ", formatter=digits, threshold=40)


def _error(error: BaseException | None, function: Function) -> tuple[str, int | None]:
    if not error:
        return "", None
    file = function.__code__.co_filename if inspect.isfunction(function) else ""
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
    return f"{type(error).__name__}: {error}"[:1000], lines[-1] if lines else None
