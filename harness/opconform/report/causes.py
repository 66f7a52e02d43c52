"""A run's findings by cause, the worst first. The terminal and the dashboard's overview both show these."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ..gate.summary import Summary
from ..store.findings import FindingGroup
from ..store.results import StoredResult
from ..store.severity import severity, worst_first
from ..targets.info import TargetInfo
from ..terms import GATING, STRICT, Severity, Symptom, Verdict
from . import notes


@dataclass
class CauseGroup:
    """A target's results that have one recorded cause, or that look as if they had one."""

    target: str
    #: What is recorded of it. Several causes if the records do not tell which it is; none if nothing is recorded.
    causes: tuple[notes.Cause, ...]
    confirmed: bool  # whether that record names the target's version
    members: list[tuple[StoredResult, FindingGroup]] = field(default_factory=list)  # the worst first

    @cached_property
    def _shown(self) -> tuple[StoredResult, FindingGroup]:
        top = severity(self.members[0][0]), self.members[0][0].verdict
        worst = [member for member in self.members if (severity(member[0]), member[0].verdict) == top]
        return min(worst, key=lambda member: member[0].evidence.smallest is None)

    @property
    def example(self) -> StoredResult:
        """One of its most severe results: the worst that has a shrunk input, if any has."""
        return self._shown[0]

    @property
    def finding(self) -> FindingGroup:
        """The one that the example belongs to."""
        return self._shown[1]

    @property
    def severity(self) -> Severity | None:
        return severity(self.example)

    @property
    def summary(self) -> str:
        """The recorded cause in a sentence; empty unless there is exactly one."""
        return self.causes[0].summary if len(self.causes) == 1 else ""

    @cached_property
    def findings(self) -> list[FindingGroup]:
        """Those that it has results of, the example's first. One finding may have several causes."""
        return list({id(finding): finding for _, finding in (self._shown, *self.members)}.values())

    @property
    def operators(self) -> list[str]:
        return list(dict.fromkeys(finding.example.op for finding in self.findings))


def _likely_cause(result: StoredResult) -> Hashable:
    """Without a record, one exception in any operator is one cause. So is one symptom in an operator's checks."""
    if result.symptom == Symptom.EXCEPTION:
        words = re.sub(rf"\b{re.escape(result.op)}\b|\d+", "", result.message[:200])
        return result.verdict, result.symptom, words
    return result.verdict, result.symptom, result.op


def _group_for(groups: dict[Hashable, CauseGroup], info: TargetInfo, result: StoredResult) -> CauseGroup:
    known = notes.explaining(info, result)
    causes = tuple(dict.fromkeys(defect.cause for defect in known))
    key = result.target, causes or _likely_cause(result)
    if key not in groups:
        groups[key] = CauseGroup(result.target, causes, any(info.version in defect.versions for defect in known))
    return groups[key]


def _order(group: CauseGroup) -> tuple[object, ...]:
    """opconform's own errors come first. Of equal causes, one where another target passes, and then the widest."""
    worst = group.members[0][0]
    others_pass = Verdict.PASS in group.finding.others.values()
    breadth = -len(group.operators), -len(group.members)
    return worst.verdict != Verdict.ERROR, worst_first(worst), not others_pass, breadth, worst.key


def by_cause(
    summary: Summary, findings: Iterable[FindingGroup] | None = None, severities: Collection[Severity] = ()
) -> list[CauseGroup]:
    """The failing results of `findings`, by default all of the run's, the worst first.

    `severities` keeps only errors and the results that have one of them. What fails only in a strict run is low.
    """
    failing = (STRICT if summary.strict else GATING) | {Verdict.ERROR}
    members = [
        (result, finding)
        for finding in (summary.findings if findings is None else findings)
        for result in finding.results
        if result.verdict in failing and is_chosen(result, severities)
    ]
    groups: dict[Hashable, CauseGroup] = {}
    for member in sorted(members, key=lambda member: (worst_first(member[0]), len(member[0].case))):
        _group_for(groups, summary.info.targets[member[0].target], member[0]).members.append(member)
    return sorted(groups.values(), key=_order)


def is_chosen(result: StoredResult, severities: Collection[Severity]) -> bool:
    return not severities or result.verdict == Verdict.ERROR or (severity(result) or Severity.LOW) in severities


def severity_counts(groups: Iterable[CauseGroup]) -> Counter[Severity]:
    return Counter(group.severity for group in groups if group.severity)
