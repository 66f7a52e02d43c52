"""A run as JSON Lines and as CSV."""

import csv
import json
import math
import sys
from collections.abc import Collection, Iterator
from typing import Any, TextIO

from ...errors import harmless
from ...store.database import Store
from ...store.results import StoredResult
from ...store.severity import severity
from ...terms import SCHEMA, Severity, Verdict

_COLUMNS = (
    *("case", "op", "target", "framework", "version", "device", "mode", "form", "dtype", "check"),
    *("verdict", "ulps", "undecided", "repeats", "finding", "message"),
)
_ERROR_COLUMNS = ("budget_used", "normwise_error", "wrong_elements")
_OF_THE_TARGET = ("framework", "version", "device")


def strict(value: Any) -> Any:
    """Strict JSON has no NaN, infinity or complex number, so they become the strings that specs spell them as."""
    if isinstance(value, dict):
        return {key: strict(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [strict(item) for item in value]
    if isinstance(value, complex):
        return f"{value.real!r}{value.imag:+}j"
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def error_fields(result: StoredResult) -> dict[str, Any]:
    """Each is None for a result that has no numbers, and in a run that is older than they are."""
    tally = result.tally
    if tally is None or not tally.elements:
        return dict.fromkeys(_ERROR_COLUMNS)
    figures = (float(f"{tally.largest:.4g}"), float(f"{tally.normwise:.4g}"), tally.wrong_elements)
    return dict(zip(_ERROR_COLUMNS, (min(figure, sys.float_info.max) for figure in figures), strict=True))


def records(store: Store, severities: Collection[Severity] = ()) -> Iterator[dict[str, Any]]:
    targets, plan = store.info.targets, store.info.selection.workload
    for result in store.results():
        if severities and severity(result) not in severities and result.verdict != Verdict.ERROR:
            continue
        target = targets[result.target]
        record = {key: getattr(target if key in _OF_THE_TARGET else result, key) for key in _COLUMNS}
        later: dict[str, Any] = {"instruction_set": target.instruction_set or None, "severity": severity(result)}
        later |= {"places": plan.places_of(result.case)} if plan else {}
        yield record | {"verdict": result.verdict.value} | error_fields(result) | later


def jsonl(store: Store, severities: Collection[Severity] = ()) -> Iterator[str]:
    for record in records(store, severities):
        yield json.dumps({"schema": SCHEMA, **record, "ulps": strict(record["ulps"])}, allow_nan=False)


def _cell(value: Any) -> Any:
    """A spreadsheet would take text that begins with one of these as a formula; after an apostrophe it is text."""
    value = "; ".join(value) if isinstance(value, list) else value
    if not isinstance(value, str):
        return value
    return harmless(f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value)


def write_csv(store: Store, stream: TextIO, severities: Collection[Severity] = ()) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    places = ["places"] if store.info.selection.workload else []
    writer.writerow([*_COLUMNS, *_ERROR_COLUMNS, "instruction_set", "severity", *places])
    writer.writerows(map(_cell, record.values()) for record in records(store, severities))
