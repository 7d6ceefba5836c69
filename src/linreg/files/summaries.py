"""Rule 5: a row that is labelled like a summary, or is the sum of its neighbours, may not be data.

Only the reader knows, so all such rows are named at once, with both `drop` and `keep` on offer.
This file reads the labels, and `sums` does the arithmetic.
"""

import re

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.cells import Cells, Label, Mask, Values, spread_sample, where
from linreg.files.messages import Stop
from linreg.files.options import Options
from linreg.files.sums import count_digits, find_sums
from linreg.files.table import Table

# A label that ends in one of these is a summary's: "Class total", "서울 소계".
SUMMARY_ENDING = re.compile(
    r"""
    # As a word of its own, since 회계 is no total:
    ( \b ( (sub-?)?totals? | sum | mean | median | avg | std(ev)? | 계 | 합 | 전\s*국 )
    # After another word, as in "Class average", unless the two are a rating:
    | (?<!above)(?<!below) \W average
    # Even with no space before it, as in 반평균:
    | [합총소]\s*계 | 총\s*합 | 평\s*균값? | 표준\s*편차 | 중앙값
    ) $
    """,
    re.VERBOSE,
)
LAST_LETTERS = tuple("lsmngdve계합국균차값")  # of those endings; a quick test for a long column
SUMMARY_LABELS = {"world", "all", "overall", "variance", "standard deviation", "전체", "전 체"}
# These may also be a name or a rating, so they count only at the top or the foot of the table.
AT_AN_END = re.compile(
    r"(average|sd|(max|min)(imum)?|(high|low)est|range|mode|count"
    r"|분산|범위|최빈값|(평균|최[고저대댓소솟]).{0,3}):?",
    re.IGNORECASE,
)


def is_summary(label: str) -> bool:
    """Whether a label is that of a total or an average. A remark in brackets is no part of it."""
    opened = label.lower().lstrip("([<*- ")
    before_remark = opened.partition("(")[0]
    words = before_remark.rstrip(")]>*-:. ")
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
    parts = has_number & ~labelled  # the rows that a total may add up
    sums = find_sums(numbers, parts)
    if dropped.any():  # a total may or may not include the rows that the caller has left out
        sums |= find_sums(numbers, parts & ~dropped)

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
    upwards = reversed(downwards)
    for from_one_end in downwards, upwards:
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
    return len(set(words)) >= 0.9 * len(words)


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
    shares_its_group = filled_down.duplicated(keep=False)
    return np.array(is_named & ~shares_its_group)


def _labels_to_offer(
    table: Table, suspects: Mask, open_rows: Mask, telling_tags: dict[int, str], options: Options
) -> list[Label]:
    """A short list that selects the suspects. One tag, such as "전체", may stand for many rows."""
    own_labels: list[Label] = table.labels[suspects].tolist()
    positions = np.flatnonzero(suspects).tolist()
    pairs = zip(positions, own_labels, strict=True)
    tags = [telling_tags.get(position, label) for position, label in pairs]
    short = list(dict.fromkeys(tags))  # each once, in order

    # A tag will not do if it would also take a row of data.
    in_use = open_rows | table.select(options.keep)
    selected = table.select(short) & in_use
    return short if np.array_equal(selected, suspects) else own_labels


def _ask_if_counted_twice(table: Table, values: Values, dropped: Mask, rest: Mask) -> None:
    """Stop if the rest of the rows add up to two or three times a total that was dropped.

    Subtotals that stand apart from their members, as regions above all the towns do, are next to
    no run. But each level of them counts every member once more.
    """
    total = np.nanmax(values[dropped], initial=0)
    if count_digits(total) <= 3:  # so few digits may agree by luck
        return
    sum_of_rest = np.nansum(values[rest])
    for times in 2, 3:
        if np.isclose(sum_of_rest, times * total, rtol=1e-5, atol=0):
            row = table.describe_first(dropped & (values == total))
            finding = messages.COUNTED_TWICE.fill(rows=row, times=times)
            raise Stop(finding, messages.DROP_SUBTOTALS, messages.NO_SUBTOTALS)
