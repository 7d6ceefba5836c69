"""Input as people have it gives one result, or an error that names the cause."""

import ast
import copy
import inspect
from datetime import date
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import linreg
from bookbuild.config import DOCS, LANGUAGES, linreg_sources

X, Y = [2, 4, 6, 8], [81, 93, 91, 97]
DTYPES = ["i1", "u1", "i4", "u8", "f2", "f4", ">f8", np.longdouble, object]
FORMS = {
    "list": list,
    "tuple": tuple,
    "column": lambda values: [[value] for value in values],
    "series": pd.Series,
    "frame": lambda values: pd.DataFrame({"v": values}),
    "sparse": lambda values: pd.DataFrame({"v": pd.arrays.SparseArray(values)}),
    "nullable": lambda values: pd.Series(values, dtype="Int64"),
    "category": lambda values: pd.Series(values, dtype="category"),
    "unmasked": np.ma.array,
    "decimal": lambda values: [Decimal(value) for value in values],
    "fraction": lambda values: [Fraction(value) for value in values],
} | {str(dtype): lambda values, dtype=dtype: np.array(values, dtype) for dtype in DTYPES}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_result_and_is_unchanged(form):
    x, y = form(X), form(Y)
    before = copy.deepcopy((x, y))
    for model in linreg.least_squares(x, y), linreg.gradient_descent(x, y, 0.03, 4000).model:
        assert (*model.weights, model.bias) == pytest.approx((2.3, 79))
        assert model.predict(x).shape == (4,)
        assert linreg.mse(y, model.predict(x)) == pytest.approx(8.3)
    assert linreg.sse(x, y) == 79**2 + 89**2 + 85**2 + 89**2  # small integer types would overflow
    assert np.array_equal(x, before[0]) and np.array_equal(y, before[1])


def test_a_frame_of_mixed_types_keeps_its_names():
    frame = pd.DataFrame({"hours": X, "tutored": [False, True, True, True]})
    model = linreg.least_squares(frame, Y)
    assert str(model) == "y = 1 hours + 8.66667 tutored + 79"
    with pytest.raises(ValueError, match=r"Select \['hours', 'tutored'\]"):
        model.predict(frame[["tutored", "hours"]])


@pytest.mark.parametrize("column", ["hours", ["hours"]])
def test_a_model_predicts_only_from_the_column_that_it_was_fitted_on(column):
    frame = pd.DataFrame({"hours": X, "score": Y}, index=list("ABCD"))
    data = frame[column], frame["score"]
    for model in linreg.least_squares(*data), linreg.gradient_descent(*data, 0.03, 4000).model:
        for wrong in frame["score"], frame[["score"]]:
            with pytest.raises(ValueError, match=r"\['score'\]. Select \['hours'\]"):
                model.predict(wrong)
        for right in frame["hours"], frame[["hours"]], pd.Series(X), frame[["hours"]].loc["A"]:
            assert model.predict(right)[0] == pytest.approx(83.6)
    assert str(linreg.least_squares(frame["hours"], Y)) == "y = 2.3 hours + 79"


def test_large_values_that_lose_nothing_that_matters_are_accepted():
    nanoseconds = np.array(X) * 3600 * 10**9 + 1_700_000_000_000_000_000
    assert linreg.least_squares(nanoseconds, Y).weights[0] * 3600e9 == pytest.approx(2.3)
    assert linreg.least_squares([Decimal(v) / 10 for v in X], Y).weights[0] == pytest.approx(23)


