"""What the dashboard asks of a run, beyond its findings."""

from collections.abc import Iterator
from typing import NamedTuple

from .database import Store
from .results import Result

_OP = "substr(case_id, 1, instr(case_id, '/') - 1)"
_OP_AND_DTYPE = "substr(case_id, 1, instr(case_id, '/') + instr(substr(case_id, instr(case_id, '/') + 1), '/') - 1)"


class Tally(NamedTuple):
    dtype: str
    mode: str
    check: str
    verdict: str
    results: int


class Reason(NamedTuple):
    example: Result  # without its evidence
    results: int


def tallies(store: Store) -> Iterator[tuple[str, str, Tally]]:
    """For each operator and target, how many results of a dtype, mode and check have a verdict."""
    query = f"SELECT {_OP_AND_DTYPE}, target, mode, check_name, verdict, count(*) FROM results GROUP BY 1, 2, 3, 4, 5"
    for prefix, target, *rest in store.rows(query):
        op, _, dtype = prefix.partition("/")
        yield op, target, Tally(dtype, *rest)


def reasons(store: Store) -> Iterator[Reason]:
    """For each operator and target, why results differ or were not judged; the commonest first."""
    query = (
        "SELECT min(case_id), target, form, mode, check_name, verdict, message, count(*) FROM results "
        f"WHERE verdict IN ('differs', 'unsupported', 'skipped') GROUP BY {_OP}, 2, 6, 7 ORDER BY 8 DESC, 1"
    )
    for case, target, form, mode, check, verdict, message, results in store.rows(query):
        yield Reason(Result(case, target, form, mode, check, verdict, message=message), results)


def digest(store: Store, case: str) -> str:
    """Of the case's inputs; empty if the run does not have the case."""
    return str(next(store.rows("SELECT digest FROM cases WHERE id = ?", case), [""])[0])
