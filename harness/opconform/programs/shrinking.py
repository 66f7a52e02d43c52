"""Smaller programs with the same fault.

A compiler's time goes by the graph and by the call. So the smallest parts are tried first, and each round tries the
candidates of all failures in one graph.
"""

import contextlib
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from .. import dtypes
from ..spec.expressions import DType
from ..terms import NO_ANSWER, Symptom
from . import edits
from .program import Call, Draw, Invalid, ProgramInput, SpecProgram
from .reference.evaluation import Evaluation
from .runner import ProgramRunner
from .steps import Part, ProgramExecution, ProgramStep

#: Takes a failure, and its program's evaluation. Gives programs to try, the best first.
Candidates = Callable[[ProgramExecution, Evaluation], Iterator[SpecProgram]]

_MOST_CANDIDATES = 14
#: Around the widths of vectors.
_LENGTHS = (1, 2, 3, 4, 8, 9, 16, 17, 32, 33, 64, 65)


def _is_connected(calls: Sequence[Call]) -> bool:
    names = [{call.result, *call.operands} for call in calls]
    reached = names[0]
    for _ in calls:
        reached = reached.union(*(each for each in names if each & reached))
    return all(each <= reached for each in names)


def _parts(size: int) -> Candidates:
    def parts(failure: ProgramExecution, evaluation: Evaluation) -> Iterator[SpecProgram]:
        program, faulty = failure.step.program, failure.faulty
        blamed = [faulty.name] if faulty and faulty.part is Part.OUTPUT else program.outputs
        for kept in itertools.combinations(edits.needed_calls(program, blamed)[::-1], size):
            if size < len(program.calls) and _is_connected([program.calls[position] for position in kept]):
                yield edits.with_only(program, evaluation, kept)

    return parts


def _fewer_calls(failure: ProgramExecution, evaluation: Evaluation) -> Iterator[SpecProgram]:
    program, faulty = failure.step.program, failure.faulty
    if len(program.outputs) > 1:
        first = [faulty.name] if faulty and faulty.name in program.outputs else []
        yield from (edits.pruned(program.but(outputs=(name,))) for name in dict.fromkeys([*first, *program.outputs]))
    for position, call in enumerate(program.calls) if len(program.calls) > 1 else ():
        if call.operands and not call.writes:
            yield edits.bypassing(program, position, call.operands[0])
        yield edits.without(program, evaluation, [position])


def _retyped(program: SpecProgram, old: str, new: str) -> SpecProgram:
    def of_input(given: ProgramInput) -> ProgramInput:
        return given.but(dtype=new) if given.dtype == old else given

    def of_call(call: Call) -> Call:
        return call.but(params={name: DType(new) if value == old else value for name, value in call.params.items()})

    return program.but(inputs=tuple(map(of_input, program.inputs)), calls=tuple(map(of_call, program.calls)))


def _commoner(call: Call, keeps_shape: bool) -> Iterator[Call]:
    if call.writes and len(call.operands) == 2:
        yield Call(op="copy_", result=call.result, tensors={"x": call.result, "source": call.operands[1]})
    elif call.op in ("ones", "zeros"):
        yield call.but(op="full", params={**call.params, "value": call.params["dtype"] == "bool" or 1})
    elif keeps_shape and not call.writes and call.op != "clone":
        yield from (Call(op=op, result=call.result, tensors={"x": call.operands[0]}) for op in ("clone", "negative"))


def _plainer_calls(failure: ProgramExecution, evaluation: Evaluation) -> Iterator[SpecProgram]:
    """With the commonest dtype and operators, so that failures with one cause come to the same program."""
    program = failure.step.program
    yield _retyped(program, evaluation.calls[0].case.promoted, "float32")
    for position, call in enumerate(program.calls) if len(program.calls) > 1 else ():
        shape = evaluation.calls[position].result.shape
        for other in _commoner(call, bool(call.operands) and evaluation[call.operands[0]].shape == shape):
            if other.op != call.op:
                yield edits.with_call(program, position, other)


