"""Factorisations, and the properties that define them."""

import itertools
from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, kink, normwise, plain, properties


def adjoint(a: Tensor) -> Tensor:
    return np.conj(np.swapaxes(a, -1, -2))


def _jacobi(a: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """U, S and V of one tall matrix, by rotating its columns until they are orthogonal."""
    rows, columns = a.shape
    stacked = np.concatenate([a, np.eye(columns)])
    for _, (i, j) in itertools.product(range(12), itertools.combinations(range(columns), 2)):
        left, right = stacked[:rows, i], stacked[:rows, j]
        overlap, gap = left.conj() @ right, (right.conj() @ right - left.conj() @ left).real
        if abs(overlap) > 1e-21 * np.sqrt(abs(left.conj() @ left) * abs(right.conj() @ right)):
            turn = np.arctan2(2 * abs(overlap), gap) / 2
            phase = overlap.conj() / abs(overlap)
            stacked[:, [i, j]] = stacked[:, [i, j]] @ np.array(
                [[np.cos(turn), np.sin(turn)], [-np.sin(turn) * phase, np.cos(turn) * phase]]
            )
    lengths = np.sqrt((np.abs(stacked[:rows]) ** 2).sum(0))
    order = np.argsort(-lengths)
    return (stacked[:rows] / np.where(lengths > 0, lengths, 1))[:, order], lengths[order], stacked[rows:, order]


def thin_svd(a: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """U, S and V of plain matrices, in extended precision."""
    *batch, rows, columns = a.shape
    if rows < columns:
        v, s, u = thin_svd(adjoint(a))
        return u, s, v
    u, s, v = (
        np.zeros_like(a),
        np.zeros((*batch, columns), np.longdouble),
        np.zeros((*batch, columns, columns), a.dtype),
    )
    for index in np.ndindex(*batch):
        u[index], s[index], v[index] = _jacobi(a[index])
    return u, s, v


@array
def svd(a: Tensor, full_matrices: bool) -> tuple[Tensor, Tensor, Tensor]:
    """To first order S is the diagonal of U* A V with U and V held fixed, which gives its gradient."""
    u, s, v = thin_svd(plain(a))
    close = 1e-3 * s[..., :1]
    ambiguous = ((np.abs(s[..., :, None] - s[..., None, :]) <= close[..., None]).sum(-1) > 1) | (s <= close)
    values = normwise(np.einsum("...ik,...ij,...jk->...k", u.conj(), normwise(a, (-2, -1)), v).real, -1)
    if full_matrices:
        u, v = (np.pad(q, [(0, 0)] * (q.ndim - 1) + [(0, q.shape[-2] - q.shape[-1])]) for q in (u, v))
    return u, kink(values, ambiguous), adjoint(v)


@properties
def is_svd(results: list[Tensor], a: Tensor, full_matrices: bool) -> Iterator[Equal | Holds]:
    u, s, vh = results
    rank = s.shape[-1]
    yield Holds("S is not negative and does not rise", (s >= 0).all() and (np.diff(s) <= 0).all())
    yield Equal(
        "U S Vh = A", (u[..., :rank] * s[..., None, :]) @ vh[..., :rank, :], a, size=s[..., :1, None] if rank else 0
    )
    yield Equal("U has orthonormal columns", adjoint(u) @ u, np.eye(u.shape[-1]), size=1)
    yield Equal("Vh has orthonormal rows", vh @ adjoint(vh), np.eye(vh.shape[-2]), size=1)
