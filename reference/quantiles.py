"""Medians and quantiles. NaN sorts last, so the numbers of a slice come first."""

from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, inexact, plain, properties

from .axes import Axes, picked, slices

_ROUNDINGS = {"lower": np.floor, "higher": np.ceil, "nearest": np.rint}


def _last_number(rows: Tensor) -> Tensor:
    """Its position in each sorted slice; 0 where there is none."""
    return np.maximum((~np.isnan(rows)).sum(-1) - 1, 0)


def _ranked(rows: Tensor, rank: Tensor) -> tuple[Tensor, Tensor]:
    return picked(np.sort(rows, -1), rank), picked(np.argsort(plain(rows), -1, kind="stable"), rank)


@array
def nanmedian(x: Tensor, axis: Axes, keepdims: bool) -> tuple[Tensor, Tensor]:
    """The lower of two middle values."""
    rows = slices(x, axis, keepdims)
    return _ranked(rows, _last_number(rows) // 2)


@array
def median(x: Tensor, axis: Axes, keepdims: bool) -> tuple[Tensor, Tensor]:
    """The lower of two middle values, or NaN if the slice holds one."""
    rows = slices(x, axis, keepdims)
    last = rows.shape[-1] - 1
    return _ranked(rows, np.where(np.isnan(rows).any(-1), last, last // 2))


@array
def averaged_median(x: Tensor, axis: Axes, keepdims: bool) -> tuple[Tensor, Tensor]:
    return quantile(x, 0.5, axis, keepdims, "midpoint"), median(x, axis, keepdims)[1]


@array
def averaged_median_of_floats(x: Tensor, axis: Axes, keepdims: bool) -> tuple[Tensor, Tensor]:
    """Integers are first rounded to float32, or int64 to float64."""
    rounded = plain(x).astype(f"f{max(x.dtype.itemsize, 4)}").astype(np.longdouble)
    return np.median(slices(rounded, axis, keepdims), -1), median(x, axis, keepdims)[1]


@array
def averaged_nanmedian(x: Tensor, axis: Axes, keepdims: bool) -> tuple[Tensor, Tensor]:
    return nanquantile(x, 0.5, axis, keepdims, "midpoint"), nanmedian(x, axis, keepdims)[1]


@properties
def index_fits(results: list[Tensor], x: Tensor, axis: Axes, keepdims: bool) -> Iterator[Equal | Holds]:
    """Any of the elements that equal the median will do. A slice without a number has no median to point at."""
    values, indices = results
    rows = slices(x, axis, keepdims)
    indices = np.where(np.isnan(rows).all(-1), 0, indices)
    yield Holds("the indices are in range", (indices >= 0) & (indices < rows.shape[-1]))
    yield Equal("the indices point at the values", picked(rows, indices), values)


def _quantile(ordered: Tensor, q: float, interpolation: str) -> Tensor:
    position = np.longdouble(q) * _last_number(ordered)
    if interpolation in _ROUNDINGS:
        return picked(ordered, _ROUNDINGS[interpolation](position).astype(int))
    below, above = (picked(ordered, rounding(position).astype(int)) for rounding in (np.floor, np.ceil))
    weight = 0.5 if interpolation == "midpoint" else inexact(position % 1, ordered, position)
    between = np.where(np.isinf(below) | np.isinf(above), below + above, below + weight * (above - below))
    return np.where(position % 1 == 0, below, between)


@array
def nanquantile(x: Tensor, q: float | list[float], axis: Axes, keepdims: bool, interpolation: str) -> Tensor:
    ordered = np.sort(slices(x, axis, keepdims), -1)
    if isinstance(q, list):
        return np.stack([_quantile(ordered, each, interpolation) for each in q])
    return _quantile(ordered, q, interpolation)


@array
def quantile(x: Tensor, q: float | list[float], axis: Axes, keepdims: bool, interpolation: str) -> Tensor:
    spoilt = slices(np.isnan(x), axis, keepdims).any(-1)
    return np.where(spoilt, np.nan, nanquantile(x, q, axis, keepdims, interpolation))
