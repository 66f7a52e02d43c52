"""A finding in plain words, its place among the worst, and what stands beside it on its page."""

from collections.abc import Iterator
from typing import NamedTuple

from ...grouping import group_by
from ...judge.evidence import Evidence
from ...run.repro_command import repro_command
from ...store.example_order import example_order
from ...store.findings import FindingGroup, peers
from ...store.results import StoredResult
from ...terms import Verdict
from .. import notes
from ..causes import worst_findings
from ..text.gate_text import LostOperator, lost_operators
from .model import Column, Site
from .wording import listed

_SUBJECTS = {"grad": "The gradient of ", "grad2": "The second derivative of ", "jvp": "The forward derivative of "}
_PREDICATES = {
    "value": "gives wrong values",
    "precision": "is less accurate than its budget allows",
    "nan": "gives or loses a NaN",
    "overflow": "gives or loses an infinity",
    "pole": "gives the wrong value at a pole",
    "zero-sign": "gives a zero of the wrong sign",
    "ties": "does not share the cotangent among tied inputs",
    "dtype": "returns the wrong dtype",
    "shape": "returns the wrong shape",
    "mutation": "overwrites an input",
    "aliasing": "does not write its result where it should",
    "device": "returns its result on another device",
    "property": "breaks a property that defines it",
    "exception": "raises an exception on valid input",
    "accepted": "accepts invalid input",
    "law": "draws from the wrong law",
    "dependence": "gives draws that are not independent",
    "seed": "does not repeat its draws under a seed",
    "convention": "follows another convention",
    "crash": "kills the process",
    "memory": "runs out of memory",
    "hang": "does not return",
    "harness": "could not be judged, through a fault of opconform or the spec",
}
_SPECIAL = {"nan": ("nan", "NaN"), "overflow": ("inf", "an infinity")}


def shown(result: StoredResult) -> Evidence:
    """The evidence for the smallest input that is known to show the defect."""
    return result.evidence.smallest or result.evidence


def _predicate(example: StoredResult) -> str:
    evidence = shown(example)
    if example.symptom in _SPECIAL:
        word, name = _SPECIAL[example.symptom]
        due, got = (word in number for number in (evidence.expected, evidence.actual))
        if due != got:
            return f"gives {name} where none is due" if got else f"loses {name}"
    return _PREDICATES[example.symptom]


def sentence(finding: FindingGroup) -> tuple[str, str, str]:
    """What is wrong: the words before the operator's name, the name, and the words after it."""
    example, kinds = finding.example, finding.dtypes
    where = listed(kinds) if len(kinds) <= 3 else f"{example.finding_dtype} and {len(kinds) - 1} more dtypes"
    modes = "" if "eager" in finding.modes else f", in {listed(sorted(finding.modes))} mode"
    return _SUBJECTS.get(example.check, ""), example.subject, f" {_predicate(example)} in {where}{modes}."


def grouped(column: Column) -> dict[str, list[FindingGroup]]:
    headings = {Verdict.ERROR: "Errors", Verdict.IMPRECISE: "Imprecise", Verdict.DIFFERS: "Differing"}
    return group_by(worst_findings(column.all_findings), lambda finding: headings.get(finding.verdict, "Failing"))


def of_operator(site: Site, op: str) -> list[tuple[Column, FindingGroup]]:
    """On all targets, the worst first."""
    owners = {id(finding): column for column in site.columns for finding in column.findings.get(op, ())}
    ranked = worst_findings(finding for column in site.columns for finding in column.findings.get(op, ()))
    return [(owners[id(finding)], finding) for finding in ranked]


class Gate(NamedTuple):
    fresh: list[tuple[Column, FindingGroup, str]]  # each with the reason why the baseline does not cover it
    lost: list[LostOperator]
    known: int


def gate(site: Site) -> Gate | None:
    """What the baseline said of a site's only run."""
    summary = site.runs[0].summary
    if len(site.runs) > 1 or summary.assessment is None:
        return None
    columns = {column.target: column for column in site.columns}
    fresh = [(columns[finding.example.target], finding, summary.remark(finding)) for finding in summary.red]
    return Gate(fresh, lost_operators(summary), sum(column.knows(finding) for column, finding in site.findings()))


def elsewhere(site: Site, column: Column, example: StoredResult) -> Iterator[tuple[Column, StoredResult]]:
    """The other targets and versions on the same input. Another run's case of that id may have had other numbers."""
    origin = column.origin(example)
    digest = origin.run.store.digest(example.case)
    alike = {id(run): peers(run.store, example) for run in site.runs if run.store.digest(example.case) == digest}
    earlier = [step.column for step in site.history(column) if step.column not in column.parts]
    seen = set(column.parts)
    for other in [*site.columns, *earlier]:
        results = (alike.get(id(part.run), {}).get(part.target) for part in reversed(other.parts) if part not in seen)
        if result := next(filter(None, results), None):
            yield other, result
        seen.update(other.parts)


def command(column: Column, result: StoredResult, by_case: bool = False) -> str:
    origin = column.origin(result)
    store = origin.run.store
    return repro_command(store.folder, store.info, result._replace(target=origin.target), by_case)


class OtherCause(NamedTuple):
    defects: list[notes.Defect]  # empty if none is recorded
    example: StoredResult
    command: str


def other_causes(column: Column, finding: FindingGroup) -> list[OtherCause]:
    """The finding's results that the records put down to something else than its example."""

    def causes_of(result: StoredResult) -> frozenset[notes.Cause]:
        return frozenset(defect.cause for defect in notes.explaining(column.info, result))

    recorded = any(notes.recorded(column.info, name) for name in finding.ids)
    groups = group_by(finding.results if recorded else (), causes_of)
    groups.pop(causes_of(finding.example), None)
    examples = sorted((min(results, key=example_order) for results in groups.values()), key=example_order)
    return [OtherCause(notes.explaining(column.info, each), each, command(column, each, True)) for each in examples]
