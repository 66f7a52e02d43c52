"""A half-precision array as a whole. Errors that each element alone might have are wrong when most elements have them.

docs/budgets.md gives the reason for each rule.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.deviations import effective_count
from ..terms import Reason
from .error_tally import OUTER_MARGIN
from .limits import Limits

#: Fewer elements say nothing that the worst of them does not, unless they are long sums.
_LEAST_ELEMENTS = 8
#: So many elements far from their values are a lost part, however small they are beside `atol`.
_LEAST_STRAYS = 32
#: What a figure may gain by chance on one element, in its own units. It shrinks with the root of their number.
_CHANCE = 3
#: In roundings: what constants such as 1 / n and sqrt(2), and the result's own rounding, do to all elements alike.
_ALWAYS_SHARED = 1.5
#: A kernel may round a sum of this many terms a few times on the way.
_LONG_SUM, _PARTIAL_SUMS = 256, 2
_SAMPLE = 4096
#: A warp's width. So many neighbours may be off by this many times the limit on the whole array's spread.
_NEIGHBOURS, _NEIGHBOURS_ROOM = 32, 2
#: In a smaller array, the others do not hide them.
_LEAST_FOR_NEIGHBOURS = 1024


class WholeArrayError(NamedTuple):
    """The figure that is nearest to its limit, or furthest beyond."""

    reason: Reason
    figure: float
    limit: float
    elements: int  # how many it is about
    position: int  # the flat index of the element that is furthest off
    error: float  # of that element

    @property
    def excess(self) -> float:
        return self.figure / self.limit


class _Sums(NamedTuple):
    """Over elements. Errors and values are in deviations, which a right kernel's errors stay under on average."""

    elements: float
    strays: float
    squared_errors: float
    errors_by_values: float
    squared_values: float
    shared_by_values: float


def _is_measured(actual: Values, limits: Limits) -> Values:
    """The rules for single elements deal with the rest."""
    expected = limits.expected
    measured = np.isfinite(actual) & (np.abs(limits.value) <= limits.format.max) & ~limits.undecided
    if expected.subgradient_width is not None:
        measured &= expected.subgradient_width == 0
    return np.asarray(measured & (expected.deviation != 0))


def _deviations(limits: Limits) -> tuple[Values, Values]:
    """In all, and the part that does not average out over the elements."""
    expected, form = limits.expected, limits.half_format
    assert expected.deviation is not None
    rounding = form.u * limits.size
    underflow = form.least if form == dtypes.format_of("float16") else form.tiny
    absolute = limits.accumulator_error + (limits.tolerance.floor + underflow)
    if expected.overflow_allowance is not None:
        absolute = absolute + expected.overflow_allowance
    partial_sums = _PARTIAL_SUMS * rounding**2 if expected.terms >= _LONG_SUM else 0
    total = np.sqrt(np.square(np.maximum(rounding, expected.deviation)) + partial_sums) + absolute
    shared = 0 if expected.shared_deviation is None else np.square(expected.shared_deviation, dtype=rounding.dtype)
    return total, np.sqrt((_ALWAYS_SHARED * rounding) ** 2 + shared + absolute**2)


def _spread_of_neighbours(distances: Values, limit: float) -> float:
    """The largest root mean square of neighbours in a row or a column. It takes a quarter of them to reach `limit`."""
    squares = np.minimum(distances, 2 * limit, dtype=float) ** 2
    largest = 0.0
    for lines in (squares.reshape(-1), squares.reshape(-1, squares.shape[-1])):
        totals = lines.cumsum(0)
        largest = max(largest, (totals[_NEIGHBOURS:] - totals[:-_NEIGHBOURS]).max(initial=0))
    return math.sqrt(largest / _NEIGHBOURS)


def whole_array_error(blocks: Iterable[tuple[Values, Limits]], shape: tuple[int, ...]) -> WholeArrayError | None:
    """Of a result in flat blocks, for which `Limits.accumulates_in_float32`. None if too little can be measured."""
    parts, samples, start, size = [], [], 0, math.prod(shape)
    all_distances = np.empty(size, np.float32)
    worst = (0.0, 0, 0.0)
    for block, limits in blocks:
        actual = dtypes.widen(block, limits.value.dtype.type)
        measured, tolerance = _is_measured(actual, limits), limits.tolerance
        deviation, shared = _deviations(limits)
        measured &= np.isfinite(deviation) & np.isfinite(shared)
        errors = np.where(measured, (actual - limits.value) / deviation, 0)
        values = np.where(measured, limits.value / deviation, 0)
        shares = np.where(measured, shared / deviation, 0)
        sizes, distances = np.abs(values), np.abs(errors)
        strays = distances > max(tolerance.half.outer, tolerance.k) + tolerance.rtol * sizes
        counts = np.count_nonzero(measured), np.count_nonzero(strays)
        parts.append((*counts, errors @ errors, errors @ values, values @ values, sizes @ shares))
        at = int(distances.argmax())
        if distances[at] > worst[0]:
            worst = float(distances[at]), start + at, float(distances[at] * deviation[at])
        samples.append(limits.value[measured][:: size // _SAMPLE | 1])
        all_distances[start : start + len(actual)] = distances
        start += len(actual)
    sums = _Sums(*np.sum(parts, 0).astype(float).tolist())
    if sums.elements < (1 if limits.expected.terms >= _LONG_SUM else _LEAST_ELEMENTS):
        return None
    # Equal values are rounded alike, so they count as one.
    chance = _CHANCE / math.sqrt(effective_count(np.concatenate(samples)))
    half, count = tolerance.half, int(sums.elements)
    # An operator whose elements get a larger k has as much more room here.
    room = max(tolerance.k / 4, 1)
    figures = []
    if sums.squared_values:
        limit = half.bias * sums.shared_by_values + chance * math.sqrt(sums.squared_values * count)
        slope = sums.errors_by_values / sums.squared_values
        figures.append((Reason.BIASED, abs(slope), room * limit / sums.squared_values, count))
    if tolerance.by_formula:
        spread = math.sqrt(sums.squared_errors / count)
        figures.append((Reason.WIDE_SPREAD, spread, room * half.spread * (1 + chance), count))
        figures.append((Reason.STRAY_ELEMENTS, sums.strays, _LEAST_STRAYS, int(sums.strays)))
        limit = room * half.spread * (_NEIGHBOURS_ROOM + chance)
        if size >= _LEAST_FOR_NEIGHBOURS and worst[0] * OUTER_MARGIN > limit:
            spread = _spread_of_neighbours(all_distances.reshape(shape), limit)
            figures.append((Reason.WRONG_NEIGHBOURS, spread, limit, _NEIGHBOURS))
    # They are in the order of how much they say about the cause.
    found = [WholeArrayError(*each, *worst[1:]) for each in figures]
    return max(found, key=lambda each: min(each.excess, 1), default=None)
