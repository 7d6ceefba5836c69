"""Runs the slow jobs, and remembers their results for the build, the tests and `update`.

A result is filed under everything that it can depend on: its arguments, the files that it reads,
Python, and the version of each installed package. Fresh processes matter under `mkdocs serve`,
whose own process still holds the modules that it first imported.
"""

import gzip
import hashlib
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread
from typing import Any, Generic, TypeVar

from filelock import FileLock

from bookbuild.config import CACHE, WORKERS

T = TypeVar("T")
Progress = Callable[[int, int], object]  # is told how many jobs are done, and of how many


@dataclass(frozen=True)
class Job(Generic[T]):
    function: Callable[..., T]
    arguments: tuple[Any, ...]
    reads: tuple[Path, ...]  # the files and folders that the function depends on


def fingerprint(*paths: Path) -> str:
    """A hash of the files, and of everything in the folders."""
    hashes = []
    for path in paths:
        for file in [path, *sorted(path.rglob("*"))]:
            if file.is_file() and "__pycache__" not in file.parts:
                hashes.append((file.name, hashlib.sha256(file.read_bytes()).digest()))
    return _digest(hashes)


class Cache:
    """The results for the files as they stand when it first looks at them."""

    def __init__(self) -> None:
        packages = {info.name for folder in sys.path for info in Path(folder).glob("*.dist-info")}
        self._environment = _digest(sys.version, sorted(packages))
        self._fingerprint = cache(fingerprint)
        self._results: dict[Path, Any] = {}
        CACHE.mkdir(parents=True, exist_ok=True)

    def run(self, jobs: Iterable[Job[Any]], progress: Progress = lambda *_: None) -> None:
        """Run the jobs that have no result on file, in fresh processes. Equal jobs run once."""
        missing = {self._path(job): job for job in jobs if self.load(job) is None}
        if missing:
            pool = ProcessPoolExecutor(WORKERS, get_context("spawn"), _start_worker)
            try:
                paths = {pool.submit(_get, job): path for path, job in missing.items()}
                for done, future in enumerate(as_completed(paths), 1):
                    self._results[paths[future]] = future.result()
                    progress(done, len(paths))
            finally:  # after a fault or Ctrl+C, the rest are not started
                pool.shutdown(cancel_futures=True)

    def get(self, job: Job[T]) -> T:
        """The job's result. If another process is working it out, this waits for that one."""
        result = self.load(job)
        if result is None:
            with FileLock(self._path(job).with_suffix(".lock")):
                result = self.load(job)
                if result is None:
                    result = self.save(job, job.function(*job.arguments))
        return result

    def load(self, job: Job[T]) -> T | None:
        path = self._path(job)
        if path not in self._results:
            # gzip's checksum notices damage. A damaged entry counts as a missing one.
            with suppress(Exception):
                self._results[path] = pickle.loads(gzip.decompress(path.read_bytes()))
        return self._results.get(path)

    def save(self, job: Job[T], result: T) -> T:
        if fingerprint(*job.reads) == self._fingerprint(*job.reads):  # not edited meanwhile
            self._path(job).write_bytes(gzip.compress(pickle.dumps(result), compresslevel=1))
        self._results[self._path(job)] = result
        return result

    def forget(self, job: Job[Any]) -> None:
        self._path(job).unlink(missing_ok=True)

    def _path(self, job: Job[Any]) -> Path:
        reads = self._fingerprint(*job.reads)
        return CACHE / _digest(self._environment, job.function.__name__, job.arguments, reads)


def _get(job: Job[T]) -> T:
    return Cache().get(job)


def _start_worker() -> None:
    # A new __pycache__ in a folder that `mkdocs serve` watches would start another build.
    sys.dont_write_bytecode = True
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends the worker, and not just its job
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
