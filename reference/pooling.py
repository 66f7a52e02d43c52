"""Pools of any rank, over the axes that follow the batch and the channels."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

import numpy as np

from opconform.ref import Equal, Holds, Tensor, array, kink, plain, properties, put

from .data_formats import channels_first, in_format
from .windows import Padding, Sizes, Table, adaptive, gather, per_axis, sliding, window_padding


def _numbered(x: Tensor, tables: list[Table]) -> Tensor:
    """For each window, the flat positions of its elements in one channel; -1 for padding."""
    return gather(np.arange(prod(x.shape[2:])).reshape(x.shape[2:]), tables, -1)


def _maxima(x: Tensor, tables: list[Table]) -> tuple[Tensor, Tensor]:
    contents = gather(x, tables, -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min)
    positions = np.broadcast_to(_numbered(x, tables), contents.shape)
    return contents.max(-1), np.take_along_axis(positions, plain(contents).argmax(-1)[..., None], -1)[..., 0]


def _point_at_values(results: list[Tensor], x: Tensor, tables: list[Table]) -> Iterator[Equal | Holds]:
    values, indices = results
    inside = (indices[..., None] == _numbered(x, tables)).any(-1) & (indices >= 0)
    yield Holds("each index lies in its window", inside)
    planes = x.reshape(*x.shape[:2], prod(x.shape[2:]))
    found = np.take_along_axis(planes, indices.reshape(*x.shape[:2], prod(indices.shape[2:])), -1)
    yield Equal("x[indices] = values", found.reshape(values.shape), values)


@array
def max_pool(
    x: Tensor, kernel_size: Sizes, stride: Sizes | None, padding: Padding, dilation: Sizes, ceil_mode: bool
) -> tuple[Tensor, Tensor]:
    return _maxima(x, sliding(x.shape[2:], kernel_size, stride or kernel_size, padding, dilation, ceil_mode))


@array
def max_pool_values(
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding,
    dilation: Sizes,
    ceil_mode: bool = False,
    data_format: str | None = None,
) -> Tensor:
    values, _ = max_pool(channels_first(x, data_format), kernel_size, stride, padding, dilation, ceil_mode)
    return in_format(values, data_format)


@properties
def is_max_pool(
    results: list[Tensor], x: Tensor, kernel_size: Sizes, stride: Sizes | None, **options: Any
) -> Iterator[Equal | Holds]:
    yield from _point_at_values(results, x, sliding(x.shape[2:], kernel_size, stride or kernel_size, **options))


@array
def adaptive_max_pool(x: Tensor, output_size: Sizes) -> tuple[Tensor, Tensor]:
    return _maxima(x, adaptive(x.shape[2:], output_size))


@properties
def is_adaptive_max_pool(results: list[Tensor], x: Tensor, output_size: Sizes) -> Iterator[Equal | Holds]:
    yield from _point_at_values(results, x, adaptive(x.shape[2:], output_size))


def _count(shape: Sequence[int], tables: list[Table]) -> Tensor:
    """How many elements of each window lie within `shape`."""
    return gather(np.ones(shape, int), tables).sum(-1)


@array
def avg_pool(
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
    data_format: str | None = None,
) -> Tensor:
    """What a window overhangs beyond the padding is never counted."""
    x = channels_first(x, data_format)
    shape, stride = x.shape[2:], stride or kernel_size
    tables = sliding(shape, kernel_size, stride, padding, 1, ceil_mode)
    margins = window_padding(shape, kernel_size, stride, padding if count_include_pad else 0)
    count = _count(
        [length + sum(pair) for length, pair in zip(shape, margins, strict=True)],
        [table + before for table, (before, _) in zip(tables, margins, strict=True)],
    )
    return in_format(gather(x, tables).sum(-1) / (divisor_override or count), data_format)


@array
def adaptive_avg_pool(x: Tensor, output_size: Sizes, data_format: str | None = None) -> Tensor:
    x = channels_first(x, data_format)
    tables = adaptive(x.shape[2:], output_size)
    return in_format(gather(x, tables).sum(-1) / _count(x.shape[2:], tables), data_format)


@array
def lp_pool(
    x: Tensor,
    norm_type: float,
    kernel_size: Sizes,
    stride: Sizes | None,
    ceil_mode: bool,
    data_format: str | None = None,
) -> Tensor:
    x = channels_first(x, data_format)
    tables = sliding(x.shape[2:], kernel_size, stride or kernel_size, 0, 1, ceil_mode)
    if 1 < norm_type < 2:
        # A kernel may take the slope as (x / result)^(p - 1), whose quotient can underflow though the root does not.
        x = kink(x, (x != 0) & (np.abs(plain(x)) < x.limits[0] * np.abs(plain(x)).max(initial=0)))
    return in_format(gather(x**norm_type, tables).sum(-1) ** (1 / np.longdouble(norm_type)), data_format)


def _unpooled_shape(x: Tensor, kernel_size: Sizes, stride: Sizes | None, padding: Sizes) -> list[int]:
    axes = per_axis(x.ndim - 2, x.shape[2:], kernel_size, stride or kernel_size, padding)
    return [(count - 1) * step - 2 * pad + size for count, size, step, pad in axes]


def distinct_places(
    drawn: Tensor, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, rng: np.random.Generator
) -> Tensor:
    """Indices for `max_unpool` that do not repeat in a channel, since any writer to one place might win."""
    order = rng.random((*drawn.shape[:2], prod(_unpooled_shape(drawn, kernel_size, stride, padding)))).argsort(-1)
    return order[..., : prod(drawn.shape[2:])].reshape(drawn.shape)


@array
def max_unpool(x: Tensor, indices: Tensor, kernel_size: Sizes, stride: Sizes | None, padding: Sizes) -> Tensor:
    shape = _unpooled_shape(x, kernel_size, stride, padding)
    batch, channel, *_ = np.indices(x.shape)
    planes = put(np.zeros((*x.shape[:2], prod(shape)), x.dtype), (batch, channel, indices), x)
    return planes.reshape(*x.shape[:2], *shape)
