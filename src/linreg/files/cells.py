"""The types that the loader's steps share, and the small jobs that they all do on text."""

import re
import unicodedata
from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Row = list[str]  # the cells of one row, from left to right
Cells = NDArray[np.object_]  # the text of one column, from top to bottom
Values = NDArray[np.float64]  # one column as numbers, with nan where a cell gave none
Plain = NDArray[np.integer | np.floating]  # a column that pandas alone read as numbers
Counts = NDArray[np.int32]  # a whole number for each row
Mask = NDArray[np.bool_]  # a set of rows: True for each row that is in it
Label = str | int  # what a row is called: its words, or its number in a spreadsheet

SAMPLE_ROWS = 200  # enough to show how a column is written
SPACING = re.compile(r"[\s_\ufeff\u200b]")
NUMERAL = re.compile(r"\s*[-+]?[\d.,]*\d\.?\s*")
TO_ASCII = str.maketrans("−－＋．，％／：０１２３４５６７８９", "--+.,%/:0123456789")


def clean(text: str) -> str:
    """The text with no space around it, and with Hangul composed as a keyboard types it."""
    return unicodedata.normalize("NFC", text.strip())


def fold(text: str) -> str:
    """The text without its Unicode form, spacing and letter case, for comparing."""
    plain = unicodedata.normalize("NFKC", text)
    return SPACING.sub("", plain).casefold()


def where(cells: Cells, test: Callable[[str], object]) -> Mask:
    """The rows whose cell passes the test. Equal cells are tested only once."""
    positions, distinct = pd.factorize(cells)
    passed = np.array([bool(test(cell)) for cell in distinct], dtype=bool)
    return np.asarray(passed[positions])


def convert(cells: Cells, to_number: Callable[[str], float]) -> Values:
    """A number for each cell. Equal cells are converted only once."""
    positions, distinct = pd.factorize(cells)
    numbers = np.array([to_number(cell) for cell in distinct], dtype=float)
    return np.asarray(numbers[positions])


def among(cells: Cells, texts: set[str]) -> Mask:
    """The rows whose cell is one of these texts."""
    return np.array(pd.Index(cells, dtype=object).isin(texts))


def spread(count: int, size: int = SAMPLE_ROWS) -> NDArray[np.intp]:
    """About `size` positions from all over a column of this length, or all of a short one's."""
    if count <= size:
        return np.arange(count)
    # Not every n-th row, which could keep step with rows that repeat. The seed is fixed.
    return np.unique(np.random.default_rng(0).integers(count, size=size))


def spread_sample(cells: Cells, size: int = SAMPLE_ROWS) -> Cells:
    """The cells at those positions."""
    return cells[spread(len(cells), size)]


def most(passed: Mask) -> bool:
    """Whether more than half are True."""
    return bool(passed.sum() > len(passed) / 2)
