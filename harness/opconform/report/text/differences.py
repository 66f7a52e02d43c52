"""A comparison for the terminal, as Markdown and as JSON."""

import shlex
from collections.abc import Iterable, Iterator
from typing import Any

from rich.text import Text

from ...compare.changes import KINDS, REGRESSIONS, Change
from ...compare.comparison import Comparison
from ...grouping import group_by
from ...store.results import StoredResult
from ...terms import CHECKS, SCHEMA
from . import markdown
from .as_test import example_lines
from .cause_text import some_of
from .export import error_fields, strict
from .script_status import script_status
from .terminal import MOST_SHOWN, distinct, headed

#: A comment on a pull request may have 65,536 characters.
_MOST_IN_A_COMMENT = 60_000


def folded(changes: Iterable[Change]) -> list[list[Change]]:
    """As people read them: together, whatever their dtype and mode. The first of each is the one to show."""

    def key(change: Change) -> tuple[str, ...]:
        check = "" if change.kind in ("added", "removed", "drifted") else change.after.check
        return change.kind, change.after.target, change.named.subject, check

    return [sorted(group, key=lambda change: change.rank) for group in group_by(changes, key).values()]


def scope(group: list[Change]) -> list[str]:
    return distinct([change.named for change in group], "subject", "finding_dtype", "check", "mode")


def verdicts(change: Change) -> str:
    return f"{change.before.verdict} -> {change.after.verdict}"


def _said(result: StoredResult) -> str:
    words = example_lines(result)[-1] if result.verdict != "pass" else result.error_text
    return f"{result.verdict}: {words}" if words else result.verdict


def _side_names(change: Change) -> dict[str, str]:
    """Two runs may have one name for their targets."""
    old, new = change.before.target, change.after.target
    return {"old": old, "new": new} if old != new else {"old": "old", "new": "new"}


def _agreement(change: Change) -> str:
    return _side_names(change).get(change.agrees, change.agrees)


def _details(change: Change) -> Iterator[str]:
    shown = change.after if change.after.evidence.call else change.before
    yield from [f"in {some_of(change.places)}"] if change.places else ()
    yield from example_lines(shown)[:-1]
    names = _side_names(change).values()
    for name, result in zip(names, (change.before, change.after), strict=True):
        yield f"{name.ljust(max(map(len, names)))}  {_said(result)}"
    yield f"the reference agrees with {_agreement(change)}   --case {shlex.quote(change.after.case)}"
    yield from filter(None, [change.remark, *(each.command for each in change.failing)])


def _kernels(group: list[Change]) -> str:
    """The checks of each dtype, with the dtypes that have the same ones together."""
    by_dtype = dict(sorted(group_by((change.after for change in group), lambda result: result.dtype).items()))

    def checks_of(dtype: str) -> str:
        return ",".join(sorted({result.check for result in by_dtype[dtype]}, key=CHECKS.index))

    return "; ".join(f"{checks} in {','.join(dtypes)}" for checks, dtypes in group_by(by_dtype, checks_of).items())


def _heading(group: list[Change], two_frameworks: bool) -> Text:
    first, count = group[0], len({case for change in group for case in change.cases})
    before, after, cases = first.before, first.after, f"{count} case{'s' * (count > 1)}"
    if not two_frameworks:
        only_the_error_moved = first.kind == "drifted" and before.verdict == after.verdict
        move = f"{_said(before)} -> {_said(after)}"[:90] if only_the_error_moved else verdicts(first)
        return headed(first.kind, "  ".join([*scope(group), f"({cases}, {move})"]))
    # Two frameworks have no history, so the line says which of them lacks what, or has which verdict.
    if first.kind in ("added", "removed"):
        word, odd = "missing", after if first.kind == "removed" else before
    else:
        odd = max(before, after, key=lambda result: result.verdict.gravity)
        word = odd.verdict
    return headed(word, f"{odd.target}  {first.named.subject}  {_kernels(group)}  ({cases})")


def _folded_by_kind(comparison: Comparison) -> dict[str, list[list[Change]]]:
    return group_by(folded(comparison.changes), lambda group: group[0].kind)


