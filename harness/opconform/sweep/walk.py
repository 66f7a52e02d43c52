"""One target's way through a sample.

A call that crashes, hangs or raises is halved until one input is to blame. The walk then skips ahead, further each
time that it fails again, until calls return. So a fault at one input costs that input, and a stretch of faults costs
a few calls.
"""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform_worker.protocol import Status

from ..dtypes import Values
from ..execute.calls import obstacle
from ..execute.execution import Execution, Step
from ..execute.runner import CaseRunner, without_expectation
from ..expect.expectation import Expectation, Expected
from ..expect.readings import PreparedCase
from ..judge.messages import message
from ..judge.outcome import Outcome
from ..judge.tolerances import Table
from ..targets.launch import RunningTarget
from ..terms import NO_ANSWER, Reason, Symptom, Verdict
from .grading import Grader
from .sample import Sample
from .subject import SweptOperator
from .tally import PointOutcome, PointTally, Unjudged

_OF_THE_CALL = (Symptom.MUTATION, Symptom.ALIASING, Symptom.SHAPE, Symptom.DEVICE, Symptom.HARNESS)
#: Once a call has timed out, calls get this much less time, except the one that confirms a hang.
_TIMEOUT_DIVISOR = 25
_RECOVERED = 64  # points in a call that returns, after which a fault begins a new stretch
_SLOW = PointOutcome(Verdict.SKIPPED, Unjudged.NOT_RUN, "the calls are too slow for these inputs to be swept")
_PASSED_OVER = PointOutcome(Verdict.SKIPPED, Unjudged.NOT_RUN, "calls on inputs among these do not return a result")


@dataclass(frozen=True, eq=False)
class Chunk:
    """Ascending places in a sample, and what the reference expects at them."""

    points: Values
    expectation: Expectation

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, part: slice) -> "Chunk":
        def sliced(expected: Expected) -> Expected:
            arrays = {key: value for key, value in vars(expected).items() if isinstance(value, np.ndarray)}
            parts: dict[str, Any] = {key: np.broadcast_to(a, expected.value.shape)[part] for key, a in arrays.items()}
            return dataclasses.replace(expected, **parts)

        checks = {check: list(map(sliced, each)) for check, each in self.expectation.checks.items()}
        return Chunk(self.points[part], Expectation(checks))


