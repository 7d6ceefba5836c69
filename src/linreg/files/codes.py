"""Rule 6: a filler, such as -999 or 1970-01-01, far from the rest may be a code for missing."""

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.cells import Mask, Values
from linreg.files.columns import Column, Words
from linreg.files.dates import DAY, Dates
from linreg.files.messages import Stop, quoted
from linreg.files.misfits import offer_missing
from linreg.files.options import Options
from linreg.files.table import Table

# 99, 98, 97, 99.9 and 99.99; then 999, 998 and so on.
NINES = [round(10**digits - less, 2) for digits in range(2, 11) for less in (1, 2, 3, 0.1, 0.01)]
FILLERS = [*NINES, *(-nines for nines in NINES), -9, -9.9, -9.99]
FILLERS_IF_REPEATED = [-1, -100, -200, -1000]
FILLER_DAYS = ["0001-01-01", "1899-12-30", "1899-12-31", "1900-01-01", "1970-01-01", "9999-12-31"]
FILLER_SECONDS = np.array(FILLER_DAYS, dtype="datetime64[s]").astype(float).tolist()


def ask_about_codes(table: Table, column: Column, open_rows: Mask, options: Options) -> None:
    """Stop if the column may have a code in the open rows, which are used and not in `keep`."""
    marks = options.na_values.get(column.name)
    if isinstance(column.kind, Words) or marks == []:
        return
    codes = _codes(column.values[open_rows], is_date=isinstance(column.kind, Dates))
    if not codes:
        return

    rows = open_rows & np.isin(column.values, codes)
    cells = list(dict.fromkeys(table.cells(column.name)[rows]))
    if marks is None:
        if_real = messages.CODE_IS_DATA.fill(na_values=options.na_values | {column.name: []})
    else:  # an empty list would undo the marks that the caller has given
        if_real = messages.KEEP_ROWS.fill(keep=options.keep + table.numbers[rows].tolist())
    finding = messages.CODE.fill(rows=table.describe(rows), name=column.name, cells=quoted(cells))
    raise Stop(finding, offer_missing(column.name, cells, options), if_real)


def _codes(values: Values, is_date: bool) -> list[float]:
    """The fillers among these values that lie far from all the others."""
    if is_date:
        fillers = FILLER_SECONDS
    else:
        fillers = FILLERS + [value for value in FILLERS_IF_REPEATED if np.sum(values == value) > 1]
    is_filler = pd.Index(values).isin(fillers)
    rest = values[~is_filler]
    if len(rest) < 2:
        return []
    is_far = _is_far_date if is_date else _is_far_number
    low, high = rest.min(), rest.max()
    return [filler for filler in np.unique(values[is_filler]) if is_far(filler, low, high)]


def _is_far_number(filler: float, low: float, high: float) -> bool:
    """Whether a filler is out of place beside values from `low` to `high`."""
    if filler < 0 <= low and (filler <= -50 or low >= 10):
        return True  # clearly negative, where nothing else is
    if 0 < filler <= 2 * high:
        return False  # 99 may be a score, and 999 a price
    gap = max(low - filler, filler - high)
    widths = 1 if abs(filler) > 100 else 3
    return high > low and gap > widths * (high - low)  # -1 and 1 may be all that there is


def _is_far_date(filler: float, low: float, high: float) -> bool:
    """Whether a filler is well over a year, and a quarter of the dates' span, from them all."""
    gap = max(low - filler, filler - high)
    return gap > max(450 * DAY, (high - low) / 4)
