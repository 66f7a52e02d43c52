"""The sequences that compilers look for and rewrite.

Each is varied at random, also into near misses, such as a softmax along another axis, which must not be rewritten.
"""

import math
from typing import Any

from ...spec.expressions import DType
from ..program import Invalid
from . import along_axes, elementwise, moving
from .builder import Builder
from .elementwise import ACTIVATIONS


def _activation(b: Builder, x: str) -> str:
    return elementwise.unary(b, b.pick(*ACTIVATIONS) if b[x].is_float else "relu", x)


def _scaled(b: Builder, x: str, factor: float) -> str:
    dtype = b[x].dtype
    if b.chance(0.15):
        shape = b.pick((), b[x].shape[-1:])
        return b.call(b.pick("multiply", "divide"), x=x, y=b.input(shape, dtype, (0.5, 2)))
    return b.call("multiply", x=x, y=factor) if b.chance(0.5) else b.call("divide", x=x, y=1 / factor)


def _masked(b: Builder, scores: str) -> str:
    """Each row keeps its first element."""
    shape, dtype = b[scores].shape, b[scores].dtype
    if b.chance(0.4) or len(shape) < 2:
        return b.call("add", x=scores, y=b.input(b.pick(shape[-2:], b.broadcastable(shape)), dtype))
    ones, value = b.call("ones", shape=list(shape[-2:]), dtype=DType("bool")), b.pick(-math.inf, -math.inf, -8192.0)
    if b.chance(0.5):
        return b.call("masked_fill", x=scores, mask=b.call("triu", x=ones, offset=1), value=value)
    return b.call("where", condition=b.call("tril", x=ones), x=scores, y=value)


def attention(b: Builder, dtype: str) -> str:
    batch, heads, queries, width = b.pick(1, 2), b.pick(1, 2, 4), b.length(17), b.pick(2, 4, 8, 8, 16)
    keys = b.pick(queries, queries, b.length(17), width)
    positions_first, leading = b.chance(0.3), b.pick([batch, heads], [batch, heads], [batch, heads], [batch])

    def operand(length: int) -> str:
        if positions_first and len(leading) == 2:
            return b.call("permute_dims", x=b.input([batch, length, heads, width], dtype, (-1, 1)), axes=[0, 2, 1, 3])
        return b.input([*leading, length, width], dtype, (-1, 1))

    query, key, value = operand(queries), operand(keys), operand(keys)
    if len(leading) == 2 and b.chance(0.2):
        mask: Any = b.pick({}, {"is_causal": True}, {"attn_mask": b.input([queries, keys], dtype)})
        return b.call(
            "scaled_dot_product_attention", query=query, key=key, value=value, scale=b.pick(None, 0.5), **mask
        )
    factor, rank, scales = b.pick(0.25, 0.5, 0.125, 2.0), len(leading), b.pick("query", "scores", "scores", "")
    query = _scaled(b, query, factor) if scales == "query" else query
    if keys != width or b.chance(0.7):
        key = b.call("permute_dims", x=key, axes=[*range(rank), rank + 1, rank])
    scores = b.call("matmul", x=query, y=key)
    scores = _scaled(b, scores, factor) if scales == "scores" else scores
    scores = _masked(b, scores) if b.chance(0.4) else scores
    weights = b.call("softmax", x=scores, axis=b.pick(-1, -1, -1, rank + 1, -2))
    return b.call("matmul", x=weights, y=value)


def _normalised_by_hand(b: Builder, x: str) -> str:
    axis, eps = b.pick(-1, -1, b.axis(x)), b.pick(2.0**-16, 0.125)
    if b.chance(0.5):
        spread = b.call(
            "mean",
            x=b.call("pow", x=x, y=2) if b.chance(0.5) else b.call("multiply", x=x, y=x),
            axis=axis,
            keepdims=True,
        )
    else:
        spread = b.call("var", x=x, axis=axis, keepdims=True, correction=b.pick(0, 0, 1))
        x = b.call("subtract", x=x, y=b.call("mean", x=x, axis=axis, keepdims=True))
    spread = b.call("add", x=spread, y=eps)
    if b.chance(0.5):
        return b.call("multiply", x=x, y=b.call("rsqrt", x=spread))
    return b.call("divide", x=x, y=b.call("sqrt", x=spread))