BIG = [2**60 + value for value in X]
HIDDEN = np.ma.array(X, mask=[0, 0, 1, 0])
BAD_X = [
    ([], "x is empty"),
    (pd.DataFrame(), "x is empty"),
    (X[:3], "have 3 and 4 rows"),
    ([[1, 2], [3], [4], [5]], "rows of different lengths"),
    (np.ones((4, 1, 1)), "not a column or a table"),
    (None, "not a column or a table"),
    (dict(enumerate(X)), "not a column or a table"),
    (["2", "4", "6", "8"], "non-number '2' at row 0"),
    (pd.Series(["2", "4.5", "?", "8"]), r"non-number '\?' at row 2"),
    ([2, 4, "six", 8], "non-number 'six' at row 2"),
    (pd.DataFrame({"a": X, "name": list("ABCD")}), "'A' at row 0, column 'name'.*get_dummies"),
    ([date(2026, 1, day) for day in X], "non-number datetime.date"),
    ([2, None, 6, 8], "missing or infinite value at row 1"),
    ([2, 4, 6, -np.inf], "missing or infinite value at row 3"),
    ([[2, 0], [4, 4], [6, np.nan], [8, 3]], "missing or infinite value at row 2, column 1"),
    (pd.DataFrame({"a": X, "b": pd.array([1, None, 2, 3])}), "missing .* row 1, column 'b'"),
    (HIDDEN, "missing or infinite value at row 2"),
    (np.array(X) + 1j, "complex128, not real numbers"),
    (pd.Series(pd.to_datetime(X, unit="D")), "datetime64.*not real numbers"),
    (BIG, "more digits than a float holds at row 0"),
    (pd.DataFrame({"a": [0.5, 1, 3, 2], "t": BIG}), "more digits .* row 0, column 't'"),
]


@pytest.mark.parametrize("fit", [linreg.least_squares, linreg.gradient_descent])
@pytest.mark.parametrize(("x", "message"), BAD_X)
def test_bad_x_is_refused_with_its_cause(fit, x, message):
    with pytest.raises(ValueError, match=message):
        fit(x, Y)


@pytest.mark.parametrize("function", [linreg.least_squares, linreg.sse, linreg.mse, linreg.r2])
def test_rows_that_may_not_belong_together_are_refused(function):
    with pytest.raises(ValueError, match="different pandas indexes"):
        function(pd.Series(X), pd.Series(Y).sort_values())
    with pytest.raises(ValueError, match="has 2 columns"):
        function(X, np.ones((4, 2)))
    with pytest.raises(ValueError, match="rows"):
        function(X, [90])


def test_the_wrong_number_of_features_is_refused():
    with pytest.raises(ValueError, match=r"x has 1 feature\(s\), not 2"):
        linreg.Model([1, 2], 3).predict([7, 4])


@pytest.mark.parametrize("y", [[0, 0, 0], [0.1] * 3, [0.3, 0.1 + 0.2, 0.7 - 0.4]])
def test_r2_of_a_constant_is_refused(y):
    with pytest.raises(ValueError, match="y is constant"):
        linreg.r2(y, [1, 2, 3])


def longest_words_of_each_error(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Raise) and getattr(node.exc.func, "id", "") == "ValueError":
            texts = [str(part.value) for part in ast.walk(node) if isinstance(part, ast.Constant)]
            yield max(texts, key=len).strip()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_api_page_shows_every_name_and_every_error_of_the_core(language):
    page = (DOCS / language / "reference/api.md").read_text("utf-8")
    assert all(f"::: linreg.{name}\n" in page for name in [*linreg.__all__, "load"])
    core = [source for path, source in linreg_sources().items() if "/" not in path]
    messages = [words for source in core for words in longest_words_of_each_error(source)]
    assert len(messages) > 15
    assert [words for words in messages if words not in page] == []


PUBLIC_FUNCTIONS = [
    function
    for function in [*(getattr(linreg, name) for name in linreg.__all__), linreg.Model.predict]
    if inspect.isfunction(function)
]


@pytest.mark.parametrize("function", PUBLIC_FUNCTIONS, ids=lambda function: function.__name__)
def test_each_public_function_documents_its_parameters_errors_and_an_example(function):
    parameters = set(inspect.signature(function).parameters) - {"self"}
    wanted = [*(f"{name}:" for name in parameters), "Returns:", "Raises:", ">>> "]
    assert [part for part in wanted if part not in function.__doc__] == []
