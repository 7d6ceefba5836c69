"""The explorers in docs/assets/explorers: their names, and the numbers that they start from."""

from typing import Any

import numpy as np

import linreg
from bookbuild.config import STUDENTS
from bookbuild.errors import Fault
from bookbuild.source.page import Page

EXPLORERS = ("squares", "descent", "plane", "degree", "sampling")
SAMPLE_SIZES = range(4, 101)  # the span of the sampling explorer's slider
DECIMALS = 5  # of the wave's points, which go into the page


def explorer_faults(page: Page) -> list[Fault]:
    """A box must name an explorer that the page has not shown yet."""
    faults = []
    seen = set()
    explorer_boxes = [box for box in page.boxes if box.kind == "explorer"]
    for box in explorer_boxes:
        if box.title not in EXPLORERS:
            example = f'as in !!! explorer "{EXPLORERS[0]}": {", ".join(EXPLORERS)}'
            faults.append(page.fault(box.start, f"name the explorer, {example}"))
        elif box.title in seen:
            faults.append(page.fault(box.start, f"the page already has the explorer {box.title}"))
        seen.add(box.title)
    return faults


def wave_samples() -> list[tuple[Any, Any]]:
    """The (x, y) of the training and the validation points in `overfitting`."""
    rng = np.random.default_rng(2)

    def wave(n: int) -> tuple[Any, Any]:
        x = rng.uniform(0, 6, n)
        noise = rng.normal(0, 3, n)
        return x, 10 * np.sin(x) + noise

    return [wave(20), wave(200)]


def explorer_data() -> dict[str, Any]:
    """What stage.js reads as `data`."""
    from scipy.special import stdtrit  # slow to import, and checking a page does not need it

    x, x2, y = (np.array(STUDENTS[name]) for name in ("x", "x2", "y"))

    def best(inputs: Any) -> list[float]:
        model = linreg.least_squares(inputs, y)
        return [*model.weights.tolist(), model.bias]

    def scale(inputs: Any) -> dict[str, Any]:
        return {
            "x": inputs.tolist(),
            "best": best(inputs),
            "limit": linreg.max_learning_rate(inputs),
        }

    def multiplier(n: int) -> float:
        """How many standard errors a 95% interval reaches either side of the slope of n points."""
        degrees_of_freedom = n - 2
        return round(float(stdtrit(degrees_of_freedom, 0.975)), 3)

    def points(inputs: Any, targets: Any) -> dict[str, list[float]]:
        return {"x": inputs.round(DECIMALS).tolist(), "y": targets.round(DECIMALS).tolist()}

    return STUDENTS | {
        "raw": scale(x),
        "standardised": scale((x - x.mean()) / x.std()),
        "plane": best(np.column_stack([x, x2])),
        "multipliers": {n: multiplier(n) for n in SAMPLE_SIZES},
        "wave": [points(*sample) for sample in wave_samples()],
    }
