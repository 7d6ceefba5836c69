"""The code of `features`, on other people's data."""

import numpy as np
import pytest
from numpy.polynomial import Polynomial

import linreg
from pages.lessons import block_with, definitions
from pages.reuse.columns import PAIRS

rng = np.random.default_rng(1)
won = rng.integers(500_000_000, 9_000_000_000, 40)
BILLIONS = won, 3 + (won / 1e9 - 4) ** 2 + rng.normal(size=40)
each_pair = pytest.mark.parametrize(("x", "y"), PAIRS.values(), ids=PAIRS)


@pytest.fixture
def page():
    return definitions("features", "report")


@each_pair
def test_report_names_the_coefficients_of_raw_powers(page, capsys, x, y):
    x = x.astype(float)
    page["report"]({"x": x, "x2": x**2, "x3": x**3}, y)
    *rows, last = capsys.readouterr().out.splitlines()
    curve = Polynomial.fit(x, y, 3)
    printed = {name: float(value) for name, value in map(str.split, rows)}
    expected = dict(zip(("x", "x2", "x3"), curve.convert().coef[1:], strict=True))
    assert printed == pytest.approx(expected, rel=1e-3, abs=0)
    assert last.endswith(f"R² {linreg.r2(y, curve(x)):.3f}")


@pytest.mark.parametrize(("x", "y"), [*PAIRS.values(), BILLIONS], ids=[*PAIRS, "billions of won"])
def test_the_curve_is_right_on_whole_numbers_of_any_size(page, capsys, x, y):
    exec(block_with("features", '"x2": x2}'), page | {"x": x, "y": y})
    *rows, _ = capsys.readouterr().out.splitlines()
    printed = [float(row.split()[1]) for row in rows]
    assert printed == pytest.approx(Polynomial.fit(x, y, 2).convert().coef[1:], rel=1e-3, abs=0)
