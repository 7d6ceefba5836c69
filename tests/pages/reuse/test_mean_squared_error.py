"""The code of week4/mean-squared-error, on a reader's own lists."""

import pytest

from pages.reuse.own_lists import HOURS, SCORES, each_list, run


@each_list
def test_arrays_and_functions_give_the_trial_lines_mse(x, y):
    page = run("week4/mean-squared-error", ["arrays", "functions"], {HOURS: x, SCORES: y})
    squares = [(yi - (3 * xi + 76)) ** 2 for xi, yi in zip(x, y, strict=True)]
    assert list(page["squares"]) == pytest.approx(squares)
    assert page["mse"](page["y"], page["predict_result"]) == pytest.approx(sum(squares) / len(x))
