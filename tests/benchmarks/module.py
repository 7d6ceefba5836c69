"""linreg, input checks included, against what people would otherwise call."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.stats import linregress
from sklearn.linear_model import LinearRegression, Ridge

import linreg
from benchmarks.timing import header, race, row


def sample(n, d):
    rng = np.random.default_rng(n + d)
    x = rng.normal(size=(n, d)) + rng.uniform(-2, 2, d)
    return x, x @ rng.normal(size=d) + 4 + rng.normal(size=n)


def exact(n, d, form=""):
    x, y = sample(n, d)
    if form == "DataFrame":
        x, y = pd.DataFrame(x), pd.Series(y)
    contenders = {
        "linreg": lambda: linreg.least_squares(x, y),
        "Ridge": lambda: Ridge(alpha=0, solver="cholesky").fit(x, y),
        "LinearRegression": lambda: LinearRegression().fit(x, y),
        "lstsq": lambda: np.linalg.lstsq(np.column_stack([x, np.ones(n)]), y),
        "OLS": lambda: sm.OLS(y, sm.add_constant(np.asarray(x))).fit(),
    }
    if d == 1:
        contenders["linregress"] = lambda: linregress(np.ravel(x), y)
    times = race(contenders, 25 if n * d <= 10**6 else 3)
    ours, ridge = times.pop("linreg"), times.pop("Ridge")
    best = min(times, key=times.get)
    size = f"{n:,} × {d} {form}".strip()
    row(size, f"{ours * 1000:.2f}", best, f"{times[best] / ours:.1f}", f"{ridge / ours:.1f}")


def descent(n, d, epochs=3000):
    x, y = sample(n, d)
    rate = linreg.max_learning_rate(x) / 2
    losses = np.zeros(epochs)

    def loop():
        weights, bias = np.zeros(d), 0.0
        for epoch in range(epochs):
            error = y - (np.dot(x, weights) + bias)
            losses[epoch] = error @ error / n
            weights += 2 * rate / n * (error @ x)
            bias += 2 * rate * error.mean()

    def ours():
        return linreg.gradient_descent(x, y, rate, epochs)

    times = race({"linreg": ours, "loop": loop}, 3)
    np.testing.assert_allclose(ours().history.loss[:-1], losses, 1e-9)
    row(f"{n:,} × {d}", f"{times['linreg'] * 1000:.1f}", f"{times['loop'] / times['linreg']:.1f}")


def main():
    header("`least_squares`", "ms", "Fastest rival", "Rival ÷ ours", "Ridge ÷ ours")
    exact(30, 3)
    for d in 1, 2, 7, 25, 100:
        exact(100_000, d)
    for d in 1, 12:
        exact(1_000_000, d)
    exact(300_000, 4, "DataFrame")
    header("`gradient_descent`, 3,000 epochs", "ms", "NumPy loop ÷ ours")
    for d in 1, 10, 50:
        descent(50_000, d)