def _norm_layer(b: Builder, op: str, x: str) -> str:
    shape, dtype = b[x].shape, b[x].dtype
    by_rows = op in ("layer_norm", "rms_norm")
    if len(shape) < (1 if by_rows else 3):
        raise Invalid("it has too few axes")
    own = list(shape[-b.pick(1, 1, 1, 2) :]) if by_rows else [shape[1]]
    groups = b.pick(*(each for each in (1, 2, 4, own[0]) if own[0] % each == 0))
    if not by_rows and math.prod(shape[2:]) < 2:
        raise Invalid("there is nothing to normalise")
    affine = {name: b.input(own, dtype, layout="") for name in ("weight", "bias") if b.chance(0.75)}
    if op == "batch_norm":
        running = {"mean": b.input(own, dtype, layout=""), "var": b.input(own, dtype, (0.5, 2), layout="")}
        return b.call(op, x=x, training=b.chance(0.4), **running, **affine)
    return b.call(op, x=x, normalized_shape=own, num_groups=groups, eps=1e-5, **affine)


def normalisation(b: Builder, dtype: str) -> str:
    shape = b.any_shape(b.pick(2, 3, 4))
    x = b.input(shape, dtype)
    if b.chance(0.4):
        x = b.call("add", x=x, y=b.input(b.broadcastable(shape), dtype))
    if b.chance(0.4):
        return _normalised_by_hand(b, x)
    x = _norm_layer(b, b.pick("layer_norm", "layer_norm", "rms_norm", "group_norm", "batch_norm", "instance_norm"), x)
    return _activation(b, x) if b.chance(0.3) else x


def _product_with_bias(b: Builder, x: str) -> str:
    (*rows, inner), dtype = b[x].shape, b[x].dtype
    columns = b.pick(b.length(33), inner, 1)
    form = b.pick("linear", "matmul", "matmul", "addmm" if len(rows) == 1 else "baddbmm")
    bias = b.input(
        b.pick([columns], [columns], b.broadcastable((*rows, columns))), b.any_dtype() if b.chance(0.1) else dtype
    )
    if form == "linear":
        return b.call(form, x=x, weight=b.input([columns, inner], dtype), bias=b.pick(None, b.input([columns], dtype)))
    weight = b.input([*rows[: form == "baddbmm"], inner, columns], dtype)
    if form != "matmul":
        return b.call(form, base=bias, x=x, y=weight, beta=b.pick(1, 1, 2, 0), alpha=b.pick(1, 1, 3))
    product = b.call(form, x=x, y=weight)
    if b.chance(0.25):
        return product
    if b.chance(0.2):
        bias = b.call(form, x=b.operand(b[x].shape, dtype), y=b.operand([inner, columns], dtype))
    first, second = b.rng.sample([product, bias], 2)
    return b.call(b.pick("add", "add", "add", "subtract"), x=first, y=second, alpha=b.pick(1, 1, 1, 2))


def dense_layer(b: Builder, dtype: str) -> str:
    rows = [b.pick(4099, 16411, 20000)] if b.chance(0.1) else b.pick([b.length()], [b.length(4), b.length(9)], [1])
    x = _product_with_bias(b, b.input([*rows, b.length(4 if rows[0] > 100 else 33)], dtype))
    if b.chance(0.75):
        x = _activation(b, x) if b.chance(0.6) else b.call("multiply", x=x, y=b.operand(b[x].shape, b[x].dtype))
    return along_axes.reduction(b, b.pick("sum", "sum", "max", "mean"), x) if b.chance(0.3) else x


def softmax(b: Builder, dtype: str) -> str:
    x = b.input(b.large_shape() if b.chance(0.1) else b.any_shape(), dtype)
    axis = b.axis(x)
    x = _scaled(b, x, b.pick(0.5, 4.0, -2.0)) if b.chance(0.5) else x
    x = _masked(b, x) if b.chance(0.25) else x
    if b.chance(0.45):
        x = along_axes.normalisation(b, b.pick("softmax", "log_softmax"), x)
        return b.call("log", x=x) if b.chance(0.15) else x
    peak = b.call("max", x=x, axis=b.pick(axis, axis, axis, b.axis(x)), keepdims=True)
    shifted = b.call("subtract", x=x, y=peak)
    powers = b.call("exp", x=shifted)
    total = b.call("sum", x=powers, axis=axis, keepdims=True)
    return (
        b.call("divide", x=powers, y=total)
        if b.chance(0.7)
        else b.call("subtract", x=shifted, y=b.call("log", x=total))
    )


