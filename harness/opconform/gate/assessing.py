"""A run against a baseline: what is known, what is new or worse, what was lost, and what no longer fails."""

import itertools
from dataclasses import dataclass, field

from ..grouping import group_by
from ..store.results import ResultKey, StoredResult
from ..targets.info import TargetInfo
from ..terms import GATING, STRICT, WORSE
from .baseline_file import Baseline, Entry, applying
from .observed import Observed, present


@dataclass
class Assessment:
    known: dict[ResultKey, Entry] = field(default_factory=dict)  # for each failing result that it covers
    fresh: list[StoredResult] = field(default_factory=list)  # failing, and new or clearly worse
    remarks: dict[tuple[str, str], str] = field(default_factory=dict)  # why a target's listed finding is fresh
    lost: dict[ResultKey, StoredResult] = field(default_factory=dict)  # unsupported, though the baseline has it
    stale: list[tuple[str, Entry]] = field(default_factory=list)  # with the target on which it no longer fails

    def add(self, baseline: Baseline, target: str, info: TargetInfo, observed: Observed, strict: bool) -> None:
        section = baseline.section(info)
        entries = group_by(applying(section.known, info.version), lambda entry: entry.finding)
        for finding, results in observed.failing.items():
            gating = [result for result in results if result.verdict in (STRICT if strict else GATING)]
            if remark := self._sort(gating, entries.get(finding, []), observed):
                self.remarks[target, finding] = remark
        for entry in itertools.chain(*entries.values()):
            still_fails = any(map(entry.covers, observed.failing.get(entry.finding, [])))
            if not still_fails and observed.untried(entry) is None:
                self.stale.append((target, entry))
        lost = []
        for support in applying(section.supported, info.version):
            if kernels := observed.kernels.get(support.op):
                lost += [kernels[kernel] for kernel in sorted(support.each_kernel & kernels.keys())]
            lost += [result for form, result in observed.forms.get(support.op, {}).items() if form in support.forms]
        self.lost.update((result.key, result) for result in lost if not present(result))

    def _sort(self, results: list[StoredResult], entries: list[Entry], observed: Observed) -> str:
        """One finding's results into known and fresh. Gives the reason if its entries do not cover them all."""
        remark = ""
        for entry in entries:
            covered = [result for result in results if entry.covers(result)]
            results = [result for result in results if not entry.covers(result)]
            if worse := _worse(entry, covered, observed):
                self.fresh += covered
                remark = worse
            else:
                self.known.update(dict.fromkeys((result.key for result in covered), entry))
        self.fresh += results
        if results and entries:
            ways = sorted({f"{result.strategy} ({result.mode}, {result.form})" for result in results})
            return f"in the baseline, but not for {', '.join(ways[:4])}{', ...' * (len(ways) > 4)}"
        return remark


def _worse(entry: Entry, results: list[StoredResult], observed: Observed) -> str:
    before, now = entry.measured, observed.measure(results)
    if before is None or entry.unstable or before.basis != now.basis:
        return ""
    if before.ulps and now.ulps and now.ulps > WORSE * before.ulps:
        return f"worse than in the baseline: {now.ulps:.2g} ULP, up from {before.ulps:.2g}"
    if now.results > before.results:
        return f"worse than in the baseline: {now.results} results fail, up from {before.results}"
    return ""
