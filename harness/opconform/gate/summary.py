"""What every kind of report says about a run."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ..spec.reading import Document
from ..store.database import Store
from ..store.findings import FindingGroup, findings
from ..store.info import RunInfo
from ..terms import GATING, JUDGED, STRICT, Verdict
from .assessing import Assessment
from .baseline_file import Baseline, validate
from .observed import Observed


def record_gate(store: Store, baseline: Baseline | None, strict: bool) -> None:
    """Keep with a run what it was held against, so that its exports and reports say the same."""
    used = {target.framework for target in store.info.targets.values()}
    kept = baseline and baseline.model_dump(by_alias=True, exclude_defaults=True, include={"frameworks": used})
    store.update_info(baseline=kept, strict=strict)


@dataclass(frozen=True)
class Summary:
    info: RunInfo
    tallies: dict[tuple[str, str], Counter[str]]
    findings: list[FindingGroup]
    strict: bool
    assessment: Assessment | None  # against the baseline, if there is one
    red: list[FindingGroup]  # what gates CI, and the errors
    varying: dict[str, list[str]]  # each target's operators that gave other bits on a repeat
    commonest_message: str  # if nothing was judged, the commonest reason

    @classmethod
    def of(cls, store: Store, baseline: Baseline | None = None, strict: bool = False) -> "Summary":
        """Without a baseline, the one that the run was held against."""
        info, found = store.info, findings(store)
        strict = strict or info.strict
        if baseline is None and info.baseline is not None:
            baseline = validate(Document(str(store.folder), {"frameworks": {}, **info.baseline}, {}))
        assessment = None
        if baseline is None:
            red = [finding for finding in found if finding.verdict in (STRICT if strict else GATING)]
        else:
            assessment = Assessment()
            for name, target in info.targets.items():
                assessment.add(baseline, name, target, Observed.of(store, name), strict)
            red = findings(store, sorted(map(store.with_evidence, assessment.fresh), key=lambda result: result.key))
        errors = [finding for finding in found if finding.verdict == Verdict.ERROR]
        tallies = store.tallies()
        on_devices = any(target.device != "cpu" for target in info.targets.values())
        varying = store.varying() if on_devices else {}
        judged = any(JUDGED & each.keys() for each in tallies.values())
        commonest_message = "" if judged else store.commonest_message()[:200]
        return cls(info, tallies, found, strict, assessment, errors + red, varying, commonest_message)

    @property
    def is_part(self) -> bool:
        """Whether it is one shard of several."""
        return (self.info.shard or (1, 1))[1] > 1

    def total(self, target: str) -> Counter[str]:
        return sum((counts for (_, owner), counts in self.tallies.items() if owner == target), Counter())

    def title(self, target: str) -> str:
        return self.info.title(target)

    def remark(self, finding: FindingGroup) -> str:
        """Why a finding is red though the baseline lists it."""
        remarks = self.assessment.remarks if self.assessment else {}
        return next(filter(None, (remarks.get((finding.example.target, name)) for name in finding.ids)), "")

    def gaps(self) -> list[str]:
        """Why the run is incomplete; empty if it is not."""
        return [*self.info.unfinished_work(), *(self._unjudged_points() if self.info.is_sweep else self._unjudged())]

    def _unjudged(self) -> Iterator[str]:
        totals = sum(map(self.total, self.info.targets), Counter[str]())
        lost = self.assessment and self.assessment.lost
        if totals[Verdict.ERROR]:
            yield f"{totals[Verdict.ERROR]} results have the verdict error: the fault is opconform's or a spec's"
        elif not (self.is_part or lost or any(totals[verdict] for verdict in JUDGED)):
            why = f", most often with: {self.commonest_message}" if self.commonest_message else ""
            yield f"nothing was judged: every result is unsupported or skipped{why}"

    def _unjudged_points(self) -> Iterator[str]:
        verdicts = {record.verdict for record in self.info.sweep_records}
        if Verdict.ERROR in verdicts:
            yield "some points have the verdict error: the fault is opconform's or a spec's"
        elif not verdicts & JUDGED:
            yield "nothing was judged: every point is unsupported, undecided or outside the domain"

    def exit_code(self, exit_zero: bool = False) -> int:
        if self.gaps():
            return 3
        swept_wrong = any(record.verdict in (STRICT if self.strict else GATING) for record in self.info.sweep_records)
        return int(not exit_zero and bool(self.red or swept_wrong or (self.assessment and self.assessment.lost)))
