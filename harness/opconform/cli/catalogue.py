"""opconform list and opconform show"""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Option

from .. import option_values
from ..errors import one_of
from ..terms import PROFILES, SCHEMA
from . import options

if TYPE_CHECKING:
    from ..spec.spec import Spec


def _list_calls(workload: str, ops: Sequence[str], suites: tuple[str, ...], as_json: bool) -> None:
    from ..report.text import call_listing
    from ..report.text.terminal import show
    from ..spec.suite import load
    from ..workloads.opening import open_workload
    from ..workloads.replay.planning import translations

    catalogue = load(suites)
    chosen = set(catalogue.names(ops))
    entries = [call_listing.entry(*each) for each in translations(open_workload(workload), catalogue)]
    entries = [entry for entry in entries if not ops or entry["op"] in chosen]
    if as_json:
        print(json.dumps(entries, indent=1))
    else:
        show(call_listing.lines(entries))


def list_operators(
    op: options.Ops = None,
    workload: Annotated[str | None, Option(metavar="FILE|NAME", help="List this workload's calls instead.")] = None,
    suite: options.Suites = None,
    as_json: options.Json = False,
) -> None:
    """List the operators, and the frameworks that have each."""
    from ..report.text.terminal import columns, show
    from ..spec.suite import load

    if workload is not None:
        return _list_calls(workload, option_values.words(op), option_values.paths(suite), as_json)
    specs = load(option_values.paths(suite)).select(option_values.words(op))
    entries, rows = [], []
    for spec in sorted(specs, key=lambda spec: (spec.family, spec.op)):
        calls = {name: [form.call.text for form in forms if form.call] for name, forms in spec.forms.items()}
        absent = {name: own[0].model.absent for name, own in spec.forms.items() if all(f.model.absent for f in own)}
        facts = {"op": spec.op, "family": spec.family, "summary": spec.model.summary, "dtypes": spec.dtypes}
        entries.append({"schema": SCHEMA, **facts, "calls": {k: v for k, v in calls.items() if v}, "absent": absent})
        having = " ".join(name for name in spec.forms if name not in absent)
        rows.append([spec.family, spec.op, having, spec.model.summary])
    if as_json:
        print(json.dumps(entries, indent=1))
    else:
        show(columns(rows))


def show_operator(
    op: options.Operator,
    cases: Annotated[bool, Option("--cases", help="List the ids of its cases.")] = False,
    profile: Annotated[str, Option(metavar="P", help="The profile whose cases are counted or listed.")] = "standard",
    suite: options.Suites = None,
) -> None:
    """Show an operator's arguments, reference, calls and conventions."""
    from ..report.text.terminal import columns, show
    from ..selection import Selection
    from ..spec.suite import load

    spec = load(option_values.paths(suite)).one(op)
    selection = Selection(profile=one_of("profile", profile, PROFILES))
    ids = [case.id for mix in selection.mixes(spec) for case in selection.generate_with_variants(spec, mix)]
    if cases:
        show(ids)
        return
    rows = [
        ["spec", spec.document.name],
        ["family", spec.family],
        ["kind", spec.model.kind],
        ["dtypes", " ".join(spec.dtypes)],
        ["reference", spec.model.reference],
        ["accuracy", spec.accuracy],
        ["cases", f"{len(ids)} in the {profile} profile"],
    ]
    rows += _details(spec)
    for name, variant in spec.variants.items():
        rows += [[f"variant {name}", variant.model.summary], *_changes(variant, spec)]
    show([f"{spec.op}: {spec.model.summary}", "", *columns(rows)])


def _details(spec: "Spec") -> list[list[str]]:
    from ..spec.description import argument

    rows = [[f"argument {name}", argument(arg)] for name, arg in spec.args.items()]
    for framework, forms in spec.forms.items():
        for form in forms:
            said = [
                form.call.text if form.call else None,
                *(f"{sign} {name}" for sign, name in form.afterwards),
                "; ".join(f"{name}: {text}" for name, text in form.model.layout.items()),
                form.model.when and f"when {form.model.when}",
                form.model.absent and f"absent: {form.model.absent}",
            ]
            rows.append([f"{framework} {form.name}", "  ".join(filter(None, said))])
    for name, each in spec.model.conventions.items():
        rows.append([f"convention {name}", f"{', '.join(each.frameworks or ['any'])}: {each.summary} ({each.source})"])
    rows += [[f"skips {name}", reason] for name, reason in spec.model.skip.items()]
    return rows


def _changes(variant: "Spec", spec: "Spec") -> list[list[str]]:
    def details(each: "Spec") -> list[list[str]]:
        return [["reference", each.model.reference], ["dtypes", " ".join(each.dtypes)], *_details(each)]

    inherited = details(spec)
    rows = [row for row in details(variant) if row not in inherited]
    rows += [[f"argument {name}", "not taken"] for name in spec.args if name not in variant.args]
    return [[f"  {label}", text] for label, text in rows]
