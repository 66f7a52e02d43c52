"""A workload's calls, each with its operator or with the reason that it has none."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...terms import SCHEMA
from ...workloads.records import Expressed, NotExpressed, RecordedCall
from ...workloads.replay.call_text import call_text
from ...workloads.replay.planning import operator_of
from . import model_words
from .terminal import columns


def entry(call: RecordedCall, found: Expressed | NotExpressed) -> dict[str, Any]:
    """`reason` is None if a spec expresses the call, and `without` lists what its replay then leaves out."""
    op: str | None
    reason: str | None
    if isinstance(found, Expressed):
        op, reason, without = operator_of(found), None, found.without
    else:
        op, reason, without = found.op, model_words.obstacle(found), ()
    facts = {"call": call_text(call), "count": call.count, "op": op, "reason": reason}
    return {"schema": SCHEMA, **facts, "without": list(without), "places": list(call.places)}


def lines(entries: Sequence[dict[str, Any]]) -> Iterator[str]:
    """Those that cannot be replayed come last, where they are seen."""
    rows = []
    for each in sorted(entries, key=lambda each: each["reason"] is not None):
        remark = each["reason"] or (each["without"] and model_words.without(each["without"]))
        rows.append(
            [f"{each['count']:,}", each["op"] or "-", f"{each['call']}  # {remark}" if remark else each["call"]]
        )
    yield from columns([["count", "op", "call"], *rows])
    replayable = sum(each["reason"] is None for each in entries)
    yield f"{replayable:,} of {len(entries):,} distinct calls can be replayed."
