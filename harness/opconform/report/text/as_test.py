"""A group of results as one test, for JUnit and pytest."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ...gate.assessment import Assessment
from ...grouping import group_by
from ...store.example_order import example_order
from ...store.results import ResultKey, StoredResult
from ...terms import GATING, JUDGED, STRICT, Verdict


@dataclass(frozen=True)
class GroupOutcome:
    state: Literal["passed", "failed", "known", "skipped", "error"]
    verdict: str = ""
    headline: str = ""
    details: str = ""


def example_lines(result: StoredResult) -> list[str]:
    """The call, its inputs and what is wrong with it."""
    evidence, array = result.evidence, result.evidence.array
    given = evidence.inputs | evidence.directions
    lines = [evidence.call, *(f"  {name} = {text}" for name, text in given.items())] if evidence.call else []
    about = "" if array in ("", "out") or evidence.property else f"{array}: "
    return [*lines, f"{about}{result.message[:400]}"]


def shrunk(result: StoredResult) -> StoredResult:
    """With the evidence and the message of the smallest input that is known to show its fault."""
    smallest = result.evidence.smallest
    return result._replace(evidence=smallest, message=smallest.message or result.message) if smallest else result


def loss(assessment: Assessment, result: StoredResult) -> str:
    return f"{assessment.remarks[result.key]}, but is now {result.verdict}: {result.message[:300]}"


def _failure(
    results: Sequence[StoredResult],
    remarks: dict[ResultKey, str],
    with_evidence: Callable[[StoredResult], StoredResult],
) -> GroupOutcome:
    ranked = sorted(results, key=example_order)
    lines = []
    for finding, (first, *rest) in group_by(ranked, lambda result: result.finding or "").items():
        lines.append(f"{first.verdict.upper()}  {first.target}  {finding}  ({len(rest) + 1} result{'s' * bool(rest)})")
        said = [remarks.get(first.key, ""), *example_lines(with_evidence(first))]
        lines += [f"  {line}" for line in said if line]
        lines.append(f"  --case {shlex.quote(first.case)} --mode {first.mode} --form {first.form}")
    worst = ranked[0]
    state: Literal["error", "failed"] = "error" if worst.verdict == Verdict.ERROR else "failed"
    return GroupOutcome(state, worst.verdict, f"{worst.finding or ''}: {worst.message[:300]}", "\n".join(lines))


def as_test(
    results: Sequence[StoredResult],
    assessment: Assessment | None,
    strict: bool,
    with_evidence: Callable[[StoredResult], StoredResult] = lambda r: r,
) -> GroupOutcome:
    """Results that were read without their evidence need `with_evidence`, which fetches it."""
    assessment = assessment or Assessment()
    failing = [result for result in results if result.verdict in (STRICT if strict else GATING) | {Verdict.ERROR}]
    fresh = {result.key: result for result in failing if result.key not in assessment.known}
    if fresh := fresh | {result.key: result for result in results if result.key in assessment.fresh}:
        return _failure(list(fresh.values()), assessment.remarks, with_evidence)
    if lost := assessment.lost_beside(results):
        first, said = lost[0], loss(assessment, lost[0])
        where = f"{len(lost)} lost, such as --case {shlex.quote(first.case)} --mode {first.mode} --form {first.form}"
        return GroupOutcome("failed", first.verdict, said, f"{said}\n  {where}")
    if failing:
        entries = (assessment.known[result.key] for result in failing)
        said = "; ".join(dict.fromkeys(" ".join(filter(None, (e.finding, e.reason, e.link))) for e in entries))
        return GroupOutcome("known", failing[0].verdict, f"known failure: {said}")
    if any(result.verdict in JUDGED for result in results):
        return GroupOutcome("passed")
    why = f"{results[0].verdict}: {results[0].message[:300]}" if results else "no case has this check"
    return GroupOutcome("skipped", headline=why)
