"""A notebook for each chapter, a lab for each week and the homework, made from the pages."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial
from itertools import groupby
from textwrap import dedent, indent
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from bookbuild.book import Edition
from bookbuild.contents import nav_groups
from bookbuild.notebooks.marker import checker_code, with_check
from bookbuild.notebooks.plain import Plain
from bookbuild.notebooks.snippets import labelled, runnable, setup_cell
from bookbuild.run.outputs import fenced
from bookbuild.run.runner import Result
from bookbuild.source.nodes import Block, Box, Directive, Heading, Node
from bookbuild.source.page import Page

Cell = nbformat.NotebookNode
LAB = re.compile(r"(?P<name>week(?P<week>\d+)/lab)\.ipynb")
Answers = list[tuple[str, str]]  # the title and the text of each, gathered for a notebook's end
ANSWERS = "answers"  # the id of the heading that is folded
TEMPLATES = {"your-data": "homework"}  # by page: the name of its one notebook


def notebooks(edition: Edition, site_url: str = "") -> dict[str, list[Cell]]:
    """The cells of every notebook, by name: `week3/numpy`, `week3/lab`, `homework`, and so on."""
    chapters = {name: page for name, page in edition.pages.items() if page.has_notebook}
    made = {}
    for name, page in chapters.items():
        plain = Plain(page, edition, site_url)
        setup = setup_cell([page], edition.words)
        if name in TEMPLATES:
            # The page's own address gives the same notebook, so that every link offers that one.
            made[name] = _with_setup(setup, _template(plain))
            made[TEMPLATES[name]] = made[name]
        else:
            checker = checker_code(edition.activities.exercises, page)
            made[name] = _with_setup(setup + checker, _chapter(plain))

    for group in nav_groups():
        pages = [page for name, page in chapters.items() if f"{name}.md" in group]
        for file in group:
            if lab := LAB.fullmatch(file):
                setup = setup_cell(pages, edition.words)
                made[lab["name"]] = _with_setup(setup, _lab(lab["week"], pages, edition))
    return made


def _with_setup(setup: str, cells: Iterator[Cell]) -> list[Cell]:
    """The cells, with the set-up cell folded under the first, which holds the title."""
    title, *rest = cells
    hidden = {"cellView": "form", "jupyter": {"source_hidden": True}}  # for Colab, and for Jupyter
    return [title, new_code_cell(setup, metadata=hidden), *rest]


def to_json(cells: list[Cell]) -> bytes:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    made = new_notebook(metadata=metadata | {"colab": {"collapsed_sections": [ANSWERS]}})
    made.cells = deepcopy(cells)
    for number, cell in enumerate(made.cells):
        # nbformat's own ids are random, and every build would differ.
        cell.id = cell.metadata.get("id", f"cell-{number}")
    return str(nbformat.writes(made)).encode()


def _chapter(plain: Plain) -> Iterator[Cell]:
    """The answers come last, as text: "Run all" prints none, and none shows even if not folded."""
    answers: Answers = []
    yield from _cells(plain, plain.page.nodes, answers)
    if answers:
        folded = {"id": ANSWERS, "jp-MarkdownHeadingCollapsed": True}  # for Colab, and for Jupyter
        yield new_markdown_cell(f"## {plain.edition.words['answers']}", metadata=folded)
        for title, text in answers:
            yield new_markdown_cell(f"### {title}\n\n{text}")


def _template(plain: Plain) -> Iterator[Cell]:
    """A report to hand in: the headings, quotations and code from #template up to #example.

    The page's other prose speaks to the student, and its captions describe the page's example.
    """
    page = plain.page
    words = plain.edition.words
    starts = {heading.id: heading.start for heading in page.headings}
    nodes = [node for node in page.nodes if starts["template"] <= node.start < starts["example"]]

    source = plain.link(words["homework_source"], "#top")
    yield new_markdown_cell(words["homework_intro"].format(source=source))
    for run in _runs(nodes):
        if isinstance(run[0], Block):
            yield _block_cell(page, run[0], words)
        elif text := _headings_and_quotations(plain.text(run)):
            yield new_markdown_cell(text)


def _headings_and_quotations(markdown: str) -> str:
    """Those paragraphs alone, with the quotations as ordinary text."""
    kept = []
    for paragraph in markdown.strip().split("\n\n"):
        if paragraph.startswith(("#", ">")):
            kept.append(re.sub(r"(?m)^> ?", "", paragraph))
    return "\n\n".join(kept)


def _cells(
    plain: Plain, nodes: Sequence[Node], answers: Answers, title: str = ""
) -> Iterator[Cell]:
    """Text and code in turn. With a title, the text is a box's, and is shown as a quotation."""
    words = plain.edition.words
    lead = f"**{title}**\n\n"  # only the box's first text has it
    for run in _runs(nodes):
        match run[0]:
            case Block() as block:
                yield _block_cell(plain.page, block, words)
            case Directive(name="questions"):
                yield from _questions(plain, answers)
            case Directive(name="exercise") as directive:
                yield from _marked_exercise(plain, directive, answers)
            case Box(kind="solution") as box:
                yield _room_for_an_answer(plain, box, answers)
            case Box() as box:
                yield from _cells(plain, box.children, answers, box.label(words))
                if box.kind == "explorer":
                    yield new_markdown_cell(plain.link(words["explorer_on_site"], "#top"))
            case _:
                text = dedent(plain.text(run)).strip()
                if title:
                    text = _quoted(lead + text)
                    lead = ""
                if text:
                    yield new_markdown_cell(text)


