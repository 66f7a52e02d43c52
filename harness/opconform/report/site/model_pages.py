"""The page of a workload: the answer about the model, and each of its calls."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...grouping import group_by
from ...store.findings import FindingGroup
from ...store.folders import INDEX
from ...store.results import StoredResult
from ...workloads.replay.plan import PlannedCall
from ..model_answer import WORST_FIRST, CallVerdict, JudgedCall, ModelAnswer, TargetAnswer, model_answer
from . import names
from .columns import Column, OpenRun

#: The verdict of a result whose colour and mark each verdict of a call has.
STYLES = dict(zip(CallVerdict, ("pass", "imprecise", "fail", "differs", "unsupported", "skipped"), strict=True))


@dataclass(frozen=True)
class CallRow:
    call: PlannedCall
    cells: Sequence[JudgedCall]  # one for each target


@dataclass(frozen=True)
class ModelPage:
    name: str
    run: OpenRun
    answer: ModelAnswer
    columns: Sequence[Column]  # of the whole site

    def bar(self, target: TargetAnswer) -> Counter[str]:
        return Counter({STYLES[verdict]: count for verdict, count in target.counts.items()})

    def finding_page(self, result: StoredResult) -> str:
        """Empty if it has none, as when a later run has replaced the result."""
        for column in self.columns:
            if any(part.run is self.run and part.target == result.target for part in column.parts):
                pages = map(column.page_of, column.findings.get(result.op, ()))
                return page if (page := column.page_of(FindingGroup(result))) in pages else ""
        return ""

    def tables(self) -> Iterator[tuple[str, list[TargetAnswer], list[CallRow]]]:
        """For each dtype, its targets and its calls, the worst first."""
        for dtype, targets in group_by(self.answer.targets, lambda target: target.dtype).items():
            judged = [{id(each.call): each for each in target.calls} for target in targets]
            calls = (call for call in self.answer.plan.calls if call.dtype == dtype)
            rows = [CallRow(call, [own[id(call)] for own in judged]) for call in calls]
            yield dtype, targets, sorted(rows, key=lambda row: min(WORST_FIRST.index(c.verdict) for c in row.cells))


def model_pages(runs: Sequence[OpenRun], columns: Sequence[Column]) -> list[ModelPage]:
    """The site of one run opens on the answer."""
    pages = []
    for number, run in enumerate(runs, 1):
        if answer := model_answer(run.store):
            name = INDEX if len(runs) == 1 else names.page("model", answer.plan.name, str(number))
            pages.append(ModelPage(name, run, answer, columns))
    return pages
