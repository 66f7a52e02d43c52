"""A tally as the record that a run stores: figures, ranges, and the bins of a plot. docs/sweep.md has the fields."""

import math
from collections import Counter, defaultdict
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..judge.numbers import number
from ..store.sweep_records import Bin, ErrorQuantiles, SweepPlot, SweepRecord, SweptPoint, SweptRange
from ..terms import JUDGED, Verdict
from . import ranges
from .sample import Sample
from .subject import SweptOperator
from .tally import PointTally, Unjudged

BINS, CELLS, WORST = 120, 44, 5
#: The errors, in ULP, up to which a cell of a heat map has each shade but the last.
SHADES = (1, 4, 100, 1e4, 1e8)
_WITHOUT_RANGES = (Unjudged.UNDECIDED, Unjudged.OUTSIDE)


def _plain(value: Any, dtype: str) -> float | str:
    """A number that reads back as the same one of the dtype; text for those that JSON lacks."""
    text = number(value, dtype)
    return float(text) if dtype not in (*dtypes.COMPLEX, "bool") and math.isfinite(float(text)) else text


def _figure(amount: float) -> float | str | None:
    return None if math.isnan(amount) else "inf" if math.isinf(amount) else float(f"{min(amount, 1e308):.3g}")


class _Recorder:
    def __init__(self, sample: Sample, tally: PointTally) -> None:
        self.sample, self.tally, self.dtype = sample, tally, sample.axis.dtype
        self.x = dtypes.cast(sample.x, "complex128" if self.dtype in dtypes.COMPLEX else "float64")
        self.ulps, self.gravity = tally.measured(), tally.gravity()
        # An undecided point is graver than a pass, but says less.
        self.weight = np.where(self.gravity > Verdict.UNSUPPORTED.gravity, self.gravity, -self.gravity)
        self.size = np.nan_to_num(self.ulps, nan=-1, posinf=np.inf)

    def gravest(self, points: Values) -> Values:
        """The points, from the gravest verdict and the largest error down."""
        return points[np.lexsort((-self.size[points], -self.weight[points]))]

    def point(self, place: int) -> SweptPoint:
        tally, dtype = self.tally, self.tally.dtype[place]
        return SweptPoint(
            x=_plain(self.x[place], self.dtype),
            verdict=tally.outcome(place).verdict,
            expected=dtype and _plain(tally.expected[place], dtype),
            actual=dtype and _plain(tally.actual[place], dtype),
            ulps=_figure(self.ulps[place]),
            budget=_figure(tally.budget[place]),
        )

    def errors(self) -> ErrorQuantiles | None:
        finite = np.flatnonzero(np.isfinite(self.ulps))
        if not len(finite):
            return None
        median, high, most = map(_figure, np.quantile(self.ulps[finite], [0.5, 0.99, 1], method="inverted_cdf"))
        at = _plain(self.x[finite[self.ulps[finite].argmax()]], self.dtype)
        return ErrorQuantiles(median=median, p99=high, max=most, at=at)

    def swept_range(self, group: Values) -> SweptRange:
        low, high, between = ranges.bounds(self.x, group)
        worst = self.gravest(group)[0]
        verdict, symptom, message = self.tally.outcome(worst)
        return SweptRange(
            verdict=verdict,
            symptom=symptom.value,
            low=_plain(low, self.dtype),
            high=_plain(high, self.dtype),
            count=len(group),
            of=between,
            worst=self.point(worst),
            message=message,
        )

    def ranges(self) -> list[SweptRange]:
        alike = defaultdict(list)
        for place, (verdict, symptom, _) in enumerate(self.tally.outcomes):
            if verdict not in (Verdict.PASS, Verdict.UNSUPPORTED) and symptom not in _WITHOUT_RANGES:
                alike[verdict, symptom].append(place)
        found = [
            self.swept_range(group)
            for places in alike.values()
            for group in ranges.gathered(self.x, np.flatnonzero(np.isin(self.tally.outcome_places, places)))
        ]
        return sorted(found, key=lambda each: (-each.verdict.gravity, -each.count))

    def binned(self, count: int) -> dict[int, Values]:
        """The points of each bin or cell that has any, the gravest first."""
        axis = self.sample.axis
        points = self.gravest(np.flatnonzero(np.isfinite(self.x) & self.sample.inside))
        bins = axis.bin(self.x[points].real, count)
        bins += count * axis.bin(self.x[points].imag, count) if self.dtype in dtypes.COMPLEX else 0
        order = np.argsort(bins, kind="stable")
        names, starts = np.unique(bins[order], return_index=True)
        return dict(zip(names.tolist(), np.split(points[order], starts[1:]), strict=False))

    def curve(self) -> SweepPlot:
        bins: list[Bin] = []
        for place, points in self.binned(BINS).items():
            worst, errors = points[0], self.ulps[points][~np.isnan(self.ulps[points])]
            median = np.quantile(errors, 0.5, method="inverted_cdf") if len(errors) else math.nan
            error, budget, outer = (_figure(each[worst]) for each in (self.ulps, self.tally.budget, self.tally.outer))
            bins.append((place, self.tally.outcome(worst).verdict, error, budget, outer, _figure(median)))
        return SweepPlot(low=self.sample.axis.low, high=self.sample.axis.high, count=BINS, bins=tuple(bins))

    def heat(self) -> SweepPlot:
        count = min(CELLS, math.isqrt(len(self.x)) // 3 + 1)
        cells = ["  "] * count**2
        for place, points in self.binned(count).items():
            cells[place] = f"{self.gravity[points[0]]}{np.searchsorted(SHADES, self.size[points[0]])}"
        rows = tuple("".join(cells[row * count : (row + 1) * count]) for row in range(count))
        return SweepPlot(low=self.sample.axis.low, high=self.sample.axis.high, count=count, rows=rows)


def record(subject: SweptOperator, target: str, call: str, sample: Sample, tally: PointTally) -> SweepRecord:
    recorder, counts, present = _Recorder(sample, tally), Counter[str](), []
    for outcome, count in zip(tally.outcomes, np.bincount(tally.outcome_places).tolist(), strict=False):
        name = outcome.symptom.replace(" ", "_") if isinstance(outcome.symptom, Unjudged) else outcome.verdict.value
        counts[name] += count
        if count:
            present.append(outcome)
    verdicts = [outcome.verdict for outcome in present]
    judged = [verdict for verdict in verdicts if verdict in JUDGED or verdict == Verdict.ERROR]
    shown = recorder.gravest(np.flatnonzero((recorder.weight > 0) | (recorder.size > 0)))[:WORST]
    plot = None
    if JUDGED.intersection(verdicts):
        plot = recorder.heat() if recorder.dtype in dtypes.COMPLEX else recorder.curve()
    return SweepRecord(
        op=subject.spec.op,
        params={name: str(value) for name, value in subject.params.items()},
        dtype=subject.dtype,
        target=target,
        call=call,
        points=len(sample.x),
        exhaustive=sample.exhaustive,
        verdict=max(judged or verdicts, key=lambda verdict: verdict.gravity),
        message=next((each.message for each in present if each.verdict == Verdict.UNSUPPORTED), ""),
        counts=dict(+counts),
        ulps=recorder.errors(),
        worst=[recorder.point(place) for place in shown],
        ranges=recorder.ranges(),
        plot=plot,
    )
