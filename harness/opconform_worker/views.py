"""Tensors that are not laid out plainly. Views are taken inside the framework, since conversion may copy."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .adapter import Adapter, Tensor
from .protocol import Array

_STRIDED = re.compile(r"strided\(([\d*+, ]*)(?:; step (\d+))?\)")


class Strided(NamedTuple):
    """Any layout that a slice, a permutation and an expansion give. It holds for every shape of its rank.

    Its name lists the axes as they are stored: `strided(0, 2, 1*, 3+64; step 2)` repeats axis 1, leaves 64 elements
    out at the end of axis 3, and takes every second element.
    """

    order: tuple[int, ...]  # the axes, from the outermost in memory
    gaps: tuple[int, ...]  # for each axis, how much longer it is stored
    repeated: frozenset[int]  # the axes whose stride is zero
    step: int

    @classmethod
    def plain(cls, rank: int) -> Strided:
        return cls(tuple(range(rank)), (0,) * rank, frozenset(), 1)

    @classmethod
    def named(cls, layout: str) -> Strided | None:
        """None for any other layout."""
        match = _STRIDED.fullmatch(layout)
        if not match:
            return None
        axes = {int(axis): (star, int(gap or 0)) for axis, star, gap in re.findall(r"(\d+)(\*?)(\+\d+)?", match[1])}
        gaps = tuple(axes[axis][1] for axis in range(len(axes)))
        return cls(tuple(axes), gaps, frozenset(axis for axis in axes if axes[axis][0]), int(match[2] or 1))

    def __str__(self) -> str:
        axes = (f"{at}{'*' * (at in self.repeated)}{f'+{self.gaps[at]}' * bool(self.gaps[at])}" for at in self.order)
        return f"strided({', '.join(axes)}{f'; step {self.step}' * (self.step > 1)})"

    def _distinct_shape(self, shape: Sequence[int]) -> list[int]:
        return [1 if axis in self.repeated else size for axis, size in enumerate(shape)]

    def storage_shape(self, shape: Sequence[int]) -> list[int]:
        distinct = self._distinct_shape(shape)
        return [*(distinct[axis] + self.gaps[axis] for axis in self.order), *[self.step] * (self.step > 1)]

    def strides(self, shape: Sequence[int]) -> tuple[int, ...]:
        stored = self.storage_shape(shape)
        steps = (int(np.prod(stored[place + 1 :])) for place in self.permutation)
        return tuple(0 if axis in self.repeated else step for axis, step in enumerate(steps))

    @property
    def permutation(self) -> list[int]:
        """From the stored axes to the tensor's."""
        return [self.order.index(axis) for axis in range(len(self.order))]

    def window(self, shape: Sequence[int]) -> tuple[slice | int, ...]:
        """Where the tensor lies in its storage."""
        distinct = self._distinct_shape(shape)
        return (*(slice(distinct[axis]) for axis in self.order), *[0] * (self.step > 1))

    def with_repeats(self, data: NDArray[Any]) -> NDArray[Any]:
        """The nearest values that a tensor of this layout can hold."""
        distinct = data[tuple(map(slice, self._distinct_shape(data.shape)))]
        return np.array(np.broadcast_to(distinct, data.shape)) if self.repeated else data

    def storage(self, data: NDArray[Any]) -> NDArray[Any]:
        """The gaps hold other values, so that ignoring a stride shows."""
        distinct = data[tuple(map(slice, self._distinct_shape(data.shape)))].transpose(self.order)
        stored = np.resize(data.ravel()[::-1], self.storage_shape(data.shape))
        stored[self.window(data.shape)] = distinct
        return stored

    @property
    def has_gaps(self) -> bool:
        return any(self.gaps) or self.step > 1


def repeats_elements(layout: str) -> bool:
    strided = Strided.named(layout)
    return bool(strided.repeated) if strided else layout == "expanded"


def permuted_storage(data: NDArray[Any], layout: str) -> tuple[NDArray[Any], list[int]]:
    """For `transposed` and `channels_last`: the array as it is stored, and the permutation that gives `data`."""
    axes = list(range(data.ndim))
    order = [*axes[:-2], axes[-1], axes[-2]] if layout == "transposed" else [0, *axes[2:], 1]
    return data.transpose(order), [order.index(axis) for axis in axes]


def stepped_storage(data: NDArray[Any]) -> NDArray[Any]:
    """An array whose `[..., 1::2]` is `data`. The gaps hold other values, so that ignoring the stride shows."""
    return np.stack([np.roll(data, 1), data], axis=-1).reshape((*data.shape[:-1], -1))


def build(adapter: Adapter, array: Array, layout: str) -> Tensor:
    """A tensor with the array's values."""
    if layout == "uninitialised":
        return adapter.empty(array)
    if layout == "conjugated":
        return adapter.conjugated(array)
    if layout in ("transposed", "channels_last"):
        stored, axes = permuted_storage(array.data, layout)
        return adapter.permute(adapter.tensor(Array(array.dtype, stored)), axes)
    if layout == "stepped":
        return adapter.tensor(Array(array.dtype, stepped_storage(array.data)))[..., 1::2]
    if layout == "expanded":
        return adapter.expand(adapter.tensor(Array(array.dtype, array.data[:1])), array.data.shape)
    if strided := Strided.named(layout):
        shape, tensor = array.data.shape, adapter.tensor(Array(array.dtype, strided.storage(array.data)))
        tensor = adapter.permute(tensor[strided.window(shape)] if strided.has_gaps else tensor, strided.permutation)
        return adapter.expand(tensor, shape) if strided.repeated else tensor
    return adapter.tensor(array)
