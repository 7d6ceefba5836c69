"""Reads text and YAML strictly, naming the line of any fault."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from bookbuild.config import DOCS, LANGUAGES
from bookbuild.errors import BookError


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BookError(f"{path}:{line}: this is not UTF-8: save the file as UTF-8") from None


class StrictLoader(yaml.CSafeLoader):  # type: ignore[misc]
    """PyYAML would keep the last of two equal keys, and lose the first without a word."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        names = [key.value for key, _ in node.value]
        for position, (key, _) in enumerate(node.value):
            if key.value in names[:position]:
                raise yaml.MarkedYAMLError(None, None, f"`{key.value}` is repeated", key.start_mark)
        return super().construct_mapping(node, deep)


@cache
def parse_yaml(text: str, path: Path, loader: Any = StrictLoader) -> Any:
    try:
        return yaml.load(text, loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise BookError(f"{path}:{mark.line + 1 if mark else 1}: bad YAML: {problem}") from None


def check_list(entries: Any, path: Path) -> None:
    """Refuse a file that is empty, or whose entries have lost their dashes."""
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BookError(f"{path}: expected a list of entries, each starting with `- `")


def check_keys(entry: Any, path: Path, required: Iterable[str], optional: Iterable[str]) -> None:
    """Refuse a misspelt key, which would otherwise be ignored."""
    if not isinstance(entry, dict):
        raise BookError(f"{path}: expected keys and values, but found {entry!r:.60}")
    known = [*required, *optional]
    unknown = [key for key in entry if key not in known]
    if unknown:
        raise BookError(f"{path}: unknown key `{unknown[0]}`; the keys here are {', '.join(known)}")
    missing = [key for key in required if key not in entry]
    if missing:
        raise BookError(f"{path}: `{missing[0]}` is missing from {entry!r:.60}")


def load_data(name: str, language: str) -> Any:
    """Read a YAML file under docs, taking one side of every `{ko: ..., en: ...}` pair."""
    path = DOCS / name

    def pick(node: Any) -> Any:
        if isinstance(node, list):
            return [pick(item) for item in node]
        if not isinstance(node, dict):
            return node
        if node.keys().isdisjoint(LANGUAGES):
            return {key: pick(value) for key, value in node.items()}
        check_keys(node, path, LANGUAGES, [])
        return node[language]

    return pick(parse_yaml(read_text(path), path))
