"""Wherever a week's page types the eight cars, they are the cars of the package."""

import ast

import pytest

from bookbuild.config import DOCS, LANGUAGES, files_in
from bookbuild.source.page import Page
from figures import arrays
from pages.cars import real_cars

WEEKLY_PAGES = [path for one in LANGUAGES for path in files_in(DOCS / one, "week*/*.md")]


def typed_columns(path):
    """Each (name, list node) where the page sets one of the cars' columns from a written list."""
    for block in Page.read(path).blocks:
        for node in ast.walk(ast.parse(block.source)):
            match node:
                case ast.Assign(targets=[ast.Name(id=name)]) if name in real_cars():
                    for part in ast.walk(node.value):
                        if isinstance(part, ast.List):
                            yield name, part


@pytest.mark.parametrize("path", WEEKLY_PAGES, ids=lambda path: path.relative_to(DOCS).as_posix())
def test_the_typed_cars_are_the_real_ones(path):
    typed = list(typed_columns(path))
    names = {name for name, _ in typed}
    # On a page without the cars, `kg` or `year` may be something else.
    if "cars" in Page.read(path).ids or "km_per_l" in names:
        assert names >= {"kg", "km_per_l"}
        for name, values in typed:
            assert ast.literal_eval(values) == real_cars()[name], name


def test_the_figure_draws_the_real_cars():
    assert arrays.KG.tolist() == real_cars()["kg"]
    assert arrays.KM_PER_L.tolist() == real_cars()["km_per_l"]
