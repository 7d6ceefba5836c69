"""Running and editing a page's code, as a reader does it."""

import re

import pytest
from playwright.sync_api import expect

from bookbuild.run.needs import needs_of
from website.browsing import CHROMIUM, PAGES, SHELL, Gate, empty_tab, sampled
from website.running import PATIENCE, Block, start_again
from website.test_reading import axe_findings

# Tests write their own code into these pages' blocks, so a lesson's wording is free to change.
PLAIN = "en/start/"  # it has three blocks or more, and the first needs no NumPy
CHAPTER = "en/week5/training-loop/"  # it draws a plot


@pytest.fixture
def page(shared_tab):
    return start_again(shared_tab, PLAIN)


def downloads(page):
    sizes = {}

    def note(reply):
        if "/python/runtime/" in reply.url:
            name = reply.url.rpartition("/")[2].partition(".")[0]
            sizes[name] = int(reply.headers["content-length"])

    page.on("response", note)
    return sizes


def test_python_is_downloaded_when_asked_for_and_once(visit):
    page = empty_tab(visit)
    sizes = downloads(page)
    python = Gate(page, "**/python.bin*")  # the progress bar stays until it opens
    page.goto(PLAIN, wait_until="networkidle")
    assert sizes == {} and page.workers == []
    block = Block(page)
    block.button("run").tap()
    notice = block.live.filter(has=page.get_by_role("progressbar")).text_content()
    python.open()
    assert block.finished()
    assert sizes.keys() == {"python", "book", "worker"}
    announced = float(notice.split("(")[1].split()[0])
    assert announced * 1e6 == pytest.approx(sum(sizes.values()), rel=0.03) and announced <= 7
    assert block.write("import linreg\nprint(linreg.mse([1, 2], [1, 4]))").run() == "2.0"
    assert "numpy" in sizes and sum(sizes.values()) <= 10e6
    sizes.clear()
    page.goto("week3/numpy/")
    page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            window.sent ??= Object.keys(message.files);
            post.call(this, message);
        };
    }""")
    assert Block(page).write("import numpy\nprint(numpy.ones(2))").run() == "[1. 1.]"
    assert sizes == {} and "snapshot" in page.evaluate("sent")


def test_a_failed_or_stopped_download_can_be_tried_again(visit):
    page = empty_tab(visit)
    python = Gate(page, "**/python.bin*")
    python.refuse()
    page.goto(PLAIN)
    block = Block(page)
    page.context.set_offline(True)
    block.button("edit").tap()
    expect(block.live).to_have_text(block.words["not_downloaded"])
    assert block.run() is None and block.says("not_downloaded")
    page.context.set_offline(False)
    python.substitute("a hotel's sign-in page")
    assert block.run() is None and block.says("not_downloaded")
    python.hold()
    block.button("run").tap()
    block.button("stop").tap()
    expect(block.live).to_have_text(block.words["stopped"])
    python.open()
    assert block.write("print('at last')").run() == "at last"


# Damages the browser's copy of each download, and of the snapshot, in one way or another.
DAMAGE = """async (ways) => {
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const [{ name }] = await indexedDB.databases();
    const database = await done(indexedDB.open(name));
    const files = () => database.transaction("files", "readwrite").objectStore("files");
    for (const [file, way] of Object.entries(ways)) {
        const record = await done(files().get(file));
        const bytes = new Uint8Array(await record.content.arrayBuffer());
        const middle = bytes.length >> 1;
        if (way === "one bit") bytes[middle] ^= 1;
        const length = { empty: 0, "cut short": middle }[way];
        await done(files().put({ ...record, content: new Blob([bytes.slice(0, length)]) }, file));
    }
    await done(files().count());
    database.close();
}"""


def test_a_damaged_stored_download_is_fetched_again(page):
    block = Block(page)
    code = "import numpy\nprint(numpy.ones(2))"
    assert block.write(code).run() == "[1. 1.]"
    block.button("reset").click()
    sizes = downloads(page)
    for ways in [
        {"editor": "cut short", "worker": "empty", "numpy": "one bit"},
        {"python": "cut short", "book": "one bit", "snapshot": "one bit"},
    ]:
        page.evaluate(DAMAGE, ways)
        sizes.clear()
        page.reload()
        assert block.write(code).run() == "[1. 1.]"
        assert sizes.keys() == ways.keys() - {"snapshot"}


# An iPad's window calls itself a Mac, with touch points. Its workers give the real platform, and
# have no touch points. The spy notes whether Pyodide compiles the module that crashes iOS.
APPLE = """(touchPoints) => {
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
    const inWorker = touchPoints ? "iPad" : "MacIntel";
    const spy = `
        Object.defineProperty(WorkerNavigator.prototype, "platform", { get: () => "${inWorker}" });
        const compile = WebAssembly.compile;
        WebAssembly.compile = (bytes) => ((self.usedGC = true), compile(bytes));`;
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => address(new Blob([spy, blob], { type: blob.type }));
}"""


@pytest.mark.parametrize("touch_points", [5, pytest.param(0, marks=pytest.mark.sweep)])
def test_it_runs_on_plain_http_with_no_storage_and_spares_an_ipad_what_crashes_it(
    browser, site, server, touch_points
):
    """Browsers treat 127.0.0.1 as secure, so the test's own server is given another name."""
    launch, rule = browser.browser_type.launch, "--host-resolver-rules=MAP book.test 127.0.0.1"
    with launch(executable_path=SHELL or CHROMIUM, args=[rule, "--no-proxy-server"]) as other:
        page = other.new_page()
        page.goto(server[1].replace("127.0.0.1", "book.test") + PLAIN)
        assert not page.evaluate("isSecureContext")
        page.evaluate("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; 0")
        block = Block(page).write("import numpy\nprint(numpy.ones(2))")
        page.evaluate(APPLE, touch_points)
        assert block.run() == "[1. 1.]"
        assert page.workers[0].evaluate("Boolean(self.usedGC)") == (touch_points == 0)


