"""Is a question's arithmetic right, and is its key computed from the numbers that it gives?"""

from collections.abc import Iterator
from pathlib import Path

import yaml

from bookbuild.errors import Fault
from bookbuild.reading import parse_yaml
from bookbuild.source.formulas import arithmetic_problems
from bookbuild.source.numbers import IN_CODE, Number, all_numbers, numbers_in
from bookbuild.source.page import Document
from bookbuild.source.parity import pairs


def question_faults(path: Path, text: str) -> Iterator[Fault]:
    """`text` is that of a file in docs/questions."""
    for pair in pairs(text):
        for wording in pair:
            for problem in arithmetic_problems(wording.value):
                yield Fault(path, wording.start_mark.line + 1, problem)

    entries = parse_yaml(text, path)
    nodes = yaml.compose(text, yaml.CSafeLoader).value  # these know their lines
    for entry, node in zip(entries, nodes, strict=True):
        if "compute" not in entry:
            continue
        ask = entry.get("ask")
        wordings = ask.values() if isinstance(ask, dict) else [str(ask)]
        for wording in wordings:
            for problem in _key_problems(wording, entry.get("code", ""), str(entry["compute"])):
                yield Fault(path, node.start_mark.line + 1, problem)


def _key_problems(ask: str, code: str, compute: str) -> Iterator[str]:
    given = [*all_numbers(Document(ask)), *numbers_in(code, IN_CODE)]
    given = [number for number in given if number.digits]
    used = numbers_in(compute, IN_CODE)
    missing = [number for number in used if not any(_is(number, other) for other in given)]
    spare = [number for number in given if not any(_is(other, number) for other in used)]
    spare_digits = [number.digits for number in spare if len(number.digits) == 1]
    for number in missing:
        # One digit may be a count or the 2 of a formula, unless the text has one in its place.
        if len(number.digits) > 1:
            is_wrong = True
        elif number.digits in ("0", "1", "2"):
            is_wrong = number.digits in spare_digits  # the same digit, with another sign
        else:
            is_wrong = bool(spare_digits)
        if is_wrong:
            yield f"`compute` uses {number}, which `ask` does not give"


def _is(used: Number, given: Number) -> bool:
    """`7 - 3` may subtract a given 3, but a given −3 needs its minus, and so does `7 * -3`."""
    if float(used.digits) != float(given.digits):
        return False
    has_space_after_sign = used.end - used.start > len(str(used))
    same_sign = (used.sign == "-") == (given.sign == "-")
    return has_space_after_sign or same_sign
