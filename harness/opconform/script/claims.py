"""What a script asserts of a call that returns: one claim for each symptom."""

from collections.abc import Iterator

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expectation, Expected
from ..judge.limits import Limits
from ..judge.numbers import number
from ..terms import Reason, Symptom
from . import properties, values
from .dialects import Dialect
from .subject import Claim, Subject


class Unwritable(Exception):
    """The outcome does not fit the case, as when the spec has changed since a run."""


def computed(dialect: Dialect) -> list[str]:
    """An expression for each array of the reply."""
    frame = dialect.frame
    return frame.jvps if dialect.subject.check == "jvp" else frame.grads or frame.results


def _readings(subject: Subject) -> Iterator[Expectation]:
    """The case's own first. A framework that follows a convention may be wrong by that convention."""
    yield subject.call.expectation
    yield from (each.expectation for each in subject.call.prepared.readings(subject.check, subject.target.speaks))


def _is_blamed(expected: Expected, subject: Subject) -> bool:
    evidence = subject.outcome.evidence
    if evidence.index is None:
        return evidence.expected in (f"dtype {expected.dtype}", f"shape {list(expected.value.shape)}")
    index, shape = evidence.index, expected.value.shape
    inside = len(index) == len(shape) and all(0 <= at < size for at, size in zip(index, shape, strict=True))
    return inside and number(expected.value[tuple(index)], expected.dtype) == evidence.expected


def _about_an_array(dialect: Dialect) -> Claim:
    subject = dialect.subject
    outcome, evidence = subject.outcome, subject.outcome.evidence
    named = (
        (expected, subject.places[position])
        for reading in _readings(subject)
        for position, expected in enumerate(reading.checks.get(subject.check, ()))
        if expected.name == evidence.array and position in subject.places and _is_blamed(expected, subject)
    )
    expected, place = next(named, (None, 0))
    if expected is None:
        raise Unwritable("the reference no longer expects what the run says")
    tensor, got = computed(dialect)[place], subject.array(place)
    if outcome.symptom == Symptom.DTYPE:
        return Claim(
            [f"assert {dialect.is_dtype(tensor, [expected.dtype, *expected.other_dtypes])}, {dialect.dtype_of(tensor)}"]
        )
    if outcome.symptom == Symptom.SHAPE:
        return Claim([f"assert {dialect.shape_of(tensor)} == {expected.value.shape}, {dialect.shape_of(tensor)}"])
    got = got if got is not None and got.shape == expected.value.shape else None
    limits = Limits(expected, subject.judge.tolerance(subject.call.prepared, subject.check, expected))
    source = dialect.numpy(tensor, expected.dtype if got is None else got.dtype.name)
    return values.numbers(source, limits, outcome.verdict, outcome.symptom, evidence.index or (), got)


def _overwritten(dialect: Dialect) -> tuple[str, Values]:
    inputs = dict(zip(dialect.subject.task.params, dialect.frame.inputs.items(), strict=True))
    names = [name for name in dialect.subject.outcome.evidence.tensors if name in inputs]
    if not names:
        raise Unwritable("the call no longer has the input that was overwritten")
    return inputs[names[0]]


def before(dialect: Dialect) -> list[str]:
    """What must be noted before the call."""
    if dialect.subject.outcome.symptom != "mutation":
        return []
    name, given = _overwritten(dialect)
    return [f"before = {dialect.numpy(name, given.dtype.name)}.copy()"]


def _effect(dialect: Dialect) -> Claim:
    subject, result = dialect.subject, dialect.frame.results[0]
    if subject.outcome.symptom == "mutation":
        name, given = _overwritten(dialect)
        now = dialect.numpy(name, given.dtype.name)
        return Claim([f'assert {now}.tobytes() == before.tobytes(), f"{name} was {{before}}, and is now {{{name}}}"'])
    name, given = [*dialect.frame.inputs.items()][subject.task.written or 0]
    if subject.outcome.reason is Reason.OTHER_TENSOR_RETURNED:
        return Claim([f'assert {dialect.same(result, name)}, "the call returns another tensor than {name}"'])
    held, returned = (dialect.numpy(tensor, given.dtype.name) for tensor in (name, result))
    return Claim([f'np.testing.assert_array_equal({held}, {returned}, "{name} does not hold the result")'])


def _shares(dialect: Dialect) -> Claim:
    subject = dialect.subject
    evidence, given = subject.outcome.evidence, enumerate(computed(dialect))
    reached = [(name, got) for place, name in given if (got := subject.array(place)) is not None]
    sums = " + ".join(f"{dialect.numpy(name, got.dtype.name)}.astype(float).sum()" for name, got in reached)
    claim = values.closeness(f"({sums})", np.array(float(evidence.expected)), float(evidence.outer), None)
    return Claim(["# Tied inputs may share a cotangent in any way, but together they get it once.", *claim.lines])


def refusal(dialect: Dialect) -> Claim:
    """Of invalid input that drew no exception."""
    got = dialect.subject.array(0)
    if got is None or not got.size or not dtypes.inexact(got.dtype.name):
        return Claim(['raise AssertionError(f"invalid input was accepted: {result}")'])
    source = dialect.numpy(dialect.frame.results[0], got.dtype.name)
    return Claim([f'assert np.isnan({source}).all(), f"invalid input was accepted: {{result}}"'])


def of(dialect: Dialect) -> Claim:
    subject = dialect.subject
    outcome, names = subject.outcome, computed(dialect)
    due = subject.call.expectation.checks.get(subject.check, [])
    if outcome.symptom in ("mutation", "aliasing"):
        return _effect(dialect)
    if outcome.symptom == "ties":
        return _shares(dialect)
    if outcome.symptom == "device":
        return Claim([f'assert {dialect.on_device(name)}, "it lies on another device"' for name in names])
    if outcome.evidence.array in [expected.name for expected in due] and outcome.symptom != "property":
        return _about_an_array(dialect)
    if outcome.reason is Reason.WRONG_COUNT:
        count = "len(result) if isinstance(result, (list, tuple)) else 1"
        return Claim([f"actual = {count}", f'assert actual == {outcome.evidence.of}, f"{{actual}} results"'])
    if outcome.reason is Reason.OUTPUT_IS_NONE:
        return Claim([f"assert {name} is not None" for name in names])
    if subject.call.spec.model.judge and subject.check == "output" and outcome.evidence.property:
        return properties.broken(dialect)
    raise Unwritable("the result does not say where it is wrong")
