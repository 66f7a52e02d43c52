"""Tensors that are not laid out plainly. Views are taken inside the framework, since conversion may copy."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .adapter import Adapter, Tensor
from .protocol import Array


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
    return adapter.tensor(array)
