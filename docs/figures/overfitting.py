"""Figures of overfitting."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from numpy.polynomial import Polynomial
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from vega_datasets import local_data

from bookbuild.activities.explorers import wave_samples
from figures.common import DATA, ERROR, GUIDE, LINE, OTHER, Translate, note
from linreg import gradient_descent, least_squares

GRID = np.linspace(0, 6, 150)
QUIZZES = 20  # the first columns of `students`; the rest are the survey


def wave(n: int, rng: np.random.Generator) -> tuple[Any, Any]:
    x = rng.uniform(0, 6, n)
    return x, 10 * np.sin(x) + rng.normal(0, 3, n)


def students() -> tuple[Any, Any]:
    """The page's `X` and `y`."""
    rng = np.random.default_rng(2)
    skill = rng.normal(60, 10, (50, 1))
    quizzes = skill + rng.normal(0, 5, (50, QUIZZES))
    survey = rng.uniform(1, 5, (50, 10))
    return np.column_stack([quizzes, survey]), skill[:, 0] + rng.normal(0, 4, 50)


def _rms(error: Any) -> Any:
    return np.sqrt(np.mean(error**2, axis=-1))


def _degree(t: Translate, degree: int) -> str:
    return t(f"{degree}차", f"degree {degree}")


def _two_errors(axes: Axes, t: Translate, along: Any, train: Any, val: Any, dots: bool) -> None:
    axes.plot(along, train, "o-" if dots else "-", color=DATA, label=t("학습", "training"), ms=4)
    axes.plot(along, val, "s--" if dots else "--", color=ERROR, label=t("검증", "validation"), ms=4)
    axes.set_ylabel("RMSE")


def _log_x(axes: Axes, ticks: list[float]) -> None:
    """A logarithmic axis, labelled with ordinary numbers."""
    axes.set_xscale("log")
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.minorticks_off()


def degrees(t: Translate) -> Figure:
    samples = wave_samples()
    fits = {degree: Polynomial.fit(*samples[0], degree) for degree in range(1, 11)}
    figure = Figure(figsize=(4.8, 5.8))
    above, below = figure.subplots(2)
    above.scatter(*samples[0], color=DATA, s=18, zorder=3)
    for degree, color, dashes in ((1, GUIDE, ":"), (3, LINE, "-"), (10, ERROR, "--")):
        above.plot(GRID, fits[degree](GRID), dashes, color=color, label=_degree(t, degree))
    above.set(xlabel="$x$", ylabel="$y$", ylim=(-22, 22))
    above.legend(loc="lower left", bbox_to_anchor=(0.12, 0))
    train, val = ([_rms(y - curve(x)) for curve in fits.values()] for x, y in samples)
    _two_errors(below, t, list(fits), train, val, dots=True)
    below.set(xlabel=t("차수", "Degree"), xticks=list(fits), ylim=(0, 20))
    below.legend(loc="upper left")
    return figure


def rows(t: Translate) -> Figure:
    x_val, y_val = wave_samples()[1]
    sizes = [20, 30, 50, 100, 200, 500]
    figure = Figure(figsize=(4.8, 5.4))
    for axes, degree in zip(figure.subplots(2), (1, 9), strict=True):
        medians = []
        for n in sizes:
            rng = np.random.default_rng(0)
            errors = []
            for x, y in (wave(n, rng) for _ in range(30)):
                curve = Polynomial.fit(x, y, degree)
                errors.append([_rms(y - curve(x)), _rms(y_val - curve(x_val))])
            medians.append(np.median(errors, axis=0))
        train, val = np.transpose(medians)
        _two_errors(axes, t, sizes, train, val, dots=True)
        axes.axhline(3, color=GUIDE, linestyle=":", label=t("잡음의 크기", "size of the noise"))
        _log_x(axes, [20, 50, 100, 200, 500])
        axes.set(title=_degree(t, degree), ylim=(0, 13))
        axes.set_xlabel(t("학습 데이터의 행 수", "Training rows"))
    figure.axes[0].legend(loc="upper right")
    return figure


