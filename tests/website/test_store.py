"""The store of the reader's work, driven through its own functions in Chromium."""

import json

import pytest
from playwright.sync_api import Error, expect

from website.studying import PREFIX, SAMPLES, put_in_storage, run, stored

SAMPLE = (SAMPLES / "progress-1.json").read_text(encoding="utf-8")
PAGE = "reference/about/"
SOLVE = "store.set('exercises', given, {solved: true})"
SOLVED = "[...store.entries('exercises').keys()]"


@pytest.fixture
def page(shared_tab):
    """For tests that leave nothing behind but records."""
    if not shared_tab.url.endswith(PAGE):
        shared_tab.goto("en/" + PAGE)
    shared_tab.evaluate("localStorage.clear()")
    return shared_tab


def exported(page):
    return json.loads(run(page, "store.exportAll()"))


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("progress-*.json")), ids=lambda path: path.stem
)
def test_a_saved_sample_opens_whole_and_alike_as_storage_and_as_a_file(page, path):
    sample = json.loads(path.read_text("utf-8"))
    records = put_in_storage(page, sample)
    work = exported(page)
    assert stored(page) == records
    for section in "answers", "exams", "places", "exercises":
        assert work[section] == sample[section]
    for section, field in ("attempts", "given"), ("edits", "code"), ("rounds", "scope"):
        assert work[section].keys() == sample[section].keys()
        assert all(work[section][name][field] == r[field] for name, r in sample[section].items())
    run(page, "store.eraseAll()")
    for again in sample, sample, work:  # the second and third add nothing
        assert run(page, "store.importAll(given)", json.dumps(again))
        assert exported(page) == work


def test_old_records_are_read_in_todays_form(page):
    done = {"given": ["1"], "looked": False, "done": True, "at": 5000}
    items = [f"question-{number}" for number in range(25)]
    edit = {"code": "mine", "base": "the book's", "at": 1}
    old = {
        "answers": {
            "drill-mse": {"mastered": False, "misses": 1, "at": 4999},
            "answered-since": {"mastered": True, "misses": 1, "at": 90_000},
        },
        "attempts": {
            "exam/7/drill-mse#3": done,
            "exam/7/answered-since": done,
            "page/peeked": done | {"looked": True, "done": False},
        },
        "rounds": {"review": {"scope": "all", "items": items, "position": 12, "at": 1}},
        "edits": {"en/start#run/1 1700000000000": edit, "ko/exercise/mean": edit},
    }
    put_in_storage(page, old)
    work = exported(page)
    assert work["attempts"] == {
        "exam/7/drill-mse#3": done | {"right": False},
        "exam/7/answered-since": done | {"done": False, "awaiting": "page", "counted": True},
        "page/peeked": done | {"looked": True, "done": False, "seen": 5000},
    }
    review = work["rounds"]["review"]
    assert (review["items"], review["position"]) == (items[10:20], 2)
    assert [edit["block"] for edit in work["edits"].values()] == ["start#run/1", "exercise/mean"]


def test_two_tabs_and_both_languages_share_the_work(visit):
    korean = visit(PAGE)
    english = korean.context.new_page()
    english.goto("en/" + PAGE)
    run(korean, "store.subscribe(() => { window.heard = true })")
    run(korean, SOLVE, "one")
    run(english, SOLVE, "two")
    korean.wait_for_function("window.heard")
    english.wait_for_function("key => key in localStorage", arg=PREFIX + "exercises one")
    korean.wait_for_function("key => key in localStorage", arg=PREFIX + "exercises two")
    assert run(korean, SOLVED) == run(english, SOLVED) == ["one", "two"]


def test_another_site_on_the_host_is_neither_read_nor_erased(page):
    others = {
        f"linreg-progress {root} exercises theirs": '{"solved": true, "at": 1}'
        for root in ("/", "/book/copy/")
    }
    page.evaluate("others => { Object.assign(localStorage, others) }", others)
    run(page, SOLVE, "ours")
    assert run(page, SOLVED) == ["ours"]
    run(page, "store.eraseAll()")
    assert stored(page) == others


