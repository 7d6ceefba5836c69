"""The practice questions agree with their own keys, with the lessons, and across languages."""

import re
from dataclasses import replace

import matplotlib.pyplot as plt
import pytest

from bookbuild.activities import trials
from bookbuild.activities.drills import MAKERS
from bookbuild.browser.blanks import filled
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.contents import page_order
from bookbuild.source.nodes import Formula
from bookbuild.source.page import Document, Page
from pages.arithmetic import equations
from pages.questioning import (
    CHAPTERS,
    assert_blanks_matter,
    assert_marked_as_written,
    bank,
    every_question,
)

COLUMNS = 47


def questions_of(chapter, language):
    return bank(language)[chapter]


def all_text(question):
    return "\n\n".join(question.texts)


def assert_sound(question):
    for formula in Document(all_text(question)).all(Formula):
        for left, right, holds in equations(formula.tex):
            assert holds, f"{question.id}: {left} is not {right}"
    if question.form == "number":
        explained = re.findall(r"-?\d+(?:\.\d+)?", question.why.replace("−", "-"))
        key = float(question.blanks[0].key.replace("−", "-"))
        assert key in map(float, explained), f"{question.id}: `why` does not state {key}"
    lines = [*question.code.splitlines(), *(question.steps if question.steps_are_code else ())]
    assert all(len(line) <= COLUMNS for line in lines), f"{question.id}: a line is too long"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_questions_are_sound_and_point_to_a_section(chapter, language):
    page = Page.read(DOCS / language / f"{chapter}.md")
    sections = {f"{chapter}.md#{name}" for name in page.ids}
    questions = questions_of(chapter, language)
    is_any_featured = any(question.featured for question in questions)
    assert is_any_featured, "the chapter would show no question: mark one `featured: true`"
    for question in questions:
        assert question.link in sections
        assert_sound(question)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_both_languages_have_the_same_keys(chapter):
    def facts(question):
        keys = [(blank.key, blank.program) for blank in question.blanks if blank.rule != "term"]
        return question.id, keys, question.code, question.orders, len(question.points)

    korean, english = (questions_of(chapter, language) for language in LANGUAGES)
    for pair in zip(korean, english, strict=True):
        assert facts(pair[0]) == facts(pair[1])


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_browser_accepts_each_key_and_refuses_each_slip(chapter):
    assert_marked_as_written(questions_of(chapter, "ko"))  # the languages share their answers
    for question in questions_of(chapter, "ko"):
        assert_blanks_matter(question)


def spellings(question):
    """The question with its keys in its code, and then with each listed answer that is not run."""
    keys = [blank.key for blank in question.blanks] if question.form == "blanks" else []
    yield replace(question, code=filled(question.code, keys))
    for number, blank in enumerate(question.blanks):
        for other in blank.also if keys and not blank.program else ():
            texts = [*keys[:number], other, *keys[number + 1 :]]
            yield replace(question, code=filled(question.code, texts))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_code_that_a_question_shows_runs(chapter):
    plt.switch_backend("agg")
    for question in questions_of(chapter, "en"):
        for filled_in in spellings(question):
            try:
                trials.output_of(filled_in.setup, filled_in.code, filled_in.raises)
            except Exception as error:
                pytest.fail(f"{question.id}: {error!r} from\n{filled_in.code}")
    plt.close("all")


def test_every_file_is_a_page():
    assert set(CHAPTERS) <= set(page_order())


def test_each_fact_is_shared_or_is_an_id():
    names = [name for q in every_question().values() for name in (q.id, *q.facts)]
    names += [f"drill-{name}" for name in MAKERS]
    assert [n for q in every_question().values() for n in q.facts if names.count(n) < 2] == []
