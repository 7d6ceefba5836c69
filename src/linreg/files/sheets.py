"""From a text file, a workbook or a typed table to sheets, which are all delimited text."""

import codecs
import csv
import io
import string
import unicodedata
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import charset_normalizer
import pandas as pd

from linreg.files import messages
from linreg.files.cells import Row
from linreg.files.messages import Stop, quoted
from linreg.files.options import Layout

Source: TypeAlias = str | PathLike[str] | Mapping[str, object] | pd.DataFrame

XLSX = b"PK\x03\x04"  # the bytes with which each kind of workbook begins
XLS = b"\xd0\xcf\x11\xe0"
TEXT_LIMIT_MB = 200
WORKBOOK_LIMIT_MB = 10
ENCODINGS = ["utf_16", "utf_8", "cp949", "cp1252"]  # the strictest first
SEPARATORS = ",;\t| "
POSSIBLE_SEPARATORS = set(string.punctuation + " \t") - {'"'}
HEAD_BYTES = 130_000  # just under the longest cell that the csv module takes
HEAD_ROWS = 1000


@dataclass(frozen=True)
class Sheet:
    """Delimited text, and the separators that may divide its cells."""

    data: bytes
    encoding: str = "utf_8"
    separators: str = ","  # a space stands for any run of white space

    def rows(self, sep: str, size: int | None = None) -> Iterator[Row]:
        """Each row of the first `size` bytes, or of them all."""
        return _split(self._open(size), sep)

    def text_below(self, row_number: int, sep: str) -> str:
        """The text that follows this row."""
        stream = self._open()
        for _ in islice(_split(stream, sep), row_number):
            pass
        return "".join(_single_spaced(stream)) if sep == " " else stream.read()

    def _open(self, size: int | None = None) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(self.data[:size]), self.encoding, errors="replace")

    def head(self, sep: str) -> list[Row]:
        """The first rows, among which the header must be."""
        return list(islice(self.rows(sep, HEAD_BYTES), HEAD_ROWS))


def _split(lines: Iterator[str], sep: str) -> Iterator[Row]:
    if sep == " ":
        lines = _single_spaced(lines)
    return csv.reader(lines, delimiter=sep, skipinitialspace=True)


def _single_spaced(lines: Iterator[str]) -> Iterator[str]:
    return (" ".join(line.split()) + "\n" for line in lines)


def open_sheets(file: Source, layout: Layout, decimal: str | None) -> dict[str, Sheet]:
    """The sheets, by name. A text file or a typed table is one sheet, with no name."""
    has_text_options = layout.sep is not None or layout.encoding is not None
    has_sheet_name = layout.sheet_name is not None

    if not isinstance(file, str | PathLike):
        if has_text_options or has_sheet_name:
            raise Stop(messages.WRONG_KIND_OF_FILE)
        return {"": _typed_sheet(file, decimal)}

    data = _read_bytes(file)
    if data.startswith((XLSX, XLS)):
        if has_text_options:
            raise Stop(messages.WRONG_KIND_OF_FILE)
        return _workbook_sheets(data, layout.sheet_name, decimal)

    if has_sheet_name:
        raise Stop(messages.WRONG_KIND_OF_FILE)
    return {"": _text_sheet(data, layout)}


def _read_bytes(file: str | PathLike[str]) -> bytes:
    """The file's content, unless it is over the limit for its kind."""
    path = _find_file(file)
    with path.open("rb") as stream:
        is_workbook = stream.read(4) in (XLSX, XLS)
    limit = WORKBOOK_LIMIT_MB if is_workbook else TEXT_LIMIT_MB
    if path.stat().st_size > limit * 1_000_000:
        raise Stop(messages.TOO_LARGE.fill(limit=limit))
    return path.read_bytes()


def _find_file(file: str | PathLike[str]) -> Path:
    """A Mac stores a Hangul name decomposed, and a keyboard types it composed. Try both."""
    name = str(Path(file).expanduser())
    for spelling in name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name):
        with suppress(OSError):  # such as a name that is too long for any file
            if Path(spelling).is_file():
                return Path(spelling)
    raise FileNotFoundError(name)


