"""Which precision a case's reference gets: float64 where that is enough, and otherwise extended precision and Arb."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from .. import dtypes, memory_limit, progress
from ..cases.case import Case
from ..ref.workspace import Workspace

T = TypeVar("T")

#: Below this many elements of input, extended precision costs about the same.
LEAST_FOR_FAST_TIER = 1 << 12


def is_narrow_enough(case: Case, *results: str) -> bool:
    """Whether float64 has 29 bits or more to spare, over the inputs and the dtypes of the `results`."""
    if not all(map(dtypes.inexact, case.mix)):
        return False
    return all(dtypes.real_of(name) != "float64" for name in (*case.mix, *results))


class _MemoryWatch:
    """What the process held before the reference began is not the reference's."""

    def __init__(self) -> None:
        self._before: int | None = None

    def __call__(self, size: int) -> None:
        progress.advance()
        resident = memory_limit.resident_bytes()
        self._before = resident if self._before is None else self._before
        memory_limit.require(resident - self._before + size)


def _workspace(real: type) -> Workspace:
    return Workspace(real, _MemoryWatch(), progress.advance)


def precisely(compute: Callable[[], T]) -> T:
    with _workspace(np.longdouble).entered(), np.errstate(all="ignore"):
        return compute()


def in_float64(compute: Callable[[], T]) -> T | None:
    """None if float64 lacks the range.

    An underflow alone is harmless, as in a softmax under a mask. It shows when its zero is divided by or has its
    logarithm taken, and the rules for roots and products raise on their own.
    """
    seen: set[str] = set()

    def note(kind: str, _: int) -> None:
        seen.add(kind)
        if "overflow" in seen or ("underflow" in seen and len(seen) > 1):
            raise FloatingPointError

    try:
        with _workspace(np.float64).entered(), np.errstate(all="call", call=note):
            return compute()
    except FloatingPointError:
        return None
