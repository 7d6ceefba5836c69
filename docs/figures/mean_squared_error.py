"""Figures of week4/mean-squared-error."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from figures.common import (
    DATA,
    ERROR,
    GUIDE,
    LINE,
    A,
    B,
    Translate,
    X,
    Y,
    draw_line,
    draw_residuals,
    draw_squares,
    note,
    students,
)
from linreg import Model, mse

TRIAL = 3, 76
RESIDUALS = Y - Model([TRIAL[0]], TRIAL[1]).predict(X)


def loss(a: float, b: float = B) -> float:
    return mse(Y, a * X + b)


def draw_parabola(axes: Axes, low: float, high: float) -> None:
    """The MSE against the slope, with the intercept held at its best value."""
    slopes = np.linspace(low, high, 60)
    axes.plot(slopes, [loss(a) for a in slopes], color=GUIDE)


def slope_axes(t: Translate) -> tuple[Figure, Axes]:
    figure = Figure()
    axes = figure.subplots()
    draw_parabola(axes, 0.3, 4.3)
    axes.set(xlabel=t("기울기 a", "Slope a") + f" (b = {B:g})", ylabel="MSE")
    axes.set(xlim=(0, 4.8), ylim=(-12, 135))
    return figure, axes


def errors(t: Translate) -> Figure:
    figure, axes = students(t)
    draw_line(axes, *TRIAL)
    draw_residuals(axes, *TRIAL)
    for name, x, y, error in zip("ABCD", X, Y, RESIDUALS, strict=True):
        note(axes, f"{name}: {error:g}", x, y, -8 if error > 0 else 8, 0, ERROR)
    return figure


def squares(t: Translate) -> Figure:
    figure, axes = students(t)
    draw_line(axes, *TRIAL)
    draw_squares(axes, *TRIAL)
    terms = " + ".join(f"{residual**2:g}" for residual in RESIDUALS)
    note(axes, f"MSE = ({terms}) / {len(X)} = {loss(*TRIAL):g}", 10, 77, -1, 0, ERROR)
    return figure


def tilts(t: Translate) -> Figure:
    figure = Figure(figsize=(4.8, 4.4))
    panels = figure.subplots(2, sharex=True)
    names = t("너무 완만함", "Too flat"), t("너무 가파름", "Too steep")
    for axes, a, name in zip(panels, (1, 4), names, strict=True):
        axes.scatter(X, Y, color=DATA, s=45, zorder=3)
        axes.set(xlim=(0, 10), ylim=(75, 115), ylabel=t("성적", "Score"))
        axes.set_title(f"{name}: a = {a}, MSE {loss(a):.0f}", fontsize=11)
        draw_line(axes, a, B)
        draw_residuals(axes, a, B)
    panels[-1].set_xlabel(t("공부 시간", "Study hours"))
    return figure


def parabola(t: Translate) -> Figure:
    figure, axes = slope_axes(t)
    for a, dx, dy in (1, 8, 4), (2, -10, -5), (3, 8, -4), (4, -8, 4):
        axes.plot(a, loss(a), "o", color=DATA)
        note(axes, f"{loss(a):.0f}", a, loss(a), dx, dy, DATA)
    axes.plot(A, loss(A), "o", color=LINE)
    note(axes, f"({A:.1f}, {loss(A):.1f})", A + 0.1, loss(A), 0, -14, LINE)
    return figure