def _smaller_inputs(failure: ProgramExecution, evaluation: Evaluation) -> Iterator[SpecProgram]:
    program = failure.step.program
    shapes = [*(each.shape for each in program.inputs), *(each.result.shape for each in evaluation.calls[:1])]
    lengths = sorted({length for shape in shapes for length in shape if length > 1}, reverse=True)
    changes = [{length: most for length in lengths if length > most} for most in (1, 2, 3, 8)]
    for length in lengths:
        others = {other: 2 for other in lengths if other != length and other > 2}
        shorter = [each for each in _LENGTHS if each < length]
        steps = dict.fromkeys([*shorter[:2], *shorter[-3:], length // 2, length * 3 // 4, length - 1])
        changes += [others, *({length: each} for each in steps)]
    candidates = []
    for change in filter(None, changes):
        with contextlib.suppress(Invalid):
            candidates.append(edits.resized(program, evaluation, evaluation.specs, change))
    ordered = sorted({each.as_json(): each for each in candidates}.values(), key=lambda each: each.elements)
    # Where there are many, bold and cautious ones are both kept.
    yield from ordered[:: len(ordered) // _MOST_CANDIDATES + 1]


def _readable(given: ProgramInput) -> ProgramInput:
    """With whole numbers, which a line can draw."""
    is_whole = isinstance(given.source, Draw) and given.source.scale == 1
    if is_whole or not (dtypes.inexact(given.dtype) or given.size > 24):
        return given
    draw = edits.drawn_like(given.values(), given.dtype, 1)
    return given.but(source=draw.but(low=4 * draw.low, high=4 * draw.high) if dtypes.inexact(given.dtype) else draw)


def _plainer_inputs(failure: ProgramExecution, evaluation: Evaluation) -> Iterator[SpecProgram]:
    program = failure.step.program
    changes: list[Callable[[ProgramInput], ProgramInput]] = [
        lambda given: given.but(layout=""),
        lambda given: given.but(special=None),
        _readable,
    ]
    for count in (3, 2, 1):
        for chosen in itertools.combinations(changes, count):
            inputs = program.inputs
            for change in chosen:
                inputs = tuple(map(change, inputs))
            yield program.but(inputs=inputs)
    yield program.but(calls=tuple(call.but(form=0) for call in program.calls))


@dataclass(frozen=True)
class Stage:
    candidates: Candidates
    repeats: bool = True  # for as long as it finds a smaller program


#: These decide a finding's id, so they have no limit but the program's length.
TO_FEWEST_CALLS = (
    *(Stage(_parts(size), repeats=False) for size in (1, 2, 3)),
    Stage(_fewer_calls),
    Stage(_plainer_calls),
)
TO_SMALLEST_INPUTS = (Stage(_smaller_inputs), Stage(_plainer_inputs, repeats=False))


def fails_alike(one: ProgramExecution, other: ProgramExecution) -> bool:
    def fault(execution: ProgramExecution) -> tuple[Symptom, str]:
        outcome = execution.outcome
        words = re.sub(r"[\W\d]+", " ", outcome.detail)[:40] if outcome.symptom is Symptom.EXCEPTION else ""
        return outcome.symptom, words

    return fault(one) == fault(other)


@dataclass(eq=False)
class _Shrinker:
    failure: ProgramExecution
    stages: list[Stage]
    tried: set[str]
    rounds: int = 0  # of the stage in hand

    def candidates(self, runner: ProgramRunner) -> list[ProgramStep]:
        """Of the first stage that has any."""
        step = self.failure.step
        evaluation = Evaluation.of(step.program, runner.specs)
        while self.stages:
            programs = {each.as_json(): each for each in self.stages[0].candidates(self.failure, evaluation)}
            fresh = [program for text, program in programs.items() if text not in self.tried and program.calls]
            if steps := runner.steps(fresh, step.mode, step.check)[:_MOST_CANDIDATES]:
                return steps
            self.next_stage()
        return []

    def next_stage(self) -> None:
        self.stages, self.rounds = self.stages[1:], 0

    def take(self, executions: Iterable[ProgramExecution], most_rounds: int) -> None:
        self.rounds += 1
        for execution in executions:
            self.tried.add(execution.step.program.as_json())
            if fails_alike(execution, self.failure):
                self.failure = execution
                if self.stages[0].repeats and self.rounds < most_rounds:
                    return
                break
        self.next_stage()


def shrink(
    runner: ProgramRunner,
    failures: Sequence[ProgramExecution],
    stages: Sequence[Stage],
    most_rounds: int,
    alone: bool = False,
) -> dict[ProgramStep, ProgramExecution]:
    """By each failure's step; all have one mode and check. Unless each try runs `alone`, a result may have company."""
    shrinkers = [_Shrinker(each, list(stages), {each.step.program.as_json()}) for each in failures]
    while tries := {shrinker: steps for shrinker in shrinkers if (steps := shrinker.candidates(runner))}:
        # A program that raises takes its whole graph with it.
        apart = [shrinker for shrinker in tries if alone or shrinker.failure.outcome.symptom in NO_ANSWER]
        together = [step for shrinker, steps in tries.items() if shrinker not in apart for step in steps]
        executions = dict(zip(together, runner.run(together), strict=True))
        for shrinker, steps in tries.items():
            shrinker.take(map(runner.alone if shrinker in apart else executions.__getitem__, steps), most_rounds)
    return {first.step: shrinker.failure for first, shrinker in zip(failures, shrinkers, strict=True)}
