"""What every kind of report says about a run."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from ..spec.reading import Document
from ..store.database import Store
from ..store.findings import Finding, findings
from ..store.merging import missing_shards
from ..terms import GATING, JUDGED, STRICT, VARIES, Verdict
from .assessing import Assessment
from .baseline_file import Baseline, validate
from .observed import Observed


def title(meta: dict[str, Any], target: str) -> str:
    facts = meta["targets"][target]
    plain = f"{facts['framework']} {facts['version']} {facts['device']}"
    return plain if target.startswith(f"{facts['framework']}==") else f"{target} ({plain})"


def gaps_of(meta: dict[str, Any]) -> list[str]:
    """The work that a run did not get done."""
    gaps = [f"{target} did not start: {why}" for target, why in meta["failures"].items()]
    gaps += [f"{op} was not finished: {why}" for op, why in meta["problems"].items()]
    gaps += missing_shards(meta)
    remedy = "" if "sweeps" in meta else "; --resume finishes it"
    return gaps if meta["finished"] else [*gaps, f"the run was interrupted{remedy}"]


def record_gate(store: Store, baseline: Baseline | None, strict: bool) -> None:
    """Keep with a run what it was held against, so that its exports and reports say the same."""
    used = {facts["framework"] for facts in store.meta()["targets"].values()}
    kept = baseline and baseline.model_dump(by_alias=True, exclude_defaults=True, include={"frameworks": used})
    store.record(baseline=kept, strict=strict)


def _varying(store: Store, meta: dict[str, Any]) -> dict[str, list[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    if any(facts["device"] != "cpu" for facts in meta["targets"].values()):
        for target, case in store.rows("SELECT target, case_id FROM results WHERE message LIKE ?", f"%{VARIES}"):
            found[target].add(case.partition("/")[0])
    return {target: sorted(ops) for target, ops in found.items()}


def _excuse(store: Store) -> str:
    commonest = store.rows("SELECT message FROM results GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1")
    return next((f", most often with: {message[:200]}" for (message,) in commonest if message), "")


@dataclass(frozen=True)
class Summary:
    meta: dict[str, Any]
    tallies: dict[tuple[str, str], Counter[str]]
    findings: list[Finding]
    strict: bool
    assessment: Assessment | None  # against the baseline, if there is one
    red: list[Finding]  # what gates CI, and the errors
    varying: dict[str, list[str]]  # each target's operators that gave other bits on a repeat
    excuse: str  # if nothing was judged, the commonest reason

    @classmethod
    def of(cls, store: Store, baseline: Baseline | None = None, strict: bool = False) -> "Summary":
        """Without a baseline, the one that the run was held against."""
        meta, found = store.meta(), findings(store)
        strict = strict or meta.get("strict", False)
        if baseline is None and meta.get("baseline") is not None:
            baseline = validate(Document(str(store.folder), {"frameworks": {}, **meta["baseline"]}, {}))
        assessment = None
        if baseline is None:
            red = [finding for finding in found if finding.verdict in (STRICT if strict else GATING)]
        else:
            assessment = Assessment()
            for target, facts in meta["targets"].items():
                assessment.add(baseline, target, facts, Observed.of(store, meta, target), strict)
            red = findings(store, sorted(map(store.whole, assessment.fresh), key=lambda result: result[:5]))
        errors = [finding for finding in found if finding.verdict == Verdict.ERROR]
        tallies = store.tallies()
        excuse = "" if any(JUDGED & each.keys() for each in tallies.values()) else _excuse(store)
        return cls(meta, tallies, found, strict, assessment, errors + red, _varying(store, meta), excuse)

    @property
    def is_part(self) -> bool:
        """Whether it is one shard of several."""
        return bool((self.meta.get("shard") or (1, 1))[1] > 1)

    def total(self, target: str) -> Counter[str]:
        return sum((counts for (_, owner), counts in self.tallies.items() if owner == target), Counter())

    def title(self, target: str) -> str:
        return title(self.meta, target)

    def remark(self, finding: Finding) -> str:
        """Why a finding is red though the baseline lists it."""
        remarks = self.assessment.remarks if self.assessment else {}
        return next(filter(None, (remarks.get((finding.example.target, name)) for name in finding.ids)), "")

    def gaps(self) -> list[str]:
        """Why the run is incomplete; empty if it is not."""
        meta, gaps = self.meta, gaps_of(self.meta)
        totals = sum(map(self.total, meta["targets"]), Counter[str]())
        lost = self.assessment and self.assessment.lost
        if totals[Verdict.ERROR]:
            gaps.append(f"{totals[Verdict.ERROR]} results have the verdict error: the fault is opconform's or a spec's")
        elif not (meta.get("sweeps") or self.is_part or lost) and not any(totals[verdict] for verdict in JUDGED):
            gaps.append(f"nothing was judged: every result is unsupported or skipped{self.excuse}")
        return gaps

    def exit_code(self, exit_zero: bool = False) -> int:
        if self.gaps():
            return 3
        return int(not exit_zero and bool(self.red or (self.assessment and self.assessment.lost)))
