"""The exact least-squares answer: the formula of week 3."""

import numpy as np
from numpy.typing import ArrayLike

from linreg._guards import (
    refuse_constant_columns,
    refuse_dependent_columns,
    refuse_extreme_sizes,
    refuse_too_few_rows,
)
from linreg._inputs import Floats, as_data
from linreg._names import column_names
from linreg._rounding import Scale, coefficient_noise, column_means, measure
from linreg.model import Model


@np.errstate(over="ignore", invalid="ignore")  # refuse_extreme_sizes reports these more clearly
def least_squares(x: ArrayLike, y: ArrayLike) -> Model:
    """Return the line, or plane, with the smallest sum of squared errors.

    With `mx` and `my` for the means, the slope and the intercept are:

        a = Σ (x − mx)(y − my) / Σ (x − mx)²
        b = my − a · mx

    With several features, the divisor is a table of such sums, one for each pair of columns.
    Dividing by it then means solving a system of equations, the normal equations.

    Args:
        x: The inputs: a flat list for one feature, or a row for each observation.
        y: The actual values, one for each row of `x`.

    Returns:
        The best model, with the names of the columns if `x` comes from pandas.

    Raises:
        ValueError: A value is missing or is not a number, or `x` and `y` have different rows.
            Or there is no single answer: the rows are too few, a column is constant, or one
            column follows from the others.

    Examples:
        >>> import linreg
        >>> x = [2, 4, 6, 8]
        >>> y = [81, 93, 91, 97]
        >>> linreg.least_squares(x, y)
        y = 2.3 x + 79
        >>> X = [[2, 0], [4, 4], [6, 2], [8, 3]]
        >>> linreg.least_squares(X, y)
        y = 1.5 x1 + 2.28571 x2 + 77.8571
    """
    table, target = as_data(x, y)
    refuse_too_few_rows(table)

    mx = column_means(table)
    my = target.mean()
    dx = table - mx
    dy = target - my
    divisor = dx.T @ dx  # Σ (x − mx)²
    dividend = dx.T @ dy  # Σ (x − mx)(y − my)

    scale = measure(mx, my, divisor, dy)
    refuse_extreme_sizes(scale)
    refuse_constant_columns(x, scale)

    features = table.shape[1]
    if features == 1:
        a = dividend / divisor[0]
    elif _nearly_dependent(divisor):
        a = _solve_without_squaring(x, dx, dy, scale)
    else:
        a = _solve(divisor, dividend)
    b = my - a @ mx

    return Model(a, b, column_names(x), coefficient_noise(scale))


def _correlations(divisor: Floats) -> Floats:
    """The divisor as it would be if every column had the same spread: 1 along its diagonal."""
    lengths = np.sqrt(divisor.diagonal())
    return np.asarray(divisor / np.outer(lengths, lengths))


def _solve(divisor: Floats, dividend: Floats) -> Floats:
    """Solve `divisor @ a = dividend`, in units that keep a column in won from drowning the rest."""
    lengths = np.sqrt(divisor.diagonal())
    scaled_a = np.linalg.solve(_correlations(divisor), dividend / lengths)
    return np.asarray(scaled_a / lengths)


def _nearly_dependent(divisor: Floats) -> bool:
    """Whether `_solve` would lose more than about three digits.

    The smallest eigenvalue is 1 for unrelated columns, and 0 if one follows from the others.
    """
    eigenvalues = np.linalg.eigvalsh(_correlations(divisor))
    return bool(eigenvalues.min() < 0.001)


def _solve_without_squaring(x: ArrayLike, dx: Floats, dy: Floats, scale: Scale) -> Floats:
    """The same answer by a slower way, which loses half as many digits.

    QR factorisation writes `dx` as `q @ r`, where `q.T @ q` is the identity and `r` is small.
    The equations `dx.T @ dx @ a = dx.T @ dy` then shorten to `r @ a = q.T @ dy`.
    """
    q, r = np.linalg.qr(dx)
    refuse_dependent_columns(x, r, scale, n=len(dx))
    return np.asarray(np.linalg.solve(r, q.T @ dy), dtype=float)
