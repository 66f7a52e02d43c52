"""A grade and an error for each element. The first rule that holds for an element decides it.

docs/budgets.md gives the reason for each rule.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expected
from .limits import Limits
from .tolerances import Tolerance

Mask = NDArray[np.bool_]


class Grade(IntEnum):
    """From the mildest to the gravest."""

    PASS = 0
    UNDECIDED = 1
    BUDGET_TOO_WIDE = 2
    OTHER_NON_FINITE_AT_POLE = 3
    NAN_AT_KINK = 4
    FLUSHED = 5
    OUT_OF_RANGE_ON_THE_WAY = 6
    IMPRECISE = 7
    WRONG_ZERO_SIGN = 8
    WRONG_NAN = 9
    WRONG_INFINITY = 10
    WRONG_AT_POLE = 11
    WRONG_VALUE = 12


class Grades(NamedTuple):
    grade: Values  # of each element
    error: Values  # absolute; infinite where it cannot be measured


class Elements:
    """The `chosen` elements of a floating-point result, flat, with all that the rules know of them."""

    def __init__(self, limits: Limits, chosen: Mask, actual: Values, error: Values) -> None:
        self.limits, self._chosen = limits, chosen
        self.actual, self.error = actual, error
        self.expected = self.of(limits.value)
        self.size = self.of(limits.size)
        self.at_pole: Mask = self.of(limits.expected.pole)
        self.non_finite: Mask = ~np.isfinite(actual)
        self.is_complex = actual.dtype.kind == "c"

    def of(self, whole: Values | None) -> Values:
        """These elements of an array that has the result's shape. None is all zeros, or all false."""
        return np.zeros(self.actual.shape, bool) if whole is None else whole[self._chosen]


def is_same_value(elements: Elements) -> Mask:
    """Equal, or NaN for NaN. For complex numbers, and where a spec says so, any non-finite value for any other."""
    actual, expected = elements.actual, elements.expected
    if elements.limits.tolerance.loose or elements.is_complex:
        return np.asarray((actual == expected) | (elements.non_finite & ~np.isfinite(expected)))
    return np.asarray((actual == expected) | (np.isnan(actual) & np.isnan(expected)))


def is_non_finite_at_unsigned_pole(elements: Elements) -> Mask:
    """A pole that has no sign expects NaN, and any infinity is as right."""
    return np.asarray(elements.at_pole & np.isnan(elements.expected) & elements.non_finite)


def overflowed_near_the_limit(elements: Elements) -> Mask:
    """An infinity of the right sign, for a value in the dtype's last binade or beyond."""
    limits, expected = elements.limits, elements.expected
    right_sign = elements.is_complex or np.sign(elements.actual) == np.sign(expected)
    near = np.isfinite(expected) & (elements.size > limits.format.max / 2)
    return np.asarray(elements.non_finite & right_sign & near & (not limits.exact))


def counted_error(elements: Elements) -> Values:
    """The distance from the expected value, where an infinity stands for every number beyond the dtype's largest."""
    to_largest = np.maximum(elements.limits.format.max - elements.size, 0)
    error = np.where(overflowed_near_the_limit(elements), to_largest, elements.error)
    right = is_same_value(elements) | is_non_finite_at_unsigned_pole(elements)
    return np.where(right, 0, np.where(np.isnan(error), np.inf, error))


def is_undecided(elements: Elements) -> Mask:
    return elements.of(elements.limits.undecided)


def zero_has_wrong_sign(elements: Elements) -> Mask:
    """Only where a standard fixes the sign."""
    actual, expected = elements.actual.real, elements.expected.real
    judged = elements.limits.tolerance.signed_zeros and not elements.is_complex
    return np.asarray(judged & (actual == 0) & (expected == 0) & (np.signbit(actual) != np.signbit(expected)))


def within_pass_limit(elements: Elements) -> Mask:
    return ~(elements.error > elements.of(elements.limits.pass_limit))


def within_budget(elements: Elements) -> Mask:
    """Beyond the pass limit, this means that one rounding of the input could change the element entirely."""
    return ~(elements.error > elements.of(elements.limits.budget))


def flushed_to_zero(elements: Elements) -> Mask:
    """A subnormal result that came back as zero. No hardware does that to float16, which it computes in float32."""
    limits = elements.limits
    subnormal = np.isfinite(elements.expected) & (elements.size < limits.format.tiny)
    return np.asarray((elements.actual == 0) & subnormal & (limits.expected.dtype != "float16"))


def non_finite_at_kink(elements: Elements) -> Mask:
    """There is no derivative at a kink, so NaN may stand for one."""
    return np.asarray(elements.non_finite & (elements.of(elements.limits.expected.subgradient_width) > 0))


def non_finite_at_pole(elements: Elements) -> Mask:
    return elements.non_finite & elements.at_pole


