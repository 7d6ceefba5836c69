"""What the page keeps of a run's output, which may be endless."""

import io
import re
from collections.abc import Callable

from bookbuild.browser.block import Capture

SHOWN = 4_000  # characters, at each end of a long output
ROOM = 100 * SHOWN  # characters that are held before the middle is dropped
ENORMOUS = re.compile(r"(?<![\d.])\d{31,}\.\d+")  # as ".4f" prints a diverging loss


class Printer(Capture):
    """Passes on the start of the output as it comes, so that a stopped run has something to show.

    Each piece passed on is a message that the page must handle before it can hear Stop. So there
    are at most SHOWN of them, whatever a loop prints.
    """

    def __init__(self, pass_on: Callable[[str], object] = lambda text: None) -> None:
        super().__init__()
        self.pass_on = pass_on

    def write(self, text: str) -> int:
        position = self.tell()
        compact = ENORMOUS.sub(lambda number: f"{float(number[0]):.3e}", text)
        io.StringIO.write(self, compact)  # without Capture's limit, which is for the lessons
        if compact and position < SHOWN:
            self.pass_on(compact[: SHOWN - position])
        if position > ROOM:
            self._drop_the_middle()
        return len(text)

    def _drop_the_middle(self) -> None:
        end = self.getvalue()[-3 * SHOWN :]
        self.truncate(SHOWN)
        self.seek(SHOWN)
        io.StringIO.write(self, end)


def shortened(text: str) -> str:
    """The text or, if it is long, whole lines from its two ends."""
    if len(text) <= 3 * SHOWN:
        return text
    start = text[:SHOWN].rsplit("\n", 1)[0]
    end = text[-SHOWN:].rstrip().split("\n", 1)[-1]
    return f"{start}\n⋮\n{end}"
