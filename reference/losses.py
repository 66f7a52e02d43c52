"""Losses of regression and of likelihood."""

import numpy as np

from opconform.ref import Tensor, array, in_blocks, kink, plain, undecided

from .gates import log_softmax, softplus

LOG_TWO_PI = np.log(8 * np.arctan(np.longdouble(1)))


def reduce(losses: Tensor, reduction: str) -> Tensor:
    if reduction == "batchmean":
        return losses.sum() / len(losses)
    return losses if reduction == "none" else losses.sum() if reduction == "sum" else losses.mean()


def weighted(losses: Tensor, weight: Tensor) -> Tensor:
    return losses if weight is None else losses * weight


def at_labels(x: Tensor, labels: Tensor) -> Tensor:
    """The score of each sample's own class. Classes lie along axis 1."""
    return np.take_along_axis(x, labels[:, None], 1)[:, 0]


def _by_class(weight: Tensor, x: Tensor) -> Tensor:
    return weight if weight is None or x.ndim == 2 else weight.reshape(-1, *[1] * (x.ndim - 2))


def probabilities(drawn: Tensor) -> Tensor:
    """Soft labels along axis 1: a few classes have most of the mass, and some have none."""
    if (drawn >= 0).all() and (np.abs(drawn.sum(1) - 1) < 0.01).all():
        return drawn
    mass = np.exp(drawn - drawn.max(1, keepdims=True))
    mass = np.where(mass > 0.02, mass, 0)
    return mass / mass.sum(1, keepdims=True)


def bits(values: Tensor) -> Tensor:
    """Makes labels of 0 and 1."""
    return np.where(values > 0, 1.0, 0.0)


@array
def mse_loss(x: Tensor, target: Tensor, reduction: str) -> Tensor:
    return reduce((x - target) ** 2, reduction)


@array
def l1_loss(x: Tensor, target: Tensor, reduction: str) -> Tensor:
    return reduce(np.abs(x - target), reduction)


@array
def huber_loss(x: Tensor, target: Tensor, delta: float, reduction: str) -> Tensor:
    """Half the squared error up to `delta`, and its tangent beyond."""
    error = x - target
    slope = np.clip(error, -delta, delta)
    return reduce(slope * (error - slope / 2), reduction)


@array
def smooth_l1_loss(x: Tensor, target: Tensor, beta: float, reduction: str) -> Tensor:
    return reduce(huber_loss(x, target, beta, "none") / beta, reduction)


def _over_labels(losses: Tensor, labels: Tensor, counted: Tensor, weight: Tensor, reduction: str) -> Tensor:
    """The mean is over the weights of the labels that count."""
    losses = np.where(counted, losses, 0)
    if reduction != "mean":
        return reduce(losses, reduction)
    return losses.sum() / np.where(counted, 1 if weight is None else weight[labels], 0).sum()


@array
def nll_loss(x: Tensor, labels: Tensor, weight: Tensor, ignore_index: int, reduction: str) -> Tensor:
    counted = labels != ignore_index
    labels = np.where(counted, labels, 0)
    losses = weighted(-at_labels(x, labels), None if weight is None else weight[labels])
    return _over_labels(losses, labels, counted, weight, reduction)


@array
def cross_entropy(
    x: Tensor, labels: Tensor, weight: Tensor, ignore_index: int, reduction: str, label_smoothing: float
) -> Tensor:
    counted = labels != ignore_index
    labels = np.where(counted, labels, 0)

    def by_sample(x: Tensor, labels: Tensor, weight: Tensor) -> Tensor:
        surprise = weighted(-log_softmax(x, 1), _by_class(weight, x))
        losses = at_labels(surprise, labels)
        if not label_smoothing:
            return losses
        # Kernels sum the smoothing term over the batch before they scale it, which may overflow.
        losses = np.where(True, losses, surprise.sum())
        return (1 - np.longdouble(label_smoothing)) * losses + label_smoothing * surprise.mean(1)

    losses = in_blocks(by_sample, x, labels, weight, axes=[0, 0, None])
    return _over_labels(losses, labels, counted, weight, reduction)


def _times(share: Tensor, logarithm: Tensor) -> Tensor:
    """A product in which 0 log(0) is 0."""
    return share * np.where((share == 0) & np.isinf(logarithm), 0, logarithm)


def _smoothed(labels: Tensor, label_smoothing: float) -> Tensor:
    share = np.longdouble(label_smoothing)
    return (1 - share) * labels + share / labels.shape[1] if label_smoothing else labels


def _soft_losses(x: Tensor, labels: Tensor, weight: Tensor) -> Tensor:
    def by_sample(x: Tensor, labels: Tensor, weight: Tensor) -> Tensor:
        return -(weighted(labels, _by_class(weight, x)) * log_softmax(x, 1)).sum(1)

    return in_blocks(by_sample, x, labels, weight, axes=[0, 0, None])


