"""The reader's code is kept, and can be found, whatever becomes of the book's."""

import json

import pytest
from playwright.sync_api import expect

from tooling.miniature import Miniature
from website.browsing import CHAPTERS, PAGES, Reader, empty_tab, sampled, serve
from website.running import Block
from website.studying import SAMPLES, WORDS, press, put_in_storage, run, stored

LESSON = "en/lesson/"
DATA, TOTAL, MEAN = "hours = [2, 4]  # {}", "total = sum(hours)", "mean = sum(hours) / 2"
COMMENTS = {"en": "study", "ko": "공부"}
# The next release has a new block above the first, and has renamed a variable in the second.
RELEASES = {
    "lesson": {"data": [DATA, TOTAL], "mean": [MEAN]},
    "revised": {"data": ["count = 2", DATA, "added = sum(hours)"], "mean": [MEAN]},
}


@pytest.fixture(scope="module")
def small_site(browser, tmp_path_factory):
    book = Miniature(tmp_path_factory.mktemp("edits"))
    for name, sections in RELEASES.items():
        for language, comment in COMMENTS.items():
            parts = ["# Lesson {#top}"]
            for section, blocks in sections.items():
                parts.append(f"## About {section} {{#{section}}}")
                parts += [f"Text.\n\n```python\n{code.format(comment)}\n```" for code in blocks]
            book.write(name, "\n\n".join(parts) + "\n", [language])
    book.edit("mkdocs.yml", "  - index.md\n", "  - index.md\n  - lesson.md\n  - revised.md\n")
    code, output = book.run("mkdocs", "build", "--strict", "--site-dir", "www/book")
    assert code == 0, output
    with serve(book.root / "www") as origin:
        yield book.root / "www/book", f"{origin}/book/"


@pytest.fixture
def page(browser, small_site):
    reader = Reader(browser, small_site[1])
    yield reader.visit(LESSON)
    reader.close()
    assert not reader.problems


@pytest.fixture
def open_next_release(page, small_site):
    """Opens a second tab, in which the lesson's address gives its revision."""
    html = (small_site[0] / "en/revised/index.html").read_text("utf-8")
    html = html.replace('"name": "revised"', '"name": "lesson"')

    def open_tab():
        tab = page.context.new_page()
        tab.route(f"**/{LESSON}", lambda route: route.fulfill(body=html, content_type="text/html"))
        tab.goto(LESSON)
        return tab

    return open_tab


def edits_in(page):
    return {key: value for key, value in stored(page).items() if " edits " in key}


def expect_code(block, code):
    expect(block.editor).to_have_text(code)


def test_an_edit_survives_a_reload_and_a_change_of_language_and_is_copied(page):
    Block(page).write("print('mine')")
    page.goto("lesson/")
    block = Block(page)
    assert block.code() == "print('mine')" and not block.result.count() and not block.versions()
    block.node.locator(".copy-code").click()
    assert page.evaluate("navigator.clipboard.readText()") == "print('mine')"


def test_reset_stands_apart_and_can_be_undone_after_a_reload(page):
    block = Block(page).write("print('mine')")
    edit, reset = (block.button(name).bounding_box() for name in ("edit", "reset"))
    copy = block.node.locator(".copy-code").bounding_box()
    assert reset["x"] - edit["x"] > 2 * edit["width"] + 24  # Stop comes between them
    assert copy["x"] - reset["x"] - reset["width"] >= 24
    block.button("reset").dblclick()
    assert block.code() == DATA.format("study")
    block.editor.press("ControlOrMeta+z")
    assert block.code() == "print('mine')" and not block.versions()
    block.button("reset").click()
    page.reload()
    block.write("print('newer')")
    block.node.locator(".versions summary").click()
    block.button("use_edit").click()
    assert block.code() == "print('mine')" and block.versions() == ["print('newer')"]
    for answer, left in ("go_back", 1), ("drop_edit", 0):
        block.button("drop_edit").press("Enter")
        page.locator(".sure").get_by_role("button", name=block.words[answer]).press("Enter")
        expect(page.locator(".sure")).to_have_count(0)
        assert len(block.versions()) == left
    page.reload()
    assert block.code() == "print('mine')" and not block.versions()


def test_two_releases_in_two_tabs_share_edits_and_move_none(page, open_next_release):
    Block(page, 0).write("moved")
    Block(page, 1).write("rewritten")
    saved = edits_in(page)
    tab = open_next_release()
    new, data = Block(tab, 0), Block(tab, 1)
    expect_code(data, "moved")
    assert data.versions() == ["rewritten"] and not new.editor.count()
    expect(data.node.locator(".versions")).to_contain_text(WORDS["outdated_edit"])
    assert edits_in(tab) == edits_in(page) == saved
    # The new block has the key that the moved one had.
    new.write("for the new block")
    data.write("moved, and changed")
    expect_code(Block(page, 0), "moved, and changed")
    expect_code(Block(page, 1), "rewritten")
    assert Block(page, 0).versions() == ["for the new block"]
    assert new.code() == "for the new block" and saved.keys() < edits_in(tab).keys()


def old_edits(*edits):
    """Records from an id, code and the code that it was made from, oldest first."""
    records = {
        name: {"code": code, "base": base, "at": at} for at, (name, code, base) in enumerate(edits)
    }
    return {"edits": records}


