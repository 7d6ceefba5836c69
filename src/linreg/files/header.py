"""Rule 1: the header is the first row that holds the wanted names."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from linreg.files import messages
from linreg.files.cells import NUMERAL, Row, fold
from linreg.files.messages import Stop, quoted
from linreg.files.options import Layout
from linreg.files.sheets import Sheet

PERIOD = re.compile(r"(19|20)\d\d(\.?\d\d?){0,2}")  # 2026 or 2026.01, which may name a column
OTHER_ENCODING = {"cp949": "cp1252", "cp1252": "cp949"}  # a short file can pass for either
PREVIEW_ROWS = 6


@dataclass(frozen=True)
class Header:
    """Where a table starts, and where the wanted columns are."""

    sheet: Sheet
    sep: str
    number: int  # the row of names, counted from 1; 0 if the file has none
    names: Row
    head: list[Row]  # the sheet's first rows, which include the header
    positions: dict[str, int]  # the column of each wanted name, counted from 0


def find_header(sheets: dict[str, Sheet], wanted: list[str], layout: Layout) -> Header:
    """The header of the one sheet that has the wanted columns."""
    found = {}
    for name, sheet in sheets.items():
        header = _search(sheet, wanted, layout)
        if header is not None:
            found[name] = header
    if not found:
        raise _not_found(sheets, wanted, layout)
    first, *others = found
    if others:
        raise Stop(messages.SEVERAL_SHEETS.fill(sheets=quoted(found), first=first))
    if layout.header is None and layout.names is None:
        _ask_if_data(found[first])
    return found[first]


def _search(sheet: Sheet, wanted: list[str], layout: Layout) -> Header | None:
    """Try each separator, until some row holds every name."""
    for sep in sheet.separators:
        head = sheet.head(sep)
        for number, row in _candidates(head, layout):
            if not all(_positions(name, row) for name in wanted):
                continue
            # Split at its spaces, a title may hold the names too. No row below is as long.
            lengths_below = [len(below) for below in head[number : number + 5]]
            if sep == " " and len(row) not in lengths_below:
                continue
            positions = {name: _only_position(name, row) for name in wanted}
            if len(set(positions.values())) < len(wanted):
                raise Stop(messages.SAME_COLUMN)
            return Header(sheet, sep, number, row, head, positions)
    return None


def _candidates(head: list[Row], layout: Layout) -> Iterator[tuple[int, Row]]:
    """The rows that may be the header, each with its number."""
    if layout.names is not None:
        if any(len(row) == len(layout.names) for row in head):
            number = 0 if layout.header is None else layout.header + 1
            yield number, layout.names
        return

    skipped = set(layout.skiprows)
    names: Row = []
    for index, row in enumerate(head):
        # A name that is merged over two rows is saved in the upper one, and leaves a gap below.
        pairs = zip_longest(row, names[: len(row)], fillvalue="")
        names = [cell or above for cell, above in pairs]
        if index not in skipped and layout.header in (None, index):
            yield index + 1, names


def _positions(name: str, row: Row) -> list[int]:
    """The columns of this name. The third column also answers to its name followed by (3)."""
    exact = [position for position, cell in enumerate(row) if cell.strip() == name]
    if exact:
        return exact
    key = fold(name)
    folded = enumerate(map(fold, row))
    return [position for position, cell in folded if key in (cell, f"{cell}({position + 1})")]


def _only_position(name: str, row: Row) -> int:
    positions = _positions(name, row)
    if len(positions) > 1:
        choices = [f"{name} ({position + 1})" for position in positions]
        raise Stop(messages.SEVERAL_COLUMNS.fill(name=name, choices=quoted(choices, 20)))
    return positions[0]


def _ask_if_data(header: Header) -> None:
    """Names that are all numbers may be the first row of a file that has no header."""
    names = header.positions
    are_numbers = all(NUMERAL.fullmatch(name) for name in names)
    are_periods = all(PERIOD.fullmatch(name) for name in names)
    if are_numbers and not are_periods:
        raise Stop(
            messages.HEADER_OR_DATA.fill(row=header.number),
            messages.IF_DATA.fill(width=len(header.names)),
            messages.IF_HEADER.fill(header=header.number - 1),
        )


def _not_found(sheets: dict[str, Sheet], wanted: list[str], layout: Layout) -> Stop:
    """Show the first rows as they were read, and every way out."""
    heads = {name: _likeliest_head(sheet) for name, sheet in sheets.items()}
    heads = {name: head for name, head in heads.items() if head}
    if not heads:
        return Stop(messages.EMPTY)
    preview = "\n".join(_preview(name, head) for name, head in heads.items())
    if layout.names is not None:
        return Stop(messages.BAD_NAMES.fill(preview=preview))

    longest = max(heads.values(), key=len)
    number = _likeliest_header(longest)
    width = len(longest[number])
    ways_out = [
        messages.COPY_NAMES,
        messages.GIVE_NAMES.fill(width=width, row=number, header=number - 1),
        messages.TRANSPOSE,
    ]
    if layout.header is not None or layout.skiprows:
        ways_out.insert(0, messages.CHECK_HEADER)
    if width == 1:
        ways_out.append(messages.GIVE_SEP)
    encoding = next(iter(sheets.values())).encoding
    if encoding in OTHER_ENCODING:
        ways_out.append(messages.GIVE_ENCODING.fill(encoding=OTHER_ENCODING[encoding]))
    return Stop(messages.NO_HEADER.fill(names=quoted(wanted), preview=preview), *ways_out)


def _likeliest_head(sheet: Sheet) -> dict[int, Row]:
    """The first rows that are not blank, by number, under the separator that suits them best."""

    def numbers_and_splits(sep: str) -> tuple[int, int]:
        rows = [row for row in sheet.head(sep) if len(row) > 1]
        numbers = [cell for row in rows for cell in row if NUMERAL.fullmatch(cell)]
        return len(numbers), len(rows)

    head = sheet.head(max(sheet.separators, key=numbers_and_splits))
    return {number: row for number, row in enumerate(head, start=1) if any(row)}


def _likeliest_header(head: dict[int, Row]) -> int:
    """Among the rows of the usual length, the first that has a number below it."""
    lengths = Counter(len(row) for row in head.values())
    usual_length = lengths.most_common(1)[0][0]
    full = [number for number, row in head.items() if len(row) >= usual_length]
    for number, next_number in pairwise(full):
        if any(NUMERAL.fullmatch(cell) for cell in head[next_number]):
            return number
    return full[0]


def _preview(sheet_name: str, head: dict[int, Row]) -> str:
    """A few rows, from just above the likeliest header. That row is shown at greater length."""
    header = _likeliest_header(head)
    numbers = list(head)
    start = max(0, numbers.index(header) - PREVIEW_ROWS // 2)
    lines = [f"  [{sheet_name}]"] if sheet_name else []
    for number in numbers[start : start + PREVIEW_ROWS]:
        lines.append(f"  {number}: {quoted(head[number], 99 if number <= header else 8)}")
    return "\n".join(lines)
