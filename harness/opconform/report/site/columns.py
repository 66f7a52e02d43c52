"""A column of the site: one target, with the results of one run or the latest of several."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ...compare.comparison import Side
from ...gate.summary import Summary
from ...grouping import group_by
from ...store.database import Store
from ...store.findings import FindingGroup, findings
from ...store.results import CommonMessage, StoredResult, Tally
from ...targets.info import TargetInfo
from ...terms import GATING, JUDGED, Verdict
from . import names
from .standings import REFUSED, OperatorCounts, VerdictCounts, with_bare_refusals
from .succession import Remainder

_NOTHING = VerdictCounts.of([])
_WITH_A_REASON = (Verdict.DIFFERS, Verdict.UNSUPPORTED, Verdict.SKIPPED)


@dataclass(frozen=True)
class OpenRun:
    store: Store
    summary: Summary


@dataclass(eq=False)
class Column:
    run: OpenRun  # the latest, if it has several
    target: str
    info: TargetInfo
    title: str
    label: str  # as much of the title as tells its target from the others of its lineage
    key: str = ""  # in URLs
    which_run: str = ""  # in short, if its target has several
    stored_tallies: dict[str, list[Tally]] = field(default_factory=lambda: defaultdict(list))
    reasons: dict[str, list[CommonMessage]] = field(default_factory=lambda: defaultdict(list))
    findings: dict[str, list[FindingGroup]] = field(default_factory=lambda: defaultdict(list))
    plotted: dict[str, list[StoredResult]] = field(default_factory=lambda: defaultdict(list))
    #: If it joins several runs: their columns, the oldest first, and the one that each result with a symptom is from.
    joined: Sequence["Column"] = ()
    origins: dict[tuple[str, ...], "Column"] = field(default_factory=dict)

    @property
    def page(self) -> str:
        return names.page("target", self.key)

    @property
    def side(self) -> Side:
        return Side(self.run.store, self.target)

    @property
    def parts(self) -> Sequence["Column"]:
        """A column for each of its runs, the oldest first."""
        return self.joined or [self]

    def origin(self, result: StoredResult) -> "Column":
        """The column of the one run that has this result of a finding."""
        return self.origins.get(_in_any_run(result), self.parts[-1])

    @functools.cached_property
    def tallies(self) -> dict[str, list[Tally]]:
        return {op: with_bare_refusals(tallies) for op, tallies in self.stored_tallies.items()}

    @functools.cached_property
    def standings(self) -> dict[str, VerdictCounts]:
        return {op: VerdictCounts.of(tallies) for op, tallies in self.tallies.items()}

    @functools.cached_property
    def total(self) -> VerdictCounts:
        return VerdictCounts.of(tally for tallies in self.tallies.values() for tally in tallies)

    @functools.cached_property
    def asked(self) -> set[tuple[str, str]]:
        return {(op, tally.dtype) for op, tallies in self.tallies.items() for tally in tallies}

    @property
    def covered(self) -> set[tuple[str, str]]:
        return {(op, t.dtype) for op, tallies in self.tallies.items() for t in tallies if t.verdict in JUDGED}

    @property
    def all_findings(self) -> list[FindingGroup]:
        return [finding for found in self.findings.values() for finding in found]

    def standing(self, op: str) -> VerdictCounts:
        return self.standings.get(op, _NOTHING)

    def operators(self, ops: Iterable[str]) -> OperatorCounts:
        return OperatorCounts.of(map(self.standing, ops))

    def verdict_of(self, result: StoredResult) -> str:
        """As the site shows one of its results."""
        tallies = self.tallies.get(result.op, ())
        is_bare = any(tally.verdict == REFUSED and tally.dtype == result.dtype for tally in tallies)
        return REFUSED if is_bare and result.verdict == Verdict.PASS else result.verdict

    @functools.cached_property
    def _red(self) -> set[str]:
        return {self.page_of(finding) for finding in self.run.summary.red if finding.example.target == self.target}

    def knows(self, finding: FindingGroup) -> bool:
        """Whether the baseline covers all of a failing finding."""
        if self.joined:
            return all(part.knows(finding) for part in set(map(self.origin, finding.results)))
        gated = self.run.summary.assessment is not None
        return gated and finding.verdict in GATING and self.page_of(finding) not in self._red

    def page_of(self, finding: FindingGroup) -> str:
        example = finding.example
        return names.page("finding", example.subject, example.check, example.symptom.replace("-", "_"), self.key)


def _in_any_run(result: StoredResult) -> tuple[str, ...]:
    """Two runs may spell one target in two ways."""
    return result.case, result.form, result.mode, result.check, result.symptom


def _column(run: OpenRun, target: str) -> Column:
    info = run.summary.info.targets[target]
    unlabelled = target.startswith(f"{info.framework}==")
    label = f"{info.version} {info.device}".removesuffix(" cpu") if unlabelled else target
    return Column(run, target, info, run.summary.title(target).removesuffix(" cpu"), label)


def columns_of(run: OpenRun) -> list[Column]:
    columns = {target: _column(run, target) for target in run.summary.info.targets}
    for op, target, tally in run.store.detailed_tallies():
        columns[target].stored_tallies[op].append(tally)
    for reason in run.store.common_messages():
        columns[reason.example.target].reasons[reason.example.op].append(reason)
    for finding in run.summary.findings:
        columns[finding.example.target].findings[finding.example.op].append(finding)
    for result in run.store.plotted():
        columns[result.target].plotted[result.op].append(result)
    return list(columns.values())


def _summed(tallies: Iterable[Tally]) -> list[Tally]:
    counts = Counter[tuple[str, str, str, str]]()
    for tally in tallies:
        counts[tally[:4]] += tally.results
    return [Tally(*kind, number) for kind, number in counts.items()]


def _commonest_first(reasons: Iterable[CommonMessage]) -> list[CommonMessage]:
    alike = group_by(reasons, lambda reason: (reason.example.verdict, reason.example.message)).values()
    summed = (CommonMessage(each[-1].example, sum(reason.results for reason in each)) for each in alike)
    return sorted(summed, key=lambda reason: -reason.results)


def join(parts: Sequence[Column], remainders: Sequence[Remainder], title: str) -> Column:
    """One target's runs, the oldest first, each with what the later ones have left of it."""
    last = parts[-1]
    column = Column(last.run, last.target, last.info, title, last.label, last.key, joined=parts)
    with_symptoms: dict[tuple[str, ...], StoredResult] = {}
    for part, remainder in zip(parts, remainders, strict=True):
        for op, tallies in remainder.tallies().items():
            column.stored_tallies[op] = _summed([*column.stored_tallies[op], *tallies])
            column.plotted[op] += filter(remainder.has, part.plotted.get(op, ()))
            reasons = part.reasons.get(op, [])
            if reasons and part is not last:
                reasons = [CommonMessage(each, 1) for each in remainder.results(op) if each.verdict in _WITH_A_REASON]
            column.reasons[op] = _commonest_first([*column.reasons[op], *reasons])
        for result in filter(remainder.has, (each for finding in part.all_findings for each in finding.results)):
            with_symptoms[_in_any_run(result)] = result._replace(target=last.target)
            column.origins[_in_any_run(result)] = part
    for finding in findings(last.run.store, list(with_symptoms.values())):
        column.findings[finding.example.op].append(finding)
    return column
