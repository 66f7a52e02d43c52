"""What a worker's reply means, apart from whether its numbers are right."""

import re

import numpy as np

from opconform_worker.protocol import Reply, Status

from .. import dtypes
from ..cases.case import Validity
from ..expect.readings import BEFORE_EMPTY_TENSORS, NO_EMPTY_TENSORS
from ..judge import messages, numbers
from ..judge.checks import Answer
from ..judge.evidence import Evidence
from ..judge.outcome import Outcome
from ..spec.releases import in_versions
from ..targets import device_errors
from ..targets.launch import StartedTarget
from ..terms import Reason, Symptom, Verdict
from . import refusals
from .execution import Arrays, Step, arrays_of

_BY_STATUS = {
    Status.UNSUPPORTED: (Verdict.UNSUPPORTED, Symptom.NONE, Reason.RAISED),
    Status.NO_SUCH_API: (Verdict.UNSUPPORTED, Symptom.NONE, Reason.NO_SUCH_API),
    Status.MODE_NOT_USED: (Verdict.SKIPPED, Symptom.NONE, Reason.MODE_NOT_USED),
    Status.NOT_SENT: (Verdict.SKIPPED, Symptom.NONE, Reason.EARLIER_TIMEOUT),
    Status.DEVICE_FULL: (Verdict.SKIPPED, Symptom.NONE, Reason.DEVICE_FULL),
    Status.WRONG_DEVICE: (Verdict.FAIL, Symptom.DEVICE, Reason.WRONG_DEVICE),
}
WITHOUT_ANSWER = {
    Status.CRASHED: (Verdict.CRASH, Symptom.CRASH, Reason.KILLED),
    Status.OUT_OF_MEMORY: (Verdict.CRASH, Symptom.MEMORY, Reason.OUT_OF_MEMORY),
    Status.TIMED_OUT: (Verdict.TIMEOUT, Symptom.HANG, Reason.TIMED_OUT),
    Status.STALLED: (Verdict.TIMEOUT, Symptom.HANG, Reason.STALLED),
}


def _outside_domain(detail: str = "") -> Outcome:
    return Outcome(Verdict.SKIPPED, reason=Reason.OUTSIDE_DOMAIN, detail=detail)


def of_status(reply: Reply) -> Outcome:
    """For a reply that has no arrays, and no exception that needs reading."""
    # On a full card, waiting for the device may fail too.
    if reply.context_broken and reply.status is not Status.DEVICE_FULL:
        return Outcome(
            Verdict.CRASH, Symptom.CRASH, Reason.CONTEXT_BROKEN, reply.message, Evidence(actual=reply.message)
        )
    if reply.status not in WITHOUT_ANSWER:
        return Outcome(*_BY_STATUS[reply.status], reply.message)
    verdict, symptom, reason = WITHOUT_ANSWER[reply.status]
    signal = messages.signal_name(reply.exit_code or 0)
    if reason is Reason.KILLED and not signal:
        reason = Reason.EXITED
    evidence = Evidence(exit_code=reply.exit_code, waited=reply.waited, log=reply.log)
    return Outcome(verdict, symptom, reason, signal, evidence)


def _without_answer(step: Step, reply: Reply) -> Outcome:
    outcome = of_status(reply)
    if outcome.verdict == Verdict.TIMEOUT and step.call.case.validity == Validity.OUTSIDE:
        return _outside_domain(messages.message(outcome))
    return outcome


