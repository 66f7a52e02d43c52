"""What a script is about: one call that failed a check, and the claim that shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from opconform_worker.protocol import Reply, Task

from ..dtypes import Values
from ..execute.calls import BoundCall
from ..execute.execution import Execution, arrays_of
from ..execute.joining import joined_for_script
from ..execute.joint_steps import member_of
from ..execute.runner import CaseRunner
from ..expect.expectation import Expectation
from ..judge.checks import Judge
from ..judge.messages import message
from ..judge.outcome import Outcome
from ..spec.layouts import Rearrangement
from ..targets.launch import StartedTarget
from ..terms import DERIVATIVES


class Unwritable(Exception):
    """The outcome does not fit the case, as when the spec has changed since a run."""


@dataclass(frozen=True)
class Claim:
    """Statements that hold once the defect is mended."""

    lines: list[str]
    #: The wrong numbers that the worker gave and the right ones, where the script prints its own.
    seen: tuple[Values, Values] | None = None
    #: The script can only tell that the result is still the one that was judged wrong.
    weak: bool = False
    #: Statements that note something before the call.
    before: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Failure:
    """`reply` is the worker's; it disagrees with `outcome` where a stored failure did not recur."""

    call: BoundCall
    judge: Judge
    target: StartedTarget
    task: Task
    reply: Reply
    outcome: Outcome
    message: str
    results: int  # how many arrays the call returns
    earlier: tuple["Failure", ...] = ()  # the calls that it needs before it, which need not fail
    other_results: int = 0  # in a joint graph, how many more follow its own

    @classmethod
    def of(cls, execution: Execution, runner: CaseRunner, earlier: Sequence[Execution] = ()) -> "Failure":
        step, reply, outcome = execution
        outputs = execution.outputs or step.call.placeholder_outputs()
        task = step.call.task(step.check, step.mode, runner.timeout, outputs)
        before = tuple(cls.of(each, runner) for each in earlier)
        said = message(outcome._replace(needs_history=False) if earlier else outcome)
        others = 0
        if step.company:
            members = [member_of(each, runner.timeout) for each in step.company]
            task = joined_for_script(members, [each.call for each in step.company].index(step.call))
            others = len(task.cotangents) - len(outputs) if task.wrt else len(members) - 1
        return cls(step.call, runner.judge, runner.target, task, reply, outcome, said, len(outputs), before, others)

    @property
    def check(self) -> str:
        return self.task.check

    @property
    def places(self) -> dict[int, int]:
        """For each expected array of the check, its place in the reply."""
        call = self.call
        if self.check in DERIVATIVES:
            positions = range(len(call.expectation.differentiable_outputs)) if self.check == "jvp" else call.wrt
            return {position: place for place, position in enumerate(positions)}
        in_order = len(call.form.model.order or ()) == self.results
        return call.returned if in_order else {place: place for place in range(self.results)}

    def rearrangement(self, place: int) -> Rearrangement | None:
        """How the array at this place in the reply differs in layout from the expected one."""
        layout = self.call.layout
        own = self.task._replace(wrt=self.task.wrt[: len(self.call.wrt)])
        return dict(enumerate(layout.of_reply(own, self.call.rendered.slots) if layout else ())).get(place)

    def readings(self) -> Iterator[Expectation]:
        """The case's own first. A framework that follows a convention may be wrong by that convention."""
        yield self.call.expectation
        readings = self.call.prepared.readings(self.check, self.target.speaks, self.target.info.version)
        yield from (each.expectation for each in readings)

    @cached_property
    def arrays(self) -> list[Values | None]:
        return arrays_of(self.reply.outputs)

    def array(self, place: int) -> Values | None:
        return self.arrays[place] if place < len(self.arrays) else None
