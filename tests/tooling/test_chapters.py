"""The home page's list of chapters."""

from types import SimpleNamespace

import pytest

from bookbuild.config import DOCS
from bookbuild.contents import interface
from bookbuild.source.page import Page
from bookbuild.web.chapters import listing, reading_minutes

EXERCISES = "## Exercises {#exercises}"


def page(name, body="", front="description: In a sentence."):
    return Page(f"---\n{front}\n---\n\n# Title {{#top}}\n\n{body}\n", DOCS / f"en/{name}.md")


def test_it_lists_each_chapter_and_each_page_with_a_blurb_on_its_side_of_the_course():
    pages = [
        page("start", front="description: In a sentence.\nblurb: In short"),
        page("week6/new"),
        page("review"),
        page("real-data", EXERCISES),
    ]
    edition = SimpleNamespace(pages={one.name: one for one in pages}, words=interface("en"))
    assert listing(edition, beyond=False).splitlines() == [
        "- [Title](start.md) *5 min* <small>In short</small>",
        "- [Title](week6/new.md) *5 min* <small>In a sentence.</small>",
    ]
    beyond = "- [Title](real-data.md) *5 min* <small>In a sentence.</small>"
    assert listing(edition, beyond=True) == beyond


@pytest.mark.parametrize(("box", "minutes"), [("!!! exam", 30), ("??? solution", 20)])
def test_the_time_allows_60_words_a_minute_for_all_that_is_not_folded(box, minutes):
    body = f"{'word ' * 1200}\n\n{box}\n\n    {'word ' * 600}"
    assert reading_minutes(page("new", body)) == minutes


def test_both_languages_show_one_time():
    korean, english = (Page.read(DOCS / language / "primer.md") for language in ("ko", "en"))
    assert reading_minutes(korean) == reading_minutes(english)
