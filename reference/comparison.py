"""Comparisons, tests of single numbers, and the operators that choose by comparing."""

import numpy as np

from opconform.ref import Tensor, array, kink, plain, undecided

from .formats import epsilon, is_whole, spacing


@array
def equal(x: Tensor, y: Tensor) -> Tensor:
    return x == y


@array
def not_equal(x: Tensor, y: Tensor) -> Tensor:
    return x != y


@array
def less(x: Tensor, y: Tensor) -> Tensor:
    return x < y


@array
def less_equal(x: Tensor, y: Tensor) -> Tensor:
    return x <= y


@array
def greater(x: Tensor, y: Tensor) -> Tensor:
    return x > y


@array
def greater_equal(x: Tensor, y: Tensor) -> Tensor:
    return x >= y


@array
def isclose(x: Tensor, y: Tensor, rtol: float, atol: float, equal_nan: bool) -> Tensor:
    """|x - y| <= atol + rtol |y| for finite numbers. Within a rounding or two of that bound, either answer is right."""
    first, second = (each.astype(np.longdouble) if is_whole(each) else plain(each) for each in (x, y))
    gap, allowed = np.abs(first - second), atol + rtol * np.abs(second)
    close = (x == y) | (np.isfinite(gap) & (gap <= allowed)) | (equal_nan & np.isnan(x) & np.isnan(y))
    if is_whole(x):
        # Kernels may convert integers to float32 first.
        margin = 2.0**-22 * (np.abs(first) + np.abs(second))
    else:
        margin = 2 * epsilon(x) * allowed + spacing(allowed, x)
    return undecided(close, (np.abs(gap - allowed) <= margin) & np.isfinite(gap) & (gap > 0))


@array
def isnan(x: Tensor) -> Tensor:
    return np.isnan(x)


@array
def isinf(x: Tensor) -> Tensor:
    return np.isinf(x)


@array
def isfinite(x: Tensor) -> Tensor:
    return np.isfinite(x)


@array
def isposinf(x: Tensor) -> Tensor:
    return x == np.inf


@array
def isneginf(x: Tensor) -> Tensor:
    return x == -np.inf


@array
def isreal(x: Tensor) -> Tensor:
    return np.imag(plain(x)) == 0


@array
def signbit(x: Tensor) -> Tensor:
    return np.signbit(x)


@array
def is_negative(x: Tensor) -> Tensor:
    return x < 0


@array
def maximum(x: Tensor, y: Tensor) -> Tensor:
    return np.maximum(x, y)


@array
def minimum(x: Tensor, y: Tensor) -> Tensor:
    return np.minimum(x, y)


@array
def fmax(x: Tensor, y: Tensor) -> Tensor:
    return np.fmax(x, y)


@array
def fmin(x: Tensor, y: Tensor) -> Tensor:
    return np.fmin(x, y)


@array
def clip(x: Tensor, min: float | None, max: float | None) -> Tensor:
    return np.clip(x, min, max)


@array
def heaviside(x: Tensor, y: Tensor) -> Tensor:
    """0 below zero, y at zero and 1 above. NaN is none of these."""
    return undecided(kink(np.where(x == 0, y, x > 0), x == 0), np.isnan(x))
