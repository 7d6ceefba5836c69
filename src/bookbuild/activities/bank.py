"""Reads the questions in docs/questions, and computes every key that can be computed.

`python -m bookbuild.activities.bank <page> <language>` prints a chapter's questions.
"""

import argparse
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

import linreg
from bookbuild.activities import trials
from bookbuild.activities.drills import load_drills
from bookbuild.activities.giveaways import giveaways
from bookbuild.activities.question import Blank, Choice, Question, Rule, as_text
from bookbuild.browser.blanks import GAP, filled
from bookbuild.config import LANGUAGES
from bookbuild.contents import glossary, interface
from bookbuild.errors import BookError
from bookbuild.reading import check_list, load_data

Entry = dict[str, Any]
REQUIRED = "id section ask why"
OPTIONAL = "featured beyond wording bug week facts setup code raises figure alt"
MOST_LINES = 6  # every order is run, and six lines have 720


def load_bank(chapters: Sequence[str], language: str) -> dict[str, list[Question]]:
    banks = {one: {name: load_questions(name, one) for name in chapters} for one in LANGUAGES}
    homes: dict[str, str] = {}
    for chapter, questions in banks[language].items():
        for question in questions:
            if question.id in homes:
                fault = f"the id is already used in {_file(homes[question.id])}"
                raise BookError(f"{_file(chapter)}: {question.id}: {fault}")
            homes[question.id] = chapter
    written = [q for bank in banks.values() for questions in bank.values() for q in questions]
    drills = [drill.variants[0] for one in LANGUAGES for drill in load_drills(one, 1)]
    found = giveaways(written + drills)
    return {
        chapter: [replace(question, giveaways=found[question.id]) for question in questions]
        for chapter, questions in banks[language].items()
    }


def load_questions(chapter: str, language: str) -> list[Question]:
    entries = load_data(f"questions/{chapter}.yml", language)
    check_list(entries, Path(_file(chapter)))
    return [read_question(entry, chapter, language) for entry in entries]


def read_question(entry: Entry, chapter: str, language: str) -> Question:
    try:
        return _question(entry, chapter, language)
    except Exception as error:  # the question's own code may raise anything
        cause = "" if type(error) is ValueError else f"{type(error).__name__}: "
        fault = " ".join(f"{cause}{error}".split())
        name = entry.get("id") or f"{entry.get('ask')!r:.40}"
        raise BookError(f"{_file(chapter)}: {name}: {fault}") from None


def compute(expression: str) -> str:
    after_its_sign = str(expression)[1:]
    if not any(character.isalpha() or character in "+*/-" for character in after_its_sign):
        raise ValueError(f"`compute: {expression}` is a typed number: give the calculation")
    names = trials.students() | {name: getattr(linreg, name) for name in linreg.__all__}
    value = np.asarray(eval(expression, names)).item()
    if not abs(value - round(value, 4)) <= 1e-9:
        raise ValueError(f"`compute: {expression}` gives {value}, which nobody could type exactly")
    return as_text(value)


def _file(chapter: str) -> str:
    return f"docs/questions/{chapter}.yml"


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _check_keys(entry: Any, required: str, optional: str = "") -> None:
    _require(isinstance(entry, dict), f"expected `{required}` in place of {entry!r}")
    for key in entry:
        _require(key in f"{required} {optional}".split(), f"unknown key `{key}`")
    for key in required.split():
        _require(entry.get(key) not in (None, "", []), f"`{key}` is missing")
    for key in entry.keys() & {"featured", "beyond", "wording", "bug", "raises", "holds", "output"}:
        _require(isinstance(entry[key], bool), f"`{key}` must be true or false")
    for key in entry.keys() & {"ask", "why", "alt", "setup", "code", "figure", "term"}:
        _require(isinstance(entry[key], str), f"`{key}` must be text")


def _texts(entry: Entry, key: str) -> tuple[str, ...]:
    texts = entry.get(key, [])
    sound = isinstance(texts, list) and all(isinstance(text, str) and text for text in texts)
    _require(sound, f"`{key}` must be a list of texts: put quotes around each")
    return tuple(texts)


