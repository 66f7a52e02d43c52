"""Margin losses, and the similarities and distances that they are built on."""

import numpy as np

from opconform.ref import Tensor, array

from .gates import softplus
from .losses import at_labels, reduce, weighted


def signs(values: Tensor) -> Tensor:
    """Makes labels of -1 and 1."""
    return np.where(values > 0, 1.0, -1.0)


def _hinge(x: Tensor) -> Tensor:
    return np.maximum(x, 0)


@array
def cosine_similarity(x: Tensor, y: Tensor, axis: int, eps: float, joint: bool = False) -> Tensor:
    """Each length is at least `eps`; with `joint`, their product is."""
    first, second = np.sqrt((x**2).sum(axis)), np.sqrt((y**2).sum(axis))
    lengths = np.maximum(first * second, eps) if joint else np.maximum(first, eps) * np.maximum(second, eps)
    return (x * y).sum(axis) / lengths


@array
def pairwise_distance(x: Tensor, y: Tensor, p: float, eps: float, keepdims: bool = False) -> Tensor:
    """The p-norm of x - y + eps along the last axis."""
    gaps = x - y + eps
    if p == np.inf:
        return np.abs(gaps).max(-1, keepdims=keepdims)
    return (gaps**2 if p == 2 else np.abs(gaps) ** p).sum(-1, keepdims=keepdims) ** (1 / np.longdouble(p))


@array
def hinge_embedding_loss(x: Tensor, target: Tensor, margin: float, reduction: str) -> Tensor:
    return reduce(np.where(target == 1, x, _hinge(margin - x)), reduction)


@array
def margin_ranking_loss(x: Tensor, y: Tensor, target: Tensor, margin: float, reduction: str) -> Tensor:
    return reduce(_hinge(margin - target * (x - y)), reduction)


@array
def soft_margin_loss(x: Tensor, target: Tensor, reduction: str) -> Tensor:
    return reduce(softplus(-target * x), reduction)


@array
def multi_margin_loss(x: Tensor, labels: Tensor, p: int, margin: float, weight: Tensor, reduction: str) -> Tensor:
    """The sum is over the other classes, but is divided by the number of all."""
    others = np.arange(x.shape[1]) != labels[:, None]
    shortfalls = np.where(others, _hinge(margin - at_labels(x, labels)[:, None] + x), 0)
    return reduce(weighted((shortfalls**p).sum(1), None if weight is None else weight[labels]), reduction) / x.shape[1]


@array
def cosine_embedding_loss(
    x: Tensor, y: Tensor, target: Tensor, margin: float, reduction: str, padding: float = 0
) -> Tensor:
    """`padding` is added to each squared length."""
    cosine = (x * y).sum(-1) / np.sqrt(((x**2).sum(-1) + padding) * ((y**2).sum(-1) + padding))
    return reduce(np.where(target == 1, 1 - cosine, _hinge(cosine - margin)), reduction)


@array
def triplet_margin_loss(
    anchor: Tensor, positive: Tensor, negative: Tensor, margin: float, p: float, eps: float, swap: bool, reduction: str
) -> Tensor:
    """With `swap`, the negative's distance is to the nearer of the anchor and the positive."""
    far = pairwise_distance(anchor, negative, p, eps)
    if swap:
        far = np.minimum(far, pairwise_distance(positive, negative, p, eps))
    return reduce(_hinge(pairwise_distance(anchor, positive, p, eps) - far + margin), reduction)
