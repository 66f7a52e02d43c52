"""The derivatives of a scalar reference, by central differences on balls.

They are by real coordinates, of which a complex argument has two. Only the subtractions that cancel are done on balls.
"""

import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from flint import acb, ctx

from ..dtypes import Values
from ..ref.balls import Ball
from .midpoints import Balls, accuracy, as_balls, midpoints, power_of_two
from .points import MOST_GROWTH, PRECISION_GROWTH, PointValues, ScalarFunction, arguments_of

# Sums have this many bits more than a reference may use, so that a step is added to any float64 exactly and no value
# loses a bit. Arb's time for a sum depends on its operands, and not on the precision.
_SPARE_BITS = 4096


class Coordinate(NamedTuple):
    tensor: int
    unit: complex  # 1 or 1j


def coordinates_of(columns: Sequence[Values]) -> list[Coordinate]:
    units = {"f": (1,), "c": (1, 1j)}
    return [Coordinate(at, unit) for at, column in enumerate(columns) for unit in units.get(column.dtype.kind, ())]


class PointDerivatives(NamedTuple):
    """Arrays by point, then by coordinate. They hold zeros where there is no derivative."""

    slope: Values
    kink_width: Values  # half the gap between the one-sided slopes
    second: Values  # along each coordinate alone
    hessian: Values
    third_size: Values  # along each coordinate alone
    has_slope: Values
    has_hessian: Values

    @classmethod
    def zeros(cls, points: int, axes: int, real: type = np.longdouble) -> "PointDerivatives":
        number = np.clongdouble if real is np.longdouble else real
        return cls(
            slope=np.zeros((points, axes), number),
            kink_width=np.zeros((points, axes), real),
            second=np.zeros((points, axes), number),
            hessian=np.zeros((points, axes, axes), number),
            third_size=np.zeros((points, axes), real),
            has_slope=np.zeros(points, bool),
            has_hessian=np.zeros(points, bool),
        )


def _is_accurate(balls: Balls, bits: int, negligible_exponents: Values) -> Values:
    accurate = accuracy(balls) >= bits
    for position in (~accurate).nonzero()[0].tolist():
        accurate[position] = balls[position].rad() < power_of_two(int(negligible_exponents[position]))
    return accurate


def _where_significant(mask: Values, balls: Balls, bits: int = 1) -> Values:
    """The positions in the mask at which a ball is more than rounding noise."""
    positions = mask.nonzero()[0]
    return positions[accuracy(balls[positions]) >= bits]


