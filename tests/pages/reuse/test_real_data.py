"""The functions of real-data, on other data."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_diabetes, load_iris

import linreg
from pages.lessons import block_with, definitions
from pages.reuse.columns import PAIRS
from pages.reuse.tables import ONE_INPUT, SEVERAL_INPUTS

TABLES = ONE_INPUT | SEVERAL_INPUTS
each_table = pytest.mark.parametrize(("x", "y"), TABLES.values(), ids=TABLES)


@pytest.fixture(scope="module")
def page():
    return definitions("real-data", "report", "train_and_test", "left_out_rmse")


def reported(name, actual, predicted):
    actual = np.ravel(actual)
    mse = np.mean((actual - predicted) ** 2)
    return f"{name}: RMSE {mse**0.5:.1f}, R² {1 - mse / actual.var():.3f}\n"


@each_table
def test_report(page, capsys, x, y):
    predicted = linreg.least_squares(x, y).predict(x)
    page["report"]("flat", y, predicted)
    page["report"]("column", y, predicted[:, None])
    assert capsys.readouterr().out == "".join(reported(n, y, predicted) for n in ("flat", "column"))


@each_table
def test_train_and_test(page, capsys, x, y):
    parts = {"train": np.arange(4, 12), "test": np.arange(4)}
    page["train_and_test"](pd.DataFrame(x), pd.DataFrame(y), *parts.values())
    model = linreg.least_squares(x[4:], y[4:])
    expected = [reported(name, y[rows], model.predict(x[rows])) for name, rows in parts.items()]
    assert capsys.readouterr().out == "".join(expected)


@each_table
def test_left_out_rmse_agrees_with_the_leverage_formula(page, x, y):
    basis, _ = np.linalg.qr(np.column_stack([x, np.ones(len(x))]))
    residuals = y.ravel() - linreg.least_squares(x, y).predict(x)
    left_out = residuals / (1 - (basis**2).sum(axis=1))
    assert page["left_out_rmse"](x, y) == pytest.approx(np.mean(left_out**2) ** 0.5)


def test_left_out_rmse_stops_where_one_point_sets_the_slope(page):
    with pytest.raises(ValueError, match=r"same|constant"):
        page["left_out_rmse"]([8, 8, 8, 19], [6, 5, 7, 12])


def run(*texts, **names):
    """The names left by the blocks that hold these texts."""
    names |= {"np": np, "linreg": linreg}
    for text in texts:
        exec(block_with("real-data", text), names)
    return names


def test_the_typed_patients_are_the_first_twelve():
    names = run("bmi12 = ")
    features, progression = load_diabetes(return_X_y=True, scaled=False)
    assert names["bmi12"].tolist() == features[:12, 2].tolist()
    assert names["y12"].tolist() == progression[:12].tolist()


def test_the_typed_irises_are_the_first_eight_of_two_species():
    names = run("sepal = ", "species = ")
    flowers, species = load_iris(return_X_y=True)
    rows = [*range(8), *range(50, 58)]
    assert names["sepal"].tolist() == flowers[rows, 1].tolist()
    assert names["petal"].tolist() == flowers[rows, 2].tolist()
    assert names["species"].tolist() == species[rows].tolist()


def test_the_sign_turns_among_all_the_irises_of_those_species_too():
    flowers, species = (part[:100] for part in load_iris(return_X_y=True))
    sepal, petal = flowers[:, 1], flowers[:, 2]
    alone = linreg.least_squares(sepal, petal)
    together = linreg.least_squares(np.column_stack([sepal, species]), petal)
    assert alone.weights[0] < 0 < together.weights[0]


@pytest.mark.parametrize(("x", "y"), PAIRS.values(), ids=PAIRS)
@pytest.mark.parametrize("own_spread", [1, 0.001])
def test_the_two_routes_add_up_to_the_slope(x, y, own_spread):
    third = x + np.random.default_rng(2).normal(0, own_spread * x.std(), len(x))
    a1, a2 = linreg.least_squares(np.column_stack([x, third]), y).weights
    shift = run("shift = ", sepal=x, species=third, a1=a1, a2=a2)["shift"]
    assert a1 + a2 * shift == pytest.approx(np.polyfit(x, y, 1)[0], rel=1e-6, abs=0)


def standardised_descent(columns, y):
    table = pd.DataFrame(np.column_stack(columns))
    return run("mean = X.mean()", X=table, y=y, full=linreg.least_squares(table, y))


def test_standardised_descent_arrives_on_skewed_columns_in_won():
    pay, y = PAIRS["skewed, from won"]
    names = standardised_descent([pay, *PAIRS["prices in won"]], y)
    assert names["a"].to_numpy() == pytest.approx(names["full"].weights, rel=1e-6, abs=0)


def test_tangled_columns_slow_descent_and_many_of_them_lower_its_limit():
    rng = np.random.default_rng(3)
    near_copies = rng.normal(size=100) + rng.normal(0, 0.003, (6, 100))
    y = 3 * near_copies[0] + near_copies[1]
    names = standardised_descent(near_copies[:2], y)
    assert names["full"].weights == pytest.approx([3, 1])
    assert names["a"].to_numpy() == pytest.approx([2, 2], abs=0.1)
    with pytest.raises(ValueError, match="rate"):
        standardised_descent(near_copies, y)
