"""Code exercises in Chromium, on the page's own Python."""

import pytest
from playwright.sync_api import expect

from bookbuild.activities.exercises import load_exercises
from bookbuild.browser.attempt import check
from bookbuild.browser.exercise_checker import slipped
from bookbuild.contents import interface
from tooling.attempts import ATTEMPTS, program
from website.browsing import PAGES, sampled
from website.running import PATIENCE, Block, start_again

PLACED = [url for url, page in PAGES.items() if "<!-- exercise:" in page.text]
SPRING = "def origin_slope(x, y):\n    return "  # its answer is x @ y / (x @ x)
CHECK_ALL = """async ([attempts, words, patience]) => {
    const { call, stop } = await import(new URL("../assets/python/python.js", location.href));
    const options = { numpy: true, onMessage() {} };
    const answers = [];
    for (const attempt of attempts) {
        const timer = setTimeout(stop, patience);
        const answer = call("bookbuild.browser.attempt:check", { ...attempt, words }, options);
        answers.push(await answer.catch(({ kind }) => {
            throw new Error(`No verdict (${kind}) on: ${attempt.code}`);
        }));
        clearTimeout(timer);
    }
    return answers;
}"""


class Exercise(Block):
    def __init__(self, page, id_):
        super().__init__(page)
        self.node = page.locator(f".exercise[data-exercise={id_}]")
        self.live, self.result = self.node.locator(".live"), self.node.locator(".result")
        self.editor = self.node.get_by_role("textbox")
        self.solved = self.node.locator(".solved")

    def check(self):
        self.button("check_code").tap()
        self.finished()
        return self.live.text_content()

    def is_open(self, box):
        return self.node.locator(f"details.{box}").evaluate("box => box.open")


@pytest.fixture(scope="module")
def book():
    return load_exercises("en")


@pytest.fixture
def tab(shared_tab):
    return start_again(shared_tab, "en/problems/")


@pytest.mark.parametrize("page", sampled(sorted({PAGES[url].name for url in PLACED}), "python"))
def test_the_page_gives_the_verdicts_that_cpython_gives(shared_tab, book, page):
    """On each solution, starter, slip and attempt. Both languages have the same code."""
    tab = start_again(shared_tab, "problems/")
    requests = []
    for exercise in (one for one in book.by_id.values() if one.page == page):
        slips = {message: code for code, message in reversed([*slipped(exercise.for_checker)])}
        codes = [*map(exercise.program, [exercise.solution, exercise.starter, *slips.values()])]
        codes += [program(exercise, text) for id_, _, text in ATTEMPTS if id_ == exercise.id]
        requests += [{"code": code, "exercise": exercise.for_checker} for code in codes]
    answers = tab.evaluate(CHECK_ALL, [requests, book.words, PATIENCE])
    for request, answer in zip(requests, answers, strict=True):
        here = check(lambda **_: None, **request, words=book.words)
        assert answer["verdict"]["message"] == here["verdict"]["message"], request["code"]


@pytest.mark.parametrize("url", sampled(PLACED, "week3/numpy/"))
def test_a_page_marks_its_last_exercise(shared_tab, book, url):
    tab = start_again(shared_tab, url)
    source = book.on(PAGES[url])[-1]
    exercise = Exercise(tab, source.id)
    assert exercise.words["code_right"] in exercise.write(source.program(source.solution)).check()


def test_a_solution_may_call_a_function_from_a_block_of_its_page(shared_tab, book):
    tab = start_again(shared_tab, "en/python/")
    source = book.on(PAGES["en/python/"])[0]
    name = source.for_checker["function"]
    Block(tab).write(source.program(source.solution).replace(name, "taught"))
    exercise = Exercise(tab, source.id).write(f"def {name}(*given):\n    return taught(*given)")
    exercise.check()
    assert exercise.says("code_right")


def test_without_scripts_and_on_paper(visit, tab, book):
    source = book.on(PAGES["en/problems/"])[0]
    name = source.for_checker["function"]
    plain = visit("en/problems/", java_script_enabled=False)
    tab.emulate_media(media="print")
    try:
        for page in plain, tab:
            node = page.locator(".exercise").first
            expect(node.locator("p:visible").first).to_contain_text(name)
            expect(node.locator("[data-code] code")).to_be_visible()
            assert not node.locator("button:visible").count()
    finally:
        tab.emulate_media(media="screen")
    solution = plain.locator(".exercise .solution code").first
    expect(solution).to_be_hidden()
    plain.locator(".exercise .solution summary").first.click()
    expect(solution).to_be_visible()
    assert solution.text_content().strip() == source.program(source.solution)
    assert (
        plain.locator(".solution summary").first.text_content()
        == interface("en")["boxes"]["solution"]
    )


