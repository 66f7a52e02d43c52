"""A run in the terminal."""

import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ...errors import harmless
from ...gate.summary import Summary
from ...run.repro_command import repro_command
from ...store.findings import FindingGroup
from ...store.folders import INDEX
from ...store.results import StoredResult
from ...terms import GATING, SHOWN_VERDICTS, STRICT, Verdict
from .. import notes
from .as_test import example_lines
from .gate_text import gate_lines, lost_operators

MOST_SHOWN = 40
_MOST_IN_MATRIX = 60
_COLOURS = {"pass": "green", "imprecise": "yellow", "differs": "cyan", "skipped": "dim", "unsupported": "dim"}
_COLOURS |= {"fixed": "green", "changed": "cyan", "drifted": "yellow", "added": "green", "missing": "dim"}


def show(lines: Iterable[str | Text]) -> None:
    console = Console(soft_wrap=True, highlight=False, markup=False, emoji=False)
    for line in lines:
        console.print(Text(harmless(line)) if isinstance(line, str) else line)


def headed(verdict: str, rest: str) -> Text:
    return Text.assemble((verdict.upper(), f"bold {_COLOURS.get(verdict, 'red')}"), "  ", harmless(rest))


def columns(rows: list[list[str]], numeric: bool = False) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(width) if numeric and place else cell.ljust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        yield "  ".join(cells).rstrip()


def distinct(results: Sequence[StoredResult], *fields: str) -> list[str]:
    """For each field, the values that the results have."""
    return [",".join(dict.fromkeys(getattr(result, field) for result in results)) for field in fields]


def where_to_look(folder: Path) -> str:
    return f"report: {(folder / INDEX).absolute()}"


def _heading(summary: Summary, finding: FindingGroup) -> Text:
    example, count = finding.example, len(finding.cases)
    scope = f"({count} case{'s' * (count > 1)}, {' and '.join(finding.ordered_modes)})"
    words = [summary.title(example.target), example.op, ",".join(finding.dtypes), example.check, example.symptom]
    return headed(finding.verdict, "  ".join([*words, scope]))


def _finding(summary: Summary, finding: FindingGroup, folder: Path) -> Iterator[str | Text]:
    example = finding.example
    yield _heading(summary, finding)
    *call, message = example_lines(example)
    yield from (f"  {line}" for line in (summary.remark(finding), *call) if line)
    passing = [target for target, verdict in finding.others.items() if verdict == Verdict.PASS]
    peers = f"   {' and '.join(passing)} pass{'es' * (len(passing) == 1)}" if passing else ""
    yield f"  {message}{peers}"
    if cause := notes.cause(summary.info.targets[example.target], example.finding or ""):
        yield f"  recorded: {cause}"
    yield f"  --case {shlex.quote(example.case)}"
    if finding.verdict != Verdict.ERROR:
        yield f"  {repro_command(folder, summary.info, summary.to_reproduce(finding), example.target)}"
    yield ""


def total_rows(summary: Summary) -> Iterator[list[str]]:
    for target in summary.info.targets:
        total = summary.total(target)
        yield [summary.title(target), *(f"{total[verdict]:,}" for verdict in SHOWN_VERDICTS)]


def varying_lines(summary: Summary) -> Iterator[str]:
    for target, ops in summary.varying.items():
        yield f"On {summary.title(target)} these give other bits on a repeat: {', '.join(ops)}."


def _against_baseline(summary: Summary) -> Iterator[str | Text]:
    if summary.assessment is None:
        return
    for lost in lost_operators(summary):
        yield headed("lost", f"{lost.title}  {lost.op}  {lost.what}")
        yield from (f"  {lost.message}", f"  --case {shlex.quote(lost.example.case)}", "")
    for target, entry in summary.assessment.stale:
        yield f"no longer fails: {summary.title(target)}  {entry.finding}"


def _matrix(summary: Summary) -> Iterator[str]:
    """For a few operators on several targets, all that does not pass."""
    ops, targets = summary.info.operators, summary.info.targets

    def cell(counts: Counter[str]) -> str:
        if counts and counts.keys() <= {Verdict.UNSUPPORTED, Verdict.SKIPPED}:
            return "missing" if counts[Verdict.UNSUPPORTED] else "skipped"
        shown = sorted(counts.keys() - {Verdict.PASS, Verdict.SKIPPED}, key=_urgency)
        return ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in shown) or "pass" * bool(counts)

    if len(targets) > 1 and len(ops) <= _MOST_IN_MATRIX:
        rows = [[op, *(cell(summary.tallies.get((op, name), Counter())) for name in targets)] for op in ops]
        yield from ("", *columns([["", *map(summary.title, targets)], *rows]))


def _urgency(verdict: str) -> tuple[bool, int]:
    return verdict == Verdict.UNSUPPORTED, -Verdict(verdict).gravity


def run_report(summary: Summary, folder: Path) -> Iterator[str | Text]:
    # The gravest come last, where they stay on the screen.
    if brief := summary.red[MOST_SHOWN:]:
        yield from (_heading(summary, finding) for finding in sorted(brief, key=lambda finding: finding.example.op))
        yield ""
    for finding in summary.red[:MOST_SHOWN]:
        yield from _finding(summary, finding, folder)
    yield from _against_baseline(summary)
    yield from varying_lines(summary)
    if unwritten := [each.example for each in summary.findings if each.example.evidence.script_error]:
        first = f"for {unwritten[0].finding}: {unwritten[0].evidence.script_error}"
        yield f"opconform could not write {len(unwritten)} of the scripts; {first}"
    if brief:
        yield f"The report has the details of all {len(summary.red):,} failing findings."
    if not summary.strict and (soft := sum(finding.verdict in STRICT - GATING for finding in summary.findings)):
        yield f"{soft} imprecise or differing {'finding is' if soft == 1 else 'findings are'} in the report."
    yield from _matrix(summary)
    yield ""
    yield from columns([["", *SHOWN_VERDICTS], *total_rows(summary)], numeric=True)
    yield ""
    yield from summary.left_out
    yield from gate_lines(summary)
    yield where_to_look(folder)
