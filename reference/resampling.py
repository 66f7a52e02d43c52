"""Interpolation."""

import numpy as np

from opconform.ref import Tensor, array, inexact


def _resized(x: Tensor, size: int, mode: str, align_corners: bool | None) -> Tensor:
    """`x` with `size` elements along its last axis."""
    old, steps = x.shape[-1], np.arange(size)
    if mode == "nearest":
        return x[..., steps * old // size]
    if align_corners:
        place = steps * np.longdouble(old - 1) / max(size - 1, 1)
    else:
        place = np.maximum((steps + 0.5) * np.longdouble(old) / size - 0.5, 0)
    below = np.minimum(place.astype(int), old - 1)
    share = inexact(place - below, like=x, size=place + 1)
    return x[..., below] * (1 - share) + x[..., np.minimum(below + 1, old - 1)] * share


@array
def interpolate(x: Tensor, size: list[int], mode: str, align_corners: bool | None) -> Tensor:
    for axis, length in enumerate(size, 2):
        x = np.moveaxis(_resized(np.moveaxis(x, axis, -1), length, mode, align_corners), -1, axis)
    return x
