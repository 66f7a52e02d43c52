"""Part of a reference, evaluated a block at a time.

Only its result is kept, so its intermediate arrays stay small enough for the CPU's cache. A derivative evaluates each
block again, and is itself a function in blocks.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from .traced import Bound, Edge, Tensor, Traced, Values, fits_float32, lift, pull_back, reserve
from .workspace import VERY_LARGE, workspace

#: A block has about this many elements of the tensors that are cut.
BLOCK_ELEMENTS = 1 << 15

#: The axis along which a tensor is cut. With None, an argument is whole in each block, and a result is their sum.
Axis = int | None


def _index(axis: Axis, span: slice) -> tuple[Any, ...]:
    return (...,) if axis is None else (*[slice(None)] * axis, span)


def _cut(tensor: Tensor, axis: Axis, span: slice) -> Tensor:
    """A traced block has the bounds of its elements, but no history."""
    if not isinstance(tensor, Traced):
        return tensor if axis is None else tensor[_index(axis, span)]
    index = _index(axis, span)
    block = Traced(tensor.value[index])
    block.inherit(tensor)
    block.is_input = tensor.is_input
    if not tensor.is_input:
        block.carry(Edge(tensor, lambda bound, _: bound[index], lambda g: g))
    return block


class _Assembly:
    """One result, as its blocks arrive."""

    def __init__(self, axis: Axis, length: int) -> None:
        self._axis, self._length = axis, length
        self._arrays: dict[Bound | None, Values] = {}  # None has the values
        self._history, self._terms = Traced(0), 0

    def add(self, block: Traced, span: slice) -> None:
        self._history.inherit(block)
        self._terms += block.latest_sum
        shape = [self._length if axis == self._axis else size for axis, size in enumerate(block.shape)]
        if not self._arrays:
            reserve(shape)
        for kind, values in ((None, block.value), *block.bounds.items()):
            is_compact = kind and self._axis is not None and math.prod(shape) >= VERY_LARGE and fits_float32(values)
            if kind not in self._arrays:
                self._arrays[kind] = np.zeros(shape, np.float32 if is_compact else values.dtype)
            elif not is_compact:
                self._arrays[kind] = self._arrays[kind].astype(values.dtype, copy=False)
            if self._axis is None:
                self._arrays[kind] += values
            else:
                self._arrays[kind][_index(self._axis, span)] = values

    def node(self, edges: Sequence[Edge]) -> Traced:
        terms = self._terms if self._axis is None else 1
        node = Traced(self._arrays.pop(None), edges, arithmetic=True, terms=terms, carry=False)
        node.inherit(self._history)
        node.bounds.update({kind: bound for kind, bound in self._arrays.items() if kind})
        return node


class _Blocked:
    """A function that gives a list of arrays, with its arguments and the way that all are cut."""

    def __init__(
        self,
        function: Callable[..., Sequence[Tensor]],
        tensors: Sequence[Tensor],
        axes: Sequence[Axis],
        spans: Sequence[slice],
    ) -> None:
        self._function, self._tensors, self._axes, self._spans = function, tensors, axes, spans
        self._traced = [position for position, tensor in enumerate(tensors) if isinstance(tensor, Traced)]
        self._gradients: dict[tuple[int, int], dict[int, Traced]] = {}

    def results(self, axes: Sequence[Axis]) -> list[Traced]:
        assemblies = [_Assembly(axis, self._spans[-1].stop) for axis in axes]
        for done, span in enumerate(self._spans):
            blocks = [_cut(tensor, axis, span) for tensor, axis in zip(self._tensors, self._axes, strict=True)]
            with workspace().part(done, len(self._spans)):
                results = self._function(*blocks)
            for assembly, result in zip(assemblies, results, strict=True):
                assembly.add(lift(result), span)
        return [
            assembly.node([self._edge(which, axis, position) for position in self._traced])
            for which, (assembly, axis) in enumerate(zip(assemblies, axes, strict=True))
        ]

    def _edge(self, which: int, axis: Axis, position: int) -> Edge:
        def backward(g: Traced) -> Traced:
            # One pass over the blocks gives the gradients of all arguments.
            if position not in self._gradients.get((which, g.serial), ()):
                function = partial(_gradients, self._function, which, self._traced)
                blocked = _Blocked(function, [g, *self._tensors], [axis, *self._axes], self._spans)
                found = blocked.results([self._axes[each] for each in self._traced])
                self._gradients[which, g.serial] = dict(zip(self._traced, found, strict=True))
            return self._gradients[which, g.serial].pop(position)

        return Edge(self._tensors[position], lambda bound, _: bound, backward)


def _gradients(
    function: Callable[..., Sequence[Tensor]], which: int, by: Sequence[int], g: Traced, *blocks: Tensor
) -> list[Traced]:
    return pull_back([function(*blocks)[which]], [g], [blocks[position] for position in by])


def _length(tensor: Tensor, axis: Axis) -> int:
    has_axis = axis is not None and tensor is not None and -tensor.ndim <= axis < tensor.ndim
    return int(tensor.shape[axis]) if has_axis else 1


def in_blocks(
    function: Callable[..., Tensor], *tensors: Tensor, axes: Sequence[Axis], to: int = 0, growth: int = 1
) -> Tensor:
    """`function(*tensors)`, for a function whose slices along one axis do not interact.

    `axes` has that axis for each tensor, and `to` is the result's, counted from the front. A tensor is passed whole if
    its axis is None, missing, or of length 1. The function must get every traced array as an argument.
    `growth` is how many times as large as the cut tensors its intermediate arrays are.
    """
    sizes = [0 if tensor is None else tensor.size for tensor in tensors]
    if sum(sizes) * growth < 2 * BLOCK_ELEMENTS or not any(isinstance(tensor, Traced) for tensor in tensors):
        return function(*tensors)
    lengths = list(map(_length, tensors, axes))
    length = max(lengths)
    cut = sum(size for size, own in zip(sizes, lengths, strict=True) if own > 1)
    # Each block works through the whole tensors again, so it is no smaller than they are.
    count = min(length, cut * growth // max(BLOCK_ELEMENTS, sum(sizes) - cut))
    if count < 2 or not set(lengths) <= {1, length}:
        return function(*tensors)
    step = math.ceil(length / count)
    spans = [slice(start, min(start + step, length)) for start in range(0, length, step)]
    own_axes = [
        axis % tensor.ndim if axis is not None and own > 1 else None
        for tensor, axis, own in zip(tensors, axes, lengths, strict=True)
    ]
    return _Blocked(lambda *blocks: [function(*blocks)], tensors, own_axes, spans).results([to])[0]
