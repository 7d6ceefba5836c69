"""Rule 5: a row that is labelled like a summary, or is the sum of its neighbours, may not be data.

Only the reader knows, so all such rows are named at once, with both `drop` and `keep` on offer.
"""

import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linreg.files import messages
from linreg.files.cells import Cells, Label, Mask, Values, spread_sample, where
from linreg.files.messages import Stop
from linreg.files.options import Options
from linreg.files.table import Table

Positions = NDArray[np.intp]

# A label that ends in one of these is a summary's: "Class total", "서울 소계".
SUMMARY_ENDING = re.compile(
    r"""
    ( \b ( (sub-?)?totals? | sum | mean | median | avg | std(ev)? | 계 | 합 | 전\s*국 )
    | (?<!above)(?<!below) \W average
    | [합총소]\s*계 | 총\s*합 | 평\s*균 | 표준\s*편차 | 중앙값
    ) $
    """,
    re.VERBOSE,
)
LAST_LETTERS = tuple("lsmngdve계합국균차값")  # of those endings; a quick test for a long column
SUMMARY_LABELS = {"world", "all", "overall", "variance", "standard deviation", "전체", "전 체"}
# These may also be a name or a rating, so they count only at the top or the foot of the table.
AT_AN_END = re.compile(
    r"(average|sd|(max|min)(imum)?|(high|low)est|range|mode|count"
    r"|분산|범위|최빈값|최[고저대댓소솟].{0,3}):?",
    re.IGNORECASE,
)


def is_summary(label: str) -> bool:
    """Whether a label is that of a total or an average. A remark in brackets is no part of it."""
    words = label.lower().lstrip("([<*- ").partition("(")[0].rstrip(")]>*-:. ")
    if words in SUMMARY_LABELS:
        return True
    return words.endswith(LAST_LETTERS) and SUMMARY_ENDING.search(words) is not None


def ask_about_summaries(
    table: Table, numbers: list[Values], open_rows: Mask, dropped: Mask, options: Options
) -> None:
    """Stop if any of the open rows, which are used and not in `keep`, may be a summary."""
    telling_tags = _telling_tags(table)
    labelled = np.zeros(len(open_rows), dtype=bool)
    labelled[list(telling_tags)] = True

    has_number = np.zeros(len(open_rows), dtype=bool)
    for values in numbers:
        has_number |= np.isfinite(values)
    parts = has_number & ~labelled
    sums = _sums(numbers, parts)
    if dropped.any():  # a total may or may not include the rows that the caller has left out
        sums |= _sums(numbers, parts & ~dropped)

    suspects = (labelled | sums) & open_rows
    if suspects.any():
        labels = _labels_to_offer(table, suspects, open_rows, telling_tags, options)
        raise Stop(
            messages.SUMMARIES.fill(rows=table.describe(suspects)),
            messages.DROP_SUMMARIES.fill(drop=options.drop + labels),
            messages.KEEP_ROWS.fill(keep=options.keep + labels),
        )
    if dropped.any() and numbers:
        _ask_if_counted_twice(table, numbers[-1], dropped, parts & ~dropped)


def _telling_tags(table: Table) -> dict[int, str]:
    """The rows that are labelled like a summary: each one's position, and the tag that says so."""
    found = _tagged(table.titles)
    groups = None  # the column to the left, such as the province of each city
    for tags in table.tags:
        if tags is not table.titles:
            found |= _tagged(tags, groups)
        groups = tags

    if found or _names_each_row(table.titles):
        found |= _tagged_at_the_ends(table, found)
    return found


def _tagged_at_the_ends(table: Table, found: dict[int, str]) -> dict[int, str]:
    """Titles such as "Max" that stand above or below all the data, and are not repeated."""
    more = {}
    downwards = range(len(table.titles))
    for from_one_end in downwards, reversed(downwards):
        for position in from_one_end:
            title = table.titles[position]
            if AT_AN_END.fullmatch(title) and np.sum(table.titles == title) == 1:
                more[position] = title
            elif position not in found and not _lacks_a_cell(table, position):
                break  # the data begin here
    return more


def _names_each_row(titles: Cells) -> bool:
    """Whether these are names, which seldom repeat. Among ratings, "Average" is no summary."""
    words = [title for title in spread_sample(titles) if title]
    return len(titles) > 4 and len(set(words)) >= 0.9 * len(words)


def _tagged(tags: Cells, groups: Cells | None = None) -> dict[int, str]:
    """The tags in one column that mark a summary, by their row's position."""
    rows = where(tags, is_summary)
    if groups is not None and rows.any():
        rows &= ~_alone_in_group(groups)
    if rows.mean() > 2 / 3:  # a word that is on most rows sets none apart
        return {}
    return {int(position): tags[position] for position in np.flatnonzero(rows)}


def _lacks_a_cell(table: Table, position: int) -> bool:
    """Whether a wanted cell of this row is empty, as in a footnote."""
    with_text = [name for name in table.names if table.plain_numbers(name) is None]
    return any(table.cells(name)[position] == "" for name in with_text)


def _alone_in_group(groups: Cells) -> Mask:
    """The rows that are all there is of their group. The total of such a group is its data."""
    is_named = groups != ""
    filled_down = pd.Series(groups, dtype=object).where(is_named).ffill()
    return np.array(is_named & ~filled_down.duplicated(keep=False))


