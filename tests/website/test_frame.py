"""What surrounds every page: the language switch, the menu, the theme and the keyboard's focus."""

import re

import pytest
from playwright.sync_api import expect

from website.browsing import CHAPTERS, FOLDERS, LABS, PHONE, empty_tab, returning_reader, sampled

KOREAN = [url for url in CHAPTERS + LABS if not url.startswith("en/")]
DESKTOP = {"width": 1280, "height": 800}
# Scrolls a block to just below the header, as someone who is about to read it would have it.
READ = """(block) => {
    block.closest("details")?.setAttribute("open", "");
    scrollBy(0, block.getBoundingClientRect().top - 64);
}"""
# The control that has the focus, if it cannot be seen.
HIDDEN_FOCUS = """() => {
    const shown = document.activeElement;
    const {left, top, width, height} = shown.getClientRects()[0] ?? {};
    const [x, y] = [left + width / 2, Math.min(top + height / 2, top + 12)];
    const tall = height > innerHeight / 2 && top < innerHeight && top + height > 100;
    const found = width && document.elementFromPoint(x, y);
    const seen = tall || shown.contains(found) || [...shown.labels ?? []].includes(found);
    return seen ? null : shown.outerHTML.slice(0, 150);
}"""
AT_LAST_LINK = "document.activeElement === [...document.querySelectorAll('.md-footer a')].at(-1)"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
"""


def switch(page):
    language = page.get_attribute(".language-switch", "lang")
    page.tap(".language-switch")
    page.wait_for_function(
        "(lang) => document.documentElement.lang === lang && document.readyState === 'complete'"
        " && !location.hash.startsWith('#at-')",
        arg=language,
    )


def test_the_language_switch_stays_on_the_page(visit, server):
    for url in "", "week3/numpy/", "week4/lab/":
        page = visit(url)
        for folder in reversed(FOLDERS):
            switch(page)
            assert page.url == server[1] + folder + url
    page = visit("real-data/#scaling")
    switch(page)
    assert page.url == f"{server[1]}en/real-data/#scaling"


@pytest.mark.parametrize("url", sampled(KOREAN, "week3/least-squares/", "week4/lab/"))
def test_the_language_switch_lands_on_the_same_block(visit, url):
    page = visit(url)
    # A paragraph that follows code or a formula is the same paragraph in both languages.
    after = ":is(.highlight, .katex-display) + p:not(.setup)"
    blocks = page.locator(".jp-InputArea .highlight" if url in LABS else f"article {after}")
    if not blocks.count():
        blocks = page.locator("article h2")
    for share in 0.4, 0.8:  # there, and back
        block = blocks.nth(int(share * blocks.count()))
        block.evaluate(READ)
        before = block.bounding_box()["y"]
        switch(page)
        assert block.is_visible() and block.bounding_box()["y"] == pytest.approx(before, abs=40)


def test_the_language_switch_opens_the_solution_being_read_and_back_returns(visit):
    page = visit("week3/least-squares/")
    code = page.locator("details.solution .highlight").last
    code.evaluate(READ)
    switch(page)
    expect(code).to_be_in_viewport()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "ko")


@pytest.mark.parametrize("width", [360, 1000, 1219])
def test_the_keyboard_opens_and_closes_the_menu(visit, server, width):
    page = visit("en/week3/numpy/", viewport={"width": width, "height": 740})
    opener = page.locator(".open-menu")
    for key in "Tab", "Tab", *["Tab"] * page.is_visible(".md-header .md-logo"):
        page.keyboard.press(key)
    expect(opener).to_be_focused()
    page.keyboard.press("Enter")
    expect(opener).to_have_attribute("aria-expanded", "true")
    expect(page.locator(".menu [aria-current]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".menu")).to_be_hidden()
    expect(opener).to_be_focused()
    page.keyboard.press("Space")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server[1]}en/week3/least-squares/")


def test_a_finger_works_the_menu(visit):
    page = visit("week3/numpy/")
    menu = page.locator(".menu")
    for close in (
        lambda: page.tap(".close-menu"),
        lambda: page.touchscreen.tap(340, 400),
        lambda: page.tap(".menu [href='#exercises']"),
    ):
        page.tap(".open-menu")
        expect(menu).to_be_in_viewport()
        close()
        expect(menu).to_be_hidden()
        assert not page.locator("[inert]").count()
    expect(page.locator("#exercises")).to_be_in_viewport()


def test_the_header_and_the_contents_show_where_the_reader_is(visit):
    page = visit("en/week4/gradient-descent/", viewport={"width": 1280, "height": 500})
    current = page.locator(".md-sidebar--secondary .md-nav__link--active")
    page_title = page.locator(".md-header__topic").last
    expect(current).to_have_count(0)
    expect(page_title).to_have_css("opacity", "0")
    page.click(".md-sidebar--secondary [href='#exercises']")
    expect(current).to_have_attribute("href", "#exercises")
    expect(page_title).to_have_css("opacity", "1")


def test_the_side_columns_scroll_on_a_low_screen(visit):
    page = visit("en/regression-table/#exercises", viewport={"width": 1280, "height": 400})
    expect(page.locator(".menu [aria-current]")).to_be_in_viewport()
    for column in ".menu", ".md-sidebar--secondary":
        last = page.locator(f"{column} a").last
        last.focus()
        expect(last).to_be_in_viewport()
    expect(page.locator("#exercises")).to_be_in_viewport()


def test_the_menu_opens_without_scripts(visit):
    page = visit("week3/numpy/", java_script_enabled=False)
    page.tap(".md-header [for=__drawer]")
    expect(page.locator(".menu [aria-current]")).to_be_in_viewport()


@pytest.mark.parametrize("viewport", sampled([PHONE, DESKTOP], PHONE))
def test_the_focus_is_never_hidden(visit, viewport):
    page = visit("en/week4/mean-squared-error/", viewport=viewport, reduced_motion="reduce")
    hidden = []
    for _ in range(400):
        page.keyboard.press("Tab")
        hidden.append(page.evaluate(HIDDEN_FOCUS))
        if page.evaluate(AT_LAST_LINK):
            break
    else:
        pytest.fail("Tab never reached the last link of the footer")
    stops = len(hidden)
    for _ in range(stops - 1):  # going up is what brings a control under the header
        page.keyboard.press("Shift+Tab")
        hidden.append(page.evaluate(HIDDEN_FOCUS))
    assert stops > 30 and not any(hidden), [*filter(None, hidden)]


def test_a_control_under_the_header_comes_out_when_it_takes_the_focus(visit):
    page = visit("en/week3/least-squares/")
    summary = page.locator("details.solution summary").first
    summary.focus()
    page.keyboard.press("Tab")
    summary.evaluate("node => scrollBy(0, node.getBoundingClientRect().top - 2)")
    page.keyboard.press("Shift+Tab")
    expect(summary).to_be_focused()
    assert summary.bounding_box()["y"] >= page.locator(".md-header").bounding_box()["height"]


@pytest.mark.parametrize(("device", "other"), [("light", "slate"), ("dark", "default")])
def test_the_theme_toggle_shows_its_focus_and_is_remembered(visit, device, other):
    page = visit("en/start/", color_scheme=device)
    toggle = page.locator(".theme-toggle")
    expect(toggle).not_to_have_accessible_name(f"Switch to {device} mode")
    page.focus(".language-switch")
    page.keyboard.press("Shift+Tab")
    expect(toggle).to_have_css("outline", "rgb(255, 255, 255) solid 2px")
    page.keyboard.press("Space")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", other)
    expect(toggle).to_have_accessible_name(f"Switch to {device} mode")
    page.goto("assets/icon.svg")  # a page that is open may miss a new route
    page.route("**/bundle*.js*", lambda route: route.fulfill(body=""))  # as at the first paint
    page.goto("en/start/")
    assert page.get_attribute("body", "data-md-color-scheme") == other


def test_the_theme_holds_after_back_and_on_the_404_page(browser, site, server):
    with returning_reader(browser, server[1], cached=True) as reader:
        page = reader.visit("en/reference/about/")
        page.evaluate("""addEventListener("pageshow", ({persisted}) => setTimeout(() =>
            console.log(`${persisted} ${document.body.dataset.mdColorScheme}`)))""")
        page.goto("en/reference/glossary/")
        page.click(".theme-toggle")
        with page.expect_console_message(lambda said: said.text.startswith("true")) as shown:
            page.evaluate("history.back()")
        assert shown.value.text == "true slate"
        page.goto("404.html")
        assert page.get_attribute("body", "data-md-color-scheme") == "slate"


def test_the_theme_and_copying_work_where_storage_is_blocked(visit):
    page = empty_tab(visit, color_scheme="dark")
    page.add_init_script(BLOCK_STORAGE)
    page.goto("en/start/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.tap(".theme-toggle")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    page.locator(".copy-code").first.click()
    code = page.locator(".highlight code").first.text_content().strip()
    assert page.evaluate("navigator.clipboard.readText()") == code


@pytest.mark.parametrize(("language", "folder"), [("ko", ""), ("en", "en/")])
def test_the_404_page_leads_home_in_both_languages(visit, server, language, folder):
    page = visit("404.html")
    assert re.search("[가-힣].* not found", page.title())
    assert not page.locator("link[hreflang]").count()
    assert page.locator("a:visible").count() == page.locator("section[lang] a").count() == 2
    page.tap(f"section[lang={language}] a")
    page.wait_for_url(server[1] + folder)