class _Stencil:
    """Differences around some points. Each list has an array for each coordinate, whose steps are powers of two."""

    def __init__(
        self,
        function: ScalarFunction,
        columns: Sequence[Values],
        step_exponents: Values,
        precisions: Values,
        centre: Balls | None,
    ) -> None:
        self._function, self._precisions, self._exponents = function, precisions, step_exponents
        self._sum_precision = function.max_bits + _SPARE_BITS
        self._coordinates = coordinates_of(columns)
        self._axes = range(len(self._coordinates))
        self._arguments = [as_balls(arguments_of(column)) for column in columns]
        self._extended = function.format.bits > 24
        # Relative to the first derivative, the effect of the second is far below this, and that of a kink far above.
        self._threshold = 2.0 ** -(function.step_bits // 2)
        centre = self._at({}) if centre is None else centre
        ctx.prec = self._sum_precision
        self._twice_centre = centre + centre
        self._odd, self._even = [], []
        for axis in self._axes:
            up, down = self._at({axis: 1}), self._at({axis: -1})
            self._odd.append(up - down)
            self._even.append(self._even_part(up, down))
        self._slope = [midpoints(self._odd[i], -step_exponents[i] - 1, self._extended) for i in self._axes]
        self._second = [midpoints(self._even[i], -2 * step_exponents[i], self._extended) for i in self._axes]
        self._slope_gap = [np.ldexp(np.abs(self._second[i]), step_exponents[i]) for i in self._axes]

    def _at(self, moves: Mapping[int, int], rows: Values | slice = slice(None)) -> Balls:
        """The function after so many steps along each axis."""
        arguments = [each[rows] for each in self._arguments]
        ctx.prec = self._sum_precision
        for axis, count in moves.items():
            tensor, unit = self._coordinates[axis]
            exponents = self._exponents[axis, rows].tolist()
            factor: Ball = count if unit == 1 else acb(0, count)
            steps = {exponent: power_of_two(exponent) * factor for exponent in set(exponents)}
            arguments[tensor] = arguments[tensor] + as_balls([steps[exponent] for exponent in exponents])
        points = zip(*(each.tolist() for each in arguments), strict=True)
        results = self._function.call(points, self._precisions[rows].tolist())
        ctx.prec = self._sum_precision
        return as_balls(results)

    def _even_part(self, up: Balls, down: Balls, rows: Values | slice = slice(None)) -> Balls:
        # Bits of the sum beyond a point's precision are noise.
        sums = []
        for precision, above, below in zip(self._precisions[rows].tolist(), up, down, strict=True):
            ctx.prec = precision
            sums.append(above + below)
        ctx.prec = self._sum_precision
        return np.asarray(as_balls(sums) - self._twice_centre[rows])

    def _even_along(self, axes: Sequence[int], count: int, rows: Values) -> Balls:
        up, down = (self._at(dict.fromkeys(axes, sign * count), rows) for sign in (1, -1))
        return self._even_part(up, down, rows)

    def accurate(self) -> Values:
        function, accurate = self._function, np.ones(len(self._precisions), bool)
        bits, negligible = function.step_bits + 12, function.negligible_exponent
        for axis, exponents in enumerate(self._exponents):
            accurate &= ~np.isnan(self._slope[axis])
            accurate &= _is_accurate(self._odd[axis], bits, exponents + (negligible + 1 - function.step_bits))
            if function.order > 2:
                accurate &= _is_accurate(self._even[axis], bits, 3 * exponents + negligible)
        return accurate

    def kinks(self, value_sizes: Values) -> Values:
        """By coordinate, then by point: whether the one-sided slopes differ."""
        kinks, threshold = np.zeros(self._exponents.shape, bool), self._threshold
        for axis, exponents in enumerate(self._exponents):
            limit = (np.abs(self._slope[axis]) + np.ldexp(value_sizes * threshold**2, -exponents)) * threshold
            smooth = (self._slope_gap[axis] < limit) & (limit < np.inf)
            # The balls decide the rest, since these may lie beyond the range of a long double.
            for row in _where_significant(~smooth, self._even[axis], 8).tolist():
                if not (even := self._even[axis][row]).is_zero():
                    twice_scale = abs(self._odd[axis][row]) + abs(self._twice_centre[row]) * threshold**2
                    kinks[axis, row] = abs(even) > twice_scale * (threshold / 2)
        return kinks

    def fill(self, table: PointDerivatives, places: Values, chosen: Values, kinks: Values) -> None:
        """Write the derivatives at the `chosen` points into their `places` in the table."""
        kinked = kinks.any(0)
        for axis in np.flatnonzero(kinks.any(1)).tolist():
            rows = (chosen & kinks[axis]).nonzero()[0]
            # At a kink the gap between the slopes stays as the step doubles; at a jump or a cusp it does not.
            chosen[rows] = np.abs(self._even_along([axis], 2, rows)) > np.abs(self._even[axis][rows]) * 1.8
            table.kink_width[places[rows], axis] = self._slope_gap[axis][rows] / 2
        table.kink_width[places[kinked & ~chosen]] = 0
        targets = places[chosen]
        table.has_slope[targets] = True
        for axis in self._axes:
            table.slope[targets, axis] = self._slope[axis][chosen]
            table.second[targets, axis] = np.where(kinks[axis], 0, self._second[axis])[chosen]
        if self._function.order > 1:
            smooth = self._fill_hessian(table, places, chosen & ~kinked)
            if self._function.order > 2:
                self._fill_third(table, places, smooth)

    def _fill_hessian(self, table: PointDerivatives, places: Values, smooth: Values) -> Values:
        """Gives the rows that have one."""
        for i, j in itertools.combinations(self._axes, 2):
            rows = smooth.nonzero()[0]
            exponents = self._exponents[:, rows]
            diagonal = self._even_along([i, j], 1, rows)
            mixed = diagonal - self._even[i][rows] - self._even[j][rows]
            table.hessian[places[rows], i, j] = midpoints(mixed, -exponents[i] - exponents[j] - 1, self._extended)
            table.hessian[places[rows], j, i] = table.hessian[places[rows], i, j]
            first_order = sum(np.ldexp(np.abs(self._slope[axis][rows]), exponents[axis]) for axis in (i, j))
            large = _where_significant(np.abs(midpoints(diagonal)) > first_order * self._threshold, diagonal)
            if large.size:
                # Where a slope jumps along another axis, as that of x^y by y does on the cut, it is linear in the step.
                doubled = self._even_along([i, j], 2, rows[large])
                jumps = rows[large][np.abs(doubled) < np.abs(diagonal[large]) * 3]
                smooth[jumps] = table.has_slope[places[jumps]] = False
                table.hessian[places[jumps]] = 0
        rows = smooth.nonzero()[0]
        for axis in self._axes:
            table.hessian[places[rows], axis, axis] = self._second[axis][rows]
        return rows

    def _fill_third(self, table: PointDerivatives, places: Values, rows: Values) -> None:
        smooth, sizes = np.ones(len(rows), bool), []
        for axis, exponents in enumerate(self._exponents[:, rows]):
            odd = self._odd[axis][rows]
            excess = self._at({axis: 2}, rows) - self._at({axis: -2}, rows) - odd - odd
            change = np.abs(midpoints(excess, -exponents - 2, self._extended))
            sizes.append(np.ldexp(change, 1 - 2 * exponents))
            # Where the curvature jumps, the slope over two steps differs in the first order of the step.
            scale = self._slope_gap[axis][rows] + np.abs(self._slope[axis][rows]) * self._threshold**2
            smooth[_where_significant(change > scale * self._threshold, excess)] = False
        table.third_size[places[rows[smooth]]] = np.transpose(sizes)[smooth]
        table.has_hessian[places[rows[smooth]]] = True


def differentiate(function: ScalarFunction, columns: Sequence[Values], values: PointValues) -> PointDerivatives:
    """At the points whose values have a `centre`. `columns` has an array of numbers for each tensor."""
    coordinates = coordinates_of(columns)
    table = PointDerivatives.zeros(len(values.value), len(coordinates))
    if not coordinates:
        return table
    # A step in proportion to a large argument is cheap, and right unless the function oscillates.
    halves = [np.abs(columns[tensor].real) / 2 + np.abs(columns[tensor].imag) / 2 for tensor, _ in coordinates]
    scales = np.frexp(halves)[1].astype(np.int64)
    first, precisions = values.precision.copy(), values.precision.copy()
    rows = precisions.nonzero()[0]
    centre: Balls | None = values.centre[rows]
    while rows.size:
        points = [column[rows] for column in columns]
        stencil = _Stencil(function, points, scales[:, rows] - function.step_bits, precisions[rows], centre)
        accurate, kinks = stencil.accurate(), stencil.kinks(np.abs(values.value[rows]))
        step_too_long = accurate & kinks.any(0) & (scales[:, rows] > 0).any(0)
        stencil.fill(table, rows, accurate & ~step_too_long, kinks)
        shorter, finer = rows[step_too_long], rows[~accurate]
        first[shorter] = precisions[shorter] = values.precision[shorter] + 2 * scales[:, shorter].max(0)
        scales[:, shorter] = np.minimum(scales[:, shorter], 0)
        precisions[finer] *= PRECISION_GROWTH
        finer = finer[precisions[finer] <= np.minimum(function.max_bits, MOST_GROWTH * first[finer])]
        rows, centre = np.concatenate([shorter, finer]), None
    return table
