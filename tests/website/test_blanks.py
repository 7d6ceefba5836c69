"""Blanks in code, marked by the Python in the page. test_typed_answers.py has more verdicts."""

import pytest

# Starts marking a question's blanks, and keeps what the reader is told meanwhile.
START = """async ([id, texts, run]) => {
    const load = (name) => import(`/book/assets/practice/${name}.js`);
    const [{fetchItem}, {markBlanks}] = await Promise.all(["bank", "blanks"].map(load));
    const fields = [...(await fetchItem(id)).querySelectorAll("[data-rule]")];
    for (const [i, field] of fields.entries()) field.value = texts[i];
    window.told = [];
    window.marks = markBlanks(fields, {run, onWait: (text) => told.push(text)});
}"""


@pytest.fixture(scope="module")
def page(shared_tab):
    shared_tab.goto("en/review/")
    return shared_tab


def marks(page, name, *texts, run=True):
    page.evaluate(START, [name, texts, run])
    return [mark.get("slip") or mark["is"] for mark in page.evaluate("marks")]


def test_listed_answers_and_slips_need_no_python(page):
    name = "fill-gradient-minus-inside"
    assert marks(page, name, "−x*(error)", "y_pred-y", run=False) == ["right", "right"]
    assert marks(page, name, "x*error", "-error", run=False) == ["x * error", "right"]
    assert marks(page, name, "x*(y_pred-y)", "", run=False) == ["pending", "unread"]
    assert marks(page, "fill-course-keras-model", "add", '"sgd"', "mae")[1:] == ["right", "wrong"]
    assert page.evaluate("told") == []


@pytest.mark.parametrize(
    ("name", "texts", "due"),
    [
        ("fill-course-print-condition", ["np.mod(i, 100) == 0"], ["right"]),
        ("fill-course-print-condition", ["i in [0, 100, 200]"], ["wrong"]),
        ("fill-course-top", ["(x[i/1] - mx) * (y[i] - my)"], ["wrong"]),
        ("fill-vectorised-slope", ["x - x.sum() / len(x)", "np.vdot(dx, dx)"], ["right", "right"]),
        ("fill-course-second-input", ["a1*x + a2*x2 + b", "2x"], ["wrong", "unread"]),
        ("fill-gradient-minus-inside", ["x * error", "error"], ["x * error", "error"]),
    ],
)
def test_any_other_answer_is_run(page, name, texts, due):
    assert marks(page, name, *texts) == due


def test_an_endless_answer_is_wrong_and_the_next_is_still_marked(page):
    name = "fill-course-print-condition"
    assert marks(page, name, "i % 100 < 1") == ["right"]
    page.clock.install()
    page.evaluate(START, [name, ["any(iter(int, 1))"], True])
    page.wait_for_function("told.length")
    page.clock.fast_forward(10_000)
    assert page.evaluate("marks") == [{"is": "wrong", "finding": "endless"}]
    assert marks(page, name, "i % 100 < 1") == ["right"]
