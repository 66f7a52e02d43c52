"""One program under one check in one mode: its task, and the arrays that it must give."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from opconform_worker.protocol import Reply, Task

from .. import dtypes
from ..judge.outcome import Outcome
from ..terms import mode_named
from .program import Invalid, ProgramInput, SpecProgram
from .reference.estimate import Estimate
from .reference.evaluation import Evaluation, ExpectedGradients
from .rendering import ProgramText

#: A keyword or an attribute may be spelled as a tensor's name is.
_TENSOR = re.compile(r"(?<![\w.])[xv]\d+\b(?!=[^=])")
_MOST_CONVENTIONS = 3


class Part(StrEnum):
    """Of what a program leaves behind."""

    OUTPUT = auto()
    INPUT = auto()  # as it is afterwards
    GRADIENT = auto()


class ExpectedArray(NamedTuple):
    part: Part
    name: str
    estimate: Estimate


@dataclass(frozen=True, eq=False)
class ProgramStep:
    program: SpecProgram
    evaluation: Evaluation  # under the text's meaning
    text: ProgramText
    mode: str
    gradients: ExpectedGradients | None = None  # with them the check is `grad`

    @property
    def check(self) -> str:
        return "grad" if self.gradients else "output"

    @property
    def returned(self) -> Sequence[str]:
        return list(self.gradients.cotangents) if self.gradients else self.text.outputs

    @property
    def cotangents(self) -> list[ProgramInput]:
        return list(self.gradients.cotangents.values()) if self.gradients else []

    def _expected(self, evaluation: Evaluation, gradients: ExpectedGradients | None) -> list[ExpectedArray]:
        if gradients:
            return [ExpectedArray(Part.GRADIENT, name, each) for name, each in gradients.expected.items()]
        outputs = [ExpectedArray(Part.OUTPUT, name, evaluation[name]) for name in self.returned]
        inputs = (each.name for each in self.program.inputs)
        return [*outputs, *(ExpectedArray(Part.INPUT, name, evaluation.input_afterwards(name)) for name in inputs)]

    @cached_property
    def expected(self) -> list[ExpectedArray]:
        """In the order of a reply's outputs, and then of the inputs that it reads back."""
        return self._expected(self.evaluation, self.gradients)

    def other_readings(self) -> Iterator[list[ExpectedArray] | None]:
        """Under each choice of the conventions that the framework may follow. None where the program has no meaning."""
        conventions = self.text.conventions
        counts = {*range(1, _MOST_CONVENTIONS), len(conventions)} - {0}
        for chosen in itertools.chain(*(itertools.combinations(conventions, count) for count in sorted(counts))):
            meaning = replace(self.text.meaning, conventions=frozenset(chosen))
            try:
                evaluation = Evaluation.of(self.program, self.evaluation.specs, meaning)
                gradients = evaluation.gradients(self.program, like=self.gradients) if self.gradients else None
            except Invalid:
                yield None
            else:
                yield self._expected(evaluation, gradients)

    def task(self, timeout: float) -> Task:
        inputs, names = self.text.inputs, [each.name for each in self.text.inputs]
        elements = sum(each.result.value.size for each in self.evaluation.calls)
        return Task(
            self.check,
            self.mode,
            timeout * (len(self.program.calls) + math.isqrt(elements >> 16)) + mode_named(self.mode).build_seconds,
            ", ".join(self.returned),
            tuple(names),
            tuple(dtypes.to_wire(each.values()) for each in inputs),
            tuple(each.layout for each in inputs),
            wrt=tuple(map(names.index, self.gradients.expected)) if self.gradients else (),
            cotangents=tuple(dtypes.to_wire(each.values()) for each in self.cotangents),
            api=self.text.api,
            statements=self.text.statements,
            read_back=() if self.gradients else tuple(range(len(self.program.inputs))),
        )


class ProgramExecution(NamedTuple):
    step: ProgramStep
    reply: Reply
    outcome: Outcome
    company: Sequence[ProgramStep] = ()  # the other programs of its graph
    faulty: ExpectedArray | None = None  # the array that the outcome is about


def joint_task(tasks: Sequence[Task], output_counts: Sequence[int]) -> Task:
    """One graph for several programs, with a line for each."""

    def own(number: int, text: str) -> str:
        return _TENSOR.sub(rf"p{number}_\g<0>", text)

    starts = list(itertools.accumulate((len(task.params) for task in tasks), initial=0))
    numbered = list(enumerate(tasks))
    return tasks[0]._replace(
        timeout=sum(task.timeout for task in tasks) - (len(tasks) - 1) * mode_named(tasks[0].mode).build_seconds,
        text=", ".join(own(number, task.text) for number, task in numbered),
        api="",
        statements=tuple(own(number, "; ".join(task.statements)) for number, task in numbered),
        params=tuple(own(number, name) for number, task in numbered for name in task.params),
        inputs=tuple(each for task in tasks for each in task.inputs),
        layouts=tuple(each for task in tasks for each in task.layouts),
        cotangents=tuple(each for task in tasks for each in task.cotangents),
        wrt=tuple(starts[number] + position for number, task in numbered for position in task.wrt),
        read_back=tuple(starts[number] + position for number, task in numbered for position in task.read_back),
        output_counts=tuple(output_counts),
    )


def own_replies(reply: Reply, steps: Sequence[ProgramStep]) -> Iterator[Reply]:
    """A joint graph's arrays, for each of its programs."""
    outputs, second, read_back = iter(reply.outputs), iter(reply.second_outputs or ()), iter(reply.read_back)
    for step in steps:
        inputs = sum(each.part is Part.INPUT for each in step.expected)
        count = len(step.expected) - inputs
        yield reply._replace(
            outputs=tuple(itertools.islice(outputs, count)),
            second_outputs=tuple(itertools.islice(second, count)) or None,
            read_back=tuple(itertools.islice(read_back, inputs)),
        )
