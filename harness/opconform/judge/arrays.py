"""The outcome of an array, as a fold of its elements' grades."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from .. import dtypes, progress
from ..dtypes import Values
from ..expect.expectation import Expected
from ..expect.readings import FLUSHING, NAN_AT_KINKS, OPEN_POLES, Cited
from ..terms import Reason, Symptom, Verdict
from . import numbers
from .error_tally import BUDGET_MARGIN, OUTER_MARGIN, ErrorTally, total
from .evidence import Evidence
from .limits import Limits, largest_size
from .outcome import Outcome
from .rules import Grade, Grades, grade_floats, grade_integers
from .tolerances import Tolerance
from .whole_array import WholeArrayError, whole_array_error

#: Joining arrays saves numpy's cost for each call, which a larger array no longer feels.
_LARGEST_JOINED = 2048
#: A larger array is graded in blocks of this many elements, which stay in the CPU's cache.
_BLOCK = 1 << 14
_BOUNDS = ("rounding", "deviation", "subgradient_width", "undecided", "pole")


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


def _grade(pair: ArrayPair, lengths: Values | None = None, largest: Any = None) -> tuple[Grades, Limits | None]:
    if not dtypes.inexact(pair.expected.dtype):
        return grade_integers(pair.actual, pair.expected), None
    limits = Limits(pair.expected, pair.tolerance, lengths, largest)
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
    if not np.count_nonzero(grades.grade) and measured.all() and limits.pass_limit.all():
        errors = grades.error / limits.ulp, grades.error / limits.pass_limit, grades.error, limits.size
        return _Errors(*map(np.ravel, errors))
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


def _evidence_at(pair: ArrayPair, position: int) -> Evidence:
    actual, expected, _ = pair
    index = tuple(map(int, np.unravel_index(position, actual.shape)))
    return Evidence(
        array=expected.name,
        index=index,
        expected=numbers.number(expected.value[index], expected.dtype),
        actual=numbers.number(actual[index], expected.dtype),
        of=actual.size,
    )


class _WorstElement(NamedTuple):
    """They sort by gravity, and then the earlier comes last."""

    grade: Grade
    badness: Any = 0
    negated_position: int = 0
    budget: str = ""
    outer: str = ""


def _worst_element(grades: Grades, limits: Limits | None, start: int) -> _WorstElement:
    """Of a block that begins at the flat position `start`."""
    grade = Grade(grades.grade.max())
    if grade <= Grade.BUDGET_TOO_WIDE:
        return _WorstElement(grade)
    alike = grades.grade == grade
    badness = np.where(alike, grades.error / (limits.outer + limits.ulp) if limits else alike, -1)
    position = int(badness.argmax())
    worst = _WorstElement(grade, badness.flat[position], -start - position)
    if not limits or limits.exact or _OUTCOMES[grade].symptom not in (Symptom.VALUE, Symptom.PRECISION):
        return worst
    budget, outer = (f"{float(limit.flat[position]):.2g}" for limit in (limits.budget, limits.outer))
    return worst._replace(budget=budget, outer=outer)


def _blocks(pair: ArrayPair) -> Iterator[tuple[int, ArrayPair]]:
    """Flat, each with its position."""
    actual, expected = pair.actual.reshape(-1), pair.expected.mapped(lambda each: each.reshape(-1))
    progress.begin("judging")
    for start in range(0, actual.size, _BLOCK):
        part = itemgetter(slice(start, start + _BLOCK))
        yield start, ArrayPair(part(actual), expected.mapped(part), pair.tolerance)
        progress.advance(start / actual.size)


class _Graded(NamedTuple):
    worst: _WorstElement
    counts: Values  # of each grade
    ulps: float
    tally: ErrorTally
    squares: tuple[Any, Any]  # of the errors and of the values, summed, relative to the whole array's largest value


def _graded(pair: ArrayPair, start: int = 0, largest: Any = None) -> _Graded:
    grades, limits = _grade(pair, largest=largest)
    errors, worst = _measure(pair, grades, limits), _worst_element(grades, limits, start)
    if largest is None:
        ((ulps, tally),), squares = _figures(errors, grades.grade.ravel(), np.zeros(1, int)), (0, 0)
    else:
        near_budget = np.count_nonzero((errors.budgets > 1 / BUDGET_MARGIN) & (grades.grade == Grade.PASS))
        ulps = _as_floats(errors.ulps.max())
        tally = ErrorTally(grades.grade.size, _as_floats(errors.budgets.max()), near_budget=int(near_budget))
        error, size = errors.absolute / largest, errors.expected_size / largest
        squares = error @ error, size @ size
    if worst.grade > Grade.UNDECIDED:
        tally = _with_wrong_elements(tally, errors, grades, limits)
    counts = np.bincount(grades.grade.ravel(), minlength=len(Grade)) if worst.grade else np.zeros(len(Grade), int)
    return _Graded(worst, counts, ulps, tally, squares)


def _graded_in_blocks(pair: ArrayPair) -> _Graded:
    value = pair.expected.value
    largest = largest_size(value if dtypes.inexact(pair.expected.dtype) else value.astype(float))
    worsts, counts, ulps, tallies, squares = zip(
        *(_graded(block, start, largest) for start, block in _blocks(pair)), strict=True
    )
    errors, sizes = np.sum(squares, 0)
    tally = total(tallies)._replace(normwise=_as_floats(np.sqrt(errors / sizes)) if sizes > 0 else 0)
    return _Graded(max(worsts), np.sum(counts, 0), max(ulps), tally, (errors, sizes))


def _by_elements(pair: ArrayPair) -> Outcome:
    worst, counts, ulps, tally, _ = _graded_in_blocks(pair) if pair.actual.size > 2 * _BLOCK else _graded(pair)
    undecided = int(counts[Grade.UNDECIDED] + counts[Grade.BUDGET_TOO_WIDE])
    if worst.grade <= Grade.UNDECIDED:
        return _passed(ulps, tally, undecided)
    if worst.grade == Grade.BUDGET_TOO_WIDE:
        evidence = Evidence(count=tally.too_wide)
        return Outcome(
            Verdict.SKIPPED, reason=Reason.BUDGET_TOO_WIDE, evidence=evidence, undecided=undecided, tally=tally
        )
    evidence = _evidence_at(pair, -worst.negated_position)
    return _OUTCOMES[worst.grade]._replace(
        evidence=evidence.but(budget=worst.budget, outer=worst.outer, count=int(counts[worst.grade])),
        ulps=ulps if dtypes.inexact(pair.expected.dtype) else None,
        undecided=int(counts[Grade.UNDECIDED]),
        tally=tally,
    )


def _may_be_wrong_as_whole(pair: ArrayPair, ulps: float | None) -> bool:
    """No rule for a whole array faults one whose elements are all within one ULP."""
    return (ulps is None or ulps > 1) and Limits(pair.expected, pair.tolerance).accumulates_in_float32


def _with_whole_array(outcome: Outcome, pair: ArrayPair, found: WholeArrayError) -> Outcome:
    """In the tally, all elements that a figure is about count as wrong, or as near the limit that it is near."""
    tally = outcome.tally
    if found.excess <= 1:
        if found.excess * OUTER_MARGIN > 1:
            tally = tally._replace(near_budget=tally.elements, near_outer=tally.elements if tally.wrong else 0)
        return outcome._replace(tally=tally)
    wrong = dict(tally.wrong) | {Symptom.VALUE: found.elements}
    wrong[Symptom.PRECISION] = max(wrong.get(Symptom.PRECISION, 0) - found.elements, 0)
    tally = tally._replace(
        largest=max(tally.largest, found.excess),
        wrong=tuple(sorted((symptom, count) for symptom, count in wrong.items() if count)),
        near_budget=0,
        near_outer=0,
        excess_bits=max(tally.excess_bits, found.elements * math.log2(found.excess)),
    )
    if found.reason is Reason.BIASED:
        detail = f"by {found.figure:.2%} where roundings explain {found.limit:.2%}"
    else:
        detail = f"by {found.excess:.2g} times what roundings explain"
    evidence = _evidence_at(pair, found.position).but(count=found.elements, outer=f"{found.error / found.excess:.3g}")
    return Outcome(
        Verdict.FAIL, Symptom.VALUE, found.reason, detail, evidence, outcome.ulps, outcome.undecided, tally=tally
    )


@np.errstate(all="ignore")
def judge_array(pair: ArrayPair) -> Outcome:
    if not pair.actual.size:
        return Outcome(Verdict.PASS, ulps=0.0)
    outcome = _by_elements(pair)
    if outcome.verdict == Verdict.FAIL or not _may_be_wrong_as_whole(pair, outcome.ulps):
        return outcome
    blocks = ((block.actual, Limits(block.expected, block.tolerance)) for _, block in _blocks(pair))
    found = whole_array_error(blocks, pair.actual.shape)
    return _with_whole_array(outcome, pair, found) if found else outcome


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
    return [
        _passed(*own, undecided) if gravest <= Grade.UNDECIDED and not _may_be_wrong_as_whole(joined, own[0]) else None
        for gravest, own, undecided in folds
    ]


def judge_passes(pairs: Sequence[ArrayPair]) -> list[Outcome | None]:
    """The outcomes of the small arrays that have no wrong element; None leaves one to `judge_array`.

    Arrays that are judged alike are graded as one. A pass does not depend on the outer limit, so `atol` need not be
    scaled to each array yet.
    """
    alike: dict[tuple[Any, ...], list[int]] = defaultdict(list)
    for position, (actual, expected, tolerance) in enumerate(pairs):
        if 0 < actual.size <= _LARGEST_JOINED:
            tier, is_half = expected.value.dtype, expected.deviation is not None
            alike[actual.dtype, expected.dtype, expected.terms, tolerance, tier, is_half].append(position)
    outcomes: list[Outcome | None] = [None] * len(pairs)
    for positions in alike.values():
        if len(positions) > 1:
            for position, outcome in zip(positions, _passes_among([pairs[at] for at in positions]), strict=True):
                outcomes[position] = outcome
    return outcomes
