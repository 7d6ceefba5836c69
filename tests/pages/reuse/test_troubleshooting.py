"""Troubleshooting's blocks, pasted into a notebook that holds the reader's own work."""

import builtins
import re
import symtable

import numpy as np
import pandas as pd
import pytest

from bookbuild.browser.block import run_block, tidy
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.source.page import Page
from bookbuild.web.help import KERAS_OPENING, help_patterns
from pages.lessons import block_with, sources

PAGE = "reference/troubleshooting"


def scopes(table):
    yield table
    for child in table.get_children():
        yield from scopes(child)


def shared_names(source):
    """The notebook's names that the code sets, other than by import, and those that it needs."""
    top = symtable.symtable(source, "<block>", "exec")
    used = [s for scope in scopes(top) for s in scope.get_symbols() if s.is_global()]
    assigned = {symbol.get_name() for symbol in used if symbol.is_assigned()}
    imported = {symbol.get_name() for symbol in used if symbol.is_imported()}
    return assigned, {s.get_name() for s in used} - assigned - imported - set(dir(builtins))


def test_the_rule_notices_both_faults():
    code = "import numpy as np\nX = np.ones(2)\ndef demo():\n    a = 1\n    print(a, y)"
    assert shared_names(code) == ({"X", "demo"}, {"y"})


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_block_needs_or_overwrites_a_variable(language):
    for source in sources(PAGE, language):
        assigned, needed = shared_names(source)
        assert assigned <= {"demo"} and needed <= {"never_created"}, source


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("np.ones(4)[4]", "IndexError: index 4 is out of bounds for axis 0 with size 4"),
        ("np.zeros(1) / 0", "RuntimeWarning: invalid value encountered"),
        ("np.log(0)", "RuntimeWarning: divide by zero encountered"),
        ("1e200 ** 2", "OverflowError: (34, "),
        ("line.fit([[1], [2]], [1, np.nan])", "ValueError: Input y contains NaN."),
        ("line.fit([[1], [np.nan]], [1, 2])", "ValueError: Input X contains NaN."),
        ("np.polyfit([1, np.nan, 3], [1, 2, 3], 1)", "LinAlgError: SVD did not converge"),
        ("line.fit([[1], [2]], [1])", "ValueError: Found input variables with inconsistent"),
        ("axes.plot([1, 2], [1])", "ValueError: x and y must have same first dimension"),
        ("axes.scatter([1, 2], [1])", "ValueError: x and y must be the same size"),
        ("pd.DataFrame({'x': [1, 2], 'y': [1]})", "ValueError: All arrays must be of the same"),
        ("table.copy.head()", "AttributeError: 'function' object has no attribute '"),
        ("line.fit(table, [1, 2]).predict([[3]])", "UserWarning: X does not have valid feature"),
    ],
)
def test_a_message_quoted_without_a_block_is_a_real_one(code, message):
    from matplotlib.figure import Figure
    from sklearn.linear_model import LinearRegression

    names = {"np": np, "pd": pd, "line": LinearRegression(), "axes": Figure().add_subplot()}
    names["table"] = pd.DataFrame({"x": [1, 2]})
    assert message in run_block(code, names, "<reader>").output
    for language in LANGUAGES:
        assert message in Page.read(DOCS / language / f"{PAGE}.md").text


@pytest.mark.parametrize(
    ("code", "entry"),
    [
        ("model.predict(np.ones(3), verbose=0)", "input-shape"),
        ("model.predict(np.ones((5, 4)), verbose=0)", "input-shape"),
        ("keras.Model(model.inputs[0], model.outputs[0])(np.ones((5, 4)))", "input-shape"),
        ("model.predict(12)", "predict-list"),
        ("model.fit(np.ones((5, 3)), np.ones(6))", "lengths"),
        ("model.fit(np.ones((5, 3)), np.ones(5, object), verbose=0)", "object-dtype"),
        ("keras.Sequential(model.layers).evaluate(np.ones((5, 3)), np.ones(5))", "not-compiled"),
        ("keras.optimizers.Adam(lr=0.5)", "lr-argument"),
        ("keras.optimizers.Adam(speed=0.5)", None),
        ("tf.placeholder", "session"),
        ("tf.global_variables_initializer", "session"),
        ("tf.random_uniform", "random-normal"),
        ("tf.contrib", None),
    ],
)
def test_a_real_keras_error_leads_to_its_entry_or_to_none(code, entry):
    import keras
    import tensorflow as tf

    model = keras.Sequential([keras.Input((3,)), keras.layers.Dense(1)])
    model.compile("sgd", loss="mae")
    names = {"np": np, "keras": keras, "tf": tf, "model": model}
    error = KERAS_OPENING.sub("", tidy(run_block(code, names, "<reader>").error))
    assert error
    for language in LANGUAGES:
        patterns = help_patterns(Page.read(DOCS / language / f"{PAGE}.md"))
        assert next((id for id, pattern in patterns if re.match(pattern, error)), None) == entry


def test_the_recipe_for_one_row_predicts():
    source = block_with(PAGE, "add_constant([[7]])")
    mended = source.replace("[[7]]", '[[7]], has_constant="add"')
    names = {}
    exec(mended.replace("fitted.predict", "return fitted.predict"), names)
    assert names["demo"]() == pytest.approx([95.1])


def test_the_keras_recipe_says_whether_it_has_converged(capsys):
    names = {}
    exec(block_with(PAGE, "converged:").rpartition("\ndemo(")[0], names)
    area = np.array([18, 22, 26, 31, 35, 40])
    apart = np.column_stack([area, [4000, 1000, 6000, 2000, 5000, 3000]])
    names["demo"](apart, (apart @ [50_000, 30]).reshape(-1, 1), epochs=40)
    twins = np.column_stack([area, 3 * area + [1, -2, 0, 2, -1, 1]])
    names["demo"](twins, twins @ [50, -10], epochs=20)
    assert capsys.readouterr().out == "converged: True\nconverged: False\n"
