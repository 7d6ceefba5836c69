"""Figures of uncertainty."""

from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.polynomial import Polynomial
from scipy.stats import linregress
from scipy.stats import t as student

from figures.common import (
    DATA,
    ERROR,
    GUIDE,
    LINE,
    OTHER,
    A,
    B,
    Translate,
    X,
    Y,
    draw_line,
    note,
    students,
)

MULTIPLIER = student.ppf(0.975, len(X) - 2)
SHOWN = 40


def _samples() -> Any:
    """The page's simulated scores, a sample to a row."""
    return 2 * X + 80 + np.random.default_rng(0).normal(0, 4, (4000, len(X)))


def many_lines(t: Translate) -> Figure:
    slopes, intercepts = np.polyfit(X, _samples().T, 1)
    figure = Figure(figsize=(4.8, 5.4))
    above, below = figure.subplots(2)
    above.set(xlim=(0, 10), xlabel=t("공부 시간", "Study hours"), ylabel=t("성적", "Score"))
    for a, b in zip(slopes[:SHOWN], intercepts[:SHOWN], strict=True):
        draw_line(above, a, b, LINE, alpha=0.35, linewidth=1)
    draw_line(above, 2, 80, DATA, linewidth=2.5, linestyle="--", label=t("참 직선", "true line"))
    above.legend(loc="upper left")
    below.hist(slopes, bins=40, color=LINE, alpha=0.6)
    below.axvline(2, color=DATA, linewidth=2.5, linestyle="--")
    below.set(xlabel=t("추정한 기울기", "Fitted slope"), ylabel=t("표본의 개수", "Samples"))
    return figure


def intervals(t: Translate) -> Figure:
    figure = Figure()
    axes = figure.subplots()
    for number, scores in enumerate(_samples()[::100], 1):
        line = linregress(X, scores)
        margin = MULTIPLIER * line.stderr
        color, marker = (GUIDE, ".") if abs(line.slope - 2) <= margin else (ERROR, "x")
        axes.errorbar(number, line.slope, margin, color=color, marker=marker, linewidth=1.2)
    axes.axhline(2, color=DATA, linestyle="--")
    axes.set(xlabel=t("표본 번호", "Sample"), ylabel=t("기울기", "Slope"))
    return figure


def bands(t: Translate) -> Figure:
    figure, axes = students(t)
    grid = np.linspace(0, 10, 60)
    s = np.sqrt(np.sum((Y - A * X - B) ** 2) / (len(X) - 2))
    h = (1 + (grid - X.mean()) ** 2 / X.var()) / len(X)
    for extra, alpha, label in (
        (1, 0.15, t("한 명의 예측 구간", "for one student")),
        (0, 0.35, t("평균의 신뢰 구간", "for the mean")),
    ):
        margin = MULTIPLIER * s * np.sqrt(extra + h)
        low, high = A * grid + B - margin, A * grid + B + margin
        axes.fill_between(grid, low, high, color=LINE, alpha=alpha, linewidth=0, label=label)
    draw_line(axes, A, B)
    axes.set_ylim(45, 135)
    axes.legend(loc="upper left")
    return figure


def failures(t: Translate) -> Figure:
    x = np.linspace(2, 8, 80)
    z = np.random.default_rng(3).normal(size=len(x))
    cases = {
        t("1. 곡선", "1. Bent"): z + (x - 5) ** 2,
        t("2. 깔때기", "2. Funnel"): z * x**3,
        t("3. 독립 아님", "3. Dependent"): z.cumsum(),
        t("4. 치우침", "4. Skewed"): z**2,
    }
    figure = Figure(figsize=(4.8, 4.2))
    for axes, (title, y) in zip(figure.subplots(2, 2).flat, cases.items(), strict=True):
        axes.scatter(x, y - Polynomial.fit(x, y, 1)(x), color=DATA, s=8)
        axes.axhline(0, color=LINE)
        axes.set(title=title, xlabel="$x$", xticks=[], yticks=[0])
    figure.axes[2].set_xlabel(t("수집한 순서", "Order of collection"))
    figure.supylabel(t("잔차", "Residual"), fontsize="medium")
    return figure


