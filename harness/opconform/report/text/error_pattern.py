"""Where an array is wrong, and in what way, in words that point to the line of a kernel."""

import numpy as np

from ... import dtypes
from ...dtypes import Values
from ...matching.measuring import ELEMENT_LIMIT
from ...matching.mismatches import WrongValues

#: From this many deviations on, an element is taken to be part of the fault.
_SUSPECT = ELEMENT_LIMIT * 0.6
#: A cause is named if it leaves no more than this share of the error unexplained.
_UNEXPLAINED = 0.35
_LEAST_TILE = 8
#: A larger mean error comes from some elements that are far off, unless one factor explains all of them.
_SMALL_BIAS = 0.05


def _axis_name(axis: int, ndim: int, count: int) -> str:
    word = "element" if ndim == 1 else {1: "column", 2: "row"}.get(ndim - axis)
    return f"{word}{'s' * (count > 1)}" if word else f"axis {axis} at"


def _positions(indices: Values) -> str:
    first, last, steps = indices[0], indices[-1], np.unique(np.diff(indices))
    if len(indices) <= 2:
        return " and ".join(map(str, indices))
    if 2 * len(indices) > last - first + 1 and (len(steps) > 1 or steps[0] == 1):
        return f"{first} to {last}"
    if len(steps) == 1:
        return f"{first} to {last} in steps of {steps[0]}"
    return ", ".join(map(str, indices[:5])) + (f" and {len(indices) - 5} more" if len(indices) > 5 else "")


def _is_last_tile(indices: Values, size: int) -> bool:
    start = int(indices[0])
    return indices[-1] == size - 1 and 2 * len(indices) > size - start and start >= size / 2 and not start % _LEAST_TILE


def _triangle(wrong: Values) -> str:
    if wrong.ndim < 2 or min(wrong.shape[-2:]) < _LEAST_TILE:
        return ""
    rows, columns = np.nonzero(wrong.reshape(-1, *wrong.shape[-2:]).any(0))
    if len(set(rows)) < wrong.shape[-2] / 2 or len(set(columns)) < wrong.shape[-1] / 2:
        return ""
    sides = {
        "on the diagonal": rows == columns,
        "above the diagonal": rows < columns,
        "below the diagonal": rows > columns,
    }
    return next((side for side, holds in sides.items() if holds.all()), "")


def _place(wrong: Values) -> str:
    """Empty if the elements are spread over the whole array."""
    if triangle := _triangle(wrong):
        return triangle
    parts, tiles = [], []
    for axis, size in enumerate(wrong.shape):
        indices = np.flatnonzero(wrong.any(tuple(other for other in range(wrong.ndim) if other != axis)))
        is_everywhere = len(indices) > 0.8 * size and indices[0] < 0.1 * size and indices[-1] >= 0.9 * (size - 1)
        if not is_everywhere:
            parts.append(f"{_axis_name(axis, wrong.ndim, len(indices))} {_positions(indices)}")
            tiles.append(_is_last_tile(indices, size))
    return ", ".join(parts) + (": the last tile" if any(tiles) and all(tiles[-2:]) else "")


def _factor(factor: float) -> str:
    if 0.5 < factor < 1.5:
        return f"{abs(factor - 1) * 100:.2g}% too {'large' if factor > 1 else 'small'}"
    return "of the wrong sign" if abs(factor + 1) < 0.02 else f"{factor:.3g} times the right value"


def _manner(actual: Values, expected: Values) -> str:
    """What all of these elements have in common, if anything."""
    for word, holds in (("NaN", np.isnan(actual)), ("infinite", np.isinf(actual)), ("zero", actual == 0)):
        if holds.all():
            return word
    finite = np.isfinite(actual) & np.isfinite(expected)
    actual, expected = actual[finite], expected[finite]
    errors, squared = actual - expected, np.vdot(expected, expected).real
    if len(errors) < 4 or not squared:
        return ""
    slope, size = np.vdot(expected, errors).real / squared, np.linalg.norm(errors)
    if np.linalg.norm(errors - slope * expected) <= _UNEXPLAINED * size:
        return _factor(1 + slope)
    return f"off by {errors.mean():.3g}" if np.linalg.norm(errors - errors.mean()) <= _UNEXPLAINED * size else ""


def _have_bias(actual: Values, expected: Values, bias: float) -> bool:
    """These elements have at least half of it."""
    finite = np.isfinite(actual) & np.isfinite(expected)
    actual, expected = actual[finite], expected[finite]
    return bool(2 * np.vdot(np.sign(expected), actual - expected).real * bias > bias**2 * np.abs(expected).sum())


def pattern(values: WrongValues) -> str:
    actual, expected = (dtypes.widen(each, np.float64) * 1.0 for each in (values.actual, values.expected))
    wrong, measurement = np.asarray(values.scores > _SUSPECT), values.measurement
    count, size = int(np.count_nonzero(wrong)), wrong.size
    if size == 1:
        return ""
    place = _place(wrong) if count else ""
    # A bias of this size is most of the error, though no element alone shows it.
    is_biased = abs(measurement.bias) > 0.6 * measurement.normwise > 0
    is_general = is_biased and _have_bias(actual[~wrong], expected[~wrong], measurement.bias)
    if is_general or not place or count <= size / 100:
        if is_biased and abs(measurement.bias) < _SMALL_BIAS:
            return f"every element {_factor(1 + measurement.bias)}"
        if everywhere := _manner(actual.reshape(-1), expected.reshape(-1)):
            return f"every element {everywhere}"
    if not count:
        return "no element stands out, but together they are less accurate than the definition's roundings allow"
    manner = _manner(actual[wrong], expected[wrong])
    counted = f"{count:,} of {size:,} elements" + (f" are {manner}" if manner else " are wrong")
    return (
        f"{counted}, {'in ' * (not place.endswith('diagonal'))}{place}" if place else f"{counted}, all over the array"
    )
