"""Operators on the parts of a floating-point number: its sign, exponent and neighbours."""

import numpy as np

from opconform.ref import Tensor, array, kink, plain, undecided

from .formats import is_whole, largest, spacing

# Scaling by this power of two takes every float64 out of range, and none out of extended precision.
_FAR = 4000


@array
def copysign(x: Tensor, y: Tensor) -> Tensor:
    return np.where(np.signbit(y), -np.abs(x), np.abs(x))


@array
def nextafter(x: Tensor, y: Tensor) -> Tensor:
    """The number of the dtype next to x in the direction of y; y if they are equal."""
    start, goal = plain(x), plain(y)
    size = np.abs(start)
    outwards = (start == 0) | ((goal > start) == (start > 0))
    # Below a power of two the numbers lie twice as close.
    inner = np.minimum(size - spacing(size - spacing(size, x) / 2, x), largest(x))
    outer = np.where(size < largest(x), size + spacing(size, x), np.inf)
    step = np.copysign(np.where(outwards, outer, inner), np.where(start == 0, goal, start))
    return np.where(np.isnan(start) | np.isnan(goal), np.nan, np.where(start == goal, goal, step))


@array
def ldexp(x: Tensor, exponent: Tensor) -> Tensor:
    return x * np.ldexp(np.longdouble(1), np.clip(exponent, -_FAR, _FAR))


@array
def frexp(x: Tensor) -> list[Tensor]:
    """x = mantissa * 2**exponent with 0.5 <= |mantissa| < 1. C leaves the exponent of an infinity or NaN open."""
    fraction, exponent = np.frexp(plain(x))
    mantissa = kink(ldexp(x, -exponent), (fraction == 0) | (np.abs(fraction) == 0.5))
    return [mantissa, undecided(exponent, ~np.isfinite(x))]


@array
def nan_to_num(x: Tensor, nan: float, posinf: float | None, neginf: float | None) -> Tensor:
    if is_whole(x):
        return x
    high = largest(x) if posinf is None else posinf
    low = -largest(x) if neginf is None else neginf
    return np.where(np.isnan(x), nan, np.where(x == np.inf, high, np.where(x == -np.inf, low, x)))
