"""A run as one HTML page that needs no network."""

import functools
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import jinja2

from .. import places
from ..store.findings import Finding
from ..terms import GATING, JUDGED, SYMPTOMS, Verdict
from . import notes
from .summary import Summary
from .terminal import harmless

_ORDER = ("pass", "imprecise", "differs", "fail", "crash", "timeout", "error", "unsupported", "skipped")
# A verdict is never shown by colour alone.
_MARKS = dict(zip(_ORDER, "✓≈≠✗✗✗!\N{EN DASH}?", strict=True))


def _overall(counts: Counter[str]) -> str:
    """The gravest verdict that was reached; failing that, why none was."""
    reached = [verdict for verdict in map(Verdict, counts) if verdict in JUDGED or verdict == Verdict.ERROR]
    return max(reached or map(Verdict, counts), key=lambda verdict: verdict.gravity, default="")


def write(summary: Summary, folder: Path) -> None:
    families: dict[str, list[str]] = defaultdict(list)
    for op, facts in summary.meta["operators"].items():
        families[facts["family"]].append(op)
    by_op: dict[str, list[Finding]] = defaultdict(list)
    for finding in summary.findings:
        by_op[finding.example.op].append(finding)
    defects = functools.cache(notes.defects)

    def note(finding: Finding) -> notes.Defect | None:
        facts = summary.meta["targets"][finding.example.target]
        known = (d for d in defects(finding.example.op) if d.covers(facts["framework"], finding.example.finding or ""))
        return next((defect for defect in known if facts["version"] in defect.versions), None)

    def finalize(value: Any) -> Any:
        return harmless(value) if type(value) is str else value

    loader = jinja2.FileSystemLoader(places.bundled() / "reports" / "templates")
    environment = jinja2.Environment(
        loader=loader,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=finalize,
    )
    page = environment.get_template("run.html").render(
        summary=summary,
        meta=summary.meta,
        families=dict(sorted(families.items())),
        by_op=by_op,
        order=_ORDER,
        marks=_MARKS,
        symptoms=SYMPTOMS,
        gating=GATING,
        overall=_overall,
        note=note,
    )
    (folder / "index.html").write_text(page, encoding="utf-8")