def many_fits(t: Translate) -> Figure:
    titles = {
        1: t("편향이 큼", "high bias"),
        3: t("둘 다 작음", "little of either"),
        9: t("분산이 큼", "high variance"),
    }
    figure = Figure(figsize=(4.8, 6.8))
    for axes, (degree, title) in zip(figure.subplots(3), titles.items(), strict=True):
        rng = np.random.default_rng(0)
        for _ in range(20):
            curve = Polynomial.fit(*wave(20, rng), degree)
            axes.plot(GRID, curve(GRID), color=LINE, linewidth=0.8, alpha=0.5)
        axes.plot(GRID, 10 * np.sin(GRID), "--", color=DATA, label=t("참 곡선", "true wave"))
        axes.axvline(1.5, color=GUIDE, linestyle=":", linewidth=1)
        axes.set(title=f"{_degree(t, degree)}: {title}", ylabel="$y$", ylim=(-22, 22))
    figure.axes[0].legend(loc="upper right")
    figure.axes[-1].set_xlabel("$x$")
    return figure


def folds(t: Translate) -> Figure:
    figure = Figure(figsize=(4.8, 2.6))
    axes = figure.subplots()
    for turn, fold in np.ndindex(5, 5):
        out = turn == fold
        color, word = (ERROR, t("검증", "predict")) if out else (DATA, t("학습", "train"))
        shade = (color, 0.3 if out else 0.08)
        axes.add_patch(Rectangle((fold - 0.46, turn - 0.4), 0.92, 0.8, fc=shade, ec=color))
        axes.text(fold, turn, word, ha="center", va="center", color=color)
    axes.set(xlim=(-0.5, 4.5), ylim=(4.5, -0.5), xlabel=t("폴드 번호", "Fold"))
    axes.set_yticks(range(5), [f"k = {turn}" for turn in range(5)])
    axes.tick_params(length=0)
    axes.grid(False)
    axes.spines[:].set_visible(False)
    return figure


def forecast(t: Translate) -> Figure:
    driving = local_data.driving()
    year, miles = driving["year"].to_numpy(), driving["miles"].to_numpy()
    old = year <= 1999
    figure = Figure()
    axes = figure.subplots()
    axes.scatter(year[old], miles[old], color=DATA, s=12)
    axes.scatter(year[~old], miles[~old], facecolor="none", edgecolor=DATA, s=16)
    for degree, color, dashes in ((1, GUIDE, ":"), (2, LINE, "-"), (5, ERROR, "--")):
        curve = Polynomial.fit(year[old], miles[old], degree)
        axes.plot(year, curve(year), dashes, color=color, label=_degree(t, degree))
    axes.axvline(1999.5, color=GUIDE, linewidth=0.8)
    note(axes, t("학습", "training"), 1999.5, 4000, -5, 0)
    note(axes, t("예측", "forecast"), 1999.5, 4000, 5, 0)
    axes.set(xlabel=t("연도", "Year"), ylabel=t("1인당 주행 거리 (마일)", "Miles per person"))
    axes.legend(loc="upper left")
    return figure


def entangled(t: Translate) -> Figure:
    table, y = students()
    figure = Figure(figsize=(4.8, 5.4))
    above, below = figure.subplots(2)
    above.scatter(table[:, 0], table[:, 1], color=DATA, s=16)
    above.set(xlabel=t("첫째 퀴즈", "First quiz"), ylabel=t("둘째 퀴즈", "Second quiz"))
    below.bar(range(QUIZZES), least_squares(table, y).weights[:QUIZZES], color=LINE)
    below.axhline(0, color=GUIDE, linewidth=0.8)
    below.set(xlabel=t("퀴즈의 열 번호", "Quiz column"), ylabel=t("계수", "Coefficient"))
    below.set_xticks(range(0, QUIZZES, 5))
    return figure