def test_a_block_runs_after_the_earlier_ones_and_the_same_each_time(page):
    first, second = Block(page), Block(page, 1)
    first.write("import math\nvalues = [1]\nprint('first')")
    second.write("values.append(math.pi > 3)\nmath.pi = 3\nprint(values)")
    assert second.run() == second.run() == "[1, True]"
    assert not first.result.count()
    first.write("import math, warnings\nvalues = [2]\nwarnings.warn('careful')")
    assert not second.result.count()
    assert second.run() == "[2, True]"
    expect(second.live).to_contain_text(f"{second.words['other_warning']} UserWarning: careful")


def test_an_error_shows_its_line_and_links_to_its_entry(page):
    block = Block(page).write("def f():\n    return scroe\n\nprint('before')\nf()")
    assert block.run() == "before\nNameError: name 'scroe' is not defined"
    assert "Line 2: return scroe" in block.live.text_content()
    assert block.node.locator(".faulty").text_content() == "    return scroe"
    assert (
        block.live.get_by_role("link")
        .evaluate("(a) => a.href")
        .endswith("/en/reference/troubleshooting/#name-error")
    )
    error = block.write("a = 1\nprint(a − 1)").run()
    assert error == "SyntaxError: invalid character '−' (U+2212)"
    assert "Line 2" in block.live.text_content()
    assert block.live.get_by_role("link").get_attribute("href").endswith("#pasted-characters")
    assert block.write("assert 1 > 2").run().startswith("AssertionError")
    assert not block.live.get_by_role("link").count()


@pytest.mark.parametrize(
    ("code", "error", "advice"),
    [
        ("prnit(1)", "NameError: name 'prnit'", "see_help"),
        ("input()", "EOFError", "no_input"),
        ("import pandas", "ModuleNotFoundError", "in_colab"),
        ("print(b)", "NameError: name 'b'", "see_help"),
    ],
)
def test_a_block_shows_its_own_error_and_leads_to_an_earlier_one(page, code, error, advice):
    first = Block(page).write("a = 1\nb = a / 0")
    second = Block(page, 1).write(code)
    assert second.run().startswith(error) and second.says(advice)
    expect(second.live).to_contain_text(f"Line 1: {code}")
    expect(second.live).to_contain_text(f"{second.words['other_error']} ZeroDivisionError")
    assert second.links()[-1] == first.address()


