"""Products of vectors, matrices and tensors."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.ref import Tensor, array, undecided


def _within_range(product: Callable[..., Tensor], *factors: Tensor) -> Tensor:
    """A sum of products of integers has no one right value where its terms add up to more than their dtype holds."""
    result = product(*factors)
    if result.dtype.kind != "i":
        return result
    sizes = [np.abs(factor.astype(np.longdouble)) for factor in factors]
    return undecided(result, product(*sizes) > np.iinfo(result.dtype).max)


@array
def matmul(x: Tensor, y: Tensor) -> Tensor:
    return _within_range(np.matmul, x, y)


@array
def scaled_mm(x: Tensor, y: Tensor, scale_x: Tensor, scale_y: Tensor, bias: Tensor) -> Tensor:
    product = (x @ y) * (scale_x * scale_y)
    return product if bias is None else product + bias


@array
def vecdot(x: Tensor, y: Tensor, axis: int) -> Tensor:
    return _within_range(lambda a, b: (np.conj(a) * b).sum(axis), x, y)


@array
def inner(x: Tensor, y: Tensor) -> Tensor:
    return tensordot(x, y, ([-1], [-1]) if x.ndim and y.ndim else 0)


@array
def outer(x: Tensor, y: Tensor) -> Tensor:
    return _within_range(np.multiply, x[:, None], y)


@array
def cross(x: Tensor, y: Tensor, axis: int) -> Tensor:
    return np.roll(x, -1, axis) * np.roll(y, 1, axis) - np.roll(x, 1, axis) * np.roll(y, -1, axis)


@array
def kron(x: Tensor, y: Tensor) -> Tensor:
    rank = max(x.ndim, y.ndim)
    blocks, sizes = ((1,) * (rank - each.ndim) + each.shape for each in (x, y))
    left = x.reshape([size for count in blocks for size in (count, 1)])
    right = y.reshape([size for count in sizes for size in (1, count)])
    return (left * right).reshape([count * size for count, size in zip(blocks, sizes, strict=True)])


@array
def tensordot(x: Tensor, y: Tensor, axes: Any) -> Tensor:
    return _within_range(lambda a, b: np.tensordot(a, b, axes), x, y)


@array
def einsum(equation: str, x: Tensor, y: Tensor) -> Tensor:
    return _within_range(lambda *both: np.einsum(equation, *both), x, y)


@array
def add_product(base: Tensor, x: Tensor, y: Tensor, beta: float, alpha: float, always_add: bool = False) -> Tensor:
    """As in BLAS, `base` is not read when `beta` is zero."""
    product = alpha * (x @ y)
    return beta * base + product if beta or always_add else product


@array
def multi_dot(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Tensor:
    return a @ b @ c if d is None else a @ b @ c @ d


@array
def trace(x: Tensor, offset: int) -> Tensor:
    return np.diagonal(x, offset, -2, -1).sum(-1)


@array
def vander(x: Tensor, n: int | None, increasing: bool) -> Tensor:
    columns = len(x) if n is None else n
    factors = np.where(np.arange(columns) == 0, 1, x[:, None])
    return _within_range(lambda each: np.cumprod(each, 1)[:, :: 1 if increasing else -1], factors)


@array
def vander_in_int64(x: Tensor, n: int | None, increasing: bool) -> Tensor:
    return vander(x.astype(np.int64), n, increasing)
