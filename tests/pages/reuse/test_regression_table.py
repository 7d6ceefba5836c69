"""The recipes of `regression-table`, on other people's data, and the claims made for them."""

from itertools import permutations

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.polynomial import Polynomial
from scipy.stats import linregress, t
from statsmodels.stats.outliers_influence import variance_inflation_factor

import linreg
from figures.common import X2, X, Y
from pages.lessons import block_with, definitions, sources
from pages.reuse.columns import PAIRS

FUNCTIONS = (
    *("slope", "shuffle_p", "t_value", "r_squared", "bootstrap", "compare", "two_errors"),
    *("households", "cooks_distances", "most_influential"),
)
each_pair = pytest.mark.parametrize(("x", "y"), PAIRS.values(), ids=PAIRS)


@pytest.fixture(scope="module")
def page():
    return definitions("regression-table", *FUNCTIONS)


def printed(capsys):
    """The last number of each line."""
    return [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]


def test_four_of_the_students_orders_are_as_steep(page):
    slopes = [page["slope"](X, np.array(order)) for order in permutations(Y)]
    assert (np.sum(np.abs(slopes) >= 2.3), len(slopes)) == (4, 24)


@pytest.mark.parametrize("scores", [Y / 7, -Y * 10_000])
def test_the_shuffle_counts_ties_in_any_units(page, scores):
    p = page["shuffle_p"](X, scores, 5000, np.random.default_rng(0))
    assert p == pytest.approx(4 / 24, abs=0.01)


def test_a_funnel_fools_the_shuffle_more_than_the_robust_error(page):
    rng = np.random.default_rng(4)
    shuffle_alarms, robust_alarms = [], []
    for x in rng.lognormal(15, 0.6, (200, 60)):
        y = x * rng.normal(size=len(x))
        _, robust = page["two_errors"](x, y)
        shuffle_alarms.append(page["shuffle_p"](x, y, 60, rng) < 0.05)
        robust_alarms.append(abs(page["slope"](x, y)) > t.ppf(0.975, 58) * robust)
    assert np.mean(robust_alarms) < 0.12 < 0.2 < np.mean(shuffle_alarms)


@each_pair
def test_the_t_value(page, x, y):
    line = linregress(x, y)
    assert page["t_value"](x, y) == pytest.approx(line.slope / line.stderr)


def test_the_parts_of_the_summary_hold_all_of_it_but_the_date_and_time(page, capsys):
    names = dict(page)
    exec(block_with("regression-table", "full.summary()"), names)
    for code in sources("regression-table"):
        if "in lines[" in code or "textwrap" in code:
            exec(code, names)
    shown = set(capsys.readouterr().out.split())

    summary = names["full"].summary()
    for row in 3, 4:
        summary.tables[0][row][1].data = ""
    _title, body = str(summary).split("\n", 1)
    words = {word for word in body.split() if word.strip("=-")}
    assert {word for word in shown if word.strip("-")} == words - {"Notes:"}


def test_large_units_alone_bring_the_note_on_the_condition_number():
    area, price = PAIRS["prices in won"]
    raw = sm.OLS(area, sm.add_constant(price)).fit()
    scaled = sm.OLS(area, sm.add_constant((price - price.mean()) / price.std())).fit()
    assert "condition number" in str(raw.summary())
    assert "condition number" not in str(scaled.summary())
    assert raw.tvalues[1] == pytest.approx(scaled.tvalues[1])


def test_logarithms_restore_the_coverage_of_a_small_skewed_sample(page):
    def coverage(samples, truth):
        hits = []
        for x, y in samples:
            _, robust = page["two_errors"](x, y)
            hits.append(abs(page["slope"](x, y) - truth) <= t.ppf(0.975, 48) * robust)
        return np.mean(hits)

    rng = np.random.default_rng(5)
    samples = np.array([page["households"](50, rng) for _ in range(2000)])
    assert coverage(samples, 0.5) == pytest.approx(0.88, abs=0.025)
    assert 0.935 < coverage(np.log(samples), 1) < 0.965


