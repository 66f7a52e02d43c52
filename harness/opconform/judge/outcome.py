"""A verdict with its grounds."""

from collections.abc import Sequence
from typing import NamedTuple

from ..expect.readings import Cited
from ..terms import Reason, Symptom, Verdict
from .error_tally import NO_ERRORS, ErrorTally, total
from .evidence import NO_EVIDENCE, Evidence


class Outcome(NamedTuple):
    verdict: Verdict
    symptom: Symptom = Symptom.NONE
    reason: Reason = Reason.NONE
    detail: str = ""  # the framework's, the spec's or the reference's own words
    evidence: Evidence = NO_EVIDENCE
    ulps: float | None = None
    undecided: int = 0
    convention: Cited | None = None
    repeats: bool = True  # False if a device gave other bits the second time
    needs_history: bool = False  # the call crashed or raised, but did not when a new worker made it alone
    tally: ErrorTally = NO_ERRORS
    kernel: str = ""  # the one that ran, where the framework has a choice and says


PASS = Outcome(Verdict.PASS)


def mismatch(symptom: Symptom, name: str, expected: object, actual: object) -> Outcome:
    evidence = Evidence(array=name, expected=f"{symptom} {expected}", actual=f"{symptom} {actual}")
    return Outcome(Verdict.FAIL, symptom, Reason.MISMATCH, str(actual), evidence)


def broken_property(name: str) -> Outcome:
    return Outcome(Verdict.FAIL, Symptom.PROPERTY, Reason.PROPERTY_BROKEN, evidence=Evidence(property=name))


def gravest(outcomes: Sequence[Outcome]) -> Outcome:
    """One outcome for several arrays. One of which nothing could be judged does not hide the others."""
    if len(outcomes) == 1 and not outcomes[0].undecided:
        return outcomes[0]
    judged = [outcome for outcome in outcomes if outcome.reason is not Reason.ALL_UNDECIDED] or outcomes
    worst = max(judged, key=lambda outcome: outcome.verdict.gravity, default=PASS)
    ulps = max((outcome.ulps for outcome in outcomes if outcome.ulps is not None), default=None)
    undecided = sum(outcome.undecided for outcome in outcomes)
    reason = worst.reason or (Reason.SOME_UNDECIDED if undecided else Reason.NONE)
    tally = total(outcome.tally.showing(outcome.symptom) for outcome in outcomes)
    return worst._replace(reason=reason, ulps=ulps, undecided=undecided, tally=tally)
