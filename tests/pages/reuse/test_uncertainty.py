"""The functions of `uncertainty`, on other people's data."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.stats import t

import linreg
from pages.lessons import block_with, definitions
from pages.reuse.columns import PAIRS

FUNCTIONS = "fit_line", "sse", "noise_sd", "slope_se", "slope_interval", "intervals_at", "bootstrap"
each_pair = pytest.mark.parametrize(("x", "y"), PAIRS.values(), ids=PAIRS)


@pytest.fixture(scope="module")
def page():
    return definitions("uncertainty", *FUNCTIONS)


@each_pair
def test_the_line_and_its_intervals(page, x, y):
    line = linreg.least_squares(x, y)
    result = sm.OLS(y, sm.add_constant(x)).fit()
    multiplier, x0 = t.ppf(0.975, len(y) - 2), x.max()
    at = result.get_prediction([1, x0])

    assert page["fit_line"](x, y) == pytest.approx((line.weights[0], line.bias))
    assert page["slope_se"](x, y) == pytest.approx(result.bse[1])
    assert page["slope_interval"](x, y, multiplier) == pytest.approx(result.conf_int()[1])
    mean, one = page["intervals_at"](x, y, x0, multiplier)
    assert mean == pytest.approx(at.conf_int()[0])
    assert one == pytest.approx(at.conf_int(obs=True)[0])


@each_pair
def test_the_bootstrap_centres_on_the_slope(page, x, y):
    slopes = page["bootstrap"](x, y)
    assert abs(np.median(slopes) - linreg.least_squares(x, y).weights[0]) < slopes.std() / 2


def test_columns_of_unequal_length_are_refused(page):
    with pytest.raises(ValueError):
        page["slope_interval"](np.arange(30), np.arange(31), 2)


def likelihoods(x, y, sigma, lines):
    """What the page's loop leaves for each candidate line."""
    code = block_with("uncertainty", "np.prod")
    code = code.replace("sigma = 4", "").replace("[(2.3, 79), (3, 76), (0, 90.5)]", "[line]")
    found = []
    for line in lines:
        exec(code, names := {"np": np, "x": x, "y": y, "sigma": sigma, "line": line})
        found.append(names["likelihood"])
    return found


@each_pair
@pytest.mark.parametrize("factor", [0.5, 1, 3])
def test_least_squares_is_likeliest_for_any_sigma(page, x, y, factor):
    a, b = page["fit_line"](x, y)
    s = page["noise_sd"](x, y)
    lines = [(a, b), (a * 1.01, b), (a * 0.99, b), (a, b + s / 10), (a, b - s / 10)]
    best, *rivals = likelihoods(x, y, factor * s, lines)
    assert best > max(rivals) > 0


def test_the_likelihood_becomes_zero_where_the_page_says(page):
    area, price = PAIRS["prices in won"]
    assert likelihoods(area, price, 4, [page["fit_line"](area, price)]) == [0]
    x, noise = np.random.default_rng(0).normal(0, 4, (2, 2000))
    assert likelihoods(x, x + noise, 4, [(1, 0)]) == [0]


def test_four_points_often_misjudge_the_standard_error_by_half(page):
    x = np.array([2.0, 4, 6, 8])
    noises = np.random.default_rng(0).normal(0, 4, (2000, 4))
    ratios = np.array([page["slope_se"](x, noise) for noise in noises]) / (4 / np.sqrt(20))
    assert np.mean(ratios < 0.5) > 0.15
    assert np.mean(ratios > 1.5) > 0.08


def test_noise_in_the_middle_makes_the_interval_too_wide(page):
    x = np.linspace(2, 8, 50)
    noises = np.random.default_rng(0).normal(size=(1000, 50)) * (3.2 - abs(x - 5))
    low, high = np.transpose([page["slope_interval"](x, noise, 2.011) for noise in noises])
    assert np.mean((low <= 0) & (high >= 0)) > 0.98
