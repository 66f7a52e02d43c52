"""A scalar reference at one point: its value, and its derivatives by differences on balls."""

import cmath
import inspect
import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
from flint import acb, arb, ctx

from .. import dtypes
from ..ref.balls import POLE, ball
from ..ref.marks import mark_of

_NAN = np.longdouble("nan")
# Puts a point that lies on a branch cut on the side that the sign of its zero names.
_NUDGE = arb(2) ** -4000


@dataclass
class Point:
    """Derivatives are by real coordinates: a complex argument has two. `slopes` is empty where there are none."""

    value: Any = _NAN
    decided: bool = False
    pole: bool = False
    torn: bool = False  # the value is continuous, but its slopes depend on the side of a branch cut
    slopes: list[Any] = field(default_factory=list)
    slack: list[Any] = field(default_factory=list)  # at a kink, half the gap between the one-sided slopes
    bends: list[Any] = field(default_factory=list)  # the second derivative along each coordinate alone
    curvature: list[list[Any]] = field(default_factory=list)
    third: list[Any] = field(default_factory=list)


def extended(number: Any) -> Any:
    """The middle of a ball, in extended precision."""
    if isinstance(number, acb):
        parts = np.array([extended(number.real), extended(number.imag)], np.longdouble)
        return parts.view(np.clongdouble)[0]
    high = float(number)
    if 1e-290 < abs(high) < 1e290:
        return np.longdouble(high) + float(number - high)
    if not number.is_finite():
        return _NAN
    mantissa, exponent = map(int, number.mid().man_exp())
    excess = max(mantissa.bit_length() - 64, 0)
    return np.ldexp(np.longdouble(mantissa >> excess), max(-20000, min(exponent + excess, 20000)))


def _double(number: Any) -> Any:
    """As `extended`, for dtypes beside which float64 is as good."""
    high = complex(number) if isinstance(number, acb) else float(number)
    return high if min(abs(high.real), abs(high.imag or high.real)) > 1e-290 and abs(high) < 1e290 else extended(number)


@cache
def _power(exponent: int) -> Any:
    return arb(2) ** exponent


def _sharp(number: Any, bits: int, floor: Any) -> bool:
    return bool(number.is_finite() and (number.rel_accuracy_bits() >= bits or number.rad() < floor))


