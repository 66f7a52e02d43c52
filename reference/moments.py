"""Variances and covariances, in two passes."""

import numpy as np

from opconform.ref import Tensor, array, plain

from .axes import Axes, slices
from .norms import squared


def centred(rows: Tensor, weights: Tensor = None) -> Tensor:
    """Less the mean of each row. Going by way of the first element leaves a constant row exactly zero."""
    rows = rows - plain(rows)[..., :1]
    if weights is None:
        return rows - rows.mean(-1, keepdims=True)
    return rows - (rows * weights).sum(-1, keepdims=True) / weights.sum()


@array
def var(x: Tensor, axis: Axes, correction: int, keepdims: bool) -> Tensor:
    rows = slices(x, axis, keepdims)
    return squared(centred(rows)).sum(-1) / max(rows.shape[-1] - correction, 0)


@array
def std(x: Tensor, axis: Axes, correction: int, keepdims: bool) -> Tensor:
    return np.sqrt(var(x, axis, correction, keepdims))


@array
def cov(x: Tensor, correction: int, fweights: Tensor, aweights: Tensor) -> Tensor:
    """Rows are variables. `fweights` counts repeats of each observation, and `aweights` says how much it matters."""
    importance = np.ones(x.shape[-1], np.longdouble) if aweights is None else aweights
    weights = importance if fweights is None else importance * fweights
    rows = centred(np.atleast_2d(x), weights)
    freedom = weights.sum() - correction * (weights * importance).sum() / weights.sum()
    return np.squeeze((rows * weights) @ np.conj(rows).T / freedom)


@array
def corrcoef(x: Tensor) -> Tensor:
    rows = centred(np.atleast_2d(x))
    lengths = np.sqrt(squared(rows).sum(-1))
    return np.squeeze(rows @ np.conj(rows).T / lengths[:, None] / lengths)
