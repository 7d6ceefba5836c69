"""Runs one block in a namespace. It needs only the standard library, so the browser runs it too."""

import ast
import builtins
import io
import linecache
import re
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from typing import Any, NoReturn

MOST_PRINTED = 100_000  # characters


@dataclass
class Outcome:
    """What one block did."""

    printed: str = ""
    warnings: list[str] = field(default_factory=list)  # with any text written to sys.stderr
    error: str = ""  # "Type: message"
    line: int | None = None  # the line of this block at which it failed
    traceback: str = ""
    value: str | None = None  # the repr of a closing expression, which a notebook would display

    @property
    def output(self) -> str:
        """The text that the page shows under the block."""
        parts = [tidy(part) for part in [*self.warnings, self.printed, self.error]]
        return "\n".join(part for part in parts if part)


class TooMuchOutput(BaseException):
    """Not an Exception, so that a loop with `except Exception` ends as well."""


class Capture(io.StringIO):
    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        super().write(text[:room])
        if len(text) > room:
            raise TooMuchOutput(f"the block printed more than {MOST_PRINTED:,} characters")
        return len(text)


def run_block(
    source: str,
    namespace: dict[str, Any],
    filename: str,
    stdout: Capture | None = None,
    parse: Callable[[str, str], ast.Module] = ast.parse,
) -> Outcome:
    """`filename` names the block in tracebacks, so each block of a namespace needs its own."""
    outcome = Outcome()
    linecache.cache[filename] = len(source), None, source.splitlines(keepends=True), filename
    real_input = builtins.input
    builtins.input = no_input
    with (
        redirect_stdout(stdout or Capture()) as printed,
        redirect_stderr(_STDERR),
        warnings.catch_warnings(record=True, action="always") as caught,
    ):
        assert caught is not None
        # The garbage collector raises these whenever it likes, so they belong to no block.
        warnings.simplefilter("ignore", ResourceWarning)
        try:
            value = _execute(parse(source, filename), namespace, filename)
            if value is not None:
                outcome.value = repr(value)
        except (Exception, SystemExit, TooMuchOutput) as error:
            _describe(error, filename, outcome)
        finally:
            builtins.input = real_input
    outcome.printed = printed.getvalue()
    notes = [f"{warning.category.__name__}: {warning.message}" for warning in caught]
    if written := _take_stderr():
        notes.append(written)
    outcome.warnings = list(dict.fromkeys(notes))  # each once, in order
    return outcome


def tidy(output: str) -> str:
    """Drop what a reader cannot see: colour codes, trailing spaces and outer blank lines."""
    plain = re.sub(r"\x1b\[[\d;]*m", "", output)
    return "\n".join(line.rstrip() for line in plain.splitlines()).strip("\n")


# One stream for all blocks, because a logging handler keeps the stream that it first met.
_STDERR = Capture()


def _take_stderr() -> str:
    written = _STDERR.getvalue().strip()
    _STDERR.seek(0)
    _STDERR.truncate()
    return written


def no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() has no keyboard here: write the value in the code")


def _execute(tree: ast.Module, namespace: dict[str, Any], filename: str) -> object:
    """Run the code as a notebook does, returning the value of a closing expression."""
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    exec(compile(tree, filename, "exec"), namespace)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), filename, "eval"), namespace)
    return None


def _describe(error: BaseException, filename: str, outcome: Outcome) -> None:
    outcome.error = f"{type(error).__name__}: {error}"
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, ast.__file__)
    ]
    outcome.traceback = "".join(traceback.StackSummary.from_list(frames).format())
    own_lines = [frame.lineno for frame in frames if frame.filename == filename]
    outcome.line = own_lines[-1] if own_lines else None
    if isinstance(error, SyntaxError) and error.filename == filename:
        outcome.error = f"{type(error).__name__}: {error.msg}"
        outcome.line = error.lineno
