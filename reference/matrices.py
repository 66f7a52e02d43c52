"""What the references of linear algebra share.

Most of them factorise the plain values once, and expand the result in `change(a)`, which is zero but carries the
derivatives and a normwise backward error. The bound is then the problem's conditioning, not that of an algorithm.
"""

from collections.abc import Callable

import numpy as np

from opconform.ref import Tensor, normwise, plain

MATRIX = (-2, -1)
#: Expansions go one order beyond the second derivative, for its error bound.
ORDER = 3


def adjoint(a: Tensor) -> Tensor:
    return np.conj(np.swapaxes(a, -1, -2))


def diagonal(a: Tensor) -> Tensor:
    return np.diagonal(a, 0, -2, -1)


def largest(a: Tensor) -> Tensor:
    """The largest magnitude in each plain matrix, with the axes kept."""
    return np.abs(a).max(MATRIX, keepdims=True, initial=0)


def change(a: Tensor) -> Tensor:
    return normwise(a, MATRIX) - plain(a)


def each_matrix(function: Callable[[Tensor], tuple[Tensor, ...]], a: Tensor) -> list[Tensor]:
    """The results of `function` on each matrix of a plain batch, stacked."""
    batch = a.shape[:-2]
    results = [function(a[index]) for index in np.ndindex(batch)]
    likes = results[0] if results else function(np.eye(*a.shape[-2:], dtype=a.dtype))
    return [
        np.array([result[position] for result in results], like.dtype).reshape((*batch, *like.shape))
        for position, like in enumerate(likes)
    ]


def eliminate(a: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """E, the pivots, F and det(E F) = ±1, with E A F diagonal, by complete pivoting on one plain matrix."""
    size, sign = len(a), 1
    whole = np.block([[a, np.eye(size)], [np.eye(size), np.zeros((size, size))]])
    for k in range(size):
        row, column = (k + int(at) for at in divmod(np.abs(whole[k:size, k:size]).argmax(), size - k))
        if whole[row, column] == 0:
            break
        whole[[k, row]] = whole[[row, k]]
        whole[:, [k, column]] = whole[:, [column, k]]
        sign *= (-1) ** ((row != k) + (column != k))
        whole[k + 1 : size] -= whole[k + 1 : size, k, None] / whole[k, k] * whole[k]
        whole[k + 1 : size, k] = 0
        whole[:, k + 1 : size] -= whole[:, k, None] * (whole[k, k + 1 : size] / whole[k, k])
    return whole[:size, size:], np.diag(whole)[:size], whole[size:, :size], np.array(sign)


def plain_inverse(a: Tensor) -> Tensor:
    left, pivots, right, _ = each_matrix(eliminate, plain(a))
    return right @ (left / pivots[..., None])


def both_triangles(values: Tensor) -> Tensor:
    """A lower triangular matrix with another upper triangle, so that reading the wrong one shows."""
    return values - np.triu(adjoint(values), 1) * 0.75


def oriented(values: Tensor, upper: bool) -> Tensor:
    """A lower triangular matrix, or its adjoint."""
    return adjoint(values) if upper else values
