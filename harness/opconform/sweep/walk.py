"""One target's way through a sample.

A call that crashes, hangs or raises is halved until one input is to blame. The walk then skips ahead, further each
time that it fails again, until calls return. So a fault at one input costs that input, and a stretch of faults costs
a few calls.
"""

import dataclasses
from collections.abc import Sequence

import numpy as np

from opconform_worker.execute import Reply

from ..dtypes import Values
from ..execute import replies
from ..execute.calls import Invocation, Renderer, obstacle
from ..expect.compute import expect
from ..expect.expectation import Expectation, Expected
from ..judge.checks import CaseJudge
from ..judge.outcome import Outcome
from ..judge.tolerances import Table
from ..targets.launch import RunningTarget
from ..terms import Verdict
from .grading import Grader
from .sample import Sample
from .subject import Subject
from .tally import Tally

_FAULTS = ("crash", "memory", "hang", "exception")
_OF_THE_CALL = ("mutation", "aliasing", "shape", "device", "harness")
_HASTE = 25  # once a call has timed out, calls get this much less time, except the one that confirms a hang
_RECOVERED = 64  # points in a call that returns, after which a fault begins a new stretch
_SLOW = Outcome(Verdict.SKIPPED, "not run", "the calls are too slow for these inputs to be swept")
_PASSED_OVER = Outcome(Verdict.SKIPPED, "not run", "calls on inputs among these do not return a result")


def _sliced(expectation: Expectation, part: slice) -> Expectation:
    def sliced(expected: Expected) -> Expected:
        arrays = {key: value for key, value in vars(expected).items() if isinstance(value, np.ndarray)}
        shape = expected.value.shape
        return dataclasses.replace(expected, **{key: np.broadcast_to(a, shape)[part] for key, a in arrays.items()})  # type: ignore[arg-type]

    return Expectation({check: list(map(sliced, each)) for check, each in expectation.checks.items()})


class Walk:
    def __init__(self, subject: Subject, sample: Sample, live: RunningTarget, table: Table, timeout: float) -> None:
        self.subject, self.sample, self.live, self.table, self.timeout = subject, sample, live, table, timeout
        self.framework = live.target.framework.speaks
        self.worker, self.render, self.tally = live.worker(), Renderer(subject.spec), Tally(sample)
        self.call = ""
        self.refused = False  # the plainest input of the dtype
        self.patience = timeout
        self.step, self.skip, self.gap = len(sample.x), 0, 0
        self.pinned: set[str] = set()  # the symptoms of this stretch that have been traced to an input

    def close(self) -> None:
        self.worker.close()

    def begin(self, forms: Sequence[str]) -> bool:
        """Choose the form, and try it on ordinary input. False if there is nothing to sweep."""
        spec, case, version = self.subject.spec, self.subject.plainest(), self.live.facts["version"]
        expectation = expect(spec, case, ["output"])
        known = [f for f in spec.forms.get(self.framework, []) if f.covers(version) and f.name in (forms or [f.name])]
        obstacles = [obstacle(spec, form, case, expectation) for form in known]
        if problem := expectation.problem:
            outcome = Outcome(Verdict.SKIPPED, "not run", problem)
            outcome = outcome if expectation.lacks_precision else Outcome(Verdict.ERROR, "harness", problem)
        elif all(obstacles):
            missing = f"the spec has no {'such form' if forms else 'call'} for {self.framework} {version}"
            outcome = Outcome(Verdict.UNSUPPORTED, message=next(iter(obstacles), missing))
        else:
            self.form, self.refused = known[obstacles.index("")], True
            call, reply, outcome = self._call(CaseJudge(spec, case, expectation, self.table), self.timeout)
            self.call, self.refused = call.rendered.text, reply["status"] == "raised"
            if outcome.verdict != Verdict.UNSUPPORTED:
                return True
        self.tally.mark(slice(None), outcome)
        return False

    def _call(self, judge: CaseJudge, seconds: float) -> tuple[Invocation, Reply, Outcome]:
        rendered = self.render(self.form, judge.case)
        assert rendered
        call = Invocation(judge.spec, judge.case, judge.expectation, self.form, rendered, True)
        reply = self.worker.run([call.task("output", "eager", seconds)], set(), str)[0]
        return call, reply, replies.interpret(call, "output", reply, judge, self.framework, lambda: self.refused)

    def _attempt(self, points: Values, expectation: Expectation, seconds: float) -> Outcome | None:
        """Judge the points, or give the fault that kept them from it."""
        case = self.subject.case(self.sample.x[points])
        judge = CaseJudge(self.subject.spec, case, expectation, self.table)
        call, reply, outcome = self._call(judge, seconds)
        if outcome.symptom in _FAULTS:
            return outcome
        results = replies.arrays(reply)
        if case.validity == "outside" or reply["status"] != "ok":
            self.tally.mark(points, Outcome(Verdict.SKIPPED, "outside") if outcome.verdict == "skipped" else outcome)
            return None
        if "written" in reply and results[0] is None:
            results = replies.arrays({"outputs": [reply["written"]]})
        actual = [results[place] if place < len(results) else None for place in call.returned.values()]
        fit = [each for each in actual if each is not None and each.shape == points.shape]
        if outcome.symptom in _OF_THE_CALL or len(fit) < len(actual):
            self.tally.mark(points, outcome)
        else:
            self.tally.fill(points, Grader(self.subject, judge, self.framework, fit, list(call.returned)))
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
        if fault.symptom != "hang":
            together = f", in a call with these {count} inputs but not in smaller ones" if count > 1 else ""
            self.tally.mark(points[least], dataclasses.replace(fault, message=fault.message + together))
            self.pinned.add(fault.symptom)
        elif count > 1:
            self.pinned.add("slow")
        elif found := self._attempt(points[least], _sliced(expectation, least), self.timeout):
            self.tally.mark(points[least], found)
            self.pinned.add(found.symptom)
        return int(least.stop)

    def _pass_over(self, points: Values) -> None:
        self.tally.mark(points, _PASSED_OVER if self.pinned - {"slow"} else _SLOW)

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
                if fault.symptom == "hang":
                    self.patience = self.timeout / _HASTE
                # Many inputs may be too slow together though none hangs, so only a single one can be blamed.
                traced = fault.symptom in self.pinned or (
                    fault.symptom == "hang" and "slow" in self.pinned and done > 1
                )
                if not traced:
                    done = self._trace(some, expected, fault)
                elif done == 1 and fault.symptom != "hang":
                    self.tally.mark(some, fault)
                else:
                    self._pass_over(some)
                self.step, self.skip = 1, self.gap
                self.gap = min(4 * self.gap + 3, max(len(self.sample.x) // 128, 16))
            else:
                self.step = min(4 * self.step, len(self.sample.x))
                if done >= _RECOVERED:
                    self.gap, self.pinned = 0, set()
            start += done

    def restart(self) -> None:
        """For points that do not follow on from the last ones."""
        self.step, self.skip, self.gap, self.pinned = len(self.sample.x), 0, 0, set()
