"""Sending many calls in few graphs, so that one which does not compile costs the others nothing but time."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np

from opconform_worker.protocol import Array, Reply, Status, Task

from ..grouping import group_by
from ..targets.worker import Worker
from .joining import Member, is_whole, joined, parts

#: Beyond this many, a compiler's time for each call grows, and so does the cost of a call that fails.
MOST_CALLS = 48
#: How many graphs may be built to find the fewest calls that a fault needs.
_NARROWING_TRIES = 12
#: Any other way to end may come from the graph's size alone.
_FAULTS = (Status.RAISED, Status.CRASHED)

#: Calls by their positions. A slot is one call of a graph: those in it differ only in their values, and take turns.
Slot = list[int]
Company = tuple[int, ...]


def takes_joint_graphs(worker: Worker, check: str, mode: str, timeout: float) -> bool:
    """For an adapter that does not say, by a graph that only returns its two inputs.

    One that finds nothing to do in it may also pass over a call among others, and could not say which.
    """
    arrays = [Array("float32", np.ones(size, np.float32)) for size in (2, 3)]
    tasks = [Task(check, mode, timeout, "x", ("x",), (array,), ("",)) for array in arrays]
    if check == "grad":
        tasks = [task._replace(wrt=(0,), cotangents=task.inputs) for task in tasks]
    (reply,) = worker.run([joined([Member(task, 1) for task in tasks])])
    return [array and array.data.shape for array in reply.outputs] == [(2,), (3,)]


def _without_a_part(calls: Company) -> Iterator[Company]:
    size = len(calls)
    while size > 1:
        size = (size + 1) // 2
        yield from ((*calls[:start], *calls[start + size :]) for start in range(0, len(calls), size))


class JointSender:
    """For calls of one check and mode. `alone` sends some each in a graph of its own."""

    def __init__(
        self, worker: Worker, members: Mapping[int, Member], alone: Callable[[Sequence[int]], Sequence[Reply]]
    ) -> None:
        self._worker, self._members, self._alone = worker, members, alone
        self.replies: dict[int, Reply] = {}
        #: For a reply from a joint graph, the calls that it took to get it, in their order and with its own.
        self.company: dict[int, Company] = {}

    def send(self) -> None:
        slots = self._slots(self._members)
        size = math.ceil(len(slots) / math.ceil(len(slots) / MOST_CALLS))
        for start in range(0, len(slots), size):
            self._send(slots[start : start + size])

    def fewest(self, position: int, fails: Callable[[Reply], bool]) -> Company:
        """A part of a call's company, in which its reply still `fails`."""

        def still_fails(company: Company) -> bool:
            return position in company and (reply := self._again(company).get(position)) is not None and fails(reply)

        return self._narrowed(self.company[position], still_fails)

    def _slots(self, positions: Iterable[int]) -> list[Slot]:
        return list(group_by(positions, lambda position: self._members[position].task.graph).values())

    def _has_one_size(self, slot: Slot) -> bool:
        return len({tuple(array.data.shape for array in self._members[each].task.inputs) for each in slot}) == 1

    def _send_alone(self, slots: Sequence[Slot]) -> None:
        positions = [position for slot in slots for position in slot]
        self.replies.update(zip(positions, self._alone(positions), strict=True))

    def _turns(self, slots: Sequence[Slot]) -> Iterator[tuple[Company, Reply]]:
        """Each run of the graph. A slot that has run out repeats its last call. None follows a first that fails."""
        count = max(map(len, slots))
        waiting = [tuple(slot[min(turn, len(slot) - 1)] for slot in slots) for turn in range(count)]
        most = 1
        while waiting:
            tasks = [joined([self._members[position] for position in turn]) for turn in waiting[:most]]
            replies = self._worker.run(tasks)
            yield from zip(waiting, replies, strict=False)
            if len(waiting) == count and not self._is_whole(waiting[0], replies[0]):
                return
            waiting, most = waiting[len(replies) :], 16

    def _is_whole(self, turn: Company, reply: Reply) -> bool:
        return is_whole(reply, [self._members[position] for position in turn])

    def _parts(self, turn: Company, reply: Reply) -> Iterator[tuple[int, Reply]]:
        return zip(turn, parts(reply, [self._members[position] for position in turn]), strict=True)

    def _company(self, slots: Sequence[Slot], turn: Company) -> Company:
        """With the call that a dynamic graph was built for, where that had other sizes."""
        pairs = zip((slot[0] for slot in slots), turn, strict=True)
        return tuple(each for pair in pairs for each in (pair[1:] if self._has_one_size(list(pair)) else pair))

    def _send(self, slots: Sequence[Slot]) -> None:
        if len(slots) <= 1 and all(map(self._has_one_size, slots)):
            self._send_alone(slots)
            return
        failures = []
        for turn, reply in self._turns(slots):
            company = self._company(slots, turn)
            if not self._is_whole(turn, reply):
                failures.append((company, reply))
                continue
            for position, own in self._parts(turn, reply):
                if position not in self.replies:
                    self.replies[position], self.company[position] = own, company
        if failures:
            company, reply = failures[0]
            self._divide([[each for each in slot if each not in self.replies] for slot in slots], reply)
            if reply.status in _FAULTS and all(self.replies[each].status is Status.OK for each in company):
                self._blame_company(company, reply)

    def _divide(self, slots: Sequence[Slot], failure: Reply) -> None:
        suspects = [slots[call] for call in failure.suspects if slots[call]]
        others = [slot for slot in slots if slot and slot not in suspects]
        # Halving would wait for a hang at each level, and too many or too few arrays say nothing of where they are.
        if len(suspects + others) == 1 or failure.status in (Status.OK, Status.TIMED_OUT, Status.STALLED):
            self._send_alone(suspects + others)
        elif suspects:
            self._send_alone(suspects)
            # What does not compile is often a whole dtype.
            dtypes = [self._dtypes(slot) for slot in suspects if failure.status is not Status.MODE_NOT_USED]
            for group in group_by(others, lambda slot: self._dtypes(slot) in dtypes).values():
                self._send(group)
        else:
            self._send(others[: len(others) // 2])
            self._send(others[len(others) // 2 :])

    def _dtypes(self, slot: Slot) -> list[str]:
        return [array.dtype for array in self._members[slot[0]].task.inputs[:1]]

    def _again(self, company: Company) -> dict[int, Reply]:
        """Each call's reply from one graph, which is the graph's own where that failed."""
        replies: dict[int, Reply] = {}
        for turn, reply in self._turns(self._slots(company)):
            replies.update(self._parts(turn, reply) if self._is_whole(turn, reply) else dict.fromkeys(turn, reply))
        return replies

    def _narrowed(self, company: Company, fails: Callable[[Company], bool]) -> Company:
        tries = iter(range(_NARROWING_TRIES))
        while len(company) > 2:
            choices = (each for each, _ in zip(_without_a_part(company), tries, strict=False) if len(each) > 1)
            fewer = next(filter(fails, choices), None)
            if fewer is None:
                break
            company = fewer
        return company

    def _blame_company(self, company: Company, failure: Reply) -> None:
        """Every call went through without some of the others. The last of the fewest that fail gets the failure."""

        def fails(some: Company) -> bool:
            return any(reply.status is failure.status for reply in self._again(some).values())

        # An earlier exception may have left the framework broken, and this graph is not to blame for that.
        self._worker.close()
        if failure.status is Status.RAISED and not fails(company):
            return
        company = self._narrowed(company, fails)
        self.replies[company[-1]], self.company[company[-1]] = failure, company
