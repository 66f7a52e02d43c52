"""Eigenvalues and singular values."""

import itertools
from collections.abc import Iterator

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, kink, normwise, plain, properties

from .matrices import ORDER, adjoint, change, diagonal, each_matrix, largest, plain_inverse

#: Eigenvalues nearer than this share of the largest count as one, which has no derivative.
CLUSTER = 1e-9


def _jacobi(a: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """U, S and V of one tall matrix, by rotating its columns until they are orthogonal."""
    rows, columns = a.shape
    stacked = np.concatenate([a, np.eye(columns)])
    for _, (i, j) in itertools.product(range(12), itertools.combinations(range(columns), 2)):
        left, right = stacked[:rows, i], stacked[:rows, j]
        overlap, first, second = left.conj() @ right, (left.conj() @ left).real, (right.conj() @ right).real
        if abs(overlap) > 1e-19 * np.sqrt(first * second):
            turn = np.arctan2(2 * abs(overlap), second - first) / 2
            phase = overlap.conj() / abs(overlap)
            stacked[:, [i, j]] = stacked[:, [i, j]] @ np.array(
                [[np.cos(turn), np.sin(turn)], [-np.sin(turn) * phase, np.cos(turn) * phase]]
            )
    lengths = np.sqrt((np.abs(stacked[:rows]) ** 2).sum(0))
    order = np.argsort(-lengths)
    return (stacked[:rows] / np.where(lengths > 0, lengths, 1))[:, order], lengths[order], stacked[rows:, order]


def thin_svd(a: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """U, S and V of plain matrices, in extended precision."""
    if a.shape[-2] < a.shape[-1]:
        v, s, u = each_matrix(_jacobi, adjoint(a))
    else:
        u, s, v = each_matrix(_jacobi, a)
    return u, s, v


def _double(a: Tensor) -> Tensor:
    return a.astype(complex if a.dtype.kind == "c" else float)


def _refined(a: Tensor, moved: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
    """The eigenvalues of `a + moved` by perturbation theory from rough eigenvectors, and which are repeated."""
    vectors = vectors + np.longdouble(0)
    inverse, eye = plain_inverse(vectors), np.eye(a.shape[-1])
    nearly_diagonal = inverse @ a @ vectors
    rough = diagonal(nearly_diagonal)
    gaps = rough[..., None, :] - rough[..., :, None]
    scale = largest(nearly_diagonal)
    close = np.abs(gaps) <= CLUSTER * scale
    # Any finite gap serves within a cluster: it gives a second derivative for the kink to leave open.
    coupling = (1 - eye) / np.where(close, np.where(scale > 0, scale, 1), gaps)
    rest = nearly_diagonal * (1 - eye) + inverse @ moved @ vectors
    image, mixing = rest, eye
    for _ in range(ORDER - 1):
        mixing = eye + (image - mixing * diagonal(image)[..., None, :]) * coupling
        image = rest @ mixing
    return rough + diagonal(image), close.sum(-1) > 1


def _hermitian_values(a: Tensor, moved: Tensor) -> tuple[Tensor, Tensor]:
    values, repeated = _refined(a, moved, np.linalg.eigh(_double(a))[1])
    return normwise(values.real, -1), repeated


def _hermitian(a: Tensor, uplo: str) -> Tensor:
    """The Hermitian matrix that one triangle of `a` stands for."""
    triangle = np.tril(a, -1) if uplo == "L" else np.triu(a, 1)
    return triangle + adjoint(triangle) + a.real * np.eye(a.shape[-1])


@array
def eigvalsh(a: Tensor, uplo: str, symmetrised: bool = True) -> Tensor:
    """Derivatives are taken among Hermitian matrices, so the gradient is Hermitian whichever triangle is read."""
    moved = change(a)
    moved = (moved + adjoint(moved)) / 2 if symmetrised else _hermitian(moved, uplo)
    return kink(*_hermitian_values(_hermitian(plain(a), uplo), moved))


@array
def eigh(a: Tensor, uplo: str, symmetrised: bool = True) -> tuple[Tensor, Tensor]:
    return eigvalsh(a, uplo, symmetrised), np.zeros_like(a)


@properties
def is_eigh(results: list[Tensor], a: Tensor, uplo: str) -> Iterator[Equal | Holds]:
    values, vectors = results
    scaled = vectors * values[..., None, :]
    yield Equal("A V = V diag(w)", _hermitian(a, uplo) @ vectors, scaled, size=largest(values[..., None]))
    yield Equal("V has orthonormal columns", adjoint(vectors) @ vectors, np.eye(a.shape[-1]), size=1)


def _general_values(a: Tensor) -> tuple[Tensor, Tensor]:
    """The eigenvalues of plain matrices, and how far a relative change of the matrix moves each."""
    vectors = np.linalg.eig(_double(a))[1] + np.clongdouble(0)
    condition = np.sqrt((np.abs(plain_inverse(vectors)) ** 2).sum(-1))
    return _refined(a, np.zeros_like(a), vectors)[0], condition * np.sqrt((np.abs(a) ** 2).sum((-2, -1)))[..., None]


@array
def eigvals(a: Tensor) -> Tensor:
    return _general_values(plain(a))[0]


@properties
def are_eigvals(results: list[Tensor], a: Tensor) -> Iterator[Equal | Holds]:
    from scipy.optimize import linear_sum_assignment

    (given,), (values, reach) = results, _general_values(a)
    yield Holds("the eigenvalues are finite", np.isfinite(given))
    paired = np.zeros_like(given)
    for index in np.ndindex(a.shape[:-2]):
        distances = np.abs(values[index][:, None] - given[index]).astype(float)
        paired[index] = given[index][linear_sum_assignment(distances)[1]]
    yield Equal("the eigenvalues, in any order", paired, values, size=reach)


def _dilation(a: Tensor) -> Tensor:
    """[[0, A], [A*, 0]], whose eigenvalues are the singular values of A with either sign, and zeros."""
    rows, columns = a.shape[-2:]
    corner = np.pad(a, [*[(0, 0)] * (a.ndim - 2), (0, columns), (rows, 0)])
    return corner + adjoint(corner)


@array
def svdvals(a: Tensor) -> Tensor:
    zero = largest(plain(a)) == 0
    moved = change(kink(a, zero))
    values, repeated = _hermitian_values(_dilation(plain(a)), _dilation(moved))
    top = (..., slice(-1, -1 - min(a.shape[-2:]), -1))
    # A zero matrix gets one of its subgradients, since a kink can only leave open a slope that is there.
    values = values[top] * np.where(values[top] < 0, -1, 1) + diagonal(moved * zero).real
    return kink(values, repeated[top])


@array
def svd(a: Tensor, full_matrices: bool) -> tuple[Tensor, Tensor, Tensor]:
    *batch, rows, columns = a.shape
    left, right = (rows, columns) if full_matrices else (min(rows, columns),) * 2
    return np.zeros((*batch, rows, left)), svdvals(a), np.zeros((*batch, right, columns))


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


@array
def matrix_rank(a: Tensor, rtol: float) -> Tensor:
    s = thin_svd(plain(a))[1]
    return (s > rtol * s[..., :1]).sum(-1)