def _open_where_masked(loss: Tensor, x: Tensor, labels: Tensor) -> Tensor:
    """A class of probability zero may be multiplied by its logit of -inf or passed over."""
    masked = ((plain(labels) == 0) & np.isneginf(plain(x))).any(1)
    return undecided(loss, masked.reshape(loss.shape) if loss.ndim else True) if masked.any() else loss


@array
def soft_cross_entropy(x: Tensor, labels: Tensor, weight: Tensor, reduction: str, label_smoothing: float) -> Tensor:
    """The mean is over the samples, whatever the weights."""
    labels = _smoothed(labels, label_smoothing)
    return _open_where_masked(reduce(_soft_losses(x, labels, weight), reduction), x, labels)


@array
def soft_cross_entropy_weighted_by_sample(
    x: Tensor, labels: Tensor, weight: Tensor, reduction: str, label_smoothing: float
) -> Tensor:
    """A sample counts with the expected weight of its class. Unreduced losses keep the axis of the classes."""
    labels = _smoothed(labels, label_smoothing)
    losses = _soft_losses(x, labels, None)[:, None]
    if weight is None:
        return _open_where_masked(reduce(losses, reduction), x, labels)
    shares = (labels * _by_class(weight, x)).sum(1, keepdims=True)
    loss = (losses * shares).sum() / shares.sum() if reduction == "mean" else reduce(losses * shares, reduction)
    return _open_where_masked(loss, x, labels)


@array
def binary_cross_entropy(x: Tensor, target: Tensor, weight: Tensor, reduction: str) -> Tensor:
    x = kink(x, (x == 0) | (x == 1))
    return reduce(weighted(-_times(target, np.log(x)) - _times(1 - target, np.log1p(-x)), weight), reduction)


@array
def binary_cross_entropy_clamped(
    x: Tensor, target: Tensor, weight: Tensor, reduction: str, least: float = 1e-12
) -> Tensor:
    """Logarithms stop at -100, and in the slope (x - target) / (x (1 - x)) the divisor stops at `least`."""

    def losses(p: Tensor) -> Tensor:
        return -target * np.maximum(np.log(p), -100) - (1 - target) * np.maximum(np.log1p(-p), -100)

    fixed = plain(x)
    flattened = losses(fixed) + (x - fixed) * (fixed - target) / least
    return reduce(weighted(np.where(fixed * (1 - fixed) < least, flattened, losses(x)), weight), reduction)


@array
def binary_cross_entropy_with_logits(
    x: Tensor, target: Tensor, weight: Tensor, pos_weight: Tensor, reduction: str
) -> Tensor:
    losses = weighted(target * softplus(-x), pos_weight) + (1 - target) * softplus(x)
    if pos_weight is not None:
        # Kernels take (1 - t) x + (1 + (w - 1) t) softplus(-x). Its second term, never chosen here, may overflow.
        losses = np.where(True, losses, (1 + (pos_weight - 1) * target) * softplus(-x))
    return reduce(weighted(losses, weight), reduction)


@array
def multilabel_soft_margin_loss(x: Tensor, target: Tensor, weight: Tensor, reduction: str) -> Tensor:
    return reduce(binary_cross_entropy_with_logits(x, target, weight, None, "none").mean(-1), reduction)


@array
def kl_div(x: Tensor, target: Tensor, log_target: bool, reduction: str) -> Tensor:
    """`x` holds logarithms of probabilities."""
    if log_target:
        return reduce(np.exp(target) * (target - x), reduction)
    target = kink(target, target == 0)
    return reduce(_times(target, np.log(target)) - target * x, reduction)


@array
def poisson_nll_loss(x: Tensor, target: Tensor, log_input: bool, full: bool, eps: float, reduction: str) -> Tensor:
    """`full` adds Stirling's approximation of log(target!) where the target is above 1."""
    losses = np.exp(x) - target * x if log_input else x - target * np.log(x + eps)
    if full:
        losses = losses + np.where(target > 1, (target + 0.5) * np.log(target) - target + LOG_TWO_PI / 2, 0)
    return reduce(losses, reduction)


@array
def gaussian_nll_loss(
    x: Tensor, target: Tensor, var: Tensor, full: bool, eps: float, reduction: str, transparent: bool = False
) -> Tensor:
    """With `transparent`, the derivative passes through the floor on the variance as if it were not there."""
    var = np.where(var < eps, var - plain(var) + eps, var) if transparent else np.maximum(var, eps)
    return reduce((np.log(var) + (x - target) ** 2 / var + full * LOG_TWO_PI) / 2, reduction)
