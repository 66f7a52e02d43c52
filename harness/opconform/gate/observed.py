"""What the rules of schema 1 need to know of one target's results."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from ..selection import Selection
from ..store.results import StoredResult
from ..terms import JUDGED, PROFILES, STRICT, Reason, Symptom, Verdict
from .baseline_file import Entry, Kernel, Measured


@dataclass
class Observed:
    selection: Selection
    #: By finding; those that are imprecise or differ too.
    failing: dict[str, list[StoredResult]] = field(default_factory=lambda: defaultdict(list))
    tried: set[tuple[str, ...]] = field(default_factory=set)  # op, check, dtype, mode, strategy
    kernels: dict[str, dict[Kernel, StoredResult]] = field(default_factory=lambda: defaultdict(dict))
    forms: dict[str, dict[str, StoredResult]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, results: Iterable[StoredResult], plain: Collection[str | None]) -> None:
        """Kernels and forms are told by the `plain` cases, which every profile has: each keeps its best result."""
        for result in results:
            op, dtype, strategy, _ = result.case.split("/", 3)
            if result.verdict in STRICT:
                self.failing[result.finding or ""].append(result)
            if result.verdict in JUDGED:
                self.tried.add((op, result.check, dtype, result.mode, strategy))
            if result.case not in plain or result.verdict in (Verdict.SKIPPED, Verdict.ERROR):
                continue
            # One form alone may lack a dtype that the operator has.
            if not self.selection.forms:
                _keep(self.kernels[op], (result.mode, result.check, dtype), result)
            if result.check == "output" and (present(result) or result.reason is Reason.NO_SUCH_API):
                _keep(self.forms[op], result.form, result)

    def measure(self, results: Collection[StoredResult]) -> Measured:
        measured = [result for result in results if result.symptom in (Symptom.VALUE, Symptom.PRECISION)]
        ulps = max((result.ulps or 0 for result in measured), default=0)
        basis = {key: getattr(self.selection, key) for key in ("profile", "seed", "modes")}
        return Measured(**basis, results=len(results), ulps=min(float(f"{ulps:.2g}"), 1e308) or None)

    def _settles(self, entry: Entry, mode: str, strategy: str) -> bool:
        """Whether the run had every case that this part of the entry may stand for."""
        selection, measured = self.selection, entry.measured
        if selection.cases or selection.forms or entry.unstable:
            return False
        if measured and (
            measured.seed != selection.seed
            or PROFILES.index(measured.profile) > PROFILES.index(selection.profile)
            or (mode != "eager" and measured.modes and not selection.modes)
        ):
            return False
        return (*entry.finding.split("/")[:3], mode, strategy) in self.tried

    def untried(self, entry: Entry) -> Entry | None:
        """The least part of the entry that covers all of it about which the run says nothing."""
        settled = [(mode, s) for mode in entry.modes for s in entry.strategies if self._settles(entry, mode, s)]
        modes = [mode for mode in entry.modes if all(mode != other for other, _ in settled)]
        strategies = [each for each in entry.strategies if all(each != other for _, other in settled)]
        left = {"modes": entry.modes if strategies else modes, "strategies": entry.strategies if modes else strategies}
        return entry.model_copy(update=left) if modes or strategies else None


def present(result: StoredResult) -> bool:
    return result.verdict != Verdict.UNSUPPORTED


def _keep(best: dict[Any, StoredResult], key: Any, result: StoredResult) -> None:
    if key not in best or (present(result) and not present(best[key])):
        best[key] = result
