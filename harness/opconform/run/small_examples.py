"""A small input and a script for each failing finding, kept in the run so that a report needs nothing else."""

import dataclasses
import os
from collections.abc import Sequence
from typing import NamedTuple

from ..execute.execution import Execution
from ..execute.runner import CaseRunner
from ..execute.schedule import Schedule
from ..execute.showing import with_call
from ..judge.evidence import Evidence, Recurrence
from ..judge.messages import message
from ..script.failure import Failure
from ..script.writer import write
from ..shrink import history
from ..shrink.search import Trial, shrink
from ..spec.strategies import strategy_of
from ..store.example_order import example_order, persuasiveness
from ..store.results import StoredResult
from ..terms import FATAL, GATING, NO_ANSWER, Reason, Symptom
from .recording import Recorded

MOST_BYTES = 50_000
#: One try finds the element of an elementwise fault, where other operators need one for each axis.
_TRIES, _ELEMENTWISE_TRIES = 5, 2
#: How many new workers look for an earlier call.
_HISTORY_TRIES = 3
#: CPU seconds for one try.
_TIMEOUT = 1.0
#: Up to this many elements, a script can be read. Beyond the second, the reference alone makes a try too costly.
_READABLE, _LARGEST = 400, 20_000
#: Beyond this many, a call is not kept or made again; a test of draws has fewer.
_LARGEST_REPEATED = 300_000
_NOT_AGAIN = "# Unconfirmed: this call did not fail when the run made it again, so the script may pass.\n"


class _Example(NamedTuple):
    execution: Execution
    recurrence: Recurrence = Recurrence.NOT_TRIED
    earlier: tuple[Execution, ...] = ()


def _order(result: StoredResult, execution: Execution) -> tuple[object, ...]:
    """As `example_order`, with what only the run knows of a case."""
    call, case = execution.step.call, execution.step.call.case
    hard_to_read = not call.primary, not 0 < case.size <= _READABLE, case.size > _LARGEST, bool(case.layouts)
    return persuasiveness(result), hard_to_read, example_order(result)[:-1], case.size


def _may_be_unwritten(execution: Execution) -> bool:
    """Beside an empty tensor, wrong numbers are often what the result's memory held before."""
    outputs = execution.step.call.expectation.checks.get("output", ())
    has_empty = execution.step.call.case.empty or any(not each.value.size for each in outputs)
    return has_empty and execution.outcome.reason is Reason.WRONG_ELEMENTS


