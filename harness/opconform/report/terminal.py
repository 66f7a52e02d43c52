"""A run in the terminal."""

import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ..store.findings import Finding
from ..terms import GATING, Verdict
from .summary import Summary

MOST_SHOWN = 40
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOURS = {"pass": "green", "imprecise": "yellow", "differs": "cyan", "skipped": "dim", "unsupported": "dim"}


def harmless(text: str) -> str:
    """Text from a spec or a framework, with whatever would command a terminal written out."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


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


def _heading(summary: Summary, finding: Finding) -> Text:
    example, count = finding.example, len(finding.cases)
    scope = f"({count} case{'s' * (count > 1)}, {' and '.join(finding.ordered_modes)})"
    words = [summary.title(example.target), example.op, ",".join(finding.dtypes), example.check, example.symptom]
    return headed(finding.verdict, "  ".join([*words, scope]))


def _finding(summary: Summary, finding: Finding) -> Iterator[str | Text]:
    example = finding.example
    yield _heading(summary, finding)
    evidence = example.evidence or {}
    if "call" in evidence:
        yield f"  {evidence['call']}"
        yield from (f"    {name} = {text}" for name, text in evidence["inputs"].items())
    passing = [target for target, verdict in finding.others.items() if verdict == Verdict.PASS]
    peers = f"   {' and '.join(passing)} pass{'es' * (len(passing) == 1)}" if passing else ""
    about = f"{evidence['array']}: " if evidence.get("array", "out") != "out" else ""
    yield f"  {about}{example.message[:400]}{peers}"
    yield f"  --case {shlex.quote(example.case)}"
    yield ""


def run_report(summary: Summary, folder: Path, strict: bool) -> Iterator[str | Text]:
    grave = [f for f in summary.findings if strict or f.verdict in GATING or f.verdict == Verdict.ERROR]
    # The gravest come last, where they stay on the screen.
    if brief := grave[MOST_SHOWN:]:
        yield from (_heading(summary, finding) for finding in sorted(brief, key=lambda finding: finding.example.op))
        yield ""
    for finding in grave[:MOST_SHOWN]:
        yield from _finding(summary, finding)
    if brief:
        yield f"The report has the details of all {len(grave):,} failing findings."
    if len(summary.findings) > len(grave):
        yield f"{len(summary.findings) - len(grave)} imprecise or differing findings are in the report."
    order = [
        Verdict(name)
        for name in ("pass", "imprecise", "differs", "fail", "crash", "timeout", "unsupported", "skipped", "error")
    ]
    rows = [
        [summary.title(target), *(f"{summary.total(target)[v]:,}" for v in order)] for target in summary.meta["targets"]
    ]
    yield ""
    yield from columns([["", *order], *rows], numeric=True)
    yield ""
    yield f"report: {(folder / 'index.html').absolute()}"
