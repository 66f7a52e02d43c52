"""What a run says about a workload: how each of its calls fares on each target."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from ..grouping import group_by
from ..store.database import Store
from ..store.info import RunInfo
from ..store.results import StoredResult
from ..store.severity import worst_first
from ..targets.info import TargetInfo
from ..terms import GATING, Reason, Verdict
from ..workloads.replay.plan import PlannedCall, ReplayPlan
from .reachable import ReachableCause, reachable_causes


class CallVerdict(StrEnum):
    """In the order of a table's columns."""

    RIGHT = "right"
    IMPRECISE = "imprecise"
    WRONG = "wrong"
    DIFFERENT = "different by design"
    MISSING = "missing"
    NOT_JUDGED = "not judged"


#: A call has the first of these that any of its checks has. So it is right only if all were judged.
WORST_FIRST = tuple(CallVerdict[name] for name in ("WRONG", "MISSING", "IMPRECISE", "DIFFERENT", "NOT_JUDGED", "RIGHT"))
#: A result with up to this share of undecided elements counts by its others.
_FEW = 0.05
_OF_RESULTS = {
    **dict.fromkeys(GATING, CallVerdict.WRONG),
    Verdict.PASS: CallVerdict.RIGHT,
    Verdict.IMPRECISE: CallVerdict.IMPRECISE,
    Verdict.DIFFERS: CallVerdict.DIFFERENT,
    Verdict.UNSUPPORTED: CallVerdict.MISSING,
}


def has_few_undecided(result: StoredResult) -> bool:
    """Among a real call's many elements, some cancel so far that no budget means anything. All others have passed."""
    is_few = result.tally is not None and result.undecided <= _FEW * result.tally.elements
    return result.reason is Reason.BUDGET_TOO_WIDE and is_few


def _call_verdict(result: StoredResult) -> CallVerdict:
    if has_few_undecided(result):
        return CallVerdict.RIGHT
    return _OF_RESULTS.get(result.verdict, CallVerdict.NOT_JUDGED)


def _order(result: StoredResult) -> tuple[object, ...]:
    error = result.tally.normwise if result.tally else 0
    return WORST_FIRST.index(_call_verdict(result)), worst_first(result), -error, result.check != "output"


@dataclass(frozen=True)
class JudgedCall:
    call: PlannedCall
    verdict: CallVerdict
    results: tuple[StoredResult, ...]  # the worst first
    unjudged_checks: tuple[str, ...]  # those that it needs and that have no result


@dataclass(frozen=True, eq=False)
class TargetAnswer:
    """One target, with the workload in one dtype."""

    target: str
    info: TargetInfo
    title: str  # with the modes, if they were named
    dtype: str  # empty for the recorded ones
    calls: Sequence[JudgedCall]  # the worst first
    reachable: Sequence[ReachableCause]

    @cached_property
    def counts(self) -> Counter[CallVerdict]:
        return Counter(each.verdict for each in self.calls)

    @property
    def faults(self) -> list[JudgedCall]:
        """The calls that ran and were not right."""
        return self.having(CallVerdict.WRONG, CallVerdict.IMPRECISE, CallVerdict.DIFFERENT)

    def having(self, *verdicts: str) -> list[JudgedCall]:
        return [each for each in self.calls if each.verdict in verdicts]


@dataclass(frozen=True)
class ModelAnswer:
    plan: ReplayPlan
    targets: Sequence[TargetAnswer]
    is_complete: bool  # whether the run did all its work

    @property
    def worst_first(self) -> list[TargetAnswer]:
        return sorted(self.targets, key=lambda target: _place(target.calls[0])[:2])


def _of_forms_that_run(results: list[StoredResult]) -> list[StoredResult]:
    """Of one case. Those of all forms, if each lacks something."""
    lacking = {result.form for result in results if result.verdict == Verdict.UNSUPPORTED}
    if lacking == {result.form for result in results}:
        return results
    return [result for result in results if result.form not in lacking or result.verdict in GATING]


def _results_of(call: PlannedCall, results: Sequence[StoredResult]) -> Iterator[StoredResult]:
    """A backward call has the results of its forward one only where those stand in for its own."""
    for part in call.parts:
        stored = _of_forms_that_run([result for result in results if result.case == part.case])
        own = [result for result in stored if result.check in part.checks]
        is_stopped = not any(_call_verdict(result) is not CallVerdict.NOT_JUDGED for result in own)
        yield from own
        if is_stopped:
            yield from (
                each for each in stored if each.check == "output" and each not in own and each.verdict != "pass"
            )


def judged_call(call: PlannedCall, of_its_cases: Sequence[StoredResult]) -> JudgedCall:
    results = sorted(_results_of(call, of_its_cases), key=_order)
    present = {(result.case, result.check) for result in results}
    unjudged = [check for part in call.parts for check in part.checks if (part.case, check) not in present]
    verdicts = set(map(_call_verdict, results))
    if unjudged or call.without or call.too_large or not results:
        verdicts.add(CallVerdict.NOT_JUDGED)
    return JudgedCall(call, min(verdicts, key=WORST_FIRST.index), tuple(results), tuple(dict.fromkeys(unjudged)))


def _of_cases(store: Store, call: PlannedCall, by_case: dict[str, list[StoredResult]]) -> list[StoredResult]:
    """With the evidence of those that do not pass."""
    results = (each for case in dict.fromkeys(part.case for part in call.parts) for each in by_case.get(case, ()))
    return [result if result.verdict == Verdict.PASS else store.with_evidence(result) for result in results]


def _place(judged: JudgedCall) -> tuple[object, ...]:
    is_a_fault = judged.verdict in (CallVerdict.WRONG, CallVerdict.IMPRECISE, CallVerdict.DIFFERENT)
    return WORST_FIRST.index(judged.verdict), _order(judged.results[0]) if is_a_fault else (), -judged.call.count


def _title(info: RunInfo, target: str) -> str:
    modes = f" ({', '.join(info.selection.modes)})" if info.selection.modes else ""
    return info.title(target).removesuffix(" cpu") + modes


def model_answer(store: Store) -> ModelAnswer | None:
    """None for a run without a workload."""
    info, plan = store.info, store.info.selection.workload
    if plan is None:
        return None
    answers = []
    every = group_by(store.results(), lambda result: result.target)
    for target, facts in info.targets.items():
        by_case = group_by(every.get(target, ()), lambda result: result.case)
        for dtype, calls in group_by(plan.calls, lambda call: call.dtype).items():
            judged = sorted((judged_call(call, _of_cases(store, call, by_case)) for call in calls), key=_place)
            reachable = reachable_causes(plan, facts, (result for each in judged for result in each.results))
            answers.append(TargetAnswer(target, facts, _title(info, target), dtype, judged, reachable))
    return ModelAnswer(plan, answers, not info.unfinished_work() and (info.shard or (1, 1))[1] == 1)
