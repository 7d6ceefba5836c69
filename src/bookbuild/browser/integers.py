"""Gives the reader's code the 64-bit integers that NumPy has in Colab.

The browser's Python is 32-bit. There NumPy's default integer is C's `long`, and the square of
50,000 overflows. So each call of NumPy, and each operator, is rewritten to follow two rules:

- Python's integers go in as int64, in whichever argument and however deep in a list they stand.
  A list stays a list, and an int64 serves as a shape or an axis, so no function needs a rule.
- A `long` that comes out, such as a position or a count, becomes an int64 at once.

An int32 that the reader asks for is made as C's `int`, which NumPy tells apart, and so stays.
"""

import ast
import builtins
import operator
import sys
from collections.abc import Callable, Sequence
from functools import partial, reduce
from types import BuiltinFunctionType, FunctionType
from typing import Any

import numpy as np

Function = Callable[..., Any]

IS_32_BIT = sys.maxsize < 2**32
LONG = np.dtype("l").type
NUMPY_VALUES = (np.ndarray, np.generic)
PLAIN_FUNCTIONS = {FunctionType, BuiltinFunctionType, type}  # these name their own module
TYPES = {int: np.int64, "int": np.int64, np.int32: np.intc, "int32": np.intc, "i4": np.intc}
TOTALS = {"sum", "prod", "cumsum", "cumprod", "trace"}  # of int32 values, these are 64-bit too
OPERATORS: dict[str, Function] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "MatMult": operator.matmul,
    "Div": operator.truediv,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
    "Pow": operator.pow,
    "LShift": operator.lshift,
    "RShift": operator.rshift,
    "BitAnd": operator.and_,
    "BitOr": operator.or_,
    "BitXor": operator.xor,
}


def widened(tree: ast.Module) -> ast.Module:
    """Parsed code, ready to compile."""
    if IS_32_BIT:
        ast.fix_missing_locations(_Rewriter().visit(tree))
    return tree


class _Rewriter(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        """`f(x)` becomes `__wide_function__(f)(x)`."""
        self.generic_visit(node)
        if isinstance(node.func, ast.Name | ast.Attribute | ast.Subscript | ast.Call):
            node.func = _helper_call("__wide_function__", [node.func], node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        """`a * b` becomes `__wide_operator__("Mult", a, b)`."""
        self.generic_visit(node)
        name = ast.Constant(type(node.op).__name__)
        return _helper_call("__wide_operator__", [name, node.left, node.right], node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        """`np.r_[1, 2]` makes an array with no call."""
        self.generic_visit(node)
        if isinstance(node.value, ast.Attribute) and node.value.attr in ("r_", "c_", "mgrid"):
            return _helper_call("__wide_result__", [node], node)
        return node


def _helper_call(helper: str, arguments: list[ast.expr], place: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(helper, ast.Load()), arguments, [])
    return ast.copy_location(call, place)


def _wide_operator(name: str, left: Any, right: Any) -> Any:
    if not isinstance(left, NUMPY_VALUES) and not isinstance(right, NUMPY_VALUES):
        return OPERATORS[name](left, right)
    operands = [_wide_result(left), _wide_result(right)]  # `+=` may have made a `long`
    if isinstance(left, np.ndarray) or isinstance(right, np.ndarray):
        operands = _wide_arguments(operands)
    return _wide_result(OPERATORS[name](*operands))


def _wide_function(function: Any) -> Any:
    """What is called in the function's place, if it is NumPy's or may call one of NumPy's."""
    if function is map or function is reduce:
        return lambda inner, *rest, **named: function(_wide_function(inner), *rest, **named)
    if function is sum:
        return lambda *given, **named: _wide_result(sum(*given, **named))
    return partial(_call_numpy, function) if _is_numpys(function) else function


def _is_numpys(function: Any) -> bool:
    module = getattr(function, "__module__", None)
    if module is None or type(function) not in PLAIN_FUNCTIONS:
        owner = getattr(function, "__self__", function)  # a method's object, or a callable one
        module = type(owner).__module__
    return str(module).startswith("numpy")


def _call_numpy(function: Function, /, *given: Any, **named: Any) -> Any:
    name = getattr(function, "__name__", "")
    owner = getattr(function, "__self__", None)
    values = [_wide_type(value) for value in [*given, *named.values()]]
    # `shuffle` changes the very list that it is given, and an array of objects holds what it gets.
    if name != "shuffle" and not any(value is object for value in values):
        _, *values = _wide_arguments([owner, *values])
    if name in TOTALS and "dtype" not in named:
        data = owner if isinstance(owner, NUMPY_VALUES) else next(iter(values), None)
        if getattr(data, "dtype", None) == np.intc:
            function = partial(function, dtype=np.int64)

    def call(values: list[Any], **more: Any) -> Any:
        by_name = dict(zip(named, values[len(given) :], strict=True))
        return _wide_result(_wide_type(function)(*values[: len(given)], **by_name, **more))

    try:
        return call(values)
    except (TypeError, ValueError) as error:
        if "from dtype('int64') to dtype('int32')" in str(error):  # counts, as for np.repeat
            return call([_narrow(value) for value in values])
        if "out of bounds for int32" in str(error) and "dtype" not in named:  # np.random.randint
            return call(values, dtype=np.int64)
        raise


def _wide_type(value: Any) -> Any:
    return TYPES.get(value, value) if isinstance(value, str | type) else value


def _wide_arguments(values: Sequence[Any]) -> list[Any]:
    """In Colab too, a lone integer takes the type of an array of numbers that is beside it."""
    if any(isinstance(value, NUMPY_VALUES) and value.dtype != bool for value in values):
        return [value if type(value) is int else _wide_integers(value) for value in values]
    return [_wide_integers(value) for value in values]


def _wide_integers(value: Any) -> Any:
    kind = type(value)
    if kind is int and -(2**63) <= value < 2**63:
        return np.int64(value)
    if kind is list or kind is tuple:
        return kind([_wide_integers(item) for item in value])
    if kind is range and len(value) > 0:
        return np.arange(value.start, value.stop, value.step, dtype=np.int64)
    return value


def _wide_result(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(_wide_result(item) for item in value)
    if type(value) in (LONG, np.ndarray) and value.dtype.type is LONG:
        return value.astype(np.int64)
    return value


def _narrow(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_narrow(item) for item in value)
    is_wide = getattr(value, "dtype", None) == np.int64
    return value.astype(LONG) if is_wide and np.all(abs(value) < 2**31) else value


if IS_32_BIT:
    vars(builtins).update(
        __wide_function__=_wide_function,
        __wide_operator__=_wide_operator,
        __wide_result__=_wide_result,
    )
    vars(np).update(int_=np.int64)
    # The types that an array is printed without.
    sys.modules["numpy._core.arrayprint"]._typelessdata[0] = np.int64
