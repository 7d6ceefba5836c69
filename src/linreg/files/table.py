"""The rows below the header, as text, and what each row is called."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.body import Body, body_below
from linreg.files.cells import SAMPLE_ROWS, Cells, Counts, Label, Mask, Plain, among, where
from linreg.files.header import Header
from linreg.files.messages import Phrase, Stop, listed_phrases, quoted

TAG_COLUMNS = 3
LABEL_ROWS = 1000  # enough to show whether a column tells the rows apart
LONGEST_LABEL = 40  # a longer one is not shown
SHORT_AMOUNT = re.compile(r"\W{0,2}\d[\d.,]*(e[-+]?\d+)? ?[^\d\s]{0,4}")  # 12, $1.50 or 3 cm


@dataclass(frozen=True)
class Table:
    """The rows that are not blank. Every array here has one entry for each of them."""

    header: Header
    body: Body
    numbers: Counts  # each row's number in a spreadsheet
    lengths: Counts  # how many cells it has
    plain: dict[int, Plain]  # the columns that pandas has read as numbers, by position
    texts: dict[int, Cells]  # the columns that have been read as text, by position
    titles: Cells  # the file's first column, where it holds words
    tags: list[Cells]  # the first few columns of words or dates, which describe the rows
    labels: pd.Index  # what each row is called; no two are the same

    @property
    def names(self) -> list[str]:
        """The names of the wanted columns."""
        return list(self.header.positions)

    def plain_numbers(self, name: str) -> Plain | None:
        """A wanted column's numbers, if pandas could read every one of its cells."""
        return self.plain.get(self.header.positions[name])

    def cells(self, name: str) -> Cells:
        """A wanted column as it is written. Plain numbers are read as text only on request."""
        position = self.header.positions[name]
        if position not in self.texts:
            self.texts.update(self.body.read_text({position}))
        return self.texts[position]

    def first_cells(self, name: str) -> Cells:
        """The first rows of a column of plain numbers, as they are written."""
        position = self.header.positions[name]
        return self.body.read_text({position}, SAMPLE_ROWS)[position]

    def select(self, entries: list[Label]) -> Mask:
        """The rows with these numbers or labels. A tag takes every row that has it."""
        numbers = [entry for entry in entries if isinstance(entry, int)]
        chosen = np.isin(self.numbers, numbers)
        found: set[Label] = set(self.numbers[chosen].tolist())

        words = {entry for entry in entries if isinstance(entry, str)}
        for texts in self.labels.to_numpy(), *self.tags, self.titles:
            if words and texts.dtype == object:
                rows = among(texts, words)
                chosen |= rows
                found.update(texts[rows])
                words -= found

        for entry in entries:
            if entry not in found:
                raise Stop(messages.UNKNOWN_ROW.fill(label=entry, labels=quoted(self.labels)))
        return chosen

    def words_for(self, position: int) -> str:
        """A row's label, if that is words and short enough to show."""
        label = self.labels[position]
        return label if isinstance(label, str) and len(label) <= LONGEST_LABEL else ""

    def describe(self, rows: Mask, most: int = 8) -> Phrase:
        """How a message names these rows, as in "Rows 6 (Total), 7 (Mean)"."""
        names = []
        for position in np.flatnonzero(rows)[: most + 1]:
            number, words = self.numbers[position], self.words_for(position)
            name = messages.LABELLED if words else messages.NUMBERED
            names.append(name.fill(number=number, label=words))
        phrase = messages.ROW if len(names) == 1 else messages.ROWS
        return phrase.fill(rows=listed_phrases(names, most))

    def describe_one(self, position: int) -> Phrase:
        """How a message names the row at this position."""
        return self.describe(self.numbers == self.numbers[position])

    def describe_first(self, rows: Mask) -> Phrase:
        """How a message names the first of these rows."""
        return self.describe_one(int(rows.argmax()))


def read_table(header: Header) -> Table:
    """Read the wanted columns, and those that tell the rows apart."""
    body = body_below(header)
    worded = _worded_positions(header)
    tag_positions = worded[:TAG_COLUMNS]
    last = len(header.names) - 1
    needed = {0, last, *tag_positions, *header.positions.values()}
    plain = body.read_numbers(needed - set(worded))
    texts = body.read_text(needed - set(plain))

    last_column = plain[last] if last in plain else texts[last]
    if body.is_rectangle(last_column):
        lengths = np.full(len(last_column), len(header.names), dtype=np.int32)
    else:
        lengths = body.row_lengths()
    filled = lengths > 0  # all True if any column is plain, so only the texts need to follow
    if not filled.any():
        raise Stop(messages.NO_ROWS)
    texts = {position: cells[filled] for position, cells in texts.items()}
    numbers = (np.flatnonzero(filled) + header.number + 1).astype(np.int32)

    tags = [texts[position] for position in tag_positions]
    if 0 in worded:
        titles = texts[0]
    elif 0 in texts:  # a first column of numbers may still end in "Total"
        titles = np.where(where(texts[0], _is_worded), texts[0], "")
    else:
        titles = np.broadcast_to(np.array("", dtype=object), len(numbers))
    labels = _labels(tags, numbers)
    return Table(header, body, numbers, lengths[filled], plain, texts, titles, tags, labels)


def _is_worded(cell: str) -> bool:
    """Whether a cell holds words or a date, and not just an amount."""
    return cell != "" and not SHORT_AMOUNT.fullmatch(cell)


def _worded_positions(header: Header) -> list[int]:
    """The columns whose first cells are mostly words or dates."""
    rows = header.head[header.number : header.number + SAMPLE_ROWS]
    positions = []
    for position in range(len(header.names)):
        cells = [row[position].strip() for row in rows if position < len(row)]
        filled = [cell for cell in cells if cell]
        if sum(map(_is_worded, filled)) > len(filled) / 2:
            positions.append(position)
    return positions


def _labels(tags: list[Cells], numbers: Counts) -> pd.Index:
    """The words that tell most rows apart, from one column or two, or else the rows' numbers."""

    def distinct_labels(columns: list[Cells]) -> int:
        return len(set(_joined([column[:LABEL_ROWS] for column in columns])))

    columns = max(tags[:1], tags[:2], key=distinct_labels)
    if distinct_labels(columns) <= len(numbers[:LABEL_ROWS]) / 2:
        return pd.Index(numbers, dtype=np.int64)

    labels = np.array(_joined(columns), dtype=object)
    unclear = pd.Index(labels, dtype=object).duplicated(keep=False) | (labels == "")
    for position in np.flatnonzero(unclear):
        labels[position] = f"{labels[position]} ({numbers[position]})".strip()
    return pd.Index(labels)


def _joined(columns: list[Cells]) -> list[str]:
    """Each row's cells in these columns, as one text."""
    rows = zip(*columns, strict=True)
    return [text.strip() for text in map(" ".join, rows)]
