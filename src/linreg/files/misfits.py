"""Rule 3: a cell that does not fit its column stops the load, unless its row is only a note."""

import re

import numpy as np

from linreg.files import messages
from linreg.files.cells import Mask, fold, where
from linreg.files.columns import Column, Words, offer_categories
from linreg.files.dates import Dates
from linreg.files.messages import Phrase, Stop, quoted
from linreg.files.options import Options
from linreg.files.summaries import is_summary
from linreg.files.table import Table

NOTE = re.compile(r"[#※*]|//|(sources?|notes?|출처|자료|주|단위|비고)\s*\d?\s*[:)]", re.IGNORECASE)
STARTS_LIKE_DATA = re.compile(r"[-+<>~≤≥$]? ?\d")
THOUSANDS_GROUP = re.compile(r"\d{3}(\.\d+)?\D{0,4}")  # what is left of 1,200 after its comma


def usable_rows(table: Table, columns: list[Column], candidates: Mask, options: Options) -> Mask:
    """The candidate rows that have every value. Any other must lack a value, or be a note."""
    filled = candidates.copy()
    has_misfit = np.zeros(len(filled), dtype=bool)
    for column in columns:
        filled &= ~column.missing
        has_misfit |= column.misfit
    usable = filled & ~has_misfit
    unexplained = filled & has_misfit
    if unexplained.any():
        unexplained &= ~_notes(table, columns, unexplained, usable)
    if not (usable | unexplained).any():
        raise Stop(messages.NO_COMPLETE_ROW.fill(names=quoted(table.names)))

    _refuse_extra_cells(table, usable | unexplained)
    for column in columns:
        if (unexplained & column.misfit).any():
            raise _misfit(table, column, unexplained & column.misfit, options)
    return usable


def _notes(table: Table, columns: list[Column], rows: Mask, usable: Mask) -> Mask:
    """Those of these rows that are a comment, a heading, a footer or a labelled total."""
    is_note = np.zeros(rows.sum(), dtype=bool)
    for tags in table.titles, *table.tags:
        is_note |= where(tags[rows], NOTE.match) | where(tags[rows], is_summary)

    only_text = np.ones(rows.sum(), dtype=bool)
    for column in columns:
        cells = table.cells(column.name)[rows]
        heading = fold(table.header.names[table.header.positions[column.name]])
        is_note |= np.array([fold(cell) == heading for cell in cells])
        if not isinstance(column.kind, Words):
            only_text &= column.misfit[rows] & ~where(cells, STARTS_LIKE_DATA.match)

    # Above or below all the data, any text is a note. Among the data, it may be a slip.
    after_first = np.logical_or.accumulate(usable)
    before_last = np.logical_or.accumulate(usable[::-1])[::-1]
    among_data = after_first & before_last
    is_note |= only_text & ~among_data[rows]

    notes = np.zeros(len(rows), dtype=bool)
    notes[rows] = is_note
    return notes


def _refuse_extra_cells(table: Table, rows: Mask) -> None:
    """A separator inside a value splits it, and pushes the later cells into the wrong columns."""
    header = table.header
    width = len(header.names)
    shortest = table.lengths[rows].min()
    suspects = rows & (table.lengths > min(shortest, width))
    if not suspects.any():
        return

    suspect_numbers = set(table.numbers[suspects].tolist())
    shifted = []
    for number, row in enumerate(header.sheet.rows(header.sep), start=1):
        if number not in suspect_numbers:
            continue
        has_unnamed_cell = any(cell.strip() for cell in row[width:])
        # Many programs leave out a row's last cells when they are empty, so length is not enough.
        looks_split = len(row) > width or THOUSANDS_GROUP.fullmatch(row[-1]) is not None
        may_be_split = header.sep == " " or (header.sep == "," and looks_split)
        if has_unnamed_cell or (len(row) > shortest and may_be_split):
            shifted.append(number)
    if shifted:
        finding = messages.EXTRA_CELLS.fill(rows=table.describe(np.isin(table.numbers, shifted)))
        raise Stop(finding, messages.QUOTE_CELLS, messages.EVEN_ROWS)


def _misfit(table: Table, column: Column, rows: Mask, options: Options) -> Stop:
    """Show the cells that do not fit, and every way out."""
    assert not isinstance(column.kind, Words)  # any cell fits among words
    cells = list(dict.fromkeys(table.cells(column.name)[rows]))
    kind = messages.DATE if isinstance(column.kind, Dates) else messages.NUMBER
    finding = messages.MISFIT.fill(
        rows=table.describe(rows),
        name=column.name,
        cells=quoted(cells, 3),
        kind=kind.fill(example=column.kind.example),
    )
    return Stop(
        finding,
        messages.CORRECT_CELL,
        offer_missing(column.name, cells[:20], options),
        *offer_categories(column.name, options),
    )


def refuse_unclear_year(table: Table, column: Column, used: Mask) -> None:
    """Dates with no year are taken to be in one year, but only if they all run one way."""
    if not isinstance(column.kind, Dates) or column.kind.stand_in_year is None:
        return
    steps = np.diff(column.values[used])
    rises, falls = np.flatnonzero(steps > 0), np.flatnonzero(steps < 0)
    odd_steps = min(falls, rises, key=len)
    if len(odd_steps) > 0:
        position = np.flatnonzero(used)[odd_steps[0] + 1]
        row, cell = table.describe_one(position), table.cells(column.name)[position]
        raise Stop(messages.NEEDS_YEAR.fill(rows=row, name=column.name, cell=cell))


def offer_missing(name: str, cells: list[str], options: Options) -> Phrase:
    """The way out for cells that mean "missing". It repeats the caller's earlier `na_values`."""
    marks = options.na_values.get(name, []) + cells
    return messages.IF_MISSING.fill(na_values=options.na_values | {name: marks})
