"""The search index of one language. docs/assets/site/search.js reads it."""

import json
import re
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any, NamedTuple

from bs4 import BeautifulSoup
from bs4.element import NavigableString

from bookbuild.book import Edition
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.contents import address, glossary, site_folder
from bookbuild.errors import BookError
from bookbuild.reading import load_data
from bookbuild.source.nodes import Node
from bookbuild.source.page import Page
from bookbuild.web.help import API, Quote, load_errors, quoted_errors
from bookbuild.web.widgets import MARKER

HEADINGS = ["h1", "h2", "h3"]
STACKED = ["mfrac", "msup", "msubsup", "mover", "mtable", "msqrt"]
WORDS = "data/search.yml"
LOAD_ERRORS = f"{API}#load-errors"


class Section(NamedTuple):
    id: str
    title: str
    text: str


def sections(name: str, html: str, parts: list[str]) -> Iterator[dict[str, str]]:
    """A page's text, split at its headings, and each folded box's. Of `parts`, formulas stay."""

    def searchable(marker: re.Match[str]) -> str:
        formula_number = marker[2]
        return _symbols(parts[int(formula_number)]) if formula_number else " "

    soup = BeautifulSoup(MARKER.sub(searchable, html), "html.parser")
    boxes = _take_out_folded_boxes(soup)
    under_headings = _split_at_headings(soup)
    page_title = under_headings[0].title
    for section in [*boxes, *under_headings]:
        yield {
            "url": address(f"{name}#{section.id}"),
            "page": page_title,
            "title": section.title,
            "text": " ".join(section.text.split()),
        }


def _take_out_folded_boxes(soup: Any) -> list[Section]:
    boxes = []
    for anchor in soup.select("summary > span[id]"):
        summary = anchor.parent
        heading = anchor.find_previous(HEADINGS)
        box = summary.parent.extract()
        boxes.append(Section(anchor["id"], f"{heading.text} › {summary.text}", box.text))
    return boxes


def _split_at_headings(soup: Any) -> list[Section]:
    headings: list[Any] = []
    texts: list[str] = []  # from each heading to the next, its own title included
    for node in soup.descendants:
        if node.name in HEADINGS:
            headings.append(node)
            texts.append("")
        elif type(node) is NavigableString and headings:  # not a comment or a script
            texts[-1] += node
    return [
        Section(heading["id"], heading.text, text.removeprefix(heading.text))
        for heading, text in zip(headings, texts, strict=True)
    ]


def files(found: list[dict[str, str]], edition: Edition) -> dict[str, bytes]:
    """By their path under the site. The outline is small, and enough for a term or an error."""
    outline = {
        "sections": [{key: section[key] for key in ("url", "page", "title")} for section in found],
        "terms": list(_terms(edition)),
        "errors": list(_errors(edition)),
    }
    contents = {"outline": outline, "texts": [section["text"] for section in found]}
    folder = f"{site_folder(edition.language)}assets/search"
    return {
        f"{folder}/{name}.json": json.dumps(content, ensure_ascii=False).encode()
        for name, content in contents.items()
    }


def _terms(edition: Edition) -> Iterator[dict[str, object]]:
    glossaries = [glossary(language) for language in LANGUAGES]
    for translations in zip(*glossaries, strict=True):
        spellings = []
        for entry in translations:
            spellings += [entry["term"], *entry.get("also", [])]
        yield {"url": _linked(edition, translations[0]["taught"]), "spellings": spellings}
    for link, words in load_data(WORDS, edition.language).items():
        yield {"url": _linked(edition, link), "spellings": words.split(", ")}


def _errors(edition: Edition) -> list[dict[str, str]]:
    """The first whose pattern matches explains an error."""
    # The reference comes first, since a chapter may show the same error in passing.
    pages = sorted(edition.pages.values(), key=lambda page: not page.name.startswith("reference/"))
    urls: dict[Quote, str] = {}
    for page in pages:
        for node, quote in quoted_errors(page):
            urls.setdefault(quote, _holding(page, node))
        if page.name == API:
            urls |= dict.fromkeys(load_errors(), address(LOAD_ERRORS))
    return [
        {"url": url, "quote": quote.text, "pattern": quote.pattern} for quote, url in urls.items()
    ]


def _linked(edition: Edition, link: str) -> str:
    name, _, wanted = link.partition(".md#")
    page = edition.pages.get(name)
    if not page or wanted not in page.ids:
        raise BookError(f"{DOCS / WORDS} or a glossary file names {link}, which does not exist")
    target = next(node for node in page.all(Node) if getattr(node, "id", None) == wanted)
    return _holding(page, target)


def _holding(page: Page, node: Node) -> str:
    """The address of the folded box or the section that is, or holds, the node."""
    for box in page.boxes:
        if box.mark == "???" and box.start <= node.start < box.end:
            return address(f"{page.name}#{page.box_id(box)}")
    return address(f"{page.name}#{page.section_of(node, level=3).id}")


@cache
def _symbols(formula: str) -> str:
    """A flat formula as its symbols, read from the MathML at the start of KaTeX's HTML."""
    mathml = BeautifulSoup(formula.partition("<annotation")[0], "html.parser")
    return "…" if mathml.find(STACKED) else escape(mathml.text)
