"""What a worker's reply means."""

import dataclasses
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from opconform_worker.execute import Reply

from .. import dtypes
from ..dtypes import Values
from ..judge import wording
from ..judge.checks import CaseJudge
from ..judge.outcome import PASS, Outcome, gravest
from ..judge.readings import cite, conventions
from ..terms import DERIVATIVES, JUDGED, VARIES, Verdict
from .calls import Invocation

OUTSIDE = "outside the domain, where only a crash counts"
_ABOUT_TYPES = re.compile(
    r"dtype|\btypes?\b|(float|double)(?!tensor)|half|\bu?int(eg|\d|\b)|\blong\b|complex|bool", re.IGNORECASE
)
_ENDINGS = {
    "crash": (Verdict.CRASH, "crash"),
    "memory": (Verdict.CRASH, "memory"),
    "timeout": (Verdict.TIMEOUT, "hang"),
    "stalled": (Verdict.TIMEOUT, "hang"),
    "misplaced": (Verdict.FAIL, "device"),
    "unsupported": (Verdict.UNSUPPORTED, ""),
    "not_run": (Verdict.SKIPPED, ""),
}


def arrays(reply: Reply) -> list[Values | None]:
    return [None if array is None else dtypes.from_wire(array) for array in reply.get("outputs", ())]


def _refusal(call: Invocation, framework: str, message: str, dtype_refused: Callable[[], bool]) -> Outcome:
    case = call.case
    if case.validity == "invalid":
        return Outcome(Verdict.PASS, message=message)
    if case.validity != "valid":
        return Outcome(Verdict.SKIPPED, message=f"{OUTSIDE}: {message}")
    for name, convention in conventions(call.spec, case, framework):
        if convention.refuses and re.search(convention.refuses, message):
            return Outcome(Verdict.UNSUPPORTED, message=f"{cite(name, convention)}; {message}")
    # No framework owes promotion or Python operands. A complaint about types is a missing kernel if the plainest
    # input of that dtype draws one too; but not for float32, which every kernel has.
    optional = call.form.model.absent or case.scalars or "+" in case.dtype
    about_types = case.dtype != "float32" and _ABOUT_TYPES.search(message.partition(":")[2])
    if optional or (about_types and dtype_refused()):
        return Outcome(Verdict.UNSUPPORTED, message=message)
    return Outcome(Verdict.FAIL, "exception", message, evidence={"actual": message})


def _acceptance(call: Invocation, framework: str, results: list[Values | None]) -> Outcome:
    values = [dtypes.widen(each) for each in results if each is not None and each.size]
    if values and all(each.dtype.kind in "fc" and np.isnan(each).all() for each in values):
        return Outcome(Verdict.PASS, message="refused with NaN")
    for name, convention in conventions(call.spec, call.case, framework):
        if convention.accepts:
            return Outcome(Verdict.DIFFERS, "convention", cite(name, convention))
    shown = ", ".join("None" if each is None else wording.array(each, each.dtype.name, 6) for each in results)
    return Outcome(
        Verdict.FAIL,
        "accepted",
        "invalid input was not refused",
        evidence={"expected": "an exception", "actual": shown},
    )


def _side_effects(call: Invocation, reply: Reply, results: list[Values | None]) -> Outcome:
    if reply.get("changed"):
        return Outcome(Verdict.FAIL, "mutation", f"the call overwrote its input {', '.join(reply['changed'])}")
    if "written" in reply:
        name, result = call.rendered.slots[call.writes or 0].name, results[0]
        if result is None or dtypes.from_wire(reply["written"]).tobytes() != result.tobytes():
            return Outcome(Verdict.FAIL, "aliasing", f"{name} does not hold the result after the call")
        if not reply["same"]:
            return Outcome(Verdict.FAIL, "aliasing", f"the call returns another tensor than {name}")
    return PASS


