"""What can be made from the inputs that `load` returns: numbers, a new case, an axis label."""

import math
from collections.abc import Mapping, Sequence
from numbers import Real

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.amounts import Numbers, read_amount
from linreg.files.cells import clean, fold
from linreg.files.columns import Words
from linreg.files.dates import DAY, ISO, Dates, names_zone
from linreg.files.loading import Reading
from linreg.files.messages import Language, Phrase, Stop, quoted
from linreg.files.options import as_list, column_called
from linreg.files.report import show_values


def to_numbers(inputs: pd.DataFrame) -> pd.DataFrame:
    """Return the inputs as numbers alone, with columns of 0 and 1 in place of words.

    The first category of a column, in sorted order, is the baseline, and gets no column. Each of
    the others gets one, named `column_category`. They come after the columns of numbers and dates.

    Args:
        inputs: The inputs that `load` returned.

    Returns:
        A DataFrame of floats, with the same rows.

    Raises:
        ValueError: If a column has only one category.

    Examples:
        >>> import linreg
        >>> flats = {
        ...     "area": [18, 24, 30, 35],
        ...     "side": ["north", "south", "south", "north"],
        ...     "rent": [38, 52, 61, 60],
        ... }
        >>> inputs, target = linreg.load(flats, ["area", "side"], "rent")
        Rows: 4 used, 0 dropped
        area: 18 (row 2) to 35 (row 5)
        side: north, south
        rent: 38 (row 2) to 61 (row 4)
        >>> linreg.to_numbers(inputs)
           area  side_south
        2  18.0         0.0
        3  24.0         1.0
        4  30.0         1.0
        5  35.0         0.0
    """
    for name in inputs.select_dtypes("category"):
        words = inputs[name].cat.categories
        if len(words) == 1:
            message = messages.ONE_CATEGORY.fill(name=name, word=words[0])
            raise ValueError(message.say(language_of(inputs)))
    return pd.get_dummies(inputs, drop_first=True, dtype=float)


def read_case(inputs: pd.DataFrame, case: Sequence[object] | Mapping[str, object]) -> pd.DataFrame:
    """Read one new case exactly as its table was read, and print what was read.

    A date must be in the table's format, or start with its year, as 2030-05-13 does. A number may
    have the table's unit or none. A word must be one of the table's categories.

    Args:
        inputs: The inputs that `load` returned.
        case: A value for each input: a list in the inputs' order, or a dictionary by name.

    Returns:
        A DataFrame of one row, with the same columns as `to_numbers(inputs)`.

    Raises:
        ValueError: If a value is lacking, or does not fit its column.

    Examples:
        >>> import linreg
        >>> beans = {
        ...     "day": ["29/04/2030", "30/04/2030", "02/05/2030"],
        ...     "cm": [12, 15, 21],
        ... }
        >>> inputs, target = linreg.load(beans, "day", "cm")
        Rows: 3 used, 0 dropped
        day (days since 2030-04-29): 2030-04-29 (row 2) to 2030-05-02 (row 4)
        cm: 12 (29/04/2030) to 21 (02/05/2030)
        >>> linreg.read_case(inputs, ["01/05/2030"])
        New case, day (days since 2030-04-29): 2 (2030-05-01)
           day
        0  2.0
    """
    language = language_of(inputs)
    row = {}
    lines = []
    try:
        readings = _readings(inputs)
        for name, value in _by_name(case, list(inputs.columns)).items():
            reading = readings[name]
            if isinstance(reading.kind, Words):
                word = _read_word(name, value, list(inputs[name].cat.categories))
                row[name] = pd.Categorical([word], dtype=inputs[name].dtype)
                lines.append(messages.CASE_VALUE.fill(title=name, shown=word))
            else:
                number = _read_number_or_days(name, value, reading)
                row[name] = [number]
                lines += _number_lines(number, inputs[name], reading)
    except Stop as stop:
        raise ValueError(stop.say(language)) from None
    for line in lines:
        print(line.say(language))
    new_inputs = pd.DataFrame(row)
    new_inputs.attrs["language"] = language
    return to_numbers(new_inputs)


