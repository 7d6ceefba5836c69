"""Checks working that is written as plain text, such as a drill's `∂L/∂a = -2/4 * 10 = -5`."""

from itertools import pairwise
from math import isclose

from bookbuild.source.arithmetic import value


def equations(text):
    """Each (left, right, holds) whose two sides are numbers."""
    for left, right in pairwise(text.split("=")):
        if None not in (value(left), value(right)):
            yield left, right, isclose(value(left), value(right), abs_tol=1e-12)
