"""Eight hand calculations with fresh, tidy numbers. The keys come from linreg and NumPy."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.polynomial import Polynomial
from numpy.polynomial.polynomial import polyder, polyval2d
from numpy.random import Generator

import linreg
from bookbuild.activities.question import EQUALS, Blank, Question, as_text
from bookbuild.activities.working import equation, polynomial, table_with_sums, with_data
from bookbuild.reading import load_data

MOST_DRAWS = 100_000

Words = dict[str, Any]
Variant = tuple[str, list[str], list[Blank]]  # what is asked, the worked steps, and the blanks
Maker = Callable[[Generator, Words], Variant | None]  # None where the numbers are not tidy


@dataclass(frozen=True)
class Drill:
    title: str
    variants: list[Question]

    @property
    def id(self) -> str:
        return self.variants[0].id


def load_drills(language: str, count: int = 30) -> list[Drill]:
    """The seed is fixed, so both languages get the same numbers."""
    words = load_data("data/drills.yml", language)
    drills = []
    for name in MAKERS:
        variants = _variants(name, words | words[name])
        drills.append(Drill(words[name]["title"], list(islice(variants, count))))
    return drills


def _variants(name: str, words: Words) -> Iterator[Question]:
    """Readers' answers are kept by a variant's number, so the order of the draws must stay."""
    rng = np.random.default_rng(0)
    fields = {key: words[key] for key in ("link", "beyond") if key in words}
    asked = set()
    for _ in range(MOST_DRAWS):
        variant = MAKERS[name](rng, words)
        if variant is None:
            continue
        ask, steps, blanks = variant
        if ask in asked or any(map(_has_slip_that_is_right, blanks)):
            continue
        asked.add(ask)
        text = ask.replace(" = ", EQUALS)
        why = "\n\n".join(steps)
        yield Question(f"drill-{name}", "number", text, why, blanks=tuple(blanks), **fields)


def _has_slip_that_is_right(blank: Blank) -> bool:
    return any(slip == blank.key for slip, _ in blank.slips)


def _line(rng: Generator, words: Words) -> Variant | None:
    x = _inputs(rng, 9)
    y = rng.integers(50, 75) + rng.integers(-2, 4) * x + rng.integers(-4, 5, 4)
    dx = x - x.mean()
    dy = y - y.mean()
    dividend = dx @ dy
    divisor = dx @ dx
    means_are_whole = x.sum() % 4 == 0 and y.sum() % 4 == 0
    slope_has_one_decimal = 10 * dividend % divisor == 0
    if not means_are_whole or not slope_has_one_decimal or dividend == 0:
        return None

    model = linreg.least_squares(x, y)
    a, b = model.weights[0], model.bias
    heads = [*words["columns"], words["product"], words["square"]]
    steps = [
        words["first"].format(mx=as_text(x.mean()), my=as_text(y.mean())),
        table_with_sums(heads, [dx, dy, dx * dy, dx**2], words["sum"], first_summed=0),
        equation("a = {} / {} = {}", dividend, divisor, a),
        equation("b = {} − {} × {} = {}", y.mean(), a, x.mean(), b),
    ]
    added = y.mean() + a * x.mean()
    blanks = [_blank("a", a), _blank("b", b, (added, words["slip"]))]
    return with_data(words["ask"], {"x": x, "y": y}), steps, blanks


def _mse(rng: Generator, words: Words) -> Variant | None:
    x = _inputs(rng, 9)
    a, b = rng.integers(2, 5), rng.integers(10, 13) * 5
    y_pred = a * x + b
    errors = rng.integers(-4, 5, 4)
    if errors @ errors % 2 or np.count_nonzero(errors) < 3:
        return None
    y = y_pred + errors
    sse = linreg.sse(y, y_pred)
    mse = linreg.mse(y, y_pred)
    heads = ["y", "ŷ", "y − ŷ", words["square"]]
    steps = [
        table_with_sums(heads, [y, y_pred, errors, errors**2], words["sum"], first_summed=2),
        equation("MSE = {} / {} = {}", sse, len(x), mse),
    ]
    ask = with_data(words["ask"].format(a=a, b=b), {"x": x, "y": y})
    return ask, steps, [_blank("MSE", mse, (sse, words["slip"]))]


def _step(rng: Generator, words: Words) -> Variant | None:
    x = _inputs(rng, 5)
    y = rng.integers(1, 4) * x + rng.integers(1, 6, 4)
    return _update(rng, words, {"x": x}, y)


def _two_inputs(rng: Generator, words: Words) -> Variant | None:
    x1, x2 = _inputs(rng, 5), rng.permutation(4)
    y = rng.integers(1, 3) * x1 + x2 + rng.integers(1, 5, 4)
    return _update(rng, words, {"x₁": x1, "x₂": x2}, y)


def _update(rng: Generator, words: Words, inputs: dict[str, Any], y: Any) -> Variant | None:
    """One step of descent, for any number of inputs."""
    names = [*(name.replace("x", "a") for name in inputs), "b"]
    start = rng.integers(0, 4, len(names))
    rate = float(rng.choice([0.01, 0.02, 0.05]))
    table = np.column_stack(list(inputs.values()))
    model = linreg.Model(start[:-1], start[-1])
    slopes = np.append(*linreg.gradient(model, table, y)).round(9)
    are_whole_and_not_zero = np.all(slopes % 1 == 0) and np.all(slopes != 0)
    if not are_whole_and_not_zero or rate >= linreg.max_learning_rate(table):
        return None

    y_pred = model.predict(table)
    errors = y - y_pred
    products = [-column * errors for column in inputs.values()]
    heads = ["ŷ", "y − ŷ", *(f"−{name}(y − ŷ)" for name in inputs)]
    steps = [
        table_with_sums(heads, [y_pred, errors, *products], words["sum"], first_summed=1),
        words["minus"].format(total=as_text(-errors.sum())),
    ]
    for name, terms, slope in zip(names, [*products, -errors], slopes, strict=True):
        working = equation("(2 / {}) × {} = {}", len(y), terms.sum(), slope)
        steps.append(f"∂MSE/∂{name} = {working}")

    blanks = []
    settings = []
    for name, old, slope in zip(names, start, slopes, strict=True):
        new = old - rate * slope
        steps.append(equation(name + " = {} − {} × {} = {}", old, rate, slope, new))
        uphill = old + rate * slope, words["uphill"]
        halved = old - rate * slope / 2, words["halved"]
        blanks.append(_blank(name, new, uphill, halved))
        settings.append(f"{name} = {old}")
    ask = words["ask"].format(start=", ".join(settings), rate=rate)
    return with_data(ask, inputs | {"y": y}), steps, blanks


def _derivative(rng: Generator, words: Words) -> Variant | None:
    """The slope of px² + qx + r at one point."""
    r = _nonzero(rng, 9)
    q = _nonzero(rng, 9)
    p = rng.integers(2, 6)
    at = _nonzero(rng, 4)
    f = Polynomial([r, q, p])
    key = f.deriv()(at)
    steps = [
        f"f′(x) = {polynomial((2 * p, 'x'), (q, ''))}",
        equation(f"f′({as_text(at)}) = {{}} × {{}} + {{}} = {{}}", 2 * p, at, q, key),
    ]
    formula = polynomial((p, "x²"), (q, "x"), (r, ""))
    ask = words["ask"].format(f=formula, at=as_text(at))
    slips = (f(at), words["height"]), (key + r, words["constant"])
    return ask, steps, [_blank(f"f′({as_text(at)})", key, *slips)]


def _chain(rng: Generator, words: Words) -> Variant | None:
    y, x, at = rng.integers([5, 2, 1], [20, 6, 5])
    inner = Polynomial([y, -x])
    key = (inner**2).deriv()(at)
    steps = [
        words["first"].format(inner=polynomial((y, ""), (-x, "a")), slope=as_text(-x)),
        equation("u = {} − {} × {} = {}", y, x, at, inner(at)),
        equation(f"f′({at}) = {{}} × {{}} × {{}} = {{}}", 2, inner(at), -x, key),
    ]
    ask = words["ask"].format(inner=polynomial((y, ""), (-x, "a")), at=at)
    slips = (2 * inner(at), words["outer"]), (-key, words["sign"])
    return ask, steps, [_blank(f"f′({at})", key, *slips)]


def _partial(rng: Generator, words: Words) -> Variant | None:
    """Both slopes of pa² + qab + rb² at one point."""
    p = rng.integers(1, 5)
    q = _nonzero(rng, 4)
    r = rng.integers(1, 5)
    a = int(rng.integers(1, 5))
    b = _nonzero(rng, 3)
    coefficients = np.array([[0, 0, r], [0, q, 0], [p, 0, 0]])  # [i, j] multiplies aⁱbʲ

    # Each derivative's name, its factors of a and of b, and the share that comes from qab.
    derivatives = [("∂F/∂a", 2 * p, q, q * b), ("∂F/∂b", q, 2 * r, q * a)]
    steps = []
    blanks = []
    for axis, (name, by_a, by_b, mixed_share) in enumerate(derivatives):
        key = float(polyval2d(a, b, polyder(coefficients, axis=axis)))
        steps.append(f"{name} = {polynomial((by_a, 'a'), (by_b, 'b'))}")
        steps.append(equation(name + " = {} × {} + {} × {} = {}", by_a, a, by_b, b, key))
        blanks.append(_blank(name, key, (key - mixed_share, words["slip"])))
    formula = polynomial((p, "a²"), (q, "ab"), (r, "b²"))
    return words["ask"].format(f=formula, a=a, b=as_text(b)), steps, blanks


def _standardise(rng: Generator, words: Words) -> Variant | None:
    # Five deviations whose mean square is 4, so that s comes out whole.
    shapes = [[-3, -1, 0, 1, 3], [-4, 1, 1, 1, 1], [-1, -1, -1, -1, 4]]
    shape = shapes[rng.choice([0, 0, 0, 1, 2])]  # mostly the one whose values all differ
    x = rng.permutation(shape) * rng.integers(1, 6) + rng.integers(5, 15) * 5
    value = rng.choice(x)
    deviations = x - x.mean()
    s = x.std()
    heads = ["x", "x − x̄", words["square"]]
    z = (value - x.mean()) / s
    steps = [
        equation("x̄ = {} / {} = {}", x.sum(), len(x), x.mean()),
        table_with_sums(heads, [x, deviations, deviations**2], words["sum"], first_summed=1),
        equation("s² = {} / {} = {}", deviations @ deviations, len(x), x.var()),
        equation("s = √{} = {}", x.var(), s),
        equation("z = ({} − {}) / {} = {}", value, x.mean(), s, z),
    ]
    blanks = [
        _blank("x̄", x.mean()),
        _blank("s", s, (x.var(), words["variance"])),
        _blank("z", z, (-z, words["sign"])),
    ]
    return with_data(words["ask"].format(value=value), {"x": x}), steps, blanks


# A drill's place here is its address, review/#drill-1, so a new one goes at the end.
MAKERS: dict[str, Maker] = {
    "line": _line,
    "mse": _mse,
    "step": _step,
    "derivative": _derivative,
    "chain": _chain,
    "partial": _partial,
    "two-inputs": _two_inputs,
    "standardise": _standardise,
}


def _inputs(rng: Generator, largest: int) -> Any:
    return np.sort(rng.choice(np.arange(1, largest + 1), 4, replace=False))


def _nonzero(rng: Generator, largest: int) -> int:
    return int(rng.choice([-1, 1]) * rng.integers(1, largest + 1))


def _blank(label: str, key: Any, *slips: tuple[Any, str]) -> Blank:
    written_slips = tuple((as_text(value), why) for value, why in slips)
    return Blank(label, "number", as_text(key), slips=written_slips)
