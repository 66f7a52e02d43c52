"""A run in the terminal: one screen with the worst, or all of it."""

import shlex
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rich.text import Text

from ...errors import harmless
from ...gate.summary import Summary
from ...grouping import group_by
from ...terms import GATING, SHOWN_VERDICTS, STRICT, Severity, Verdict
from ..causes import CauseGroup, by_cause, in_turns, severity_counts
from .cause_text import WIDTH, clipped, in_full, in_short, script_command, some_of
from .gate_text import gate_lines, lost_operators
from .terminal import columns, headed, total_rows, varying_lines, where_to_look

Lines = list[str | Text]

MOST_LINES = 50
#: On one screen, the most lines or operators of each of these. Causes get the rest.
_MOST_LOST, _MOST_MENDED, _MOST_NOTES, _MOST_TARGETS, _MOST_IN_MATRIX = 3, 4, 4, 12, 20


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _urgency(verdict: str) -> tuple[bool, int]:
    return verdict == Verdict.UNSUPPORTED, -Verdict(verdict).gravity


def _matrix_cell(counts: Counter[str]) -> str:
    if counts and counts.keys() <= {Verdict.UNSUPPORTED, Verdict.SKIPPED}:
        return "missing" if counts[Verdict.UNSUPPORTED] else "skipped"
    shown = sorted(counts.keys() - {Verdict.PASS, Verdict.SKIPPED}, key=_urgency)
    return ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in shown) or "pass" * bool(counts)


