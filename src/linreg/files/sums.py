"""The arithmetic of rule 5: which rows are the sum of a run of their neighbours.

In the column 3, 4, 7, 2, 5, 1, 8, the 7 is the sum of the run 3, 4, and the 8 of the run 2, 5, 1.
Small numbers often add up by luck, so a sum is reported only if luck is an unlikely cause.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linreg.files.cells import Mask, Values

Positions = NDArray[np.intp]

FEWEST_ROWS = 4  # among fewer, as in 1, 2, 3, a sum shows nothing


class Runs(NamedTuple):
    """Runs of two or more rows, each of which has its sum in the row just below it."""

    starts: Positions  # the first row of each run
    totals: Positions  # the row that holds its sum


def find_sums(columns: list[Values], rows: Mask) -> Mask:
    """Those of these rows that add up their neighbours, above them or below.

    Once the subtotals are taken out, a grand total is the sum of its neighbours in turn. So the
    search is repeated until it finds nothing more.
    """
    found = np.zeros(len(rows), dtype=bool)
    while True:
        left = rows & ~found
        if left.sum() < FEWEST_ROWS:
            return found
        addends = [_addends(values, left) for values in columns]
        upside_down = [values[::-1] for values in addends]
        below_their_runs = _sums_of_rows_above(addends)
        above_their_runs = _sums_of_rows_above(upside_down)[::-1]
        sums = below_their_runs | above_their_runs
        if not sums.any():
            return found
        found[left] = sums


def count_digits(value: float) -> int:
    """How many digits a number has, without the zeros at either end: 3 for 1250 or 0.0125."""
    mantissa = f"{abs(value):.9e}".partition("e")[0]
    return len(mantissa.replace(".", "").strip("0"))


def _addends(values: Values, rows: Mask) -> Values:
    """A column in these rows, with 0 for a missing value, as a spreadsheet adds it up."""
    if rows.all() and not np.isnan(values).any():
        return values  # a long column is not copied for nothing
    return np.nan_to_num(values[rows], copy=False)


def _sums_of_rows_above(columns: list[Values]) -> Mask:
    """The rows that add up a run just above them, and show one of three signs that it is meant."""
    count = len(columns[0])
    runs = _runs(columns)
    found = _totals_at_the_foot(columns)
    found[_totals_that_cover_the_table(runs, count)] = True
    found[_totals_with_many_digits(runs, columns)] = True
    return found


def _totals_at_the_foot(columns: list[Values]) -> Mask:
    """Either of the last two rows, if it adds up the table in one column, to three digits or more.

    One column is enough here, since a row of totals may hold the average of a rate.
    """
    count = len(columns[0])
    found = np.zeros(count, dtype=bool)
    for data_rows in count - 2, count - 1:
        if data_rows < FEWEST_ROWS:
            continue
        for values in columns:
            total = values[:data_rows].sum()
            foot = values[data_rows:]
            if count_digits(total) >= 3:
                found[data_rows:] |= np.isclose(foot, total, rtol=1e-9, atol=0)
    return found


def _totals_that_cover_the_table(runs: Runs, count: int) -> Positions:
    """The totals, however small, of runs that make up the whole table. Luck seldom does that."""
    do_not_overlap = np.all(runs.starts[1:] > runs.totals[:-1])
    rows_covered = np.sum(runs.totals - runs.starts + 1)
    covers_all = rows_covered >= count - 1  # one row may be a grand total
    if len(runs.totals) > 1 and do_not_overlap and covers_all:
        return runs.totals
    is_whole_table = (runs.starts == 0) & (runs.totals == count - 1)
    return np.asarray(runs.totals[is_whole_table])


def _totals_with_many_digits(runs: Runs, columns: list[Values]) -> list[int]:
    """The totals that agree with their runs in too many digits for luck.

    A table that is ten times as long has ten times the chances, and so needs one digit more.
    """
    count = len(columns[0])
    needed_in_one_column = len(str(count)) + 2
    needed_in_all = needed_in_one_column + 3
    found = []
    for row in _with_room_for(needed_in_one_column, columns, runs.totals):
        digits = [count_digits(values[row]) for values in columns]
        if max(digits) >= needed_in_one_column and sum(digits) >= needed_in_all:
            found.append(int(row))
    return found


def _with_room_for(digits: int, columns: list[Values], rows: Positions) -> Positions:
    """These rows, less those that hold only small whole numbers, of which there may be millions."""
    has_room = np.zeros(len(rows), dtype=bool)
    for values in columns:
        is_large = abs(values[rows]) >= 10 ** (digits - 1)
        has_decimals = values[rows] % 1 != 0
        has_room |= is_large | has_decimals
    return rows[has_room]


def _runs(columns: list[Values]) -> Runs:
    """The runs that add up in every column. One column proposes them, and all must agree."""
    searchable = [values for values in columns if values.min() >= 0 and values.max() > 0]
    if not searchable:
        return Runs(np.zeros(0, np.intp), np.zeros(0, np.intp))
    starts, totals = _possible_runs(searchable[-1])

    for values in columns:
        above = _total_above(values)
        run_sums = above[totals] - above[starts]
        adds_up = abs(run_sums - values[totals]) <= _rounding(values)
        starts, totals = starts[adds_up], totals[adds_up]
    return Runs(starts, totals)


def _possible_runs(values: Values) -> Runs:
    """For each row, the longest run just above it whose sum is no more than the row's value.

    A run's sum is the running total at its end, less that at its start. With no negative number
    the running total only rises, so a binary search finds the start.
    """
    above = _total_above(values)
    total_at_start = above - values - _rounding(values)
    starts = np.searchsorted(above, total_at_start)
    lengths = np.arange(len(values)) - starts
    totals = np.flatnonzero((lengths >= 2) & (values > 0))
    return Runs(starts[totals], totals)


def _total_above(values: Values) -> Values:
    """For each row, the sum of all the rows above it."""
    return np.cumsum(values) - values


def _rounding(values: Values) -> float:
    """How far rounding may move a running total of these values."""
    return 1e-14 * float(abs(values).sum())
