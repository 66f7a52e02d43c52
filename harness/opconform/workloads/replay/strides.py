"""A recorded tensor's strides, as a layout that a worker can build from views in any framework."""

import itertools
import math
from collections.abc import Sequence

from opconform_worker.views import Strided

from ...spec.kinds import Shape


def _arranged(shape: Shape, strides: Sequence[int]) -> Strided:
    """In the order of the strides. One that is no multiple of the next is rounded up to one."""
    repeated = frozenset(axis for axis, stride in enumerate(strides) if stride == 0 and shape[axis] > 1)
    long = [axis for axis, size in enumerate(shape) if size > 1 and axis not in repeated]
    stored = sorted(long, key=lambda axis: -abs(strides[axis]))
    gaps = [0] * len(shape)
    for outer, inner in itertools.pairwise(stored):
        gaps[inner] = max(-(-abs(strides[outer]) // abs(strides[inner])) - shape[inner], 0)
    # An axis of one element keeps its place.
    turns = iter(stored)
    order = tuple(next(turns) if axis in long else axis for axis in range(len(shape)))
    return Strided(order, tuple(gaps), repeated, abs(strides[stored[-1]]) if stored else 1)


def layout_of(shape: Shape, strides: Sequence[int] | None) -> Strided | None:
    """None for a contiguous tensor."""
    if strides is None or len(strides) != len(shape) or math.prod(shape) < 2:
        return None
    layout = _arranged(shape, strides)
    return None if layout == Strided.plain(len(shape)) else layout


def overlaps(shape: Shape, strides: Sequence[int] | None) -> bool:
    """Whether elements may share memory other than by repeating, as sliding windows do. No views give that."""
    axes = sorted(
        (abs(stride), size) for stride, size in zip(strides or (), shape, strict=False) if stride and size > 1
    )
    reach = 0
    for stride, size in axes:
        if stride <= reach:
            return 0 not in shape
        reach += stride * (size - 1)
    return False


def within(layout: Strided, shape: Shape, most: int) -> Strided:
    """With small gaps, if the tensor that it is a view of would have more than so many elements."""
    if math.prod(layout.storage_shape(shape)) <= most:
        return layout
    return layout._replace(gaps=tuple(min(gap, 1) for gap in layout.gaps), step=min(layout.step, 2))


def name_of(layout: Strided) -> str:
    """The name of a strategy, where one has this layout."""
    plain = Strided.plain(len(layout.order))
    axes = plain.order
    if len(axes) > 1 and layout == plain._replace(order=(*axes[:-2], axes[-1], axes[-2])):
        return "transposed"
    if len(axes) > 3 and layout == plain._replace(order=(0, *axes[2:], 1)):
        return "channels_last"
    return str(layout)
