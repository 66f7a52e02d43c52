"""Claims about what defines an answer, where more than one is right."""

import re
import zlib
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.compute import arguments
from ..judge.evidence import Evidence
from ..ref import Equal
from ..terms import Verdict
from . import literals, tracing
from .dialects import Dialect
from .subject import Claim
from .values import closeness


def fingerprint(source: str, wrong: Values) -> Claim:
    """The last resort, for a test that numpy alone cannot express."""
    mark = zlib.crc32(literals.plain(wrong).tobytes())
    lines = [
        "# The test that this result fails needs more than numpy, so the result is only recognised here.",
        f'assert zlib.crc32({source}.tobytes()) != {mark:#010x}, "the result is still the wrong one"',
    ]
    return Claim(lines, weak=True)


def _index(evidence: Evidence, shape: tuple[int, ...]) -> tuple[int, ...]:
    index = evidence.index or ()
    return index if len(index) == len(shape) and all(map(int.__lt__, index, shape)) else (0,) * len(shape)


def _equality(dialect: Dialect, texts: list[str], sides: list[Any]) -> Claim:
    outcome = dialect.subject.outcome
    got, due = np.broadcast_arrays(*map(np.asarray, sides))
    limit = outcome.evidence.outer if outcome.verdict == Verdict.FAIL else outcome.evidence.budget
    if not limit and (got.dtype.kind in "iub" or dialect.subject.call.spec.accuracy == "exact"):
        return Claim([f"np.testing.assert_array_equal({texts[0]}, {texts[1]})"])
    index = _index(outcome.evidence, got.shape)
    actual, expected = (
        (text if np.shape(side) == got.shape else f"np.broadcast_to({text}, {got.shape})") + literals.subscript(index)
        for text, side in zip(texts, sides, strict=True)
    )
    one = literals.plain(np.asarray(due[index]))
    claim = closeness(actual, one, float(limit or np.inf), np.asarray(got[index]))
    if re.fullmatch(r"known\d+|\w+_values|[-\d.e]+", texts[1]):
        return claim
    # The other side depends on the results too, and changes when they are mended.
    return Claim([claim.lines[0], f"expected = {expected}.item()", *claim.lines[2:]], claim.seen)


def broken(dialect: Dialect) -> Claim:
    """The property of the spec's `judge` that the outcome names."""
    subject = dialect.subject
    spec, broken_name = subject.call.spec, subject.outcome.evidence.property
    outputs = subject.call.expectation.checks["output"]
    results, reading = {}, []
    for position, place in subject.places.items():
        got = subject.array(place)
        got = dtypes.cast(outputs[position].value, outputs[position].dtype) if got is None else got
        name = f"{re.sub(r'[^A-Za-z0-9]', '', outputs[position].name)}_"
        source = dialect.numpy(dialect.frame.results[place], got.dtype.name)
        results[name] = got
        reading.append((name, source, tracing.widened(source, got.dtype.name)))
    given, function = arguments(subject.call.case), spec.function(spec.model.judge or "", "judge")

    def named(arrays: list[Any]) -> Any:
        claims = function(arrays, **given)
        return next(c for c in claims if c.name == broken_name)

    def sides(arrays: list[Any]) -> list[Any]:
        claim = named(arrays)
        return [claim.actual, claim.expected] if isinstance(claim, Equal) else [claim.truth]

    wide = {name: dtypes.widen(got) for name, got in results.items()}
    written = tracing.transcribe(sides, wide, given)
    if written is None:
        return fingerprint(reading[0][1], results[reading[0][0]])
    constants, texts = written
    stated = named([*wide.values()])
    if isinstance(stated, Equal):
        claim = _equality(dialect, texts, [stated.actual, stated.expected])
    else:
        claim = Claim([f"assert np.all({texts[0]})"])
    words = set(re.findall(r"\w+", " ".join(claim.lines)))
    lines = [
        line for line in (*(f"{name} = {text}" for name, _, text in reading), *constants) if line.split()[0] in words
    ]
    return Claim([*lines, *literals.comment(f"It must hold that: {stated.name}."), *claim.lines], claim.seen)