def axis_label(inputs: pd.DataFrame, name: str) -> str:
    """Return a column's name with its unit, in the language that `load` was given.

    Args:
        inputs: The inputs that `load` returned.
        name: The name of an input, of the target, or of a column of `to_numbers(inputs)`.

    Returns:
        The name, followed in brackets by the unit that its cells had, or by the day from which
            its dates are counted. With neither, the name alone.

    Raises:
        ValueError: If there is no such column.

    Examples:
        >>> import linreg
        >>> beans = {"day": ["2030-05-01", "2030-05-04"], "height": ["12 cm", "21 cm"]}
        >>> inputs, target = linreg.load(beans, "day", "height")
        Rows: 2 used, 0 dropped
        day (days since 2030-05-01): 2030-05-01 (row 2) to 2030-05-04 (row 3)
        height (cm): 12 (2030-05-01) to 21 (2030-05-04)
        >>> linreg.axis_label(inputs, "day")
        'day (days since 2030-05-01)'
    """
    language = language_of(inputs)
    try:
        readings = _readings(inputs)
        if name not in readings and name in pd.get_dummies(inputs.head(0)):
            return name
        return readings[column_called(name, list(readings), "name")].title.say(language)
    except Stop as stop:
        raise ValueError(stop.say(language)) from None


def language_of(inputs: pd.DataFrame) -> Language:
    """The language that `load` was given."""
    return "ko" if getattr(inputs, "attrs", {}).get("language") == "ko" else "en"


def _readings(inputs: pd.DataFrame) -> dict[str, Reading]:
    """How `load` read each column."""
    if not isinstance(inputs, pd.DataFrame):
        raise Stop(messages.NOT_LOADED)
    readings: dict[str, Reading] = inputs.attrs.get("readings", {})
    if any(name not in readings for name in inputs.columns):
        raise Stop(messages.NOT_LOADED)
    return readings


def _by_name(case: object, names: list[str]) -> dict[str, object]:
    """The case's values, under the inputs' names and in their order."""
    if isinstance(case, Mapping | pd.Series):
        given = {column_called(name, names, "case"): value for name, value in case.items()}
        values = [given[name] for name in names if name in given]
    else:
        values = as_list(case)
    if len(values) != len(names):
        raise Stop(messages.CASE_LENGTH.fill(names=quoted(names, 99)))
    return dict(zip(names, values, strict=True))


def _read_word(name: str, value: object, words: list[str]) -> str:
    """The category that a value means."""
    for word in words:
        if fold(word) == fold(str(value)):
            return word
    raise Stop(messages.CASE_CATEGORY.fill(name=name, value=value, words=quoted(words, 30)))


def _read_number_or_days(name: str, value: object, reading: Reading) -> float:
    """The number that `load` would have made of this value."""
    kind = reading.kind
    assert not isinstance(kind, Words)
    if isinstance(kind, Dates):
        number = (_read_date(value, kind) - reading.day_zero) / DAY
        expected = messages.DATE.fill(example=kind.example)
    else:
        number = _read_number(value, kind)
        expected = messages.NUMBER.fill(example=kind.example)
    if not math.isfinite(number):
        raise Stop(messages.CASE_MISFIT.fill(name=name, value=value, kind=expected))
    return number


def _read_number(value: object, numbers: Numbers) -> float:
    """A number in the column's unit, or nan."""
    if isinstance(value, Real):
        return float(value)
    amount = read_amount(clean(str(value)), numbers.decimal)
    if amount is None or amount.unit not in ("", numbers.unit):
        return math.nan
    return amount.value


def _read_date(value: object, dates: Dates) -> float:
    """A date in seconds since 1970, or nan."""
    text = clean(str(value))
    if names_zone(text) != dates.has_zone:
        return math.nan
    # A number such as 2030 passes for a date in some formats. It is one only if the cells are too.
    is_number = read_amount(text, ".") is not None
    if is_number and read_amount(dates.example, ".") is None:
        return math.nan

    cells = np.array([text], dtype=object)
    seconds = float(dates.read(cells)[0])
    starts_with_year = text[:4].isdigit()
    if math.isnan(seconds) and starts_with_year and not is_number and dates.has_year:
        return float(Dates(ISO, text).read(cells)[0])
    return seconds


def _number_lines(number: float, column: pd.Series, reading: Reading) -> list[Phrase]:
    """What was read, and a warning if the table has no values that far out."""
    values = [number, column.min(), column.max()]
    line = messages.CASE_VALUE
    if isinstance(reading.kind, Dates):
        values = [reading.day_zero + days * DAY for days in values]
        line = messages.CASE_DATE
    shown, low, high = show_values(reading.kind, values)
    lines = [line.fill(title=reading.title, number=number, shown=shown)]
    if not column.min() <= number <= column.max():
        lines.append(messages.OUTSIDE.fill(low=low, high=high))
    return lines
