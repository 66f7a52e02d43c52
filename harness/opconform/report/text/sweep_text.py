"""A sweep in words, and in the terminal."""

import itertools
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text

from ...store.info import RunInfo
from ...store.sweep_records import SweepRecord, SweptPoint, SweptRange
from ...terms import GATING, Verdict
from .terminal import columns, headed, where_to_look

COUNTS = (
    *("pass", "imprecise", "differs", "fail", "crash", "timeout", "error"),
    *("undecided", "outside", "not_run", "unsupported"),
)
_MOST_RANGES = 4


def amount(ulps: float | str | None) -> str:
    if not isinstance(ulps, (int, float)):
        return "-" if ulps is None else "inf"
    return f"{ulps:,.0f}" if 1000 <= ulps < 1e6 else "<0.01" if 0 < ulps < 0.01 else short(ulps)


def short(number: float) -> str:
    return f"{number:.3g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")


def span(found: SweptRange) -> str:
    low, high = found.low, found.high
    if low == high:
        return f"x = {low}"
    if not str(low).endswith("j"):
        return f"{low} <= x <= {high}"
    least, most = complex(low), complex(high)
    parts = (("re", least.real, most.real), ("im", least.imag, most.imag))
    return ", ".join(f"{name} = {a:.6g}" if a == b else f"{a:.6g} <= {name} <= {b:.6g}" for name, a, b in parts)


def parts(value: float | str | None) -> list[str]:
    """A complex number as two lines of a table's cell."""
    return ["-"] if value is None else re.split(r"(?<=[^e])(?=[+-])", str(value))


def quantiles(record: SweepRecord) -> list[str]:
    ulps = record.ulps
    return list(map(amount, (ulps.median, ulps.p99, ulps.max) if ulps else (None,) * 3))


def range_option(info: RunInfo) -> str:
    """As the sweep was given it; empty if it took whole dtypes."""
    return f"--range {':'.join(end.removesuffix('.0') for end in info.swept_range)}" if info.swept_range else ""


def scope(record: SweepRecord, info: RunInfo) -> str:
    count = f"all {record.points:,} values" if record.exhaustive else f"{record.points:,} points"
    return f"{count} within {range_option(info)}" if info.swept_range else count


def parameters(record: SweepRecord) -> list[str]:
    return [f"{name}={value}" for name, value in record.params.items()]


def counted(records: Sequence[SweepRecord]) -> list[str]:
    """The columns of counts that a table of these records needs."""
    ran = [record for record in records if record.verdict != Verdict.UNSUPPORTED]
    return [name for name in COUNTS if any(record.counts.get(name) for record in ran)]


def command(record: SweepRecord, x: float | str, info: RunInfo) -> str:
    """The command that judges one input again. Runs that do not say how to name their target leave it open."""
    facts = info.targets[record.target]
    words = ["opconform", "try", record.op, str(x), *parameters(record), "--dtype", record.dtype]
    words += ["--form", ",".join(info.selection.forms)] if info.selection.forms else []
    words += [word for suite in info.selection.suites for word in ("--suite", suite)]
    table = info.selection.tolerances
    words += ["--tolerances", table] if table != "default" else []
    return shlex.join([*words, *(facts.options or ("--target", facts.restart_text or "TARGET"))])


def _table(records: Sequence[SweepRecord]) -> Iterator[str]:
    names = counted(records)
    left = [["dtype", "target", "verdict"]]
    right = [["", "points", "median", "p99", "max ULP", *(name.replace("_", " ") for name in names)]]
    for dtype, group in itertools.groupby(records, lambda record: record.dtype):
        for place, record in enumerate(group):
            errors = quantiles(record)
            figures = [f"{record.points:,}", *errors, *(f"{record.counts.get(name, 0):,}" for name in names)]
            left.append(["" if place else dtype, record.target, record.verdict])
            right.append(["", *([""] * len(figures) if record.verdict == Verdict.UNSUPPORTED else figures)])
    labels = list(columns(left))
    width = max(map(len, labels))
    for label, numbers in zip(labels, columns(right, numeric=True), strict=True):
        yield (label.ljust(width) + numbers).rstrip()


def _point(point: SweptPoint) -> str:
    values = f": expected {point.expected}, got {point.actual}" if point.expected is not None else ""
    finite = isinstance(point.ulps, float) and point.budget is not None
    error = f" ({amount(point.ulps)} ULP, budget {amount(point.budget)})" if finite else ""
    return f"x = {point.x}{values}{error}"


def _ranges(record: SweepRecord, info: RunInfo, strict: bool) -> Iterator[str | Text]:
    for verdict, group in itertools.groupby(record.ranges, lambda found: found.verdict):
        if verdict == Verdict.DIFFERS and not strict:
            continue
        alike = list(group)
        yield headed(verdict, f"{record.target}  {record.op}  {record.dtype}")
        for found in alike[:_MOST_RANGES]:
            share = "1 point" if found.of == 1 else f"{found.count:,} of {found.of:,} points"
            yield f"  {span(found)}  {found.symptom}  ({share})"
        if len(alike) > _MOST_RANGES:
            yield f"  and {len(alike) - _MOST_RANGES} more in the report"
        if alike[0].message:
            yield f"  {alike[0].message[:400]}"
        if alike[0].worst.expected is not None:
            yield f"  {_point(alike[0].worst)}"
        if verdict in GATING:
            yield f"  {command(record, alike[0].worst.x, info)}"
        yield ""


def report(info: RunInfo, folder: Path, strict: bool) -> Iterator[str | Text]:
    for op, records in (info.sweeps or {}).items():
        for record in records:
            yield from _ranges(record, info, strict)
        within = [f"only within {range_option(info)}"] if info.swept_range else []
        yield "  ".join([op, *parameters(records[0]), *within])
        yield from _table(records)
        yield ""
    yield where_to_look(folder)
