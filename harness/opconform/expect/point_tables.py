"""A scalar reference's value and derivatives at each of many points, with as few of them on Arb as can be."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from .. import progress
from ..dtypes import Values
from ..ref.workspace import LARGE, VERY_LARGE
from .differences import PointDerivatives, differentiate
from .points import ScalarFunction
from .twin import ACCEPTED_ERROR, twin_values

_NARROWED = {"f": np.float64, "c": np.complex128}
#: As a float64, a number of a half type has a sign, an exponent and at most ten more bits.
_HALF_BITS = 22
#: The twin is held against Arb on so many points, and on the extremes.
_SAMPLE = 128
#: Arb stops refining a value that is far below float32's least number.
_NEGLIGIBLE = 2.0**-152
#: Up to so many points, Arb costs little more than that sample does.
LEAST_FOR_TWIN = 4 * _SAMPLE


class PointTable(NamedTuple):
    value: Values
    decided: Values
    pole: Values
    derivatives: PointDerivatives

    @property
    def arrays(self) -> list[Values]:
        return [*self[:3], *self.derivatives]

    def mapped(self, function: Callable[[Values], Values]) -> "PointTable":
        return _table(list(map(function, self.arrays)))


def _table(arrays: Sequence[Values]) -> PointTable:
    return PointTable(arrays[0], arrays[1], arrays[2], PointDerivatives(*arrays[3:]))


def _numbered(values: Values) -> Values:
    """Each element's place among the distinct ones. Those of a half type need no sorting, since a table holds all."""
    bits = values.view(f"u{values.itemsize}")
    if values.dtype != np.float64 or len(values) < VERY_LARGE or (bits << _HALF_BITS).any():
        return np.unique(bits, return_inverse=True)[1]
    leading, present = (bits >> (64 - _HALF_BITS)).view(np.int64), np.zeros(1 << _HALF_BITS, bool)
    present[leading] = True
    return np.asarray(present.cumsum(dtype=np.int32)[leading] - 1, np.intp)


def _distinct(columns: Sequence[Values]) -> tuple[list[Values], Values]:
    """The distinct rows, and which of them each row is. Their bytes tell the two zeros apart."""
    narrow = [each.astype(_NARROWED.get(each.dtype.kind, each.dtype), copy=False) for each in columns]
    if len(narrow[0]) < LARGE:
        bits = np.concatenate([np.array(each).view(np.uint8).reshape(len(each), each.itemsize) for each in narrow], 1)
        numbers: dict[bytes, int] = {}
        rows = bits.view(f"V{bits.shape[1]}").ravel().tolist()
        which = np.array([numbers.setdefault(row, len(numbers)) for row in rows], np.intp)
    else:
        parts = [part for each in narrow for part in ((each.real, each.imag) if each.dtype.kind == "c" else (each,))]
        which, *others = map(_numbered, parts)
        for other in others:
            which = np.unique(which * len(which) + other, return_inverse=True)[1]
    example = np.empty(which.max(initial=-1) + 1, np.intp)
    example[which] = np.arange(len(which))
    return [each[example] for each in narrow], which


def _real_if_possible(values: Values) -> Values:
    return values if values.dtype.kind != "c" or np.count_nonzero(values.imag) else values.real


def _on_distinct(function: ScalarFunction, columns: Sequence[Values]) -> PointTable:
    """A part at a time, since balls take far more room than numbers."""
    count, parts = len(columns[0]), []
    for start in range(0, max(count, 1), LARGE):
        part = [column[start : start + LARGE] for column in columns]
        values = function.at_each(part)
        parts.append(PointTable(*values[:3], differentiate(function, part, values)))
        progress.advance(start / max(count, 1))
    whole = parts[0]
    if len(parts) > 1:
        whole = _table([np.concatenate(same) for same in zip(*(part.arrays for part in parts), strict=True)])
    return whole.mapped(_real_if_possible)


def by_balls(function: ScalarFunction, columns: Sequence[Values]) -> PointTable:
    distinct, which = _distinct(columns)
    return _on_distinct(function, distinct).mapped(lambda each: each[which])


