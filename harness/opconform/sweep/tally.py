"""What one target did at each point of a sample."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..judge.messages import message, without_values
from ..judge.outcome import Outcome
from ..terms import Symptom, Verdict
from .grading import Grader
from .sample import Sample


class Unjudged(StrEnum):
    """Why a point is `skipped`."""

    UNDECIDED = "undecided"
    OUTSIDE = "outside"
    NOT_RUN = "not run"


class PointOutcome(NamedTuple):
    """As much of an outcome as many points can share."""

    verdict: Verdict
    symptom: Symptom | Unjudged = Symptom.NONE
    message: str = ""

    @classmethod
    def of(cls, outcome: Outcome) -> "PointOutcome":
        return cls(outcome.verdict, outcome.symptom, message(outcome))


class PointTally:
    """Many points share an outcome, so each has only its place among the distinct `outcomes`."""

    def __init__(self, sample: Sample) -> None:
        size = len(sample.x)
        self.outcomes = [PointOutcome(Verdict.PASS)]
        self.outcome_places = np.zeros(size, np.int32)
        self.ulps, self.budget, self.outer = np.full((3, size), np.nan)
        self.expected, self.actual = np.zeros((2, size), complex if sample.x.dtype.kind == "c" else float)
        self.dtype = np.full(size, None)  # of those two, where there are any

    def mark(self, points: Values | slice, outcome: PointOutcome) -> None:
        if outcome not in self.outcomes:
            self.outcomes.append(outcome)
        self.outcome_places[points] = self.outcomes.index(outcome)

    def fill(self, points: Values, grader: Grader) -> None:
        for among, outcome in grader.outcomes():
            if outcome.verdict == Verdict.SKIPPED:
                self.mark(points[among], PointOutcome(Verdict.SKIPPED, Unjudged.UNDECIDED))
            else:
                note = "" if outcome.verdict == Verdict.PASS else without_values(outcome)
                self.mark(points[among], PointOutcome(outcome.verdict, outcome.symptom, note))
        measures, wanted = grader.measures, grader.prepared.expectation.checks["output"]
        self.ulps[points], self.budget[points], self.outer[points] = measures.ulps, measures.budget, measures.outer
        for row, (position, got) in enumerate(zip(grader.positions, grader.actual, strict=True)):
            mine, expected = measures.output == row, wanted[position]
            for kept, values in ((self.expected, dtypes.cast(expected.value, expected.dtype)), (self.actual, got)):
                kept[points[mine]] = dtypes.cast(values[mine], kept.dtype.name)
            self.dtype[points[mine]] = expected.dtype

    def outcome(self, point: int) -> PointOutcome:
        return self.outcomes[int(self.outcome_places[point])]

    def gravity(self) -> Values:
        return np.take([outcome.verdict.gravity for outcome in self.outcomes], self.outcome_places)

    def measured(self) -> Values:
        """The errors that say something of accuracy: not those of undecided points, nor of another convention."""
        counted = np.isin(self.gravity(), [v.gravity for v in (Verdict.PASS, Verdict.IMPRECISE, Verdict.FAIL)])
        return np.where(counted, self.ulps, np.nan)
