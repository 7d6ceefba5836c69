"""The main things that a reader does, in Firefox and in WebKit, which is Safari's engine."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from bookbuild.contents import address, glossary
from website.browsing import PAGES, require
from website.engines import ENGINES

pytestmark = pytest.mark.sweep
PATIENCE = 120  # seconds; the first Run downloads Python and starts it


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.get(self.url + path)

    def value(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def until(self, expression, *arguments):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1)
        return wait.until(lambda _: self.value(expression, *arguments), expression)

    def find(self, selector):
        return self.until("document.querySelector(arguments[0])", selector)

    def text(self, selector):
        return self.value("arguments[0].textContent", self.find(selector))

    def press(self, selector):
        control = self.find(selector)
        if not self.value("arguments[0].closest('.md-header')", control):
            self.value("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()

    def pasted(self):
        area = self.value("document.body.appendChild(document.createElement('textarea'))")
        area.send_keys(Keys.CONTROL, "v")
        return self.until("arguments[0].value", area)


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    start, installed, packages = ENGINES[request.param]
    require(installed, f"{request.param} (Debian: {packages})")
    return start


@pytest.fixture(scope="module")
def window(engine, site, server, tmp_path_factory):
    with engine(tmp_path_factory.mktemp("profile")) as driver:
        driver.set_window_rect(width=500, height=900)  # about as narrow as their windows go
        yield Window(driver, server[1])


def test_reading(window):
    window.open("week3/least-squares/")
    window.until("[...document.fonts].some((f) => /Math/.test(f.family) && f.status === 'loaded')")
    assert window.value("document.documentElement.scrollWidth <= innerWidth")
    window.press(".open-menu")
    window.press(".menu [href='#exercises']")
    top = "document.querySelector('#exercises').getBoundingClientRect().top"
    window.until(f"{top} < 100")
    window.press(".language-switch")
    window.until("location.href === arguments[0]", f"{window.url}en/week3/least-squares/#exercises")
    assert 40 < window.value(top) < 100
    scheme = window.value("document.body.dataset.mdColorScheme")
    window.press(".theme-toggle")
    window.until("document.body.dataset.mdColorScheme !== arguments[0]", scheme)


def test_search(window):
    window.open("en/")
    window.press(".open-search")
    window.find(".search input").send_keys("learning rate", Keys.ENTER)
    taught = next(entry["taught"] for entry in glossary("en") if entry["term"] == "learning rate")
    window.until("location.href === arguments[0]", f"{window.url}en/{address(taught)}")


def test_copying(window):
    url = "week3/numpy/"
    window.open(url)
    window.press(".copy-code")
    assert window.pasted() == PAGES[url].blocks[0].source.strip()
    window.press("[data-copy=setup-cell]:enabled")
    assert "def least_squares" in window.pasted()


def test_an_explorer(window):
    window.open("en/week4/mean-squared-error/")
    before = window.text(".readout")
    window.find(".stage [type=range]").send_keys(Keys.ARROW_RIGHT)
    window.until("document.querySelector('.readout').textContent !== arguments[0]", before)
    assert window.value("document.querySelector('.stage svg').getBoundingClientRect().height") > 100


def test_an_answer_is_saved(window):
    window.open("week3/least-squares/")
    window.press(".quiz [data-right]:enabled")
    name = window.value("arguments[0].dataset.id", window.find("[data-marked]"))
    window.driver.refresh()
    assert window.find(f"[data-id='{name}'][data-marked=right]")


def test_run(window):
    url = "en/week3/numpy/"
    window.open(url)
    block = ".runnable:has(+ .output)"
    number = int(window.value("arguments[0].dataset.block", window.find(block)))
    window.press(f"{block} .run")
    window.until("document.querySelector('.result') && !document.querySelector('[aria-busy]')")
    assert window.text(".result").strip() == PAGES[url].blocks[number].expected
