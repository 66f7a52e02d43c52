"""What a script asserts of a call that returns: one claim for each symptom."""

import numpy as np

from .. import dtypes
from ..expect.expectation import Expected
from ..judge.limits import Limits
from ..judge.numbers import number
from ..judge.outcome import Outcome, mismatch
from ..terms import Reason, Symptom
from . import literals, properties, values
from .dialect import Dialect
from .failure import Claim, Unwritable


def _is_blamed(expected: Expected, outcome: Outcome) -> bool:
    """Whether the outcome's evidence was made from this array."""
    evidence, shape = outcome.evidence, expected.value.shape
    if evidence.index is None:
        possible = (mismatch(Symptom.DTYPE, "", expected.dtype, None), mismatch(Symptom.SHAPE, "", [*shape], None))
        return evidence.expected in [each.evidence.expected for each in possible]
    inside = literals.is_inside(evidence.index, shape)
    return inside and number(expected.value[evidence.index], expected.dtype) == evidence.expected


def _about_an_array(dialect: Dialect) -> Claim:
    failure = dialect.failure
    outcome, evidence = failure.outcome, failure.outcome.evidence
    named = (
        (expected, failure.places[position])
        for reading in failure.readings()
        for position, expected in enumerate(reading.checks.get(failure.check, ()))
        if expected.name == evidence.array and position in failure.places and _is_blamed(expected, outcome)
    )
    expected, place = next(named, (None, 0))
    if expected is None:
        raise Unwritable("the reference no longer expects what the run says")
    tensor, got = dialect.variables.computed[place], failure.array(place)
    if outcome.symptom is Symptom.DTYPE:
        allowed = [expected.dtype, *expected.other_dtypes]
        return Claim([f"assert {dialect.is_dtype(tensor, allowed)}, {dialect.dtype_of(tensor)}"])
    if outcome.symptom is Symptom.SHAPE:
        shape = (
            move.theirs_for(expected.value.shape) if (move := failure.rearrangement(place)) else expected.value.shape
        )
        return Claim([f"assert {dialect.shape_of(tensor)} == {shape}, {dialect.shape_of(tensor)}"])
    got = got if got is not None and got.shape == expected.value.shape else None
    limits = Limits(expected, failure.judge.tolerance(failure.call.prepared, failure.check, expected))
    source = dialect.numpy(tensor, expected.dtype if got is None else got.dtype.name)
    return values.numbers(literals.restored(source, failure.rearrangement(place)), limits, outcome, got)


def _mutation(dialect: Dialect) -> Claim:
    inputs = dict(zip(dialect.failure.task.params, dialect.variables.inputs.items(), strict=True))
    overwritten = [inputs[name] for name in dialect.failure.outcome.evidence.tensors if name in inputs]
    if not overwritten:
        raise Unwritable("the call no longer has the input that was overwritten")
    name, given = overwritten[0]
    held = dialect.numpy(name, given.dtype.name)
    line = f'assert {held}.tobytes() == before.tobytes(), f"{name} was {{before}}, and is now {{{name}}}"'
    return Claim([line], before=(f"before = {held}.copy()",))


def _aliasing(dialect: Dialect) -> Claim:
    failure, result = dialect.failure, dialect.variables.results[0]
    name, given = [*dialect.variables.inputs.items()][failure.task.written or 0]
    if failure.outcome.reason is Reason.OTHER_TENSOR_RETURNED:
        return Claim([f'assert {dialect.same(result, name)}, "the call returns another tensor than {name}"'])
    held, returned = (dialect.numpy(tensor, given.dtype.name) for tensor in (name, result))
    return Claim([f'np.testing.assert_array_equal({held}, {returned}, "{name} does not hold the result")'])


def _ties(dialect: Dialect) -> Claim:
    failure = dialect.failure
    evidence, given = failure.outcome.evidence, enumerate(dialect.variables.computed)
    reached = [(name, got) for place, name in given if (got := failure.array(place)) is not None]
    sums = " + ".join(f"{dialect.numpy(name, got.dtype.name)}.astype(float).sum()" for name, got in reached)
    claim = values.closeness(f"({sums})", np.array(float(evidence.expected)), float(evidence.outer), None)
    return Claim(["# Tied inputs may share a cotangent in any way, but together they get it once.", *claim.lines])


def refusal(dialect: Dialect) -> Claim:
    """Of invalid input that drew no exception."""
    got = dialect.failure.array(0)
    if got is None or not got.size or not dtypes.inexact(got.dtype.name):
        return Claim(['raise AssertionError(f"invalid input was accepted: {result}")'])
    source = dialect.numpy(dialect.variables.results[0], got.dtype.name)
    return Claim([f'assert np.isnan({source}).all(), f"invalid input was accepted: {{result}}"'])


def of(dialect: Dialect) -> Claim:
    failure = dialect.failure
    outcome, names = failure.outcome, dialect.variables.computed
    due = failure.call.expectation.checks.get(failure.check, [])
    if outcome.symptom is Symptom.MUTATION:
        return _mutation(dialect)
    if outcome.symptom is Symptom.ALIASING:
        return _aliasing(dialect)
    if outcome.symptom is Symptom.TIES:
        return _ties(dialect)
    if outcome.symptom is Symptom.DEVICE:
        return Claim([f'assert {dialect.on_device(name)}, "it lies on another device"' for name in names])
    if outcome.reason in (Reason.GRADIENT_LOST, Reason.GRADIENT_DROPPED):
        lost = [place for position, place in failure.places.items() if due[position].name == outcome.detail]
        return Claim([f"assert {names[place]} is not None" for place in lost])
    if outcome.evidence.array in [expected.name for expected in due] and outcome.symptom is not Symptom.PROPERTY:
        return _about_an_array(dialect)
    if outcome.reason is Reason.WRONG_COUNT:
        count = "len(result) if isinstance(result, (list, tuple)) else 1"
        return Claim([f"actual = {count}", f'assert actual == {outcome.evidence.of}, f"{{actual}} results"'])
    if outcome.reason is Reason.OUTPUT_IS_NONE:
        return Claim([f"assert {name} is not None" for name in names])
    if failure.call.spec.model.judge and failure.check == "output" and outcome.evidence.property:
        return properties.broken(dialect)
    raise Unwritable("the result does not say where it is wrong")
