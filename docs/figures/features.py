"""Figures of features."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.polynomial import Polynomial
from vega_datasets import local_data

from figures.common import DATA, LINE, OTHER, Translate
from linreg import least_squares


def _cars() -> tuple[Any, Any, Any]:
    """Weight in thousands of pounds, mileage and origin."""
    cars = pd.read_json(local_data.cars.filepath).dropna(subset="Miles_per_Gallon")
    weight, mileage, origin = (
        cars[name].to_numpy() for name in ("Weight_in_lbs", "Miles_per_Gallon", "Origin")
    )
    return weight / 1000, mileage, origin


def _label(axes: Axes, t: Translate) -> None:
    axes.set_xlabel(t("무게 (1000파운드)", "Weight (1000 pounds)"))
    axes.set_ylabel(t("연비 (mpg)", "Mileage (mpg)"))


def bend(t: Translate) -> Figure:
    x, y, _ = _cars()
    line = Polynomial.fit(x, y, 1)
    figure = Figure(figsize=(4.8, 5.2))
    above, below = figure.subplots(2)
    above.scatter(x, y, color=DATA, s=9, alpha=0.5)
    above.plot(*line.linspace(2), color=LINE)
    below.scatter(x, y - line(x), color=DATA, s=9, alpha=0.5)
    below.axhline(0, color=LINE)
    _label(above, t)
    below.set(xlabel=above.get_xlabel(), ylabel=t("잔차", "Residual"))
    return figure


def curves(t: Translate) -> Figure:
    x, y, _ = _cars()
    grid = np.linspace(1.5, 7, 80)
    figure = Figure()
    axes = figure.subplots()
    axes.scatter(x, y, color=DATA, s=9, alpha=0.35)
    axes.plot(grid, Polynomial.fit(x, y, 2)(grid), color=LINE, label=t("포물선", "parabola"))
    from_log = np.exp(Polynomial.fit(x, np.log(y), 1)(grid))
    axes.plot(grid, from_log, "--", color=OTHER, label=t("로그 모델", "log model"))
    _label(axes, t)
    axes.legend()
    return figure


def _by_origin(t: Translate, table: Any) -> Figure:
    """The cars of each origin, and what a fit on these columns predicts for them."""
    x, y, origin = _cars()
    predicted = least_squares(table, y).predict(table)
    figure = Figure(figsize=(4.8, 4))
    axes = figure.subplots()
    for name, korean, color, marker, dashes in (
        ("USA", "미국", DATA, "o", "-"),
        ("Europe", "유럽", OTHER, "s", ":"),
        ("Japan", "일본", LINE, "^", "--"),
    ):
        rows = origin == name
        axes.scatter(x[rows], y[rows], color=color, marker=marker, s=10, alpha=0.3)
        order = x[rows].argsort()
        line = axes.plot(x[rows][order], predicted[rows][order], color=color, label=t(korean, name))
        line[0].set(marker=marker, markevery=[0, -1], linestyle=dashes)
    _label(axes, t)
    axes.legend()
    return figure


def origins(t: Translate) -> Figure:
    x, _, origin = _cars()
    return _by_origin(t, np.column_stack([x, x**2, origin == "Japan", origin == "Europe"]))


def slopes(t: Translate) -> Figure:
    x, _, origin = _cars()
    japan, europe = origin == "Japan", origin == "Europe"
    return _by_origin(t, np.column_stack([x, japan, europe, x * japan, x * europe]))
