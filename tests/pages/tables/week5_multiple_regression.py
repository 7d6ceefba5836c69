from figures.common import X2, X, Y
from linreg import least_squares


def data():
    y_pred = least_squares(X, Y).predict(X)
    return [X, X2, Y, y_pred, Y - y_pred]


def by_hand():
    rows = zip(X, X2, Y, -X * Y, -X2 * Y, strict=True)
    return [*rows, [sum(Y), sum(-X * Y), sum(-X2 * Y)]]
