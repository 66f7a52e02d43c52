"""The values of a scalar reference: on balls, at a precision that rises until their rounding is decided."""

import cmath
import inspect
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from flint import acb, arb, ctx

from .. import dtypes
from ..dtypes import Values
from ..ref.balls import POLE, Ball, ball
from ..ref.marks import mark_of
from .midpoints import (
    NAN,
    Balls,
    accuracy,
    as_balls,
    is_near_tie,
    joined,
    midpoint,
    parts_of,
    power_of_two,
    real_midpoints,
    roundable_midpoint,
)

Number = int | float | complex

# Puts a point that lies on a branch cut on the side that the sign of its zero names.
_NUDGE = power_of_two(-4000)
_GUARD_BITS = 40
#: Each retry multiplies the precision by the first number, up to the second in all.
PRECISION_GROWTH, MOST_GROWTH = 4, 16


class PointValue(NamedTuple):
    value: Any = NAN
    decided: bool = False
    pole: bool = False
    centre: Ball = None  # the value as a ball, where differences may be taken around it
    precision: int = 0  # at which `centre` was computed


class PointValues(NamedTuple):
    """The fields of `PointValue`, as arrays over many points."""

    value: Values
    decided: Values
    pole: Values
    centre: Balls
    precision: Values


@lru_cache(maxsize=64)
def _parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function).parameters


def _taking_positions(function: Callable[..., Any], tensors: list[str], constants: dict[str, Any]) -> Any:
    """The function of the tensors alone. A call by keywords costs as much as most functions of balls do."""
    positional = [name for name, each in _parameters(function).items() if each.kind is each.POSITIONAL_OR_KEYWORD]
    if positional[: len(tensors)] == tensors:
        return partial(function, **constants)
    return lambda *values: function(**dict(zip(tensors, values, strict=True)), **constants)


def _as_ball(number: Number) -> Any:
    return number if isinstance(number, int) else ball(number)


def _nudged(number: Number) -> Any:
    if isinstance(number, complex):
        return acb(_nudged(number.real), _nudged(number.imag))
    return _as_ball(number) if number or isinstance(number, int) else _NUDGE * math.copysign(1, number)


def _from_edge(edge: Any) -> PointValue:
    if edge is None:
        return PointValue()
    return PointValue(NAN, decided=True, pole=True) if edge is POLE else PointValue(edge, decided=True)


