"""A page's prose without the site's own syntax: the Markdown, TeX and PNGs that Colab shows."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import indent

from bookbuild.book import Edition
from bookbuild.contents import address, site_folder
from bookbuild.run.outputs import fenced
from bookbuild.source.nodes import (
    Anchor,
    Block,
    Comment,
    Directive,
    Figure,
    Formula,
    FrontMatter,
    Heading,
    Link,
    Node,
    Text,
)
from bookbuild.source.page import Document, Page


@dataclass(frozen=True)
class Plain:
    page: Page
    edition: Edition
    site_url: str

    def text(self, nodes: Iterable[Node], document: Document | None = None) -> str:
        """The nodes are the page's, unless another document is given."""
        source = document or self.page
        return source.rewrite(lambda node: self._change(node, source), nodes)

    def markdown(self, text: str) -> str:
        """Text from elsewhere, such as a question's."""
        document = Document(text)
        return self.text(document.nodes, document)

    def link(self, text: str, target: str) -> str:
        if target.startswith("https://"):
            return f"[{text}]({target})"
        if not self.site_url:  # any link into the site would be dead
            return text
        folder, name = posixpath.split(self.page.name)
        if target.startswith("#"):
            target = name + target
        path = posixpath.normpath(posixpath.join(folder, target))
        home = f"{self.site_url.rstrip('/')}/{site_folder(self.page.language)}"
        return f"[{text}]({home}{address(path)})"

    def _change(self, node: Node, source: Document) -> str | None:
        match node:
            case FrontMatter() | Comment() | Anchor() | Directive():
                return ""
            case Text():
                return re.sub(r"(?<!\\)\$", r"\\$", node.text)
            case Heading():
                return f"{'#' * node.level} {self.text(node.children, source)}"
            case Formula(display=True):  # on one line, so that it survives inside a quotation
                return f"$${node.tex}$$"
            case Link():
                return self.link(self.text(node.children, source), node.target)
            case Figure():
                return indent(self._figure(node, source), node.indent)
            case Block():
                return indent(_code_and_output(node), node.code.indent)
        return None

    def _figure(self, figure: Figure, source: Document) -> str:
        """The picture and its caption. A plot has only its caption, since its cell draws it."""
        caption = f"*{self.text(figure.children, source)}*" if figure.caption else ""
        if figure.is_plot:
            return caption
        png = b64encode(self.edition.image(self.page, figure).png).decode()
        return f"![{figure.alt}](data:image/png;base64,{png})\n\n{caption}"


def _code_and_output(block: Block) -> str:
    code = fenced(block.source.rstrip("\n"), "python")
    if not block.output:
        return code
    return f"{code}\n\n{fenced(block.expected, 'text')}"
