"""Figures of week5/keras."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from figures.common import DATA, GUIDE, LINE, Translate, X, Y, note

Point = tuple[float, float]
W, B = 3, 76  # the trial line
HOURS, SCORE = X[0], Y[0]  # the first student
ERROR = SCORE - (W * HOURS + B)


def dataflow(t: Translate) -> Figure:
    """The first student's squared error under the trial line, one operation at a time."""
    results = [
        f"wx = {W * HOURS:g}",
        t("예측값", "prediction") + f" = {W * HOURS + B:g}",
        t("오차", "error") + f" = {ERROR:g}",
        t("제곱 오차", "squared error") + f" = {ERROR**2:g}",
    ]
    inputs = [
        (f"x = {HOURS:g}", -1, 0, DATA),
        (f"w = {W}", 1, 0, LINE),
        (f"b = {B}", 1, 1, LINE),
        (f"y = {SCORE:g}", -1, 2, DATA),
    ]
    figure, axes = _operations(t)
    for row, result in enumerate(results):
        _arrow(axes, (0, row + 0.2), (0, row + 0.8), GUIDE)
        note(axes, result, 0, row + 0.5, 8, 0, "black")
    for label, side, row, color in inputs:
        _arrow(axes, (0.9 * side, row), (0.4 * side, row), color)
        note(axes, label, 0.9 * side, row, 5 * side, 0, color)
    return figure


def backward(t: Translate) -> Figure:
    """The same graph from the bottom up, with each operation's derivative and their product."""
    derivatives = [HOURS, 1, -1, 2 * ERROR]
    figure, axes = _operations(t)
    product = 1.0
    for row in reversed(range(len(derivatives))):
        _arrow(axes, (0, row + 0.8), (0, row + 0.2), LINE)
        note(axes, f"{product:g}", 0, row + 0.5, 8, 0, LINE)
        note(axes, f"× ({derivatives[row]:g})", -0.4, row, -8, 0, "black")
        product *= derivatives[row]
    _arrow(axes, (0.4, 0), (0.9, 0), LINE)
    note(axes, t("w에 대한\n미분값", "derivative\nfor w") + f" = {product:g}", 0.9, 0, 5, 0, LINE)
    return figure


def _operations(t: Translate) -> tuple[Figure, Axes]:
    """A box for each operation, in rows 0 to 3 from the top."""
    names = t("곱하기", "multiply"), t("더하기", "add"), t("빼기", "subtract"), t("제곱", "square")
    figure = Figure(figsize=(4.8, 3.8))
    axes = figure.subplots()
    axes.set(xlim=(-1.5, 1.5), ylim=(3.85, -0.3))
    axes.set_axis_off()
    for row, name in enumerate(names):
        axes.fill([-0.4, 0.4, 0.4, -0.4], [row - 0.2] * 2 + [row + 0.2] * 2, fill=False, ec=GUIDE)
        note(axes, name, 0, row, 0, 0, "black")
    return figure, axes


def _arrow(axes: Axes, start: Point, end: Point, color: str) -> None:
    style = {"arrowstyle": "-|>", "color": color, "shrinkA": 0, "shrinkB": 0}
    axes.annotate("", end, start, arrowprops=style)
