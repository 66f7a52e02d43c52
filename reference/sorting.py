"""Sorting and selection. NaN sorts above every number."""

from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, plain, properties


@array
def topk(x: Tensor, k: int, axis: int, largest: bool) -> tuple[Tensor, Tensor]:
    picks = np.arange(x.shape[axis])[:: -1 if largest else 1][:k]
    return np.take(np.sort(x, axis), picks, axis), np.take(np.argsort(plain(x), axis), picks, axis)


@properties
def indices_fit(results: list[Tensor], x: Tensor, axis: int, **_: object) -> Iterator[Equal | Holds]:
    """Among equal values any order is right."""
    values, indices = results
    yield Holds("the indices are in range", (indices >= 0) & (indices < x.shape[axis]))
    yield Holds("no index repeats", np.diff(np.sort(indices, axis), axis=axis) != 0)
    yield Equal("the indices point at the values", np.take_along_axis(x, indices, axis), values)
