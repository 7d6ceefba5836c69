"""Each fault is planted in an English page of its own. Then pytest must name its file and line."""

import re

import pytest

from bookbuild.config import DOCS
from bookbuild.contents import page_paths
from bookbuild.pytest_plugin import pages
from tooling.miniature import PAGE, Miniature

END = PAGE.count("\n") + 2  # the line of whatever is added to the page, after a blank line
REPEAT = "<!-- repeats: index -->\n"
SECOND_OUTPUT = "\n\n    ```{.text .output .no-copy}\n    2\n    ```"


def added(text):
    return f"{PAGE}\n{text}\n"


def block(code):
    return added(f"```python\n{code}\n```")


FAULTS = {
    "wrong-output": (PAGE.replace("slope 2.3", "slope 2.4"), 9, "the output differs"),
    "missing-output": (PAGE.replace(SECOND_OUTPUT, ""), 24, "the output differs"),
    "extra-output": (PAGE.replace("print(1 + 1)", "pass"), 24, "the output differs"),
    "orphan-output": (added("Text.\n```{.text .output .no-copy}\n3\n```"), END + 1, "follow"),
    "exception": (block("1 / 0"), END, "unexpected exception: ZeroDivisionError"),
    "exit": (block("raise SystemExit"), END, "unexpected exception: SystemExit"),
    "warning": (block("import numpy\nz = numpy.log(0)"), END, "stderr: Runtime"),
    "stderr": (block("import sys\nprint('hm', file=sys.stderr)"), END, "text on stderr: hm"),
    "input": (block("name = input()"), END, "input() has no keyboard"),
    "endless-print": (block("while True: print(1)"), END, "printed more than"),
    "crash": (block("import os\nos._exit(3)"), END, "ended its process with code 3"),
    "other-error": (
        block("1 / 0") + "\n```{.text .output .error .no-copy}\nKeyError: 1\n```\n",
        END,
        "shows another error",
    ),
    "unclosed": (PAGE.replace("slope 2.3\n```", "slope 2.3"), 14, "not closed"),
    "unknown-explorer": (added('!!! explorer "gone"\n\n    Text.'), END, "name the explorer"),
    "bad-front-matter": ("---\ndescription: a: b\n---\n" + PAGE, 2, "bad YAML"),
    "no-error": (PAGE.replace(".output", ".output .error"), 9, "raised none"),
    "bare-value": (block("1 + 1"), END, "leaves a value"),
    "unshown-plot": (
        block("import matplotlib.pyplot as p\n_ = p.plot(1)"),
        END,
        "without plt.show",
    ),
    "undescribed-plot": (
        block("import matplotlib.pyplot as p\np.plot(1)\np.show()"),
        END,
        "1 plot",
    ),
    "no-alt-text": (PAGE.replace("Four points.", " "), 20, "no alt text"),
    "html-image": (added('<img src="a.png">'), END, "not as HTML"),
    "no-heading-id": (added("## Last"), END, "fixed-id"),
    "unknown-box": (added("!!! note\n\n    Text."), END, "unknown box"),
    "quoted-fence": (added("> ```python\n> pass\n> ```"), END, "not run"),
    "list-fence": (added("- ```python\n  pass\n  ```"), END, "not run"),
    "boxed-fence": (added("!!! exam\n\n    ```py\n    pass\n    ```"), END + 2, "not run"),
    "extra-heading": (added("## Last {#last}"), END, "the heading differs or is missing"),
    "extra-block": (block("pass"), END, "the block's code differs or is missing"),
    "extra-formula": (added("$$\nz = 1\n$$"), END, "the formula differs or is missing"),
    "extra-inline-formula": (added("So $z = 1$."), END, "the formula z=1 is missing"),
    "extra-figure": (added('![A.](figure:a.b "B.")'), END, "the figure differs or is missing"),
    "other-code": (PAGE.replace("1 + 1", "4 // 2"), 24, "the block's code differs"),
    "other-printed-number": (
        PAGE.replace('"slope"', '"slope 1"').replace("slope 2.3", "slope 1 2.3"),
        14,
        "a printed number differs",
    ),
    "other-prose-number": (PAGE.replace("is 2.3", "is 2.4"), 3, "the number 2.4 is missing"),
    "repeats-nothing": (added("<!-- repeats: gone -->"), END, "no page is named 'gone'"),
    "repeats-other-code": (
        REPEAT + PAGE.replace("1 + 1", "4 // 2"),
        25,
        "this block must repeat the one at",
    ),
    "repeats-too-much": (REPEAT + block("pass"), END + 1, "has no more blocks to repeat"),
    "repeats-wrong-output": (REPEAT + PAGE.replace("slope 2.3", "slope 2.4"), 10, "output differs"),
    "only-english": (PAGE, 1, "no counterpart"),
}
SPELLINGS = [
    "py",
    "Python",
    "python3",
    "pycon",
    "python ",
    " python",
    "{.python}",
    "",
    'python title="a"',
]
for number, info in enumerate(SPELLINGS):
    FAULTS[f"spelling-{number}"] = (added(f"```{info}\npass\n```"), END, "not run")
