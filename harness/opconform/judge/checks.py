"""The outcome of a check: a call's arrays against what the reference expects, and against the other right answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.compute import is_borne_out
from ..expect.conversion import conversion_of
from ..expect.expectation import Expectation, Expected, Witness
from ..expect.readings import Cited, PreparedCase, Reading
from ..terms import Reason, Symptom, Verdict
from . import numbers, properties
from .arrays import ArrayPair, judge_array, judge_passes
from .evidence import Evidence
from .limits import largest_size
from .outcome import PASS, Outcome, gravest, mismatch
from .rules import is_acceptable
from .tolerances import EXACT, Table, Tolerance

#: In a tail, a slope such as 1 - tanh^2 is off by a rounding of 1, which the chain rule then multiplies.
_CHAIN_RULE_FACTOR = {"grad": 4, "jvp": 4, "grad2": 16}
#: Of `atol`, which is two or three roundings of 1 in a half type, this much may be lost on all elements at once.
_FLOOR_SHARE = {"output": 1 / 4, "grad": 1 / 16, "jvp": 1 / 16, "grad2": 1 / 16}
#: Up to this many elements of input, extended precision decides whatever the fast tier does not pass.
ALWAYS_CONFIRMED = 1 << 18
_MISMATCHES = (Symptom.DTYPE, Symptom.SHAPE)


class Answer(NamedTuple):
    """What a call gave under one check. `positions` are those of the expected arrays that it has, if not all."""

    prepared: PreparedCase
    check: str
    arrays: Sequence[Values | None]
    positions: Sequence[int] | None = None

    def wanted(self, expectation: Expectation) -> list[Expected]:
        every = expectation.checks[self.check]
        return every if self.positions is None else [every[position] for position in self.positions]


def _narrowest(*names: str) -> str:
    return min(filter(dtypes.inexact, names), key=lambda name: dtypes.format_of(name).bits)


def _without_comparing(check: str, expected: Expected, actual: Values | None) -> Outcome | None:
    """The outcome of an array whose elements are not to be compared."""
    if actual is None and check == "output":
        return Outcome(Verdict.FAIL, Symptom.SHAPE, Reason.OUTPUT_IS_NONE, expected.name)
    if actual is None and check != "grad" and expected.value.any():
        return Outcome(Verdict.UNSUPPORTED, reason=Reason.NO_DERIVATIVE, detail=expected.name)
    if actual is None:
        return None
    if (dtype := dtypes.name_of(actual.dtype)) != expected.dtype and dtype not in expected.other_dtypes:
        return mismatch(Symptom.DTYPE, expected.name, expected.dtype, dtype)
    if actual.shape != expected.value.shape:
        return mismatch(Symptom.SHAPE, expected.name, [*expected.value.shape], [*actual.shape])
    return None if expected.unique else PASS


def _in_expected_dtype(expected: Expected, actual: Values | None) -> Values | None:
    """None if its elements cannot be compared even so."""
    if actual is None or actual.shape != expected.value.shape or not expected.unique:
        return None
    return dtypes.cast(actual, expected.dtype)


def _for_dtype_of(actual: Values, expected: Expected) -> Expected:
    """Where several dtypes are right, an exact operator must give the value as rounded to the one that it chose."""
    chosen = dtypes.name_of(actual.dtype)
    return replace(expected, dtype=chosen) if chosen in expected.other_dtypes and dtypes.inexact(chosen) else expected


def _is_far_nearer(outcome: Outcome, best: Outcome) -> bool:
    """A slight error under a convention would look gross against any other reading."""
    return outcome.symptom == best.symptom == Symptom.VALUE and 0 < 100 * outcome.tally.normwise < best.tally.normwise


def _has_no_excuse_for_overflow(answer: Answer) -> bool:
    """Activations in the hundreds are everyday in float16, so a kernel must square them in float32."""
    case = answer.prepared.case
    return answer.check == "output" and case.dtype == "float16" and case.real_size_variant == "large"


def _atol_scale(prepared: PreparedCase, check: str, expected: Expected) -> float:
    """What the table's `atol` is multiplied by."""
    rule, expectation = prepared.spec.atol, prepared.expectation
    scale = 1.0 if rule == "absolute" else 0.0
    if rule == "slice":
        scale = float(min(largest_size(expected.value), np.finfo(float).max))
    if check == "output" or rule == "none":
        return scale
    weights = expectation.tangents if check == "jvp" else expectation.cotangents
    return max(scale, _CHAIN_RULE_FACTOR[check] * max(1.0, *(float(largest_size(each)) for each in weights)))


