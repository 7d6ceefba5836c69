"""Does each number in the prose come from somewhere on its page?"""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from bookbuild.errors import Fault
from bookbuild.source.arithmetic import equations
from bookbuild.source.nodes import CodeSpan, Formula, Table
from bookbuild.source.notation import own_notation
from bookbuild.source.numbers import IN_CODE, Number, all_numbers, numbers_in
from bookbuild.source.page import Page
from bookbuild.source.tex import Unreadable

NO_RESULT = re.compile(r"\d\d?|100|(19|20)\d\d")  # a count, full marks or a year


def prose_number_faults(page: Page) -> Iterator[Fault]:
    """Each decimal, and in a chapter each large number, must round from one that is checked."""
    known = _known(page)
    spans = page.all(CodeSpan)
    for number in all_numbers(page):
        in_code = any(span.start <= number.start < span.end for span in spans)
        if in_code or not _may_be_a_result(page, number):
            continue
        if not any(_rounds_to(value, number.digits) for value in known):
            advice = f"print it, or list it as `given` in docs/notation/{page.name}.yml"
            message = f"nothing on the page computes {number.digits}: {advice}"
            yield page.fault(number.start, message)


def _may_be_a_result(page: Page, number: Number) -> bool:
    if not number.digits or NO_RESULT.fullmatch(number.digits):
        return False
    with_letter_before = page.text[number.start - 1 : number.end]
    if re.match("[A-Za-z][0-9]", with_letter_before):  # part of a name, such as cp949
        return False
    return "." in number.digits or page.is_chapter


def _rounds_to(value: float, digits: str) -> bool:
    last_place = 10.0 ** int(Decimal(digits).as_tuple().exponent)
    return abs(value - float(digits)) <= 0.500001 * last_place  # a half may round either way


def _known(page: Page) -> set[float]:
    texts = [f"{block.source} {block.expected}" for block in page.blocks]
    texts += [str(table.rows) for table in page.all(Table)]  # tests/pages/tables computes these
    texts += map(str, own_notation(page.name).get("given", []))
    for formula in page.all(Formula):
        if formula.display:
            texts.append(formula.tex)
        with suppress(Unreadable):  # `formula_faults` reports it
            texts += [f"{left} {right}" for left, right, _ in equations(formula.tex)]
    known = set()
    for number in numbers_in(" ".join(texts), IN_CODE):
        mantissa = number.digits.partition("e")[0]  # prose writes 2.1e+44 as 2.1 × 10⁴⁴
        known |= {float(number.digits), float(mantissa)}
    return known
