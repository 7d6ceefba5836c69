"""The speed-up of gradient descent: a few rows that behave exactly like many."""

import numpy as np

from linreg._inputs import Floats
from linreg._rounding import column_means


def stand_in_rows(table: Floats, target: Floats) -> tuple[Floats, Floats]:
    """Return a short table and target on which every model has the same MSE and gradient.

    Multiplied out, the MSE holds only the means of the columns and the means of their products.
    Any rows with the same such means give the same descent, and two for each column are enough.
    """
    rows = np.column_stack([table, target])
    n, columns = rows.shape
    if n <= 2 * columns:
        return table, target

    means = column_means(rows)
    # QR factorisation gives one row for each column, with the deviations' own sums of products.
    r = np.linalg.qr(rows - means, mode="r")
    # Those sums were over n rows. Scale them to the few rows, so that their means stay the same.
    steps = np.asarray(r) * np.sqrt(columns / n)
    # A step to each side of the means leaves the means where they were.
    few = np.vstack([means + steps, means - steps])
    return few[:, :-1], few[:, -1]
