"""Do the Korean and the English page hold the same lesson?"""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from bookbuild.config import LANGUAGES
from bookbuild.errors import Fault
from bookbuild.source.nodes import Anchor, CodeSpan, Directive, Formula, Link, Table
from bookbuild.source.numbers import all_numbers
from bookbuild.source.page import Document, Page

NUMBER = re.compile(r"[-−]?\d+(?:\.\d+)?(?:e[-+]?\d+)?|\b(?:nan|inf|True|False)\b")
HANGUL = re.compile("[가-힣]")


class Item(NamedTuple):
    position: int
    what: str
    value: str  # what must be equal in both languages


def parity_faults(page: Page) -> list[Fault]:
    """What this page has and its counterpart lacks. Check both pages to cover both directions."""
    path = page.counterpart
    if not path.exists():
        return [Fault(page.path, 1, f"the page has no counterpart {path}")]
    return differences(page, Page.read(path))


def differences(page: Page, other: Page) -> list[Fault]:
    return [
        *_order_faults(page, other),
        *_presence_faults(page, other),
        *_counts(page, other),
        *_strings(page, other),
    ]


def _order_faults(page: Page, other: Page) -> Iterator[Fault]:
    ours = sorted(_in_order(page))
    theirs = sorted(_in_order(other))
    matcher = SequenceMatcher(None, _contents(ours), _contents(theirs), autojunk=False)
    for tag, start, end, other_start, _ in matcher.get_opcodes():
        if tag == "equal":
            continue
        nearest = theirs[: other_start + 1]
        line = other.line_at(nearest[-1].position) if nearest else 1
        for item in ours[start:end]:
            message = f"{item.what} differs or is missing at {other.path}:{line}"
            yield page.fault(item.position, message)


def _presence_faults(page: Page, other: Page) -> Iterator[Fault]:
    present = set(_contents(_in_any_order(other)))
    for position, what, value in _in_any_order(page):
        if (what, value) not in present:
            yield page.fault(position, f"{what} {value} is missing from {other.path}")


def _contents(items: Iterable[Item]) -> list[tuple[str, str]]:
    return [(item.what, item.value) for item in items]


def pair_faults(path: Path, text: str) -> Iterator[Fault]:
    """Each `{ko: ..., en: ...}` of a YAML file whose two sides state different numbers."""
    for korean, english in pairs(text):
        ours = _numbers_counted(korean.value)
        theirs = _numbers_counted(english.value)
        for number in (ours - theirs) | (theirs - ours):
            counts = f"{ours[number]} time(s) in Korean and {theirs[number]} in English"
            yield Fault(path, korean.start_mark.line + 1, f"the number {number} stands {counts}")


def _numbers_counted(text: str) -> Counter[str]:
    numbers = all_numbers(Document(text))
    return Counter(str(number) for number in numbers if not number.is_plain_digit)


def pairs(text: str) -> Iterator[tuple[yaml.ScalarNode, ...]]:
    """The Korean and the English of each text in a YAML file."""

    def walk(node: yaml.Node | None) -> Iterator[tuple[yaml.ScalarNode, ...]]:
        inner = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            entry = {key.value: value for key, value in node.value}
            if all(isinstance(entry.get(language), yaml.ScalarNode) for language in LANGUAGES):
                yield tuple(entry[language] for language in LANGUAGES)
            inner = entry.values()
        for child in inner:
            yield from walk(child)

    return walk(yaml.compose(text, yaml.CSafeLoader))


def _counts(page: Page, other: Page) -> Iterator[Fault]:
    """Numbers are counted, or a slip could hide behind a right copy of the same number."""
    theirs = _by_section(other)
    for (section, number), places in _by_section(page).items():
        count = len(theirs.get((section, number), []))
        if len(places) > count:
            lines = ", ".join(str(page.line_at(place)) for place in places)
            message = f"is missing from {other.path}"
            if count:
                message = f"is on lines {lines}, but {count} time(s) in #{section} of {other.path}"
            yield page.fault(places[0], f"the number {number} {message}")


def _by_section(page: Page) -> dict[tuple[str | None, str], list[int]]:
    places: dict[tuple[str | None, str], list[int]] = {}
    for number in all_numbers(page):
        if not number.is_plain_digit:
            above = [heading.id for heading in page.headings if heading.start <= number.start]
            section = above[-1] if above else "top"
            places.setdefault((section, str(number)), []).append(number.start)
    return places


def _strings(page: Page, other: Page) -> Iterator[Fault]:
    """A string is either put into Korean or left alone: "sgd" cannot become "adam"."""
    for block, twin in zip(page.blocks, other.blocks, strict=False):
        code, ours = _program(block.source)
        twin_code, theirs = _program(twin.source)
        if code != twin_code:  # `_order_faults` reports that
            continue
        for one, two in zip(ours, theirs, strict=True):
            if one.split() != two.split() and not HANGUL.search(one + two):
                yield page.fault(block.start, f"the string {one!r} is {two!r} in {other.path}")


def _in_order(page: Page) -> Iterator[Item]:
    for heading in page.headings:
        yield Item(heading.start, "the heading", f"{heading.level} {heading.id}")
    for anchor in page.all(Anchor):
        yield Item(anchor.start, "the anchor", anchor.id)
    for box in page.boxes:
        name = box.title if box.kind == "explorer" else ""  # any other title is translated
        yield Item(box.start, "the box", f"{box.kind} {box.id} {name}")
    for directive in page.all(Directive):
        yield Item(directive.start, "the generated part", f"{directive.name} {directive.argument}")
    for figure in page.figures:
        yield Item(figure.start, "the figure", figure.target)
    for formula in page.all(Formula):
        if formula.display:
            yield Item(formula.start, "the formula", _symbols(formula.tex))
    for table in page.all(Table):
        yield Item(table.start, "the table", str([len(row) for row in table.rows]))
    for block in page.blocks:
        yield Item(block.start, "the block's code", _program(block.source)[0])
        if block.output:
            yield Item(block.output.start, "a printed number", str(NUMBER.findall(block.expected)))


def _in_any_order(page: Page) -> Iterator[Item]:
    """Things within sentences, which each language orders and repeats in its own way."""
    for formula in page.all(Formula):
        if not formula.display:
            yield Item(formula.start, "the formula", _symbols(formula.tex))
    for span in page.all(CodeSpan):
        if re.fullmatch(r'(\w+=)?"\w+"', span.code, re.ASCII):
            yield Item(span.start, "the string", span.code.rpartition("=")[2])
    for link in page.all(Link):
        if not link.target.startswith("https://"):
            yield Item(link.start, "the link to", link.target)


def _symbols(tex: str) -> str:
    return re.sub(r"\\text\{[^{}]*\}|\s", "", tex)


@cache
def _program(source: str) -> tuple[str, list[str]]:
    """The code without its comments and the wording of its strings, and then that wording."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source, []
    strings = []
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):  # each language puts the words in its own places
            words = [str(part.value) for part in node.values if isinstance(part, ast.Constant)]
            node.values = [part for part in node.values if not isinstance(part, ast.Constant)]
            node.values.append(ast.Constant("".join(words)))
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            strings.append(node.value)
            node.value = ""
    return ast.dump(tree), strings
