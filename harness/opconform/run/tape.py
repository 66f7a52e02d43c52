"""What passed between the host and one operator's workers on one target: each request, and a digest of its answer."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..targets.connection import Answer, Exchanging, Request


class Turn(NamedTuple):
    """Lines are numbered in the order of their start. Without a request, the line was closed."""

    line: int
    request: Request | None = None
    digest: str = ""


def _digest(answer: Answer) -> str:
    return hashlib.sha256(answer.stream).hexdigest() + "!" * answer.ended


class Tape:
    """Plays the turns of an earlier run, and records those of this one.

    Answers got while playing are handed to whoever then asks the same of `dial`'s lines. So no call is made twice,
    and a worker sees the same calls in the same order whether there was an earlier run or not.
    """

    def __init__(self, dial: Callable[[], Exchanging]) -> None:
        self._dial = dial
        self._lines: dict[int, Exchanging] = {}
        self._ahead: deque[tuple[int, Request, Answer]] = deque()
        self._dialled = 0
        self.turns: list[Turn] = []

    def _line(self, number: int) -> Exchanging:
        if number not in self._lines:
            self._lines[number] = self._dial()
        return self._lines[number]

    def _hang_up(self, number: int) -> None:
        if line := self._lines.pop(number, None):
            line.close()

    def close(self) -> None:
        for number in list(self._lines):
            self._hang_up(number)

    def repeats(self, turns: Iterable[Turn]) -> bool:
        """Whether every answer has the same bits as before. It stops at the first that has not."""
        for number, request, digest in turns:
            if request is None:
                self._hang_up(number)
                continue
            answer = self._line(number).exchange(request)
            self._ahead.append((number, request, answer))
            if _digest(answer) != digest:
                return False
        return True

    def dial(self) -> Exchanging:
        self._dialled += 1
        return _Taped(self, self._dialled)

    def exchange(self, number: int, request: Request) -> Answer:
        if self._ahead and self._ahead[0][:2] == (number, request):
            answer = self._ahead.popleft()[2]
        else:
            if self._ahead:
                # The turns played were not this run's after all.
                self._ahead.clear()
                self.close()
            answer = self._line(number).exchange(request)
        self.turns.append(Turn(number, request, _digest(answer)))
        return answer

    def hang_up(self, number: int) -> None:
        self._hang_up(number)
        self.turns.append(Turn(number))


class _Taped(NamedTuple):
    tape: Tape
    number: int

    def exchange(self, request: Request) -> Answer:
        return self.tape.exchange(self.number, request)

    def close(self) -> None:
        self.tape.hang_up(self.number)
