"""Sorting and selection. NaN sorts above every number."""

from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, plain, properties


@array
def argsort(x: Tensor, axis: int, descending: bool, stable: bool = True) -> Tensor:
    """Always the stable order, in which equal values keep theirs."""
    if not descending:
        return np.argsort(plain(x), axis, kind="stable")
    return x.shape[axis] - 1 - np.flip(np.argsort(np.flip(plain(x), axis), axis, kind="stable"), axis)


@array
def sort(x: Tensor, axis: int, descending: bool, stable: bool = True) -> tuple[Tensor, Tensor]:
    values = np.sort(x, axis)
    return np.flip(values, axis) if descending else values, argsort(x, axis, descending)


@array
def topk(x: Tensor, k: int, axis: int, largest: bool) -> tuple[Tensor, Tensor]:
    values, indices = sort(x, axis, largest)
    return np.take(values, np.arange(k), axis), np.take(indices, np.arange(k), axis)


@array
def kthvalue(x: Tensor, k: int, axis: int, keepdims: bool) -> tuple[Tensor, Tensor]:
    values, indices = sort(x, axis, False)
    pick = [k - 1] if keepdims else k - 1
    return np.take(values, pick, axis), np.take(indices, pick, axis)


def _frequencies(x: Tensor, axis: int) -> Tensor:
    """How often each element occurs in its line."""
    lines = np.moveaxis(x, axis, -1)
    return np.moveaxis((lines[..., None] == lines[..., None, :]).sum(-1), -1, axis)


@array
def mode(x: Tensor, axis: int, keepdims: bool) -> tuple[Tensor, Tensor]:
    indices = _frequencies(plain(x), axis).argmax(axis, keepdims=True)
    values = np.take_along_axis(x, indices, axis)
    return (values, indices) if keepdims else (np.squeeze(values, axis), np.squeeze(indices, axis))


@properties
def indices_fit(
    results: list[Tensor], x: Tensor, axis: int, stable: bool = False, **_: object
) -> Iterator[Equal | Holds]:
    """Among equal values any order is right, unless the sort is to be stable."""
    values, indices = results
    yield Holds("the indices are in range", (indices >= 0) & (indices < x.shape[axis]))
    yield Holds("no index repeats", np.diff(np.sort(indices, axis), axis=axis) != 0)
    yield Equal("the indices point at the values", np.take_along_axis(x, indices, axis), values)
    if stable:
        values, indices = np.moveaxis(values, axis, 0), np.moveaxis(indices, axis, 0)
        yield Holds("equal values keep their order", (values[1:] != values[:-1]) | (indices[1:] > indices[:-1]))


@properties
def is_order(results: list[Tensor], x: Tensor, axis: int, descending: bool, stable: bool) -> Iterator[Equal | Holds]:
    yield from indices_fit([sort(x, axis, descending)[0], *results], x, axis, stable)


@properties
def index_fits(results: list[Tensor], x: Tensor, axis: int, keepdims: bool, **_: object) -> Iterator[Equal | Holds]:
    yield from indices_fit([each if keepdims else np.expand_dims(each, axis) for each in results], x, axis)


@properties
def is_mode(results: list[Tensor], x: Tensor, axis: int, keepdims: bool) -> Iterator[Equal | Holds]:
    """Of equally frequent values any is right."""
    yield from index_fits(results, x, axis, keepdims)
    frequencies = _frequencies(x, axis)
    chosen = np.take_along_axis(frequencies, results[1] if keepdims else np.expand_dims(results[1], axis), axis)
    yield Holds("no value is more frequent", chosen >= frequencies)
