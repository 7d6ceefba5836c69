"""Figures of regression-table."""

import textwrap
from collections import Counter
from itertools import permutations
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from numpy.polynomial import Polynomial
from sklearn.datasets import load_diabetes
from statsmodels.api import OLS, add_constant
from statsmodels.datasets import engel

from figures.common import DATA, ERROR, GUIDE, LINE, OTHER, A, Translate, X, Y, note


def _households() -> Any:
    """Income and food spending, with the richest household last."""
    return engel.load_pandas().data.sort_values("income")[["income", "foodexp"]].to_numpy().T


def _scatter(axes: Axes, x: Any, y: Any) -> None:
    axes.scatter(x[:-1], y[:-1], color=DATA, s=9, alpha=0.5)
    axes.scatter(x[-1], y[-1], color=ERROR, marker="X", s=60)


def _residuals(axes: Axes, x: Any, y: Any, t: Translate) -> None:
    _scatter(axes, x, y - Polynomial.fit(x, y, 1)(x))
    axes.axhline(0, color=LINE)
    axes.set_ylabel(t("잔차", "Residual"))


def shuffles(t: Translate) -> Figure:
    figure = Figure(figsize=(4.8, 1.7))
    axes = figure.subplots()
    slopes = Counter(round(np.polyfit(X, order, 1)[0], 6) for order in permutations(Y))
    for slope, count in slopes.items():
        color, marker = (ERROR, "D") if abs(slope) >= round(A, 6) else (GUIDE, "o")
        axes.scatter([slope] * count, range(count), color=color, marker=marker, s=22)
    axes.vlines([-A, A], -0.5, 2, color=ERROR, linestyle=":")
    note(axes, t("실제 기울기", "real slope"), A, 2, 0, 8, ERROR)
    axes.set(xlabel=t("순서를 섞어 구한 기울기", "Slope after shuffling"), yticks=[])
    axes.set(xlim=(-3, 3), ylim=(-0.5, 2.8))
    axes.spines["left"].set_visible(False)
    return figure


def summary(t: Translate) -> Figure:
    """The text that statsmodels prints, with a frame and a label on each of its five parts."""
    inputs, progress = load_diabetes(return_X_y=True, as_frame=True, scaled=False)
    lines = str(OLS(progress, add_constant(inputs)).fit().summary()).splitlines()
    for row in 5, 6:  # the date and the time, which the page blanks too
        lines[row] = lines[row][:5].ljust(37) + lines[row][37:]
    notes = lines[33], " ".join(lines[34:])  # they are wider than the table
    lines[33:] = [piece for text in notes for piece in textwrap.wrap(text, 78)]
    # Each part's label, colour, first and last line, and left and right edge in characters.
    parts = [
        (t("1. 데이터와 모델", "1. What was fitted"), DATA, 2, 10, 0, 38),
        (t("2. 모델 전체", "2. The whole model"), LINE, 2, 10, 40, 78),
        (t("3. 계수", "3. The coefficients"), ERROR, 12, 24, 0, 78),
        (t("4. 잔차 진단", "4. Checks of the residuals"), OTHER, 26, 29, 0, 78),
        (t("5. 주석", "5. The notes"), GUIDE, 32, len(lines) - 1, 0, 78),
    ]
    first_lines = {first for _, _, first, *_ in parts}

    def depth(row: int) -> float:
        """How far down a line is drawn, with room above each part for its label."""
        return row + 2.2 * sum(first <= row for first in first_lines)

    columns = 80
    column_inches = 6 / 110  # whole pixels in the PNG, which rounds each letter's width
    figure = Figure(figsize=(columns * column_inches, 5.8))
    axes = figure.subplots()
    axes.set_position((0, 0, 1, 1))
    axes.set(xlim=(-1, columns - 1), ylim=(depth(len(lines)), -1))
    axes.set_axis_off()
    letter_width = 0.602  # of DejaVu Sans Mono, as a share of its size
    size = 72 * column_inches / letter_width
    for row, line in enumerate(lines):
        axes.text(0, depth(row), line, family="DejaVu Sans Mono", size=size, va="center")
    for label, color, first, last, left, right in parts:
        corner = left - 0.5, depth(first) - 0.6
        extent = right - left + 1, last - first + 1.2
        axes.add_patch(Rectangle(corner, *extent, facecolor=(color, 0.08), edgecolor=color))
        axes.text(left, depth(first) - 1.1, label, color=color)
    return figure


def funnel(t: Translate) -> Figure:
    x, y = _households()
    figure = Figure(figsize=(4.8, 4.8))
    above, below = figure.subplots(2, sharex=True, height_ratios=(3, 2))
    _scatter(above, x, y)
    for count, color, dashes, label in (
        (len(x), LINE, "-", t("전체 가구", "all households")),
        (len(x) - 1, OTHER, "--", t("× 가구 제외", "without ×")),
    ):
        line = Polynomial.fit(x[:count], y[:count], 1)
        above.plot(x, line(x), dashes, color=color, label=label)
    above.set_ylabel(t("식비", "Food spending"))
    above.legend(loc="upper left")
    _residuals(below, x, y, t)
    below.set_xlabel(t("소득", "Income"))
    return figure


def logs(t: Translate) -> Figure:
    x, y = np.log(_households())
    figure = Figure(figsize=(4.8, 2.3))
    axes = figure.subplots()
    _residuals(axes, x, y, t)
    axes.set_xlabel(t("로그 소득", "Log income"))
    return figure
