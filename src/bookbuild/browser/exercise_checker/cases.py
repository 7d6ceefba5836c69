"""The data sets on which an exercise's function is tried."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

import linreg

Names = dict[str, Any]

SIZES = (3, 4, 5, 6, 7, 9, 12, 16, 25, 40)  # smallest first: the first failure is the one shown


@dataclass(frozen=True, eq=False)
class Case:
    """One data set."""

    arguments: Names
    expected: Any
    tolerance: float


@cache
def cases_of(data: str, *parameters: str) -> list[Case]:
    """Run an exercise's `data` once for each size."""
    cases = []
    for n in SIZES:
        names: Names = {"np": np, "linreg": linreg, "n": n, "make": Data(n), "tolerance": 1e-6}
        exec(data, names)
        arguments = {parameter: names[parameter] for parameter in parameters}
        cases.append(Case(arguments, names["expected"], names["tolerance"]))
    return cases


class Data:
    """Makes up data for an exercise's `data`. Small sets hold whole numbers, to check by hand."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.is_small = n < 6
        self.rng = np.random.default_rng(n)

    def numbers(self, count: int) -> Any:
        """Different values, none of them 0 or 1, which would hide a missing term or factor."""
        values = self.rng.permutation([-4.0, -3, -2, 2, 3, 4, 5])[:count]
        if self.is_small:
            return values
        return values + self.rng.uniform(-0.5, 0.5, count).round(2)

    def table(self, rows: int, columns: int = 0) -> tuple[Any, Any]:
        """X and y, near a plane. Unless given, the number of columns varies from 2 to 4."""
        columns = columns or 2 + self.n // 6 % 3
        pool = np.arange(1.0, 10) if self.is_small else np.arange(-500, 1000) / 100
        x = np.column_stack([self.rng.permutation(pool)[:rows] for _ in range(columns)])
        if self.n > 8:
            x[-1] = x[0]  # real data repeats values, which a search by value confuses
        weights = self.numbers(columns)
        intercept = 5 * self.numbers(1)
        y = x @ weights + self.rng.normal(intercept, 4, rows)
        return x, y.round(0 if self.is_small else 2)

    def points(self, rows: int) -> tuple[Any, Any]:
        """x and y, near a line."""
        x, y = self.table(rows, 1)
        return x[:, 0], y

    def rate(self, x: Any) -> float:
        """A round learning rate that converges."""
        half_the_limit = linreg.max_learning_rate(x) / 2
        return float(f"{half_the_limit:.1g}")
