from figures.common import X, Y
from linreg import gradient_descent


def second_pass():
    y_pred = gradient_descent(X, Y, learning_rate=0.03, epochs=1).model.predict(X)
    error = Y - y_pred
    rows = zip(X, Y, y_pred, error, -X * error, strict=True)
    return [*rows, [sum(error), sum(-X * error)]]