def _slips(entry: Entry, key: str, read: Callable[[Any], str] = str) -> tuple[tuple[str, str], ...]:
    for slip in entry.get("slips", []):
        _check_keys(slip, f"{key} why")
    return tuple((read(slip[key]), slip["why"]) for slip in entry.get("slips", []))


def _question(entry: Entry, chapter: str, language: str) -> Question:
    keys = [key for key in FORMS if key in entry]
    if len(keys) != 1:
        _check_keys(entry, "", " ".join([REQUIRED, OPTIONAL, "slips accept also", *FORMS]))
        raise ValueError(f"expected just one of {', '.join(FORMS)}")
    finish, extras = FORMS[keys[0]]
    _check_keys(entry, f"{REQUIRED} {keys[0]}", f"{OPTIONAL} {extras}")
    name = entry["id"]
    _require(re.fullmatch(r"[a-z][a-z\d]*(-[a-z\d]+)*", name), "an id is like `slope-first`")
    _require(not name.startswith("drill-"), "ids that start with `drill-` are the drills'")
    _require(isinstance(entry.get("week", 0), int), "`week` must be a whole number")
    _require(("figure" in entry) == ("alt" in entry), "`figure` and `alt` go together")
    code = entry.get("code", "").rstrip()
    _require(code.isascii(), "`code` serves both languages, so it must be ASCII")
    fields = {key: entry[key] for key in OPTIONAL.split() if key in entry}
    fields["code"] = code
    fields["alt"] = " ".join(entry.get("alt", "").split())
    fields["facts"] = _texts(entry, "facts")
    link = f"{chapter}.md#{entry['section']}"
    question = Question(name, "choice", entry["ask"], entry["why"], link, **fields)
    return finish(question, entry, language)


def _true_or_false(question: Question, entry: Entry, language: str) -> Question:
    words = interface(language)
    true = Choice(words["is_true"], right=entry["holds"], why="")
    false = Choice(words["is_false"], right=not entry["holds"], why="")
    return replace(question, form="true-false", choices=(true, false))


def _choice(question: Question, entry: Entry, language: str) -> Question:
    choices = []
    for one in entry["choices"]:
        _check_keys(one, "text", "why")
        choices.append(Choice(str(one["text"]), right="why" not in one, why=one.get("why", "")))
    right = [choice for choice in choices if choice.right]
    _require(len(right) == 1, "just one choice, the right one, has no `why`")
    texts = {choice.text for choice in choices}
    _require(len(choices) > 1 and len(texts) == len(choices), "give two or more unlike choices")
    return replace(question, choices=tuple(choices))


def _number(question: Question, entry: Entry, language: str) -> Question:
    label = interface(language)["answer"]
    slips = _slips(entry, "compute", compute)
    blank = Blank(label, "number", compute(entry["compute"]), slips=slips)
    return replace(question, form="number", blanks=(blank,))


def _term(question: Question, entry: Entry, language: str) -> Question:
    sides = _glossary_entry(entry["term"])
    spellings = [text for side in sides.values() for text in (side["term"], *side.get("also", []))]
    symbols = load_data("data/term-symbols.yml", language).get(sides["en"]["term"], [])
    blank = Blank(
        label=interface(language)["answer"],
        rule="term",
        key=sides[language]["term"],
        also=(*spellings, *_texts(entry, "accept")),
        slips=_slips(entry, "text"),
        symbols=tuple(symbols),
    )
    return replace(question, form="term", blanks=(blank,))


def _glossary_entry(term: str) -> dict[str, Entry]:
    """By language, the one entry that has this term in either of them."""
    entries = zip(*map(glossary, LANGUAGES), strict=True)
    found = [sides for sides in entries if any(side["term"] == term for side in sides)]
    _require(len(found) == 1, f"{len(found)} glossary entries have the term `{term}`")
    return dict(zip(LANGUAGES, found[0], strict=True))


