"""Where a run's cases come from. Jobs, shards, the cluster and the store see only units of work and their batches."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from ..selection import Selection
from ..spec import suite
from ..spec.spec import Spec
from ..store.results import Batch
from . import shards
from .operator import Share, Work, run_operator
from .replaying import replay_operator


class CaseSource(Protocol):
    """It holds no state: all follows from the selection, which jobs are sent and a run stores."""

    def specs(self, selection: Selection, catalogue: suite.Catalogue) -> list[Spec]:
        """Those that its cases are made from. Runs resume and merge only while these are unchanged."""

    def share(self, selection: Selection, specs: Sequence[Spec], shard: tuple[int, int]) -> Share: ...

    def has_unit(self, selection: Selection, unit: str) -> bool: ...

    def batches(self, work: Work, unit: str) -> Iterator[Batch]:
        """In a job. Those that `work.done` names are left out."""


class OperatorCases:
    """The cases of the specs' strategies."""

    def specs(self, selection: Selection, catalogue: suite.Catalogue) -> list[Spec]:
        return selection.specs(catalogue)

    def share(self, selection: Selection, specs: Sequence[Spec], shard: tuple[int, int]) -> Share:
        strategies = shards.share(selection, specs, shard)
        ops = [spec.op for spec in specs if spec.op in strategies]
        return Share(ops, ops, strategies)

    def has_unit(self, selection: Selection, unit: str) -> bool:
        return unit in suite.load(selection.suites, notice_edits=False).specs

    def batches(self, work: Work, unit: str) -> Iterator[Batch]:
        return run_operator(work, unit)


class WorkloadCases(OperatorCases):
    """A workload's calls."""

    def share(self, selection: Selection, specs: Sequence[Spec], shard: tuple[int, int]) -> Share:
        labels = shards.share_of_workload(selection, specs, shard)
        return Share(list(labels), list(labels), labels)

    def batches(self, work: Work, unit: str) -> Iterator[Batch]:
        return replay_operator(work, unit)


def sources_of(selection: Selection) -> list[CaseSource]:
    if selection.workload:
        return [WorkloadCases()]
    sources: list[CaseSource] = [OperatorCases()] if selection.has_operator_cases else []
    if selection.has_programs or not sources:
        # Most runs have none, and would pay for the import.
        from .programs import ProgramCases

        sources.append(ProgramCases())
    return sources


def specs_of(selection: Selection, catalogue: suite.Catalogue) -> list[Spec]:
    """Of all sources, each once. Raises InputError rather than select nothing."""
    return list(dict.fromkeys(spec for source in sources_of(selection) for spec in source.specs(selection, catalogue)))


def share_of(selection: Selection, catalogue: suite.Catalogue, shard: tuple[int, int]) -> Share:
    shares = [source.share(selection, source.specs(selection, catalogue), shard) for source in sources_of(selection)]
    return Share(
        [unit for share in shares for unit in share.units],
        [op for share in shares for op in share.operators],
        {op: names for share in shares for op, names in share.strategies.items()},
    )


def run_unit(work: Work, unit: str) -> Iterator[Batch]:
    source = next(source for source in sources_of(work.selection) if source.has_unit(work.selection, unit))
    return source.batches(work, unit)
