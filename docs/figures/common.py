"""The four students, the colours, and the axes that most figures start from."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from bookbuild.config import STUDENTS
from linreg import least_squares

Translate = Callable[[str, str], str]  # t("한국어", "English") gives the page's language

X, X2, Y = (np.array(STUDENTS[name]) for name in ("x", "x2", "y"))
BEST = least_squares(X, Y)
A, B = float(BEST.weights[0]), BEST.bias

DATA, LINE, ERROR, OTHER, GUIDE = "#1b5fa8", "#c2570c", "#b4235a", "#1f7a5a", "#565e6b"


def students(t: Translate) -> tuple[Figure, Axes]:
    """Score against study hours."""
    figure = Figure()
    axes = figure.subplots()
    axes.scatter(X, Y, color=DATA, s=45, zorder=3)
    axes.set(xlabel=t("공부 시간", "Study hours"), ylabel=t("성적", "Score"))
    axes.set(xlim=(0, 10), ylim=(75, 103))
    return figure, axes


def draw_line(axes: Axes, a: float, b: float, color: str = LINE, **style: object) -> None:
    ends = np.array(axes.get_xlim())
    axes.plot(ends, a * ends + b, color=color)[0].set(**style)


def draw_residuals(axes: Axes, a: float, b: float) -> None:
    axes.vlines(X, Y, a * X + b, color=ERROR, linewidth=2)


def draw_squares(axes: Axes, a: float, b: float) -> None:
    """Each error as a square on the side away from the line, labelled with its area."""
    aspect = 0.25  # one point of score is drawn as long as this many hours
    axes.set_aspect(aspect)
    for name, x, y, error in zip("ABCD", X, Y, a * X + b - Y, strict=True):
        width = error * aspect
        axes.add_patch(Rectangle((x, y), width, error, facecolor=(ERROR, 0.2), edgecolor=ERROR))
        note(axes, f"{name}: {error**2:g}", x + width / 2, y, 0, -14 if error > 0 else 12, ERROR)


def note(axes: Axes, text: str, x: float, y: float, dx: int, dy: int, color: str = GUIDE) -> None:
    """Write beside a point, dx and dy typographic points away. Hyphens become minus signs."""
    side = "left" if dx > 0 else "right" if dx < 0 else "center"
    label = text.replace("-", "−")
    axes.annotate(
        label, (x, y), (dx, dy), textcoords="offset points", ha=side, va="center", color=color
    )
