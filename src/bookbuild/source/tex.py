r"""Translates the book's TeX into Python expressions, which `notation` gives a meaning.

A symbol becomes a name: `\hat{y}` is y_hat, `S_{xx}` is S_xx, `\eta` is eta, `g(x)` is g_of(x),
and `x_i` is x, the whole column.
"""

import keyword
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

T = TypeVar("T")

RELATIONS = ("=", r"\approx", r"\leftarrow", "<")
FUNCTIONS = ("f", "g", "F", "H", "Var", "Cov", "exp", "log", "sin")  # `m(x + 1)` is a product
NAMED = "alpha|beta|epsilon|varepsilon|eta|theta|lambda|mu|sigma|exp|log|sin"
WORD = re.compile(rf"(?P<plain>[a-zA-Z]|\d+)|\\mathrm\{{(?P<upright>\w+)\}}|\\(?P<command>{NAMED})")
NUMBER = r"\d+(?:\.\d+)?"
TOKEN = re.compile(rf"\\(?:begin|end)\{{\w+\}}|\\mathrm\{{\w+\}}|\\\\|\\[a-zA-Z]+|{NUMBER}|\S")
BRACKETS = {"(": ")", "[": "]", "{": "}"}
SIGNS = {"+": "+", "-": "-", r"\pm": "+ both_signs *"}
OPERATORS = {"*": "*", r"\times": "*", r"\cdot": "*", "/": "/", r"\div": "/"}
ENDS = {*RELATIONS, *BRACKETS.values(), *SIGNS, "&", ",", "|", r"\\", r"\end{bmatrix}", ""}


class Unreadable(ValueError):
    """TeX outside the subset that this module knows."""


@dataclass(frozen=True)
class Side:
    relation: str  # to the side before it
    tex: str
    python: str

    @property
    def is_number(self) -> bool:
        without_operations = re.sub(r"\b(times|power|sqrt|abs)\(", "", self.python)
        return not re.search(r"[a-zA-Z]", without_operations)


def _typical(run: re.Match[str]) -> str:
    """`x_1 ... x_n` stands for `x_i`, provided that its two ends have the same form."""
    first = run["first"].strip().replace("_1", "_i")
    if first != run["last"].strip().replace("_n", "_i"):
        raise Unreadable(f"the ends of {run[0]} do not match")
    return first


OUTSIDE_A_MATRIX = r"(?!(?:(?!\\begin).)*\\end)"
# What is only layout is taken out before the formula is read, in this order.
LAYOUT: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # Gaps between lines, environments that only align, and labels such as \text{step 1:}
    (r"(?<=\\\\)\[[\d.]+e[xm]\]|\\(begin|end)\{(aligned|gathered)\}|\\text\{[^{}]*:\}", " "),
    # The sizes of brackets, small spaces, and a full stop at the end
    (r"\\([bB]igg?[lr]?|left|right)\b|(?<!\\)\\[,;! ]|\{\}|\.\s*$", " "),
    (r"\\text\{[^{}]*\}", r"\\mathrm{text}"),
    (r"\\[dt]frac", r"\\frac"),
    (r"\\([{}])", r"\1"),
    (r"\{,\}", ""),  # a comma between thousands
    ("&" + OUTSIDE_A_MATRIX, ""),
    (r"\s+", " "),
    # Dots: in a sum, across a matrix, and down a matrix
    (r"(?P<first>\S+) \+ \\cdots \+ (?P<last>\S+)", lambda run: rf"\sum {_typical(run)}"),
    (r"(?P<first>\S+) & \\cdots & (?P<last>\S+)", lambda run: r"\across " + _typical(run)),
    (r"(?<=matrix\})(?P<first>[^\\]+)\\\\ \\vdots(?: & \\vdots)* \\\\(?P<last>[^\\]+)", _typical),
    (r"\\\\ (?==|\\approx)|\\\\ \\q?quad(?= ?([-+]|\\times))", ""),  # a line that carries on
    (r",? ?\\q?quad", r"\\\\"),  # a wide gap starts a new statement
]


@cache
def statements(tex: str) -> list[list[Side]]:
    """Each chain such as `a = 46 / 20 = 2.3` in a formula, as its sides."""
    for pattern, replacement in LAYOUT:
        tex = re.sub(pattern, replacement, tex)
    return Reader(tex).formula()


