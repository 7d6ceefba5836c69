"""Is a formula's arithmetic right? This looks only at the sides that are pure numbers."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from bookbuild.source.notation import World
from bookbuild.source.tex import Side, statements

ROUNDING = 1e-12  # of floats, relative to a value's size


class Equation(NamedTuple):
    """Two sides in TeX that are both numbers, and whether they agree."""

    left: str
    right: str
    holds: bool


def equations(tex: str) -> Iterator[Equation]:
    """Each equation between numbers in a formula."""
    if re.search(r"=|\\approx", tex):
        for chain in statements(tex):
            yield from chain_equations(chain)


def chain_equations(chain: list[Side]) -> Iterator[Equation]:
    """Whichever sides are pure numbers must agree: exactly, or to the last digit after a ≈."""
    positions = [position for position, side in enumerate(chain) if side.is_number]
    for first, last in pairwise(positions):
        relations = {side.relation for side in chain[first + 1 : last + 1]}
        if "<" in relations:
            continue
        left, right = chain[first], chain[last]
        right_value = _value_of(right)
        gap = largest(_value_of(left) - right_value)
        allowed = ROUNDING * max(1, largest(right_value))
        if r"\approx" in relations:
            allowed += last_place(right.tex) / 2
        yield Equation(left.tex, right.tex, gap <= allowed)


def last_place(tex: str) -> float:
    """One unit in the last digit of a rounded number."""
    decimals = re.search(r"\.(\d+)", tex)
    places = len(decimals[1]) if decimals else 0
    power_of_ten = re.search(r"10\^\{?(-?\d+)", tex.replace(" ", ""))
    exponent = int(power_of_ten[1]) if power_of_ten else 0
    return float(10.0 ** (exponent - places))


def value(tex: str) -> float | None:
    """The number that the TeX stands for, or None if it is anything else."""
    try:
        [[side]] = statements(tex)
    except ValueError:  # unreadable, or more than one side
        return None
    return float(_value_of(side)) if side.is_number else None


def largest(values: Any) -> float:
    """The size of a number, or of the largest entry of an array."""
    return float(np.max(np.abs(values)))


def _value_of(side: Side) -> Any:
    try:
        with np.errstate(all="ignore"):
            return World({}).value(side.python)
    except ZeroDivisionError:
        return np.nan
