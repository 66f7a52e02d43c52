"""Which forms, checks and modes each case gets on a target, and in which order they run.

Outputs come first. Derivatives, distributions and graph modes follow in waves, since each builds on the step before.
"""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opconform_worker.protocol import Status

from ..cases.case import Case, Validity
from ..cases.profiles import is_compiled
from ..cases.settings import LONG
from ..expect.readings import PreparedCase
from ..judge.examples import example_mistake
from ..judge.outcome import Outcome
from ..judge.tolerances import Table
from ..selection import Selection
from ..spec.spec import CallForm, Spec
from ..spec.strategies import FAR, ORDINARY, REAL_SIZE, strategy_of
from ..targets.launch import RunningTarget
from ..targets.worker import Worker
from ..terms import DERIVATIVES, GATING, Reason, Symptom, Verdict, mode_named
from . import eager_sample, lacking
from .calls import BoundCall, obstacle
from .execution import NOT_SENT, Execution, Step
from .hangs import Hangs
from .joint_steps import JointRunner
from .replies import WITHOUT_ANSWER
from .runner import CaseRunner, without_expectation

_BAD_INPUT = (Validity.OUTSIDE, Validity.INVALID)
_NEED_THE_EAGER_CALL = (Status.RAISED, Status.MODE_NOT_USED)


def _is_plainest(case: Case) -> bool:
    return case.central and case.strategy == ORDINARY and not case.layouts


def _kinds_of_wrong_result(executions: Sequence[Execution]) -> set[tuple[str, Symptom]]:
    """A worker itself confirms the calls that give no result."""
    failing = (each for each in executions if each.outcome.verdict == Verdict.FAIL)
    return {(each.step.check, each.outcome.symptom) for each in failing if each.reply.status is Status.OK}


def _fits_a_graph(call: BoundCall) -> bool:
    form = call.form.model
    return call.written is None and not (call.expectation.law or form.updates or form.copies or form.kernel)


def _skipped(reason: Reason) -> Outcome:
    return Outcome(Verdict.SKIPPED, reason=reason)


