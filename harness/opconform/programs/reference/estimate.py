"""A tensor as the reference knows it, and its conversion to another dtype."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Values
from ...ref.traced import Bound, DTypeLimits, Edge, Traced

#: The reference runs in float64, so it can hold a kernel's float64 to only so many bits.
_FINEST_ROUNDING = 2.0**-44
#: A bound of the first order holds only while it is below this share of the value.
_WIDEST = 0.25
#: Inputs are about 1 in size, so an error is never too wide for lying beside a smaller value than this.
_LEAST_SCALE = 2.0**-4


@dataclass(frozen=True, eq=False)
class Estimate:
    """A correct kernel's element lies within `error` of `value`, unless it is `undecided`.

    An error of zero means that every correct kernel has exactly that number.
    """

    dtype: str
    value: Values  # floats in float64, and others in their own dtype
    error: Values
    undecided: Values
    node: Traced | None = None  # for gradients; None if no floating-point input reaches it

    @classmethod
    def exactly(cls, values: Values) -> "Estimate":
        value = dtypes.widen(values, np.float64)
        return cls(dtypes.name_of(values.dtype), value, np.zeros(values.shape), np.zeros(values.shape, bool))

    @property
    def shape(self) -> tuple[int, ...]:
        return self.value.shape

    @property
    def is_float(self) -> bool:
        return dtypes.inexact(self.dtype)

    @property
    def is_exact(self) -> bool:
        return not (self.error.any() or self.undecided.any())

    def moved(self, move: Callable[..., Any], *others: "Estimate") -> "Estimate":
        """`move` takes an array of this estimate and one of each other, and only moves their elements."""
        parts = (self, *others)
        fields = ([getattr(part, name) for part in parts] for name in ("value", "error", "undecided"))
        value, error, undecided = (np.asarray(move(*arrays)) for arrays in fields)
        has_node = any(part.node is not None for part in parts)
        node = move(*(Traced(part.value) if part.node is None else part.node for part in parts)) if has_node else None
        return Estimate(self.dtype, value, error, undecided, node)


def rounding_of(dtype: str) -> float:
    return max(dtypes.format_of(dtype).u, _FINEST_ROUNDING)


def limits_of(dtype: str) -> DTypeLimits:
    form = dtypes.format_of(dtype)
    return DTypeLimits(rounding_of(dtype), form.tiny, form.max, every_step=True)


def traced(value: Values, error: Values, dtype: str, edges: list[Edge]) -> Traced:
    """An array that has just this error, and whose further steps are rounded in the dtype."""
    node = Traced(value, edges, carry=False)
    node.judged, node.is_half, node.longest_sum, node.latest_sum = limits_of(dtype), False, 1, 1
    return node.widen(Bound.ROUNDING, np.asarray(error, float))


def total_error(node: Traced, dtype: str) -> Values:
    bounds = node.bounds
    accumulation = 2 * min(rounding_of(dtype), 2.0**-24) * bounds.get(Bound.ACCUMULATION, 0)
    error = bounds.get(Bound.ROUNDING, 0) + bounds.get(Bound.OUT_OF_RANGE, 0) + accumulation
    return np.broadcast_to(error, node.shape)


def too_wide(value: Values, error: Values) -> Values:
    sizes = np.abs(np.nan_to_num(value, posinf=0, neginf=0))
    usual = np.median(sizes.ravel()[:: sizes.size // 256 | 1])
    return np.asarray(~(error <= _WIDEST * np.maximum(sizes, max(usual, _LEAST_SCALE))))


def gradient_edge(parent: Traced | None, dtype: str, unknown: Values, roundings: float) -> list[Edge]:
    """A gradient passes this edge in the dtype, and gains so many roundings of itself.

    Where it is `unknown`, or depends on the choice of a slope at a kink, it becomes NaN, which no later step loses.
    """

    def backward(gradient: Traced) -> Traced:
        at_kink = gradient.bounds.get(Bound.SUBGRADIENT, 0) > 0
        value = np.where(unknown | at_kink, np.nan, gradient.value)
        own = (roundings + gradient.longest_sum / 4) * rounding_of(dtype) * np.abs(value) + limits_of(dtype).underflow
        error = total_error(gradient, dtype) + own
        return traced(np.where(np.abs(value) + error > limits_of(dtype).max, np.nan, value), error, dtype, [])

    return [] if parent is None else [Edge(parent, lambda bound, _: bound, backward)]


def perhaps_overwritten(before: Estimate, written: Estimate) -> Estimate:
    """Each element may now come from either. So all are undecided, as is every gradient that passes through them."""

    def edge(parent: Traced) -> Edge:
        unknown = traced(np.full(parent.shape, np.nan), np.zeros(()), before.dtype, [])
        return Edge(parent, lambda bound, _: bound, lambda _: unknown)

    edges = [edge(each.node) for each in (before, written) if each.node is not None]
    node = Traced(before.value, edges, carry=False) if edges else None
    return replace(before, undecided=np.ones(before.shape, bool), node=node)


def stored(estimate: Estimate, rounded: Values | bool) -> Estimate:
    """Floats once they lie in a tensor of their dtype. Those that it cannot hold are `rounded` too."""
    value, dtype, limits = estimate.value, estimate.dtype, limits_of(estimate.dtype)
    finite = np.isfinite(value)
    rounded = finite & (rounded | (dtypes.widen(dtypes.cast_input(value, dtype), np.float64) != value))
    error = estimate.error + np.where(rounded, limits.unit_roundoff * np.abs(value) + limits.underflow, 0)
    undecided = estimate.undecided | (finite & (np.abs(value) + error > limits.max))
    if error.any():
        undecided = undecided | too_wide(value, error)
    return replace(estimate, error=np.where(undecided | ~finite, 0, error), undecided=np.asarray(undecided))


def _to_whole(estimate: Estimate, dtype: str) -> Estimate:
    value, error = estimate.value, estimate.error
    if dtype == "bool":
        open_ = (error > 0) & (np.abs(value) <= error)
    else:
        info: Any = np.iinfo(dtype)
        fits = (value > info.min - 1.0) & (value < info.max + 1.0)
        open_, value = ~fits | (np.trunc(value - error) != np.trunc(value + error)), np.where(fits, value, 0)
    return replace(Estimate.exactly(np.asarray(value).astype(dtype)), undecided=np.asarray(estimate.undecided | open_))


def converted(estimate: Estimate, dtype: str) -> Estimate:
    """A compiler may leave a rounding out, so the value stays and its error grows."""
    if estimate.dtype == dtype:
        return estimate
    if not dtypes.inexact(dtype):
        if estimate.is_float:
            return _to_whole(estimate, dtype)
        return replace(estimate, dtype=dtype, value=estimate.value.astype(dtype))
    value = estimate.value.astype(np.float64)
    rounded = estimate.error > 0 if estimate.is_float else np.abs(value) >= 2.0**53
    result = stored(replace(estimate, dtype=dtype, value=value), rounded)
    if estimate.node is None:
        return result
    return replace(result, node=Traced(value, gradient_edge(estimate.node, dtype, result.undecided, 1), carry=False))
