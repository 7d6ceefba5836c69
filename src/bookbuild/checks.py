"""Every check of a page that needs no run."""

from collections.abc import Iterator

from bookbuild.activities.explorers import explorer_faults
from bookbuild.config import DOCS
from bookbuild.errors import Fault
from bookbuild.reading import check_list, parse_yaml, read_text
from bookbuild.source.formulas import formula_faults
from bookbuild.source.page import Page
from bookbuild.source.parity import pair_faults, parity_faults
from bookbuild.source.prose_numbers import prose_number_faults
from bookbuild.source.question_numbers import question_faults
from bookbuild.source.rules import page_faults


def static_faults(page: Page) -> list[Fault]:
    """The quick ones, which the build applies too."""
    return page_faults(page) + explorer_faults(page) + parity_faults(page)


def truth_faults(page: Page) -> list[Fault]:
    """The ones that can catch a misprint made alike in both languages."""
    return [*formula_faults(page), *prose_number_faults(page)]


def all_faults(page: Page) -> list[Fault]:
    return static_faults(page) or [*truth_faults(page), *_questions_and_terms(page)]


def check(pages: list[Page]) -> list[Fault]:
    """Check the pages' text, formulas and questions, without running their code."""
    faults = [fault for page in pages for fault in all_faults(page)]
    return list(dict.fromkeys(faults))  # both languages find a fault in a file that they share


def _questions_and_terms(page: Page) -> Iterator[Fault]:
    for folder in ("questions", "glossary"):
        path = DOCS / folder / f"{page.name}.yml"
        if not path.exists():
            continue
        text = read_text(path)
        check_list(parse_yaml(text, path), path)
        yield from pair_faults(path, text)
        if folder == "questions":
            yield from question_faults(path, text)
