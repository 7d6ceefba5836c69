"""Has a line of code been taught? Its shape must stand in a lesson, with the same words.

A line's shape is its syntax tree, with every variable, number and string made the same.
So `w = a / std` has the shape of `slopes = a_z / std`. What a reader must have met stays in the
shape: operators, and the names of functions, methods, modules and keyword arguments.
"""

import ast
import builtins
from copy import deepcopy

from bookbuild.config import DOCS, files_in
from bookbuild.source.page import Page

BODIES = ("body", "orelse")


def lines(source):
    """Each statement. One with a body, such as a `for`, stands for its first line alone."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt):
            line = deepcopy(node)
            for field in BODIES:
                if hasattr(line, field):
                    setattr(line, field, [])
            yield line


def shape(line, imported):
    kept = imported | set(dir(builtins))

    class Blur(ast.NodeTransformer):
        def visit_Name(self, node):
            return ast.Name(node.id if node.id in kept else "value")

        def visit_Constant(self, node):
            return ast.Name("value")

        def visit_JoinedStr(self, node):
            holes = [part.value for part in node.values if isinstance(part, ast.FormattedValue)]
            is_plain = all(isinstance(hole, ast.Name) for hole in holes)
            return ast.Name("value") if is_plain else self.generic_visit(node)

        def visit_List(self, node):
            """A list of plain items is the same idea at any length."""
            self.generic_visit(node)
            if node.elts and all(isinstance(item, ast.Name) for item in node.elts):
                node.elts = [ast.Name("item")]
            return node

        def visit_Call(self, node):
            """So is a `print` of plain items."""
            self.generic_visit(node)
            if getattr(node.func, "id", "") == "print":
                node.args = [item for item in node.args if not isinstance(item, ast.Name)]
            return node

    return ast.dump(Blur().visit(deepcopy(line)))


def simpler_forms(line):
    """The line, and what is learned with it: a part given a name, a call without its options."""
    yield line
    for node in ast.walk(line):
        if isinstance(node, ast.Subscript):
            yield ast.Assign([ast.Name("part")], node)
    if isinstance(line, ast.Expr) and isinstance(line.value, ast.Call):
        yield ast.Expr(ast.Call(line.value.func, line.value.args, []))


def imported_names(sources):
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    return {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}


def taught_shapes(language):
    """The shapes in `python` and the weeks before the homework, less boxes and exercises."""
    shapes = set()
    for path in [DOCS / language / "python.md", *files_in(DOCS / language, "week[345]/*.md")]:
        page = Page.read(path)
        sources = [
            block.source
            for block in page.blocks
            if not page.box_of(block) and page.section_of(block, level=2).id != "exercises"
        ]
        imported = imported_names(sources)
        for source in sources:
            for line in lines(source):
                shapes |= {shape(form, imported) for form in simpler_forms(line)}
    return shapes
