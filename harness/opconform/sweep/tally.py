"""What one target did at each point of a sample."""

import re

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..judge.outcome import PASS, Outcome
from ..terms import Verdict
from .grading import Grader
from .sample import Sample

#: A message's words about one element's values, which hold for no other.
_VALUES = re.compile(r"(; )?expected \S+, got \S+ \(1 of 1 elements\)(: )?")
UNDECIDED = Outcome(Verdict.SKIPPED, "undecided")


class Tally:
    """`kind` indexes `kinds`, whose outcomes have a verdict, a symptom and a message only."""

    def __init__(self, sample: Sample) -> None:
        size = len(sample.x)
        self.kinds = [PASS]
        self.kind = np.zeros(size, np.int32)
        self.ulps, self.budget, self.outer = np.full((3, size), np.nan)
        self.expected, self.actual = np.zeros((2, size), complex if sample.x.dtype.kind == "c" else float)
        self.dtype = np.full(size, -1, np.int8)  # of those two, as a place in dtypes.NAMES; -1 where there are none

    def mark(self, points: Values | slice, outcome: Outcome) -> None:
        plain = Outcome(outcome.verdict, outcome.symptom, outcome.message)
        if plain not in self.kinds:
            self.kinds.append(plain)
        self.kind[points] = self.kinds.index(plain)

    def fill(self, points: Values, grader: Grader) -> None:
        for among, outcome in grader.outcomes():
            note = "" if outcome.verdict == Verdict.PASS else _VALUES.sub(lambda m: " " * bool(m[2]), outcome.message)
            plain = Outcome(outcome.verdict, outcome.symptom, note.strip())
            self.mark(points[among], UNDECIDED if outcome.verdict == Verdict.SKIPPED else plain)
        measures, wanted = grader.measures, grader.judge.expectation.checks["output"]
        self.ulps[points], self.budget[points], self.outer[points] = measures.ulps, measures.budget, measures.outer
        for row, (position, got) in enumerate(zip(grader.only, grader.actual, strict=True)):
            mine, expected = measures.output == row, wanted[position]
            for kept, values in ((self.expected, dtypes.cast(expected.value, expected.dtype)), (self.actual, got)):
                kept[points[mine]] = dtypes.cast(values[mine], kept.dtype.name)
            self.dtype[points[mine]] = dtypes.NAMES.index(expected.dtype)

    def gravity(self) -> Values:
        return np.asarray(np.array([kind.verdict.gravity for kind in self.kinds])[self.kind])

    def measured(self) -> Values:
        """The errors that say something of accuracy: not those of undecided points, nor of another convention."""
        counted = np.isin(self.gravity(), [v.gravity for v in (Verdict.PASS, Verdict.IMPRECISE, Verdict.FAIL)])
        return np.where(counted, self.ulps, np.nan)
