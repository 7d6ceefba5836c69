"""Figures of real-data."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray
from sklearn.datasets import load_diabetes, load_iris

from figures.common import DATA, ERROR, GUIDE, LINE, OTHER, Translate, draw_line, note
from linreg import least_squares


def _patients() -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each patient's BMI and progression."""
    features, progression = load_diabetes(return_X_y=True, scaled=False)
    return features[:, 2], progression


def _scatter(t: Translate, x: NDArray[np.float64], y: NDArray[np.float64]) -> tuple[Figure, Axes]:
    figure = Figure()
    axes = figure.subplots()
    axes.scatter(x, y, color=DATA, s=12, alpha=0.6)
    axes.set(xlabel="BMI", ylabel=t("진행도", "Progression"))
    return figure, axes


def bmi(t: Translate) -> Figure:
    x, y = _patients()
    figure, axes = _scatter(t, x, y)
    model = least_squares(x, y)
    draw_line(axes, model.weights[0], model.bias)
    return figure


def patterns(t: Translate) -> Figure:
    x = np.linspace(1, 10, 110)
    noise = np.random.default_rng(4).uniform(-1.6, 1.6, len(x))
    cases = {
        t("고른 띠", "Even band"): 5 * x + 4 * noise,
        t("곡선", "Curve"): 5 * x + 0.8 * (x - 5.5) ** 2 + 1.5 * noise,
        t("깔때기", "Funnel"): 5 * x + 0.09 * x**2 * noise,
    }
    figure = Figure(figsize=(4.8, 5.6))
    for axes, (title, y) in zip(figure.subplots(3), cases.items(), strict=True):
        predicted = least_squares(x, y).predict(x)
        axes.scatter(predicted, y - predicted, color=DATA, s=12)
        axes.axhline(0, color=LINE)
        axes.set(title=title, ylabel=t("잔차", "Residual"), xticks=[], yticks=[0], ylim=(-16, 16))
    figure.axes[-1].set_xlabel(t("예측값", "Prediction"))
    return figure


def outlier(t: Translate) -> Figure:
    correct, y = (column[:12] for column in _patients())
    mistyped = np.append(321, correct[1:])
    figure, axes = _scatter(t, mistyped[1:], y[1:])
    axes.set(xlim=(0, 340), ylim=(0, 360))
    for x, color, dashes, label in (
        (correct, LINE, "-", t("원래 데이터", "correct data")),
        (mistyped, ERROR, "--", t("오타가 있는 데이터", "with the mistake")),
    ):
        model = least_squares(x, y)
        draw_line(axes, model.weights[0], model.bias, color, linestyle=dashes, label=label)
    axes.scatter(mistyped[0], y[0], color=ERROR, marker="X", s=70)
    note(axes, t("오타", "mistyped"), mistyped[0], y[0], -6, -10, ERROR)
    axes.legend(loc="upper right")
    return figure


def correlations(t: Translate) -> Figure:
    x, noise = np.random.default_rng(1).normal(size=(2, 120))
    noise -= least_squares(x, noise).predict(x)
    x, noise = x / x.std(), noise / noise.std()
    bend = x**2 - least_squares(x, x**2).predict(x)
    clouds = [r * x + (1 - r**2) ** 0.5 * noise for r in (0.9, 0.5, 0, -0.5, -0.9)]
    figure = Figure(figsize=(4.8, 3.5))
    for axes, y in zip(figure.subplots(2, 3).flat, [*clouds, bend + noise / 5], strict=True):
        axes.scatter(x, y, color=DATA, s=6, alpha=0.7)
        axes.set(title=f"$r = {np.corrcoef(x, y)[0, 1]:z.1f}$", xticks=[], yticks=[])
    return figure


def confounding(t: Translate) -> Figure:
    """The page's 16 irises, without and with their species."""
    flowers, all_species = load_iris(return_X_y=True)
    rows = [*range(8), *range(50, 58)]
    sepal, petal, species = flowers[rows, 1], flowers[rows, 2], all_species[rows]
    figure = Figure(figsize=(4.8, 5.6))
    above, below = figure.subplots(2, sharex=True, sharey=True)
    above.set(xlim=(2.1, 4.1), ylim=(0.3, 5.9))

    alone = least_squares(sepal, petal)
    above.scatter(sepal, petal, color=GUIDE, s=25)
    draw_line(above, alone.weights[0], alone.bias)
    above.set_title(t("품종을 무시하면", "Ignoring species") + f": ${alone.weights[0]:.2f}$")

    together = least_squares(np.column_stack([sepal, species]), petal)
    slope, gap = together.weights
    for code, name, color, marker in (
        (0, t("세토사", "setosa"), DATA, "o"),
        (1, t("버시컬러", "versicolor"), OTHER, "^"),
    ):
        own = species == code
        intercept = together.bias + gap * code
        below.scatter(sepal[own], petal[own], color=color, marker=marker, s=25)
        draw_line(below, slope, intercept, color)
        note(below, name, 2.15, slope * 2.15 + intercept, 1, 22, color)
    below.set_title(t("같은 품종끼리 비교하면", "Within a species") + f": $+{slope:.2f}$")
    below.set_xlabel(t("꽃받침 너비 (cm)", "Sepal width (cm)"))
    figure.supylabel(t("꽃잎 길이 (cm)", "Petal length (cm)"), fontsize="medium")
    return figure


def costs(t: Translate) -> Figure:
    rows, epochs = 1e6, 1000
    features = np.logspace(0, 6, 100)
    solving = rows * features**2 + features**3
    descending = 2 * rows * features * epochs
    figure = Figure()
    axes = figure.subplots()
    axes.loglog(features, solving, color=LINE, label=t("공식", "solve"))
    axes.loglog(features, descending, "--", color=DATA, label=t("경사 하강법", "descend"))
    axes.axvline(2 * epochs, color=GUIDE, linestyle=":")
    note(axes, t("공식이 유리", "solving wins"), 2 * epochs, solving[0], -8, 4, LINE)
    note(axes, t("경사 하강법이 유리", "descent wins"), 2 * epochs, solving[0], 8, 4, DATA)
    axes.set(xlabel=t("특성의 수", "Features"), ylabel=t("곱셈 횟수", "Multiplications"))
    axes.legend(loc="upper left")
    return figure
