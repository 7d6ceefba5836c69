"""linreg.report: its stops, its advice, its numbers and its plots."""

import subprocess
import warnings
from itertools import pairwise

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest

import linreg
from linreg import report
from linreg.files.messages import Phrase
from linreg.report import arrival, font, messages
from module.test_load_messages import fields

RNG = np.random.default_rng(0)
X = RNG.normal(size=600)
Y = X + RNG.normal(size=600)
FLATS = {"area": [26, 18, 40, 24, 33], "rent": [51, 38, 70, 45, 58]}


def load(table, language="en"):
    *x_names, y_name = table
    return linreg.load(table, x_names, y_name, language=language)


def test_both_languages_give_the_same_facts():
    phrases = [value for value in vars(messages).values() if isinstance(value, Phrase)]
    assert len(phrases) > 10
    assert [one for one in phrases if fields(one.en) != fields(one.ko)] == []


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"flat": [1, 1, 1], "y": [1, 2, 4]}, "'flat' is the same in every row"),
        ({"x": [1, 2, 4], "y": [0.1, 0.1, 0.1]}, "'y' is the same in every row"),
        ({"x": [1, 2, 5], "z": [4, 1, 2], "y": [1, 2, 4]}, "at least 4 rows, but there are 3"),
        ({"x": X, "other": X**2, "twice": 2 * X + 1, "y": Y}, "inputs 'x', 'twice' hold"),
        ({"x": X, "near": X + RNG.normal(0, 0.001, 600), "y": Y}, "inputs 'x', 'near' hold"),
        ({"a": ["u", "v"] * 300, "b": ["p", "q"] * 300, "y": Y}, "inputs 'a', 'b' hold"),
        ({"shop": [f"shop {n % 200} north" for n in range(600)], "y": Y}, "200 categories"),
        ({"k": ["a", *["b", "c"] * 1500], "y": RNG.normal(size=3001)}, "'a', which has only 1 row"),
    ],
)
def test_a_table_that_the_methods_cannot_fit_stops_with_the_cause(table, message):
    with pytest.raises(ValueError, match=message):
        report.check(*load(table), 0.1, 501)


@pytest.mark.parametrize(
    ("lr", "epochs"), [(1, 501), (0, 501), ("0.1", 501), (np.nan, 501), (0.1, 0), (0.1, 1e3)]
)
def test_bad_settings_stop_with_good_ones_in_the_tables_language(lr, epochs):
    with pytest.raises(ValueError, match=r"lr = 0\.5, epochs = 101 설정으로"):
        report.check(*load(FLATS, "한국어"), lr, epochs)


def test_the_rate_is_refused_from_the_limit_for_standardised_inputs():
    # These inputs have a correlation of 0.6, so the limit is 1 / 1.6.
    inputs, target = load({"a": [1, 2, 3, 4], "b": [2, 1, 4, 3], "y": [31, 35, 32, 47]})
    report.check(inputs, target, 0.62, 501)
    with pytest.raises(ValueError, match=r"the limit for this table is 0\.625\."):
        report.check(inputs, target, 0.625, 501)


@pytest.mark.parametrize("seed", range(10))
def test_the_advised_settings_arrive(seed):
    rng = np.random.default_rng(seed)
    table = rng.normal(size=(80, 1)) + rng.normal(0, 0.3, (80, seed + 1))
    y = 10.0 ** (seed - 4) * (table @ rng.normal(size=seed + 1) + 50)
    lr, epochs = arrival.good_settings(linreg.least_squares(table, y), table, y)
    z = arrival.standardised(table)
    run = linreg.gradient_descent(z, y, lr, epochs)
    assert arrival.has_arrived(run.model, linreg.least_squares(z, y), z, y)


@pytest.mark.parametrize(
    ("offset", "epochs", "advice"),
    [(0, 5, "epochs = 101"), (0, 501, "Run all again from the top"), (1e8, 501, "seven digits")],
)
def test_the_advice_fits_the_reason_for_not_arriving(capsys, offset, epochs, advice):
    inputs, target = load({"x": X, "y": Y + offset})
    exact = linreg.least_squares(inputs, target)
    astray = linreg.Model(exact.weights, exact.bias + 0.1)
    report.compare(inputs, target, [exact, exact, astray], 0.1, epochs)
    printed = capsys.readouterr().out
    assert "[!] Keras" in printed and "[!] loop" not in printed and advice in printed


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"x": [3, 1, 4, 2], "y": [7, 3, 9, 5]}, "no errors"),
        ({"k": ["a", "b", "a", "b", "c", "a", "b"], "y": [1, 5, 2, 7, 9, 2, 6]}, r"drop=\[6\]"),
    ],
)
def test_errors_that_cannot_be_examined_stop_the_checks(table, message):
    with pytest.raises(ValueError, match=message):
        report.check_errors(*load(table))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (420_731.2, "420,730"),
        (-0.000012, "-0.000012"),
        (0, "0"),
        (2e-17, "2e-17"),
        (3e20, "3e+20"),
        (np.float32(2.3), "2.3"),
    ],
)
def test_amounts(value, text):
    assert report.amount(value) == text