@dataclass(eq=False)
class Schedule:
    """With `every_form`, all forms get every case and check."""

    spec: Spec
    target: RunningTarget
    table: Table
    selection: Selection
    every_form: bool = False

    def __post_init__(self) -> None:
        target, selection = self.target, self.selection
        self.runner = CaseRunner(self.spec, target, self.table, selection.timeout, target.worker())
        self.joint_runner, self.hangs = JointRunner(self.runner), Hangs()
        #: Graph steps that wait for those of the other dtypes, since a graph's first call costs the most.
        self.put_off: list[Step] = []
        #: Calls that have begun in a graph, and have had no eager step.
        self._without_eager: set[BoundCall] = set()
        #: Likewise, where only graphs were asked for. If one raises or is not compiled, it starts over eagerly.
        self._eager_if_refused: set[BoundCall] = set()
        self.forms = self.runner.forms(selection.forms)
        self.checks, self.modes = selection.all_checks, selection.modes_among(target.info.modes)
        offered = [check for check in self.checks if check not in target.info.lacks]
        self.derivatives = [check for check in DERIVATIVES if check in offered and self._is_affordable(check)]
        # Empty tensors and bad input are what make kernels write out of bounds, so they get a worker of their own.
        self.risky_input_worker = target.worker()
        self._seen_in_new_worker: set[tuple[str, Symptom]] = set()

    def close(self) -> None:
        if self.target.kept_worker:
            self.target.kept_worker.end_operator()
        else:
            self.runner.worker.close()
            self.risky_input_worker.close()

    def run(
        self, cases: Sequence[PreparedCase], plainest: Case, may_put_off: bool = False
    ) -> tuple[list[Execution], list[tuple[Case, Outcome]]]:
        """Runs one dtype's cases. Beside the executions, it gives each case that has no call, with the reason.

        A device's worker may have been harmed by earlier calls, so each new kind of wrong result is run in a new one.
        """
        kept = self.target.kept_worker
        if kept is None:
            return self._run(cases, plainest, may_put_off)
        was_running, hangs, put_off = kept.is_running, copy.deepcopy(self.hangs), list(self.put_off)
        executions, uncalled = self._run(cases, plainest, may_put_off)
        if was_running and _kinds_of_wrong_result(executions) - self._seen_in_new_worker:
            kept.close()
            self.hangs, self.put_off = hangs, put_off
            executions, uncalled = self._run(cases, plainest, may_put_off)
        self._seen_in_new_worker |= _kinds_of_wrong_result(executions)
        return executions, uncalled

    def _run(
        self, cases: Sequence[PreparedCase], plainest: Case, may_put_off: bool = False
    ) -> tuple[list[Execution], list[tuple[Case, Outcome]]]:
        self.runner.plainest = plainest
        if may_put_off:
            self.runner.earlier_plainest[plainest.dtype] = plainest
        calls, uncalled = [], []
        for prepared in filter(self._takes, cases):
            chosen = self._calls(prepared)
            if isinstance(chosen, Outcome):
                uncalled.append((prepared.case, chosen))
            else:
                calls += chosen
        executions: list[Execution] = []
        for worker, empty in ((self.runner.worker, False), (self.risky_input_worker, True)):
            valid = [call for call in calls if call.case.validity not in _BAD_INPUT and call.case.empty == empty]
            steps = [self._first_step(call, plainest) for call in valid if self._has_a_mode(call)]
            executions += self._run_waves(steps, worker, may_put_off and not empty)
            # These are the signs of a kernel that writes out of bounds, which the next dtype must not inherit.
            if any(each.outcome.symptom in (Symptom.SHAPE, Symptom.CRASH) for each in executions):
                worker.close()
        self._without_eager.clear()
        executions += self._run_bad_input([call for call in calls if call.case.validity in _BAD_INPUT])
        return [execution for execution in executions if self._is_wanted(execution.step)], uncalled

    def run_put_off(self) -> list[Execution]:
        steps, self.put_off = self.put_off, []
        return [
            execution for execution in self._run_waves(steps, self.runner.worker) if self._is_wanted(execution.step)
        ]

    def _has_a_mode(self, call: BoundCall) -> bool:
        return "eager" in self.modes or any(self._graph_modes(call))

    def _first_step(self, call: BoundCall, plainest: Case) -> Step:
        if eager_sample.begins_in_graphs(self.target, self.selection):
            self._eager_if_refused.add(call)
            return Step(call, "output", eager_sample.MODE)
        if (
            not eager_sample.is_sampled(self.target, self.selection)
            or not _fits_a_graph(call)
            or eager_sample.includes(call.spec, call.case, plainest)
            or any(self._graph_modes(call))
        ):
            return Step(call, "output")
        self._without_eager.add(call)
        return Step(call, "output", eager_sample.MODE)

    def _starting_over(self, executions: Sequence[Execution]) -> tuple[list[Execution], list[Step]]:
        """The executions that stand, and the eager steps that replace the others."""
        standing, steps = [], []
        for execution in executions:
            call = execution.step.call
            if call in self._eager_if_refused and execution.reply.status in _NEED_THE_EAGER_CALL:
                steps.append(Step(call, "output"))
            else:
                standing.append(execution)
            self._eager_if_refused.discard(call)
        return standing, steps

    def _eager_repeat(self, before: Execution) -> list[Step]:
        """Of a step that a graph did not take or got wrong, so that the result says who is to blame."""
        step, outcome = before.step, before.outcome
        not_taken = before.reply.status in (Status.UNSUPPORTED, Status.MODE_NOT_USED)
        if step.call not in self._without_eager or not (not_taken or outcome.verdict in GATING):
            return []
        self._without_eager.remove(step.call)
        return [step._replace(mode="eager", company=())]

    def _takes(self, prepared: PreparedCase) -> bool:
        return not prepared.case.dynamic or any(mode in self.target.dynamic_modes for mode in self.modes)

    def _is_worth_putting_off(self, step: Step) -> bool:
        joined = self.target.joint_modes is None or step.mode in self.target.joint_modes
        return joined and step.mode != "eager" and (bool(self.selection.modes) or mode_named(step.mode).only_in_deep)

    def _is_affordable(self, check: str) -> bool:
        """A check that compiles, in a framework whose plain calls do not, is sampled as graphs are."""
        costly = check in self.target.compiles and "output" not in self.target.compiles
        return not costly or check in self.selection.checks or is_compiled(self.spec, self.selection.profile)

    def _is_wanted(self, step: Step) -> bool:
        only_for_graphs = step.mode == "eager" and step.call.case.dynamic
        return step.check in self.checks and step.mode in self.modes and not only_for_graphs

    def _is_guessed(self, case: Case) -> bool:
        """Whether its sizes or parameters are our guess. A spec that predates them may be right without taking them."""
        if case.staged:
            return True
        return not self.spec.model.real_sizes if case.strategy == REAL_SIZE else strategy_of(case.strategy).guessed

    def _calls(self, prepared: PreparedCase) -> list[BoundCall] | Outcome:
        """The calls of a case, or what to record in their place."""
        case, target = prepared.case, self.target
        if outcome := lacking.for_case(target.info.lacks, self.spec, case, self.checks):
            return outcome
        if prepared.expectation.problem and self._is_guessed(case):
            return Outcome(Verdict.SKIPPED, reason=Reason.REFERENCE_PROBLEM, detail=prepared.expectation.problem)
        if prepared.expectation.problem:
            return without_expectation(prepared.expectation)
        if mistake := example_mistake(prepared.spec, case, prepared.expectation):
            return Outcome(Verdict.ERROR, Symptom.HARNESS, Reason.REFERENCE_PROBLEM, mistake)
        able: list[CallForm] = []
        obstacles = []
        for form in self.forms:
            if able and not self._gets_case(form, case):
                continue
            obstacles.append(obstacle(form, prepared))
            if not obstacles[-1]:
                able.append(form)
        if not able and not self.selection.forms:
            no_call = f"the spec has no call for {target.speaks} {target.info.version}"
            why = self._call_of_other_releases(prepared) or next(iter(obstacles), no_call)
            return Outcome(Verdict.UNSUPPORTED, reason=Reason.NO_CALL, detail=why)
        return [call for form in able if (call := self.runner.binder.bind(form, prepared, form is able[0]))]

    def _call_of_other_releases(self, prepared: PreparedCase) -> str:
        """Names the releases that have a call for the case, if the target's is not among them."""
        speaks, version = self.target.speaks, self.target.info.version
        for form in self.spec.forms.get(speaks, ()):
            if not form.covers(version) and form.call and not obstacle(form, prepared):
                return f"the call needs {speaks}{form.model.versions}"
        return ""

    def _gets_case(self, form: CallForm, case: Case) -> bool:
        """For a form other than the first that can express it. A view matters to whatever writes into it."""
        if form.is_absent_on(self.target.info.device) and not self.every_form:
            return _is_plainest(case)
        if self.every_form or case.central or form.model.kernel:
            return True
        return bool(form.mutates) if case.layouts else strategy_of(case.strategy).every_form

    def _gets_gradient(self, form: CallForm, case: Case) -> bool:
        """For such a form. An in-place one has a backward pass of its own, which works from the result."""
        if form.model.kernel or (form.mutates and case.strategy == ORDINARY):
            return True
        return strategy_of(case.strategy).grad_in_every_form and self.selection.profile != "smoke"

    def _run_waves(self, wave: list[Step], worker: Worker, may_put_off: bool = False) -> Iterator[Execution]:
        while wave:
            executions = self.joint_runner.run(wave, worker, self.hangs)
            executions, wave = self._starting_over(executions)
            # The list grows in the loop, since a step that is not worth sending has followers too.
            for before in executions:
                wave += self._eager_repeat(before)
                for step in self._followers(before):
                    if outcome := self._outcome_without_running(step, before):
                        executions.append(Execution(step, NOT_SENT, outcome))
                    elif may_put_off and self._is_worth_putting_off(step):
                        self.put_off.append(step)
                    else:
                        wave.append(step)
            yield from executions

    def _run_bad_input(self, calls: Sequence[BoundCall]) -> Iterator[Execution]:
        for call in calls:
            step = Step(call, "raises" if call.case.validity == Validity.INVALID else "output")
            if self._is_wanted(step):
                (execution,) = self.runner.run([step], self.risky_input_worker, self.hangs)
                if step.check == "raises" and execution.reply.status is Status.OK:
                    self.risky_input_worker.close()
                yield execution

    def _followers(self, before: Execution) -> list[Step]:
        call, check, mode, *_ = before.step
        if check != "output":
            return []
        ways = [(later, mode) for later in self._checks_after(call, mode) if mode in self.modes]
        if mode == "eager":
            ways += [("output", other) for other in self._graph_modes(call)]
        if not ways:
            return []
        outputs, unsupported = before.outputs, before.outcome.verdict == Verdict.UNSUPPORTED
        return [Step(call, *way, outputs, unsupported) for way in ways]

    def _checks_after(self, call: BoundCall, mode: str) -> list[str]:
        """The first form gets every derivative in eager mode. Graphs get the gradient, and other forms a sample."""
        case, expectation = call.case, call.expectation
        sampled = self.every_form or _is_plainest(case)
        checks: list[str] = []
        if call.primary and mode == "eager":
            checks += DERIVATIVES
        elif mode != "eager" or sampled or self._gets_gradient(call.form, case):
            checks.append("grad")
        checks = [check for check in checks if check in self.derivatives and call.differentiable(check)]
        enough_draws = expectation.law and expectation.checks["output"][0].value.size >= LONG
        if enough_draws and "distribution" in self.checks and (call.primary or sampled or case.strategy == FAR):
            checks.append("distribution")
        return checks

    def _graph_modes(self, call: BoundCall) -> Iterator[str]:
        if not _fits_a_graph(call) or not ("output" in self.checks or "grad" in self.checks):
            return
        spec, case, selection = call.spec, call.case, self.selection
        asked = bool(selection.modes)
        for mode in self.modes:
            if mode == "eager" or not (asked or mode in self.target.info.modes):
                continue
            if case.dynamic and mode not in self.target.dynamic_modes:
                continue
            every_form = (asked or mode in spec.model.modes) and (self.every_form or _is_plainest(case))
            if (call.primary or every_form) and selection.samples(spec, case, mode):
                yield mode

    def _outcome_without_running(self, step: Step, before: Execution) -> Outcome | None:
        info, status = self.target.info, before.reply.status
        if step.mode not in info.modes:
            why = f"{info.framework} has no {step.mode} mode"
            return Outcome(Verdict.UNSUPPORTED, reason=Reason.NO_SUCH_MODE, detail=why)
        if status is Status.DEVICE_FULL:
            return before.outcome
        if step.check == "output" and info.device != "cpu" and status is Status.UNSUPPORTED:
            # Paddle's graphs take the CPU's kernel for one that the device lacks, whatever its flags say.
            return before.outcome
        if step.check == "output":
            return _skipped(Reason.EAGER_DID_NOT_RETURN) if status in WITHOUT_ANSWER else None
        if before.outcome.verdict == Verdict.UNSUPPORTED:
            return before.outcome
        # A mode may leave the call alone, and still change its gradient.
        left_alone = status is Status.MODE_NOT_USED or before.outcome.reason is Reason.EARLIER_TIMEOUT
        if status is not Status.OK and not (left_alone and step.outputs):
            return before.outcome if left_alone else _skipped(Reason.NO_OUTPUT)
        if step.check == "distribution":
            unfit = before.outcome.symptom in (Symptom.SHAPE, Symptom.DTYPE)
        else:
            unfit = not step.call.takes_cotangents(step.outputs)
        return _skipped(Reason.OTHER_OUTPUT) if unfit else None
