"""The tables of an operator's page."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from ...expect.readings import GENERAL_CONVENTIONS
from ...grouping import group_by
from ...spec.description import ConventionInfo
from ...store.results import CommonMessage
from ...terms import Verdict, in_mode_order
from .findings import elsewhere
from .model import Column, Site, VerdictCounts, ordered

_MOST_REASONS = 4


@dataclass(frozen=True)
class Grid:
    """Dtypes, and then checks, by the modes of each target."""

    modes: dict[Column, list[str]]
    sections: list[dict[str, list[VerdictCounts]]]


def grid(columns: Sequence[Column], op: str) -> Grid:
    tallies = {column: column.tallies.get(op, []) for column in columns}
    modes = {column: in_mode_order(tally.mode for tally in own) or ["eager"] for column, own in tallies.items()}
    across = [
        [tally for tally in tallies[column] if tally.mode == mode] for column in columns for mode in modes[column]
    ]

    def rows(what: str) -> dict[str, list[VerdictCounts]]:
        cells = [group_by(own, attrgetter(what)) for own in across]
        names = ordered(what, itertools.chain(*cells))
        return {name: [VerdictCounts.of(cell.get(name, ())) for cell in cells] for name in names}

    return Grid(modes, [rows("dtype"), rows("check")])


@dataclass(frozen=True)
class Practice:
    """A convention, how many results of each target follow it, and who sides with the reference on such an input."""

    name: str
    convention: ConventionInfo
    seen: Counter[Column] = field(default_factory=Counter)
    passing: set[Column] = field(default_factory=set)


def practices(site: Site, op: str) -> list[Practice]:
    operator, present = site.operators[op], {column.info.framework for column in site.columns}
    found = {
        name: Practice(name, convention)
        for name, convention in operator.conventions.items()
        if not convention.frameworks or not present.isdisjoint(convention.frameworks)
    }
    for column in site.columns:
        for example, results in column.reasons.get(op, ()):
            name = example.convention
            if name not in found:
                if example.verdict != Verdict.DIFFERS:
                    continue
                # No spec names the general conventions, and a run of format 1 describes none.
                general = GENERAL_CONVENTIONS.get(name)
                found[name] = Practice("", ConventionInfo(summary=general.summary if general else example.message))
            if not found[name].seen[column]:
                others = elsewhere(site, column, example)
                found[name].passing.update(other for other, result in others if result.verdict == Verdict.PASS)
            found[name].seen[column] += results
    return list(found.values())


def unjudged(columns: Sequence[Column], op: str) -> list[tuple[Column, list[CommonMessage], int]]:
    """Each target's commonest reasons for `unsupported` and `skipped`, and how many other reasons it has."""
    reasons = {
        column: [r for r in column.reasons.get(op, ()) if r.example.verdict != Verdict.DIFFERS] for column in columns
    }
    return [(column, own[:_MOST_REASONS], len(own[_MOST_REASONS:])) for column, own in reasons.items() if own]
