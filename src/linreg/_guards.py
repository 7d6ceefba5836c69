"""Stops a fit that has no single answer, and names the cause."""

import numpy as np
from numpy.typing import ArrayLike

from linreg._inputs import Floats
from linreg._names import column_label
from linreg._rounding import EPSILON, SAME, Scale, column_precisions

# A float ends near 1e±308. Within these sizes, squares and their sums fit with room to spare.
SMALLEST = 1e-100
LARGEST = 1e100


def refuse_too_few_rows(table: Floats) -> None:
    """Two points fix a line and three a plane: one for each weight, and one for the bias."""
    n, d = table.shape
    if n < d + 1:
        raise ValueError(f"Too few rows: {n}. Fitting {d} feature(s) takes at least {d + 1}.")


def refuse_extreme_sizes(scale: Scale) -> None:
    for size in [*scale.x_size, scale.y_size]:
        if size != 0 and not SMALLEST < size < LARGEST:
            raise ValueError("x or y is too large or too small to square. Change its unit.")


def refuse_constant_columns(x: ArrayLike, scale: Scale) -> None:
    """A constant column has no deviations, so the formula would divide by 0."""
    is_constant = scale.x_spread <= SAME * scale.x_size
    if is_constant.any():
        first = int(np.flatnonzero(is_constant)[0])
        raise ValueError(
            f"Column {column_label(x, first)} of x is constant, so has no slope. Remove it."
        )


def refuse_dependent_columns(x: ArrayLike, r: Floats, scale: Scale, n: int) -> None:
    """Refuse columns of which one follows from the others, as minutes do from hours.

    Then some mix of them, such as minutes − 60 × hours, varies by no more than rounding. `r`
    stands in for the n rows of deviations: every mix has the same sum of squares in both.
    """
    stored_noise = column_precisions(x) * scale.x_size
    summing_noise = n * EPSILON * scale.x_spread
    noise = stored_noise + summing_noise

    # The SVD lists mixes of columns with their spreads, from the widest to the narrowest.
    in_units_of_noise = r / np.sqrt(n) / noise
    _, mix_spreads, mixes = np.linalg.svd(in_units_of_noise)
    if mix_spreads[-1] > 1:
        return

    shares = np.abs(mixes[-1]) * scale.x_spread / noise
    involved = np.flatnonzero(shares > shares.max() / 1000)
    labels = ", ".join(column_label(x, int(j)) for j in involved)
    raise ValueError(f"Columns {labels} of x depend on each other. Remove one of them.")
