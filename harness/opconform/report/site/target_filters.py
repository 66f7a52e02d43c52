"""What the filters of a target's page work on, in the browser."""

from typing import NamedTuple

from ...store.findings import FindingGroup
from ...store.results import StoredResult
from ...store.severity import InputRarity, input_rarity, severity
from ...terms import GATING, Severity, Verdict
from .model import Column, ordered
from .standings import MARKS


class Facet(NamedTuple):
    """A result, as the filters see it. Each field is named as its filter is."""

    verdict: str
    severity: str
    input: str
    dtype: str
    check: str


def _facet(result: StoredResult) -> Facet:
    rarity = input_rarity(result.case).name.lower()
    return Facet(result.verdict, severity(result) or "", rarity, result.dtype, result.check)


class TargetFilters:
    """Each row carries the indices of its results' facets, since all the filters must hold of one result."""

    def __init__(self, column: Column) -> None:
        self._of_finding = {id(finding): set(map(_facet, finding.results)) for finding in column.all_findings}
        facets = sorted(set[Facet]().union(*self._of_finding.values()))
        self._index = {facet: number for number, facet in enumerate(facets)}
        self.facets = [facet._asdict() for facet in facets]
        self.failing = sorted(GATING)
        self.choices = {
            "verdict": [verdict for verdict in MARKS if any(facet.verdict == verdict for facet in facets)],
            "severity": list(Severity),
            "input": [rarity.name.lower() for rarity in InputRarity],
            "dtype": ordered("dtype", (facet.dtype for facet in facets)),
            "check": ordered("check", (facet.check for facet in facets)),
        }

    def row(self, finding: FindingGroup) -> list[int]:
        return sorted(self._index[facet] for facet in self._of_finding[id(finding)])

    @property
    def shortcuts(self) -> list[tuple[str, int, dict[str, str]]]:
        """The commonest questions: a label, how many findings answer it, and its filters."""
        rows = self._of_finding.values()
        crashes = sum(any(facet.verdict == Verdict.CRASH for facet in row) for row in rows)
        high = sum(any(facet.severity == Severity.HIGH for facet in row) for row in rows)
        ordinary = sum(any(facet.verdict in GATING and facet.input == "ordinary" for facet in row) for row in rows)
        return [
            ("Crashes", crashes, {"verdict": "crash"}),
            ("High severity", high, {"severity": "high"}),
            ("Failing on ordinary input", ordinary, {"verdict": "failing", "input": "ordinary"}),
        ]
