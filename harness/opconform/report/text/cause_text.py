"""One cause of a run in the terminal: in full, or in short."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text

from ...gate.summary import Summary
from ...run.repro_command import repro_command
from ...store.findings import FindingGroup
from ...store.results import StoredResult
from ...terms import Verdict
from .. import notes
from ..causes import CauseGroup
from .as_test import example_lines, shrunk
from .terminal import headed

#: A line of the short form is cut here, so that a long input or message cannot fill the screen.
WIDTH = 200
_MOST_NAMED = 4


def clipped(text: str, width: int = WIDTH) -> str:
    """On one line."""
    flat = text.replace("\n", " ")
    return flat if len(flat) <= width else f"{flat[: width - 3]}..."


def some_of(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _what(finding: FindingGroup) -> str:
    example, count = finding.example, len(finding.cases)
    scope = f"({count} case{'s' * (count > 1)}, {' and '.join(finding.ordered_modes)})"
    return "  ".join([example.subject, ",".join(finding.dtypes), example.check, example.symptom, scope])


def _heading(summary: Summary, group: CauseGroup, more: str = "") -> Text:
    words = [summary.title(group.target), _what(group.parts[0]), group.severity or "", more]
    return headed(group.example.verdict, clipped("  ".join(filter(None, words)), 2 * WIDTH))


def _passing(group: CauseGroup) -> str:
    passing = [target for target, verdict in group.others.items() if verdict == Verdict.PASS]
    return f"   {' and '.join(passing)} pass{'es' * (len(passing) == 1)}" if passing else ""


def _records(group: CauseGroup) -> Iterator[str]:
    label = "recorded" if group.confirmed else "recorded for another version"
    yield from (f"{label}{', perhaps' * (len(group.causes) > 1)}: {cause.summary}" for cause in group.causes)


def _remark(summary: Summary, result: StoredResult) -> str:
    return summary.assessment.remarks.get(result.key, "") if summary.assessment else ""


def _places(summary: Summary, result: StoredResult) -> str:
    plan = summary.info.selection.workload
    places = plan.places_of(result.case) if plan else []
    return f"in {some_of(places)}" if places else ""


def script_command(summary: Summary, group: CauseGroup, folder: Path) -> str:
    """A finding's id would lead to any of its cases, so it serves only if they all are new, and have this cause."""
    example, own = group.example, {result.key for result, _ in group.members}
    is_whole = all(result.key in own for result in group.finding.results if result.finding == example.finding)
    return repro_command(folder, summary.info, example, by_case=not is_whole or summary.has_known_cases(example))


def in_full(summary: Summary, group: CauseGroup, folder: Path) -> Iterator[str | Text]:
    """With a line for each further finding."""
    example = group.example
    yield _heading(summary, group)
    *call, message = example_lines(example)
    lines = [
        _remark(summary, example),
        _places(summary, example),
        *call,
        f"{message}{_passing(group)}",
        *_records(group),
    ]
    lines.append(f"--case {shlex.quote(example.case)}")
    if example.verdict != Verdict.ERROR:
        lines.append(script_command(summary, group, folder))
    for part in group.parts[1:]:
        said = "; ".join(filter(None, [_remark(summary, part.example), part.example.message]))
        lines.append(clipped(f"also {_what(part)}  {said}", 2 * WIDTH))
    yield from (f"  {line}" for text in lines for line in text.splitlines())
    yield ""


def _call_and_error(result: StoredResult) -> tuple[str, str]:
    """For the smallest input that is known to show it."""
    evidence = result.evidence.smallest or result.evidence
    inputs = [f"{name} = {text.rpartition(' (')[0] or text}" for name, text in evidence.inputs.items()]
    inputs += [f"{name} = {text}" for name, text in evidence.directions.items()]
    call = (
        "   ".join([evidence.call.replace("\n", "; "), *inputs])
        if evidence.call
        else f"--case {shlex.quote(result.case)}"
    )
    return call, example_lines(shrunk(result))[-1]


def _recorded_example(summary: Summary, group: CauseGroup) -> notes.Defect | None:
    """For a call that is too long to read. What a baseline does not know may have a new cause, so it gets none."""
    if summary.assessment or not group.confirmed or len(group.causes) != 1:
        return None
    return notes.explaining(summary.info.targets[group.target], group.example)[0]


def in_short(summary: Summary, group: CauseGroup) -> Iterator[str | Text]:
    """What is recorded, the call with its input, and the right value."""
    example = group.example
    others = group.operators[1:] or [*dict.fromkeys(part.example.check for part in group.parts[1:])]
    others = [name for name in others if name != example.check]
    yield _heading(summary, group, f"also {some_of(others)}" if others else "")
    call, error = _call_and_error(example)
    if ("..." in call or len(call) > WIDTH) and (entry := _recorded_example(summary, group)):
        call, error = f"recorded example: {entry.input}", f"expected {entry.expected}, got {entry.actual}"
    else:
        error = f"{clipped(error, WIDTH - 50)}{_passing(group)}"
    record = next(_records(group)) if len(group.causes) == 1 else ""
    lines = [_remark(summary, example), _places(summary, example), record, call, error]
    yield from (clipped(f"  {line}") for line in lines if line)
