"""least_squares against exact fractions and scikit-learn."""

import dataclasses
import sys
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score
from sympy import Matrix

from linreg import Model, gradient_descent, least_squares, mse, r2, sse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=30)
tables = st.integers(1, 3).flatmap(
    lambda d: arrays(int, (d + 4, d + 1), elements=st.integers(-50, 50), fill=st.nothing())
)


def exact(x, y):
    """[bias, *weights] in fractions, or None if there is no single answer."""
    design = Matrix([[1, *map(Fraction, row)] for row in x.tolist()])
    if (gram := design.T * design).det() == 0:
        return None
    return np.array(gram.LUsolve(design.T * Matrix([*map(Fraction, y.tolist())])), float).ravel()


def parameters(model):
    return np.append(model.bias, model.weights)


def scalars(table):
    return [list(row) for row in table]


def sample(n, d, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.normal(3, 1, (n, d))
    return x, x @ rng.uniform(1, 2, d) + 5 + rng.normal(size=n)


@seeded
@given(tables)
def test_matches_exact_fractions_or_refuses(table):
    x, y = table[:, 1:], table[:, 0]
    if (expected := exact(x, y)) is None:
        with pytest.raises(ValueError, match=r"constant|depend on each other"):
            least_squares(x, y)
    else:
        np.testing.assert_allclose(parameters(least_squares(x, y)), expected, 1e-10, 1e-10)


@seeded
@given(tables, st.integers(-90, 90), st.integers(-(10**10), 10**10))
def test_units_and_offsets_do_not_matter(table, power, offset):
    x, y = table[:, 1:], table[:, 0]
    assume((expected := exact(x, y)) is not None)
    moved = x.astype(float)
    moved[:, 0] = (moved[:, 0] + offset) * 8.0**power
    weights = least_squares(moved, y).weights.copy()
    weights[0] *= 8.0**power
    np.testing.assert_allclose(weights, expected[1:], 1e-8, 1e-8)


@pytest.mark.parametrize(("n", "d"), [(30, 1), (50_001, 1), (30_000, 5), (9000, 40)])
@pytest.mark.parametrize("closeness", [1, 1e-4])
def test_matches_scikit_learn(n, d, closeness):
    x, y = sample(n, d)
    x[:, 1:] = x[:, :1] + closeness * x[:, 1:]  # nearly equal columns take the QR route
    reference = LinearRegression().fit(x, y)
    model = least_squares(x, y)
    np.testing.assert_allclose(parameters(model), [reference.intercept_, *reference.coef_], 1e-7)
    predicted = model.predict(x)
    assert mse(y, predicted) == pytest.approx(mean_squared_error(y, predicted))
    assert sse(y, predicted) == pytest.approx(n * mean_squared_error(y, predicted))
    assert r2(y, predicted) == pytest.approx(r2_score(y, predicted))


def test_a_polynomial_of_degree_ten_keeps_its_digits():
    rng = np.random.default_rng(1)
    x = rng.uniform(-9, -3, (40, 1)) ** np.arange(1, 11)
    y = rng.normal(size=40)
    np.testing.assert_allclose(parameters(least_squares(x, y)), exact(x, y), 1e-5)


@pytest.mark.parametrize("n", [10, 100_000])
@pytest.mark.parametrize("offset", [0, 1e9])
def test_columns_that_depend_up_to_rounding_are_named(n, offset):
    x, y = sample(n, 4)
    x[:, 3] = 0.1 * x[:, 0] - 0.7 * x[:, 2] + offset
    with pytest.raises(ValueError, match="Columns 0, 2, 3 of x depend"):
        least_squares(x, y)


@pytest.mark.parametrize("fit", [least_squares, gradient_descent])
@pytest.mark.parametrize("n", [15, 300_000])
@pytest.mark.parametrize("order", [np.sort, np.asarray])
def test_a_full_set_of_dummy_columns_is_refused(fit, n, order):
    with pytest.raises(ValueError, match="Columns 0, 1, 2 of x depend"):
        fit(np.eye(3)[order(np.arange(n) % 3)], np.arange(n) % 7)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize("form", [np.asarray, pd.DataFrame, list, scalars])
def test_dependence_is_judged_at_the_precision_of_the_data(dtype, form):
    hours, y = np.array([1.1, 2.3, 3.7, 4.9, 6.2], dtype), [60, 70, 72, 85, 90]
    with pytest.raises(ValueError, match="depend on each other"):
        least_squares(form(np.column_stack([hours, 60 * hours])), y)
    valid = np.column_stack([hours, np.array([2020, 2023, 2021, 2020, 2022], dtype)])
    expected = exact(valid, np.array(y))
    np.testing.assert_allclose(parameters(least_squares(form(valid), y)), expected, 1e-10)


def test_a_huge_offset_gives_the_slope_or_is_refused():
    x, y = np.array([2, 4, 6, 8]), [81, 93, 91, 97]
    assert least_squares(x + 10**13, y).weights[0] == pytest.approx(2.3)
    with pytest.raises(ValueError, match="constant"):
        least_squares(x + 10**15, y)


def test_the_printed_equation_gives_the_models_predictions():
    x = 1.7e9 + np.arange(50)
    printed = str(least_squares(x, 20 + np.arange(50) / 81))
    assert eval(printed[4:].replace("x", "* x"), {"x": x[0]}) == pytest.approx(20, abs=0.01)
    assert str(Model([1.5, 2], 3, ("0", "hours"))) == "y = 1.5 [0] + 2 hours + 3"


@pytest.mark.parametrize(
    "column",
    [[0] * 4, [0.1] * 4, [0.3, 0.1 + 0.2] * 2, [0.1] * 50_000, np.diff(np.arange(51) * 0.1)],
)
def test_a_constant_column_is_named(column):
    x, y = sample(len(column), 2)
    x[:, 1] = column
    with pytest.raises(ValueError, match="Column 1 of x is constant"):
        least_squares(x, y)


def test_as_many_rows_as_parameters_is_enough():
    assert str(least_squares([1, 3], [5, 1])) == "y = -2 x + 7"
    with pytest.raises(ValueError, match=r"Too few rows: 2\..* at least 3"):
        least_squares([[1, 2], [3, 5]], [1, 2])


def test_a_reader_who_steps_through_it_meets_the_lessons_numbers():
    seen = {}

    def watch(frame, event, value):
        if event == "return" and frame.f_code.co_name == "least_squares":
            seen.update(frame.f_locals)

    sys.setprofile(watch)
    try:
        least_squares([2, 4, 6, 8], [81, 93, 91, 97])
    finally:
        sys.setprofile(None)
    names = "mx", "my", "dividend", "divisor", "a", "b"
    assert [np.asarray(seen[name]).item() for name in names] == [5, 90.5, 46, 20, 2.3, 79]
    assert seen["dx"].ravel().tolist() == [-3, -1, 1, 3]


def test_a_model_prints_its_equation_and_is_frozen():
    weights = np.array([1.5, -2])
    model = Model(weights, -0.25)
    weights[0] = 0
    assert str(model) == "y = 1.5 x1 - 2 x2 - 0.25"
    with pytest.raises(AttributeError):
        model.bias = 1
    with pytest.raises(ValueError, match="read-only"):
        model.weights[0] = 1


@pytest.mark.parametrize("scale", [1e-200, 1, 1e200])
def test_r2_has_no_units(scale):
    assert r2(np.array([1, 2, 3]) * scale, np.array([1, 2, 4]) * scale) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("x", "y", "printed"),
    [
        ([1, 2, 3], [0.1, 0.2, 0.3], "y = 0.1 x + 0"),
        ([2001, 2002, 2003], [200.1, 200.2, 200.3], "y = 0.1 x + 0"),
        ([0.1, 0.2, 0.3], [1, 4, 1], "y = 0 x + 2"),
        ([1, 2, 4], [0.1, 0.1, 0.1], "y = 0 x + 0.1"),
        ([[1, 0.7], [2, 0.1], [3, 0.9], [4, 0.2]], [1.1, 1.2, 1.3, 1.4], "y = 0.1 x1 + 0 x2 + 1"),
        (np.arange(50_000) / 7, np.arange(50_000) / 70, "y = 0.1 x + 0"),
        ([1, 2, 3], [3e-20, 5e-20, 7e-20], "y = 2e-20 x + 1e-20"),
        ([1, 2, 3], np.array([1, 2, 3]) + 2.0**-30, "y = 1 x + 9.31323e-10"),
        ([1e20, 2e20, 3e20], [6, 7, 8], "y = 1e-20 x + 5"),
        ([0, 1, 2], 1 + np.arange(3) * 2.0**-40, "y = 9.09495e-13 x + 1"),
    ],
)
def test_rounding_noise_prints_as_zero_and_a_small_value_does_not(x, y, printed):
    assert str(least_squares(x, y)) == printed


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("unit", [1e100, 1e-100])
@pytest.mark.parametrize("d", [1, 2])
def test_values_that_a_float_cannot_square_are_refused(unit, d):
    x, y = sample(10, d)
    for data in (x * unit**2, y), (x, y * unit**2):
        with pytest.raises(ValueError, match="too large or too small to square"):
            least_squares(*data)
    found = least_squares(x * unit**0.9, y / unit**0.9).weights
    assert found * unit**1.8 == pytest.approx(exact(x, y)[1:])


