"""Norms of vectors, and the distances that they define."""

import numpy as np

from opconform.ref import Tensor, array, kink, plain, undecided

from .axes import Axes, slices
from .formats import epsilon


def squared(x: Tensor) -> Tensor:
    """The square of the modulus, which has no kink at zero."""
    return (x * np.conj(x)).real


def norm(rows: Tensor, p: float) -> Tensor:
    """Of the last axis. For p = 0 it counts the elements that are not zero."""
    if p == 0:
        return (rows != 0).sum(-1)
    if p == 2:
        return np.sqrt(squared(rows).sum(-1))
    sizes = np.abs(rows)
    if np.isinf(p):
        return sizes.max(-1) if p > 0 else sizes.min(-1)
    return sizes.sum(-1) if p == 1 else (sizes**p).sum(-1) ** (1 / np.longdouble(p))


def _distances(gaps: Tensor, p: float) -> Tensor:
    """For p = 0, a NaN may be counted as a difference or passed on."""
    return undecided(norm(gaps, p), np.isnan(gaps).any(-1)) if p == 0 else norm(gaps, p)


@array
def vector_norm(x: Tensor, p: float, axis: Axes, keepdims: bool) -> Tensor:
    return norm(slices(x, axis, keepdims), p)


@array
def dist(x: Tensor, y: Tensor, p: float) -> Tensor:
    return norm((x - y).reshape(-1), p)


@array
def cdist(x: Tensor, y: Tensor, p: float) -> Tensor:
    return _distances(x[..., :, None, :] - y[..., None, :, :], p)


@array
def pdist(x: Tensor, p: float) -> Tensor:
    first, second = np.triu_indices(len(x), 1)
    return _distances(x[first] - x[second], p)


@array
def renorm(x: Tensor, p: float, axis: int, maxnorm: float, eps: float = 0) -> Tensor:
    """A slice whose norm is NaN does not exceed `maxnorm`, and stays as it is."""
    others = [at for at in range(x.ndim) if at != axis % x.ndim]
    norms = norm(slices(x, others, keepdims=True), p)
    # A kernel's norm is rounded, and may lie on the other side.
    at_the_limit = np.abs(plain(norms) - maxnorm) <= epsilon(x) * maxnorm
    return kink(x * np.where(norms > maxnorm, maxnorm / (norms + eps), 1), at_the_limit)
