"""What reports ask of a run, beyond its findings."""

from collections.abc import Iterator
from typing import NamedTuple

from ..terms import Verdict
from .database import Store
from .results import StoredResult
from .tables import WITHOUT_EVIDENCE, result_of

_OP = "substr(case_id, 1, instr(case_id, '/') - 1)"
_OP_AND_DTYPE = "substr(case_id, 1, instr(case_id, '/') + instr(substr(case_id, instr(case_id, '/') + 1), '/') - 1)"


class Tally(NamedTuple):
    dtype: str
    mode: str
    check: str
    verdict: str
    results: int


class CommonMessage(NamedTuple):
    example: StoredResult  # without its evidence
    results: int


def tallies(store: Store) -> Iterator[tuple[str, str, Tally]]:
    """For each operator and target, how many results of a dtype, mode and check have a verdict."""
    query = f"SELECT {_OP_AND_DTYPE}, target, mode, check_name, verdict, count(*) FROM results GROUP BY 1, 2, 3, 4, 5"
    for prefix, target, *rest in store.rows(query):
        op, _, dtype = prefix.partition("/")
        yield op, target, Tally(dtype, *rest)


def common_messages(store: Store) -> Iterator[CommonMessage]:
    """For each operator and target, why results differ or were not judged; the commonest first."""
    query = (
        f"SELECT count(*), min(case_id), {WITHOUT_EVIDENCE} FROM results "
        f"WHERE verdict IN ('differs', 'unsupported', 'skipped') GROUP BY {_OP}, target, verdict, message "
        "ORDER BY 1 DESC, 2"
    )
    return (CommonMessage(result_of(row[2:]), row[0]) for row in store.rows(query))


def varying(store: Store) -> dict[str, list[str]]:
    """Each target's operators that gave other bits on a repeat."""
    found: dict[str, list[str]] = {}
    for target, op in store.rows(f"SELECT DISTINCT target, {_OP} FROM results WHERE NOT repeats ORDER BY 1, 2"):
        found.setdefault(target, []).append(op)
    return found


def commonest_message(store: Store) -> str:
    return str(next(store.rows("SELECT message FROM results GROUP BY 1 ORDER BY count(*) DESC, 1"), [""])[0])


def count(store: Store, target: str, verdict: Verdict) -> int:
    return int(next(store.rows("SELECT count(*) FROM results WHERE target = ? AND verdict = ?", target, verdict))[0])


def digest(store: Store, case: str) -> str:
    """Of the case's inputs; empty if the run does not have the case."""
    return str(next(store.rows("SELECT digest FROM cases WHERE id = ?", case), [""])[0])
