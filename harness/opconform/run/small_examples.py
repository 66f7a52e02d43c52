"""A small input and a script for each failing finding, kept in the run so that a report needs nothing else."""

import dataclasses
import os
from collections.abc import Sequence

from ..execute.execution import Execution
from ..execute.schedule import Schedule
from ..execute.showing import with_call
from ..judge.evidence import Evidence
from ..judge.messages import message
from ..script.failure import Failure
from ..script.writer import write
from ..shrink.search import Trial, shrink
from ..spec.strategies import strategy_of
from ..store.results import StoredResult
from ..terms import FATAL, GATING, Symptom
from .recording import Recorded

MOST_BYTES = 6000
#: One try finds the element of an elementwise fault, where other operators need one for each axis.
_TRIES, _ELEMENTWISE_TRIES = 5, 2
#: CPU seconds for one try.
_TIMEOUT = 1.0
#: Beyond this many elements, the reference alone makes a try too costly.
_LARGEST = 20_000


def _rank(execution: Execution) -> tuple[object, ...]:
    step, outcome, case = execution.step, execution.outcome, execution.step.call.case
    return (
        -outcome.verdict.gravity,
        outcome.needs_history,
        step.mode != "eager",
        not step.call.primary,
        not 0 < case.size <= 400,
        bool(case.layouts),
        strategy_of(case.strategy).oddness,
        case.size,
    )


class ExampleMaker:
    """For one operator on one target."""

    def __init__(self, schedule: Schedule) -> None:
        self._schedule, self._target = schedule, schedule.runner.target
        self._made: set[tuple[str, Symptom]] = set()

    def add_to(self, recorded: Sequence[Recorded]) -> list[StoredResult]:
        """The results. One of each new failing finding gets the example in its evidence."""
        results = [result for result, _ in recorded]
        failing = {
            at: execution for at, (result, execution) in enumerate(recorded) if execution and result.verdict in GATING
        }
        for at in sorted(failing, key=lambda at: _rank(failing[at])):
            result = results[at]
            if (result.check, result.symptom) not in self._made:
                self._made.add((result.check, result.symptom))
                results[at] = result._replace(evidence=self._with_example(result.evidence, failing[at]))
        return results

    def _with_example(self, evidence: Evidence, execution: Execution) -> Evidence:
        runner = self._schedule.runner
        try:
            small = self._shrunk(execution)
            evidence = evidence.but(smallest=with_call(small).but(message=message(small.outcome)))
            case = small.step.call.case
            worker_settings = case.size > 1000 or strategy_of(case.strategy).needs_worker_settings
            script = write(Failure.of(small, runner), worker_settings, small.outcome.needs_history)
        except Exception as error:
            # The verdict stands without a script, so the run goes on, and its report says what is missing.
            if os.environ.get("OPCONFORM_DEBUG"):
                raise
            self._target.spare_worker.close()
            return evidence.but(script_error=ascii(error)[:300])
        return evidence.but(script=script.text) if len(script.text) <= MOST_BYTES else evidence

    def _tries(self, execution: Execution) -> int:
        call, check, mode, *_ = execution.step
        compiles = mode != "eager" or check in self._target.compiles
        # On a device, one more worker would hold one more context.
        costly = compiles or check == "distribution" or self._target.info.device != "cpu"
        if costly or execution.outcome.symptom in FATAL or not 0 < call.case.size <= _LARGEST:
            return 0
        return _ELEMENTWISE_TRIES if call.spec.kind.elementwise else _TRIES

    def _shrunk(self, execution: Execution) -> Execution:
        """The tries run in the spare worker, so that nothing they do can reach a verdict."""
        if not (tries := self._tries(execution)):
            return execution
        runner, worker, step = self._schedule.runner, self._target.spare_worker, execution.step
        worker.confirmed |= runner.worker.confirmed | self._schedule.risky_input_worker.confirmed
        runner = dataclasses.replace(runner, worker=worker, timeout=min(_TIMEOUT, runner.timeout), plainest=None)
        small = shrink(execution, Trial(runner, step.call.form, step.check, step.mode), tries)
        # These are the signs of a kernel that writes out of bounds, or leaves its framework broken.
        if execution.outcome.symptom in (Symptom.SHAPE, Symptom.ACCEPTED) or step.call.case.empty:
            worker.close()
        return small
