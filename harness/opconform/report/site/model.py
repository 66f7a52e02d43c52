"""Runs, arranged as the site shows them: a column for each target of each run, a lineage for each framework."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ... import dtypes
from ...gate.baseline_file import comparable
from ...gate.summary import Summary
from ...grouping import group_by
from ...spec.description import OperatorInfo
from ...store.database import Store
from ...store.findings import FindingGroup
from ...store.results import CommonMessage, StoredResult, Tally
from ...targets.info import TargetInfo
from ...terms import CHECKS, GATING, JUDGED, MODES, Verdict
from . import names

NOT_RUN = "not-run"
#: In the order of bars and legends. A verdict is never shown by colour alone.
MARKS = {
    "pass": "✓",
    "imprecise": "≈",
    "differs": "≠",
    "fail": "✗",
    "crash": "!",
    "timeout": "∞",
    "error": "?",
    "unsupported": "\N{EN DASH}",
    "skipped": "»",
    NOT_RUN: "·",
}
_KNOWN = {"dtype": dtypes.NAMES, "mode": tuple(MODES), "check": CHECKS}


def ordered(what: str, words: Iterable[str]) -> list[str]:
    """Dtypes, modes or checks in their usual order; mixed dtypes come last."""
    known = _KNOWN[what]
    return sorted(set(words), key=lambda word: (known.index(word) if word in known else len(known), word))


@dataclass(frozen=True)
class VerdictCounts:
    """How a set of results came out."""

    counts: Counter[str]
    verdict: str  # the gravest that was reached; failing that, why none was
    judged: int

    @classmethod
    def of(cls, tallies: Iterable[Tally]) -> "VerdictCounts":
        counts = Counter[str]()
        for tally in tallies:
            counts[tally.verdict] += tally.results
        verdicts = list(map(Verdict, counts))
        reached = [verdict for verdict in verdicts if verdict in JUDGED or verdict == Verdict.ERROR]
        gravest = max(reached or verdicts, key=lambda verdict: verdict.gravity) if verdicts else NOT_RUN
        return cls(counts, str(gravest), sum(counts[verdict] for verdict in verdicts if verdict in JUDGED))


_NOTHING = VerdictCounts.of([])


@dataclass(frozen=True)
class OpenRun:
    store: Store
    summary: Summary


@dataclass(eq=False)
class Column:
    """One target of one run."""

    run: OpenRun
    target: str
    info: TargetInfo
    title: str
    label: str  # as much of the title as tells it from the others of its lineage
    key: str = ""  # in URLs
    tallies: dict[str, list[Tally]] = field(default_factory=lambda: defaultdict(list))
    reasons: dict[str, list[CommonMessage]] = field(default_factory=lambda: defaultdict(list))
    findings: dict[str, list[FindingGroup]] = field(default_factory=lambda: defaultdict(list))
    plotted: dict[str, list[StoredResult]] = field(default_factory=lambda: defaultdict(list))

    @property
    def page(self) -> str:
        return names.page("target", self.key)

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

    def standing(self, op: str) -> VerdictCounts:
        return self.standings.get(op, _NOTHING)

    def operators(self, ops: Iterable[str]) -> Counter[str]:
        """How many of these have each verdict as their gravest."""
        return Counter(self.standing(op).verdict for op in ops)

    def failing(self, ops: Iterable[str]) -> int:
        return sum(not GATING.isdisjoint(self.standing(op).counts) for op in ops)

    @functools.cached_property
    def _red(self) -> set[str]:
        return {self.page_of(finding) for finding in self.run.summary.red if finding.example.target == self.target}

    def knows(self, finding: FindingGroup) -> bool:
        """Whether the run's baseline covers all of a failing finding."""
        gated = self.run.summary.assessment is not None
        return gated and finding.verdict in GATING and self.page_of(finding) not in self._red

    def page_of(self, finding: FindingGroup) -> str:
        example = finding.example
        return names.page("finding", example.op, example.check, example.symptom.replace("-", "_"), self.key)


def _column(run: OpenRun, target: str) -> Column:
    info = run.summary.info.targets[target]
    unlabelled = target.startswith(f"{info.framework}==")
    label = f"{info.version} {info.device}".removesuffix(" cpu") if unlabelled else target
    return Column(run, target, info, run.summary.title(target).removesuffix(" cpu"), label)


def _columns(run: OpenRun) -> list[Column]:
    columns = {target: _column(run, target) for target in run.summary.info.targets}
    for op, target, tally in run.store.detailed_tallies():
        columns[target].tallies[op].append(tally)
    for reason in run.store.common_messages():
        columns[reason.example.target].reasons[reason.example.op].append(reason)
    for finding in run.summary.findings:
        columns[finding.example.target].findings[finding.example.op].append(finding)
    for result in run.store.plotted():
        columns[result.target].plotted[result.op].append(result)
    return list(columns.values())


def _name(lineage: list[Column]) -> None:
    """Several runs of one target are told apart by their times. The newest keeps the plain key, for lasting links."""
    for title, columns in group_by(lineage, lambda column: column.title).items():
        times = [column.run.summary.info.started[:16].replace("T", " ") for column in columns]
        for number, (column, time) in enumerate(zip(columns, times, strict=True), 1):
            column.key = title.replace(" ", "_") + f"_run{number}" * (number < len(columns))
            if len(columns) > 1:
                column.label = time if len(set(times)) == len(times) else f"run {number}"
                column.title = f"{title}, {column.label}"


def _current(lineage: list[Column]) -> list[Column]:
    """A column is history once newer ones, of other runs, have asked everything that it asked."""
    kept: list[Column] = []
    for column in reversed(lineage):
        newer = [other.asked for other in kept if other.run is not column.run]
        if not newer or column.asked.difference(*newer):
            kept.insert(0, column)
    return kept


class Site:
    def __init__(self, runs: Sequence[OpenRun]) -> None:
        self.runs = sorted(runs, key=lambda run: run.summary.info.started)
        columns: list[Column] = []
        described: dict[str, OperatorInfo] = {}
        for run in self.runs:
            for op, operator in run.summary.info.operators.items():
                # A run of format 1 says less about an operator than any other.
                if op not in described or operator.reference:
                    described[op] = operator
            # A sweep's targets have no results, and would stand as versions in which nothing was run.
            columns += [column for column in _columns(run) if column.tallies or not run.summary.info.is_sweep]
        #: The columns of each framework on each device: the oldest version first, and of one version the oldest run.
        self.lineages = group_by(columns, lambda column: (column.info.framework, column.info.device))
        for lineage in self.lineages.values():
            lineage.sort(key=lambda column: comparable(column.info.version))
            _name(lineage)
        self.columns = [column for lineage in self.lineages.values() for column in _current(lineage)]
        self.operators = dict(sorted(described.items()))
        self.families = dict(sorted(group_by(self.operators, lambda op: described[op].family).items()))
        #: What coverage is counted over, for every target alike.
        self.asked = set[tuple[str, str]]().union(*(column.asked for column in self.columns))

    def history(self, column: Column) -> list[Column]:
        lineage = self.lineages[column.info.framework, column.info.device]
        return lineage[: lineage.index(column) + 1]

    def findings(self) -> list[tuple[Column, FindingGroup]]:
        return [(column, f) for column in self.columns for found in column.findings.values() for f in found]
