"""Every page in a real browser: accessible, light, and no wider than a phone."""

import re

import pytest
from playwright.sync_api import expect

from bookbuild.config import LANGUAGES
from bookbuild.web import npm
from website.browsing import CHAPTERS, FOLDERS, LABS, LOAD_FIGURES, PAGES, sampled

OPEN_EVERYTHING = f"""async () => {{
    for (const box of document.querySelectorAll("details")) box.open = true;
    await ({LOAD_FIGURES})();
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}}"""
WIDE_TABLES = """[...document.querySelectorAll("table")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.scrollWidth - box.clientWidth} px: ${box.innerText.slice(0, 60)}`)"""
CODE_BOXES = """[...document.querySelectorAll("article pre > code")]
    .filter((code) => code.clientWidth)
    .map((code) => code.scrollWidth > code.clientWidth && code.textContent.slice(0, 40))"""
BROKEN_WORDS = """() => {
    const article = document.querySelector("article");
    const texts = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest("script")) continue;
        for (const word of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(({top}) => top));
            if (lines.size > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""
AXE = """async () => (await axe.run({resultTypes: ["violations"]}))
    .violations.filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes.slice(0, 3).map(({html}) => html.slice(0, 200))}`)"""


def axe_findings(page):
    page.add_script_tag(path=npm.package("axe-core") / "axe.min.js")
    return page.evaluate(AXE)


@pytest.mark.parametrize("url", sampled([*PAGES, *LABS, "404.html"], "", "week3/least-squares/"))
def test_a_page_fits_a_phone_and_is_accessible_in_both_themes(visit, url):
    page = visit(url)
    page.evaluate(OPEN_EVERYTHING)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate(WIDE_TABLES) == []
    assert axe_findings(page) == []
    dark = visit(url, color_scheme="dark", viewport={"width": 1280, "height": 800})
    dark.evaluate(OPEN_EVERYTHING)
    assert dark.get_attribute("body", "data-md-color-scheme") == "slate"
    assert axe_findings(dark) == []


@pytest.mark.parametrize("url", ["week4/lab/", "en/week5/lab/", "reference/api/"])
def test_no_output_or_example_of_a_lab_or_the_api_scrolls_sideways(visit, url):
    page = visit(url)
    page.evaluate(OPEN_EVERYTHING)
    boxes = CODE_BOXES.replace("article pre", ".output pre") if url in LABS else CODE_BOXES
    assert set(page.evaluate(boxes)) == {False}


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
def test_few_code_boxes_scroll_sideways_on_a_phone(visit, server, language):
    page, boxes = visit("", viewport={"width": 390, "height": 844}), []
    for url in (url for url in [*PAGES, *LABS] if url.startswith("en/") == (language == "en")):
        page.goto(server[1] + url)
        page.evaluate(OPEN_EVERYTHING)
        boxes += [(url, start) for start in page.evaluate(CODE_BOXES)]
    scrolling = [(url, start) for url, start in boxes if start]
    assert len(boxes) > 200 and len(scrolling) < 0.05 * len(boxes), scrolling


@pytest.mark.parametrize("scheme", sampled(["light", "dark"], "dark"))
def test_the_search_and_marked_questions_are_accessible(visit, scheme):
    page = visit("week3/least-squares/", color_scheme=scheme)
    page.locator(".choices button:not([data-right])").first.click()
    page.wait_for_selector("[data-marked=wrong]")
    assert axe_findings(page) == []
    page = visit("week3/least-squares/", color_scheme=scheme)
    page.locator(".choices [data-right]").first.click()
    page.wait_for_selector("[data-marked=right]")
    assert axe_findings(page) == []
    page.keyboard.press("/")
    page.fill("[type=search]", "학습률")
    page.wait_for_selector(".search li")
    assert axe_findings(page) == []


@pytest.mark.parametrize("url", sampled(CHAPTERS, "derivation/"))
def test_a_chapter_is_light_and_its_formulas_and_figures_fit(visit, url):
    page = visit(url)
    heights = "[...document.images].map((image) => image.clientHeight)"
    page.evaluate("for (const box of document.querySelectorAll('details')) box.open = true")
    reserved = page.evaluate(heights)
    page.evaluate(OPEN_EVERYTHING)
    assert page.evaluate(heights) == pytest.approx(reserved, abs=1)
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) <= 400_000
    too_wide = """[...document.querySelectorAll(".katex-display")]
        .filter((box) => box.scrollWidth > box.clientWidth + 2)
        .map((box) => box.querySelector("annotation").textContent)"""
    assert page.evaluate(too_wide) == []


@pytest.mark.parametrize("url", ["", "week4/gradient-descent/", "week5/lab/", "reference/api/"])
def test_korean_pages_have_no_english_controls(visit, url):
    labels = visit(url).evaluate("""[
        ...[...document.querySelectorAll("[title], [aria-label], [placeholder]")]
            .filter((node) => !node.closest(".doc"))
            .map((node) => node.title || node.ariaLabel || node.placeholder),
        ...[...document.querySelectorAll("button, summary, footer, label, .doc-section-title")]
            .filter((node) => !node.closest(".blank, .choices"))  // these may be letters or code
            .map((node) => node.textContent.trim()),
    ]""")
    assert [text for text in labels if text and not re.search("[가-힣]", text)] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_home_page_breaks_no_word_on_a_small_phone(visit, folder):
    page = visit(folder, viewport={"width": 320, "height": 640})
    assert page.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_home_page_lists_every_chapter(visit, server, folder):
    listed = visit(folder).eval_on_selector_all(".chapters a", "links => links.map(a => a.href)")
    names = {PAGES[url].name for url in CHAPTERS}
    assert {f"{server[1]}{folder}{name}/" for name in names} <= set(listed)


def test_short_code_is_not_broken_at_its_hyphen(visit):
    page = visit("week5/training-loop/")
    page.evaluate(OPEN_EVERYTHING)
    page.add_style_tag(content="article p { width: 0; overflow-wrap: normal }")  # every break
    codes = page.locator("article p code").filter(has_text=re.compile(r"^-\S{1,9}$"))
    assert set(codes.evaluate_all("all => all.map(code => code.getClientRects().length)")) == {1}


def test_print_shows_solutions_and_the_static_figure(visit):
    page = visit("en/week4/mean-squared-error/")
    page.emulate_media(media="print")
    assert page.locator("details.solution pre").last.evaluate("code => code.checkVisibility()")
    assert page.is_visible(".explorer figure") and not page.is_visible(".stage")


def test_solutions_print_in_a_browser_without_details_content(visit):
    page = visit("en/week4/mean-squared-error/")
    removed = page.evaluate("""() => {
        const {sheet} = document.querySelector("link[media=print]");
        const at = [...sheet.cssRules].findIndex((rule) => /::details-content/.test(rule.cssText));
        sheet.deleteRule(at);
        const code = [...document.querySelectorAll("details.solution pre")].at(-1);
        addEventListener("beforeprint", () => (window.printed = code.checkVisibility()));
        return at;
    }""")
    page.locator("details.solution summary").first.click()
    page.pdf()
    assert removed > 0 and page.evaluate("printed")
    expect(page.locator("details.solution[open]")).to_have_count(1)


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("paper", sampled(["A4", "Letter"], "A4"))
def test_each_week_prints_on_one_sheet(visit, folder, paper):
    page = visit(f"{folder}review/")
    sheets = page.locator(".sheet").count()
    assert sheets >= 3
    page.add_style_tag(content=".sheet ~ :not(.sheet) { display: none !important }")
    page.evaluate(OPEN_EVERYTHING)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets
