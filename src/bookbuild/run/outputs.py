"""Compares a run with what the page shows, or rewrites the page to match it."""

import difflib
import re
from collections.abc import Sequence
from textwrap import indent

from bookbuild.errors import Fault
from bookbuild.run.runner import BLOCK_FRAME, Result
from bookbuild.source.nodes import Block, Node
from bookbuild.source.page import Page


def diff(expected: str, actual: str) -> str:
    lines = expected.splitlines(), actual.splitlines()
    return "\n".join(difflib.unified_diff(*lines, "the page", "the run", lineterm=""))


def misbehaviour(page: Page, block: Block, result: Result) -> Fault | None:
    """What is wrong with a block that a new output fence would not mend."""
    problem = _problem(block, result)
    if not problem:
        return None
    # A traceback numbers the blocks from the start of their run.
    run = page.own_blocks if block in page.own_blocks else page.repeated_blocks

    def place_in_page(frame: re.Match[str]) -> str:
        block_number, line_in_block = map(int, frame.groups())
        line = run[block_number].line + line_in_block
        return f'File "{page.path}", line {line}'

    traceback = BLOCK_FRAME.sub(place_in_page, result.traceback)
    return Fault(page.path, block.line, f"{problem}\n{traceback}".rstrip())


def _problem(block: Block, result: Result) -> str | None:
    if result.stopped:
        return result.stopped
    if result.error and block.shows != "error":
        return f"unexpected exception: {result.error}"
    if result.warnings and block.shows != "warning":
        return f"unexpected warning, or text on stderr: {result.warnings[0]}"
    if block.shows and not (result.error or result.warnings):
        return f"the output is marked .{block.shows}, but the block raised none"
    for raised in filter(None, [result.error, *result.warnings]):
        kind = raised.partition(":")[0]
        if block.expected.strip() and not re.search(f"^{re.escape(kind)}\\b", block.expected, re.M):
            return f"the page shows another {block.shows}; empty its fence to accept {raised}"
    if result.value is not None:
        return f"the last line leaves a value, {result.value:.40}: print or assign it"
    return "the block draws a figure without plt.show()" if result.unshown else None


def verdict(page: Page, block: Block, result: Result) -> Fault | None:
    """Why the block fails, or None if the page shows just what it did."""
    if fault := misbehaviour(page, block, result):
        return fault
    if result.output != block.expected:
        advice = "If the run is right, `uv run python -m bookbuild update` rewrites the page."
        changes = diff(block.expected, result.output)
        return page.fault(block.start, f"the output differs\n{changes}\n{advice}")
    described = page.plots_of(block)
    if len(result.plots) != len(described):
        return page.fault(
            block.start,
            f"the block shows {len(result.plots)} plot(s), but {len(described)} line(s) of the "
            'form ![alt text](plot:name "caption") follow it',
        )
    return None


def with_outputs(page: Page, results: Sequence[Result]) -> str:
    """The page's text with every output fence taken from the run."""
    outputs = dict(zip(page.blocks, (result.output for result in results), strict=True))

    def change(block: Node) -> str | None:
        if not isinstance(block, Block):
            return None
        if block.expected and outputs[block] == block.expected:
            return None
        kind = f" .{block.shows}" if block.shows else ""
        fence = "\n\n" + fenced(outputs[block], f"{{.text .output{kind} .no-copy}}")
        code = page.text[block.start : block.code.end]
        return code + indent(fence, block.code.indent) if outputs[block] else code

    return page.rewrite(change)


def fenced(text: str, info: str) -> str:
    """The text in a fence that is longer than any run of backticks in it."""
    ticks = "`" + max(["``", *re.findall("`+", text)], key=len)
    return f"{ticks}{info}\n{text}\n{ticks}"