def test_edits_kept_for_each_language_or_for_other_code_all_survive_in_place(page):
    work = old_edits(
        ("lesson#data/1", "korean", DATA.format("공부")),
        ("en/lesson#data/1", "english", DATA.format("study")),
        ("en/lesson#data/1 1700000000000", "set aside", "score = 2.3 * 6 + 79"),
        ("lesson#elsewhere/1", "moved", MEAN),
        ("lesson#data/7", "its section is shorter", "z = 1"),
        ("lesson#gone/9", "its section has gone", "x = [2, 4, 6]"),
    )
    records = put_in_storage(page, work)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    first, second, third = (Block(page, number) for number in range(3))
    assert first.code() == "english" and third.code() == "moved" and not second.editor.count()
    assert sum("editor.bin" in url for url in requests) == 1  # the two editors share a download
    assert first.versions() == ["its section has gone", "set aside", "korean"]
    assert second.versions() == ["its section is shorter"]
    assert edits_in(page) == records
    first.button("reset").click()
    for version in "korean", "set aside":
        number = first.versions().index(version)
        press(first.button("drop_edit").nth(number))
        press(page.locator(".sure .primary"))
        expect(page.locator(".sure")).to_have_count(0)
    page.reload()
    assert first.versions() == ["english", "its section has gone"] and not first.editor.count()


def test_an_edit_from_a_clock_that_is_ahead_does_not_overrule_typing(page):
    work = old_edits(("lesson#data/2", "one", TOTAL), ("en/lesson#data/2", "other", TOTAL))
    for edit in work["edits"].values():
        edit["at"] += 10**13
    put_in_storage(page, work)
    page.reload()
    block = Block(page, 1)
    expect_code(block, "other")
    assert block.write("typed").code() == "typed" and block.versions() == ["one"]


def test_tabbing_down_a_page_changes_no_code(page):
    Block(page).write("mine")
    page.reload()
    block, saved = Block(page), edits_in(page)
    expect_code(block, "mine")
    for key, start in ("Tab", ".copy-code"), ("Shift+Tab", ".run"):
        block.node.locator(start).focus()
        stops = []
        for _ in range(4):
            page.keyboard.press(key)
            stops.append(page.evaluate("document.activeElement.role"))
        assert stops.count("textbox") == 1
    assert block.code() == "mine" and edits_in(page) == saved


@pytest.mark.parametrize("way", ["button", "click", "typing"])
def test_tab_indents_once_the_reader_has_chosen_to_edit_and_until_they_leave(page, way):
    Block(page).write("mine")
    page.reload()
    block = Block(page)
    expect_code(block, "mine")
    if way == "button":
        press(block.button("edit"))
    elif way == "click":
        block.editor.click()
    else:
        block.editor.press("x")
        block.editor.press("Backspace")
    expect(block.editor).to_be_focused()
    page.keyboard.press("Tab")
    assert block.code() == "    mine"
    block.button("run").focus()
    for key in "Shift+Tab", "Tab":
        page.keyboard.press(key)
    expect(block.button("run")).to_be_focused()
    assert block.code() == "    mine"


# The book itself, whatever its lessons say


def test_an_exercise_keeps_its_code_when_its_starter_changes(visit):
    page = visit("en/problems/")
    exercise = page.locator(".exercise").first
    name = exercise.get_attribute("data-exercise")
    put_in_storage(page, old_edits((f"ko/exercise/{name}", "mine", "an older starter")))
    page.reload()
    expect(exercise.get_by_role("textbox")).to_have_text("mine")


def test_code_stays_in_sight_where_nothing_runs(visit):
    page = empty_tab(visit)
    put_in_storage(page, old_edits(("en/week5/keras#gone/1", "my model", "the book's, then")))
    page.goto("week5/keras/")
    expect(page.locator(".versions samp")).to_have_text(["my model"])


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("progress-*.json")), ids=lambda p: p.stem)
def test_the_review_lists_all_code_even_if_its_page_has_gone(visit, path):
    page, sample = visit("en/review/"), json.loads(path.read_text("utf-8"))
    expect(page.locator(".all-code")).to_be_hidden()
    run(page, "store.importAll(given)", json.dumps(sample))
    page.reload()
    edits = sample["edits"].values()
    due = [code for edit in edits for code in (edit["code"], *edit.get("others", []))]
    assert sorted(page.locator(".all-code samp").all_text_contents()) == sorted(due)


@pytest.mark.parametrize("url", sampled(CHAPTERS, "en/week5/training-loop/"))
def test_an_edit_of_any_block_applies_in_the_other_language(visit, url):
    other = url.removeprefix("en/") if url.startswith("en/") else f"en/{url}"
    pairs = [
        [ours.source, theirs.source]
        for ours, theirs in zip(PAGES[url].blocks, PAGES[other].blocks, strict=True)
    ]
    lost = visit(url).evaluate(
        """async (pairs) => {
        const { gather, read, write } = await import("/book/assets/python/edits.js");
        return pairs.filter((pair, number) => {
            const page = `page-${number}#`;
            const [ours, theirs] = pair.map((original) => ({ key: `${page}top/1`, original }));
            write(theirs, "mine");
            gather([ours], page);
            return read(ours).code !== "mine";
        });
    }""",
        pairs,
    )
    assert lost == []
