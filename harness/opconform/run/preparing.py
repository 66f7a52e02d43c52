"""Cases with their expected values, in groups that fit in memory."""

from collections.abc import Iterator, Sequence

from ..cases.case import Case
from ..expect.cache import expectations
from ..expect.readings import PreparedCase
from ..spec.spec import Spec
from ..spec.strategies import REAL_SIZE, strategy_of


def goes_alone(case: Case) -> bool:
    return case.strategy == REAL_SIZE or not strategy_of(case.strategy).from_spec


def prepared_groups(spec: Spec, cases: Sequence[Case], checks: Sequence[str]) -> Iterator[list[PreparedCase]]:
    """The small cases together, through the cache; then each large one alone, since a few would fill the cache."""
    if small := [case for case in cases if not goes_alone(case)]:
        yield [PreparedCase(spec, *pair) for pair in zip(small, expectations(spec, small, checks), strict=True)]
    for case in filter(goes_alone, cases):
        yield [PreparedCase.of(spec, case, checks)]
