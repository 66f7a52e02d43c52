"""An outcome as a sentence. A run stores it for people to read; no code reads it back."""

import signal

from opconform_worker.execute import storable

from ..expect.readings import Cited
from ..terms import NO_ANSWER, WHOLE_ARRAY, Reason, Symptom
from .error_tally import ErrorTally
from .outcome import Outcome

_VALUES = "expected {e.expected}, got {e.actual} ({e.count} of {e.of} elements)"
_WORST = "expected {e.expected}, got {e.actual}"
_OUT_OF_RANGE = "an intermediate result leaves the dtype's range"
#: `o` is the outcome, and `e` its evidence.
_SENTENCES = {
    Reason.NONE: "",
    Reason.WRONG_ELEMENTS: _VALUES,
    Reason.OUT_OF_RANGE_ON_THE_WAY: f"{_VALUES}: {_OUT_OF_RANGE}",
    Reason.CONVENTIONAL_ELEMENTS: f"{_VALUES}: {{o.detail}}",
    Reason.SOME_UNDECIDED: "{undecided}",
    Reason.ALL_UNDECIDED: "the reference cannot decide any element",
    Reason.BUDGET_TOO_WIDE: "{undecided}: one rounding of the input could change the result entirely",
    Reason.BIASED: f"{_WORST}; the {{e.count}} elements are off in one direction, {{o.detail}}",
    Reason.WIDE_SPREAD: f"{_WORST}; the {{e.count}} elements together are off {{o.detail}}",
    Reason.STRAY_ELEMENTS: f"{_VALUES}: too many are far off for their size, though each is within atol",
    Reason.WRONG_NEIGHBOURS: f"{_WORST}; {{e.count}} neighbours in a row or a column together are off {{o.detail}}",
    Reason.MISMATCH: "expected {e.expected}, got {o.detail}",
    Reason.WRONG_COUNT: "expected {e.of} results, got {e.count}",
    Reason.OUTPUT_IS_NONE: "{o.detail} is None",
    Reason.GRADIENT_DROPPED: "the gradient of {o.detail} is silently dropped: expected {e.expected}, got None",
    Reason.GRADIENT_LOST: "the gradient of {o.detail} is None unless every output gets a cotangent",
    Reason.NO_DERIVATIVE: "the framework gives no derivative for {o.detail}",
    Reason.TIES_NOT_SHARED: "the gradients sum to {e.actual}, but ties must share cotangents that sum to {e.expected}",
    Reason.PROPERTY_BROKEN: "it does not hold that {e.property}",
    Reason.LAW_FITS: "{e.power}",
    Reason.WRONG_LAW: "{o.detail} ({e.power})",
    Reason.SAME_DRAWS: "two calls give the same draws ({e.power})",
    Reason.DEPENDENT_DRAWS: "{o.detail} ({e.power})",
    Reason.SEED_IGNORED: "the same seed gives other draws ({e.power})",
    Reason.INPUT_OVERWRITTEN: "the call overwrote its input {tensors}",
    Reason.NOT_WRITTEN: "{tensors} does not hold the result after the call",
    Reason.OTHER_TENSOR_RETURNED: "the call returns another tensor than {tensors}",
    Reason.WRONG_DEVICE: "a result lies on another device than the target's",
    Reason.RAISED: "{o.detail}",
    Reason.NO_SUCH_API: "no such API: {o.detail}",
    Reason.REFUSED_WITH_NAN: "refused with NaN",
    Reason.NOT_REFUSED: "invalid input was not refused",
    Reason.KILLED: "the worker died of {o.detail}",
    Reason.EXITED: "the worker exited with code {e.exit_code}",
    Reason.CONTEXT_BROKEN: "the device's context is broken: {o.detail}",
    Reason.DEVICE_FAULT: "a fault on the device, and no refusal: {o.detail}",
    Reason.DEVICE_FULL: "not judged, since the device ran out of memory: {o.detail}",
    Reason.OUT_OF_MEMORY: "the worker went over its memory limit",
    Reason.TIMED_OUT: "no result in {e.waited:g} s of CPU time",
    Reason.STALLED: "no answer in {e.waited:g} s",
    Reason.NO_CALL: "{o.detail}",
    Reason.NO_SUCH_MODE: "{o.detail}",
    Reason.LACKING: "{o.detail}",
    Reason.MODE_NOT_USED: "{o.detail}",
    Reason.OUTSIDE_DOMAIN: "outside the domain, where only a crash counts",
    Reason.EARLIER_TIMEOUT: "several such calls before it timed out",
    Reason.EAGER_DID_NOT_RETURN: "the eager call did not return",
    Reason.NO_OUTPUT: "the call gave no output",
    Reason.OTHER_OUTPUT: "the output has another shape or dtype",
    Reason.REFERENCE_PROBLEM: "{o.detail}",
}
_ABOUT_ELEMENTS = (Reason.WRONG_ELEMENTS, Reason.OUT_OF_RANGE_ON_THE_WAY, Reason.CONVENTIONAL_ELEMENTS)

