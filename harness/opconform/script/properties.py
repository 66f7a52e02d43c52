"""Claims about what defines an answer, where more than one is right."""

import zlib
from collections.abc import Sequence

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..terms import Verdict
from . import literals
from .dialect import Dialect
from .failure import Claim, Failure
from .reference_source import NotCopied, ReferenceSource, literal
from .values import closeness


def fingerprint(source: str, wrong: Values) -> Claim:
    """The last resort, for a test that numpy alone cannot express."""
    mark = zlib.crc32(literals.plain(wrong).tobytes())
    lines = [
        "# The test that this result fails needs more than numpy, so the result is only recognised here.",
        f'assert zlib.crc32({source}.tobytes()) != {mark:#010x}, "the result is still the wrong one"',
    ]
    return Claim(lines, weak=True)


def _equality(failure: Failure, got: Values, due: Values) -> Claim:
    """Of the script's arrays `got` and `due`."""
    outcome, evidence = failure.outcome, failure.outcome.evidence
    limit = evidence.outer if outcome.verdict == Verdict.FAIL else evidence.budget
    if not limit and (got.dtype.kind in "iub" or failure.call.spec.accuracy == "exact"):
        return Claim(["np.testing.assert_array_equal(got, due)"])
    index = evidence.index or ()
    index = index if literals.is_inside(index, got.shape) else (0,) * got.ndim
    wrong, right = (literals.plain(np.asarray(side[index])) for side in (got, due))
    at = literals.subscript(index)
    # The right side may depend on the results too, and change when they are mended.
    return closeness(f"got{at}", right, float(limit or np.inf), wrong, f"due{at}.item()")


def _by_the_judge(dialect: Dialect, sources: Sequence[str], outputs: Sequence[Values]) -> Claim:
    failure, copied = dialect.failure, ReferenceSource(dialect.is_taken)
    spec, name = failure.call.spec, failure.outcome.evidence.property
    function = spec.function(spec.model.judge or "", "judge")
    arguments = [f"{key}={literal(value)}" for key, value in failure.call.case.args.items()]
    claims = f"{copied.add(function.__name__, function)}({literals.commas(['outputs', *arguments])})"
    named = f"next(sides for name, sides in claims if name == {name!a})"
    wide = [literals.plain(dtypes.widen(output)) for output in outputs]
    sides = copied.evaluate(named, claims=copied.evaluate(claims, outputs=wide))
    read = [literals.widened(source, output.dtype.name) for source, output in zip(sources, outputs, strict=True)]
    lines = [*copied.lines, f"outputs = [{literals.commas(read)}]", f"claims = {claims}"]
    if len(sides) == 1:
        return Claim([*lines, f"assert np.all({named}), {f'it must hold that {name}'!a}"])
    claim = _equality(failure, *sides)
    return Claim([*lines, f"got, due = {named}", *claim.lines], claim.seen)


def broken(dialect: Dialect) -> Claim:
    """The property of the spec's `judge` that the outcome names."""
    failure = dialect.failure
    expected, sources, outputs = failure.call.expectation.checks["output"], [], []
    for position, place in failure.places.items():
        got = failure.array(place)
        outputs.append(dtypes.cast(expected[position].value, expected[position].dtype) if got is None else got)
        source = dialect.numpy(dialect.variables.results[place], outputs[-1].dtype.name)
        sources.append(literals.restored(source, failure.rearrangement(place)))
    try:
        return _by_the_judge(dialect, sources, outputs)
    except NotCopied:
        right = dtypes.cast(expected[0].value, expected[0].dtype)
        if np.isfinite(right).all() and not np.isfinite(outputs[0]).all():
            return Claim([f'assert np.isfinite({sources[0]}).all(), "the result is not finite"'])
        return fingerprint(sources[0], outputs[0])