def _labels_to_offer(
    table: Table, suspects: Mask, open_rows: Mask, telling_tags: dict[int, str], options: Options
) -> list[Label]:
    """A short list that selects the suspects. One tag, such as "전체", may stand for many rows."""
    own_labels: list[Label] = table.labels[suspects].tolist()
    positions = np.flatnonzero(suspects).tolist()
    pairs = zip(positions, own_labels, strict=True)
    short = list(dict.fromkeys(telling_tags.get(position, label) for position, label in pairs))
    decided = table.select(options.keep)
    selects_just_them = np.array_equal(table.select(short) & (open_rows | decided), suspects)
    return short if selects_just_them else own_labels


def _sums(numbers: list[Values], rows: Mask) -> Mask:
    """Those of these rows that add up their neighbours, and then those that add up the rest."""
    found = np.zeros(len(rows), dtype=bool)
    while True:
        left = rows & ~found
        if left.sum() <= 3:
            return found
        downwards = [_addends(values, left) for values in numbers]
        upwards = [values[::-1] for values in downwards]
        sums = _sums_of_rows_above(downwards) | _sums_of_rows_above(upwards)[::-1]
        if not sums.any():
            return found
        found[left] = sums


def _addends(values: Values, rows: Mask) -> Values:
    """A column in these rows, with 0 for a missing value, as a spreadsheet adds it up."""
    if rows.all() and not np.isnan(values).any():
        return values  # a long column is not copied for nothing
    return np.nan_to_num(values[rows], copy=False)


def _sums_of_rows_above(columns: list[Values]) -> Mask:
    """The rows that are the sum of a run of rows just above them, where luck is no likely cause."""
    count = len(columns[0])
    ends, starts = _runs(columns)
    found = _totals_at_the_foot(columns)

    # Small numbers often add up by luck, but not so that their runs make up the whole table.
    found[ends[(starts == 0) & (ends == count - 1)]] = True
    follow_on = np.all(starts[1:] > ends[:-1])
    rows_left = count - np.sum(ends - starts + 1)
    if len(ends) > 1 and follow_on and rows_left <= 1:  # one may be a grand total
        found[ends] = True

    # Anywhere else, many digits must agree, and more of them in a long table.
    needed = len(str(count)) + 2
    for end in _with_room_for(needed, columns, ends):
        digits = [_digits(values[end]) for values in columns]
        found[end] |= max(digits) >= needed and sum(digits) >= needed + 3
    return found


def _totals_at_the_foot(columns: list[Values]) -> Mask:
    """Either of the last two rows, if it adds up the table in one column, to three digits or more.

    One column is enough here, since a row of totals may hold the average of a rate.
    """
    count = len(columns[0])
    found = np.zeros(count, dtype=bool)
    for values in columns:
        for data_rows in range(max(count - 2, 4), count):
            total = values[:data_rows].sum()
            if _digits(total) >= 3:
                found[data_rows:] |= np.isclose(values[data_rows:], total, rtol=1e-9, atol=0)
    return found


def _with_room_for(digits: int, columns: list[Values], rows: Positions) -> Positions:
    """These rows, less those that hold only small whole numbers, of which there may be millions."""
    has_room = np.zeros(len(rows), dtype=bool)
    for values in columns:
        has_room |= abs(values[rows]) >= 10 ** (digits - 1)
        has_room |= values[rows] % 1 != 0
    return rows[has_room]


def _runs(columns: list[Values]) -> tuple[Positions, Positions]:
    """The rows that equal two or more rows above in every column, and where each run starts."""
    # A column with no negative number has a rising running total, which can be searched.
    rising = [values for values in columns if values.min() >= 0 and values.max() > 0]
    if not rising:
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    guide = rising[-1]
    above = _total_above(guide)
    starts = np.searchsorted(above, above - guide - _rounding(guide))
    ends = np.flatnonzero((starts <= np.arange(len(guide)) - 2) & (guide > 0))
    starts = starts[ends]

    for values in columns:
        above = _total_above(values)
        adds_up = abs(above[ends] - above[starts] - values[ends]) <= _rounding(values)
        ends, starts = ends[adds_up], starts[adds_up]
    return ends, starts


def _total_above(values: Values) -> Values:
    """For each row, the sum of all the rows above it."""
    return np.cumsum(values) - values


def _rounding(values: Values) -> float:
    """How far rounding may move a running total of these values."""
    return 1e-14 * float(abs(values).sum())


def _digits(value: float) -> int:
    """How many digits a number has, without the zeros at either end."""
    mantissa = f"{abs(value):.9e}".partition("e")[0]
    return len(mantissa.replace(".", "").strip("0"))


def _ask_if_counted_twice(table: Table, values: Values, dropped: Mask, rest: Mask) -> None:
    """Where groups stand apart from their members, the rows add up to twice the dropped total."""
    total = np.nanmax(values[dropped], initial=0)
    for times in 2, 3:
        adds_up = np.isclose(np.nansum(values[rest]), times * total, rtol=1e-5, atol=0)
        if adds_up and _digits(total) > 3:
            row = table.describe_first(dropped & (values == total))
            finding = messages.COUNTED_TWICE.fill(rows=row, times=times)
            raise Stop(finding, messages.DROP_SUBTOTALS, messages.NO_SUBTOTALS)
