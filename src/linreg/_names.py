"""The names that pandas gives to rows and columns. Nothing here imports pandas."""

from typing import TYPE_CHECKING, TypeGuard

if TYPE_CHECKING:
    import pandas as pd


def is_data_frame(values: object) -> "TypeGuard[pd.DataFrame]":
    return hasattr(values, "iloc") and getattr(values, "ndim", None) == 2


def is_series(values: object) -> "TypeGuard[pd.Series]":
    return hasattr(values, "iloc") and getattr(values, "ndim", None) == 1


def row_labels(values: object) -> "pd.Index | None":
    """The index of a DataFrame or a Series. Anything else has none."""
    if is_data_frame(values) or is_series(values):
        return values.index
    return None


def column_names(x: object) -> tuple[str, ...]:
    """The names of a DataFrame's columns, or the one name of a Series. Anything else has none."""
    if is_data_frame(x):
        return tuple(str(name) for name in x.columns)
    if is_series(x) and isinstance(x.name, str):
        # One row of a DataFrame is a Series too, but it is named after the row.
        may_be_a_row = len(x) == 1 and isinstance(x.index[0], str)
        if not may_be_a_row:
            return (x.name,)
    return ()


def column_label(x: object, position: int) -> str:
    """What a message calls a column: its name in quotes, or else its position."""
    names = column_names(x)
    if names:
        return repr(names[position])
    return str(position)