def interpret(
    call: Invocation, check: str, reply: Reply, judge: CaseJudge, framework: str, dtype_refused: Callable[[], bool]
) -> Outcome:
    """A device's call is made twice. If the bits differ, both results must meet the same budget."""
    outcome = _interpret(call, check, reply, judge, framework, dtype_refused)
    if "again" not in reply or outcome.verdict not in JUDGED:
        return outcome
    again = {key: value for key, value in reply.items() if key != "written"} | {"outputs": reply["again"]}
    outcome = gravest([outcome, _interpret(call, check, again, judge, framework, dtype_refused)])
    return dataclasses.replace(outcome, message="; ".join(filter(None, (outcome.message, VARIES))))


def _interpret(
    call: Invocation, check: str, reply: Reply, judge: CaseJudge, framework: str, dtype_refused: Callable[[], bool]
) -> Outcome:
    status = reply["status"]
    if status in ("timeout", "stalled") and call.case.validity == "outside":
        return Outcome(Verdict.SKIPPED, message=f"{OUTSIDE}: {reply['message']}")
    if status in _ENDINGS:
        return Outcome(*_ENDINGS[status], reply["message"], evidence={"log": reply["log"]} if reply.get("log") else {})
    if reply.get("poisoned") and call.case.validity == "valid":
        return Outcome(Verdict.CRASH, "crash", f"the device's context is broken: {reply['message']}")
    if status == "raised":
        return _refusal(call, framework, reply["message"], dtype_refused)
    results = arrays(reply)
    if call.case.validity == "invalid":
        return _acceptance(call, framework, results)
    if call.case.validity == "outside":
        return Outcome(Verdict.SKIPPED, message=OUTSIDE)
    if check != "output":
        partial = check in DERIVATIVES[:2] and len(call.wrt) < len(call.expectation.wrt)
        return judge.judge(check, framework, results, list(call.wrt) if partial else None)
    if "written" in reply and results[0] is None:
        # A call that returns nothing is judged by what it wrote.
        results = [dtypes.from_wire(reply["written"])]
        reply = {**reply, "same": True}
    order = call.form.model.order
    if order is None or len(order) != len(results):
        outcome = judge.judge(check, framework, results)
    else:
        outcome = judge.judge(
            check, framework, [results[place] for place in call.returned.values()], list(call.returned)
        )
    effects = _side_effects(call, reply, results)
    return (
        effects
        if effects is not PASS and (outcome.verdict != Verdict.FAIL or effects.symptom == "mutation")
        else outcome
    )


def evidence(call: Invocation, check: str, outcome: Outcome) -> dict[str, Any]:
    """What a finding shows of a result: the call, its inputs, and where it went wrong."""
    found = dict(outcome.evidence)
    tensors = {
        slot.name: (dtypes.from_wire(array), slot) for slot, array in zip(call.rendered.slots, call.inputs, strict=True)
    }
    tensors = {name: pair for name, pair in tensors.items() if pair[1].source != "out"}
    shapes = {values.shape for values, slot in tensors.values() if slot.source == "arg"}
    index = tuple(found.get("index", ()))
    # An elementwise fault is about one element of each input.
    one = (
        call.spec.model.kind == "elementwise"
        and "index" in found
        and len(shapes) == 1
        and len(index) == len(next(iter(shapes)))
    )
    if one and check in DERIVATIVES:
        weights = call.expectation.tangents if check == "jvp" else call.expectation.cotangents
        found["weight"] = wording.array(
            np.asarray(weights[0][index]), "complex64" if weights[0].dtype.kind == "c" else "float32"
        )
    inputs = {}
    for name, (values, slot) in tensors.items():
        single = one and slot.source == "arg"
        layout = call.case.layouts.get(slot.arg)
        text = wording.array(np.asarray(values[index]) if single else values, values.dtype.name)
        place = f", element {list(index)} of shape {list(values.shape)}" if single and values.ndim else ""
        inputs[name] = f"{text} ({values.dtype.name}{f', {layout}' if layout else ''}{place})"
    if one or found.get("of", 0) == 1:
        found.pop("all_expected", None), found.pop("all_actual", None)
    return {"call": call.rendered.text, "inputs": inputs, **found}
