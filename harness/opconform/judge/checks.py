"""The checks: a worker's arrays against a case's expectation, and against the other right answers."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.case import Case
from ..dtypes import Values
from ..expect.compute import arguments, expect
from ..expect.expectation import Expectation, Expected
from ..ref import Equal
from ..spec.spec import Spec
from ..terms import Verdict
from . import wording
from .outcome import PASS, Outcome, gravest
from .readings import BY_ELEMENT, alternatives, as_seen, cite, conventions
from .tolerances import Table
from .values import Comparison, Rule

Actual = Sequence[Values | None]
#: In a tail, a slope such as 1 - tanh^2 is off by a rounding of 1, which the chain rule then multiplies.
_CHAIN = {"grad": 4, "jvp": 4, "grad2": 16}


@cache
def _narrowest(*names: str) -> str:
    return min(filter(dtypes.inexact, names), key=lambda name: dtypes.format_of(name).bits)


class CaseJudge:
    """Judges every result of one case. Most are the same bits again, from another form or target, and cost nothing."""

    def __init__(self, spec: Spec, case: Case, expectation: Expectation, table: Table) -> None:
        self.spec, self.case, self.expectation, self.table = spec, case, expectation, table
        self._outcomes: dict[tuple[Any, ...], Outcome] = {}
        self._comparisons: dict[tuple[Expected, str, str], Comparison] = {}
        self._others: dict[tuple[str, str], Expectation] = {}

    def judge(self, check: str, framework: str, actual: Actual, only: Sequence[int] | None = None) -> Outcome:
        """`only` has the positions of the expected arrays that `actual` stands for, where that is not all."""
        particular = self.spec.model.conventions or self.table.is_particular
        bits = [
            None if each is None else (each.dtype, each.shape, each.tobytes())
            for each in actual
            if check != "distribution"
        ]
        key = (check, framework if particular else "", *(only or ()), *bits)
        if key not in self._outcomes or check == "distribution":
            with np.errstate(all="ignore"):
                self._outcomes[key] = self._best(check, framework, actual, only)
        return self._outcomes[key]

    def _best(self, check: str, framework: str, actual: Actual, only: Sequence[int] | None) -> Outcome:
        best = self._against(self.expectation, check, framework, actual, only)
        if best.verdict not in (Verdict.FAIL, Verdict.IMPRECISE):
            return best
        for name, convention in conventions(self.spec, self.case, framework):
            if convention.unseeded and best.symptom == "seed":
                return Outcome(Verdict.DIFFERS, "convention", f"{cite(name, convention)}; {best.message}")
        first = best
        for label, note, case, followed in alternatives(self.spec, self.case, check, framework):
            if (label, check) not in self._others:
                self._others[label, check] = expect(self.spec, case, [check], followed)
            other = self._others[label, check]
            if other.problem:
                return Outcome(Verdict.ERROR, "harness", other.problem)
            if ("output" if check == "distribution" else check) not in other.checks:
                continue
            seen = as_seen(label, actual)
            outcome = self._against(other, check, framework, seen, only)
            if label in BY_ELEMENT and self.spec.model.kind == "elementwise" and outcome.verdict != Verdict.PASS:
                actual = self._without(other, check, framework, actual, seen, only)
                outcome = self._against(self.expectation, check, framework, actual, only)
            if outcome.verdict == Verdict.SKIPPED and not note:
                best = outcome
            elif note and outcome.verdict.gravity <= Verdict.DIFFERS.gravity:
                outcome = dataclasses.replace(
                    first, verdict=Verdict.DIFFERS, symptom="convention", message=f"{note}; {first.message}"
                )
            # A wrong value says more than the wrong dtype or shape that a convention explains.
            explained = best.symptom in ("dtype", "shape") and outcome.symptom not in ("dtype", "shape")
            if outcome.verdict.gravity < best.verdict.gravity or explained:
                best = outcome
            if best.verdict.gravity <= Verdict.DIFFERS.gravity:
                break
        return best

    def _without(
        self, other: Expectation, check: str, framework: str, actual: Actual, seen: Actual, only: Sequence[int] | None
    ) -> Actual:
        """`actual`, with the expected value in place of each element that is right as another reading has `seen` it."""
        mended = list(actual)
        for place, (position, got) in enumerate(zip(only or range(len(other.checks[check])), actual, strict=False)):
            expected, theirs = self.expectation.checks[check][position], other.checks[check][position]
            if got is not None and dtypes.inexact(expected.dtype) and got.shape == expected.value.shape:
                right = Comparison(theirs, self.rule(check, framework, theirs)).accepts(np.asarray(seen[place]))
                mended[place] = np.where(right, dtypes.cast(expected.value, got.dtype.name), got)
        return mended

    def rule(self, check: str, framework: str, expected: Expected) -> Rule:
        spec, derivative = self.spec, check != "output"
        if not dtypes.inexact(expected.dtype):
            return Rule("exact")
        # A wider result is no more accurate than the dtype that it was computed in; and where dtypes are mixed, a
        # kernel that works partly in the narrower one is imprecise, not wrong.
        k = self.table.lookup(framework, spec.accuracy, _narrowest(expected.dtype, self.case.promoted), derivative).k
        narrowest = _narrowest(expected.dtype, *self.case.dtype.split("+"))
        tolerance = self.table.lookup(framework, spec.accuracy, narrowest, derivative)
        scale = float(spec.atol == "absolute")
        if spec.atol == "slice":
            scale = float(min(np.abs(expected.value[np.isfinite(expected.value)]).max(initial=0), np.finfo(float).max))
        if derivative and spec.atol != "none":
            weights = self.expectation.tangents if check == "jvp" else self.expectation.cotangents
            scale = max(scale, _CHAIN[check] * max(1.0, *(float(np.abs(each).max(initial=0)) for each in weights)))
        return Rule(
            "derivative" if derivative else spec.accuracy,
            k,
            tolerance.rtol,
            tolerance.atol * scale,
            pointwise=spec.model.kind == "elementwise" and expected.terms == 1,
            loose=spec.loose,
            signed_zeros=spec.model.signed_zeros and not derivative,
        )

    def _against(
        self, expectation: Expectation, check: str, framework: str, actual: Actual, only: Sequence[int] | None
    ) -> Outcome:
        if check == "distribution":
            from .laws import judge_draws  # scipy takes a third of a second to import

            draws = [each for each in actual if each is not None]
            assert expectation.law
            return judge_draws(expectation.law, draws, draws[0].dtype.name)
        wanted = expectation.checks[check]
        wanted = wanted if only is None else [wanted[position] for position in only]
        if len(actual) != len(wanted):
            return Outcome(Verdict.FAIL, "shape", f"expected {len(wanted)} results, got {len(actual)}")
        outcomes = [self._array(check, framework, *pair) for pair in zip(wanted, actual, strict=True)]
        whole = len(wanted) == len(expectation.checks[check]) and not any(
            o.symptom in ("shape", "dtype") for o in outcomes
        )
        if check == "output" and self.spec.model.judge and whole:
            outcomes += self._properties(framework, wanted[0].dtype, actual)
        if check == "grad" and expectation.selects_among_ties and whole and gravest(outcomes).verdict == Verdict.PASS:
            outcomes.append(self._shares(framework, expectation, actual))
        return gravest(outcomes)

    def _shares(self, framework: str, expectation: Expectation, actual: Actual) -> Outcome:
        """Each tied input may get any share of the cotangent, but together they get it once."""
        wanted = expectation.checks["grad"]
        if any(each.undecided is not None for each in wanted):
            return PASS
        due = sum(each.value.sum() for each in wanted)
        got = sum(dtypes.widen(each).sum() for each in actual if each is not None)
        rtol = max(self.rule("grad", framework, each).rtol for each in wanted)
        least = 4 * max(dtypes.format_of(each.dtype).u for each in wanted)
        limit = max(rtol, least) * sum(np.abs(weight).sum() for weight in expectation.cotangents)
        if not abs(got - due) > limit:
            return PASS
        said = {"expected": f"{due:.9g}", "actual": f"{got:.9g}", "outer": f"{limit:.2g}"}
        message = (
            f"the gradients sum to {said['actual']}, but ties must share cotangents that sum to {said['expected']}"
        )
        return Outcome(Verdict.FAIL, "ties", message, evidence=said)

    def _array(self, check: str, framework: str, expected: Expected, actual: Values | None) -> Outcome:
        name = expected.name
        if actual is None:
            if check == "output":
                return Outcome(Verdict.FAIL, "shape", f"{name} is None")
            if (expected.value != 0).any():
                return Outcome(Verdict.UNSUPPORTED, message=f"the framework gives no derivative for {name}")
            actual = np.zeros(expected.value.shape, dtypes.numpy_dtype(expected.dtype))
        for symptom, due, got in (
            ("dtype", expected.dtype, dtypes.name_of(actual.dtype)),
            ("shape", [*expected.value.shape], [*actual.shape]),
        ):
            if got != due and got not in expected.other_dtypes:
                evidence = {"array": name, "expected": f"{symptom} {due}", "actual": f"{symptom} {got}"}
                return Outcome(Verdict.FAIL, symptom, f"expected {symptom} {due}, got {got}", evidence=evidence)
        if not expected.unique:
            return PASS
        outcome = self.comparison(check, framework, expected).judge(actual)
        if outcome.evidence:
            shown = {
                "all_expected": wording.array(expected.value, expected.dtype),
                "all_actual": wording.array(actual, expected.dtype),
            }
            outcome.evidence.update(shown)
        return outcome

    def comparison(self, check: str, framework: str, expected: Expected) -> Comparison:
        key = (expected, check, framework if self.table.is_particular else "")
        if key not in self._comparisons:
            self._comparisons[key] = Comparison(expected, self.rule(check, framework, expected))
        return self._comparisons[key]

    def _properties(self, framework: str, dtype: str, actual: Actual) -> Iterator[Outcome]:
        judge = self.spec.function(self.spec.model.judge or "", "judge")
        try:
            for claim in judge([dtypes.widen(each) for each in actual if each is not None], **arguments(self.case)):
                outcome = self._equal(framework, dtype, claim) if isinstance(claim, Equal) else PASS
                if not isinstance(claim, Equal) and not np.all(claim.truth):
                    # Later claims may build on this one, as a lookup does on its indices being in range.
                    yield Outcome(Verdict.FAIL, "property", f"it does not hold that {claim.name}")
                    return
                if outcome.verdict in (Verdict.FAIL, Verdict.IMPRECISE):
                    symptom = "property" if outcome.verdict == Verdict.FAIL else outcome.symptom
                    outcome = dataclasses.replace(outcome, symptom=symptom, message=f"{claim.name}: {outcome.message}")
                yield outcome
        except Exception as error:
            yield Outcome(Verdict.ERROR, "harness", f"the judge raised: {self.spec.library.blame(error)}")

    def _equal(self, framework: str, dtype: str, claim: Equal) -> Outcome:
        got, due = np.broadcast_arrays(dtypes.widen(np.asarray(claim.actual)), dtypes.widen(np.asarray(claim.expected)))
        if due.dtype.kind in "iub" and got.dtype.kind in "iub":
            return Comparison(Expected(claim.name, "int64", due), Rule("exact")).judge(got)
        dtype = dtype if dtypes.inexact(dtype) else self.case.promoted
        dtype = dtypes.complex_of(dtype) if "c" in (got.dtype.kind, due.dtype.kind) else dtypes.real_of(dtype)
        size = np.broadcast_to(np.abs(due if claim.size is None else claim.size), due.shape)
        size = np.where(np.isfinite(size), size, 0)
        tolerance = self.table.lookup(framework, self.spec.accuracy, dtype, False)
        atol = 0 if claim.size is None else tolerance.rtol * float(min(size.max(initial=0), math.ldexp(1, 1023)))
        expected = Expected(claim.name, dtype, due + np.longdouble(0), rounding=dtypes.format_of(dtype).u * size)
        rule = Rule(self.spec.accuracy, tolerance.k, tolerance.rtol, atol, pointwise=False, loose=self.spec.loose)
        outcome = Comparison(expected, rule).judge(
            got + np.zeros((), np.clongdouble if dtype in dtypes.COMPLEX else np.longdouble)
        )
        # A residual is zero by definition, so its budget is no sign of a badly conditioned problem.
        return PASS if outcome.verdict == Verdict.SKIPPED else dataclasses.replace(outcome, ulps=None)
