"""Running a page and drawing a figure, each with the files whose change makes it run again."""

from collections.abc import Sequence
from pathlib import Path

from bookbuild.config import DOCS, ROOT
from bookbuild.errors import Fault
from bookbuild.run.cache import Cache, Job
from bookbuild.run.drawing import STYLE, Image, draw
from bookbuild.run.outputs import verdict
from bookbuild.run.runner import Result, run_blocks
from bookbuild.source.page import Page

LINREG = ROOT / "src" / "linreg"
HERE = Path(__file__).parent
DRAWING = HERE / "drawing.py", STYLE
BLOCK = HERE.with_name("browser") / "block.py"
RUNNER = *DRAWING, BLOCK, HERE / "backend.py", HERE / "runner.py", HERE / "worker.py"


def page_job(page: Page) -> Job[list[Result]]:
    uses_linreg = any("linreg" in block.source for block in page.own_blocks)
    return Job(run_blocks, page.program, (*RUNNER, LINREG) if uses_linreg else RUNNER)


def page_jobs(page: Page) -> list[Job[list[Result]]]:
    """The runs that a page's results come from: its own, then that of any page that it repeats."""
    return [page_job(page), page_job(page.original)] if page.original else [page_job(page)]


def page_results(page: Page, cache: Cache) -> list[Result]:
    """A result for each block. A repeated page may go on to blocks that this one lacks."""
    results = [result for job in page_jobs(page) for result in cache.get(job)]
    return results[: len(page.blocks)]


def has_run(page: Page, cache: Cache) -> bool:
    return all(cache.load(job) is not None for job in page_jobs(page))


def figure_job(name: str, language: str) -> Job[Image]:
    reads = DOCS / "figures", *DRAWING, HERE.with_name("config.py"), LINREG
    return Job(draw, (name, language), reads)


def block_faults(page: Page, cache: Cache) -> list[Fault | None]:
    """For each block, why it fails."""
    results = page_results(page, cache)
    faults = [verdict(page, *pair) for pair in zip(page.blocks, results, strict=True)]
    forget_failed_runs(page, faults, cache)
    return faults


def forget_failed_runs(page: Page, faults: Sequence[Fault | None], cache: Cache) -> None:
    """A run in which a block failed is not kept, since its cause may pass."""
    own = len(page.own_blocks)
    if any(faults[:own]):
        cache.forget(page_job(page))
    if page.original and any(faults[own:]):
        cache.forget(page_job(page.original))
