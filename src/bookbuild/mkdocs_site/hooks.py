"""Connects the book to MkDocs. mkdocs-static-i18n runs these hooks once for each language."""

import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from bookbuild.book import Edition, load_book
from bookbuild.config import LANGUAGES
from bookbuild.contents import address, site_folder
from bookbuild.errors import BookError
from bookbuild.mkdocs_site import labs
from bookbuild.mkdocs_site.background import Background, report
from bookbuild.mkdocs_site.loading import Loader
from bookbuild.notebooks.cells import Cell, notebooks, to_json
from bookbuild.run.cache import Cache
from bookbuild.web import search
from bookbuild.web.maths import katex_fonts
from bookbuild.web.rendering import Site
from bookbuild.web.runtime import is_packed, runtime_files
from bookbuild.web.widgets import repository

# Material's scripts, its source maps and its icon.
UNUSED = re.compile(r"assets/(javascripts/.*|.*\.map|images/favicon\.png)")


@dataclass
class Build:
    """What the hooks share. From `site` on, each lasts for one language."""

    book: dict[str, Edition] = field(init=False)
    cache: Cache = field(init=False)
    runtime: dict[str, bytes] = field(init=False)
    background: Background | None = None  # under `mkdocs serve`
    site: Site = field(init=False)
    notebooks: dict[str, list[Cell]] = field(init=False)
    sections: list[dict[str, str]] = field(init=False)
    written: list[Path] = field(init=False)


build = Build()


def _name(page: Page) -> str:
    """`ko/week3/numpy.md` is `week3/numpy`."""
    within_language = page.file.src_uri.partition("/")[2]
    return posixpath.splitext(within_language)[0]


def on_startup(command: str, dirty: bool) -> None:
    build.background = Background() if command == "serve" else None


def on_serve(server: LiveReloadServer, **_: Any) -> None:
    if build.background:
        server.watch(build.background.signal.name)


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    # mkdocstrings reads the language before i18n has set it.
    plugins: Any = config.plugins
    plugins["mkdocstrings"].config.locale = plugins["i18n"].current_language or LANGUAGES[0]


def on_pre_build(config: MkDocsConfig) -> None:
    language = config.theme["language"]
    try:
        if language == LANGUAGES[0]:
            serving = build.background is not None
            build.book = load_book(draft=serving, progress=report)
            build.cache = Cache()
            build.runtime = {} if serving and not is_packed() else runtime_files()
        build.site = Site(build.book[language], build.cache, build.runtime)
    except BookError as error:
        raise PluginError(str(error)) from None
    build.sections = []
    build.written = [Path(config.site_dir, "404.html")]
    build.notebooks = notebooks(build.book[language], config.extra["published_at"])


@event_priority(-200)
def on_files(files: Files, config: MkDocsConfig) -> Files:
    for file in [file for file in files if UNUSED.fullmatch(file.src_uri)]:
        files.remove(file)
    for name, cells in build.notebooks.items():
        if name.endswith("/lab"):
            files.append(labs.lab_file(config, build.site.edition.language, name, cells))
    return files


@event_priority(-200)
def on_pre_page(page: Page, config: MkDocsConfig, files: Files) -> Page:
    if isinstance(page.file, labs.LabFile):
        labs.adapt(page, _name(page), build.notebooks[_name(page)], build.site, build.cache)
    return page


@event_priority(100)
def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    if isinstance(page.file, labs.LabFile):
        return ""
    return build.site.markdown(build.site.edition.pages[_name(page)])


def on_page_content(html: str, page: Page, **_: Any) -> str:
    widgets = build.site.widgets
    is_lab = isinstance(page.file, labs.LabFile)
    # Of a lab, only the introduction: the chapters have the rest.
    found = f'<h1 id="top">{page.title}</h1>{page.meta["description"]}' if is_lab else html
    build.sections += search.sections(_name(page), found, widgets.parts)
    return widgets.fill(html)


@event_priority(-200)
def on_page_context(context: Any, page: Page, config: MkDocsConfig, **_: Any) -> None:
    # i18n does not know the labs, and search engines want full addresses.
    extra: Any = config.extra  # i18n keeps each page's links in an attribute, not under a key
    for alternate in extra.alternate:
        path = site_folder(alternate["lang"]) + address(_name(page))
        alternate["link"] = (config.site_url or "") + path or "./"


def on_env(env: Environment, **_: Any) -> Environment:
    words = {language: edition.words for language, edition in build.book.items()}
    env.globals.update(all_words=words, words=build.site.edition.words, repository=repository())
    env.globals.update(site_folder=site_folder, katex_fonts=katex_fonts)
    env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    return env


def on_post_page(output: str, page: Page, **_: Any) -> None:
    build.written.append(Path(page.file.abs_dest_path))


def on_post_build(config: MkDocsConfig) -> None:
    folder = site_folder(build.site.edition.language)
    files = build.site.files()
    files |= search.files(build.sections, build.site.edition)
    files |= {f"{folder}{name}.ipynb": to_json(cells) for name, cells in build.notebooks.items()}
    for path, content in files.items():
        write_file(content, f"{config.site_dir}/{path}")
    Loader(Path(config.site_dir), build.written, build.cache).rewrite()
    if build.background and build.site.edition.language == LANGUAGES[-1]:
        build.background.follow()
