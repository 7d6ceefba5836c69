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
from bookbuild.notebooks.cells import Cell, notebooks
from bookbuild.notebooks.marker import with_check
from bookbuild.notebooks.snippets import all_code, lesson_blocks, runnable
from bookbuild.run.outputs import diff
from bookbuild.source.nodes import Block
from bookbuild.source.page import Page

WARNING = re.compile(r"\w*Warning: .*")
VENV, EXTRAS = ROOT / ".cache" / "colab", ROOT / ".cache" / "colab-extras"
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
    found = [t for edition in load_book(draft=True).values() for t in trials(edition)]
    wanted = sorted(chosen(found, pages, sweep), key=lambda trial: -trial.page.timeout)
    _install(settings()["colab"])
    with ThreadPoolExecutor(WORKERS) as pool:
        return [fault for faults in pool.map(run_trial, wanted) for fault in faults]


def chosen(found: list[Trial], pages: list[Page], sweep: bool) -> list[Trial]:
    """Equal code runs once. Without a sweep, so does each notebook, and each kind of repeat."""
    first: dict[object, Trial] = {}
    for trial in (trial for trial in found if trial.page in pages):
        code = tuple(step.source for step in trial.steps if not step.source.startswith("#@title"))
        first.setdefault(code if sweep else trial.repeat or trial.name, trial)
    return list(first.values())


def trials(edition: Edition) -> Iterator[Trial]:
    for name, cells in notebooks(edition).items():
        code = [cell for cell in cells if cell.cell_type == "code"]
        origins = (cell.metadata.book.page for cell in code if "book" in cell.metadata)
        page = edition.pages.get(name) or edition.pages[next(origins)]
        steps = [step for cell in code for step in _steps(cell, page, edition)]
        yield Trial(f"{name}.ipynb", page, steps, "lab" if name.endswith("/lab") else "")
    for name, page in edition.pages.items():
        if page.blocks:
            step = Step(all_code(page, edition.words), [(page, b) for b in lesson_blocks(page)])
            yield Trial(f"{name}, pasted", page, [step], "pasted" if page.has_notebook else "")


def _steps(cell: Cell, page: Page, edition: Edition) -> Iterator[Step]:
    """The cell, and then any solution that a reader would type into it."""
    exercises, origin = edition.activities.exercises, cell.metadata.get("book")
    if exercise := exercises.by_id.get(cell.metadata.get("exercise")):
        untouched = exercises.words["not_started"].format(name=exercise.for_checker["function"])
        yield Step(cell.source, verdict=untouched)
        yield Step(with_check(exercise, exercise.solution), verdict="✓")
    elif origin:
        page = edition.pages[origin.page]
        yield Step(cell.source, [(page, page.blocks[origin.block])])
    else:
        yield Step(cell.source)
        for block in (page.blocks[number] for number in cell.metadata.get("solution", [])):
            yield Step(runnable(block, edition.words), [(page, block)])


def run_trial(trial: Trial, python: Path = PYTHON) -> list[Fault]:
    from jupyter_client.manager import AsyncKernelManager
    from nbclient import NotebookClient

    run = new_notebook(cells=[new_code_cell(step.source) for step in trial.steps])
    manager: Any = AsyncKernelManager()
    manager.kernel_spec.argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    manager.kernel_spec.argv.append("--IPKernelApp.capture_fd_output=False")  # as the pages do
    env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "MPLBACKEND")}
    requested = (pin.partition("==")[0] for pin in settings()["colab"]["on_request"])
    if any(f"%pip install {name}" in trial.page.text for name in requested):
        env["PYTHONPATH"] = str(EXTRAS)
    with TemporaryDirectory() as folder:
        client = NotebookClient(run, manager, timeout=600, allow_errors=True)
        client.execute(cwd=folder, env=env, stderr=subprocess.DEVNULL, cleanup_kc=True)
    faults, title = [], f"{trial.page.language}/{trial.name}"
    for cell, step in zip(run.cells, trial.steps, strict=True):
        if problem := _compare(cell.outputs, step):
            page, block = step.blocks[0] if step.blocks else (trial.page, None)
            faults.append(Fault(page.path, block.line if block else 1, f"in {title}: {problem}"))
    print("FAILED" if faults else "ok    ", title, flush=True)
    return faults


def _compare(outputs: list[Any], step: Step) -> str | None:
    def stream(name: str) -> str:
        return "".join(output.text for output in outputs if output.get("name") == name)

    for output in outputs:
        if output.output_type == "error":
            return f"{output.ename}: {output.evalue}"
        if output.output_type == "execute_result":
            return f"the cell displays {output.data['text/plain']}"
    expected, warned = [], set()
    for _, block in step.blocks:
        for line in block.expected.splitlines():
            # A notebook sends warnings to another stream, with a file name in front.
            if block.shows == "warning" and WARNING.match(line):
                warned.add(line)
            elif line:
                expected.append(line)
    printed = list(filter(None, tidy(stream("stdout")).splitlines()))
    if step.verdict:
        printed, expected = [line[: len(step.verdict)] for line in printed[:1]], [step.verdict]
    if printed != expected:
        return "the output differs\n" + diff("\n".join(expected), "\n".join(printed))
    if different := warned ^ set(WARNING.findall(tidy(stream("stderr")))):
        return f"the warnings differ: {sorted(different)}"
    plots = sum("image/png" in output.get("data", {}) for output in outputs)
    described = sum(len(page.plots_of(block)) for page, block in step.blocks)
    return None if plots == described else f"{plots} plot(s) instead of {described}"


def _install(colab: dict[str, Any]) -> None:
    """Colab's packages and not this project; apart from them, those that a page asks for."""
    uv = os.environ.get("UV", "uv")
    install = [uv, "pip", "install", "-q", "--python", VENV, "--exact"]
    for command in (
        [uv, "venv", "-q", "--allow-existing", "--python", colab["python"], VENV],
        [*install, *colab["packages"]],
        [*install, "--no-deps", "--target", EXTRAS, *colab["on_request"]],
    ):
        subprocess.run(list(map(str, command)), check=True, cwd=ROOT)
