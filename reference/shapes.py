"""Operators that only move elements."""

import math
from typing import Any

import numpy as np

from opconform.ref import Tensor, array, put, undecided

from .data_formats import channels_first, in_format

Axes = int | list[int]


@array
def clone(x: Tensor) -> Tensor:
    return x


@array
def assigned(x: Tensor, source: Tensor) -> Tensor:
    return put(x, ..., source)


@array
def reshape(x: Tensor, shape: list[int]) -> Tensor:
    return x.reshape(shape)


@array
def flatten(x: Tensor, first: int, last: int) -> Tensor:
    first, end = first % x.ndim, last % x.ndim + 1
    return x.reshape(*x.shape[:first], math.prod(x.shape[first:end]), *x.shape[end:])


@array
def unflatten(x: Tensor, axis: int, sizes: list[int]) -> Tensor:
    return x.reshape(*x.shape[:axis], *sizes, *x.shape[axis:][1:])


@array
def squeeze(x: Tensor, axis: int | None) -> Tensor:
    return np.squeeze(x, axis)


@array
def expand_dims(x: Tensor, axis: int) -> Tensor:
    return np.expand_dims(x, axis)


@array
def permute_dims(x: Tensor, axes: list[int]) -> Tensor:
    return np.transpose(x, axes)


@array
def moveaxis(x: Tensor, source: Axes, destination: Axes) -> Tensor:
    return np.moveaxis(x, source, destination)


@array
def broadcast_to(x: Tensor, shape: list[int]) -> Tensor:
    return np.broadcast_to(x, shape)


@array
def tile(x: Tensor, repetitions: list[int]) -> Tensor:
    return np.tile(x, repetitions)


@array
def repeat(x: Tensor, repeats: int | list[int], axis: int | None) -> Tensor:
    return np.repeat(x, repeats, axis)


@array
def concat(tensors: list[Tensor], axis: int) -> Tensor:
    return np.concatenate(tensors, axis)


@array
def stack(tensors: list[Tensor], axis: int) -> Tensor:
    return np.stack(tensors, axis)


@array
def split(x: Tensor, sizes: int | list[int], axis: int) -> list[Tensor]:
    cuts = np.arange(sizes, x.shape[axis], sizes) if isinstance(sizes, int) else np.cumsum(sizes)[:-1]
    return np.split(x, cuts, axis)


@array
def chunk(x: Tensor, chunks: int, axis: int) -> list[Tensor]:
    return split(x, math.ceil(x.shape[axis] / chunks), axis)


@array
def unstack(x: Tensor, axis: int) -> list[Tensor]:
    return list(np.moveaxis(x, axis, 0))


@array
def flip(x: Tensor, axes: list[int]) -> Tensor:
    return np.flip(x, tuple(axes))


@array
def roll(x: Tensor, shift: int | list[int], axis: Axes | None) -> Tensor:
    return np.roll(x, shift, axis)


@array
def rot90(x: Tensor, k: int, axes: tuple[int, int]) -> Tensor:
    return np.rot90(x, k, axes)


def either(one: Tensor, other: Tensor, where: Tensor) -> Tensor:
    """`one`, but depending on both `where` a kernel may take either. Once that is undecided, so are both gradients."""
    return np.where(where, one + other, one) if where.any() else one


def _cropped(x: Tensor, pairs: list[tuple[int, int]]) -> Tensor:
    if min(map(min, pairs), default=0) >= 0:
        return x
    return x[tuple(slice(max(-before, 0), min(after, 0) or None) for before, after in pairs)]


@array
def pad(x: Tensor, widths: list[int], mode: str, value: float, data_format: str | None = None) -> Tensor:
    """A negative width crops. Frameworks differ on whether the other end may still repeat what is cropped."""
    x = channels_first(x, data_format)
    pairs = [*zip(widths[::2], widths[1::2], strict=True), *[(0, 0)] * (x.ndim - len(widths) // 2)][::-1]
    added = np.maximum(pairs, 0).tolist()
    if mode == "constant":
        return in_format(_cropped(np.pad(x, added, constant_values=value), pairs), data_format)
    source: Any = "reflect" if mode == "reflect" else "edge" if mode == "replicate" else "wrap"
    if min(widths, default=0) >= 0:
        return in_format(np.pad(x, added, source), data_format)

    def in_both_orders(x: Tensor) -> tuple[Tensor, Tensor]:
        return np.pad(_cropped(x, pairs), added, source), _cropped(np.pad(x, added, source), pairs)

    differs = np.not_equal(*in_both_orders(np.arange(x.size).reshape(x.shape)))
    return undecided(in_format(either(*in_both_orders(x), differs), data_format), in_format(differs, data_format))


@array
def unfold(x: Tensor, axis: int, size: int, step: int) -> Tensor:
    windows = np.lib.stride_tricks.sliding_window_view(x, size, axis)
    return np.take(windows, np.arange(0, x.shape[axis] - size + 1, step), axis % x.ndim)


@array
def meshgrid(tensors: list[Tensor], indexing: str) -> list[Tensor]:
    grids = [x[index] for x, index in zip(tensors, np.indices([len(x) for x in tensors]), strict=True)]
    return [np.swapaxes(grid, 0, 1) for grid in grids] if indexing == "xy" and len(grids) > 1 else grids
