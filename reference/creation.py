"""Tensors made from numbers and shapes. The result is rounded to its dtype afterwards."""

import math
from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from opconform.ref import Equal, Tensor, array, properties


@array
def full(shape: list[int], value: float, dtype: str) -> Tensor:
    return np.full(shape, value)


@array
def zeros(shape: list[int], dtype: str) -> Tensor:
    return np.zeros(shape)


@array
def ones(shape: list[int], dtype: str) -> Tensor:
    return np.ones(shape)


@array
def full_like(x: Tensor, value: float) -> Tensor:
    return np.full(x.shape, value)


@array
def zeros_like(x: Tensor) -> Tensor:
    return np.zeros(x.shape)


@array
def ones_like(x: Tensor) -> Tensor:
    return np.ones(x.shape)


@array
def eye(rows: int, columns: int | None, dtype: str) -> Tensor:
    return np.eye(rows, columns)


@array
def tril_indices(rows: int, columns: int, offset: int, dtype: str) -> Tensor:
    row, column = np.indices((rows, columns))
    return np.argwhere(column - row <= offset).T


@array
def triu_indices(rows: int, columns: int, offset: int, dtype: str) -> Tensor:
    row, column = np.indices((rows, columns))
    return np.argwhere(column - row >= offset).T


@array
def tril_indices_apart(rows: int, columns: int, offset: int, dtype: str) -> list[Tensor]:
    return list(tril_indices(rows, columns, offset, dtype))


@array
def triu_indices_apart(rows: int, columns: int, offset: int, dtype: str) -> list[Tensor]:
    return list(triu_indices(rows, columns, offset, dtype))


@array
def arange(start: float, stop: float, step: float, dtype: str) -> Tensor:
    # With floats, libraries work the count out in float64: from 0.1 to 1.1 is one step of 1.
    span = stop - start
    count = math.ceil(span / step if isinstance(span + step, float) else Fraction(span) / Fraction(step))
    steps: Tensor = np.arange(count, dtype=np.int64 if "int" in dtype else np.longdouble)
    return start + step * steps


@array
def linspace(start: float, stop: float, count: int, dtype: str) -> Tensor:
    share = np.arange(count, dtype=np.longdouble) / max(count - 1, 1)
    return start * (1 - share) + stop * share


@array
def logspace(start: float, stop: float, count: int, base: float, dtype: str) -> Tensor:
    return np.longdouble(base) ** linspace(start, stop, count, dtype)


# A range has no tensor to trace, so these state how far one rounding of its ends and step moves each element.


@properties
def is_arange(results: list[Tensor], start: float, stop: float, step: float, dtype: str) -> Iterator[Equal]:
    exact = arange(start, stop, step, dtype)
    yield Equal("the elements are start + i step", results[0], exact, size=abs(start) + np.abs(exact - start))


@properties
def is_linspace(results: list[Tensor], start: float, stop: float, count: int, dtype: str) -> Iterator[Equal]:
    exact = linspace(start, stop, count, dtype)
    yield Equal("the elements are evenly spaced", results[0], exact, size=abs(start) + abs(stop))


@properties
def is_logspace(
    results: list[Tensor], start: float, stop: float, count: int, base: float, dtype: str
) -> Iterator[Equal]:
    exact = logspace(start, stop, count, base, dtype)
    growth = 1 + (abs(start) + abs(stop)) * (1 + abs(math.log(base)))
    yield Equal("the exponents are evenly spaced", results[0], exact, size=exact * growth)
