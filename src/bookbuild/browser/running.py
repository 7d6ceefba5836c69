"""What the page asks of Python in the browser. Standard library only.

The worker calls `answer`. A function that it names takes `tell`, which sends a message to the
page at once, and the request's fields. It returns something that JSON can hold.
"""

import ast
import io
import json
import pkgutil
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from bookbuild.browser.block import Capture, run_block

Tell = Callable[..., None]

SHOWN = 4_000  # characters, at each end of a long output
PUT_BACK = ["builtins", "math", "numpy", "linreg"]  # an assignment to these lasts for one run
ENORMOUS = re.compile(r"(?<![\d.])\d{31,}\.\d+")  # as ".4f" prints a diverging loss
# The browser's NumPy warns of no overflow, so it has to be seen in what is printed.
NOT_A_NUMBER = re.compile(r"\b(nan|inf)\b")
BLOWN_UP = re.compile(r"\b(nan|inf)\b|\de\+([3-9]\d|\d{3})|^OverflowError", re.MULTILINE)
TRAINING = re.compile(r"\b(epochs?|lr|learning_rate)\b")


def answer(function: str, request: str, send: Callable[[str], None]) -> str:
    def tell(**message: object) -> None:
        send(json.dumps(message))

    return json.dumps(pkgutil.resolve_name(function)(tell, **json.loads(request)))


def run(tell: Tell, blocks: list[dict[str, Any]]) -> dict[str, Any]:
    """Run a page from the top, and report on the last block, or on the one that stopped it.

    A block has its `code` and the `book`'s output, and is `needed` if the last builds on it. One
    that is skipped has only the names that it `sets`, whose old values would now be wrong.
    """
    reports: dict[int, dict[str, Any]] = {}
    failed, last = [], len(blocks) - 1
    with fresh_start() as namespace:
        for index, block in enumerate(blocks):
            if "code" not in block:
                for name in block["sets"]:
                    namespace.pop(name, None)
                continue
            tell(running=index)
            printer = Printer(tell, live=index == last)
            reports[index] = run_shown(block["code"], namespace, f"<block {index}>", printer)
            if _is_news(reports[index]["error"], block):
                failed.append(index)
                if block["needed"]:
                    break
    # As with cells pressed in turn, a failure that does this block no harm is passed over.
    if index == last and index in failed:
        index = failed[0]
    report = reports[index]
    if BLOWN_UP.search(blocks[index]["book"]):  # the lesson is about that
        report["trouble"] = ""
    carried = {
        warning: earlier
        for earlier in reports
        for warning in reports[earlier]["warnings"]
        if earlier < index and blocks[earlier]["needed"] and _is_news(warning, blocks[earlier])
    }
    report["warnings"] = list(dict.fromkeys([*carried, *report["warnings"]]))
    return {"report": report, "index": index, "warned": next(iter(carried.values()), None)}


def run_shown(
    code: str, namespace: dict[str, Any], name: str, printer: "Printer"
) -> dict[str, Any]:
    """Run code as a notebook does, which also shows the value of a closing expression."""
    outcome = run_block(code, namespace, name, printer, parse)
    printed = _shortened(outcome.printed + ("" if outcome.value is None else f"{outcome.value}\n"))
    trouble = "not_a_number" if NOT_A_NUMBER.search(printed) else ""
    if TRAINING.search(" ".join([code, *namespace])) and BLOWN_UP.search(printed + outcome.error):
        trouble = "diverged"
    return {
        "printed": printed,
        "warnings": [warning[:SHOWN] for warning in outcome.warnings[:10]],
        "error": outcome.error[:SHOWN],
        "line": outcome.line,
        "trouble": trouble,
    }


class Printer(Capture):
    """Sends the start of the output as it comes, so that a stopped run has something to show."""

    def __init__(self, tell: Tell, live: bool = True) -> None:
        super().__init__()
        self.send, self.live = tell, live

    def write(self, text: str) -> int:
        before, short = self.tell(), ENORMOUS.sub(lambda number: f"{float(number[0]):.3e}", text)
        io.StringIO.write(self, short)  # a reader may print more than a lesson may
        if self.live and before < SHOWN:
            self.send(printed=short[: SHOWN - before])
        if before > 100 * SHOWN:  # the middle will not be shown, so an endless loop needs no room
            end = self.getvalue()[-3 * SHOWN :]
            self.seek(self.truncate(SHOWN))
            io.StringIO.write(self, end)
        return len(text)


@contextmanager
def fresh_start() -> Iterator[dict[str, Any]]:
    """An empty namespace in an empty folder. What a run sets does not reach the next."""
    namespace: dict[str, Any] = {"__name__": "__main__"}
    with ExitStack() as stack:
        stack.enter_context(chdir(stack.enter_context(TemporaryDirectory())))
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        if numpy := sys.modules.get("numpy"):
            stack.enter_context(numpy.printoptions())
            stack.enter_context(numpy.errstate())
        for name in {"random", "numpy.random"} & sys.modules.keys():
            sys.modules[name].seed()
        for module in filter(None, map(sys.modules.get, PUT_BACK)):
            stack.callback(vars(module).update, vars(module).copy())
        stack.callback(namespace.clear)
        yield namespace


def parse(code: str, name: str) -> ast.Module:
    """For `run_block`, so that the code has Colab's integers."""
    tree = ast.parse(code, name)
    integers = sys.modules.get("bookbuild.browser.integers")  # the worker imports it with NumPy
    return integers.widened(tree) if integers else tree


def _is_news(message: str, block: dict[str, Any]) -> bool:
    """Whether an error or a warning is of a kind that the book does not show there."""
    return message.partition(":")[0] not in block["book"]


def _shortened(text: str) -> str:
    if len(text) <= 3 * SHOWN:
        return text
    start, end = text[:SHOWN].rsplit("\n", 1)[0], text[-SHOWN:].rstrip().split("\n", 1)[-1]
    return f"{start}\n⋮\n{end}"
