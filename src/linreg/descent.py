"""Gradient descent on the mean squared error: the loop of weeks 4 and 5."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from linreg._inputs import Floats, as_data, as_table, is_number
from linreg._rounding import FEW_ROUNDINGS, SAME
from linreg._stand_in import stand_in_rows
from linreg.exact import least_squares
from linreg.model import Model, without_noise

MOST_NUMBERS_IN_HISTORY = 20_000_000  # 160 MB


class Gradient(NamedTuple):
    """The partial derivatives of the MSE, as `gradient` returns them.

    Attributes:
        weights: The derivative with respect to each weight: the lessons' `a_diff`.
        bias: The derivative with respect to the bias: the lessons' `b_diff`.
    """

    weights: Floats
    bias: float


@dataclass(frozen=True, eq=False)
class History:
    """The way that a descent took. Row 0 is the start, and row k is the state after k updates.

    Attributes:
        weights: A row for each state, with a column for each feature.
        bias: The bias in each state.
        loss: The MSE in each state. Plot it to see the loss curve.
    """

    weights: Floats
    bias: Floats
    loss: Floats


@dataclass(frozen=True, eq=False)
class Descent:
    """The result of `gradient_descent`.

    Attributes:
        model: The model after the last update.
        converged: Whether that model agrees with `least_squares` to about six digits.
        history: Every state along the way.
    """

    model: Model
    converged: bool
    history: History

    def __repr__(self) -> str:
        epochs = len(self.history.loss) - 1
        state = "converged" if self.converged else "not converged"
        first_loss = self.history.loss[0]
        last_loss = self.history.loss[-1]
        if last_loss <= FEW_ROUNDINGS**2 * first_loss:  # the errors are only rounding
            last_loss = 0
        return f"{self.model} (MSE {last_loss:.6g}, {state} after {epochs} epochs)"


def gradient(model: Model, x: ArrayLike, y: ArrayLike) -> Gradient:
    """Return the partial derivatives of a model's MSE. They point uphill.

    With one derivative for each feature's weight, and one for the bias:

        a_diff = (2 / n) Σ −x (y − ŷ)
        b_diff = (2 / n) Σ −(y − ŷ)

    Args:
        model: The line or plane at which to take the derivatives.
        x: The inputs: a flat list for one feature, or a row for each observation.
        y: The actual values, one for each row of `x`.

    Returns:
        The derivatives for the weights and for the bias.

    Raises:
        ValueError: `model` is not a `linreg.Model`, a value is missing or is not a number, or
            `x` does not match `y` or the model.

    Examples:
        >>> import linreg
        >>> x = [2, 4, 6, 8]
        >>> y = [81, 93, 91, 97]
        >>> start = linreg.Model(0, 0)
        >>> slope = linreg.gradient(start, x, y)
        >>> slope.weights, slope.bias
        (array([-928.]), -181.0)
    """
    if not isinstance(model, Model):
        raise ValueError(f"model is a {type(model).__name__}. Pass linreg.Model(weights, bias).")
    table, target = as_data(x, y)
    error = target - model.predict(x)  # x as it was given, so that its names are checked
    return _derivatives(table, error)


def gradient_descent(
    x: ArrayLike, y: ArrayLike, learning_rate: float = 0.01, epochs: int = 2000
) -> Descent:
    """Start from weights and a bias of 0, and step downhill on the MSE.

    Each epoch makes one update from all the rows, as the lessons' loop does:

        a = a − learning_rate × a_diff
        b = b − learning_rate × b_diff

    Args:
        x: The inputs: a flat list for one feature, or a row for each observation.
        y: The actual values, one for each row of `x`.
        learning_rate: How far to step. It must be below `max_learning_rate(x)`.
        epochs: How many updates to make.

    Returns:
        The last model, whether it has arrived, and the history.

    Raises:
        ValueError: `least_squares` refuses the data, the rate is not positive or would diverge,
            or `epochs` is not a whole number within the history's limit of 20 million numbers.

    Examples:
        >>> import linreg
        >>> x = [2, 4, 6, 8]
        >>> y = [81, 93, 91, 97]
        >>> run = linreg.gradient_descent(
        ...     x, y, learning_rate=0.03)
        >>> run.model
        y = 2.3 x + 79
        >>> run.converged
        True
        >>> run.history.loss[:2].round()
        array([8225., 6200.])
    """
    exact = least_squares(x, y)  # refuses data with no single answer, and shows where to arrive
    table, target = as_data(x, y)
    few_x, few_y = stand_in_rows(table, target)
    _refuse_bad_rate(learning_rate, limit=_rate_limit(few_x))
    _refuse_bad_epochs(epochs, features=table.shape[1])

    history = _descend(few_x, few_y, float(learning_rate), int(epochs))

    last = Model(history.weights[-1], history.bias[-1], exact.names, exact.noise)
    return Descent(last, _has_arrived(last, exact, table, target), history)


def max_learning_rate(x: ArrayLike) -> float:
    """Return the learning rate from which gradient descent on `x` diverges.

    The MSE is a bowl. In a direction where its second derivative is λ, an update multiplies the
    distance to the bottom by 1 − rate × λ. That must stay above −1 in the steepest direction:

        limit = 2 / (the largest λ)

    Args:
        x: The inputs: a flat list for one feature, or a row for each observation.

    Returns:
        The limit. Every smaller positive rate converges, whatever `y` is.

    Raises:
        ValueError: A value is missing or is not a number.

    Examples:
        >>> import linreg
        >>> x = [2, 4, 6, 8]
        >>> round(linreg.max_learning_rate(x), 4)
        0.0324
    """
    return _rate_limit(as_table(x, "x"))


def _rate_limit(table: Floats) -> float:
    n = len(table)
    rows = np.column_stack([table, np.ones(n)])  # the bias is the weight of a column of ones
    # The λ are the eigenvalues of (2 / n) rowsᵀ rows. The largest is (2 / n) stretch².
    stretch = np.linalg.norm(rows, ord=2)
    return float(np.sqrt(n) / stretch) ** 2


def _descend(x: Floats, y: Floats, lr: float, epochs: int) -> History:
    """Week 5's loop, which also writes down each state."""
    n, features = x.shape
    states = epochs + 1
    history = History(np.zeros((states, features)), np.zeros(states), np.zeros(states))

    a = np.zeros(features)
    b = 0.0
    for i in range(states):
        y_pred = x @ a + b
        error = y - y_pred

        history.weights[i] = a
        history.bias[i] = b
        history.loss[i] = (error @ error) / n

        a_diff, b_diff = _derivatives(x, error)
        a = a - lr * a_diff
        b = b - lr * b_diff
    return history


