"""Claims about an array's numbers: the expected value, and the error that is allowed."""

import math
import re

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..judge.limits import Limits
from ..judge.numbers import significant
from ..judge.outcome import Outcome
from ..terms import WHOLE_ARRAY, Symptom, Verdict
from . import literals
from .failure import Claim

#: An array of up to this many elements is shown whole.
_WHOLE = 12
#: Digits that leave the expected value far more precise than the dtype.
_DIGITS = {"float16": 7, "bfloat16": 7, "float32": 10}
#: How a script prints its numbers, and how they are read back when it is run.
SHOW = 'print(f"expected {expected}, got {actual}")'
SHOWN = re.compile(r"^expected .*, got (?P<actual>.*)", re.MULTILINE)


def readable(values: Values, dtype: str, exact: bool) -> Values:
    """Expected values as Python numbers. One beyond the dtype's range is the infinity that it rounds to."""
    held = literals.plain(dtypes.widen(dtypes.cast(values, dtype)))
    if exact or not dtypes.inexact(dtype):
        return held
    return np.where(np.isfinite(held), significant(values, _DIGITS.get(dtypes.real_of(dtype), 17)), held)


def _allowance(limit: float, error: float) -> float:
    """`limit` rounded up to a few digits, but never past the error that it is to catch."""
    for digits in (2, 4, 8):
        rounded = float(f"{limit * (1 + 5 * 10.0**-digits):.{digits}g}")
        if not limit < error <= rounded:
            return rounded
    return limit


def closeness(actual: str, expected: Values, limit: float, got: Values | None, computed: str = "") -> Claim:
    """`actual` is the source of an array, for which the worker gave `got`; `computed`, if any, that of `expected`."""
    # The sign of a NaN means nothing here.
    expected = np.where(np.isnan(expected), np.nan, expected) if expected.dtype.kind == "f" else expected
    lines = [
        f"actual = {actual}.{'tolist' if expected.ndim else 'item'}()",
        f"expected = {computed or literals.nested(expected)}",
        SHOW,
    ]
    seen = None if got is None else (literals.plain(dtypes.widen(got)), expected)
    if not limit or not np.isfinite(expected).any():
        return Claim([*lines, "np.testing.assert_array_equal(actual, expected)"], seen)
    if not math.isfinite(limit):
        return Claim([*lines, "assert np.isfinite(actual).all()"], seen)
    errors = np.abs(np.atleast_1d(seen[0] - expected)) if seen else np.zeros(1)
    allowed = _allowance(limit, float(errors[~np.isnan(errors)].max(initial=0)))
    return Claim([*lines, f"np.testing.assert_allclose(actual, expected, rtol=0, atol={allowed!r})"], seen)


def _is_whole(limits: Limits, due: Values, allowed: Values, index: tuple[int, ...], got: Values | None) -> bool:
    """Whether one allowance serves all elements, and no other sort of fault would keep the script failing."""
    if not 1 < due.size <= _WHOLE or got is None or not np.isfinite(due).all() or limits.undecided.any():
        return False
    errors = np.abs(dtypes.widen(got) - due) if dtypes.inexact(limits.expected.dtype) else 1 * (got != due)
    another_sort = np.isfinite(errors[index]) and not np.isfinite(errors).all()
    nearly_allowed = errors[index] <= 2 * allowed.max()
    return bool(allowed.max() <= 100 * allowed[index]) and not another_sort and not nearly_allowed


def numbers(source: str, limits: Limits, outcome: Outcome, got: Values | None) -> Claim:
    """A `fail` is held to the outer limit, which rounding cannot explain; anything milder to the budget."""
    expected, index, fails = limits.expected, outcome.evidence.index or (), outcome.verdict == Verdict.FAIL
    inexact = dtypes.inexact(expected.dtype)
    due = readable(expected.value, expected.dtype, not inexact or limits.exact)
    allowed = np.zeros(due.shape)
    if inexact:
        allowed[...] = limits.outer if fails else limits.budget
    if outcome.reason in WHOLE_ARRAY:
        wrong = None if got is None else np.asarray(got[index])
        claim = closeness(
            source + literals.subscript(index), np.asarray(due[index]), float(outcome.evidence.outer), wrong
        )
        claim.lines.insert(
            0, "# The array is wrong as a whole. This is its worst element, with its share of the limit."
        )
        return claim
    if outcome.symptom is not Symptom.ZERO_SIGN and _is_whole(limits, due, allowed, index, got):
        return closeness(source, due, float(allowed.max()), got)
    element = source + literals.subscript(index) if due.size > 1 else source
    right, wrong = np.asarray(due[index]), None if got is None else np.asarray(got[index])
    claim = closeness(element, right, float(allowed[index]), wrong)
    at_pole = expected.pole is not None and expected.pole[index]
    if outcome.symptom is Symptom.ZERO_SIGN:
        claim.lines[-1] = "assert actual == 0 and np.signbit(actual) == np.signbit(expected)"
    elif fails and not np.isfinite(right) and (at_pole or limits.tolerance.loose or right.dtype.kind == "c"):
        claim.lines[-1] = "assert not np.isfinite(actual)  # NaN or either infinity would do"
    return claim
