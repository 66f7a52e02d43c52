"""The outcome of an array, as a fold of its elements' grades."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expected
from ..expect.readings import FLUSHING, NAN_AT_KINKS, OPEN_POLES, Cited
from ..terms import Reason, Symptom, Verdict
from . import numbers
from .evidence import Evidence
from .limits import Limits
from .outcome import Outcome
from .rules import Grade, Grades, grade_floats, grade_integers
from .tolerances import Tolerance

#: Joining arrays saves numpy's cost for each call, which a larger array no longer feels.
_LARGEST_JOINED = 2048
_BOUNDS = ("rounding", "subgradient_width", "undecided", "pole")


def _differs(convention: Cited) -> Outcome:
    reason = Reason.CONVENTIONAL_ELEMENTS
    return Outcome(Verdict.DIFFERS, Symptom.CONVENTION, reason, convention.summary, convention=convention)


#: The outcome of an array whose gravest element has this grade.
_OUTCOMES = {
    Grade.OTHER_NON_FINITE_AT_POLE: _differs(OPEN_POLES),
    Grade.NAN_AT_KINK: _differs(NAN_AT_KINKS),
    Grade.FLUSHED: _differs(FLUSHING),
    Grade.OUT_OF_RANGE_ON_THE_WAY: Outcome(Verdict.IMPRECISE, Symptom.PRECISION, Reason.OUT_OF_RANGE_ON_THE_WAY),
    Grade.IMPRECISE: Outcome(Verdict.IMPRECISE, Symptom.PRECISION, Reason.WRONG_ELEMENTS),
    Grade.WRONG_ZERO_SIGN: Outcome(Verdict.FAIL, Symptom.ZERO_SIGN, Reason.WRONG_ELEMENTS),
    Grade.WRONG_NAN: Outcome(Verdict.FAIL, Symptom.NAN, Reason.WRONG_ELEMENTS),
    Grade.WRONG_INFINITY: Outcome(Verdict.FAIL, Symptom.OVERFLOW, Reason.WRONG_ELEMENTS),
    Grade.WRONG_AT_POLE: Outcome(Verdict.FAIL, Symptom.POLE, Reason.WRONG_ELEMENTS),
    Grade.WRONG_VALUE: Outcome(Verdict.FAIL, Symptom.VALUE, Reason.WRONG_ELEMENTS),
}


class ArrayPair(NamedTuple):
    """A result and what is expected of it. They have the same shape."""

    actual: Values
    expected: Expected
    tolerance: Tolerance


def _grade(pair: ArrayPair, lengths: Values | None = None) -> tuple[Grades, Limits | None]:
    if not dtypes.inexact(pair.expected.dtype):
        return grade_integers(pair.actual, pair.expected), None
    limits = Limits(pair.expected, pair.tolerance, lengths)
    return grade_floats(pair.actual, limits), limits


def _ulps(grades: Grades, limits: Limits | None) -> Values:
    """Each element's error in ULP; zero where it is undecided, infinite or at a kink."""
    if limits is None:
        return np.zeros(grades.grade.shape)
    measured = ~limits.undecided & np.isfinite(grades.error)
    if limits.expected.subgradient_width is not None:
        measured &= limits.expected.subgradient_width == 0
    return np.where(measured, grades.error / limits.ulp, 0)


def _as_floats(ulps: Any) -> Any:
    return np.minimum(ulps, np.finfo(float).max).astype(float).tolist()


def _passed(ulps: float, undecided: int, size: int) -> Outcome:
    if undecided and undecided == size:
        return Outcome(Verdict.SKIPPED, reason=Reason.ALL_UNDECIDED, undecided=undecided)
    return Outcome(Verdict.PASS, ulps=ulps, undecided=undecided)


