"""Rounding to whole numbers, to decimal places and to another dtype."""

from collections.abc import Callable

import numpy as np

from opconform.ref import Tensor, array, kink, plain, undecided

from .formats import epsilon, is_whole


@array
def floor(x: Tensor) -> Tensor:
    return x if is_whole(x) else np.floor(x)


@array
def ceil(x: Tensor) -> Tensor:
    return x if is_whole(x) else np.ceil(x)


@array
def trunc(x: Tensor) -> Tensor:
    return x if is_whole(x) else np.trunc(x)


@array
def frac(x: Tensor) -> Tensor:
    return kink(x - trunc(x), (x == trunc(x)) & (x != 0))


@array
def frac_as_modf(x: Tensor) -> Tensor:
    """An infinity counts as a whole number."""
    return np.where(np.isinf(plain(x)), np.copysign(0, plain(x)), frac(x))


def _to_places(x: Tensor, decimals: int, nearest: Callable[[Tensor], Tensor]) -> Tensor:
    if is_whole(x):
        return x
    if decimals == 0:
        return nearest(plain(x))
    scale = np.longdouble(10) ** abs(decimals)
    scaled = plain(x) * scale if decimals > 0 else plain(x) / scale
    # Kernels round the scaled number first, as PyTorch and NumPy document, and that may carry it over a tie.
    marginal = np.abs(scaled % 1 - 0.5) <= epsilon(x) * np.abs(scaled)
    return undecided(nearest(scaled) / scale if decimals > 0 else nearest(scaled) * scale, marginal)


@array
def round_even(x: Tensor, decimals: int) -> Tensor:
    return _to_places(x, decimals, np.rint)


@array
def round_away(x: Tensor, decimals: int) -> Tensor:
    return _to_places(x, decimals, lambda v: np.where(np.abs(v) % 1 == 0.5, np.trunc(v) + np.sign(v), np.rint(v)))


@array
def astype(x: Tensor, dtype: str) -> Tensor:
    """The same numbers. Every reference is converted to its output's dtype, which is all that this operator does."""
    return x


@array
def astype_saturating(x: Tensor, dtype: str) -> Tensor:
    largest = {"float8_e4m3fn": 448, "float8_e5m2": 57344}[dtype]
    return np.clip(plain(x), -largest, largest)
