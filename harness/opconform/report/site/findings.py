"""A finding in plain words, its place among the worst, and what stands beside it on its page."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ... import dtypes
from ...judge.evidence import Evidence
from ...run.repro_command import repro_command
from ...spec.strategies import strategy_of
from ...store.findings import FindingGroup, peers
from ...store.results import StoredResult
from ...terms import GATING, Verdict
from ..text.gate_text import LostOperator, lost_operators
from .model import Column, Site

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


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def sentence(finding: FindingGroup) -> tuple[str, str, str]:
    """What is wrong: the words before the operator's name, the name, and the words after it."""
    example, kinds = finding.example, finding.dtypes
    where = _listed(kinds) if len(kinds) <= 3 else f"{example.dtype} and {len(kinds) - 1} more dtypes"
    modes = "" if "eager" in finding.modes else f", in {_listed(sorted(finding.modes))} mode"
    return _SUBJECTS.get(example.check, ""), example.op, f" {_predicate(example)} in {where}{modes}."


def harm(finding: FindingGroup) -> tuple[int, int, int]:
    """For sorting, the worst first. A silently wrong answer to everyday input does more harm than most crashes."""
    example = finding.example
    rounding = dtypes.format_of(example.dtype).u if example.dtype in (*dtypes.FLOATS, *dtypes.COMPLEX) else 0
    gross = example.symptom == "value" and (example.ulps or 0) * rounding > 0.01
    points = (
        3 * (finding.verdict == Verdict.CRASH or example.symptom == "law" or gross)
        + 2 * strategy_of(example.strategy).everyday
        + 2 * ("float32" in finding.verdicts)
        + (example.check in ("output", "distribution"))
        + (example.check not in ("grad2", "jvp"))
        + (Verdict.PASS in finding.others.values())
        + ("eager" in finding.modes)
    )
    gravity = Verdict.FAIL.gravity if finding.verdict in GATING else finding.verdict.gravity
    return -gravity, -points, -len(finding.cases)


def _ranked(column: Column) -> list[FindingGroup]:
    return sorted(itertools.chain.from_iterable(column.findings.values()), key=harm)


def grouped(column: Column) -> dict[str, list[FindingGroup]]:
    headings = {Verdict.ERROR: "Errors", Verdict.IMPRECISE: "Imprecise", Verdict.DIFFERS: "Differing"}
    groups = itertools.groupby(_ranked(column), lambda finding: headings.get(finding.verdict, "Failing"))
    return {heading: list(found) for heading, found in groups}


def _varied(ranked: Iterable[FindingGroup]) -> list[FindingGroup]:
    """Two of each symptom at a time, so that wrong values do not hide every crash."""
    seen = Counter[str]()

    def turn(finding: FindingGroup) -> int:
        seen[finding.example.symptom] += 1
        return (seen[finding.example.symptom] - 1) // 2

    return sorted(ranked, key=turn)


def worst(site: Site, most: int) -> list[tuple[Column, FindingGroup]]:
    """The targets take turns, each with one finding for an operator. Mild findings count only if none fails."""
    grave = any(finding.verdict.gravity >= Verdict.FAIL.gravity for _, finding in site.findings())
    turns = []
    for column in site.columns:
        firsts: dict[str, FindingGroup] = {}
        for finding in _ranked(column):
            if not grave or finding.verdict.gravity >= Verdict.FAIL.gravity:
                firsts.setdefault(finding.example.op, finding)
        turns.append([(column, finding) for finding in _varied(firsts.values())])
    return [entry for turn in itertools.zip_longest(*turns) for entry in turn if entry][:most]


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
    digest = column.run.store.digest(example.case)
    alike = {id(run): peers(run.store, example) for run in site.runs if run.store.digest(example.case) == digest}
    for other in dict.fromkeys([*site.columns, *site.history(column)]):
        if other is not column and (result := alike.get(id(other.run), {}).get(other.target)):
            yield other, result


def command(column: Column, example: StoredResult) -> str:
    store = column.run.store
    return repro_command(store.folder, store.info, example.finding or example.case, example.target)
