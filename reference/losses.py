"""Losses."""

import numpy as np

from opconform.ref import Tensor, array, plain


def reduce(losses: Tensor, reduction: str) -> Tensor:
    return losses if reduction == "none" else losses.sum() if reduction == "sum" else losses.mean()


def log_softmax(x: Tensor, axis: int) -> Tensor:
    shifted = x - np.max(plain(x), axis, keepdims=True, initial=-np.inf)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


@array
def cross_entropy(
    x: Tensor, labels: Tensor, weight: Tensor, ignore_index: int, reduction: str, label_smoothing: float
) -> Tensor:
    """The mean is over the weights of the labels that count."""
    counted = labels != ignore_index
    labels = np.where(counted, labels, 0)
    weight = np.ones(x.shape[1]) if weight is None else weight
    surprise = -log_softmax(x, 1) * weight
    losses = np.take_along_axis(surprise, labels[:, None], 1)[:, 0]
    if label_smoothing:
        losses = (1 - label_smoothing) * losses + label_smoothing * surprise.mean(1)
    losses = np.where(counted, losses, 0)
    return (
        losses.sum() / np.where(counted, weight[labels], 0).sum() if reduction == "mean" else reduce(losses, reduction)
    )