class ExampleMaker:
    """For one operator on one target. Its calls run in the spare worker, so that nothing they do reaches a verdict."""

    def __init__(self, schedule: Schedule) -> None:
        self._schedule, self._target = schedule, schedule.runner.target
        self._best: dict[tuple[str, Symptom], tuple[int, ...]] = {}
        self._before: list[Execution] = []  # the first and the last call of earlier groups
        self._depends_on_history = False

    def add_to(self, recorded: Sequence[Recorded]) -> list[StoredResult]:
        """The results. A failing finding gets an example, and later another if a dtype shows it more persuasively."""
        results = [result for result, _ in recorded]
        failing = {
            at: execution for at, (result, execution) in enumerate(recorded) if execution and result.verdict in GATING
        }
        for at in sorted(failing, key=lambda at: _order(results[at], failing[at])):
            # The last figure only tells the commoner of two dtypes.
            result, merit = results[at], persuasiveness(results[at])[:-1]
            finding = result.check, result.symptom
            if finding not in self._best or merit < self._best[finding]:
                self._best[finding] = merit
                evidence = self._with_example(result.evidence, failing[at], self._calls_of(recorded[:at]))
                results[at] = result._replace(evidence=evidence)
        calls = self._calls_of([*recorded[:1], *recorded[-1:]])
        self._before = calls[:1] + calls[1:][-1:]
        return results

    def _calls_of(self, recorded: Sequence[Recorded]) -> list[Execution]:
        """With those that were kept of earlier groups."""
        calls = (each for _, each in recorded if each and each.step.call.case.size <= _LARGEST_REPEATED)
        return [*self._before, *calls]

    def _with_example(self, evidence: Evidence, execution: Execution, before: Sequence[Execution]) -> Evidence:
        try:
            small, recurrence, earlier = self._example(execution, before)
            smallest = with_call(small).but(message=message(small.outcome))
            evidence = evidence.but(smallest=smallest, recurrence=recurrence)
            case, not_again = small.step.call.case, recurrence is Recurrence.NOT_AGAIN
            worker_settings = case.size > 1000 or strategy_of(case.strategy).needs_worker_settings
            failure = Failure.of(small, self._schedule.runner, earlier)
            repeated = not_again or _may_be_unwritten(small)
            script = write(failure, worker_settings or repeated or bool(earlier), repeated)
        except Exception as error:
            # The verdict stands without a script, so the run goes on, and its report says what is missing.
            if os.environ.get("OPCONFORM_DEBUG"):
                raise
            self._target.spare_worker.close()
            return evidence.but(script_error=ascii(error)[:300])
        text = _NOT_AGAIN * not_again + script.text
        return evidence.but(script=text) if len(text) <= MOST_BYTES else evidence.but(omitted_script_bytes=len(text))

    def _spare_runner(self) -> CaseRunner:
        runner, worker = self._schedule.runner, self._target.spare_worker
        worker.confirmed |= runner.worker.confirmed | self._schedule.risky_input_worker.confirmed
        if self._depends_on_history:
            worker.close()
        return dataclasses.replace(runner, worker=worker, plainest=None)

    def _is_costly(self, execution: Execution) -> bool:
        call, check, mode, *_ = execution.step
        # On a device, one more worker would hold one more context.
        compiles, on_device = mode != "eager" or check in self._target.compiles, self._target.info.device != "cpu"
        return compiles or on_device or call.case.size > _LARGEST_REPEATED

    def _example(self, execution: Execution, before: Sequence[Execution]) -> _Example:
        outcome = execution.outcome
        if execution.step.company:
            return _Example(execution)
        # A worker has already made these calls again.
        passes_alone = outcome.needs_history and outcome.symptom in NO_ANSWER
        if outcome.symptom is Symptom.CRASH and not passes_alone:
            return _Example(execution, Recurrence.ALONE)
        if self._is_costly(execution) or (outcome.symptom in FATAL and not passes_alone):
            return _Example(execution, Recurrence.NOT_AGAIN if passes_alone else Recurrence.NOT_TRIED)
        runner = self._spare_runner()
        if not passes_alone and history.shows_again(runner.run([execution.step])[0], execution):
            return _Example(self._shrunk(execution, runner), Recurrence.ALONE)
        if _may_be_unwritten(execution):
            return _Example(execution, Recurrence.NOT_AGAIN)
        self._depends_on_history = True
        if found := history.with_earlier_calls(execution, before, runner, _HISTORY_TRIES):
            return _Example(found.failing, Recurrence.AFTER_EARLIER_CALLS, found.earlier)
        return _Example(execution, Recurrence.NOT_AGAIN)

    def _shrunk(self, execution: Execution, runner: CaseRunner) -> Execution:
        (call, check, mode, *_), small = execution.step, execution
        is_cheap = check != "distribution" and (call.case.size <= _LARGEST or call.spec.kind.sampler)
        # The tries share a worker, where one might fail only for having come after another.
        if is_cheap and not self._depends_on_history:
            tries = _ELEMENTWISE_TRIES if call.spec.kind.elementwise else _TRIES
            quick = dataclasses.replace(runner, timeout=min(_TIMEOUT, runner.timeout))
            small = shrink(execution, Trial(quick, call.form, check, mode), tries if call.case.size else 0)
        # These are the signs of a kernel that writes out of bounds, or leaves its framework broken.
        if execution.outcome.symptom in (Symptom.SHAPE, Symptom.ACCEPTED) or call.case.empty:
            runner.worker.close()
        return small
