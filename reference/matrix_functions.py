"""Determinants, norms, powers and the exponential of matrices."""

import numpy as np

from opconform.ref import Tensor, array, inexact, normwise, plain

from .matrices import MATRIX, change, diagonal, each_matrix, eliminate
from .solves import inv
from .spectra import svdvals


def _expanded(a: Tensor) -> Tensor:
    """The determinant without a division (Bird's recurrence), so its derivatives hold at singular matrices."""
    size = a.shape[-1]
    if size == 0:
        return np.ones(a.shape[:-2])
    x = a
    for _ in range(size - 1):
        later = diagonal(x) @ np.tri(size, k=-1)
        x = (later[..., None] * np.eye(size) - np.triu(x, 1)) @ a
    return x[..., 0, 0]


def _determinant(a: Tensor) -> tuple[Tensor, Tensor]:
    """Constant factors of the determinant, and the rest, which is ±1 unless the matrix is nearly singular."""
    left, pivots, right, sign = each_matrix(eliminate, plain(a))
    first = np.where(pivots[..., :1] == 0, 1, pivots[..., :1])
    factors = np.where(np.abs(pivots) > 1e-9 * np.abs(first), pivots, first)
    reduced = (pivots / factors)[..., None] * np.eye(a.shape[-1]) + (left / factors[..., None]) @ change(a) @ right
    return factors, sign * _expanded(reduced)


@array
def det(a: Tensor) -> Tensor:
    factors, rest = _determinant(a)
    return factors.prod(-1) * rest


@array
def slogdet(a: Tensor) -> tuple[Tensor, Tensor]:
    factors, rest = _determinant(a)
    size = np.abs(rest)
    phase = rest / np.where(size == 0, 1, size) if a.dtype.kind == "c" else np.sign(rest)
    logarithms = inexact(np.log(np.abs(factors)), a)
    return (factors / np.abs(factors)).prod(-1) * phase, logarithms.sum(-1) + np.log(size)


@array
def matrix_norm(a: Tensor, ord: float | str, keepdims: bool = False) -> Tensor:
    if ord == "fro":
        norm = np.sqrt((np.abs(a) ** 2).sum(MATRIX))
    elif ord == "nuc":
        norm = svdvals(a).sum(-1)
    elif ord in (2, -2):
        norm = svdvals(a)[..., 0 if ord == 2 else -1]
    else:
        sums = np.abs(a).sum(-2 if ord in (1, -1) else -1)
        norm = sums.max(-1) if float(ord) > 0 else sums.min(-1)
    return norm[..., None, None] if keepdims else norm


@array
def cond(a: Tensor, p: float | str | None) -> Tensor:
    if p is None or p in (2, -2):
        s = svdvals(a)
        return s[..., -1] / s[..., 0] if p == -2 else s[..., 0] / s[..., -1]
    return matrix_norm(a, p) * matrix_norm(inv(a), p)


@array
def matrix_power(a: Tensor, n: int) -> Tensor:
    base = inv(a) if n < 0 else a
    power = np.broadcast_to(np.eye(a.shape[-1]), a.shape)
    for bit in f"{abs(n):b}":
        power = power @ power @ base if bit == "1" else power @ power
    return power


@array
def matrix_exp(a: Tensor) -> Tensor:
    """Taylor's series where the norm is at most 1/2, then squaring."""
    halvings = max(int(np.frexp(np.abs(plain(a)).sum(-1).max(initial=0))[1]) + 1, 0)
    small, eye = normwise(a, MATRIX) / 2.0**halvings, np.eye(a.shape[-1])
    result = eye
    for k in range(16, 0, -1):
        result = eye + small @ result / k
    for _ in range(halvings):
        result = result @ result
    return normwise(result * inexact(1, a), MATRIX)