def _blanks(question: Question, entry: Entry, language: str) -> Question:
    code = question.code
    blanks = [_blank(one, _circled(number)) for number, one in enumerate(entry["blanks"], 1)]
    keys = [blank.key for blank in blanks]
    gaps = code.count(GAP)
    _require(gaps == len(keys), f"`code` has {gaps} of {GAP}, and `blanks` has {len(keys)}")
    compile(filled(code, keys), "<code>", "exec")
    shown = " ".join(["np", code, *keys, *re.findall("`.+?`", question.ask)])
    names = sorted(set(re.findall(r"[A-Za-z_]\w*", shown)))
    program = {"setup": question.setup, "code": code, "keys": keys, "names": names}
    if re.search(r"(?m)^(import|from) (?!numpy|math)", f"{question.setup}\n{code}"):
        program = {}  # the page has no such library
    placed = (
        replace(blank, program=program, quoted=before.endswith(("'", '"')))
        for blank, before in zip(blanks, code.split(GAP), strict=False)
    )
    return replace(question, form="blanks", blanks=tuple(placed))


def _circled(number: int) -> str:
    return chr(ord("①") + number - 1)


def _blank(entry: Entry, label: str) -> Blank:
    if "words" in entry:
        _check_keys(entry, "words", "slips")
        key, *also = _texts(entry, "words")
        return Blank(label, "code", key, tuple(also), _slips(entry, "text"))
    _check_keys(entry, "expression", "also slips")
    key = str(entry["expression"]).strip()
    slips = _slips(entry, "expression")
    return Blank(label, "code", key, _texts(entry, "also"), slips)


def _output(question: Question, entry: Entry, language: str) -> Question:
    key = trials.output_of(question.setup, question.code, question.raises)
    typeable = key.isascii() and 0 < len(key) <= 120 and key.count("\n") < 3
    _require(typeable, f"the output must be one to three short lines of ASCII, not {key[:60]!r}")
    rule: Rule = "exception" if question.raises else "output"
    blank = Blank(interface(language)["output"], rule, key, slips=_slips(entry, "text"))
    return replace(question, form="output", blanks=(blank,))


def _order(question: Question, entry: Entry, language: str) -> Question:
    is_code = "lines" in entry
    steps = _texts(entry, "lines" if is_code else "steps")
    _require(3 <= len(set(steps)) == len(steps) <= MOST_LINES, "give three to six unlike lines")
    written = tuple(range(len(steps)))
    if is_code:
        _require(not re.search(r"\bwhile\b", " ".join(steps)), "out of order, `while` may not end")
        orders = trials.right_orders(f"{question.setup}\n{question.code}", steps)
    else:
        others = [tuple(number - 1 for number in order) for order in entry.get("also", [])]
        orders = [written, *others]
    each_has_every_step = all(tuple(sorted(order)) == written for order in orders)
    sound = written in orders and each_has_every_step
    _require(sound, "each order must hold every step once, and give the same result every time")
    _require(2 * len(orders) < math.factorial(len(steps)), "half of all orders or more are right")
    return replace(
        question, form="order", steps=steps, steps_are_code=is_code, orders=tuple(orders)
    )


def _written(question: Question, entry: Entry, language: str) -> Question:
    points = _texts(entry, "points")
    _require(2 <= len(points) <= 4, "a model answer has two to four `points`")
    return replace(question, form="written", points=points)


# The key that settles a question's form, with its reader and the other keys that it allows.
FORMS: dict[str, tuple[Callable[[Question, Entry, str], Question], str]] = {
    "holds": (_true_or_false, ""),
    "choices": (_choice, ""),
    "compute": (_number, "slips"),
    "term": (_term, "accept slips"),
    "blanks": (_blanks, ""),
    "output": (_output, "slips"),
    "lines": (_order, ""),
    "steps": (_order, "also"),
    "points": (_written, ""),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Print a chapter's questions.")
    parser.add_argument("page", help="such as week3/numpy")
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--no-keys", action="store_true")
    given = parser.parse_args()
    for question in load_questions(given.page, given.language):
        parts = [question.prompt] if given.no_keys else question.plain
        print(f"## {question.id} ({question.kind})", *parts, sep="\n\n", end="\n\n")


if __name__ == "__main__":
    main()
