"""Plots that are fit to hand in, whatever the table's names and the sizes of its numbers."""

import re
import textwrap
from unicodedata import east_asian_width

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.text import Text
from matplotlib.ticker import AutoLocator, FuncFormatter, LogLocator, MaxNLocator, NullLocator

from linreg.files import axis_label
from linreg.report import font, messages

HANGUL = re.compile("[ㄱ-ㅣ가-힣]")
LETTER_WIDTH = 0.6  # of an average Latin letter or a digit, as a share of the font's size
POINTS_PER_INCH = 72
FEW_MARKS = 5  # with fewer along an axis, values are hard to read off
CATEGORY_WIDTH = 30  # the most letters on a line of a category's name


def plot_inputs(inputs: pd.DataFrame, target: pd.Series) -> None:
    """Show a scatter plot of the target against each input.

    The points of a category are spread a little to each side, so that they do not hide one
    another. If the categories' names do not fit side by side, they are listed down the left.

    Args:
        inputs: The inputs that `load` returned.
        target: The target that `load` returned.
    """
    y_label = axis_label(inputs, str(target.name))
    for name, column in inputs.items():
        _, axes = plt.subplots()
        axes.set_title(messages.say(messages.AGAINST, inputs, x=name, y=target.name))
        if column.dtype == "category":
            _plot_categories(axes, column, target, y_label)
        else:
            axes.scatter(column, target)
            axes.set(xlabel=axis_label(inputs, name), ylabel=y_label)
        show()


def show() -> None:
    """Tidy the current plot, and then show it as `plt.show()` does.

    Large numbers get commas, long titles and labels are broken into lines, and a crowd of points
    is drawn small and faint. If the plot holds Hangul and no font has it, pip fetches NanumGothic.
    """
    figure = plt.gcf()
    for axes in figure.axes:
        _tidy_numbers(axes.xaxis)
        _tidy_numbers(axes.yaxis)
        _keep_numbers_apart(axes)
        _wrap_labels(axes)
        _thin_crowds(axes)

    texts = figure.findobj(Text)
    has_hangul = any(HANGUL.search(text.get_text()) for text in texts)
    use_hangul_font = has_hangul and font.add_hangul_font()
    for text in texts:
        text.set_parse_math(False)  # a $ in a column's name is a dollar, and starts no formula
        if use_hangul_font:
            text.set_fontfamily(["DejaVu Sans", font.FAMILY])
    plt.show()


def _plot_categories(axes: Axes, words: pd.Series, target: pd.Series, y_label: str) -> None:
    names = list(words.cat.categories)
    places = range(len(names))
    spread = np.random.default_rng(0).uniform(-0.25, 0.25, len(words))
    positions = words.cat.codes + spread

    width_of_each = max(map(_width, names)) + 1
    if len(names) * width_of_each <= _room(axes, axes.bbox.width):
        axes.scatter(positions, target)
        axes.set_xticks(places, names)
        axes.set(xlabel=words.name, ylabel=y_label, xlim=(-0.5, len(names) - 0.5))
        return

    labels = [_wrapped(name, CATEGORY_WIDTH) for name in names]
    lines_of_each = max(label.count("\n") + 1 for label in labels)
    inches = 1 + 0.25 * lines_of_each * len(names)
    figure = plt.gcf()
    figure.set_figheight(max(figure.get_figheight(), inches))
    axes.scatter(target, positions)
    axes.set_yticks(places, labels)
    axes.set(xlabel=y_label, ylabel=words.name, ylim=(len(names) - 0.5, -0.5))


def _has_numbers(axis: Axis) -> bool:
    """Whether Matplotlib chooses the axis's marks, as it does unless they are categories."""
    return isinstance(axis.get_major_locator(), AutoLocator | LogLocator)


def _tidy_numbers(axis: Axis) -> None:
    """Write each number in full, where Matplotlib would put a factor such as 1e8 in a corner."""
    if not _has_numbers(axis):
        return
    low, high = sorted(axis.get_view_interval())
    is_log = axis.get_scale() == "log"
    commas = "," if max(-low, high) >= 10_000 else ""  # smaller numbers may be years

    def label(value: float, _position: int | None) -> str:
        if not is_log and abs(value) < 1e-9 * (high - low):  # 0, but for rounding
            return "0"
        if is_log and high >= 1e13:
            return f"{value:.3g}"
        sign = "−" if value < 0 else ""
        return f"{sign}{abs(value):{commas}.14g}"

    axis.set_major_formatter(FuncFormatter(label))
    if is_log:
        axis.set_minor_locator(NullLocator())
        # Over a short range, the powers of ten alone would be too few marks.
        if high < 6 * low:
            axis.set_major_locator(MaxNLocator(FEW_MARKS))
        elif high < 200 * low:
            axis.set_major_locator(LogLocator(subs=(1, 2, 5)))


def _keep_numbers_apart(axes: Axes) -> None:
    """If the numbers along the bottom are long, mark fewer, and if need be slant them."""
    if not _has_numbers(axes.xaxis):
        return
    if _numbers_fit(axes):
        return
    axes.xaxis.set_major_locator(MaxNLocator(FEW_MARKS, steps=[1, 2, 5, 10]))
    if _numbers_fit(axes):
        return
    axes.tick_params("x", labelrotation=30)
    for label in axes.get_xticklabels():
        label.set(horizontalalignment="right", rotation_mode="anchor")


def _numbers_fit(axes: Axes) -> bool:
    """Whether the longest number along the bottom fits between two marks, with a space."""
    low, high = axes.get_xlim()
    first, second = axes.get_xticks()[:2]
    pixels_between = axes.bbox.width * abs((second - first) / (high - low))
    longest = max(len(label.get_text()) for label in axes.get_xticklabels())
    return longest < _room(axes, pixels_between)


def _wrap_labels(axes: Axes) -> None:
    across = _room(axes, axes.bbox.width)
    up = _room(axes, axes.bbox.height)
    axes.title.set_text(_wrapped(axes.get_title(), across))
    axes.set_xlabel(_wrapped(axes.get_xlabel(), across))
    axes.set_ylabel(_wrapped(axes.get_ylabel(), up))


def _thin_crowds(axes: Axes) -> None:
    for points in axes.collections:
        count = len(np.asarray(points.get_offsets()))
        if count > 1000:
            points.set(sizes=[8], alpha=0.5, rasterized=True)
        elif count > 100:
            points.set(sizes=[20], alpha=0.7)


def _room(axes: Axes, pixels: float) -> int:
    """How many Latin letters fit into this length."""
    points = pixels / axes.figure.dpi * POINTS_PER_INCH
    return int(points / (LETTER_WIDTH * plt.rcParams["font.size"]))


def _width(text: str) -> int:
    """The text's width in Latin letters. A Hangul letter counts as two."""
    return sum(2 if east_asian_width(letter) == "W" else 1 for letter in text)


def _wrapped(text: str, room: int) -> str:
    if _width(text) <= room:
        return text
    letters_per_line = room * len(text) // _width(text)
    return textwrap.fill(text, max(letters_per_line, 1))
