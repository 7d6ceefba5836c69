"""Figures of primer."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.polynomial import Polynomial

from figures.common import DATA, ERROR, GUIDE, LINE, OTHER, Translate, X, draw_line, note

G = Polynomial([11, -6, 1])


def _curve(axes: Axes, function: Polynomial, start: float, stop: float) -> None:
    x = np.linspace(start, stop, 61)
    axes.plot(x, function(x), color=DATA)


def _tangent(axes: Axes, function: Polynomial, x: float, color: str) -> float:
    """Draw the tangent at x, and return its slope."""
    slope, steps = float(function.deriv()(x)), np.array([-0.9, 0.9])
    axes.plot(x + steps, function(x) + slope * steps, color=color, linewidth=2)
    axes.scatter(x, function(x), color=color, zorder=3)
    return slope


def _parabola_axes() -> tuple[Figure, Axes]:
    figure = Figure()
    axes = figure.subplots()
    _curve(axes, G, 0, 6)
    axes.set(xlabel="$x$", ylabel="$g(x)$", ylim=(0, 12))
    return figure, axes


def line(t: Translate) -> Figure:
    a, b, left, right = 3, 76, 4, 6
    low, high = a * left + b, a * right + b
    figure = Figure()
    axes = figure.subplots()
    axes.set(xlim=(0, 9), ylim=(70, 105))
    axes.set(xlabel=t("공부 시간 x", "Study hours x"), ylabel=t("성적 y", "Score y"))
    draw_line(axes, a, b)
    x = np.append(0, X)
    axes.scatter(x, a * x + b, color=LINE, zorder=3, clip_on=False)
    axes.plot([left, right, right], [low, low, high], color=OTHER, linestyle="--")
    note(axes, f"+{right - left}", (left + right) / 2, low, 0, -11, OTHER)
    note(axes, f"+{high - low}", right, (low + high) / 2, 6, 0, OTHER)
    note(axes, t(f"y절편 {b}", f"intercept {b}"), 0, b, 10, -7)
    note(axes, f"$y = {a}x + {b}$", 7, a * 7 + b, -10, 10, LINE)
    return figure


def parabola(t: Translate) -> Figure:
    figure, axes = _parabola_axes()
    x = float(G.deriv().roots()[0])
    y = float(G(x))
    axes.vlines(x, y, 12, color=GUIDE, linestyle=":")
    axes.scatter(x, y, color=LINE, zorder=3)
    note(axes, t("꼭짓점", "vertex") + f" ({x:g}, {y:g})", x, y, 0, -14, LINE)
    return figure


def tangents(t: Translate) -> Figure:
    figure, axes = _parabola_axes()
    for x, color, dx, dy in (1, ERROR, 10, 6), (3, OTHER, 0, -14), (5, LINE, -10, 6):
        slope = _tangent(axes, G, x, color)
        note(axes, t("기울기", "slope") + f" {slope:g}", x, float(G(x)), dx, dy, color)
    return figure


def slices(t: Translate) -> Figure:
    """F(a, b) = a² + ab + 2b², cut each way through (1, 2)."""
    a, b = 1, 2
    figure = Figure(figsize=(4.8, 4.8))
    cuts = [
        ("a", a, Polynomial([2 * b**2, b, 1]), t(f"b를 {b}로 고정", f"b fixed at {b}")),
        ("b", b, Polynomial([a**2, a, 2]), t(f"a를 {a}로 고정", f"a fixed at {a}")),
    ]
    for row, (name, at, function, title) in enumerate(cuts, 1):
        axes = figure.add_subplot(2, 1, row)
        _curve(axes, function, at - 3, at + 1.5)
        slope = _tangent(axes, function, at, LINE)
        note(axes, t("기울기", "slope") + f" {slope:g}", at, float(function(at)), 10, -10, LINE)
        axes.text(0.04, 0.88, title, transform=axes.transAxes)
        axes.set(xlabel=f"${name}$", ylabel="$F$", ylim=(0, 30))
    return figure


def neuron(t: Translate) -> Figure:
    figure = Figure(figsize=(4.8, 1.3))
    axes = figure.subplots()
    axes.set(xlim=(0, 10), ylim=(-1.3, 0.8))
    axes.set_axis_off()
    stages = [
        (0.5, "$x$", t("입력", "input"), "none"),
        (3.3, "$z = wx + b$", t("일차함수", "linear function"), LINE),
        (6.9, "$f(z)$", t("활성화 함수", "activation"), OTHER),
        (9.4, "$y$", t("출력", "output"), "none"),
    ]
    for x, symbol, name, edge in stages:
        box = {"boxstyle": "round,pad=0.5", "facecolor": "none", "edgecolor": edge}
        axes.text(x, 0, symbol, ha="center", va="center", fontsize=13, bbox=box)
        note(axes, name, x, 0, 0, -30)
    for start, stop in (0.8, 1.9), (4.7, 6.2), (7.6, 9.1):
        axes.annotate("", (stop, 0), (start, 0), arrowprops={"arrowstyle": "->", "color": GUIDE})
    return figure


def sigmoid(t: Translate) -> Figure:
    z = np.linspace(-6, 6, 61)
    figure = Figure(figsize=(4.8, 2.8))
    axes = figure.subplots()
    axes.hlines([0, 1], -6, 6, color=GUIDE, linestyle=":")
    axes.plot(z, 1 / (1 + np.exp(-z)), color=DATA)
    axes.scatter(0, 0.5, color=LINE, zorder=3)
    note(axes, "(0, 0.5)", 0, 0.5, 10, -3, LINE)
    axes.set(xlabel="$z$", ylabel=t("시그모이드의 출력", "Sigmoid output"), yticks=[0, 0.5, 1])
    return figure
