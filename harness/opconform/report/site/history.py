"""How a framework changed from version to version, or from run to run."""

from dataclasses import dataclass, replace

from ...compare.changes import Change
from ...compare.comparison import Comparison, combined, compare
from . import names
from .lineages import Lineage, VersionStep
from .model import Site
from .standings import OperatorCounts
from .wording import counted

_TOP, _BOTTOM = 25, 115


@dataclass(frozen=True)
class TrendPoint:
    """A step, and what it changed from the last runs that had its results."""

    step: VersionStep
    operators: OperatorCounts
    comparison: Comparison | None

    @property
    def page(self) -> str:
        return names.page("changes", self.step.column.key)

    @property
    def changes(self) -> dict[str, dict[str, list[Change]]]:
        return self.comparison.by_kind if self.comparison else {}


@dataclass(frozen=True)
class Trend:
    ops: set[str]  # those of the first run, so that a wider run does not look like a worse one
    points: list[TrendPoint]

    @property
    def placed(self) -> list[tuple[float, int, TrendPoint]]:
        """Across in percent, and down in pixels."""
        most, count = max(1, *(point.operators.failing for point in self.points)), len(self.points)
        return [
            (round(100 * (place + 0.5) / count, 1), _BOTTOM - (_BOTTOM - _TOP) * point.operators.failing // most, point)
            for place, point in enumerate(self.points)
        ]


def _notes(step: VersionStep) -> list[str]:
    notes = []
    if step.results_not_repeated:
        failing = sum(step.open_findings(op).failing for op in step.unrepeated)
        among = f", among them {failing:,} failing" if failing else ""
        notes.append(f"Not repeated, and so not compared: {counted(step.results_not_repeated, 'result')}{among}.")
    if step.new_results:
        notes.append(f"In no earlier run, and so not compared: {counted(step.new_results, 'result')}.")
    return notes


def _comparison(lineage: Lineage, step: VersionStep) -> Comparison | None:
    if not step.overlaps:
        return None
    new, parts = step.column, []
    for overlap in step.overlaps:
        title = next(each.column.title for each in lineage.steps if each.column.side == overlap.earlier)
        part = compare(overlap.earlier, new.side, overlap.has)
        parts.append(replace(part, old=title, changes=[replace(change, since=title) for change in part.changes]))
    whole = combined(parts)
    old = parts[0].old if len(parts) == 1 else "earlier runs"
    each = [f"Each result is compared with the last run that had it: {'; '.join(part.old for part in parts)}."]
    return replace(whole, old=old, new=new.title, notes=[*(each if parts[1:] else ()), *_notes(step), *whole.notes])


def trends(site: Site) -> list[Trend]:
    found = []
    for lineage in site.lineages.values():
        if len(steps := [step for step in lineage.steps if step.column.tallies]) > 1:
            ops = set(steps[0].column.tallies)
            found.append(
                Trend(ops, [TrendPoint(step, step.operators(ops), _comparison(lineage, step)) for step in steps])
            )
    return found
