"""Whether a result is worse than an earlier one for the same call. Baselines and comparisons share these rules."""

import math
from enum import Enum, auto
from typing import NamedTuple

from ..judge.error_tally import BUDGET_MARGIN, NO_ERRORS, OUTER_MARGIN, ErrorTally
from ..store.results import StoredResult
from ..terms import GATING, JUDGED, NO_ANSWER, WORSE, Symptom, Verdict

_NOT_FINITE = (Symptom.NAN, Symptom.OVERFLOW, Symptom.POLE)


class ResultState(NamedTuple):
    """All of a result that says whether another is worse."""

    verdict: Verdict
    symptom: Symptom = Symptom.NONE
    tally: ErrorTally | None = NO_ERRORS  # None if the run is older than tallies; `ulps` then stands in
    ulps: float = 0
    shrunk_to: str = ""  # of a failing program

    @classmethod
    def of(cls, result: StoredResult) -> "ResultState":
        return cls(result.verdict, result.symptom, result.tally, result.ulps or 0, result.shrunk_to)

    @property
    def elements(self) -> int:
        return self.tally.elements if self.tally else 0

    @property
    def was_graded(self) -> bool:
        """Whether it was judged, if only to find some budgets too wide."""
        return self.verdict in JUDGED or (self.verdict is Verdict.SKIPPED and bool(self.tally and self.tally.too_wide))


class Worsening(Enum):
    LOST = auto()  # it was judged, and is now unsupported or skipped
    NEW_SYMPTOM = auto()
    MORE_ELEMENTS = auto()
    LARGER_ERROR = auto()
    MISSING_ARRAY = auto()  # beside a fault, which hides that from the verdict