def _worst_element(pair: ArrayPair, grades: Grades, limits: Limits | None, grade: Grade) -> Evidence:
    actual, expected, _ = pair
    alike, dtype = grades.grade == grade, expected.dtype
    badness = grades.error / (limits.outer + limits.ulp) if limits else alike
    index = tuple(map(int, np.unravel_index(np.argmax(np.where(alike, badness, -1)), alike.shape)))
    budget = outer = ""
    if limits and not limits.exact and _OUTCOMES[grade].symptom in (Symptom.VALUE, Symptom.PRECISION):
        budget, outer = (f"{float(limit[index]):.2g}" for limit in (limits.budget, limits.outer))
    return Evidence(
        array=expected.name,
        index=index,
        expected=numbers.number(expected.value[index], dtype),
        actual=numbers.number(actual[index], dtype),
        budget=budget,
        outer=outer,
        count=int(alike.sum()),
        of=alike.size,
    )


def judge_array(pair: ArrayPair) -> Outcome:
    grades, limits = _grade(pair)
    counts = np.bincount(grades.grade.ravel(), minlength=len(Grade)).tolist()
    gravest = Grade(grades.grade.max(initial=0))
    ulps = _as_floats(_ulps(grades, limits).max(initial=0))
    if gravest <= Grade.UNDECIDED:
        return _passed(ulps, counts[Grade.UNDECIDED], grades.grade.size)
    if gravest == Grade.BUDGET_TOO_WIDE:
        evidence, undecided = Evidence(count=counts[gravest]), counts[gravest] + counts[Grade.UNDECIDED]
        return Outcome(Verdict.SKIPPED, reason=Reason.BUDGET_TOO_WIDE, evidence=evidence, undecided=undecided)
    undecided = 0 if pair.expected.undecided is None else int(pair.expected.undecided.sum())
    evidence = _worst_element(pair, grades, limits, gravest)
    return _OUTCOMES[gravest]._replace(evidence=evidence, ulps=ulps if limits else None, undecided=undecided)


def _joined(pairs: Sequence[ArrayPair]) -> ArrayPair:
    """Pairs of one dtype and tolerance as one flat pair. It lacks the bounds that only the outer limit needs."""
    every, sizes = [pair.expected for pair in pairs], [pair.actual.size for pair in pairs]

    def bound(name: str) -> Values | None:
        parts = [getattr(expected, name) for expected in every]
        if all(part is None for part in parts):
            return None
        # These zeros take the dtype of what they are joined with.
        filled = [np.zeros(size, bool) if part is None else part for part, size in zip(parts, sizes, strict=True)]
        return np.concatenate(filled, None)

    bounds: dict[str, Any] = {name: bound(name) for name in _BOUNDS}
    value = np.concatenate([expected.value for expected in every], None)
    expected = Expected("", every[0].dtype, value, terms=every[0].terms, **bounds)
    return ArrayPair(np.concatenate([pair.actual for pair in pairs], None), expected, pairs[0].tolerance)


def _passes_among(pairs: Sequence[ArrayPair]) -> list[Outcome | None]:
    lengths = np.array([pair.actual.size for pair in pairs])
    starts = lengths.cumsum() - lengths
    grades, limits = _grade(_joined(pairs), lengths)
    folds = zip(
        np.maximum.reduceat(grades.grade, starts).tolist(),
        _as_floats(np.maximum.reduceat(_ulps(grades, limits), starts)),
        np.add.reduceat(grades.grade == Grade.UNDECIDED, starts).tolist(),
        lengths.tolist(),
        strict=True,
    )
    return [_passed(*figures) if gravest <= Grade.UNDECIDED else None for gravest, *figures in folds]


def judge_passes(pairs: Sequence[ArrayPair]) -> list[Outcome | None]:
    """The outcomes of the small arrays that have no wrong element; None leaves one to `judge_array`.

    Arrays that are judged alike are graded as one. A pass does not depend on the outer limit, so `atol` need not be
    scaled to each array yet.
    """
    alike: dict[tuple[Any, ...], list[int]] = defaultdict(list)
    for position, (actual, expected, tolerance) in enumerate(pairs):
        if 0 < actual.size <= _LARGEST_JOINED:
            alike[actual.dtype, expected.dtype, expected.terms, tolerance].append(position)
    outcomes: list[Outcome | None] = [None] * len(pairs)
    for positions in alike.values():
        if len(positions) > 1:
            for position, outcome in zip(positions, _passes_among([pairs[at] for at in positions]), strict=True):
                outcomes[position] = outcome
    return outcomes
