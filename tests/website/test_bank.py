"""The book's own questions, as the review and the exam show them."""

import json

import pytest
from playwright.sync_api import expect

from bookbuild.web.practice import weeks
from website.browsing import FOLDERS, Gate, empty_tab, sampled
from website.running import PATIENCE
from website.studying import (
    SAMPLES,
    WORDS,
    card,
    expect_mark,
    hand_in,
    put_in_storage,
    run,
    standing,
)

# Shows each question with its key typed in, and lists what is then amiss.
SURVEY = """async () => {
    const load = (name) => import(`/book/assets/practice/${name}.js`);
    const [bank, {Card}] = await Promise.all(["bank", "card"].map(load));
    const [slot, faults] = [document.querySelector(".study .slot"), []];
    for (const entry of bank.entries) {
        const node = await bank.fetchItem(bank.itemOf(entry, 0));
        slot.replaceChildren(node);
        const card = new Card(node, `survey/${entry.id}`);
        const choices = [...node.querySelectorAll(".choices button")];
        const given = [
            ...choices.flatMap((choice, i) => ("right" in choice.dataset ? [String(i)] : [])),
            ...[...node.querySelectorAll("[data-step]")].map((_, i) => String(i)),
            ...[...node.querySelectorAll("[data-key]")].map((field) => field.dataset.key || "text"),
            "1".repeat(node.querySelectorAll(".points input").length),
        ];
        card.keep({given, awaiting: "page"});
        await card.show();
        if (node.dataset.marked !== "right") faults.push(`${entry.id}: its key is not accepted`);
        const boxes = [document.documentElement, ...node.querySelectorAll("pre > code, table")];
        if (boxes.some((box) => box.scrollWidth > box.clientWidth + 1))
            faults.push(`${entry.id}: too wide`);
        for (const image of node.querySelectorAll("img")) await fetch(image.src);
    }
    return faults;
}"""


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_question_fits_a_phone_and_takes_its_key(visit, folder):
    page = visit(f"{folder}review/")
    page.wait_for_selector(".study .question")
    assert page.evaluate(SURVEY) == []


@pytest.mark.parametrize("folder", sampled(FOLDERS, ""))
@pytest.mark.parametrize(("path", "shown"), [("review/", 1), ("exam/?seed=7", 25)])
def test_the_bank_leaves_its_pages_light(visit, folder, path, shown):
    page = visit(folder + path)
    expect(page.locator(".question")).to_have_count(shown)
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) <= 400_000


def test_the_navigation_gives_each_page_its_week():
    found = weeks()
    assert found["derivation"] == found["week3/numpy"] == 3 and "primer" not in found


def test_work_saved_by_the_first_release_is_all_there(visit):
    sample = json.loads((SAMPLES / "progress-1-in-use.json").read_text("utf-8"))
    page = visit("en/")
    run(page, "store.importAll(given)", json.dumps(sample))
    page.reload()
    expect(page.locator(".resume")).to_contain_text("Gradient descent ›")
    page.goto("en/week4/mean-squared-error/")
    expect_mark(card(page, "mse-of-three-predictions"), "right")
    expect_mark(card(page, "fill-mse-with-arrays"), "looked")
    page.goto("en/review/")
    expect(page.locator(".counter")).to_contain_text("/ 10")
    expect(card(page, "drill-line").locator("input").first).to_have_value("1.5")
    page.goto("en/exam/?seed=21")
    expect(page.locator(".results .mark")).to_contain_text("correct (1 for you to mark)")
    for question in page.locator(".paper [data-marked]").all():
        mastered = sample["answers"][question.get_attribute("data-id")]["mastered"]
        expect_mark(question, "right" if mastered else "wrong")
    expect(page.locator(".sittings li")).to_contain_text("Paper 22")
    work = json.loads(run(page, "store.exportAll()"))
    assert (work["answers"], work["exams"]) == (sample["answers"], sample["exams"])
    for name, attempt in sample["attempts"].items():
        assert work["attempts"][name]["given"] == attempt["given"]


def test_work_saved_by_the_second_release_is_all_there(visit):
    sample = json.loads((SAMPLES / "progress-1-second-release.json").read_text("utf-8"))
    put_in_storage(page := empty_tab(visit), sample)
    page.goto("en/exam/?seed=31&scope=week3")
    expect(page.locator(".results .mark")).to_contain_text("correct (")
    expect(page.locator(".sittings li")).to_contain_text("Paper 32")
    marked = page.locator(".paper [data-marked]").all()
    assert len(marked) >= 10
    attempts = {
        name.split("/")[2].partition("#")[0]: attempt
        for name, attempt in sample["attempts"].items()
        if name.startswith("exam/31")
    }
    for question in marked:
        right = attempts[question.get_attribute("data-id")]["right"]
        expect_mark(question, "right" if right else "wrong")
    page.goto("en/review/")
    expect(page.locator(".study select")).to_have_value("week4")
    expect(card(page, "drill-line").locator("input").first).to_have_value("1.5")
    work = json.loads(run(page, "store.exportAll()"))
    assert all(work[section] == sample[section] for section in ("answers", "attempts", "rounds"))


def test_an_exam_has_no_mark_until_python_has_run_its_answers(visit):
    page, name = empty_tab(visit), "fill-mse-with-arrays"
    exam = {"items": [name], "started": 0, "minutes": 0, "finished": False, "at": 1}
    put_in_storage(page, {"exams": {"7": exam}})
    python = Gate(page, "**/runtime/worker.bin*")
    python.refuse()
    page.goto("en/exam/?seed=7")
    (question := card(page, name)).wait_for()
    for field in question.locator("input").all():
        field.fill(f"0 + ({field.get_attribute('data-key')})")
    hand_in(page)
    expect(question.locator(".verdict")).to_contain_text(WORDS["findings"]["pending"])
    expect(page.locator(".results .mark")).to_have_text(WORDS["exam_unmarked"])
    expect(question.locator("input").first).not_to_be_editable()
    assert standing(page, name) is None
    # A write by another tab makes this one mark again. If that wrote too, they would never stop.
    attempt = f"store.get('attempts', 'exam/7/{name}')"
    before = run(page, attempt)
    with page.expect_event("requestfailed", lambda request: "worker.bin" in request.url):
        page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    assert run(page, attempt) == before and before["awaiting"] == "page"
    python.open()
    page.add_init_script("addEventListener('waiting', (e) => window.said ??= e.detail)")
    page.reload()
    expect(page.locator(".results .mark")).to_have_text("1 of 1 correct", timeout=PATIENCE)
    assert "Downloading Python" in page.evaluate("window.said")
    page.reload()
    expect_mark(question, "right")
    assert page.evaluate("window.said") is None