def _in_float64(values: Values) -> Values:
    """A finite number stays finite."""
    if values.dtype.kind != "f":
        return values
    return np.where(np.isinf(values), values, np.clip(values, -1e300, 1e300)).astype(float)


def _sample(columns: Sequence[Values], accepted: Values) -> Values:
    rows = accepted.nonzero()[0]
    if not rows.size:
        return rows
    chosen = columns if accepted.all() else [column[rows] for column in columns]
    extremes = [end(each) for column in chosen for each in (column, np.abs(column)) for end in (np.argmin, np.argmax)]
    return np.unique(rows[[*np.random.default_rng(0).integers(len(rows), size=_SAMPLE), *extremes]])


@np.errstate(all="ignore")
def twin_agrees(function: ScalarFunction, columns: Sequence[Values]) -> bool:
    """With Arb, at those of the points that it accepts."""
    value, mine, accepted = twin_values(function.of_balls, columns, function.order)
    balls = by_balls(function, columns)
    sizes, theirs = np.abs(np.stack(columns, 1)), balls.derivatives
    value_scale = np.abs(balls.value) + (np.abs(theirs.slope) * sizes).sum(1)
    agrees = balls.decided & (np.abs(value - balls.value) <= 2 * ACCEPTED_ERROR * value_scale + _NEGLIGIBLE)
    # Differences on balls are good to a few bits more than float32.
    slope_scale = np.abs(theirs.slope) + np.abs(theirs.second) * sizes
    agrees &= (np.abs(mine.slope - theirs.slope) <= 2.0**-28 * slope_scale + _NEGLIGIBLE).all(1) | ~theirs.has_slope
    if function.order > 2:
        scale = np.abs(theirs.hessian).max((1, 2)) + (theirs.third_size * sizes).sum(1)
        error = np.abs(mine.hessian - theirs.hessian).max((1, 2))
        agrees &= (error <= 2.0**-28 * scale + _NEGLIGIBLE) | ~theirs.has_hessian
    return bool(agrees[accepted].all())


def _with_twin(function: ScalarFunction, columns: Sequence[Values]) -> PointTable | None:
    """None if Arb contradicts the twin."""
    # An output's budget has a term of the second order, which is under 2^-14 of it in float32 at such arguments.
    slope_is_enough = function.order == 1 and function.format.bits == 24 and all(np.abs(x).max() < 32 for x in columns)
    value, derivatives, accepted = twin_values(function.of_balls, columns, 0 if slope_is_enough else function.order)
    table = PointTable(value, np.ones(len(value), bool), np.zeros(len(value), bool), derivatives)
    if function.signed_zeros:
        accepted &= value != 0
    sample = _sample([*columns, value], accepted)
    if not twin_agrees(function, [column[sample] for column in columns]):
        return None
    rest = (~accepted).nonzero()[0]
    balls = by_balls(function, [column[rest] for column in columns])
    if any(each.dtype.kind == "c" for each in balls.arrays):
        return None
    for whole, part in zip(table.arrays, balls.arrays, strict=True):
        # Pages of zeros that are never written take no memory.
        if _has_content(whole[rest]) or _has_content(_in_float64(part)):
            whole[rest] = _in_float64(part)
    return table


def _repeats_often(columns: Sequence[Values]) -> bool:
    some_rows = [column[:: max(len(column) // (LARGE // 2), 1)][: LARGE // 2] for column in columns]
    return len(_distinct(some_rows)[0][0]) < 0.95 * len(some_rows[0])


@np.errstate(all="ignore")
def in_float64(function: ScalarFunction, columns: Sequence[Values]) -> PointTable:
    """For real numbers of float32 or less."""
    which = None
    if _repeats_often(columns):
        columns, which = _distinct(columns)
    all_real = all(each.dtype.kind == "f" for each in columns)
    table = _with_twin(function, columns) if all_real and len(columns[0]) >= LEAST_FOR_TWIN else None
    table = table or by_balls(function, columns).mapped(_in_float64)
    if which is None:
        return table
    return table.mapped(
        lambda each: each[which] if _has_content(each) else np.zeros((len(which), *each.shape[1:]), each.dtype)
    )


def _has_content(values: Values) -> bool:
    """A negative zero is content too."""
    return bool(np.ascontiguousarray(values).view(np.uint8).any())
