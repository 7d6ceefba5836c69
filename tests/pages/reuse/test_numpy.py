"""The code of week3/numpy, on a reader's own lists."""

import pytest

from pages.reuse.own_lists import HOURS, SCORES, best_fit, each_list, run

SECTIONS = ["arrays", "shape", "vectorise", "two-lines", "polyfit", "covariance", "divisors"]


@each_list
def test_every_route_gives_the_best_line(x, y):
    page = run("week3/numpy", SECTIONS, {HOURS: x, SCORES: y})
    assert [page["a"], page["b"]] == best_fit(x, y)
    assert list(page["line"].coef[::-1]) == best_fit(x, y)
    assert list(page["fit_line"](x, y)) == best_fit(x, y)
    assert page["covariance"] / page["variance"] == pytest.approx(page["a"])
    assert page["right"] == pytest.approx(page["a"])


def test_inputs_far_from_zero_keep_their_slope():
    typed = {HOURS: [10**9 + i for i in range(5)], SCORES: [1, 4, 7, 10, 13]}
    assert run("week3/numpy", SECTIONS[:4], typed)["a"] == pytest.approx(3)
