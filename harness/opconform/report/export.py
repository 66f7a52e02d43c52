"""A run as JSON Lines."""

import json
import math
from collections.abc import Iterator
from typing import Any

from ..store.database import Store
from ..terms import SCHEMA


def strict(value: Any) -> Any:
    """Strict JSON has no NaN, infinity or complex number, so they become the strings that specs spell them as."""
    if isinstance(value, dict):
        return {key: strict(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [strict(item) for item in value]
    if isinstance(value, complex):
        return f"{value.real!r}{value.imag:+}j"
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def jsonl(store: Store) -> Iterator[str]:
    targets = store.meta()["targets"]
    for result in store.results():
        facts = targets[result.target]
        line = {
            "schema": SCHEMA,
            "case": result.case,
            "op": result.op,
            "target": result.target,
            **{key: facts[key] for key in ("framework", "version", "device")},
            "mode": result.mode,
            "form": result.form,
            "dtype": result.dtype,
            "check": result.check,
            "verdict": result.verdict,
            "ulps": strict(result.ulps),
            "undecided": result.undecided,
            "finding": result.finding,
            "message": result.message,
        }
        yield json.dumps(line, allow_nan=False)
