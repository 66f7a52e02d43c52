"""Every page of a site."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from ...store.findings import FindingGroup
from ...store.folders import INDEX
from ...terms import GATING
from .. import notes
from . import comparison, findings, history, names, operators, plots
from .matrix import Matrix
from .model import Column, Site
from .rendering import STYLE, PageRenderer

_WORST = 12


def _sweeps(site: Site) -> dict[str, list[Markup]]:
    """For each operator, the sweeps of the newest run first."""
    found = defaultdict(list)
    for run in reversed(site.runs):
        if run.summary.info.sweeps:
            # Most runs have no sweep, and every run pays for what its report imports.
            from .sweeps import sections

            for op, section in sections(run.summary.info).items():
                found[op].append(section)
    return dict(found)


def pages(site: Site) -> Iterator[tuple[str, str]]:
    defects = functools.cache(notes.defects)

    def recorded(column: Column, finding: FindingGroup, any_version: bool = False) -> list[notes.Defect]:
        known = [d for d in defects(finding.example.op) if d.covers(column.framework, finding.example.finding or "")]
        return [defect for defect in known if column.info.version in defect.versions] or known * any_version

    sweeps, trends, columns = _sweeps(site), history.trends(site), site.columns
    shared: dict[str, Any] = {"site": site, "sweeps": sweeps, "trends": trends, "recorded": recorded}
    render = PageRenderer(("sweep.css",) * bool(sweeps), **shared, headings=comparison.HEADINGS)
    failing = {finding.example.op for _, finding in site.findings() if finding.verdict in GATING}
    reached = {verdict for c in columns for verdict in (*c.total.counts, *c.operators(site.operators))}
    yield STYLE, render.style[0]
    gate, worst = findings.gate(site), findings.worst(site, _WORST)
    yield render(INDEX, "overview.html", gate=gate, worst=worst, failing=len(failing), reached=reached)
    yield render("matrix.html", "matrix.html", "matrix.js", matrix=Matrix(site))
    for column in columns:
        yield render(column.page, "target.html", column=column, groups=findings.grouped(column))
    for op, operator in site.operators.items():
        found = [(column, finding) for column in columns for finding in column.findings.get(op, ())]
        yield render(
            names.operator(op),
            "operator.html",
            op=op,
            operator=operator,
            found=sorted(found, key=lambda entry: findings.harm(entry[1])),
            grids={what: operators.grid(columns, op, what) for what in ("dtype", "check")},
            practices=operators.practices(site, op),
            unjudged=operators.unjudged(columns, op),
            curves=plots.curves(columns, op),
            histograms=plots.histograms(columns, op),
        )
    for column, finding in site.findings():
        yield render(
            column.page_of(finding),
            "finding.html",
            "copy.js",
            column=column,
            finding=finding,
            elsewhere=list(findings.elsewhere(site, column, finding.example)),
            command=findings.command(column, finding.example),
        )
    for op, sections in sweeps.items():
        yield render(names.sweep(op), "accuracy.html", op=op, sections=sections)
    for step in (step for trend in trends for step in trend.steps):
        if step.comparison:
            yield comparison.page(render, step.page, step.comparison)