def for_terminal(comparison: Comparison) -> Iterator[str | Text]:
    yield from (f"{comparison.old}  ->  {comparison.new}", "")
    for kind, groups in _folded_by_kind(comparison).items():
        # What is no defect on either side gets a line each.
        most = 0 if kind in ("drifted", "added") else MOST_SHOWN // 2
        for place, group in enumerate(groups):
            yield _heading(group, comparison.two_frameworks)
            if place < most and not (comparison.two_frameworks and kind == "removed"):
                yield from (*(f"  {line}" for line in _details(group[0])), "")
        if len(groups) > most:
            yield ""
    yield from comparison.notes
    yield comparison.answer


def _where(change: Change) -> str:
    return f"{change.places[0]}: {change.after.case}" if change.places else change.after.case


def _script_block(result: StoredResult) -> str:
    parts = ["<details><summary>A script</summary>", markdown.text(script_status(result))]
    return "\n\n".join([*parts, markdown.fenced(result.evidence.script, "python"), "</details>\n"])


def _reproductions(comparison: Comparison, room: int) -> Iterator[str]:
    """For each row that has a failure: the finding, and the command for a script.

    The scripts that the run has come too, as far as there is room beside all the commands.
    """
    titles = {"old": comparison.old, "new": comparison.new}
    commands = [
        (
            result,
            f"**{markdown.text(result.finding)}** on {markdown.text(titles[side])}\n\n{markdown.fenced(command)}\n",
        )
        for group in folded(comparison.changes)
        for side, result, _, command in group[0].failing[:1]
    ]
    length, room_for_scripts = 0, room - sum(len(block) for _, block in commands)
    for result, block in commands:
        if (length := length + len(block)) > markdown.MOST_IN_EXAMPLES:
            yield "The HTML report has the others.\n"
            return
        yield block
        if result.evidence.script and len(script := _script_block(result)) <= room_for_scripts:
            room_for_scripts -= len(script)
            yield script


def _tables(comparison: Comparison) -> Iterator[str]:
    yield f"## {markdown.text(comparison.old)} to {markdown.text(comparison.new)}\n"
    yield f"**{markdown.text(comparison.answer)}**\n"
    yield from (f"{markdown.text(note)}\n" for note in comparison.notes)
    header = ["Operator", "Dtypes", "Check", "Modes", "Old", "New", "The reference agrees with", "Case"]
    for kind, groups in _folded_by_kind(comparison).items():
        rows = [
            [*scope(group), _said(group[0].before), _said(group[0].after), _agreement(group[0]), _where(group[0])]
            for group in groups
        ]
        yield f"### {KINDS[kind].markdown_heading} ({len(rows)})\n"
        yield from markdown.table(header, rows, 30 if kind in REGRESSIONS else 15)


def as_markdown(comparison: Comparison) -> Iterator[str]:
    yield from (tables := list(_tables(comparison)))
    if any(change.failing for change in comparison.changes):
        yield "### To reproduce\n"
        yield from _reproductions(comparison, _MOST_IN_A_COMMENT - sum(map(len, tables)))


def record(change: Change) -> dict[str, Any]:
    commands = {each.side: each.command for each in change.failing}

    def side(name: str, result: StoredResult) -> dict[str, Any]:
        shown = result.evidence.model_dump(include={"call", "expected", "actual"}, exclude_defaults=True)
        shown |= {"inputs": result.evidence.inputs} if result.evidence.call else {}
        facts = {key: getattr(result, key) for key in ("target", "case", "form", "finding", "ulps", "message")}
        ways = {"repro": commands.get(name), "script": result.evidence.script or None}
        return facts | {"ulps": strict(result.ulps)} | error_fields(result) | shown | ways

    where = {key: getattr(change.after, key) for key in ("op", "dtype", "mode", "check")}
    what = {"change": change.kind, "old": change.before.verdict, "new": change.after.verdict, "agrees": change.agrees}
    sides = {"before": side("old", change.before), "after": side("new", change.after)}
    places = {"places": change.places} if change.places else {}
    return {**where, **what, "cases": change.cases, **places, **sides}


def as_json(comparison: Comparison) -> dict[str, Any]:
    facts = {key: getattr(comparison, key) for key in ("old", "new", "answer", "regressed", "shared", "notes")}
    return {"schema": SCHEMA, **facts, "changes": list(map(record, comparison.changes))}
