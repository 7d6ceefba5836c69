"""Are the formulas true? Each is read off the page and worked out in the book's notation."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from bookbuild.errors import Fault
from bookbuild.source.arithmetic import chain_equations, largest, last_place
from bookbuild.source.nodes import Directive, Formula
from bookbuild.source.notation import World, notation, own_notation, own_path, worlds
from bookbuild.source.page import Document, Page
from bookbuild.source.tex import Side, Unreadable, statements

NOISE = 1e-7  # of a numerical derivative, relative to its size
VANISHED = 1e-6  # a value below this counts as 0
PAGE_WIDE_KEYS = {"everywhere", "given", "unchecked"}  # in docs/notation; the others are sections
EXERCISE = re.compile(r"(exercise|problem)-\d+")
ZERO = re.compile(r"0|matrix\([][0, ]+\)")  # the number, or a matrix of them
# Deviations add up to 0, so a sum can come out right with x + x̄ misprinted in it.
MEAN_ADDED = re.compile(r"(?<![\w}])(\w)(_i)? ?\+ ?\\bar\{\1\}")


def formula_faults(page: Page) -> Iterator[Fault]:
    own = own_notation(page.name)
    for section in own.keys() - page.ids - PAGE_WIDE_KEYS:
        yield Fault(own_path(page.name), 1, f"{page.name} has no section #{section}")

    unchecked = own.get("unchecked", {})
    cases_by_section: dict[str, list[World]] = {}
    for formula in filter(_is_a_claim, page.all(Formula)):
        if formula.tex in unchecked:
            continue
        section = page.section_of(formula).id or ""
        if section not in cases_by_section:
            cases_by_section[section] = worlds(notation(), own, section)
        cases = [] if _is_a_definition(page, formula) else cases_by_section[section]
        # An exercise has data of its own, which is known only if docs/notation gives it.
        has_data = section in own or not EXERCISE.fullmatch(section)
        for problem in _problems(formula, cases, has_data, page.name):
            yield page.fault(formula.start, problem)


def arithmetic_problems(text: str) -> Iterator[str]:
    """For a question, whose symbols have meanings of its own and whose wrong choices are false."""
    for formula in filter(_is_a_claim, Document(text).all(Formula)):
        yield from _problems(formula, cases=[])


def _is_a_claim(formula: Formula) -> bool:
    return formula.display or bool(re.search(r"=|\\approx|\\leftarrow", formula.tex))


def _is_a_definition(page: Page, formula: Formula) -> bool:
    """Whether `<!-- definition -->` stands just above it. A definition cannot be false."""
    marks = [one for one in page.all(Directive) if one.name == "definition"]
    above = [mark for mark in marks if mark.end <= formula.start]
    return any(page.text[mark.end : formula.start].isspace() for mark in above)


def _problems(
    formula: Formula, cases: list[World], has_data: bool = False, page_name: str = ""
) -> Iterator[str]:
    """With no cases, only the arithmetic is checked."""
    try:
        chains = statements(formula.tex)
    except Unreadable as error:
        yield f"this formula is not checked: {error} (see docs/maintainers/checks.md)"
        return
    if cases:
        for found in MEAN_ADDED.finditer(formula.tex):
            yield f"{found[0]} is no deviation: subtract the mean"
    for chain in chains:
        wrong = [equation for equation in chain_equations(chain) if not equation.holds]
        for equation in wrong:
            yield f"{equation.left} is not {equation.right}"
        if cases and not wrong and _needs_meaning(chain, formula.display, has_data):
            yield from _meaning_problems(chain, cases, page_name)


def _needs_meaning(chain: list[Side], display: bool, has_data: bool) -> bool:
    """Whether the symbols must be worked out, or the arithmetic is all that can be checked."""
    numbers = sum(side.is_number for side in chain)
    if display:  # an exercise's working may stand on its arithmetic alone
        return has_data or numbers < 2
    if not has_data or len(chain) == 1 or numbers == len(chain):
        return False
    # In a sentence, `a = 4` supposes a value and `2x - 6 = 0` is there to be solved.
    supposes_a_value = numbers > 0 and chain[0].python.isidentifier()
    is_to_be_solved = chain[-1].python == "0"
    return not (supposes_a_value or is_to_be_solved)


def _meaning_problems(chain: list[Side], cases: list[World], page_name: str) -> Iterator[str]:
    unknown_symbols = []
    for world in cases:
        try:
            with np.errstate(all="ignore"):
                if _holds(chain, world):
                    return
        except SyntaxError as error:
            yield f"`{error.text}` in the notation is not Python: {error.msg}"
            return
        except NameError as error:
            unknown_symbols.append(error.name)
        except (ValueError, TypeError, LookupError, ArithmeticError):  # the case does not fit
            pass

    text = chain[0].tex + "".join(f" {side.relation} {side.tex}" for side in chain[1:])
    file = f"docs/notation/{page_name}.yml"
    or_define = "If the formula defines its left side, put <!-- definition --> above it."
    if len(unknown_symbols) == len(cases):
        symbol = unknown_symbols[-1]
        yield f"{text} is not checked: give `{symbol}` a meaning in {file}. {or_define}"
    else:
        yield (
            f"{text} is false, on random data and on the book's examples, with these meanings: "
            f"{_meanings(chain, cases)}. To give a symbol another, write "
            f"`everywhere: {{symbol: its Python}}` in {file}. {or_define}"
        )


def _meanings(chain: list[Side], cases: list[World]) -> str:
    """What each of the chain's symbols was taken for, such as "`e` is `y - y_hat`"."""
    names = re.findall(r"[A-Za-z]\w*", " ".join(side.python for side in chain))
    parts = []
    for name in dict.fromkeys(names):
        meanings = [f"`{case.meanings[name]}`" for case in cases if name in case.meanings]
        if meanings:
            parts.append(f"`{name}` is {' or '.join(dict.fromkeys(meanings))}")
    return "; ".join(parts)


def _holds(chain: list[Side], world: World) -> bool:
    """The table in docs/maintainers/checks.md lists the ways in which a chain may hold."""
    values = [world.value(side.python) for side in chain]
    left = chain[0].python
    if len(chain) == 1:
        return _agree([world.value("shown"), *values])
    if left == "y" and _agree([world["y_hat"], *values[1:]]):
        return True  # the equation of the line

    rounded_sides = [side for side in chain if side.relation == r"\approx"]
    slack = max((last_place(side.tex) / 2 for side in rounded_sides), default=0)
    says_zero = any(ZERO.fullmatch(side.python) for side in chain)
    is_an_update = chain[1].relation == r"\leftarrow"
    if not is_an_update and _agree(values, slack, may_vanish=says_zero):
        return True

    # In `a ← ...`, or a worked `a = ...`, the right side is a after one step of gradient descent.
    if not left.isidentifier():
        return False
    step = -world["eta"] * world.derivative("L", left)
    stated_steps = [value - values[0] for value in values[1:]]
    return _agree([step, *stated_steps], slack)


def _agree(values: list[Any], slack: float = 0, may_vanish: bool = False) -> bool:
    """At the best line a derivative is 0 whatever its sign, so 0 = 0 is no evidence by itself."""
    *others, last = values
    if not all(np.isfinite(value).all() for value in values):
        return False
    size = largest(last)
    if size < VANISHED and not may_vanish:
        return False
    gap = max(largest(value - last) for value in others)
    return gap <= slack + NOISE * max(1, size)
