"""Writes out a drill's numbers as a person would: its data, its table and its equations."""

from collections.abc import Sequence
from typing import Any

from bookbuild.activities.question import as_text


def with_data(ask: str, rows: dict[str, Any]) -> str:
    """The question above its data: one row as a list, or several as a table."""
    written = [[name, *map(as_text, values)] for name, values in rows.items()]
    if len(written) == 1:
        name, *values = written[0]
        return f"{ask}\n\n{name} = {', '.join(values)}"
    return f"{ask}\n\n{_table(written[0], written[1:])}"


def table_with_sums(heads: list[str], columns: list[Any], sum_label: str, first_summed: int) -> str:
    """A numbered row for each point, and then the sums of the columns from `first_summed` on."""
    rows = []
    for number, values in enumerate(zip(*columns, strict=True), start=1):
        rows.append([str(number), *map(as_text, values)])
    blanks = [""] * first_summed
    sums = [as_text(column.sum()) for column in columns[first_summed:]]
    rows.append([sum_label, *blanks, *sums])
    return _table(["i", *heads], rows)


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    right_aligned = ["--:"] * len(heads)
    lines = [" | ".join(row) for row in [heads, right_aligned, *rows]]
    return "\n".join(f"| {line} |" for line in lines)


def polynomial(*terms: tuple[Any, str]) -> str:
    """A sum such as 3x² − x + 5, from its coefficients and symbols."""
    text = ""
    for coefficient, symbol in terms:
        if text:
            text += " − " if coefficient < 0 else " + "
        elif coefficient < 0:
            text += "−"
        is_implied = abs(coefficient) == 1 and symbol != ""  # x, and not 1x
        text += symbol if is_implied else f"{abs(coefficient)}{symbol}"
    return text


def equation(template: str, *numbers: Any) -> str:
    """Fill in an equation, with brackets around a negative number that follows an operator."""
    first, *inner, result = map(as_text, numbers)
    bracketed = [f"({text})" if text.startswith("−") else text for text in inner]
    return template.format(first, *bracketed, result)
