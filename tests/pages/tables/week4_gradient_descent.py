from itertools import pairwise

import numpy as np

from figures.common import X, Y
from figures.gradient_descent import derivative, walk
from linreg import gradient_descent


def descent():
    slopes = walk(4, 0.01, 4)
    return [[a, derivative(a), a - new, new] for a, new in pairwise(slopes)]


def by_hand():
    error = Y - (0 * X + 0)
    rows = np.column_stack([X, error, -error, -X * error])
    return [*rows, rows[:, 2:].sum(axis=0)]


def loss_after():
    y_pred = gradient_descent(X, Y, learning_rate=0.03, epochs=1).model.predict(X)
    rows = np.column_stack([Y, y_pred, Y - y_pred, (Y - y_pred) ** 2])
    return [*rows, rows[:, 3:].sum(axis=0)]
