"""Turns a page into the Markdown that MkDocs renders, and supplies the files that it needs."""

import json
from typing import Any

from bookbuild.book import Edition
from bookbuild.contents import address, glossary, other_language, site_folder
from bookbuild.notebooks.cells import TEMPLATES
from bookbuild.notebooks.snippets import all_code, setup_cell
from bookbuild.run.cache import Cache
from bookbuild.source.nodes import Anchor, Block, Box, Comment, Directive, Figure, FrontMatter, Node
from bookbuild.source.page import Page
from bookbuild.web import chapters, exercises, notices, practice, python
from bookbuild.web.maths import katex_files
from bookbuild.web.widgets import Widgets, colab_address


class Site:
    """The site in one language."""

    def __init__(self, edition: Edition, cache: Cache, runtime: dict[str, bytes]) -> None:
        self.edition = edition
        self.widgets = Widgets(edition, cache, runtime)
        self.macros = self.widgets.macros("page")
        self._snippets: dict[str, bytes] = {}  # by path within the language's folder

    def markdown(self, page: Page) -> str:
        has_toolbar = page.has_notebook or _is_one_program(page)
        toolbar_place = _heading_after_opening(page) if has_toolbar else None

        def change(node: Node) -> str | None:
            match node:
                case FrontMatter() | Comment():
                    return ""
                case Anchor():
                    return _anchor(node.id)
                case Box():
                    return self._box_head(page, node) + page.rewrite(change, node.children)
                case Figure():
                    image = self.edition.image(page, node)
                    return self.widgets.figure(node, image, page.name, page.root)
                case Directive(name="chapters"):
                    return chapters.listing(self.edition, beyond=node.argument == "beyond")
                case Directive(name="glossary"):
                    return self._glossary(page)
                case Directive(name="exercise"):
                    return exercises.directive(self.widgets, node)
                case Directive():
                    return practice.directive(self.widgets, page, node) or ""
                case Block():
                    return self._block(page, node)
            if node is toolbar_place:
                toolbar = self.toolbar(page.name, page.has_notebook, _is_one_program(page))
                return self.widgets.paragraph(toolbar) + page.text[node.start : node.end]
            return self.widgets.prose(page, node)

        return page.rewrite(change) + self.widgets.paragraph(self._scripts(page))

    def files(self) -> dict[str, bytes]:
        """Generated files, by their path under the site."""
        folder = site_folder(self.edition.language)
        files = practice.files(self.widgets) | python.files(self.widgets) | katex_files()
        files |= {folder + path: image.svg for path, image in self.widgets.images.items()}
        files |= {folder + path: snippet for path, snippet in self._snippets.items()}
        return files | {notices.PATH: notices.notices(files)}

    def toolbar(self, name: str, notebook: bool, code: bool) -> str:
        name = TEMPLATES.get(name, name)
        path = f"{name}.ipynb"
        colab = colab_address(site_folder(self.edition.language) + path)
        saved_as = f"{name.replace('/', '-')}-{self.edition.language}.ipynb"
        download = notebook and f"../{path.rpartition('/')[2]}"
        return str(self.macros.toolbar(download, saved_as, colab, code))

    def setup(self, name: str, cell: str) -> str:
        """What a lab shows in place of its long set-up cell."""
        self._offer(name, "setup-cell", cell)
        return str(self.macros.setup_button())

    def _offer(self, page: str, name: str, code: str) -> None:
        """Put code beside a page, where copy.js fetches it for a copy button."""
        self._snippets[f"{address(page)}{name}.json"] = json.dumps(code).encode()

    def _box_head(self, page: Page, box: Box) -> str:
        named = f" explorer-{box.title}" if box.kind == "explorer" else ""
        title = _anchor(page.box_id(box)) + box.label(self.edition.words)
        return f'{box.mark} {box.kind}{named} "{title}"'

    def _block(self, page: Page, block: Block) -> str:
        text = page.text[block.start : block.end]
        if attributes := python.attributes(self.widgets, page, block):
            text = text.replace("```python", f"```{{.python {attributes}}}", 1)
        if block.imports_linreg:
            return self.widgets.paragraph(self.macros.setup_button(), block.code.indent) + text
        return text

    def _scripts(self, page: Page) -> str:
        """The data and the scripts at the end of a page."""
        parts = [
            practice.scripts(self.widgets, page),
            python.scripts(self.widgets, page),
            exercises.scripts(self.widgets, page),
        ]
        names = {directive.name for directive in page.all(Directive)}
        if page.blocks or names & {"exercise", "questions", "study", "exam"}:
            parts.append(python.shared_data(self.widgets, page))
        if _is_one_program(page):
            self._offer(page.name, "all-code", all_code(page, self.edition.words))
        if page.imports_linreg:
            self._offer(page.name, "setup-cell", setup_cell([page], self.edition.words))
        explorers = [box.title for box in page.boxes if box.kind == "explorer"]
        if explorers:
            parts.append(self.macros.data("explorer-data", self.edition.activities.explorer_data))
            parts += [self.macros.script(f"{page.assets}explorers/{name}.js") for name in explorers]
        return "".join(map(str, parts))

    def _glossary(self, page: Page) -> str:
        other = other_language(page.language)
        groups: dict[str, list[Any]] = {}
        for entry, translation in zip(glossary(page.language), glossary(other), strict=True):
            chapter = entry["taught"].partition(".md")[0]
            groups.setdefault(chapter, []).append((entry, translation))
        return "".join(
            self.widgets.chapter_heading(name)
            + self.widgets.paragraph(self.macros.glossary(pairs, other, page.root))
            for name, pairs in groups.items()
        )


def _is_one_program(page: Page) -> bool:
    """Troubleshooting's blocks are separate recipes, to be copied one at a time."""
    return bool(page.blocks) and page.name != python.TROUBLESHOOTING


def _heading_after_opening(page: Page) -> Node:
    """The second heading, or the title of a page that has no other."""
    return page.headings[1] if len(page.headings) > 1 else page.headings[0]


def _anchor(name: str) -> str:
    return f"<span id='{name}'></span>"
