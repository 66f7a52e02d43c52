"""Steps in joint graphs. A failure there is confirmed alone, and one that needs its company is reported with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from opconform_worker.protocol import Reply, Status

from ..grouping import group_by
from ..judge.evidence import Companion
from ..targets.worker import Worker
from ..terms import GATING, JUDGED, Symptom
from . import lacking
from .execution import Arrays, Execution, Step
from .hangs import Hangs
from .joining import Member
from .joint_graphs import JointSender, takes_joint_graphs
from .runner import CaseRunner

#: A larger call's time goes into running it, and a graph's inputs are all in memory at once.
_LARGEST_JOINED = 40_000


def member_of(step: Step, timeout: float) -> Member:
    task = step.call.task(step.check, step.mode, timeout, step.outputs)
    return Member(task, len(step.outputs or step.call.placeholder_outputs()))


def _bits(arrays: Arrays) -> list[object]:
    return [None if each is None else (each.dtype, each.shape, each.tobytes()) for each in arrays]


def _in_company(execution: Execution, company: Sequence[Step]) -> Execution:
    step, reply, outcome = execution
    names = tuple(
        Companion(case=each.call.case.id, form=each.call.form.name, call=each.call.rendered.text) for each in company
    )
    outcome = outcome._replace(evidence=outcome.evidence.but(company=names), needs_history=True)
    return Execution(step._replace(company=tuple(company)), reply, outcome)


@dataclass(eq=False)
class _JointRun:
    """Some steps of one check and mode."""

    runner: CaseRunner
    steps: Sequence[Step]
    worker: Worker
    hangs: Hangs

    def __post_init__(self) -> None:
        self.members = {at: member_of(step, self.runner.timeout) for at, step in enumerate(self.steps)}
        self.sender = JointSender(self.worker, self.members, self._send_alone)

    def _send_alone(self, positions: Sequence[int]) -> list[Reply]:
        return self.runner.send([self.steps[at] for at in positions], self.worker, self.hangs)

    def _restored(self, position: int, reply: Reply) -> Reply:
        return self.steps[position].call.restored(reply, self.members[position].task)

    def first_executions(self) -> list[Execution]:
        sender = self.sender
        sender.send()
        replies = [
            self._restored(at, sender.replies[at]) if at in sender.company else sender.replies[at]
            for at in self.members
        ]
        return self.runner.judged(self.steps, replies)

    def _is_as_in_eager(self, execution: Execution) -> bool:
        """The same wrong bits come from the framework's kernel, whatever else is in the graph."""
        step = execution.step
        if step.check == "output":
            eager = step.outputs if execution.outcome.symptom is not Symptom.MUTATION else ()
        elif step.check in self.runner.target.compiles:
            return False
        else:
            eager = self.runner.run([step._replace(mode="eager")], self.worker, self.hangs)[0].arrays
        return bool(eager) and _bits(eager) == _bits(execution.arrays)

    def _fails_alike(self, position: int, execution: Execution) -> Callable[[Reply], bool]:
        def fails(reply: Reply) -> bool:
            outcome = self.runner.judged([execution.step], [self._restored(position, reply)])[0].outcome
            return (outcome.verdict, outcome.symptom) == (execution.outcome.verdict, execution.outcome.symptom)

        return fails

    def executions(self) -> list[Execution]:
        executions, narrowed = self.first_executions(), set[Symptom]()
        for position, company in sorted(self.sender.company.items()):
            joint = executions[position]
            if joint.outcome.verdict not in GATING or len(company) == 1:
                continue
            if joint.reply.status is Status.OK:
                if self._is_as_in_eager(joint):
                    continue
                (alone,) = self.runner.run([joint.step], self.worker, self.hangs)
                if alone.outcome.verdict in GATING or alone.outcome.verdict not in JUDGED:
                    executions[position] = alone
                    continue
                # Each try builds a graph, so only the first of a finding gets them.
                if joint.outcome.symptom not in narrowed:
                    narrowed.add(joint.outcome.symptom)
                    company = self.sender.fewest(position, self._fails_alike(position, joint))
            executions[position] = _in_company(joint, [self.steps[each] for each in company])
        return executions


def run_in_company(runner: CaseRunner, company: Sequence[Step], position: int) -> Execution:
    """One of the steps, from the graph of them all."""
    run = _JointRun(runner, company, runner.worker, Hangs())
    return _in_company(run.first_executions()[position], company)


@dataclass(eq=False)
class JointRunner:
    """Runs steps as its `CaseRunner` does, but those of graph modes together, where the target can take that."""

    runner: CaseRunner
    _takes: dict[tuple[str, str], bool] = field(default_factory=dict)

    def run(self, steps: Sequence[Step], worker: Worker, hangs: Hangs) -> list[Execution]:
        if all(step.mode == "eager" for step in steps):
            return self.runner.run(steps, worker, hangs)
        executions: dict[int, Execution] = {}
        for kind, positions in group_by(range(len(steps)), lambda at: self._kind(steps[at])).items():
            some = [steps[at] for at in positions]
            if kind and len({step.call.case.graph + step.call.form.name for step in some}) > 1 and self._joins(some[0]):
                done = _JointRun(self.runner, some, worker, hangs).executions()
            else:
                done = self.runner.run(some, worker, hangs)
            executions.update(zip(positions, done, strict=True))
        return [executions[at] for at in range(len(steps))]

    def _kind(self, step: Step) -> tuple[object, ...]:
        """Steps that share this may share a graph; none does if it is empty."""
        if step.mode == "eager" or step.call.case.size > _LARGEST_JOINED:
            return ()
        if lacking.for_step(self.runner.target.info.lacks, step):
            return ()
        # What the framework refuses eagerly seldom compiles, and is kept from the rest.
        return step.mode, step.check, step.call.case.dynamic, bool(step.outputs)

    def _joins(self, step: Step) -> bool:
        declared, key = self.runner.target.joint_modes, (step.check, step.mode)
        if declared is not None:
            return step.mode in declared
        if key not in self._takes:
            timeout = member_of(step, self.runner.timeout).task.timeout
            self._takes[key] = takes_joint_graphs(self.runner.worker, *key, timeout)
        return self._takes[key]
