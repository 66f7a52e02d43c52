"""The axes of a call that can be cut, since its result sums over none of them.

A call on the first part of such an axis gives the first part of the result. The one exception is the batch of a loss,
whose last step adds up the samples' losses.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ...spec.kinds import Shape
from ...spec.model import as_list
from ...spec.spec import Spec
from ..records import SpecCall, TensorSummary


@dataclass(frozen=True)
class BatchAxis:
    length: int
    places: Mapping[str, int]  # in each tensor that has it; there it may be a multiple as long, or be broadcast
    least: int = 1
    counted_by: str = ""  # a parameter that is its length


def items_of(value: TensorSummary | tuple[TensorSummary, ...]) -> tuple[TensorSummary, ...]:
    return value if isinstance(value, tuple) else (value,)


class CallShapes:
    """A spec call by its shapes, of which a list has its first, and by its parameters with their defaults."""

    def __init__(self, spec: Spec, call: SpecCall) -> None:
        self.spec, self.call = spec, call
        self.shapes: dict[str, Shape] = {
            name: items_of(call.tensors[name])[0].shape for name in spec.tensors if call.tensors.get(name)
        }
        # An operator that makes a tensor from nothing is cut in the shape that it is given.
        if not self.shapes and isinstance(call.params.get("shape"), list):
            self.shapes["shape"] = tuple(call.params["shape"])
        self.first, self.shape = next(iter(self.shapes.items()), ("", ()))

    def param(self, name: str) -> Any:
        return self.call.params.get(name, self.spec.args[name].default if name in self.spec.args else None)

    @property
    def channel(self) -> int:
        return len(self.shape) - 1 if str(self.param("data_format")).endswith("C") else 1

    @property
    def spatial(self) -> list[int]:
        return [axis for axis in range(1, len(self.shape)) if axis != self.channel]

    def axis(self, least: int = 1, **places: int) -> BatchAxis:
        """Of those of the tensors that the call has, and that have so many axes."""
        ranks = {name: len(shape) for name, shape in self.shapes.items()}
        present = {
            name: at % ranks[name] for name, at in places.items() if -ranks.get(name, 0) <= at < ranks.get(name, 0)
        }
        return BatchAxis(max((self.shapes[name][at] for name, at in present.items()), default=1), present, least)

    def of_first(self, position: int, least: int = 1) -> BatchAxis:
        return self.axis(least, **{self.first: position})

    def broadcast(self, kept: int = 0, names: tuple[str, ...] = ()) -> list[BatchAxis]:
        """All axes but the last `kept`, counted from the end."""
        names = tuple(name for name in names or self.shapes if name in self.shapes)
        rank = max((len(self.shapes[name]) for name in names), default=0)
        return [self.axis(**dict.fromkeys(names, at)) for at in range(-rank, -kept)]


Axes = Callable[[CallShapes], list[BatchAxis]]


def _linear(call: CallShapes) -> list[BatchAxis]:
    return [*call.broadcast(1, (call.first,)), call.axis(weight=0, bias=0)]


def _product(call: CallShapes) -> list[BatchAxis]:
    """`x @ y`, with a `base` that is added. A vector has only the axis that is summed over."""
    rows = {"x": -1 if call.param("transpose_x") else -2} if len(call.shapes["x"]) > 1 else {}
    columns = {"y": -2 if call.param("transpose_y") else -1} if len(call.shapes["y"]) > 1 else {}
    in_base = [{"base": -2}, {"base": -1}] if rows and columns else [{"base": -1}] * 2
    sides = [call.axis(**own, **base) for own, base in zip((rows, columns), in_base, strict=True) if own]
    return [*call.broadcast(2), *sides]


def _windows(call: CallShapes, kernel: list[int]) -> list[BatchAxis]:
    """An image is cut last, and keeps room for two whole windows."""
    dilation, stride = (max(as_list(call.param(name) or 1)) for name in ("dilation", "stride"))
    return [call.of_first(axis, 2 * dilation * max(kernel) + stride) for axis in call.spatial]


def _convolution(call: CallShapes) -> list[BatchAxis]:
    weight, groups = call.shapes["weight"], call.param("groups") or 1
    if len(call.shape) != len(weight) or call.param("weight_format"):
        return [call.of_first(0)] if len(call.shape) == len(weight) else []
    if groups > 1:
        filters = BatchAxis(groups, call.axis(x=call.channel, weight=0, bias=0).places, counted_by="groups")
    else:
        filters = call.axis(weight=int(call.spec.op == "conv_transpose2d"), bias=0)
    image = [] if call.param("output_size") else _windows(call, list(weight[2:]))
    return [call.of_first(0), *image, filters]


def _planes(call: CallShapes) -> list[BatchAxis]:
    """Each channel of each image is worked on alone."""
    return [call.of_first(0), call.of_first(call.channel)] if len(call.shape) > 2 else []


def _batch_norm(call: CallShapes) -> list[BatchAxis]:
    channels = call.axis(**{**dict.fromkeys(call.shapes, 0), call.first: call.channel})
    return [channels] if call.param("training") else [*map(call.of_first, (0, *call.spatial)), channels]


def _layer_norm(call: CallShapes) -> list[BatchAxis]:
    return call.broadcast(len(as_list(call.param("normalized_shape"))), (call.first,))


def _attention(call: CallShapes) -> list[BatchAxis]:
    if any(len(call.shapes[name]) != 4 for name in ("query", "key", "value")):
        return call.broadcast(2)
    heads, positions = (2, 1) if call.param("layout") == "BSHD" else (1, 2)
    shared = call.shapes["key"][heads]
    every = call.axis(query=heads, key=heads, value=heads, attn_mask=-3).places
    group = BatchAxis(call.shape[heads] // max(shared, 1), call.axis(query=heads, attn_mask=-3).places)
    # Under a causal mask, fewer queries would see fewer keys.
    queries = [] if call.param("is_causal") else [call.axis(query=positions, attn_mask=-2)]
    return [call.axis(query=0, key=0, value=0, attn_mask=-4), BatchAxis(shared, every), group, *queries]


def _embedding(call: CallShapes) -> list[BatchAxis]:
    padding = call.param("padding_idx") or 0
    rows = call.axis(max(padding + 2, -padding), weight=0)
    return [*call.broadcast(0, ("indices",)), rows, call.axis(weight=1)]


def _class_loss(call: CallShapes) -> list[BatchAxis]:
    """The classes lie along axis 1, which labels lack unless they are probabilities."""
    if len(call.shape) < 2:
        return []
    lacks_classes = len(call.shapes["labels"]) < len(call.shape)
    return [call.axis(x=axis, labels=max(axis - lacks_classes, 0)) for axis in (0, *range(2, len(call.shape)))]


def _subscripted(call: CallShapes) -> list[BatchAxis]:
    """The indices' axes unless values are put there, and then the axes of `x` that have no indices."""
    indices = tuple(name for name in ("rows", "columns", "third") if name in call.shapes)
    rest = [call.axis(x=at, source=at) for at in range(len(indices) - len(call.shape), 0)]
    return rest if "source" in call.shapes else [*call.broadcast(0, indices), *rest]


