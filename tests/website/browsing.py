"""A local web server and a browser, for the tests and the benchmarks."""

import gzip
import os
import shutil
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from bookbuild.config import LANGUAGES
from bookbuild.contents import address, nav_groups, page_paths, site_folder
from bookbuild.source.page import Page

# Google Chrome is not on PATH on macOS or Windows.
BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    *(
        os.path.expandvars(rf"%{folder}%\Google\Chrome\Application\chrome.exe")
        for folder in ("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
    ),
]
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
SHELL = shutil.which("chromium-headless-shell")  # no windows, so a page opens in half the time
NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
PHONE = {"width": 360, "height": 740}
PAGES = {site_folder(p.language) + address(p.name): p for p in map(Page.read, page_paths())}
FOLDERS = [site_folder(language) for language in LANGUAGES]
NOTEBOOKS = [path for group in nav_groups() for path in group if path.endswith(".ipynb")]
LABS = [folder + address(path) for folder in FOLDERS for path in NOTEBOOKS]
CHAPTERS = [url for url, page in PAGES.items() if page.is_chapter]
# A test measures places sooner than any reader could, so it gets the page laid out at once.
ARRIVED = """addEventListener("DOMContentLoaded", () =>
    document.documentElement.classList.remove("arriving"))"""
LOAD_FIGURES = """async () => {
    for (const image of document.images) image.loading = "eager";
    await Promise.all([...document.images].map((image) => image.decode()));
}"""
compress = cache(gzip.compress)


def sampled(urls, *samples):
    """Parameters of which only the samples run without --sweep."""
    assert all(sample in urls for sample in samples)
    return [url if url in samples else pytest.param(url, marks=pytest.mark.sweep) for url in urls]


def require(installed, browser):
    if not installed:
        stop = pytest.fail if os.environ.get("BOOK_REQUIRE_BROWSER") else pytest.skip
        stop(f"these tests need {browser}, which was not found")


class Handler(SimpleHTTPRequestHandler):
    """Serves files gzipped, as GitHub Pages does."""

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        body = compress(path.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        with suppress(ConnectionError):  # the browser has left the page
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for all of its modules at once


@contextmanager
def serve(folder, handler=Handler):
    with Server(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=SHELL or CHROMIUM, args=[NO_NETWORK])


class Reader:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.problems = [], []

    def visit(self, path, arriving=False, **options):
        options = {"viewport": PHONE, "has_touch": True, "base_url": self.url} | options
        self.contexts.append(context := self.browser.new_context(**options))
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        if not arriving:
            context.add_init_script(ARRIVED)
        context.on("request", self.watch)
        page = context.new_page()
        page.on("pageerror", self.problems.append)
        page.on("response", lambda reply: reply.ok or self.problems.append(reply.url))
        page.goto(self.url + path)
        return page

    def watch(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"asked outside the site for {request.url}")

    def close(self):
        for context in self.contexts:
            context.close()


def empty_tab(visit, **options):
    """A tab that has the site's storage, but has yet to load a page."""
    return visit("assets/icon.svg", **options)


class Gate:
    """Stands between a tab and some files, and holds them back until it is told otherwise.

    Make it before the page loads. A page that is open may miss a route that is added or removed.
    """

    def __init__(self, tab, files):
        self.waiting = []
        self.hold()
        tab.route(files, lambda route: self.answer(route))

    def hold(self):
        self.answer = self.waiting.append

    def refuse(self):
        self.answer = lambda route: route.abort()

    def substitute(self, text):
        self.answer = lambda route: route.fulfill(body=text)

    def open(self):
        self.answer = lambda route: route.continue_()
        for route in self.waiting:
            route.continue_()
        self.waiting.clear()


@contextmanager
def returning_reader(browser, url, cached):
    """A reader who will press Back, with or without the back/forward cache.

    Readers have that cache. Playwright turns it off, and so does routing a context's requests.
    """
    with ExitStack() as stack:
        if cached:
            own = browser.browser_type.launch(
                executable_path=SHELL or CHROMIUM,
                args=[NO_NETWORK, "--enable-bfcache"],  # the shell's own switch for it
                ignore_default_args=["--disable-back-forward-cache"],
            )
            browser = stack.enter_context(own)
        reader = stack.enter_context(closing(Reader(browser, url)))
        yield reader
    assert not reader.problems
