"""Each page has what the menu, the home page and search engines need in order to list it."""

import pytest

from bookbuild.config import DOCS, LANGUAGES
from bookbuild.contents import page_order, page_paths
from bookbuild.source.page import Page


@pytest.mark.parametrize("name", sorted({Page("", path).name for path in page_paths()}))
def test_a_page_is_in_the_navigation_and_has_a_description(name):
    assert name in page_order(), f"add {name}.md to `nav` in mkdocs.yml"
    for language in LANGUAGES:
        page = Page.read(DOCS / language / f"{name}.md")
        assert page.meta.get("description"), f"{page.path}: the front matter needs a `description`"
