"""The geometry of a sweep's plots, as numbers and SVG path data for reports/templates/sweep_plots.html."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..sweep.axis import Axis
from ..sweep.records import Record
from ..terms import GATING, Verdict
from .sweep_text import short

MARKS = {"pass": "✓", "imprecise": "≈", "differs": "≠", "fail": "✗", "crash": "✗", "timeout": "✗", "error": "!"}
MARKS |= {"skipped": "?", "unsupported": "\N{EN DASH}"}
_VERDICTS = {str(verdict.gravity): verdict for verdict in Verdict}
_LETTER = 6.2  # the width of a tick's character
_LEVELS = (1, 10, 1e3, 1e6, 1e16)


class Frame(NamedTuple):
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


CURVE, HEAT = Frame(36, 22, 348, 140), Frame(48, 20, 264, 264)


class Label(NamedTuple):
    at: float
    text: str
    tone: str = ""


@dataclass(frozen=True)
class Plot:
    frame: Frame
    across: list[Label]
    up: list[Label]
    paths: dict[str, str]  # by CSS classes, in the order of drawing
    marks: list[Label]


def _tone(verdict: str) -> str:
    """One of five words, whatever a run's file says."""
    if verdict in (*GATING, Verdict.ERROR):
        return "fail"
    return str(verdict) if verdict in ("pass", "imprecise", "differs") else "skipped"


def _candidates(axis: Axis) -> Iterator[tuple[float, str]]:
    """Round numbers, the most wanted first."""
    for size in (0, 1, 1e3, 1e-3, 1e30, 1e-30, 10, 0.1, 1e8, 1e-8, 1e4, 1e100, 1e-100):
        yield from ((x, short(x).replace("0.001", "1e-3")) for x in dict.fromkeys((size, -size)))
    reach = axis.high - axis.low
    if 1e-300 < reach < 1e4 * max(min(abs(axis.low), abs(axis.high)), 1):
        unit = 10.0 ** math.floor(math.log10(reach))
        for step in (unit, unit / 2, unit / 10):
            for count in range(math.ceil(axis.low / step), math.floor(axis.high / step) + 1):
                yield count * step, f"{count * step:.14g}"
    else:
        powers = range(-320, 309)
        yield from ((x, short(x)) for power in sorted(powers, key=abs) for x in (10.0**power, -(10.0**power)))


def _ticks(axis: Axis, start: float, length: float, level: bool = True) -> list[Label]:
    """As many labels as fit beside each other, or above each other if they are not `level`."""
    ticks: list[Label] = []
    candidates = [pair for pair in _candidates(axis) if axis.low <= pair[0] <= axis.high]
    for share, (_, text) in zip(axis.share(np.array([x for x, _ in candidates])), candidates, strict=True):
        at = round(start + length * float(share), 1)
        if all(abs(at - t.at) > (14 + _LETTER * (len(text) + len(t.text)) / 2 if level else 26) for t in ticks):
            ticks.append(Label(at, text.replace("-", "\N{MINUS SIGN}")))
    return ticks


def _axis(record: Record) -> Axis:
    return Axis(record["dtype"], float(record["plot"]["low"]), float(record["plot"]["high"]))


def ceiling(records: Sequence[Record]) -> float:
    """The top of the scale of errors, which plots side by side share."""
    errors = [each[2] for record in records for each in record["plot"].get("bins", ()) if isinstance(each[2], float)]
    return next((level for level in _LEVELS[2:] if level >= max(errors, default=0)), _LEVELS[-1])


def curve(record: Record, top: float) -> Plot:
    frame, plot = CURVE, record["plot"]
    width = frame.width / plot["count"]

    def y(ulps: float | str) -> float:
        """Linear below an ULP, and doubly logarithmic far above."""
        now, most = (math.log1p(math.log10(1 + 4 * each)) for each in (min(float(ulps), top), top))
        return round(frame.bottom - frame.height * now / most, 1)

    def line(column: int) -> list[tuple[float, float]]:
        known = [each for each in plot["bins"] if each[column] is not None]
        return [(round(frame.left + (each[0] + 0.5) * width, 1), y(each[column])) for each in known]

    def path(points: Sequence[tuple[float, float]]) -> str:
        return "M" + " ".join(f"{x:g} {height:g}" for x, height in points) if points else ""

    budget, paths, marks = line(3), defaultdict[str, str](str), []
    if budget:
        paths["allowed"] = path([(budget[0][0], frame.bottom), *budget, (budget[-1][0], frame.bottom)])
    for place, verdict, ulps, *_ in plot["bins"]:
        if ulps is not None:
            x = frame.left + (place + 0.5) * width
            paths[f"bar sweep-{_tone(verdict)}"] += f"M{x:.1f} {frame.bottom}V{min(y(ulps), frame.bottom - 0.6):g}"
    paths.update({"outer": path(line(4)), "budget": path(budget), "median": path(line(5))})
    stretches = [(tone, [each[0] for each in bins]) for tone, bins in itertools.groupby(plot["bins"], _bin_tone)]
    for tone, places in sorted(stretches, key=lambda pair: (-Verdict(pair[0]).gravity, -len(pair[1]))):
        if tone != "pass":
            start, end = (frame.left + place * width for place in (places[0], places[-1] + 1))
            paths[f"strip sweep-{tone}"] += f"M{start:.1f} {frame.top - 4}H{end:.1f}"
            if all(abs((start + end) / 2 - mark.at) > 10 for mark in marks):
                marks.append(Label(round((start + end) / 2, 1), MARKS[tone], tone))
    up = [Label(y(level), short(level)) for level in (0, *_LEVELS) if level <= top]
    return Plot(frame, _ticks(_axis(record), frame.left, frame.width), up, dict(paths), marks)


def _bin_tone(each: Sequence[Any]) -> str:
    return _tone(each[1])


def heat(record: Record) -> Plot:
    frame, plot = HEAT, record["plot"]
    side = frame.width / plot["count"]
    fills, textures = defaultdict[str, str](str), defaultdict[str, str](str)
    for row, text in enumerate(plot["rows"]):
        x, y = frame.left, frame.bottom - (row + 0.5) * side
        for (gravity, shade), run in itertools.groupby(zip(text[::2], text[1::2], strict=True)):
            length = side * len(list(run))
            if gravity in _VERDICTS:
                tone = _tone(_VERDICTS[gravity])
                box = f"M{x:.1f} {y - side / 2:.1f}h{length:.1f}v{side:.1f}h{-length:.1f}z"
                fills[f"cell sweep-{tone} sweep-shade{int(shade)}"] += box
                if tone != "pass":
                    textures[f"texture sweep-{tone}"] += f"M{x:.1f} {y:.1f}h{length:.1f}"
            x += length
    axis = _axis(record)
    across, up = _ticks(axis, frame.left, frame.width), _ticks(axis, frame.bottom, -frame.height, level=False)
    return Plot(frame, across, up, {**fills, **textures}, [])
