"""A run's SQLite file. Its tables are private; `export` is the way to read one from outside."""

import contextlib
import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..errors import InputError
from . import tables
from .results import Batch, Result

FILE = "run.sqlite"
#: The file that marks a comparison's folder, which has the run of its live sides in `run`.
COMPARISON = ".opconform-comparison"
VERSION = 2
_APPLICATION = 0x4F504346
_BRIEF = "case_id, target, form, mode, check_name, verdict, symptom, ulps, undecided, message"
#: Format 1 did not name a batch's plainest case. Reading leaves the file as it is.
_FROM_1 = {
    False: "CREATE TEMP VIEW batches AS SELECT *, NULL AS plain FROM main.batches",
    True: "BEGIN; ALTER TABLE batches ADD plain TEXT; PRAGMA user_version=2; COMMIT",
}


class Store:
    def __init__(self, connection: sqlite3.Connection, folder: Path) -> None:
        self._db = connection
        self.folder = folder

    @classmethod
    def create(cls, folder: Path, meta: Mapping[str, Any]) -> None:
        """Replace the folder's store with an empty one, in one step."""
        fresh = folder / f"{FILE}.new"
        fresh.unlink(missing_ok=True)
        with contextlib.closing(sqlite3.connect(fresh)) as db:
            db.executescript(
                f"PRAGMA journal_mode=OFF; PRAGMA application_id={_APPLICATION}; "
                f"PRAGMA user_version={VERSION}; {tables.SCHEMA}"
            )
            cls(db, folder).record(**meta)
        for suffix in ("-wal", "-shm"):
            (folder / f"{FILE}{suffix}").unlink(missing_ok=True)
        fresh.replace(folder / FILE)

    @classmethod
    @contextlib.contextmanager
    def open(cls, folder: Path, writing: bool = False) -> Iterator["Store"]:
        folder = folder.parent if folder.name in (FILE, "index.html") else folder
        if not writing and (folder / COMPARISON).exists() and (folder / "run").is_dir():
            folder /= "run"
        if not (folder / FILE).is_file():
            raise InputError(
                f"{folder}: not a run: {f'it has no {FILE}' if folder.exists() else 'there is no such folder'}"
            )
        try:
            uri = f"{(folder / FILE).resolve().as_uri()}?mode={'rw' if writing else 'ro'}"
            with contextlib.closing(sqlite3.connect(uri, uri=True, timeout=60)) as db:
                db.execute("PRAGMA trusted_schema=OFF")
                application, version = (
                    db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
                )
                if application != _APPLICATION:
                    raise InputError(f"{folder}: not a run: its {FILE} is not opconform's")
                if version > VERSION:
                    raise InputError(f"{folder}: run format {version} is newer than this opconform reads; upgrade it")
                if writing:
                    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; ATTACH ':memory:' AS packed")
                if version == 1:
                    db.executescript(_FROM_1[writing])
                yield cls(db, folder)
                if writing:
                    # A finished run is one file, which opens on read-only media too. A reader may prevent that.
                    with contextlib.suppress(sqlite3.OperationalError):
                        db.executescript("PRAGMA busy_timeout=0; PRAGMA main.journal_mode=DELETE")
        except sqlite3.DatabaseError as error:
            raise InputError(
                f"{folder / FILE}: the run cannot be {'written' if writing else 'read'}: {error}"
            ) from None

    def record(self, **meta: Any) -> None:
        with self._db:
            self._db.executemany(
                "REPLACE INTO meta VALUES (?, ?)", [(key, json.dumps(value)) for key, value in meta.items()]
            )

    def meta(self) -> dict[str, Any]:
        return {key: json.loads(value) for key, value in self._db.execute("SELECT key, value FROM meta")}

    def add(self, batch: Batch) -> None:
        tables.insert(self._db, batch)

    def absorb(self, other: "Store") -> None:
        with self._db:
            for table, width in (("cases", 2), ("batches", 4), ("results", len(Result._fields))):
                self._db.executemany(
                    f"REPLACE INTO {table} VALUES ({', '.join('?' * width)})", other.rows(f"SELECT * FROM {table}")
                )

    def batches(self) -> set[tuple[str, str, str]]:
        return set(self._db.execute("SELECT op, dtype, target FROM batches"))

    def rows(self, query: str, *values: object) -> Iterator[Any]:
        return self._db.execute(query, values)

    def _select(self, condition: str, *values: object) -> Iterator[Result]:
        query = f"SELECT * FROM results WHERE {condition} ORDER BY 1, 2, 3, 4, 5"
        return map(tables.result_of, self._db.execute(query, values))

    def results(self) -> Iterator[Result]:
        return self._select("1")

    def with_symptoms(self) -> Iterator[Result]:
        return self._select("symptom != ''")

    def plotted(self) -> Iterator[Result]:
        """The results whose evidence has a curve or a histogram."""
        return self._select("""evidence LIKE '%"curve": {%' OR evidence LIKE '%"histogram": {%'""")

    def plain_cases(self) -> set[str]:
        """The central, ordinary case of each operator and dtype."""
        return {case for (case,) in self._db.execute("SELECT plain FROM batches WHERE plain IS NOT NULL")}

    def of_operator(self, op: str, target: str) -> list[Result]:
        """Without their evidence, which is most of the cost of reading."""
        query = f"SELECT {_BRIEF} FROM results WHERE case_id > ? AND case_id < ? AND target = ?"
        return [Result(*row) for row in self._db.execute(query, (f"{op}/", f"{op}0", target))]

    def digests(self, op: str) -> dict[str, str]:
        return dict(self._db.execute("SELECT id, digest FROM cases WHERE id > ? AND id < ?", (f"{op}/", f"{op}0")))

    def whole(self, result: Result) -> Result:
        """A result of `of_operator`, with its evidence."""
        key = "case_id = ? AND target = ? AND form = ? AND mode = ? AND check_name = ?"
        return next(self._select(key, *result[:5]))

    def of_case(self, case: str) -> list[Result]:
        return list(self._select("case_id = ?", case))

    def tallies(self) -> dict[tuple[str, str], Counter[str]]:
        """The verdicts of each operator on each target."""
        counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        op = "substr(case_id, 1, instr(case_id, '/') - 1)"
        query = f"SELECT {op}, target, verdict, count(*) FROM results GROUP BY 1, 2, 3"
        for op, target, verdict, count in self._db.execute(query):
            counts[op, target][verdict] = count
        return dict(counts)
