"""What must hold of a call's arrays together, where more than one answer is right."""

from collections.abc import Iterator, Sequence

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.compute import arguments
from ..expect.conversion import converted
from ..expect.expectation import Expectation, Expected
from ..expect.readings import PreparedCase
from ..ref import Equal
from ..terms import Reason, Symptom, Verdict
from .arrays import ArrayPair, judge_array
from .evidence import Evidence
from .outcome import PASS, Outcome, broken_property
from .tolerances import Table, Tolerance


def judge_ties(expectation: Expectation, gradients: Sequence[Values], rtol: float) -> Outcome:
    """Each tied input may get any share of the cotangent, but together they get it once."""
    wanted = expectation.checks["grad"]
    if any(each.undecided is not None for each in wanted):
        return PASS
    expected = sum(each.value.sum() for each in wanted)
    actual = sum(each.sum() for each in gradients)
    least_rtol = 4 * max(dtypes.format_of(each.dtype).u for each in wanted)
    limit = max(rtol, least_rtol) * sum(np.abs(weight).sum() for weight in expectation.cotangents)
    if not abs(actual - expected) > limit:
        return PASS
    evidence = Evidence(expected=f"{expected:.9g}", actual=f"{actual:.9g}", outer=f"{limit:.2g}")
    return Outcome(Verdict.FAIL, Symptom.TIES, Reason.TIES_NOT_SHARED, evidence=evidence)


def _judge_equal(prepared: PreparedCase, dtype: str, claim: Equal, table: Table, framework: str) -> Outcome:
    spec = prepared.spec
    actual, value = np.broadcast_arrays(*(dtypes.widen(np.asarray(side)) for side in (claim.actual, claim.expected)))
    kinds = {actual.dtype.kind, value.dtype.kind}
    if kinds <= set("iub"):
        return judge_array(ArrayPair(actual, Expected(claim.name, "int64", value), Tolerance("exact")))
    dtype = dtype if dtypes.inexact(dtype) else prepared.case.promoted
    dtype = dtypes.complex_of(dtype) if "c" in kinds else dtypes.real_of(dtype)
    size = np.broadcast_to(np.abs(value if claim.size is None else claim.size), value.shape)
    size = np.where(np.isfinite(size), size, 0)
    tolerance = table.lookup(framework, spec.accuracy, dtype, derivative=False)
    atol = 0 if claim.size is None else tolerance.rtol * float(min(size.max(initial=0), 2.0**1023))
    expected = Expected(claim.name, dtype, value + np.longdouble(0), rounding=dtypes.format_of(dtype).u * size)
    tolerance = tolerance._replace(atol=atol, elementwise=False, loose=spec.loose)
    actual = np.asarray(actual, np.clongdouble if "c" in kinds else np.longdouble)
    outcome = judge_array(ArrayPair(actual, expected, tolerance))
    # A residual is zero by definition, so its budget is no sign of a badly conditioned problem.
    return PASS if outcome.verdict == Verdict.SKIPPED else outcome._replace(ulps=None)


def judge_properties(
    prepared: PreparedCase, dtype: str, outputs: list[Values], table: Table, framework: str
) -> Iterator[Outcome]:
    """An outcome for each claim of the spec's `judge`. `dtype` is that of the first output."""
    spec = prepared.spec
    claims = spec.function(spec.model.judge or "", "judge")
    try:
        for claim in claims(outputs, **arguments(converted(spec, prepared.case))):
            if isinstance(claim, Equal):
                outcome = _judge_equal(prepared, dtype, claim, table, framework)
                if outcome.verdict in (Verdict.FAIL, Verdict.IMPRECISE):
                    symptom = Symptom.PROPERTY if outcome.verdict == Verdict.FAIL else outcome.symptom
                    outcome = outcome._replace(symptom=symptom, evidence=outcome.evidence.but(property=claim.name))
                yield outcome
            elif not np.all(claim.truth):
                # Later claims may build on this one, as a lookup does on its indices being in range.
                yield broken_property(claim.name)
                return
    except Exception as error:
        problem = f"the judge raised: {spec.library.blame(error)}"
        yield Outcome(Verdict.ERROR, Symptom.HARNESS, Reason.REFERENCE_PROBLEM, problem)
