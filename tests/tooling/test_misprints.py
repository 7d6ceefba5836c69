"""Slips in numbers, formulas and strings are caught, and true variants are not."""

import re
import subprocess
import sys

import pytest

from benchmarks.misprints import catch_rates
from bookbuild.checks import check, truth_faults
from bookbuild.config import DOCS, ROOT
from bookbuild.errors import BookError
from bookbuild.source.arithmetic import equations
from bookbuild.source.page import Page
from bookbuild.source.parity import differences, pair_faults
from bookbuild.source.question_numbers import question_faults

CHAPTER = """# Title {{#top}}

```python
print(2.3 * 10 + 79)
```

```{{.text .output .no-copy}}
102.0
```

{}

## Exercises {{#exercises}}
"""
QUESTION = """
- ask:
    ko: $a = {2}$, 미분값 {0}, 학습률 0.1
    en: At $a = {2}$ the derivative is {1}, and the rate is 0.1.
  compute: 5 - 0.1 * -20
"""


def page(text, language="en"):
    """A chapter that docs/notation says nothing about."""
    return Page(CHAPTER.format(text), DOCS / language / "new.md")


def messages(faults):
    return "\n".join(fault.message for fault in faults)


def display(tex):
    return page(f"$$\n{tex}\n$$")


def parity(korean, english):
    korean, english = page(korean, "ko"), page(english)
    return messages([*differences(korean, english), *differences(english, korean)])


@pytest.mark.parametrize(
    ("tex", "right", "wrong"),
    [
        (r"a \leftarrow a - \eta \frac{\partial L}{\partial a}", "a -", "a +"),
        (r"b \leftarrow b - \eta \frac{\partial L}{\partial b}", "partial b", "partial a"),
        (r"w \leftarrow w + \frac{2\eta}{n} \sum x(y - \hat{y})", "w +", "w -"),
        (r"b = \bar{y} - a\bar{x}", "-", "+"),
        (r"b = 90.5 - 2.3 \times 5 = 79", r"- 2.3 \times 5 = 79", r"+ 2.3 \times 5 = 102"),
        (r"\hat{y} = 2.3x + 79", "79", "97"),
        (r"\frac{\partial L}{\partial a} = -\frac{2}{n} \sum x(y - \hat{y})", "= -", "="),
        (r"\frac{\partial L}{\partial a_2} = -\frac{2}{n} \sum x_2 e_i", "x_2", "x_1"),
        (r"\mathrm{MSE} = \frac{1}{n} \sum (y - \hat{y})^2", "^2", "^3"),
        (r"a = \frac{\sum (x - \bar{x})(y - \bar{y})}{\sum (x - \bar{x})^2}", "y -", "y +"),
        (r"\theta = (X^\top X)^{-1} X^\top \mathbf{y}", "-1", "1"),
        (r"R^2 = 1 - \frac{\mathrm{SSE}}{\mathrm{SST}} \approx 0.761", "761", "762"),
        (r"\sum_{i=1}^{4} x_i = 20", "{4}", "{5}"),
    ],
)
def test_a_formula_misprint_made_in_both_languages_is_caught(tex, right, wrong):
    assert not truth_faults(display(tex))
    assert truth_faults(display(tex.replace(right, wrong)))


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        (r"The line is $\hat{y} = 2.3x + 79$.", "79", "97"),
        (r"So $b = \bar{y} - a\bar{x}$.", "-", "+"),
        ("For 10 hours it predicts 102.", "102", "120"),
        ("The slope is 2.3.", "2.3", "2.4"),
        ("So $81 - 82 = -1$.", "-1", "1"),
    ],
)
def test_a_misprint_in_a_sentence_of_both_languages_is_caught(text, right, wrong):
    assert not truth_faults(page(text))
    assert truth_faults(page(text.replace(right, wrong)))


@pytest.mark.parametrize(
    ("tex", "message"),
    [
        (r"a = \int x", r"not checked: cannot read \int"),
        ("a = (b", "not checked: expected )"),
        (r"x_1 + \cdots + y_n = 1", "not checked: the ends"),
        ("k = 2a", "not checked: give `k` a meaning"),
        ("a + b", "not checked: give `shown` a meaning"),
    ],
)
def test_a_formula_that_cannot_be_read_is_never_passed(tex, message):
    assert message in messages(truth_faults(display(tex)))


SIGMOID = r"y = \frac{1}{1 + e^{-z}}"


def test_a_false_formula_is_told_what_its_symbols_were_taken_for():
    message = messages(truth_faults(display(SIGMOID)))
    for part in "`e` is `y - y_hat`", "docs/notation/new.yml", "<!-- definition -->":
        assert part in message


def test_a_definition_is_not_judged_but_its_arithmetic_and_the_next_formula_are():
    marked = "<!-- definition -->\n\n$$\n{}\n$$"
    assert not truth_faults(page(marked.format(SIGMOID)))
    assert "is not 3" in messages(truth_faults(page(marked.format("k = 1 + 1 = 3"))))
    assert "is false" in messages(truth_faults(page(f"{marked.format(SIGMOID)}\n\n$$\nb = a\n$$")))


