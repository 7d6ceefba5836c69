"""Finds the questions that show another's answer, so that no paper holds both."""

import re
from collections.abc import Sequence

from bookbuild.activities.question import Question


def giveaways(questions: Sequence[Question]) -> dict[str, list[str]]:
    """By id. Pass every language's questions, so that a seed draws the same paper in each."""
    found: dict[str, set[str]] = {question.id: set() for question in questions}
    answers = [(question, _answers(question)) for question in questions]
    for other in questions:
        prompt = _squeezed(other.prompt)
        code = _squeezed(" ".join([other.code, *other.steps]))
        shared_facts = {fact for fact in other.facts if fact not in found}  # the rest are ids
        for question, texts in answers:
            shown = code if question.form == "blanks" else prompt
            is_listed = other.id in question.facts or shared_facts.intersection(question.facts)
            if is_listed or any(text in shown for text in texts):
                found[question.id].add(other.id)
    return {name: sorted(others - {name}) for name, others in found.items()}


def _answers(question: Question) -> list[str]:
    """A term and its abbreviations, the code for each blank, or the right choice."""
    texts = []
    if question.form == "choice":
        texts += [choice.text.strip("`$") for choice in question.choices if choice.right]
    if question.form in ("term", "blanks"):
        for blank in question.blanks:
            abbreviations = [text for text in blank.also if text.isupper()]
            texts += [blank.key, *abbreviations]
    return [_squeezed(text) for text in texts if len(text) > 1]


def _squeezed(text: str) -> str:
    """Each English word or name singular and between bars, with no spaces: Korean's vary."""
    barred = re.sub(r"(?a)([a-z_]\w*?)s?\b", r"|\1|", text.lower())
    return "".join(barred.split())
