"""What the book's symbols are worth, by docs/data/notation.yml and docs/notation."""

import zlib
from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from bookbuild.config import DOCS, STUDENTS
from bookbuild.reading import check_keys, parse_yaml, read_text

Meanings = dict[str, Any]  # for each name, a Python expression or a value
PATH = DOCS / "data" / "notation.yml"
STEP = 1e-4  # a central difference is exact for a square, apart from rounding


@cache
def compiled(source: str) -> CodeType:
    return compile(source, "a formula", "eval")


class World(dict[str, Any]):
    """One data set and one line. Each symbol is worked out when it is first asked for."""

    def __init__(self, meanings: Meanings) -> None:
        super().__init__(OPERATIONS, derivative=self.derivative, total=self.total)
        self.meanings = meanings
        self.asked: set[str] = set()

    def __missing__(self, name: str) -> Any:
        meaning = self.meanings[name]
        if name in self.asked:  # such as the best line for a y that is read off the line
            raise ValueError(f"{name} depends on itself")
        self.asked.add(name)
        if meaning == "any":
            meaning = f"random({name!r})"
        try:
            value = self.value(meaning) if isinstance(meaning, str) else meaning
        finally:
            self.asked.remove(name)
        self[name] = np.array(value, float) if isinstance(value, list) else value
        return self[name]

    def value(self, source: str) -> Any:
        return eval(compiled(source), self)

    def derivative(self, source: str, name: str) -> Any:
        def moved_to(value: Any) -> Any:
            world = World(self.meanings)
            world[name] = value
            return world.value(source)

        return slope_at(moved_to, self.value(name))

    def total(self, term: Any, first: int | None = None, last: int | None = None) -> Any:
        """Σ over every point, or from `first` to `last`, counted from 1."""
        terms = np.broadcast_to(term, self["n"])
        if first is None or last is None:
            return terms.sum()
        if first < 1 or last > len(terms):
            return np.nan
        return terms[first - 1 : last].sum()


def slope_at(function: Callable[[Any], Any], point: Any) -> Any:
    return (function(point + STEP) - function(point - STEP)) / (2 * STEP)


def random(name: str, size: int | None = None) -> Any:
    """The same draw whenever the name is the same."""
    return np.random.default_rng(zlib.crc32(name.encode())).uniform(1, 3, size)


def matrix(*rows: list[Any]) -> Any:
    """An entry that is a column of data stands for a row for each point."""
    if np.ndim(rows[0][0]) == 2:  # written with dots across
        wide_rows = [row[0] for row in rows]
        return np.vstack(np.broadcast_arrays(*wide_rows))
    blocks = [np.column_stack(np.broadcast_arrays(*row)) for row in rows]
    return np.vstack(blocks)


def times(left: Any, right: Any) -> Any:
    return left @ right if np.ndim(left) == np.ndim(right) == 2 else left * right


def power(base: Any, exponent: Any) -> Any:
    if np.ndim(base) == 2:
        return np.linalg.matrix_power(base, exponent)
    return np.float_power(base, exponent)


OPERATIONS = {
    "slope_at": slope_at,
    "random": random,
    "matrix": matrix,
    "times": times,
    "power": power,
    "np": np,
    "students": STUDENTS,
    "sqrt": np.sqrt,
    "mean": np.mean,
    "across": np.atleast_2d,
    "both_signs": np.array([1, -1]),
}


def notation() -> dict[str, Any]:
    table: dict[str, Any] = parse_yaml(read_text(PATH), PATH)
    check_keys(table, PATH, ["symbols", "cases"], [])
    return table


def own_path(page: str) -> Path:
    return DOCS / "notation" / f"{page}.yml"


def own_notation(page: str) -> dict[str, Any]:
    """The meanings that one page adds, if any."""
    path = own_path(page)
    return dict(parse_yaml(read_text(path), path) or {}) if path.exists() else {}


def worlds(table: dict[str, Any], own: dict[str, Any], section: str) -> list[World]:
    """Each way to pick one of the book's cases of each kind, with or without the section's own."""
    page_wide = own.get("everywhere", {})
    section_cases: list[Meanings] = [{}, *own.get(section, [])]
    made = []
    for *book_cases, section_case in product(*table["cases"].values(), section_cases):
        meanings = dict(table["symbols"])
        for overriding in [*book_cases, page_wide, section_case]:
            meanings.update(overriding)
        made.append(World(meanings))
    return made
