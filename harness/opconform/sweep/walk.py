"""One target's way through a sample.

A call that crashes, hangs or raises is halved until one input is to blame. The walk then skips ahead, further each
time that it fails again, until calls return. So a fault at one input costs that input, and a stretch of faults costs
a few calls.
"""

import dataclasses
from collections.abc import Sequence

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
_HASTE = 25  # once a call has timed out, calls get this much less time, except the one that confirms a hang
_RECOVERED = 64  # points in a call that returns, after which a fault begins a new stretch
_SLOW = PointOutcome(Verdict.SKIPPED, Unjudged.NOT_RUN, "the calls are too slow for these inputs to be swept")
_PASSED_OVER = PointOutcome(Verdict.SKIPPED, Unjudged.NOT_RUN, "calls on inputs among these do not return a result")


def _sliced(expectation: Expectation, part: slice) -> Expectation:
    def sliced(expected: Expected) -> Expected:
        arrays = {key: value for key, value in vars(expected).items() if isinstance(value, np.ndarray)}
        shape = expected.value.shape
        return dataclasses.replace(expected, **{key: np.broadcast_to(a, shape)[part] for key, a in arrays.items()})  # type: ignore[arg-type]

    return Expectation({check: list(map(sliced, each)) for check, each in expectation.checks.items()})


class Walk:
    def __init__(
        self, subject: SweptOperator, sample: Sample, target: RunningTarget, table: Table, timeout: float
    ) -> None:
        self.subject, self.sample, self.timeout = subject, sample, timeout
        self.runner = CaseRunner(subject.spec, target, table, timeout, target.worker(), subject.plainest())
        self.tally = PointTally(sample)
        self.call = ""
        self.patience = timeout
        self.restart()

    def close(self) -> None:
        self.runner.worker.close()

    def restart(self) -> None:
        """For points that do not follow on from the last ones."""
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
            execution = self._run(prepared, self.timeout)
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

    def _attempt(self, points: Values, expectation: Expectation, seconds: float) -> Outcome | None:
        """Judge the points, or give the fault that kept them from it."""
        prepared = PreparedCase(self.subject.spec, self.subject.case(self.sample.x[points]), expectation)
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

    def _trace(self, points: Values, expectation: Expectation, fault: Outcome) -> int:
        """Judge the points up to the first that is at fault, and say how many have been dealt with."""
        start, end, least = 0, len(points), slice(0, len(points))
        while start < end and (least.stop - least.start > 1):
            part = slice(start, start + max((end - start) // 2, 1))
            if found := self._attempt(points[part], _sliced(expectation, part), self.patience):
                end, least, fault = part.stop, part, found
            else:
                start = part.stop
        count = least.stop - least.start
        if fault.symptom != Symptom.HANG:
            together = f", in a call with these {count} inputs but not in smaller ones" if count > 1 else ""
            self.tally.mark(points[least], PointOutcome(fault.verdict, fault.symptom, message(fault) + together))
            self.traced.add(fault.symptom)
        elif count > 1:
            self.too_slow = True
        elif found := self._attempt(points[least], _sliced(expectation, least), self.timeout):
            self.tally.mark(points[least], PointOutcome.of(found))
            self.traced.add(found.symptom)
        return int(least.stop)

    def _pass_over(self, points: Values) -> None:
        self.tally.mark(points, _PASSED_OVER if self.traced else _SLOW)

    def through(self, points: Values, expectation: Expectation) -> None:
        """`points` are places in the sample, and come in its order from one call to the next."""
        start = 0
        while start < len(points):
            part = slice(start, start + (self.skip or self.step))
            some, expected = points[part], _sliced(expectation, part)
            done = len(some)
            if self.skip:
                self._pass_over(some)
                self.skip -= done
            elif fault := self._attempt(some, expected, self.patience):
                if fault.symptom == Symptom.HANG:
                    self.patience = self.timeout / _HASTE
                # Many inputs may be too slow together though none hangs, so only a single one can be blamed.
                traced = fault.symptom in self.traced or (fault.symptom == Symptom.HANG and self.too_slow and done > 1)
                if not traced:
                    done = self._trace(some, expected, fault)
                elif done == 1 and fault.symptom != Symptom.HANG:
                    self.tally.mark(some, PointOutcome.of(fault))
                else:
                    self._pass_over(some)
                self.step, self.skip = 1, self.gap
                self.gap = min(4 * self.gap + 3, max(len(self.sample.x) // 128, 16))
            else:
                self.step = min(4 * self.step, len(self.sample.x))
                if done >= _RECOVERED:
                    self.gap, self.traced, self.too_slow = 0, set(), False
            start += done