BLOCK = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
FILL = """for (let size = 2 ** 22, n = 0; size >= 1; n++)
    try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size /= 2 }"""
NEWER = f"localStorage['{PREFIX}version'] = '2'"


@pytest.mark.parametrize(("trouble", "said"), [(BLOCK, "blocks"), (FILL, "full"), (NEWER, "newer")])
def test_work_that_cannot_be_kept_lasts_for_the_page_and_the_reader_is_told(visit, trouble, said):
    page = visit("en/" + PAGE)
    page.evaluate(f"() => {{ {trouble} }}")
    assert run(page, SOLVE, "one") is False
    assert run(page, SOLVED) == ["one"]
    assert said in page.inner_text(".store-notice")
    page.locator(".store-notice").get_by_text("Copy as text").click()
    assert "one" in json.loads(page.evaluate("navigator.clipboard.readText()"))["exercises"]
    page.locator(".store-notice").get_by_text("Close").click()
    assert not page.locator(".store-notice").count()


def test_work_is_saved_once_there_is_room_and_the_browser_is_asked_to_keep_it(visit):
    page = visit(PAGE)
    page.evaluate(f"() => {{ {FILL}; navigator.storage.persist = async () => window.asked = 1 }}")
    assert run(page, SOLVE, "one") is False and page.evaluate("window.asked")
    other = page.context.new_page()
    other.goto(PAGE)
    other.evaluate("localStorage.clear()")
    expect(page.locator(".store-notice")).to_have_count(0)
    page.reload()
    assert run(page, SOLVED) == ["one"]


def test_a_newer_store_is_left_as_it_is(visit):
    page = visit(PAGE)
    newer = {PREFIX + "version": "2", PREFIX + "exercises one": '{"stars": 3}'}
    page.evaluate("newer => { Object.assign(localStorage, newer) }", newer)
    run(page, SOLVE, "one")
    run(page, "store.remove('exercises', 'one')")
    run(page, "store.importAll(given)", SAMPLE)
    assert stored(page) == newer


def test_a_damaged_record_costs_only_itself(visit):
    page = visit("en/" + PAGE)
    run(page, SOLVE, "sound")
    damages = ["", "{", "null", "[]", '{"solved": "yes", "at": 1}']
    for number, damage in enumerate(damages):
        run(page, f"localStorage['{PREFIX}exercises {number}'] = given", damage)
    assert run(page, SOLVED) == ["sound"]
    assert "damaged" in page.inner_text(".store-notice")
    page.reload()
    assert run(page, SOLVED) == ["sound"] and not page.locator(".store-notice").count()
    for start in "exercises", "damaged exercises":
        assert [stored(page)[f"{PREFIX}{start} {n}"] for n in range(len(damages))] == damages


def test_a_bad_import_changes_nothing(page):
    sample = json.loads(SAMPLE)
    for bad, said in [
        (SAMPLE[:-9], "cut off"),
        ("null", "not work exported"),
        ('{"cells": []}', "not work exported"),
        (json.dumps(sample | {"version": 2}), "newer"),
        (json.dumps(sample | {"exercises": []}), "damaged"),
        (json.dumps(sample | {"__proto__": {}}), "damaged"),
        (json.dumps(sample | {"edits": {"one": {"code": 1, "base": "", "at": 1}}}), "edits"),
    ]:
        with pytest.raises(Error, match=said):
            run(page, "store.importAll(given)", bad)
    assert not stored(page)


def file(at, **sections):
    dated = {s: {name: r | {"at": at} for name, r in held.items()} for s, held in sections.items()}
    return json.dumps({"format": "linreg-progress", "version": 1} | dated)


def merges(page, ours, theirs):
    """The work after the two sides meet, in either order and whichever clock is ahead."""
    for first, second in (ours, theirs), (theirs, ours):
        for early, late in (1, 2), (2, 1):
            run(page, "store.eraseAll()")
            for text in file(early, **first), file(late, **second), file(late, **second):
                run(page, "store.importAll(given)", text)
            yield exported(page)


