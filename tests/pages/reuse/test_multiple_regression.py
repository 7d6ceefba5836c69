"""The code of week5/multiple-regression, on a reader's own lists."""

import numpy as np
import pytest

import linreg
from pages.reuse.own_lists import (
    HOURS,
    LISTS,
    SCORES,
    TUTORING,
    best_fit,
    each_list,
    run,
    second_input,
)


def with_own_lists(x, y, *sections):
    typed = {HOURS: x, TUTORING: second_input(x), SCORES: y}
    return run("week5/multiple-regression", ["data", "loop", *sections], typed)


def test_both_loops_take_the_same_steps_as_linreg():
    two_inputs = with_own_lists(*LISTS["prices in won"], "surface")
    page = with_own_lists(*LISTS["prices in won"], "matrix")
    X, y = page["X"], page["y"]
    model = linreg.gradient_descent(X, y, learning_rate=0.01, epochs=2001).model
    expected = pytest.approx([*model.weights, model.bias])
    slopes, intercept = page["train"](X, y, 0.01, 2001)
    assert [two_inputs["a1"], two_inputs["a2"], two_inputs["b"]] == expected
    assert [*slopes, intercept] == expected


@each_list
def test_standardising_gives_the_best_plane(x, y):
    with np.errstate(all="ignore"):  # the earlier sections use the four students' rate
        page = with_own_lists(x, y, "matrix", "standardising", "convert-back")
    assert [*page["slopes"], page["intercept"]] == best_fit(page["X"], y)


def test_the_cars_reach_the_best_plane():
    page = run("week5/multiple-regression", ["data", "loop", "cars"], {})
    assert [*page["slopes"], page["intercept"]] == best_fit(page["cars"], page["km_per_l"])
    assert page["slopes"] == pytest.approx([-0.00390698, 0.129142], rel=1e-5)


def test_a_rate_of_a_tenth_is_safe_for_nine_standardised_features():
    """The limit is lowest when the features are all but the same."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(30, 1)) + rng.normal(0, 0.001, (30, 9))
    assert linreg.max_learning_rate((X - X.mean(axis=0)) / X.std(axis=0)) > 0.1
