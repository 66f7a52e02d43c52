"""Running a case on a target. Every command that does so goes through `CaseRunner.run`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from opconform_worker.protocol import Reply, Status

from .. import dtypes
from ..cases.case import Case, Through
from ..expect.expectation import Expectation
from ..expect.readings import PreparedCase
from ..judge.checks import Answer, Judge
from ..judge.outcome import Outcome, gravest
from ..judge.tolerances import Table
from ..spec.spec import CallForm, Spec
from ..targets.launch import RunningTarget
from ..targets.worker import Worker
from ..terms import DERIVATIVES, JUDGED, Reason, Symptom, Verdict
from . import lacking, replies
from .calls import Binder, BoundCall, obstacle
from .execution import NOT_SENT, Arrays, Execution, Step, arrays_of
from .hangs import Hangs

_REFUSALS = (Status.RAISED, Status.UNSUPPORTED, Status.NO_SUCH_API)


def without_expectation(expectation: Expectation) -> Outcome:
    """The outcome of a case for which the reference has a problem."""
    if expectation.lacks_precision:
        return Outcome(Verdict.SKIPPED, reason=Reason.REFERENCE_PROBLEM, detail=expectation.problem)
    return Outcome(Verdict.ERROR, Symptom.HARNESS, Reason.REFERENCE_PROBLEM, expectation.problem)


@dataclass(eq=False)
class CaseRunner:
    """One operator's cases on one target."""

    spec: Spec
    target: RunningTarget
    table: Table
    timeout: float
    worker: Worker
    #: The central, ordinary case of the dtype in hand, which tells a missing kernel from a broken one.
    plainest: Case | None = None
    #: Those of other dtypes, for steps that were put off until all had their eager calls.
    earlier_plainest: dict[str, Case] = field(default_factory=dict)
    binder: Binder = field(default_factory=Binder)
    _refused: dict[tuple[object, ...], bool] = field(default_factory=dict)

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.table, self.target.speaks, self.target.info.version)

    def forms(self, names: Sequence[str] = ()) -> list[CallForm]:
        """The spec's, for the target's framework, version and device; of these `names`, if there are any."""
        forms = [
            form for form in self.spec.forms.get(self.target.speaks, []) if form.is_tried_on(self.target.info.device)
        ]
        return [form for form in forms if (not names or form.name in names) and form.covers(self.target.info.version)]

    def run(self, steps: Sequence[Step], worker: Worker | None = None, hangs: Hangs | None = None) -> list[Execution]:
        """Send the steps to a worker, and judge its replies. Those that `hangs` rules out are not sent."""
        refused = [lacking.for_step(self.target.info.lacks, step) for step in steps]
        if any(refused):
            pairs = list(zip(steps, refused, strict=True))
            sent = iter(self.run([step for step, outcome in pairs if not outcome], worker, hangs))
            return [Execution(step, NOT_SENT, outcome) if outcome else next(sent) for step, outcome in pairs]
        return self.judged(steps, self.send(steps, worker or self.worker, hangs or Hangs()))

    def judged(self, steps: Sequence[Step], answered: Sequence[Reply]) -> list[Execution]:
        return list(map(Execution, steps, answered, self._outcomes(steps, answered)))

    def run_case(self, case: Case, form: CallForm, check: str, mode: str, dtype: str = "") -> Execution | None:
        """None if the case cannot be put to this form and check.

        A derivative's cotangents take the dtypes of the outputs. Knowing the `dtype` of a sole output saves a call.
        """
        step = self.step(case, form, check, mode, dtype)
        return self.run([step])[0] if step else None

    def step(self, case: Case, form: CallForm, check: str, mode: str, dtype: str = "") -> Step | None:
        call = self._bind(case, form, check)
        if call is None:
            return None
        outputs: Arrays = ()
        if check in DERIVATIVES and dtype:
            outputs = [dtypes.cast(call.expectation.checks["output"][0].value, dtype)]
        elif check in DERIVATIVES:
            outputs = arrays_of(self.send([Step(call, "output")], self.worker, Hangs())[0].outputs)
        if check in DERIVATIVES and not call.takes_cotangents(outputs):
            return None
        return Step(call, check, mode, outputs)

    def _bind(self, case: Case, form: CallForm, check: str) -> BoundCall | None:
        prepared = PreparedCase.of(self.spec, case, [check])
        if prepared.expectation.problem or obstacle(form, prepared):
            return None
        # A shrunk case keeps its id, by which the shared binder may know it.
        call = Binder().bind(form, prepared)
        return call if call and (check not in DERIVATIVES or call.differentiable(check)) else None

    def send(self, steps: Sequence[Step], worker: Worker, hangs: Hangs) -> list[Reply]:
        tasks = [step.call.task(step.check, step.mode, self.timeout, step.outputs) for step in steps]
        answered, waiting = [NOT_SENT] * len(steps), list(range(len(steps)))
        while waiting := [position for position in waiting if not hangs.rules_out(steps[position])]:
            some = worker.run([tasks[position] for position in waiting])
            for position, reply in zip(waiting, some, strict=False):
                answered[position] = steps[position].call.restored(reply, tasks[position])
                hangs.note(steps[position], hung=reply.status in (Status.TIMED_OUT, Status.STALLED))
            waiting = waiting[len(some) :]
        return answered

    def _outcomes(self, steps: Sequence[Step], answered: Sequence[Reply]) -> list[Outcome]:
        pairs = list(zip(steps, answered, strict=True))
        meanings = [replies.interpret(step, reply, self.target, self._plainest_raises) for step, reply in pairs]
        judged = iter(self.judge.outcomes([meaning for meaning in meanings if isinstance(meaning, Answer)]))
        outcomes = []
        for (step, reply), meaning in zip(pairs, meanings, strict=True):
            outcome = meaning if isinstance(meaning, Outcome) else replies.with_side_effects(step, reply, next(judged))
            if step.check == "grad" and None in reply.outputs and outcome.verdict != Verdict.PASS:
                outcome = self._with_missing_gradient(step, reply, outcome)
            if reply.second_outputs is not None and outcome.verdict in JUDGED:
                # A device's call is made twice. If the bits differ, both results must meet the same budget.
                second = reply._replace(outputs=reply.second_outputs, second_outputs=None, written=None)
                outcome = gravest([outcome, *self._outcomes([step], [second])])._replace(repeats=False)
            if reply.kernel:
                outcome = outcome._replace(kernel=reply.kernel)
            outcomes.append(outcome._replace(needs_history=True) if reply.needs_history else outcome)
        return outcomes

    def _with_missing_gradient(self, step: Step, reply: Reply, outcome: Outcome) -> Outcome:
        if outcome.reason is Reason.GRADIENT_DROPPED and self._has_gradient_through_all_outputs(step):
            return Outcome(Verdict.FAIL, Symptom.SHAPE, Reason.GRADIENT_LOST, outcome.detail)
        if self.target.may_be_forward_only and not any(reply.outputs):
            return Outcome(Verdict.UNSUPPORTED, reason=Reason.NO_DERIVATIVE, detail="any input")
        return outcome

    def _has_gradient_through_all_outputs(self, step: Step) -> bool:
        """For a step whose gradient is through only some, which a backward pass may take as a reason to give none."""
        case = step.call.case
        if case.through == Through.ALL or step.check != "grad":
            return False
        call = self._bind(replace(case, through=Through.ALL.value), step.call.form, step.check)
        if call is None or not call.takes_cotangents(step.outputs):
            return False
        (reply,) = self.send([step._replace(call=call)], self.worker, Hangs())
        return reply.status is Status.OK and None not in reply.outputs

    def _plainest_raises(self, step: Step) -> bool:
        """Whether the same form raises in the same check and mode on the plainest case of the dtype."""
        case, form = self.earlier_plainest.get(step.call.case.dtype, self.plainest), step.call.form
        if case is None or case is step.call.case:
            return case is not None
        key = (case.id, form, step.check, step.mode)
        if key not in self._refused:
            self._refused[key] = False
            if call := self._bind(replace(case, derivatives=DERIVATIVES), form, step.check):
                plain_step = Step(call, step.check, step.mode, call.placeholder_outputs())
                (reply,) = self.send([plain_step], self.worker, Hangs())
                self._refused[key] = reply.status in _REFUSALS
        return self._refused[key]
