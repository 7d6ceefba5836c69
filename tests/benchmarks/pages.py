"""On a slow phone: each chapter against its notebook as a stock page, and then the controls."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.timing import header, row
from bookbuild.config import ROOT
from bookbuild.source.nodes import Formula
from bookbuild.web import npm
from website.browsing import CHAPTERS, FOLDERS, LOAD_FIGURES, PAGES, PHONE, chromium, serve

# Lighthouse's slow 4G phone.
NETWORK = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
ROUNDS = 5
EARLIER = os.environ.get("BOOK_EARLIER")  # the built site of a release, to time beside this one
STOCK = """
site_name: Stock
theme: {name: material, font: false}
plugins:
  - mkdocs-jupyter: {custom_mathjax_url: "/stock/mathjax/MathJax.js?config=TeX-AMS_CHTML-full,Safe"}
"""
READABLE = """async (hasMaths) => {
    const frame = () => new Promise(requestAnimationFrame);
    const begun = () => !hasMaths || document.querySelector(".katex, .mjx-chtml");
    while (document.readyState === "loading" || !begun()) await frame();
    if (hasMaths && window.MathJax) await new Promise((done) => MathJax.Hub.Queue(done));
    await frame();
    await document.fonts.ready;
    await frame();
    return performance.now() / 1000;
}"""
PAINTED = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
WEIGHT = f"""async () => {{
    await ({LOAD_FIGURES})();
    return performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
}}"""
# When something is first on the screen, in seconds since the navigation or the last key or touch.
WATCH = """(selector) => {
    let start = 0;
    for (const type of ["keydown", "pointerdown"])
        addEventListener(type, (event) => (start = event.timeStamp), true);
    const frame = () => new Promise(requestAnimationFrame);
    window.shown = (async () => {
        while (!document.querySelector(selector))
            if ((await frame()) > 60_000) throw new Error(`${location} never showed ${selector}`);
        await frame();
        return (performance.now() - start) / 1000;
    })();
}"""
# The page, and what shows that it is ready.
ARRIVALS = {
    "Home page: the first text": ("", "h1"),
    "Lab: the first code": ("week5/lab/", ".highlight"),
    "Review: the first question": ("review/", ".study .question"),
    "Exam: the paper": ("exam/", ".paper .question"),
    "Problems: the first Check button": ("problems/", ".run"),
    "Chapter: the first Run button": ("week4/gradient-descent/", ".run"),
    "Chapter: the explorer": ("week4/gradient-descent/", ".stage svg"),
    "Longest chapter: the copy buttons": ("derivation/", ".copy-code, .md-code__button"),
    "A link to its middle: Run": ("week4/gradient-descent/#learning-rate", ".run"),
}
# The page, the control, and what shows that it has answered.
PRESSES = {
    "Menu": ("derivation/", ".open-menu", "#__drawer:checked"),
    "Theme": ("derivation/", ".theme-toggle", "body[data-md-color-scheme=slate]"),
    "Marking an answer": ("week3/least-squares/", ".choices button", "[data-marked]"),
    "Edit, the first time": ("week3/numpy/", ".actions button:nth-child(2)", ".cm-editor"),
}


def build(folder):
    def mkdocs(cwd, name):
        command = [sys.executable, "-m", "mkdocs", "build", "-d", folder / name]
        subprocess.run(command, cwd=cwd, check=True, capture_output=True)

    mkdocs(ROOT, "ours")
    if EARLIER:
        shutil.copytree(EARLIER, folder / "earlier")
    source = folder / "source"
    for name in (url.rstrip("/") for url in CHAPTERS):
        notebook = json.loads((folder / f"ours/{name}.ipynb").read_text("utf-8"))
        del notebook["cells"][1]  # the rival is spared the set-up cell and the pictures
        path = source / f"docs/{name}.ipynb"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(re.sub(r"\(data:image[^)]*\)", "", json.dumps(notebook)), "utf-8")
    (source / "mkdocs.yml").write_text(STOCK, "utf-8")
    mkdocs(source, "stock")
    shutil.copytree(npm.package("mathjax"), folder / "stock/mathjax")


@contextmanager
def slow_phone(browser):
    with browser.new_context(viewport=PHONE, is_mobile=True) as context:
        page = context.new_page()
        page.wait_for_timeout(300)  # Chromium is still drawing its new window
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.setBlockedURLs", {"urls": ["https://*"]})
        session.send("Network.emulateNetworkConditions", NETWORK | {"offline": False})
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield page


def first_visit(browser, site, url):
    with slow_phone(browser) as page:
        page.goto(site + url, wait_until="commit")
        readable = page.evaluate(READABLE, bool(PAGES[url].all(Formula)))
        painted = page.wait_for_function(PAINTED).json_value()
        weight = page.evaluate(WEIGHT) if "/ours/" in site else 0
        return painted / 1000, readable, weight / 1000


def arrival(page, url, ready):
    page.add_init_script(f"({WATCH})({json.dumps(ready)})")
    page.goto(url, wait_until="commit")
    return page.evaluate("shown")


def press(page, url, control, answered):
    page.goto(url)
    page.evaluate(WATCH, answered)
    page.locator(control).first.click()
    return page.evaluate("shown")


def search(page, url, query):
    """From opening the search, with a query that is typed in no time."""
    page.goto(url)
    page.evaluate(WATCH, ".search li")
    page.click(".open-search")
    page.keyboard.insert_text(query)
    return page.evaluate("shown")


def explore(page, url):
    page.goto(url)
    page.focus(".stage [type=range]")
    page.evaluate("""document.querySelector(".stage").addEventListener("input",
        ({currentTarget}) => currentTarget.classList.add("moved"))""")
    page.evaluate(WATCH, ".moved")
    page.keyboard.press("ArrowRight")
    return page.evaluate("shown")


def chapters(browser, origin):
    """Each figure is the mean of one visit in each language."""
    header("Chapter", "First text (s)", "Stock", "Text and maths (s)", "Stock", "Ratio", "KB")
    sites = f"{origin}/ours/", f"{origin}/stock/"
    first_visit(browser, sites[0], CHAPTERS[0])  # warms the browser up
    for name in dict.fromkeys(PAGES[url].name for url in CHAPTERS):
        visits = [first_visit(browser, site, f"{f}{name}/") for f in FOLDERS for site in sites]
        ours, stock = ([*map(mean, zip(*visits[side::2], strict=True))] for side in (0, 1))
        times = (f"{value:.2f}" for value in (ours[0], stock[0], ours[1], stock[1]))
        row(f"`{name}`", *times, f"{stock[1] / ours[1]:.1f}", f"{ours[2]:.0f}")


def controls(browser, origin):
    """Each figure is a median. The sites take turns."""
    sites = ["ours", "earlier"] if EARLIER else ["ours"]

    def once(site, measure, url, *arguments):
        with slow_phone(browser) as page:
            return measure(page, f"{origin}/{site}/{url}", *arguments)

    def timed(name, *case):
        laps = [[once(site, *case) for site in sites] for _ in range(ROUNDS)]
        row(name, *(f"{median(times):.2f}" for times in zip(*laps, strict=True)))

    header("From a first visit's start (s)", *sites)
    for name, case in ARRIVALS.items():
        timed(name, arrival, *case)
    header("From the press (s)", *sites)
    for name, case in PRESSES.items():
        timed(name, press, *case)
    timed("Search: a term", search, "", "학습률")
    timed("Search: other words", search, "", "기울기 구하는 공식")
    timed("An explorer's slider", explore, "week4/gradient-descent/")


def main():
    with TemporaryDirectory() as folder, serve(folder) as origin, chromium() as browser:
        build(Path(folder))
        chapters(browser, origin)
        controls(browser, origin)