def test_the_keyboard_alone(tab):
    exercise = Exercise(tab, "taxi-fares")
    exercise.button("check_code").focus()
    for key in "Tab", "Enter":
        tab.keyboard.press(key)
    expect(exercise.editor).to_be_focused()
    tab.keyboard.press("ControlOrMeta+a")
    tab.keyboard.type("def predict(a, b, x):\nreturn a * x + b")
    tab.keyboard.press("Shift+Enter")
    exercise.finished()
    assert exercise.says("code_right")
    for key in "Escape", "Tab":
        tab.keyboard.press(key)
    expect(exercise.button("check_code")).to_be_focused()


def test_a_missing_library_and_a_renamed_or_overwritten_function_are_explained(tab):
    exercise = Exercise(tab, "spring")
    for code in f"import pandas\n{SPRING}1", "def origin_slope(x, y):\n    import pandas":
        exercise.write(code).check()
        expect(exercise.live).to_contain_text(exercise.words["no_library"].format(names="pandas"))
    assert "Keep the name" in exercise.write("def slope(x, y):\n    return 1").check()
    overwritten = f"{SPRING}x * y\norigin_slope = origin_slope(1, 2)"
    assert "is overwritten" in exercise.write(overwritten).check()


def test_a_solution_may_call_the_readers_own_from_another_exercise(tab):
    other = Exercise(tab, "taxi-fares").write("def predict(a, b, x):\n    return a * x + b")
    exercise = Exercise(tab, "spring").write(f"{SPRING}predict(1 / (x @ x), 0, x @ y)")
    exercise.check()
    assert exercise.says("code_right")
    other.write("def predict(a, b, x)\n    return a * x + b")
    assert "NameError" in exercise.check() and exercise.says("other_error")
    assert exercise.links()[-1] == "#" + other.node.locator("[data-code]").get_attribute("id")


def test_errors_stop_and_text_that_stays_text(tab):
    exercise = Exercise(tab, "spring")
    said = exercise.write("def origin_slope(x, y):\n    return slope").check()
    assert "NameError" in said and "Line 2" in said and exercise.says("see_help")
    assert "SyntaxError" in exercise.write("def origin_slope(x, y)").check()
    assert "<b>" in exercise.write("def origin_slope(x, y): return '<b>2</b>'").check()
    exercise.write("def origin_slope(x, y): return input()").check()
    assert exercise.says("no_input")
    exercise.write("def origin_slope(x, y):\n    while True: print(x)").button("check_code").tap()
    expect(exercise.live).to_contain_text(exercise.words["running"])
    exercise.button("stop").tap()
    expect(exercise.live).to_contain_text(exercise.words["stopped"])
    exercise.write("def origin_slope(x, y): return x @ y / (x @ x)").check()
    assert exercise.says("code_right")
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_from_a_slip_to_solved_through_a_change_of_language_and_a_reset(tab, book):
    source, exercise = book.by_id["spring"], Exercise(tab, "spring")
    untouched = exercise.check()
    assert exercise.says("untouched") and "expected:" in untouched
    assert not exercise.is_open("hint")
    assert book.words["sign"] in exercise.write(f"{SPRING}-x @ y / (x @ x)  # 시도").check()
    assert exercise.is_open("hint") and not exercise.is_open("solution")
    expect(exercise.solved).to_be_hidden()
    solution = f"{SPRING}x @ y / (x @ x)\nprint('mine')"
    exercise.write(solution).check()
    assert exercise.says("code_right") and exercise.result.text_content() == "mine"
    tab.goto("problems/")
    exercise = Exercise(tab, "spring")
    assert exercise.code() == solution
    expect(exercise.solved).to_be_visible()
    assert tab.locator(".solved:visible").count() == 1
    exercise.button("reset").tap()
    assert exercise.code() == source.program(source.starter)
    expect(exercise.solved).to_be_visible()


@pytest.mark.parametrize("set_", [3, 4, 5, "B"])
def test_each_set_of_problems_ends_in_a_project(set_):
    page = PAGES["en/problems/"]
    titles = [h.title for h in page.headings if h.level == 3 and h.title.startswith(f"{set_}-")]
    assert len(titles) >= 6 and "Project" in titles[-1]
