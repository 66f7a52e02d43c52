"""The runs of one framework on one device: their order, what each left standing, and which keep a column."""

import itertools
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ...gate.baseline_file import comparable
from ...grouping import group_by
from ...store.results import Tally
from ...terms import GATING, STRICT
from .columns import Column, join
from .standings import OperatorCounts, VerdictCounts
from .succession import Overlap, Remainder, Succession


@dataclass(frozen=True)
class VersionStep:
    """One run of one version."""

    column: Column
    overlaps: list[Overlap]
    #: By operator, the results of earlier steps that it did not repeat.
    unrepeated: dict[str, list[Tally]]

    def open_findings(self, op: str) -> VerdictCounts:
        """What went wrong earlier, and is not known to be mended."""
        return VerdictCounts.of(tally for tally in self.unrepeated.get(op, ()) if tally.verdict in STRICT)

    def standing(self, op: str) -> VerdictCounts:
        """Its own results, and the open findings. An earlier pass says nothing about this step."""
        return VerdictCounts(self.column.standing(op).counts + self.open_findings(op).counts)

    def operators(self, ops: Iterable[str]) -> OperatorCounts:
        return OperatorCounts.of(map(self.standing, ops))

    @property
    def results_not_repeated(self) -> int:
        return sum(tally.results for tallies in self.unrepeated.values() for tally in tallies)

    @property
    def new_results(self) -> int:
        """Those that no earlier step had."""
        return self.column.total.counts.total() - sum(overlap.results for overlap in self.overlaps)


def _name(title: str, columns: list[Column]) -> None:
    """Several runs of one target are told apart by their times. The newest keeps the plain key, for lasting links."""
    times = [column.run.summary.info.started[:16].replace("T", " ") for column in columns]
    for number, (column, time) in enumerate(zip(columns, times, strict=True), 1):
        column.key = title.replace(" ", "_") + f"_run{number}" * (number < len(columns))
        if len(columns) > 1:
            told_apart = len(set(times)) == len(times)
            column.which_run = time.partition("-")[2] if told_apart else f"run {number}"
            column.title = f"{title}, {time if told_apart else column.which_run}"


def _tallies(remainders: Iterable[Remainder]) -> dict[str, list[Tally]]:
    found: dict[str, list[Tally]] = defaultdict(list)
    for remainder in remainders:
        for op, tallies in remainder.tallies().items():
            found[op] += tallies
    return dict(found)


def _slices(column: Column) -> set[tuple[str, ...]]:
    return {(op, *tally[:3]) for op, tallies in column.tallies.items() for tally in tallies}


def _is_history(column: Column, remainders: list[Remainder], newer: list[Column]) -> bool:
    """Whether newer targets, of other runs, have repeated its failures and every dtype, mode and check that it had."""
    others = [_slices(other) for other in newer if other.run is not column.run]
    failing = any(tally.verdict in GATING for tally in itertools.chain(*_tallies(remainders).values()))
    return bool(others) and not failing and not _slices(column).difference(*others)


class Lineage:
    def __init__(self, columns: Iterable[Column]) -> None:
        """From a column for each run of each target, the oldest run first."""
        by_version = sorted(columns, key=lambda column: comparable(column.info.version))
        succession = Succession()
        #: The oldest version first, and of one target the oldest run.
        self.steps: list[VersionStep] = []
        targets: list[tuple[Column, list[Remainder]]] = []
        for title, parts in group_by(by_version, lambda column: column.title).items():
            _name(title, parts)
            for part in parts:
                overlaps = succession.add(part.side, part.stored_tallies)
                self.steps.append(VersionStep(part, overlaps, _tallies(succession.remainders[:-1])))
            remainders = succession.remainders[-len(parts) :]
            targets.append((join(parts, remainders, title) if parts[1:] else parts[0], remainders))
        #: The targets that the site shows in full.
        self.columns: list[Column] = []
        for column, remainders in reversed(targets):
            if not _is_history(column, remainders, self.columns):
                self.columns.insert(0, column)

    def up_to(self, column: Column) -> list[VersionStep]:
        return self.steps[: [step.column for step in self.steps].index(column.parts[-1]) + 1]
