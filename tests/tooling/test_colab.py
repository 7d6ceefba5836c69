"""The check on Colab's versions must notice a difference. Here it uses this Python's kernel."""

import sys
from pathlib import Path

import pytest

from bookbuild.book import load_book
from bookbuild.config import DOCS, LANGUAGES, ROOT, settings
from bookbuild.contents import interface
from bookbuild.notebooks.colab import Step, Trial, chosen, run_trial, trials
from bookbuild.notebooks.snippets import all_code
from bookbuild.source.page import Page
from tooling.miniature import PAGE

MEANT_TO_FAIL = """
```python
int("x")
```

```{.text .output .error .no-copy}
ValueError: invalid literal for int() with base 10: 'x'
```
"""


def test_a_trial_reports_what_differs():
    page = Page(PAGE + MEANT_TO_FAIL, Path("en/index.md"))
    code, blocks = all_code(page, interface("en")), [(page, block) for block in page.blocks]
    problems = {
        "print(3)": "the output differs",
        "1 / 0": "ZeroDivisionError",
        "import warnings; warnings.warn('old')": "UserWarning: old",
    }
    steps = [Step(code + extra, blocks) for extra in ["", *problems]]
    steps += [Step("print('no')", verdict="yes")]
    steps += [Step("print('yes, all'); print(7)", verdict="yes")]
    faults = run_trial(Trial("trial", page, steps), Path(sys.executable))
    for fault, problem in zip(faults, [*problems.values(), "the output differs"], strict=True):
        assert problem in fault.message


def test_by_default_every_block_runs_and_each_kind_of_repeat_runs_once():
    book = load_book(draft=True)
    found = [trial for edition in book.values() for trial in trials(edition)]
    pages = [page for edition in book.values() for page in edition.pages.values()]
    usual, swept = (chosen(found, pages, sweep) for sweep in (False, True))

    def blocks(run):
        return {block.source for trial in run for step in trial.steps for _, block in step.blocks}

    assert blocks(usual) == {b.source for page in book["ko"].pages.values() for b in page.blocks}
    assert blocks(swept) == {block.source for page in pages for block in page.blocks}
    assert sorted(trial.repeat for trial in usual if trial.repeat) == ["lab", "pasted"]
    on_the_homework = [trial.name for trial in usual if trial.page.name == "your-data"]
    assert on_the_homework == ["homework.ipynb", "your-data, pasted"]
    assert {trial.name for trial in swept} >= {t.name for t in found if t.repeat == "lab"}


def test_a_sweep_runs_a_lab_that_has_the_same_code_as_its_only_chapter():
    page, steps = Page(PAGE, DOCS / "en/week6/new.md"), [Step("print(1)")]
    chapter = Trial("week6/new.ipynb", page, steps)
    lab = Trial("week6/lab.ipynb", page, steps, "lab")
    assert chosen([chapter, lab, lab], [page], sweep=True) == [chapter, lab]


@pytest.mark.parametrize("language", LANGUAGES)
def test_start_states_the_tested_versions(language):
    page = (DOCS / language / "start.md").read_text("utf-8")
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    colab = dict(pin.partition(";")[0].split("==") for pin in settings()["colab"]["packages"])
    for name in ["numpy", "matplotlib", "tensorflow", "keras", "pandas", "scikit-learn"]:
        ours = project.partition(f'"{name}==')[2].partition('"')[0].partition(";")[0]
        assert f"| {name} | `{colab[name]}` | `{ours}` |" in page


@pytest.mark.parametrize(("box", "is_copied"), [("solution", True), ('deeper "Check"', False)])
def test_copying_all_code_leaves_out_a_check_but_never_a_solution(box, is_copied):
    block = "    ```python\n    import linreg\n    print(linreg.mse([1], [3]))\n    ```"
    text = f"# Title {{#top}}\n\n## Exercises {{#exercises}}\n\n??? {box}\n\n{block}\n"
    code = all_code(Page(text, DOCS / "en/new.md"), interface("en"))
    assert ("print(linreg.mse([1], [3]))" in code) == is_copied
    assert ("linreg-setup" in code) == is_copied
