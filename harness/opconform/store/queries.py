"""What the dashboard asks of a run, beyond its findings."""

from collections.abc import Iterator
from typing import NamedTuple

from .database import Store

_OP = "substr(case_id, 1, instr(case_id, '/') - 1)"
_OP_AND_DTYPE = "substr(case_id, 1, instr(case_id, '/') + instr(substr(case_id, instr(case_id, '/') + 1), '/') - 1)"


class Tally(NamedTuple):
    dtype: str
    mode: str
    check: str
    verdict: str
    results: int


class Reason(NamedTuple):
    verdict: str
    message: str
    results: int


def tallies(store: Store) -> Iterator[tuple[str, str, Tally]]:
    """For each operator and target, how many results of a dtype, mode and check have a verdict."""
    query = f"SELECT {_OP_AND_DTYPE}, target, mode, check_name, verdict, count(*) FROM results GROUP BY 1, 2, 3, 4, 5"
    for prefix, target, *rest in store.rows(query):
        op, _, dtype = prefix.partition("/")
        yield op, target, Tally(dtype, *rest)


def reasons(store: Store) -> Iterator[tuple[str, str, Reason]]:
    """For each operator and target, why results differ or were not judged; the commonest first."""
    query = (
        f"SELECT {_OP}, target, verdict, message, count(*) FROM results "
        "WHERE verdict IN ('differs', 'unsupported', 'skipped') GROUP BY 1, 2, 3, 4 ORDER BY 5 DESC"
    )
    for op, target, *rest in store.rows(query):
        yield op, target, Reason(*rest)


def digest(store: Store, case: str) -> str:
    """Of the case's inputs; empty if the run does not have the case."""
    return str(next(store.rows("SELECT digest FROM cases WHERE id = ?", case), [""])[0])
