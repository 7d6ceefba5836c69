"""The homework and its checks: the page's own code, with only its first cell swapped."""

import io
import re
import warnings
from contextlib import redirect_stdout

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from scipy.stats import t
from sklearn.datasets import load_iris
from vega_datasets import local_data

import linreg
from bookbuild.config import DOCS
from bookbuild.source.page import Page

RNG = np.random.default_rng(0)
FLATS = {"area": [26, 18, 40, 24, 33], "rent": [51, 38, 70, 45, 58]}
SHOPS = {
    "day": [f"{day:02}/03/2030" for day in (9, 1, 4, 20, 12, 17, 6, 28)],
    "kind": ["cafe", "bar", "cafe", "deli", "bar", "deli", "bar", "cafe"],
    "sales": [31, 12, 27, 60, 25, 52, 19, 55],
}
CHECKS = ["residuals", "intervals", "influence", "split"]
# Keras takes most of the time. Where it is not the point, the loop's answer stands in for it.
WITHOUT_KERAS = "w = slopes\nkeras_b = intercept"


def noisy(weights, noise, **inputs):
    table = pd.DataFrame(inputs)
    return table.assign(y=table @ weights + RNG.normal(0, noise, len(table)))


def twins(gap):
    shared = RNG.normal(size=60)
    return noisy([3, -1], 1, a=shared, b=shared + RNG.normal(0, gap, 60))


# The last column is the target.
TABLES = {
    "33 rows in won": noisy(
        [9e6, 4e3], 2e7, m2=RNG.uniform(20, 99, 33), km=RNG.uniform(0, 9e4, 33)
    ),
    "four students": {"hours": [2, 4, 6, 8], "tutoring": [0, 4, 2, 3], "score": [81, 93, 91, 97]},
    "a perfect line": {"x": [3, 1, 4, 2, 5], "y": [7, 3, 9, 5, 11]},
    "missing cells": {"x": [1, None, 3, 4, 5, 6], "y": [12, 15, 15, np.nan, 23, 24]},
    "huge beside tiny": noisy(
        [1e-2, 1e19], 1e9, won=RNG.uniform(1e11, 9e12, 50), metres=RNG.uniform(1e-9, 9e-9, 50)
    ),
    "tiny target": noisy([1e-15], 1e-14, x=RNG.uniform(0, 100, 30)),
    "timestamps": noisy([0.5], 3, seconds=np.arange(0, 400, 10)) + np.array([1.9e9, 0]),
    "dollar signs": {"a $_$": [1, 2, 4, 7, 9], "b": [1, 0, 1, 0, 0], "$^$": [3, 4, 9, 9, 14]},
    "many rows": noisy([2, -3], 5, a=RNG.normal(size=50_000), b=RNG.uniform(0, 9, 50_000)),
}


@pytest.fixture(autouse=True)
def notebook(tmp_path, monkeypatch):
    """An empty folder, and plots that are drawn but not shown."""

    def show():
        plt.gcf().canvas.draw()
        plt.close()

    matplotlib.use("agg")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plt, "show", show)


def cells(language="en"):
    """The homework's cells, each with its section's id."""
    page = Page.read(DOCS / language / "your-data.md")
    end = next(heading.start for heading in page.headings if heading.id == "example")
    return [(page.section_of(block).id, block.source) for block in page.blocks if block.start < end]


def run(code, namespace):
    with redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # such as a glyph that the font lacks
        warnings.simplefilter("error", RuntimeWarning)
        for cell in code:
            exec(cell, namespace)
    return printed.getvalue()


def homework(data, new_case, columns=None, language="en", keras=False, **changes):
    (_, first), *rest = cells(language)
    *x_names, y_name = columns or data
    page = {}
    run([first], page)
    page |= {"data": data, "x_names": x_names, "y_name": y_name, "new_case": new_case, **changes}
    code = [WITHOUT_KERAS if name == "keras" and not keras else cell for name, cell in rest]
    return page, run(code, page)


