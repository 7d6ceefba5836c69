"""A first visit lays a long page out in turn. The reader must not be able to tell."""

import pytest
from playwright.sync_api import expect

from website.browsing import CHAPTERS, LOAD_FIGURES, Gate, empty_tab, sampled

URL = "en/week4/gradient-descent/"
PLACES = "[...document.querySelectorAll('article > *')].map((part) => part.offsetTop)"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
FIGURE_HEIGHTS = """[...document.querySelectorAll("article > figure img")]
    .map((image) => image.getBoundingClientRect().height)"""
SKIPPED = """[...document.querySelectorAll("article pre")]
    .filter((code) => code.checkVisibility())
    .filter((code) => !code.checkVisibility({contentVisibilityAuto: true}))
    .length"""


@pytest.fixture
def tab(visit):
    return empty_tab(visit, arriving=True)


@pytest.fixture
def load_event(tab):
    """Holds back the page's load event, and with it the laying out, by holding its print styles."""
    gate = Gate(tab, "**/print.css*")
    yield gate
    gate.open()


@pytest.fixture
def arriving(tab, load_event):
    tab.goto(URL, wait_until="domcontentloaded")
    tab.wait_for_selector(".run")
    assert tab.evaluate(SKIPPED) > 10
    return tab


@pytest.mark.parametrize("url", sampled(CHAPTERS, URL))
def test_the_page_ends_up_as_if_it_had_been_laid_out_at_once(visit, url):
    page = visit(url, arriving=True)
    expect(page.locator("html")).not_to_contain_class("arriving", timeout=30_000)
    assert page.evaluate(SKIPPED) == 0
    in_turn = page.evaluate(PLACES)
    page.reload()
    page.evaluate("document.fonts.ready")
    assert page.evaluate(PLACES) == in_turn


def test_nothing_moves_when_the_figures_arrive(visit):
    page = empty_tab(visit)
    figures = Gate(page, "**/images/**")
    page.goto("en/features/", wait_until="domcontentloaded")
    page.wait_for_selector(".run")
    reserved = page.evaluate(FIGURE_HEIGHTS)
    figures.open()
    page.evaluate(LOAD_FIGURES)
    assert len(reserved) > 2 and page.evaluate(FIGURE_HEIGHTS) == reserved


def test_a_link_followed_meanwhile_lands_on_its_heading(arriving):
    arriving.tap(".open-menu")
    arriving.tap(".menu [href='#exercises']")
    expect(arriving.locator("html")).not_to_contain_class("arriving")
    assert 48 < arriving.locator("#exercises").bounding_box()["y"] < 100


def test_a_control_far_down_the_page_works_meanwhile(arriving):
    block = arriving.locator("article > [data-block]").last
    block.locator(".copy-code").tap()
    code = block.locator("pre > code").text_content().rstrip()
    assert arriving.evaluate("navigator.clipboard.readText()") == code


def test_a_reader_who_has_scrolled_down_meanwhile_keeps_their_place(arriving, load_event):
    paragraph = arriving.locator("#learning-rate + p")
    paragraph.evaluate("node => node.scrollIntoView()")
    arriving.evaluate(TWO_FRAMES)
    before = paragraph.bounding_box()["y"]
    load_event.open()
    expect(arriving.locator("html")).not_to_contain_class("arriving", timeout=30_000)
    assert paragraph.bounding_box()["y"] == pytest.approx(before, abs=5)


@pytest.mark.parametrize("url", [f"{URL}#exercises", "en/review/?study=week4"])
def test_a_visit_to_the_middle_of_a_page_skips_nothing(visit, url):
    page = empty_tab(visit, arriving=True)
    scripts = Gate(page, "**/bundles/*")
    scripts.substitute("")
    page.goto(url)
    assert page.evaluate(SKIPPED) == 0
    expect(page.locator("html")).not_to_contain_class("arriving")


@pytest.mark.parametrize(
    "lack", ["delete window.requestIdleCallback", "CSS.supports = () => false"]
)
def test_a_browser_that_could_not_do_it_unnoticed_skips_nothing(tab, load_event, lack):
    tab.add_init_script(lack)
    tab.goto(URL, wait_until="domcontentloaded")
    tab.wait_for_selector(".run")
    assert tab.evaluate(SKIPPED) == 0
