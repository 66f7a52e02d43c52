"""Views of a tensor's summary. Each keeps the same memory, by giving the strides that reach it."""

import dataclasses
import math
from collections.abc import Sequence

from ..limits import MAX_RANK
from ..records import Pattern, TensorSummary

Sizes = Sequence[int]


def dense_strides(shape: Sizes) -> tuple[int, ...]:
    if len(shape) > MAX_RANK:
        raise ValueError("too many axes")
    return tuple(math.prod(max(size, 1) for size in shape[axis + 1 :]) for axis in range(len(shape)))


def strides_of(x: TensorSummary) -> tuple[int, ...]:
    return dense_strides(x.shape) if x.strides is None else x.strides


def view(x: TensorSummary, shape: Sizes, strides: Sizes) -> TensorSummary:
    shape, strides = tuple(shape), tuple(strides)
    steps = zip(shape, strides, dense_strides(shape), strict=True)
    dense = 0 in shape or all(size == 1 or stride == usual for size, stride, usual in steps)
    same_rows = (shape[-2:], strides[-2:]) == (x.shape[-2:], strides_of(x)[-2:])
    pattern = x.pattern if same_rows or x.pattern == Pattern.DISTINCT else None
    return dataclasses.replace(x, shape=shape, strides=None if dense else strides, pattern=pattern)


def permuted(x: TensorSummary, axes: Sizes) -> TensorSummary:
    if sorted(range(x.ndim)[axis] for axis in axes) != list(range(x.ndim)):
        raise ValueError("these are not the tensor's axes")
    return view(x, [x.shape[axis] for axis in axes], [strides_of(x)[axis] for axis in axes])


def moved(x: TensorSummary, source: int, destination: int) -> TensorSummary:
    axes = list(range(x.ndim))
    axes.insert(range(x.ndim)[destination], axes.pop(source))
    return permuted(x, axes)


def transposed(x: TensorSummary, wanted: bool = True) -> TensorSummary:
    """With its last two axes swapped, if it has two."""
    return moved(x, -1, -2) if wanted and x.ndim > 1 else x


def channels_first(x: TensorSummary, data_format: str | None) -> TensorSummary:
    return moved(x, -1, 1) if data_format and data_format.upper().endswith("C") else x


def _strides_for(x: TensorSummary, shape: Sizes) -> list[int] | None:
    """Those of the same elements in another shape, or None if that needs a copy."""
    runs: list[tuple[int, int]] = []  # of evenly spaced elements, each with its length and step; the innermost first
    for size, stride in zip(x.shape[::-1], strides_of(x)[::-1], strict=True):
        if runs and stride == runs[-1][0] * runs[-1][1]:
            runs[-1] = (runs[-1][0] * size, runs[-1][1])
        elif size > 1:
            runs.append((size, stride))
    strides: list[int] = []
    left, step = 1, 1
    for size in reversed(shape):
        if left == 1 and size > 1:
            left, step = runs.pop(0)
        if left % size:
            return None
        strides.insert(0, step)
        left, step = left // size, step * size
    return strides


def _resolved(x: TensorSummary, shape: Sizes) -> list[int]:
    known = math.prod(size for size in shape if size != -1)
    sizes = [x.size // max(known, 1) if size == -1 else size for size in shape]
    if math.prod(sizes) != x.size or min(sizes, default=0) < 0:
        raise ValueError("the shape has another number of elements")
    return sizes


def reshape_copies(x: TensorSummary, shape: Sizes) -> bool:
    return x.size > 0 and x.strides is not None and _strides_for(x, _resolved(x, shape)) is None


def reshaped(x: TensorSummary, shape: Sizes) -> TensorSummary:
    """A view where there is one, and otherwise what a copy would be."""
    shape = _resolved(x, shape)
    return view(x, shape, (_strides_for(x, shape) if x.size else None) or dense_strides(shape))


def with_rank(x: TensorSummary, rank: int) -> TensorSummary:
    """With axes of length 1 put in front, or its first axes joined."""
    joined = max(x.ndim - rank + 1, 0)
    front = [math.prod(x.shape[:joined])] if joined else [1] * (rank - x.ndim)
    return x if x.ndim == rank else reshaped(x, [*front, *x.shape[joined:]])


def with_elements(x: TensorSummary, count: int) -> TensorSummary:
    """Its memory as a vector of that length. A drawn mask may take more of a source than the program's did."""
    return view(x, [count], [1])


def classes_second(x: TensorSummary, axis: int) -> TensorSummary:
    """Logits as [samples, classes, ...]. If the classes come last, all other axes count samples."""
    return with_rank(x, 2) if axis in (-1, x.ndim - 1) else moved(x, axis, 1)


def broadcast_shape(*shapes: Sizes) -> tuple[int, ...]:
    """As NumPy's, which is limited to shapes that it could allocate."""
    rank = max(map(len, shapes))
    columns = zip(*([1] * (rank - len(shape)) + list(shape) for shape in shapes), strict=True)
    sizes = [set(column) - {1} for column in columns]
    if any(len(each) > 1 for each in sizes):
        raise ValueError("the shapes do not broadcast")
    return tuple(min(each, default=1) for each in sizes)


def expanded(x: TensorSummary, shape: Sizes) -> TensorSummary:
    x = with_rank(x, len(shape))
    if broadcast_shape(x.shape, shape) != tuple(shape):
        raise ValueError("the shapes do not broadcast")
    steps = zip(x.shape, shape, strides_of(x), strict=True)
    return view(x, shape, [stride if size == wanted else 0 for size, wanted, stride in steps])


def with_size(shape: Sizes, axis: int, size: int) -> tuple[int, ...]:
    sizes = list(shape) or [1]
    sizes[axis] = size
    return tuple(sizes[: len(shape)])


def corner(x: TensorSummary, shape: Sizes) -> TensorSummary:
    """Its first elements along each axis."""
    if any(size > whole for size, whole in zip(shape, x.shape, strict=True)):
        raise ValueError("the tensor is smaller than that")
    return view(x, shape, strides_of(x))
