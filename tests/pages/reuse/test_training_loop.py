"""The code of week5/training-loop, on a reader's own lists."""

import numpy as np
import pytest

import linreg
from figures.arrays import KG, KM_PER_L
from pages.reuse.own_lists import HOURS, LISTS, SCORES, best_fit, each_list, run

NAME = "week5/training-loop"
LOOP = ["matplotlib", "loop"]


def test_the_loop_fits_small_inputs():
    x, y = LISTS["prices in won"]
    page = run(NAME, [*LOOP, "final-line", "loss-curve"], {HOURS: x, SCORES: y})
    assert [page["a"], page["b"]] == best_fit(x, y)
    assert page["losses"][-1] == pytest.approx(linreg.mse(y, page["a"] * page["x"] + page["b"]))


def test_a_rate_that_diverges_gives_no_number_and_says_so(capsys):
    x, y = LISTS["years"]
    with np.errstate(all="ignore"):
        page = run(NAME, [*LOOP, "stopping"], {HOURS: x, SCORES: y})
    assert np.isnan([page["a"], page["b"], page["a_end"], page["b_end"]]).all()
    assert "did not converge" in capsys.readouterr().out


@each_list
def test_the_standardised_input_converges(capsys, x, y):
    with np.errstate(all="ignore"):  # the earlier sections use the four students' rate
        page = run(NAME, [*LOOP, "stopping", "own-data"], {HOURS: x, SCORES: y})
    assert "epochs to converge" in capsys.readouterr().out.splitlines()[-2]
    exact = linreg.least_squares(x, y).predict(x)
    assert page["a_z"] * page["z"] + page["b_z"] == pytest.approx(exact, abs=0.01)
    assert page["slope"] * page["x"] + page["intercept"] == pytest.approx(exact, abs=0.01)


def test_a_small_slope_is_printed_with_its_digits(capsys):
    typed = {HOURS: KG.tolist(), SCORES: KM_PER_L.tolist()}
    with np.errstate(all="ignore"):
        run(NAME, [*LOOP, "stopping", "own-data"], typed)
    printed = capsys.readouterr().out.splitlines()[-1]
    line = [float(part.split("=")[1]) for part in printed.split(",")]
    assert line == pytest.approx(np.polyfit(KG, KM_PER_L, 1), rel=1e-3)
