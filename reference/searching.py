"""Where values are, or belong."""

import numpy as np

from opconform.ref import Tensor, array, plain


@array
def argmax(x: Tensor, axis: int | None, keepdims: bool) -> Tensor:
    return np.argmax(plain(x), axis, keepdims=keepdims)


@array
def argmin(x: Tensor, axis: int | None, keepdims: bool) -> Tensor:
    return np.argmin(plain(x), axis, keepdims=keepdims)


@array
def nonzero(x: Tensor) -> Tensor:
    return np.argwhere(plain(x) != 0)


def ascending(drawn: Tensor) -> Tensor:
    return np.sort(drawn, -1)


def _count_before(sequence: Tensor, x: Tensor, right: bool) -> Tensor:
    """How many of the sequence sort before x, or with `right` not after it. NaN sorts last."""
    return ((sequence <= x if right else sequence < x) | np.isnan(x)).sum(-1)


@array
def searchsorted(x: Tensor, sequence: Tensor, right: bool) -> Tensor:
    return _count_before(plain(sequence)[..., None, :], plain(x)[..., None], right)


@array
def bucketize(x: Tensor, boundaries: Tensor, right: bool) -> Tensor:
    return _count_before(plain(boundaries), plain(x)[..., None], right)
