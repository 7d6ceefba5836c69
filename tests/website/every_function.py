"""Calls each of NumPy's functions with prices in several places. It runs here and in the page."""

import math
import warnings

import numpy as np

PRICES = [250001, 310007, 470003]
TABLE = [[50001, 60007], [70003, 90001]]
ARGUMENTS = [
    [PRICES],
    [TABLE],
    [PRICES, PRICES],
    [TABLE, TABLE],
    [PRICES, 2],
    [[1, 0, 2], PRICES],
    ["i,i", PRICES, PRICES],
    [[np.ones(3, bool)], [PRICES]],
    [PRICES, [1, 0, 2], PRICES],
]
# These read or change the machine's state, or return memory as they find it.
LEFT_OUT = ("empty", "info", "show_", "save", "load", "from", "gen", "set_", "sete", "setb", "get")
# These take the prices for a shape, which is refused as too large for a 32-bit machine's memory.
LEFT_OUT += ("ravel_multi_index", "unravel_index", "broadcast_shapes")
# These differ between the page's version of NumPy and ours.
LEFT_OUT += ("cross", "eigvals")
KINDS = {type(function) for function in (np.add, np.sum, np.array, np.ones)}
FUNCTIONS = {
    f"{prefix}.{name}": function
    for prefix, module in [("np", np), ("np.linalg", np.linalg)]
    for name, function in vars(module).items()
    if type(function) in KINDS and not name.startswith(("_", *LEFT_OUT))
}


def results():
    """The type and the total size of each result that is a few finite numbers."""
    warnings.simplefilter("ignore")
    found = {}
    for name, function in FUNCTIONS.items():
        for number, arguments in enumerate(ARGUMENTS):
            try:
                values = np.asarray(function(*arguments))
            except Exception:
                continue
            if values.dtype.kind in "if" and values.size < 99 and np.isfinite(values).all():
                found[name, number] = values.dtype.name, float(abs(values.astype(float)).sum())
    return found


def differences(due):
    """The calls whose results are not those due. A function may be absent from this version."""
    found = results()
    different = []
    for call, (kind, size) in due.items():
        found_kind, found_size = found.get(call, ("an error", 0))
        is_same = found_kind == kind and math.isclose(found_size, size, rel_tol=1e-6, abs_tol=1e-6)
        if call[0] in FUNCTIONS and not is_same:
            different.append((call, found_kind, found_size, kind, size))
    return different
