"""Steps that compute each element by itself. A step takes the builder, an operator and a tensor, and gives a tensor."""

import math

from ... import dtypes
from ...spec.expressions import DType, formula
from ..program import Invalid, Number
from .builder import DTYPES, Builder

ACTIVATIONS = ("relu", "relu", "gelu", "silu", "sigmoid", "tanh", "leaky_relu", "hardswish", "hardtanh", "elu")
FUNCTIONS = (
    *("exp", "log", "sqrt", "rsqrt", "sin", "cos", "erf", "expm1", "log1p", "exp2", "log2", "atan", "asinh"),
    *("reciprocal", "softplus", "mish", "hardsigmoid", "logsigmoid", "relu6", *ACTIVATIONS),
)
EXACT_FUNCTIONS = (
    *("abs", "abs", "negative", "negative", "square", "sign", "relu", "clone", "floor", "ceil", "round", "trunc"),
    *("bitwise_invert", "logical_not"),
)
ARITHMETIC = (
    *("add", "add", "add", "subtract", "subtract", "multiply", "multiply", "multiply", "divide", "maximum", "minimum"),
    *("pow", "floor_divide", "remainder", "fmod", "trunc_divide", "bitwise_and", "bitwise_or", "bitwise_xor"),
    *("bitwise_left_shift", "bitwise_right_shift", "logical_and", "logical_or", "logical_xor"),
)
COMPARISONS = ("less", "less_equal", "greater", "greater_equal", "equal", "not_equal")
CONSTANTS = ("full", "full", "ones", "zeros", "arange", "full_like", "ones_like", "zeros_like", "eye", "linspace")
#: A divisor or an exponent lies here.
_SECOND_OPERANDS = {
    **dict.fromkeys(("floor_divide", "remainder", "fmod", "trunc_divide"), ((1, 9), (1, 100), (-9, -2))),
    **dict.fromkeys(("bitwise_left_shift", "bitwise_right_shift"), ((0, 7),)),
    "divide": ((1, 3), (-3, -1)),
    "pow": ((0, 3),),
}


def unary(b: Builder, op: str, x: str, writes: bool = False) -> str:
    spec = b.specs[op]
    if not b[x].is_float and op in FUNCTIONS and op != "relu" and b.chance(0.8):
        raise Invalid("it is mostly for floats")
    if b[x].is_float and op in ("log", "log2", "sqrt", "rsqrt") and (b[x].value < 0).any() and not writes:
        x = b.call(b.pick("abs", "exp", "square"), x=x)
    listed = {name: [each for each in spec.args[name].values or () if not formula(each)] for name in spec.params}
    params = {name: values[0] if b.chance(0.6) else b.pick(*values) for name, values in listed.items() if values}
    return b.call(op, writes=writes, x=x, **params)


def _second_operand(b: Builder, op: str, x: str) -> str | Number:
    dtype, shape = b[x].dtype, b[x].shape
    span = b.pick(*_SECOND_OPERANDS[op]) if op in _SECOND_OPERANDS else None
    if op == "pow" and b[x].is_float:
        return b.pick(2, 2, 3, 0.5, -1, -0.5, 1, 0, 4.0)
    if b.specs[op].args["y"].scalar and dtype != "bool" and b.chance(0.35):
        return b.rng.randint(*span) if span else b.number(dtype)
    if not span and b.chance(0.1):
        return x
    if b.chance(0.06):
        return b.input((), dtype, span)
    return b.operand(b.broadcastable(shape), b.any_dtype() if b.chance(0.15) else dtype, span)


def binary(b: Builder, op: str, x: str, writes: bool = False) -> str:
    y = _second_operand(b, op, x)
    if isinstance(y, str) and op not in _SECOND_OPERANDS and not writes and b.chance(0.3):
        x, y = y, x
    scaled = {"alpha": 2} if "alpha" in b.specs[op].args and not writes and b.chance(0.15) else {}
    return b.call(op, writes=writes, x=x, y=y, **scaled)