def test_luck_gives_the_stated_r_squared(page):
    both = np.column_stack([X, X2])
    scores = [page["r_squared"](both, np.array(order)) for order in permutations(Y)]
    assert np.mean(scores) == pytest.approx(2 / 3)
    assert np.mean(np.array(scores) >= page["r_squared"](both, Y)) == 1 / 12


@each_pair
def test_the_three_errors(page, capsys, x, y):
    line = linregress(x, y)
    usual, robust = page["two_errors"](x, y)
    page["compare"](x, y)
    slope, formula, bootstrap, hc3 = printed(capsys)
    assert usual == pytest.approx(line.stderr)
    assert [slope, formula, hc3] == pytest.approx([line.slope, usual, robust], rel=0.006, abs=0)
    assert 0.5 < bootstrap / robust < 1.5


@each_pair
def test_cooks_distances_are_those_of_statsmodels(page, capsys, x, y):
    expected = sm.OLS(y, sm.add_constant(x)).fit().get_influence().cooks_distance[0]
    assert page["cooks_distances"](x, y) == pytest.approx(expected, rel=1e-5)
    page["most_influential"](x, y)
    cook, slope = printed(capsys)
    without = linregress(np.delete(x, expected.argmax()), np.delete(y, expected.argmax()))
    assert cook == pytest.approx(expected.max(), abs=0.0051)
    assert slope == pytest.approx(without.slope, rel=0.006, abs=0)


def test_two_like_bad_rows_hide_each_other_in_won(page):
    area, price = PAIRS["prices in won"]
    one = np.append(area, 9999), np.append(price, 9e8)
    two = np.append(area, [9999, 9999]), np.append(price, [9e8, 9e8])
    assert abs(page["slope"](*two)) < page["slope"](area, price) / 100
    assert page["cooks_distances"](*two).max() < 0.2 < 1 < page["cooks_distances"](*one).max()


def test_cooks_distance_stops_where_one_row_sets_the_slope(page):
    with pytest.raises(ValueError, match=r"same|constant"):
        page["cooks_distances"](np.array([8, 8, 8, 19]), np.array([6, 5, 7, 12]))


def test_the_table_and_the_vif_of_collinear_columns_in_won(page):
    area, price = PAIRS["prices in won"]
    rng = np.random.default_rng(1)
    deposit = 0.6 * price + rng.normal(0, 1e7, len(area))
    inputs = pd.DataFrame({"area": area, "price": price, "deposit": deposit})
    rent = area + price / 1e7 + rng.normal(0, 5, len(area))
    code = block_with("regression-table", "full.summary()")
    exec(code[code.index("full = ") :], names := page | {"X": inputs, "progress": rent})
    rows = [line.split() for line in names["lines"][15:18]]
    exact = linreg.least_squares(inputs, rent).weights
    assert [float(row[1]) for row in rows] == pytest.approx(exact, rel=0.006, abs=0)

    scaled = sm.add_constant((inputs - inputs.mean()) / inputs.std())
    for place, name in enumerate(inputs, 1):
        vif = 1 / (1 - page["r_squared"](inputs.drop(columns=name), inputs[name]))
        assert vif == pytest.approx(variance_inflation_factor(scaled.to_numpy(), place))
        unrelated = np.sqrt(names["full"].scale / (len(area) * inputs[name].var(ddof=0)))
        assert names["full"].bse[name] == pytest.approx(unrelated * vif**0.5, rel=1e-5, abs=0)


@pytest.mark.parametrize(("case", "degree"), [("prices in won", 2), ("by year", 3)])
def test_statsmodels_warns_of_huge_columns_and_standardising_mends_them(case, degree):
    x, y = PAIRS[case] if case == "by year" else PAIRS[case][::-1]
    raw = np.float64(x)[:, None] ** np.arange(1, degree + 1)
    with pytest.warns(Warning, match="rank-deficient"):
        sm.OLS(y, sm.add_constant(raw)).fit()
    result = sm.OLS(y, sm.add_constant((raw - raw.mean(axis=0)) / raw.std(axis=0))).fit()
    assert result.fittedvalues == pytest.approx(Polynomial.fit(x, y, degree)(x))
