"""Columns of numbers, which may carry a unit, a currency and marks between thousands."""

import math
import re
from collections import Counter
from typing import NamedTuple

import numpy as np
import pandas as pd

from linreg.files.cells import TO_ASCII, Cells, Values, convert
from linreg.files.options import OTHER_MARK


def _amount_pattern(decimal: str) -> re.Pattern[str]:
    """What an amount looks like under this decimal mark, such as -$1,200.50 or 12 cm.

    A backslash is a currency because Korean Windows saves ₩ as one.
    """
    thousands = OTHER_MARK[decimal]
    return re.compile(
        rf"""
        (?P<sign> [-+]? )
        (?P<currency> [A-Z]{{0,2}} [$€£¥₩￦₹\\] | USD | EUR | KRW | )
        \s*
        (?P<digits>
            [-+]?
            (?: [1-9]\d{{0,2}} (?: [{thousands}\s'’] \d{{3}} )+        # in groups of three,
              | \d+                                                   # or in one run,
              | (?= [{decimal}]\d ) )                                 # or none before the mark
            (?: [{decimal}] \d* )?
            (?: [eE] [-+]? \d+ )?
        )
        \s*
        (?P<unit> | [^-+\d.,*†] \D*? | .?m[23] )                       # no digits, except in m2
        [*†]*                                                         # the marks of a footnote
        """,
        re.VERBOSE,
    )


AMOUNT = {decimal: _amount_pattern(decimal) for decimal in ".,"}
GROUPING = re.compile(r"[\s'’]")
PLURAL = re.compile(r"(?<=[a-z]{3})s$")  # "hours" is the same unit as "hour", but "ms" is not "m"


class Amount(NamedTuple):
    """What one cell says."""

    value: float
    unit: str


class Numbers(NamedTuple):
    """How a column of numbers is written."""

    decimal: str
    unit: str
    example: str

    @property
    def is_plain(self) -> bool:
        """Whether pandas reads such numbers by itself."""
        return self.decimal == "." and self.unit == ""

    def read(self, cells: Cells) -> Values:
        """Each cell's number, or nan if it is not a number in this unit."""
        values = np.full(len(cells), np.nan)
        if self.is_plain:
            values[:] = pd.to_numeric(cells, errors="coerce")
        left_over = ~np.isfinite(values)
        values[left_over] = convert(cells[left_over], self._read_one)
        return values

    def _read_one(self, cell: str) -> float:
        amount = read_amount(cell, self.decimal)
        if amount is None:
            return math.nan
        # Zero is the same in any unit, and is often written without one.
        fits = amount.unit == self.unit or amount == Amount(0, "")
        return amount.value if fits else math.nan


def read_amount(cell: str, decimal: str) -> Amount | None:
    """The number and the unit in a cell, if it is an amount."""
    match = AMOUNT[decimal].fullmatch(cell.translate(TO_ASCII))
    if match is None:
        return None
    digits = GROUPING.sub("", match["digits"])
    digits = digits.replace(OTHER_MARK[decimal], "").replace(decimal, ".")
    try:
        value = float(match["sign"] + digits)
    except ValueError:  # two signs
        return None
    unit = match["currency"] + PLURAL.sub("", match["unit"])
    return Amount(value, unit) if math.isfinite(value) else None


def amounts_in(cells: Cells, decimal: str) -> list[tuple[str, Amount]]:
    """The cells that are amounts, each with what it says."""
    readings = [(cell, read_amount(cell, decimal)) for cell in cells]
    return [(cell, amount) for cell, amount in readings if amount is not None]


def as_numbers(sample: Cells, decimal: str | None) -> Numbers | None:
    """How these cells are written, if at least half of them are amounts."""
    readings = {mark: amounts_in(sample, mark) for mark in decimal or ".,"}
    mark = max(readings, key=lambda mark: len(readings[mark]))
    amounts = readings[mark]

    # One word, such as "absent", may fill most rows of a column that is otherwise numbers.
    share_of_rows = len(amounts) / len(sample)
    share_of_distinct = len(set(amounts)) / len(set(sample))
    if share_of_rows < 0.5 and share_of_distinct <= 0.5:
        return None

    telling = [(cell, amount) for cell, amount in amounts if amount.value != 0] or amounts
    units = Counter(amount.unit for _, amount in telling)
    unit = units.most_common(1)[0][0]
    example = next(cell for cell, amount in telling if amount.unit == unit)
    return Numbers(mark, unit, example)


def doubtful_cell(numerals: list[str], mark: str, sep: str, continental: bool) -> str | None:
    """A cell such as 1.200, whose mark may mean the opposite of what it does in English.

    `continental` says that the rest of the file is written as in countries with a decimal comma.
    """
    reads_both_ways = re.compile(rf"\D*(0|[1-9]\d{{0,2}}([{mark}]\d{{3}})?)\D*")
    marked = [cell for cell in numerals if mark in cell]
    if not marked or not all(reads_both_ways.fullmatch(cell) for cell in numerals):
        return None

    # Three decimals would stand on every number, and would not all end in 0.
    some_are_bare = any(mark not in cell and re.search(r"[1-9]\d", cell) for cell in numerals)
    all_end_in_zero = all(re.search(r"0\D*$", cell) for cell in marked)
    looks_like_thousands = some_are_bare or all_end_in_zero

    point_is_odd = mark == "." and looks_like_thousands
    comma_is_odd = mark == "," and not looks_like_thousands and sep != ","
    return marked[0] if continental or point_is_odd or comma_is_odd else None
