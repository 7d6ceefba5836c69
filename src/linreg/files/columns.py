"""Rule 2: a column is numbers with one unit, dates in one format, or words.

Most of its cells decide which, unless the caller has. Where it could be two of these, ask.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.amounts import Numbers, amounts_in, as_numbers, doubtful_cell
from linreg.files.cells import (
    SAMPLE_ROWS,
    Cells,
    Mask,
    Values,
    among,
    clean,
    spread,
    spread_sample,
    where,
)
from linreg.files.dates import (
    Dates,
    as_dates,
    disguised_dates,
    is_certain,
    possible_dates,
    with_leap_day,
)
from linreg.files.messages import Phrase, Stop, quoted
from linreg.files.options import Options
from linreg.files.table import Table

BLANK = re.compile(r"[-–—－.?…*]*|n[./]?a\.?|<na>|na[nt]|null|#(n/a|div/0!|value!)", re.IGNORECASE)
# These mean "missing" among numbers or dates. Among words, "none" is an answer.
NO_VALUE = re.compile(
    BLANK.pattern + r"|none|nil|missing|unknown|no data|없음|결측치?|미상|무응답|미측정|해당 ?없음",
    re.IGNORECASE,
)
SETTLES_THE_MARKS = re.compile(r"^-?\d+[.,](\d\d?|\d{4,})$")  # these cannot be thousands
DIGIT = re.compile(r"\d")
DECIMAL_COMMA = re.compile(r"-?[\d.]+,\d\d?\D*")


class Words(NamedTuple):
    """A column of words, each of which is a category."""


Kind = Numbers | Dates | Words


@dataclass(frozen=True)
class Column:
    """A wanted column, read. Each array has one entry for each row of the table."""

    name: str
    kind: Kind
    values: Values  # numbers, or seconds for dates; all nan for words
    missing: Mask  # the cell says that there is no value
    misfit: Mask  # the cell says something that is not of the column's kind


def read_columns(table: Table, candidates: Mask, options: Options) -> list[Column]:
    """Read each wanted column in the way that suits its cells in the candidate rows."""
    samples = _samples(table, candidates, options)
    given_dates = _given_dates(samples, options)
    columns = []
    for name, sample in samples.items():
        kind: Kind
        if name in options.categories:
            kind = Words()
        elif name in given_dates:
            kind = given_dates[name]
        else:
            kind = _kind_of(name, sample, table, options, given_dates)
        if isinstance(kind, Words) and name in (options.y, options.sort_by):
            option = "y" if name == options.y else "sort_by"
            cells = quoted(dict.fromkeys(sample), 3)
            raise Stop(messages.NEEDS_NUMBERS.fill(option=option, name=name, cells=cells))
        if isinstance(kind, Dates):
            kind = with_leap_day(kind, table.cells(name))
        columns.append(_read(name, kind, table, options))
    return columns


def offer_categories(name: str, options: Options) -> list[Phrase]:
    """The way out for a column that may be categories. Only an input can be."""
    if name in (options.y, options.sort_by):
        return []
    return [messages.IF_CATEGORIES.fill(categories=[*options.categories, name])]


def _samples(table: Table, candidates: Mask, options: Options) -> dict[str, Cells]:
    """Some cells of each column that hold a value. They show how the column is written."""
    rows = np.flatnonzero(candidates)
    few_rows = rows[spread(len(rows))]
    if table.plain_numbers(options.y) is None:
        # A title or a footnote has no digit under y, and says nothing about the columns.
        has_digit = where(table.cells(options.y)[few_rows], DIGIT.search)
        few_rows = few_rows[has_digit] if has_digit.any() else few_rows

    samples = {}
    for name in table.names:
        if table.plain_numbers(name) is not None and options.date_format is None:
            first_cells = table.first_cells(name)
            cells = first_cells[candidates[: len(first_cells)]]
        else:
            cells = table.cells(name)[few_rows]
        sample = _with_values(cells, name, options)
        if len(sample) < 20 and len(table.numbers) > SAMPLE_ROWS:  # a long column with few values
            sample = spread_sample(_with_values(table.cells(name)[rows], name, options))
        if len(sample) == 0 and name not in options.categories:
            raise Stop(messages.NO_COMPLETE_ROW.fill(names=quoted(table.names)))
        samples[name] = sample
    return samples


def _with_values(cells: Cells, name: str, options: Options) -> Cells:
    """The cells that do not say that their value is missing."""
    no_value = where(cells, NO_VALUE.fullmatch) | _marked_missing(cells, name, options)
    return cells[~no_value]


def _marked_missing(cells: Cells, name: str, options: Options) -> Mask:
    """The cells that are among the caller's `na_values`. There, -999 also stands for -999.0."""
    marks = [clean(mark) for mark in options.na_values.get(name, [])]
    if not marks:
        return np.zeros(len(cells), dtype=bool)
    marked = among(cells, set(marks))
    numbers = pd.to_numeric(pd.Series(marks), errors="coerce").dropna()
    if len(numbers) > 0:
        marked |= np.isin(pd.to_numeric(cells, errors="coerce"), numbers)
    return marked


