"""Questions of every kind, the review, the drills and the exam, as a reader meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

from website.browsing import FOLDERS, Gate, Reader, empty_tab, returning_reader, sampled
from website.running import PATIENCE
from website.studying import (
    CHAPTER,
    SAMPLES,
    WORDS,
    card,
    double_tap,
    expect_mark,
    fill_in_the_key,
    hand_in,
    press,
    put_in_order,
    put_in_storage,
    run,
    sample_site,
    standing,
    stored,
    study,
    type_in,
    with_clock,
)

LESSON, REVIEW, EXAM = f"en/{CHAPTER}/", "en/review/", "en/exam/?seed=7"
MINUTE = 60_000
KINDS = "true-false choice term plot number output error lines blanks course-blanks written"
PAPER = [*(f"sample-{kind}" for kind in KINDS.split()), "drill-mse#3"]


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with sample_site(tmp_path_factory.mktemp("sample")) as url:
        yield url


@pytest.fixture
def reader(browser, address):
    yield (reader := Reader(browser, address))
    reader.close()
    assert not reader.problems


@pytest.fixture
def visit(reader):
    return reader.visit


def miss_the_choice(page):
    press(card(page, "sample-choice").get_by_role("button", name="The residual"))
    expect_mark(card(page, "sample-choice"), "wrong")


def sit(page):
    """Opens a paper that has every kind of question, whatever its seed would draw."""
    exam = {"items": PAPER, "started": 0, "minutes": 0, "finished": False, "at": 1}
    put_in_storage(page, {"exams": {"7": exam}})
    page.goto(EXAM)
    return paper_of(page)


def second_tab(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


# A chapter's questions


def test_a_chapter_marks_explains_and_keeps_answers_in_both_languages(visit):
    page = visit(LESSON)
    miss_the_choice(page)
    expect(card(page, "sample-choice").locator(".verdict")).to_contain_text("That is computed")
    card(page, "sample-true-false").get_by_role("button", name="False").press("Enter")
    card(page, "sample-number").locator("input").fill("<img src=x>")
    for go in page.reload, page.locator(".language-switch").click:
        go()
        expect_mark(card(page, "sample-choice"), "wrong")
        expect_mark(card(page, "sample-true-false"), "right")
        expect(card(page, "sample-number").locator("input")).to_have_value("<img src=x>")
    expect(page.locator(".score span")).to_have_text("3문제 중 2문제 응답, 1문제 정답")
    assert not page.locator(".quiz img").count() and not page.context.cookies()


def test_an_answer_after_looking_or_on_a_retry_does_not_count_but_is_kept(visit):
    page = with_clock(visit, LESSON)
    number = card(page, "sample-number")
    number.locator("summary").click()
    page.reload()
    type_in(number, "-24")
    expect_mark(number, "looked")
    miss_the_choice(page)
    press(page.get_by_text(WORDS["retry"]))
    page.reload()
    type_in(number, "-24.0")
    fill_in_the_key(card(page, "sample-choice"))
    expect(page.locator(".score span")).to_contain_text("0 correct, 2 of 3 answered (2 after")
    assert (standing(page, "sample-number"), standing(page, "sample-choice")) == (None, "missed")
    page.clock.fast_forward(60 * MINUTE)
    page.reload()
    expect_mark(number, "looked")
    expect(number.locator("input")).to_have_value("-24.0")
    expect(number.locator(".earlier")).to_have_text("Your earlier answers: -24")
    press(page.get_by_text(WORDS["retry"]))
    fill_in_the_key(card(page, "sample-choice"))
    expect_mark(card(page, "sample-choice"), "right")
    assert standing(page, "sample-choice") == "mastered"


def test_two_tabs_show_each_others_answers(visit):
    page = visit(LESSON)
    other = second_tab(page, f"{CHAPTER}/")
    miss_the_choice(page)
    type_in(card(other, "sample-number"), "(-24)")
    for tab in page, other:
        expect_mark(card(tab, "sample-choice"), "wrong")
        expect_mark(card(tab, "sample-number"), "right")


@pytest.mark.parametrize("cached", [True, False])
def test_back_returns_to_the_work_in_hand(browser, address, cached):
    with returning_reader(browser, address, cached) as reader:
        page = reader.visit(REVIEW)
        question = study(page, "sample-number", "sample-term")
        page.locator("#drill-1").click()
        page.locator(".drill input").first.fill("1.5")
        asked = page.locator(".drill .ask").inner_text()
        type_in(question, "24")
        page.evaluate("window.cached = true")
        question.get_by_role("link").click()
        page.wait_for_url("**/#by-hand")
        page.evaluate("setTimeout(() => history.back(), 200)")  # after this call has returned
        # Playwright cannot follow a page out of the cache, but the DevTools protocol can.
        session = page.context.new_cdp_session(page)
        state = """[Boolean(window.cached),
            document.querySelector(".study [data-marked] input")?.value,
            document.querySelector(".drill input")?.value,
            document.querySelector(".drill .ask")?.innerText]"""
        for _ in range(100):
            found = session.send("Runtime.evaluate", {"expression": state, "returnByValue": True})
            if (found := found["result"].get("value")) == [cached, "24", "1.5", asked]:
                break
            page.wait_for_timeout(100)
        assert found == [cached, "24", "1.5", asked]


def test_blocked_storage_breaks_nothing_and_is_mentioned_once_there_is_work(visit):
    page = empty_tab(visit)
    page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    page.goto(LESSON)
    expect(page.locator(".score span")).to_contain_text("0 of 3")
    expect(page.locator(".store-notice")).to_have_count(0)
    miss_the_choice(page)
    expect(page.locator(".store-notice")).to_be_in_viewport()
    page.goto(REVIEW)
    press(page.locator(".next"))
    expect(page.locator(".counter")).to_contain_text("2 / 10")


def test_without_javascript_answers_are_folded(visit):
    question = visit(LESSON, java_script_enabled=False).locator(".question").first
    expect(question.locator(".choices")).to_be_visible()
    expect(question.get_by_role("link")).to_be_hidden()
    question.locator("summary").click()
    expect(question.get_by_role("link")).to_be_visible()


# Each kind of question


def test_typed_answers_are_marked_and_explained_again_after_a_reload(visit):
    page = visit(REVIEW)
    for name, texts, mark, said in [
        ("number", ["24"], "wrong", "Mind the sign"),
        ("term", ["학습 률"], "right", "Correct"),
        ("term", ["epoch"], "wrong", "An epoch is a pass"),
        ("error", ["TypeError: unsupported operand"], "right", "Correct"),
        ("blanks", ["-(2/n)", "x*error", "=a-"], "right", "Correct"),
        ("blanks", ["-(2/n)", "error", "-="], "wrong", "② is wrong. That one is for b"),
    ]:
        run(page, "store.remove('attempts', given)", f"review/sample-{name}")
        question = study(page, f"sample-{name}")
        type_in(question, *texts)
        expect_mark(question, mark)
        expect(question.locator(".verdict")).to_contain_text(said)
    page.reload()
    expect(question.locator(".verdict")).to_contain_text(said)


def test_an_answer_that_cannot_be_read_is_not_a_miss(visit):
    question = study(page := visit(REVIEW), "sample-blanks")
    type_in(question, "-(2/n)", " ", "-=")
    expect(question.locator(".verdict")).to_have_text("②: Type an answer.")
    expect(question.locator("input").nth(1)).to_be_focused()
    assert standing(page, "sample-blanks") is None


@pytest.mark.parametrize(("said", "mark"), [("dispute", "right"), ("not_the_same", "wrong")])
def test_an_unlisted_term_has_no_mark_until_the_reader_gives_one(visit, said, mark):
    question = study(page := visit(REVIEW), "sample-term")
    type_in(question, "half the learning rate")
    for _ in range(2):
        asked = WORDS["same_as_key"].format(key="learning rate")
        expect(question.locator(".verdict")).to_have_text(asked)
        expect(question.locator("input")).not_to_be_editable()
        assert question.get_attribute("data-marked") is standing(page, "sample-term") is None
        page.reload()
    press(question.get_by_role("button", name=WORDS[said]))
    expect_mark(question, mark)
    expect(question.locator(".judging")).to_be_hidden()
    answer = run(page, "store.get('answers', 'sample-term')")
    assert (answer["mastered"], answer["misses"]) == (mark == "right", mark == "wrong")


def test_the_reader_has_the_last_word_on_a_slip(visit):
    question = study(page := visit(REVIEW), "sample-term")
    type_in(question, "epoch")
    expect_mark(question, "wrong")
    for button, mark, state in ("dispute", "right", "mastered"), ("undispute", "wrong", "missed"):
        press(question.get_by_role("button", name=WORDS[button]))
        page.reload()
        expect_mark(question, mark)
        assert standing(page, "sample-term") == state
    type_in(number := study(page, "sample-number"), "24")
    expect_mark(number, "wrong")
    expect(number.locator(".dispute")).to_be_hidden()


def test_a_screen_reader_gets_a_formula_choice_as_mathematics(visit):
    choice = card(visit(LESSON), "sample-choice").locator(".choices li").last
    expect(choice.get_by_role("button")).to_have_accessible_name("Choice 3")
    session = choice.page.context.new_cdp_session(choice.page)
    heard = [n for n in session.send("Accessibility.getFullAXTree")["nodes"] if not n["ignored"]]
    assert "MathMLOver" in {node["role"]["value"] for node in heard}
    assert not [node for node in heard if "\\hat" in node.get("name", {}).get("value", "")]


@pytest.mark.parametrize(
    ("text", "said"),
    [("[4.0 8.]\n[1,2,1,2]", "Correct"), ("[4, 8]\n[1, 2, 1, 2]", "prints them differently")],
)
def test_an_output_of_several_lines(visit, text, said):
    question = study(visit(REVIEW), "sample-output")
    question.locator("textarea").fill(text)
    press(question.get_by_role("button", name="Check"))
    expect(question.locator(".verdict")).to_contain_text(said)


@pytest.mark.parametrize(("order", "mark"), [([0, 2, 1, 3], "right"), ([0, 1, 3, 2], "wrong")])
def test_any_order_that_works_is_right(visit, order, mark):
    question = study(page := visit(REVIEW), "sample-lines")
    put_in_order(question, order)
    page.reload()
    press(question.get_by_role("button", name="Check"))
    expect_mark(question, mark)


def test_a_plot_is_shown(visit):
    picture = study(visit(REVIEW), "sample-plot").get_by_alt_text("Points and a line")
    assert picture.evaluate("async image => (await image.decode(), image.naturalWidth)") > 200


@pytest.mark.parametrize(("ticked", "mark"), [(1, "wrong"), (2, "right")])
def test_a_written_answer_is_marked_by_its_points(visit, ticked, mark):
    question = study(page := visit(REVIEW), "sample-written")
    question.locator("textarea").fill("Slow / unstable")
    press(question.get_by_text(WORDS["compare"]))
    expect(question.locator("textarea")).not_to_be_editable()
    for box in question.get_by_role("checkbox").all()[:ticked]:
        box.press("Space")
    page.reload()
    press(question.get_by_text(WORDS["mark_points"]))
    expect_mark(question, mark)
    expect(question.locator(".verdict")).to_contain_text(f"{ticked} of the 2")


# The review


def round_of(page):
    return run(page, "store.get('rounds', 'review').items")


def test_a_round_is_ten_questions_from_the_weakest_sections(visit):
    page = visit(REVIEW)
    for name in "output", "error":
        run(page, "store.set('answers', given, {mastered: true, misses: 0})", f"sample-{name}")
    run(page, "store.set('answers', 'sample-term', {mastered: false, misses: 1})")
    page.goto(REVIEW + "?study=all")
    expect(page.locator(".counter")).to_have_text("1 / 10")
    items = round_of(page)
    assert len(set(items)) == 10 and not {"sample-output", "sample-error"} & set(items)
    assert items[0] == "sample-term"
    sections = page.evaluate("JSON.parse(bank.textContent).entries.map(e => [e.id, e.link])")
    assert len({dict(sections)[item] for item in items[:5]}) >= 4
    page.select_option(".study select", "week4")
    assert "sample-steps" in items and "sample-steps" not in round_of(page)  # beyond the course


def test_a_round_ends_with_its_score_its_gaps_and_what_to_do_next(visit):
    page = with_clock(visit, REVIEW)
    page.clock.set_fixed_time(page.evaluate("new Date(2030, 0, 1, 21, 5) / 1000"))
    type_in(number := study(page, "sample-number", "sample-term", "sample-choice"), "-24")
    expect_mark(number, "right")
    for _ in range(2):
        press(page.locator(".next"))
    miss_the_choice(page)
    press(page.locator(".next"))
    ending = page.locator(".ending")
    for said in "1 of 3 correct", "Skipped:2", "To read: About learning-rate", "from 9:15":
        expect(ending).to_contain_text(said)
    press(ending.get_by_role("button", name="2"))
    expect(card(page, "sample-term")).to_be_visible()


def test_a_rounds_score_waits_for_python(visit):
    python = Gate(page := empty_tab(visit), "**/runtime/worker.bin*")
    page.goto(REVIEW)
    type_in(question := study(page, "sample-blanks"), "-(2/n)", "error * x * 1", "-=")
    press(page.locator(".next"))
    ending = page.locator(".ending")
    expect(ending.locator(".mark")).to_have_text(WORDS["round_waiting"])
    expect(ending.locator(".skipped")).to_be_empty()
    press(ending.get_by_role("button", name="1"))
    expect(question).to_be_visible()
    press(page.locator(".next"))
    python.open()
    expect(ending.locator(".mark")).to_have_text("1 of 1 correct", timeout=PATIENCE)


def test_an_answer_left_unmarked_by_a_reload_says_so_and_starts_no_python(visit):
    Gate(page := empty_tab(visit), "**/runtime/worker.bin*").refuse()
    page.goto(REVIEW)
    type_in(question := study(page, "sample-blanks"), "-(2/n)", "error * x * 1", "-=")
    expect(question.locator(".verdict")).to_contain_text(WORDS["findings"]["pending"])
    page.reload()
    expect(question.locator(".verdict")).to_have_text(WORDS["not_marked_yet"])
    type_in(question, "-(2/n)", "x * error", "-=")
    expect_mark(question, "right")


def test_after_a_weeks_misses_the_next_round_stays_in_that_week(visit):
    page = visit(REVIEW + "?study=week4")
    run(page, "store.set('answers', 'sample-term', {mastered: false, misses: 1})")
    for _ in range(10):
        press(page.locator(".next"))
    for _ in range(2):
        press(page.locator("[name=misses]"))
        expect(page.locator(".counter")).to_have_text("1 / 1")
        press(page.locator(".next"))
    page.reload()
    press(page.locator("[name=another]"))
    expect(page.locator(".study select")).to_have_value("week4")
    page.select_option(".study select", "all")
    page.goto(EXAM + "&scope=week4")
    paper_of(page)
    hand_in(page)
    press(page.get_by_text(WORDS["exam_misses"]))
    press(page.locator(".next"))
    press(page.locator("[name=another]"))
    expect(page.locator(".study select")).to_have_value("week4")


def test_a_double_tap_on_next_moves_once(visit):
    page = visit(REVIEW)
    study(page, "sample-number", "sample-term", "sample-error").wait_for()
    for number, counter in enumerate(["2 / 3", "3 / 3", WORDS["round_over"]]):
        double_tap(page.locator(".next"), seconds_later=number)
        expect(page.locator(".counter")).to_have_text(counter)
    assert len(round_of(page)) == 3 and run(page, "store.entries('attempts').size") == 0


def test_a_miss_comes_back_until_it_is_right_on_a_later_occasion(visit):
    page = visit(REVIEW)
    question = study(page, "sample-choice")
    miss_the_choice(page)
    expect(page.locator(".progress .reading a")).to_have_text("About learning-rate")
    for later, left in (False, 1), (True, 0):
        if later:
            page.goto("en/")
            page.get_by_role("link", name="My misses (1)").click()
        else:
            page.select_option(".study select", "misses")
        expect(question).not_to_have_class(re.compile("revealed"))
        fill_in_the_key(question)
        expect_mark(question, "right")
        expect(page.locator("option[value=misses]")).to_have_text(f"My misses ({left})")
    expect(page.locator(".tally")).to_have_text("1 of 12 mastered")


def test_a_peek_wears_off_however_often_the_question_is_retried(visit):
    page = with_clock(visit, REVIEW)
    question = study(page, "sample-term")
    press(question.locator("summary"))
    type_in(question, "epoch")
    expect_mark(question, "wrong")
    for mark, state in ("looked", "missed"), ("right", "mastered"):
        page.clock.fast_forward(6 * MINUTE)
        page.goto(REVIEW + "?study=misses")
        type_in(question, "lr")
        expect_mark(question, mark)
        assert standing(page, "sample-term") == state


def test_a_new_round_keeps_what_was_written(visit):
    question = study(page := visit(REVIEW), "sample-written")
    question.locator("textarea").fill("Half a thought")
    page.select_option(".study select", "week4")
    expect(study(page, "sample-written").locator("textarea")).to_have_value("Half a thought")


def test_each_step_of_a_route_shows_the_saved_progress(visit):
    page = visit("en/")
    steps = page.locator(".route li")
    expect(steps).to_have_text(["A round", "A paper", "Misses"])
    sit(page)
    page.goto("en/")
    expect(steps.locator("small")).to_have_text("0 of 12 answered")
    steps.get_by_text("A paper").click()
    miss_the_choice_in_the_exam(page)
    fill_in_the_key(card(page, "sample-number"))
    hand_in(page)
    expect(page.locator(".results .mark")).to_have_text("1 of 12 correct")
    page.goto("en/")
    states = ["1 of 10 mastered, 1 missed", "1 of 12 correct", "My misses (1)"]
    expect(steps.locator("small")).to_have_text(states)


def test_a_route_ticks_only_the_steps_that_were_done(visit):
    fill_in_the_key(card(page := visit(LESSON), "sample-choice"))
    sit(page)
    hand_in(page)
    expect(page.locator(".results .mark")).to_have_text("0 of 12 correct")
    page.goto("en/")
    states = page.locator(".route small")
    expect(states).to_have_text(["1 of 10 mastered", "0 of 12 correct"])
    run(page, "store.eraseAll()")
    for question in sit(page):
        fill_in_the_key(question)
    hand_in(page)
    expect(page.locator(".results .mark")).to_contain_text("11 of 12 correct")
    page.goto("en/")
    expect(states).to_have_text([re.compile("^✓")] * 3)


def test_the_home_page_offers_the_place_where_the_reader_left_off(visit):
    page = visit("en/")
    expect(page.locator(".resume")).to_be_hidden()
    page.goto(f"{CHAPTER}/#python")
    page.wait_for_function("Object.values(localStorage).join().includes('python')")
    page.goto("en/")
    page.locator(".resume").get_by_text("About python").click()
    page.wait_for_url(f"**/en/{CHAPTER}/#python")


def test_export_erase_and_import(visit):
    page = visit(REVIEW)
    type_in(study(page, "sample-term"), "<img src=x>")
    press(page.get_by_text(WORDS["not_the_same"]))
    expect_mark(card(page, "sample-term"), "wrong")
    with page.expect_download() as download:
        press(page.get_by_text(WORDS["export_work"]))
    press(page.get_by_text(WORDS["copy_work"]))
    copied = page.evaluate("navigator.clipboard.readText()")

    def erase(button="erase_confirm"):
        press(page.locator("[name=erase]"))
        press(page.get_by_role("button", name=WORDS[button]))
        expect(page.locator(".sure")).to_have_count(0)
        return standing(page, "sample-term")

    assert erase("go_back") == "missed" and erase() is None
    press(page.get_by_text(WORDS["bring_back"]))
    assert standing(page, "sample-term") == "missed" and erase() is None
    page.get_by_label(WORDS["paste_here"]).fill(copied)
    press(page.get_by_text(WORDS["import_text"]))
    assert standing(page, "sample-term") == "missed" and erase() is None
    page.set_input_files("[type=file]", SAMPLES / "every-kind.yml")
    expect(page.locator(".backup [role=status]")).to_have_text(WORDS["import_foreign"])
    page.set_input_files("[type=file]", download.value.path())
    expect(page.locator("option[value=misses]")).to_have_text("My misses (1)")
    expect(card(page, "sample-term").locator("input")).to_have_value("<img src=x>")
    assert not page.locator("[src=x]").count()


def test_an_import_neither_clears_a_newer_miss_nor_changes_the_rounds_score(visit):
    laptop, phone = visit(REVIEW), visit(REVIEW)
    study(laptop, "sample-choice")
    miss_the_choice(laptop)
    with_the_miss = run(laptop, "store.exportAll()")
    laptop.goto(REVIEW + "?study=misses")
    fill_in_the_key(question := card(laptop, "sample-choice"))
    expect_mark(question, "right")
    run(laptop, "store.importAll(given)", with_the_miss)  # the very miss that has been cleared
    assert standing(laptop, "sample-choice") == "mastered"
    study(phone, "sample-choice")
    miss_the_choice(phone)
    press(phone.locator(".next"))
    run(phone, "store.importAll(given)", run(laptop, "store.exportAll()"))
    expect(phone.locator(".ending .mark")).to_have_text("0 of 1 correct")
    assert standing(phone, "sample-choice") == "missed"


def test_an_import_locks_no_waiting_question_with_its_old_answer(visit):
    miss_the_choice(page := visit(LESSON))
    page.goto(REVIEW)
    type_in(question := study(page, "sample-number"), "24")
    expect_mark(question, "wrong")
    file = run(page, "store.exportAll()")
    page.select_option(".study select", "misses")
    page.goto(LESSON)
    press(page.get_by_text(WORDS["retry"]))
    run(page, "store.importAll(given)", file)
    attempts = run(page, "[...store.entries('attempts').values()]")
    found = [(one["done"], one["given"], one["others"]) for one in attempts]
    assert found == [(False, [], [["0"]]), (False, [], [["24"]])]


def test_an_old_answer_without_its_mark_gets_it_and_is_not_counted_again(visit):
    old = {"looked": False, "done": True, "at": 1}
    attempts = {"page/sample-number": old | {"given": ["24"]}}
    answers = {"sample-number": {"mastered": True, "misses": 1, "at": 90_000}}
    put_in_storage(page := empty_tab(visit), {"attempts": attempts, "answers": answers})
    page.goto(LESSON)
    expect_mark(card(page, "sample-number"), "wrong")
    assert run(page, "Object.fromEntries(store.entries('answers'))") == answers


def test_showing_a_page_moves_and_removes_no_record(visit):
    work = json.loads((SAMPLES / "progress-1.json").read_text("utf-8"))
    finished = {"given": ["1", "2"], "looked": False, "done": True, "right": False, "at": 1}
    work["attempts"] |= {f"drill/drill-line#{number}": finished for number in (4, 5)}
    work["attempts"]["page/sample-number"] = {"damaged": True}
    work["rounds"]["review"]["scope"] = "a-chapter-since-removed"
    del work["places"]  # a bookmark, as is the drill in hand
    records = put_in_storage(page := empty_tab(visit), work)
    in_hand = {"scope": "", "items": ["drill-line#4"], "position": 0, "at": 1}
    put_in_storage(page, {"rounds": {"drill-line": in_hand}})
    for path, shown in [
        (REVIEW + "#drill-1", "[data-id=drill-line]:not(.revealed)"),
        (LESSON, ".score span:not(:empty)"),
        (EXAM, ".paper .question"),
        ("en/", ".resume a"),
    ]:
        page.goto(path)
        page.wait_for_selector(shown)
        assert records.items() <= stored(page).items()


def test_a_store_from_an_older_bank_opens_and_loses_nothing(visit):
    page, sample = visit("en/"), json.loads((SAMPLES / "progress-1.json").read_text("utf-8"))
    odd = {"given": ["9", "<b>", "x"], "looked": False, "done": True, "at": 1}
    sample["attempts"] |= {f"page/sample-{name}": odd for name in ("choice", "number")}
    sample["rounds"]["drill-line"] = {
        "scope": "",
        "items": ["drill-line#99"],
        "position": 5,
        "at": 1,
    }
    run(page, "store.importAll(given)", json.dumps(sample))
    page.goto(REVIEW + "#drill-1")
    expect(page.locator(".study")).to_contain_text("Misses to come back to: 1.")
    expect(card(page, "drill-line")).to_be_visible()
    expect(card(page, "drill-mse").locator("input")).to_have_value("4.5")
    page.goto(EXAM)
    assert len(paper_of(page)) > 10
    page.goto(LESSON)
    expect(page.locator(".score span")).to_contain_text("of 3")
    assert json.loads(run(page, "store.exportAll()"))["answers"] == sample["answers"]


def test_a_failed_fetch_can_be_tried_again(visit):
    bank = Gate(page := empty_tab(visit), "**/bank/**")
    bank.refuse()
    page.goto(REVIEW)
    question = study(page, "sample-term")
    expect(page.get_by_text(WORDS["try_again"])).to_be_visible()
    bank.open()
    page.get_by_text(WORDS["try_again"]).click()
    expect(question).to_be_visible()


# The drills


@pytest.mark.parametrize("folder", sampled(FOLDERS, ""))
def test_each_drill_marks_fresh_numbers_and_fits_320_pixels(visit, folder):
    page = visit(f"{folder}review/", viewport={"width": 320, "height": 640})
    expect(page.locator(".drill")).to_have_count(8)
    too_wide = """drill => [...drill.querySelectorAll("table")].filter((table) =>
        table.scrollWidth > table.clientWidth
        || table.getBoundingClientRect().right > 320).length"""
    for drill in page.locator(".drill").all():
        press(drill.locator("summary").first)
        asked = set()
        for _ in range(2):
            question = drill.locator(".question:not(.revealed)")
            asked.add(question.locator(".ask").inner_text())
            type_in(question, *(f.get_attribute("data-key") for f in drill.locator("input").all()))
            expect_mark(drill.locator(".question"), "right")
            assert drill.evaluate(too_wide) == 0
            press(drill.locator(".another"))
        assert len(asked) == 2


def test_a_drill_says_which_blank_is_wrong_and_a_new_visit_has_new_numbers(visit):
    page = visit(REVIEW + "#drill-1")
    drill = page.locator(".drill .question")
    asked = drill.locator(".ask").inner_text()
    type_in(drill, "a=" + drill.locator("input").first.get_attribute("data-key"), "1000점")
    expect(drill.locator(".verdict")).to_have_text("Not quite. b is wrong.")
    page.locator(".language-switch").click()
    expect_mark(drill, "wrong")
    page.goto("en/")
    page.goto(REVIEW + "#drill-1")
    assert drill.locator(".ask").inner_text() != asked
    page.select_option(".study select", "misses")
    expect(card(page.locator(".study"), "drill-line")).to_be_visible()


def test_new_numbers_ask_before_they_discard_an_unchecked_answer(visit):
    page = visit(REVIEW + "#drill-1")
    drill = page.locator(".drill").first
    (field := drill.locator("input").first).fill("1.5")
    for button, left in ("go_back", "1.5"), ("fresh", ""):
        press(drill.locator(".another"))
        press(page.locator(".sure").get_by_role("button", name=WORDS[button]))
        expect(page.locator(".sure")).to_have_count(0)
        expect(field).to_have_value(left)
    expect(field).to_be_focused()


# The exam


def paper_of(page):
    page.wait_for_selector(".paper .question")
    return page.locator(".paper .question").all()


def miss_the_choice_in_the_exam(page):
    press(card(page, "sample-choice").get_by_role("button", name="The residual"))


def test_an_exam_is_sealed_kept_and_marked_at_the_end(visit):
    for question in sit(page := empty_tab(visit)):
        fill_in_the_key(question)
    miss_the_choice_in_the_exam(page)
    card(page, "sample-term").locator("input").fill("how far each update goes")
    assert not page.locator("[data-marked], .paper details:visible, .printed:visible").count()
    page.goto("en/exam/")
    expect(page.locator(".exam-bar")).to_have_text("12 of 12 answered")
    hand_in(page)
    mark = page.locator(".results .mark")
    expect(mark).to_have_text("9 of 12 correct (2 for you to mark)")
    expect(page.locator(".results")).to_be_focused()
    written = card(page, "sample-written")
    for box in written.get_by_role("checkbox").all():
        box.press("Space")
    press(written.get_by_text(WORDS["mark_points"]))
    expect_mark(written, "right")
    press(card(page, "sample-term").get_by_role("button", name=WORDS["dispute"]))
    page.reload()
    expect(mark).to_have_text("11 of 12 correct")
    expect(page.locator(".topics tr", has_text=CHAPTER)).to_contain_text("About learning-rate")
    assert run(page, "store.get('answers', 'sample-choice').misses") == 1
    press(page.get_by_text(WORDS["exam_misses"]))
    expect(page.locator(".counter")).to_have_text("1 / 1")
    page.go_back()
    press(page.get_by_text(WORDS["resit"]))
    expect(page.locator(".exam-bar")).to_contain_text("0 of")
    expect(page.locator(".sittings li")).to_have_text("Paper 7 · The course: 11 of 12 correct")


def test_handing_in_names_the_blanks_and_the_unreadable_and_survives_a_double_tap(visit):
    page = empty_tab(visit)
    ids = [question.get_attribute("data-id") for question in sit(page)]
    type_in(number := card(page, "sample-number"), "minus 24")
    page.reload()
    expect(number.locator(".verdict")).to_have_text(WORDS["findings"]["not_a_number"])
    double_tap(page.locator("[name=hand-in]"))
    place = ids.index("sample-number") + 1
    blanks = ", ".join(str(n) for n in range(1, len(ids) + 1) if n != place)
    expect(page.locator(".sure")).to_contain_text(f"partly blank: {blanks}.")
    expect(page.locator(".sure")).to_contain_text(f"retype them: {place}.")
    double_tap(page.locator(".sure .primary"), seconds_later=1)
    expect(page.locator(".results .mark")).to_have_text("0 of 12 correct")
    expect(number.locator("input")).to_have_value("minus 24")
    assert run(page, "[...store.entries('answers').keys()]") == ["sample-number"]
    press(number.get_by_role("button", name=WORDS["dispute"]))
    expect(page.locator(".results .mark")).to_have_text("1 of 12 correct")


def test_back_to_a_marked_exam_returns_to_the_question(visit):
    sit(page := empty_tab(visit))
    hand_in(page)
    expect(page.locator(".results")).to_be_focused()
    (link := card(page, "sample-lines").get_by_role("link")).click()
    page.wait_for_url("**/#python")
    page.go_back()
    expect(link).to_be_in_viewport()


def test_the_timer_outlasts_a_reload_and_hands_the_paper_in(visit):
    sit(page := with_clock(visit))
    fill_in_the_key(card(page, "sample-number"))
    page.select_option("[name=timer]", "30")
    page.clock.fast_forward(10 * MINUTE)
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"(19:\d\d|20:00)"))
    page.clock.fast_forward(20 * MINUTE)
    expect(page.locator(".results .mark")).to_have_text("1 of 12 correct")


@pytest.mark.parametrize("away", [True, False])
def test_an_abandoned_timer_hands_nothing_in(visit, away):
    sit(page := with_clock(visit))
    page.select_option("[name=timer]", "30")
    if away:
        miss_the_choice_in_the_exam(page)
        page.goto("en/")
    page.clock.fast_forward(24 * 60 * MINUTE)
    if away:
        page.goto(EXAM)
    expect(page.get_by_role("timer")).to_have_text(WORDS["time_up"])
    expect(page.locator("[name=hand-in]")).to_be_visible()
    assert run(page, "store.entries('answers').size") == 0


def test_the_address_carries_the_scope(visit):
    page = visit(EXAM)
    page.select_option("[name=scope]", "all")
    page.wait_for_url("**/?seed=7&scope=all*")
    expect(page.locator(".paper-name").first).to_have_text("Paper 7 · The whole book")
    expect(page.locator("[name=scope]")).to_be_focused()
    page.locator(".language-switch").click()
    expect(page.locator(".paper-name").first).to_have_text("시험지 7번 · 책 전체")
    page.goto(EXAM + "&scope=week9")
    expect(page.locator(".paper")).to_have_text(WORDS["bad_scope"])


def test_a_seed_is_one_paper_in_both_languages(visit):
    def keys(page):
        paper_of(page)
        read = "nodes => nodes.map(node => node.dataset.id ?? node.dataset.key)"
        return page.locator(".paper .question, .paper [data-rule=number]").evaluate_all(read)

    english = keys(page := visit(EXAM))
    page.locator(".language-switch").click()
    page.wait_for_url("**/book/exam/?seed=7*")
    assert english == keys(page) == keys(visit("exam/?seed=007")) != keys(visit("exam/?seed=8"))
    expect(visit("en/exam/?seed=<b>").locator(".paper")).to_have_text(WORDS["bad_seed"])


def test_the_bar_never_hides_the_focused_control(visit):
    page = visit(EXAM)
    paper_of(page)[0].locator("button").first.focus()
    name_and_gap = """[document.activeElement.name,
        document.querySelector(".exam-bar").getBoundingClientRect().top
        - document.activeElement.getBoundingClientRect().bottom]"""
    for _ in range(300):
        page.keyboard.press("Tab")
        name, gap = page.evaluate(name_and_gap)
        assert gap >= 0
        if name == "hand-in":
            return
    pytest.fail("Tab never reached the button that hands in")


def test_the_paper_and_its_key_print_apart_and_hold_no_answer(visit):
    questions = sit(page := empty_tab(visit))
    card(page, "sample-written").locator("textarea").fill("My own words")
    miss_the_choice_in_the_exam(page)
    hand_in(page)
    expect(page.locator(".results .mark")).to_contain_text("correct")
    page.evaluate("window.print = () => {}")
    for part, shown, hidden in ("key", "Too small is slow", "Name"), ("paper", "Name", "Too small"):
        page.emulate_media(media="screen")
        press(page.locator(f"[data-prints={part}]"))
        page.emulate_media(media="print")
        text = page.inner_text("article")
        assert shown in text and hidden not in text
        expect(page.locator(".printed > ol > li:visible")).to_have_count(len(questions))
        assert not page.locator("[aria-pressed]:visible, .mock .button:visible").count()
        typed = page.locator(":is(input, textarea):visible")
        assert not any(typed.evaluate_all("fields => fields.map(field => field.value)"))
