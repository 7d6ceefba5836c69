"""A report on whether the questions are varied, and whether guessing pays. It fails no build.

Run it with `python -m bookbuild.activities.balance`.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import get_args

from bookbuild.activities.bank import load_bank
from bookbuild.activities.question import Form, Question
from bookbuild.config import LANGUAGES
from bookbuild.contents import pages_with

KINDS = (*get_args(Form), "plot")


def report(questions: list[Question]) -> Iterator[str]:
    yield from _kinds_by_week(questions)

    statements = [question for question in questions if question.form == "true-false"]
    true = sum(_place_of_key(question) == 1 for question in statements)
    yield f"True statements: {true} of {len(statements)}. About half is best."

    with_choices = [question for question in questions if question.form == "choice"]
    places = Counter(map(_place_of_key, with_choices))
    counts = ", ".join(f"{place}: {places[place]}" for place in sorted(places))
    yield f"Right choices by place: {counts}. None should stand out."

    chance = sum(1 / len(question.choices) for question in with_choices)
    for name, pick in ("longest", max), ("shortest", min):
        marks = sum(_mark_by_length(question, pick) for question in with_choices)
        yield f"Always picking the {name} choice scores {marks:.1f}; chance scores {chance:.1f}."


def _kinds_by_week(questions: list[Question]) -> Iterator[str]:
    weeks: dict[str, Counter[str]] = {}
    for question in questions:
        folder = question.link.partition("/")[0]
        week = f"week{question.week}" if question.week else folder
        if week.startswith("week") and not question.beyond:
            weeks.setdefault(week, Counter())[question.kind] += 1
    for week, kinds in sorted(weeks.items()):
        counts = ", ".join(f"{kinds[kind]} {kind}" for kind in KINDS)
        yield f"{week}: {kinds.total()} course questions ({counts})"


def _place_of_key(question: Question) -> int:
    """Counted from 1. A statement's first choice is "true"."""
    is_right = [choice.right for choice in question.choices]
    return is_right.index(True) + 1


def _mark_by_length(question: Question, pick: Callable[[list[int]], int]) -> float:
    """The chance of being right, for a reader who guesses among the choices of that length."""
    length = pick([len(choice.text) for choice in question.choices])
    picked = [choice for choice in question.choices if len(choice.text) == length]
    return sum(choice.right for choice in picked) / len(picked)


def main() -> None:
    for language in LANGUAGES:
        bank = load_bank(pages_with("questions"), language)
        questions = [question for chapter in bank.values() for question in chapter]
        print(f"{language}: {len(questions)} questions", *report(questions), "", sep="\n")


if __name__ == "__main__":
    main()
