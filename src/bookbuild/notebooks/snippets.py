"""Code as readers receive it, in a notebook or on the clipboard."""

import re
from collections.abc import Iterable
from textwrap import indent
from typing import Any

from bookbuild.config import linreg_sources
from bookbuild.source.nodes import Block
from bookbuild.source.page import Page

# These packages of linreg need pandas or Matplotlib. Only the long set-up cell holds them.
LONG_PACKAGES = ("files", "report")
LONG_NAMES = "|".join([*LONG_PACKAGES, "load", "to_numbers", "read_case", "axis_label"])
LOAD = re.compile(
    rf"""
    linreg\.({LONG_NAMES})\b
    | from\ linreg\ import\ (\([^)]*|.*)\b({LONG_NAMES})\b  # brackets may span lines
    """,
    re.VERBOSE,
)
# Every set-up cell of a session writes to one folder, and linreg imports those packages only when
# they are used. So the cells can be run in any order, before or after `import linreg`.
SETUP = """\
import importlib as _importlib, pathlib as _pathlib, sys as _sys, tempfile as _tempfile

_folders = [_path for _path in _sys.path if str(_path).endswith("-linreg-setup")]
if not _folders:
    _folders = [_tempfile.mkdtemp("-linreg-setup")]
    _sys.path.insert(0, _folders[0])


def _write(name, source):
    path = _pathlib.Path(_folders[0], name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, "utf-8")
    _importlib.invalidate_caches()

"""
# The short cell has this in place of each long package. Python prefers the package `files/` to
# such a `files.py`, whichever was written first.
NO_LOAD = """\
raise ImportError(
    "This set-up cell has no linreg.load or linreg.report. "
    "Run the one from the page 'Your own data' (your-data)."
)
"""


def setup_code(pages: Iterable[Page]) -> str:
    """Code that makes `import linreg` work, with nothing to install or download."""
    code = [block.source for page in pages for block in page.blocks]
    is_long = any(LOAD.search(source) for source in code)
    sources = linreg_sources() if is_long else _short_sources()
    files = [writes(f"linreg/{name}", text) for name, text in sources.items()]
    return SETUP + "".join(files)


def _short_sources() -> dict[str, str]:
    sources = {}
    for name, text in linreg_sources().items():
        folder = name.partition("/")[0]
        if folder in LONG_PACKAGES:
            sources[f"{folder}.py"] = NO_LOAD
        else:
            sources[name] = text
    return sources


def writes(name: str, source: str) -> str:
    """Set-up code that writes one file where `import` finds it."""
    if "'''" in source:
        raise ValueError(f"The set-up cell quotes source with ''', so {name} cannot use it")
    return f"\n_write(\"{name}\", r'''{source}''')\n"


def setup_cell(pages: Iterable[Page], words: dict[str, Any]) -> str:
    return f'#@title {words["setup_title"]} {{ display-mode: "form" }}\n{setup_code(pages)}'


def runnable(block: Block, words: dict[str, Any]) -> str:
    """The block's code. One that is meant to fail prints its error, so that the run goes on."""
    if block.shows != "error":
        return block.source.rstrip()
    return (
        f"try:  # {words['meant_to_fail']}\n{indent(block.source, '    ')}"
        'except Exception as _error:\n    print(f"{type(_error).__name__}: {_error}")'
    )


def labelled(page: Page, block: Block, words: dict[str, Any]) -> str:
    """Away from its prose, code from a box says so, since it may be wrong on purpose."""
    code = runnable(block, words)
    box = page.box_of(block)
    return f"# {box.label(words)}\n{code}" if box else code


def lesson_blocks(page: Page) -> list[Block]:
    """The blocks, less those in which a chapter merely checks its answer against linreg."""
    without_import = [block for block in page.blocks if not block.imports_linreg]
    builds_on_linreg = any("linreg." in block.source for block in without_import)
    boxes = [page.box_of(block) for block in page.blocks if block.imports_linreg]
    solves_with_linreg = any(box and box.kind == "solution" for box in boxes)
    if builds_on_linreg or solves_with_linreg or not page.is_chapter:
        return list(page.blocks)
    return without_import


def all_code(page: Page, words: dict[str, Any]) -> str:
    """What "Copy all code" gives: the lesson's blocks, after the set-up code if they need it."""
    blocks = lesson_blocks(page)
    parts = [labelled(page, block, words) for block in blocks]
    if any(block.imports_linreg for block in blocks):
        parts.insert(0, setup_code([page]))
    return "\n\n".join(parts) + "\n"