@dataclass(frozen=True)
class _RunText:
    summary: Summary
    folder: Path
    verbose: bool
    severities: Collection[Severity]

    @cached_property
    def every_cause(self) -> list[CauseGroup]:
        return by_cause(self.summary, self.summary.red)

    @cached_property
    def causes(self) -> list[CauseGroup]:
        """Those that `--severity` leaves."""
        return [group for group in self.every_cause if group.has(self.severities)]

    def at_most(self, most: int, lines: Iterable[str], what: str) -> Lines:
        every = list(lines)
        if self.verbose:
            return [*every]
        kept = every if len(every) <= most else [*every[: most - 1], f"And {len(every) - most + 1:,} more {what}."]
        return [clipped(line, 2 * WIDTH) for line in kept]

    def tally(self, target: str, shown: int) -> str:
        own = [group for group in self.every_cause if group.target == target]
        counts = severity_counts(own)
        levels = ", ".join(f"{counts[level]:,} {level}" for level in Severity if counts[level])
        findings = sum(finding.example.target == target for finding in self.summary.red)
        kind = "new or worse" if self.summary.assessment else "failing"
        line = (
            f"{self.summary.title(target)}: {_counted(findings, f'{kind} finding')} from {_counted(len(own), 'cause')}"
        )
        return f"{line}{f' ({levels})' if levels else ''}{f'; {shown:,} shown' if shown < len(own) else ''}"

    def blocks(self, shown: list[CauseGroup], full: bool) -> Lines:
        """By target, the one with the worst cause first."""
        lines: Lines = []
        for target in group_by(self.every_cause, lambda group: group.target):
            own = [group for group in shown if group.target == target]
            if own or self.verbose or len(self.summary.info.targets) <= _MOST_TARGETS:
                lines.append(Text(harmless(clipped(self.tally(target, len(own)))), "bold"))
            for group in own:
                lines += in_full(self.summary, group, self.folder) if full else in_short(self.summary, group)
            lines += [""] if own and not full else []
        return lines

    def lost(self) -> Iterator[str | Text]:
        every = lost_operators(self.summary)
        shown = every if self.verbose else every[:_MOST_LOST]
        for lost in shown:
            yield headed("lost", f"{lost.title}  {lost.op}  {lost.what}")
            yield from (f"  {' '.join(lost.message.split())}", f"  --case {shlex.quote(lost.example.case)}", "")
        if rest := list(dict.fromkeys(lost.op for lost in every[len(shown) :])):
            yield from (headed("lost", f"also in {some_of(rest, 20)}"), "")

    def matrix(self) -> Lines:
        """For a few operators on several targets, all that does not pass."""
        summary, ops, targets = self.summary, self.summary.info.operators, self.summary.info.targets
        crowded = len(ops) > _MOST_IN_MATRIX or len(targets) > _MOST_TARGETS or (summary.assessment and summary.red)
        if len(targets) < 2 or (crowded and not self.verbose):
            return []
        rows = [[op, *(_matrix_cell(summary.tallies.get((op, name), Counter())) for name in targets)] for op in ops]
        return [*columns([["", *map(summary.title, targets)], *rows]), ""]

    def totals(self) -> Lines:
        table = columns([["", *SHOWN_VERDICTS], *total_rows(self.summary)], numeric=True)
        return [*self.at_most(_MOST_TARGETS + 1, table, "targets"), ""]

    def notes(self) -> Iterator[str | Text]:
        summary = self.summary
        stale = summary.assessment.stale if summary.assessment else []
        mended = (f"no longer fails: {summary.title(target)}  {entry.finding}" for target, entry in stale)
        yield from self.at_most(_MOST_MENDED, mended, "that no longer fail")
        yield from self.at_most(_MOST_NOTES, [*summary.left_out, *varying_lines(summary)], "such notes")
        if unwritten := [each.example for each in summary.findings if each.example.evidence.script_error]:
            first = f"for {unwritten[0].finding}: {unwritten[0].evidence.script_error}"
            yield f"opconform could not write {len(unwritten)} of the scripts; {first}"
        if not summary.strict and (soft := sum(finding.verdict in STRICT - GATING for finding in summary.findings)):
            yield f"{soft:,} imprecise or differing {'finding is' if soft == 1 else 'findings are'} in the report."
        if hidden := len(self.every_cause) - len(self.causes):
            yield f"--severity hides {_counted(hidden, 'cause')}. The exit code counts what is hidden too."

    def next_steps(self, shown: list[CauseGroup]) -> Iterator[str]:
        """After the short form."""
        if first := next((group for group in shown if group.example.verdict != Verdict.ERROR), None):
            yield f"For a script that shows the worst, and then for all {len(self.causes):,} in full:"
            yield f"  {script_command(self.summary, first, self.folder)}"
        chosen = ["--severity", ",".join(self.severities)] if self.severities else []
        yield f"  {shlex.join(['opconform', 'report', str(self.folder.resolve()), '--verbose', *chosen])}"
        if not self.summary.assessment:
            accept = shlex.join(["opconform", "accept", str(self.folder.resolve()), "--baseline", "baseline.yaml"])
            yield f"To fail only on what gets worse from now on: {accept}"

    def page(self, shown: list[CauseGroup], full: bool) -> Lines:
        """In a gated run, what turned it red comes first, and the gate's counts last."""
        red, totals = [*self.blocks(shown, full), *self.lost()], self.totals()
        body = [*red, *totals] if self.summary.assessment else [*totals, *red]
        steps = () if full else self.next_steps(shown)
        return [*body, *self.matrix(), *self.notes(), *steps, *gate_lines(self.summary), where_to_look(self.folder)]

    def lines(self) -> Lines:
        """All causes in full if they fit, and else as many in short as do."""
        if self.verbose or len(self.causes) < MOST_LINES // 4:
            whole = self.page(self.causes, full=True)
            if self.verbose or not self.causes or len(whole) <= MOST_LINES:
                return whole
        turns = in_turns(self.causes)[: MOST_LINES // 3]
        pages = (self.page(turns[:count], full=False) for count in range(len(turns), 1, -1))
        return next((page for page in pages if len(page) <= MOST_LINES), None) or self.page(turns[:1], full=False)


def run_report(summary: Summary, folder: Path, verbose: bool = False, severities: Collection[Severity] = ()) -> Lines:
    return _RunText(summary, folder, verbose, severities).lines()
