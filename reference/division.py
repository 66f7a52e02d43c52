"""Whole quotients, remainders and divisors."""

import math

import numpy as np

from opconform.ref import Tensor, array, kink, plain, undecided

from .formats import epsilon, is_whole, rounded


def _held(values: Tensor, dtype: Tensor) -> Tensor:
    """Python integers in the dtype. One that it cannot hold has no right answer."""
    values = np.asarray(values, object)
    beyond = np.asarray(values > np.iinfo(dtype).max, bool)
    return undecided(np.where(beyond, 0, values).astype(dtype), beyond)


@array
def floor_divide(x: Tensor, y: Tensor) -> Tensor:
    """The floor of the exact quotient. An infinite operand gives the quotient itself, as the Array API prefers."""
    if is_whole(x):
        return _held(x.astype(object) // y.astype(object), np.result_type(x, y))
    return np.where(np.isinf(x) | np.isinf(y), plain(x) / plain(y), x // y)


@array
def floor_divide_as_python(x: Tensor, y: Tensor) -> Tensor:
    """inf // 2 is NaN, and -2 // inf is -1."""
    return x // y


@array
def floor_of_rounded_quotient(x: Tensor, y: Tensor) -> Tensor:
    """1 // 0.1 is 10, though the float nearest to 0.1 lies above it."""
    return np.floor(rounded(x / y, x))


@array
def trunc_divide(x: Tensor, y: Tensor) -> Tensor:
    """The quotient rounded towards zero. If it falls a rounding short of a whole number, that is as right."""
    if is_whole(x):
        return _held((x - np.fmod(x, y)).astype(object) // y.astype(object), np.result_type(x, y))
    quotient = rounded(x / y, x)
    marginal = (quotient % 1 == 0) & (quotient != 0) & (np.abs(quotient) < 1 / epsilon(x))
    return undecided(np.trunc(quotient), marginal & (np.fmod(x, y) != 0))


def _away_from_jumps(x: Tensor, y: Tensor) -> Tensor:
    """y, with no derivative where one rounding of the quotient reaches a whole number."""
    quotient = plain(x) / plain(y)
    near = np.abs(quotient - np.rint(quotient)) <= epsilon(x) * np.abs(quotient) + x.limits[0]
    return kink(np.broadcast_to(y, near.shape), near)


@array
def fmod(x: Tensor, y: Tensor) -> Tensor:
    """The remainder with the sign of x."""
    return np.fmod(x, y if is_whole(x) else _away_from_jumps(x, y))


@array
def remainder(x: Tensor, y: Tensor) -> Tensor:
    """The remainder with the sign of y."""
    if is_whole(x):
        return x % y
    result = x % _away_from_jumps(x, y)
    # Where the signs differ it is a sum, which extended precision would round twice on the way to float64.
    once = np.asarray(plain(x), float) % np.asarray(plain(y), float)
    return result + np.where(np.isfinite(once), once - plain(result), 0)


@array
def gcd(x: Tensor, y: Tensor) -> Tensor:
    return _held(np.frompyfunc(math.gcd, 2, 1)(x, y), np.result_type(x, y))


@array
def lcm(x: Tensor, y: Tensor) -> Tensor:
    return _held(np.frompyfunc(math.lcm, 2, 1)(x, y), np.result_type(x, y))