def _derivatives(x: Floats, error: Floats) -> Gradient:
    n = len(error)
    a_diff = (2 / n) * (x.T @ -error)  # Σ −x × error, for each column of x
    b_diff = (2 / n) * -error.sum()
    return Gradient(a_diff, float(b_diff))


def _has_arrived(model: Model, exact: Model, table: Floats, target: Floats) -> bool:
    """Whether each weight and the bias has six digits of the exact answer."""
    found = np.append(model.weights, model.bias)
    best = without_noise(exact)
    gaps = np.abs(found - best)

    # How large each would have to be to move a prediction across the whole range of y.
    y_range = np.ptp(target) or abs(target[0])
    largest_inputs = np.append(np.abs(table).max(axis=0), 1)  # the bias multiplies 1
    telling_sizes = y_range / largest_inputs

    # An answer of 0 has no digits to match, so it is measured against that size.
    sizes = np.where(best == 0, telling_sizes, np.abs(best))
    has_six_digits = gaps <= 1e-6 * sizes
    # Six digits of a huge bias are not enough, if y varies only in its later digits.
    predicts_alike = gaps <= 1e-5 * telling_sizes
    return bool(has_six_digits.all() and predicts_alike.all())


def _refuse_bad_rate(learning_rate: float, limit: float) -> None:
    if not (is_number(learning_rate) and learning_rate > 0):
        raise ValueError(f"learning_rate is {learning_rate!r}. Pass a positive number.")
    if learning_rate >= limit * (1 - SAME):  # the limit itself is rounded
        raise ValueError(
            f"learning_rate {learning_rate} would diverge: the limit for this x is {limit:.6g}. "
            "Use a smaller rate, or scale (standardise) x."
        )


def _refuse_bad_epochs(epochs: int, features: int) -> None:
    numbers_per_state = features + 2  # the weights, the bias and the loss
    most = MOST_NUMBERS_IN_HISTORY // numbers_per_state - 1  # the start is a state too
    is_whole = is_number(epochs) and epochs % 1 == 0
    if not (is_whole and 0 <= epochs <= most):
        raise ValueError(f"epochs is {epochs!r}. Pass a whole number from 0 to {most}.")
