"""Normalisation layers."""

from collections.abc import Callable
from math import prod

import numpy as np

from opconform.ref import Tensor, array, in_blocks

Axes = int | tuple[int, ...]


def _by_rms(x: Tensor, axes: Axes, eps: float) -> Tensor:
    return x / np.sqrt((x * x).mean(axes, keepdims=True) + eps)


def _standardised(x: Tensor, axes: Axes, eps: float) -> Tensor:
    return _by_rms(x - x.mean(axes, keepdims=True), axes, eps)


def _affine(y: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    y = y if weight is None else y * weight
    return y if bias is None else y + bias


def _channelwise(y: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    return np.moveaxis(_affine(np.moveaxis(y, 1, -1), weight, bias), -1, 1)


def _by_rows(scale: Callable[..., Tensor], x: Tensor, rank: int, weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    """A row is the last `rank` axes."""

    def normalised(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        return _affine(scale(x, tuple(range(-rank, 0)), eps), weight, bias)

    longest = max(range(x.ndim - rank), key=lambda axis: x.shape[axis], default=None)
    return in_blocks(normalised, x, weight, bias, axes=[longest, None, None], to=longest or 0)


def _by_channels(x: Tensor, axes: Axes, weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    def normalised(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        return _channelwise(_standardised(x, axes, eps), weight, bias)

    return in_blocks(normalised, x, weight, bias, axes=[1, 0, 0], to=1)


@array
def layer_norm(x: Tensor, normalized_shape: list[int], weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    return _by_rows(_standardised, x, len(normalized_shape), weight, bias, eps)


@array
def rms_norm(x: Tensor, normalized_shape: list[int], weight: Tensor, eps: float) -> Tensor:
    return _by_rows(_by_rms, x, len(normalized_shape), weight, None, eps)


@array
def group_norm(x: Tensor, num_groups: int, weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    def normalised(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        groups = x.reshape(len(x), num_groups, prod(x.shape[1:]) // num_groups)
        return _channelwise(_standardised(groups, -1, eps).reshape(x.shape), weight, bias)

    return in_blocks(normalised, x, weight, bias, axes=[0, None, None])


@array
def instance_norm(x: Tensor, weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    return _by_channels(x, tuple(range(2, x.ndim)), weight, bias, eps)


@array
def batch_norm(
    x: Tensor, mean: Tensor, var: Tensor, weight: Tensor, bias: Tensor, training: bool, eps: float
) -> Tensor:
    if training:
        return _by_channels(x, (0, *range(2, x.ndim)), weight, bias, eps)

    def normalised(x: Tensor, mean: Tensor, var: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        return np.moveaxis(_affine((np.moveaxis(x, 1, -1) - mean) / np.sqrt(var + eps), weight, bias), -1, 1)

    return in_blocks(normalised, x, mean, var, weight, bias, axes=[1, 0, 0, 0, 0], to=1)


@array
def batch_norm_running(
    x: Tensor,
    mean: Tensor,
    var: Tensor,
    weight: Tensor,
    bias: Tensor,
    training: bool,
    momentum: float,
    eps: float,
    correction: int = 1,
) -> tuple[Tensor, Tensor, Tensor]:
    """With the running mean and variance after the step."""
    out = batch_norm(x, mean, var, weight, bias, training, eps)
    if not training:
        return out, mean, var

    def variance(rows: Tensor) -> Tensor:
        centred = rows - rows.mean(-1)[:, None]
        return (centred * centred).sum(-1) / (rows.shape[-1] - correction)

    rows = np.moveaxis(x, 1, 0).reshape(x.shape[1], -1)
    batch_mean, batch_var = rows.mean(-1), in_blocks(variance, rows, axes=[0])
    return out, (1 - momentum) * mean + momentum * batch_mean, (1 - momentum) * var + momentum * batch_var


@array
def local_response_norm(x: Tensor, size: int, alpha: float, beta: float, k: float) -> Tensor:
    """A window of even size reaches further towards the first channel."""
    squares = np.pad(x * x, [(0, 0), (size // 2, (size - 1) // 2)] + [(0, 0)] * (x.ndim - 2))
    return x / (k + alpha * np.lib.stride_tricks.sliding_window_view(squares, size, 1).mean(-1)) ** beta


@array
def normalize(x: Tensor, p: float, axis: int, eps: float) -> Tensor:
    if p == np.inf:
        norm = np.abs(x).max(axis, keepdims=True, initial=0)
    else:
        norm = (x * x if p == 2 else np.abs(x) ** p).sum(axis, keepdims=True) ** (1 / np.longdouble(p))
    return x / np.maximum(norm, eps)
