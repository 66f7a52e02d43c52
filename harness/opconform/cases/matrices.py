"""Matrices of a given kind. Built without LAPACK, so that every machine draws the same bits."""

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.kinds import Shape
from .draws import Source


def _product(a: Values, b: Values) -> Values:
    return np.asarray((a[..., :, :, None] * b[..., None, :, :]).sum(-2))


def _adjoint(a: Values) -> Values:
    return np.asarray(np.swapaxes(a, -1, -2).conj())


def matrix(source: Source, kind: str, shape: Shape) -> Values:
    """Unrounded values. Eigenvalues and singular values lie well apart, unless the kind is about that."""
    if len(shape) < 2:
        raise ValueError(f"a matrix needs two axes, not the shape {list(shape)}")
    *batch, rows, columns = shape
    rank = min(rows, columns)

    def noise(*tail: int) -> Values:
        real, imaginary = source.rng.uniform(-1, 1, (2, *batch, *tail)).astype(np.longdouble)
        return np.asarray(real + 1j * imaginary if source.dtype in dtypes.COMPLEX else real)

    def unitary(size: int) -> Values:
        basis = np.broadcast_to(np.eye(size), (*batch, size, size))
        for _ in range(size):
            v = noise(size, 1)
            basis = basis - 2 * _product(v, _product(_adjoint(v), basis)) / _product(_adjoint(v), v).real
        return basis[..., :rank]

    spectrum = 0.5 + 2 * (np.arange(rank) + source.rng.uniform(0.2, 0.8, (*batch, 1, rank))) / max(rank, 1)
    diagonal = np.eye(rows, rank) * spectrum @ np.eye(rank, columns)
    match kind:
        case "general":
            return 3 * noise(rows, columns)
        case "identity":
            return np.broadcast_to(np.eye(rows, columns), shape)
        case "diagonal":
            return np.asarray(diagonal)
        case "lower":
            return np.asarray(diagonal + np.tril(noise(rows, columns), -1) / 2)
        case "upper":
            return np.asarray(diagonal + np.triu(noise(rows, columns), 1) / 2)
        case "pivot":
            # Well conditioned, but elimination meets a zero at once unless it exchanges rows.
            return matrix(source, "upper", shape)[..., ::-1, :]
        case "singular":
            # Small integers, so that it stays exactly singular when rounded.
            inner = max(rank - 1, 0)
            return _product(np.round(2.4 * noise(rows, inner)), np.round(2.4 * noise(inner, columns)))
        case "symmetric" | "positive_definite":
            basis = unitary(rows)
            signs = source.signs(spectrum.shape) if kind == "symmetric" else 1
            square = _product(basis * spectrum * signs, _adjoint(basis))
            return np.asarray((square + _adjoint(square)) / 2)
        case "ill_conditioned":
            spectrum = spectrum * dtypes.format_of(source.dtype).u ** (np.arange(rank)[::-1] / max(rank - 1, 1) / 3)
    return _product(unitary(rows) * spectrum, _adjoint(unitary(columns)))
