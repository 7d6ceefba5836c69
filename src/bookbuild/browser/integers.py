"""Gives the reader's code the 64-bit integers that NumPy has in Colab.

The browser's Python is 32-bit. There NumPy's default integer is C's `long`, and the square of
50,000 overflows. So code is rewritten to turn each `long` into an int64 as soon as it is made.
An int32 that the reader asks for is made as C's `int`, which NumPy tells apart, and so stays.
"""

import ast
import builtins
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import numpy as np

Tree = TypeVar("Tree", bound=ast.AST)

NARROW = sys.maxsize < 2**32
LONG = np.dtype("l").type
MAY_BE_LONG = {LONG, np.ndarray}
TYPES = {int: np.int64, "int": np.int64, np.int32: np.intc, "int32": np.intc, "i4": np.intc}
TOTALS = {"sum", "prod", "cumsum", "cumprod", "trace"}  # of int32 values, these are 64-bit too


def widened(tree: Tree) -> Tree:
    """Parsed code, ready to compile."""
    return ast.fix_missing_locations(_Widener().visit(tree)) if NARROW else tree


def wide(value: Any) -> Any:
    if type(value) in MAY_BE_LONG and value.dtype.type is LONG:
        return value.astype(np.int64)
    return value


class _Widener(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name | ast.Attribute):
            node.func = _through("__wide_call__", node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp | ast.Subscript) -> ast.expr:
        """`(x > 3) * 5` makes integers with no call, and so does `np.r_[1, 2]`."""
        self.generic_visit(node)
        return _through("__wide__", node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        builds = getattr(node.value, "attr", "") in ("r_", "c_", "mgrid")
        return self.visit_BinOp(node) if builds else self.generic_visit(node)


def _through(helper: str, node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(helper, ast.Load()), [node], []), node)


def _wide_call(function: Any) -> Any:
    """What is called in the function's place. Only NumPy's, and two that pass its values on."""
    if function is map:
        return lambda first, *rest, **options: map(_wide_call(first), *rest, **options)
    if function is sum:
        return lambda *values, **options: wide(sum(*values, **options))
    if (module := getattr(function, "__module__", "")) in ("__main__", "builtins"):
        return function  # the usual case, kept quick
    owner = getattr(function, "__self__", function)
    if "numpy" not in (home := f"{module} {type(owner).__module__}"):
        return function
    is_method = isinstance(owner, (np.ndarray, np.generic)) or "random" in home
    return partial(_call, _as_type(function), is_method)


def _call(function: Callable[..., Any], is_method: bool, /, *given: Any, **named: Any) -> Any:
    values = [_as_type(value) for value in given]
    named = named and {name: _as_type(value) for name, value in named.items()}
    if values and not is_method and function is not np.ndindex and "dtype" not in named:
        values[0] = _as_data(*values)
    if getattr(function, "__name__", "") in TOTALS:
        data = getattr(function, "__self__", None) if is_method else next(iter(values), None)
        if getattr(data, "dtype", None) == np.intc:
            named.setdefault("dtype", np.int64)
    try:
        result = function(*values, **named)
    except (TypeError, ValueError) as error:
        if "from dtype('int64') to dtype('int32')" in str(error):  # counts, as for np.repeat
            result = function(*map(_narrow, values), **{k: _narrow(v) for k, v in named.items()})
        elif "out of bounds for int32" in str(error) and "dtype" not in named:  # np.random.randint
            result = function(*values, **named, dtype=np.int64)
        else:
            raise
    return tuple(map(wide, result)) if type(result) is tuple else wide(result)


def _as_type(value: Any) -> Any:
    return TYPES.get(value, value) if isinstance(value, (str, type)) else value


def _as_data(first: Any, *rest: Any) -> Any:
    """Python's integers, before `np.sum` or `np.dot` makes `long`s of them."""
    alone = type(first) is int and not any(hasattr(value, "dtype") for value in rest)
    if alone or isinstance(first, (list, tuple, range)):
        with suppress(ValueError):  # rows of different lengths
            if (array := np.asarray(first)).dtype.type is LONG:
                return wide(array[()])
    return first


def _narrow(value: Any) -> Any:
    fits = getattr(value, "dtype", None) == np.int64 and np.all(abs(value) < 2**31)
    return value.astype(LONG) if fits else value


if NARROW:
    vars(builtins).update(__wide__=wide, __wide_call__=_wide_call)
    vars(np).update(int_=np.int64)
    # The types that an array is printed without.
    sys.modules["numpy._core.arrayprint"]._typelessdata[0] = np.int64
