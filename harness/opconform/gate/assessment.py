"""What a baseline says of a run's results."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ..grouping import group_by
from ..store.results import ResultKey, StoredResult
from .baseline_file import Entry


def _test_of(result: StoredResult) -> tuple[str, ...]:
    return result.target, result.op, result.dtype, result.check


@dataclass
class Assessment:
    known: dict[ResultKey, Entry] = field(default_factory=dict)  # for each failing result that it covers
    fresh: dict[ResultKey, StoredResult] = field(default_factory=dict)  # with a symptom that is new, or worse
    lost: dict[ResultKey, StoredResult] = field(default_factory=dict)  # judged when it was accepted, and not now
    #: Lost too, but only through a fresh fault of another check, which says all there is to say in a whole run.
    lost_by_a_fault: list[StoredResult] = field(default_factory=list)
    remarks: dict[ResultKey, str] = field(default_factory=dict)  # how a fresh or a lost result compares
    worse: set[tuple[str, str]] = field(default_factory=set)  # the targets' fresh findings that it has, but milder
    stale: list[tuple[str, Entry]] = field(default_factory=list)  # with the target on which it no longer fails
    unstable: int = 0  # how many results are worse, and excused by `unstable: true`
    unrecorded: int = 0  # how many were judged, and have no accepted result on the same inputs

    @cached_property
    def _lost_by_test(self) -> dict[tuple[str, ...], list[StoredResult]]:
        return group_by([*self.lost.values(), *self.lost_by_a_fault], _test_of)

    def lost_beside(self, results: Iterable[StoredResult]) -> list[StoredResult]:
        """The lost results of the same operator, dtype and check. Some are not in the run, since nothing made them."""
        return [lost for test in dict.fromkeys(map(_test_of, results)) for lost in self._lost_by_test.get(test, ())]
