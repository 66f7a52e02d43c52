"""What every kind of report says about a run."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ..store.database import Store
from ..store.findings import Finding, findings
from ..store.merging import missing_shards
from ..terms import GATING, JUDGED, STRICT, Verdict


def title(meta: dict[str, Any], target: str) -> str:
    facts = meta["targets"][target]
    plain = f"{facts['framework']} {facts['version']} {facts['device']}"
    return plain if target.startswith(f"{facts['framework']}==") else f"{target} ({plain})"


@dataclass(frozen=True)
class Summary:
    meta: dict[str, Any]
    tallies: dict[tuple[str, str], Counter[str]]
    findings: list[Finding]

    @classmethod
    def of(cls, store: Store) -> "Summary":
        return cls(store.meta(), store.tallies(), findings(store))

    @property
    def is_part(self) -> bool:
        """Whether it is one shard of several."""
        return bool((self.meta.get("shard") or (1, 1))[1] > 1)

    def total(self, target: str) -> Counter[str]:
        return sum((counts for (_, owner), counts in self.tallies.items() if owner == target), Counter())

    def title(self, target: str) -> str:
        return title(self.meta, target)

    def gaps(self) -> list[str]:
        """Why the run is incomplete; empty if it is not."""
        meta = self.meta
        gaps = [f"{target} did not start: {why}" for target, why in meta["failures"].items()]
        gaps += [f"{op} was not finished: {why}" for op, why in meta["problems"].items()]
        gaps += missing_shards(meta)
        if not meta["finished"]:
            gaps.append("the run was interrupted; --resume finishes it")
        totals = sum(map(self.total, meta["targets"]), Counter[str]())
        if totals[Verdict.ERROR]:
            gaps.append(f"{totals[Verdict.ERROR]} results have the verdict error: the fault is opconform's or a spec's")
        elif not (meta.get("sweeps") or self.is_part) and not any(totals[verdict] for verdict in JUDGED):
            gaps.append("nothing was judged: every result is unsupported or skipped")
        return gaps

    def exit_code(self, strict: bool, exit_zero: bool) -> int:
        if self.gaps():
            return 3
        return int(
            not exit_zero and any(finding.verdict in (STRICT if strict else GATING) for finding in self.findings)
        )
