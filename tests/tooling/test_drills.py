"""Every variant's key and worked steps, redone exactly from what the reader sees."""

import re
from fractions import Fraction
from functools import cache

import numpy as np
import pytest
import sympy
from sympy.parsing.sympy_parser import parse_expr

from bookbuild.activities.drills import load_drills
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.source.nodes import Table
from bookbuild.source.page import Document, Page
from pages.arithmetic import equations

VARIANTS = 30
drills_in = cache(load_drills)


def numbers(text):
    return [*map(Fraction, re.findall(r"-?[0-9]+(?:\.[0-9]+)?", text))]


def rows(table):
    return [np.array(row) for row in map(numbers, table.splitlines()) if row]


def line(sentence, table):
    x, y = rows(table)
    a = (4 * x @ y - x.sum() * y.sum()) / (4 * x @ x - x.sum() ** 2)
    return [a, (y.sum() - a * x.sum()) / 4]


def mse(sentence, table):
    (x, y), (a, b) = rows(table), numbers(sentence)
    return [((y - a * x - b) ** 2).sum() / 4]


def step(sentence, table):
    (*inputs, y), (*start, rate) = rows(table), numbers(sentence)
    columns = np.array([*inputs, [1] * 4])
    return list(np.array(start) + rate * columns @ (y - np.array(start) @ columns) / 2)


def derivatives(sentence):
    formula = re.search(r"\) = ([-+ ()²0-9abx]+)", sentence)[1].removesuffix("a").strip()
    function = parse_expr(formula.replace("²", "**2").replace("ab", "a b"), transformations="all")
    point = {sympy.Symbol(n): int(v) for n, v in re.findall(r"\b([abx]) = (-?[0-9]+)", sentence)}
    return [Fraction(int(function.diff(name).subs(point))) for name in point]


def standardise(sentence, table):
    (x,), (value,) = rows(table), numbers(sentence)
    mean = x.sum() / len(x)
    s = Fraction(str(sympy.sqrt(((x - mean) ** 2).sum() / len(x))))
    return [mean, s, (value - mean) / s]


SOLVERS = [line, mse, step, derivatives, derivatives, derivatives, step, standardise]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("number", "solve"), list(enumerate(SOLVERS)))
def test_keys_and_steps(number, solve, language):
    variants = drills_in(language)[number].variants
    assert len({question.ask for question in variants}) == VARIANTS
    for question in variants:
        keys = solve(*question.ask.replace("−", "-").replace("\u00a0", " ").split("\n\n"))
        assert numbers(" ".join(blank.key for blank in question.blanks).replace("−", "-")) == keys
        assert all((key * 100).denominator == 1 for key in keys)
        why = question.why.replace("−", "-")
        for table in Document(why).all(Table):
            for *cells, total in list(zip(*table.rows, strict=True))[1:]:
                assert not total or sum(map(Fraction, cells)) == Fraction(total)
        steps = [s for text in why.replace("×", "*").split("\n") for s in equations(text)]
        assert steps and all(holds for *_, holds in steps)


@pytest.mark.parametrize("name", ["drill-step", "drill-two-inputs"])
def test_a_step_is_worked_with_the_minus_inside_the_sum(name):
    (drill,) = [drill for drill in drills_in("en") if drill.id == name]
    for question in drill.variants:
        why = question.why.replace("−", "-")
        (table,) = Document(why).all(Table)
        errors, *products = numbers(" ".join(table.rows[-1]))
        sums = re.findall(r"= \(2 / 4\) × (\S+)", why)
        assert numbers(" ".join(sums)) == [*products, -errors]
        assert "-0 " not in why


def test_both_languages_have_the_same_numbers():
    korean, english = (
        [[blank.key for blank in q.blanks] for drill in drills_in(language) for q in drill.variants]
        for language in LANGUAGES
    )
    assert korean == english and len(korean) == len(SOLVERS) * VARIANTS


def test_each_drill_points_to_a_section():
    for drill in drills_in("en"):
        path, section = drill.variants[0].link.split("#")
        assert section in Page.read(DOCS / "en" / path).ids
