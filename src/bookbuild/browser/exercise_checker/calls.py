"""Calls a function with one data set, and compares what it returns."""

import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from numbers import Number
from typing import Any

import numpy as np

from .cases import Case

Function = Callable[..., Any]
Parts = list[Any]  # for each value returned, an array of floats, or None if it is not numbers


class Call:
    """What a function did with one data set."""

    def __init__(self, function: Function, case: Case) -> None:
        self.case = case
        self.value: Any = None
        self.error: BaseException | None = None
        given = deepcopy(case.arguments)
        with redirect_stdout(_Sink()) as sink, warnings.catch_warnings(action="ignore"):
            try:
                self.value = function(*given.values())
            except (Exception, SystemExit) as error:
                self.error = error
        self.printed = sink.used
        self.parts = self._parts_of(self.value)
        self.wanted = self._parts_of(case.expected)
        self.changed = [name for name in given if _differs(given[name], case.arguments[name])]
        self.right = self.gave(self.wanted)
        self.passed = self.right and not self.changed

    def gave(self, parts: Parts) -> bool:
        return len(parts) == len(self.parts) and all(map(self._is_close, self.parts, parts))

    @property
    def finite(self) -> bool:
        return all(part is not None and np.isfinite(part).all() for part in self.parts)

    def _parts_of(self, value: Any) -> Parts:
        """Where a tuple is expected, a list or an array may stand in for it."""
        is_array = isinstance(value, np.ndarray) and value.ndim > 0
        holds_several = is_array or isinstance(value, tuple | list)
        if holds_several and isinstance(self.case.expected, tuple):
            return [as_floats(part) for part in value]
        return [as_floats(value)]

    def _is_close(self, one: Any, other: Any) -> bool:
        if one is None or other is None or one.shape != other.shape:
            return False
        return np.allclose(one, other, rtol=1e-5, atol=self.case.tolerance, equal_nan=True)


def as_floats(value: Any) -> Any:
    """Numbers in any container as an array of floats, and anything else as None."""
    with suppress(TypeError, ValueError, OverflowError):
        array = np.asarray(value)
        if array.dtype.kind in "biuf" or all(isinstance(item, Number) for item in array.flat):
            return array.astype(float)
    return None


def _differs(value: Any, original: Any) -> bool:
    now = as_floats(value)
    return now is None or now.tobytes() != as_floats(original).tobytes()  # nan equals nan here


class _Sink(io.TextIOBase):
    """Keeps nothing, so that a loop may print as much as it likes."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)
