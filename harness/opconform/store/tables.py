"""The SQLite tables of a run, and a batch's rows in them."""

import contextlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from .results import Batch, Result

SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE cases (id TEXT PRIMARY KEY, digest TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE batches (op TEXT, dtype TEXT, target TEXT, plain TEXT, PRIMARY KEY (op, dtype, target)) WITHOUT ROWID;
CREATE TABLE results (
    case_id TEXT, target TEXT, form TEXT, mode TEXT, check_name TEXT,
    verdict TEXT NOT NULL, symptom TEXT NOT NULL, ulps REAL, undecided INTEGER NOT NULL, message TEXT NOT NULL,
    evidence TEXT,
    PRIMARY KEY (case_id, target, form, mode, check_name)
) WITHOUT ROWID;
"""


def result_of(row: tuple[Any, ...]) -> Result:
    return Result._make((*row[:-1], json.loads(row[-1]) if row[-1] else None))


def _fill(db: sqlite3.Connection, batch: Batch) -> None:
    rows = [(*result[:-1], json.dumps(result.evidence) if result.evidence else None) for result in batch.results]
    db.executemany("REPLACE INTO cases VALUES (?, ?)", batch.digests.items())
    db.executemany(f"REPLACE INTO results VALUES ({', '.join('?' * len(Result._fields))})", rows)


class Packed(Sequence[Result]):
    """A batch's results and digests as the image of a small database, from which SQLite copies them by itself."""

    def __init__(self, image: bytes, length: int) -> None:
        self.image, self.length = image, length

    @classmethod
    def of(cls, batch: Batch) -> "Packed":
        with contextlib.closing(sqlite3.connect(":memory:")) as db:
            db.executescript(f"PRAGMA page_size=1024; {SCHEMA}")
            with db:
                _fill(db, batch)
            return cls(db.serialize(), len(batch.results))

    @cached_property
    def _results(self) -> list[Result]:
        with contextlib.closing(sqlite3.connect(":memory:")) as db:
            db.execute("PRAGMA trusted_schema=OFF")
            db.deserialize(self.image)
            return list(map(result_of, db.execute("SELECT * FROM results")))

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Result]:
        return iter(self._results)

    def __getitem__(self, place: Any) -> Any:
        return self._results[place]


def insert(db: sqlite3.Connection, batch: Batch) -> None:
    """In one transaction. `db` has a database attached as `packed`, for this function's use."""
    if isinstance(batch.results, Packed):
        db.deserialize(batch.results.image, name="packed")
    with db:
        if isinstance(batch.results, Packed):
            for table in ("cases", "results"):
                db.execute(f"REPLACE INTO main.{table} SELECT * FROM packed.{table}")
        else:
            _fill(db, batch)
        db.execute("REPLACE INTO main.batches VALUES (?, ?, ?, ?)", (batch.op, batch.dtype, batch.target, batch.plain))
