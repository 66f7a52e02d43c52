"""What a target is not asked, since its adapter says that it lacks the check or a dtype."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..cases.case import Case, Validity
from ..expect.derivatives import differentiable_inputs
from ..expect.output_dtypes import dtype_rules, output_dtypes
from ..judge.outcome import Outcome
from ..spec.spec import Spec
from ..terms import Reason, Verdict
from .execution import Step

#: For each check and dtype that a target lacks, why.
Lacks = Mapping[str, str]


def _first_of(lacks: Lacks, names: Iterable[object]) -> Outcome | None:
    why = next((lacks[name] for name in names if isinstance(name, str) and name in lacks), "")
    return Outcome(Verdict.UNSUPPORTED, reason=Reason.LACKING, detail=why) if why else None


def _lacking_outputs(lacks: Lacks, spec: Spec, case: Case) -> dict[str, str]:
    """Each output for which the target has none of the right dtypes, with the first of those."""
    allowed = {name: output_dtypes(rule, case) for name, rule in dtype_rules(spec, case).items()}
    return {name: names[0] for name, names in allowed.items() if lacks.keys() >= set(names)}


def for_case(lacks: Lacks, spec: Spec, case: Case, checks: Sequence[str]) -> Outcome | None:
    """The outcome of a case that no form can run under any of the checks. It needs no expected values."""
    if not lacks:
        return None
    own = [check for check in checks if (check == "raises") == (case.validity == Validity.INVALID)]
    outputs = _lacking_outputs(lacks, spec, case)
    needed = [*case.mix, *(case.args[name] for name in spec.params if spec.args[name].type)]
    needed += outputs.values() if len(outputs) == len(spec.outputs) else ()
    return _first_of(lacks, [*needed, *(own if lacks.keys() >= set(own) else ())])


def for_step(lacks: Lacks, step: Step) -> Outcome | None:
    """A form may pass a tensor in another dtype, or give only some of the outputs."""
    if not lacks:
        return None
    call = step.call
    outputs = _lacking_outputs(lacks, call.spec, call.case)
    returned = [outputs.get(name or "") for name in call.form.model.order or call.spec.outputs]
    return _first_of(lacks, [step.check, *(array.dtype for array in call.inputs), *returned])


def for_derivatives(lacks: Lacks, spec: Spec, case: Case, checks: Sequence[str]) -> Iterator[tuple[str, Outcome]]:
    """Each of the case's derivative checks that the target lacks, with its outcome."""
    for check in case.derivatives if lacks and case.validity in (Validity.VALID, Validity.REFUSABLE) else ():
        outcome = _first_of(lacks, [check]) if check in checks else None
        if outcome and spec.differentiable_outputs and differentiable_inputs(spec, case):
            yield check, outcome
