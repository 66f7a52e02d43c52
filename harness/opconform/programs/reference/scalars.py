"""A scalar reference on estimates. It is evaluated at both ends of each error, so its kinks and jumps need no table."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ...dtypes import Values
from ...expect.point_tables import by_balls
from ...expect.points import ScalarFunction
from ...expect.twin import twin_values
from ...ref.pointwise import pointwise
from ...ref.traced import Bound, Traced
from ..program import Invalid
from .estimate import rounding_of, traced

#: Arb takes tens of microseconds for each distinct point.
_MOST_ON_ARB = 4000


class _Points(NamedTuple):
    """NaN stands for what is not known."""

    value: Values
    decided: Values
    slopes: Values  # with a column for each tensor
    kink_widths: Values


def _on_arb(function: ScalarFunction, columns: list[Values]) -> _Points:
    if len(columns[0]) > _MOST_ON_ARB and sum(len(np.unique(column)) for column in columns) > _MOST_ON_ARB:
        raise Invalid("too many points need Arb")
    table = by_balls(function, columns)
    at, is_real = table.derivatives, table.value.imag == 0
    slopes = np.where(at.has_slope[:, None], at.slope.real, np.nan)
    return _Points(table.value.real, table.decided & ~table.pole & is_real, slopes, at.kink_width)


def _at(function: ScalarFunction, columns: list[Values]) -> _Points:
    value, derivatives, accepted = twin_values(function.of_balls, columns, 0)
    points = _Points(value, np.ones(len(value), bool), derivatives.slope, derivatives.kink_width)
    if (rest := np.flatnonzero(~accepted)).size:
        for whole, part in zip(points, _on_arb(function, [column[rest] for column in columns]), strict=True):
            whole[rest] = part
    return points


def of_integers(function: Callable[..., Any], args: Mapping[str, Any], dtype: str) -> tuple[Values, Values]:
    """The result, and where it is undecided."""
    tensors = {name: each for name, each in args.items() if isinstance(each, np.ndarray)}
    params = {name: each for name, each in args.items() if name not in tensors}
    arrays = np.broadcast_arrays(*tensors.values())
    points = _on_arb(ScalarFunction(function, list(tensors), params, "float64"), [each.ravel() for each in arrays])
    info: Any = np.iinfo(dtype)
    fits = points.decided & (points.value >= info.min) & (points.value <= info.max)
    return np.where(fits, points.value, 0).astype(dtype).reshape(arrays[0].shape), ~fits.reshape(arrays[0].shape)


def of_floats(
    function: Callable[..., Any], args: Mapping[str, Any], dtype: str, roundings: float
) -> tuple[Traced, Values]:
    """The result, and where it is undecided. Each tensor is traced, and its slopes may be off by so many roundings."""
    tensors = {name: each for name, each in args.items() if isinstance(each, Traced)}
    params = {name: each for name, each in args.items() if name not in tensors}
    shape = np.broadcast_shapes(*(each.shape for each in tensors.values()))
    middle = [np.broadcast_to(each.value, shape).ravel() for each in tensors.values()]
    errors = [np.broadcast_to(each.bounds[Bound.ROUNDING], shape).ravel() for each in tensors.values()]
    shifts = [(at, sign) for at, error in enumerate(errors) if error.any() for sign in (-1, 1)]
    columns = [
        np.concatenate([column, *(column + (at == shifted) * sign * errors[at] for shifted, sign in shifts)])
        for at, column in enumerate(middle)
    ]
    scalar = ScalarFunction(function, list(tensors), params, "float64", 1, signed_zeros=False)
    value, decided, slopes, widths = (
        each.reshape(len(shifts) + 1, *shape, *each.shape[1:]) for each in _at(scalar, columns)
    )

    def spread(values: Values) -> Values:
        """The larger move of each tensor's two, summed over the tensors."""
        moves = np.abs(values[1:] - values[0]).reshape(-1, 2, *values.shape[1:])
        return np.asarray(moves.max(1, initial=0).sum(0))

    slope_errors = spread(slopes) + widths.max(0) + roundings * rounding_of(dtype) * (np.abs(slopes[0]) + 1)
    known_slopes = np.where(np.isfinite(slope_errors), slopes[0], np.nan)

    def slope(at: int) -> Callable[..., Any]:
        # The errors of the result are set below, so only a gradient needs a slope.
        return lambda y, *_: (
            traced(known_slopes[..., at], slope_errors[..., at], dtype, []) if isinstance(y, Traced) else 0
        )

    result = pointwise(lambda *_: value[0], *map(slope, range(len(tensors))), exact=True)(*tensors.values())
    error, finite = spread(value), np.isfinite(value[0])
    undecided = ~decided.all(0) | (finite & ~np.isfinite(error)) | (~finite & np.isfinite(value).any(0))
    return result.widen(Bound.ROUNDING, np.where(finite & ~undecided, error, 0)), np.asarray(undecided)