def _rests_on_a_budget(answer: Answer, evidence: Evidence) -> bool:
    """Whether an outcome rests on a budget around a finite value. float64's own error is 2^-29 of such a budget."""
    blamed = [each for each in answer.wanted(answer.prepared.expectation) if each.name == evidence.array]
    if evidence.index is None or evidence.property or not blamed:
        return not evidence.property
    has_budget = answer.prepared.spec.accuracy not in EXACT and dtypes.inexact(blamed[0].dtype)
    return has_budget and bool(np.isfinite(blamed[0].value[evidence.index]))


def _is_confirmed(answer: Answer, first: Outcome) -> bool:
    """Whether the fast tier's outcome stands without the whole case in the precise tier."""
    prepared, check, evidence = answer.prepared, answer.check, first.evidence
    if not prepared.is_scalar:
        return prepared.case.size > ALWAYS_CONFIRMED and _rests_on_a_budget(answer, evidence)
    if evidence.index is None:
        return True
    witness = Witness(evidence.index, evidence.array if check in ("grad", "grad2") else "")
    return is_borne_out(prepared.spec, prepared.case, check, witness)


def _is_ruled_out(seen: Answer, reading: Reading) -> bool:
    if seen.check == "distribution":
        return False
    pairs = zip(seen.arrays, seen.wanted(reading.expectation), strict=False)
    return any(actual is not None and reading.rules_out(actual, expected).any() for actual, expected in pairs)


def _by_convention(outcome: Outcome, convention: Cited) -> Outcome:
    tally = outcome.tally.as_convention()
    return outcome._replace(verdict=Verdict.DIFFERS, symptom=Symptom.CONVENTION, convention=convention, tally=tally)


