"""The tables of an operator's page."""

import itertools
from collections.abc import Iterable, Sequence
from operator import attrgetter

from ...grouping import group_by
from ...store.results import CommonMessage, Tally
from ...terms import Verdict, in_mode_order
from .model import Column, ordered
from .standings import VerdictCounts

_MOST_REASONS = 4
#: For each target, how its results came out in each mode.
GridRow = list[dict[str, VerdictCounts]]


def _by_mode(tallies: Iterable[Tally]) -> dict[str, VerdictCounts]:
    modes = group_by(tallies, attrgetter("mode"))
    return {mode: VerdictCounts.of(modes[mode]) for mode in in_mode_order(modes)}


def grid(columns: Sequence[Column], op: str) -> list[dict[str, GridRow]]:
    """The rows of the dtypes, and then those of the checks."""

    def rows(what: str) -> dict[str, GridRow]:
        cells = [group_by(column.tallies.get(op, ()), attrgetter(what)) for column in columns]
        names = ordered(what, itertools.chain(*cells))
        return {name: [_by_mode(cell.get(name, ())) for cell in cells] for name in names}

    return [rows("dtype"), rows("check")]


def unjudged(columns: Sequence[Column], op: str) -> list[tuple[Column, list[CommonMessage], int]]:
    """Each target's commonest reasons for `unsupported` and `skipped`, and how many other reasons it has."""
    reasons = {
        column: [r for r in column.reasons.get(op, ()) if r.example.verdict != Verdict.DIFFERS] for column in columns
    }
    return [(column, own[:_MOST_REASONS], len(own[_MOST_REASONS:])) for column, own in reasons.items() if own]
