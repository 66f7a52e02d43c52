"""How far each element may lie from its expected value. docs/verdicts.md gives the reason for each term."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expected
from .tolerances import EXACT, Tolerance

#: Half types accumulate in float32.
_FLOAT32_ROUNDING = 2.0**-24


def _or_zero(bound: Values | None) -> Any:
    return 0 if bound is None else bound


@dataclass(frozen=True, eq=False)
class Limits:
    """Absolute errors around a floating-point array, element by element.

    Where the array is several joined ones, `lengths` has the length of each.
    """

    expected: Expected
    tolerance: Tolerance
    lengths: Values | None = None

    @property
    def format(self) -> dtypes.Format:
        return dtypes.format_of(self.expected.dtype)

    @property
    def exact(self) -> bool:
        return self.tolerance.accuracy in EXACT

    @cached_property
    def value(self) -> Values:
        """What errors are measured from. An exact operator must give the rounded value."""
        value = self.expected.value
        return dtypes.widen(dtypes.cast(value, self.expected.dtype)) if self.exact else value

    @cached_property
    def size(self) -> Values:
        return np.where(np.isfinite(self.value), np.abs(self.value), 0)

    @cached_property
    def ulp(self) -> Values:
        return dtypes.ulp(self.size, self.expected.dtype)

    @cached_property
    def undecided(self) -> Values:
        """The elements about which the reference says nothing."""
        expected, width = self.expected, self.expected.subgradient_width
        undecided = np.zeros(self.value.shape, bool) if expected.undecided is None else expected.undecided
        return undecided if width is None else undecided | (width > self.format.max)

    @property
    def _accumulator_rounding(self) -> float:
        return min(self.format.u, _FLOAT32_ROUNDING)

    @cached_property
    def _rounding_per_term(self) -> Any:
        return self._accumulator_rounding * self.size if self.expected.terms > 1 else 0

    @cached_property
    def _rounding_budget(self) -> Values:
        """k units, and the random walk of a sum's roundings."""
        unit = self.ulp + _or_zero(self.expected.rounding)
        return np.asarray(self.tolerance.k * unit + math.sqrt(self.expected.terms) * self._rounding_per_term)

    @cached_property
    def budget(self) -> Values:
        """Beyond it a result is `imprecise`."""
        if not self.exact:
            return np.asarray(self._rounding_budget + _or_zero(self.expected.subgradient_width))
        # A quotient that is rounded before its floor is taken may be off where the dtype runs out of fraction.
        has_no_fraction = self.size >= 2.0 ** (self.format.bits - 2)
        return np.where(has_no_fraction & (self.tolerance.accuracy == "quotient"), 2 * self.ulp, 0)

    @cached_property
    def _scale(self) -> Any:
        if self.tolerance.elementwise:
            return self.size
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
        return np.where(
            budget_too_wide, self.tolerance.k * self.ulp + _or_zero(self.expected.subgradient_width), self.budget
        )

    @cached_property
    def outer(self) -> Values:
        """Beyond it a result is `fail`."""
        if self.exact:
            return self.budget
        expected, tolerance = self.expected, self.tolerance
        own_sum = expected.terms * self._rounding_per_term
        sums_on_the_way = 2 * self._accumulator_rounding * _or_zero(expected.accumulation)
        floor = max(tolerance.atol, self.format.tiny)
        return np.asarray(self.budget + (own_sum + sums_on_the_way) + tolerance.rtol * self.size + floor)
