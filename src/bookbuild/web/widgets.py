"""The HTML that the build puts into pages: typeset formulas, figures and the templates' macros."""

import os
import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import jinja2
from markdown import Markdown
from markupsafe import Markup

from bookbuild.book import Edition
from bookbuild.contents import address
from bookbuild.errors import BookError
from bookbuild.run.cache import Cache
from bookbuild.run.drawing import Image
from bookbuild.source.nodes import CodeSpan, Figure, Formula, Node, Text
from bookbuild.source.page import Document
from bookbuild.web.maths import Maths

NOTEBOOK_BRANCH = "notebooks"
MARKER = re.compile(r"<p>⟦(\d+)⟧</p>|⟦(\d+)\.⟧")
PIXELS_PER_POINT = 1.45
LONGEST_WITH_TAIL = 32  # characters of TeX
LONGEST_UNBROKEN_CODE = 16  # characters; longer code may have to break on a phone
TAIL = re.compile(r"[가-힣,.:;?]+")  # a particle or punctuation, which stays on its formula's line


class Widgets:
    """Finished HTML waits in `parts` while Markdown runs, and a marker holds its place."""

    def __init__(self, edition: Edition, cache: Cache, runtime: dict[str, bytes]) -> None:
        self.edition = edition
        self.maths = Maths(edition, cache)
        self.runtime = runtime  # Python for the browser, by file name
        self.parts: list[str] = []
        self.images: dict[str, Image] = {}  # by path within the language's folder
        self._markdown = Markdown(extensions=["tables", "fenced_code"])
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
        )
        self._templates.globals["words"] = edition.words
        self._templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        self._templates.filters |= {"rich": self.rich, "inline": self.inline, "address": address}

    def macros(self, name: str) -> Any:
        """The macros of templates/<name>.html."""
        return self._templates.get_template(f"{name}.html").module

    def paragraph(self, html: str, indent: str = "") -> str:
        """Markdown that stands for finished HTML."""
        self.parts.append(html)
        return f"\n\n{indent}⟦{len(self.parts) - 1}⟧\n\n"

    def chapter_heading(self, name: str) -> str:
        """Markdown for a heading that gathers one chapter's terms or questions."""
        return f"### {self.edition.pages[name].title} {{#{name.replace('/', '-')}}}"

    def fill(self, html: str) -> str:
        return MARKER.sub(lambda marker: self.parts[int(marker[1] or marker[2])], html)

    def rich(self, text: str, root: str = "") -> Markup:
        """Markdown with maths and figures, as HTML. `root` leads to the language's home page."""
        document = Document(text)

        def change(node: Node) -> str | None:
            if isinstance(node, Figure):
                return self.figure(node, self.edition.drawn[node.name], "questions", root)
            return self.prose(document, node)

        html = self._markdown.reset().convert(document.rewrite(change))
        return Markup(self.fill(html))

    def inline(self, text: str) -> Markup:
        """`rich`, without the <p> around it."""
        return Markup(str(self.rich(text)).removeprefix("<p>").removesuffix("</p>"))

    def prose(self, document: Document, node: Node) -> str | None:
        """Keeps together what a line must not break: a formula and its particle, or `-x`."""
        if isinstance(node, CodeSpan) and "-" in node.code:
            is_short = len(node.code) <= LONGEST_UNBROKEN_CODE
            written = document.text[node.start : node.end]
            return f'<span class="unbroken">{written}</span>' if is_short else written
        if isinstance(node, Formula):
            self.parts.append(self.maths.html(node))
            marker = f"⟦{len(self.parts) - 1}.⟧"
            tail = _tails(document).get(node.end)
            return f'<span class="unbroken">{marker}{tail}</span>' if tail else marker
        if isinstance(node, Text):
            taken = _tails(document).get(node.start, "")
            return node.text.removeprefix(taken).replace("\\$", "$")
        return None

    def figure(self, figure: Figure, image: Image, folder: str, root: str) -> str:
        path = f"images/{folder}/{figure.name}.svg"
        self.images[path] = image
        width, height = _pixels(image)
        is_lazy = folder != "index"  # the home page's picture is on its first screen
        macros = self.macros("page")
        html = macros.figure(root + path, figure.alt, figure.caption, width, height, is_lazy)
        return self.paragraph(html, figure.indent)


def _pixels(image: Image) -> tuple[int, int]:
    """The width and height at which to show it. Only the SVG's opening tag is read."""
    _, svg = next(ElementTree.iterparse(BytesIO(image.svg), events=["start"]))
    width = float(svg.attrib["width"].removesuffix("pt"))
    height = float(svg.attrib["height"].removesuffix("pt"))
    return round(width * PIXELS_PER_POINT), round(height * PIXELS_PER_POINT)


@lru_cache(maxsize=16)
def _tails(document: Document) -> dict[int, str]:
    """The tails of formulas, by position. A long formula with one could be wider than a phone."""
    tails = {}
    for formula in document.all(Formula):
        tail = TAIL.match(document.text, formula.end)
        if tail and formula.end - formula.start <= LONGEST_WITH_TAIL:
            tails[formula.end] = tail[0]
    return tails


def repository() -> str | None:
    """The book's owner/name on GitHub, if the build is told it."""
    name = os.environ.get("BOOK_REPOSITORY")
    if name and not re.fullmatch(r"[\w.-]+/[\w.-]+", name):
        raise BookError(f"BOOK_REPOSITORY is {name!r}, but must look like owner/name")
    return name


def colab_address(path: str) -> str | None:
    """Where Colab opens the published notebook, if the build knows its repository."""
    if not (name := repository()):
        return None
    return f"https://colab.research.google.com/github/{name}/blob/{NOTEBOOK_BRANCH}/{path}"
