"""How a framework changed from version to version, or from run to run."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from . import names
from .model import Column, Site

if TYPE_CHECKING:
    from ..compare import Change, Comparison

_TOP, _BOTTOM = 25, 115


@dataclass(frozen=True)
class Step:
    """A version, and what it changed from the one before."""

    column: Column
    failing: int
    comparison: Comparison | None = None
    changes: dict[str, Counter[str]] = field(default_factory=dict)  # by operator

    @property
    def page(self) -> str:
        return names.page("changes", self.column.key)

    @property
    def label(self) -> str:
        """As much of the title as tells the versions apart."""
        column = self.column
        return column.title.rpartition(", ")[2].partition(" (")[0].removeprefix(f"{column.framework} ")

    @property
    def total(self) -> Counter[str]:
        return sum(self.changes.values(), Counter())


@dataclass(frozen=True)
class Trend:
    ops: set[str]  # those that every version was asked, so that a wider run does not look like a worse one
    steps: list[Step]

    @property
    def points(self) -> list[tuple[float, int, Step]]:
        """Across in percent, and down in pixels."""
        most = max(1, *(step.failing for step in self.steps))
        return [
            (round(100 * (place + 0.5) / len(self.steps), 1), _BOTTOM - (_BOTTOM - _TOP) * step.failing // most, step)
            for place, step in enumerate(self.steps)
        ]


def by_operator(comparison: Comparison) -> dict[str, dict[str, list[Change]]]:
    """The changes of each kind, and within a kind of each operator."""
    found: dict[str, dict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in comparison.changes:
        found[change.change][change.op].append(change)
    return dict(found)


def _step(old: Column, new: Column, ops: set[str]) -> Step:
    from ..compare import Side, compare

    if old.asked.isdisjoint(new.asked):
        return Step(new, new.failing(ops))
    comparison = compare(Side(old.run.store, old.target), Side(new.run.store, new.target))
    changes: dict[str, Counter[str]] = defaultdict(Counter)
    for change in comparison.changes:
        changes[change.op][change.change] += 1
    return Step(new, new.failing(ops), replace(comparison, old=old.title, new=new.title), dict(changes))


def trends(site: Site) -> list[Trend]:
    found = []
    for lineage in site.histories:
        if len(judged := [column for column in lineage if column.tallies]) > 1:
            ops = set(judged[0].tallies).intersection(*(column.tallies for column in judged))
            later = (_step(old, new, ops) for old, new in zip(judged, judged[1:], strict=False))
            found.append(Trend(ops, [Step(judged[0], judged[0].failing(ops)), *later]))
    return found
