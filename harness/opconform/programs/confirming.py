"""From a failure among others to a small program that fails by itself."""

from collections.abc import Sequence

from ..terms import Symptom, Verdict
from . import edits
from .runner import ProgramRunner
from .shrinking import TO_FEWEST_CALLS, TO_SMALLEST_INPUTS, fails_alike, shrink
from .steps import ProgramExecution

#: No stage that drops calls needs more.
_ROUNDS_FOR_CALLS = 30
#: Each try of these waits for a limit to be reached.
_TOO_COSTLY = (Symptom.HANG, Symptom.MEMORY)


def _again_alone(runner: ProgramRunner, failure: ProgramExecution) -> ProgramExecution | None:
    if runner.joins(failure.step.mode) and not failure.company:
        return failure
    again = runner.alone(failure.step)
    return again if fails_alike(again, failure) else None


def _with_company(runner: ProgramRunner, failure: ProgramExecution) -> ProgramExecution | None:
    """One program, of the failure's and of as few others of its graph as the fault needs."""
    step, others, found = failure.step, list(failure.company), None
    halves = [others]
    while others:
        wholes = (edits.joined([each.program for each in (step, *half)]) for half in halves)
        tries = (runner.run(runner.steps([whole], step.mode, step.check)) for whole in wholes)
        failing = ((half, each) for half, tried in zip(halves, tries, strict=True) for each in tried)
        others, found = next((pair for pair in failing if fails_alike(pair[1], failure)), ([], found))
        halves = [others[::2], others[1::2]] if len(others) > 1 else []
    return found


def _slowly(runner: ProgramRunner, failure: ProgramExecution) -> ProgramExecution:
    """For a fault that its shrunk program shows only among others."""
    whole = _again_alone(runner, failure) or _with_company(runner, failure)
    if whole is None:
        return failure._replace(outcome=failure.outcome._replace(needs_history=True))
    return shrink(runner, [whole], TO_FEWEST_CALLS, _ROUNDS_FOR_CALLS, alone=True)[whole.step]


def with_fewest_calls(runner: ProgramRunner, failures: Sequence[ProgramExecution]) -> list[ProgramExecution]:
    """For failures of one mode and check. What never fails alone stays as it is, and is marked `needs_history`."""
    cheap = [each for each in failures if each.outcome.symptom not in _TOO_COSTLY]
    shrunk = shrink(runner, cheap, TO_FEWEST_CALLS, _ROUNDS_FOR_CALLS)
    return [
        (_again_alone(runner, shrunk[each.step]) or _slowly(runner, each)) if each.step in shrunk else each
        for each in failures
    ]


def with_smallest_inputs(
    runner: ProgramRunner, failures: Sequence[ProgramExecution], most_rounds: int
) -> list[ProgramExecution]:
    """For failures of one mode and check, which fail alone. So do the results."""
    cheap = [each for each in failures if each.outcome.symptom not in _TOO_COSTLY and not each.outcome.needs_history]
    shrunk = shrink(runner, cheap, TO_SMALLEST_INPUTS, most_rounds)
    smaller = {step: each for step, each in shrunk.items() if each.step is not step}
    return [(each.step in smaller and _again_alone(runner, smaller[each.step])) or each for each in failures]


def eager_verdict(runner: ProgramRunner, failure: ProgramExecution) -> dict[str, Verdict]:
    """Under "eager", if the failure is in another mode and its program can run eagerly."""
    step = failure.step
    steps = runner.steps([step.program], "eager", step.check) if step.mode != "eager" else []
    return {each.step.mode: each.outcome.verdict for each in runner.run(steps)}
