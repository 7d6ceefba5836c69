"""A small site with one question of every kind, and the ways in which a reader answers them."""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from bookbuild.config import DOCS
from bookbuild.contents import glossary, interface
from tooling.miniature import Miniature
from website.browsing import empty_tab, serve

WORDS = interface("en")
SAMPLES = Path(__file__).with_name("samples")
CHAPTER = "week4/gradient-descent"
SECTIONS = {
    "primer": ["derivative", "chain-rule", "partial"],
    "week3/least-squares": ["by-hand"],
    "week4/mean-squared-error": ["by-hand"],
    CHAPTER: ["descent", "partials", "by-hand", "python", "learning-rate", "standardising"],
    "week5/multiple-regression": ["partials"],
}
DIRECTIVES = {
    "index": ["resume"],
    "review": ["study", "progress", "drills", "backup"],
    "exam": ["exam"],
    CHAPTER: ["questions"],
}
ROUTE = """<div class="route" markdown>

1. [A round](review.md?study=week4)
2. [A paper](exam.md?scope=course)
3. [Misses](review.md?study=misses)

</div>"""


@contextmanager
def sample_site(root):
    book = Miniature(root)
    names = list(DIRECTIVES | SECTIONS)
    links = (term["taught"].split(".md#") for term in glossary("en"))
    taught = [section for name, section in links if name == CHAPTER]
    sections = SECTIONS | {CHAPTER: list(dict.fromkeys(SECTIONS[CHAPTER] + taught))}
    for name in names:
        parts = [f"# Page {name} {{#top}}"]
        for section in sections.get(name, []):
            parts += [f"## About {section} {{#{section}}}", *["A paragraph."] * 20]
        parts += [f"<!-- {directive} -->" for directive in DIRECTIVES.get(name, [])]
        parts += [ROUTE] if name == "index" else []
        book.write(name, "\n\n".join(parts) + "\n")
    book.edit("mkdocs.yml", "  - index.md\n", "".join(f"  - {name}.md\n" for name in names))
    for folder, source in [
        ("questions", SAMPLES / "every-kind.yml"),
        ("glossary", DOCS / f"glossary/{CHAPTER}.yml"),
    ]:
        (root / "docs" / folder / "week4").mkdir(parents=True)
        shutil.copy(source, root / "docs" / folder / f"{CHAPTER}.yml")
    code, output = book.run("mkdocs", "build", "--strict", "--site-dir", "www/book")
    assert code == 0, output
    with serve(root / "www") as origin:
        yield f"{origin}/book/"


def run(page, expression, given=None):
    """Evaluates JavaScript in the page, with the store at hand."""
    load = "const store = await import('/book/assets/site/store.js')"
    return page.evaluate(f"async (given) => {{ {load}; return {expression} }}", given)


PREFIX = "linreg-progress /book/ "


def stored(page):
    """The store's keys and their values, as the browser holds them."""
    everything = page.evaluate("({...localStorage})")
    return {key: value for key, value in everything.items() if "__palette" not in key}


def put_in_storage(page, work):
    """Leaves an exported file's records in the browser, as the release that wrote them did."""
    records = {
        f"{PREFIX}{section} {name}": json.dumps(record)
        for section, held in work.items()
        if isinstance(held, dict)
        for name, record in held.items()
    }
    page.evaluate("records => { Object.assign(localStorage, records) }", records)
    return records


def press(control):
    """By the keyboard, since two quick clicks on one spot count as one."""
    control.wait_for()  # unlike a click, a key does not wait for the control to be shown
    control.press("Enter")


def double_tap(control, seconds_later=0):
    """The clicks carry their own times, so that a busy machine cannot part them."""
    control.scroll_into_view_if_needed()
    box, now = control.bounding_box(), time.time() + seconds_later
    session = control.page.context.new_cdp_session(control.page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    for moment in now, now + 0.2:
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "clickCount": 1, "timestamp": moment}
            session.send("Input.dispatchMouseEvent", spot | event)
        control.page.wait_for_timeout(100)  # for the page to change under the finger


def with_clock(visit, path=None):
    """Playwright's clock must be in place before a page's scripts start any timer."""
    page = empty_tab(visit)
    page.clock.install()
    if path:
        page.goto(path)
    return page


def hand_in(page):
    press(page.locator("[name=hand-in]"))
    press(page.locator(".sure .primary"))


def card(page, name):
    return page.locator(f".question[data-id={name}]")


def study(page, *items):
    """Makes the items the review's round, and gives the first one's card."""
    run(page, "store.set('rounds', 'review', {scope: 'all', items: given, position: 0})", items)
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")  # as another tab would
    return card(page.locator(".study"), items[0].partition("#")[0])


def type_in(question, *texts):
    """Types into each blank, moving on and checking with Enter alone."""
    first = question.locator("[data-rule]").first
    first.wait_for(state="visible")  # `focus` does not wait for that, and would do nothing
    first.focus()
    for text in texts:
        question.page.keyboard.press("Control+a")
        question.page.keyboard.insert_text(text)
        question.page.keyboard.press("Enter")


PLACE_IN_LIST = "line => [...line.parentNode.children].indexOf(line)"


def put_in_order(question, order):
    for place, step in enumerate(order):
        line = question.locator(f"[data-step='{step}']")
        for _ in range(line.evaluate(PLACE_IN_LIST) - place):
            press(line.locator("[data-move='-1']"))
        assert line.evaluate(PLACE_IN_LIST) == place, f"step {step} did not move to its place"


def fill_in_the_key(question):
    """Gives the right answer, without checking it."""
    if question.locator(".choices").count():
        press(question.locator("[data-right]"))
    put_in_order(question, range(question.locator("[data-step]").count()))
    for field in question.locator("[data-key]").all():
        field.fill(field.get_attribute("data-key") or "My answer")


def expect_mark(question, mark):
    expect(question).to_have_attribute("data-marked", mark)


def standing(page, name):
    answer = run(page, "store.get('answers', given)", name)
    return answer and ("mastered" if answer["mastered"] else "missed")
