"""Rule 7: the report counts every row, and names the rows at both ends of each column.

That is the guard against whatever the other rules miss.
"""

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.amounts import Numbers
from linreg.files.cells import Mask
from linreg.files.columns import Column, Kind
from linreg.files.dates import LEAP_YEAR, Dates
from linreg.files.messages import Phrase, listed, verbatim
from linreg.files.table import Table


def row_lines(table: Table, used: Mask) -> list[Phrase]:
    """How many rows were used, and which were not."""
    dropped = table.numbers[~used]
    counts = messages.COUNTS_WITH_DROPPED if len(dropped) else messages.COUNTS
    lines = [counts.fill(used=used.sum(), dropped=len(dropped), rows=listed(dropped, 20))]

    header = table.header
    rows_above = header.head[: max(header.number - 1, 0)]
    above = [number for number, row in enumerate(rows_above, start=1) if any(row)]
    if above:
        lines.append(messages.ABOVE.fill(rows=listed(above, 20)))
    return lines


def words_line(name: str, words: pd.Categorical) -> Phrase:
    """A column's categories."""
    return verbatim(f"{name}: {listed(words.categories, 12)}")


def range_lines(table: Table, column: Column, used: Mask, title: Phrase) -> list[Phrase]:
    """A column's lowest and highest values, each with its row."""
    values = np.where(used, column.values, np.nan)
    lowest, highest = int(np.nanargmin(values)), int(np.nanargmax(values))
    kind = column.kind

    def row_at(position: int) -> str | Phrase:
        words = table.words_for(position)
        repeats_the_value = isinstance(kind, Dates) and words == table.cells(column.name)[position]
        if words and not repeats_the_value:
            return words
        return messages.AT_ROW.fill(row=table.numbers[position])

    low, high = show_values(kind, [values[lowest], values[highest]])
    line = messages.RANGE.fill(
        title=title, low=low, low_row=row_at(lowest), high=high, high_row=row_at(highest)
    )
    if isinstance(kind, Dates) and kind.stand_in_year is not None:
        days = 366 if kind.stand_in_year == LEAP_YEAR else 365
        return [line, messages.NO_YEAR.fill(days=days)]
    return [line]


def show_values(kind: Kind, values: list[float]) -> list[Phrase]:
    """Values of one column, as text. Small numbers get no commas, since they may be years."""
    if isinstance(kind, Dates):
        return [kind.show(seconds) for seconds in values]
    commas = "," if max(map(abs, values)) >= 10_000 else ""
    digits = 15 if max(map(abs, values)) >= 1e13 else 13  # a budget in won needs no exponent
    return [verbatim(f"{value:{commas}.{digits}g}") for value in values]


def title_of(name: str, kind: Kind, day_zero: float) -> Phrase:
    """A column's name with its unit. `day_zero` is in seconds, and matters only for dates."""
    if isinstance(kind, Dates):
        return messages.DAYS_SINCE.fill(name=name, day=kind.show(day_zero))
    if isinstance(kind, Numbers) and kind.unit and f"({kind.unit})" not in name:
        return verbatim(f"{name} ({kind.unit})")
    return verbatim(name)
