"""What assert_matches says of a kernel that fails, and of what it did not judge."""

import math

import numpy as np

from ... import dtypes
from ...judge.numbers import number
from ...matching.measuring import Measurement
from ...matching.mismatches import FailedCall, Flaw, Mismatch, NotJudged, Omission, WrongValues
from ...terms import Reason
from .error_pattern import pattern

_OUTPUT_ONLY = 'if the kernel has no backward pass, pass checks="output"'
_SENTENCES = {
    Flaw.DTYPE: "{m.subject}: expected dtype {m.expected}, got {m.actual}",
    Flaw.SHAPE: "{m.subject}: expected shape {m.expected}, got {m.actual}",
    Flaw.DEVICE: "{m.subject}: expected on {m.expected}, got it on {m.actual}",
    Flaw.OUTPUTS: "expected {m.expected}, got {m.actual}",
    Flaw.NOT_DIFFERENTIABLE: "{m.subject} has no gradient in the kernel; if only this output needs none, detach it in "
    f"the definition; {_OUTPUT_ONLY}",
    Flaw.NO_GRADIENT: "the kernel gives no gradient for {m.subject}; if it needs none, name the others in wrt=",
    Flaw.UNEXPECTED_GRADIENT: "the kernel gives a gradient for {m.subject}, and the definition none; "
    "if it needs none, name the others in wrt=",
    Flaw.OVERWRITTEN: "the kernel overwrote its input {m.subject}",
    Flaw.WRITTEN_OUTSIDE: "the kernel wrote to memory beside the elements of {m.subject}",
    Flaw.RAISED: "the kernel raised {exception}",
    Flaw.RAISED_WITH_GRADIENTS: f"with gradients, the kernel raised {{exception}}; {_OUTPUT_ONLY}",
    Flaw.NOT_REPEATED: "{m.subject}: other bits than in the first call",
    Flaw.DEPENDS_ON_BATCH: "{m.subject}: other bits than the same rows have in the whole batch",
}
_FIGURES = {
    Reason.WRONG_ELEMENTS: "the worst element is",
    Reason.WIDE_SPREAD: "the elements together are",
    Reason.BIASED: "the elements' common bias is",
}
_OMISSIONS = {
    Omission.DEFINITION_RAISES: "not judged {trial}: the definition raises",
    Omission.DEFINITION_NOT_FINITE: "not judged {trial}: the definition does not stay finite",
    Omission.GRADIENTS_NOT_FINITE: "gradients not judged {trial}: the definition's do not stay finite",
    Omission.DEFINITION_FAILS_TOO: "not judged {trial}: the definition fails too, when it runs in its own dtypes",
    Omission.NO_GRADIENT: "gradients not judged: no output of the definition has one",
    Omission.WRITES_TO_INPUTS: "gradients not judged: the definition writes to its inputs, and wrt= names none",
}
#: Normwise errors of float32 results that TF32 or a fast exponential would cause.
_LIKE_A_SHORTCUT = (1e-5, 2e-3)


def _how_far(measurement: Measurement) -> str:
    if measurement.not_finite:
        return "an infinity or a NaN appears or is lost"
    if not measurement.share < 1e12:
        return "not the exact result"
    figure = (
        f"{_FIGURES[measurement.reason]} {float(f'{measurement.share:.2g}'):,g} times as far off as rounding explains"
    )
    return f"{figure}, normwise error {measurement.normwise:.2g}" if measurement.normwise else figure


def _worst_element(values: WrongValues) -> str:
    position = np.unravel_index(int(np.argmax(values.scores)), values.scores.shape)
    dtype, expected, actual = values.actual.dtype.name, values.expected[position], values.actual[position]
    where = f"at {list(map(int, position))}: " if position else ""
    if dtype not in dtypes.NAMES:
        return f"{where}expected {expected}, got {actual}"
    return f"{where}expected {number(expected, dtype)}, got {number(actual, dtype)}"


def _lines(mismatch: Mismatch) -> list[str]:
    exception = f"{type(mismatch.exception).__name__}: {str(mismatch.exception).strip()[:400]}"
    values = mismatch.values
    if mismatch.flaw is Flaw.VALUES and values:
        headline = f"{mismatch.subject} ({values.actual.dtype.name}, {list(values.actual.shape)}): "
        headline += _how_far(values.measurement)
    else:
        headline = _SENTENCES[mismatch.flaw].format(m=mismatch, exception=exception)
    details = filter(None, [pattern(values), _worst_element(values)]) if values else ()
    return [f"FAIL  {headline}", *(f"  {line}" for line in details)]


def _may_be_a_shortcut(mismatch: Mismatch) -> bool:
    if not mismatch.values or mismatch.values.actual.dtype.name != "float32":
        return False
    measurement, (least, most) = mismatch.values.measurement, _LIKE_A_SHORTCUT
    return least < measurement.normwise < most and measurement.spread > 2 and math.isfinite(measurement.share)


def circumstances(failure: FailedCall) -> str:
    trial, layout = failure.trial.name, failure.layout
    said = f"on the inputs {trial}" if trial.startswith("as given") else trial
    if layout.inputs != "given":
        return f"{said}, but {layout.inputs} in memory"
    return (
        said if layout.cotangents == "contiguous" else f"{said}, with a cotangent that is {layout.cotangents} in memory"
    )


def failure_lines(kernel: str, definition: str, failure: FailedCall) -> list[str]:
    lines = [f"{kernel} does not match {definition} {circumstances(failure)}"]
    lines += [line for mismatch in failure.mismatches for line in _lines(mismatch)]
    if failure.definition_fails_too:
        lines.append("The definition fails too when it runs in its own dtypes, so the framework may be at fault.")
    if any(map(_may_be_a_shortcut, failure.mismatches)):
        lines.append("If the kernel is meant to round more, say so with tf32=, accumulator= or exp_bits=.")
    if not failure.trial.is_required:
        lines.append("It matches on the inputs as given. If an input cannot have such values, name it in fixed=.")
    return lines


def omission(not_judged: NotJudged) -> str:
    return _OMISSIONS[not_judged.why].format(trial=not_judged.trial)