def attempt(*given, done=False):
    return {"given": given, "looked": False, "done": done}


def sitting(*answers, finished):
    exam = {"items": ["p", "q"], "started": 0, "minutes": 0, "finished": finished}
    attempts = {
        f"exam/7/{item}": attempt(answer, done=finished)
        for item, answer in zip("pq", answers, strict=False)
    }
    return {"exams": {"7": exam}, "attempts": attempts}


def sittings_in(work):
    return sorted(
        (
            exam["finished"],
            [a["given"][0] for key, a in work["attempts"].items() if key.split("/")[1] == name],
        )
        for name, exam in work["exams"].items()
    )


def test_an_import_keeps_both_sides_work_whatever_the_clocks_say(page):
    ours = {
        "edits": {"block": {"code": "a long solution", "base": "..."}},
        "attempts": {"page/why": attempt("my draft")},
        "exercises": {"one": {"solved": True}},
    }
    theirs = {
        "edits": {"block": {"code": "short", "base": "...", "others": ["older"]}},
        "attempts": {"page/why": attempt("marked", "11", done=True)},
        "exercises": {"one": {"solved": False}},
    }
    for work in merges(page, ours, theirs):
        edit, written = work["edits"]["block"], work["attempts"]["page/why"]
        assert (edit["code"], sorted(edit["others"])) == ("a long solution", ["older", "short"])
        assert (written["given"], written["others"]) == (["marked", "11"], [["my draft"]])
        assert work["exercises"]["one"]["solved"]


@pytest.mark.parametrize(
    ("one", "other", "due"),
    [
        ((True, 1), (False, 1), (False, 1)),
        ((True, 3), (False, 1), (False, 3)),
        ((True, 0), (False, 2), (False, 2)),
        ((True, 2), (True, 0), (True, 2)),
        ((False, 1), (False, 4), (False, 4)),
    ],
)
def test_when_two_devices_disagree_the_miss_stays_and_so_does_the_count(page, one, other, due):
    sides = [{"answers": {"p": {"mastered": m, "misses": n}}} for m, n in (one, other)]
    for work in merges(page, *sides):
        assert (work["answers"]["p"]["mastered"], work["answers"]["p"]["misses"]) == due


def test_of_two_marked_answers_the_wrong_one_stays(page):
    right = {"attempts": {"page/p": attempt("1", done=True) | {"right": True}}}
    wrong = {"attempts": {"page/p": attempt("2", done=True) | {"right": False}}}
    for work in merges(page, right, wrong):
        kept = work["attempts"]["page/p"]
        assert (kept["given"], kept["right"], kept["others"]) == (["2"], False, [["1"]])


def test_a_round_travels_with_its_answers(page):
    def round_of(scope, **answers):
        attempts = {
            f"review/{item}": attempt(text, done=True) | {"right": False}
            for item, text in answers.items()
        }
        review = {"scope": scope, "items": ["p", "q"], "position": 0}
        return {"rounds": {"review": review}, "attempts": attempts}

    due = {"week3": [["1"], ["2"]], "week4": [["3"], []]}
    for work in merges(page, round_of("week3", p="1", q="2"), round_of("week4", p="3")):
        attempts = list(work["attempts"].values())
        assert [one["given"] for one in attempts] == due[work["rounds"]["review"]["scope"]]
        assert all(one["done"] == bool(one["given"]) for one in attempts)
        kept = [given for one in attempts for given in (one["given"], *one.get("others", []))]
        assert sorted(filter(None, kept)) == [["1"], ["2"], ["3"]]


def test_an_import_neither_reopens_an_exam_nor_mixes_two_sittings(page):
    finished = sitting("1", "2", finished=True)
    for other, expected in [
        (sitting("1", finished=False), []),  # the same sitting, earlier
        (sitting("9", finished=False), [(False, ["9"])]),
        (sitting("1", "", finished=True), [(True, ["1", ""])]),
    ]:
        for work in merges(page, finished, other):
            assert sittings_in(work) == [*expected, (True, ["1", "2"])]
