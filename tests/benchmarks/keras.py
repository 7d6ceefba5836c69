"""The wait for the Keras chapter's blocks, and its fast way against plain `fit`."""

import io
import warnings
from contextlib import redirect_stdout

import matplotlib
import numpy as np

from benchmarks.timing import header, row, seconds
from pages.lessons import block_with, sources


def main():
    matplotlib.use("agg")
    names = {}
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        waits = {source: seconds(exec, source, names) for source in sources("week5/keras")}
        fast = seconds(exec, block_with("week5/keras", "np.tile"), names)
    importing = waits.pop(block_with("week5/keras", "from tensorflow"))
    long_fit = waits.pop(block_with("week5/keras", "epochs=2000"))
    plain = names["make_model"](2)
    plain.compile(optimizer="sgd", loss="mse")
    slow = seconds(plain.fit, names["X"], names["y"], epochs=5000, verbose=0)
    np.testing.assert_allclose(names["quick"].get_weights()[0], plain.get_weights()[0], atol=1e-3)
    figures = {
        "Import (s)": importing,
        "2,000 epochs (s)": long_fit,
        "Slowest other block (s)": max(waits.values()),
        "The fast way (s)": fast,
        "`fit` (s)": slow,
        "Ratio": slow / fast,
    }
    header(*figures)
    row(*(f"{value:.1f}" for value in figures.values()))
