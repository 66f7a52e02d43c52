"""The earlier calls that a fault needs, as in a kernel that keeps the parameters of its first call."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from opconform_worker.protocol import Status

from ..execute.execution import Execution
from ..execute.runner import CaseRunner

#: A script with more calls than this would not be read.
_MOST_EARLIER = 6


class CallSequence(NamedTuple):
    """Calls that end in a fault when a new worker makes them."""

    earlier: tuple[Execution, ...]
    failing: Execution


def can_be_earlier(execution: Execution) -> bool:
    """Whether a script can make the call and go on."""
    return execution.reply.status is Status.OK and execution.step.check != "raises"


def shows_again(again: Execution, first: Execution) -> bool:
    return (again.outcome.verdict, again.outcome.symptom) == (first.outcome.verdict, first.outcome.symptom)


def _likeliest(failing: Execution, before: Sequence[Execution]) -> Iterator[Execution]:
    """A kernel may keep what its first call set up, or what its last call left behind."""
    case, check = failing.step.call.case, failing.step.check
    of_dtype = [each for each in before if each.step.call.case.dtype == case.dtype] or before
    alike = [each for each in of_dtype if each.step.check == check] or of_dtype
    unlike = [each for each in alike if each.step.call.case.signature != case.signature]
    chosen = [*unlike[:1], *unlike[-1:], *before[-1:], *before[:1]]
    yield from {id(each): each for each in chosen}.values()


def _without_a_part(calls: Sequence[Execution]) -> Iterator[Sequence[Execution]]:
    """Without a half, then without a quarter, and so on down to one call."""
    size = len(calls)
    while size > 1:
        size = (size + 1) // 2
        yield from ([*calls[:start], *calls[start + size :]] for start in range(0, len(calls), size))


def with_earlier_calls(
    failing: Execution, before: Sequence[Execution], runner: CaseRunner, tries: int
) -> CallSequence | None:
    """A few of the calls `before` that bring the fault out, if so many tries find them. Each try takes a new worker."""
    before = [each for each in before if can_be_earlier(each) and each.step.mode == failing.step.mode]
    allowed = iter(range(tries))

    def first_to_fail(choices: Iterable[Sequence[Execution]]) -> CallSequence | None:
        for earlier, _ in zip(choices, allowed, strict=False):
            runner.worker.close()
            *made, last = runner.run([each.step for each in (*earlier, failing)])
            if shows_again(last, failing) and all(map(can_be_earlier, made)):
                return CallSequence(tuple(made), last)
        return None

    singles = ([each] for each in _likeliest(failing, before))
    found = first_to_fail(itertools.chain(singles, [before] if len(before) > 1 else []))
    while found and (fewer := first_to_fail(_without_a_part(found.earlier))):
        found = fewer
    runner.worker.close()
    return found if found and len(found.earlier) <= _MOST_EARLIER else None
