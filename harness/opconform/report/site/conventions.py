"""The conventions on an operator's page: who follows each, who was tested and does not, and who was not tested."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...expect.readings import GENERAL_CONVENTIONS
from ...spec.description import ConventionInfo
from ...store.results import StoredResult
from ...terms import JUDGED, Verdict
from .model import Column, Site
from .standings import VerdictCounts

#: A case, a digest of its inputs, and a check.
Question = tuple[str, str, str]


@dataclass(frozen=True)
class Practice:
    """A convention. An input is known to test it if some target follows it there."""

    name: str
    convention: ConventionInfo
    following: Counter[Column] = field(default_factory=Counter)  # how many results of each target follow it
    #: The other judged results of each target on the inputs that test it.
    otherwise: dict[Column, VerdictCounts] = field(default_factory=dict)


def _name(result: StoredResult) -> str:
    """A run of format 1 may not name the convention that a result follows."""
    return result.convention or (result.message if result.verdict == Verdict.DIFFERS else "")


def _answers(column: Column, op: str, cases: set[str]) -> Iterator[tuple[Question, StoredResult]]:
    """From the latest of its runs that has each."""
    answered: set[tuple[object, ...]] = set()
    for part in reversed(column.parts):
        digests = part.run.store.digests(op)
        for result in part.run.store.of_cases(cases, part.target):
            question = result.case, digests.get(result.case, ""), result.check
            if result.verdict != Verdict.SKIPPED and (call := (question, result.form, result.mode)) not in answered:
                answered.add(call)
                yield question, result


def _followed(site: Site, op: str) -> dict[str, StoredResult]:
    examples = (reason.example for column in site.columns for reason in column.reasons.get(op, ()))
    return {name: example for example in examples if (name := _name(example))}


def practices(site: Site, op: str) -> list[Practice]:
    present, followed = {column.info.spoken for column in site.columns}, _followed(site, op)
    found = {
        name: Practice(name, convention)
        for name, convention in site.operators[op].conventions.items()
        if name in followed or not convention.frameworks or not present.isdisjoint(convention.frameworks)
    }
    for name in sorted(followed.keys() - found.keys()):
        # No spec names the general conventions, and a run of format 1 describes none.
        general = GENERAL_CONVENTIONS.get(name)
        found[name] = Practice("", ConventionInfo(summary=general.summary if general else followed[name].message))
    cases = {case for run in site.runs if followed for case in run.store.cases_with_conventions(op)}
    answers = {column: list(_answers(column, op, cases)) for column in site.columns if cases}
    testing: dict[str, set[Question]] = defaultdict(set)
    for column, own in answers.items():
        for question, result in own:
            if (name := _name(result)) in found:
                testing[name].add(question)
                found[name].following[column] += 1
    for name, questions in testing.items():
        for column, own in answers.items():
            verdicts = (column.verdict_of(result) for question, result in own if question in questions)
            found[name].otherwise[column] = VerdictCounts(Counter(verdict for verdict in verdicts if verdict in JUDGED))
    return list(found.values())
