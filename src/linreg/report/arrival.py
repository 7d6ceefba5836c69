"""How long descent on standardised inputs takes, and whether it has arrived.

The MSE is a bowl. Along each of the bowl's axes it has a curvature c, and one update multiplies
the distance to the bottom by 1 − lr × c. So the steepest axis limits the rate, and the flattest
sets the number of epochs.
"""

import math
from typing import NamedTuple

import numpy as np

from linreg._inputs import Floats
from linreg.descent import max_learning_rate
from linreg.model import Model

CLOSE_ENOUGH = 0.001  # in standard deviations of y
KERAS_START = 2.5  # its random first weights are together never further than √6 from 0


class Settings(NamedTuple):
    lr: float
    epochs: int


def standardised(table: Floats) -> Floats:
    return np.asarray((table - table.mean(axis=0)) / table.std(axis=0))


def correlations(table: Floats) -> Floats:
    z = standardised(table)
    return np.asarray(z.T @ z / len(z), dtype=float)


def curvatures(table: Floats) -> Floats:
    """The bowl's curvature along each axis. The last is the intercept's, which is always 2."""
    return np.append(2 * np.linalg.eigvalsh(correlations(table)), 2)


def standardised_coefficients(model: Model, table: Floats) -> Floats:
    """The weights and then the intercept, as descent on standardised inputs sees them."""
    weights = model.weights * table.std(axis=0)
    intercept = model.bias + model.weights @ table.mean(axis=0)
    return np.append(weights, intercept)


def has_arrived(model: Model, exact: Model, table: Floats, y: Floats) -> bool:
    gaps = standardised_coefficients(model, table) - standardised_coefficients(exact, table)
    return bool(np.abs(gaps).max() <= CLOSE_ENOUGH * y.std())


def enough_epochs(exact: Model, table: Floats, y: Floats, lr: float) -> float:
    """A number of epochs by which both the loop and Keras are sure to arrive, or infinity."""
    slowest = float(np.abs(1 - lr * curvatures(table)).max())
    if slowest >= 1:
        return math.inf
    if slowest == 0:
        return 1
    start = np.linalg.norm(standardised_coefficients(exact, table)) + KERAS_START
    goal = CLOSE_ENOUGH * y.std() / 2  # the other half is left for rounding
    # Solve start × slowest ** epochs = goal.
    return max(1, math.log(goal / start) / math.log(slowest))


def good_settings(exact: Model, table: Floats, y: Floats) -> Settings:
    """A rate a little below the limit, and enough epochs for it, both as round numbers."""
    limit = max_learning_rate(standardised(table))
    best = min(0.9 * limit, 0.5)  # at 0.5, the intercept arrives in one update
    lr = float(f"{best:.2g}")
    hundreds = math.ceil(enough_epochs(exact, table, y, lr) / 100)
    return Settings(lr, 100 * hundreds + 1)  # with one more, the log shows the last epoch