class ScalarFunction:
    """A reference with its parameters given, to be judged in `dtype`.

    `order` is the highest derivative that will be taken, since differences need more precision than values do.
    Without `signed_zeros`, nobody needs the sign of a result of zero.
    """

    def __init__(
        self,
        function: Callable[..., Any],
        tensors: list[str],
        params: Mapping[str, Any],
        dtype: str,
        order: int = 0,
        output_dtype: str | None = None,
        signed_zeros: bool = True,
    ) -> None:
        mark = mark_of(function)
        assert mark
        self._edges, self.max_bits = mark.edges, mark.max_bits
        self._tensors, self._params, self._names = tensors, params, list(_parameters(function))
        constants = {name: ball(each) if isinstance(each, (float, complex)) else each for name, each in params.items()}
        self.of_balls = _taking_positions(function, tensors, constants)
        self._output_dtype, self.signed_zeros = output_dtype or dtype, signed_zeros
        self.format, self.order = dtypes.format_of(dtype), order
        self._bits = max(self.format.bits, 24) + 14
        #: A difference's step is this many bits below its argument: far nearer than the dtype can come to a pole.
        self.step_bits = 2 * self._bits - 14
        #: An error below two to this power is too small to matter, even beside a subnormal number.
        self.negligible_exponent = round(math.log2(min(self.format.least, 2.0**-149))) - 12
        # Each order of difference cancels `step_bits`, and any difference is checked against the second.
        cancelled_bits = max(order, 2) * self.step_bits if order else 0
        self._first_precision = self._bits + _GUARD_BITS + cancelled_bits

    def call(self, points: Iterable[Sequence[Any]], precisions: Iterable[int]) -> list[Ball]:
        """The function at each point, which has a ball or an int for each tensor."""
        function, results = self.of_balls, []
        for precision, point in zip(precisions, points, strict=True):
            ctx.prec = precision
            try:
                result = function(*point)
            except ZeroDivisionError:
                result = arb.nan()
            results.append(result if isinstance(result, (arb, acb)) else ball(result))
        return results

    def _edge(self, numbers: Sequence[Number]) -> Any:
        if self._edges is None:
            return math.nan if any(map(cmath.isnan, numbers)) else None
        known = {**self._params, **dict(zip(self._tensors, numbers, strict=True))}
        try:
            return self._edges(*[known[name] for name in self._names if name in known])
        except ZeroDivisionError:
            return None

    def _is_accurate(self, result: Ball) -> bool:
        negligible = power_of_two(self.negligible_exponent)
        return bool(result.is_finite() and (result.rel_accuracy_bits() >= self._bits or result.rad() < negligible))

    def _refined(self, point: Sequence[Any], first_result: Ball = None) -> PointValue:
        """What the balls alone say. Undecided if no precision gives an accurate one."""
        found, precision = PointValue(), self._first_precision
        most = max(precision, min(self.max_bits, MOST_GROWTH * precision))
        while precision <= most:
            ctx.prec = precision
            result = self.call([point], [precision])[0] if first_result is None else first_result
            if self._is_accurate(result):
                found = found if found.decided else PointValue(decided=True, centre=result, precision=precision)
                if (value := roundable_midpoint(result, dtypes.format_of(self._output_dtype))) is not None:
                    return found._replace(value=value)
                # A ball that holds a tie at every precision is taken for that tie.
                found = found._replace(value=midpoint(result))
            precision, first_result = precision * PRECISION_GROWTH, None
        return found

    def at(self, numbers: Sequence[Number], first_result: Ball = None) -> PointValue:
        """The value at one point, with every special case. `first_result` saves the first call."""
        if not all(map(cmath.isfinite, numbers)):
            return _from_edge(self._edge(numbers))
        found = self._refined([_as_ball(number) for number in numbers], first_result)
        at_zero = 0 in numbers
        if not found.decided:
            edge = self._edge(numbers)
            if edge is None or edge is POLE:
                return _from_edge(edge)
            # A finite value from `edges` is no more precise than float64, so it only stands in at a zero.
            return PointValue() if cmath.isfinite(edge) and not at_zero else PointValue(edge, True, cmath.isinf(edge))
        if any(isinstance(number, complex) and number != 0 and 0 in (number.real, number.imag) for number in numbers):
            side = self._refined([_nudged(number) for number in numbers])
            if abs(side.value - found.value) > 2.0 ** (4 - self._bits) * abs(found.value) > 0:
                return PointValue(side.value, decided=True)
        if self._edges and (at_zero or found.centre.is_zero()) and (edge := self._edge(numbers)) not in (None, POLE):
            # The signs of zeros, which balls do not have, decide the sign of the result.
            if found.value == 0 and edge == 0:
                return found._replace(value=edge)
            if at_zero and cmath.isfinite(edge) and abs(edge - found.value) > 1e-6 * abs(edge):
                return PointValue(edge, decided=True)
        return found

    def at_each(self, columns: Sequence[Values]) -> PointValues:
        """`at` for many points, given as an array for each tensor. Those with no special case are taken together."""
        count = len(columns[0])
        ordinary = np.ones(count, bool)
        for column in columns:
            ordinary &= np.isfinite(column) & (column.real != 0)
            if column.dtype.kind == "c":
                ordinary &= column.imag != 0
        rows = ordinary.nonzero()[0]
        precisions = np.full(count, self._first_precision)
        points = zip(*(arguments_of(column[rows]) for column in columns), strict=True)
        results = as_balls(self.call(points, precisions[rows].tolist()))
        parts = parts_of(results)
        values = [real_midpoints(part, extended=True) for part in parts]
        for part, value in zip(parts, values, strict=True):
            ordinary[rows] &= (accuracy(part) > 64) & np.isfinite(value) & ~is_near_tie(value, self._output_dtype)

        table = PointValues(
            np.zeros(count, np.clongdouble), ordinary, np.zeros(count, bool), np.empty(count, object), precisions
        )
        table.value[rows], table.centre[rows] = joined(values), results
        special = (~ordinary | (table.value == 0)).nonzero()[0]
        if special.size:
            numbers = zip(*(column[special].tolist() for column in columns), strict=True)
            found = map(self.at, numbers, table.centre[special])
            for array, entries in zip(table, zip(*found, strict=True), strict=True):
                array[special] = entries
        return table


def arguments_of(column: Values) -> list[Any]:
    """What a reference gets for each of these numbers: an exact ball, or an int."""
    if column.dtype.kind == "c":
        return list(map(acb, column.real.tolist(), column.imag.tolist()))
    return list(map(arb, column.tolist()) if column.dtype.kind == "f" else column.tolist())