@pytest.fixture
def shown(monkeypatch):
    """The axes of each plot, drawn. A glyph that the font lacks is an error."""
    found = []

    def show():
        with warnings.catch_warnings(action="error"):
            plt.gcf().canvas.draw()
        found.append(plt.gca())
        plt.close()

    matplotlib.use("agg")
    monkeypatch.setattr(plt, "show", show)
    return found


def marks(axis):
    """The labels that are in view."""
    low, high = sorted(axis.get_view_interval())
    pairs = zip(axis.get_ticklocs(), axis.get_ticklabels(), strict=True)
    return [label for place, label in pairs if low <= place <= high]


def overlap(one, other):
    """Slanted labels lie side by side like lines of text, though their boxes overlap."""
    first, second = one.get_window_extent(), other.get_window_extent()
    if not one.get_rotation():
        return first.overlaps(second)
    between_lines = abs(second.x1 - first.x1) * np.sin(np.radians(one.get_rotation()))
    return between_lines < one.get_fontsize() / 72 * one.figure.dpi


@pytest.mark.parametrize("size", [(6.4, 4.8), (4.8, 3.4)])
@pytest.mark.parametrize("kinds", [2, 25])
def test_long_korean_names_and_large_amounts_do_not_overlap(shown, size, kinds):
    names = [
        f"서울특별시 {letter}동 행정복지센터" for letter in map(chr, range(44032, 44032 + kinds))
    ]
    price = "국토교통부에 신고된 아파트 매매 실거래 금액에서 부가세와 수수료를 뺀 값"
    table = {"동네": RNG.choice(names, 600), "공시 가격": X * 1e9, price: Y * 1e11}
    with matplotlib.rc_context({"figure.figsize": size}):
        report.plot_inputs(*load(table, "ko"))
    for axes in shown:
        for axis in axes.xaxis, axes.yaxis:
            assert len(marks(axis)) >= 2
            assert not any(overlap(one, other) for one, other in pairwise(marks(axis)))
        assert axes.title.get_window_extent().width < axes.figure.bbox.width
    assert any(label.get_text().endswith("0,000,000") for label in marks(shown[1].yaxis))


def test_years_get_no_commas_dates_say_their_unit_and_categories_are_spread(shown):
    table = {
        "year": [2019, 2021, 2024, 2030],
        "day": ["2030-05-01", "2030-05-04", "2030-06-01", "2030-07-01"],
        "side": ["east", "west", "east", "west"],
        "y": [1, 5, 2, 7],
    }
    report.plot_inputs(*load(table))
    years, days, sides = shown
    assert "2020" in [label.get_text() for label in marks(years.xaxis)]
    assert days.get_xlabel() == "day (days since 2030-05-01)"
    assert len(set(sides.collections[0].get_offsets()[:, 0])) == 4
    assert sides.get_title() == "y against side"


@pytest.mark.parametrize("losses", [[9e17, 3e15, 2e15], [8225, 8.3], [52, 48], [5, 1e-30]])
def test_a_loss_curve_has_plain_numbers_on_its_axis(shown, losses):
    plt.plot(losses)
    plt.yscale("log")
    report.show()
    labels = marks(shown[0].yaxis)
    assert len(labels) >= 2
    for label in labels:
        assert float(label.get_text().replace(",", "")) == pytest.approx(label.get_position()[1])


def test_without_a_connection_pip_is_tried_once_and_the_reader_is_told(monkeypatch, capsys):
    commands = []
    monkeypatch.setattr(font.fontManager, "get_font_names", list)
    monkeypatch.setattr(font, "_installed_font", lambda: None)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    font._downloaded_font.cache_clear()
    assert not font.add_hangul_font() and not font.add_hangul_font()
    font._downloaded_font.cache_clear()
    assert len(commands) == 1 and capsys.readouterr().out.count("did not download") == 1


def test_trillions_of_won_are_reported_in_full(capsys):
    load({"year": [1, 2, 3], "won": [2e12, 5e12, 10_014_833_333_330]})
    assert "to 10,014,833,333,330 (" in capsys.readouterr().out