def test_the_keyboard_alone_edits_runs_and_leaves(page):
    block = Block(page)
    block.button("edit").press("Enter")
    expect(block.editor).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("if 1:\nn = 5\n")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("print(n)")
    assert block.code() == "if 1:\n    n = 5\n    print(n)"
    page.keyboard.press("Shift+Enter")
    assert block.finished() == "5"
    for key in "Escape", "Tab", "n":  # "n" is the theme's key for the next page
        page.keyboard.press(key)
    assert block.run() == "5" and page.url.endswith(PLAIN)
    block.editor.press("Escape")
    page.keyboard.press("Tab")
    expect(block.button("run")).to_be_focused()


def test_on_paper_and_without_scripts_the_page_is_the_books(page, visit):
    page.emulate_media(media="print")
    printed = page.inner_text("article")
    page.emulate_media(media="screen")
    assert Block(page).run() and Block(page, 1).write("print('mine')").run() == "mine"
    page.emulate_media(media="print")
    assert page.inner_text("article") == printed
    plain = visit(PLAIN, java_script_enabled=False)
    assert plain.locator(".runnable").count() and not plain.locator(".runnable button").count()


def test_a_block_that_builds_on_an_edit_says_so(page):
    needs = needs_of([block.source for block in PAGES[PLAIN].blocks])
    later = next(index for index, block in enumerate(needs) if 0 in block.blocks)
    first = Block(page).write(f"{PAGES[PLAIN].blocks[0].source}my_own_name = 1")
    block = Block(page, later).write("print(my_own_name)")
    assert block.run() == "1" and block.says("used_edit") and block.links() == [first.address()]


DESCENT = """\
import numpy as np
x = np.array({x})
y = np.array({y})
z = (x - x.mean()) / x.std()
a = 0
lr = {lr}
for epoch in range(20):
    a = a - lr * np.mean(-2 * z * (y - a * z))
print("%.4f" % a)"""


@pytest.mark.parametrize(
    ("x", "y", "lr", "seen"),
    [
        ("[5, 5, 5]", "[1, 2, 4]", 0.1, "not_finite_output"),
        ("[1, 2, 3]", "[1, np.nan, 4]", 0.1, "not_finite_output"),
        ("[1, 2, 3]", "[1, 2, 4]", 1000, "huge_output"),
    ],
)
def test_an_odd_number_is_reported_as_seen_with_no_cause(page, x, y, lr, seen):
    block = Block(page).write(DESCENT.format(x=x, y=y, lr=lr))
    assert len(block.run()) < 15
    notes = block.live.locator("p").all_text_contents()
    assert notes == [f"{block.words[seen]} {block.words['see_causes']}"]
    assert block.links()[0].endswith("/troubleshooting/#nan-or-inf")
    expect(block.live).to_have_class(re.compile("failed"))


def test_the_pages_own_overflow_error_leads_to_the_same_causes(page):
    block = Block(page).write("print(1e200 ** 2)")
    assert block.run().startswith("OverflowError") and block.links()[0].endswith("#nan-or-inf")


def test_numpys_settings_last_one_run_and_random_numbers_are_new(page):
    block = Block(page)
    code = "import numpy as np\nprint(np.ones(1) / 3)\nnp.set_printoptions(precision=1)"
    assert block.write(code).run() == block.run() == "[0.33333333]"
    block.write("import random\nprint(random.random())")
    draws = [block.run()]
    for _ in range(2):  # each start is from the same snapshot
        page.reload()
        draws.append(block.run())
    block.write("import numpy as np\nprint(np.random.rand())")
    assert len({*map(float, [*draws, block.run(), block.run()])}) == 5


