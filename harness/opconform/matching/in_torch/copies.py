"""A call's own copy of an input, in a chosen layout, with marked memory around its elements."""

import math
from collections.abc import Sequence

import torch

from ...dtypes import Values
from .arrays import Tensor, as_bytes, from_numpy

#: Elements after the last one. A kernel that reads them gets NaN, and one that writes to them is seen.
_MARGIN = 256
#: A longer storage offset is cut to this many elements and a remainder, which keeps its alignment.
_ALIGNMENT = 256


def _dense_strides(shape: Sequence[int], outermost_first: Sequence[int]) -> list[int]:
    strides, step = [0] * len(shape), 1
    for axis in reversed(outermost_first):
        strides[axis], step = step, step * max(shape[axis], 1)
    return strides


def _given_strides(shape: Sequence[int], example: Tensor) -> list[int]:
    """At another size, the axes keep their order in memory, and a broadcast axis stays one."""
    if tuple(shape) == tuple(example.shape):
        return list(example.stride())
    strides = _dense_strides(shape, sorted(range(len(shape)), key=lambda axis: -example.stride(axis)))
    return [stride if example.stride(axis) else 0 for axis, stride in enumerate(strides)]


def _placement(shape: Sequence[int], example: Tensor, layout: str) -> tuple[list[int], int]:
    """Strides and a storage offset."""
    axes = range(len(shape))
    if layout == "given":
        offset = example.storage_offset()
        return _given_strides(shape, example), min(offset, _ALIGNMENT + offset % _ALIGNMENT)
    if layout == "contiguous" or not shape:
        return _dense_strides(shape, axes), 0
    if layout == "transposed":
        return _dense_strides(shape, axes[::-1]), 0
    if layout == "stepped":
        return [2 * stride for stride in _dense_strides(shape, axes)], 0
    return _dense_strides([*shape[:-1], shape[-1] + 3], axes), 1


def _without_repeats(tensor: Tensor, strides: Sequence[int]) -> Tensor:
    return tensor[tuple(slice(None) if stride else slice(1) for stride in strides)]


class GuardedCopy:
    def __init__(self, values: Values, example: Tensor, layout: str = "given") -> None:
        self._source = from_numpy(values)
        self._strides, self._offset = _placement(values.shape, example, layout)
        self._device = example.device
        self._memory = self._filled()
        self.tensor = self._view(self._memory).detach()

    def _view(self, memory: Tensor) -> Tensor:
        return memory.as_strided(self._source.shape, self._strides, self._offset)

    def _write(self, memory: Tensor) -> Tensor:
        _without_repeats(self._view(memory), self._strides).copy_(_without_repeats(self._source, self._strides))
        return memory

    def _filled(self) -> Tensor:
        source = self._source
        last = sum(max(size - 1, 0) * stride for size, stride in zip(source.shape, self._strides, strict=True))
        # An integer may be an index, and a wrong one could end the process.
        mark = math.nan if source.is_floating_point() or source.is_complex() else 0
        size = self._offset + last + 1 + _MARGIN
        # torch 2.4 cannot fill a float8 tensor, but it can copy into one.
        marks = torch.tensor(mark, device=self._device).to(source.dtype).expand(size)
        return self._write(marks.clone())

    def is_untouched(self) -> bool:
        return bool(torch.equal(as_bytes(self._memory), as_bytes(self._filled())))

    def is_written_outside(self) -> bool:
        return not torch.equal(as_bytes(self._write(self._memory.clone())), as_bytes(self._filled()))
