"""How an exam paper is drawn from a seed.

The book's own questions are held only to what is true of any bank, so that adding one fails no
test. The plan of a paper is tested on a made-up bank that has plenty of everything.
"""

import re
from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest

from bookbuild.activities.drills import load_drills
from bookbuild.activities.giveaways import giveaways
from bookbuild.activities.question import Blank, Choice, Question
from pages.questioning import CHAPTERS, every_question
from website.scripts import call

PLAN = {"true-false": 3, "choice": 4, "term": 3, "plot": 1, "number": 2}
PLAN |= {"drill": 4, "output": 2, "order": 1, "blanks": 3, "written": 2}
WEEKS = sorted({name.split("/")[0] for name in CHAPTERS if name.startswith("week")})
SCOPES = ["course", "all", *WEEKS]


def entry(question, variants=0):
    chapter = question.link.partition(".md")[0]
    folder = re.match(r"week(\d+)", chapter)
    week = question.week or (int(folder[1]) if folder else 0)
    return {
        "id": question.id,
        "kind": "drill" if variants else question.kind,
        "chapter": chapter,
        "week": week,
        "course": bool(week) and not question.beyond,
        "link": question.link,
        "tags": question.tags,
        "giveaways": question.giveaways,
        "variants": variants,
    }


@cache
def entries(language="en"):
    drills = [entry(drill.variants[0], 30) for drill in load_drills(language, 1)]
    return [*map(entry, every_question(language).values()), *drills]


def draw(bank, scope, count):
    body = "[...Array(item[2]).keys()].map((n) => own.drawPaper(item[0], String(n), item[1]))"
    (papers,) = call("paper.js", body, [[bank, scope, count]])
    return [[place["entry"] for place in paper] for paper in papers]


def made_up(week, kind, number, **changes):
    """Each week has two chapters, and its first question of each kind shows the second's answer."""
    chapter = f"week{week}/chapter-{number % 2}"
    return {
        "id": f"{week}-{kind}-{number}",
        "kind": kind,
        "chapter": chapter,
        "week": week,
        "course": True,
        "link": f"{chapter}.md#section-{number}",
        "tags": [],
        "giveaways": [f"{week}-{kind}-0"] if number == 1 else [],
        "variants": 0,
    } | changes


PLENTY = [
    *(made_up(*place) for place in product([3, 4, 5], PLAN, range(4))),
    *(made_up(week, "choice", 4, tags=["bug"]) for week in (3, 4, 5)),
    made_up(5, "blanks", 4, tags=["keras"]),
    made_up(3, "term", 4, tags=["wording"]),
    made_up(4, "term", 4, course=False),
    made_up(0, "term", 4, course=False),
]


@cache
def papers(scope):
    return draw(PLENTY, scope, 200)


def ids(paper):
    return frozenset(one["id"] for one in paper)


def given_away(paper):
    return [p["id"] for p, q in permutations(paper, 2) if q["id"] in p["giveaways"]]


@pytest.mark.parametrize("scope", SCOPES)
def test_no_paper_from_the_book_repeats_a_question_gives_one_away_or_leaves_its_scope(scope):
    for paper in draw(entries(), scope, 100):
        assert len(ids(paper)) == len(paper)
        assert given_away(paper) == []
        assert scope == "all" or all(one["course"] for one in paper)
        assert scope not in WEEKS or all(f"week{one['week']}" == scope for one in paper)


def test_neither_the_language_nor_the_order_of_the_bank_changes_a_paper():
    assert draw(entries("ko")[::-1], "course", 10) == draw(entries("en"), "course", 10)


@pytest.mark.parametrize(("scope", "length"), [("course", 25), ("all", 25), ("week4", 15)])
def test_each_paper_is_full_and_new_and_has_a_bug(scope, length):
    assert len(set(map(ids, papers(scope)))) == len(papers(scope))
    for paper in papers(scope):
        assert len(ids(paper)) == length
        assert given_away(paper) == []
        assert any("bug" in one["tags"] for one in paper)


def test_a_course_paper_follows_the_plan_and_has_keras_and_nothing_beyond():
    for paper in papers("course"):
        assert all(7 <= count <= 10 for count in Counter(one["week"] for one in paper).values())
        assert Counter(one["kind"] for one in paper) == PLAN
        assert any("keras" in one["tags"] for one in paper)
        assert all(one["course"] for one in paper)


def test_a_weeks_papers_use_all_of_that_week_and_nothing_else():
    own = {one["id"] for one in PLENTY if one["course"] and one["week"] == 4}
    assert {one["id"] for paper in papers("week4") for one in paper} == own


def test_a_whole_book_paper_has_every_chapter_and_none_of_the_courses_wording():
    for paper in papers("all"):
        assert {one["chapter"] for one in paper} == {one["chapter"] for one in PLENTY}
        assert not any("wording" in one["tags"] for one in paper)


def test_another_kind_fills_in_for_one_that_runs_out():
    (paper,) = draw([one for one in PLENTY if one["kind"] != "blanks"], "course", 1)
    assert len(ids(paper)) == 25


def test_a_paper_makes_do_with_a_week_of_two_questions():
    new_week = [made_up(6, "true-false", 0), made_up(6, "term", 0)]
    (own,) = draw(PLENTY + new_week, "week6", 1)
    assert own == new_week
    (course,) = draw(PLENTY + new_week, "course", 1)
    assert len(course) == 25 and not ids(course).isdisjoint(ids(new_week))


def test_what_gives_an_answer_away():
    def question(name, ask="", form="true-false", **fields):
        return Question(name, form, ask, "why: epoch", "page.md#top", **fields)

    found = giveaways(
        [
            question("term", form="term", blanks=(Blank("", "term", "epoch"),)),
            question("term", form="term", blanks=(Blank("", "term", "학습 횟수"),)),
            question("plural", "After two Epochs?"),
            question("korean", "학습횟수는?"),
            question("longer", "Is it epochal?"),
            question("gap", "", "blanks", code="____", blanks=(Blank("", "code", "x * r"),)),
            question("code", code="sum(x*r)", facts=("shared",)),
            question("choice", form="choice", choices=(Choice("`sum`", True, ""),)),
            question("listed", facts=("shared", "longer")),
        ]
    )
    assert {name: others for name, others in found.items() if others} == {
        "term": ["korean", "plural"],
        "gap": ["code"],
        "choice": ["code"],
        "code": ["listed"],
        "listed": ["code", "longer"],
    }
