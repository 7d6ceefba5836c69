"""Stops at once where training would be slow or wrong, and says what to change."""

from numbers import Integral
from typing import NoReturn

import numpy as np
import pandas as pd

from linreg._inputs import Floats, is_number
from linreg._rounding import SAME
from linreg.descent import max_learning_rate
from linreg.exact import least_squares
from linreg.files import to_numbers
from linreg.files.messages import Phrase, quoted
from linreg.report import arrival, messages

MOST_CATEGORIES = 60  # enough for a country's provinces or states
# In a bowl that is this many times steeper one way than another, descent takes about 5,000
# epochs at its best rate. That is several minutes of Keras.
MOST_UNEVEN = 1000


def check(inputs: pd.DataFrame, target: pd.Series, lr: float, epochs: int) -> None:
    """Stop if the homework's three methods cannot fit this table. Otherwise do nothing.

    Too few epochs are no reason to stop: `compare` reports that, once the results can be seen.

    Args:
        inputs: The inputs that `load` returned.
        target: The target that `load` returned.
        lr: The learning rate, for standardised inputs.
        epochs: The number of epochs.

    Raises:
        ValueError: A column is constant or has more than 60 categories, the rows are too few,
            some inputs are almost copies of one another, or the rate would diverge.
    """
    _refuse_many_categories(inputs)
    numbers = to_numbers(inputs)
    rows, weights = numbers.shape
    least = weights + 2  # with one row fewer, any table fits perfectly
    if rows < least:
        _stop(messages.FEW_ROWS, inputs, weights=weights, least=least, rows=rows)
    for name, column in [*numbers.items(), (target.name, target)]:
        if column.std() <= SAME * column.abs().max():
            _stop(messages.CONSTANT, inputs, name=name)
    _refuse_alike_inputs(inputs, numbers)
    _refuse_bad_settings(inputs, numbers.to_numpy(), target.to_numpy(), lr, epochs)


def check_errors(inputs: pd.DataFrame, target: pd.Series) -> None:
    """Stop if the fit's errors cannot be examined. Otherwise do nothing.

    Robust intervals, Cook's distance and leaving out one row all divide by 1 − leverage. For a
    row that sets a weight alone, that is 0, and they would print rounding noise as a result.

    Args:
        inputs: The inputs that `load` returned.
        target: The target that `load` returned.

    Raises:
        ValueError: The fit is perfect, or a row has a leverage of 1.
    """
    table = to_numbers(inputs).to_numpy()
    errors = target.to_numpy() - least_squares(table, target).predict(table)
    if errors.std() <= 1e-9 * target.std():
        _stop(messages.NO_ERRORS, inputs)

    # QR turns the columns into unrelated ones of length 1, in which leverage is a sum of squares.
    q, _ = np.linalg.qr(arrival.standardised(table))
    leverage = 1 / len(table) + (q**2).sum(axis=1)
    is_alone = leverage > 1 - 1e-9
    if is_alone.any():
        _stop(messages.LONE_ROWS, inputs, labels=inputs.index[is_alone].tolist())


def _stop(phrase: Phrase, inputs: pd.DataFrame, **facts: object) -> NoReturn:
    raise ValueError(messages.say(phrase, inputs, **facts))


def _refuse_many_categories(inputs: pd.DataFrame) -> None:
    for name in inputs.select_dtypes("category"):
        count = inputs[name].nunique()
        if count > MOST_CATEGORIES:
            _stop(messages.MANY_CATEGORIES, inputs, name=name, count=count, most=MOST_CATEGORIES)


def _refuse_alike_inputs(inputs: pd.DataFrame, numbers: pd.DataFrame) -> None:
    """Some mix of such inputs hardly varies, so the bowl is almost flat in that direction."""
    variances, mixes = np.linalg.eigh(arrival.correlations(numbers.to_numpy()))
    narrowest, widest = variances[0], variances[-1]
    if widest < MOST_UNEVEN * narrowest:
        return

    shares = np.abs(mixes[:, 0])  # of each column in the narrowest mix
    involved = set(numbers.columns[shares > shares.max() / 20])
    names = []
    for name in inputs:
        its_columns = to_numbers(inputs[[name]]).columns  # itself, or its dummies
        if involved.intersection(its_columns):
            names.append(name)
    if len(names) > 1 or inputs[names[0]].dtype != "category":
        _stop(messages.ALIKE, inputs, names=quoted(names))

    # The dummies of one input are alike when they add up to 1 in almost every row.
    words = inputs[names[0]]
    baseline = words.cat.categories[0]
    count = (words == baseline).sum()
    _stop(messages.RARE_BASELINE, inputs, name=names[0], word=baseline, count=count)


def _refuse_bad_settings(
    inputs: pd.DataFrame, table: Floats, y: Floats, lr: float, epochs: int
) -> None:
    good = arrival.good_settings(least_squares(table, y), table, y)
    advice = messages.USE_SETTINGS.fill(lr=good.lr, epochs=good.epochs)
    is_rate = is_number(lr) and lr > 0
    is_count = isinstance(epochs, Integral) and epochs > 0
    if not (is_rate and is_count):
        _stop(messages.BAD_SETTINGS, inputs, advice=advice)
    limit = max_learning_rate(arrival.standardised(table))
    if lr >= limit * (1 - SAME):
        _stop(messages.DIVERGES, inputs, lr=lr, limit=limit, advice=advice)
