"""How many elements a call's result has, for the operators that can give more than they are given."""

import itertools
import math
from collections.abc import Callable

from ...cases.lengths import flat
from ...spec.kinds import Shape
from ...spec.model import as_list
from ...spec.spec import Spec
from ..records import SpecCall
from .batch_axes import CallShapes, items_of

#: Attention's scores are no tensor of the call, but the reference holds them. They may be this many times as large.
_SCORES_FACTOR = 2


def _broadcast(*shapes: Shape) -> int:
    return math.prod(map(max, itertools.zip_longest(*(shape[::-1] for shape in shapes), [1], fillvalue=1)))


def _product(call: CallShapes) -> int:
    x, y = call.shapes["x"], call.shapes["y"]
    rows = x[-1 if call.param("transpose_x") else -2] if len(x) > 1 else 1
    columns = y[-2 if call.param("transpose_y") else -1] if len(y) > 1 else 1
    return _broadcast(x[:-2], y[:-2]) * rows * columns


def _each(call: CallShapes, name: str, count: int, default: int) -> list[int]:
    """A parameter's number for each axis of the image. Words and pairs of widths count as the default."""
    values = as_list(call.param(name) or default)
    values = values * count if len(values) == 1 else values
    return values if len(values) == count and all(type(each) in (int, float) for each in values) else [default] * count


def _image(call: CallShapes) -> list[int]:
    """With its padding, if that is more than a border."""
    widest = max((width for width in flat(call.param("padding")) if type(width) is int), default=0)
    return [size + 2 * widest * (widest > size) for size in (call.shape[axis] for axis in call.spatial)]


def _pooled(call: CallShapes) -> int:
    return call.shape[0] * call.shape[call.channel] * math.prod(_image(call))


def _convolution(call: CallShapes) -> int:
    weight, image = call.shapes["weight"], _image(call)
    strides = _each(call, "stride", len(image), 1)
    if call.spec.op == "conv_transpose2d":
        return call.shape[0] * weight[1] * int(call.param("groups") or 1) * math.prod(image) * math.prod(strides)
    filters = weight[-1 if call.param("weight_format") else 0]
    return call.shape[0] * filters * math.prod(-(-size // stride) for size, stride in zip(image, strides, strict=True))


def _attention(call: CallShapes) -> int:
    keys = call.shapes["key"][-3 if call.param("layout") == "BSHD" else -2]
    return math.prod(call.shape[:-1]) * keys // _SCORES_FACTOR


def _resampled(call: CallShapes) -> int:
    planes, count = call.shape[0] * call.shape[call.channel], len(call.spatial)
    for name in ("size", "output_size"):
        if call.param(name):
            return planes * math.prod(_each(call, name, count, 1))
    return int(math.prod(call.shape) * math.prod(_each(call, "scale_factor", count, 1)))


def _padded(call: CallShapes) -> int:
    widths = as_list(call.param("widths"))
    sizes = itertools.zip_longest(call.shape[::-1], widths[::2], widths[1::2], fillvalue=0)
    return math.prod(max(sum(each), 1) for each in sizes)


def _looked_up(call: CallShapes, table: str, axis: int, indices: str) -> int:
    return math.prod(call.shapes[table]) // max(call.shapes[table][axis], 1) * math.prod(call.shapes[indices])


def _subscripted(call: CallShapes) -> int:
    indices = [shape for name, shape in call.shapes.items() if name != call.first]
    return _broadcast(*indices) * math.prod(call.shape[len(indices) :])


def _repeated(call: CallShapes) -> int:
    repeats = as_list(call.param("repeats"))
    return int(math.prod(call.shape) * sum(repeats) // max(len(repeats), 1))


def _range(call: CallShapes) -> int:
    return int(abs((call.param("stop") - (call.param("start") or 0)) / (call.param("step") or 1)))


_BY_OPERATOR: dict[str, Callable[[CallShapes], int]] = {
    "linear": lambda call: math.prod(call.shape[:-1]) * call.shapes["weight"][0],
    **dict.fromkeys(("matmul", "addmm", "baddbmm"), _product),
    "outer": lambda call: math.prod(map(math.prod, call.shapes.values())),
    **dict.fromkeys(("conv2d", "conv_transpose2d"), _convolution),
    "scaled_dot_product_attention": _attention,
    **dict.fromkeys(("interpolate", "adaptive_avg_pool2d", "adaptive_max_pool2d"), _resampled),
    **dict.fromkeys(("max_pool2d", "avg_pool2d"), _pooled),
    "grid_sample": lambda call: call.shape[1] * math.prod(call.shapes["grid"][:-1]),
    "im2col": lambda call: math.prod(call.shape) * math.prod(_each(call, "kernel_size", 2, 1)),
    "pad": _padded,
    "embedding": lambda call: _looked_up(call, "weight", 0, "indices"),
    "index_select": lambda call: _looked_up(call, "x", call.param("axis"), "index") if call.shape else 1,
    "index": _subscripted,
    "one_hot": lambda call: math.prod(call.shape) * int(call.param("classes")),
    "tile": lambda call: math.prod(call.shape) * math.prod(as_list(call.param("repetitions"))),
    "repeat": _repeated,
    "eye": lambda call: max(value for value in call.call.params.values() if type(value) is int) ** 2,
    "arange": _range,
    **dict.fromkeys(("where", "masked_fill"), lambda call: _broadcast(*call.shapes.values())),
}


def _result_size(call: CallShapes) -> int:
    if call.spec.op in _BY_OPERATOR:
        return _BY_OPERATOR[call.spec.op](call)
    if call.spec.kind.elementwise:
        return _broadcast(*call.shapes.values())
    if not call.call.tensors:
        # Its whole numbers are sizes, as for an identity matrix, or bounds, as for random integers.
        sizes = call.shape or [value for value in call.call.params.values() if type(value) is int and value > 0]
        return math.prod(sizes)
    return abs(math.prod(as_list(call.param("shape") or 0)))


def sizes_of(spec: Spec, call: SpecCall) -> list[int]:
    """The elements of each argument, with a list as one, and last those of the result where it may be larger."""
    inputs = [sum(item.size for item in items_of(value)) for value in call.tensors.values()]
    return [*inputs, _result_size(CallShapes(spec, call))]
