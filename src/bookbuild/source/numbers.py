"""The numbers and signs that a text states outside its blocks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bookbuild.source.nodes import Box, CodeSpan, Figure, Formula, FrontMatter, Text
from bookbuild.source.page import Document

DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]?\d+)?"
# A hyphen is a minus unless it joins words, as in "week-3", or starts a list item.
IN_PROSE = re.compile(rf"(?P<sign>[−+] ?|(?<![\w)-])-)?(?P<digits>{DIGITS})|[−+]|(?<=\S )-(?=[ `])")
IN_MATHS = re.compile(rf"(?P<sign>[-−+] ?)?(?P<digits>{DIGITS})|[-−+]")
# In Python, unlike prose, a comma is never part of a number, and x2 is a name.
IN_CODE = re.compile(r"(?P<sign>- ?)?(?<![\w.])(?P<digits>\d*\.?\d+(?:e[-+]?\d+)?)")
SCALES = {" million": 10**6, "백만": 10**6, "천만": 10**7}  # a bare 만 may also mean "only"
SPACING = r"(?<=\\\\)\[[\d.]+e[xm]\]"  # TeX's [2ex] after a line break


class Number(NamedTuple):
    """A number with its sign, or a sign that stands before something else."""

    start: int
    end: int
    sign: str
    digits: str

    def __str__(self) -> str:
        return self.sign + self.digits

    @property
    def is_plain_digit(self) -> bool:
        """One language may spell it out where the other does not: "four", "4명"."""
        return len(str(self)) == 1 and not self.sign


def numbers_in(text: str, pattern: re.Pattern[str] = IN_PROSE, offset: int = 0) -> list[Number]:
    """`offset` is where the text starts in its document."""
    # Spaces of the same length keep every position as it was.
    text = re.sub(SPACING, lambda gap: " " * len(gap[0]), text)
    return [_number(found, offset) for found in pattern.finditer(text)]


def _number(found: re.Match[str], offset: int) -> Number:
    start, end = offset + found.start(), offset + found.end()
    if not found["digits"]:
        return Number(start, end, _plain_sign(found[0]), "")
    digits = found["digits"].replace(",", "")
    for word, scale in SCALES.items():
        if found.string.startswith(word, found.end()):
            digits = f"{float(digits) * scale:.0f}"
    return Number(start, end, _plain_sign(found["sign"] or ""), digits)


def _plain_sign(written: str) -> str:
    return written.strip().replace("−", "-")


def prose_numbers(document: Document) -> Iterator[Number]:
    """Those in sentences, tables, titles, captions, alt text and inline code."""
    plain: list[Text | CodeSpan | FrontMatter] = [
        *document.all(Text),
        *document.all(CodeSpan),
        *document.all(FrontMatter),
    ]
    spans = [(node.start, document.text[node.start : node.end]) for node in plain]
    labels = [(figure.start, figure.alt) for figure in document.all(Figure)]
    labels += [(box.start, box.title) for box in document.all(Box)]
    spans += [(document.text.index(label, start), label) for start, label in labels]
    for start, text in spans:
        yield from numbers_in(text, offset=start)


def formula_numbers(document: Document, formula: Formula) -> list[Number]:
    return numbers_in(document.text[formula.start : formula.end], IN_MATHS, formula.start)


def all_numbers(document: Document) -> list[Number]:
    numbers = list(prose_numbers(document))
    for formula in document.all(Formula):
        numbers += formula_numbers(document, formula)
    return sorted(numbers)
