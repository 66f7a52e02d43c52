"""Which operators may take operands that are known only within an error, and where that leaves them undecided.

An error is carried through a reference by its slopes, which say nothing of a jump. So an array reference that is in
neither table here takes exact operands only. Scalar references need no entry: they are evaluated at both ends.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ...dtypes import Values
from ...spec.spec import Spec
from .estimate import Estimate

#: Takes a call's arguments, with an `Estimate` for each tensor, to a mask that broadcasts to its result.
Jumps = Callable[..., Any]

# fmt: off
#: Each element of the result is one of the operand's, chosen by size.
SELECTING = frozenset({
    "max", "min", "sort", "topk", "kthvalue", "cummax", "cummin", "max_pool2d", "adaptive_max_pool2d",
})
_CONTINUOUS = frozenset({
    # By element
    "abs", "add", "addcmul", "clip", "deg2rad", "fmax", "fmin", "lerp", "maximum", "minimum", "multiply", "negative",
    "positive", "rad2deg", "square", "subtract", "where", "masked_fill", "isnan", "isinf", "isfinite", "nan_to_num",
    # Along axes
    "sum", "mean", "prod", "var", "std", "logsumexp", "cumulative_sum", "cumulative_prod", "logcumsumexp", "diff",
    "trace", "softmax", "log_softmax", "softmin", "glu", "layer_norm", "rms_norm", "group_norm", "instance_norm",
    "batch_norm", "mse_loss", "l1_loss", "cross_entropy", "nll_loss",
    # Products
    "matmul", "linear", "addmm", "addmv", "baddbmm", "dot", "vecdot", "inner", "outer", "tensordot", "einsum",
    "bilinear", "conv2d", "conv_transpose2d", "avg_pool2d", "adaptive_avg_pool2d", "interpolate",
    "scaled_dot_product_attention",
    # Moves
    "clone", "copy_", "reshape", "flatten", "unflatten", "permute_dims", "moveaxis", "squeeze", "expand_dims",
    "broadcast_to", "slice", "select", "narrow", "diagonal", "unfold", "split", "chunk", "unstack", "flip", "roll",
    "rot90", "tile", "repeat", "pad", "tril", "triu", "concat", "stack", "diag", "diag_embed", "pixel_shuffle",
    "pixel_unshuffle", "channel_shuffle", "im2col", "fold", "full_like", "zeros_like", "ones_like",
    # Gathers and scatters
    "take", "take_along_axis", "index_select", "embedding", "scatter", "scatter_add", "index_add", "index_copy",
    "index_fill", "index_put", "slice_scatter", "select_scatter", "diagonal_scatter",
})
# fmt: on
_NORMS = frozenset({"vector_norm", "normalize"})


def _near(x: Estimate, point: Any, other_error: Any = 0) -> Values:
    margin = x.error + other_error
    return np.asarray((margin > 0) & (np.abs(x.value - point) <= margin))


def _comparison(x: Estimate, y: Estimate) -> Values:
    return _near(x, y.value, y.error)


def _at_whole_numbers(x: Estimate) -> Values:
    return _near(x, np.rint(x.value))


def _at_halves(x: Estimate, decimals: int) -> Values:
    return x.error > 0 if decimals else _near(x, np.floor(x.value) + 0.5)


def _at_zero(**tensors: Estimate) -> Any:
    return sum(_near(each, 0) for each in tensors.values()) > 0


def _at_zero_along(x: Estimate, axis: Any, keepdims: bool = False) -> Any:
    return _near(x, 0).any(tuple(axis) if isinstance(axis, list) else axis, keepdims=keepdims)


def _at_pole(divisor: Estimate) -> Values:
    return np.asarray(np.abs(divisor.value) <= 4 * divisor.error)


def _at_ties(sign: int) -> Jumps:
    def ties(x: Estimate, axis: int | None, keepdims: bool) -> Any:
        signed = sign * x.value.astype(np.longdouble)
        surely_reached = np.max(signed - x.error, axis, keepdims=True)
        rivals = np.where(np.isnan(surely_reached), np.isnan(signed), signed + x.error >= surely_reached)
        return rivals.sum(axis, keepdims=keepdims) > 1

    return ties


JUMPS: dict[str, Jumps] = {
    **dict.fromkeys(("equal", "not_equal", "less", "less_equal", "greater", "greater_equal"), _comparison),
    **dict.fromkeys(("floor", "ceil", "trunc", "frac"), _at_whole_numbers),
    **dict.fromkeys(("sign", "logical_not", "logical_and", "logical_or", "logical_xor"), _at_zero),
    **dict.fromkeys(("any", "all", "count_nonzero"), _at_zero_along),
    "round": _at_halves,
    "divide": lambda x, y: _at_pole(y),
    "reciprocal": lambda x: _at_pole(x),
    "addcdiv": lambda x, y, z, value: _at_pole(z),
    "argmax": _at_ties(1),
    "argmin": _at_ties(-1),
}


def is_continuous(spec: Spec, args: Mapping[str, Any]) -> bool:
    return spec.op in _CONTINUOUS or (spec.op in _NORMS and args["p"] in (1, 2))


def near_ties(x: Estimate, axis: Any) -> Values:
    """The elements whose rank along the axis is not certain. For several axes, it is that among all elements."""
    values, axis = (x.value, axis) if isinstance(axis, int) else (x.value.ravel(), 0)
    order = np.argsort(values, axis)
    ranked = np.moveaxis(np.take_along_axis(values, order, axis), axis, 0)
    close = np.diff(ranked, axis=0) <= 2 * x.error.max()
    tied = np.zeros(ranked.shape, bool)
    tied[1:] |= close
    tied[:-1] |= close
    return np.take_along_axis(np.moveaxis(tied, 0, axis), np.argsort(order, axis), axis).reshape(x.shape)
