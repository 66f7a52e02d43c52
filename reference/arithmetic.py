"""Sums, products and quotients. Integers wrap around, as in two's complement."""

import numpy as np

from opconform.ref import Tensor, array, kink, undecided

from .formats import is_whole, leaves_normal_range

_DEGREE = np.arctan(np.longdouble(1)) / 45


@array
def add(x: Tensor, y: Tensor, alpha: int) -> Tensor:
    return x + (y if alpha == 1 else alpha * y)


@array
def subtract(x: Tensor, y: Tensor, alpha: int) -> Tensor:
    return x - (y if alpha == 1 else alpha * y)


@array
def multiply(x: Tensor, y: Tensor) -> Tensor:
    return x * y


@array
def divide(x: Tensor, y: Tensor) -> Tensor:
    """Over an infinite complex number, C gives 0 and the textbook formula NaN."""
    return undecided(x / y, np.isinf(y)) if y.dtype.kind == "c" else x / y


@array
def negative(x: Tensor) -> Tensor:
    return -x


@array
def positive(x: Tensor) -> Tensor:
    return +x


@array
def absolute(x: Tensor) -> Tensor:
    return np.abs(x)


@array
def sign(x: Tensor) -> Tensor:
    """x / |x|, and 0 at 0. For an infinite complex number, libraries give its direction or NaN."""
    if x.dtype.kind != "c":
        return np.sign(x)
    return undecided(kink(x / np.where(x == 0, 1, np.abs(x)), x == 0), np.isinf(x))


@array
def square(x: Tensor) -> Tensor:
    return x * x


@array
def reciprocal(x: Tensor) -> Tensor:
    return divide(1, x)


@array
def lerp(x: Tensor, y: Tensor, weight: Tensor) -> Tensor:
    """Kernels may as well step back from y, which overflows in other places."""
    return undecided(x + weight * (y - x), leaves_normal_range((1 - weight) * (y - x), x))


@array
def addcmul(x: Tensor, y: Tensor, z: Tensor, value: float) -> Tensor:
    """The three factors have no fixed order, so any two may leave the range first."""
    result = x + value * (y * z)
    return (
        result
        if is_whole(x) or value == 1
        else undecided(result, leaves_normal_range(value * y, x) | leaves_normal_range(value * z, x))
    )


@array
def addcdiv(x: Tensor, y: Tensor, z: Tensor, value: float) -> Tensor:
    """Kernels may scale y first, and divide by the square of z for its derivative."""
    result = x + value * (y / kink(z, leaves_normal_range(z * z, x)))
    return undecided(result, (leaves_normal_range(value * y, x) & (value != 1)) | (np.isinf(z) & (z.dtype.kind == "c")))


@array
def deg2rad(x: Tensor) -> Tensor:
    return x * _DEGREE


@array
def rad2deg(x: Tensor) -> Tensor:
    return x / _DEGREE
