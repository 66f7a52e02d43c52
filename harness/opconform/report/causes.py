"""A run's findings by cause, the worst first. The terminal and the dashboard's overview both show these."""

import math
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ..gate.summary import Summary
from ..grouping import group_by
from ..store.findings import FindingGroup
from ..store.info import RunInfo
from ..store.results import StoredResult
from ..store.severity import grounds, is_chosen, severity, worst_first
from ..targets.info import TargetInfo
from ..terms import FATAL, GATING, STRICT, Severity, Symptom, Verdict
from . import notes

#: How much more a result weighs for being a crash, for being in a layer or a loss, and for needing no unusual option.
_FACTOR = 4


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
        return min(worst, key=lambda member: (member[0].evidence.smallest is None, member[0] is not member[1].example))

    @property
    def example(self) -> StoredResult:
        """One of its most severe results: the worst that has a shrunk input, or is its finding's example."""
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

    @cached_property
    def parts(self) -> list[FindingGroup]:
        """Each of `findings`, with only the results that have this cause."""
        members = (self._shown, *(member for member in self.members if member is not self._shown))
        return [_part([result for result, _ in own]) for own in group_by(members, lambda each: id(each[1])).values()]

    @property
    def others(self) -> dict[str, Verdict]:
        """The other targets on the example's case, where the run's findings have them."""
        return self.finding.others if self.finding.example.case == self.example.case else {}

    def has(self, severities: Collection[Severity]) -> bool:
        return is_chosen(self.example, severities)

    @property
    def operators(self) -> list[str]:
        return list(dict.fromkeys(finding.example.subject for finding in self.findings))


def _part(results: list[StoredResult]) -> FindingGroup:
    verdicts = {each.finding_dtype: each.verdict for each in sorted(results, key=lambda each: each.verdict.gravity)}
    cases, modes, forms = ({getattr(result, name) for result in results} for name in ("case", "mode", "form"))
    return FindingGroup(results[0], verdicts, cases, modes, forms, results=results)


def _likely_cause(result: StoredResult) -> Hashable:
    """Without a record, one exception or wrong dtype is one cause in any operator. So is an operator's symptom."""
    if result.symptom in (Symptom.DTYPE, Symptom.DEVICE):
        return result.verdict, result.symptom, result.message
    if result.symptom == Symptom.EXCEPTION:
        words = re.sub(rf"\b{re.escape(result.op)}\b|\d+", "", result.message[:200])
        return result.verdict, result.symptom, words
    return result.verdict, result.symptom, result.subject


def _group_for(groups: dict[Hashable, CauseGroup], info: TargetInfo, result: StoredResult) -> CauseGroup:
    known = notes.explaining(info, result)
    causes = tuple(dict.fromkeys(defect.cause for defect in known))
    key = result.target, causes or _likely_cause(result)
    if key not in groups:
        groups[key] = CauseGroup(result.target, causes, any(info.version in defect.versions for defect in known))
    return groups[key]


def _weight(result: StoredResult, info: RunInfo) -> int:
    is_layer = result.op in info.operators and info.operators[result.op].family == "nn"
    marks = (result.symptom in FATAL, is_layer, not result.evidence.changed_options)
    return math.prod(_FACTOR for holds in marks if holds)


def _reach(group: CauseGroup, info: RunInfo) -> int:
    """How easily a user meets it at its worst."""
    worst = [result for result, _ in group.members if severity(result) == group.severity]
    return sum(_weight(result, info) for result in worst) * len({result.op for result in worst})


def _order(group: CauseGroup, info: RunInfo) -> tuple[object, ...]:
    """opconform's own errors come first."""
    worst = group.members[0][0]
    return worst.verdict != Verdict.ERROR, _level(group), grounds(worst).deductions, -_reach(group, info), worst.key


def _level(group: CauseGroup) -> int:
    return list(Severity).index(group.severity) if group.severity else len(Severity)


def _adds_nothing(group: CauseGroup, groups: dict[Hashable, CauseGroup]) -> bool:
    """Whether it may be any of several causes, which all show by themselves: as severe, and in its findings."""
    sure = [groups[key] for cause in group.causes if (key := (group.target, (cause,))) in groups]
    if len(group.causes) < 2 or len(sure) < len(group.causes) or any(_level(each) > _level(group) for each in sure):
        return False
    return {id(finding) for finding in group.findings} <= {id(finding) for each in sure for finding in each.findings}


def by_cause(
    summary: Summary, findings: Iterable[FindingGroup] | None = None, severities: Collection[Severity] = ()
) -> list[CauseGroup]:
    """The failing results of `findings`, by default all of the run's, the worst first."""
    failing = (STRICT if summary.strict else GATING) | {Verdict.ERROR}
    worse = summary.assessment.fresh if summary.assessment else {}
    members = [
        (result, finding)
        for finding in (summary.findings if findings is None else findings)
        for result in finding.results
        if result.verdict in failing or result.key in worse
    ]
    groups: dict[Hashable, CauseGroup] = {}
    for member in sorted(members, key=lambda member: (worst_first(member[0]), len(member[0].case))):
        _group_for(groups, summary.info.targets[member[0].target], member[0]).members.append(member)
    kept = (group for group in groups.values() if group.has(severities) and not _adds_nothing(group, groups))
    return sorted(kept, key=lambda group: _order(group, summary.info))


def in_turns(groups: Iterable[CauseGroup]) -> list[CauseGroup]:
    """The order in which to fill a short list: each target's worst, and then by severity, with the targets in turn.

    `groups` are in the order of `by_cause`.
    """

    def place(numbered: tuple[int, CauseGroup]) -> tuple[object, ...]:
        turn, group = numbered
        return turn > 0, group.example.verdict != Verdict.ERROR, _level(group), turn

    of_targets = group_by(groups, lambda group: group.target).values()
    return [group for _, group in sorted((each for own in of_targets for each in enumerate(own)), key=place)]


def severity_counts(groups: Iterable[CauseGroup]) -> Counter[Severity]:
    return Counter(group.severity for group in groups if group.severity)


def worst_findings(findings: Iterable[FindingGroup], severities: Collection[Severity] = ()) -> list[FindingGroup]:
    """For a list that is not by cause: those with one of the severities, errors first and then the worst."""
    ranked = [(min(finding.results, key=worst_first), finding) for finding in findings]
    ranked.sort(key=lambda pair: (pair[0].verdict != Verdict.ERROR, worst_first(pair[0])))
    return [finding for worst, finding in ranked if is_chosen(worst, severities)]
