"""Writing elements at indices, into a copy."""

import numpy as np

from opconform.ref import Tensor, add_at, array, put

from .indexing import along, leading, linewise


@array
def scatter(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Tensor:
    return put(x, linewise(index, axis), source)


@array
def scatter_add(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Tensor:
    return add_at(x, linewise(index, axis), source)


@array
def scatter_reduce(x: Tensor, axis: int, index: Tensor, source: Tensor, reduce: str, include_self: bool) -> Tensor:
    """A place that nothing is sent to keeps its value, with or without `include_self`."""
    own, index, source = (np.moveaxis(each, axis, -1) for each in (x, index, source))
    # A new last axis holds what may reach each place: its own value, then the whole line of the source.
    sent = index[..., None, :] % own.shape[-1] == np.arange(own.shape[-1])[:, None]
    counted = np.concatenate([include_self | ~sent.any(-1, keepdims=True), sent], -1)
    offered = np.concatenate([own[..., None], np.broadcast_to(source[..., None, :], sent.shape)], -1)
    if reduce == "prod":
        reduced = np.where(counted, offered, 1).prod(-1)
    elif reduce in ("sum", "mean"):
        total = np.where(counted, offered, 0).sum(-1)
        reduced = total / counted.sum(-1) if reduce == "mean" else total
    else:
        low, high = (-np.inf, np.inf) if x.dtype.kind == "f" else (np.iinfo(x.dtype).min, np.iinfo(x.dtype).max)
        filled = np.where(counted, offered, low if reduce == "amax" else high)
        reduced = filled.max(-1) if reduce == "amax" else filled.min(-1)
    return np.moveaxis(reduced, -1, axis)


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
def select_scatter(x: Tensor, axis: int, position: int, source: Tensor) -> Tensor:
    return put(x, along(x, axis, position), source)


@array
def slice_scatter(x: Tensor, axis: int, start: int, stop: int, step: int, source: Tensor) -> Tensor:
    return put(x, along(x, axis, slice(start, stop, step)), source)
