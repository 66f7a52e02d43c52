"""Every page of a site."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from markupsafe import Markup

from ...compare.changes import KINDS, Change
from ...compare.comparison import Comparison
from ...errors import harmless
from ...grouping import group_by
from ...store.info import RunInfo
from ...terms import Severity
from ..text import model_words
from ..text.gate_text import gate_lines
from . import call_notes, conventions, findings, history, names, operators, plots
from .cause_lists import cause_lists
from .finding_links import FindingLinks
from .matrix import Matrix
from .model import Site
from .model_pages import STYLES
from .rendering import TEMPLATES, asset, page
from .target_filters import TargetFilters

_HEADINGS = {kind: words.page_heading for kind, words in KINDS.items()}


def sweep_sections(info: RunInfo) -> dict[str, Markup]:
    """For each operator that the run swept: tables and inline SVG, with no script."""
    if not info.sweeps:
        return {}
    # Most runs have no sweep, and every run pays for what its report imports.
    from ...sweep.records import SHADES
    from ..text import sweep_text
    from . import sweep_plots

    helpers = {"words": sweep_text, "plots": sweep_plots, "shades": SHADES}
    sections = {}
    for op, records in info.sweeps.items():
        groups = group_by(records, lambda record: record.dtype)
        text = TEMPLATES.get_template("sweep.html").render(info=info, records=records, groups=groups, **helpers)
        sections[op] = Markup(harmless(text))
    return sections


def _example(changes: list[Change]) -> Change:
    """The gravest, and of those the easiest to read."""
    return min(changes, key=lambda each: (-max(each.before.verdict.gravity, each.after.verdict.gravity), each.rank))


def comparison_page(
    name: str, comparison: Comparison, links: FindingLinks | None = None, **shared: Any
) -> tuple[str, str]:
    """It stands alone, unless `shared` has a site's values."""
    values = {
        "style": asset("site.css"),
        "site": None,
        "headings": _HEADINGS,
        "links": links or FindingLinks(),
        **shared,
    }
    if comparison.two_frameworks:
        own = {"changed": "Behave differently", "removed": "Only in the first", "added": "Only in the second"}
        values["headings"] = _HEADINGS | own
    return page(name, "comparison.html", script="copy.js", comparison=comparison, example_of=_example, **values)


def pages(site: Site, severities: Collection[Severity] = ()) -> Iterator[tuple[str, str]]:
    sweeps: dict[str, list[Markup]] = defaultdict(list)
    for run in reversed(site.runs):
        for op, section in sweep_sections(run.summary.info).items():
            sweeps[op].append(section)
    trends, columns = history.trends(site), site.columns
    style = asset("site.css", "sweep.css") if sweeps else asset("site.css")
    shared: dict[str, Any] = {"style": style, "site": site, "sweeps": sweeps, "trends": trends, "headings": _HEADINGS}

    def render(name: str, template: str, **values: Any) -> tuple[str, str]:
        return page(name, template, **shared, **values)

    reached = {verdict for c in columns for verdict in (*c.total.counts, *c.operators(site.operators).counts)}
    causes = shared["causes"] = cause_lists(site, severities)
    yield "style.css", style.text
    gate, overall = findings.gate(site), site.on_any_target()
    yield render(site.overview, "overview.html", gate=gate, overall=overall, reached=reached, severities=severities)
    for model in site.models:
        yield render(model.name, "model.html", model=model, words=model_words, styles=STYLES, gate_lines=gate_lines)
    yield render("matrix.html", "matrix.html", script="filters.js search.js matrix.js", matrix=Matrix(site))
    for column in columns:
        values = {"column": column, "groups": findings.grouped(column), "filters": TargetFilters(column)}
        yield render(column.page, "target.html", script="filters.js target.js" if column.all_findings else "", **values)
        if causes[column].has_more:
            yield render(names.page("causes", column.key), "causes.html", column=column)
    for op, operator in site.operators.items():
        yield render(
            names.operator(op),
            "operator.html",
            op=op,
            operator=operator,
            found=findings.of_operator(site, op),
            grid=operators.grid(columns, op),
            calls={column: call_notes.calls_on(column.info, operator) for column in columns},
            practices=conventions.practices(site, op),
            unjudged=operators.unjudged(columns, op),
            curves=plots.curves(columns, op),
            histograms=plots.histograms(columns, op),
        )
    for column, finding in site.findings():
        origin = column.origin(finding.example)
        yield render(
            column.page_of(finding),
            "finding.html",
            script="copy.js",
            column=column,
            finding=finding,
            elsewhere=list(findings.elsewhere(site, column, finding.example)),
            origin=origin,
            command=findings.command(column, finding.example),
            other_causes=findings.other_causes(column, finding),
        )
    for op, sections in sweeps.items():
        yield render(names.sweep(op), "accuracy.html", op=op, sections=sections)
    links = FindingLinks().add(site) if trends else FindingLinks()
    for point in (point for trend in trends for point in trend.points):
        if point.comparison:
            yield comparison_page(point.page, point.comparison, links, **shared)
