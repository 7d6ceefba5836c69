"""Turns what people pass in into floats, or says why it cannot. Rows count from 0."""

from decimal import Decimal
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg._names import column_label, row_labels

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

NUMBER_TYPES = (Real, Decimal, np.bool_)
# NumPy has a letter for each kind of dtype.
NUMBER_KINDS = "biuf"  # Booleans, signed and unsigned integers, and floats
UNUSABLE_KINDS = "mMcV"  # durations, dates, complex numbers and records
# From here on, a float cannot hold every whole number.
LARGEST_EXACT = 2.0**53


def as_data(x: ArrayLike, y: ArrayLike, x_name: str = "x") -> tuple[Floats, Floats]:
    """Return x as a table and y as a column, whose rows belong together."""
    table = as_table(x, x_name)
    target = as_column(y, "y")
    if len(table) != len(target):
        raise ValueError(
            f"{x_name} and y have {len(table)} and {len(target)} rows. Keep the same rows."
        )
    x_rows = row_labels(x)
    y_rows = row_labels(y)
    if x_rows is not None and y_rows is not None and not x_rows.equals(y_rows):
        raise ValueError(f"{x_name} and y have different pandas indexes. Take both from one table.")
    return table, target


def as_column(values: ArrayLike, name: str) -> Floats:
    """Return data as finite floats of shape (rows,)."""
    return only_column(as_table(values, name), name)


def as_table(values: ArrayLike, name: str) -> Floats:
    """Return data as finite floats of shape (rows, columns). A flat list is one column."""
    table = _as_floats(values, name)
    if not _surely_ordinary(table):
        _refuse_missing(~np.isfinite(table), values, name)
        _refuse_lost_digits(table, values, name)
    return table


def as_coefficients(values: ArrayLike, name: str) -> Floats:
    """Return a model's weights or bias as a new array of finite floats, of shape (count,)."""
    table = _as_floats(values, name)
    if not np.isfinite(table).all():
        raise ValueError(f"{name} has a value that is nan or infinite. Pass ordinary numbers.")
    return only_column(table, name).copy()


def only_column(table: Floats, name: str) -> Floats:
    columns = table.shape[1]
    if columns != 1:
        raise ValueError(f"{name} has {columns} columns. Pass one value for each row.")
    return table[:, 0]


def is_number(value: object) -> bool:
    """Whether this is one real number, of Python's or of NumPy's."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    return isinstance(value, NUMBER_TYPES)


def _as_floats(values: ArrayLike, name: str) -> Floats:
    """Return floats of shape (rows, columns), which may still hold `nan` or `inf`."""
    try:
        cells = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths. Make them equal.") from None

    is_other_object = cells.ndim == 0 and not is_number(cells)  # such as a set, or None
    if is_other_object or cells.ndim > 2:
        raise ValueError(f"{name} is not a column or a table. Pass a list, array or DataFrame.")
    if cells.size == 0:
        raise ValueError(f"{name} is empty. Check that loading or filtering left some data.")
    if cells.dtype.kind in UNUSABLE_KINDS:
        raise ValueError(f"{name} holds {cells.dtype}, not real numbers. Convert it first.")

    if cells.ndim < 2:
        cells = cells.reshape(-1, 1)
    if isinstance(values, np.ma.MaskedArray):
        masked = np.ma.getmaskarray(values).reshape(cells.shape)
        _refuse_missing(masked, values, name)
    if cells.dtype.kind not in NUMBER_KINDS:
        # NumPy turns [2, "4h"] into two strings. As objects, the cells keep their own types.
        cells = np.asarray(values, dtype=object).reshape(cells.shape)
        _refuse_non_numbers(cells, values, name)
    return cells.astype(float, copy=False)


def _surely_ordinary(table: Floats) -> bool:
    """A quick test that spares most tables the slower checks of each cell.

    One `nan`, `inf` or huge value is enough to make the sum of all the squares fail it.
    """
    flat = table.ravel(order="K")  # in the order of memory, so that nothing is copied
    sum_of_squares = np.vdot(flat, flat)
    return bool(sum_of_squares < LARGEST_EXACT**2)


def _refuse_missing(missing: Flags, values: ArrayLike, name: str) -> None:
    if missing.any():
        raise ValueError(
            f"{name} has a missing or infinite value at {_first_place(missing, values)}. "
            "Fill it in, or drop that row from x and y together."
        )


def _refuse_lost_digits(table: Floats, values: ArrayLike, name: str) -> None:
    """Huge values that differ only in their last digits have lost those digits as floats."""
    if len(table) == 1:
        return
    sizes = np.abs(table)
    column_ranges = np.ptp(table, axis=0)
    is_huge = sizes >= LARGEST_EXACT
    is_crowded = column_ranges <= 1e-10 * sizes  # the column agrees in its first ten digits
    blurred = is_huge & is_crowded
    if blurred.any():
        raise ValueError(
            f"{name} has more digits than a float holds at {_first_place(blurred, values)}. "
            "Subtract an offset first."
        )


def _refuse_non_numbers(cells: NDArray[np.object_], values: ArrayLike, name: str) -> None:
    types = {type(cell) for cell in cells.flat}
    if all(issubclass(one, NUMBER_TYPES) for one in types):
        return
    wrong = ~np.vectorize(is_number)(cells)
    # One word makes a whole CSV column text. That word is the cell to show, not the "2" above it.
    words = wrong & ~np.vectorize(_looks_like_a_number)(cells)
    if words.any():
        wrong = words

    cell = cells[wrong][0]
    if str(cell) in ("None", "<NA>"):  # how Python and pandas write a missing value
        _refuse_missing(wrong, values, name)
    raise ValueError(
        f"{name} has the non-number {cell!r} at {_first_place(wrong, values)}. "
        "Make it a number. For words, use pd.get_dummies(x, drop_first=True, dtype=float)."
    )


def _looks_like_a_number(cell: object) -> bool:
    return set(str(cell)) <= set(" -.0123456789")


def _first_place(flagged: Flags, values: ArrayLike) -> str:
    """Where the first flagged cell is, such as "row 2, column 'hours'"."""
    row, column = np.argwhere(flagged)[0]
    if flagged.shape[1] == 1:
        return f"row {row}"
    return f"row {row}, column {column_label(values, column)}"
