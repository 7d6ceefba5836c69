"""The whole book, checked and run: what the site and the notebooks are made from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import starmap
from pathlib import Path
from typing import Any

import PIL.Image

from bookbuild.activities.exercises import file_of
from bookbuild.activities.gathered import Activities, activities_job
from bookbuild.checks import static_faults
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.contents import interface, page_order, page_paths
from bookbuild.errors import Fault, stop_on
from bookbuild.run.cache import Cache, Progress
from bookbuild.run.drawing import Image
from bookbuild.run.jobs import block_faults, figure_job, has_run, page_job, page_results
from bookbuild.run.outputs import verdict
from bookbuild.run.runner import Result
from bookbuild.source.nodes import Figure
from bookbuild.source.page import Document, Page
from bookbuild.source.rules import undrawn_figures


def _blank_image() -> Image:
    """Holds the place of a picture that is not drawn yet."""
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="320pt" height="230pt"/>'
    png = BytesIO()
    PIL.Image.new("RGBA", (1, 1)).save(png, "png")
    return Image(svg, png.getvalue(), (1, 1))


BLANK = _blank_image()


@dataclass(frozen=True)
class Edition:
    """The book in one language."""

    language: str
    words: dict[str, Any]
    pages: dict[str, Page]  # in reading order
    results: dict[str, list[Result]]  # by page
    activities: Activities
    drawn: dict[str, Image]  # by `module.function`

    def image(self, page: Page, figure: Figure) -> Image:
        if not figure.is_plot:
            return self.drawn[figure.name]
        plots = [plot for result in self.results[page.name] for plot in result.plots]
        return plots[[f for f in page.figures if f.is_plot].index(figure)]

    def documents(self) -> Iterator[tuple[Path, Document]]:
        """All the Markdown that the site shows, each piece with its file."""
        yield from ((page.path, page) for page in self.pages.values())
        for name, questions in self.activities.questions.items():
            for text in (text for question in questions for text in question.texts):
                yield DOCS / f"questions/{name}.yml", Document(text)
        for exercise in self.activities.exercises.by_id.values():
            yield file_of(exercise.page), Document(exercise.prompt)


def load_book(draft: bool = False, progress: Progress = lambda *_: None) -> dict[str, Edition]:
    """Check and run every page. Raises BookError if anything is wrong.

    A draft runs no page and draws no figure. For one that has no result in the cache, it takes
    the outputs that the Markdown shows, and blank pictures.
    """
    cache = Cache()
    pages = _pages_in_order()
    stop_on(fault for page in pages for fault in static_faults(page))

    cache.run(map(activities_job, LANGUAGES))
    book = {}
    figures: list[tuple[str, str]] = []  # each one's name and language
    for language in LANGUAGES:
        own = {page.name: page for page in pages if page.language == language}
        activities = cache.get(activities_job(language))
        stop_on(f for page in own.values() for f in activities.exercises.placing_faults(page))
        book[language] = Edition(language, interface(language), own, {}, activities, {})
        figures += [(name, language) for name in _figure_names(book[language])]

    if not draft:
        slowest_first = sorted(pages, key=lambda page: -page.timeout)
        cache.run([*map(page_job, slowest_first), *starmap(figure_job, figures)], progress)
        stop_on(fault for page in pages for fault in _output_faults(page, cache))

    for page in pages:
        book[page.language].results[page.name] = _results_to_show(page, cache)
    for name, language in figures:
        book[language].drawn[name] = cache.load(figure_job(name, language)) or BLANK
    return book


def _pages_in_order() -> list[Page]:
    """A page that the navigation lacks comes last."""
    places = {name: place for place, name in enumerate(page_order())}
    pages = map(Page.read, page_paths())
    return sorted(pages, key=lambda page: places.get(page.name, len(places)))


def _results_to_show(page: Page, cache: Cache) -> list[Result]:
    """Those of the page's run, if it has had a sound one, or else what its Markdown shows."""
    if has_run(page, cache):
        results = page_results(page, cache)
        if not any(map(partial(verdict, page), page.blocks, results)):
            return results
    return [
        Result(block.expected, plots=[BLANK] * len(page.plots_of(block))) for block in page.blocks
    ]


def _output_faults(page: Page, cache: Cache) -> Iterator[Fault]:
    for fault, result in zip(block_faults(page, cache), page_results(page, cache), strict=True):
        if fault:
            yield fault
        if result.stopped:
            break


def _figure_names(edition: Edition) -> Iterator[str]:
    for path, document in edition.documents():
        stop_on(undrawn_figures(path, document))
        yield from (figure.name for figure in document.all(Figure) if not figure.is_plot)
