"""The recipes of `overfitting` on other people's data, and the failures that the page names."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import linreg
from pages.lessons import definitions
from pages.reuse.columns import PAIRS

FUNCTIONS = (
    "rms folds cv_rmse ahead_rmse students ridge fit_scaled cv_table choose lasso tuned"
    " descent early_stop update mini_batch polynomial"
)
RIDGE_ALPHAS = [0.1, 1, 10, 30, 100, 300, 1000]
SHARES = np.array([0.01, 0.03, 0.1, 0.3, 1])

rng = np.random.default_rng(0)
base, noise = rng.normal(size=(60, 8)), rng.normal(size=60)
signal = base[:, :3] @ [3, -2, 1] + noise
wide = rng.normal(size=(60, 90))
TABLES = {
    "skewed": (np.exp(1.5 * base), signal),
    "collinear": (base[:, :1] + 0.5 * base, signal),
    "a repeated column": (np.column_stack([base, base[:, 0]]), signal),
    "whole won": (
        (5e9 + 1e9 * base).astype(np.int64) // 10 ** np.arange(8),
        (4e9 + 2e8 * signal).astype(np.int64),
    ),
}
WIDE = wide, 4 * wide[:, 0] + noise
NEAR_COPIES = base[:, :1] + 0.02 * base, 3 * base[:, 0] + noise
HARD = {"more columns than rows": WIDE, "near copies": NEAR_COPIES}  # too much for the page's lasso
each_pair = pytest.mark.parametrize(("x", "y"), PAIRS.values(), ids=PAIRS)
each_table = pytest.mark.parametrize(("table", "y"), TABLES.values(), ids=TABLES)
hard_ones_too = pytest.mark.parametrize(("table", "y"), (TABLES | HARD).values(), ids=TABLES | HARD)


@pytest.fixture(scope="module")
def page():
    return definitions("overfitting", *FUNCTIONS.split())


def powers(x, degree):
    return standard(x)[:, None] ** np.arange(1, degree + 1)


def standard(values):
    return (values - values.mean(axis=0)) / values.std(axis=0)


def scaled(model):
    return make_pipeline(StandardScaler(), model)


def exact_lasso(alpha):
    return scaled(Lasso(alpha, tol=1e-10, max_iter=10**6))


def library_cv(page, model, table, y):
    split = PredefinedSplit(page["folds"](len(y)))
    return linreg.mse(y, cross_val_predict(model, table, y, cv=split)) ** 0.5


# Polynomials


@each_pair
@pytest.mark.parametrize("degree", [1, 3, 6])
def test_cross_validation_by_hand_and_by_pipeline(page, x, y, degree):
    table, fold, predicted = powers(x, degree), page["folds"](len(y)), np.zeros(len(y))
    for k in set(fold):
        model = linreg.least_squares(table[fold != k], y[fold != k])
        predicted[fold == k] = model.predict(table[fold == k])
    expected = pytest.approx(linreg.mse(y, predicted) ** 0.5, rel=1e-4)
    assert page["cv_rmse"](x, y, degree) == expected
    model = page["polynomial"](degree, LinearRegression())
    assert library_cv(page, model, x[:, None], y) == expected


@each_pair
def test_a_forecast_sees_only_the_past(page, x, y):
    table = powers(x, 2)
    predicted = linreg.least_squares(table[:32], y[:32]).predict(table[32:])
    assert page["ahead_rmse"](x, y, 2) == pytest.approx(linreg.mse(y[32:], predicted) ** 0.5)


@each_pair
def test_ridge_minimises_the_pages_loss_in_any_units(page, x, y):
    z = powers(x, 4)
    z = (z - z.mean(axis=0)) / z.std(axis=0)
    a = np.linalg.solve(z.T @ z + 10 * np.eye(4), z.T @ y)
    model = page["polynomial"](4, Ridge(10)).fit(x[:, None], y)
    assert model.predict(x[:, None]) == pytest.approx(z @ a + y.mean())


# Ridge and lasso


@hard_ones_too
@pytest.mark.parametrize("alpha", [0.1, 30])
def test_ridge_and_its_cross_validation_are_scikit_learns(page, table, y, alpha):
    a, b = page["fit_scaled"](page["ridge"], table, y, alpha)
    model = scaled(Ridge(alpha))
    assert table @ a + b == pytest.approx(model.fit(table, y).predict(table))
    score = page["cv_table"](page["ridge"], table, y, alpha)
    assert score == pytest.approx(library_cv(page, model, table, y))


@each_table
@pytest.mark.parametrize("share", SHARES)
def test_the_lasso_predicts_as_scikit_learns_does(page, table, y, share):
    a, b = page["fit_scaled"](page["lasso"], table, y, share * y.std())
    expected = exact_lasso(share * y.std()).fit(table, y).predict(table)
    assert page["rms"](table @ a + b - expected) < 0.03 * y.std()
    assert a.any() == (share < 1)


@each_table
@pytest.mark.parametrize("name", ["ridge", "lasso"])
def test_the_chosen_strength_is_the_pipelines(page, table, y, name):
    model, alphas = {
        "ridge": (Ridge(), RIDGE_ALPHAS),
        "lasso": (Lasso(max_iter=100000), SHARES * y.std()),
    }[name]
    search = page["tuned"](model, name, alphas, table, y)
    assert page["choose"](page[name], table, y, alphas) == search.best_params_[f"{name}__alpha"]


@pytest.mark.sweep
def test_the_pages_ranking_holds_for_other_classes_of_students(page):
    def errors(seed):
        rng = np.random.default_rng(seed)
        (table, y), (new, y_new) = page["students"](50, rng), page["students"](1000, rng)
        fits = {"plain": page["fit_scaled"](page["ridge"], table, y, 0)}
        for name, alphas in ("ridge", RIDGE_ALPHAS), ("lasso", SHARES * y.std()):
            alpha = page["choose"](page[name], table, y, alphas)
            fits[name] = page["fit_scaled"](page[name], table, y, alpha)
        fits["early"] = page["early_stop"](table[:40], y[:40], table[40:], y[40:], 100)[:2]
        line = linreg.least_squares(table[:, 0], y).predict(new[:, 0])
        found = [page["rms"](y_new - (new @ a + b)) for a, b in fits.values()]
        return *found, page["rms"](y_new - line), fits["lasso"][0][20:].any()

    plain, ridge, lasso, early, line, kept_survey = np.transpose([errors(i) for i in range(20)])
    for better in ridge, lasso, early:
        assert np.mean(better < np.minimum(plain, line)) >= 0.85
    assert np.mean(ridge < lasso) >= 0.75
    assert ridge.std() < early.std()
    assert kept_survey.mean() > 0.5


def test_standardising_leaves_skew_which_a_logarithm_removes(page):
    table, y = TABLES["skewed"]

    def best(columns):
        return min(page["cv_table"](page["ridge"], columns, y, alpha) for alpha in RIDGE_ALPHAS)

    assert best(table) > 1.5 * best(np.log(table))


def test_a_dummy_of_one_row_gives_nan_but_not_in_the_pipeline(page):
    table = np.column_stack([base, np.arange(60) == 0])
    with pytest.warns(RuntimeWarning):
        assert np.isnan(page["cv_table"](page["ridge"], table, signal, 1))
    assert page["tuned"](Ridge(), "ridge", RIDGE_ALPHAS, table, signal).best_score_ > -2


@pytest.mark.parametrize(("table", "y"), HARD.values(), ids=HARD)
def test_the_pages_weak_lasso_keeps_too_many_columns(page, table, y):
    a, _ = page["fit_scaled"](page["lasso"], table, y, 0.01 * y.std())
    exact = exact_lasso(0.01 * y.std()).fit(table, y)
    assert np.count_nonzero(a) > np.count_nonzero(exact[-1].coef_)


# Early stopping


@hard_ones_too
def test_early_stopping_returns_its_best_epoch_in_the_original_units(page, table, y):
    def after(epochs):
        a, b = page["fit_scaled"](page["descent"], table[:45], y[:45], epochs)
        return table[45:] @ a + b

    a, b, best = page["early_stop"](table[:45], y[:45], table[45:], y[45:], 100)
    assert table[45:] @ a + b == pytest.approx(after(best))
    for other in 0, best // 2, min(best + 100, 4999):
        assert linreg.mse(y[45:], after(best)) <= linreg.mse(y[45:], after(other))


def test_descent_ends_at_least_squares(page):
    table, y = TABLES["whole won"]
    a, b = page["fit_scaled"](page["descent"], table, y, 2000)
    assert table @ a + b == pytest.approx(linreg.least_squares(table, y).predict(table))


def test_one_huge_validation_row_decides_when_to_stop(page):
    table = base.copy()
    usual = page["early_stop"](table[:45], signal[:45], table[45:], signal[45:], 100)[2]
    table[-1, 0] = 500
    assert page["early_stop"](table[:45], signal[:45], table[45:], signal[45:], 100)[2] < usual / 10


# Mini-batches


@each_pair
def test_one_batch_is_plain_descent_and_smaller_ones_end_near_it(page, x, y):
    z = standard(x)
    exact = linreg.least_squares(z, y)
    a, b, _ = page["mini_batch"](z, y, len(y), 0.1, 100)
    assert (a, b) == pytest.approx((exact.weights[0], exact.bias))
    *_, losses = page["mini_batch"](z, y, 12, 0.02, 100)
    assert len(losses) == 400  # the last batch of each epoch has four rows
    assert 1 < np.median(losses[-100:]) / linreg.mse(y, exact.predict(z)) < 1.05


def test_larger_batches_and_lower_rates_wander_less(page):
    def wander(size, lr):
        return np.std(page["mini_batch"](standard(base[:, 0]), signal, size, lr, 100)[2][-200:])

    assert wander(2, 0.1) > 3 * max(wander(10, 0.1), wander(2, 0.01))


def test_small_batches_of_a_skewed_column_make_the_loss_leap(page):
    rng = np.random.default_rng(0)
    z = standard(rng.lognormal(0, 2, 500))
    y = 3 * z + rng.normal(size=500)

    def highest(size, lr):
        return max(page["mini_batch"](z, y, size, lr, 40)[2][-10 * 500 // size :])

    assert highest(2, 0.1) > 10
    assert max(highest(500, 0.1), highest(100, 0.1), highest(2, 0.002)) < 1.5


def test_mini_batches_diverge_on_raw_won(page):
    with pytest.warns(RuntimeWarning):
        a, *_ = page["mini_batch"](*PAIRS["skewed, from won"], 10, 0.1, 50)
    assert not np.isfinite(a)


def test_the_figures_draw_the_pages_own_data_and_loop(page):
    from figures import overfitting

    table, y = page["students"](50, np.random.default_rng(2))
    assert all(map(np.array_equal, overfitting.students(), (table, y)))
    *_, losses = page["mini_batch"](standard(table[:, 0]), y, 10, 0.1, 4)
    assert overfitting.batch_losses(10, 20)[0] == pytest.approx(losses)
