"""How far each element may lie from its expected value. docs/budgets.md gives the reason for each term."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expected
from ..ref.traced import all_finite
from .tolerances import EXACT, Tolerance

_FLOAT32_ROUNDING = 2.0**-24


def largest_size(values: Values) -> Any:
    """Of the finite ones."""
    if values.dtype.kind == "f" and np.isfinite(largest := np.maximum(values.max(initial=0), -values.min(initial=0))):
        return largest
    return np.abs(values[np.isfinite(values)]).max(initial=0)


def undecided_mask(expected: Expected) -> Values:
    """The elements about which the reference says nothing. At a jump, it admits every slope."""
    width = expected.subgradient_width
    undecided = np.zeros(expected.value.shape, bool) if expected.undecided is None else expected.undecided
    return undecided if width is None else undecided | (width > dtypes.format_of(expected.dtype).max)


def _or_zero(bound: Values | None) -> Any:
    return 0 if bound is None else bound


@dataclass(frozen=True, eq=False)
class Limits:
    """Absolute errors around a floating-point array, element by element.

    Where the array is several joined ones, `lengths` has the length of each. Where it is a block of a larger one,
    `largest` is that one's largest value.
    """

    expected: Expected
    tolerance: Tolerance
    lengths: Values | None = None
    largest: Any = None

    @property
    def format(self) -> dtypes.Format:
        return dtypes.format_of(self.expected.dtype)

    @property
    def half_format(self) -> dtypes.Format:
        """Of the half type that it is computed in."""
        return dtypes.format_of(self.tolerance.half.dtype or self.expected.dtype)

    @property
    def exact(self) -> bool:
        return self.tolerance.accuracy in EXACT

    @cached_property
    def value(self) -> Values:
        """What errors are measured from. An exact operator must give the rounded value."""
        value = self.expected.value
        return dtypes.widen(dtypes.cast(value, self.expected.dtype), value.real.dtype.type) if self.exact else value

    @cached_property
    def size(self) -> Values:
        size = np.asarray(np.abs(self.value))
        return size if all_finite(size) else np.where(np.isfinite(self.value), size, 0)

    @cached_property
    def ulp(self) -> Values:
        return dtypes.ulp(self.size, self.expected.dtype)

    @cached_property
    def undecided(self) -> Values:
        return undecided_mask(self.expected)

    @property
    def _accumulator_rounding(self) -> float:
        return self.half_format.u if self.accumulates_in_half else min(self.format.u, _FLOAT32_ROUNDING)

    @property
    def accumulates_in_half(self) -> bool:
        return dtypes.is_narrow(self.tolerance.half.accumulator)

    @property
    def accumulates_in_float32(self) -> bool:
        """Whether it is a half type's result, whose roundings do not pile up."""
        return self.expected.deviation is not None and self.tolerance.half.accumulator == "float32" and not self.exact

    @cached_property
    def accumulator_error(self) -> Any:
        """What float32's roundings of a half type's sums can do, all in the worst direction."""
        return _or_zero(self.expected.rounding) * (_FLOAT32_ROUNDING / self.half_format.u)

    def _effect_of_roundings(self, deviations: float) -> Any:
        """k times the worst that a rounding of each input can do; for a half type, at most so many deviations."""
        worst = self.tolerance.k * _or_zero(self.expected.rounding)
        if not self.accumulates_in_float32:
            return worst
        return np.fmin(
            worst, deviations * _or_zero(self.expected.deviation) + self.tolerance.k * self.accumulator_error
        )

    @cached_property
    def _rounding_per_term(self) -> Any:
        return self._accumulator_rounding * self.size if self.expected.terms > 1 else 0

    @cached_property
    def _rounding_budget(self) -> Values:
        """k units, and the random walk of a sum's roundings."""
        units = self.tolerance.k * self.ulp + self._effect_of_roundings(self.tolerance.k)
        return np.asarray(units + math.sqrt(self.expected.terms) * self._rounding_per_term)

    @cached_property
    def _other_slopes(self) -> Any:
        """At a kink, how far the last valid slope lies from the value, once a kernel has rounded it."""
        return _or_zero(self.expected.subgradient_width) * (1 + 2 * self.tolerance.k * self.format.u)

    @cached_property
    def budget(self) -> Values:
        """Beyond it a result is `imprecise`."""
        if not self.exact:
            return np.asarray(self._rounding_budget + self._other_slopes)
        # A quotient that is rounded before its floor is taken may be off where the dtype runs out of fraction.
        has_no_fraction = self.size >= 2.0 ** (self.format.bits - 2)
        return np.where(has_no_fraction & (self.tolerance.accuracy == "quotient"), 2 * self.ulp, 0)

    @cached_property
    def _scale(self) -> Any:
        if self.tolerance.elementwise:
            return self.size
        if self.largest is not None:
            return self.largest
        if self.lengths is None:
            return self.size.max(initial=0)
        return np.repeat(np.maximum.reduceat(self.size, self.lengths.cumsum() - self.lengths), self.lengths)

    @cached_property
    def pass_limit(self) -> Values:
        """The budget; but where that is too wide to mean anything, k plain ULP."""
        if self.exact:
            return self.budget
        budget_too_wide = self._rounding_budget > self._scale / 4
        if not budget_too_wide.any():
            return self.budget
        return np.where(budget_too_wide, self.tolerance.k * self.ulp + self._other_slopes, self.budget)

    @cached_property
    def outer(self) -> Values:
        """Beyond it a result is `fail`."""
        if self.exact:
            return self.budget
        expected, tolerance = self.expected, self.tolerance
        own_sum = expected.terms * self._rounding_per_term
        sums_on_the_way = 2 * self._accumulator_rounding * _or_zero(expected.accumulation)
        floor = max(tolerance.atol, self.format.tiny)
        budget = self.budget
        if self.accumulates_in_float32 and tolerance.half.outer > tolerance.k:
            budget = budget + (self._effect_of_roundings(tolerance.half.outer) - self._effect_of_roundings(tolerance.k))
        return np.asarray(budget + (own_sum + sums_on_the_way) + tolerance.rtol * self.size + floor)
