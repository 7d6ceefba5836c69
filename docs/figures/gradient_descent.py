"""Figures of week4/gradient-descent."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.polynomial import Polynomial

from figures.arrays import KG, KM_PER_L
from figures.common import DATA, ERROR, GUIDE, LINE, OTHER, A, B, Translate, X, Y, note
from figures.mean_squared_error import draw_parabola, loss, slope_axes
from linreg import Model, gradient, gradient_descent

Span = tuple[float, float]  # the two ends of an axis


def path_of_descent(x: np.ndarray, rate: float, updates: int) -> np.ndarray:
    """Row k is the slope and the intercept after k updates."""
    history = gradient_descent(x, Y, learning_rate=rate, epochs=updates).history
    return np.column_stack([history.weights, history.bias])


def derivative(a: float) -> float:
    return float(gradient(Model([a], B), X, Y).weights[0])


def walk(start: float, rate: float, updates: int) -> list[float]:
    """Descent on the slope alone."""
    slopes = [start]
    for _ in range(updates):
        slopes.append(slopes[-1] - rate * derivative(slopes[-1]))
    return slopes


def loss_history(rate: float, updates: int) -> list[float]:
    """The loss along a descent. Unlike `gradient_descent`, this follows a rate that diverges."""
    a, b, history = 0.0, 0.0, []
    for _ in range(updates + 1):
        history.append(loss(a, b))
        weights, bias = gradient(Model([a], b), X, Y)
        a, b = a - rate * weights[0], b - rate * bias
    return history


def draw_start(axes: Axes, x: float, y: float, color: str) -> None:
    axes.plot(x, y, "o", color=color, markersize=11, fillstyle="none")


def draw_contours(
    axes: Axes, x: np.ndarray, slopes: Span, intercepts: Span, levels: list[float]
) -> None:
    """Join the lines whose MSE on the input `x` is one of `levels`."""
    a, b = np.meshgrid(np.linspace(*slopes, 70), np.linspace(*intercepts, 70))
    heights = np.mean((Y - a[..., None] * x - b[..., None]) ** 2, axis=-1)
    axes.contour(a, b, heights, levels, colors=GUIDE, linewidths=0.6)


def tangents(t: Translate) -> Figure:
    figure, axes = slope_axes(t)
    for a, color, dx, dy in (1, OTHER, -10, -8), (A, LINE, 0, -14), (4, ERROR, 10, -6):
        run = np.array([-0.45, 0.45])
        axes.plot(a + run, loss(a) + derivative(a) * run, color=color, linewidth=2.2)
        axes.plot(a, loss(a), "o", color=color)
        note(axes, str(round(derivative(a))), a, loss(a), dx, dy, color)
    note(axes, t("꼭짓점", "vertex"), A, loss(A), 0, 16, LINE)
    return figure


def steps(t: Translate) -> Figure:
    figure, axes = slope_axes(t)
    points = [(a, loss(a)) for a in walk(4, 0.01, 6)]
    axes.plot(*np.transpose(points), "o", color=LINE, markersize=4.5)
    arrow = {"arrowstyle": "->", "color": LINE, "connectionstyle": "arc3,rad=0.35"}
    for here, there in pairwise(points[:4]):
        axes.annotate("", there, here, arrowprops=arrow)
    note(axes, t("출발", "start"), *points[0], 8, -2, LINE)
    for a, height in points[1:3]:
        note(axes, f"{a:.2f}", a, height, 5, -9, LINE)
    return figure


def contours(t: Translate) -> Figure:
    path = path_of_descent(X, 0.03, 600)
    figure = Figure(figsize=(4.8, 4.2))
    axes = figure.subplots()
    draw_contours(axes, X, (-14, 36), (-10, 105), [60, 400, 1500, 4000, 8225])
    axes.plot(*path.T, color=LINE, linewidth=1.2)
    draw_start(axes, 0, 0, LINE)
    note(axes, t("출발", "start"), 0, 0, -9, 0, LINE)
    marks = [
        (1, "o", t("1번 업데이트", "1 update")),
        (100, "s", t("100번 업데이트", "100 updates")),
    ]
    for k, marker, label in marks:
        axes.plot(*path[k], marker, color=LINE, markersize=6, label=label)
    axes.plot(A, B, "*", color=DATA, markersize=13, label=f"({A:g}, {B:g})")
    axes.legend(loc="upper right", handletextpad=0.1, borderaxespad=0)
    axes.set(xlabel=t("기울기 a", "Slope a"), ylabel=t("y절편 b", "Intercept b"), xlim=(-14, 41))
    return figure


def round_contours(t: Translate) -> Figure:
    z = (X - X.mean()) / X.std()
    path = path_of_descent(z, 0.1, 100)
    figure = Figure(figsize=(4.8, 3.8))
    axes = figure.subplots()
    draw_contours(axes, z, (-95, 105), (-12, 140), [400, 1500, 4000, 8225])
    axes.plot(*path[:20].T, ".-", color=LINE, linewidth=1.2)
    draw_start(axes, 0, 0, LINE)
    note(axes, t("출발", "start"), 0, 0, 9, 9, LINE)
    axes.plot(*path[-1], "*", color=DATA, markersize=13)
    axes.set(xlabel=t("z에 대한 기울기", "Slope on z"), aspect="equal")
    axes.set(ylabel=t("z에 대한 y절편", "Intercept on z"))
    return figure


def cars(t: Translate) -> Figure:
    z = (KG - KG.mean()) / KG.std()
    ends = np.array([KG.argmin(), KG.argmax()])
    figure = Figure()
    axes = figure.subplots()
    axes.scatter(KG, KM_PER_L, color=DATA, s=45, zorder=3)
    cases = [
        (1, ":", t("1번", "1 update")),
        (5, "--", t("5번", "5 updates")),
        (100, "-", t("100번", "100 updates")),
    ]
    for updates, dashes, label in cases:
        model = gradient_descent(z, KM_PER_L, learning_rate=0.1, epochs=updates).model
        heights = model.predict(z[ends])
        axes.plot(KG[ends], heights, color=LINE, linestyle=dashes)
        note(axes, label, KG.max(), heights[-1], 8, 0, LINE)
    axes.set(xlabel=t("무게(kg)", "Weight (kg)"), ylabel=t("연비(km/L)", "Fuel economy (km/L)"))
    axes.set(xlim=(1050, 2700), ylim=(0, 12))
    return figure


def rates(t: Translate) -> Figure:
    figure = Figure(figsize=(4.8, 2.9))
    cases = [
        (0.001, 5, OTHER, t("느림", "slow")),
        (0.03, 5, LINE, t("수렴", "converges")),
        (0.06, 2, ERROR, t("발산", "diverges")),
    ]
    for axes, (rate, updates, color, verdict) in zip(figure.subplots(1, 3), cases, strict=True):
        slopes = walk(4, rate, updates)
        reach = 1.12 * max(abs(a - A) for a in slopes)
        draw_parabola(axes, A - reach, A + reach)
        axes.plot(slopes, [loss(a) for a in slopes], ".-", color=color, linewidth=1.2)
        draw_start(axes, slopes[0], loss(slopes[0]), color)
        axes.set(xlabel="a", yticks=[])
        axes.set_title(f"{rate}\n{verdict}", color=color, fontsize=11)
    figure.axes[0].set_ylabel("MSE")
    return figure


def losses(t: Translate) -> Figure:
    figure = Figure()
    axes = figure.subplots()
    for rate, color, dashes in (0.001, OTHER, "--"), (0.03, LINE, "-"), (0.033, ERROR, "-."):
        history = loss_history(rate, 40 if rate > 0.03 else 150)
        axes.plot(history, color=color, linestyle=dashes)
        note(axes, str(rate), len(history) - 1, history[-1], 4, 0, color)
    standard = gradient_descent((X - X.mean()) / X.std(), Y, learning_rate=0.1, epochs=150)
    axes.plot(standard.history.loss, color=DATA, linestyle=":", linewidth=2)
    note(axes, t("0.1, x 표준화", "0.1, x standardised"), 30, loss(A), 1, 10, DATA)
    axes.set(xlabel=t("업데이트 횟수", "Updates"), ylabel="MSE", yscale="log", xlim=(0, 175))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.minorticks_off()
    return figure


def valleys(t: Translate) -> Figure:
    curve = Polynomial([0, 0.35, -2, 0, 1])
    figure = Figure(figsize=(4.8, 2.8))
    axes = figure.subplots()
    grid = np.linspace(-1.7, 1.65, 80)
    axes.plot(grid, curve(grid), color=GUIDE)
    cases = [
        (-1.6, OTHER, t("전역 최솟값", "global minimum")),
        (1.55, ERROR, t("지역 최솟값", "local minimum")),
    ]
    for start, color, label in cases:
        path = np.array([start])
        for _ in range(25):
            path = np.append(path, path[-1] - 0.02 * curve.deriv()(path[-1]))
        axes.plot(path, curve(path), "o", color=color, markersize=4)
        draw_start(axes, start, curve(start), color)
        note(axes, label, path[-1], curve(path[-1]), 0, -14, color)
    axes.set(xlabel=t("학습하는 값", "Value being learnt"), ylabel=t("손실", "Loss"))
    axes.set(xticks=[], yticks=[], ylim=(-2, 2.4))
    return figure
