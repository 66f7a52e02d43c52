"""A workload's calls of one operator, on every target. They are large, so only one is held at a time."""

import contextlib
from collections.abc import Iterator, Sequence

from .. import memory_limit
from ..cases.case import Case
from ..cases.settings import UNFIT
from ..execute.calls import obstacle
from ..execute.schedule import Schedule
from ..expect.readings import PreparedCase
from ..judge.outcome import Outcome
from ..spec import suite
from ..spec.spec import CallForm, Spec
from ..store.results import Batch, StoredResult
from ..targets.launch import RunningTarget
from ..terms import STOPS_OTHER_CALLS, Reason, Verdict
from ..workloads.replay.cases import case_of, spec_of
from ..workloads.replay.plan import PlannedCase
from .alternatives import small_case, with_alternatives
from .operator import Work
from .preparing import prepared_for
from .recording import Recorded, result_of, run_and_record
from .small_examples import ExampleMaker


class _CallSchedule(Schedule):
    """A program makes each call in one way, so only one form gets it."""

    def forms_for(self, planned: PlannedCase) -> list[CallForm]:
        """In the program's own framework, the one that is most like its call comes first."""
        call, is_own = planned.call, self.target.speaks == planned.framework

        def distance(form: CallForm) -> tuple[bool, ...]:
            if form.call is None or form.model.absent:
                return (True,)
            # An operator takes a Python number where a function may want a tensor.
            unlike = not (call.scalars and form.call.style == "operator")
            if not is_own:
                return False, unlike
            return False, bool(form.mutates) != call.in_place, planned.api not in form.call.apis, unlike

        return sorted(self.runner.forms(self.selection.forms), key=distance)

    def replay(self, planned: PlannedCase, prepared: PreparedCase, plainest: Case) -> list[Recorded]:
        """A port takes any form that the target has, so in another framework they are tried until one runs."""
        self.forms, recorded = self.forms_for(planned), list[Recorded]()
        may_choose = self.target.speaks != planned.framework and not self.selection.forms
        while True:
            recorded += (latest := run_and_record(self, [prepared], plainest))
            lacking = {result.form for result, made in latest if made and result.verdict == Verdict.UNSUPPORTED}
            if not (may_choose and lacking):
                return recorded
            self.forms = [form for form in self.forms if form.name not in lacking and not obstacle(form, prepared)]
            if not self.forms:
                return recorded

    def _gets_case(self, form: CallForm, case: Case) -> bool:
        return bool(self.selection.forms)


class _OperatorReplay:
    def __init__(self, work: Work, spec: Spec, stack: contextlib.ExitStack) -> None:
        self.work, self.selection, self.spec, self.stack = work, work.selection, spec, stack
        self._schedules: dict[tuple[Spec, str], tuple[_CallSchedule, ExampleMaker]] = {}

    def _schedule(self, spec: Spec, target: RunningTarget) -> tuple[_CallSchedule, ExampleMaker]:
        if (spec, target.name) not in self._schedules:
            schedule = _CallSchedule(spec, target, self.work.table, self.selection)
            self.stack.callback(schedule.close)
            self._schedules[spec, target.name] = (schedule, ExampleMaker(schedule))
        return self._schedules[spec, target.name]

    def _prepared(self, planned: PlannedCase, targets: Sequence[RunningTarget]) -> PreparedCase | str:
        """Or why there are no inputs."""
        spec = spec_of(self.spec, planned.call)
        try:
            memory_limit.require(planned.elements * memory_limit.BYTES_PER_ELEMENT)
            case = case_of(spec, planned.call, planned.id, self.selection.seed)
        except (*UNFIT, OverflowError, MemoryError) as problem:
            return str(problem)
        return next(prepared_for(targets, spec, [case], self.selection.all_checks))[0]

    def _results(self, planned: PlannedCase, prepared: PreparedCase, target: RunningTarget) -> list[StoredResult]:
        schedule, examples = self._schedule(prepared.spec, target)
        plainest = small_case(prepared.spec, planned.call, self.selection.seed) or prepared.case
        recorded = schedule.replay(planned, prepared, plainest)
        if not planned.call.output:
            # Of a backward call, the forward one matters only if it keeps the gradient from being judged.
            has_gradient = any(result.check == "grad" for result, _ in recorded)
            recorded = [
                each
                for each in recorded
                if each.result.check != "output" or each.result.symptom in STOPS_OTHER_CALLS or not has_gradient
            ]
        return with_alternatives(examples.add_to(recorded), self.spec, planned.call, schedule.runner)

    def batches(self, mix: tuple[str, ...]) -> list[Batch]:
        op, dtype, selection = self.spec.op, "+".join(mix), self.selection
        waiting = [target for target in self.work.targets if (op, dtype, target.name) not in self.work.done]
        labels = self.work.strategies.get(op)
        results: dict[str, list[StoredResult]] = {target.name: [] for target in waiting}
        digests = {}
        for planned in selection.planned(self.spec, mix) if waiting else ():
            if labels and planned.label not in labels:
                continue
            prepared = self._prepared(planned, waiting)
            digests[planned.id] = "" if isinstance(prepared, str) else prepared.case.digest
            for target in waiting:
                if isinstance(prepared, str):
                    key = (planned.id, target.name, "function", "eager", "output")
                    outcome = Outcome(Verdict.SKIPPED, reason=Reason.REFERENCE_PROBLEM, detail=prepared)
                    results[target.name].append(result_of(key, outcome))
                else:
                    results[target.name] += self._results(planned, prepared, target)
            del prepared  # before the next is made
        return [Batch(op, dtype, name, each, digests) for name, each in results.items()]


def replay_operator(work: Work, op: str) -> Iterator[Batch]:
    spec = suite.load(work.selection.suites, notice_edits=False).specs[op]
    with contextlib.ExitStack() as stack:
        replay = _OperatorReplay(work, spec, stack)
        for mix in work.selection.mixes(spec):
            yield from replay.batches(mix)
