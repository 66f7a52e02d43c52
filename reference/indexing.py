"""Reading elements by their indices."""

from typing import Any

import numpy as np

from opconform.ref import Tensor, array


def along(x: Tensor, axis: int, index: Any) -> tuple[Any, ...]:
    """The subscript that applies `index` to one axis."""
    return (*[slice(None)] * (axis % x.ndim), index)


def linewise(index: Tensor, axis: int) -> tuple[Tensor, ...]:
    """The subscript that replaces one coordinate of each element of `index` by its value."""
    coordinates = list(np.indices(index.shape))
    coordinates[axis] = index
    return tuple(coordinates)


def leading(index: Tensor) -> tuple[Tensor, ...]:
    """The subscript whose coordinates lie along the last axis of `index`."""
    return tuple(np.moveaxis(index, -1, 0))


def coordinates_in(drawn: Tensor, shape: list[int]) -> Tensor:
    return drawn % np.maximum(shape[: drawn.shape[-1]], 1)


def coordinates_of(drawn: Tensor, x: Tensor) -> Tensor:
    return coordinates_in(drawn, list(x.shape))


@array
def take(x: Tensor, index: Tensor) -> Tensor:
    return x.reshape(-1)[index]


@array
def take_clipped(x: Tensor, index: Tensor) -> Tensor:
    return take(x, np.clip(index, 0, x.size - 1))


@array
def take_along_axis(x: Tensor, axis: int, index: Tensor) -> Tensor:
    return x[linewise(index, axis)]


@array
def index_select(x: Tensor, axis: int, index: Tensor) -> Tensor:
    return x[along(x, axis, index)]


@array
def gather_nd(x: Tensor, index: Tensor) -> Tensor:
    return x[leading(index)]


@array
def sliced(x: Tensor, start: int | None, stop: int | None, step: int, last: bool) -> Tensor:
    return x[..., start:stop:step] if last else x[start:stop:step]


@array
def sliced_along(x: Tensor, start: int | None, stop: int | None, step: int, axis: int) -> Tensor:
    return x[along(x, axis, slice(start, stop, step))]


def given(*indices: Tensor) -> tuple[Tensor, ...]:
    return tuple(index for index in indices if index is not None)


@array
def subscripted(x: Tensor, rows: Tensor, columns: Tensor, third: Tensor) -> Tensor:
    return x[given(rows, columns, third)]


@array
def narrow(x: Tensor, axis: int, start: int, length: int) -> Tensor:
    return x[along(x, axis, np.arange(start, start + length))]


@array
def select(x: Tensor, axis: int, position: int) -> Tensor:
    return x[along(x, axis, position)]


@array
def one_hot(x: Tensor, classes: int) -> Tensor:
    return (x[..., None] == np.arange(classes)).astype(np.int64)
