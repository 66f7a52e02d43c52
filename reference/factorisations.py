"""Triangular and orthogonal factorisations, and the properties that define them."""

from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, inexact, kink, normwise, plain, properties, put

from .matrices import MATRIX, adjoint, largest


@array
def cholesky(a: Tensor, upper: bool) -> Tensor:
    """Derivatives are taken among symmetric matrices, so the gradient is symmetric.

    None is judged for complex input: a cotangent on the imaginary part of the real diagonal may add any
    skew-Hermitian matrix to the gradient, and PyTorch's does.
    """
    a = kink(a, a.dtype.kind == "c")
    rest = normwise(a + adjoint(a), MATRIX) / 2
    factor, rows = 0 * rest, np.arange(a.shape[-1])
    for k in rows:
        column = rest[..., :, k : k + 1] / np.sqrt(rest[..., k : k + 1, k : k + 1].real) * (rows >= k)[:, None]
        factor = factor + column * (rows == k)
        rest = rest - column @ adjoint(column)
    return adjoint(factor) if upper else factor


@array
def qr(a: Tensor, mode: str) -> tuple[Tensor, Tensor]:
    """Only the shapes: `is_qr` judges the values."""
    *batch, rows, columns = a.shape
    inner = rows if mode == "complete" else min(rows, columns)
    return np.zeros((*batch, rows, inner)), np.zeros((*batch, inner, columns))


@properties
def is_qr(results: list[Tensor], a: Tensor, mode: str) -> Iterator[Equal | Holds]:
    q, r = results
    yield Holds("R is upper triangular", np.tril(r, -1) == 0)
    yield Equal("Q R = A", q @ r, a, size=largest(a))
    yield Equal("Q has orthonormal columns", adjoint(q) @ q, np.eye(q.shape[-1]), size=1)


@array
def lu(a: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Only the shapes: `is_lu` judges the values."""
    return np.zeros((*a.shape[:-1], a.shape[-2])), *qr(a, "reduced")


@properties
def is_lu(results: list[Tensor], a: Tensor) -> Iterator[Equal | Holds]:
    p, lower, upper = results
    yield Holds("P is a permutation", np.isin(p, (0, 1)).all() and (p @ adjoint(p) == np.eye(p.shape[-1])).all())
    yield Holds("L is lower triangular with a unit diagonal", np.triu(lower) == np.eye(*lower.shape[-2:]))
    yield Holds("U is upper triangular", np.tril(upper, -1) == 0)
    # LAPACK compares complex pivots by |re| + |im|, which lets a multiplier reach the square root of 2.
    yield Holds("the pivots keep L bounded", np.abs(lower) <= (1.415 if a.dtype.kind == "c" else 1.001))
    yield Equal("P L U = A", p @ lower @ upper, a, size=largest(a))


def _pivot_sizes(column: Tensor) -> Tensor:
    """LAPACK compares complex numbers by |re| + |im|."""
    return np.abs(column.real) + np.abs(column.imag)


@array
def lu_factor(a: Tensor, first_row: int = 1) -> tuple[Tensor, Tensor]:
    """L and U in one matrix, by partial pivoting, and the row that each step swaps in."""
    rows, columns = np.arange(a.shape[-2])[:, None], np.arange(a.shape[-1])
    packed = normwise(a, MATRIX)
    pivots = np.zeros((*a.shape[:-2], min(a.shape[-2:])), np.int64)
    for k in range(pivots.shape[-1]):
        pivots[..., k] = k + _pivot_sizes(plain(packed)[..., k:, k]).argmax(-1)
        chosen = pivots[..., k, None, None]
        packed = np.take_along_axis(packed, np.where(rows == k, chosen, np.where(rows == chosen, k, rows)), -2)
        multipliers = packed[..., k + 1 :, k : k + 1] / packed[..., k : k + 1, k : k + 1]
        reduced = packed[..., k + 1 :, :] - multipliers * packed[..., k : k + 1, :] * (columns > k)
        packed = put(packed, (..., slice(k + 1, None), slice(None)), np.where(columns == k, multipliers, reduced))
    return packed, pivots + first_row


def _reflectors(a: Tensor) -> Tensor:
    return np.tril(a, -1) + np.eye(*a.shape[-2:])


def reflecting(values: Tensor, a: Tensor) -> Tensor:
    """The factors that make each reflector unitary, as those of a QR factorisation are."""
    turn = 1 + values / np.abs(values) if values.dtype.kind == "c" else 2
    return turn / (np.abs(_reflectors(a + np.longdouble(0))) ** 2).sum(-2)[..., : values.shape[-1]]


@array
def householder_product(a: Tensor, tau: Tensor) -> Tensor:
    vectors = _reflectors(a)
    q = inexact(np.broadcast_to(np.eye(*a.shape[-2:]), a.shape), a)
    for k in reversed(range(tau.shape[-1])):
        v = vectors[..., k : k + 1]
        q = q - tau[..., k, None, None] * v @ (adjoint(v) @ q)
    return normwise(q, MATRIX)
