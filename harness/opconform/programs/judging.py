"""A program's arrays against their estimates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..judge import numbers
from ..judge.error_tally import ErrorTally
from ..judge.evidence import Evidence
from ..judge.outcome import Outcome, gravest, mismatch
from ..judge.tolerances import Table
from ..terms import Reason, Symptom, Verdict
from .reference.estimate import Estimate
from .steps import ExpectedArray, Part, ProgramStep

#: An estimate's error is of the first order, and may be up to a quarter of its value.
_MARGIN = 2


class Judged(NamedTuple):
    outcome: Outcome
    faulty: ExpectedArray | None = None


def _label(expected: ExpectedArray) -> str:
    return f"{expected.name} afterwards" if expected.part is Part.INPUT else expected.name


class ProgramJudge(NamedTuple):
    """A program passes or fails. Whether a call is imprecise is for its own cases to say."""

    table: Table
    framework: str

    def limits(self, estimate: Estimate) -> Values:
        """An element without an error must be exact. Any other also gets the table's outer limit."""
        if not estimate.is_float:
            return estimate.error
        tolerance = self.table.lookup(self.framework, "accumulating", estimate.dtype, derivative=False)
        outer = _MARGIN * estimate.error + tolerance.rtol * np.abs(estimate.value) + tolerance.atol
        return np.where(estimate.error > 0, outer, 0)

    def _faults(self, estimate: Estimate, actual: Values) -> tuple[Values, Values]:
        """The wrong elements, and each element's distance from its value."""
        value = estimate.value
        distance = np.nan_to_num(np.abs(actual.astype(float) - value.astype(float)), nan=np.inf, posinf=np.inf)
        same = (actual == value) | ((actual != actual) & (value != value))
        near = estimate.is_float and distance <= self.limits(estimate)
        return np.asarray(~(same | near | estimate.undecided)), distance

    def _values(self, expected: ExpectedArray, actual: Values) -> Outcome:
        estimate, dtype = expected.estimate, expected.estimate.dtype
        undecided, size = int(estimate.undecided.sum()), estimate.value.size
        if undecided == size:
            return Outcome(Verdict.SKIPPED, reason=Reason.ALL_UNDECIDED, undecided=undecided)
        wrong, distance = self._faults(estimate, actual)
        if not (count := int(wrong.sum())):
            return Outcome(Verdict.PASS, undecided=undecided, tally=ErrorTally(size))
        is_finite = wrong & np.isfinite(distance)
        index = np.unravel_index(np.argmax(np.where(is_finite, 1 + distance, wrong / 2)), wrong.shape)
        due, got = estimate.value[index], actual[index]
        symptom = Symptom.VALUE if is_finite.any() else Symptom.NAN if np.isnan([due, got]).any() else Symptom.OVERFLOW
        evidence = Evidence(
            array=_label(expected),
            index=tuple(map(int, index)),
            expected=numbers.number(due, dtype),
            actual=numbers.number(got, dtype),
            outer=f"{self.limits(estimate)[index]:.2g}",
            count=count,
            of=size,
            all_expected=numbers.array(estimate.value, dtype),
            all_actual=numbers.array(actual, dtype),
        )
        tally = ErrorTally(size, wrong=((symptom, count),))
        return Outcome(
            Verdict.FAIL, symptom, Reason.WRONG_ELEMENTS, evidence=evidence, undecided=undecided, tally=tally
        )

    def _array(self, expected: ExpectedArray, actual: Values | None) -> Outcome:
        estimate, name = expected.estimate, _label(expected)
        if actual is None and expected.part is Part.GRADIENT:
            # A gradient that is left out stands for zeros.
            return self._values(expected, np.zeros(estimate.shape))
        if actual is None:
            return Outcome(Verdict.FAIL, Symptom.SHAPE, Reason.OUTPUT_IS_NONE, name)
        if dtypes.name_of(actual.dtype) != estimate.dtype:
            return mismatch(Symptom.DTYPE, name, estimate.dtype, dtypes.name_of(actual.dtype))
        if actual.shape != estimate.shape:
            return mismatch(Symptom.SHAPE, name, list(estimate.shape), list(actual.shape))
        return self._values(expected, dtypes.widen(actual, np.float64))

    def _reading(self, step: ProgramStep, expected: Sequence[ExpectedArray], arrays: Sequence[Values | None]) -> Judged:
        if len(arrays) != len(expected):
            evidence = Evidence(count=len(arrays), of=len(expected))
            return Judged(Outcome(Verdict.FAIL, Symptom.SHAPE, Reason.WRONG_COUNT, evidence=evidence))
        outcomes = list(map(self._array, expected, arrays))
        faults = [(each, outcome) for each, outcome in zip(expected, outcomes, strict=True) if outcome.symptom]
        # A wrong input explains the outputs that are its views.
        faulty, first = min(faults, key=lambda fault: fault[0].part is not Part.INPUT, default=(None, None))
        if first and faulty:
            is_overwritten = faulty.part is Part.INPUT and not step.evaluation.is_written(faulty.name)
            symptom = Symptom.MUTATION if is_overwritten else first.symptom
            return Judged(first._replace(symptom=symptom, tally=first.tally.showing(symptom)), faulty)
        # That an input is as it was does not make a program pass.
        computed = [each.part is not Part.INPUT or step.evaluation.is_written(each.name) for each in expected]
        return Judged(gravest([outcome for outcome, counts in zip(outcomes, computed, strict=True) if counts]))

    @np.errstate(all="ignore")
    def judge(self, step: ProgramStep, arrays: Sequence[Values | None]) -> Judged:
        judged = self._reading(step, step.expected, arrays)
        for expected in step.other_readings() if judged.outcome.symptom else ():
            if expected is None:
                return Judged(Outcome(Verdict.SKIPPED, reason=Reason.ALL_UNDECIDED))
            if not (other := self._reading(step, expected, arrays)).outcome.symptom:
                return other
        return judged
