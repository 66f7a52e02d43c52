"""Running sums, products and extremes; differences; the trapezoidal rule."""

from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, kink, plain, properties

from .reductions import accumulator, factors


@array
def cumulative_sum(x: Tensor, axis: int) -> Tensor:
    return np.cumsum(accumulator(x), axis)


@array
def cumulative_prod(x: Tensor, axis: int) -> Tensor:
    return np.cumprod(factors(x, axis), axis)


def _records(x: Tensor, axis: int, better: np.ufunc) -> tuple[Tensor, Tensor]:
    """The best element so far, and its latest position. NaN beats everything."""
    rows = np.moveaxis(x, axis, -1)
    values = plain(rows)
    best = better.accumulate(values, -1)
    positions = np.maximum.accumulate(np.where((values == best) | np.isnan(values), np.arange(rows.shape[-1]), 0), -1)
    tied = (values[..., 1:] == best[..., :-1]).any(-1, keepdims=True)
    records = np.take_along_axis(kink(rows, tied), positions, -1)
    return np.moveaxis(records, -1, axis), np.moveaxis(positions, -1, axis)


@array
def cummax(x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    return _records(x, axis, np.maximum)


@array
def cummin(x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    return _records(x, axis, np.minimum)


@properties
def indices_fit(results: list[Tensor], x: Tensor, axis: int) -> Iterator[Equal | Holds]:
    """Among equal records any one so far is right."""
    values, indices = results
    yield Holds("no index lies ahead, or below zero", (indices >= 0) & (indices <= np.indices(x.shape)[axis]))
    yield Equal("the indices point at the values", np.take_along_axis(x, indices, axis), values)


@array
def logcumsumexp(x: Tensor, axis: int) -> Tensor:
    """By doubling: after each pass, an element covers twice as many of those before it."""
    running = np.moveaxis(x, axis, 0)
    step = 1
    while step < len(running):
        running = np.concatenate([running[:step], np.logaddexp(running[step:], running[:-step])])
        step *= 2
    # A traced running sum of zeros changes no value, and records how many terms a kernel accumulates.
    return np.moveaxis(running, 0, axis) + np.cumsum(np.where(False, x, 0), axis)


@array
def diff(x: Tensor, n: int, axis: int, prepend: Tensor, append: Tensor) -> Tensor:
    rows = np.moveaxis(np.concatenate([part for part in (prepend, x, append) if part is not None], axis), axis, 0)
    for _ in range(n):
        rows = rows[1:] - rows[:-1]
    return np.moveaxis(rows, 0, axis)


def _strips(y: Tensor, x: Tensor, dx: float, axis: int) -> Tensor:
    """Twice the area between each two samples, along the last axis."""
    heights = np.moveaxis(y, axis, -1)
    return (heights[..., 1:] + heights[..., :-1]) * (dx if x is None else x[1:] - x[:-1])


@array
def trapezoid(y: Tensor, x: Tensor, dx: float, axis: int) -> Tensor:
    return _strips(y, x, dx, axis).sum(-1) / 2


@array
def cumulative_trapezoid(y: Tensor, x: Tensor, dx: float, axis: int) -> Tensor:
    return np.moveaxis(np.cumsum(_strips(y, x, dx, axis), -1), -1, axis) / 2
