"""What readers type into the book's own questions, and the mark that each answer must get."""

import pytest

from bookbuild.activities.question import Blank
from bookbuild.contents import glossary
from bookbuild.reading import load_data
from pages.questioning import by_running, every_question, with_keys
from website.scripts import by_rule

# For each question: what is right outright, the listed slips, and what the reader must judge.
TERMS = {
    "name-the-fitting-method": (
        "최소제곱법이다; 최소자승법(OLS)입니다.; I think it's Least-Squares!; 정답은 ‘최소 제곱법’",
        "",
        "최소제곱법이 아니다; 최소제곱법 말고 다른 것; 최소 제곱법 또는 뉴턴법; least; 제곱; "
        "anything but least squares; 최소제곱법 빼고; weighted least squares; 비선형 최소 제곱법",
    ),
    "name-the-iterative-method": (
        "경사하강법이요; It is gradient descent; 답: 경사 하강법; ｇｒａｄｉｅｎｔ descent",
        "gradient decent",
        "not gradient descent; it isn't gradient descent; gradient; 확률적 경사 하강법; "
        "경사 하강법, 최소 제곱법; gradient descent or something else",
    ),
    "name-vector-of-partials": (
        "기울기; the gradient vector; 그래디언트예요; gradient (∇L)",
        "gradient ascent; 경사 상승입니다",
        "negative gradient; -gradient; −기울기; 1/gradient; 경사 하강; 기울기 소실; "
        "gradient descent; 직선의 y절편",
    ),
    "name-one-pass-through-data": (
        "에포크예요; one epoch; 1에폭; Epochs",
        "",
        "epochal; (); half an epoch; 10 epochs",
    ),
    "name-moving-away-from-solution": (
        "발산한다; it diverged; 발산(divergence)",
        "수렴; it converges",
        "발산하지 않는다; 발산 안 함; 수렴/발산; no divergence; cannot diverge",
    ),
    "deep-learning-name-of-intercept": (
        "편향(b); 편향 bias; biases; 바이어스라고 한다",
        "",
        "unbiased; 비편향; 가중치와 편향; 편향 아님; weight, bias; b; bias (w)",
    ),
    "name-the-input-variable": (
        "independent variable (x); 독립변수임; features",
        "",
        "dependent feature; independent variable (y); 독립 변수와 종속 변수; variable",
    ),
    "name-the-error-measure": (
        "평균제곱오차 MSE; MSE평균제곱오차; the mean squared error",
        "SSE",
        "MSE의 제곱근; √MSE; MSE/2; mean absolute error; 평균",
    ),
    "name-lowest-point-of-parabola": ("꼭지점이에요; the vertex", "최저점", "포물선"),
    "second-basic-calculation": ("로지스틱 회귀", "", "로지스틱 함수; logistic function; 회귀"),
    "deep-learning-name-of-descent": ("optimizers; an optimiser", "", "optimal"),
    "output-of-subtracting-lists": (
        "TypeError 발생; It raises a TypeError; TypeError: can't subtract, not arrays",
        "ValueError; [-2, 5]",
        "TypeError, ValueError; no TypeError; Error",
    ),
}


def test_only_a_spelling_of_a_term_is_right_outright_and_the_reader_judges_the_unlisted():
    questions = every_question("ko")
    cases = [
        (name, text, due)
        for name, lists in TERMS.items()
        for due, texts in zip(["right", "wrong", "unsure"], lists, strict=True)
        for text in texts.split("; ")
        if text
    ]
    marks = by_rule((questions[name].blanks[0], text) for name, text, _ in cases)
    found = [(name, text, mark["is"]) for (name, text, _), mark in zip(cases, marks, strict=True)]
    assert found == cases
    assert all(mark.get("disputable") for mark in marks if mark["is"] != "right")


def test_each_term_with_a_symbol_is_in_the_glossary():
    terms = {entry["term"] for entry in glossary("en")}
    assert set(load_data("data/term-symbols.yml", "en")) <= terms


def test_quotes_may_be_typed_again_only_where_the_code_has_them():
    method, optimizer, _ = every_question()["fill-course-keras-model"].blanks
    cases = [(optimizer, text) for text in ('"sgd"', "'sgd'", "“sgd”", "sgd", '"adam"', '"sgd')]
    found = [mark["is"] for mark in by_rule([*cases, (method, '"add"')])]
    assert found == ["right"] * 4 + ["wrong"] * 3


