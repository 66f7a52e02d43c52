"""Writing elements at indices, into a copy."""

import numpy as np

from opconform.ref import Tensor, add_at, array, kink, put, undecided

from .indexing import along, given, leading, linewise
from .scatter_reductions import reduce_at


@array
def scatter(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Tensor:
    return put(x, linewise(index, axis), source)


@array
def scatter_add(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Tensor:
    return add_at(x, linewise(index, axis), source)


@array
def scatter_reduce(x: Tensor, axis: int, index: Tensor, source: Tensor, reduce: str, include_self: bool) -> Tensor:
    return reduce_at(x, linewise(index, axis), source, reduce, include_self)


@array
def scatter_nd(shape: list[int], index: Tensor, source: Tensor) -> Tensor:
    return add_at(np.zeros(shape, source.dtype), leading(index), source)


@array
def index_add(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Tensor:
    return add_at(x, along(x, axis, index), source)


@array
def index_copy(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Tensor:
    return put(x, along(x, axis, index), source)


@array
def index_fill(x: Tensor, axis: int, index: Tensor, value: float) -> Tensor:
    return put(x, along(x, axis, index), value)


def twice_to_accumulate(drawn: Tensor, accumulate: bool) -> Tensor:
    """A repeated index has a meaning only where values accumulate."""
    return np.repeat(drawn, 2)[: len(drawn)] if accumulate else drawn


@array
def index_put(x: Tensor, rows: Tensor, columns: Tensor, source: Tensor, accumulate: bool) -> Tensor:
    return (add_at if accumulate else put)(x, (rows, columns), source)


@array
def index_put_broadcast(
    x: Tensor, rows: Tensor, columns: Tensor, third: Tensor, source: Tensor, accumulate: bool
) -> Tensor:
    """Which of several writes to one element wins is not defined, nor which of them get a gradient."""
    index = given(rows, columns, third)
    if accumulate:
        return add_at(x, index, source)
    contested = add_at(np.zeros(x.shape[: len(index)], np.int64), index, 1) > 1
    contested = np.broadcast_to(contested.reshape(contested.shape + (1,) * (x.ndim - len(index))), x.shape)
    writes = contested[index]
    return undecided(put(x, index, kink(np.broadcast_to(source, writes.shape), writes)), contested)


@array
def select_scatter(x: Tensor, axis: int, position: int, source: Tensor) -> Tensor:
    return put(x, along(x, axis, position), source)


@array
def slice_scatter(x: Tensor, axis: int, start: int, stop: int, step: int, source: Tensor) -> Tensor:
    return put(x, along(x, axis, slice(start, stop, step)), source)