def bootstrap(t: Translate) -> Figure:
    """A sample of 12, and three redrawn from it. A dot grows with its repeats."""
    rng = np.random.default_rng(6)
    x = np.linspace(2, 8, 12)
    y = 2 * x + 80 + rng.normal(0, 4, len(x))
    draws = [np.arange(len(x)), *rng.integers(0, len(x), (3, len(x)))]
    names = [t("원래 표본", "Sample"), *(t(f"복원 추출 {k}", f"Redraw {k}") for k in (1, 2, 3))]
    figure = Figure(figsize=(4.8, 4))
    grid = figure.subplots(2, 2, sharex=True, sharey=True)
    for axes, name, rows in zip(grid.flat, names, draws, strict=True):
        times = np.bincount(rows, minlength=len(x))
        axes.scatter(x, y, color=DATA, s=22 * times**1.5)
        axes.scatter(x[times == 0], y[times == 0], color=GUIDE, marker="x", s=16, linewidth=0.8)
        a, b = np.polyfit(x[rows], y[rows], 1)
        axes.plot(x, a * x + b, color=LINE)
        axes.margins(0.1)
        axes.set(title=f"{name}: $a = {a:.1f}$", xticks=[], yticks=[])
    return figure


def bells(t: Translate) -> Figure:
    """The noise's bell at each student, around a good line and a poor one."""
    sigma = 4
    offsets = np.linspace(-3 * sigma, 3 * sigma, 80)
    outline = np.exp(-(offsets**2) / (2 * sigma**2))
    candidates = {
        t("최소 제곱 직선", "Least squares"): (A, B),
        t("수평선", "A level line"): (0, Y.mean()),
    }
    figure = Figure(figsize=(4.8, 6))
    panels = figure.subplots(2, sharex=True, sharey=True)
    for axes, (name, (a, b)) in zip(panels, candidates.items(), strict=True):
        axes.set(xlim=(1, 10), xticks=X, ylabel=t("성적", "Score"))
        draw_line(axes, a, b)
        centres = a * X + b
        heights = np.exp(-((Y - centres) ** 2) / (2 * sigma**2))
        for x, y, centre, height in zip(X, Y, centres, heights, strict=True):
            axes.fill_betweenx(centre + offsets, x, x + outline, color=GUIDE, alpha=0.25)
            axes.hlines(y, x, x + height, color=ERROR, linewidth=3)
            above_line = y > a * (x + 1) + b
            note(axes, f"{height:.2f}", x + height, y, 5, 5 if above_line else -5, ERROR)
        axes.scatter(X, Y, color=DATA, s=25, zorder=3)
        axes.set_title(f"{name}: {t('높이의 곱', 'product')} {heights.prod():.3f}")
    panels[-1].set_xlabel(t("공부 시간", "Study hours"))
    return figure


def losses(t: Translate) -> Figure:
    x = np.arange(1.0, 10)
    y = 2 * x + np.random.default_rng(0).normal(0, 0.7, len(x))
    y[-2] = 40
    # A line of least absolute error passes through two of the points.
    lines = [Polynomial.fit(x[[i, j]], y[[i, j]], 1) for i, j in combinations(range(len(x)), 2)]
    absolute = min(lines, key=lambda line: np.abs(y - line(x)).sum())
    figure = Figure(figsize=(4.8, 3))
    axes = figure.subplots()
    axes.scatter(x, y, color=DATA, s=25, zorder=3)
    axes.plot(x, Polynomial.fit(x, y, 1)(x), color=LINE, label=t("제곱 오차", "squared error"))
    axes.plot(x, absolute(x), "--", color=OTHER, label=t("절대 오차", "absolute error"))
    note(axes, t("이상치", "outlier"), x[-2], y[-2], -8, 0)
    axes.set(xlabel="$x$", ylabel="$y$")
    axes.legend(loc="upper left")
    return figure


def to_the_mean(t: Translate) -> Figure:
    rng = np.random.default_rng(4)
    skill = rng.normal(70, 7, 1000)
    first, second = skill + rng.normal(0, 7, (2, 1000))
    figure = Figure(figsize=(4.8, 4))
    axes = figure.subplots()
    axes.scatter(first, second, color=DATA, s=6, alpha=0.25)
    axes.set(xlim=(38, 102), ylim=(38, 102))
    draw_line(axes, 1, 0, GUIDE, linestyle="--", label=t("두 성적이 같은 선", "same score twice"))
    a, b = np.polyfit(first, second, 1)
    draw_line(axes, a, b, label=t("최소 제곱 직선", "least-squares line"))
    for group in first > 80, first < 60:
        before, after = first[group].mean(), second[group].mean()
        arrow = {"arrowstyle": "-|>", "color": ERROR, "linewidth": 2, "shrinkA": 0}
        axes.annotate("", (before, after), (before, before), arrowprops=arrow)
        axes.scatter(before, after, color=ERROR, s=30, zorder=3)
    axes.set(xlabel=t("첫 시험", "First test"), ylabel=t("둘째 시험", "Second test"))
    axes.legend(loc="upper left")
    return figure
