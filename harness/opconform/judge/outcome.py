"""A verdict with its grounds."""

from dataclasses import dataclass, field
from typing import Any

from ..terms import Verdict


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    symptom: str = ""
    message: str = ""
    ulps: float | None = None
    undecided: int = 0
    #: What a reader needs to see the fault: which array, where, and the expected, actual and allowed values there.
    evidence: dict[str, Any] = field(default_factory=dict)


PASS = Outcome(Verdict.PASS)


def gravest(outcomes: list[Outcome]) -> Outcome:
    """One outcome for several arrays. One of which nothing could be judged does not hide the others."""
    judged = [outcome for outcome in outcomes if outcome.verdict != Verdict.SKIPPED or outcome.symptom] or outcomes
    worst = max(judged, key=lambda outcome: outcome.verdict.gravity, default=PASS)
    ulps = [outcome.ulps for outcome in outcomes if outcome.ulps is not None]
    undecided = sum(outcome.undecided for outcome in outcomes)
    symptom = "" if worst.verdict == Verdict.SKIPPED else worst.symptom
    message = worst.message or (f"{undecided} elements are undecided" if undecided else "")
    return Outcome(worst.verdict, symptom, message, max(ulps, default=None), undecided, worst.evidence)
