from pathlib import Path
from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookbuild.browser.block import tidy
from bookbuild.config import DOCS
from bookbuild.run.outputs import fenced, with_outputs
from bookbuild.run.runner import Result
from bookbuild.source.page import Page
from bookbuild.source.rules import structure_faults
from tooling.miniature import PAGE

FAILING = "\n```python\n1 / 0\n```\n"


def test_wrong_and_missing_outputs_are_rewritten(project):
    project.write("index", PAGE.replace("slope 2.3", "old").rpartition("\n    ```{")[0])
    assert project.run("bookbuild", "update")[0] == 0
    assert project.path("index").read_text("utf-8") == PAGE


def test_a_failing_page_is_left_untouched(project):
    text = PAGE.replace("slope 2.3", "old") + FAILING
    project.write("index", text)
    code, output = project.run("bookbuild", "update")
    assert code == 1 and "index.md:32: unexpected exception" in output
    assert project.path("index").read_text("utf-8") == text


def test_an_intended_error_is_written_out(project):
    fence = "\n```{.text .output .error .no-copy}\n%s```\n"
    project.write("index", PAGE + FAILING + fence % "")
    assert project.run("bookbuild", "update", "docs/en/index.md")[0] == 0
    written = fence % "ZeroDivisionError: division by zero\n"
    assert project.path("index").read_text("utf-8") == PAGE + FAILING + written


def test_a_path_that_is_no_page_is_refused(project):
    code, output = project.run("bookbuild", "update", "mkdocs.yml")
    assert code == 2 and "not a Markdown page" in output


def test_an_unclosed_fence_is_refused_and_nothing_is_lost(project):
    text = PAGE.replace("slope 2.3\n```", "slope 2.3")
    project.write("index", text)
    code, output = project.run("bookbuild", "update")
    assert code == 1 and "index.md:14: this fence is not closed" in output
    assert project.path("index").read_text("utf-8") == text


def test_another_exception_is_not_accepted_silently(project):
    text = PAGE + FAILING + "\n```{.text .output .error .no-copy}\nKeyError: 1\n```\n"
    project.write("index", text)
    code, output = project.run("bookbuild", "update")
    assert code == 1 and "shows another error" in output and "ZeroDivisionError" in output
    assert project.path("index").read_text("utf-8") == text


def test_repeated_blocks_take_the_results_of_their_original_and_do_not_run_again(project):
    runs = project.root / "runs.txt"
    slow = f"\n```python\nprint('ran', file=open({str(runs)!r}, 'a'), flush=True)\nprint(7)\n```\n"
    own, last = "\n```python\nprint(8)\n```\n", "\n```python\nprint(9)\n```\n"
    project.write("index", "# Title {#top}\n" + slow + last)
    project.write("again", "# Title {#top}\n" + own + "\n<!-- repeats: index -->\n" + slow)
    assert project.run("bookbuild", "update")[0] == 0
    assert [block.expected for block in Page.read(project.path("again")).blocks] == ["8", "7"]
    # A fault in the page's own block costs no second run of the original.
    project.edit("docs/en/again.md", "\n8\n", "\n80\n")
    assert project.run("pytest", "docs/en/again.md")[0] == 1
    assert project.run("bookbuild", "update")[0] == 0
    assert runs.read_text("utf-8") == "ran\n"


def test_a_failure_in_a_repeated_block_names_its_line_on_the_repeating_page(project):
    project.write("index", "# Title {#top}\n" + FAILING)
    project.write("again", PAGE + "\n<!-- repeats: index -->\n" + FAILING)
    code, output = project.run("bookbuild", "update", "docs/en/again.md")
    assert code == 1 and 'again.md", line 35, in <module>' in output


CODE = "```python\nprint(1)\n```"
PROSE = [
    "Text with $x$.",
    "## Part {#part}",
    "```bash\nls\n```",
    "| a |\n|---|\n| 1 |",
    "<!-- a -->",
]
awkward = st.sampled_from(["`", "```", "````", "~~~", "\n", " ", "    ", "python", "!!! exam", "$"])
printed = st.lists(awkward | st.characters(exclude_categories=["Cs"]), max_size=8).map("".join)
pieces = st.lists(
    st.tuples(st.sampled_from([CODE, CODE, *PROSE]), printed, st.booleans()), max_size=6
)


def page_of(pieces, outputs):
    parts = ["# Title {#top}"]
    for (piece, _, boxed), output in zip(pieces, outputs, strict=True):
        if piece == CODE and tidy(output):
            piece += "\n\n" + fenced(tidy(output), "{.text .output .no-copy}")
        parts.append("??? solution\n\n" + indent(piece, "    ") if boxed else piece)
    return Page("\n\n".join(parts) + "\n", Path("en/index.md"))


@given(pieces, st.data())
@settings(derandomize=True, deadline=None, max_examples=300)
def test_nothing_but_outputs_changes(pieces, data):
    old = page_of(pieces, [output for _, output, _ in pieces])
    outputs = [data.draw(printed) for _ in pieces]
    results = [Result(o) for o, (piece, *_) in zip(outputs, pieces, strict=True) if piece == CODE]
    assert not structure_faults(old)
    new = Page(with_outputs(old, results), old.path)
    assert new == page_of(pieces, outputs)
    assert [block.expected for block in new.blocks] == [result.output for result in results]


@pytest.mark.parametrize("name", ["week3/least-squares", "week4/gradient-descent"])
def test_a_real_page_that_has_lost_any_fence_line_is_refused(name):
    path = DOCS / "ko" / f"{name}.md"
    lines = path.read_text("utf-8").split("\n")
    fences = [number for number, line in enumerate(lines) if line.strip().startswith("```")]
    assert fences
    for number in fences:
        assert structure_faults(Page("\n".join(lines[:number] + lines[number + 1 :]), path)), number
