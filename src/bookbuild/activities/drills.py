"""Eight hand calculations with fresh, tidy numbers. The keys come from linreg and NumPy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.polynomial import Polynomial
from numpy.polynomial.polynomial import polyder, polyval2d
from numpy.random import Generator

import linreg
from bookbuild.activities.question import EQUALS, Blank, Question, as_text
from bookbuild.reading import load_data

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
    return [
        Drill(words[name]["title"], list(islice(_variants(name, words | words[name]), count)))
        for name in MAKERS
    ]


def _variants(name: str, words: Words) -> Iterator[Question]:
    rng, asked = np.random.default_rng(0), set()
    for ask, steps, blanks in filter(None, (MAKERS[name](rng, words) for _ in range(100_000))):
        mistakable = any(slip == blank.key for blank in blanks for slip, _ in blank.slips)
        if ask not in asked and not mistakable:
            asked.add(ask)
            text, why = ask.replace(" = ", EQUALS), "\n\n".join(steps)
            own = {key: words[key] for key in ("link", "beyond") if key in words}
            yield Question(f"drill-{name}", "number", text, why, blanks=tuple(blanks), **own)


def _line(rng: Generator, words: Words) -> Variant | None:
    x = _inputs(rng, 9)
    y = rng.integers(50, 75) + rng.integers(-2, 4) * x + rng.integers(-4, 5, 4)
    dx, dy = x - x.mean(), y - y.mean()
    if x.sum() % 4 or y.sum() % 4 or 10 * (dx @ dy) % (dx @ dx) or dx @ dy == 0:
        return None
    model = linreg.least_squares(x, y)
    a, b = model.weights[0], model.bias
    heads = [*words["columns"], words["product"], words["square"]]
    steps = [
        words["first"].format(mx=as_text(x.mean()), my=as_text(y.mean())),
        _working(heads, [dx, dy, dx * dy, dx**2], words, 0),
        _fill("a = {} / {} = {}", dx @ dy, dx @ dx, a),
        _fill("b = {} − {} × {} = {}", y.mean(), a, x.mean(), b),
    ]
    blanks = [_blank("a", a), _blank("b", b, (y.mean() + a * x.mean(), words["slip"]))]
    return _with_data(words["ask"], {"x": x, "y": y}), steps, blanks


def _mse(rng: Generator, words: Words) -> Variant | None:
    x = _inputs(rng, 9)
    a, b = rng.integers(2, 5), rng.integers(10, 13) * 5
    y_pred = a * x + b
    errors = rng.integers(-4, 5, 4)
    if errors @ errors % 2 or np.count_nonzero(errors) < 3:
        return None
    y = y_pred + errors
    sse, mse = linreg.sse(y, y_pred), linreg.mse(y, y_pred)
    steps = [
        _working(["y", "ŷ", "y − ŷ", words["square"]], [y, y_pred, errors, errors**2], words, 2),
        _fill("MSE = {} / {} = {}", sse, len(x), mse),
    ]
    ask = _with_data(words["ask"].format(a=a, b=b), {"x": x, "y": y})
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
    table, model = np.column_stack(list(inputs.values())), linreg.Model(start[:-1], start[-1])
    slopes = np.append(*linreg.gradient(model, table, y)).round(9)
    if (slopes % 1).any() or not slopes.all() or rate >= linreg.max_learning_rate(table):
        return None
    errors = y - model.predict(table)
    products = [-column * errors for column in inputs.values()]
    heads = ["ŷ", "y − ŷ", *(f"−{name}(y − ŷ)" for name in inputs)]
    steps = [_working(heads, [y - errors, errors, *products], words, 1)]
    steps.append(words["minus"].format(total=as_text(-errors.sum())))
    for name, column, slope in zip(names, [*products, -errors], slopes, strict=True):
        steps.append(_fill(f"∂MSE/∂{name} = (2 / {{}}) × {{}} = {{}}", len(y), column.sum(), slope))
    blanks = []
    for name, old, slope in zip(names, start, slopes, strict=True):
        steps.append(_fill(name + " = {} − {} × {} = {}", old, rate, slope, old - rate * slope))
        uphill, halved = old + rate * slope, old - rate * slope / 2
        slips = (uphill, words["uphill"]), (halved, words["halved"])
        blanks.append(_blank(name, old - rate * slope, *slips))
    point = ", ".join(f"{name} = {old}" for name, old in zip(names, start, strict=True))
    return _with_data(words["ask"].format(start=point, rate=rate), inputs | {"y": y}), steps, blanks


def _derivative(rng: Generator, words: Words) -> Variant | None:
    r, q, p, at = _nonzero(rng, 9), _nonzero(rng, 9), rng.integers(2, 6), _nonzero(rng, 4)
    f = Polynomial([r, q, p])
    key = f.deriv()(at)
    steps = [
        f"f′(x) = {_terms((2 * p, 'x'), (q, ''))}",
        _fill(f"f′({as_text(at)}) = {{}} × {{}} + {{}} = {{}}", 2 * p, at, q, key),
    ]
    ask = words["ask"].format(f=_terms((p, "x²"), (q, "x"), (r, "")), at=as_text(at))
    slips = (f(at), words["height"]), (key + r, words["constant"])
    return ask, steps, [_blank(f"f′({as_text(at)})", key, *slips)]


def _chain(rng: Generator, words: Words) -> Variant | None:
    y, x, at = rng.integers([5, 2, 1], [20, 6, 5])
    inner = Polynomial([y, -x])
    key = (inner**2).deriv()(at)
    steps = [
        words["first"].format(inner=_terms((y, ""), (-x, "a")), slope=as_text(-x)),
        _fill("u = {} − {} × {} = {}", y, x, at, inner(at)),
        _fill(f"f′({at}) = {{}} × {{}} × {{}} = {{}}", 2, inner(at), -x, key),
    ]
    ask = words["ask"].format(inner=_terms((y, ""), (-x, "a")), at=at)
    slips = (2 * inner(at), words["outer"]), (-key, words["sign"])
    return ask, steps, [_blank(f"f′({at})", key, *slips)]


def _partial(rng: Generator, words: Words) -> Variant | None:
    p, q, r = rng.integers(1, 5), _nonzero(rng, 4), rng.integers(1, 5)
    a, b = rng.integers(1, 5), _nonzero(rng, 3)
    coefficients = np.array([[0, 0, r], [0, q, 0], [p, 0, 0]])
    steps, blanks = [], []
    for axis, (name, by_a, by_b) in enumerate([("∂F/∂a", 2 * p, q), ("∂F/∂b", q, 2 * r)]):
        key = float(polyval2d(a, b, polyder(coefficients, axis=axis)))
        steps.append(f"{name} = {_terms((by_a, 'a'), (by_b, 'b'))}")
        steps.append(_fill(name + " = {} × {} + {} × {} = {}", by_a, a, by_b, b, key))
        blanks.append(_blank(name, key, (key - q * (a if axis else b), words["slip"])))
    formula = _terms((p, "a²"), (q, "ab"), (r, "b²"))
    return words["ask"].format(f=formula, a=a, b=as_text(b)), steps, blanks


def _standardise(rng: Generator, words: Words) -> Variant | None:
    # Five deviations whose mean square is 4, so that s comes out whole.
    shape = [[-3, -1, 0, 1, 3], [-4, 1, 1, 1, 1], [-1, -1, -1, -1, 4]][rng.choice([0, 0, 0, 1, 2])]
    x = rng.permutation(shape) * rng.integers(1, 6) + rng.integers(5, 15) * 5
    deviations, s, value = x - x.mean(), x.std(), rng.choice(x)
    z = (value - x.mean()) / s
    steps = [
        _fill("x̄ = {} / {} = {}", x.sum(), len(x), x.mean()),
        _working(["x", "x − x̄", words["square"]], [x, deviations, deviations**2], words, 1),
        _fill("s² = {} / {} = {}", deviations @ deviations, len(x), x.var()),
        _fill("s = √{} = {}", x.var(), s),
        _fill("z = ({} − {}) / {} = {}", value, x.mean(), s, z),
    ]
    blanks = [
        _blank("x̄", x.mean()),
        _blank("s", s, (x.var(), words["variance"])),
        _blank("z", z, (-z, words["sign"])),
    ]
    return _with_data(words["ask"].format(value=value), {"x": x}), steps, blanks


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
    return Blank(label, "number", as_text(key), slips=tuple((as_text(v), why) for v, why in slips))


def _with_data(ask: str, rows: dict[str, Any]) -> str:
    first, *rest = ([name, *map(as_text, values)] for name, values in rows.items())
    if not rest:
        return f"{ask}\n\nx = {', '.join(first[1:])}"
    return f"{ask}\n\n{_table(first, rest)}"


def _working(heads: list[str], columns: list[Any], words: Words, first_summed: int) -> str:
    rows = [[str(n), *map(as_text, row)] for n, row in enumerate(zip(*columns, strict=True), 1)]
    sums = [as_text(c.sum()) if j >= first_summed else "" for j, c in enumerate(columns)]
    return _table(["i", *heads], [*rows, [words["sum"], *sums]])


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["--:"] * len(heads), *rows])


def _terms(*terms: tuple[Any, str]) -> str:
    """A sum such as 3x² − x + 5, from its coefficients and symbols."""
    texts = [
        f"{'−' if k < 0 else '+'} {abs(k) if abs(k) != 1 or not s else ''}{s}" for k, s in terms
    ]
    return texts[0].removeprefix("+").replace(" ", "") + "".join(f" {text}" for text in texts[1:])


def _fill(template: str, *numbers: Any) -> str:
    """Fill in an equation, with brackets around a negative number that follows an operator."""
    texts = [as_text(number) for number in numbers]
    inner = [f"({text})" if text.startswith("−") else text for text in texts[1:-1]]
    return template.format(texts[0], *inner, texts[-1])