def within_outer_limit(elements: Elements) -> Mask:
    return ~(elements.error > elements.of(elements.limits.outer))


def out_of_range_on_the_way(elements: Elements) -> Mask:
    """An error that an intermediate result can explain by overflowing or underflowing."""
    limits = elements.limits
    allowance = elements.of(limits.expected.overflow_allowance)
    small_enough = elements.error <= elements.of(limits.outer) + limits.tolerance.k * allowance
    if limits.expected.product_underflowed:
        # A product is zero once a partial product is, and its true size may be beyond any bound of the reference.
        is_number = elements.is_complex or ~np.isnan(elements.expected)
        small_enough |= (elements.actual == 0) & (allowance > limits.format.max) & is_number & ~elements.at_pole
    may_be_non_finite = (allowance > elements.of(limits.budget)) | limits.expected.overflowed
    by_accumulator = limits.expected.sum_overflowed and limits.accumulates_in_half
    return (np.where(elements.non_finite, may_be_non_finite, small_enough) | by_accumulator) & (not limits.exact)


def both_finite(elements: Elements) -> Mask:
    """The result is a number, and the dtype holds the expected one."""
    expected_finite = np.isfinite(elements.expected) & (elements.size <= elements.limits.format.max)
    return np.asarray(expected_finite & ~elements.non_finite)


def is_at_pole(elements: Elements) -> Mask:
    return elements.at_pole


def agrees_about_nan(elements: Elements) -> Mask:
    return np.asarray(np.isnan(elements.actual) == np.isnan(elements.expected))


#: What no rule decides is a NaN that appeared or was lost.
RULES: tuple[tuple[Callable[[Elements], Mask], Grade], ...] = (
    (is_undecided, Grade.UNDECIDED),
    (zero_has_wrong_sign, Grade.WRONG_ZERO_SIGN),
    (within_pass_limit, Grade.PASS),
    (within_budget, Grade.BUDGET_TOO_WIDE),
    (flushed_to_zero, Grade.FLUSHED),
    (non_finite_at_kink, Grade.NAN_AT_KINK),
    (non_finite_at_pole, Grade.OTHER_NON_FINITE_AT_POLE),
    (within_outer_limit, Grade.IMPRECISE),
    (out_of_range_on_the_way, Grade.OUT_OF_RANGE_ON_THE_WAY),
    (both_finite, Grade.WRONG_VALUE),
    (is_at_pole, Grade.WRONG_AT_POLE),
    (agrees_about_nan, Grade.WRONG_INFINITY),
)


def _apply_rules(elements: Elements) -> Values:
    grades = np.full(elements.actual.shape, Grade.WRONG_NAN, np.int8)
    remaining = np.ones(elements.actual.shape, bool)
    for rule, decided in RULES:
        holds = remaining & rule(elements)
        grades[holds] = decided
        remaining &= ~holds
        if not remaining.any():
            break
    return grades


def grade_floats(actual: Values, limits: Limits) -> Grades:
    """`actual` has the expected shape. Most elements plainly pass, and only the others meet the rules."""
    actual = dtypes.widen(actual, limits.value.real.dtype.type)
    error = np.asarray(np.abs(actual - limits.value))
    doubtful = np.asarray(~(error <= limits.pass_limit) | limits.undecided)
    if limits.tolerance.signed_zeros:
        doubtful |= actual == 0
    grades = np.zeros(error.shape, np.int8)
    if doubtful.any():
        elements = Elements(limits, doubtful, actual[doubtful], error[doubtful])
        elements.error = counted_error(elements)
        grades[doubtful], error[doubtful] = _apply_rules(elements), elements.error
    return Grades(grades, error)


def grade_integers(actual: Values, expected: Expected) -> Grades:
    """Integers and booleans are exact."""
    # A product of uint8 may come as uint64, and the reference's has then wrapped around in int64.
    is_unsigned = actual.dtype == np.uint64 and expected.value.dtype == np.int64
    wrong = np.asarray((actual.astype(np.int64) if is_unsigned else actual) != expected.value)
    grades = np.where(wrong, Grade.WRONG_VALUE, Grade.PASS).astype(np.int8)
    if expected.undecided is not None:
        grades = np.where(expected.undecided, Grade.UNDECIDED, grades)
    return Grades(grades, np.where(wrong, np.inf, 0))


def is_acceptable(actual: Values, expected: Expected, tolerance: Tolerance) -> Mask:
    """Which elements of a floating-point array are no worse than the budget allows, or are not judged."""
    limits, actual = Limits(expected, tolerance), dtypes.widen(actual)
    rounded = dtypes.widen(dtypes.cast(limits.value, expected.dtype))
    same = (actual == rounded) | (np.isnan(actual) & np.isnan(rounded))
    if expected.pole is not None:
        same |= expected.pole & ~np.isfinite(actual)
    return np.asarray(same | (np.abs(actual - limits.value) <= limits.budget) | limits.undecided)
