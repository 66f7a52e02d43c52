"""What a pair of results for the same inputs says about two targets."""

from dataclasses import dataclass
from typing import NamedTuple

from ..store.results import StoredResult
from ..terms import GATING, JUDGED, NO_ANSWER, STRICT, WORSE, Symptom, Verdict


class ChangeWords(NamedTuple):
    in_answer: str  # after "3 operators"
    markdown_heading: str
    page_heading: str


#: In the order in which people want to read them.
KINDS = {
    "regressed": ChangeWords("regressed", "Regressions", "Regressed"),
    "removed": ChangeWords("lost support", "Support lost", "Lost support"),
    "fixed": ChangeWords("had a fix", "Fixes", "Fixed"),
    "changed": ChangeWords("changed behaviour", "Changed behaviour", "Changed behaviour"),
    "drifted": ChangeWords("drifted inside tolerance", "Drift inside tolerance", "Drifted inside tolerance"),
    "added": ChangeWords("gained support", "Support gained", "Gained support"),
}
REGRESSIONS = ("regressed", "removed")
#: The reference is this many ULP uncertain itself.
_NOISE = 0.01


def _support(old: StoredResult, new: StoredResult) -> str | None:
    """One of the two is unsupported."""
    gained = old.verdict == Verdict.UNSUPPORTED
    other = new if gained else old
    if other.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        return "regressed" if gained else "fixed"
    # One refusal in place of another gains and loses nothing.
    if other.check == "raises" or other.symptom in NO_ANSWER:
        return None
    return "added" if gained else "removed"


def _both_failing(old: StoredResult, new: StoredResult) -> str | None:
    if old.symptom != new.symptom:
        return "regressed" if new.symptom in NO_ANSWER and new.verdict.gravity > old.verdict.gravity else "changed"
    return "regressed" if old.symptom == Symptom.VALUE and old.ulps and (new.ulps or 0) > WORSE * old.ulps else None


def classify(old: StoredResult, new: StoredResult, strict: bool = False) -> str | None:
    """One of KINDS, or None if nothing changed or one of the two was not judged."""
    verdicts = {old.verdict, new.verdict}
    if not verdicts & JUDGED or not verdicts <= {*JUDGED, Verdict.UNSUPPORTED}:
        return None
    if Verdict.UNSUPPORTED in verdicts:
        return _support(old, new)
    for failing in (GATING, STRICT) if strict else (GATING,):
        if (old.verdict in failing) != (new.verdict in failing):
            return "regressed" if new.verdict in failing else "fixed"
    if old.verdict in GATING:
        return _both_failing(old, new)
    if Verdict.DIFFERS in verdicts:
        return "changed" if len(verdicts) > 1 or old.convention != new.convention else None
    moved = old.ulps is not None and new.ulps is not None and abs(old.ulps - new.ulps) > _NOISE * max(1, old.ulps)
    if not (old.repeats and new.repeats):
        return None if old.repeats == new.repeats else "drifted"
    return "drifted" if moved or len(verdicts) > 1 else None


@dataclass(frozen=True)
class Change:
    """The cases of one operator, dtype, mode and check that changed in one way. `before` and `after` show one."""

    kind: str
    before: StoredResult
    after: StoredResult
    cases: tuple[str, ...]
    command: str  # for a script of the failure, if `after` is one

    @property
    def agrees(self) -> str:
        """The side that the reference agrees with: old, new, both or neither."""
        for right in (Verdict.PASS, Verdict.IMPRECISE):
            if self.before.verdict == right:
                return "both" if self.after.verdict == right else "old"
            if self.after.verdict == right:
                return "new"
        return "neither"

    @property
    def rank(self) -> tuple[bool, bool, bool]:
        """For sorting, the easiest to read first."""
        return self.after.check != "output", self.after.mode != "eager", self.after.dtype != "float32"
