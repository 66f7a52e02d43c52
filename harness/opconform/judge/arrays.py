"""The outcome of an array, as a fold of its elements' grades."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expected
from ..expect.readings import FLUSHING, NAN_AT_KINKS, OPEN_POLES, Cited
from ..terms import Reason, Symptom, Verdict
from . import numbers
from .error_tally import BUDGET_MARGIN, OUTER_MARGIN, ErrorTally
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


class _Errors(NamedTuple):
    """Each element's error, flat; zero where it is undecided, infinite or at a kink."""

    ulps: Values
    budgets: Values
    absolute: Values
    expected_size: Values


def _measure(pair: ArrayPair, grades: Grades, limits: Limits | None) -> _Errors:
    if limits is None:
        expected = pair.expected.value.astype(float).ravel()
        # Integers beyond 2^53 may differ by less than a float shows.
        apart = np.maximum(np.abs(pair.actual.astype(float).ravel() - expected), 1)
        error = np.where(grades.grade.ravel() == Grade.WRONG_VALUE, apart, 0)
        return _Errors(np.zeros(error.shape), error, error, np.abs(expected))
    measured = ~limits.undecided & np.isfinite(grades.error)
    if limits.expected.subgradient_width is not None:
        measured &= limits.expected.subgradient_width == 0
    error = np.where(measured, grades.error, 0)
    ulps = error / limits.ulp
    counted = measured & (grades.grade != Grade.BUDGET_TOO_WIDE) & (grades.grade != Grade.FLUSHED) & (error > 0)
    budgets = np.where(counted, error / np.where(limits.pass_limit > 0, limits.pass_limit, limits.ulp), 0)
    return _Errors(*map(np.ravel, (ulps, budgets, error, limits.size)))


def _as_floats(figures: Any) -> Any:
    return np.minimum(figures, np.finfo(float).max).astype(float).tolist()


def _figures(errors: _Errors, grade: Values, starts: Values) -> list[tuple[float, ErrorTally]]:
    """For each array that begins at one of `starts`: its largest error in ULP, and its tally as if all of it passed."""
    lengths = np.diff(starts, append=grade.size)
    # Dividing by the largest value first keeps the squares within range.
    scale = np.repeat(np.maximum.reduceat(errors.expected_size, starts), lengths)
    error_norm, norm = (
        np.add.reduceat((each / scale) ** 2, starts) for each in (errors.absolute, errors.expected_size)
    )
    near_budget = (grade == Grade.PASS) & (errors.budgets * BUDGET_MARGIN > 1)
    tallies = map(
        ErrorTally,
        lengths.tolist(),
        _as_floats(np.maximum.reduceat(errors.budgets, starts)),
        _as_floats(np.where(norm > 0, np.sqrt(error_norm / norm), 0)),
        np.add.reduceat(near_budget, starts).tolist(),
    )
    return list(zip(_as_floats(np.maximum.reduceat(errors.ulps, starts)), tallies, strict=True))


def _with_wrong_elements(tally: ErrorTally, errors: _Errors, grades: Grades, limits: Limits | None) -> ErrorTally:
    counts = np.bincount(grades.grade.ravel(), minlength=len(Grade)).tolist()
    wrong: Counter[Symptom] = Counter()
    for grade, outcome in _OUTCOMES.items():
        wrong[outcome.symptom] += counts[grade]
    near_outer = 0
    if limits and counts[Grade.IMPRECISE]:
        near_outer = int(((grades.grade == Grade.IMPRECISE) & (grades.error * OUTER_MARGIN > limits.outer)).sum())
    return tally._replace(
        too_wide=counts[Grade.BUDGET_TOO_WIDE],
        wrong=tuple(sorted((+wrong).items())),
        near_outer=near_outer,
        excess_bits=float(np.log2(np.minimum(errors.budgets[errors.budgets > 1], np.finfo(float).max)).sum()),
    )


def _passed(ulps: float, tally: ErrorTally, undecided: int) -> Outcome:
    if undecided and undecided == tally.elements:
        return Outcome(Verdict.SKIPPED, reason=Reason.ALL_UNDECIDED, undecided=undecided)
    return Outcome(Verdict.PASS, ulps=ulps, undecided=undecided, tally=tally)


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
    if not pair.actual.size:
        return Outcome(Verdict.PASS, ulps=0.0)
    grades, limits = _grade(pair)
    with np.errstate(all="ignore"):
        errors = _measure(pair, grades, limits)
        ((ulps, tally),) = _figures(errors, grades.grade.ravel(), np.zeros(1, int))
    gravest = Grade(grades.grade.max())
    if gravest <= Grade.UNDECIDED:
        return _passed(ulps, tally, int(np.count_nonzero(grades.grade)))
    tally = _with_wrong_elements(tally, errors, grades, limits)
    if gravest == Grade.BUDGET_TOO_WIDE:
        evidence, undecided = Evidence(count=tally.too_wide), int(np.count_nonzero(grades.grade))
        return Outcome(
            Verdict.SKIPPED, reason=Reason.BUDGET_TOO_WIDE, evidence=evidence, undecided=undecided, tally=tally
        )
    undecided = 0 if pair.expected.undecided is None else int(pair.expected.undecided.sum())
    evidence = _worst_element(pair, grades, limits, gravest)
    return _OUTCOMES[gravest]._replace(
        evidence=evidence, ulps=ulps if limits else None, undecided=undecided, tally=tally
    )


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
    joined = _joined(pairs)
    grades, limits = _grade(joined, lengths)
    with np.errstate(all="ignore"):
        figures = _figures(_measure(joined, grades, limits), grades.grade, starts)
    folds = zip(
        np.maximum.reduceat(grades.grade, starts).tolist(),
        figures,
        np.add.reduceat(grades.grade == Grade.UNDECIDED, starts).tolist(),
        strict=True,
    )
    return [_passed(*own, undecided) if gravest <= Grade.UNDECIDED else None for gravest, own, undecided in folds]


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