def test_an_exact_polynomial_keeps_eight_digits():
    x = np.arange(21.0)[:, None] ** np.arange(1, 6)
    np.testing.assert_allclose(parameters(least_squares(x, 1 + x.sum(axis=1))), 1, 1e-8)


@pytest.mark.parametrize("x", [[1e12, 2e12, 3e12], [1e12, 4e12, 9e12], 1e12 + np.arange(9)])
def test_a_small_intercept_beside_huge_values_is_kept_and_printed(x):
    model = least_squares(x, np.add(x, 2))
    assert model.bias == pytest.approx(2, abs=0.002)
    assert float(str(model).split("+")[-1]) == pytest.approx(2, abs=0.002)


def test_noise_is_rounded_away_only_in_print():
    x, y = [2001, 2002, 2003], [200.1, 200.2, 200.3]
    model = least_squares(x, y)
    assert str(model) == "y = 0.1 x + 0"
    assert model.bias == np.mean(y) - model.weights[0] * 2002 != 0


@pytest.mark.parametrize("second_column", [None, "unrelated", "nearly the same"])
def test_a_million_timestamps_over_five_seconds_have_their_slope(second_column):
    x = 1.7e9 + np.linspace(0, 5, 1_000_000)
    seconds = x - 1.7e9
    wobble = np.random.default_rng(0).normal(0, 0.01, len(x))
    if second_column:
        x = np.column_stack([x, wobble if second_column == "unrelated" else x + wobble])
    assert least_squares(x, 3 * seconds + 1).weights[0] == pytest.approx(3, 1e-8)


