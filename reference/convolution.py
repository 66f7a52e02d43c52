"""Convolutions, of any rank."""

import numpy as np

from opconform.ref import Tensor, array

Sizes = int | list[int]


def per_axis(value: Sizes, rank: int) -> list[int]:
    return [value] * rank if isinstance(value, int) else list(value)


def windows(x: Tensor, kernel: list[int], stride: Sizes, padding: Sizes, dilation: Sizes, fill: float = 0) -> Tensor:
    """The windows over the last axes of `x`, with shape (leading..., positions..., kernel...)."""
    rank = len(kernel)
    stride, padding, dilation = (per_axis(value, rank) for value in (stride, padding, dilation))
    padded = np.pad(x, [(0, 0)] * (x.ndim - rank) + [(pad, pad) for pad in padding], constant_values=fill)
    spans = tuple(step * (size - 1) + 1 for step, size in zip(dilation, kernel, strict=True))
    every = np.lib.stride_tricks.sliding_window_view(padded, spans, tuple(range(-rank, 0)))
    return every[(..., *(slice(None, None, step) for step in stride + dilation))]


@array
def conv(
    x: Tensor, weight: Tensor, bias: Tensor, stride: Sizes, padding: Sizes, dilation: Sizes, groups: int
) -> Tensor:
    """Cross-correlation, as the frameworks define convolution."""
    filters, channels, *kernel = weight.shape
    patches = windows(x, kernel, stride, padding, dilation)
    positions = patches.shape[2 : 2 + len(kernel)]
    patches = patches.reshape(len(x), groups, channels, int(np.prod(positions)), int(np.prod(kernel)))
    y = np.einsum("ngcpk,gock->ngop", patches, weight.reshape(groups, filters // groups, channels, -1))
    y = y.reshape(len(x), filters, *positions)
    return y if bias is None else y + bias.reshape(-1, *[1] * len(kernel))
