"""Interpolation, sampling on a grid, and the shuffles between channels and pixels."""

import itertools
from math import prod

import numpy as np

from opconform.ref import Tensor, array, inexact, kink, plain, undecided

from .data_formats import channels_first, in_format
from .formats import epsilon
from .pooling import adaptive_avg_pool
from .shapes import either
from .windows import Sizes

#: The free parameter of Keys' cubic kernel, as OpenCV, ONNX and PyTorch choose it.
CUBIC = -0.75
#: Pillow's, which antialiasing follows.
SMOOTH_CUBIC = -0.5
_NEAREST = ("nearest", "nearest-exact")


def _cubic_near(distance: Tensor, a: float) -> Tensor:
    return ((a + 2) * distance - (a + 3)) * distance * distance + 1


def _cubic_far(distance: Tensor, a: float) -> Tensor:
    return a * (((distance - 5) * distance + 8) * distance - 4)


def _taps(place: Tensor, mode: str, like: Tensor) -> list[tuple[Tensor, Tensor]]:
    """The positions and weights of the samples that make up the value at `place`. They may lie off the axis."""
    if mode == "nearest":
        return [(np.rint(plain(place)).astype(int), 1)]
    below = np.floor(plain(place)).astype(int)
    share = place - below + inexact(np.zeros(below.shape), like=like, size=np.abs(plain(place)) + 1)
    if mode != "bicubic":
        return [(below, 1 - share), (below + 1, share)]
    near = [_cubic_near(d, CUBIC) for d in (share, 1 - share)]
    far = [_cubic_far(d, CUBIC) for d in (1 + share, 2 - share)]
    return [(below - 1, far[0]), (below, near[0]), (below + 1, near[1]), (below + 2, far[1])]


def _antialiased(x: Tensor, place: Tensor, width: Tensor, mode: str) -> Tensor:
    """The kernel is stretched to `width`. Samples off the axis are left out, and the other weights add up to 1."""
    reach = 2 if mode == "bicubic" else 1
    span = int(np.ceil(reach * width))
    positions = np.floor(place).astype(int)[:, None] + np.arange(1 - span, span + 1)
    rounding = inexact(np.zeros(positions.shape), like=x, size=np.abs(place[:, None]) + 1 + np.zeros(positions.shape))
    distance = (np.abs(positions - place[:, None]) + rounding) / width
    weights = 1 - distance
    if mode == "bicubic":
        weights = np.where(distance < 1, _cubic_near(distance, SMOOTH_CUBIC), _cubic_far(distance, SMOOTH_CUBIC))
    weights = np.where((distance < reach) & (positions >= 0) & (positions < x.shape[-1]), weights, 0)
    return (x[..., np.clip(positions, 0, x.shape[-1] - 1)] * (weights / weights.sum(-1, keepdims=True))).sum(-1)


def _places(size: int, old: int, factor: float | None, centred: bool) -> Tensor:
    """Where each result begins on the old axis, or has its centre. They lie 1 / `factor` apart, or else fill it."""
    steps = np.arange(size, dtype=np.longdouble) + (0.5 if centred else 0)
    return steps * old / size if factor is None else steps / factor


def _nearest_samples(size: int, old: int, factor: float | None, mode: str) -> list[Tensor]:
    """The first and last that each result may take. They differ where the rounding of `factor` decides."""
    place = _places(size, old, factor, mode == "nearest-exact")
    slack = 0 if factor is None or np.float32(factor) == np.float64(factor) else place * 2.0**-22
    return [np.minimum(each.astype(int), old - 1) for each in (place - slack, place + slack)]


def _resized(x: Tensor, size: int, factor: float | None, mode: str, align_corners: bool | None, smooth: bool) -> Tensor:
    """`x` with `size` elements along its last axis."""
    old = x.shape[-1]
    if mode in _NEAREST:
        first, last = _nearest_samples(size, old, factor, mode)
        return either(x[..., first], x[..., last], first != last)
    if align_corners:
        place = np.arange(size) * np.longdouble(old - 1) / max(size - 1, 1)
    else:
        place = _places(size, old, factor, centred=True) - 0.5
    if smooth:
        spacing = np.longdouble(old) / size if factor is None else 1 / np.longdouble(factor)
        return _antialiased(x, place, np.maximum(spacing, 1), mode)
    return sum(x[..., np.clip(position, 0, old - 1)] * weight for position, weight in _taps(place, mode, x))


@array
def interpolate(
    x: Tensor,
    size: Sizes | None = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    scale_factor: float | list[float] | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
    data_format: str | None = None,
) -> Tensor:
    """A scale factor gives the size, rounded down. It also spaces the samples, unless it is recomputed from that."""
    if (size is None) == (scale_factor is None):
        raise ValueError("give either size or scale_factor")
    if antialias and (align_corners or mode in (*_NEAREST, "area")):
        raise ValueError("antialias is for linear and cubic modes without aligned corners")
    x = channels_first(x, data_format)
    sizes, factors = (np.broadcast_to(np.asarray(each), x.ndim - 2).tolist() for each in (size, scale_factor))
    if size is None:
        sizes = [int(old * factor) for old, factor in zip(x.shape[2:], factors, strict=True)]
    if mode == "area":
        return in_format(adaptive_avg_pool(x, sizes), data_format)
    factors = [None] * len(sizes) if recompute_scale_factor else factors
    has_two_samples: Tensor = np.False_
    for axis, (old, length, factor) in enumerate(zip(x.shape[2:], sizes, factors, strict=True), 2):
        x = np.moveaxis(_resized(np.moveaxis(x, axis, -1), length, factor, mode, align_corners, antialias), -1, axis)
        if mode in _NEAREST:
            has_two_samples = has_two_samples[..., None] | np.not_equal(*_nearest_samples(length, old, factor, mode))
    y = in_format(x, data_format)
    return undecided(y, in_format(has_two_samples[None, None], data_format)) if has_two_samples.any() else y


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


def _near_a_kink(place: Tensor, centre: Tensor, padding_mode: str) -> Tensor:
    """A kernel rounds the position, which in a wide image can carry a half type's into the next cell."""
    at, step = plain(place), 0.5 if padding_mode == "reflection" else 1
    rounding = 2 * epsilon(place) * np.maximum(np.abs(at), np.abs(at - centre))
    return (at % 0.5 == 0) | (np.abs(at - step * np.round(at / step)) <= rounding)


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
        place = kink(place, _near_a_kink(place, centre, padding_mode))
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