def _slice(call: CallShapes) -> list[BatchAxis]:
    if "axis" in call.spec.params:
        return _beside_named(call)
    axes = range(len(call.shape))
    return list(map(call.of_first, axes[:-1] if call.param("last") else axes[1:]))


def _pad(call: CallShapes) -> list[BatchAxis]:
    widths = as_list(call.param("widths"))
    if call.channel != 1:
        return [call.of_first(0)]
    widened = max((place // 2 + 1 for place, width in enumerate(widths) if width), default=0)
    return call.broadcast(widened)


def _leading(call: CallShapes) -> list[BatchAxis]:
    """By the spec's shapes: the axes under `...`, or the first one of a layer."""
    patterns = {name: as_list(call.spec.args[name].shape) or [None] for name in call.shapes}
    if all(pattern[0] == "..." for pattern in patterns.values()) and len(set(map(len, patterns.values()))) == 1:
        return call.broadcast(len(patterns[call.first]) - 1)
    batch = patterns[call.first][0]
    if call.spec.family != "nn" or batch not in ("N", "B", "...") or len(call.shape) < 2:
        return []
    alike = (batch, f"{call.first}.shape")
    return [call.axis(**{name: 0 for name, pattern in patterns.items() if pattern[0] in alike})]


def _named_axes(call: CallShapes) -> Iterator[int]:
    """Those that parameters name. None names them all."""
    for name in call.spec.params:
        if (arg := call.spec.args[name]).axis and not arg.extra:
            value = call.param(name)
            yield from (
                range(len(call.shape)) if value in (None, []) else (at % len(call.shape) for at in as_list(value))
            )


def _beside_named(call: CallShapes) -> list[BatchAxis]:
    """In each tensor that is as long there as the first."""
    named, rank = set(_named_axes(call)), len(call.shape)
    alike = [name for name, shape in call.shapes.items() if len(shape) == rank]
    free = [axis for axis in range(rank) if axis not in named]
    if rank == 1 or all(call.shapes[name][axis] == call.shape[axis] for name in alike for axis in free):
        return [call.axis(**dict.fromkeys(alike, axis)) for axis in free]
    return []


_BROADCASTING = ("where", "masked_fill", "clone", "copy_", "full", "zeros_like", "one_hot")
_BY_OPERATOR: dict[str, Axes] = {
    "linear": _linear,
    **dict.fromkeys(("matmul", "addmm", "baddbmm", "addmv"), _product),
    **dict.fromkeys(("conv2d", "conv_transpose2d"), _convolution),
    **dict.fromkeys(("max_pool2d", "avg_pool2d", "lp_pool2d", "interpolate", "im2col"), _planes),
    **dict.fromkeys(("adaptive_avg_pool2d", "adaptive_max_pool2d"), _planes),
    "grid_sample": lambda call: [call.axis(x=0, grid=0), call.of_first(1)],
    "batch_norm": _batch_norm,
    **dict.fromkeys(("layer_norm", "rms_norm"), _layer_norm),
    "scaled_dot_product_attention": _attention,
    "embedding": _embedding,
    **dict.fromkeys(("cross_entropy", "nll_loss"), _class_loss),
    **dict.fromkeys(("index", "index_put"), _subscripted),
    "slice": _slice,
    "pad": _pad,
    **dict.fromkeys(("tril", "triu"), lambda call: call.broadcast(2)),
    **dict.fromkeys(_BROADCASTING, CallShapes.broadcast),
}


def _is_by_element(call: CallShapes) -> bool:
    spec = call.spec
    same_shapes = all(spec.args[name].shape in (None, f"{call.first}.shape") for name in spec.tensors)
    is_a_loss = "reduction" in spec.params and same_shapes
    return spec.kind.elementwise or is_a_loss or (spec.kind.sampler and same_shapes) or call.first == "shape"


def batch_axes(spec: Spec, call: SpecCall) -> list[BatchAxis]:
    """In the order in which they are cut."""
    shapes = CallShapes(spec, call)
    if not any(map(len, shapes.shapes.values())) or not all(map(math.prod, shapes.shapes.values())):
        return []
    if spec.op in _BY_OPERATOR:
        axes = _BY_OPERATOR[spec.op](shapes)
    elif _is_by_element(shapes):
        axes = shapes.broadcast()
    elif shapes.shape and any(spec.args[name].axis for name in spec.params):
        axes = _beside_named(shapes)
    else:
        axes = _leading(shapes)
    return [axis for axis in axes if axis.length > axis.least]
