"""The tables of an operator's page."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from ...grouping import group_by
from ...store.results import CommonMessage
from ...terms import Verdict, in_mode_order
from .model import Column, ordered
from .standings import VerdictCounts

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


def unjudged(columns: Sequence[Column], op: str) -> list[tuple[Column, list[CommonMessage], int]]:
    """Each target's commonest reasons for `unsupported` and `skipped`, and how many other reasons it has."""
    reasons = {
        column: [r for r in column.reasons.get(op, ()) if r.example.verdict != Verdict.DIFFERS] for column in columns
    }
    return [(column, own[:_MOST_REASONS], len(own[_MOST_REASONS:])) for column, own in reasons.items() if own]
