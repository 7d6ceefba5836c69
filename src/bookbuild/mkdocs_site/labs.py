"""Fits mkdocs-jupyter's rendering of a lab into the site.

As it comes, it has 600 KB of JupyterLab's styles, scripts from other hosts, English labels,
and headings whose ids do not match the table of contents.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink
from mkdocs.utils import write_file

from bookbuild.config import ROOT
from bookbuild.contents import address, site_folder
from bookbuild.notebooks.cells import Cell, to_json
from bookbuild.run.cache import Cache, Job
from bookbuild.web.rendering import Site

CLUTTER = [
    "style",
    "script",
    ".anchor-link",
    ".zeroclipboard-container",
    ".clipboard-copy-txt",
    ".jp-InputPrompt",
    ".jp-OutputPrompt",
    ".jp-Collapser",
]


class LabFile(File):
    """Added after i18n's `on_files`, which would publish a notebook as raw JSON."""

    def is_documentation_page(self) -> bool:
        return True


def lab_file(config: MkDocsConfig, language: str, name: str, cells: list[Cell]) -> File:
    source = ROOT / ".cache" / "labs" / language / f"{name}.ipynb"
    write_file(to_json(cells), str(source))
    lab: Any = LabFile.generated(config, f"{language}/{name}.ipynb", abs_src_path=str(source))
    lab.dest_uri = f"{site_folder(language)}{address(name)}index.html"
    lab.locale = lab.locale_alternate_of = language
    lab.alternates = {}
    return lab  # type: ignore[no-any-return]


def adapt(page: Page, name: str, cells: list[Cell], site: Site, cache: Cache) -> None:
    """Wrap the `render` that mkdocs-jupyter has given the page."""
    convert = page.render
    introduction, setup_cell = cells[:2]
    setup = site.setup(name, setup_cell.source)

    def converted(config: MkDocsConfig, files: Files) -> tuple[str, Any]:
        convert(config, files)
        title_link = next(iter(page.toc))
        title_link.id = "top"
        ids = [link.id for link in _flat(page.toc)]
        return fit_lab(page.content or "", cells, ids, setup), page.toc

    def render(config: MkDocsConfig, files: Files) -> None:
        job = Job(converted, (to_json(cells), setup), (Path(__file__), ROOT / "mkdocs.yml"))
        html, page.toc = cache.load(job) or cache.save(job, converted(config, files))
        toolbar = site.toolbar(name, notebook=True, code=False)
        page.content = html.replace("</h1>", "</h1>" + toolbar, 1)
        heading, description = introduction.source.split("\n\n")
        page.title = heading.removeprefix("# ")
        page.meta["description"] = description

    page.render = render  # type: ignore[method-assign]


def _flat(links: Iterable[AnchorLink]) -> Iterator[AnchorLink]:
    for link in links:
        yield link
        yield from _flat(link.children)


def fit_lab(html: str, cells: list[Cell], heading_ids: list[str], setup: str) -> str:
    soup = BeautifulSoup(html, "html.parser")
    for clutter in soup.select(", ".join(CLUTTER)):
        clutter.decompose()
    for tag in soup.select("[tabindex], [id]"):
        del tag["tabindex"], tag["id"]
    for heading, heading_id in zip(soup.select("h1, h2, h3"), heading_ids, strict=True):
        heading["id"] = heading_id
    for pre in soup.select("pre"):
        assert isinstance(pre.parent, Tag)
        is_code = pre.find_parent(class_="jp-InputArea")
        pre.parent["class"] = "highlight" if is_code else "highlight output no-copy"
        code = soup.new_tag("code")
        code.extend(list(pre.contents))
        pre.append(code)
    plots = [out for cell in cells for out in cell.get("outputs", []) if "data" in out]
    for image, plot in zip(soup.select("img"), plots, strict=True):
        size = {side: str(length) for side, length in plot.metadata["image/png"].items()}
        image.attrs.update(size, alt=plot.data["text/plain"])
    soup.select(".jp-CodeCell")[0].replace_with(BeautifulSoup(setup, "html.parser"))
    return str(soup)
