"""For a workload's call that a target does not have: the other forms and dtypes in which it would run."""

import dataclasses
from collections.abc import Iterator, Sequence

from .. import dtypes
from ..cases.case import Case
from ..cases.settings import UNFIT
from ..execute.runner import CaseRunner
from ..judge.evidence import Alternative
from ..spec.spec import Spec
from ..store.results import StoredResult
from ..terms import GATING, JUDGED, NO_ANSWER, Verdict
from ..workloads.records import SpecCall, TensorSummary
from ..workloads.replay import cutting
from ..workloads.replay.cases import case_id, case_of, mix_of, spec_of
from ..workloads.replay.retyping import argument_in

#: Those that a port would turn to, the safest first.
_OTHER_FLOATS, _OTHER_INTEGERS = ("float32", "float16", "bfloat16"), ("int64", "int32")
#: Whether a kernel exists does not depend on the batch.
_BATCH = 2


def small_case(spec: Spec, call: SpecCall, seed: int) -> Case | None:
    """The call on a short batch of contiguous tensors, if that has valid inputs. `spec` is its variant."""
    try:
        small = cutting.smallest(spec, call, _BATCH)
        return case_of(spec, small, case_id(spec, small), seed)
    except UNFIT:
        return None


def _in_dtype(spec: Spec, call: SpecCall, dtype: str) -> SpecCall | None:
    """In the first variant that takes the same arguments, all in this dtype."""
    tensors = {name: argument_in(value, dtype) for name, value in call.tensors.items()}
    params = {name: argument_in(value, dtype) for name, value in call.params.items()}
    own = spec_of(spec, call)
    for variant in (own, *spec.with_variants):
        fixed = {arg.dtype for arg in variant.args.values() if arg.dtype in dtypes.FLOATS}
        if variant.args.keys() == own.args.keys() and dtype in variant.dtypes and fixed <= {dtype}:
            return dataclasses.replace(call, tensors=tensors, params=params, variant=variant.variant)
    return None


def _in_integers(spec: Spec, call: SpecCall, dtype: str) -> SpecCall | None:
    """For a call on integers or booleans. `spec` is its variant."""
    tensors = {name: each for name, each in call.tensors.items() if isinstance(each, TensorSummary)}
    changed = {
        name: dataclasses.replace(each, dtype=dtype) for name, each in tensors.items() if spec.args[name].follows
    }
    return dataclasses.replace(call, tensors={**call.tensors, **changed}) if changed and dtype in spec.dtypes else None


def _running_forms(spec: Spec, call: SpecCall, missing: StoredResult, runner: CaseRunner) -> Iterator[Alternative]:
    variant = spec_of(spec, call)
    runner = dataclasses.replace(runner, spec=variant, worker=runner.target.spare_worker, plainest=None)
    forms = [form for form in runner.forms() if form.call]
    case = small_case(variant, call, 0)
    for form in forms:
        if case and (case.dtype, form.name) != (missing.dtype, missing.form):
            tried = runner.run_case(case, form, missing.check, missing.mode)
            if tried and tried.outcome.verdict in JUDGED and tried.outcome.symptom not in NO_ANSWER:
                is_wrong = tried.outcome.verdict in GATING
                yield Alternative(form=form.name, dtype=case.dtype, call=tried.step.call.shown, is_wrong=is_wrong)


def _alternatives(spec: Spec, call: SpecCall, missing: StoredResult, runner: CaseRunner) -> Iterator[Alternative]:
    """The first form that runs in the call's own dtype, and in each other one."""
    if any(map(dtypes.inexact, mix_of(spec_of(spec, call), call))):
        others = [_in_dtype(spec, call, dtype) for dtype in _OTHER_FLOATS if dtype != missing.dtype]
    else:
        others = [_in_integers(spec_of(spec, call), call, dtype) for dtype in _OTHER_INTEGERS if dtype != missing.dtype]
    for each in filter(None, [call, *others]):
        if found := next(_running_forms(spec, each, missing, runner), None):
            yield found


def with_alternatives(
    results: Sequence[StoredResult], spec: Spec, call: SpecCall, runner: CaseRunner
) -> list[StoredResult]:
    """The results of one case. If no form runs it, the first that is unsupported gets them."""
    results = list(results)
    if {each.form for each in results} != {each.form for each in results if each.verdict == Verdict.UNSUPPORTED}:
        return results
    for place, result in enumerate(results):
        if result.verdict == Verdict.UNSUPPORTED:
            evidence = result.evidence.but(alternatives=tuple(_alternatives(spec, call, result, runner)))
            results[place] = result._replace(evidence=evidence)
            break
    return results
