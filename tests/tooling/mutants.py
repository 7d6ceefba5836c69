"""Mechanical changes to a function, each of which should make it wrong."""

import ast

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.USub: [ast.UAdd],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.GtE, ast.LtE],
}
NEIGHBOURS = {
    "mean": ["sum", "median", "max"],
    "sum": ["mean", "max"],
    "std": ["var"],
    "argmin": ["argmax"],
    "argmax": ["argmin"],
    "abs": ["positive", "negative"],
    "sqrt": ["positive"],
    "zeros": ["ones"],
}


def others(node):
    """What may take a node's place."""
    if isinstance(node, list):
        for i, item in enumerate(node):
            yield from ([*node[:i], new, *node[i + 1 :]] for new in others(item))
    elif type(node) in OPERATORS:
        yield from (kind() for kind in OPERATORS[type(node)])
    elif isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        yield from (ast.Constant(node.value + step) for step in (1, -1))
    elif isinstance(node, ast.Attribute):
        yield from (ast.Attribute(node.value, name) for name in NEIGHBOURS.get(node.attr, []))
    elif isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
        yield ast.Pass()


def mutants(code):
    """Each changed function, after a note of the change."""
    tree = ast.parse(code)
    lines = ast.unparse(tree).splitlines()
    for parent in [*ast.walk(tree)]:
        for field, old in ast.iter_fields(parent):
            for new in others(old):
                setattr(parent, field, new)
                changed = ast.unparse(tree)
                setattr(parent, field, old)
                pairs = zip(lines, changed.splitlines(), strict=True)
                was, now = next((was.strip(), now.strip()) for was, now in pairs if was != now)
                yield f"no {was}" if now == "pass" else now, changed
