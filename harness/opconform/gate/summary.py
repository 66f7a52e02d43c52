"""What every kind of report says about a run."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..store.database import Store
from ..store.findings import FindingGroup, findings
from ..store.info import RunInfo
from ..store.results import StoredResult
from ..terms import GATING, JUDGED, STRICT, Verdict
from .assessing import assess
from .assessment import Assessment
from .baseline import Baseline, recorded_in
from .left_out import left_out
from .target_run import TargetRun


def record_gate(store: Store, baseline: Baseline | None, strict: bool) -> None:
    """Keep with a run what it was held against, so that its exports and reports say the same."""
    used = {target.framework for target in store.info.targets.values()}
    fields = {"version": True, "results": True, "frameworks": used}
    kept = baseline and baseline.file.model_dump(by_alias=True, exclude_defaults=True, include=fields)  # type: ignore[arg-type]
    store.update_info(baseline=kept, accepted_results=baseline.needed_by(store.info) if baseline else {}, strict=strict)


class GateCounts(NamedTuple):
    """Findings as the reports show them, each with all its dtypes. What is lost counts once for each operator."""

    new: int
    worse: int
    lost: int
    mended: int
    known: int


def _over_dtypes(findings: Iterable[tuple[str, str]]) -> set[tuple[str, ...]]:
    """From each finding's target and id."""
    parts = ((target, *finding.split("/")) for target, finding in findings)
    return {(target, op, check, symptom) for target, op, check, _, symptom in parts}


@dataclass(frozen=True)
class Summary:
    info: RunInfo
    tallies: dict[tuple[str, str], Counter[str]]
    findings: list[FindingGroup]
    strict: bool
    assessment: Assessment | None  # against the baseline, if there is one
    red: list[FindingGroup]  # what gates CI, and the errors
    varying: dict[str, list[str]]  # each target's operators that gave other bits on a repeat
    unjudged: dict[str, str]  # the targets on which nothing was judged, each with the commonest reason
    left_out: list[str]  # a sentence for each thing that was asked for, and that has no result
    baseline_schema: int | None

    @classmethod
    def of(cls, store: Store, baseline: Baseline | None = None, strict: bool = False) -> "Summary":
        """Without a baseline, the one that the run was held against."""
        info, found = store.info, findings(store)
        strict = strict or info.strict
        baseline = baseline or recorded_in(info, store.folder)
        assessment = None
        if baseline is None:
            red = [finding for finding in found if finding.verdict in (STRICT if strict else GATING)]
        else:
            assessment = Assessment()
            for name in info.targets:
                assess(assessment, baseline, TargetRun.of(store, name), strict)
            red = findings(store, [store.with_evidence(result) for _, result in sorted(assessment.fresh.items())])
        errors = [finding for finding in found if finding.verdict == Verdict.ERROR]
        tallies = store.tallies()
        on_devices = any(target.device != "cpu" for target in info.targets.values())
        varying = store.varying() if on_devices else {}
        judged = {target for (_, target), counts in tallies.items() if JUDGED & counts.keys()}
        unjudged = {name: store.commonest_message(name)[:200] for name in info.targets if name not in judged}
        omitted = left_out(store)
        if baseline and info.merged and (versions := baseline.versions_missing_from(info.targets.values())):
            omitted.append(f"Not run: the baseline also has {', '.join(versions)}; `accept --prune` forgets those.")
        schema = baseline.file.version if baseline else None
        return cls(info, tallies, found, strict, assessment, errors + red, varying, unjudged, omitted, schema)

    @property
    def is_part(self) -> bool:
        """Whether it is one shard of several."""
        return (self.info.shard or (1, 1))[1] > 1

    def total(self, target: str) -> Counter[str]:
        return sum((counts for (_, owner), counts in self.tallies.items() if owner == target), Counter())

    def title(self, target: str) -> str:
        return self.info.title(target)

    def remark(self, finding: FindingGroup) -> str:
        """How a red finding's example compares with the baseline."""
        return self.assessment.remarks.get(finding.example.key, "") if self.assessment else ""

    def is_worse(self, finding: FindingGroup) -> bool:
        """Whether the baseline has a red finding too, only milder."""
        worse = self.assessment.worse if self.assessment else ()
        return all((finding.example.target, name) in worse for name in finding.ids)

    def has_known_cases(self, result: StoredResult) -> bool:
        """Whether the result's finding got worse, so that its id would lead `repro` to a case that the baseline has."""
        return bool(self.assessment and (result.target, result.finding) in self.assessment.worse)

    def gate_counts(self) -> GateCounts | None:
        if (assessment := self.assessment) is None:
            return None
        red = [finding for finding in self.red if finding.verdict != Verdict.ERROR]
        worse = sum(map(self.is_worse, red))
        lost = {(result.target, result.op) for result in assessment.lost.values()}
        mended = _over_dtypes((target, entry.finding) for target, entry in assessment.stale)
        known = _over_dtypes((key[1], entry.finding) for key, entry in assessment.known.items())
        known -= _over_dtypes((finding.example.target, finding.ids[0]) for finding in red)
        return GateCounts(len(red) - worse, worse, len(lost), len(mended), len(known))

    def gaps(self) -> list[str]:
        """Why the run is incomplete; empty if it is not."""
        advice = "`merge --partial` gates without it"
        missing = [f"the baseline has {name}, and the runs do not; {advice}" for name in self.info.missing_targets]
        return [*self.own_gaps(), *missing]

    def own_gaps(self) -> list[str]:
        """Those that it has whatever its baseline."""
        return [*self.info.unfinished_work(), *(self._unjudged_points() if self.info.is_sweep else self._unjudged())]

    def _unjudged(self) -> Iterator[str]:
        totals = sum(map(self.total, self.info.targets), Counter[str]())
        if totals[Verdict.ERROR]:
            yield f"{totals[Verdict.ERROR]} results have the verdict error: the fault is opconform's or a spec's"
            return
        # What a baseline shows as lost is an answer, and a shard may rightly have nothing to judge.
        answered = {result.target for result in self.assessment.lost.values()} if self.assessment else set()
        for target, message in self.unjudged.items():
            if not (self.is_part or target in answered):
                why = f", most often with: {message}" if message else ""
                yield f"nothing was judged on {target}: every result is unsupported or skipped{why}"

    def _unjudged_points(self) -> Iterator[str]:
        records = self.info.sweep_records
        if any(record.verdict == Verdict.ERROR for record in records):
            yield "some points have the verdict error: the fault is opconform's or a spec's"
            return
        for target in self.info.targets:
            if not any(record.verdict in JUDGED for record in records if record.target == target):
                yield f"nothing was judged on {target}: every point is unsupported, undecided or outside the domain"

    def exit_code(self, exit_zero: bool = False) -> int:
        if self.gaps():
            return 3
        swept_wrong = any(record.verdict in (STRICT if self.strict else GATING) for record in self.info.sweep_records)
        return int(not exit_zero and bool(self.red or swept_wrong or (self.assessment and self.assessment.lost)))
