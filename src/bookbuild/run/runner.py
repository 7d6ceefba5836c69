"""The one runner: a page's blocks, from top to bottom, in a process and a folder of their own."""

import os
import pickle
import re
import subprocess
import sys
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from bookbuild.browser.block import Outcome
from bookbuild.run.drawing import STYLE, Image

# TensorFlow prints this on import, before it reads TF_CPP_MIN_LOG_LEVEL.
GREETING = re.compile(r".*absl::InitializeLog.*\n.*oneDNN custom operations are on.*\n")
PLOTTING = {"MPLBACKEND": "module://bookbuild.run.backend", "MATPLOTLIBRC": str(STYLE)}
BLOCK_FRAME = re.compile(r'File "<block (\d+)>", line (\d+)')


@dataclass
class Result(Outcome):
    plots: list[Image] = field(default_factory=list)
    unshown: bool = False  # it drew a figure, but did not call plt.show()
    stopped: str = ""  # why the process ended in this block or before it


def block_name(index: int) -> str:
    return f"<block {index}>"


def run_blocks(sources: Sequence[str], timeout: float) -> list[Result]:
    """A result for each block. None may take more than `timeout` seconds."""
    if not sources:
        return []
    with TemporaryDirectory() as workplace, TemporaryDirectory() as filed:
        process = subprocess.run(
            # A new __pycache__ in a folder that `mkdocs serve` watches would start another build.
            [sys.executable, "-B", "-X", "utf8", "-m", "bookbuild.run.worker", filed],
            input=pickle.dumps((sources, timeout)),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=workplace,
            env={"TF_CPP_MIN_LOG_LEVEL": "3"} | os.environ | PLOTTING,
        )
        files = sorted(Path(filed).iterdir(), key=lambda file: int(file.name))
        results: list[Result] = [pickle.loads(file.read_bytes()) for file in files]
    log = GREETING.sub("", process.stdout.decode(errors="replace")).strip()
    if len(results) < len(sources):
        results.append(_last_words(log, process.returncode, timeout))
        skipped = Result(stopped="not run, because an earlier block ended the page's process")
        return results + [skipped] * (len(sources) - len(results))
    if log:  # compiled libraries write past sys.stderr, and what they say depends on the machine
        warnings.warn(f"a page's process also wrote:\n{log}", stacklevel=1)
    return results


def _last_words(log: str, code: int, timeout: float) -> Result:
    if "Timeout (" not in log:
        return Result(stopped=f"the block ended its process with code {code}", traceback=log)
    frames = [line for line in reversed(log.splitlines()) if BLOCK_FRAME.search(line)]
    return Result(stopped=f"the block still ran after {timeout:g} s", traceback="\n".join(frames))
