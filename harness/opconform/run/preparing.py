"""Cases with their expected values, in groups that fit in memory."""

from collections.abc import Iterator, Sequence

from ..cases.case import Case
from ..execute import lacking
from ..expect.cache import expectations
from ..expect.expectation import Expectation
from ..expect.readings import PreparedCase
from ..spec.spec import Spec
from ..spec.strategies import REAL_SIZE, strategy_of
from ..targets.launch import StartedTarget


def goes_alone(case: Case) -> bool:
    return case.strategy == REAL_SIZE or not strategy_of(case.strategy).from_spec


def prepared_groups(spec: Spec, cases: Sequence[Case], checks: Sequence[str]) -> Iterator[list[PreparedCase]]:
    """The small cases together, through the cache; then each large one alone, since a few would fill the cache."""
    if small := [case for case in cases if not goes_alone(case)]:
        yield [PreparedCase(spec, *pair) for pair in zip(small, expectations(spec, small, checks), strict=True)]
    for case in filter(goes_alone, cases):
        yield [PreparedCase.of(spec, case, checks)]


def prepared_for(
    targets: Sequence[StartedTarget], spec: Spec, cases: Sequence[Case], checks: Sequence[str]
) -> Iterator[list[PreparedCase]]:
    """As `prepared_groups`, but the reference is spared the cases and the checks that every target lacks."""
    lacks = [target.info.lacks for target in targets]
    unusable = {case: None for case in cases if all(lacking.for_case(each, spec, case, checks) for each in lacks)}
    if unusable:
        yield [PreparedCase(spec, case, Expectation()) for case in unusable]
    offered = [check for check in checks if any(check not in each for each in lacks)]
    yield from prepared_groups(spec, [case for case in cases if case not in unusable], offered)
