"""Distinct values and membership. NaN equals nothing, not even itself, and the two zeros are equal."""

from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, plain, properties


@array
def unique_consecutive(x: Tensor, axis: int | None) -> tuple[Tensor, Tensor, Tensor]:
    x = plain(x)
    items = x.ravel() if axis is None else np.moveaxis(x, axis, 0)
    starts = np.ones(len(items), bool)
    starts[1:] = (items[1:] != items[:-1]).any(tuple(range(1, items.ndim)))
    runs = np.cumsum(starts) - 1
    return np.compress(starts, x, axis), runs.reshape(x.shape if axis is None else -1), np.bincount(runs)


@array
def unique(x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    flat = plain(x).ravel()
    order = np.argsort(flat, kind="stable")
    values, runs, counts = unique_consecutive(flat[order], None)
    return values, runs[np.argsort(order)].reshape(x.shape), counts


@array
def unique_flattened(x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    return unique(x.reshape(-1))


@array
def unique_consecutive_flattened(x: Tensor, axis: None) -> tuple[Tensor, Tensor, Tensor]:
    return unique_consecutive(x.reshape(-1), axis)


@array
def unique_as_met(x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    values, inverse, counts = unique(x)
    order = np.argsort(np.unique(inverse, return_index=True)[1])
    return values[order], np.argsort(order)[inverse], counts[order]


@properties
def inverse_fits(results: list[Tensor], x: Tensor) -> Iterator[Equal | Holds]:
    """A NaN may point at any of the NaNs."""
    values, inverse, _ = results
    yield Holds("the inverse is in range", (inverse >= 0) & (inverse < len(values)))
    yield Equal("the inverse restores the input", values[inverse].ravel(), x.ravel())


@array
def isin(x: Tensor, candidates: Tensor, invert: bool) -> Tensor:
    return (plain(x)[..., None] == plain(candidates).ravel()).any(-1) != invert
