"""Linear regression, exactly or by gradient descent, on NumPy alone.

Start reading at `exact.py`, which is week 3, and `descent.py`, which is weeks 4 and 5. The files
whose names begin with an underscore check the input and protect the digits.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from linreg.descent import Descent, Gradient, History, gradient, gradient_descent, max_learning_rate
from linreg.exact import least_squares
from linreg.metrics import mse, r2, sse
from linreg.model import Model

__all__ = [
    "Descent",
    "Gradient",
    "History",
    "Model",
    "gradient",
    "gradient_descent",
    "least_squares",
    "max_learning_rate",
    "mse",
    "r2",
    "sse",
]

if TYPE_CHECKING:
    from linreg.files import axis_label as axis_label
    from linreg.files import load as load
    from linreg.files import read_case as read_case
    from linreg.files import to_numbers as to_numbers
else:  # These four need pandas, so they are imported when they are first used.

    def __getattr__(name: str) -> object:
        if name not in ("load", "to_numbers", "read_case", "axis_label"):
            raise AttributeError(f"module 'linreg' has no attribute {name!r}")
        return getattr(import_module("linreg.files"), name)
