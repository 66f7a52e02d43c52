"""The range and scale of a tensor's values."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from .journal import MeasuredValues

#: Up to these sizes all elements are read. Indices and masks get more, since their pattern matters.
MOST_FLOATS, MOST_INTEGERS = 1 << 14, 1 << 20
#: Masks hide elements with -inf, a dtype's lowest number, -1e9 or -1e4, which bfloat16 rounds to -9984.
_LARGEST_MASK_VALUE = -9984
_IGNORED_LABELS = (-100, -1, 255)
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


class ValueSample(NamedTuple):
    values: Any  # an array: the whole tensor in its shape, or else some of its elements
    extremes: tuple[float, float] | None = None  # of the whole tensor, if `values` is not that
    matrix: Any = None  # a function that gives the last matrix of the tensor, if `values` is not the whole


def spread_positions(size: int) -> Any:
    """Positions that meet all rows and columns alike, with no random generator."""
    return (np.arange(MOST_FLOATS) * _GOLDEN_RATIO % 1 * size).astype(np.int64)


def measure(sample: ValueSample) -> MeasuredValues:
    values = sample.values
    if values.dtype.kind == "c":
        values = np.stack([values.real, values.imag])
    if not values.size or values.dtype.kind not in "biuf":
        return {}
    with np.errstate(all="ignore"):
        measured, marked = _without_fill(values, sample.extremes)
    if marked and _is_causal(sample, measured):
        measured["pattern"] = "causal"
    elif values.dtype.kind in "iu" and not sample.extremes and values.size > 1:
        if measured.get("high", 0) - measured.get("low", 0) + 1 >= values.size == np.unique(values).size:
            measured["pattern"] = "distinct"
        elif values.shape[-1] > 2 and measured.get("scale") and (values[..., 1:] >= values[..., :-1]).all():
            measured["pattern"] = "sorted"
    return measured


def _without_fill(values: Any, extremes: tuple[float, float] | None) -> tuple[MeasuredValues, bool]:
    """Also whether the values could be a mask."""
    measured: MeasuredValues = {}
    low, high = extremes or (values.min().item(), values.max().item())
    kind, flat = values.dtype.kind, values.reshape(-1)
    fill, is_fill = _fill(flat, low, high)
    if fill is not None:
        measured = {"fill": fill, "fill_share": float(is_fill.mean())}
        flat = flat[~is_fill]
    if fill is not None or not math.isfinite(high - low):
        # A sample may lack the extreme that is not the fill.
        ends = np.array([end for end in extremes or () if math.isfinite(end) and end != fill], flat.dtype)
        flat = np.concatenate([flat[np.isfinite(flat)], ends])
        if not flat.size:
            return measured, False
        low, high = flat.min().item(), flat.max().item()
    if kind != "b":
        measured["low"], measured["high"] = low, high
    if low != high or kind == "b":
        # In units of the largest, so that no square overflows.
        unit = max(abs(low), abs(high)) or 1
        scaled = np.divide(flat, unit, dtype=np.float64)
        mean = float(scaled.sum()) / flat.size
        measured["mean"] = mean * unit
        if kind != "b":
            measured["scale"] = math.sqrt(np.square(scaled - mean).sum() / flat.size) * unit
    return measured, kind == "b" or (kind == "f" and fill is not None)


def _fill(flat: Any, low: float, high: float) -> tuple[float | None, Any]:
    """A value that marks elements, far from all the others; and the elements that have it."""
    if flat.dtype.kind == "f":
        if math.inf in (-low, high):
            fill = low if low == -math.inf else high
            return fill, flat == fill
        if low <= _LARGEST_MASK_VALUE and flat.size > 1:
            is_fill = flat <= 0.99 * low
            if is_fill.mean() > 0.01 and is_fill.sum() > 1 and (np.abs(flat[~is_fill]) < -low / 100).all():
                return low, is_fill
    elif flat.dtype.kind == "i" and low != high:
        for label in (end for end in (low, high) if end in _IGNORED_LABELS):
            others = flat[flat != label]
            if (others >= 0).all() and (label < 0 or (others < 200).all()):
                return label, flat == label
    return None, None


def _is_causal(sample: ValueSample, measured: MeasuredValues) -> bool:
    """A boolean mask may be true for what it hides, or for what it shows; its mean tells which."""
    matrices = sample.matrix() if sample.matrix else sample.values
    if matrices.ndim < 2 or min(matrices.shape[-2:]) < 2:
        return False
    rows, columns = matrices.shape[-2:]
    shown = np.tri(rows, columns, columns - rows, dtype=bool)
    if matrices.dtype.kind == "b":
        return bool((matrices == shown).all() or (matrices != shown).all())
    return bool(((matrices <= 0.99 * measured["fill"]) != shown).all())
