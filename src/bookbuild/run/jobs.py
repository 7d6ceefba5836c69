"""Running a page and drawing a figure, each with the files whose change makes it run again."""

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
    uses_linreg = any("linreg" in block.source for block in page.blocks)
    return Job(run_blocks, page.program, (*RUNNER, LINREG) if uses_linreg else RUNNER)


def figure_job(name: str, language: str) -> Job[Image]:
    reads = DOCS / "figures", *DRAWING, HERE.with_name("config.py"), LINREG
    return Job(draw, (name, language), reads)


def block_faults(page: Page, cache: Cache) -> list[Fault | None]:
    """For each block, why it fails. A failed run is not kept, since its cause may pass."""
    results = cache.get(page_job(page))
    faults = [verdict(page, *pair) for pair in zip(page.blocks, results, strict=True)]
    if any(faults):
        cache.forget(page_job(page))
    return faults
