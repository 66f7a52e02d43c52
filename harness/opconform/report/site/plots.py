"""Plots, as the paths that the templates draw. The targets of one figure share its axes."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ... import dtypes
from ...judge.evidence import Curve, Histogram
from ...store.results import StoredResult
from ...terms import Verdict
from . import scales
from .model import Column, ordered
from .scales import Scale
from .wording import counted

LEFT, RIGHT, TOP, BOTTOM = 44, 346, 10, 160
_MOST_HISTOGRAMS = 4
_FEW = 10  # points, between which a line would invent budgets

Point = tuple[float, float, float]  # the input, its error and its budget


@dataclass(frozen=True)
class Panel:
    column: Column
    paths: dict[str, str]  # by CSS class
    caption: str
    verdict: str = ""


@dataclass(frozen=True)
class Figure:
    title: str
    axis: str
    x: Scale
    y: Scale
    panels: list[Panel]
    remark: str
    wrong: bool

    @property
    def x_ticks(self) -> list[tuple[int, str]]:
        return [(_across(share), label) for share, label in self.x.ticks]

    @property
    def y_ticks(self) -> list[tuple[int, str]]:
        return [(_up(share), label) for share, label in self.y.ticks]


def _across(share: float) -> int:
    return round(LEFT + 4 + share * (RIGHT - LEFT - 8))


def _up(share: float) -> int:
    return round(BOTTOM - share * (BOTTOM - TOP))


def _path(pieces: Iterable[str]) -> str:
    return "".join(dict.fromkeys(pieces))


def _errors(column: Column, points: list[Point], x: Scale, y: Scale) -> Panel:
    placed = [(_across(x.share(at)), _up(y.share(error)), error > budget) for at, error, budget in points]
    line = list(dict.fromkeys(f"{_across(x.share(at))} {_up(y.share(most))}" for at, _, most in sorted(points)))
    paths = {
        "budget": f"M{' '.join(line)}" if len(points) > _FEW else _path(f"M{place}m-9 0h18" for place in line),
        "within": _path(f"M{across} {up}h0" for across, up, over in placed if not over),
        "beyond": _path(f"M{across - 3} {up - 3}l6 6m0-6l-6 6" for across, up, over in placed if over),
    }
    beyond, largest = sum(over for _, _, over in placed), max(error for _, error, _ in points)
    size = f"up to {largest:,.2g} ULP" if largest < 100 or largest >= 1e6 else f"up to {largest:,.0f} ULP"
    drawn = counted(len(points), "point")
    count = f"{beyond} of {drawn} over budget" if beyond else f"{drawn}, none over budget"
    return Panel(column, paths, f"{count}; {size if math.isfinite(largest) else 'some errors are not finite'}")


def _points(curve: Curve) -> Iterator[Point]:
    for at, error, budget in zip(curve.x, curve.ulps, curve.budget, strict=True):
        if at is not None and budget is not None:
            yield at, math.inf if error is None else error, budget


def curves(columns: Sequence[Column], op: str) -> list[Figure]:
    """A figure for each dtype; the first is one with errors over budget, or else float32."""
    found: dict[str, dict[str, dict[Column, list[Point]]]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for column in columns:
        for result in column.plotted.get(op, ()):
            if curve := result.evidence.curve:
                for point in _points(curve):
                    found[result.dtype][curve.axis][column].append(point)
    figures = []
    for dtype in ordered("dtype", found):
        for axis, panels in found[dtype].items():
            points = [point for own in panels.values() for point in own]
            x = scales.inputs([at for at, _, _ in points])
            # Near a pole the budget is vast; it may leave the plot, so that it does not flatten the errors.
            usual = sorted(budget for _, _, budget in points)[len(points) * 3 // 4]
            y = scales.errors(max([usual, *(error for _, error, _ in points if math.isfinite(error))]))
            drawn = [_errors(column, own, x, y) for column, own in panels.items()]
            over = [column.title for column, own in panels.items() if any(error > most for _, error, most in own)]
            remark = f"over budget on {', '.join(over)}" if over else "within budget"
            figures.append(Figure(dtype, axis, x, y, drawn, remark, bool(over)))
    return sorted(figures, key=lambda f: (not f.wrong, f.title != "float32", not dtypes.inexact(f.title)))


def _bins(histogram: Histogram) -> list[tuple[float, float, float, float]]:
    """The ends of each bin, and the percentages of the draws that fell and that should fall in it."""
    rows = zip(histogram.edges[:-1], histogram.edges[1:], histogram.counts, histogram.expected, strict=True)
    percent = 100 / max(histogram.draws, 1)
    return [(a, b, got * percent, (due or 0) * percent) for a, b, got, due in rows if a is not None and b is not None]


def _draws(column: Column, result: StoredResult, histogram: Histogram, x: Scale, y: Scale) -> Panel:
    bars, law = [], []
    for start, end, got, due in _bins(histogram):
        left, right = _across(x.share(start)), _across(x.share(end))
        bars.append(f"M{left} {BOTTOM}V{_up(y.share(got))}H{right - 1}V{BOTTOM}z")
        law.append(f"{left} {_up(y.share(due))} {right} {_up(y.share(due))}")
    caption = f"{histogram.draws:,} draws would show a shift of {histogram.shift:.2%} in the CDF"
    if (outside := 1 - sum(histogram.counts) / max(histogram.draws, 1)) >= 0.01:
        caption += f"; {outside:.0%} of them lie off the plot"
    return Panel(column, {"draws": "".join(bars), "law": f"M{' '.join(law)}"}, caption, result.verdict)


def histograms(columns: Sequence[Column], op: str) -> list[Figure]:
    """A figure for each of a few cases: those that the most targets get wrong, then the plainest."""
    found: dict[str, dict[Column, StoredResult]] = defaultdict(dict)
    for column in columns:
        for result in column.plotted.get(op, ()):
            if result.evidence.histogram:
                found[result.case][column] = result

    def wrong(case: str) -> int:
        return sum(result.verdict != Verdict.PASS for result in found[case].values())

    figures: list[Figure] = []
    for case in sorted(found, key=lambda c: (-wrong(c), "/float32/ordinary/" not in c, -len(found[c]), len(c))):
        own = {column: r.evidence.histogram for column, r in found[case].items() if r.evidence.histogram}
        if len(figures) == _MOST_HISTOGRAMS:
            break
        bins = [_bins(histogram) for histogram in own.values()]
        if all(bins):
            starts, ends, got, due = zip(*itertools.chain(*bins), strict=True)
            x = scales.linear(min(starts), max(ends), any(histogram.discrete for histogram in own.values()))
            y = scales.linear(0, 1.05 * max(*got, *due, 1))
            panels = [_draws(column, found[case][column], histogram, x, y) for column, histogram in own.items()]
            remark = ", ".join(f"{panel.column.title}: {panel.verdict}" for panel in panels)
            figures.append(Figure(case.partition("/")[2], "value drawn", x, y, panels, remark, wrong(case) > 0))
    return figures
