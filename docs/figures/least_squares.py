"""Figures of week3/least-squares."""

import numpy as np
from matplotlib.figure import Figure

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
    draw_residuals,
    note,
    students,
)
from linreg import Model, least_squares, sse

GUESS = 2, 80  # the slope and intercept of the line drawn by eye


def scatter(t: Translate) -> Figure:
    figure, axes = students(t)
    for name, x, y in zip("ABCD", X, Y, strict=True):
        note(axes, f"{name} ({x:g}, {y:g})", x, y, 0, 13, DATA)
    axes.axvline(7, color=GUIDE, linestyle=":", ymax=0.6)
    note(axes, t("7시간이면?", "7 hours?"), 7, 82, 6, 0)
    return figure


def guess(t: Translate) -> Figure:
    figure, axes = students(t)
    a, b = GUESS
    draw_line(axes, a, b)
    axes.plot(0, b, "o", color=LINE, clip_on=False)
    note(axes, t(f"y절편 {b}", f"intercept {b}"), 0, b, 6, -12, LINE)
    axes.plot([4, 5, 5], [a * 4 + b, a * 4 + b, a * 5 + b], color=OTHER)
    note(axes, t("1시간", "1 hour"), 4.5, a * 4 + b, 0, -11, OTHER)
    note(axes, t(f"{a}점: 기울기 {a}", f"up {a}: slope {a}"), 5, a * 4.5 + b, 5, -4, OTHER)
    return figure


def _errors(t: Translate, a: float, b: float, label: str) -> Figure:
    """A line, with each student's error from it."""
    figure, axes = students(t)
    draw_line(axes, a, b, label=label)
    draw_residuals(axes, a, b)
    for name, x, y, error in zip("ABCD", X, Y, Y - (a * X + b), strict=True):
        note(axes, f"{name}: {error:+g}", x, y, 0, 13 if error > 0 else -13, ERROR)
    axes.legend(loc="lower right")
    return figure


def guess_errors(t: Translate) -> Figure:
    a, b = GUESS
    return _errors(t, a, b, t("눈대중", "our guess") + f": {a}x + {b}")


def level_errors(t: Translate) -> Figure:
    return _errors(t, 0, Y.mean(), t("수평선", "level line") + f": {Y.mean():g}")


def deviations(t: Translate) -> Figure:
    figure, axes = students(t)
    mx, my = X.mean(), Y.mean()
    axes.axvline(mx, color=GUIDE, linestyle=":")
    axes.axhline(my, color=GUIDE, linestyle=":")
    axes.plot(mx, my, "k+", markersize=12)
    note(axes, t("평균점", "point of means") + f" ({mx:g}, {my:g})", mx, my, 6, -14)
    for name, x, y in zip("ABCD", X, Y, strict=True):
        note(axes, name, x, y, 7, 7, DATA)

    arrow = {"arrowstyle": "->", "color": OTHER, "linewidth": 2}
    axes.annotate("", (X[0], my), (mx, my), arrowprops=arrow)
    axes.annotate("", (X[0], Y[0] + 0.4), (X[0], my), arrowprops=arrow)
    note(axes, f"{X[0] - mx:g}", (X[0] + mx) / 2, my, 0, -12, OTHER)
    note(axes, f"{Y[0] - my:g}", X[0], (Y[0] + my) / 2, -6, 0, OTHER)
    return figure


def rivals(t: Translate) -> Figure:
    figure, axes = students(t)
    for a, b, color, dashes in (A, B, LINE, "-"), (2.4, 78.5, OTHER, "--"), (2, 80.5, GUIDE, ":"):
        score = sse(Y, Model([a], b).predict(X))
        draw_line(axes, a, b, color, linestyle=dashes, label=f"{a:.1f}x + {b:g}, SSE {score:.1f}")
    axes.plot(X.mean(), Y.mean(), "k+", markersize=12)
    axes.legend(loc="lower right")
    return figure


def parabola(t: Translate) -> Figure:
    seconds = np.linspace(0.1, 1.9, 10)
    height = 10 * seconds - 4.9 * seconds**2 + np.random.default_rng(3).normal(0, 0.18, 10)
    curve = least_squares(np.column_stack([seconds, seconds**2]), height)
    fine = np.linspace(0.05, 1.95)
    figure = Figure()
    axes = figure.subplots()
    axes.scatter(seconds, height, color=DATA, zorder=3, label=t("측정값", "measurements"))
    fitted = curve.predict(np.column_stack([fine, fine**2]))
    axes.plot(fine, fitted, color=LINE, label=t("최소 제곱 포물선", "least-squares parabola"))
    axes.set(xlabel=t("시간(초)", "Time (s)"), ylabel=t("공의 높이(m)", "Height of the ball (m)"))
    axes.legend(loc="lower center")
    return figure


def answer(t: Translate) -> Figure:
    figure, axes = students(t)
    draw_line(axes, A, B, linewidth=2.5)
    draw_residuals(axes, A, B)
    score = A * 7 + B
    axes.plot([7, 7, 0], [75, score, score], color=GUIDE, linestyle=":")
    axes.plot(7, score, "*", color=LINE, markersize=16)
    note(axes, t(f"7시간: {score:.1f}점", f"7 hours: {score:.1f}"), 7, score, -10, 12, LINE)
    note(axes, f"y = {A:.1f}x + {B:.0f}", 2.6, 83, 6, 0, LINE)
    return figure
