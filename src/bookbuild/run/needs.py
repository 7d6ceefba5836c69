"""Which of the book's blocks can run in the page, and which earlier blocks each builds on.

After an edit, a run ignores this and goes from the top. What is missed here, such as a change
through a second name, shows up in the website's test of every block.
"""

import ast
import dis
import sys
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from types import CodeType

IN_THE_BROWSER = {"numpy", "linreg", *sys.stdlib_module_names}
CHANGING_METHODS = {"append", "extend", "insert", "pop", "remove", "sort", "update", "add", "fit"}


@dataclass
class Needs:
    blocks: set[int] = field(default_factory=set)  # earlier ones, directly or through others
    missing: set[str] = field(default_factory=set)  # libraries; with none, the block can run
    reads: set[str] = field(default_factory=set)  # names that it, or those, take from the page
    sets: set[str] = field(default_factory=set)  # names that it sets or changes

    def summary(self) -> dict[str, list[object]]:
        """As blocks.js takes it."""
        return {name: sorted(values) for name, values in vars(self).items()}


def needs_of(sources: Sequence[str]) -> list[Needs]:
    """The needs of each block of a page."""
    found: list[Needs] = []
    setter: dict[str, int] = {}  # the block that gave each name its value
    inside: dict[str, set[str]] = {}  # the names that each function looks up when it is called
    imported: set[str] = set()

    def read(name: str) -> None:
        needs = found[-1]
        if name not in setter or name in needs.sets:
            return
        earlier = found[setter[name]]
        needs.missing |= earlier.missing
        if name not in imported:  # no edit makes `np` another thing
            needs.blocks |= {setter[name], *earlier.blocks}
            needs.reads |= {name, *earlier.reads}
            still_unread = inside.get(name, set()) - needs.reads
            for inner in still_unread:
                read(inner)

    for index, source in enumerate(sources):
        needs = Needs()
        found.append(needs)
        for statement, code in _statements(source):
            needs.missing |= set(_libraries(statement)) - IN_THE_BROWSER
            if isinstance(statement, ast.FunctionDef):
                inside[statement.name] = {name for _, name in _names(code)}
            for is_set, name in _names(code):
                if not is_set:
                    read(name)
                elif not isinstance(statement, ast.Import | ast.ImportFrom):
                    imported.discard(name)
                    needs.sets.add(name)
                elif name not in imported:  # the first import serves the later blocks
                    imported.add(name)
                    needs.sets.add(name)
            if not isinstance(statement, ast.FunctionDef):
                variables = setter.keys() - imported
                needs.sets |= set(_changed(statement)) & variables
        setter |= dict.fromkeys(needs.sets, index)
    return found


def _statements(source: str) -> list[tuple[ast.stmt, CodeType]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(source).body
            return [(one, compile(ast.Module([one], []), "", "exec")) for one in body]
    except SyntaxError:  # a lesson may show one
        return []


def _names(code: CodeType) -> Iterator[tuple[bool, str]]:
    """Each use of one of the page's names, in the order in which it runs, and whether it is set."""
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_NAME", "LOAD_GLOBAL", "STORE_NAME", "STORE_GLOBAL"):
            yield step.opname.startswith("STORE"), step.argval
        elif isinstance(step.argval, CodeType):
            yield from _names(step.argval)


def _libraries(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Import(names=names):
                yield from (alias.name.partition(".")[0] for alias in names)
            case ast.ImportFrom(module=str(module)):
                yield module.partition(".")[0]
            case ast.Attribute(ast.Name("linreg"), "load"):
                yield "pandas"


def _changed(statement: ast.stmt) -> Iterator[str]:
    """The names whose values change in place. To draw from `rng` is to change it."""
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(ast.Name(name), ctx=ast.Store()) | ast.Name("rng" as name):
                yield name
            case ast.Attribute(ast.Name(name), method) if method in CHANGING_METHODS:
                yield name
