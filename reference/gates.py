"""Activations that act along an axis."""

from collections.abc import Callable

import numpy as np

from opconform.ref import Tensor, array, in_blocks, inexact, kink, plain


def _below_peak(x: Tensor, axis: int) -> Tensor:
    return x - np.max(plain(x), axis, keepdims=True, initial=-np.inf)


def _by_rows(function: Callable[[Tensor], Tensor], x: Tensor, axis: int) -> Tensor:
    """In blocks along the longest other axis."""
    others = [other for other in range(x.ndim) if other != axis % x.ndim]
    longest = max(others, key=lambda other: x.shape[other], default=None)
    return function(x) if longest is None else in_blocks(function, x, axes=[longest], to=longest)


@array
def softmax(x: Tensor, axis: int) -> Tensor:
    def shares(rows: Tensor) -> Tensor:
        weights = np.exp(_below_peak(rows, axis))
        return weights / weights.sum(axis, keepdims=True)

    return _by_rows(shares, x, axis)


@array
def softmin(x: Tensor, axis: int) -> Tensor:
    return softmax(-x, axis)


@array
def log_softmax(x: Tensor, axis: int) -> Tensor:
    def logarithms(rows: Tensor) -> Tensor:
        shifted = _below_peak(rows, axis)
        return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))

    return _by_rows(logarithms, x, axis)


def softplus(x: Tensor) -> Tensor:
    return np.logaddexp(x, 0)


@array
def glu(x: Tensor, axis: int) -> Tensor:
    """The first half times the sigmoid of the second."""
    values, gates = np.split(x, 2, axis)
    shares = np.exp(-softplus(-gates))
    # Kernels take 1 / (1 + exp(-gate)), which overflows on the way to a subnormal share. float16 has many of those.
    lost = (plain(shares) * x.limits[1] < 1) & (plain(shares) > 1e-30)
    if lost.any():
        shares = np.where(lost, 1 / (1 + np.exp(-np.where(lost, gates, 0))), shares)
    # Kernels take the slope s (1 - s) from the rounded share s, so near 1 it may be off by a rounding of s.
    drift = inexact(np.zeros(gates.shape), like=x, size=plain(shares)) * (gates - plain(gates))
    return values * (shares + np.where(np.isfinite(gates), drift, 0))


@array
def prelu(x: Tensor, weight: Tensor) -> Tensor:
    """`weight` has one slope, or one for each channel along axis 1."""
    x = kink(x, x == 0)
    return np.where(x > 0, x, weight.reshape(-1, *[1] * (x.ndim - 2)) * x)
