"""The SQLite tables of a run, and a result as a row."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from ..judge.error_tally import ErrorTally, wrong_from_text
from ..judge.evidence import NO_EVIDENCE, Evidence
from ..terms import Reason, Symptom, Verdict
from .results import StoredResult

SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE cases (id TEXT PRIMARY KEY, digest TEXT NOT NULL, recipe TEXT) WITHOUT ROWID;
CREATE TABLE batches (op TEXT, dtype TEXT, target TEXT, plain TEXT, PRIMARY KEY (op, dtype, target)) WITHOUT ROWID;
CREATE TABLE results (
    case_id TEXT, target TEXT, form TEXT, mode TEXT, check_name TEXT,
    verdict TEXT NOT NULL, symptom TEXT NOT NULL, ulps REAL, undecided INTEGER NOT NULL, message TEXT NOT NULL,
    evidence TEXT, reason TEXT, convention TEXT, repeats INTEGER, needs_history INTEGER,
    elements INTEGER, largest REAL, normwise REAL, near_budget INTEGER, too_wide INTEGER, wrong TEXT,
    near_outer INTEGER, excess_bits REAL, shrunk_to TEXT,
    PRIMARY KEY (case_id, target, form, mode, check_name)
) WITHOUT ROWID;
"""
#: In the order of a result's fields.
WITHOUT_EVIDENCE = (
    "case_id, target, form, mode, check_name, verdict, symptom, ulps, undecided, message, "
    f"reason, convention, repeats, needs_history, {', '.join(ErrorTally._fields)}, shrunk_to"
)
COLUMNS = f"{WITHOUT_EVIDENCE}, evidence"
INSERT_RESULT = f"REPLACE INTO results ({COLUMNS}) VALUES ({', '.join('?' * len(COLUMNS.split(',')))})"
# A dict finds a member several times as fast as its enum does.
_VERDICTS, _SYMPTOMS, _REASONS = ({each.value: each for each in terms} for terms in (Verdict, Symptom, Reason))


class Damaged(sqlite3.DatabaseError):
    """SQLite reads the file, but what it holds is not a run's."""


def _tally_row(tally: ErrorTally | None) -> tuple[Any, ...]:
    if tally is None:
        return (None,) * len(ErrorTally._fields)
    return (*tally[:5], tally.wrong_as_text, *tally[6:])


def _tally_of(row: Sequence[Any]) -> ErrorTally | None:
    return None if row[0] is None else ErrorTally._make((*row[:5], wrong_from_text(row[5]), *row[6:8]))


def row_of(result: StoredResult) -> tuple[Any, ...]:
    """SQLite takes plain strings and integers several times as fast as enums and booleans."""
    verdict, symptom, ulps, undecided, message, reason, convention, repeats, needs_history, tally = result[5:-2]
    judgement = (str(verdict), str(symptom), ulps, undecided, message, str(reason), convention)
    evidence = result.evidence
    stored = None if evidence is NO_EVIDENCE else evidence.model_dump_json(exclude_defaults=True)
    return (*result.key, *judgement, int(repeats), int(needs_history), *_tally_row(tally), result.shrunk_to, stored)


def result_of(row: tuple[Any, ...]) -> StoredResult:
    """From a row of `COLUMNS`, or of `WITHOUT_EVIDENCE`."""
    verdict, symptom, ulps, undecided, message, reason, convention, repeats, needs_history, *rest = row[5:]
    try:
        tally, (shrunk_to, *stored) = _tally_of(rest), rest[len(ErrorTally._fields) :]
        evidence = Evidence.model_validate_json(stored[0]) if stored and stored[0] else NO_EVIDENCE
        judgement = (_VERDICTS[verdict], _SYMPTOMS[symptom], ulps, undecided, message, _REASONS[reason], convention)
    except (KeyError, ValueError) as error:
        raise Damaged(f"the result of {row[0]} is damaged: {' '.join(str(error).split())[:200]}") from None
    return StoredResult._make((*row[:5], *judgement, bool(repeats), bool(needs_history), tally, shrunk_to, evidence))
