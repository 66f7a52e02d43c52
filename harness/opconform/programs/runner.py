"""Running programs on a target, many to a graph."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opconform_worker.protocol import Reply, Status

from ..execute import refusals, replies
from ..execute.execution import arrays_of
from ..judge.evidence import Evidence
from ..judge.outcome import Outcome
from ..targets.launch import RunningTarget
from ..targets.worker import Worker
from ..terms import Reason, Symptom, Verdict
from . import edits
from .judging import Judged, ProgramJudge
from .program import Invalid, SpecProgram
from .reference.evaluation import Evaluation, Specs
from .rendering import Inexpressible, render
from .steps import ProgramExecution, ProgramStep, joint_task, own_replies

#: A larger graph takes longer to schedule than its programs would apart.
_MOST_CALLS = 120


class NothingLeft(Exception):
    """No part of the program can be put to the target."""


def _is_refusal(step: ProgramStep, message: str) -> bool:
    if any(re.search(pattern, message) for pattern in step.text.refusals):
        return True
    if step.mode != "eager":
        return False
    calls = step.program.calls
    if step.gradients and any(call.writes for call in calls):
        # A tape may need what a write has overwritten, and it is the framework's choice what it keeps.
        return True
    takes_numbers = calls[0].numbers and message.startswith(("TypeError", "NotImplementedError"))
    return len(calls) == 1 and bool(takes_numbers or refusals.is_about_types(message))


def _in_groups(steps: Sequence[ProgramStep]) -> Iterator[Sequence[ProgramStep]]:
    """Of about equal size."""
    count = -(-sum(len(step.program.calls) for step in steps) // _MOST_CALLS)
    for number in range(count):
        yield steps[number * len(steps) // count : (number + 1) * len(steps) // count]


@dataclass(eq=False)
class ProgramRunner:
    specs: Specs
    target: RunningTarget
    judge: ProgramJudge
    timeout: float
    worker: Worker

    def step(self, program: SpecProgram, mode: str, check: str = "output") -> ProgramStep | None:
        """None if it has no gradient to check. Raises Invalid or Inexpressible."""
        evaluation = Evaluation.of(program, self.specs)
        for position, call in enumerate(evaluation.calls):
            operands = {values.dtype.name for arg, values in call.case.arrays() if arg not in call.case.scalars}
            if lacking := sorted({call.result.dtype, *operands} & self.target.info.lacks.keys()):
                raise Inexpressible(position, self.target.info.lacks[lacking[0]])
        text = render(program, evaluation, self.target.speaks, self.target.info.version, mode)
        if any(call.writes for call in program.calls) and text.meaning != evaluation.meaning:
            evaluation = Evaluation.of(program, self.specs, text.meaning)
        gradients = evaluation.gradients(program) if check == "grad" else None
        return ProgramStep(program, evaluation, text, mode, gradients) if gradients or check != "grad" else None

    def steps(self, programs: Sequence[SpecProgram], mode: str, check: str) -> list[ProgramStep]:
        """Of those programs that can be put to the check as they are."""
        steps = []
        for program in programs:
            with contextlib.suppress(Invalid, Inexpressible):
                steps.append(self.step(program, mode, check))
        return list(filter(None, steps))

    def fitted(self, program: SpecProgram, mode: str) -> ProgramStep:
        """For its outputs, without the calls that the framework has no form for. Raises NothingLeft."""
        reason = ""
        while program.calls:
            try:
                step = self.step(program, mode)
            except Inexpressible as gap:
                reason, program = str(gap), edits.without(program, Evaluation.of(program, self.specs), [gap.position])
            except Invalid as cause:
                raise NothingLeft(f"here the program has no defined meaning: {cause}") from None
            else:
                assert step
                return step
        raise NothingLeft(reason)

    def joins(self, mode: str) -> bool:
        return mode in (self.target.joint_modes or ())

    def run(self, steps: Sequence[ProgramStep]) -> list[ProgramExecution]:
        """For steps of one mode and check. One that gives no arrays has run alone, or needs its `company` for that."""
        if steps and self.joins(steps[0].mode):
            return [each for group in _in_groups(steps) for each in self._jointly(group)]
        tasks, answered = [step.task(self.timeout) for step in steps], list[Reply]()
        while len(answered) < len(tasks):
            answered += self.worker.run(tasks[len(answered) :])
        return list(map(self._execution, steps, answered))

    def alone(self, step: ProgramStep) -> ProgramExecution:
        """In a graph of its own; or eagerly, in a worker that has made no call before."""
        if not self.joins(step.mode) and self.target.info.device == "cpu":
            self.worker.close()
        return self.run([step])[0]

    def _jointly(self, steps: Sequence[ProgramStep]) -> list[ProgramExecution]:
        tasks = [step.task(self.timeout) for step in steps]
        if len(steps) < 2:
            return [self._execution(step, self.worker.run(tasks)[0]) for step in steps]
        (reply,) = self.worker.run([joint_task(tasks, [len(step.returned) for step in steps])])
        if reply.status is Status.OK:
            return [
                self._execution(step, own, steps) for step, own in zip(steps, own_replies(reply, steps), strict=True)
            ]
        suspects = [steps[position] for position in reply.suspects]
        others = [step for step in steps if step not in suspects]
        groups = [others, *([step] for step in suspects)] if suspects else [steps[::2], steps[1::2]]
        found = {each.step: each for group in groups for each in self._jointly(group)}
        whole = self._execution(next(iter(suspects), steps[0]), reply, steps)
        if whole.outcome.symptom not in (Symptom.NONE, Symptom.HANG) and all(
            each.reply.status is Status.OK for each in found.values()
        ):
            found[whole.step] = whole
        return [found[step] for step in steps]

    def _judged(self, step: ProgramStep, reply: Reply) -> Judged:
        if reply.status is Status.OK:
            judged = self.judge.judge(step, arrays_of((*reply.outputs, *reply.read_back)))
            if reply.second_outputs is None or judged.outcome.symptom:
                return judged
            # A device's call is made twice. If the bits differ, both results must be right.
            second = self.judge.judge(step, arrays_of((*reply.second_outputs, *reply.read_back)))
            return second._replace(outcome=second.outcome._replace(repeats=False))
        if reply.status is not Status.RAISED or reply.context_broken:
            return Judged(replies.of_status(reply))
        if _is_refusal(step, reply.message):
            return Judged(Outcome(Verdict.UNSUPPORTED, reason=Reason.RAISED, detail=reply.message))
        evidence = Evidence(actual=reply.message)
        return Judged(Outcome(Verdict.FAIL, Symptom.EXCEPTION, Reason.RAISED, reply.message, evidence))

    def _execution(self, step: ProgramStep, reply: Reply, graph: Sequence[ProgramStep] = ()) -> ProgramExecution:
        outcome, faulty = self._judged(step, reply)
        outcome = outcome._replace(needs_history=reply.needs_history)
        return ProgramExecution(step, reply, outcome, [each for each in graph if each is not step], faulty)

    def without_refused(self, execution: ProgramExecution) -> ProgramExecution:
        """Where the target refuses some of a program's calls even by themselves, the rest is run without them."""
        step, outcome = execution.step, execution.outcome
        may_be_refused = step.mode == "eager" and outcome.symptom is Symptom.EXCEPTION
        if len(step.program.calls) < 2 or not (may_be_refused or outcome.verdict is Verdict.UNSUPPORTED):
            return execution
        program, evaluation = step.program, Evaluation.of(step.program, self.specs)
        refused = [
            position
            for position in range(len(program.calls))
            for alone in self.run(self.steps([edits.one_call(program, evaluation, position)], step.mode, "output"))
            if alone.outcome.verdict is Verdict.UNSUPPORTED
        ]
        if not refused:
            return execution
        try:
            return self.without_refused(
                self.run([self.fitted(edits.without(program, evaluation, refused), step.mode)])[0]
            )
        except NothingLeft:
            return execution._replace(outcome=Outcome(Verdict.UNSUPPORTED, reason=Reason.RAISED, detail=outcome.detail))
