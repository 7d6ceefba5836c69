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
    from linreg.files import load as load
else:  # `load` needs pandas, so it is imported when it is first used.

    def __getattr__(name: str) -> object:
        if name != "load":
            raise AttributeError(f"module 'linreg' has no attribute {name!r}")
        return import_module("linreg.files").load
