"""Numbers, the equation and the comparison of the three methods, as a report would write them."""

from decimal import Decimal

import numpy as np
import pandas as pd

from linreg._inputs import Floats
from linreg.files import axis_label, to_numbers
from linreg.files.inputs import language_of
from linreg.files.messages import Phrase
from linreg.metrics import mse
from linreg.model import Model, without_noise
from linreg.report import arrival, messages

USUAL_DIGITS = 5
# Keras's seven digits cannot find 0.001 standard deviations in a mean of more than about this many.
FAR_FROM_ZERO = 300


def amount(value: float, digits: int = USUAL_DIGITS) -> str:
    """Return a number as text, rounded, with commas between its thousands.

    Args:
        value: The number.
        digits: How many significant digits to keep.

    Returns:
        The text. Only a number too long to read is written with an exponent.

    Examples:
        >>> from linreg import report
        >>> report.amount(123456789)
        '123,460,000'
        >>> report.amount(2 / 3, digits=3)
        '0.667'
    """
    rounded = f"{value:.{digits}g}"
    if 1e-7 <= abs(value) < 1e15:
        return f"{Decimal(rounded):,f}"
    return rounded


def print_equation(inputs: pd.DataFrame, target: pd.Series, model: Model) -> None:
    """Print a model's equation, one term to a line, and the baseline of each column of words.

    An input that is far from 0, such as a year, cancels most of the intercept. The equation then
    gets more digits, so that it still gives the model's predictions.

    Args:
        inputs: The inputs that `load` returned.
        target: The target that `load` returned.
        model: A model for the columns of `to_numbers(inputs)`.
    """
    numbers = to_numbers(inputs)
    # How many standard deviations each column's mean is from 0.
    x_distances = numbers.mean().abs() / numbers.std()
    y_distance = abs(target.mean()) / target.std()
    distance_from_zero = max(x_distances.max(), y_distance)
    digits = USUAL_DIGITS + int(np.log10(1 + distance_from_zero))

    *weights, intercept = without_noise(model)
    print(axis_label(inputs, str(target.name)), "=", amount(intercept, digits))
    for name, weight in zip(numbers, weights, strict=True):
        sign = "-" if weight < 0 else "+"
        print(f"  {sign} {amount(abs(weight), digits)} × {axis_label(inputs, name)}")
    for name in inputs.select_dtypes("category"):
        baseline = inputs[name].cat.categories[0]
        print(messages.say(messages.BASELINE, inputs, name=name, word=baseline))


def compare(
    inputs: pd.DataFrame, target: pd.Series, models: list[Model], lr: float, epochs: int
) -> None:
    """Print the three methods' results side by side, and say whether each has arrived.

    A method has arrived if, for standardised inputs, each weight and the intercept is within
    0.001 standard deviations of y from the exact one. If it has not, this says what to change.

    Args:
        inputs: The inputs that `load` returned.
        target: The target that `load` returned.
        models: The exact model, the loop's and Keras's, in that order and in the original units.
        lr: The learning rate that was used.
        epochs: The number of epochs that was used.
    """
    numbers = to_numbers(inputs)
    table = numbers.to_numpy()
    y = target.to_numpy()
    methods = [messages.say(method, inputs) for method in messages.METHODS]

    results = pd.DataFrame(index=[*numbers, messages.say(messages.INTERCEPT, inputs), "MSE"])
    for method, model in zip(methods, models, strict=True):
        loss = mse(y, model.predict(table))
        results[method] = [*without_noise(model), loss]
    with pd.option_context("display.unicode.east_asian_width", True):  # Hangul is twice as wide
        print(results.to_string(float_format=amount))

    exact, loop, keras = models
    loop_arrived = arrival.has_arrived(loop, exact, table, y)
    keras_arrived = arrival.has_arrived(keras, exact, table, y)
    if loop_arrived and keras_arrived:
        print(messages.say(messages.ARRIVED, inputs))
        return
    for method, arrived in zip(methods[1:], [loop_arrived, keras_arrived], strict=True):
        if not arrived:
            print(messages.say(messages.NOT_ARRIVED, inputs, method=method))
    used = arrival.Settings(lr, epochs)
    advice = _advice(exact, table, target, used, loop_arrived)
    print(advice.say(language_of(inputs)))


def _advice(
    exact: Model, table: Floats, target: pd.Series, used: arrival.Settings, loop_arrived: bool
) -> Phrase:
    """What to change, given that a method has not arrived."""
    y = target.to_numpy()
    if used.epochs < arrival.enough_epochs(exact, table, y, used.lr):
        good = arrival.good_settings(exact, table, y)
        return messages.USE_SETTINGS.fill(lr=good.lr, epochs=good.epochs)
    if loop_arrived and abs(y.mean()) > FAR_FROM_ZERO * y.std():
        return messages.FEW_DIGITS.fill(name=target.name, mean=amount(y.mean(), digits=9))
    return messages.NOT_THE_SETTINGS
