"""What lands on the clipboard, and that it runs where linreg is not installed."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bookbuild.browser.block import tidy
from bookbuild.contents import interface
from bookbuild.notebooks.snippets import LOAD, all_code, setup_code
from linreg import files
from website.browsing import CHAPTERS, FOLDERS, LABS, PAGES


def copied(page, button):
    page.evaluate("navigator.clipboard.writeText('')")
    button.click()
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


def run_without_the_project(code, folder):
    hide = "import sys; sys.path = [path for path in sys.path if not path.endswith('src')]\n"
    (folder / "pasted.py").write_text(hide + code, "utf-8")
    command = [sys.executable, "-I", "-X", "utf8", "pasted.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("folder", FOLDERS)
def test_each_block_copies_exactly_and_outputs_have_no_button(visit, folder):
    url = f"{folder}week3/least-squares/"
    page = visit(url)
    page.evaluate("for (const box of document.querySelectorAll('details')) box.open = true")
    buttons = page.locator("[data-block] .copy-code").all()
    assert not page.locator(".output .copy-code").count()
    assert [copied(page, b) for b in buttons] == [b.source.rstrip() for b in PAGES[url].blocks]


@pytest.mark.parametrize("folder", FOLDERS)
def test_all_the_code_prints_the_pages_outputs(visit, folder, tmp_path):
    url = f"{folder}week3/numpy/"
    page = visit(url)
    code = copied(page, page.locator("[data-copy=all-code]"))
    finished = run_without_the_project(
        "import matplotlib; matplotlib.use('agg')\n" + code, tmp_path
    )
    assert "linreg" not in code
    expected = [b.expected for b in PAGES[url].blocks if b.expected and not b.imports_linreg]
    assert tidy(finished.stdout) == "\n".join(expected), finished.stderr


def test_the_set_up_cell_provides_linreg(visit, tmp_path):
    page = visit("start/")
    block = PAGES["start/"].blocks[-1]
    assert "No module named 'linreg'" in run_without_the_project(block.source, tmp_path).stderr
    setup = copied(page, page.locator("[data-copy=setup-cell]"))
    assert tidy(run_without_the_project(setup + block.source, tmp_path).stdout) == block.expected


@pytest.mark.parametrize("order", ["short long", "long short"])
def test_the_set_up_cells_work_in_any_order(tmp_path, order):
    cells = {"short": setup_code([PAGES["start/"]]), "long": setup_code([PAGES["your-data/"]])}
    use = "import linreg\ntry: print(linreg.load.__name__)\nexcept ImportError as e: print(e)\n"
    finished = run_without_the_project("".join(cells[c] + use for c in order.split()), tmp_path)
    first, second = finished.stdout.splitlines()
    assert "your-data" in first if order == "short long" else first == "load"
    assert second == "load"
    assert "linreg/files/" in cells["long"] and "linreg/files/" not in cells["short"]


@pytest.mark.parametrize("name", [*files.__all__, "report"])
def test_every_name_that_needs_the_long_cell_is_noticed(name):
    assert LOAD.search(f"linreg.{name}(x)")
    assert LOAD.search(f"from linreg import mse, {name}")
    assert LOAD.search(f"from linreg import (\n    mse,\n    {name},\n)")
    assert not LOAD.search(f"from linreg import mse\n{name} = linreg.least_squares(x, y)")


def test_the_short_cell_needs_only_numpy_and_says_where_the_report_is(tmp_path):
    short = setup_code([PAGES["start/"]])
    assert "linreg/report/" not in short
    loaded = "import linreg\nprint({'pandas', 'matplotlib'} & set(sys.modules))\n"
    assert run_without_the_project(short + loaded, tmp_path).stdout == "set()\n"
    use = "from linreg import report\nprint(report.amount(1200))\n"
    assert "your-data" in run_without_the_project(short + use, tmp_path).stderr
    long = setup_code([PAGES["your-data/"]])
    assert run_without_the_project(short + long + use, tmp_path).stdout == "1,200\n"


def test_a_page_that_uses_linreg_throughout_copies_it_too(visit):
    page = visit("en/real-data/")
    code = copied(page, page.locator("[data-copy=all-code]"))
    assert "def least_squares" in code and "def load(" not in code


@pytest.mark.parametrize("url", LABS)
def test_a_labs_buttons_copy(visit, url):
    page = visit(url)
    blocks = page.locator(".jp-InputArea .highlight").all()
    for block in blocks[0], blocks[-1]:
        code = block.locator("code").text_content().rstrip()
        assert copied(page, block.locator(".copy-code")) == code
    assert "def least_squares" in copied(page, page.locator("[data-copy=setup-cell]"))


def test_a_docstring_offers_nothing_to_copy(visit):
    page = visit("en/reference/api/")
    page.wait_for_selector("[data-block] .copy-code")
    assert page.locator(".doc pre").count() > 10
    assert page.locator(".doc .copy-code:visible").count() == 0


def test_a_blocks_button_says_that_it_copied_and_nothing_moves(visit):
    page = visit("en/week5/training-loop/")
    blocks = page.locator("article > [data-block]").all()
    button = max(blocks, key=lambda block: block.bounding_box()["height"]).locator(".copy-code")
    button.evaluate("node => scrollBy(0, node.getBoundingClientRect().bottom - innerHeight + 9)")
    before = page.evaluate("scrollY")
    button.dblclick()
    expect(button).to_have_text("Copied")
    expect(button).to_be_focused()
    assert page.evaluate("scrollY") == before
    expect(button).to_be_empty()
    assert "svg" in button.evaluate("node => getComputedStyle(node, '::after').maskImage")
    expect(button).to_have_accessible_name("Copy code")


REFUSE_API = "navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); 0"


def test_copying_needs_no_clipboard_api(visit):
    page = visit("en/week3/numpy/")
    page.evaluate("navigator.clipboard.writeText('')")
    page.evaluate(REFUSE_API)
    page.click("[data-copy=all-code]")
    assert "import numpy" in page.evaluate("navigator.clipboard.readText()")
    assert not page.is_visible(".not-copied")


def test_the_code_is_shown_where_nothing_can_copy(visit):
    page = visit("en/week3/numpy/")
    page.evaluate(f"document.execCommand = () => false; {REFUSE_API}")
    page.click("[data-copy=all-code]")
    assert "copy it yourself" in page.inner_text(".not-copied p")
    assert "import numpy" in page.input_value(".not-copied textarea")


@pytest.mark.parametrize("url", [url for url in CHAPTERS if re.search("week[345]", url)])
def test_a_course_chapter_copies_its_lesson_alone(url):
    assert "linreg" not in all_code(PAGES[url], interface(PAGES[url].language))
