"""Rewrites the output fences of pages from a run, and changes nothing else."""

from bookbuild.errors import Fault
from bookbuild.run.cache import Cache
from bookbuild.run.jobs import forget_failed_runs, page_jobs, page_results
from bookbuild.run.outputs import misbehaviour, with_outputs
from bookbuild.source.page import Page
from bookbuild.source.rules import structure_faults


def update(pages: list[Page]) -> list[Fault]:
    """Rewrite the expected outputs. A page that is unsound, or fails, is left as it was."""
    faults = {page: structure_faults(page) for page in pages}
    sound = [page for page in pages if not faults[page]]
    cache = Cache()
    cache.run(job for page in sound for job in page_jobs(page))
    for page in sound:
        faults[page] = _write(page, cache)
    return [fault for found in faults.values() for fault in found]


def _write(page: Page, cache: Cache) -> list[Fault]:
    results = page_results(page, cache)
    faults = [misbehaviour(page, *pair) for pair in zip(page.blocks, results, strict=True)]
    if any(faults):
        forget_failed_runs(page, faults, cache)
        return [fault for fault in faults if fault]
    if Page.read(page.path) != page:
        return [Fault(page.path, 1, "the page was edited during the run: run again")]
    if (text := with_outputs(page, results)) != page.text:
        draft = page.path.with_name(f".{page.path.name}.new")
        draft.write_text(text, "utf-8", newline="\n")
        draft.replace(page.path)
        print(f"updated {page.path}")
    return []