class Evaluator:
    """`order` is 0 for values alone, 1 for slopes, 2 for curvature and 3 for the size of the third derivative too."""

    def __init__(
        self, function: Callable[..., Any], tensors: Sequence[str], params: Mapping[str, Any], dtype: str
    ) -> None:
        mark = mark_of(function)
        assert mark
        self.function, self.edges, self.max_bits = function, mark.edges, mark.max_bits
        self.tensors, self.params = tensors, params
        self.order = list(inspect.signature(function).parameters)
        self.constants = {
            name: ball(value) if isinstance(value, (float, complex)) else value for name, value in params.items()
        }
        form = dtypes.format_of(dtype)
        self.bits = max(form.bits, 24) + 14
        # The step is far below the distance from any pole that the dtype can express.
        self.step = 2 * self.bits - 14
        self.floor = arb(min(form.least, 2.0**-149)) * _power(-12)
        self.fine = _power(-(self.step // 2))
        self.middle = extended if form.bits > 24 else _double

    def call(self, numbers: Sequence[Any], coordinates: Sequence[Any]) -> Any:
        rest, args = iter(coordinates), dict(self.constants)
        for name, n in zip(self.tensors, numbers, strict=True):
            args[name] = (
                n if isinstance(n, int) else acb(next(rest), next(rest)) if isinstance(n, complex) else next(rest)
            )
        try:
            result = self.function(**args)
        except ZeroDivisionError:
            return arb.nan()
        return result if isinstance(result, (arb, acb)) else ball(result)

    def edge(self, numbers: Sequence[Any]) -> Any:
        if self.edges is None:
            return math.nan if any(cmath.isnan(number) for number in numbers) else None
        known = {**self.params, **dict(zip(self.tensors, numbers, strict=True))}
        try:
            return self.edges(*(known[name] for name in self.order if name in known))
        except ZeroDivisionError:
            return None

    def precisions(self, first: int) -> list[int]:
        return [first, *(bits for bits in (4 * first, 16 * first) if bits <= self.max_bits)]

    def value(self, numbers: Sequence[Any], coordinates: Sequence[Any], first: int) -> Any:
        """A ball whose rounding is decided, or one that is not finite."""
        for ctx.prec in self.precisions(first):
            result = self.call(numbers, coordinates)
            if _sharp(result, self.bits, self.floor):
                return result
        return arb.nan()

    def at(self, numbers: Sequence[Any], order: int) -> Point:
        if not all(cmath.isfinite(number) for number in numbers):
            edge = self.edge(numbers)
            return Point() if edge is None else Point(_NAN, True, True) if edge is POLE else Point(edge, True)
        parts = [
            part
            for n in numbers
            if not isinstance(n, int)
            for part in ((n.real, n.imag) if isinstance(n, complex) else (n,))
        ]
        coordinates = [arb(part) for part in parts]
        first = self.bits + 40 + (0, 2, 2, 3)[order] * self.step
        result = self.value(numbers, coordinates, first)
        at_zero = any(number == 0 for number in numbers)
        if not result.is_finite():
            edge = self.edge(numbers)
            if edge is None or (edge is not POLE and cmath.isfinite(edge) and not at_zero):
                return Point()
            return Point(_NAN, True, True) if edge is POLE else Point(edge, True, cmath.isinf(edge))
        point = Point(extended(result), True)
        if any(isinstance(n, complex) and n != 0 and 0 in (n.real, n.imag) for n in numbers):
            nudged = [arb(part) if part else _NUDGE * math.copysign(1, part) for part in parts]
            side = self.value(numbers, nudged, first)
            if side.is_finite() and abs(extended(side) - point.value) > 2.0 ** (4 - self.bits) * abs(point.value) > 0:
                return Point(extended(side), True)
        if self.edges and (at_zero or result.is_zero()) and (edge := self.edge(numbers)) not in (None, POLE):
            # The signs of zeros, which balls do not have, decide the sign of the result.
            if point.value == 0 and edge == 0:
                point.value = edge
            elif at_zero and cmath.isfinite(edge) and abs(edge - point.value) > 1e-6 * abs(edge):
                return Point(edge, True)
        if order:
            self.differentiate(point, numbers, coordinates, result, order)
        return point

    def differentiate(self, point: Point, numbers: Sequence[Any], x: Sequence[Any], centre: Any, order: int) -> None:
        sizes = [
            abs(part)
            for number in numbers
            if not isinstance(number, int)
            for part in [abs(number.real) / 2 + abs(number.imag) / 2] * (1 + isinstance(number, complex))
        ]
        exponents = [math.frexp(size)[1] for size in sizes]
        reached = ctx.prec
        # A step in proportion to a large argument is cheap, and right unless the function oscillates.
        for scales in dict.fromkeys([tuple(exponents), tuple(min(exponent, 0) for exponent in exponents)]):
            steps = [_power(scale - self.step) for scale in scales]
            extra = max((exponent - scale for exponent, scale in zip(exponents, scales, strict=True)), default=0)
            for ctx.prec in self.precisions(reached + 2 * extra):
                stencil = _Stencil(self, numbers, x, steps, centre if ctx.prec == reached else None)
                if stencil.sharp(order):
                    break
            else:
                return
            kinks = [stencil.kinked(axis) for axis in range(len(x))]
            if not any(kinks):
                break
        stencil.fill(point, kinks, order)


class _Stencil:
    def __init__(
        self, owner: Evaluator, numbers: Sequence[Any], x: Sequence[Any], steps: list[Any], centre: Any
    ) -> None:
        self.owner, self.numbers, self.x, self.steps = owner, numbers, x, steps
        self.centre = self.at({}) if centre is None else centre
        self.up = [self.at({axis: 1}) for axis in range(len(x))]
        self.down = [self.at({axis: -1}) for axis in range(len(x))]
        self.slopes = [(up - down) / (2 * h) for up, down, h in zip(self.up, self.down, steps, strict=True)]
        self.bends = [(up + down - 2 * self.centre) / h for up, down, h in zip(self.up, self.down, steps, strict=True)]

    def at(self, moves: dict[int, int]) -> Any:
        moved = list(self.x)
        for axis, count in moves.items():
            moved[axis] += count * self.steps[axis]
        return self.owner.call(self.numbers, moved)

    def sharp(self, order: int) -> bool:
        bits, floor = self.owner.step + 12, self.owner.floor
        slopes = all(_sharp(slope, bits, floor * _power(-self.owner.step)) for slope in self.slopes)
        pairs = zip(self.bends, self.steps, strict=True)
        return slopes and (order < 3 or all(_sharp(bend, bits, floor * h * h) for bend, h in pairs))

    def kinked(self, axis: int) -> bool:
        fine = self.owner.fine
        scale = abs(self.slopes[axis]) + abs(self.centre) * fine * fine / self.steps[axis]
        return bool(abs(self.bends[axis]) > scale * fine and not self.bends[axis].rel_accuracy_bits() < 8)

    def fill(self, point: Point, kinks: list[bool], order: int) -> None:
        axes, h, fine, middle = range(len(self.x)), self.steps, self.owner.fine, self.owner.middle
        for axis in (axis for axis in axes if kinks[axis]):
            # At a kink the gap between the slopes stays as the step doubles; at a jump or a cusp it does not.
            wider = (self.at({axis: 2}) + self.at({axis: -2}) - 2 * self.centre) / (2 * h[axis])
            if not abs(wider) > 0.9 * abs(self.bends[axis]):
                return
        point.slopes = [middle(slope) for slope in self.slopes]
        point.slack = [abs(middle(bend)) / 2 if kink else 0 for bend, kink in zip(self.bends, kinks, strict=True)]
        point.bends = [0 if kinks[axis] else middle(self.bends[axis] / h[axis]) for axis in axes]
        if order < 2 or any(kinks):
            return
        point.curvature = [[point.bends[i] if i == j else 0 for j in axes] for i in axes]
        for i, j in itertools.combinations(axes, 2):
            both = self.at({i: 1, j: 1}) + self.at({i: -1, j: -1}) - 2 * self.centre
            mixed = (both - self.bends[i] * h[i] - self.bends[j] * h[j]) / (2 * h[i] * h[j])
            first_order = abs(self.slopes[i]) * h[i] + abs(self.slopes[j]) * h[j]
            if abs(both) > first_order * fine:
                # Where a slope jumps along another axis, as that of x^y by y does on the cut, it is linear in the step.
                wider = self.at({i: 2, j: 2}) + self.at({i: -2, j: -2}) - 2 * self.centre
                if abs(wider) < 3 * abs(both):
                    point.curvature, point.torn = [], True
                    return
            point.curvature[i][j] = point.curvature[j][i] = middle(mixed)
        if order > 2:
            far = [(self.at({axis: 2}) - self.at({axis: -2})) / (4 * h[axis]) for axis in axes]
            gaps = [abs(far[axis] - self.slopes[axis]) for axis in axes]
            # Where the curvature jumps, the slope over two steps differs in the first order of the step.
            if not any(gaps[i] > fine * (abs(self.bends[i]) + abs(self.slopes[i]) * fine * fine) for i in axes):
                point.third = [middle(2 * gaps[axis] / h[axis] ** 2) for axis in axes]
