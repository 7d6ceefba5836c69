"""A line or a plane, its predictions, and how it prints."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linreg._inputs import Floats, as_coefficients, as_table
from linreg._names import column_names

USUAL_DIGITS = 6
MOST_DIGITS = 15  # a float is sure of no more


@dataclass(frozen=True, init=False, eq=False)
class Model:
    """A line or a plane. It prints as its equation, and cannot be changed.

    With a weight for each feature, the prediction is:

        ŷ = a₁x₁ + a₂x₂ + … + b

    Attributes:
        weights: The slopes, one for each feature. A list or a single number will do.
        bias: The intercept.
        names: The features' names, if any. They are printed, and `predict` checks them.
        noise: For each weight and then the bias, the size up to which it is only rounding
            and is printed as 0. Fitting fills this in. The numbers themselves are not rounded.

    Raises:
        ValueError: A value is not a finite number, there are several biases, or `names` or
            `noise` has the wrong length.

    Examples:
        >>> import linreg
        >>> line = linreg.Model(3, 76)
        >>> line
        y = 3 x + 76
        >>> line.weights, line.bias
        (array([3.]), 76.0)
    """

    weights: Floats
    bias: float
    names: tuple[str, ...]
    noise: tuple[float, ...]

    def __init__(
        self,
        weights: ArrayLike,
        bias: float,
        names: tuple[str, ...] = (),
        noise: tuple[float, ...] = (),
    ) -> None:
        slopes = as_coefficients(weights, "weights")
        biases = as_coefficients(bias, "bias")
        if len(biases) != 1 or len(names) not in (0, len(slopes)):
            raise ValueError("A model takes one bias, and one name for each weight if any.")
        if len(noise) not in (0, len(slopes) + 1):
            raise ValueError("noise takes a size for each weight and for the bias. Pass noise=().")
        slopes.flags.writeable = False
        # A frozen dataclass refuses `self.weights = ...`, even here.
        object.__setattr__(self, "weights", slopes)
        object.__setattr__(self, "bias", float(biases[0]))
        object.__setattr__(self, "names", tuple(names))
        object.__setattr__(self, "noise", tuple(noise))

    def predict(self, x: ArrayLike) -> Floats:
        """Return the model's prediction for each row of `x`.

        Each is the row's values times the weights, plus the bias:

            ŷ = x @ weights + bias

        Args:
            x: A flat list for one feature, or a row for each case. One case with two
                features is `[[7, 4]]`.

        Returns:
            A flat array, with one prediction for each row.

        Raises:
            ValueError: `x` has another number of features than the model, or other names.

        Examples:
            >>> import linreg
            >>> line = linreg.Model(3, 76)
            >>> line.predict([2, 4, 6, 8])
            array([ 82.,  88.,  94., 100.])
        """
        table = as_table(x, "x")
        given = table.shape[1]
        expected = len(self.weights)
        if given != expected:
            raise ValueError(
                f"x has {given} feature(s), not {expected}. Pass shape (rows, {expected})."
            )
        names = column_names(x)
        if names and self.names and names != self.names:
            raise ValueError(f"x has the columns {list(names)}. Select {list(self.names)}.")
        return table @ self.weights + self.bias

    def __repr__(self) -> str:
        *weights, bias = without_noise(self)
        digits = _digits_to_print(bias)
        terms = []
        for weight, symbol in zip(weights, _symbols(self), strict=True):
            terms.append(f"{weight:.{digits}g} {symbol}")
        terms.append(f"{bias:.{digits}g}")
        right_side = " + ".join(terms).replace("+ -", "- ")
        return f"y = {right_side}"


def without_noise(model: Model) -> Floats:
    """The weights and then the bias, with 0 for each that is only rounding."""
    coefficients = np.append(model.weights, model.bias)
    is_noise = np.abs(coefficients) <= (model.noise or 0)
    return np.where(is_noise, 0.0, coefficients)


def _symbols(model: Model) -> list[str]:
    """What the equation calls each feature. A name that is not one word stands in brackets."""
    if model.names:
        return [name if name.isidentifier() else f"[{name}]" for name in model.names]
    features = len(model.weights)
    if features == 1:
        return ["x"]
    return [f"x{number}" for number in range(1, features + 1)]


def _digits_to_print(bias: float) -> int:
    """Enough digits to show three decimals of the bias.

    A huge bias often cancels a huge term, as when x is a year. With only six digits, the
    printed equation would then give other predictions than the model does.
    """
    whole_digits = len(str(int(abs(bias))))
    return int(np.clip(whole_digits + 3, USUAL_DIGITS, MOST_DIGITS))
