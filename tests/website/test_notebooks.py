"""What the notebooks hold. `python -m bookbuild colab` runs them."""

import ast
import re
from itertools import dropwhile

import nbformat
import pytest
from markdown_it import MarkdownIt

from bookbuild.config import DOCS
from bookbuild.contents import interface
from bookbuild.notebooks.cells import TEMPLATES
from bookbuild.reading import load_data
from bookbuild.source.nodes import Formula
from bookbuild.source.page import Document
from website.browsing import CHAPTERS, LABS, PAGES

WITH_EXERCISES = [url for url, page in PAGES.items() if "<!-- exercise:" in page.text]
PROBLEMS = [url for url in WITH_EXERCISES if url not in CHAPTERS]
HOMEWORK = ["homework", "en/homework"]
WHOLE_CHAPTERS = [url for url in CHAPTERS if PAGES[url].name not in TEMPLATES]
# These must keep at least three worked exercises. A new chapter may have fewer, or none.
FULL_CHAPTERS = {
    *("python", "primer", "derivation", "week3/least-squares", "week3/numpy"),
    *("week4/mean-squared-error", "week4/gradient-descent"),
    *("week5/training-loop", "week5/multiple-regression", "week5/keras"),
    *("real-data", "features", "overfitting", "uncertainty", "regression-table"),
}


def read(site, url):
    return nbformat.read(site / f"{url.rstrip('/')}.ipynb", as_version=4)


def cells(site, url, kind):
    notebook = read(site, url)
    nbformat.validate(notebook)
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def shown_questions(page):
    file = f"questions/{page.name}.yml"
    if "<!-- questions -->" not in page.text or not (DOCS / file).exists():
        return []
    return [question for question in load_data(file, page.language) if question.get("featured")]


@pytest.mark.parametrize("url", [*CHAPTERS, *PROBLEMS, *LABS, *HOMEWORK])
def test_one_collapsed_cell_sets_up_and_nothing_installs(site, url):
    setup, *rest = cells(site, url, "code")
    assert setup.metadata.cellView == "form" and setup.source.startswith("#@title")
    assert "def least_squares" in setup.source
    for cell in setup, *rest:
        ast.parse(cell.source)  # so it holds no !pip or %pip


@pytest.mark.parametrize("url", [*WHOLE_CHAPTERS, *PROBLEMS])
def test_the_text_is_what_colab_renders(site, server, url):
    text = "\n\n".join(cell.source for cell in cells(site, url, "markdown"))
    assert not re.findall(r"^ *!!!|^ *\?\?\?|\{#[\w-]+\}|\{\.|<!--|description:", text, re.M)
    targets = re.findall(r"\]\((\S{,200})", re.sub(r"(?s)```.*?```", "", text))
    assert all(t.startswith(("https://", server[1], "data:image/png;base64,")) for t in targets)
    # Colab's Markdown is stricter than the site's about ** beside punctuation.
    rendered = MarkdownIt().render(
        Document(text).rewrite(lambda node: "@@0@@" if isinstance(node, Formula) else None)
    )
    assert not re.findall(r".{0,20}\*\*.{0,20}", re.sub(r"(?s)<code.*?</code>", "", rendered))
    drawn = [figure for figure in PAGES[url].figures if not figure.is_plot]
    in_questions = sum("figure" in question for question in shown_questions(PAGES[url]))
    assert text.count("data:image/png") == len(drawn) + in_questions
    for link in re.findall(rf"\({re.escape(server[1])}([^#)]*)", text):
        assert (site / link / "index.html").is_file()


@pytest.mark.parametrize("url", WHOLE_CHAPTERS)
def test_answers_come_last_and_all_other_code_runs(site, url):
    page = PAGES[url]
    solutions = [box for box in page.boxes if box.kind == "solution"]
    hidden = [any(box.holds(block) for box in solutions) for block in page.blocks]
    code = cells(site, url, "code")
    run = [cell.metadata.book.block for cell in code if "book" in cell.metadata]
    assert run == [number for number, is_hidden in enumerate(hidden) if not is_hidden]
    assert not any(cell.outputs for cell in code)
    notebook = read(site, url)
    (heading,) = notebook.metadata.colab.collapsed_sections
    folded = dropwhile(lambda cell: cell.metadata.get("id") != heading, notebook.cells)
    answers = list(folded)[1:]
    assert all(cell.source.startswith("### ") for cell in answers)
    marked = page.text.count("<!-- exercise:")
    assert len(answers) == len(solutions) + marked + len(shown_questions(page))
    if page.name in FULL_CHAPTERS:
        assert len(answers) > len(solutions) >= 3
    for block, is_hidden in zip(page.blocks, hidden, strict=True):
        assert not is_hidden or any(block.source in answer.source for answer in answers)
    assert not any("<details" in cell.source for cell in notebook.cells)


@pytest.mark.parametrize("url", WITH_EXERCISES)
def test_an_exercise_has_its_check_and_its_solution_only_at_the_end(site, url):
    page = PAGES[url]
    entries = load_data(f"exercises/{page.name}.yml", page.language)
    notebook = read(site, url)
    start = [cell.metadata.get("id") for cell in notebook.cells].index("answers")
    before, after = (
        "\n".join(cell.source for cell in part) + "\n"
        for part in (notebook.cells[:start], notebook.cells[start:])
    )
    for entry in entries:
        assert entry["starter"] in before and f'check_exercise("{entry["id"]}")' in before
        assert entry["solution"] in after and entry["solution"] not in before
        assert entry["hint"] not in before


@pytest.mark.parametrize("url", LABS)
def test_a_lab_has_its_whole_week_and_labels_wrong_code(site, url):
    folder = url.partition("week")[0]
    code = [cell for cell in cells(site, url, "code") if "book" in cell.metadata]
    assert ("derivation" in {cell.metadata.book.page for cell in code}) == ("week3" in url)
    for cell in code:
        page = PAGES[f"{folder}{cell.metadata.book.page}/"]
        box = page.box_of(page.blocks[cell.metadata.book.block])
        assert not box or cell.source.startswith(f"# {box.label(interface(page.language))}")


@pytest.mark.parametrize("url", HOMEWORK)
def test_the_homework_is_a_report_that_cites_the_book(site, server, url):
    page = PAGES[url.replace("homework", "your-data/")]
    end = next(heading.start for heading in page.headings if heading.id == "example")
    setup, *code = cells(site, url, "code")
    assert "def load(" in setup.source and "check_exercise" not in setup.source
    assert [cell.source + "\n" for cell in code] == [b.source for b in page.blocks if b.end < end]
    text = [cell.source for cell in cells(site, url, "markdown")]
    assert f"({server[1]}{url.replace('homework', 'your-data/')}#top)" in text[0]
    # Nothing about the page's example, and nothing that speaks to the student.
    assert not re.findall(r"(?im)iris|붓꽃|\byour?\b|세요|^>|\{#", "\n".join(text[1:]))
    assert text[-1].startswith(("## Conclusion", "## 결론"))
    html = (site / url.replace("homework", "your-data/index.html")).read_text("utf-8")
    assert "../homework.ipynb" in html
    own_address = site / f"{url.replace('homework', 'your-data')}.ipynb"
    assert own_address.read_bytes() == (site / f"{url}.ipynb").read_bytes()
