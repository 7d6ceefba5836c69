"""The intervals of `uncertainty` cover as often as it says, in worlds that are not the page's."""

import numpy as np
import pytest
from scipy.stats import binom, t

from pages.lessons import definitions

SLOPE, INTERCEPT = -0.7, 12
FUNCTIONS = "fit_line", "sse", "noise_sd", "slope_se", "slope_interval", "intervals_at", "bootstrap"


@pytest.fixture(scope="module")
def page():
    return definitions("uncertainty", *FUNCTIONS)


def hits(intervals, truth):
    low, high = np.transpose(intervals)
    return np.sum((low <= truth) & (truth <= high))


def is_95_percent(count, trials):
    """Within the range that a true 95% leaves only once in a thousand seeds."""
    low, high = binom.interval(0.999, trials, 0.95)
    return low <= count <= high


@pytest.mark.parametrize(("n", "sigma"), [(3, 1), (4, 30), (10, 0.1), (50, 5)])
def test_each_interval_covers_its_own_target(page, n, sigma):
    rng = np.random.default_rng(n)
    trials, x0, multiplier = 4000, 9, t.ppf(0.975, n - 2)
    x = rng.uniform(0, 10, n)
    samples = SLOPE * x + INTERCEPT + rng.normal(0, sigma, (trials, n))
    mean = SLOPE * x0 + INTERCEPT
    newcomers = rng.normal(mean, sigma, trials)

    slopes = [page["slope_interval"](x, y, multiplier) for y in samples]
    means, ones = zip(*(page["intervals_at"](x, y, x0, multiplier) for y in samples), strict=True)

    assert is_95_percent(hits(slopes, SLOPE), trials)
    assert is_95_percent(hits(means, mean), trials)
    assert is_95_percent(hits(ones, newcomers), trials)
    assert not is_95_percent(hits(means, newcomers), trials)


def test_two_standard_errors_are_too_few_for_four_points(page):
    x = np.array([1, 2, 5, 9])
    samples = SLOPE * x + np.random.default_rng(7).normal(size=(4000, 4))
    share = hits([page["slope_interval"](x, y, 2) for y in samples], SLOPE) / len(samples)
    assert share == pytest.approx(2 * t.cdf(2, 2) - 1, abs=0.02)
    assert share < 0.85


def test_a_large_sample_rescues_the_slope_from_skewed_noise_but_not_the_prediction(page):
    """Nearly all of the prediction interval's misses are on one side."""
    rng = np.random.default_rng(8)
    trials, x = 2000, np.linspace(0, 10, 442)
    samples = SLOPE * x + rng.exponential(size=(trials, len(x))) - 1
    newcomers = SLOPE * 5 + rng.exponential(size=trials) - 1
    slopes = [page["slope_interval"](x, y, 1.965) for y in samples]
    low, high = np.transpose([page["intervals_at"](x, y, 5, 1.965)[1] for y in samples])
    assert is_95_percent(hits(slopes, SLOPE), trials)
    assert np.mean(newcomers < low) < 0.005 < 0.04 < np.mean(newcomers > high)


@pytest.mark.parametrize("trials", [25, pytest.param(100, marks=pytest.mark.sweep)])
def test_the_bootstrap_interval_is_roughly_right(page, trials):
    rng = np.random.default_rng(9)
    intervals, by_formula = [], []
    for x in rng.uniform(0, 10, (trials, 100)):
        y = SLOPE * x + rng.normal(size=len(x))
        intervals.append(np.percentile(page["bootstrap"](x, y), [2.5, 97.5]))
        by_formula.append(page["slope_interval"](x, y, t.ppf(0.975, len(x) - 2)))
    assert is_95_percent(hits(intervals, SLOPE), trials)
    assert np.mean(np.diff(intervals) / np.diff(by_formula)) == pytest.approx(1, rel=0.05)
