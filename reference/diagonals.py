"""Diagonals and triangles. A positive offset lies above the main diagonal."""

import numpy as np

from opconform.ref import Tensor, array, put


def _places(length: int, offset: int) -> tuple[Tensor, Tensor]:
    return np.arange(length) + max(-offset, 0), np.arange(length) + max(offset, 0)


@array
def tril(x: Tensor, offset: int) -> Tensor:
    return np.tril(x, offset)


@array
def triu(x: Tensor, offset: int) -> Tensor:
    return np.triu(x, offset)


@array
def diag(x: Tensor, offset: int) -> Tensor:
    return np.diag(x, offset)


@array
def diagflat(x: Tensor, offset: int) -> Tensor:
    return np.diag(x.reshape(-1), offset)


@array
def diagonal(x: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return np.diagonal(x, offset, axis1, axis2)


@array
def diag_embed(x: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    side = x.shape[-1] + abs(offset)
    matrices = put(np.zeros((*x.shape[:-1], side, side), x.dtype), (..., *_places(x.shape[-1], offset)), x)
    return np.moveaxis(matrices, (-2, -1), (axis1, axis2))


@array
def diagonal_scatter(x: Tensor, source: Tensor, offset: int) -> Tensor:
    """The diagonal is that of the first two axes."""
    return put(x, _places(source.shape[-1], offset), np.moveaxis(source, -1, 0))
