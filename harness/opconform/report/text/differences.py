"""A comparison for the terminal, as Markdown and as JSON."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rich.text import Text

from ...compare.changes import KINDS
from ...compare.comparison import Change, Comparison
from ...store.results import StoredResult
from ...terms import CHECKS, SCHEMA
from . import markdown
from .as_test import example_lines
from .export import strict
from .terminal import MOST_SHOWN, headed

_HEADINGS = {
    "regressed": "Regressions",
    "removed": "Support lost",
    "fixed": "Fixes",
    "changed": "Changed behaviour",
    "drifted": "Drift inside tolerance",
    "added": "Support gained",
}


def folded(changes: Iterable[Change]) -> list[list[Change]]:
    """As people read them: together, whatever their dtype and mode. The first of each is the one to show."""
    groups: dict[tuple[str, ...], list[Change]] = defaultdict(list)
    for change in changes:
        check = "" if change.change in ("added", "removed", "drifted") else change.check
        groups[change.change, change.after.target, change.op, check].append(change)
    return [sorted(group, key=_plainness) for group in groups.values()]


def _plainness(change: Change) -> tuple[object, ...]:
    return change.check != "output", change.mode != "eager", change.dtype != "float32"


def scope(group: list[Change]) -> list[str]:
    """The operator, dtypes, checks and modes of a folded change."""
    return [
        ",".join(dict.fromkeys(getattr(change, key) for change in group)) for key in ("op", "dtype", "check", "mode")
    ]


def _said(result: StoredResult) -> str:
    words = example_lines(result)[-1] if result.verdict != "pass" else f"{result.ulps:.3g} ULP" if result.ulps else ""
    return f"{result.verdict}: {words}" if words else result.verdict


def _agreement(change: Change) -> str:
    return {"old": change.before.target, "new": change.after.target}.get(change.agrees, change.agrees)


def _details(change: Change) -> Iterator[str]:
    shown = change.after if change.after.evidence.call else change.before
    yield from example_lines(shown)[:-1]
    width = max(len(result.target) for result in (change.before, change.after))
    yield from (f"{result.target.ljust(width)}  {_said(result)}" for result in (change.before, change.after))
    yield f"the reference agrees with {_agreement(change)}   --case {shlex.quote(change.after.case)}"
    yield from filter(None, [change.command])


def _kernels(group: list[Change]) -> str:
    """The checks of each dtype, with the dtypes that have the same ones together."""
    dtypes: dict[str, list[str]] = defaultdict(list)
    for dtype in dict.fromkeys(change.dtype for change in group):
        checks = {change.check for change in group if change.dtype == dtype}
        dtypes[",".join(sorted(checks, key=CHECKS.index))].append(dtype)
    return "; ".join(f"{checks} in {','.join(each)}" for checks, each in dtypes.items())


def _between_frameworks(group: list[Change]) -> Text:
    """Two frameworks have no history, so the line says which of them lacks what, or has which verdict."""
    first, cases = group[0], len({case for change in group for case in change.ids})
    if first.change in ("added", "removed"):
        word, odd = "missing", first.after if first.change == "removed" else first.before
    else:
        odd = max(first.before, first.after, key=lambda result: result.verdict.gravity)
        word = odd.verdict
    return headed(word, f"{odd.target}  {first.op}  {_kernels(group)}  ({cases} case{'s' * (cases > 1)})")


def for_terminal(comparison: Comparison) -> Iterator[str | Text]:
    yield from (f"{comparison.old}  ->  {comparison.new}", "")
    groups = folded(comparison.changes)
    for kind in KINDS:
        alike = [group for group in groups if group[0].change == kind]
        # What is no defect on either side gets a line each.
        most = 0 if kind in ("drifted", "added") else MOST_SHOWN // 2
        for place, group in enumerate(alike):
            first, cases = group[0], len({case for change in group for case in change.ids})
            move = (
                f"{first.old} -> {first.new}"
                if first.old != first.new or kind != "drifted"
                else " -> ".join(map(_said, (first.before, first.after)))[:90]
            )
            words = [*scope(group), f"({cases} case{'s' * (cases > 1)}, {move})"]
            yield _between_frameworks(group) if comparison.two_frameworks else headed(kind, "  ".join(words))
            if place < most and not (comparison.two_frameworks and kind == "removed"):
                yield from (*(f"  {line}" for line in _details(first)), "")
        if len(alike) > most:
            yield ""
    yield from comparison.notes
    yield comparison.answer


def as_markdown(comparison: Comparison) -> Iterator[str]:
    yield f"## {markdown.text(comparison.old)} to {markdown.text(comparison.new)}\n"
    yield f"**{markdown.text(comparison.answer)}**\n"
    yield from (f"{markdown.text(note)}\n" for note in comparison.notes)
    groups = folded(comparison.changes)
    header = ["Operator", "Dtypes", "Check", "Modes", "Old", "New", "The reference agrees with", "Case"]
    for kind in KINDS:
        rows = [
            [*scope(group), _said(group[0].before), _said(group[0].after), _agreement(group[0]), group[0].after.case]
            for group in groups
            if group[0].change == kind
        ]
        if rows:
            yield f"### {_HEADINGS[kind]} ({len(rows)})\n"
            yield from markdown.table(header, rows, 30 if kind in ("regressed", "removed") else 15)


def record(change: Change) -> dict[str, Any]:
    def side(result: StoredResult) -> dict[str, Any]:
        shown = result.evidence.model_dump(include={"call", "expected", "actual"}, exclude_defaults=True)
        shown |= {"inputs": result.evidence.inputs} if result.evidence.call else {}
        return {key: getattr(result, key) for key in ("target", "case", "form", "finding", "ulps", "message")} | shown

    fields = {key: getattr(change, key) for key in ("op", "dtype", "mode", "check", "change", "old", "new", "agrees")}
    return strict({**fields, "cases": change.ids, "before": side(change.before), "after": side(change.after)})  # type: ignore[no-any-return]


def as_json(comparison: Comparison) -> dict[str, Any]:
    facts = {key: getattr(comparison, key) for key in ("old", "new", "answer", "regressed", "shared", "notes")}
    return {"schema": SCHEMA, **facts, "changes": list(map(record, comparison.changes))}
