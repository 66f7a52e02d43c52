"""A run as JSON Lines and as CSV."""

import csv
import json
import math
from collections.abc import Iterator
from typing import Any, TextIO

from ...errors import harmless
from ...store.database import Store
from ...terms import SCHEMA

_COLUMNS = (
    *("case", "op", "target", "framework", "version", "device", "mode", "form", "dtype", "check"),
    *("verdict", "ulps", "undecided", "repeats", "finding", "message"),
)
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


def records(store: Store) -> Iterator[dict[str, Any]]:
    targets = store.info.targets
    for result in store.results():
        target = targets[result.target]
        record = {key: getattr(target if key in _OF_THE_TARGET else result, key) for key in _COLUMNS}
        yield record | {"verdict": result.verdict.value}


def jsonl(store: Store) -> Iterator[str]:
    for record in records(store):
        yield json.dumps({"schema": SCHEMA, **record, "ulps": strict(record["ulps"])}, allow_nan=False)


def _cell(value: Any) -> Any:
    """A spreadsheet would take text that begins with one of these as a formula; after an apostrophe it is text."""
    if not isinstance(value, str):
        return value
    return harmless(f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value)


def write_csv(store: Store, stream: TextIO) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(_COLUMNS)
    writer.writerows(map(_cell, record.values()) for record in records(store))
