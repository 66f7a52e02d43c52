"""An outcome and an error for each point of a call.

No verdict is made here. Points that meet the same rule of `Comparison` under every reading of the case must share a
verdict, so `CaseJudge` is asked about single points of each such group, exactly as `opconform try` would ask it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.compute import expect
from ..expect.expectation import Expectation
from ..judge.checks import CaseJudge
from ..judge.outcome import Outcome
from ..judge.readings import alternatives, as_seen
from ..judge.values import Comparison
from ..terms import Verdict
from .subject import Subject

_UNFIT = -1  # in place of a rule, where the dtype or shape is not the expected one


@dataclass(frozen=True, eq=False)
class Measures:
    """Of the output that is furthest off at each point. Errors and limits are in ULP; NaN is no measurement."""

    rules: Values  # a row for each output
    ulps: Values
    budget: Values
    outer: Values
    output: Values


class Grader:
    """One call's results. `actual` has the expected outputs at the positions in `only`."""

    def __init__(
        self, subject: Subject, judge: CaseJudge, framework: str, actual: Sequence[Values], only: Sequence[int]
    ) -> None:
        self.subject, self.judge, self.framework = subject, judge, framework
        self.actual, self.only = actual, only
        self.x: Values = judge.case.args[subject.spec.tensors[0]]
        self.measures = self._measure(judge.expectation, np.arange(len(self.x)))

    def _measure(self, expectation: Expectation, points: Values, label: str = "") -> Measures:
        shape = (len(self.only), len(points))
        rules, scaled = np.full(shape, _UNFIT), np.full((3, *shape), np.nan)
        wanted = expectation.checks.get("output", [])
        for row, (position, got) in enumerate(zip(self.only, self.actual, strict=True)):
            if position >= len(wanted) or got.dtype.name not in (
                wanted[position].dtype,
                *wanted[position].other_dtypes,
            ):
                continue
            comparison = Comparison(wanted[position], self.judge.rule("output", self.framework, wanted[position]))
            error, rules[row] = comparison.grade(as_seen(label, [got[points]])[0])
            if dtypes.inexact(wanted[position].dtype):
                for place, amount in enumerate((error, comparison.budget, comparison.outer)):
                    ulps = np.minimum(amount / comparison.ulp, np.finfo(float).max)
                    scaled[place, row] = np.where(np.isinf(amount), np.inf, ulps)
                # There is no last place in an infinity or a NaN, so limits around one say nothing.
                scaled[1:, row, ~(np.abs(comparison.value) <= comparison.form.max)] = np.nan
            else:
                scaled[0, row], scaled[1:, row] = error, 0
        output = np.nan_to_num(scaled[0], nan=-1).argmax(0)
        ulps, budget, outer = scaled[:, output, np.arange(len(points))]
        return Measures(rules, ulps, budget, outer, output)

    def _alone(self, point: int) -> Outcome:
        spec, case = self.subject.spec, self.subject.case(self.x[point : point + 1])
        judge = CaseJudge(spec, case, expect(spec, case, ["output"]), self.judge.table)
        return judge.judge("output", self.framework, [got[point : point + 1] for got in self.actual], self.only)

    def _agreeing(self, points: Values) -> Iterator[tuple[Values, Outcome]]:
        """A bound that an array reference gives for a whole call can join points that differ when they are alone."""
        first = self._alone(points[0])
        last = first if len(points) == 1 else self._alone(points[-1])
        if (first.verdict, first.symptom) == (last.verdict, last.symptom):
            yield points, first
        else:
            for half in np.array_split(points, 2):
                yield from self._agreeing(half)

    def outcomes(self) -> Iterator[tuple[Values, Outcome]]:
        """The points that are not plainly right, in groups. One that passes by another reading takes that error."""
        spec, own = self.subject.spec, self.measures
        suspects = np.flatnonzero(own.rules.any(0))
        if not len(suspects):
            return
        readings = alternatives(spec, self.subject.case(self.x[suspects]), "output", self.framework)
        others = [
            self._measure(expect(spec, case, ["output"], name), suspects, label) for label, _, case, name in readings
        ]
        rules = np.vstack([own.rules[:, suspects], *(other.rules for other in others)])
        groups = np.unique(rules, axis=1, return_inverse=True)[1].ravel()
        least = np.fmin.reduce([own.ulps[suspects], *(other.ulps for other in others)])
        for group in range(groups.max() + 1):
            for points, outcome in self._agreeing(suspects[groups == group]):
                if outcome.verdict == Verdict.PASS:
                    own.ulps[points] = least[np.searchsorted(suspects, points)]
                yield points, outcome
