"""Marks a blank by running its code with the reader's answer in it, in the page and in the tests.

An answer is right if, on each of a few random tables, the code prints what it prints with the key
and leaves the same values in its variables.
"""

import ast
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from bookbuild.browser.block import run_block
from bookbuild.browser.running import fresh_start, parse

Names = dict[str, Any]
GAP = "____"
TABLES = range(3)


def filled(code: str, texts: Sequence[str]) -> str:
    """The code with a text in each of its gaps."""
    pieces = zip(code.split(GAP), [*texts, ""], strict=True)
    return "".join(piece + text for piece, text in pieces)


def random_table(seed: int) -> Names:
    rng = np.random.default_rng(seed)
    x, x2 = rng.uniform(0.5, 5, (2, 4 + seed)).round(2)
    y = (55 + 5 * x + 2 * x2 + rng.normal(0, 6, len(x))).round(2)
    return {"np": np, "rng": rng, "x": x, "x2": x2, "y": y}


def mark(
    tell: Callable[..., None], program: Names, number: int, given: list[str], slips: list[str]
) -> dict[str, str]:
    """One blank's Mark, as rules.js describes it. `program` is the `Blank`'s."""
    keys = program["keys"]

    def outcome(texts: list[str]) -> Names:
        return _outcome(program, filled(program["code"], texts))

    def alone(text: str) -> Names:
        return outcome([*keys[:number], text, *keys[number + 1 :]])

    due = outcome(keys)
    tell(running=True)  # from now on the page allows only so long, and then ends the worker
    found = alone(given[number])
    # Blanks may share the work otherwise than the keys do, as with a gradient's minus sign.
    if same(found, due) or same(outcome(given), due):
        return {"is": "right"}
    if "finding" in found:
        return found
    for slip in slips:
        if same(found, alone(slip)):
            return {"is": "wrong", "slip": slip}
    return {"is": "wrong"}


def _outcome(program: Names, code: str) -> Names:
    """What the code leaves on each table, or else the Mark for its failure."""
    try:
        ast.parse(code)
    except SyntaxError:
        return {"is": "unread", "finding": "syntax"}
    outcomes = {}
    for seed in TABLES:
        with fresh_start():
            start = random_table(seed)
            exec(program["setup"], start)
            names = {name: start[name] for name in program["names"] if name in start}
            ran = run_block(code, names, "<blank>", parse=parse)
        if ran.error:
            return {"is": "wrong", "finding": "raises", "detail": ran.error[:200]}
        outcomes[str(seed)] = left_behind(ran.printed, names)
    return outcomes


def left_behind(printed: str, names: Names) -> Names:
    """The data among the names, and what was printed, with its numbers read as numbers."""
    parts: list[Any] = re.split(r"(\d+\.?\d*(?:e[-+]\d+)?)", printed)
    parts[1::2] = map(float, parts[1::2])  # `split` gives text and numbers in turn
    data = np.ndarray, np.generic, list, tuple, int, float, str
    kept = {name: value for name, value in names.items() if isinstance(value, data)}
    return kept | {"<printed>": parts}


def same(found: Any, due: Any) -> bool:
    """Equal but for rounding. A list may stand for an array, and `found` may have more names."""
    found = _plain(found)
    due = _plain(due)
    match found, due:
        case dict(), dict():
            return all(name in found and same(found[name], due[name]) for name in due)
        case [*_], [*_]:
            return len(found) == len(due) and all(map(same, found, due))
        case int() | float(), int() | float():
            return abs(found) < 1e300 and math.isclose(found, due, rel_tol=1e-9, abs_tol=1e-9)
    return bool(found == due)


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value