for character in "\u00a0–“‘":
    page = block(f"pass\nz = 2 {character} 1") + "\n```{.text .output .error .no-copy}\n```\n"
    FAULTS[f"character-{ord(character)}"] = (page, END + 2, f"U+{ord(character):04X}")

HARMLESS = PAGE.replace("slope", "기울기").replace("print(1 + 1)", "print(1 + 1)  # “둘”\u00a0–")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    project = Miniature(tmp_path_factory.mktemp("faults"))
    for name, (text, *_) in FAULTS.items():
        project.write(name, text, ["en"])
        if name != "only-english":
            project.write(name, PAGE, ["ko"])
    project.write("endless", "---\ntimeout: 2\n---\n" + block("z = 1\nwhile z:\n    z += 1"))
    project.write("nested", block("def half(z):\n    return z / 0\n```\n\n```python\nz = half(1)"))
    project.path("cp949", "ko").write_text("# Title {#top}\n\n기울기\n", "cp949")
    project.write("index", HARMLESS, ["ko"])
    code, output = project.run("pytest", "docs", "-v")
    assert code == 1
    return output


@pytest.mark.parametrize("name", FAULTS)
def test_the_fault_is_reported_with_its_file_and_line(report, name):
    _, line, message = FAULTS[name]
    assert re.search(rf"en.{name}\.md:{line}: .*{re.escape(message)}", report)


def test_an_endless_loop_is_stopped_and_its_line_named(report):
    lines = f"({END + 5}|{END + 6})"
    assert re.search(rf"still ran after 2 s\n.*endless.md\", line {lines}", report)


def test_a_traceback_leads_into_the_page(report):
    call, cause = (rf'nested.md", line {END + down}, in ' for down in (6, 2))
    assert re.search(rf"{call}<module>\n.*\n(.*\n)?.*{cause}half\n.*return z / 0", report)


def test_a_page_in_another_encoding_is_named(report):
    assert "cp949.md:3: this is not UTF-8" in report


def test_a_mismatch_shows_a_diff_and_the_cure(report):
    assert "\n-slope 2.4\n+slope 2.3\n" in report and "bookbuild update" in report


def test_comments_and_strings_may_differ_and_each_block_is_an_item(report):
    items = re.findall(r"ko.index\.md::line:(\d+),\S+ (PASSED|FAILED)", report)
    assert items == [("1", "PASSED"), ("9", "PASSED"), ("24", "PASSED")]


def test_breaking_linreg_fails_a_real_chapter(project):
    project.write("chapter", (DOCS / "en/week3/least-squares.md").read_text("utf-8"))
    project.break_linreg()
    code, output = project.run("pytest", "docs/en/chapter.md")
    assert code == 1 and "1 failed" in output and "+y = 4.6 x" in output


def test_every_real_page_is_collected():
    assert all(map(pages.should_parse, page_paths()))
