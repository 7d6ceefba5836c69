"""Puts questions, drills, the review and the exam into pages, and writes the bank's files."""

import json
import re
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from bookbuild.activities.question import Question
from bookbuild.book import Edition
from bookbuild.browser.blanks import filled
from bookbuild.contents import WEEK_FOLDER, address, nav_groups, site_folder
from bookbuild.source.nodes import Box, Directive, Heading, Node
from bookbuild.source.page import Page
from bookbuild.web.widgets import Widgets

# The script behind each directive.
SCRIPTS = {
    "questions": "quiz",
    "resume": "resume",
    "study": "study",
    "drills": "drills",
    "exam": "exam",
    "backup": "backup",
}
BANK_READERS = {"study", "drills", "exam"}
BANK_ROOT = "../"  # the pages that read the bank lie one folder below their home page


def directive(widgets: Widgets, page: Page, node: Directive) -> str | None:
    """The Markdown that replaces a directive, or None if it is not one of these."""
    edition = widgets.edition
    macros = widgets.macros("practice")
    questions = edition.activities.questions
    titles = _titles(edition)
    match node.name:
        case "questions":
            featured = [
                _html(widgets, q, page.root) for q in edition.activities.featured(page.name)
            ]
            more = f"{page.root}review/?study={page.name}"
            html = macros.quiz(featured, more, len(questions.get(page.name, [])))
        case "study":
            html = macros.study(_course_weeks(edition), titles)
        case "progress":
            totals = {name: len(items) for name, items in questions.items()}
            html = macros.progress(titles, totals, page.root)
        case "drills":
            html = "".join(
                macros.drill(number, drill, _html(widgets, drill.variants[0], page.root))
                for number, drill in enumerate(edition.activities.drills, 1)
            )
        case "exam":
            html = macros.exam(_course_weeks(edition), page.root)
        case "backup":
            html = macros.backup()
        case "resume":
            html = macros.resume(_places(edition))
        case _:
            return None
    return widgets.paragraph(html)


def scripts(widgets: Widgets, page: Page) -> str:
    """HTML for the end of the page."""
    macros = widgets.macros("practice")
    used = {node.name for node in page.all(Directive)}
    parts = [macros.script(page, script) for name, script in SCRIPTS.items() if name in used]
    if used & {*BANK_READERS, "resume"}:
        listing = {"entries": list(_entries(widgets.edition)), "chapters": _titles(widgets.edition)}
        parts.append(macros.bank(listing, page.assets, bool(used & BANK_READERS)))
    if _is_a_place(page):
        parts.append(widgets.macros("page").data("page-name", page.name))
        parts.append(macros.script(page, "place"))
    return "".join(parts)


def files(widgets: Widgets) -> dict[str, bytes]:
    """Generated files, by their path under the site."""
    activities = widgets.edition.activities
    folder = site_folder(widgets.edition.language)
    groups = {name: {q.id: q for q in items} for name, items in activities.questions.items()}
    for drill in activities.drills:
        groups[drill.id] = {f"{drill.id}#{number}": q for number, q in enumerate(drill.variants)}
    made = {}
    for name, items in groups.items():
        html = {item: _html(widgets, question, BANK_ROOT) for item, question in items.items()}
        made[folder + _file(name)] = json.dumps(html, ensure_ascii=False).encode()
    return made


def _file(name: str) -> str:
    return f"bank/{name}.json"


def _html(widgets: Widgets, question: Question, root: str) -> Markup:
    code = highlight(question.code, PythonLexer(), HtmlFormatter(nowrap=True))
    if question.form == "blanks":
        gaps = [f'<mark class="gap">{blank.label}</mark>' for blank in question.blanks]
        code = filled(code, gaps)
    return Markup(widgets.macros("practice").question(question, root, Markup(code)))


def weeks() -> dict[str, int]:
    """The week of each page that the navigation groups with the pages of a week's folder."""
    found: dict[str, int] = {}
    for group in nav_groups():
        for file in group:
            if folder := WEEK_FOLDER.match(file):
                pages = [member.removesuffix(".md") for member in group]
                found |= dict.fromkeys(pages, int(folder[1]))
    return found


def _course_weeks(edition: Edition) -> list[int]:
    return sorted({entry["week"] for entry in _entries(edition) if entry["course"]})


def _entries(edition: Edition) -> Iterator[dict[str, Any]]:
    """All that is known of each question and drill before its file is fetched: see bank.js."""
    activities = edition.activities
    week_of = weeks()
    listed = [(q, name, 0) for name, items in activities.questions.items() for q in items]
    listed += [(drill.variants[0], drill.id, len(drill.variants)) for drill in activities.drills]
    for question, group, variants in listed:
        chapter, _, section = question.link.partition(".md#")
        taught = bool(question.week or WEEK_FOLDER.match(chapter))
        page = edition.pages[chapter]
        yield {
            "id": question.id,
            "kind": "drill" if variants else question.kind,
            "chapter": chapter,
            "week": question.week or week_of.get(chapter, 0),
            "course": taught and not question.beyond,
            "tags": question.tags,
            "giveaways": question.giveaways,
            "link": BANK_ROOT + address(question.link),
            "section": _section_title(page, section),
            "file": BANK_ROOT + _file(group),
            "variants": variants,
        }


def _section_title(page: Page, name: str) -> str:
    for node in page.all(Node):
        if getattr(node, "id", None) == name:
            own = node.title if isinstance(node, Heading | Box) else ""
            return _plain(own or page.section_of(node).title)
    return _plain(page.title)  # the tests refuse such a link, but it need not stop a preview


def _plain(title: str) -> str:
    return re.sub(r"[`$*]", "", title)


def _titles(edition: Edition) -> dict[str, str]:
    return {name: _plain(edition.pages[name].title) for name in edition.activities.questions}


def _is_a_place(page: Page) -> bool:
    """Whether a reader would want to go on from here, as they would not from the glossary."""
    return page.name != "index" and not page.name.startswith("reference/")


def _places(edition: Edition) -> dict[str, Any]:
    return {
        name: {heading.id: _plain(heading.title) for heading in page.headings if heading.level < 3}
        for name, page in edition.pages.items()
        if _is_a_place(page)
    }
