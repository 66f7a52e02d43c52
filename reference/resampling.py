"""Interpolation, sampling on a grid, and the shuffles between channels and pixels."""

import itertools
from math import prod

import numpy as np

from opconform.ref import Tensor, array, inexact, kink, plain

from .pooling import adaptive_avg_pool

#: The free parameter of Keys' cubic kernel, as OpenCV, ONNX and PyTorch choose it.
CUBIC = -0.75


def _taps(place: Tensor, mode: str, like: Tensor) -> list[tuple[Tensor, Tensor]]:
    """The positions and weights of the samples that make up the value at `place`. They may lie off the axis."""
    if mode == "nearest":
        return [(np.rint(plain(place)).astype(int), 1)]
    below = np.floor(plain(place)).astype(int)
    share = place - below + inexact(np.zeros(below.shape), like=like, size=np.abs(plain(place)) + 1)
    if mode != "bicubic":
        return [(below, 1 - share), (below + 1, share)]
    near = [((CUBIC + 2) * d - (CUBIC + 3)) * d * d + 1 for d in (share, 1 - share)]
    far = [CUBIC * (((d - 5) * d + 8) * d - 4) for d in (1 + share, 2 - share)]
    return [(below - 1, far[0]), (below, near[0]), (below + 1, near[1]), (below + 2, far[1])]


def _resized(x: Tensor, size: int, mode: str, align_corners: bool | None) -> Tensor:
    """`x` with `size` elements along its last axis."""
    old, steps = x.shape[-1], np.arange(size)
    if mode == "nearest":
        return x[..., steps * old // size]
    if mode == "nearest-exact":
        return x[..., (2 * steps + 1) * old // (2 * size)]
    if align_corners:
        place = steps * np.longdouble(old - 1) / max(size - 1, 1)
    else:
        place = (steps + 0.5) * np.longdouble(old) / size - 0.5
    return sum(x[..., np.clip(position, 0, old - 1)] * weight for position, weight in _taps(place, mode, x))


@array
def interpolate(x: Tensor, size: list[int], mode: str, align_corners: bool | None) -> Tensor:
    if mode == "area":
        return adaptive_avg_pool(x, size)
    for axis, length in enumerate(size, 2):
        x = np.moveaxis(_resized(np.moveaxis(x, axis, -1), length, mode, align_corners), -1, axis)
    return x


def _pixel_scale(x: Tensor, align_corners: bool) -> tuple[Tensor, Tensor]:
    """Half the extent and the centre of each axis, the last axis first: they take [-1, 1] to positions."""
    lengths = np.array(x.shape[:1:-1])
    return (lengths - align_corners) / 2, (lengths - 1) / 2


def clear_of_edges(drawn: Tensor, x: Tensor, mode: str, align_corners: bool) -> Tensor:
    """A grid within three widths of the image, which no rounding carries over a jump of the value or of its slope.

    Those lie at whole and half positions. Multiples of 1/2 are computed exactly, so stay unless the value jumps.
    """
    half, centre = _pixel_scale(x, align_corners)
    grid = np.fmod(drawn, 3)
    place = grid * half + centre
    moved = grid + (0.15 - 0.6 * (place % 0.5)) / np.maximum(half, 0.5)
    return np.where((grid % 0.5 == 0) & (mode != "nearest"), grid, moved)


def _padded(position: Tensor, length: int, padding_mode: str, align_corners: bool) -> Tensor:
    """The element that stands at each position; `length` for a zero."""
    if padding_mode == "zeros":
        return np.where((position >= 0) & (position < length), position, length)
    if padding_mode == "border":
        return np.clip(position, 0, length - 1)
    period = max(2 * (length - align_corners), 1)
    return np.minimum(position % period, (-position - (not align_corners)) % period)


@array
def grid_sample(x: Tensor, grid: Tensor, mode: str, padding_mode: str, align_corners: bool) -> Tensor:
    half, centre = _pixel_scale(x, align_corners)
    place = grid * half + centre
    if mode == "bilinear":
        place = kink(place, plain(place) % 0.5 == 0)
    axes = [
        [(_padded(at, length, padding_mode, align_corners), w) for at, w in _taps(place[..., -1 - axis], mode, x)]
        for axis, length in enumerate(x.shape[2:])
    ]
    image = np.pad(np.moveaxis(x, 1, 0), [(0, 0)] * 2 + [(0, 1)] * len(axes))
    batch = np.indices(grid.shape[:-1])[0]
    total: Tensor = sum(
        image[(slice(None), batch, *(at for at, _ in corner))] * prod(weight for _, weight in corner)
        for corner in itertools.product(*axes)
    )
    return np.moveaxis(total, 0, 1)


@array
def affine_grid(theta: Tensor, size: list[int], align_corners: bool) -> Tensor:
    lines = [(2 * np.arange(n, dtype=np.longdouble) + 1 - n) / (n - align_corners) for n in size[2:]]
    points = np.stack([*np.meshgrid(*lines, indexing="ij")[::-1], np.ones(size[2:])], -1)
    return np.einsum("nij,...j->n...i", theta, inexact(points, like=theta, size=np.ones(points.shape)))


@array
def pixel_shuffle(x: Tensor, factor: int) -> Tensor:
    *batch, channels, height, width = x.shape
    blocks = x.reshape(*batch, channels // factor**2, factor, factor, height, width)
    return np.moveaxis(blocks, (-4, -3), (-3, -1)).reshape(*blocks.shape[:-4], height * factor, width * factor)


@array
def pixel_unshuffle(x: Tensor, factor: int) -> Tensor:
    *batch, channels, height, width = x.shape
    blocks = x.reshape(*batch, channels, height // factor, factor, width // factor, factor)
    planes = np.moveaxis(blocks, (-3, -1), (-4, -3))
    return planes.reshape(*batch, channels * factor**2, *planes.shape[-2:])


@array
def channel_shuffle(x: Tensor, groups: int) -> Tensor:
    return x[:, np.arange(x.shape[1]).reshape(groups, -1).T.ravel()]
