"""How a framework changed from version to version, or from run to run."""

import itertools
from dataclasses import dataclass, replace

from ...compare.changes import Change
from ...compare.comparison import Comparison, Side, compare
from . import names
from .model import Column, Site

_TOP, _BOTTOM = 25, 115


@dataclass(frozen=True)
class VersionStep:
    """A version, and what it changed from the one before."""

    column: Column
    failing: int
    comparison: Comparison | None = None

    @property
    def page(self) -> str:
        return names.page("changes", self.column.key)

    @property
    def changes(self) -> dict[str, dict[str, list[Change]]]:
        return self.comparison.by_kind if self.comparison else {}


@dataclass(frozen=True)
class Trend:
    ops: set[str]  # those that every version was asked, so that a wider run does not look like a worse one
    steps: list[VersionStep]

    @property
    def points(self) -> list[tuple[float, int, VersionStep]]:
        """Across in percent, and down in pixels."""
        most = max(1, *(step.failing for step in self.steps))
        return [
            (round(100 * (place + 0.5) / len(self.steps), 1), _BOTTOM - (_BOTTOM - _TOP) * step.failing // most, step)
            for place, step in enumerate(self.steps)
        ]


def _step(old: Column, new: Column, ops: set[str]) -> VersionStep:
    if old.asked.isdisjoint(new.asked):
        return VersionStep(new, new.failing(ops))
    comparison = compare(Side(old.run.store, old.target), Side(new.run.store, new.target))
    return VersionStep(new, new.failing(ops), replace(comparison, old=old.title, new=new.title))


def trends(site: Site) -> list[Trend]:
    found = []
    for lineage in site.lineages.values():
        if len(judged := [column for column in lineage if column.tallies]) > 1:
            ops = set(judged[0].tallies).intersection(*(column.tallies for column in judged))
            later = (_step(old, new, ops) for old, new in itertools.pairwise(judged))
            found.append(Trend(ops, [VersionStep(judged[0], judged[0].failing(ops)), *later]))
    return found