def test_stop_ends_an_endless_loop_and_keeps_what_it_printed(page):
    block = Block(page, 1).write("print('begun')\nwhile True:\n    pass")
    block.button("run").click()
    expect(block.live).to_contain_text("begun", timeout=PATIENCE)
    block.button("stop").press("Enter")
    assert block.finished() == "begun\n" and block.says("stopped")
    expect(block.button("run")).to_be_focused()
    block.button("run").click()
    assert Block(page).run()  # which stops the other
    assert block.says("stopped")


def test_a_run_that_goes_wrong_says_why_and_the_next_one_works(page):
    block = Block(page)
    for code, message in [
        ("for i in range(60_000):\n    print('epoch', i, 'of very many')", "shortened"),
        ("hours = input('Hours? ')", "no_input"),
        ("import seaborn", "in_colab"),
        ("from torch import nn", "in_colab"),
        ("a = 1", "nothing_printed"),
        ("import numpy as np\nnp.ones((10**5, 10**5))", "no_memory"),
        ("rows = []\nwhile True:\n    rows.append(bytearray(10**8))", "no_memory"),
        ("import os\nos._exit(1)", "crashed"),
    ]:
        assert len(block.write(code).run() or "") < 10_000 and block.says(message), code


def test_output_stays_text_and_no_code_comes_from_the_address(page):
    markup = "<img src=x onerror=alert(1)><b>"
    block = Block(page).write(f"print('{markup}')\nraise ValueError('{markup}')")
    assert block.run() == f"{markup}\nValueError: {markup}"
    assert not block.live.locator("img, b").count()
    block.button("reset").click()
    page.goto(f"{PLAIN}?code=print(1)#code=print(1)")
    assert not page.locator(".result, .editor").count() and not page.workers


def test_only_what_an_edit_bears_on_is_labelled_as_the_books(shared_tab):
    def labelled():
        """The blocks whose outputs are labelled, and the plots' names."""
        blocks = page.locator("[data-block]:has(+ .output.books)").evaluate_all(
            "(all) => all.map((block) => Number(block.dataset.block))"
        )
        plots = page.locator("figure.books img").evaluate_all("(all) => all.map((n) => n.src)")
        return set(blocks), {re.search(r"([^/]+)\.svg", source)[1] for source in plots}

    def shown_by(indices):
        plots = {plot.name for index in indices for plot in chapter.plots_of(chapter.blocks[index])}
        return {index for index in indices if chapter.blocks[index].expected}, plots

    chapter = PAGES[CHAPTER]
    needs = needs_of([block.source for block in chapter.blocks])
    plotting = next(n for n, b in zip(needs, chapter.blocks, strict=True) if chapter.plots_of(b))
    edited = min(plotting.blocks)
    later = {index for index, block in enumerate(needs) if edited in block.blocks}
    page = start_again(shared_tab, CHAPTER)
    block = Block(page, sum(not earlier.missing for earlier in needs[:edited]))
    book = chapter.blocks[edited].source
    block.write(f"# a note\n{book}print('more')")
    assert labelled() == shown_by({edited})
    block.write(f"{book}my_own_name = 1")
    assert labelled() == shown_by({edited, *later})
    block.button("reset").click()
    assert labelled() == (set(), set())


def test_a_name_from_a_block_that_cannot_run_here_points_to_the_notebook(shared_tab):
    page = start_again(shared_tab, CHAPTER)
    page.evaluate("for (const box of document.querySelectorAll('details')) box.open = true")
    block = Block(page, page.locator(".runnable").count() - 1).write("plt.plot([1])")
    assert block.run().startswith("NameError") and "Needs Matplotlib" in block.live.text_content()