def convolution(b: Builder, dtype: str) -> str:
    groups, sides = b.pick(1, 1, 1, 2), [b.rng.randint(4, 9) for _ in range(b.pick(1, 2, 2, 2))]
    channels, filters, kernel = b.pick(1, 2, 3, 8), groups * b.pick(1, 2, 4, 8), [b.pick(1, 2, 3, 3) for _ in sides]
    x = b.input([b.pick(1, 2), groups * channels, *sides], dtype, (-1, 1))
    x = moving.copy(b, "pad", x) if b.chance(0.7) else x
    weight, bias = b.input([filters, channels, *kernel], dtype, (-1, 1)), b.pick(None, b.input([filters], dtype))
    options = {"stride": b.pick(1, 1, 2), "padding": b.pick(0, 0, 1), "dilation": b.pick(1, 1, 1, 2), "groups": groups}
    x = b.call("conv2d", x=x, weight=weight, bias=bias, **options)
    x = _norm_layer(b, "batch_norm", x) if b.chance(0.25) else x
    x = _activation(b, x) if b.chance(0.5) else x
    return pooling(b, b.pick(*POOLS), x) if b.chance(0.25) else x


POOLS = ("max_pool2d", "avg_pool2d")


def pooling(b: Builder, op: str, x: str) -> str:
    kernel = b.pick(2, 2, 3)
    if len(b[x].shape) != 4 or min(b[x].shape[2:]) < kernel or not b[x].is_float:
        raise Invalid("it is no image")
    return b.call(op, x=x, kernel_size=kernel, stride=b.pick(1, 2), padding=b.pick(0, 1), ceil_mode=b.chance(0.2))


def split_and_join(b: Builder, dtype: str) -> str:
    x = b.input(b.any_shape(), dtype)
    axis = b.axis(x)
    length = b[x].shape[axis]
    cut = b.pick(length // 2, b.rng.randrange(length))
    parts = [b.call("split", x=x, sizes=[cut, length - cut], axis=axis, output=output) for output in (0, 1)]
    if b.chance(0.5):
        parts[0] = elementwise.unary(b, b.pick("negative", "abs", "relu", "clone"), parts[0])
    return b.call("concat", tensors=b.pick(parts, parts[::-1], [*parts, parts[0]]), axis=b.pick(axis, axis, b.axis(x)))


def integer_chain(b: Builder, dtype: str) -> str:
    """Generated code computes a narrow integer in a wider type. A step that widens shows whether it has wrapped."""
    x = b.input(b.any_shape() if b.chance(0.5) else [b.length(7)], dtype)
    for _ in range(b.pick(1, 2, 3, 3)):
        if b.chance(0.65):
            x = elementwise.unary(
                b, b.pick("abs", "abs", "negative", "negative", "square", "bitwise_invert", "relu"), x
            )
        else:
            x = elementwise.binary(b, b.pick(*elementwise.ARITHMETIC), x)
    if b.chance(0.25):
        x = moving.join(b, "concat", x) if b.chance(0.5) else moving.copy(b, b.pick("flip", "roll"), x)
    step, ops = b.pick(
        (along_axes.reduction, ("sum", "sum", "max", "min", "argmax", "argmin")),
        (along_axes.reduction, ("sum", "prod", "any")),
        (elementwise.cast, ("astype",)),
        (elementwise.cast, ("astype",)),
        (elementwise.comparison, elementwise.COMPARISONS),
    )
    return step(b, b.pick(*ops), x)


def folded_constant(b: Builder, dtype: str) -> str:
    """A compiler works a call on a constant out ahead, by other code than its kernel's."""
    x = elementwise.constant(b, b.pick(*elementwise.CONSTANTS), b.input(b.any_shape(), dtype))
    step, ops = b.pick(
        (along_axes.reduction, along_axes.REDUCTIONS),
        (along_axes.scan, along_axes.SCANS),
        (elementwise.cast, ("astype",)),
        (elementwise.binary, elementwise.ARITHMETIC),
    )
    return step(b, b.pick(*ops), x)
