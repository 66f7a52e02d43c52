"""The geometry of a sweep's plots, as numbers and SVG path data for reports/templates/sweep_plots.html."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...store.sweep_records import SweepPlot, SweepRecord
from ...sweep.axis import Axis
from ...terms import GATING, Verdict
from ..text.sweep_text import short

MARKS = {"pass": "✓", "imprecise": "≈", "differs": "≠", "fail": "✗", "crash": "✗", "timeout": "✗", "error": "!"}
MARKS |= {"skipped": "?", "unsupported": "\N{EN DASH}"}
_VERDICTS = {str(verdict.gravity): verdict for verdict in Verdict}
_LETTER = 6.2  # the width of a tick's character
_MINUS = "\N{MINUS SIGN}"
_TICKS = (0, 1, 1e3, 1e-3, 1e30, 10, 0.1, 1e-30, 1e8, 1e-8, 1e100)  # the most wanted first
_LEVELS = (1, 10, 1e3, 1e6, 1e16)


class PlotArea(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height


CURVE, HEAT = PlotArea(36, 24, 348, 164), PlotArea(48, 20, 264, 264)


class Label(NamedTuple):
    at: float
    text: str
    tone: str = ""


@dataclass(frozen=True)
class Plot:
    frame: PlotArea
    across: list[Label]
    up: list[Label]
    paths: dict[str, str]  # by CSS classes, in the order of drawing
    marks: list[Label]


def _tone(verdict: str) -> str:
    """One of five words, whatever a run's file says."""
    if verdict in (*GATING, Verdict.ERROR):
        return "fail"
    return str(verdict) if verdict in ("pass", "imprecise", "differs") else "skipped"


def _round_numbers(axis: Axis) -> Iterator[tuple[float, str]]:
    """For an axis too short to have many of the usual ticks."""
    reach = axis.high - axis.low
    if 1e-300 < reach < 1e4 * min(abs(axis.low), abs(axis.high)):
        unit = 10.0 ** math.floor(math.log10(reach))
        for step in (unit, unit / 2, unit / 10):
            for count in range(math.ceil(axis.low / step), math.floor(axis.high / step) + 1):
                yield count * step, f"{count * step:.14g}"
    else:
        powers = sorted(range(-320, 309), key=abs)
        yield from ((x, short(x)) for power in powers for x in (10.0**power, -(10.0**power)))


def _ticks(axis: Axis, start: float, length: float, level: bool = True) -> list[Label]:
    """As many labels as fit beside each other, or above each other if they are not `level`."""
    ticks: list[Label] = []

    def room(text: str) -> float:
        """The same for either sign, so that the two halves of an axis are alike."""
        return 4.5 + _LETTER * (len(text.removeprefix(_MINUS)) + 1) / 2 if level else 12

    usual = ((x, short(x).replace("0.001", "1e-3")) for size in _TICKS for x in dict.fromkeys((size, -size)))
    for candidates in (usual, _round_numbers(axis)):
        for x, text in candidates if len(ticks) < 4 else ():
            if axis.low <= x <= axis.high:
                tick = Label(round(start + length * float(axis.share(x)), 1), text.replace("-", _MINUS))
                if all(abs(tick.at - other.at) > room(tick.text) + room(other.text) for other in ticks):
                    ticks.append(tick)
    return ticks


def ceiling(records: Sequence[SweepRecord]) -> float:
    """The top of the scale of errors, which plots side by side share."""
    errors = [
        error for record in records if record.plot for _, _, error, *_ in record.plot.bins if isinstance(error, float)
    ]
    return next((level for level in _LEVELS[2:] if level >= max(errors, default=0)), _LEVELS[-1])


def curve(plot: SweepPlot, dtype: str, top: float) -> Plot:
    frame = CURVE
    width = frame.width / plot.count

    def y(ulps: Any) -> float:
        """Linear below an ULP, and doubly logarithmic far above."""
        now, most = (math.log1p(math.log10(1 + 4 * each)) for each in (min(float(ulps), top), top))
        return round(frame.bottom - frame.height * now / most, 1)

    def line(column: int, filled: bool = False) -> str:
        """It breaks at a bin that has points but no such figure."""
        data = ""
        for known, run in itertools.groupby(plot.bins, lambda each: each[column] is not None):
            if known:
                points = [(frame.left + (each[0] + 0.5) * width, y(each[column])) for each in run]
                ends = [(points[-1][0], frame.bottom), (points[0][0], frame.bottom)] if filled else []
                data += "M" + " ".join(f"{x:.1f} {height:g}" for x, height in points + ends)
        return data

    paths, marks = defaultdict[str, str](str, allowed=line(3, filled=True)), list[Label]()
    for place, verdict, ulps, *_ in plot.bins:
        if ulps is not None:
            x = frame.left + (place + 0.5) * width
            paths[f"bar sweep-{_tone(verdict)}"] += f"M{x:.1f} {frame.bottom}V{min(y(ulps), frame.bottom - 0.6):g}"
    paths.update({"outer": line(4), "budget": line(3), "median": line(5)})
    by_tone = itertools.groupby(plot.bins, lambda each: _tone(each[1]))
    stretches = [(tone, [each[0] for each in bins]) for tone, bins in by_tone]
    for tone, places in sorted(stretches, key=lambda pair: (-Verdict(pair[0]).gravity, -len(pair[1]))):
        if tone != "pass":
            start, end = (frame.left + place * width for place in (places[0], places[-1] + 1))
            paths[f"strip sweep-{tone}"] += f"M{start:.1f} {frame.top - 4}H{end:.1f}"
            if all(abs((start + end) / 2 - mark.at) > 10 for mark in marks):
                marks.append(Label(round((start + end) / 2, 1), MARKS[tone], tone))
    up = [Label(y(level), short(level)) for level in (0, *_LEVELS) if level <= top]
    return Plot(frame, _ticks(Axis(dtype, plot.low, plot.high), frame.left, frame.width), up, dict(paths), marks)


def heat(plot: SweepPlot, dtype: str) -> Plot:
    frame = HEAT
    # Edges on whole units leave no seam between cells.
    edges = np.rint(np.linspace(0, frame.width, plot.count + 1)).tolist()
    fills, textures = defaultdict[str, str](str), defaultdict[str, str](str)
    for row, text in enumerate(plot.rows):
        start, below, above = 0, frame.bottom - edges[row], frame.bottom - edges[row + 1]
        for (gravity, shade), run in itertools.groupby(zip(text[::2], text[1::2], strict=True)):
            end = start + len(list(run))
            left, right = frame.left + edges[start], frame.left + edges[end]
            if gravity in _VERDICTS:
                tone = _tone(_VERDICTS[gravity])
                box = f"M{left:g} {above:g}H{right:g}V{below:g}H{left:g}z"
                fills[f"cell sweep-{tone} sweep-shade{int(shade)}"] += box
                if tone != "pass":
                    textures[f"texture sweep-{tone}"] += f"M{left:g} {(above + below) / 2:g}H{right:g}"
            start = end
    axis = Axis(dtype, plot.low, plot.high)
    across, up = _ticks(axis, frame.left, frame.width), _ticks(axis, frame.bottom, -frame.height, level=False)
    return Plot(frame, across, up, {**fills, **textures}, [])