class Walk:
    def __init__(
        self, subject: SweptOperator, sample: Sample, target: RunningTarget, table: Table, timeout: float
    ) -> None:
        self.subject, self.sample = subject, sample
        self.full_timeout = self.timeout = timeout
        self.runner = CaseRunner(subject.spec, target, table, timeout, target.worker(), subject.plainest())
        self.tally = PointTally(sample)
        self.call = ""
        self.restart()

    def restart(self) -> None:
        """For points that do not follow on from the last ones."""
        # How many points the next call gets, how many are passed over first, and how many after the next fault.
        self.step, self.skip, self.gap = len(self.sample.x), 0, 0
        self.traced: set[Symptom] = set()  # the symptoms of this stretch for which an input has been blamed
        self.too_slow = False  # many of its inputs are together, though none hangs

    def begin(self, names: Sequence[str]) -> bool:
        """Choose the form, and try it on ordinary input. False if there is nothing to sweep."""
        target, forms = self.runner.target, self.runner.forms(names)
        assert self.runner.plainest
        prepared = PreparedCase.of(self.subject.spec, self.runner.plainest, ["output"])
        obstacles = [obstacle(form, prepared) for form in forms]
        if prepared.expectation.problem:
            outcome = PointOutcome.of(without_expectation(prepared.expectation))
            outcome = outcome._replace(symptom=outcome.symptom or Unjudged.NOT_RUN)
        elif all(obstacles):
            missing = f"the spec has no {'such form' if names else 'call'} for {target.speaks} {target.info.version}"
            outcome = PointOutcome(Verdict.UNSUPPORTED, message=next(iter(obstacles), missing))
        else:
            self.form = forms[obstacles.index("")]
            execution = self._run(prepared, self.full_timeout)
            self.call, outcome = execution.step.call.rendered.text, PointOutcome.of(execution.outcome)
            if outcome.verdict != Verdict.UNSUPPORTED:
                return True
        self.tally.mark(slice(None), outcome)
        return False

    def _run(self, prepared: PreparedCase, seconds: float) -> Execution:
        call = self.runner.binder.bind(self.form, prepared)
        assert call
        self.runner.timeout = seconds
        return self.runner.run([Step(call, "output")])[0]

    def _attempt(self, chunk: Chunk, seconds: float) -> Outcome | None:
        """Judge the points, or give the fault that kept them from it."""
        points = chunk.points
        prepared = PreparedCase(self.subject.spec, self.subject.case(self.sample.x[points]), chunk.expectation)
        step, reply, outcome = execution = self._run(prepared, seconds)
        if outcome.symptom in NO_ANSWER:
            return outcome
        returned, arrays = step.call.returned, execution.arrays
        actual = [arrays[place] if place < len(arrays) else None for place in returned.values()]
        fit = [each for each in actual if each is not None and each.shape == points.shape]
        if outcome.reason is Reason.OUTSIDE_DOMAIN:
            self.tally.mark(points, PointOutcome(Verdict.SKIPPED, Unjudged.OUTSIDE))
        elif reply.status is not Status.OK or outcome.symptom in _OF_THE_CALL or len(fit) < len(actual):
            self.tally.mark(points, PointOutcome.of(outcome))
        else:
            self.tally.fill(points, Grader(self.subject, self.runner.judge, prepared, fit, list(returned)))
        return None

    def _trace(self, chunk: Chunk, fault: Outcome) -> int:
        """Judge the points up to the first that is at fault, and say how many have been dealt with."""
        start, end, faulty = 0, len(chunk), chunk
        while start < end and len(faulty) > 1:
            middle = start + max((end - start) // 2, 1)
            half = chunk[start:middle]
            if found := self._attempt(half, self.timeout):
                end, faulty, fault = middle, half, found
            else:
                start = middle
        count = len(faulty)
        if fault.symptom != Symptom.HANG:
            together = f", in a call with these {count} inputs but not in smaller ones" if count > 1 else ""
            self.tally.mark(faulty.points, PointOutcome(fault.verdict, fault.symptom, message(fault) + together))
            self.traced.add(fault.symptom)
        elif count > 1:
            self.too_slow = True
        elif found := self._attempt(faulty, self.full_timeout):
            self.tally.mark(faulty.points, PointOutcome.of(found))
            self.traced.add(found.symptom)
        return end

    def _pass_over(self, chunk: Chunk) -> None:
        self.tally.mark(chunk.points, _PASSED_OVER if self.traced else _SLOW)

    def through(self, chunk: Chunk) -> None:
        """Chunks come in the sample's order from one call to the next."""
        while chunk:
            some = chunk[: self.skip or self.step]
            done = len(some)
            if self.skip:
                self._pass_over(some)
                self.skip -= done
            elif fault := self._attempt(some, self.timeout):
                hangs = fault.symptom == Symptom.HANG
                if hangs:
                    self.timeout = self.full_timeout / _TIMEOUT_DIVISOR
                # Many inputs may be too slow together though none hangs, so only a single one can be blamed.
                traced = fault.symptom in self.traced or (hangs and self.too_slow and done > 1)
                if not traced:
                    done = self._trace(some, fault)
                elif done == 1 and not hangs:
                    self.tally.mark(some.points, PointOutcome.of(fault))
                else:
                    self._pass_over(some)
                self.step, self.skip = 1, self.gap
                self.gap = min(4 * self.gap + 3, max(len(self.sample.x) // 128, 16))
            else:
                self.step = min(4 * self.step, len(self.sample.x))
                if done >= _RECOVERED:
                    self.gap, self.traced, self.too_slow = 0, set(), False
            chunk = chunk[done:]
