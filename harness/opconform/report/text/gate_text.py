"""What the terminal and the Markdown summary both say about a baseline."""

from collections.abc import Iterator
from typing import NamedTuple

from ...gate.summary import Summary
from ...grouping import group_by
from ...store.results import StoredResult
from .as_test import loss


class LostOperator(NamedTuple):
    title: str  # of the target
    op: str
    what: str  # the dtypes, checks, modes and forms
    message: str
    example: StoredResult


def lost_operators(summary: Summary) -> list[LostOperator]:
    if (assessment := summary.assessment) is None:
        return []
    rows = []
    for (target, op), results in group_by(assessment.lost.values(), lambda each: (each.target, each.op)).items():
        fields = ("dtype", "check", "mode", "form")
        what = "  ".join(",".join(dict.fromkeys(getattr(result, field) for result in results)) for field in fields)
        what += f"  ({len(results):,} result{'s' * (len(results) > 1)})"
        rows.append(LostOperator(summary.title(target), op, what, loss(assessment, results[0]), results[0]))
    return rows


def gate_lines(summary: Summary) -> Iterator[str]:
    """Where the baseline saw less than it can, and then the counts."""
    assessment, counts = summary.assessment, summary.gate_counts()
    if assessment is None or counts is None:
        return
    if summary.baseline_schema == 1:
        yield "The baseline has schema 1, which misses most ways of getting worse; `opconform accept` upgrades it."
    if assessment.unrecorded:
        yield (
            f"The baseline has other inputs, or none, for {assessment.unrecorded:,} of the results, so it sees only "
            "gross changes there; `opconform accept` adds them."
        )
    if assessment.unstable:
        yield f"`unstable: true` excuses {assessment.unstable:,} of the results."
    advice = " `opconform accept` drops the mended ones." if counts.mended else ""
    changes = f"{counts.new:,} new, {counts.worse:,} worse, {counts.lost:,} lost, {counts.mended:,} mended"
    yield f"Findings against the baseline: {changes}; {counts.known:,} known.{advice}"
