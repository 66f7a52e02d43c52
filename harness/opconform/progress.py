"""How far long work has come, for whoever waits for it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

#: Seconds before the first line, and between two.
INTERVAL = 4.0


class _Reporter:
    def __init__(self, say: Callable[[str], None]) -> None:
        self.step = ""
        self._say = say
        self._began = self._last = time.monotonic()

    def advance(self, share: float) -> None:
        if (now := time.monotonic()) - self._last >= INTERVAL:
            self._last = now
            self._say(f"{now - self._began:.0f} s: {self.step}" + (f", {share:.0%}" if share else ""))


_reporter: ContextVar[_Reporter | None] = ContextVar("reporter", default=None)


def begin(step: str) -> None:
    if reporter := _reporter.get():
        reporter.step = step


def advance(share: float = 0) -> None:
    """The share of the step that is done, if that is known."""
    if reporter := _reporter.get():
        reporter.advance(share)


@contextmanager
def reported_to(say: Callable[[str], None]) -> Iterator[None]:
    token = _reporter.set(_Reporter(say))
    try:
        yield
    finally:
        _reporter.reset(token)
