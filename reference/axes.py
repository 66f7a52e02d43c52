"""What reductions share: seeing any set of axes as one."""

import math

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opconform.ref import Tensor

#: An axis, several, or None for all.
Axes = int | list[int] | None


def reduced(x: Tensor, axis: Axes) -> tuple[int, ...]:
    return tuple(range(x.ndim)) if axis is None else normalize_axis_tuple(axis, x.ndim)


def slices(x: Tensor, axis: Axes, keepdims: bool = False) -> Tensor:
    """`x` in the shape of its reduction, with one more axis at the end that holds what each element reduces."""
    axes = reduced(x, axis)
    shape = [1 if at in axes else size for at, size in enumerate(x.shape) if keepdims or at not in axes]
    return np.moveaxis(x, axes, range(-len(axes), 0)).reshape(*shape, math.prod(x.shape[at] for at in axes))


def picked(rows: Tensor, index: Tensor) -> Tensor:
    """One element of each slice."""
    return np.take_along_axis(rows, np.expand_dims(index, -1), -1)[..., 0]