SYMPTOMS = {
    Symptom.VALUE: "values are wrong",
    Symptom.PRECISION: "values are less accurate than the budget allows",
    Symptom.NAN: "a NaN appears or is lost",
    Symptom.OVERFLOW: "an infinity appears or is lost",
    Symptom.POLE: "the value at a pole is not the expected one",
    Symptom.ZERO_SIGN: "a zero has the wrong sign",
    Symptom.TIES: "the gradients of tied inputs do not sum to the cotangent",
    Symptom.DTYPE: "the result has the wrong dtype",
    Symptom.SHAPE: "the result has the wrong shape",
    Symptom.MUTATION: "an input is overwritten",
    Symptom.ALIASING: "the result is not written where it should be",
    Symptom.DEVICE: "the result lies on another device",
    Symptom.PROPERTY: "a defining property does not hold",
    Symptom.EXCEPTION: "valid input raises an exception",
    Symptom.ACCEPTED: "invalid input is accepted",
    Symptom.LAW: "the draws do not follow the law",
    Symptom.DEPENDENCE: "the draws are not independent",
    Symptom.SEED: "a seed does not repeat the draws",
    Symptom.CONVENTION: "another convention is followed",
    Symptom.CRASH: "the process dies",
    Symptom.MEMORY: "the process runs out of memory",
    Symptom.HANG: "the call does not return",
    Symptom.HARNESS: "opconform or the spec is at fault",
}


def error_figures(tally: ErrorTally) -> str:
    """How far off a result is; empty if it is exact, or has no numbers."""
    if not tally.largest:
        return ""
    share = f"{tally.largest:.0%} of the budget" if tally.largest < 1 else f"{tally.largest:,.3g} times the budget"
    share = "under 1% of the budget" if tally.largest < 0.005 else share
    return f"{share}, normwise error {tally.normwise:.2g}" if tally.normwise else share


def undecided_elements(count: int) -> str:
    return "1 element is undecided" if count == 1 else f"{count} elements are undecided"


def signal_name(exit_code: int) -> str:
    """Empty unless a signal ended the process."""
    return signal.Signals(-exit_code).name if -exit_code in set(signal.Signals) else ""


def _cite(convention: Cited | None) -> str:
    if convention is None:
        return ""
    return f"{convention.name}: {convention.summary} ({convention.source})" if convention.source else convention.summary


def _sentence(outcome: Outcome) -> str:
    evidence, reason = outcome.evidence, outcome.reason
    undecided = undecided_elements(evidence.count if reason is Reason.BUDGET_TOO_WIDE else outcome.undecided)
    sentence = _SENTENCES[reason].format(
        o=outcome, e=evidence, tensors=", ".join(evidence.tensors), undecided=undecided
    )
    if evidence.property and reason is not Reason.PROPERTY_BROKEN:
        return f"{evidence.property}: {sentence}"
    if reason is Reason.OUTSIDE_DOMAIN and outcome.detail:
        return f"{sentence}: {outcome.detail}"
    if others := len(evidence.company[1:]):
        calls = f"{others} other call{'s' * (others > 1)}"
        return f"{sentence}, but only in one graph with {calls}: it does not fail alone"
    if outcome.needs_history and outcome.symptom not in NO_ANSWER:
        note = "it raised in a worker that an earlier exception had left broken, and was repeated in a new one"
        return "; ".join(filter(None, [sentence, note]))
    if outcome.needs_history:
        return f"{sentence}, but not when the call was repeated alone: it needs the calls before it"
    return sentence


def message(outcome: Outcome) -> str:
    if not outcome.reason and outcome.repeats and not (outcome.convention or outcome.needs_history or outcome.kernel):
        return ""
    parts = [_sentence(outcome), "" if outcome.repeats else "a repeat gave other bits"]
    if outcome.kernel:
        parts.append(f"the {outcome.kernel} kernel ran")
    if outcome.reason is not Reason.CONVENTIONAL_ELEMENTS:
        parts.insert(0, _cite(outcome.convention))
    return storable("; ".join(filter(None, parts)))


def without_values(outcome: Outcome) -> str:
    """What the message says of all elements that are wrong in this way, and not of one alone."""
    if outcome.reason in WHOLE_ARRAY:
        return "the array is wrong as a whole"
    if outcome.reason not in _ABOUT_ELEMENTS:
        return message(outcome)
    note = _OUT_OF_RANGE if outcome.reason is Reason.OUT_OF_RANGE_ON_THE_WAY else ""
    return " ".join(filter(None, [_cite(outcome.convention), note]))
