"""The home page's list of chapters, made from the navigation and from the chapters themselves."""

from bookbuild.book import Edition
from bookbuild.contents import nav_section
from bookbuild.source.nodes import Box, Comment, Directive, FrontMatter, Node
from bookbuild.source.page import Page

BEYOND = "Beyond the course"  # the title of a section of `nav` in mkdocs.yml
WORDS_PER_MINUTE = 60  # for a reader who follows the calculations and runs the code
ROUNDED_TO = 5  # minutes


def listing(edition: Edition, beyond: bool) -> str:
    """A Markdown list of the chapters within the course, or of those beyond it."""
    files_beyond = nav_section(BEYOND)
    items = []
    for page in edition.pages.values():
        is_listed = page.is_chapter or "blurb" in page.meta
        is_beyond = f"{page.name}.md" in files_beyond
        if is_listed and is_beyond == beyond:
            items.append(_item(edition, page))
    return "\n".join(items)


def _item(edition: Edition, page: Page) -> str:
    time = edition.words["reading_time"].format(minutes=reading_minutes(page))
    blurb = page.meta.get("blurb") or page.meta.get("description", "")
    return f"- [{page.title}]({page.name}.md) *{time}* <small>{blurb}</small>"


def reading_minutes(page: Page) -> int:
    """The time for a first reading. Both languages show that of the English page."""
    english = page if page.language == "en" else Page.read(page.counterpart)
    words = english.rewrite(_without_what_is_not_read).split()
    minutes = len(words) / WORDS_PER_MINUTE
    return max(ROUNDED_TO, ROUNDED_TO * round(minutes / ROUNDED_TO))


def _without_what_is_not_read(node: Node) -> str | None:
    is_folded = isinstance(node, Box) and node.mark == "???"
    is_unseen = isinstance(node, FrontMatter | Comment | Directive)
    return "" if is_folded or is_unseen else None
