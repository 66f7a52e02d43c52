"""A sweep in words, and in the terminal."""

import itertools
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from ...sweep.records import Record
from ...terms import GATING, JUDGED, STRICT, Verdict
from .terminal import columns, headed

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


def span(found: Record) -> str:
    low, high = found["low"], found["high"]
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


def scope(record: Record) -> str:
    return f"all {record['points']:,} values" if record["exhaustive"] else f"{record['points']:,} points"


def share(found: Record) -> str:
    return "1 point" if found["of"] == 1 else f"{found['count']:,} of {found['of']:,} points"


def parameters(record: Record) -> list[str]:
    return [f"{name}={value}" for name, value in record["params"].items()]


def counted(records: Sequence[Record]) -> list[str]:
    """The columns of counts that a table of these records needs."""
    ran = [record for record in records if record["verdict"] != Verdict.UNSUPPORTED]
    return [name for name in COUNTS if any(record["counts"].get(name) for record in ran)]


def command(record: Record, x: float | str, meta: Mapping[str, Any]) -> str:
    """The command that judges one input again. Suites, adapters and interpreters are left for the reader to name."""
    again = meta["targets"][record["target"]]["again"]
    words = ["opconform", "try", record["op"], str(x), *parameters(record), "--dtype", record["dtype"]]
    words += ["--form", ",".join(meta["selection"]["forms"])] if meta["selection"]["forms"] else []
    words += ["--suite", "DIR"] if meta["selection"]["suites"] else []
    table = meta["selection"]["tolerances"]
    words += ["--tolerances", table] if table != "default" else []
    return shlex.join([*words, "--target", again or "TARGET"])


def fails(records: Sequence[Record], strict: bool) -> bool:
    return any(record["verdict"] in (STRICT if strict else GATING) for record in records)


def gaps(meta: Mapping[str, Any]) -> list[str]:
    """Why the sweep is incomplete; empty if it is not."""
    verdicts = {record["verdict"] for records in meta["sweeps"].values() for record in records}
    found = [f"{target} did not start: {why}" for target, why in meta["failures"].items()]
    found += [f"{op} was not finished: {why}" for op, why in meta["problems"].items()]
    if Verdict.ERROR in verdicts:
        found.append("some points have the verdict error: the fault is opconform's or a spec's")
    elif not verdicts & JUDGED:
        found.append("nothing was judged: every point is unsupported, undecided or outside the domain")
    return found


def _table(records: Sequence[Record]) -> Iterator[str]:
    names = counted(records)
    left = [["dtype", "target", "verdict"]]
    right = [["", "points", "median", "p99", "max ULP", *(name.replace("_", " ") for name in names)]]
    for dtype, group in itertools.groupby(records, lambda record: record["dtype"]):
        for place, record in enumerate(group):
            errors = [amount((record["ulps"] or {}).get(key)) for key in ("median", "p99", "max")]
            figures = [f"{record['points']:,}", *errors, *(f"{record['counts'].get(name, 0):,}" for name in names)]
            left.append(["" if place else dtype, record["target"], record["verdict"]])
            right.append(["", *([""] * len(figures) if record["verdict"] == Verdict.UNSUPPORTED else figures)])
    labels = list(columns(left))
    width = max(map(len, labels))
    for label, numbers in zip(labels, columns(right, numeric=True), strict=True):
        yield (label.ljust(width) + numbers).rstrip()


def _point(point: Record) -> str:
    values = f": expected {point['expected']}, got {point['actual']}" if point["expected"] is not None else ""
    finite = isinstance(point["ulps"], float) and point["budget"] is not None
    error = f" ({amount(point['ulps'])} ULP, budget {amount(point['budget'])})" if finite else ""
    return f"x = {point['x']}{values}{error}"


def _ranges(record: Record, meta: Mapping[str, Any], strict: bool) -> Iterator[str | Text]:
    for verdict, group in itertools.groupby(record["ranges"], lambda found: found["verdict"]):
        if verdict == Verdict.DIFFERS and not strict:
            continue
        alike = list(group)
        yield headed(verdict, f"{record['target']}  {record['op']}  {record['dtype']}")
        for found in alike[:_MOST_RANGES]:
            yield f"  {span(found)}  {found['symptom']}  ({share(found)})"
        if len(alike) > _MOST_RANGES:
            yield f"  and {len(alike) - _MOST_RANGES} more in the report"
        if alike[0]["message"]:
            yield f"  {alike[0]['message'][:400]}"
        if alike[0]["worst"]["expected"] is not None:
            yield f"  {_point(alike[0]['worst'])}"
        if verdict in GATING:
            yield f"  {command(record, alike[0]['worst']['x'], meta)}"
        yield ""


def report(meta: Mapping[str, Any], folder: Path, strict: bool) -> Iterator[str | Text]:
    for op, records in meta["sweeps"].items():
        for record in records:
            yield from _ranges(record, meta, strict)
        yield "  ".join([op, *parameters(records[0])])
        yield from _table(records)
        yield ""
    yield f"report: {(folder / 'index.html').absolute()}"
