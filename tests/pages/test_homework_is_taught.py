"""Every line of the homework is taught, or is one plain call with a sentence beside it."""

import ast
import re

import pytest

from bookbuild.config import DOCS, LANGUAGES
from bookbuild.source.page import Page
from pages.taught import imported_names, lines, shape, taught_shapes

LIBRARY = re.compile(
    r"(linreg|report)\.\w+"  # a function of linreg
    r"|exact\.predict"  # a method of its Model
    r"|\w+\.to_numpy|table\.columns"  # pandas
)
IMPORTS = {"import linreg", "from linreg import report"}


def library_name(node):
    """The name, such as `linreg.load`, if the node calls it or picks one item from it."""
    match node:
        case ast.Call(func=used) | ast.Subscript(value=used):
            name = ast.unparse(used)
            return name if LIBRARY.fullmatch(name) else None
    return None


def last_word(node):
    return library_name(node).rpartition(".")[2]


def is_plain(node):
    """Whether nothing is calculated between its brackets."""
    if isinstance(node, ast.Subscript):
        return isinstance(node.slice, ast.Constant | ast.Name)
    arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
    return all(
        isinstance(argument, ast.Name | ast.Constant)
        or (isinstance(argument, ast.Subscript) and is_plain(argument))
        for argument in arguments
    )


class WithoutLibrary(ast.NodeTransformer):
    """What is left of a line must be taught too."""

    def visit(self, node):
        return ast.Name("value") if library_name(node) else self.generic_visit(node)


def unexplained(sources, language):
    """The lines that a student could not account for. A call's first use needs a comment."""
    taught = taught_shapes(language)
    imported = imported_names(sources)
    commented = set()
    found = []
    for source in sources:
        for line in sorted(lines(source), key=lambda line: line.lineno):
            text = ast.unparse(line)
            uses = [node for node in ast.walk(line) if library_name(node)]
            above = ["", *source.splitlines()][line.lineno - 1]
            if above.strip().startswith("#"):
                commented |= set(map(last_word, uses))
            are_explained = all(is_plain(use) and last_word(use) in commented for use in uses)
            rest = WithoutLibrary().visit(line)
            is_only_the_call = isinstance(rest, ast.Expr | ast.Assign) and uses
            is_only_the_call = is_only_the_call and isinstance(rest.value, ast.Name)
            is_taught = is_only_the_call or shape(rest, imported) in taught or text in IMPORTS
            if len(uses) > 1 or not (are_explained and is_taught):
                found.append(text)
    return found


def homework(language):
    """The page, and the homework's cells after the one that the reader fills in."""
    page = Page.read(DOCS / language / "your-data.md")
    end = next(heading.start for heading in page.headings if heading.id == "example")
    return page, [block.source for block in page.blocks if block.start < end][1:]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_taught_or_is_a_plain_call_with_a_comment(language):
    _, sources = homework(language)
    assert unexplained(sources, language) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_explains_each_such_call(language):
    page, sources = homework(language)
    prose = re.sub(r"(?s)```.*?```", "", page.text)
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    names = {last_word(node) for node in nodes if library_name(node)}
    assert len(names) > 10
    assert [name for name in names if not re.search(rf"`[\w.]*\b{name}\b", prose)] == []


@pytest.mark.parametrize(
    "line",
    [
        'x_new += X.columns == f"{name}_{value}"',
        "steepest = max(*abs(a_diff), abs(b_diff))",
        "a, b, losses = np.zeros(d), 0.0, []",  # three taught steps, joined
        "mx = np.median(x)",  # a taught shape, with another function
        "model.fit(Z, y, epochs=9, validation_split=n, verbose=0)",  # or another keyword
        "exact = linreg.least_squares(X, y)",  # no comment
        "# Fit\nexact = linreg.least_squares(X[:n // 2], y)",  # no plain call
        "# Fit\nprint(report.amount(a), report.amount(b))",  # two calls
    ],
)
def test_an_untaught_line_is_noticed(line):
    assert len(unexplained(["import numpy as np", line], "en")) == 1