class Reader:
    """A recursive descent, in which each method returns the Python for what it has read."""

    def __init__(self, tex: str) -> None:
        self.tokens = [*TOKEN.findall(tex), ""]
        self.at = 0

    @property
    def next(self) -> str:
        return self.tokens[min(self.at, len(self.tokens) - 1)]

    def pop(self) -> str:
        token = self.next
        self.at += 1
        return token

    def take(self, *tokens: str) -> bool:
        """Read past these tokens, if they come next."""
        coming = self.tokens[self.at : self.at + len(tokens)]
        if coming != list(tokens):
            return False
        self.at += len(tokens)
        return True

    def expect(self, *tokens: str) -> None:
        for token in tokens:
            if not self.take(token):
                raise Unreadable(f"expected {token} but found {self.next or 'the end'}")

    def several(self, read: Callable[[], T], separator: str) -> list[T]:
        items = [read()]
        while self.take(separator):
            items.append(read())
        return items

    def formula(self) -> list[list[Side]]:
        chains = []
        while self.next:
            if self.take(r"\\") or self.take(","):
                continue
            chain = [self.side("=")]
            while self.next in RELATIONS:
                chain.append(self.side(self.pop()))
            chains.append(chain)
        return chains

    def side(self, relation: str) -> Side:
        start = self.at
        python = self.sum()
        tex = " ".join(self.tokens[start : self.at])
        return Side(relation, tex, python)

    def sum(self) -> str:
        result = "" if self.next in SIGNS else self.product()
        while self.next in SIGNS:
            sign = SIGNS[self.pop()]
            result += f" {sign} {self.product()}"
        return result.strip()

    def product(self, within_sum: bool = False) -> str:
        """What follows a Σ ends at the next Σ."""
        result = self.power()
        while self.next not in ENDS and not (within_sum and self.next == r"\sum"):
            operator = OPERATORS[self.pop()] if self.next in OPERATORS else "*"
            factor = f"(-{self.power()})" if self.take("-") else self.power()
            result = f"times({result}, {factor})" if operator == "*" else f"({result} / {factor})"
        return result

    def power(self) -> str:
        base = self.atom()
        if self.take("'"):
            return f"derivative({base!r}, 'x')"
        if self.take("^", r"\top"):
            return f"{base}.T"
        if self.take("^"):
            return f"power({base}, {self.atom()})"
        return base

    def atom(self) -> str:
        for d in (r"\partial", "d"):
            if self.take(r"\frac", "{", d):
                return self.derivative(d)
        if self.next in BRACKETS:
            return self.bracketed()
        if re.fullmatch(NUMBER, self.next):
            digits = self.pop()
            return repr(float(digits) if "." in digits else int(digits))
        if self.take("|"):
            inner = self.sum()
            self.expect("|")
            return f"abs({inner})"
        if self.take(r"\frac"):
            numerator = self.atom()
            denominator = self.atom()
            return f"({numerator} / {denominator})"
        if self.take(r"\sqrt"):
            return f"sqrt({self.atom()})"
        if self.take(r"\bar") or self.take(r"\overline"):
            return self.bar()
        if self.take(r"\across"):
            return f"across({self.sum()})"
        if self.take(r"\sum"):
            return self.sigma()
        if self.take(r"\begin{bmatrix}"):
            return self.matrix()
        if self.take(r"\hat"):
            return self.symbol(self.word() + "_hat")
        if self.take(r"\mathbf"):
            return self.symbol(self.word() + "_vector")
        return self.symbol(self.word())

    def derivative(self, d: str) -> str:
        r"""The rest of `\frac{dL}{da}`, from the L on."""
        function = self.sum()
        self.expect("}", "{", d)
        variable = self.atom()
        self.expect("}")
        return f"derivative({function!r}, {variable!r})"

    def bracketed(self) -> str:
        closer = BRACKETS[self.pop()]
        parts = self.several(self.sum, ",")
        self.expect(closer)
        return f"({', '.join(parts)})"

    def sigma(self) -> str:
        r"""The rest of `\sum x` or of `\sum_{i=1}^{4} x_i`."""
        limits = []
        if self.take("_", "{", "i", "="):
            limits.append(self.sum())
            self.expect("}", "^")
            limits.append(self.atom())
        term = self.product(within_sum=True)
        return f"total({', '.join([term, *limits])})"

    def matrix(self) -> str:
        rows = self.several(self.matrix_row, r"\\")
        self.expect(r"\end{bmatrix}")
        return f"matrix({', '.join(rows)})"

    def matrix_row(self) -> str:
        entries = self.several(self.sum, "&")
        return f"[{', '.join(entries)}]"

    def bar(self) -> str:
        r"""`\bar{x}_1` is the mean of x_1."""
        inner = self.atom()
        if self.next == "_":
            inner = self.symbol(inner.strip("()"))
        return f"mean({inner})"

    def word(self) -> str:
        if self.take("{"):
            letters = ""
            while not self.take("}"):
                letters += self.word()
            return letters
        token = self.pop()
        found = WORD.fullmatch(token)
        if not found:
            raise Unreadable(f"cannot read {token or 'the end'}")
        return found["plain"] or found["upright"] or found["command"]

    def symbol(self, name: str) -> str:
        if self.take("_"):
            name = f"{name}_{self.word()}".removesuffix("_i")
        if name in FUNCTIONS and self.take("'"):
            return f"slope_at({name}_of, {self.atom()})"
        if name in FUNCTIONS and self.next == "(":
            return f"{name}_of{self.atom()}"
        if keyword.iskeyword(name):  # lambda
            return f"{name}_"
        return name
