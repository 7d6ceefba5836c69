"""What "Run" does, and how the page reaches Python. It needs only the standard library.

The worker calls `answer`. A function that it names takes `tell`, which sends a message to the
page at once, and the request's fields. It returns something that JSON can hold.
"""

import ast
import json
import pkgutil
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager
from tempfile import TemporaryDirectory
from typing import Any, TypedDict

from bookbuild.browser.block import run_block
from bookbuild.browser.printing import SHOWN, Printer, shortened

Tell = Callable[..., None]
Namespace = dict[str, Any]

PUT_BACK = ["builtins", "math", "numpy", "linreg"]  # an assignment to these lasts for one run
MOST_WARNINGS = 10
# The browser's NumPy gives no warning of these, so they have to be seen in what is printed.
NOT_FINITE = re.compile(r"\b(nan|inf)\b")
HUGE = re.compile(r"\de\+([3-9]\d|\d{3})")  # 1e+30 or more


class OtherBlock(TypedDict, total=False):
    """A block of the page that comes before the one that was pressed."""

    code: str  # absent if the block is skipped
    sets: list[str]  # the names that a skipped block would have set
    book: str  # the output that the book shows for it


class Report(TypedDict):
    """What the page shows under a block."""

    printed: str
    warnings: list[str]
    error: str
    line: int | None
    oddity: str  # "not_finite" or "huge" if the output holds such a number


class Mishap(TypedDict):
    """An error or a warning in another block, which the book does not show there."""

    index: int
    kind: str  # "error" or "warning"
    message: str


def answer(function: str, request: str, send: Callable[[str], None]) -> str:
    def tell(**message: object) -> None:
        send(json.dumps(message))

    called = pkgutil.resolve_name(function)
    return json.dumps(called(tell, **json.loads(request)))


def run(tell: Tell, code: str, others: Sequence[OtherBlock], book: str = "") -> dict[str, Any]:
    """Run the other blocks and then this one, for which the book shows the output `book`."""
    with fresh_start() as namespace:
        mishap = run_others(tell, others, namespace)
        report = run_own(tell, code, namespace)
    if _oddity(book):  # the lesson is about that
        report["oddity"] = ""
    return {"report": report, "mishap": mishap}


def run_others(tell: Tell, others: Sequence[OtherBlock], namespace: Namespace) -> Mishap | None:
    """Like cells pressed in turn, each runs whatever became of the last.

    Returns the first error or, if there was none, the first warning.
    """
    errors: list[Mishap] = []
    warnings: list[Mishap] = []
    for index, block in enumerate(others):
        if "code" not in block:
            for name in block["sets"]:
                namespace.pop(name, None)  # its old value would now be wrong
            continue
        tell(running=index)
        outcome = run_block(block["code"], namespace, f"<block {index}>", Printer(), parse)
        if _is_news(outcome.error, block):
            errors.append(Mishap(index=index, kind="error", message=outcome.error[:SHOWN]))
        for warning in outcome.warnings:
            if _is_news(warning, block):
                warnings.append(Mishap(index=index, kind="warning", message=warning[:SHOWN]))
    mishaps = errors + warnings
    return mishaps[0] if mishaps else None


def run_own(tell: Tell, code: str, namespace: Namespace) -> Report:
    """Run the block that was pressed. As in a notebook, a closing expression's value is shown."""
    tell(running="own")
    printer = Printer(lambda text: tell(printed=text))
    outcome = run_block(code, namespace, "<own block>", printer, parse)
    value = "" if outcome.value is None else f"{outcome.value}\n"
    printed = shortened(outcome.printed + value)
    return Report(
        printed=printed,
        warnings=[warning[:SHOWN] for warning in outcome.warnings[:MOST_WARNINGS]],
        error=outcome.error[:SHOWN],
        line=outcome.line,
        oddity=_oddity(printed),
    )


@contextmanager
def fresh_start() -> Iterator[Namespace]:
    """An empty namespace in an empty folder. What a run sets does not reach the next."""
    namespace: Namespace = {"__name__": "__main__"}
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        stack.enter_context(chdir(folder))
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        if numpy := sys.modules.get("numpy"):
            stack.enter_context(numpy.printoptions())
            stack.enter_context(numpy.errstate())
        for name in "random", "numpy.random":
            if name in sys.modules:
                sys.modules[name].seed()  # or each start from the snapshot would draw the same
        for name in PUT_BACK:
            if name in sys.modules:
                attributes = vars(sys.modules[name])
                stack.callback(attributes.update, attributes.copy())
        stack.callback(namespace.clear)
        yield namespace


def parse(code: str, name: str) -> ast.Module:
    """For `run_block`, so that the code has Colab's integers."""
    tree = ast.parse(code, name)
    integers = sys.modules.get("bookbuild.browser.integers")  # the worker imports it with NumPy
    return integers.widened(tree) if integers else tree


def _oddity(output: str) -> str:
    if NOT_FINITE.search(output):
        return "not_finite"
    return "huge" if HUGE.search(output) else ""


def _is_news(message: str, block: OtherBlock) -> bool:
    """Whether there is an error or a warning, and of a kind that the book does not show there."""
    kind = message.partition(":")[0]
    return bool(message) and kind not in block["book"]
