"""`load` itself, which applies the seven rules in turn."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from linreg.files import messages, report
from linreg.files.amounts import Numbers
from linreg.files.cells import Label, Mask, Values
from linreg.files.codes import ask_about_codes
from linreg.files.columns import Column, Kind, Words, read_columns
from linreg.files.dates import DAY, Dates, timestamp
from linreg.files.header import find_header
from linreg.files.messages import Language, Phrase, Stop
from linreg.files.misfits import refuse_unclear_year, usable_rows
from linreg.files.options import (
    Layout,
    Options,
    as_labels,
    as_list,
    as_texts,
    category_columns,
    decimal_mark,
    formats_by_column,
    header_row,
    missing_by_column,
    skipped_rows,
    sorting_column,
    target_column,
)
from linreg.files.sheets import Source, open_sheets
from linreg.files.summaries import ask_about_summaries
from linreg.files.table import Table, read_table
from linreg.files.words import as_categories


class Reading(NamedTuple):
    """How one column was read. The inputs keep these, so that a new case is read the same way."""

    kind: Kind
    title: Phrase  # the name, with its unit
    day_zero: float  # for dates, the earliest, in seconds since 1970


def load(
    file: Source,
    x: str | Sequence[str],
    y: str,
    *,
    categories: str | Sequence[str] = (),
    sort_by: str | None = None,
    language: Literal["en", "ko", "한국어"] = "en",
    drop: Sequence[Label] = (),
    keep: Sequence[Label] = (),
    skiprows: int | Sequence[int] | None = None,
    na_values: object = None,
    thousands: str | None = None,
    decimal: str | None = None,
    date_format: str | Mapping[str, str] | None = None,
    names: Sequence[str] | None = None,
    header: int | None = None,
    sheet_name: str | int | None = None,
    sep: str | None = None,
    encoding: str | None = None,
) -> tuple[pd.DataFrame, pd.Series]:
    """Read the columns `x` and `y` of a table, and print a report of what was read.

    Numbers lose their unit, dates become days since the earliest, and words become categories.
    A row with a missing value is dropped. Where the table can be read in two ways, `load` stops,
    and its message gives the argument for each.

    Args:
        file: The name of a CSV or Excel file, a dictionary of lists, or a DataFrame.
        x: The name of the input column, or a list of names.
        y: The name of the column to predict.
        categories: Inputs to read as categories, although they look like numbers or dates.
        sort_by: A column of dates or numbers by which to sort the rows, earliest first.
            It need not be an input.
        language: `"en"`, or `"ko"` (also written `"한국어"`), for the report and the messages.
        drop: Rows to leave out, by label or by their number in a spreadsheet.
        keep: Rows that are data, although they look like a summary or a code for missing.
        skiprows: Rows to leave out, counted from 0. `[]` turns off the search for summaries.
        na_values: More values that mean "missing": one list, or a list for each column's name.
            `[]` turns off the search for codes such as -999.
        thousands: The mark between thousands.
        decimal: The decimal mark. `"."` also says that cells such as 2030.07 are not dates.
        date_format: How dates are written, such as `"%d/%m/%Y"`, or `"excel"` for a
            spreadsheet's day numbers. A dictionary gives a format for each column's name.
        names: A name for every column, for a file that has no header.
        header: The row of names, counted from 0.
        sheet_name: The sheet of a workbook, by name or counted from 0.
        sep: The character between the cells of a text file.
        encoding: The encoding of a text file.

    Returns:
        The inputs, as a DataFrame, and the target, as a Series. Both have the rows' labels as
            their index.

    Raises:
        FileNotFoundError: If there is no such file.
        ValueError: If the table cannot be read, or can be read in more than one way.

    Examples:
        >>> import linreg
        >>> beans = {
        ...     "plant": ["A", "B", "C", "D"],
        ...     "week": [1, 2, 3, 4],
        ...     "height": ["12 cm", "15 cm", "NA", "21 cm"],
        ... }
        >>> inputs, target = linreg.load(beans, "week", "height")
        Rows: 3 used, 1 dropped (4)
        week: 1 (A) to 4 (D)
        height (cm): 12 (A) to 21 (D)
        >>> print(linreg.least_squares(inputs, target))
        y = 3 week + 9
    """
    if language == "한국어":
        language = "ko"
    if language not in ("en", "ko"):
        raise ValueError(f"language is {language!r}. Pass 'en' or 'ko'.")
    try:
        x_names = as_texts(x)
        y_name = target_column(y)
        sort_by = sorting_column(sort_by, [*x_names, y_name])
        wanted = _wanted_names(x_names, y_name, sort_by)
        skiprows_is_empty_list = skiprows is not None and not as_list(skiprows)
        layout = Layout(
            sheet_name=sheet_name,
            sep=sep,
            encoding=encoding,
            header=header_row(header),
            names=None if names is None else as_texts(names),
            skiprows=skipped_rows(skiprows),
        )
        options = Options(
            x=x_names,
            y=y_name,
            sort_by=sort_by,
            drop=as_labels(drop),
            keep=as_labels(keep),
            categories=category_columns(categories, x_names),
            na_values=missing_by_column(na_values, wanted),
            decimal=decimal_mark(decimal, thousands),
            date_format=formats_by_column(date_format, wanted),
            seek_summaries=not skiprows_is_empty_list,
        )
        sheets = open_sheets(file, layout, options.decimal)
        table = read_table(find_header(sheets, wanted, layout))
        columns, used = _checked_columns(table, layout, options)
        return _result(table, columns, used, options, language)
    except FileNotFoundError:
        raise FileNotFoundError(messages.NO_FILE.fill(file=str(file)).say(language)) from None
    except Stop as stop:
        raise ValueError(stop.say(language)) from None


def _wanted_names(x: list[str], y: str, sort_by: str | None) -> list[str]:
    """Every column that must be read."""
    wanted = [*x, y]
    if not x or len(set(wanted)) < len(wanted):
        raise Stop(messages.SAME_COLUMN)
    if sort_by is not None and sort_by not in wanted:
        wanted.append(sort_by)
    return wanted


def _checked_columns(table: Table, layout: Layout, options: Options) -> tuple[list[Column], Mask]:
    """The wanted columns, and the rows to use, once no rule has a question left."""
    if max(layout.skiprows, default=0) >= table.numbers[-1]:
        raise Stop(messages.BAD_SKIPROWS)
    dropped = table.select(options.drop) | np.isin(table.numbers - 1, layout.skiprows)
    kept = table.select(options.keep)
    if (dropped & kept).any():
        raise Stop(messages.KEPT_AND_DROPPED.fill(rows=table.describe(dropped & kept)))

    columns = read_columns(table, ~dropped, options)
    used = usable_rows(table, columns, ~dropped, options)
    open_rows = used & ~kept
    for column in columns:
        ask_about_codes(table, column, open_rows, options)
    if options.seek_summaries:
        x_and_y = columns[: len(options.x) + 1]
        numbers = [column.values for column in x_and_y if isinstance(column.kind, Numbers)]
        ask_about_summaries(table, numbers, open_rows, dropped, options)
    for column in columns:
        refuse_unclear_year(table, column, used)
    return columns, used


def _result(
    table: Table, columns: list[Column], used: Mask, options: Options, language: Language
) -> tuple[pd.DataFrame, pd.Series]:
    """Print the report, and return the inputs and the target in the used rows."""
    lines: list[Phrase] = report.row_lines(table, used)
    data: dict[str, Values | pd.Categorical] = {}
    readings: dict[str, Reading] = {}
    for column in columns:
        name, kind = column.name, column.kind
        values = column.values[used]
        day_zero = float(values.min()) if isinstance(kind, Dates) else 0.0
        title = report.title_of(name, kind, day_zero)
        readings[name] = Reading(kind, title, day_zero)
        if isinstance(kind, Words):
            words = as_categories(table, column, used, options)
            data[name] = words
            lines.append(report.words_line(name, words))
        else:
            data[name] = (values - day_zero) / DAY if isinstance(kind, Dates) else values
            lines += report.range_lines(table, column, used, title)

    frame = pd.DataFrame(data, index=table.labels[used], copy=False)
    if options.sort_by is not None:
        frame = frame.sort_values(options.sort_by, kind="stable")
        lines.append(messages.SORTED.fill(name=options.sort_by))
    for line in lines:
        print(line.say(language))

    target = frame.pop(options.y)
    inputs = frame.reindex(columns=options.x)
    inputs.attrs["language"] = language
    inputs.attrs["readings"] = readings
    inputs.attrs["since"] = {
        name: timestamp(reading.day_zero)
        for name, reading in readings.items()
        if isinstance(reading.kind, Dates)
    }
    return inputs, target
