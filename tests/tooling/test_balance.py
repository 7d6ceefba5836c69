"""The report on the bank shows what a guesser could exploit."""

from bookbuild.activities.balance import report
from bookbuild.activities.question import Choice, Question


def question(form, texts, key, link="week6/logistic.md#top", **fields):
    choices = tuple(Choice(text, text == key, "") for text in texts)
    return Question("id", form, "ask", "why", link, choices=choices, **fields)


def test_it_counts_each_weeks_kinds_and_what_guessing_would_score():
    questions = [
        question("true-false", ["True", "False"], "True"),
        question("true-false", ["True", "False"], "False", beyond=True),
        question("true-false", ["True", "False"], "False", "course-code.md#top", week=6),
        question("choice", ["a", "b", "long"], "long"),
        question("choice", ["a", "long", "b"], "a", "features.md#top"),
    ]
    weeks, statements, places, longest, shortest = report(questions)
    assert weeks.startswith("week6: 3 course questions (2 true-false, 1 choice, 0 number")
    assert "1 of 3" in statements
    assert "1: 1, 3: 1" in places
    assert "longest choice scores 1.0; chance scores 0.7" in longest
    assert "shortest choice scores 0.5" in shortest