@pytest.mark.parametrize("value", [0.1, 1 / 3, 1.7e9 + 0.1])
def test_a_constant_column_of_a_million_rows_is_named(value):
    x, y = sample(1_000_003, 2)
    x[:, 0] = value
    with pytest.raises(ValueError, match="Column 0 of x is constant"):
        least_squares(x, y)


@pytest.mark.parametrize("other", ["int64", "Int64", "float64"])
@pytest.mark.parametrize("as_rows", [False, True])
def test_each_column_is_judged_at_its_own_precision(other, as_rows):
    minutes = pd.Series([67, 139, 222, 293, 371], dtype=other)
    x = pd.DataFrame({"hours": (minutes / 60).astype("float32"), "minutes": minutes})
    if as_rows:
        x = list(zip(x["hours"].to_numpy(), minutes, strict=True))
    with pytest.raises(ValueError, match="depend on each other"):
        least_squares(x, [60, 70, 72, 85, 90])


def test_a_model_is_an_ordinary_dataclass():
    hours = pd.Series([2, 4, 6, 8], name="hours")
    model = least_squares(hours, [81, 93, 91, 97])
    assert set(vars(model)) == {field.name for field in dataclasses.fields(model)}
    raised = dataclasses.replace(model, bias=80)
    assert str(raised) == "y = 2.3 hours + 80"
    with pytest.raises(ValueError, match=r"Select \['hours'\]"):
        raised.predict(hours.rename("score"))
