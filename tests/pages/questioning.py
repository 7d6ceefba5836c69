"""The book's questions, loaded once, and the ways in which an answer to one is marked."""

from contextlib import suppress
from functools import cache

from bookbuild.activities import trials
from bookbuild.activities.bank import load_bank
from bookbuild.browser.blanks import TABLES, filled, mark, random_table
from bookbuild.config import DOCS, files_in
from website.scripts import by_rule

FOLDER = DOCS / "questions"
CHAPTERS = [p.relative_to(FOLDER).with_suffix("").as_posix() for p in files_in(FOLDER, "**/*.yml")]


@cache
def bank(language):
    return load_bank(CHAPTERS, language)


def every_question(language="en"):
    return {question.id: question for some in bank(language).values() for question in some}


def with_keys(question, number, text):
    return [text if i == number else blank.key for i, blank in enumerate(question.blanks)]


def by_running(question, number, given):
    """The mark that the page's Python gives a blank."""
    blank = question.blanks[number]
    return mark(lambda **_: None, blank.program, number, given, blank.rubric["slips"])


def assert_marked_as_written(questions):
    """Every key and listed answer is right, and each slip is taken for that slip."""
    cases = [
        (question, number, text)
        for question in questions
        for number, blank in enumerate(question.blanks)
        for text in (blank.key, *blank.also, *blank.rubric["slips"])
    ]
    marks = by_rule((question.blanks[number], text) for question, number, text in cases)
    for (question, number, text), found in zip(cases, marks, strict=True):
        blank = question.blanks[number]
        due = ("wrong", text) if text in blank.rubric["slips"] else ("right", None)
        assert (found["is"], found.get("slip")) == due, f"{question.id}: {text}"
        if blank.program:
            ran = by_running(question, number, with_keys(question, number, text))
            assert (ran["is"] == "right") == (due[0] == "right"), f"{question.id}: {text}: {ran}"


def assert_blanks_matter(question):
    """A blank that is run cannot be passed by nonsense, or by a number worked out by hand."""
    for number, blank in enumerate(question.blanks):
        if blank.program:
            found = by_running(question, number, with_keys(question, number, "nonsense"))
            assert found["is"] != "right", f"{question.id}: the code never reaches `{blank.key}`"
            seen = _values_taken(question, number)
            constant = len(seen) == 1 and any(map(str.isalpha, blank.key))
            assert not constant, f"{question.id}: a typed number would pass for `{blank.key}`"


def _values_taken(question, number):
    seen = set()

    def note(*values):
        seen.add(repr(values))
        return values[0]

    code = filled(
        question.code, with_keys(question, number, f"note({question.blanks[number].key})")
    )
    for seed in TABLES:
        with suppress(Exception):  # where the blank is not one value
            trials.run(question.setup, code, random_table(seed) | {"note": note})
    return seen
