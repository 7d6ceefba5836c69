"""What the book holds: its pages in order, their addresses, its terms and its words."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from bookbuild.config import DOCS, LANGUAGES, ROOT, files_in
from bookbuild.reading import check_keys, check_list, load_data, parse_yaml, read_text

WEEK_FOLDER = re.compile(r"week(\d+)/")  # at the start of a page's name


def nav_groups() -> list[list[str]]:
    """The files under each top-level entry of the navigation, such as `week3/lab.ipynb`."""
    return [list(_files_under(entry)) for entry in _nav()]


def nav_section(title: str) -> list[str]:
    """The files under the top-level entry that has this title."""
    entries = [entry for entry in _nav() if isinstance(entry, dict) and title in entry]
    return list(_files_under(entries))


def _nav() -> list[Any]:
    path = ROOT / "mkdocs.yml"
    settings = parse_yaml(read_text(path), path, yaml.CBaseLoader)  # this loader skips !ENV
    return list(settings["nav"])


def _files_under(entry: Any) -> Iterator[str]:
    if isinstance(entry, str):
        yield entry
        return
    inner_entries = entry.values() if isinstance(entry, dict) else entry
    for inner in inner_entries:
        yield from _files_under(inner)


def page_order() -> list[str]:
    """The names of the pages in the navigation, which is the reading order."""
    files = [file for group in nav_groups() for file in group]
    return [file.removesuffix(".md") for file in files if file.endswith(".md")]


def pages_with(folder: str) -> list[str]:
    """The names of the pages that have a file in a folder such as docs/questions, in order."""
    return [name for name in page_order() if (DOCS / folder / f"{name}.yml").exists()]


def page_paths() -> list[Path]:
    return [path for language in LANGUAGES for path in files_in(DOCS / language, "**/*.md")]


def interface(language: str) -> dict[str, Any]:
    """The words on buttons, labels and notices."""
    words: dict[str, Any] = {}
    for file in files_in(DOCS / "data" / "interface", "*.yml"):
        words |= load_data(f"data/interface/{file.name}", language)
    return words


def glossary(language: str) -> list[dict[str, Any]]:
    """The book's terms, in the order that it teaches them."""
    terms = []
    for name in pages_with("glossary"):
        file = f"glossary/{name}.yml"
        entries = load_data(file, language)
        check_list(entries, DOCS / file)
        for term in entries:
            check_keys(term, DOCS / file, ["term", "taught", "meaning"], ["also"])
            terms.append(term)
    return terms


def other_language(language: str) -> str:
    return LANGUAGES[1 - LANGUAGES.index(language)]


def site_folder(language: str) -> str:
    """Korean is served at the site's root, and English under en/."""
    return "" if language == LANGUAGES[0] else f"{language}/"


def address(link: str) -> str:
    """Where a link such as week3/numpy.md#arrays is served, within its language's folder."""
    path, mark, section = link.partition("#")
    name = path.removesuffix(".md").removesuffix(".ipynb")
    folder = "" if name == "index" else f"{name}/"
    return folder + mark + section
