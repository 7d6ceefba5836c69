"""What the Keras chapter says of Keras, and its code on a reader's own lists.

These share a file so that TensorFlow is imported once.
"""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_diabetes

import linreg
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.contents import page_paths
from bookbuild.source.page import Page
from figures.common import X2, X, Y
from pages.lessons import block_with, definitions
from pages.reuse.own_lists import HOURS, LISTS, SCORES, TUTORING, run, second_input

NAME = "week5/keras"
TWO_INPUTS = np.column_stack([X, X2])


@pytest.fixture(scope="module")
def make_model():
    return definitions(NAME, "make_model")["make_model"]


def parameters(model):
    return np.append(*model.get_weights())


def page_names(**names):
    """The page's imports, with the data that a block takes from earlier ones."""
    return definitions(NAME) | names


def test_the_whole_book_runs_the_long_fit_once():
    """So the chapter's code is the same in both languages, and course-code only repeats it."""
    programs = {Page.read(path).program for path in page_paths()}
    codes = ["".join(sources) for sources, _ in programs]
    linear = [code for code in codes if 'activation="linear"' in code]  # not another kind of model
    (slow,) = [code for code in linear if "fit(x, y, epochs=2000)" in code]
    assert "linreg" not in slow  # or each change to linreg would run it again


@pytest.mark.filterwarnings("ignore:Do not pass an `input_shape`")
def test_the_standardised_models_on_fifty_prices_in_won():
    x, y = LISTS["fifty flats in won"]
    rows = np.column_stack([x, second_input(x)])
    line, plane = linreg.least_squares(x, y), linreg.least_squares(rows, y)
    # The later tests read Keras's log, so it stays on.
    data = {HOURS: x, SCORES: y, "keras.utils.disable_interactive_logging()": ""}
    page = run(NAME, ["model", "standardising", "convert", "new-case"], data)
    assert_allclose([page["w"], page["b"]], [*line.weights, line.bias], rtol=1e-4)
    assert_allclose(page["prediction"].item(), line.predict([7]), rtol=1e-4)
    page = run(NAME, ["model", "standardising", "two-inputs"], data | {TUTORING: second_input(x)})
    assert_allclose(rows @ page["w"] + page["b"], plane.predict(rows), rtol=1e-4)


def test_the_cars_are_fitted_as_by_least_squares():
    cars = page_names()
    exec(block_with(NAME, "km_per_l = "), cars)
    best = linreg.least_squares(cars["cars"], cars["km_per_l"])
    page = Page.read(DOCS / "en" / f"{NAME}.md")
    shown = [block.expected for block in page.blocks if page.section_of(block).id == "cars"]
    assert shown[1:] == [
        "kg: {:.4f}, year: {:.3f}\nb: {:.1f}".format(*best.weights, best.bias),
        f"{best.predict([[1500, 1976]]).item():.1f} km/L",
    ]


def test_the_least_mse_of_the_diabetes_data_is_the_one_in_the_exercise():
    inputs, target = load_diabetes(return_X_y=True, scaled=False)
    least = linreg.mse(target, linreg.least_squares(inputs, target).predict(inputs))
    assert f"an MSE of {least:.0f}." in (DOCS / "en" / f"{NAME}.md").read_text("utf-8")


def descended(start, inputs, updates):
    """The weights and bias after plain descent from the model `start`, at the rate of "sgd"."""
    table = np.column_stack([inputs, np.ones(len(Y))])
    values = parameters(start).astype(float)
    for _ in range(updates):
        values += 0.01 * 2 / len(Y) * table.T @ (Y - table @ values)
    return values


def test_the_fast_way_and_plain_fit_make_the_updates_of_plain_descent(make_model):
    page = page_names(X=TWO_INPUTS, y=Y, n=4, d=2)
    # One whole execution of 100 steps, and part of another.
    exec(block_with(NAME, "np.tile").replace("5000", "103"), page)
    start, plain = make_model(2), make_model(2)
    plain.compile(optimizer="sgd", loss="mse")
    plain.fit(TWO_INPUTS, Y, epochs=10, verbose=0)
    rtol = 2e-5  # float32 keeps about seven digits
    for model, updates in (page["quick"], 103), (plain, 10):
        assert_allclose(parameters(model), descended(start, TWO_INPUTS, updates), rtol=rtol)
        for other in updates - 1, updates + 1:
            assert not np.allclose(parameters(model), descended(start, TWO_INPUTS, other), rtol)


def test_float32_stalls_just_short_of_the_exact_bias():
    page = page_names(X=TWO_INPUTS, y=Y, n=4, d=2)
    exec(block_with(NAME, "np.tile").replace("5000", "7000"), page)
    assert 5e-4 < linreg.least_squares(TWO_INPUTS, Y).bias - page["bias"].item() < 2e-3


def test_the_log_is_the_one_that_fit_prints(make_model, capsys):
    """The first and the last epoch are run by Keras, and those between by plain descent."""
    from keras.callbacks import LambdaCallback  # here, so that collecting the tests stays quick

    def steady(text):
        return re.sub(r"\d+s \d+[mu]?s/step", "times", text)

    def last_line_of_log(model, epoch):
        stop = LambdaCallback(on_epoch_end=lambda *_: setattr(model, "stop_training", True))
        model.fit(X, Y, initial_epoch=epoch - 1, epochs=2000, callbacks=[stop])
        log = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
        assert log.startswith(f"Epoch {epoch}/2000\n")
        return steady(log).splitlines()[-1]

    model = make_model(1)
    model.compile(optimizer="sgd", loss="mse")
    w, b = descended(model, X, 1999)
    first = last_line_of_log(model, 1)
    model.set_weights([np.array([[w]]), np.array([b])])
    last = last_line_of_log(model, 2000)
    for language in LANGUAGES:
        text = (DOCS / language / f"{NAME}.md").read_text("utf-8")
        quoted = [steady(line) for line in re.findall(r"(?m)^> `(.*)`", text)]
        assert quoted == ["Epoch 1/2000", first, "Epoch 2000/2000", last]


@pytest.mark.parametrize(
    ("first", "second", "works"),
    [
        (np.array([2, 4]), np.array([[7]], dtype=float), True),
        (np.array([2, 4]), np.array([[7]]), False),
        (np.array([2.5, 4]), np.array([[7]], dtype=float), False),
        (np.array([[2.5], [4]]), np.array([[7]], dtype=float), True),
    ],
    ids=["the course's", "without dtype", "flat decimals", "2-D throughout"],
)
def test_flat_then_2d_input_fails_only_with_one_dtype(make_model, first, second, works):
    model = make_model(1)
    assert model.predict(first, verbose=0).shape == (2, 1)
    if works:
        assert model.predict(second, verbose=0).shape == (1, 1)
    else:
        with pytest.raises(ValueError, match="unknown rank"):
            model.predict(second, verbose=0)


@pytest.mark.parametrize(("rows", "updates"), [(32, 1), (33, 2)])
def test_the_default_batch_has_32_rows(make_model, rows, updates):
    model = make_model(1)
    model.fit(np.zeros((rows, 1)), np.zeros(rows), verbose=0)
    assert model.optimizer.iterations.numpy() == updates
