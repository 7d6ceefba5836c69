"""Scores for a set of predictions."""

import numpy as np
from numpy.typing import ArrayLike

from linreg._inputs import Floats, as_column, as_data, only_column
from linreg._rounding import SAME


def sse(y: ArrayLike, y_pred: ArrayLike) -> float:
    """Return the sum of squared errors, which least squares makes as small as it can be.

    Each error is squared, so that errors of opposite sign cannot cancel:

        SSE = Σ (y − ŷ)²

    Args:
        y: The actual values.
        y_pred: The predictions, one for each actual value.

    Returns:
        The sum, which is 0 for perfect predictions.

    Raises:
        ValueError: A value is missing or is not a number, or the two have different rows.

    Examples:
        >>> import linreg
        >>> y = [81, 93, 91, 97]
        >>> linreg.sse(y, [82, 88, 94, 100])
        44.0
    """
    error = _errors(y, y_pred)
    return float(np.sum(error**2))


def mse(y: ArrayLike, y_pred: ArrayLike) -> float:
    """Return the mean squared error, which is the loss that gradient descent lowers.

    It is the SSE for one row, so it does not grow with the number of rows:

        MSE = (1 / n) Σ (y − ŷ)²

    Args:
        y: The actual values.
        y_pred: The predictions, one for each actual value.

    Returns:
        The mean, in the unit of `y` squared.

    Raises:
        ValueError: A value is missing or is not a number, or the two have different rows.

    Examples:
        >>> import linreg
        >>> y = [81, 93, 91, 97]
        >>> linreg.mse(y, [82, 88, 94, 100])
        11.0
    """
    error = _errors(y, y_pred)
    return float(np.mean(error**2))


def r2(y: ArrayLike, y_pred: ArrayLike) -> float:
    """Return R², the share of the variation in `y` that the predictions explain.

    It compares their SSE with that of always predicting the mean, `my`:

        R² = 1 − Σ (y − ŷ)² / Σ (y − my)²

    Args:
        y: The actual values. They must come first.
        y_pred: The predictions, one for each actual value.

    Returns:
        1 for perfect predictions, 0 for ones as good as the mean, and less for worse.

    Raises:
        ValueError: A value is missing or is not a number, the two have different rows, or
            `y` is constant.

    Examples:
        >>> import linreg
        >>> y = [81, 93, 91, 97]
        >>> y_pred = [83.6, 88.2, 92.8, 97.4]
        >>> round(linreg.r2(y, y_pred), 3)
        0.761
    """
    error = _errors(y, y_pred)
    actual = as_column(y, "y")
    y_range = np.ptp(actual)
    if y_range <= SAME * abs(actual[0]):
        raise ValueError("y is constant, so R² would divide by zero. Use mse instead.")
    deviation = actual - actual.mean()

    # R² has no unit. In units of the range, no square is too large or too small for a float.
    unexplained = np.sum((error / y_range) ** 2)
    total = np.sum((deviation / y_range) ** 2)
    return float(1 - unexplained / total)


def _errors(y: ArrayLike, y_pred: ArrayLike) -> Floats:
    table, actual = as_data(y_pred, y, x_name="y_pred")
    predicted = only_column(table, "y_pred")
    return actual - predicted
