"""Each number in a table is computed, by a function in tests/pages/tables."""

import importlib
import re

import pytest

from bookbuild.config import DOCS, LANGUAGES
from bookbuild.contents import page_paths
from bookbuild.source.arithmetic import last_place, value
from bookbuild.source.nodes import Table
from bookbuild.source.page import Page


def number_tables(page):
    """Each table that holds numbers, as (position, its section's id, its rows of numbers)."""
    for table in page.all(Table):
        rows = [[c.strip("*$").replace("−", "-") for c in row] for row in table.rows]
        rows = [[cell for cell in row if value(cell) is not None] for row in rows]
        if any(rows):
            yield table.start, page.section_of(table).id, [row for row in rows if row]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", sorted({Page("", path).name for path in page_paths()}))
def test_tables_match_a_computation(name, language):
    """A table in section `by-hand` of `week3/numpy` is `by_hand()` in tables/week3_numpy.py."""
    page = Page.read(DOCS / language / f"{name}.md")
    for position, section, rows in number_tables(page):
        module, function = (re.sub("[/-]", "_", part) for part in (name, section))
        try:
            compute = getattr(importlib.import_module(f"pages.tables.{module}"), function)
        except (ModuleNotFoundError, AttributeError):
            wanted = f"this table needs {function}() in tests/pages/tables/{module}.py"
            pytest.fail(str(page.fault(position, wanted)))
        computed = compute()
        assert [len(row) for row in rows] == [len(row) for row in computed], section
        for row, numbers in zip(rows, computed, strict=True):
            for cell, number in zip(row, numbers, strict=True):
                is_right = abs(number - value(cell)) <= last_place(cell) * 0.500001
                assert is_right, str(page.fault(position, f"{cell} is not {number}"))
