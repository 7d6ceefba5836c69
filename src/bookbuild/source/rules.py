"""What can be wrong with one page, found without running it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bookbuild.config import DOCS
from bookbuild.errors import Fault
from bookbuild.reading import read_text
from bookbuild.source.nodes import (
    OUTPUT_INFO,
    Anchor,
    Box,
    Fence,
    Figure,
    Flaw,
    Formula,
    Heading,
    Text,
)
from bookbuild.source.page import Document, Page

BOXES = {
    "definition": "!!!",
    "mistake": "!!!",
    "exam": "!!!",
    "explorer": "!!!",
    "deeper": "???",
    "solution": "???",
}


def page_faults(page: Page) -> list[Fault]:
    return [*structure_faults(page), *_figures(page), *_titles(page), *_boxes(page)]


def structure_faults(page: Page) -> list[Fault]:
    """Whatever leaves a doubt about where the code and the outputs are."""
    flaws = [page.fault(flaw.start, flaw.message) for flaw in page.all(Flaw)]
    return [*flaws, *_fences(page), *_syntax(page), *repeat_faults(page)]


def repeat_faults(page: Page) -> Iterator[Fault]:
    """A block may take another page's result only if that page ran the very same code."""
    if not page.repeats:
        return
    if not page.original:
        yield page.fault(page.repeats.start, f"no page is named {page.repeats.argument!r}")
        return
    originals = page.original.own_blocks
    for index, block in enumerate(page.repeated_blocks):
        if index >= len(originals):
            yield page.fault(block.start, f"{page.original.path} has no more blocks to repeat")
        elif block.source != originals[index].source:
            place = f"{page.original.path}:{originals[index].line}"
            yield page.fault(block.start, f"this block must repeat the one at {place}")


def undrawn_figures(path: Path, document: Document) -> Iterator[Fault]:
    for figure in (figure for figure in document.all(Figure) if not figure.is_plot):
        module, _, function = figure.name.partition(".")
        file = DOCS / "figures" / f"{module}.py"
        if not file.is_file() or f"def {function}(" not in read_text(file):
            line = document.line_at(figure.start)
            yield Fault(path, line, f"docs/figures has no function {figure.name}")


def _in_prose(page: Page, pattern: str) -> Iterator[tuple[int, Text, re.Match[str]]]:
    for node in page.all(Text):
        for found in re.finditer(pattern, node.text):
            yield node.start + found.start(), node, found


def _fences(page: Page) -> Iterator[Fault]:
    for fence in page.all(Fence):
        if OUTPUT_INFO.fullmatch(fence.info):
            yield page.fault(fence.start, "this output does not directly follow a python block")
        elif fence.info != "bash":
            yield page.fault(fence.start, "this fence is not run: open it with exactly ```python")
    for position, *_ in _in_prose(page, r"```|~~~|<pre\b"):
        yield page.fault(position, "this code is not run: start its fence on a new line")
    for position, node, indent in _in_prose(page, r"(?<=\n\n)    +(?=\S)"):
        if len(indent[0]) >= (8 if page.box_of(node) else 4):
            yield page.fault(position, "this code is not run: indented text shows as code")


def _syntax(page: Page) -> Iterator[Fault]:
    """Even a block that is meant to fail must parse. This catches look-alike characters."""
    for block in page.blocks:
        try:
            ast.parse(block.source)
        except SyntaxError as error:
            yield Fault(page.path, block.line + (error.lineno or 0), error.msg)


def _figures(page: Page) -> Iterator[Fault]:
    targets = Counter(figure.target for figure in page.figures)
    first_block = page.blocks[0].end if page.blocks else len(page.text)
    for figure in page.figures:
        problems = {
            "has no alt text": not figure.alt.strip(),
            "has no caption": not figure.caption,
            "appears twice": targets[figure.target] > 1,
            "follows no block": figure.is_plot and figure.start < first_block,
            "must be plot:name or figure:module.function": not re.fullmatch(
                r"plot:[\w-]+|figure:\w+\.\w+", figure.target
            ),
        }
        for problem in filter(problems.__getitem__, problems):
            yield page.fault(figure.start, f"the figure {problem}")
    yield from undrawn_figures(page.path, page)
    for position, *_ in _in_prose(page, r"<img\b"):
        yield page.fault(position, "write a figure as ![alt text](...), not as HTML")


def _titles(page: Page) -> Iterator[Fault]:
    if not page.headings or page.headings[0].level != 1:
        yield page.fault(0, "the page must begin with a title: # Title {#top}")
    seen: set[str | None] = {None}
    named: list[Heading | Box | Anchor] = [*page.headings, *page.boxes, *page.all(Anchor)]
    for node in named:
        if node.id in seen and (node.id or isinstance(node, Heading)):
            yield page.fault(node.start, "this needs a {#fixed-id} of its own")
        seen.add(node.id)
        if not isinstance(node, Anchor) and Document(node.title).all(Formula):
            yield page.fault(node.start, "a title cannot hold maths")


def _boxes(page: Page) -> Iterator[Fault]:
    for box in page.boxes:
        if BOXES.get(box.kind) != box.mark:
            known = ", ".join(f"{mark} {kind}" for kind, mark in BOXES.items())
            yield page.fault(box.start, f"unknown box; the kinds are {known}")
