"""Windows over the last axes of an array: what convolutions and pools share.

The windows along one axis are a table with a row of positions for each. A position off the axis is padding.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.ref import Tensor, add_at

Sizes = int | Sequence[int]
#: "same", "valid", or widths: one for all sides, or for each axis one or a (before, after) pair. Below zero, it crops.
Padding = str | int | Sequence[int | Sequence[int]]
Table = Any


def per_axis(rank: int, *parameters: Sizes) -> list[tuple[int, ...]]:
    """For each axis, its value of each parameter."""
    return list(zip(*([value] * rank if isinstance(value, int) else value for value in parameters), strict=True))


def explicit_padding(padding: Padding, rank: int, for_same: Sequence[int]) -> list[tuple[int, int]]:
    """A (before, after) pair for each axis. `for_same` has the total width on each axis that "same" stands for."""
    if isinstance(padding, str):
        if padding.lower() not in ("same", "valid"):
            raise ValueError(f'padding is "same", "valid" or widths, not "{padding}"')
        totals = for_same if padding.lower() == "same" else [0] * rank
        return [(max(total, 0) // 2, total - max(total, 0) // 2) for total in totals]
    widths = [padding] * rank if isinstance(padding, int) else padding
    pairs = np.reshape(widths, (rank, 2)) if len(widths) == 2 * rank else [np.broadcast_to(each, 2) for each in widths]
    return [(int(before), int(after)) for before, after in pairs]


def window_padding(
    shape: Sequence[int], kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes = 1
) -> list[tuple[int, int]]:
    """With "same" there is a window for each `stride` elements, and an odd element of padding goes after them."""
    axes = per_axis(len(shape), shape, kernel, stride, dilation)
    for_same = [max(gap * (size - 1) - (length - 1) % step, 0) for length, size, step, gap in axes]
    return explicit_padding(padding, len(shape), for_same)


def sliding(
    shape: Sequence[int], kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes = 1, ceil_mode: bool = False
) -> list[Table]:
    """With `ceil_mode` a last window may overhang the padding, provided that it starts before the axis ends."""
    tables = []
    axes = per_axis(len(shape), shape, kernel, stride, dilation)
    pairs = window_padding(shape, kernel, stride, padding, dilation)
    for (length, size, step, gap), (before, after) in zip(axes, pairs, strict=True):
        room = length + before + after - gap * (size - 1) - 1
        starts = np.arange(0, room + (step if ceil_mode else 1), step) - before
        tables.append((starts[starts < length] if ceil_mode else starts)[:, None] + gap * np.arange(size))
    return tables


def adaptive(shape: Sequence[int], counts: Sizes) -> list[Table]:
    """Each axis cut into equal parts, each widened to whole elements."""
    tables = []
    for length, count in per_axis(len(shape), shape, counts):
        parts = np.arange(count)[:, None]
        starts, ends = parts * length // count, -(-(parts + 1) * length // count)
        positions = starts + np.arange((ends - starts).max())
        tables.append(np.where(positions < ends, positions, -1))
    return tables


def _index(shape: Sequence[int], tables: list[Table]) -> tuple[Any, ...]:
    """Selects (leading..., windows..., elements) from an array with one spare element at the end of each axis."""
    rank = len(tables)
    spread = [
        np.expand_dims(
            np.where((table >= 0) & (table < length), table, length),
            [other for other in range(2 * rank) if other % rank != axis],
        )
        for axis, (length, table) in enumerate(zip(shape, tables, strict=True))
    ]
    return (..., *(each.reshape(*each.shape[:rank], -1) for each in np.broadcast_arrays(*spread)))


def gather(x: Tensor, tables: list[Table], fill: float = 0) -> Tensor:
    """The contents of the windows, with shape (leading..., windows..., elements)."""
    leading = x.ndim - len(tables)
    padded = np.pad(x, [(0, 0)] * leading + [(0, 1)] * len(tables), constant_values=fill)
    return padded[_index(x.shape[leading:], tables)]


def overlap_add(contents: Tensor, tables: list[Table], shape: Sequence[int]) -> Tensor:
    """The transpose of `gather`: adds the contents of each window at its place in axes of `shape`."""
    canvas = np.zeros([*contents.shape[: -len(shape) - 1], *(length + 1 for length in shape)], contents.dtype)
    return add_at(canvas, _index(shape, tables), contents)[(..., *map(slice, shape))]