def comparison(b: Builder, op: str, x: str) -> str:
    """Against a number from the middle of x, or against a tensor, so that both answers occur."""
    if b[x].dtype == "bool" or b.chance(0.5):
        return b.call(op, x=x, y=b.operand(b.broadcastable(b[x].shape), b[x].dtype))
    middle = b[x].value.flat[b.rng.randrange(b[x].value.size)].item()
    if not math.isfinite(middle):
        raise Invalid("no number to compare with")
    return b.call(op, x=x, y=round(2 * middle) / 2 if b[x].is_float else middle)


def mask_for(b: Builder, x: str) -> str:
    if b.chance(0.6):
        return comparison(b, b.pick(*COMPARISONS[:4]), x)
    return b.operand(b.broadcastable(b[x].shape), "bool")


def fill_value(b: Builder, dtype: str) -> Number:
    """The specs admit only True and positive integers."""
    return dtype == "bool" or (b.number(dtype) if dtypes.inexact(dtype) else b.pick(1, 3, 100))


def choice(b: Builder, op: str, x: str, writes: bool = False) -> str:
    dtype, shape = b[x].dtype, b[x].shape
    if op == "masked_fill":
        return b.call(op, writes=writes, x=x, mask=mask_for(b, x), value=fill_value(b, dtype))
    if op == "clip":
        low, high = sorted([b.number(dtype), b.number(dtype)])
        return b.call(op, writes=writes, x=x, **b.pick({"min": low}, {"max": high}, {"min": low, "max": high}))
    if op == "lerp":
        return b.call(op, x=x, y=b.operand(shape, dtype), weight=b.pick(0.25, 0.75, b.operand(shape, dtype)))
    if op == "addcmul":
        return b.call(op, x=x, y=b.operand(shape, dtype), z=b.operand(shape, dtype), value=b.pick(1, 3))
    if dtype == "bool":
        other = b.any_dtype()
        return b.call(op, condition=x, x=b.operand(shape, other), y=b.operand(b.broadcastable(shape), other))
    y = b.number(dtype) if b.chance(0.4) else b.operand(b.broadcastable(shape), dtype)
    return b.call(op, condition=mask_for(b, x), x=x, y=y)


def cast(b: Builder, op: str, x: str) -> str:
    original = DType(b[x].dtype)
    x = b.call(op, x=x, dtype=b.any_dtype([name for name in DTYPES if name != original]))
    return b.call(op, x=x, dtype=original) if b.chance(0.15) else x


def constant(b: Builder, op: str, like: str) -> str:
    """A tensor that is made inside the graph, where a compiler may fold it."""
    shape, dtype = b[like].shape, DType(b[like].dtype) if b.chance(0.6) else b.any_dtype()
    if op.endswith("_like"):
        return b.call(op, x=like, value=fill_value(b, b[like].dtype))
    if op in ("full", "ones", "zeros"):
        return b.call(op, shape=list(shape), value=fill_value(b, dtype), dtype=dtype)
    if len(shape) < 1 + (op == "eye"):
        raise Invalid("it has too few axes")
    if op == "eye":
        return b.call(op, rows=shape[-2], columns=shape[-1], dtype=dtype)
    start, step = b.pick(0, 0, 1, 5, -7), b.pick(1, 1, 2, -1)
    if op == "linspace":
        return b.call(op, start=start, stop=start + step, count=shape[-1], dtype=dtype)
    if dtype in ("int8", "uint8") and abs(start + step * shape[-1]) > 127:
        raise Invalid("the dtype cannot hold its end")
    return b.call(op, start=start, stop=start + step * shape[-1], step=step, dtype=dtype)


def with_constant(b: Builder, op: str, x: str) -> str:
    first, second = b.rng.sample([x, constant(b, op, x)], 2)
    return b.call(b.pick("add", "subtract", "multiply", "maximum", "less"), x=first, y=second)
