"""A float keeps about 16 digits. This file works out which of them can be trusted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linreg._inputs import Floats
from linreg._names import is_data_frame

# One operation on floats may be off by this share of its result: about 2e-16.
EPSILON = float(np.finfo(float).eps)
FEW_ROUNDINGS = 16 * EPSILON
# Values that differ by less than this share of their size count as equal. It leaves room for
# the rounding of whatever calculation made the data.
SAME = 1e-13
BLOCK_ROWS = 256


@dataclass(frozen=True)
class Scale:
    """How large the data is. A spread is a standard deviation, and a size is |mean| + spread."""

    x_spread: Floats  # one for each column
    x_size: Floats  # one for each column
    y_spread: float
    y_size: float


def measure(mx: Floats, my: float, divisor: Floats, dy: Floats) -> Scale:
    """Read the data's scale from the values that `least_squares` has already found."""
    n = len(dy)
    x_spread = np.sqrt(divisor.diagonal() / n)
    y_spread = float(np.sqrt(dy @ dy / n))
    return Scale(x_spread, np.abs(mx) + x_spread, y_spread, abs(my) + y_spread)


def column_means(table: Floats) -> Floats:
    """The mean of each column: `table.mean(axis=0)`, but faster and with all its digits.

    That call adds the rows one after another, and on a million rows the growing total swallows
    their last digits. Adding up short blocks of rows first keeps them.
    """
    n, d = table.shape
    in_blocks = n - n % BLOCK_ROWS
    blocks = table[:in_blocks].reshape(-1, BLOCK_ROWS, d)
    block_sums = np.ones(BLOCK_ROWS) @ blocks
    # NumPy adds in pairs, which is accurate, when a column lies in one piece in memory.
    total = np.asfortranarray(block_sums).sum(axis=0)
    total += table[in_blocks:].sum(axis=0)
    return np.asarray(total / n)


def column_precisions(x: ArrayLike) -> Floats:
    """For each column, the share of a value that its type may have rounded away.

    A float32, as Keras uses, keeps only 7 digits. Making it a float64 does not bring back the
    others, so this looks at the data as it was passed in.
    """
    if is_data_frame(x):
        first_row = [x.iloc[0, j] for j in range(x.shape[1])]
    elif isinstance(x, list | tuple):
        first_row = list(x[0])
    else:
        first_row = list(np.asarray(x)[0])

    precisions = np.full(len(first_row), SAME)
    for j, cell in enumerate(first_row):
        if isinstance(cell, np.float16 | np.float32):
            precisions[j] = np.finfo(cell.dtype).eps
    return precisions


def coefficient_noise(scale: Scale) -> tuple[float, ...]:
    """For each weight, and then the bias, a size that rounding alone can produce.

    A coefficient that should be 0 comes out as something like 3e-17. Printing uses these sizes
    to tell that from a coefficient that is small but real.
    """
    y_noise = FEW_ROUNDINGS * scale.y_size
    weight_noise = y_noise / scale.x_spread  # a slope is a change in y over a change in x
    bias_noise = y_noise + float(weight_noise @ scale.x_size)  # as b = my - a * mx

    # Those are generous when x is far from 0. So a term must also be too small to matter.
    negligible = 1e-9 * scale.y_spread
    weight_noise = np.minimum(weight_noise, negligible / scale.x_size)
    bias_noise = min(bias_noise, negligible)
    return (*weight_noise.tolist(), bias_noise)
