"""`mkdocs serve` shows a draft at once. This does the slow work behind it, and reports faults."""

import logging
from concurrent.futures import BrokenExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from time import monotonic

from bookbuild.book import load_book
from bookbuild.config import DOCS, ROOT
from bookbuild.errors import BookError
from bookbuild.run.cache import fingerprint
from bookbuild.web.runtime import is_packed, runtime_files

log = logging.getLogger("mkdocs.plugins.bookbuild")
PAUSE = 30  # seconds between showings of new plots, since each is a rebuild


def report(done: int, total: int) -> None:
    if done in (1, total) or done % 20 == 0:
        log.info(f"Running the pages and drawing the figures: {done} of {total}")


class Background:
    def __init__(self) -> None:
        self.signal = TemporaryDirectory()  # the server watches it, and rebuilds on a change
        self._checked = ""  # the fingerprint of the files that were last checked
        self._shown = monotonic()  # when new plots were last shown
        self._turn = Lock()

    def follow(self) -> None:
        """Check the book, unless the draft just built is of files that were checked already."""
        files = fingerprint(DOCS, ROOT / "src")
        if files != self._checked:
            self._checked = files
            Thread(target=self._check, daemon=True).start()

    def _check(self) -> None:
        with self._turn:
            self._shown = monotonic()
            try:
                load_book(progress=self._advance)
                log.info("Every block prints what its page shows")
            except BookError as error:
                log.error(error)
            except BrokenExecutor:
                log.warning("The pages were stopped before they had all run")
                return
            if not is_packed():
                log.info("Packing Python for the browser; Run will work after that")
                runtime_files()
                self._show()

    def _advance(self, done: int, total: int) -> None:
        report(done, total)
        if done == total or monotonic() - self._shown > PAUSE:
            self._show()

    def _show(self) -> None:
        self._shown = monotonic()
        Path(self.signal.name, str(self._shown)).touch()
