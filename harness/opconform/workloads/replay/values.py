"""Values like those that a tensor had when it was recorded."""

import math
from typing import Any

import numpy as np

from ... import dtypes
from ...cases import draws
from ...dtypes import Values
from ...spec.kinds import Shape
from ..records import Pattern, TensorSummary

#: With fewer elements, the two ends of the range would make the values less like the recorded ones, and not more.
_LEAST_WITH_ENDS = 16


def _hidden(shape: Shape) -> Values:
    """What a causal mask hides."""
    rows, columns = (1, 1, *shape)[-2:]
    hidden = np.arange(columns) > np.arange(rows)[:, None] + columns - rows
    return np.broadcast_to(hidden.reshape(shape[-2:]), shape)


def _folded(values: Values, low: float, high: float) -> Values:
    """Mirrored into the range. Clipping would make many equal terms, whose roundings do not cancel as real ones do."""
    width = high - low
    outside = (values < low) | (values > high)
    values[outside] = high - np.abs((values[outside] - low) % (2 * width) - width)
    return values


def reals(rng: np.random.Generator, tensor: TensorSummary, shape: Shape) -> Values:
    """Normal with the recorded mean and scale, within the range and with its ends; uniform if only that is known."""
    low, high, count = tensor.low, tensor.high, math.prod(shape)
    if low is not None and high is not None and low >= high:
        return np.full(shape, low)
    if not tensor.scale and low is not None and high is not None:
        values = rng.uniform(low / 2, high / 2, count) * 2
    else:
        values = rng.standard_normal(count) * (tensor.scale or 1) + (tensor.mean or 0)
    if low == 0:
        # As after a ReLU, whose zeros make the ties of the pooling that follows.
        np.maximum(values, 0, out=values)
    if low is None or high is None:
        return np.clip(values, low, high).reshape(shape)
    values = _folded(values, low, high)
    if count >= _LEAST_WITH_ENDS:
        values[rng.choice(count, 2, replace=False)] = low, high
    return values.reshape(shape)


def integers(rng: np.random.Generator, tensor: TensorSummary, shape: Shape, low: int, high: int) -> Values:
    """Between both ends, within the dtype."""
    limits: Any = np.iinfo(tensor.dtype)
    low, high = (min(max(end, limits.min), limits.max) for end in (low, max(low, high)))
    count = math.prod(shape)
    if tensor.pattern is Pattern.DISTINCT and count <= high - low + 1 < 1 << 62:
        return np.asarray(low + rng.choice(high - low + 1, shape, replace=False))
    values = rng.integers(low, high, count, limits.dtype, endpoint=True)
    # Few draws from a vocabulary would seldom meet its last part.
    values[-1:] = high
    return values.reshape(shape)


def indices(rng: np.random.Generator, tensor: TensorSummary, shape: Shape, bound: int, unique: bool | int) -> Values:
    """Valid ones below the bound, and within the recorded range as far as that still lies there."""
    if unique is not False:
        return draws.indices(rng, bound, shape, unique)
    low = int(tensor.low) if tensor.low is not None and 0 <= tensor.low < bound else 0
    high = int(tensor.high) if tensor.high is not None and low <= tensor.high < bound else bound - 1
    return integers(rng, tensor, shape, low, high)


def booleans(rng: np.random.Generator, tensor: TensorSummary, shape: Shape) -> Values:
    share = tensor.mean if tensor.mean is not None else ((tensor.low or 0) + (tensor.high != 0)) / 2
    if tensor.pattern is Pattern.CAUSAL:
        # Such a mask hides less than half, so its share says whether true means hidden.
        return np.array(_hidden(shape) == (share < 0.5))
    return np.asarray(rng.random(shape) < share)


def with_fill(rng: np.random.Generator, tensor: TensorSummary, values: Values) -> Values:
    """With the number that marks masked elements or ignored labels. Unless all are, no row is marked throughout."""
    if tensor.fill is None or not values.size:
        return values
    if tensor.pattern is Pattern.CAUSAL:
        marked = _hidden(values.shape)
    else:
        marked = np.asarray(rng.random(values.shape) < tensor.fill_share)
        if 0 < tensor.fill_share < 1 and values.ndim:
            marked.flat[-1] = True
            marked[..., 0] = False
    return np.where(marked, dtypes.cast_input(tensor.fill, dtypes.name_of(values.dtype)), values)
