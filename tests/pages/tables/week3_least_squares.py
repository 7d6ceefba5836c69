import numpy as np

from figures.common import A, B, X, Y


def deviation_table(x, y):
    dx, dy = x - x.mean(), y - y.mean()
    rows = np.column_stack([dx, dy, dx * dy, dx**2])
    return [*rows, rows.sum(axis=0)]


def data():
    return [X, Y]


def squares():
    guess = 2 * X + 80
    return [Y, guess, Y - guess]


def by_hand():
    return deviation_table(X, Y)


def rivals():
    y_pred = A * X + B
    rows = np.column_stack([Y, y_pred, Y - y_pred, (Y - y_pred) ** 2])
    return [*rows, rows.sum(axis=0)[2:]]


def exercise_1():
    return deviation_table(np.array([1, 3, 5]), np.array([62, 74, 80]))