def _text_sheet(data: bytes, layout: Layout) -> Sheet:
    sep = " " if layout.sep == r"\s+" else layout.sep
    if sep is not None and sep not in POSSIBLE_SEPARATORS:
        raise Stop(messages.BAD_SEP.fill(sep=sep))
    encoding = layout.encoding or _detect_encoding(data)
    try:
        codecs.lookup(encoding)
    except LookupError:
        raise Stop(messages.BAD_ENCODING.fill(encoding=encoding)) from None
    return Sheet(data.removeprefix(codecs.BOM_UTF8), encoding, sep or SEPARATORS)


def _detect_encoding(data: bytes) -> str:
    """The strictest of the usual encodings that reads every byte."""
    # The high threshold stops a table from being turned down for not looking like prose.
    readings = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=9)
    possible = [reading.encoding for reading in readings]
    encoding = min(possible, key=ENCODINGS.index, default=None)
    is_binary = b"\0" in data and encoding != "utf_16"
    if encoding is None or is_binary:
        raise Stop(messages.NOT_TEXT)
    return encoding


def _typed_sheet(table: Mapping[str, object] | pd.DataFrame, decimal: str | None) -> Sheet:
    if not isinstance(table, Mapping | pd.DataFrame):
        raise Stop(messages.NOT_A_TABLE.fill(kind=type(table).__name__))
    try:
        frame = pd.DataFrame(table)
    except ValueError as error:
        raise Stop(messages.BAD_TYPED_TABLE.fill(error=error)) from None
    has_labels = not pd.api.types.is_integer_dtype(frame.index)
    text = _with_decimal_mark(frame, decimal).to_csv(index=has_labels)
    return Sheet(text.encode())


def _workbook_sheets(
    data: bytes, sheet_name: str | int | None, decimal: str | None
) -> dict[str, Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and engines, not values
            frames = _read_workbook(data)
    except Exception as error:  # each Excel reader has errors of its own
        raise Stop(messages.BAD_WORKBOOK.fill(error=error)) from None

    sheets = {}
    for position, (name, frame) in enumerate(frames.items()):
        if sheet_name in (None, name, position):
            text = _with_decimal_mark(frame, decimal).to_csv(header=False, index=False)
            sheets[name] = Sheet(text.encode())
    if not sheets:
        raise Stop(messages.NO_SHEET.fill(sheet=sheet_name, sheets=quoted(frames)))
    return sheets


def _read_workbook(data: bytes) -> dict[str, pd.DataFrame]:
    """Every sheet's cells. A merged cell holds its value in every row that it covers."""
    # Each reader finds the merged cells only with these settings.
    if data.startswith(XLSX):
        book = pd.ExcelFile(io.BytesIO(data), "openpyxl", engine_kwargs={"read_only": False})
    else:
        book = pd.ExcelFile(io.BytesIO(data), "xlrd", engine_kwargs={"formatting_info": True})
    with book:
        frames: dict[str, pd.DataFrame]
        frames = book.parse(None, header=None, dtype=object, na_filter=False)
        for name, frame in frames.items():
            height, width = frame.shape
            for top, end, column in _merged_cells(book, name):
                if top < height and column < width:
                    frame.iloc[top:end, column] = frame.iloc[top, column]
    return frames


def _merged_cells(book: pd.ExcelFile, name: str) -> list[tuple[int, int, int]]:
    """Each merged cell's first row, the row after its last, and its first column, from 0."""
    if book.engine == "xlrd":
        return [area[:3] for area in book.book.sheet_by_name(name).merged_cells]
    areas = book.book[name].merged_cells.ranges
    return [(area.min_row - 1, area.max_row, area.min_col - 1) for area in areas]


def _with_decimal_mark(frame: pd.DataFrame, decimal: str | None) -> pd.DataFrame:
    """Write true numbers with the mark that the caller has given for the cells of text."""
    if decimal != ",":
        return frame
    return frame.map(lambda cell: str(cell).replace(".", ",") if isinstance(cell, float) else cell)