def _path(t: Translate, make: Callable[[float], Any], ticks: list[float], chosen: float) -> Figure:
    """Each coefficient, and the cross-validated error, against the strength."""
    table, y = students()
    split = PredefinedSplit(np.random.default_rng(0).permutation(len(y)) % 5)
    alphas = np.geomspace(ticks[0], ticks[-1], 41)
    models = [make_pipeline(StandardScaler(), make(alpha)) for alpha in alphas]
    paths = np.array([model.fit(table, y)[-1].coef_ for model in models])
    scores = [_rms(y - cross_val_predict(model, table, y, cv=split)) for model in models]

    figure = Figure(figsize=(4.8, 5.8))
    above, below = figure.subplots(2, height_ratios=[2, 1])
    quizzes = above.plot(alphas, paths[:, :QUIZZES], color=DATA, linewidth=1)
    survey = above.plot(alphas, paths[:, QUIZZES:], "--", color=LINE, linewidth=1)
    above.legend([quizzes[0], survey[0]], [t("퀴즈", "quiz"), t("설문", "survey")])
    above.set_ylabel(t("계수", "Coefficient"))
    below.plot(alphas, scores, color=ERROR)
    below.set_ylabel(t("교차 검증 RMSE", "Cross-validated\nRMSE"))
    below.set_xlabel(t("규제 강도 (alpha)", "Strength (alpha)"))
    for axes in above, below:
        axes.axvline(chosen, color=GUIDE, linestyle=":")
        _log_x(axes, ticks)
    return figure


def ridge_path(t: Translate) -> Figure:
    return _path(t, Ridge, [0.1, 1, 10, 100, 1000, 10000], 100)


def lasso_path(t: Translate) -> Figure:
    _, y = students()
    return _path(t, lambda alpha: Lasso(alpha, max_iter=100000), [0.01, 0.1, 1, 10], 0.1 * y.std())


def epochs(t: Translate) -> Figure:
    table, y = students()
    z = (table - table[:40].mean(axis=0)) / table[:40].std(axis=0)
    centred = y - y[:40].mean()
    history = gradient_descent(z[:40], centred[:40], learning_rate=0.01, epochs=5000).history
    errors = centred - history.weights @ z.T  # a row for each epoch, from the start
    train, val = _rms(errors[:, :40]), _rms(errors[:, 40:])
    figure = Figure()
    axes = figure.subplots()
    _two_errors(axes, t, np.arange(1, len(val)), train[1:], val[1:], dots=False)
    best = int(val.argmin())
    axes.axvline(best, color=GUIDE, linestyle=":")
    note(axes, t("여기의 계수를 씁니다", "keep these coefficients"), best, 1, -5, 0)
    _log_x(axes, [1, 10, 100, 1000])
    axes.set(xlabel=t("에포크", "Epochs"), ylim=(0, 10))
    axes.legend(loc="upper left", bbox_to_anchor=(0.15, 1))
    return figure


def batch_losses(size: int, updates: int) -> tuple[list[float], list[float]]:
    """For each update of the page's loop, the MSE of all rows after it, and its batch's before."""
    table, y = students()
    z = (table[:, 0] - table[:, 0].mean()) / table[:, 0].std()
    rng = np.random.default_rng(0)
    shuffled = np.concatenate([rng.permutation(len(y)) for _ in range(updates)])
    a, b = 0.0, 0.0
    whole, own = [], []
    for batch in shuffled.reshape(-1, size)[:updates]:
        error = y[batch] - (a * z[batch] + b)
        a += 0.1 * 2 * np.mean(z[batch] * error)
        b += 0.1 * 2 * np.mean(error)
        own.append(np.mean(error**2))
        whole.append(np.mean((y - (a * z + b)) ** 2))
    return whole, own


def batches(t: Translate) -> Figure:
    figure = Figure(figsize=(4.8, 5.6))
    above, below = figure.subplots(2)
    for size, color, dashes, width in ((2, LINE, "-", 1), (10, OTHER, "-", 2), (50, DATA, "--", 2)):
        label = t(f"배치 크기 {size}", f"batches of {size}")
        for axes, losses in zip((above, below), batch_losses(size, 100), strict=True):
            axes.plot(range(1, 101), losses, dashes, color=color, linewidth=width, label=label)
    above.set(ylabel=t("모든 행의 MSE", "MSE of all rows"), ylim=(35, 80))
    below.set(ylabel=t("배치의 MSE", "MSE of the batch"), ylim=(0, 250))
    below.set_xlabel(t("업데이트 횟수", "Updates"))
    above.legend(loc="upper right")
    return figure
