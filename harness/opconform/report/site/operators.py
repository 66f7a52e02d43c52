"""The tables of an operator's page."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...store.queries import Reason, Tally
from ...terms import Verdict
from .facts import Convention
from .findings import elsewhere
from .model import Column, Site, Standing, ordered

_CITED = re.compile(r"([\w-]+): (.*?) \((.*?)\)(?:; |$)")
_MOST_REASONS = 4


@dataclass(frozen=True)
class Grid:
    """Dtypes or checks, by the modes of each target."""

    modes: dict[Column, list[str]]
    rows: dict[str, list[Standing]]


def grid(columns: Sequence[Column], op: str, what: str) -> Grid:
    cells: dict[tuple[str, Column, str], list[Tally]] = defaultdict(list)
    for column in columns:
        for tally in column.tallies.get(op, ()):
            cells[getattr(tally, what), column, tally.mode].append(tally)
    modes = {column: ordered("mode", (t.mode for t in column.tallies.get(op, ()))) or ["eager"] for column in columns}
    rows = {
        row: [Standing.of(cells.get((row, column, mode), ())) for column in columns for mode in modes[column]]
        for row in ordered(what, (row for row, _, _ in cells))
    }
    return Grid(modes, rows)


@dataclass(frozen=True)
class Practice:
    """A convention, how many results of each target follow it, and who sides with the reference on such an input."""

    name: str
    convention: Convention
    seen: Counter[Column] = field(default_factory=Counter)
    passing: set[Column] = field(default_factory=set)


def _general(message: str) -> str:
    """The reason, without the numbers of the case, which come before it or after it."""
    return message.rpartition(": ")[2] if message.startswith("expected ") else message.partition("; ")[0]


def practices(site: Site, op: str) -> list[Practice]:
    operator, present = site.operators[op], {column.framework for column in site.columns}
    found = {
        name: Practice(name, convention)
        for name, convention in operator.conventions.items()
        if not convention.frameworks or not present.isdisjoint(convention.frameworks)
    }
    for column in site.columns:
        for example, results in column.reasons.get(op, ()):
            message = example.message
            name = message.partition(": ")[0]
            if name not in found:
                if example.verdict != Verdict.DIFFERS:
                    continue
                # An older run records no conventions, and no spec names the general ones, such as flushed subnormals.
                cited = _CITED.match(message)
                summary, source = (cited[2], cited[3]) if cited else (_general(message), "")
                name = cited[1] if cited else summary
                found.setdefault(name, Practice(name if cited else "", Convention(summary=summary, source=source)))
            if not found[name].seen[column]:
                others = elsewhere(site, column, example)
                found[name].passing.update(other for other, result in others if result.verdict == Verdict.PASS)
            found[name].seen[column] += results
    return list(found.values())


def unjudged(columns: Sequence[Column], op: str) -> list[tuple[Column, list[Reason], int]]:
    """Each target's commonest reasons for `unsupported` and `skipped`, and how many other reasons it has."""
    reasons = {
        column: [r for r in column.reasons.get(op, ()) if r.example.verdict != Verdict.DIFFERS] for column in columns
    }
    return [(column, own[:_MOST_REASONS], len(own[_MOST_REASONS:])) for column, own in reasons.items() if own]
