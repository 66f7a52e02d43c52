"""Linear systems, inverses and least squares."""

import numpy as np

from opconform.ref import Tensor, array, kink, normwise, plain

from .matrices import MATRIX, ORDER, adjoint, change, plain_inverse
from .spectra import thin_svd


def _solve(a: Tensor, b: Tensor) -> Tensor:
    """X = inv(A0) (B - (A - A0) X), each round of which is right to one more order."""
    inverse, moved = plain_inverse(a), change(a)
    x = inverse @ plain(b)
    for _ in range(ORDER):
        x = inverse @ (b - moved @ x)
    return normwise(x, MATRIX)


@array
def solve(a: Tensor, b: Tensor, left: bool = True) -> Tensor:
    if b.ndim == 1:
        return _solve(a, b[:, None])[..., 0]
    return _solve(a, b) if left else adjoint(_solve(adjoint(a), adjoint(b)))


@array
def inv(a: Tensor) -> Tensor:
    return _solve(a, np.eye(a.shape[-1]))


@array
def solve_triangular(a: Tensor, b: Tensor, upper: bool, unitriangular: bool) -> Tensor:
    triangle = np.triu(a, int(unitriangular)) if upper else np.tril(a, -int(unitriangular))
    return _solve(triangle + unitriangular * np.eye(a.shape[-1]), b)


@array
def cholesky_solve(b: Tensor, factor: Tensor, upper: bool) -> Tensor:
    """The factor is triangular by definition, so no derivative by its other triangle is judged."""
    below = np.tri(factor.shape[-1], k=-1, dtype=bool)
    factor = kink(factor, below if upper else below.T)
    return _solve(adjoint(factor) @ factor if upper else factor @ adjoint(factor), b)


@array
def cholesky_inverse(factor: Tensor, upper: bool) -> Tensor:
    return cholesky_solve(np.eye(factor.shape[-1]), factor, upper)


@array
def pinv(a: Tensor, rtol: float) -> Tensor:
    """The normal equations of A V / S, whose columns are orthonormal. No derivative is judged below full rank."""
    if a.shape[-2] < a.shape[-1]:
        return adjoint(pinv(adjoint(a), rtol))
    u, s, v = thin_svd(plain(a))
    dropped = (s <= rtol * s[..., :1])[..., None, :]
    scaled = v / np.where(dropped, np.inf, s[..., None, :])
    moved = change(kink(a, dropped.any(-1, keepdims=True)))
    basis = np.where(dropped, 0, u) + moved @ scaled
    gram = adjoint(basis) @ basis + dropped * np.eye(s.shape[-1])
    # At rank 0 the last term, which is zero, gives the kink a slope to leave open.
    return normwise(scaled @ _solve(gram, adjoint(basis)), MATRIX) + adjoint(moved) * dropped.all(-1, keepdims=True)


@array
def lstsq(a: Tensor, b: Tensor) -> Tensor:
    """For A of full rank: the least residual, and among those the least norm."""
    return pinv(a, 0) @ b
