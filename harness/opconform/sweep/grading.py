"""An outcome and an error for each point of a call.

No verdict is made here. Points that have the same grades under every reading of the case must share a verdict, so the
judge is asked about single points of each such group, exactly as `opconform try` would ask it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expected
from ..expect.readings import PreparedCase, Reading
from ..judge.checks import Answer, Judge
from ..judge.limits import Limits
from ..judge.outcome import Outcome
from ..judge.rules import grade_floats, grade_integers
from ..terms import Verdict
from .subject import SweptOperator

_UNFIT = -1  # in place of a grade, where the dtype or shape is not the expected one, or the reading is ruled out


@dataclass(frozen=True, eq=False)
class Measures:
    """Of the output that is furthest off at each point. Errors and limits are in ULP; NaN is no measurement."""

    grades: Values  # a row for each output
    ulps: Values
    budget: Values
    outer: Values
    output: Values


@dataclass(eq=False)
class Grader:
    """One call's results. `actual` has the expected outputs at these `positions`."""

    swept: SweptOperator
    judge: Judge
    prepared: PreparedCase
    actual: Sequence[Values]
    positions: Sequence[int]

    def __post_init__(self) -> None:
        self.x: Values = self.prepared.case.args[self.swept.spec.tensors[0]]
        self.measures = self._measure(Reading(self.prepared.expectation), np.arange(len(self.x)))

    def _grade(self, actual: Values, expected: Expected) -> tuple[Values, Values]:
        """The grades, and three rows in ULP: the errors, the budgets and the outer limits."""
        if not dtypes.inexact(expected.dtype):
            grades, error = grade_integers(actual, expected)
            return grades, np.stack([error, *np.zeros((2, len(error)))])
        limits = Limits(expected, self.judge.tolerance(self.prepared, "output", expected))
        grades, error = grade_floats(actual, limits)
        amounts = np.stack([error, limits.budget, limits.outer])
        ulps = np.where(np.isinf(amounts), np.inf, np.minimum(amounts / limits.ulp, np.finfo(float).max))
        # There is no last place in an infinity or a NaN, so limits around one say nothing.
        ulps[1:, ~(np.abs(limits.value) <= limits.format.max)] = np.nan
        return grades, ulps

    def _measure(self, reading: Reading, points: Values) -> Measures:
        shape = (len(self.positions), len(points))
        grades, amounts = np.full(shape, _UNFIT), np.full((3, *shape), np.nan)
        wanted = reading.expectation.checks.get("output", [])
        seen = reading.sees([each[points] for each in self.actual])
        for row, (position, actual) in enumerate(zip(self.positions, seen, strict=True)):
            if position < len(wanted) and actual.dtype.name in (wanted[position].dtype, *wanted[position].other_dtypes):
                grades[row], amounts[:, row] = self._grade(actual, wanted[position])
                grades[row, reading.rules_out(actual, wanted[position])] = _UNFIT
        output = np.nan_to_num(amounts[0], nan=-1).argmax(0)
        ulps, budget, outer = amounts[:, output, np.arange(len(points))]
        return Measures(grades, ulps, budget, outer, output)

    def _alone(self, point: int) -> Outcome:
        one = slice(point, point + 1)
        prepared = PreparedCase.of(self.swept.spec, self.swept.case(self.x[one]), ["output"])
        answer = Answer(prepared, "output", [each[one] for each in self.actual], self.positions)
        return self.judge.outcomes([answer])[0]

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
        own = self.measures
        suspects = np.flatnonzero(own.grades.any(0))
        if not len(suspects):
            return
        # The other readings do not need the expected values of the case itself.
        case = PreparedCase(self.swept.spec, self.swept.case(self.x[suspects]), self.prepared.expectation, True)
        readings = case.readings("output", self.judge.framework, self.judge.version)
        others = [self._measure(reading, suspects) for reading in readings]
        grades = np.vstack([own.grades[:, suspects], *(other.grades for other in others)])
        groups = np.unique(grades, axis=1, return_inverse=True)[1].ravel()
        least = np.fmin.reduce([own.ulps[suspects], *(other.ulps for other in others)])
        for group in range(groups.max() + 1):
            for points, outcome in self._agreeing(suspects[groups == group]):
                if outcome.verdict == Verdict.PASS:
                    own.ulps[points] = least[np.searchsorted(suspects, points)]
                yield points, outcome
