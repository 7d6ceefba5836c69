"""Figures of week3/numpy."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from figures.common import (
    DATA,
    ERROR,
    GUIDE,
    LINE,
    OTHER,
    Translate,
    X,
    Y,
    draw_line,
    note,
    students,
)

DX, DY = X - X.mean(), Y - Y.mean()
KG = np.array([1589, 1344, 2246, 1639, 1212, 1597, 1141, 1362], dtype=float)
KM_PER_L = np.array([7.7, 7.7, 5.1, 7.7, 10.6, 7.4, 9.0, 10.3])


def _cell(axes: Axes, column: float, row: float, value: float, color: str, width: int = 1) -> None:
    corner = column - width / 2 + 0.05, row - 0.38
    box = Rectangle(corner, width - 0.1, 0.76, facecolor=(color, 0.12), edgecolor=color)
    axes.add_patch(box)
    note(axes, f"{value:g}", column, row, 0, 0, "black")


def elementwise(t: Translate) -> Figure:
    figure = Figure(figsize=(4.8, 3.9))
    axes = figure.subplots()
    axes.set(xlim=(-2, 3.6), ylim=(6.2, -0.9))
    axes.set_axis_off()
    rows = [(0, "x", X, DATA), (2.2, "dx", DX, LINE), (3.2, "dy", DY, DATA)]
    for row, name, values, color in [*rows, (4.4, "dx * dy", DX * DY, LINE)]:
        note(axes, name, -1.95, row, 1, 0, color)
        for column, value in enumerate(values):
            _cell(axes, column, row, value, color)

    note(axes, "mx", -1.95, 1, 1, 0, DATA)
    _cell(axes, 1.5, 1, X.mean(), DATA, width=4)
    for row, sign in (1, "−"), (3.2, "×"):
        axes.text(-0.7, row, sign, ha="center", va="center", fontsize=15)
        axes.hlines(row + 0.6, -0.85, 3.5, color=GUIDE, linewidth=1)

    note(axes, t("합", "sum"), -1.95, 5.75, 1, 0, OTHER)
    _cell(axes, 1.5, 5.75, float(DX @ DY), OTHER)
    arrow = {"arrowstyle": "->", "color": GUIDE}
    for column, student in enumerate("ABCD"):
        note(axes, student, column, -0.7, 0, 0)
        axes.annotate("", (1.2 + 0.2 * column, 5.37), (column, 4.8), arrowprops=arrow)
    return figure


def rectangles(t: Translate) -> Figure:
    figure, axes = students(t)
    axes.set(xlim=(0.5, 9.5), ylim=(79, 99), yticks=range(80, 100, 5))
    centre = X.mean(), Y.mean()
    axes.axvline(centre[0], color=GUIDE, linestyle=":")
    axes.axhline(centre[1], color=GUIDE, linestyle=":")
    for x, y, dx, dy in zip(X, Y, DX, DY, strict=True):
        color, hatch = (OTHER, "") if dx * dy > 0 else (ERROR, "///")
        box = Rectangle(centre, dx, dy, facecolor=(color, 0.14), edgecolor=color, hatch=hatch)
        axes.add_patch(box)
        note(axes, f"{dx * dy:+g}", x, y, 7 if dx > 0 else -7, 5, color)
    axes.plot(*centre, "k+", markersize=12)
    note(axes, t("평균점", "point of means"), *centre, 6, -12)
    return figure


def cars(t: Translate) -> Figure:
    a, b = np.polyfit(KG, KM_PER_L, 1)
    figure = Figure()
    axes = figure.subplots()
    axes.scatter(KG, KM_PER_L, color=DATA, s=45, zorder=3)
    axes.set(xlabel=t("무게(kg)", "Weight (kg)"), ylabel=t("연비(km/L)", "Fuel economy (km/L)"))
    axes.set(xlim=(1000, 2400), ylim=(4, 11.5))
    draw_line(axes, a, b)
    axes.vlines(KG, KM_PER_L, a * KG + b, color=ERROR, linewidth=2)
    note(axes, t("예측선", "prediction line"), 1900, a * 1900 + b, 6, 10, LINE)
    return figure