def test_an_overflow_is_no_agreement():
    assert truth_faults(display(r"\mathrm{SSE} = \exp(9 \mathrm{SSE})"))


@pytest.mark.parametrize(
    ("tex", "verdicts"),
    [
        (r"a = \frac{46}{20} = 2.3", [True]),
        (r"a = \frac{46}{20} = 2.4", [False]),
        (r"\frac{8}{3} \approx 2.67", [True]),
        (r"\frac{8}{3} = 2.67", [False]),
        (r"\frac{8}{3} \approx 2.66", [False]),
        (r"\begin{aligned} b &= 2(3 - 1)^2 \\[1ex] &= 9 \\ c &= 1 \end{aligned}", [False]),
        (r"x = 1, \quad y = 2", []),
        (r"-3^2 + |1 - 4| = -6", [True]),
        ("1 / 0 = 0", [False]),
    ],
)
def test_arithmetic(tex, verdicts):
    assert [holds for *_, holds in equations(tex)] == verdicts


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("It predicts 102.", "102", "120"),
        ("The residual is −3.", "−3", "3"),
        ("The residual is -3.", "-3", "3"),
        ("It is y − ŷ.", "−", "+"),
        ("From 81 to 93, and back to 81.", "to 81", "to 93"),
        ("After 2,000 epochs.", "2,000", "3,000"),
        ('![A line through 79.](figure:a.b "Slope 2.3.")', "79", "97"),
        ('![A line through 79.](figure:a.b "Slope 2.3.")', "2.3", "3.2"),
        ('??? deeper "Why 20"\n\n    Text.', "20", "30"),
        ("Up to 2 million.", "2", "3"),
        ("Set `epochs=500`.", "500", "50"),
        ('Use `"sgd"`.', "sgd", "adam"),
        ('```python\nfit(optimizer="sgd")\n```', "sgd", "adam"),
        ('```python\nprint(f"{a:.2f}")\n```', ".2f", ".2g"),
    ],
)
def test_a_misprint_in_one_language_is_caught(text, right, wrong):
    assert not parity(text, text)
    assert parity(text, text.replace(right, wrong))
    assert parity(text.replace(right, wrong), text)


@pytest.mark.parametrize(
    ("korean", "english"),
    [
        ("학생 4명의 점수는 81점과 93점", "Of 93 and 81, four students"),
        ("2000번", "2,000 times"),
        ("2천만 개", "20 million"),
        ("3주차", "the week-3 line"),
        ('```python\nprint(f"{n}명")\n```', '```python\nprint(f"students: {n}")\n```'),
    ],
)
def test_each_language_keeps_its_own_wording(korean, english):
    assert not parity(korean, english)


def test_a_question_states_the_same_numbers_in_both_languages():
    assert not list(pair_faults(DOCS, QUESTION.format("−20", "−20", 5)))
    assert "-20 stands 1 time(s)" in messages(pair_faults(DOCS, QUESTION.format("−20", "20", 5)))


@pytest.mark.parametrize(
    ("slope", "start", "unused"), [("20", 5, -20), ("−30", 5, -20), ("−20", 6, 5)]
)
def test_a_key_is_tied_to_the_numbers_of_its_question(slope, start, unused):
    assert not list(question_faults(DOCS, QUESTION.format("−20", "−20", 5)))
    faults = question_faults(DOCS, QUESTION.format(slope, slope, start))
    assert f"`compute` uses {unused}," in messages(faults)


@pytest.mark.parametrize("folder", ["questions", "glossary"])
@pytest.mark.parametrize("text", ["", "id: one\nsection: top\n"])
def test_a_file_that_is_no_list_is_named(monkeypatch, tmp_path, folder, text):
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "start.yml").write_text(text, "utf-8")
    monkeypatch.setattr("bookbuild.checks.DOCS", tmp_path)
    with pytest.raises(BookError, match=r"start\.yml: expected a list"):
        check([Page.read(DOCS / "en/start.md")])


def test_most_planted_misprints_are_caught():
    pages = [Page.read(DOCS / language / "week4/gradient-descent.md") for language in ("ko", "en")]
    report = list(catch_rates(pages, seed=0, count=10))
    rates = dict(re.findall(r"^(\D+?) +\d+ of \d+ +(\d+)%", "\n".join(report), re.M))
    assert {rate for kind, rate in rates.items() if kind.startswith("one")} == {"100"}
    assert int(rates["both languages: display formula, sign"]) >= 90
    assert int(rates["both languages: display formula, digit"]) >= 90


@pytest.mark.sweep
def test_the_same_seed_plants_the_same_misprints():
    pages = [Page.read(DOCS / "en/primer.md")]
    assert list(catch_rates(pages, seed=0, count=5)) == list(catch_rates(pages, seed=0, count=5))


def test_naming_a_page_selects_all_of_its_tests_and_no_others():
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "docs/en/derivation.md"]
    listing = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    for part in ("derivation.md::line:1,", "test_derivation.py", "test_tables", "test_questions"):
        assert part in listing
    assert "least-squares" not in listing
