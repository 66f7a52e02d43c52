"""Runs of older formats. Reading one leaves its file as it is; writing to one upgrades it."""

import sqlite3
from collections import defaultdict

VERSION = 5

#: Format 1 did not name a batch's plainest case.
_ADDED_IN_2 = {"plain": "NULL"}
#: Until format 3, only a result's message said these things. The sentences are those of that time.
_ADDED_IN_3 = {
    "reason": """CASE
        WHEN message LIKE 'no such API%' THEN 'no-such-api'
        WHEN symptom = 'exception' THEN 'raised'
        WHEN symptom = 'hang' AND message LIKE 'no answer%' THEN 'stalled'
        WHEN symptom = 'crash' AND message LIKE 'the worker exited%' THEN 'exited'
        WHEN message LIKE 'the device''s context is broken%' THEN 'context-broken'
        WHEN message LIKE 'two calls give the same draws%' THEN 'same-draws'
        WHEN symptom = 'seed' THEN 'seed-ignored'
        WHEN message LIKE 'the call returns another tensor%' THEN 'other-tensor-returned'
        ELSE '' END""",
    "convention": """CASE
        WHEN verdict NOT IN ('differs', 'unsupported') THEN ''
        WHEN message GLOB '[a-z]*: * (*)*' AND substr(message, 1, instr(message, ':')) NOT LIKE '% %'
            THEN substr(message, 1, instr(message, ':') - 1)
        WHEN message LIKE '%flushed to zero%' THEN 'flushed-subnormals'
        WHEN message LIKE '%no derivative at a kink%' THEN 'nan-at-kinks'
        WHEN message LIKE '%at such a pole open%' THEN 'open-poles'
        ELSE '' END""",
    "repeats": "message NOT LIKE '%a repeat gave other bits'",
    "needs_history": "message LIKE '%it needs the calls before it%'",
}
#: Until format 4, a result had no tally of its errors.
_ADDED_IN_4 = dict.fromkeys(
    ["elements", "largest", "normwise", "near_budget", "too_wide", "wrong", "near_outer", "excess_bits"], "NULL"
)
#: Until format 5, every case came from a spec's strategies.
_ADDED_IN_5 = {"recipe": "NULL"}
#: For each format, a table that it widened, and how each new column follows from an older row.
_STEPS = (
    (2, "batches", _ADDED_IN_2),
    (3, "results", _ADDED_IN_3),
    (4, "results", _ADDED_IN_4),
    (5, "cases", _ADDED_IN_5),
    (5, "results", {"shrunk_to": "''"}),
)


def view_as_current(db: sqlite3.Connection, version: int) -> None:
    added: dict[str, list[str]] = defaultdict(list)
    for table, columns in (step[1:] for step in _STEPS if step[0] > version):
        added[table] += [f"{value} AS {name}" for name, value in columns.items()]
    for table, expressions in added.items():
        db.execute(f"CREATE TEMP VIEW {table} AS SELECT *, {', '.join(expressions)} FROM main.{table}")


def upgrade(db: sqlite3.Connection, version: int) -> None:
    statements = [
        f"ALTER TABLE {table} ADD {name}; UPDATE {table} SET {name} = {value};"
        for since, table, columns in _STEPS
        if since > version
        for name, value in columns.items()
    ]
    db.executescript(f"BEGIN; {' '.join(statements)} PRAGMA user_version={VERSION}; COMMIT")