@dataclass(frozen=True)
class Judge:
    """Judges one framework's answers by one tolerance table."""

    table: Table
    framework: str
    version: str = ""  # for the conventions that only some releases follow
    _tolerances: dict[tuple[object, ...], Tolerance] = field(default_factory=dict, repr=False, compare=False)

    def outcomes(self, answers: Sequence[Answer]) -> list[Outcome]:
        with np.errstate(all="ignore"):
            firsts = self._against([(answer, answer.prepared.expectation) for answer in answers])
            return [
                first if first.verdict == Verdict.PASS else self._reconsidered(answer, first)
                for answer, first in zip(answers, firsts, strict=True)
            ]

    def _reconsidered(self, answer: Answer, first: Outcome) -> Outcome:
        """By the case's other readings, and then by the precise tier."""
        prepared, check = answer.prepared, answer.check
        is_wrong = first.verdict in (Verdict.FAIL, Verdict.IMPRECISE)
        outcome = self._by_other_readings(answer, first) if is_wrong else first
        if not prepared.expectation.fast or outcome.verdict == Verdict.PASS or outcome.symptom in _MISMATCHES:
            return outcome
        if _is_confirmed(answer, first):
            return outcome
        precise = prepared.precisely(check)
        if precise.expectation.lacks_memory:
            return outcome
        if precise.expectation.problem:
            return Outcome(Verdict.ERROR, Symptom.HARNESS, Reason.REFERENCE_PROBLEM, precise.expectation.problem)
        return self.outcomes([answer._replace(prepared=precise)])[0]

    def tolerance(self, prepared: PreparedCase, check: str, expected: Expected) -> Tolerance:
        tolerance = self._unscaled_tolerance(prepared, check, expected)
        atol = tolerance.atol and tolerance.atol * _atol_scale(prepared, check, expected)
        return tolerance._replace(atol=atol, floor=0 if prepared.spec.atol == "slice" else atol * _FLOOR_SHARE[check])

    def _unscaled_tolerance(self, prepared: PreparedCase, check: str, expected: Expected) -> Tolerance:
        spec, case = prepared.spec, prepared.case
        key = (spec, conversion_of(spec, case) or case.dtype, check, expected.dtype, expected.terms == 1)
        if key not in self._tolerances:
            self._tolerances[key] = self._look_up_tolerance(prepared, check, expected)
        return self._tolerances[key]

    def _look_up_tolerance(self, prepared: PreparedCase, check: str, expected: Expected) -> Tolerance:
        spec, case, derivative = prepared.spec, prepared.case, check != "output"
        if not dtypes.inexact(expected.dtype):
            return Tolerance("exact")
        # A wider result is no more accurate than the dtype that it was computed in; and where dtypes are mixed, a
        # kernel that works partly in the narrower one is imprecise, not wrong.
        conversion = conversion_of(spec, case)
        computed_in = _narrowest(expected.dtype, conversion or case.promoted)
        narrowest = _narrowest(expected.dtype, *([conversion] if conversion else case.mix))
        return self.table.lookup(self.framework, spec.accuracy, narrowest, derivative)._replace(
            k=self.table.lookup(self.framework, spec.accuracy, computed_in, derivative).k,
            elementwise=spec.kind.elementwise and expected.terms == 1,
            loose=spec.loose,
            by_formula=not prepared.is_scalar,
            signed_zeros=spec.model.signed_zeros and not derivative,
        )

    def _against(self, questions: Sequence[tuple[Answer, Expectation]]) -> list[Outcome]:
        """Each answer against an expectation. All their small arrays are graded together."""
        parts = [list(self._parts(*question)) for question in questions]
        passes = iter(judge_passes([part for each in parts for part in each if isinstance(part, ArrayPair)]))
        outcomes = []
        for (answer, expectation), each in zip(questions, parts, strict=True):
            of_arrays = [
                part if isinstance(part, Outcome) else next(passes) or self._alone(answer, part) for part in each
            ]
            outcomes.append(gravest([*of_arrays, *self._of_whole(answer, expectation, of_arrays)]))
        return outcomes

    def _parts(self, answer: Answer, expectation: Expectation) -> Iterator[Outcome | ArrayPair]:
        """For each array, its outcome if that is known already, or else what is to be compared."""
        if answer.check == "distribution":
            from .laws import judge_draws  # scipy takes a third of a second to import

            assert expectation.law
            yield judge_draws(expectation.law, answer.arrays)
            return
        wanted = answer.wanted(expectation)
        if len(answer.arrays) != len(wanted):
            counts = Evidence(count=len(answer.arrays), of=len(wanted))
            yield Outcome(Verdict.FAIL, Symptom.SHAPE, Reason.WRONG_COUNT, evidence=counts)
            return
        if answer.check in ("grad2", "jvp") and all(actual is None for actual in answer.arrays):
            yield Outcome(Verdict.UNSUPPORTED, reason=Reason.NO_DERIVATIVE, detail=wanted[0].name)
            return
        for expected, actual in zip(wanted, answer.arrays, strict=True):
            if outcome := _without_comparing(answer.check, expected, actual):
                yield outcome
                # A wrong dtype that a baseline knows must not hide wrong values.
                actual = _in_expected_dtype(expected, actual) if outcome.symptom == Symptom.DTYPE else None
                if actual is None:
                    continue
            if actual is None:
                yield self._of_missing_gradient(answer, expected)
                continue
            if expected.other_dtypes and answer.prepared.spec.accuracy in EXACT:
                expected = _for_dtype_of(actual, expected)
            if _has_no_excuse_for_overflow(answer):
                expected = replace(expected, overflow_allowance=None, overflowed=False)
            yield ArrayPair(actual, expected, self._unscaled_tolerance(answer.prepared, answer.check, expected))

    def _alone(self, answer: Answer, pair: ArrayPair) -> Outcome:
        actual, expected, _ = pair
        outcome = judge_array(ArrayPair(actual, expected, self.tolerance(answer.prepared, answer.check, expected)))
        if not outcome.symptom:
            return outcome
        all_expected, all_actual = (numbers.array(each, expected.dtype) for each in (expected.value, actual))
        return outcome._replace(evidence=outcome.evidence.but(all_expected=all_expected, all_actual=all_actual))

    def _of_missing_gradient(self, answer: Answer, expected: Expected) -> Outcome:
        """A gradient that is left out without an error adds nothing to that of a loss, so it counts as zeros."""
        zeros = np.zeros(expected.value.shape, dtypes.numpy_dtype(expected.dtype))
        tolerance = self._unscaled_tolerance(answer.prepared, answer.check, expected)
        outcome = self._alone(answer, ArrayPair(zeros, expected, tolerance))
        for cited, convention in answer.prepared.conventions(self.framework, self.version):
            if expected.name in convention.no_gradient and outcome.verdict != Verdict.PASS:
                return Outcome(Verdict.UNSUPPORTED, reason=Reason.NO_DERIVATIVE, detail=expected.name, convention=cited)
        if outcome.verdict != Verdict.FAIL:
            return outcome
        evidence = outcome.evidence.but(actual="None", all_actual="None")
        return outcome._replace(reason=Reason.GRADIENT_DROPPED, detail=expected.name, evidence=evidence)

    def _of_whole(self, answer: Answer, expectation: Expectation, of_arrays: Sequence[Outcome]) -> Sequence[Outcome]:
        """What must hold of all the arrays together."""
        prepared, check = answer.prepared, answer.check
        has_properties = check == "output" and prepared.spec.model.judge
        has_ties = check == "grad" and expectation.selects_among_ties
        if not (has_properties or has_ties):
            return ()
        wanted = expectation.checks[check]
        if len(answer.wanted(expectation)) < len(wanted) or any(each.symptom in _MISMATCHES for each in of_arrays):
            return ()
        arrays = [dtypes.widen(each) for each in answer.arrays if each is not None]
        if has_properties:
            return list(properties.judge_properties(prepared, wanted[0].dtype, arrays, self.table, self.framework))
        if gravest(of_arrays).verdict != Verdict.PASS:
            return ()
        rtol = max(self._unscaled_tolerance(prepared, check, each).rtol for each in wanted)
        return [properties.judge_ties(expectation, arrays, rtol)]

    def _by_other_readings(self, answer: Answer, first: Outcome) -> Outcome:
        """The mildest outcome of an answer that `first` finds wrong."""
        prepared, check = answer.prepared, answer.check
        for cited, convention in prepared.conventions(self.framework, self.version):
            if convention.unseeded and first.symptom == Symptom.SEED:
                return _by_convention(first, cited)
        best = first
        for reading in prepared.readings(check, self.framework, self.version):
            other = reading.expectation
            if other.problem:
                return Outcome(Verdict.ERROR, Symptom.HARNESS, Reason.REFERENCE_PROBLEM, other.problem)
            if ("output" if check == "distribution" else check) not in other.checks:
                continue
            seen = answer._replace(arrays=reading.sees(answer.arrays))
            (outcome,) = [best] if _is_ruled_out(seen, reading) else self._against([(seen, other)])
            if reading.by_element and prepared.spec.kind.elementwise and outcome.verdict != Verdict.PASS:
                answer = self._with_elements_excused(answer, reading)
                (outcome,) = self._against([(answer, prepared.expectation)])
            if reading.convention and outcome.verdict.gravity <= Verdict.DIFFERS.gravity:
                outcome = _by_convention(first, reading.convention)
            # A wrong value says more than the wrong dtype or shape that a convention explains.
            explained = best.symptom in _MISMATCHES and outcome.symptom not in _MISMATCHES
            if outcome.verdict.gravity < best.verdict.gravity or explained or _is_far_nearer(outcome, best):
                best = outcome
            if best.verdict.gravity <= Verdict.DIFFERS.gravity:
                break
        return best

    def _with_elements_excused(self, answer: Answer, reading: Reading) -> Answer:
        """The answer with the expected value in place of each element that is right under the reading."""
        own, theirs = answer.wanted(answer.prepared.expectation), answer.wanted(reading.expectation)
        arrays, seen = list(answer.arrays), reading.sees(answer.arrays)
        for position, (expected, other, actual) in enumerate(zip(own, theirs, arrays, strict=False)):
            if actual is not None and dtypes.inexact(expected.dtype) and actual.shape == expected.value.shape:
                right = is_acceptable(seen[position], other, self.tolerance(answer.prepared, answer.check, other))
                right &= ~reading.rules_out(seen[position], other)
                arrays[position] = np.where(right, dtypes.cast(expected.value, actual.dtype.name), actual)
        return answer._replace(arrays=arrays)
