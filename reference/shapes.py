"""Operators that only move elements."""

import math

import numpy as np

from opconform.ref import Tensor, array

Axes = int | list[int]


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


@array
def pad(x: Tensor, widths: list[int], mode: str, value: float) -> Tensor:
    pairs = [*zip(widths[::2], widths[1::2], strict=True), *[(0, 0)] * (x.ndim - len(widths) // 2)][::-1]
    if mode == "constant":
        return np.pad(x, pairs, constant_values=value)
    return np.pad(x, pairs, "reflect" if mode == "reflect" else "edge" if mode == "replicate" else "wrap")


@array
def unfold(x: Tensor, axis: int, size: int, step: int) -> Tensor:
    windows = np.lib.stride_tricks.sliding_window_view(x, size, axis)
    return np.take(windows, np.arange(0, x.shape[axis] - size + 1, step), axis % x.ndim)


@array
def meshgrid(tensors: list[Tensor], indexing: str) -> list[Tensor]:
    grids = [x[index] for x, index in zip(tensors, np.indices([len(x) for x in tensors]), strict=True)]
    return [np.swapaxes(grid, 0, 1) for grid in grids] if indexing == "xy" and len(grids) > 1 else grids