@pytest.mark.parametrize(
    ("name", "number", "text", "due"),
    [
        ("fill-course-print-condition", 0, "np.mod(i, 100) == 0", "right"),
        ("fill-course-print-condition", 0, "i in range(0, 2001, 100)", "right"),
        ("fill-course-print-condition", 0, "i in [0, 100, 200]", "wrong"),
        ("fill-course-print-condition", 0, "i % 100 == 0 and i < 2000", "wrong"),
        ("fill-vectorised-slope", 1, "np.vdot(dx, dx)", "right"),
        ("fill-vectorised-slope", 1, "[d * d for d in dx]", "right"),
        ("fill-vectorised-slope", 1, "dx ^ 2", "TypeError"),
        ("fill-vectorised-slope", 0, "x - 5", "wrong"),
        ("fill-vectorised-slope", 0, "x - sum(x) / 4", "wrong"),
        ("fill-vectorised-slope", 0, "(x - x.mean())[:, None]", "wrong"),
        ("fill-course-top", 0, "(x[i/1] - mx) * (y[i] - my)", "IndexError"),
        ("fill-course-top", 0, "(x[i] - mx)(y[i] - my)", "TypeError"),
        ("fill-course-top", 0, "(x[i] - mx) * (y[i] - my", "syntax"),
        ("fill-course-second-input", 0, "a1 * x + a2 * x2 + b", "NameError"),
        ("fill-course-second-input", 0, "rng", "NameError"),
        ("fill-course-second-input", 0, "np.nan * x1", "wrong"),
        ("fill-course-second-input", 1, "10 ** 400", "wrong"),
        ("fill-course-second-input", 1, "input()", "EOFError"),
        ("fill-course-second-input", 1, "2x", "syntax"),
        ("fill-course-predictions", 1, "extend", "TypeError"),
        ("fill-polyfit-call", 0, "deg=2 - 1", "right"),
        ("fill-update-on-quadratic", 1, "c", "wrong"),
    ],
)
def test_a_blank_is_marked_by_running_its_code(name, number, text, due):
    question = every_question()[name]
    mark = by_running(question, number, with_keys(question, number, text))
    assert (mark.get("detail", "").split(":")[0] or mark.get("finding") or mark["is"]) == due


def test_a_slip_is_known_in_another_spelling():
    question = every_question()["fill-course-slope-update"]
    found = by_running(question, 0, with_keys(question, 0, "(y - y_pred)"))
    assert found == {"is": "wrong", "slip": "error"}


def test_a_wrong_blank_does_not_spoil_its_neighbour():
    question, given = every_question()["fill-course-slope-update"], ["x", "a_diff * 1 * lr"]
    assert [by_running(question, i, given)["is"] for i in (0, 1)] == ["wrong", "right"]


SAME = ["-0.5", "-.50", " −0.5 ", "-1/2", "1 / -2", "－０．５", "－１／２", "- 0.5"]
SAME += ["-0.5점", "-0.5 시간입니다.", "b=-0.5", "a₁ = (-0.5)", "∂F/∂a = -1/2", "(-1)/2", "(-1/2)"]
UNREAD = ["", "abc", "-0,5", "1-1.5", "1/0", "0/0", "1/2/3", "2²", "0x10", "1 2", "<img src=x>"]
UNREAD += ["-0.5x", "-0.5만", "-50%", "1=-0.5", "a=1, b=-0.5", "(-0.5", "점"]


@pytest.mark.parametrize(
    ("rule", "key", "texts", "due"),
    [
        ("number", "−0.5", [*SAME, "\u3000-0.5\u00a0"], "right"),
        ("number", "−0.5", UNREAD, "not_a_number"),
        ("number", "−0.5", ["0.5", "(0.5)", "-0.51"], "wrong"),
        ("code", '"mse"', ["'mse'", "“mse”"], "right"),
        ("code", '"mse"', ["mse", '"MSE"'], "wrong"),
        ("output", "[1. 2.]", ["[ 1.0  2.0 ]"], "right"),
        ("output", "[1. 2.]", ["[1 2]", "1. 2."], "other_form"),
        ("output", "1 2", ["12", "-1 2"], "wrong"),
    ],
)
def test_answers_are_taken_as_people_type_them(rule, key, texts, due):
    marks = by_rule((Blank("", rule, key), text) for text in texts)
    found = [mark.get("finding", mark["is"]) for mark in marks]
    assert dict(zip(texts, found, strict=True)) == dict.fromkeys(texts, due)
