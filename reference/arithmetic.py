"""Sums, products and quotients. Integers wrap around, as in two's complement."""

import numpy as np

from opconform.ref import Tensor, array, kink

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
    return x / y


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
    """x / |x|, and 0 at 0."""
    if x.dtype.kind != "c":
        return np.sign(x)
    return kink(x / np.where(x == 0, 1, np.abs(x)), x == 0)


@array
def square(x: Tensor) -> Tensor:
    return x * x


@array
def reciprocal(x: Tensor) -> Tensor:
    return 1 / x


@array
def lerp(x: Tensor, y: Tensor, weight: Tensor) -> Tensor:
    return x + weight * (y - x)


@array
def addcmul(x: Tensor, y: Tensor, z: Tensor, value: float) -> Tensor:
    return x + value * (y * z)


@array
def addcdiv(x: Tensor, y: Tensor, z: Tensor, value: float) -> Tensor:
    return x + value * (y / z)


@array
def deg2rad(x: Tensor) -> Tensor:
    return x * _DEGREE


@array
def rad2deg(x: Tensor) -> Tensor:
    return x / _DEGREE