def test_the_editor_suits_a_phone(visit):
    # CodeMirror takes a keyboard's input in another way on Android.
    page = visit(PLAIN, user_agent="Mozilla/5.0 (Linux; Android 14) Chrome/140.0 Mobile")
    block = Block(page).write("if True")
    for name, value in {
        "autocorrect": "off",
        "autocapitalize": "off",
        "spellcheck": "false",
    }.items():
        assert block.editor.get_attribute(name) == value
    block.node.get_by_role("button", name=":", exact=True).tap()
    page.keyboard.press("Enter")  # there, it acts on Enter only at the next frame
    expect(block.editor.locator(".cm-line")).to_have_count(2)
    page.keyboard.type("print(6 / 3, “")
    keyboard = page.context.new_cdp_session(page)
    for stage in "ㅎ", "하", "한":
        composing = {"text": stage, "selectionStart": 1, "selectionEnd": 1}
        keyboard.send("Input.imeSetComposition", composing)
    expect(block.editor).to_contain_text("한")
    for symbol in '")':  # with the syllable still being composed
        block.node.get_by_role("button", name=symbol, exact=True).tap()
    keyboard.send("Input.insertText", {"text": ""})  # the keyboard lets go of it
    expect(block.editor).to_be_focused()
    assert block.code() == 'if True:\n    print(6 / 3, "한")'
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_block_that_cannot_run_here_points_to_the_notebook(shared_tab):
    page = start_again(shared_tab, "en/week5/keras/")
    note = page.locator("[data-block]:not(.runnable) .actions").first
    assert re.search("Keras|TensorFlow", note.text_content())
    assert not note.get_by_role("button").count()
    assert note.get_by_role("link").get_attribute("href").endswith("keras.ipynb")
    assert not page.locator(".runnable", has_text="keras.").count()


@pytest.mark.parametrize("scheme", sampled(["light", "dark"], "dark"))
def test_the_editor_and_its_results_are_accessible(shared_tab, scheme):
    page = shared_tab
    page.evaluate("localStorage.clear()")
    page.emulate_media(color_scheme=scheme)
    page.goto("start/")
    Block(page).write(
        "# 주석\nfor i in range(99):\n    print('a' * 99, None)\nprint(b, 'c', 1)"
    ).run()
    Block(page, 1).write("mine").button("reset").click()
    assert page.locator(".faulty").count() and axe_findings(page) == []


# Long runs. They come last, because the tab keeps Playwright's clock once it has it.


@pytest.fixture(scope="module")
def clock(shared_tab):
    shared_tab.goto("assets/icon.svg")  # the clock must be there before the page's scripts start
    shared_tab.clock.install()
    return shared_tab.clock


def pass_time_until(block, word, clock):
    """The five seconds count from when Python reaches a block, which the page does not show."""
    for _ in range(PATIENCE // 100):
        clock.fast_forward(5000)
        if block.says(word):
            return
        block.page.wait_for_timeout(100)
    pytest.fail(f"the page never said: {block.words[word]}")


def test_a_long_run_says_which_block_it_is_in_and_that_a_loop_may_never_end(page, clock):
    first = Block(page).write("total = 0\nwhile total < 10:\n    score = 1")
    second = Block(page, 1).write("print('never')")
    for block, running in (first, "own_still_running"), (second, "other_still_running"):
        block.button("run").click()
        pass_time_until(block, running, clock)
        assert block.says("may_never_end")
        assert block.links() == ([] if block is first else [first.address()])
        block.button("stop").click()
        expect(block.live).to_contain_text(block.words["stopped"])
        assert block.says("may_never_end") and not block.says(running)
    assert second.says("in_other_block") and second.links() == [first.address()]


def test_a_loop_that_prints_nothing_leaves_the_page_free_to_hear_stop(page, clock):
    block = Block(page).write("print('begun')\nwhile True:\n    print(end='')")
    block.button("run").click()
    expect(block.live).to_contain_text("begun", timeout=PATIENCE)
    pass_time_until(block, "own_still_running", clock)
    pieces = block.live.locator("samp").evaluate("(text) => text.childNodes.length")
    assert pieces == 2  # the word and its line break: no message was sent for anything else
    block.button("stop").click()
    assert block.finished() == "begun\n"
