"""What a first visit asks for, and when. tests/benchmarks/pages.py has the timings."""

import re
from importlib.metadata import distribution
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from website.browsing import CHAPTERS, sampled

KOREAN = [url for url in CHAPTERS if not url.startswith("en/")]
MATERIAL = distribution("mkdocs-material").locate_file("material/templates/assets")
VARIED = ["week3/least-squares/", "week5/lab/", "review/", "reference/api/"]
# Every element's place and looks, but for those within formulas.
LOOKS = """[...document.querySelectorAll("body :not(.katex *)")].map((node) =>
    [null, "::before", "::after"].map((part) => getComputedStyle(node, part))
        .map((style) => [node.className, style.display, style.width, style.height, style.color,
            style.backgroundColor, style.font, style.margin, style.border, style.maskImage])
        .join())"""


@pytest.mark.parametrize("url", sampled(KOREAN, "week4/gradient-descent/"))
def test_nothing_holds_up_the_text_or_is_discovered_late(visit, url):
    page = visit(url)
    page.evaluate("for (const box of document.querySelectorAll('details')) box.open = true")
    page.evaluate("document.body.offsetHeight, document.fonts.ready")
    named = page.evaluate(
        "[...document.querySelectorAll('link, script')].map(n => n.href ?? n.src)"
    )
    assert page.locator("[as=font]").count() == page.locator("body [as=font]").count()
    for file in page.evaluate("performance.getEntriesByType('resource').map(e => e.toJSON())"):
        assert file["renderBlockingStatus"] == "non-blocking", file["name"]
        assert file["name"] in named or not re.search(r"\.(js|woff2)\b", file["name"])


@pytest.mark.parametrize("url", sampled(VARIED, "review/"))
@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_the_rules_left_out_of_materials_sheets_change_nothing(visit, url, width, scheme):
    viewport = {"width": width, "height": 800}
    page = visit(url, viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
    page.wait_for_load_state("networkidle")
    purged = page.evaluate(LOOKS)
    for index, sheet in enumerate(sorted(MATERIAL.glob("stylesheets/*.css"))):
        style = page.locator("head style").nth(index)
        whole = sheet.read_text("utf-8").replace(".focus-visible", ":focus-visible")
        assert len(style.text_content()) < len(whole) / 2
        style.evaluate("(style, whole) => { style.textContent = whole }", whole)
    page.evaluate("document.body.offsetHeight, document.fonts.ready")
    assert [
        pair for pair in zip(purged, page.evaluate(LOOKS), strict=True) if len({*pair}) > 1
    ] == []


def test_code_to_copy_that_did_not_arrive_says_so_and_comes_at_the_next_press(visit):
    page = visit("en/your-data/")
    page.route("**/all-code.json*", lambda route: route.abort())
    page.reload()
    page.click("[data-copy=all-code]")
    expect(page.locator(".not-copied [role=alert]")).to_contain_text("did not download")
    page.unroute("**/all-code.json*")
    page.click("[data-copy=all-code]")
    expect(page.locator(".not-copied")).to_have_count(0)
    assert "def load(" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("url", ["", "en/review/", "week4/gradient-descent/"])
def test_every_script_and_data_file_is_asked_for_with_the_version(visit, url):
    page = visit(url)
    page.click(".open-search")
    page.fill("[type=search]", "MSE")
    page.wait_for_selector(".search li")
    page.wait_for_load_state("networkidle")
    asked = map(urlsplit, page.evaluate("performance.getEntries().map((entry) => entry.name)"))
    ours = [url for url in asked if re.search(r"\.(js|json|css)$", url.path)]
    (version,) = {url.query for url in ours}
    assert sum("/bundles/" in url.path for url in ours) == 1
    assert version.startswith("v=")
    assert len({url.path for url in ours}) == len(ours)


def test_nothing_unused_is_shipped(site):
    paths = [path.relative_to(site).as_posix() for path in site.glob("**/*")]
    assert len(paths) > 100
    assert [path for path in paths if re.search(r"javascripts/|\.map$", path)] == []


def test_the_notices_cover_all_that_is_passed_on(site):
    text = (site / "assets/notices.txt").read_text("utf-8-sig")
    titles = " ".join(re.findall(r"^={79}\n(.*)\n={79}\n\n(?!None)\S", text, re.MULTILINE))
    figures = "".join(path.read_text("utf-8") for path in site.glob("images/**/*.svg"))
    fonts = set(re.findall(r'<path id="([A-Z][A-Za-z]{5})[\w-]*-[0-9a-f]+"', figures))
    assert "DejaVu" in fonts
    others = ["mkdocs-material", "Icons", "katex", "python", "numpy", "editor"]
    shipped = [path.relative_to(site).as_posix() for path in site.glob("assets/**/*LICENSE*")]
    for name in [*fonts, *others, *shipped]:
        assert name in titles.replace(" ", "")
    assert "Reserved Font Name KaTeX_Main" in text and "Mozilla Public License" in text
