"""Runs, arranged as the site shows them: a column for each target, a lineage for each framework."""

from collections.abc import Iterable, Sequence

from ... import dtypes
from ...grouping import group_by
from ...spec.description import OperatorInfo
from ...store.findings import FindingGroup
from ...store.folders import INDEX
from ...terms import CHECKS, MODES
from . import names
from .columns import Column, OpenRun, columns_of
from .lineages import Lineage, VersionStep
from .model_pages import model_pages
from .standings import OperatorCounts, VerdictCounts

__all__ = ["Column", "OpenRun", "Site", "ordered"]
_KNOWN = {"dtype": dtypes.NAMES, "mode": tuple(MODES), "check": CHECKS}


def ordered(what: str, words: Iterable[str]) -> list[str]:
    """Dtypes, modes or checks in their usual order; mixed dtypes come last."""
    known = _KNOWN[what]
    return sorted(set(words), key=lambda word: (known.index(word) if word in known else len(known), word))


def _lineage_key(column: Column) -> tuple[str, str]:
    return column.info.framework, column.info.device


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
            columns += [column for column in columns_of(run) if column.tallies or not run.summary.info.is_sweep]
        self.lineages = {key: Lineage(own) for key, own in group_by(columns, _lineage_key).items()}
        self.columns = [column for lineage in self.lineages.values() for column in lineage.columns]
        self.operators = dict(sorted(described.items()))
        self.families = dict(sorted(group_by(self.operators, lambda op: described[op].family).items()))
        #: What coverage is counted over, for every target alike.
        self.asked = set[tuple[str, str]]().union(*(column.asked for column in self.columns))
        self.models = model_pages(self.runs, self.columns)
        self.overview = names.page("operators") if any(page.name == INDEX for page in self.models) else INDEX
        self._histories = {column: self.lineages[_lineage_key(column)].up_to(column) for column in self.columns}

    def history(self, column: Column) -> list[VersionStep]:
        return self._histories[column]

    def findings(self) -> list[tuple[Column, FindingGroup]]:
        return [(column, finding) for column in self.columns for finding in column.all_findings]

    def on_any_target(self) -> OperatorCounts:
        tallies = ([tally for column in self.columns for tally in column.tallies.get(op, ())] for op in self.operators)
        return OperatorCounts.of(map(VerdictCounts.of, tallies))

    def failing_earlier(self, column: Column) -> list[str]:
        """The operators that do not fail here, but did on an earlier version, in calls that were not repeated."""
        step = self.history(column)[-1]
        return [op for op in step.unrepeated if step.standing(op).failing and not column.standing(op).failing]
