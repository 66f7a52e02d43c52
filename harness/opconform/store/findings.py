"""Findings: a target's results that show one symptom of one operator."""

from dataclasses import dataclass, field
from functools import cached_property

from .. import dtypes
from ..terms import Severity, Verdict, in_mode_order
from .database import Store
from .example_order import example_order
from .results import StoredResult
from .severity import severity, worst_first


@dataclass
class FindingGroup:
    """The findings `op/check/*/symptom` of one target, folded over their dtypes, as people read them."""

    example: StoredResult  # the first of its results in `example_order`
    verdicts: dict[str, Verdict] = field(default_factory=dict)  # the gravest for each dtype
    cases: set[str] = field(default_factory=set)
    modes: set[str] = field(default_factory=set)
    forms: set[str] = field(default_factory=set)
    others: dict[str, Verdict] = field(default_factory=dict)  # the other targets on the example's case
    results: list[StoredResult] = field(default_factory=list)

    @cached_property
    def severity(self) -> Severity | None:
        """The highest of its results; None if none of them fails."""
        return severity(min(self.results or [self.example], key=worst_first))

    @property
    def verdict(self) -> Verdict:
        return self.example.verdict

    @property
    def dtypes(self) -> list[str]:
        return sorted(
            self.verdicts, key=lambda mix: [dtypes.NAMES.index(n) if n in dtypes.NAMES else 0 for n in mix.split("+")]
        )

    @property
    def ids(self) -> list[str]:
        return [f"{self.example.subject}/{self.example.check}/{dtype}/{self.example.symptom}" for dtype in self.dtypes]

    @property
    def ordered_modes(self) -> list[str]:
        return in_mode_order(self.modes)


def peers(store: Store, example: StoredResult) -> dict[str, StoredResult]:
    """Each target's gravest result for the example's case and check; in its mode, where the target has that."""
    alike = [result for result in store.of_case(example.case) if result.check == example.check]
    found = {}
    for target in dict.fromkeys(result.target for result in alike):
        own = [result for result in alike if result.target == target]
        own = [result for result in own if result.mode == example.mode] or own
        judged = [result for result in own if result.verdict not in (Verdict.SKIPPED, Verdict.UNSUPPORTED)]
        found[target] = min(judged or own, key=example_order)
    return found


def findings(store: Store, among: list[StoredResult] | None = None) -> list[FindingGroup]:
    """The gravest first; of all the store's results, or `among` some."""
    found: dict[tuple[str, ...], FindingGroup] = {}
    for result in store.with_symptoms() if among is None else among:
        finding = found.setdefault((result.subject, result.target, result.check, result.symptom), FindingGroup(result))
        both = (result.verdict, finding.verdicts.get(result.finding_dtype, Verdict.PASS))
        finding.verdicts[result.finding_dtype] = max(both, key=lambda verdict: verdict.gravity)
        finding.results.append(result)
        finding.cases.add(result.case)
        finding.modes.add(result.mode)
        finding.forms.add(result.form)
    for finding in found.values():
        finding.example = min(finding.results, key=example_order)
        alike = peers(store, finding.example)
        finding.others = {name: peer.verdict for name, peer in alike.items() if name != finding.example.target}
    return [found[key] for key in sorted(found, key=lambda key: (-found[key].verdict.gravity, key))]
