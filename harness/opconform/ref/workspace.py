"""What one evaluation of a reference works with: its precision, and whoever watches its size and its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import numpy as np

#: From this many elements on, the work on an array outweighs numpy's cost for each call.
LARGE = 1 << 12
#: From this many on, an array's memory is watched and spared.
VERY_LARGE = 1 << 18
#: Stands for "any amount" in a bound. It is finite, so that a zero factor still cancels it.
_UNBOUNDED = {real: np.sqrt(np.sqrt(np.finfo(real).max)) for real in (np.float64, np.longdouble)}
#: An error counts as any amount only while it is far larger than the value that has it.
_LARGEST_BESIDE_UNBOUNDED = _UNBOUNDED[np.float64] * 1e-20


@dataclass(eq=False)
class Workspace:
    real: Any = np.longdouble
    #: Told the bytes of a large array before it is made. It may raise.
    reserve: Callable[[int], None] = lambda size: None
    #: Told the share of a long step that is done.
    on_progress: Callable[[float], None] = lambda share: None
    multiply_adds: int = 0  # so far, in products
    _span: tuple[float, float] = (0, 1)  # where the step in hand begins within the outermost one, and its length

    def __post_init__(self) -> None:
        self.complex = np.complex128 if self.real is np.float64 else np.clongdouble
        self.unbounded = _UNBOUNDED[self.real]

    def unbounded_beside(self, sizes: Any) -> Any:
        """`unbounded`, for results of these sizes. In float64 it may not be far above them, and then this raises."""
        if self.real is np.float64 and np.max(sizes, initial=0) > _LARGEST_BESIDE_UNBOUNDED:
            raise FloatingPointError
        return self.unbounded

    @contextmanager
    def part(self, position: int, count: int) -> Iterator[None]:
        """One of `count` equal parts of a step. Steps may nest."""
        outer = start, length = self._span
        self._span = start + length * position / count, length / count
        self.on_progress(self._span[0])
        try:
            yield
        finally:
            self._span = outer

    @contextmanager
    def entered(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current = ContextVar("workspace", default=Workspace())  # noqa: B039  (nobody reads the default's count)
workspace = _current.get
