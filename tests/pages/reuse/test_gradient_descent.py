"""The code of week4/gradient-descent, on a reader's own lists."""

import numpy as np
import pytest

import linreg
from pages.reuse.own_lists import HOURS, SCORES, best_fit, each_list, run

NAME = "week4/gradient-descent"
SECTIONS = ["python", "descend", "learning-rate", "standardising", "converting-back"]


def with_own_lists(x, y):
    with np.errstate(all="ignore"):  # the students' rate diverges on most other data
        return run(NAME, SECTIONS, {HOURS: x, SCORES: y})


def test_descend_is_the_chapters_loop():
    loop, function = run(NAME, ["python"], {}), run(NAME, ["python", "descend"], {})["descend"]
    assert function(loop["x"], loop["y"], loop["lr"], loop["epochs"]) == (loop["a"], loop["b"])


@each_list
def test_descend_takes_the_same_steps_as_linreg(x, y):
    page, rate = with_own_lists(x, y), linreg.max_learning_rate(x) / 3
    model = linreg.gradient_descent(x, y, learning_rate=rate, epochs=50).model
    line = page["descend"](page["x"], page["y"], rate, 50)
    assert line == pytest.approx((*model.weights, model.bias))


@each_list
def test_standardising_gives_the_best_line_and_a_limit_of_1(x, y):
    page = with_own_lists(x, y)
    assert [page["a"], page["b"]] == best_fit(x, y)
    assert linreg.max_learning_rate(page["z"]) == pytest.approx(1)
