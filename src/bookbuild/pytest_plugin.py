"""Sybil's view of the book: each block, and each page's other checks, is one pytest item."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import pytest
from sybil import Document, Example, Region, Sybil
from sybil.parsers.rest import DocTestParser

from bookbuild.checks import all_faults
from bookbuild.config import DOCS, ROOT
from bookbuild.contents import page_paths
from bookbuild.errors import BookError, Fault, stop_on
from bookbuild.run.cache import Cache
from bookbuild.run.jobs import block_faults
from bookbuild.source.page import Page
from bookbuild.source.rules import repeat_faults

TESTS = ROOT / "tests" / "pages"
FOR_EVERY_PAGE = [TESTS / f"test_{topic}.py" for topic in ("listing", "questions", "tables")]
HIDDEN = ".*"  # what editors and systems leave, such as ._index.md
CHOSEN = pytest.StashKey[tuple[set[str], list[Path]]]()


@cache
def faults_of(page: Page) -> list[Fault | None]:
    """A whole page runs once, so that any one block can be selected alone."""
    return block_faults(page, Cache())


def parse_page(document: Document) -> Iterator[Region]:
    try:
        page = Page.read(Path(document.path))
        _ = page.program  # reads the front matter too
        stop_on(repeat_faults(page))  # or its blocks would be judged by other code's results
    except BookError as error:
        message = str(error)
        yield Region(0, 0, None, lambda _: message)
        return

    def check_block(index: int, example: Example) -> str:
        return str(faults_of(page)[index] or "")

    def check_page(example: Example) -> str:
        try:
            return "\n".join(map(str, all_faults(page)))
        except BookError as error:
            return str(error)

    yield Region(0, 0, None, check_page)
    for index, block in enumerate(page.blocks):
        yield Region(block.start, block.end, block, partial(check_block, index))


class LenientDocument(Document):
    """Sybil opens a file first. This leaves it to `Page.read` to name one that is not UTF-8."""

    @classmethod
    def parse(cls, path: str, *parsers: Any, encoding: str = "utf-8") -> Document:
        document = cls(Path(path).read_text("utf-8-sig", errors="replace"), path)
        for region in parse_page(document):
            document.add(region)
        return document


pages = Sybil(
    [parse_page],
    path=str(DOCS),
    patterns=["*.md"],
    excludes=["maintainers/*", HIDDEN],
    document_types={".md": LenientDocument},
)
docstrings = Sybil(
    [DocTestParser()], path=str(ROOT / "src" / "linreg"), patterns=["*.py"], excludes=[HIDDEN]
)
pytest_collect_file = (pages + docstrings).pytest()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--sweep", action="store_true", help="also check every page in every browser")


def pytest_configure(config: pytest.Config) -> None:
    """Naming a page also names its tests: test_<page>.py, and its share of those for every page."""
    named = {(config.invocation_params.dir / argument).resolve() for argument in config.args}
    names = {Page("", path).name for path in named & set(page_paths())}
    files = [f"test_{Path(name).name.replace('-', '_')}.py" for name in sorted(names)]
    own = [path for file in files for path in TESTS.rglob(file)]
    shared = [path for path in FOR_EVERY_PAGE if names and path.exists()]

    def is_not_named(path: Path) -> bool:
        return named.isdisjoint([path, *path.parents])

    own = list(filter(is_not_named, own))
    shared = list(filter(is_not_named, shared))
    config.args += map(str, own + shared)
    config.stash[CHOSEN] = names, shared


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    names, shared = config.stash[CHOSEN]

    def is_wanted(item: pytest.Item) -> bool:
        values = item.callspec.params.values() if hasattr(item, "callspec") else []
        if item.get_closest_marker("sweep") and not config.getoption("sweep"):
            return False
        return item.path not in shared or not names.isdisjoint(map(str, values))

    items[:] = filter(is_wanted, items)
