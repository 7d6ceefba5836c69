"""Figures of derivation."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from mpl_toolkits.mplot3d import Axes3D

from figures.common import DATA, ERROR, GUIDE, LINE, OTHER, A, B, Translate, X, Y, draw_line, note

SLOPE, INTERCEPT = 0.55, 2
POINTS = [("1", 2, 5.6), ("2", 4.6, 2), ("n", 8, 8.8)]


def _any_points() -> tuple[Figure, Axes]:
    """A line and three points, on axes with no scale."""
    figure = Figure()
    axes = figure.subplots()
    axes.set(xlim=(0, 10), ylim=(0, 10), xticks=[], yticks=[], xlabel="$x$")
    axes.set_ylabel("$y$", rotation=0, labelpad=10)
    draw_line(axes, SLOPE, INTERCEPT)
    for _, x, y in POINTS:
        axes.scatter(x, y, color=DATA, s=45, zorder=3)
        axes.vlines(x, y, SLOPE * x + INTERCEPT, color=ERROR, linewidth=2)
    return figure, axes


def errors(t: Translate) -> Figure:
    figure, axes = _any_points()
    for i, x, y in POINTS:
        error = y - (SLOPE * x + INTERCEPT)
        note(axes, f"$(x_{i}, y_{i})$", x, y, 0, 14 if error > 0 else -14, DATA)
        note(axes, f"$e_{i}$", x, y - error / 2, -5 if error > 0 else 5, 0, ERROR)
    axes.scatter(0, INTERCEPT, color=LINE, zorder=3, clip_on=False)
    note(axes, "$(0, b)$", 0, INTERCEPT, 7, -10, LINE)
    note(axes, "$y = mx + b$", 7.2, SLOPE * 7.2 + INTERCEPT, 4, -12, LINE)
    for label in axes.texts:
        label.set_fontsize(13)
    return figure


def squares(t: Translate) -> Figure:
    figure, axes = _any_points()
    aspect = 1.5  # a unit of x is drawn this many times as long as a unit of y
    axes.set_aspect(1 / aspect)
    for i, x, y in POINTS:
        height = SLOPE * x + INTERCEPT - y
        width = height / aspect
        axes.add_patch(Rectangle((x, y), width, height, facecolor=(ERROR, 0.2), edgecolor=ERROR))
        centre = x + width / 2, y + height / 2
        axes.text(*centre, f"$e_{i}^2$", ha="center", va="center", color=ERROR, fontsize=13)
    return figure


def bowl(t: Translate) -> Figure:
    """Meshed along its level rings, so that the rim is level too."""
    radius, angle = np.meshgrid(np.linspace(0, 7, 8), np.linspace(0, 2 * np.pi, 49), indexing="ij")
    m = A + radius * np.cos(angle) / X.std()
    b = Y.mean() - m * X.mean() + radius * np.sin(angle)
    height = np.sum((Y - (m[..., None] * X + b[..., None])) ** 2, axis=-1)
    figure = Figure(figsize=(4.8, 4))
    axes: Axes3D = figure.add_subplot(projection="3d")
    axes.plot_wireframe(m, b, height, rstride=1, cstride=4, color=DATA, linewidth=0.7)
    lowest = height.min()
    axes.plot([A, A], [B, B], [0, lowest], color=LINE, linestyle=":")
    axes.plot([A], [B], [lowest], "o", color=LINE, label=f"m = {A:g}, b = {B:g}, SSE {lowest:g}")
    axes.set(xlabel=t("기울기 m", "Slope m"), ylabel=t("y절편 b", "Intercept b"), zlabel="SSE")
    axes.set(xticks=[0, 2, 4], yticks=[70, 80, 90], zticks=[0, 100, 200], zlim=(0, height.max()))
    for axis in axes.xaxis, axes.yaxis, axes.zaxis:
        axis.pane.fill = False
        axis.labelpad = 9
    axes.view_init(elev=22, azim=-128)
    axes.set_box_aspect(None, zoom=0.92)
    axes.legend(loc="upper center")
    return figure


def equal_x(t: Translate) -> Figure:
    hours = X.mean()
    figure = Figure()
    axes = figure.subplots()
    axes.set(xlabel=t("공부 시간", "Study hours"), ylabel=t("성적", "Score"))
    axes.set(xlim=(0, 10), ylim=(75, 106))
    axes.scatter(np.full_like(Y, hours), Y, color=DATA, s=45, zorder=3)
    for m, color, dashes, dy in (-2, OTHER, "--", -10), (0, GUIDE, ":", 9), (3, LINE, "-", 6):
        b = Y.mean() - m * hours
        draw_line(axes, m, b, color, linestyle=dashes)
        note(axes, f"m = {m}", 9.5, m * 9.5 + b, -8, dy, color)
    return figure