def _given_dates(samples: dict[str, Cells], options: Options) -> dict[str, Dates]:
    """The columns that the caller's `date_format` is meant for."""
    given = options.date_format
    if given is None:
        return {}
    formats = given if isinstance(given, dict) else dict.fromkeys(samples, given)
    readings = {name: as_dates(samples[name], form) for name, form in formats.items()}
    fitting = {name: dates for name, dates in readings.items() if dates is not None}
    if not fitting or (isinstance(given, dict) and len(fitting) < len(given)):
        raise Stop(messages.UNUSED_DATE_FORMAT.fill(date_format=given))
    if isinstance(given, dict):
        return fitting

    # A column of ordinary numbers may fit by luck, so it is taken only if no other column fits.
    def is_ordinary(name: str) -> bool:
        is_numbers = as_numbers(samples[name], options.decimal) is not None
        return is_numbers and not disguised_dates(name, samples[name])

    meant = [name for name in fitting if not is_ordinary(name)]
    if not meant:
        meant = list(fitting)[:1]
    return {name: fitting[name] for name in meant}


def _kind_of(
    name: str, sample: Cells, table: Table, options: Options, given_dates: dict[str, Dates]
) -> Kind:
    """What most of a column's cells are."""
    numbers = as_numbers(sample, options.decimal)
    if numbers is None:
        readings = possible_dates(sample)
        if not readings:
            return Words()
        if len(readings) == 1 and is_certain(readings[0]):
            return readings[0]
        other_ways = offer_categories(name, options)
        raise _which_date(name, readings, table, given_dates, other_ways)

    if options.decimal != ".":
        readings = disguised_dates(name, sample)
        if readings:
            number = messages.IF_NUMBER.fill(number=readings[0].example, option="decimal", mark=".")
            raise _which_date(name, readings, table, given_dates, [number])
    if options.decimal is None:
        _ask_about_marks(name, sample, numbers, table, options)
    return numbers


def _which_date(
    name: str,
    readings: list[Dates],
    table: Table,
    given_dates: dict[str, Dates],
    other_ways: list[Phrase],
) -> Stop:
    """Show one cell, and the date that each format would make of it."""
    cells = table.cells(name)
    sample = spread_sample(cells)
    seconds = np.array([dates.read(sample) for dates in readings])
    # The clearest cell is one that every format reads, and each in its own way.
    readable = np.isfinite(seconds).all(axis=0)
    differs = seconds.min(axis=0) != seconds.max(axis=0)
    clearness = np.select([readable & differs, readable], [2, 1], default=0)
    clearest = np.argmax(clearness)

    settled = {other: dates.format for other, dates in given_dates.items()}
    ways_out = []
    for dates, value in zip(readings, seconds[:, clearest], strict=True):
        if np.isfinite(value):
            offer = settled | {name: dates.format} if settled else dates.format
            ways_out.append(messages.IF_DATE.fill(day=dates.show(value), date_format=offer))
    cell = sample[clearest]
    row = table.describe_first(cells == cell)
    return Stop(messages.TWO_READINGS.fill(rows=row, name=name, cell=cell), *ways_out, *other_ways)


def _ask_about_marks(
    name: str, sample: Cells, numbers: Numbers, table: Table, options: Options
) -> None:
    """Countries use the point and the comma in opposite ways, so 1.200 may be 1200 or 1.2."""
    plain = table.plain_numbers(name)
    has_no_marks = plain is not None and plain.dtype.kind == "i"
    if has_no_marks or any(SETTLES_THE_MARKS.search(cell) for cell in sample):
        return
    cells = table.cells(name)
    # Distinct cells, and more than the thousand whole numbers that need no mark, so that one
    # 1.200 is seen among any number of those.
    distinct = _with_values(spread_sample(pd.unique(cells), 1100), name, options)
    numerals = [cell for cell, _ in amounts_in(distinct, numbers.decimal)]

    header = table.header
    rows = header.head[header.number :]
    has_decimal_comma = any(DECIMAL_COMMA.fullmatch(cell) for row in rows for cell in row)
    continental = header.sep == ";" or has_decimal_comma

    for mark in ".,":
        cell = doubtful_cell(numerals, mark, header.sep, continental)
        if cell is not None:
            whole = int(re.sub(r"[^-\d]", "", cell))
            row = table.describe_first(cells == cell)
            raise Stop(
                messages.TWO_READINGS.fill(rows=row, name=name, cell=cell),
                messages.IF_NUMBER.fill(number=whole, option="thousands", mark=mark),
                messages.IF_NUMBER.fill(number=f"{whole / 1000:g}", option="decimal", mark=mark),
            )


def _read(name: str, kind: Kind, table: Table, options: Options) -> Column:
    """Read every cell of a column whose kind is known."""
    count = len(table.numbers)
    missing = np.zeros(count, dtype=bool)
    if options.na_values.get(name):
        missing |= _marked_missing(table.cells(name), name, options)
    if isinstance(kind, Words):
        missing |= where(table.cells(name), BLANK.fullmatch)
        return Column(name, kind, np.full(count, np.nan), missing, np.zeros(count, dtype=bool))

    plain = table.plain_numbers(name)
    if plain is not None and isinstance(kind, Numbers) and kind.is_plain:
        values = plain.astype(float)
    else:
        values = kind.read(table.cells(name))
    values[missing] = np.nan
    unread = np.isnan(values)
    if unread.any():
        missing[unread] |= where(table.cells(name)[unread], NO_VALUE.fullmatch)
    return Column(name, kind, values, missing, misfit=unread & ~missing)
