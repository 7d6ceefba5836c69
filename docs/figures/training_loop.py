"""Figures of week5/training-loop."""

from matplotlib.figure import Figure

from figures.common import ERROR, GUIDE, LINE, OTHER, Translate, X, Y, draw_line, students
from linreg import gradient_descent


def lines(t: Translate) -> Figure:
    """The lines behind four lines of the loop's output."""
    figure, axes = students(t)
    axes.set(xlim=(0, 9), ylim=(0, 130))
    styles = {0: (GUIDE, ":"), 100: (ERROR, "-."), 200: (OTHER, "--"), 2000: (LINE, "-")}
    for epoch, (color, dashes) in styles.items():
        model = gradient_descent(X, Y, learning_rate=0.03, epochs=epoch + 1).model
        slope = float(model.weights[0])
        draw_line(axes, slope, model.bias, color, linestyle=dashes, label=f"epoch={epoch}")
    axes.legend(loc="lower right")
    return figure
