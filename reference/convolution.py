"""Convolutions of any rank, and the patches that they are made of."""

from collections.abc import Callable
from math import prod

import numpy as np

from opconform.ref import Tensor, array, in_blocks, plain, undecided

from .data_formats import channels_first, in_format
from .windows import Padding, Sizes, explicit_padding, gather, overlap_add, per_axis, sliding


def _biased(y: Tensor, bias: Tensor) -> Tensor:
    return y if bias is None else y + bias.reshape(-1, *[1] * (y.ndim - 2))


def _output(y: Tensor, filters: Tensor, padded: Callable[[], Tensor], data_format: str | None) -> Tensor:
    """Kernels may multiply a weight by the zeros of padding or pass them over, which differ if it is not finite.

    `filters` has the weights of each output channel along its first axis; `padded` gives the places that meet them.
    """
    wild = ~np.isfinite(plain(filters)).reshape(len(filters), -1).all(1)
    if not wild.any():
        return in_format(y, data_format)
    return undecided(
        in_format(y, data_format), in_format(wild.reshape(-1, *[1] * (y.ndim - 2)) & padded(), data_format)
    )


def _filters_first(weight: Tensor, weight_format: str | None) -> Tensor:
    """A format such as HWIO names the axes: O for the filters, and I for the channels that each reads."""
    if weight_format is None:
        return weight
    return np.moveaxis(weight, (weight_format.index("O"), weight_format.index("I")), (0, 1))


@array
def conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    stride: Sizes,
    padding: Padding,
    dilation: Sizes,
    groups: int,
    data_format: str | None = None,
    weight_format: str | None = None,
) -> Tensor:
    """Cross-correlation, as the frameworks define convolution."""
    x, weight = channels_first(x, data_format), _filters_first(weight, weight_format)
    filters, channels, *kernel = weight.shape
    tables = sliding(x.shape[2:], kernel, stride, padding, dilation)
    positions = [len(table) for table in tables]

    def correlate(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        patches = gather(x, tables).reshape(len(x), groups, channels, prod(positions), prod(kernel))
        y = np.einsum("ngcpk,gock->ngop", patches, weight.reshape(groups, filters // groups, channels, -1))
        return _biased(y.reshape(len(x), filters, *positions), bias)

    def padded() -> Tensor:
        return (plain(gather(np.ones((1, 1, *x.shape[2:])), tables)) == 0).any(-1)

    return _output(in_blocks(correlate, x, weight, bias, axes=[0, None, None]), weight, padded, data_format)


@array
def conv_transpose(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    stride: Sizes,
    padding: Padding,
    output_padding: Sizes,
    groups: int,
    dilation: Sizes,
    data_format: str | None = None,
) -> Tensor:
    """Each element of `x` adds a multiple of the kernel to the window that `conv` would have read it from.

    Padding is taken off the result. With "same", that has `stride` elements for each of `x`.
    """
    x = channels_first(x, data_format)
    channels, filters, *kernel = weight.shape
    positions = x.shape[2:]
    axes = per_axis(len(kernel), positions, kernel, stride, dilation, output_padding)
    pairs = explicit_padding(padding, len(kernel), [gap * (size - 1) + 1 - step for _, size, step, gap, _ in axes])
    whole = [(count - 1) * step + gap * (size - 1) + 1 + extra for count, size, step, gap, extra in axes]
    shape = [length - sum(pair) for length, pair in zip(whole, pairs, strict=True)]
    tables = [t[:count] for t, count in zip(sliding(shape, kernel, stride, pairs, dilation), positions, strict=True)]
    patches = np.einsum(
        "ngcp,gcok->ngopk",
        x.reshape(len(x), groups, channels // groups, prod(positions)),
        weight.reshape(groups, channels // groups, filters, -1),
    )
    y = _biased(overlap_add(patches.reshape(len(x), groups * filters, *positions, prod(kernel)), tables, shape), bias)
    # It is a convolution of `x` with zeros around and between its elements, which any output may meet.
    by_output = plain(weight).reshape(groups, channels // groups, filters, -1).swapaxes(1, 2)
    return _output(y, by_output.reshape(groups * filters, -1), lambda: ~np.isnan(plain(y)), data_format)


@array
def im2col(x: Tensor, kernel_size: Sizes, dilation: Sizes, padding: Sizes, stride: Sizes) -> Tensor:
    patches = gather(x, sliding(x.shape[2:], kernel_size, stride, padding, dilation))
    batch, channels, *positions, size = patches.shape
    return np.moveaxis(patches, -1, 2).reshape(batch, channels * size, prod(positions))


@array
def fold(
    x: Tensor, output_size: list[int], kernel_size: Sizes, dilation: Sizes, padding: Sizes, stride: Sizes
) -> Tensor:
    tables = sliding(output_size, kernel_size, stride, padding, dilation)
    size = prod(table.shape[1] for table in tables)
    patches = x.reshape(len(x), x.shape[1] // size, size, *map(len, tables))
    return overlap_add(np.moveaxis(patches, 2, -1), tables, output_size)
