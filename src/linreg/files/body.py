"""The text below the header, and pandas' reading of it. Columns are counted from 0."""

import csv
import io
import unicodedata
from dataclasses import dataclass

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.cells import NUMERAL, Cells, Counts, Plain, Row
from linreg.files.header import Header
from linreg.files.messages import Stop


@dataclass(frozen=True)
class Body:
    """A table's rows in UTF-8, under one line that numbers its columns."""

    data: bytes
    header: Header

    def _read(self, positions: set[int], **options: object) -> dict[int, pd.Series]:
        """These columns, with one entry for every row, blank or not."""
        if not positions:
            return {}
        try:
            frame = pd.read_csv(
                io.BytesIO(self.data),
                sep=self.header.sep,
                usecols=sorted(positions),
                index_col=False,
                na_filter=False,
                skip_blank_lines=False,
                skipinitialspace=True,
                low_memory=False,  # so that a whole column has one type
                **options,
            )
        except pd.errors.ParserError:  # a quotation mark is never closed
            last_row = self.header.number + len(self.row_lengths())
            raise Stop(messages.STRAY_QUOTE.fill(row=last_row)) from None
        return {int(name): frame[name] for name in frame}

    def read_numbers(self, positions: set[int]) -> dict[int, Plain]:
        """Those of these columns that hold a plain number in every row."""
        return {
            position: _compact(column)
            for position, column in self._read(positions).items()
            if column.dtype.kind in "if" and np.isfinite(column).all()
        }

    def read_text(self, positions: set[int], rows: int | None = None) -> dict[int, Cells]:
        """These columns as they are written, in the first rows or in them all."""
        columns = self._read(positions, dtype=object, nrows=rows)
        return {
            position: np.fromiter(map(str.strip, cells.to_numpy()), object, len(cells))
            for position, cells in columns.items()
        }

    def is_rectangle(self, last_column: Cells | Plain) -> bool:
        """Whether every row is as long as the header.

        If no row's last cell is empty, none is short. If there is no separator to spare as well,
        none is long.
        """
        lines = len(last_column) + 1
        needed = lines * (len(self.header.names) - 1)
        has_empty_cell = last_column.dtype == object and "" in last_column
        return not has_empty_cell and self.data.count(self.header.sep.encode()) == needed

    def row_lengths(self) -> Counts:
        """How many cells each row has, which pandas does not tell. A blank row has 0."""
        lines = io.TextIOWrapper(io.BytesIO(self.data), "utf-8")
        next(lines)
        has_quotes = b'"' in self.data
        lengths: list[int] = []
        try:
            for row in csv.reader(lines, delimiter=self.header.sep, skipinitialspace=True):
                if has_quotes and self._holds_other_rows(row):
                    raise csv.Error
                lengths.append(len(row) if any(row) else 0)
        except csv.Error:  # also raised for a cell that is longer than any real one
            number = self.header.number + len(lengths) + 1
            raise Stop(messages.STRAY_QUOTE.fill(row=number)) from None
        return np.array(lengths, dtype=np.int32)

    def _holds_other_rows(self, row: Row) -> bool:
        """Whether a stray quotation mark, such as a ditto mark, has taken rows into one cell."""
        sep = self.header.sep
        for cell in row:
            if "\n" in cell and cell.count(sep) >= len(self.header.names) - 1:
                parts = cell.replace("\n", sep).split(sep)
                if any(NUMERAL.fullmatch(part) for part in parts):
                    return True
        return False


def _compact(column: pd.Series) -> Plain:
    """A column's numbers, with whole ones in as few bytes as will hold them."""
    if column.dtype.kind == "i":
        column = pd.to_numeric(column, downcast="integer")
    return np.asarray(column)


def body_below(header: Header) -> Body:
    """Everything in the sheet after the header's row."""
    text = header.sheet.text_below(header.number, header.sep)
    text = unicodedata.normalize("NFC", text.rstrip("\n"))
    text = text.replace("\0", "\N{REPLACEMENT CHARACTER}")  # pandas would end the cell there
    if not text:
        raise Stop(messages.NO_ROWS)
    numbering = header.sep.join(map(str, range(len(header.names))))
    return Body(f"{numbering}\n{text}".encode(errors="replace"), header)
