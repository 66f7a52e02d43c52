"""Reducing the values that indices send to each place."""

import numpy as np

from opconform.ref import Tensor, array

from .indexing import along, leading


def _identity(reduce: str, like: Tensor) -> float:
    """The value that changes no result."""
    if reduce not in ("amax", "amin"):
        return {"sum": 0, "mean": 0, "prod": 1}[reduce]
    if like.dtype.kind == "c":
        raise ValueError("complex numbers have no order")
    low, high = (-np.inf, np.inf) if like.dtype.kind == "f" else (np.iinfo(like.dtype).min, np.iinfo(like.dtype).max)
    return low if reduce == "amax" else high


def _gathered(places: Tensor, count: int) -> Tensor:
    """A row for each of `count` places, with the positions at which `places` names it. -1 fills a short row."""
    order = np.argsort(places, kind="stable")
    lengths = np.bincount(places, minlength=count)
    columns = np.arange(lengths.max(initial=1))
    starts = np.cumsum(lengths) - lengths
    return np.append(order, -1)[np.where(columns < lengths[:, None], starts[:, None] + columns, -1)]


def _reduced(values: Tensor, places: Tensor, count: int, reduce: str) -> Tensor:
    """For each of `count` places, the reduction of the values that are sent there. All three are flat."""
    members = _gathered(places, count)
    identity = np.full(1, _identity(reduce, values), values.dtype)
    rows = np.concatenate([values, identity])[members]
    if reduce == "mean":
        return rows.sum(-1) / (members >= 0).sum(-1)
    return getattr(rows, {"amax": "max", "amin": "min"}.get(reduce, reduce))(-1)


def reduce_at(x: Tensor, subscript: tuple[Tensor, ...], source: Tensor, reduce: str, include_self: bool) -> Tensor:
    """A place that nothing is sent to keeps its value, with or without `include_self`."""
    own = np.arange(x.size)
    sent = own.reshape(x.shape)[subscript]
    kept = own if include_self else np.setdiff1d(own, sent)
    values = np.concatenate([x.reshape(-1)[kept], np.broadcast_to(source, sent.shape).reshape(-1)])
    return _reduced(values, np.concatenate([kept, sent.ravel()]), x.size, reduce).reshape(x.shape)


@array
def index_reduce(x: Tensor, axis: int, index: Tensor, source: Tensor, reduce: str, include_self: bool) -> Tensor:
    return reduce_at(x, along(x, axis, index), source, reduce, include_self)


@array
def scatter_nd_reduce(x: Tensor, index: Tensor, source: Tensor, reduce: str) -> Tensor:
    if reduce == "sub":
        return reduce_at(x, leading(index), -source, "sum", True)
    return reduce_at(x, leading(index), source, reduce, True)


@array
def unsorted_segment_reduce(
    x: Tensor, segment_ids: Tensor, num_segments: int, reduce: str, empty: float | str | None = None
) -> Tensor:
    """A segment with no member has the reduction's identity, or else `empty`: a number, or the nearest "finite" one."""
    places = np.arange(num_segments * np.prod(x.shape[1:], dtype=int)).reshape(num_segments, *x.shape[1:])
    result = _reduced(x.reshape(-1), places[segment_ids].ravel(), places.size, reduce).reshape(places.shape)
    if empty == "finite":
        empty = np.clip(_identity(reduce, x), -x.limits[1], x.limits[1]) if x.dtype.kind == "f" else None
    return result if empty is None else np.where(np.isin(places, places[segment_ids]), result, empty)


@array
def segment_reduce(x: Tensor, lengths: list[int], reduce: str, empty: float | str | None = None) -> Tensor:
    return unsorted_segment_reduce(x, np.repeat(np.arange(len(lengths)), lengths), len(lengths), reduce, empty)