def _raised(step: Step, reply: Reply, target: StartedTarget, plainest_raises: refusals.PlainestRaises) -> Outcome:
    call, case, message, framework = step.call, step.call.case, reply.message, target.speaks
    unsupported = Outcome(Verdict.UNSUPPORTED, reason=Reason.RAISED, detail=message)
    if case.validity == Validity.VALID and reply.context_broken:
        return of_status(reply)
    if case.validity != Validity.VALID and device_errors.is_fault(reply):
        return Outcome(Verdict.CRASH, Symptom.CRASH, Reason.DEVICE_FAULT, message, Evidence(actual=message))
    if step.call_is_unsupported:
        return unsupported
    if case.validity == Validity.INVALID:
        return Outcome(Verdict.PASS, reason=Reason.RAISED, detail=message)
    if case.validity != Validity.VALID:
        return _outside_domain(message)
    for cited, convention in call.prepared.conventions(framework, target.info.version):
        if convention.refuses and re.search(convention.refuses, message):
            return unsupported._replace(convention=cited)
    if call.form.is_absent_on(target.info.device) or refusals.refuses_types(step, message, plainest_raises):
        return unsupported
    if refusals.lacks_derivative(step, message, plainest_raises):
        return unsupported
    if refusals.refuses_empty_tensors(step, message):
        return unsupported._replace(convention=NO_EMPTY_TENSORS)
    if refusals.has_empty_tensor(step) and not in_versions(target.info.version, target.target.framework.empty_tensors):
        return unsupported._replace(convention=BEFORE_EMPTY_TENSORS)
    return Outcome(Verdict.FAIL, Symptom.EXCEPTION, Reason.RAISED, message, Evidence(actual=message))


def _invalid_input_accepted(step: Step, arrays: Arrays, target: StartedTarget) -> Outcome:
    values = [dtypes.widen(each) for each in arrays if each is not None and each.size]
    if values and all(each.dtype.kind in "fc" and np.isnan(each).all() for each in values):
        return Outcome(Verdict.PASS, reason=Reason.REFUSED_WITH_NAN)
    for cited, convention in step.call.prepared.conventions(target.speaks, target.info.version):
        if convention.accepts:
            return Outcome(Verdict.DIFFERS, Symptom.CONVENTION, convention=cited)
    shown = ", ".join("None" if each is None else numbers.array(each, each.dtype.name, 6) for each in arrays)
    evidence = Evidence(expected="an exception", actual=shown)
    return Outcome(Verdict.FAIL, Symptom.ACCEPTED, Reason.NOT_REFUSED, evidence=evidence)


def _answer(step: Step, arrays: Arrays) -> Answer:
    """The arrays in the order of the expected ones."""
    call = step.call
    if step.check in ("grad", "grad2") and len(wrt := call.wrt) < len(call.expectation.wrt):
        return Answer(call.prepared, step.check, arrays, list(wrt))
    if step.check == "output" and (order := call.form.model.order) and len(order) == len(arrays):
        returned = call.returned
        return Answer(call.prepared, step.check, [arrays[position] for position in returned.values()], list(returned))
    return Answer(call.prepared, step.check, arrays)


def interpret(
    step: Step, reply: Reply, target: StartedTarget, plainest_raises: refusals.PlainestRaises
) -> Outcome | Answer:
    """The outcome, or an answer for the judge if that depends on the numbers."""
    if reply.status is Status.OK:
        validity = step.call.case.validity
        if validity == Validity.INVALID:
            return _invalid_input_accepted(step, arrays_of(reply.outputs), target)
        return _outside_domain() if validity == Validity.OUTSIDE else _answer(step, arrays_of(reply.outputs))
    if reply.status is Status.RAISED:
        return _raised(step, reply, target, plainest_raises)
    return _without_answer(step, reply)


def _side_effect(step: Step, reply: Reply) -> Outcome | None:
    if reply.overwritten:
        evidence = Evidence(tensors=reply.overwritten)
        return Outcome(Verdict.FAIL, Symptom.MUTATION, Reason.INPUT_OVERWRITTEN, evidence=evidence)
    if reply.written is None:
        return None
    result = next(iter(reply.outputs), None)
    holds_result = result is not None and reply.written.data.tobytes() == result.data.tobytes()
    if holds_result and reply.returns_written:
        return None
    reason = Reason.OTHER_TENSOR_RETURNED if holds_result else Reason.NOT_WRITTEN
    evidence = Evidence(tensors=(step.call.rendered.slots[step.call.written or 0].name,))
    return Outcome(Verdict.FAIL, Symptom.ALIASING, reason, evidence=evidence)


def with_side_effects(step: Step, reply: Reply, outcome: Outcome) -> Outcome:
    """The outcome of a call's outputs, or a graver one for what it did to its inputs. The tally has both."""
    effect = _side_effect(step, reply) if step.check == "output" else None
    if effect is None:
        return outcome
    shown = outcome if outcome.verdict == Verdict.FAIL and not reply.overwritten else effect
    return shown._replace(tally=outcome.tally.showing(outcome.symptom).showing(effect.symptom))