def _new_symptoms(before: ResultState, was: ErrorTally, now: ErrorTally) -> Worsening | None:
    """Counts the elements of each symptom. Those that were near a limit may have crossed it.

    Imprecise elements are a sign of rounding noise, which differs between CPUs. With them, counts may grow by half.
    """
    counts = dict(was.wrong)
    imprecise = counts.get(Symptom.PRECISION, 0)
    for symptom, count in now.wrong:
        is_milder = symptom is Symptom.PRECISION or (symptom is Symptom.CONVENTION and before.verdict in GATING)
        allowed = counts.get(symptom, 0)
        if symptom is Symptom.VALUE and (allowed or now.largest <= OUTER_MARGIN * was.largest):
            # Under a table with no room beyond the budget, the two limits are one.
            allowed += max(was.near_outer if counts else was.near_budget, min(allowed // 2, imprecise))
        if count > allowed and not is_milder:
            return Worsening.MORE_ELEMENTS if symptom in counts else Worsening.NEW_SYMPTOM
    if now.wrong_elements > was.wrong_elements + was.near_budget + imprecise // 2:
        return Worsening.MORE_ELEMENTS if counts else Worsening.NEW_SYMPTOM
    return None


def _without_a_size(tally: ErrorTally) -> int:
    """How many wrong elements are known to be NaN or infinite, so that their errors are in neither figure."""
    if tally.largest <= 1:
        return sum(count for symptom, count in tally.wrong if symptom in (*_NOT_FINITE, Symptom.PRECISION))
    return sum(count for symptom, count in tally.wrong if symptom in _NOT_FINITE)


def _has_larger_errors(was: ErrorTally, now: ErrorTally) -> bool:
    """The largest error, or the geometric mean of all. One large error must not hide a rise in the others."""
    if now.largest <= 1:
        return False
    # An element that was NaN may now have any error, even the largest.
    now_finite = max(_without_a_size(was) - _without_a_size(now), 0)
    if not now_finite and now.largest > (WORSE if was.largest > 1 else BUDGET_MARGIN) * was.largest:
        return True
    allowed = math.log2(WORSE) * (was.wrong_elements + was.near_budget) + math.log2(now.largest) * now_finite
    return now.excess_bits > was.excess_bits + allowed


def _by_verdict_and_ulps(before: ResultState, now: ResultState) -> Worsening | None:
    """All that can be said where a run has no tallies."""
    if now.verdict is Verdict.IMPRECISE and before.verdict is Verdict.PASS:
        return Worsening.NEW_SYMPTOM if now.ulps > BUDGET_MARGIN * before.ulps else None
    if now.symptom != before.symptom:
        return Worsening.NEW_SYMPTOM if now.verdict.gravity >= before.verdict.gravity else None
    has_size = now.symptom in (Symptom.VALUE, Symptom.PRECISION) and before.ulps
    return Worsening.LARGER_ERROR if has_size and now.ulps > WORSE * before.ulps else None


def _since_unjudged(before: ResultState, now: ResultState) -> Worsening | None:
    """A result that lacks one of its gradients is unsupported, but its other gradients were right."""
    if now.verdict in GATING or (now.symptom and before.elements and now.elements == before.elements):
        return Worsening.NEW_SYMPTOM
    return Worsening.LOST if now.elements < before.elements and not now.was_graded else None


def worsening(before: ResultState, now: ResultState, check: str) -> Worsening | None:
    """For two results on the same inputs. None if `now` is as good, better, or different only within the margins."""
    if now.verdict in (Verdict.PASS, Verdict.ERROR):
        return None
    if not before.was_graded:
        return _since_unjudged(before, now)
    if not now.was_graded:
        # One refusal in place of another loses nothing.
        return None if check == "raises" or before.symptom in NO_ANSWER else Worsening.LOST
    if now.verdict is Verdict.SKIPPED:
        near_budget = before.tally.near_budget if before.tally else 0
        is_lost = before.verdict is Verdict.PASS and now.tally and now.tally.too_wide > near_budget
        return Worsening.LOST if is_lost else None
    # A result that raised or had another shape has no elements to compare.
    has_no_elements = before.verdict in GATING and before.tally and not before.tally.elements
    if has_no_elements and now.verdict.gravity < before.verdict.gravity:
        return None
    if before.tally is None or now.tally is None:
        return _by_verdict_and_ulps(before, now)
    if now.verdict is before.verdict and now.symptom is before.symptom and now.elements < before.elements:
        return Worsening.MISSING_ARRAY
    if found := _new_symptoms(before, before.tally, now.tally):
        return found
    return Worsening.LARGER_ERROR if _has_larger_errors(before.tally, now.tally) else None


def is_like(other: ResultState, now: ResultState) -> bool:
    """Whether `now` shows no more than a result on other inputs did. Their counts and errors agree only roughly."""
    if now.verdict.gravity > other.verdict.gravity:
        return False
    if other.tally is None or now.tally is None:
        return _by_verdict_and_ulps(other, now) is None
    was, tally = other.tally, now.tally
    symptoms = {Symptom.PRECISION, *dict(was.wrong)}
    longer = max(1, tally.elements / was.elements) if was.elements else 1
    return (
        all(symptom in symptoms for symptom, _ in tally.wrong)
        and tally.wrong_elements <= WORSE * longer * was.wrong_elements
        and tally.largest <= max(1, WORSE * was.largest)
    )


def _described(state: ResultState) -> str:
    return f"{state.verdict} ({state.symptom})" if state.verdict is Verdict.FAIL else state.verdict


def explained(how: Worsening, before: ResultState, now: ResultState) -> str:
    """What got worse, as the end of a sentence."""
    was, tally = before.tally, now.tally
    if how is Worsening.MISSING_ARRAY:
        return "an output or a gradient is now missing"
    if how is Worsening.LARGER_ERROR and not (was and tally):
        return f"{now.ulps:.2g} ULP, up from {before.ulps:.2g}"
    if how is Worsening.LOST or not (was and tally and was.elements and was.wrong):
        return f"it was {_described(before)}"
    if how is Worsening.LARGER_ERROR and tally.largest > BUDGET_MARGIN * was.largest:
        return f"the largest error is {tally.largest:.2g} times the budget, up from {was.largest:.2g}"
    if how is Worsening.LARGER_ERROR:
        rise = 2 ** ((tally.excess_bits - was.excess_bits) / tally.wrong_elements)
        return f"the errors are about {rise:.2g} times as large"
    now_wrong, were_wrong = (", ".join(f"{count:,} {symptom}" for symptom, count in t.wrong) for t in (tally, was))
    return f"the wrong elements are {now_wrong}, where they were {were_wrong}"
