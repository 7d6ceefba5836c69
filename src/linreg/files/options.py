"""The arguments of `load`, checked and brought into one form each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral

import pandas as pd

from linreg.files import messages
from linreg.files.cells import Label, clean, fold
from linreg.files.messages import Stop, quoted

THOUSANDS_MARKS = (".", ",", " ", "'", "’")
OTHER_MARK = {".": ",", ",": "."}


@dataclass(frozen=True)
class Layout:
    """What the caller has said about where the table is in its file."""

    sheet_name: str | int | None
    sep: str | None
    encoding: str | None
    header: int | None
    names: list[str] | None
    skiprows: list[int]  # counted from 0


@dataclass(frozen=True)
class Options:
    """What the caller has said about the table's columns, rows and cells."""

    x: list[str]
    y: str
    sort_by: str | None
    drop: list[Label]
    keep: list[Label]
    categories: list[str]
    na_values: dict[str, list[str]]  # by column; an empty list turns off the search for codes
    decimal: str | None
    date_format: str | dict[str, str] | None
    seek_summaries: bool


def as_list(argument: object) -> list[object]:
    """An argument that may be nothing, one value or several, as a list."""
    if argument is None:
        return []
    if isinstance(argument, Iterable) and pd.api.types.is_list_like(argument):
        return list(argument)
    return [argument]


def as_texts(argument: object) -> list[str]:
    """The same, with each value as text, so that a column named 2020 may be given as a number."""
    return [str(value) for value in as_list(argument)]


def target_column(y: object) -> str:
    """The one name in `y`. Since `x` may be a list, it is easy to write `y` as one too."""
    if isinstance(y, list):
        raise Stop(messages.ONE_TARGET)
    return str(y)


def as_labels(argument: object) -> list[Label]:
    """The rows of `drop` or `keep`. A whole number is a row's number, and the rest are labels."""
    rows = as_list(argument)
    return [int(row) if isinstance(row, Integral) else clean(str(row)) for row in rows]


def header_row(header: object) -> int | None:
    """The row of `header`, if one is given."""
    if header is None:
        return None
    if not isinstance(header, Integral) or int(header) < 0:
        raise Stop(messages.BAD_HEADER)
    return int(header)


def skipped_rows(skiprows: object) -> list[int]:
    """The rows of `skiprows`. As in pandas, one number means that many rows from the top."""
    if isinstance(skiprows, Integral) and int(skiprows) >= 0:
        return list(range(int(skiprows)))
    rows = []
    for row in as_list(skiprows):
        if not isinstance(row, Integral) or row < 0:
            raise Stop(messages.BAD_SKIPROWS)
        rows.append(int(row))
    return rows


def decimal_mark(decimal: str | None, thousands: str | None) -> str | None:
    """The decimal mark, if either argument settles it."""
    if decimal not in (None, ".", ","):
        raise Stop(messages.BAD_MARKS)
    if thousands is None:
        return decimal
    if thousands == decimal or thousands not in THOUSANDS_MARKS:
        raise Stop(messages.BAD_MARKS)
    return decimal or OTHER_MARK.get(thousands)


def column_called(name: object, names: list[str], option: str) -> str:
    """The one of `names` that an option means, however it is spaced or capitalised."""
    if str(name) in names:
        return str(name)
    for candidate in names:
        if fold(candidate) == fold(str(name)):
            return candidate
    raise Stop(messages.UNKNOWN_COLUMN.fill(option=option, name=name, names=quoted(names)))


def category_columns(categories: object, x: list[str]) -> list[str]:
    """The inputs that `categories` names."""
    return [column_called(name, x, "categories") for name in as_list(categories)]


def sorting_column(sort_by: object, names: list[str]) -> str | None:
    """The column of `sort_by`, spelled as in `names` if it is one of them."""
    if sort_by is None:
        return None
    same = [name for name in names if fold(name) == fold(str(sort_by))]
    return same[0] if same else str(sort_by)


def missing_by_column(na_values: object, names: list[str]) -> dict[str, list[str]]:
    """The caller's own marks for a missing value. One list holds for every column."""
    if na_values is None:
        return {}
    if not isinstance(na_values, Mapping):
        return {name: as_texts(na_values) for name in names}
    return {
        column_called(name, names, "na_values"): as_texts(marks)
        for name, marks in na_values.items()
    }


def formats_by_column(
    date_format: str | Mapping[str, str] | None, names: list[str]
) -> str | dict[str, str] | None:
    """`date_format`, with the names in a dictionary spelled as in `names`."""
    if date_format is None or isinstance(date_format, str):
        return date_format
    if not isinstance(date_format, Mapping):
        raise Stop(messages.UNUSED_DATE_FORMAT.fill(date_format=date_format))
    return {column_called(name, names, "date_format"): form for name, form in date_format.items()}
