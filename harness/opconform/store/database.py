"""A run's SQLite file. Its tables are private; `export` is the way to read one from outside."""

import contextlib
import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..terms import Reason, Verdict
from . import migrations, tables
from .info import RunInfo
from .migrations import VERSION
from .results import Batch, CommonMessage, StoredResult, Tally

FILE = "run.sqlite"
#: The file that marks a comparison's folder, which has the run of its live sides in `run`.
COMPARISON = ".opconform-comparison"
APPLICATION_ID = b"OPCF"
#: The ids that begin with an operator's name and a slash. "0" is the character after that.
_OF_OPERATOR = "{0} > ?1 || '/' AND {0} < ?1 || '0'"
_OP = "substr(case_id, 1, instr(case_id, '/') - 1)"
_OP_AND_DTYPE = "substr(case_id, 1, instr(case_id, '/') + instr(substr(case_id, instr(case_id, '/') + 1), '/') - 1)"


def _check_format(db: sqlite3.Connection, folder: Path) -> int:
    application, version = (db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version"))
    if application != int.from_bytes(APPLICATION_ID):
        raise InputError(f"{folder}: not a run: its {FILE} is not opconform's")
    if version > VERSION:
        raise InputError(f"{folder}: run format {version} is newer than this opconform reads; upgrade it")
    return int(version)


class Store:
    def __init__(self, connection: sqlite3.Connection, folder: Path) -> None:
        self._db = connection
        self.folder = folder

    @classmethod
    def create(cls, folder: Path, info: RunInfo) -> None:
        """Replace the folder's store with an empty one, in one step."""
        fresh = folder / f"{FILE}.new"
        fresh.unlink(missing_ok=True)
        with contextlib.closing(sqlite3.connect(fresh)) as db:
            db.executescript(
                f"PRAGMA journal_mode=OFF; PRAGMA application_id={int.from_bytes(APPLICATION_ID)}; "
                f"PRAGMA user_version={VERSION}; {tables.SCHEMA}"
            )
            cls(db, folder)._write(info.model_dump())
        for name in (f"{FILE}-wal", f"{FILE}-shm", "index.html"):
            (folder / name).unlink(missing_ok=True)
        fresh.replace(folder / FILE)

    @classmethod
    @contextlib.contextmanager
    def open(cls, folder: Path, writing: bool = False) -> Iterator["Store"]:
        folder = folder.parent if folder.name in (FILE, "index.html") else folder
        if not writing and (folder / COMPARISON).exists() and (folder / "run").is_dir():
            folder /= "run"
        if not (folder / FILE).is_file():
            cause = f"it has no {FILE}" if folder.exists() else "there is no such folder"
            raise InputError(f"{folder}: not a run: {cause}")
        try:
            uri = f"{(folder / FILE).resolve().as_uri()}?mode={'rw' if writing else 'ro'}"
            with contextlib.closing(sqlite3.connect(uri, uri=True, timeout=60)) as db:
                db.execute("PRAGMA trusted_schema=OFF")
                version = _check_format(db, folder)
                if writing:
                    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL")
                if version < VERSION:
                    (migrations.upgrade if writing else migrations.view_as_current)(db, version)
                yield cls(db, folder)
                if writing:
                    # A finished run is one file, which opens on read-only media too. A reader may prevent that.
                    with contextlib.suppress(sqlite3.OperationalError):
                        db.executescript("PRAGMA busy_timeout=0; PRAGMA journal_mode=DELETE")
        except sqlite3.DatabaseError as error:
            damaged = not isinstance(error, sqlite3.OperationalError)
            advice = "; the run is damaged, and a new one with this --out replaces it" if damaged else ""
            raise InputError(
                f"{folder / FILE}: cannot be {'written' if writing else 'read'}: {error}{advice}"
            ) from None

    @cached_property
    def info(self) -> RunInfo:
        rows = self._db.execute("SELECT key, value FROM meta")
        try:
            return RunInfo.model_validate({key: json.loads(value) for key, value in rows})
        except ValueError as error:
            raise tables.Damaged(" ".join(str(error).split())[:200]) from None

    def update_info(self, **changes: Any) -> None:
        self.info = self.info.but(**changes)
        self._write(self.info.model_dump(include=set(changes)))

    def _write(self, fields: dict[str, Any]) -> None:
        with self._db:
            self._db.executemany(
                "REPLACE INTO meta VALUES (?, ?)", zip(fields, map(json.dumps, fields.values()), strict=True)
            )

    def add(self, batch: Batch) -> None:
        if not batch.operators.keys() <= self.info.operators.keys():
            self.update_info(operators=self.info.operators | batch.operators)
        cases = [(case, digest, batch.recipes.get(case)) for case, digest in batch.digests.items()]
        with self._db:
            self._db.executemany("REPLACE INTO cases VALUES (?, ?, ?)", cases)
            self._db.executemany(tables.INSERT_RESULT, map(tables.row_of, batch.results))
            self._db.execute(
                "REPLACE INTO batches VALUES (?, ?, ?, ?)", (batch.op, batch.dtype, batch.target, batch.plain)
            )

    def add_run(self, other: "Store") -> None:
        with self._db:
            self._db.executemany("REPLACE INTO cases VALUES (?, ?, ?)", other.rows("SELECT * FROM cases"))
            self._db.executemany("REPLACE INTO batches VALUES (?, ?, ?, ?)", other.rows("SELECT * FROM batches"))
            self._db.executemany(tables.INSERT_RESULT, other.rows(f"SELECT {tables.COLUMNS} FROM results"))

    def rows(self, query: str, *values: object) -> Iterator[Any]:
        return self._db.execute(query, values)

    def batches(self) -> set[tuple[str, str, str]]:
        return set(self.rows("SELECT op, dtype, target FROM batches"))

    def plain_cases(self) -> set[str]:
        """The central, ordinary case of each operator and dtype."""
        return {case for (case,) in self.rows("SELECT plain FROM batches WHERE plain IS NOT NULL")}

    def digest(self, case: str) -> str:
        """Of the case's inputs; empty if the run does not have the case."""
        return str(next(self.rows("SELECT digest FROM cases WHERE id = ?", case), [""])[0])

    def recipe(self, case: str) -> str:
        """What its source needs to make the case again; empty if the selection is enough."""
        return str(next(self.rows("SELECT recipe FROM cases WHERE id = ?", case), [""])[0] or "")

    def digests(self, op: str) -> dict[str, str]:
        return dict(self.rows(f"SELECT id, digest FROM cases WHERE {_OF_OPERATOR.format('id')}", op))

    def _select(self, condition: str, *values: object, columns: str = tables.COLUMNS) -> Iterator[StoredResult]:
        query = f"SELECT {columns} FROM results WHERE {condition} ORDER BY 1, 2, 3, 4, 5"
        return map(tables.result_of, self.rows(query, *values))

    def results(self) -> Iterator[StoredResult]:
        """Without their evidence, which is most of the cost of reading."""
        return self._select("1", columns=tables.WITHOUT_EVIDENCE)

    def of_operator(self, op: str, target: str) -> list[StoredResult]:
        """Without their evidence."""
        condition = f"{_OF_OPERATOR.format('case_id')} AND target = ?2"
        return list(self._select(condition, op, target, columns=tables.WITHOUT_EVIDENCE))

    def of_cases(self, cases: Iterable[str], target: str) -> list[StoredResult]:
        """Without their evidence."""
        condition = "case_id IN (SELECT value FROM json_each(?)) AND target = ?"
        return list(self._select(condition, json.dumps(list(cases)), target, columns=tables.WITHOUT_EVIDENCE))

    def cases_with_conventions(self, op: str) -> set[str]:
        """Those on which some target follows one."""
        condition = f"{_OF_OPERATOR.format('case_id')} AND (convention != '' OR verdict = 'differs')"
        return {case for (case,) in self.rows(f"SELECT case_id FROM results WHERE {condition}", op)}

    def with_evidence(self, result: StoredResult) -> StoredResult:
        return next(self._select("(case_id, target, form, mode, check_name) = (?, ?, ?, ?, ?)", *result.key))

    def of_case(self, case: str) -> list[StoredResult]:
        return list(self._select("case_id = ?", case))

    def with_symptoms(self, op: str | None = None) -> Iterator[StoredResult]:
        if op is None:
            return self._select("symptom != ''")
        return self._select(f"{_OF_OPERATOR.format('case_id')} AND symptom != ''", op)

    def plotted(self) -> Iterator[StoredResult]:
        """The results whose evidence has a curve or a histogram."""
        return self._select("""evidence LIKE '%"curve":%' OR evidence LIKE '%"histogram":%'""")

    def tallies(self) -> dict[tuple[str, str], Counter[str]]:
        """The verdicts of each operator on each target."""
        counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        query = f"SELECT {_OP}, target, verdict, count(*) FROM results GROUP BY 1, 2, 3"
        for op, target, verdict, count in self.rows(query):
            counts[op, target][verdict] = count
        return dict(counts)

    def detailed_tallies(self) -> Iterator[tuple[str, str, Tally]]:
        """For each operator and target, how many results of a dtype, mode and check have a verdict."""
        columns = f"{_OP_AND_DTYPE}, target, mode, check_name, verdict"
        for prefix, target, *rest in self.rows(f"SELECT {columns}, count(*) FROM results GROUP BY 1, 2, 3, 4, 5"):
            op, _, dtype = prefix.partition("/")
            yield op, target, Tally(dtype, *rest)

    def common_messages(self) -> Iterator[CommonMessage]:
        """For each operator and target, why results differ or were not judged; the commonest first."""
        query = (
            f"SELECT count(*), min(case_id), {tables.WITHOUT_EVIDENCE} FROM results "
            f"WHERE verdict IN ('differs', 'unsupported', 'skipped') GROUP BY {_OP}, target, verdict, message "
            "ORDER BY 1 DESC, 2"
        )
        return (CommonMessage(tables.result_of(row[2:]), row[0]) for row in self.rows(query))

    def varying(self) -> dict[str, list[str]]:
        """Each target's operators that gave other bits on a repeat."""
        found: dict[str, list[str]] = {}
        for target, op in self.rows(f"SELECT DISTINCT target, {_OP} FROM results WHERE NOT repeats ORDER BY 1, 2"):
            found.setdefault(target, []).append(op)
        return found

    def operators_with(self, reason: Reason, target: str) -> list[str]:
        query = f"SELECT DISTINCT {_OP} FROM results WHERE reason = ? AND target = ? ORDER BY 1"
        return [op for (op,) in self.rows(query, reason.value, target)]

    def dimensions(self, target: str) -> tuple[set[str], dict[str, set[str]]]:
        """The operators that a target has results for, and their dtypes, checks, modes and forms."""
        query = f"SELECT DISTINCT {_OP_AND_DTYPE}, check_name, mode, form FROM results WHERE target = ?"
        rows = [(*prefix.split("/"), *rest) for prefix, *rest in self.rows(query, target)]
        ops, *others = ({row[place] for row in rows} for place in range(5))
        return ops, dict(zip(("dtype", "check", "mode", "form"), others, strict=True))

    def commonest_message(self, target: str) -> str:
        query = "SELECT message FROM results WHERE target = ? GROUP BY 1 ORDER BY count(*) DESC, 1"
        return str(next(self.rows(query, target), [""])[0])

    def count(self, target: str, verdict: Verdict) -> int:
        return int(next(self.rows("SELECT count(*) FROM results WHERE target = ? AND verdict = ?", target, verdict))[0])
