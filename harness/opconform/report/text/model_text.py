"""The answer about a workload, in the terminal."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rich.text import Text

from ...errors import harmless
from ...gate.summary import Summary
from ...grouping import group_by
from ...run.repro_command import repro_command
from ...store.database import Store
from ...store.severity import is_chosen
from ...terms import Severity
from ..model_answer import CallVerdict, JudgedCall, ModelAnswer, TargetAnswer, model_answer
from ..site.wording import counted
from . import model_words as words
from .cause_text import clipped, some_of
from .run_text import run_report
from .terminal import columns, headed, where_to_look

T = TypeVar("T")
Lines = Iterator[str | Text]

#: How many entries of each sort a screen has room for, which the targets share.
_ROOM = 4


def _operators(calls: Sequence[JudgedCall]) -> str:
    return some_of(list(dict.fromkeys(words.operator(each.call) for each in calls)), 6)


@dataclass(frozen=True)
class _ModelText:
    answer: ModelAnswer
    summary: Summary
    folder: Path
    verbose: bool
    severities: Collection[Severity]

    def first(self, entries: Sequence[T], least: int = 1) -> Sequence[T]:
        return entries if self.verbose else entries[: max(_ROOM // len(self.answer.targets), least)]

    def line(self, text: str) -> str:
        return text if self.verbose else clipped(text)

    def fault(self, target: TargetAnswer, judged: JudgedCall) -> Lines:
        call, result = judged.call, judged.results[0]
        yield headed(judged.verdict, self.line(f"{call.op}  {words.layer(call)}"))
        said = [call.text, words.cuts(call) and f"cut: {words.cuts(call)}", words.problem(judged)]
        said += words.records(self.answer.plan, target, judged)
        yield from (self.line(f"  {text}") for text in said if text)
        if judged.verdict is CallVerdict.WRONG:
            yield f"  {repro_command(self.folder, self.summary.info, result, by_case=True)}"

    def faults(self, target: TargetAnswer) -> Lines:
        """The worst of each operator comes before the second of any."""
        found = [each for each in target.faults if is_chosen(each.results[0], self.severities)]
        kinds = group_by(found, lambda each: (each.verdict, each.call.op)).values()
        turns = {id(each): turn for own in kinds for turn, each in enumerate(own)}
        ranked = sorted(found, key=lambda each: (each.verdict is not CallVerdict.WRONG, turns[id(each)]))
        for judged in (shown := self.first(ranked)):
            yield from self.fault(target, judged)
        for verdict, rest in group_by(ranked[len(shown) :], lambda each: each.verdict).items():
            what = "further call" if any(each.verdict is verdict for each in shown) else "call"
            yield headed(verdict, self.line(f"{counted(len(rest), what)}, of {_operators(rest)}"))

    def missing(self, target: TargetAnswer) -> Lines:
        groups = sorted(group_by(target.having(CallVerdict.MISSING), words.remedy).items(), key=lambda g: -len(g[1]))
        for remedy, calls in (shown := self.first(groups, 2)):
            only_gradients = "the gradient of " * all(each.results[0].check == "grad" for each in calls)
            what = f"{counted(len(calls), 'call')}, of {only_gradients}{_operators(calls)}"
            yield headed(CallVerdict.MISSING, self.line(f"{what}: {remedy}"))
            for each in calls if self.verbose else ():
                yield f"  {words.layer(each.call)}  {each.call.text}  {words.problem(each)}"
        if rest := [each for _, calls in groups[len(shown) :] for each in calls]:
            yield headed(CallVerdict.MISSING, self.line(f"{counted(len(rest), 'further call')}, of {_operators(rest)}"))

    def not_judged(self, calls: Sequence[JudgedCall]) -> Lines:
        groups = list(words.by_reason(calls).items())
        for why, own in (shown := self.first(groups, 2)):
            yield headed(CallVerdict.NOT_JUDGED, self.line(f"{counted(len(own), 'call')}, of {_operators(own)}: {why}"))
            yield from (f"  {words.layer(each.call)}  {each.call.text}" for each in own if self.verbose)
        if rest := [each for _, own in groups[len(shown) :] for each in own]:
            yield headed(
                CallVerdict.NOT_JUDGED, self.line(f"{counted(len(rest), 'further call')}, of {_operators(rest)}")
            )

    def reachable(self, target: TargetAnswer) -> Lines:
        causes = target.reachable
        for cause in (shown := self.first(causes, 0)):
            version = "" if cause.confirmed else " in another version"
            yield headed("known", self.line(f"{some_of(cause.operators)}{version}, on other values: {cause.summary}"))
        if rest := causes[len(shown) :]:
            operators = some_of(list(dict.fromkeys(op for cause in rest for op in cause.operators)), 6)
            what = counted(len(rest), "further defect" if shown else "defect")
            yield headed("known", self.line(f"{what} that other values could meet, in {operators}"))

    def blocks(self) -> Lines:
        """What is judged on no target is said once."""
        targets = self.answer.worst_first
        unjudged = [target.having(CallVerdict.NOT_JUDGED) for target in targets]
        reasons = [{(each.call.text, words.why_not_judged(each)) for each in own} for own in unjudged]
        shared = set.intersection(*reasons)

        def is_shared(judged: JudgedCall) -> bool:
            return (judged.call.text, words.why_not_judged(judged)) in shared

        for target, own in zip(targets, unjudged, strict=True):
            lines = [
                *self.faults(target),
                *self.missing(target),
                *self.not_judged([e for e in own if not is_shared(e)]),
            ]
            lines += self.reachable(target)
            if lines:
                yield from ([Text(harmless(words.title(target)), "bold")] if len(targets) > 1 else [])
                yield from (*lines, "")
        yield from self.not_judged(list(filter(is_shared, unjudged[0])))

    def cuts(self) -> Lines:
        plan = self.answer.plan
        if calls := words.cut_calls(plan):
            operators = some_of(list(dict.fromkeys(call.op or "" for call in calls)), 6)
            what = f"{counted(len(calls), 'call')}, of {operators}"
            yield headed("cut", f"{what}: batch axes were cut to fit --max-elements {plan.max_elements}")
        for call in calls if self.verbose else ():
            yield f"  {words.layer(call)}  {call.op}  {words.cuts(call)}"

    def lines(self) -> Lines:
        """Under a baseline, what matters is what has changed."""
        plan, summary = self.answer.plan, self.summary
        yield from (
            f"{plan.name}: {words.introduction(plan)}",
            "",
            *columns(words.table(self.answer), numeric=True),
            "",
        )
        if summary.assessment:
            yield from (*run_report(summary, self.folder, self.verbose, self.severities)[:-1], *self.cuts())
        else:
            yield from (*self.blocks(), *self.cuts(), *summary.left_out)
        if few := words.undecided(self.answer):
            yield headed("note", few)
        yield from (where_to_look(self.folder), Text(harmless(words.sentence(self.answer)), "bold"))


def report(
    summary: Summary, folder: Path, verbose: bool = False, severities: Collection[Severity] = ()
) -> list[str | Text]:
    """The answer about the run's workload, or its causes if it has none."""
    with Store.open(folder) as store:
        answer = model_answer(store)
    if answer is None:
        return run_report(summary, folder, verbose, severities)
    return list(_ModelText(answer, summary, folder, verbose, severities).lines())
