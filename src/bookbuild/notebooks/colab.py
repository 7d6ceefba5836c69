"""Runs what readers take to Colab on Colab's versions, and compares it with the pages."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from nbformat.v4 import new_code_cell, new_notebook

from bookbuild.book import Edition, load_book
from bookbuild.browser.block import tidy
from bookbuild.config import ROOT, WORKERS, settings
from bookbuild.errors import Fault
from bookbuild.notebooks.cells import TEMPLATES, Cell, notebooks
from bookbuild.notebooks.marker import with_check
from bookbuild.notebooks.snippets import all_code, lesson_blocks, runnable
from bookbuild.run.outputs import diff
from bookbuild.source.nodes import Block
from bookbuild.source.page import Page

WARNING = re.compile(r"\w*Warning: .*")
VENV = ROOT / ".cache" / "colab"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class Step(NamedTuple):
    """A cell, and what it must print: its blocks' outputs, or first an exercise's verdict."""

    source: str
    blocks: Sequence[tuple[Page, Block]] = ()
    verdict: str = ""


class Trial(NamedTuple):
    name: str
    page: Page
    steps: list[Step]
    repeat: str = ""  # "lab" or "pasted", where a chapter's notebook runs the same blocks


def check_on_colab(pages: list[Page], sweep: bool = False) -> list[Fault]:
    """Run the pages' code on Colab's versions. A sweep adds both languages and every repeat."""
    found: list[Trial] = []
    for edition in load_book(draft=True).values():
        found += trials(edition)
    wanted = chosen(found, pages, sweep)
    slowest_first = sorted(wanted, key=lambda trial: trial.page.timeout, reverse=True)
    _install(settings()["colab"])
    with ThreadPoolExecutor(WORKERS) as pool:
        results = pool.map(run_trial, slowest_first)
        return [fault for faults in results for fault in faults]


def chosen(found: list[Trial], pages: list[Page], sweep: bool) -> list[Trial]:
    """Each notebook runs in one language, and each kind of repeat runs once.

    A sweep runs them all, leaving out only a translation whose code is the same.
    """
    first: dict[object, Trial] = {}
    for trial in found:
        if trial.page not in pages:
            continue
        if sweep:
            sources = [step.source for step in trial.steps]
            code = tuple(source for source in sources if not source.startswith("#@title"))
            first.setdefault((trial.name, code), trial)
        else:
            first.setdefault(trial.repeat or trial.name, trial)
    return list(first.values())


def trials(edition: Edition) -> Iterator[Trial]:
    """Each notebook, and each page's "Copy all code"."""
    for name, cells in notebooks(edition).items():
        if name in TEMPLATES:  # the same notebook comes again, under its own name
            continue
        code = [cell for cell in cells if cell.cell_type == "code"]
        origins = (cell.metadata.book.page for cell in code if "book" in cell.metadata)
        page = edition.pages.get(name) or edition.pages[next(origins)]
        steps = [step for cell in code for step in _steps(cell, page, edition)]
        repeat = "lab" if name.endswith("/lab") else ""
        yield Trial(f"{name}.ipynb", page, steps, repeat)

    for name, page in edition.pages.items():
        if not page.blocks:
            continue
        blocks = [(page, block) for block in lesson_blocks(page)]
        step = Step(all_code(page, edition.words), blocks)
        is_all_in_a_notebook = page.has_notebook and name not in TEMPLATES
        repeat = "pasted" if is_all_in_a_notebook else ""
        yield Trial(f"{name}, pasted", page, [step], repeat)


def _steps(cell: Cell, page: Page, edition: Edition) -> Iterator[Step]:
    """The cell, and then any solution that a reader would type into it."""
    exercises = edition.activities.exercises
    exercise = exercises.by_id.get(cell.metadata.get("exercise"))
    origin = cell.metadata.get("book")
    if exercise:
        untouched = exercises.words["not_started"].format(name=exercise.for_checker["function"])
        yield Step(cell.source, verdict=untouched)
        yield Step(with_check(exercise, exercise.solution), verdict="✓")
    elif origin:
        page = edition.pages[origin.page]
        yield Step(cell.source, [(page, page.blocks[origin.block])])
    else:
        yield Step(cell.source)
        for number in cell.metadata.get("solution", []):
            block = page.blocks[number]
            yield Step(runnable(block, edition.words), [(page, block)])


