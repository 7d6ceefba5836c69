"""Runs a question's code to find its key: what it prints, or its right orders."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from functools import cache
from itertools import permutations

import numpy as np

from bookbuild.browser.blanks import TABLES, Names, left_behind, random_table, same
from bookbuild.config import STUDENTS


def students() -> Names:
    return random_table(0) | {name: np.array(column) for name, column in STUDENTS.items()}


def run(setup: str, code: str, names: Names) -> str:
    """What the code prints."""
    exec(setup, names)
    with redirect_stdout(io.StringIO()) as printed, np.printoptions(), np.errstate(all="ignore"):
        exec(code, names)
    return printed.getvalue().rstrip()


def output_of(setup: str, code: str, raises: bool) -> str:
    """What the code prints or, if it is meant to raise, the name of the exception."""
    try:
        printed = run(setup, code, students())
    except Exception as error:
        if raises:
            return type(error).__name__
        raise
    if raises:
        raise ValueError("`raises` is set, but the code ran to its end")
    return printed


@cache  # each language asks
def right_orders(setup: str, lines: tuple[str, ...]) -> list[tuple[int, ...]]:
    """The orders that print the same, and leave the same values, as the one given."""

    def outcome(order: Sequence[int], seed: int) -> Names:
        names = random_table(seed)
        code = "\n".join(lines[i] for i in order)
        printed = run(setup, code, names)
        return left_behind(printed, names)

    def is_right(order: Sequence[int]) -> bool:
        with suppress(Exception):
            return all(same(outcome(order, seed), key) for seed, key in enumerate(keys))
        return False

    given_order = range(len(lines))
    keys = [outcome(given_order, seed) for seed in TABLES]
    return [order for order in permutations(given_order) if is_right(order)]