def check(section, namespace, time_name=None):
    """Paste one section alone under the homework."""
    page = Page.read(DOCS / "en" / "your-data.md")
    (code,) = [block.source for block in page.blocks if page.section_of(block).id == section]
    pasted = dict(namespace)
    return pasted, run([code.replace("time_name = None", f"time_name = {time_name!r}")], pasted)


def number(text):
    return float(text.replace(",", "").replace(" ", ""))


def interval(title, printed):
    return [number(end) for end in re.search(rf"{title} (\S+) ~ (\S+)", printed).groups()]


def test_there_is_one_cell_to_change():
    names = ["data", "x_names", "y_name", "new_case", "options", "lr", "epochs"]
    assert re.findall(r"(?m)^(\w+) = ", cells()[0][1]) == names


def test_the_irises_are_fishers_and_not_the_miscopied_ones():
    """scikit-learn's notes say that its copy is the paper's, where another has two wrong rows."""
    ours = local_data.iris()
    papers = load_iris()
    np.testing.assert_allclose(ours.iloc[:, :4], papers.data)
    assert list(ours["species"]) == list(papers.target_names[papers.target])


@pytest.mark.parametrize(
    ("name", "keras"),
    [
        *((name, False) for name in list(TABLES)[:4]),
        *(pytest.param(name, True, marks=pytest.mark.sweep) for name in TABLES),
    ],
)
def test_the_methods_the_equation_and_the_prediction_are_the_exact_fit(name, keras):
    table = pd.DataFrame(TABLES[name]).dropna().astype(float)
    x, y = table.iloc[:, :-1], table.iloc[:, -1]
    new_case = list(x.mean() + x.std())
    settings = {"lr": 0.3, "epochs": 120} if keras else {}  # Keras takes its time over an epoch
    page, printed = homework(TABLES[name], new_case, keras=keras, **settings)
    best = linreg.least_squares(x, y)
    close = {"rtol": 0, "atol": y.std() / 200}

    first = x.iloc[:, 0]
    line = linreg.least_squares(first, y)
    np.testing.assert_allclose(page["line_pred"], line.predict(first), **close)
    for model in page["models"]:
        np.testing.assert_allclose(model.predict(x), best.predict(x), **close)
    assert "reached the exact fit." in printed and "[!]" not in printed

    bias, guess = map(number, re.findall(rf"(?m)^{re.escape(y.name)} = (\S+)$", printed))
    slopes = [number(slope) for slope in re.findall(r"(?m)^  ([-+] \S+) × ", printed)]
    np.testing.assert_allclose(x @ slopes + bias, best.predict(x), **close)
    assert guess == pytest.approx(best.predict([new_case])[0], rel=1e-4)


def test_keras_takes_the_readers_settings_and_large_amounts():
    _, printed = homework(TABLES["33 rows in won"], [60, 4e4], keras=True, lr=0.4, epochs=20)
    assert "The loop and Keras reached the exact fit." in printed


@pytest.mark.parametrize("keras", [False, pytest.param(True, marks=pytest.mark.sweep)])
def test_a_method_that_has_not_arrived_is_told_settings_with_which_it_does(keras):
    table = twins(0.2)
    _, printed = homework(table, [0, 0], keras=keras, epochs=30)
    assert re.findall(r"\[!\] (\w+)", printed) == ["loop", "Keras"]
    lr, epochs = re.search(r"lr = (\S+) and epochs = (\d+)", printed).groups()
    _, printed = homework(table, [0, 0], keras=keras, lr=float(lr), epochs=int(epochs))
    assert "[!]" not in printed


def test_a_case_may_hold_a_word_and_a_date_as_the_file_writes_it():
    page, printed = homework(SHOPS, ["01/04/2030", "deli"])
    assert page["x_new"].tolist() == [[31, 0, 1]]
    assert "× day (days since 2030-03-01)" in printed and "Baseline of kind: bar" in printed


