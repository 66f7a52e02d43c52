"""What a pair of results for the same inputs says about two targets."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..gate.worsening import ResultState, Worsening, explained, worsening
from ..store.results import StoredResult
from ..terms import GATING, JUDGED, NO_ANSWER, STRICT, Verdict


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


def _gain(old: StoredResult, new: StoredResult) -> str | None:
    """`old` was not judged."""
    if new.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        return "regressed"
    # One refusal in place of another gains nothing.
    return None if old.verdict == Verdict.SKIPPED or new.check == "raises" or new.symptom in NO_ANSWER else "added"


def _no_worse(old: StoredResult, new: StoredResult, strict: bool) -> str | None:
    """Both were judged."""
    verdicts = {old.verdict, new.verdict}
    for failing in (GATING, STRICT) if strict else (GATING,):
        if old.verdict in failing and new.verdict not in failing:
            # A result at the edge of its limit is not mended by crossing it.
            return "fixed" if worsening(ResultState.of(new), ResultState.of(old), new.check) else "drifted"
    if verdicts <= GATING:
        return "changed" if old.symptom != new.symptom else None
    if Verdict.DIFFERS in verdicts:
        return "changed" if len(verdicts) > 1 or old.convention != new.convention else None
    moved = old.ulps is not None and new.ulps is not None and abs(old.ulps - new.ulps) > _NOISE * max(1, old.ulps)
    if not (old.repeats and new.repeats):
        return None if old.repeats == new.repeats else "drifted"
    return "drifted" if moved or len(verdicts) > 1 else None


def classify(old: StoredResult, new: StoredResult, strict: bool = False) -> str | None:
    """One of KINDS, or None if nothing changed or nothing can be said."""
    verdicts, before = {old.verdict, new.verdict}, ResultState.of(old)
    if not verdicts & JUDGED or Verdict.ERROR in verdicts:
        return None
    if not before.was_graded:
        return _gain(old, new)
    if how := worsening(before, ResultState.of(new), new.check):
        return "removed" if how is Worsening.LOST else "regressed"
    if verdicts <= JUDGED:
        return _no_worse(old, new, strict)
    return "fixed" if old.verdict in (Verdict.CRASH, Verdict.TIMEOUT) and new.verdict == Verdict.UNSUPPORTED else None


class FailingSide(NamedTuple):
    """A side that fails on a change's example."""

    side: str  # "old" or "new"
    result: StoredResult
    run: Path
    command: str  # for a script of the failure


@dataclass(frozen=True)
class Change:
    """The cases of one operator, dtype, mode and check that changed in one way. `before` and `after` show one."""

    kind: str
    before: StoredResult
    after: StoredResult
    cases: tuple[str, ...]
    failing: tuple[FailingSide, ...] = ()  # the new side first
    since: str = ""  # the title of the run that `before` is from, where there are several old ones
    places: tuple[str, ...] = ()  # where a workload's program makes these calls, the example's first

    @property
    def named(self) -> StoredResult:
        """The result whose subject it goes by. Only a failing program has been shrunk."""
        return self.before if self.before.shrunk_to and not self.after.shrunk_to else self.after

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
    def remark(self) -> str:
        """What got worse, where the verdicts do not show it."""
        before, after = ResultState.of(self.before), ResultState.of(self.after)
        how = worsening(before, after, self.after.check)
        return explained(how, before, after) if how and before.verdict == after.verdict else ""

    @property
    def rank(self) -> tuple[bool, ...]:
        """For sorting, the easiest to read first."""
        after, has_script = self.after, any(each.result.evidence.script for each in self.failing[:1])
        return after.check != "output", not has_script, after.mode != "eager", after.dtype != "float32"