def run_trial(trial: Trial, python: Path = PYTHON) -> list[Fault]:
    from jupyter_client.manager import AsyncKernelManager
    from nbclient import NotebookClient

    run = new_notebook(cells=[new_code_cell(step.source) for step in trial.steps])
    manager: Any = AsyncKernelManager()
    manager.kernel_spec.argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    manager.kernel_spec.argv.append("--IPKernelApp.capture_fd_output=False")  # as the pages do
    with TemporaryDirectory() as folder:
        client = NotebookClient(run, manager, timeout=600, allow_errors=True)
        client.execute(cwd=folder, env=_environment(), stderr=subprocess.DEVNULL, cleanup_kc=True)

    faults = []
    title = f"{trial.page.language}/{trial.name}"
    for cell, step in zip(run.cells, trial.steps, strict=True):
        problem = _compare(cell.outputs, step)
        if problem:
            faults.append(_fault(trial, step, f"in {title}: {problem}"))
    verdict = "FAILED" if faults else "ok"
    print(f"{verdict:6} {title}\n", end="", flush=True)  # in one piece, since threads share this
    return faults


def _environment() -> dict[str, str]:
    """Without this project's settings."""
    env = dict(os.environ)
    env.pop("PYTHONPATH", None)
    env.pop("MPLBACKEND", None)
    return env


def _fault(trial: Trial, step: Step, message: str) -> Fault:
    """At the step's first block, or else at the top of the trial's page."""
    if not step.blocks:
        return Fault(trial.page.path, 1, message)
    page, block = step.blocks[0]
    return Fault(page.path, block.line, message)


def _compare(outputs: list[Any], step: Step) -> str | None:
    """The first way in which a cell's outputs differ from the page's, if any."""
    for output in outputs:
        if output.output_type == "error":
            return f"{output.ename}: {output.evalue}"
        if output.output_type == "execute_result":
            return f"the cell displays {output.data['text/plain']}"

    expected, expected_warnings = _expected(step)
    printed = [line for line in _stream(outputs, "stdout").splitlines() if line]
    if step.verdict:  # only the start of the first line is compared
        expected = [step.verdict]
        printed = [line[: len(step.verdict)] for line in printed[:1]]
    if printed != expected:
        return "the output differs\n" + diff("\n".join(expected), "\n".join(printed))

    warnings = set(WARNING.findall(_stream(outputs, "stderr")))
    if warnings != expected_warnings:
        return f"the warnings differ: {sorted(warnings ^ expected_warnings)}"

    plots = sum("image/png" in output.get("data", {}) for output in outputs)
    described = sum(len(page.plots_of(block)) for page, block in step.blocks)
    if plots != described:
        return f"{plots} plot(s) instead of {described}"
    return None


def _expected(step: Step) -> tuple[list[str], set[str]]:
    """The lines that the page shows, and apart from them its warnings.

    A notebook sends warnings to another stream, with a file name in front.
    """
    lines = []
    warnings = set()
    for _, block in step.blocks:
        for line in block.expected.splitlines():
            if block.shows == "warning" and WARNING.match(line):
                warnings.add(line)
            elif line:
                lines.append(line)
    return lines, warnings


def _stream(outputs: list[Any], name: str) -> str:
    texts = [output.text for output in outputs if output.get("name") == name]
    return tidy("".join(texts))


def _install(colab: dict[str, Any]) -> None:
    """Colab's packages and not this project. With pip, a block can fetch what Colab lacks."""
    uv = os.environ.get("UV", "uv")
    install = [uv, "pip", "install", "-q", "--python", VENV, "--exact"]
    for command in (
        [uv, "venv", "-q", "--allow-existing", "--python", colab["python"], VENV],
        [*install, "pip", *colab["packages"]],
    ):
        subprocess.run(list(map(str, command)), check=True, cwd=ROOT)