def test_a_korean_file_in_won_is_drawn_and_reported_in_korean(tmp_path):
    rows = zip("가나다라마", *FLATS.values(), strict=True)
    lines = ["동네,면적,월세", *(f'{name}동,{a}㎡,"{r}0,000원"' for name, a, r in rows)]
    (tmp_path / "원룸.csv").write_text("\n".join(lines), "cp949")
    _, printed = homework("원룸.csv", ["30㎡"], ["면적", "월세"], language="ko")
    assert "정확한 해에 도달했습니다" in printed and printed.endswith("월세 (원) = 549,900\n")


def test_each_check_runs_alone_and_leaves_the_homework_as_it_was():
    page, _ = homework(SHOPS, ["01/04/2030", "deli"])
    for section in CHECKS:
        pasted, printed = check(section, page)
        assert [name for name in page if pasted[name] is not page[name]] in ([], ["i"])
        assert "nan" not in printed


def test_the_intervals_are_robust_and_the_prediction_has_its_own():
    x = RNG.lognormal(size=40)
    y = 2 * x + x * RNG.normal(size=40)
    page, _ = homework({"x": x, "y": y}, [1.5])
    _, printed = check("intervals", page)

    slope, intercept = np.polyfit(x, y, 1)
    dx = x - x.mean()
    errors = y - (slope * x + intercept)
    left_out = errors / (1 - 1 / 40 - dx**2 / (dx @ dx))
    sides = t.ppf([0.025, 0.975], 38)
    slope_se = np.linalg.norm(dx / (dx @ dx) * left_out)
    assert interval("x", printed) == pytest.approx(slope + sides * slope_se, rel=1e-3)

    guess = slope * 1.5 + intercept
    mean_se = np.linalg.norm((1 / 40 + (1.5 - x.mean()) * dx / (dx @ dx)) * left_out)
    one_se = np.sqrt(mean_se**2 + errors @ errors / 38)
    assert interval("such cases:", printed) == pytest.approx(guess + sides * mean_se, rel=1e-3)
    assert interval("new case:", printed) == pytest.approx(guess + sides * one_se, rel=1e-3)


def test_two_bad_rows_that_hide_each_other_are_named_and_can_be_dropped():
    x = [*range(1, 21), 200, 201]
    y = [*(2 * np.arange(1, 21) + RNG.normal(size=20)), 5, 5]
    table = {"x": x, "y": y}
    page, _ = homework(table, [5])
    pasted, printed = check("influence", page)
    assert pasted["cook"].max() < 1
    assert re.search(r"leverage\n  23: .*\n  22: ", printed)
    page, _ = homework(table, [5], options={"drop": [22, 23]})
    assert page["slopes"] == pytest.approx([2], abs=0.15)


def test_with_no_time_column_even_a_table_with_dates_is_cross_validated():
    page, _ = homework(SHOPS, ["01/04/2030"], ["day", "sales"])
    pasted, _ = check("split", page)
    x, y = page["x"], page["y"]
    lines = [np.polyfit(np.delete(x, i), np.delete(y, i), 1) for i in range(8)]
    assert pasted["misses"] == pytest.approx([y[i] - np.polyval(lines[i], x[i]) for i in range(8)])


@pytest.mark.parametrize("x_name", ["year", "gas"])
def test_a_newest_first_file_is_tested_on_its_latest_rows(x_name):
    driving = local_data.driving()
    page, _ = homework(driving[::-1], [2], [x_name, "miles"])
    pasted, _ = check("split", page, time_name="year")
    past, future = driving[:44], driving[44:]
    line = np.polyfit(past[x_name], past["miles"], 1)
    misses = future["miles"] - np.polyval(line, future[x_name])
    assert pasted["misses"] == pytest.approx(misses.to_numpy())


def test_the_driving_exercise_done_in_the_notebook_agrees_with_its_solution():
    page, _ = homework(local_data.driving(), [2015], columns=["year", "miles"])
    assert round(check("split", page)[0]["rmse"]) == 336
    assert round(check("split", page, time_name="year")[0]["rmse"]) == 822
