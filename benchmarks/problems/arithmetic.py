"""The arithmetic of GPU kernels, imitated in float32 on the CPU."""

import math

import torch

LOG2_E = math.log2(math.e)


def rounded(x, dtype):
    """The float32 values after a store in `dtype` and a load."""
    return x.to(dtype).float()


def truncated(x, dtype):
    """Float32 values stored in a half type by rounding towards zero."""
    nearest = x.to(dtype)
    rounded_away = nearest.float().abs() > x.abs()
    return (nearest.view(torch.int16) - rounded_away.to(torch.int16)).view(dtype)


def to_tf32(x):
    """The operand that a tensor core sees: 10 of float32's 23 fraction bits."""
    return (x.float().view(torch.int32) & -(1 << 13)).view(torch.float32)


def tiles(length, size):
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def last_tile_start(length, size):
    return (length - 1) // size * size


def without_last_tile(x, size, dim=-1):
    """A copy with zeros in the last tile along `dim`."""
    start = last_tile_start(x.shape[dim], size)
    return x.index_fill(dim, torch.arange(start, x.shape[dim]), 0)


def accumulate(terms, accumulator=torch.float32):
    """Add float32 terms in order, keeping the running total in `accumulator`."""
    total = 0
    for term in terms:
        total = rounded(total + term, accumulator)
    return total


def tiled_sum(x, dim, tile, accumulator=torch.float32):
    """A sum that goes tile by tile and keeps `dim`."""
    return accumulate((part.sum(dim, keepdim=True) for part in x.split(tile, dim)), accumulator)


def product(a, b, tile=64, splits=1, accumulator=torch.float32):
    """`a @ b` in float32, in tiles along K. With split-K, each split sums its own share of the tiles."""
    a, b = a.float(), b.float()
    steps = tiles(a.shape[-1], tile)
    shares = [steps[first::splits] for first in range(min(splits, len(steps)))]
    return sum(accumulate((a[..., k] @ b[..., k, :] for k in share), accumulator) for share in shares)