def _quoted(text: str) -> str:
    """Blank lines are marked too, so that it stays one quotation."""
    return indent(text.strip(), "> ", predicate=lambda _line: True)


def _questions(plain: Plain, answers: Answers) -> Iterator[Cell]:
    featured = plain.edition.activities.featured(plain.page.name)
    for number, question in enumerate(featured, start=1):
        ask, answer = question.plain
        label = plain.edition.words["numbered_question"].format(number=number)
        answers.append((label, plain.markdown(answer)))
        yield new_markdown_cell(f"**{label}**\n\n{plain.markdown(ask)}")


def _marked_exercise(plain: Plain, directive: Directive, answers: Answers) -> Iterator[Cell]:
    exercise = plain.edition.activities.exercises.by_id[directive.argument]
    title = plain.page.section_of(directive).title
    answers.append((title, fenced(exercise.solution, "python")))
    yield new_markdown_cell(plain.markdown(exercise.prompt))
    code = with_check(exercise, exercise.starter)
    yield new_code_cell(code, metadata={"exercise": exercise.id})


def _room_for_an_answer(plain: Plain, solution: Box, answers: Answers) -> Cell:
    """An empty cell. It names the solution's blocks, which the check on Colab's versions runs."""
    page = plain.page
    text = dedent(plain.text(solution.children)).strip()
    answers.append((page.section_of(solution).title, text))
    blocks = [number for number, block in enumerate(page.blocks) if solution.holds(block)]
    comment = f"# {plain.edition.words['your_answer']}\n"
    cell: Cell = new_code_cell(comment, metadata={"solution": blocks})
    return cell


def _runs(nodes: Sequence[Node]) -> Iterator[list[Node]]:
    """Each block, box and directive alone, and the prose between, split before headings."""
    alone = Block | Box | Directive
    run: list[Node] = []
    for node in nodes:
        starts_a_run = isinstance(node, alone | Heading)
        if run and (starts_a_run or isinstance(run[0], alone)):
            yield run
            run = []
        run.append(node)
    if run:
        yield run


def _lab(week: str, pages: list[Page], edition: Edition) -> Iterator[Cell]:
    words = edition.words
    yield new_markdown_cell(f"# {words['lab_title']}\n\n{words['lab_intro']}".format(week=week))
    for page in pages:
        yield new_markdown_cell(f"## {page.title}")
        results = dict(zip(page.blocks, edition.results[page.name], strict=True))
        for heading, blocks in groupby(page.blocks, partial(page.section_of, level=2)):
            if heading.id == "exercises":
                break
            yield new_markdown_cell(f"### {heading.title}")
            for block in blocks:
                cell = _block_cell(page, block, words)
                cell.source = labelled(page, block, words)
                alts = [figure.alt for figure in page.plots_of(block)]
                cell.outputs = list(_outputs(results[block], alts))
                yield cell


def _outputs(result: Result, alts: list[str]) -> Iterator[Any]:
    if result.output:
        yield new_output("stream", text=result.output + "\n")
    for plot, alt in zip(result.plots, alts, strict=True):
        data = {"image/png": b64encode(plot.png).decode(), "text/plain": alt}
        width, height = plot.pixels
        size = {"width": width, "height": height}
        yield new_output("display_data", data, metadata={"image/png": size})


def _block_cell(page: Page, block: Block, words: dict[str, Any]) -> Cell:
    origin = {"page": page.name, "block": page.blocks.index(block)}
    cell: Cell = new_code_cell(runnable(block, words), metadata={"book": origin})
    return cell
