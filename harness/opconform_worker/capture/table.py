"""The distinct calls of one process, within limits that keep its memory from growing with the number of steps."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from .journal import MOST_DISTINCT
from .locating import CallSite

#: A step size or a counter differs on every step. One place keeps this many values of otherwise equal calls.
MOST_FLOAT_VARIANTS, MOST_INTEGER_VARIANTS = 3, 16
#: A sequence may grow on every step. Past this many shapes, one line adds only those that are much larger than before.
MOST_SHAPES, MUCH_LARGER = 256, 1.25
MOST_TENSORS = 50_000

#: A call but for its numbers, and those.
CallKey = tuple[Hashable, tuple[Any, ...]]


class DistinctCall:
    __slots__ = ("awaits_gradient", "computes_nothing", "count", "has_returned", "located_until", "number", "places")

    def __init__(self, number: int) -> None:
        self.number, self.count, self.located_until = number, 0, 1
        self.places: set[str] = set()
        self.has_returned = self.computes_nothing = self.awaits_gradient = False


def _integers(numbers: tuple[Any, ...]) -> tuple[int, ...]:
    return tuple([number for number in numbers if type(number) is int])


class CallTable:
    def __init__(self) -> None:
        self.calls: dict[CallKey, DistinctCall] = {}
        self.variants: dict[tuple[Hashable, CallSite], list[tuple[tuple[int, ...], DistinctCall]]] = {}
        self.shapes_of_lines: dict[Hashable, tuple[int, int]] = {}  # how many, and the most elements
        self.changing: dict[Hashable, DistinctCall] = {}
        self.tensors = 0

    def known_stand_in(self, key: CallKey, caller: Hashable) -> DistinctCall | None:
        """For a caller whose floats have been seen to keep changing."""
        return self.changing.get((key[0], _integers(key[1]), caller))

    def stand_in(self, key: CallKey, site: CallSite, caller: Hashable) -> DistinctCall | None:
        """The call that this one counts as, if its place has had enough that differ only in their numbers."""
        variants = self.variants.get((key[0], site), [])
        if len(variants) < MOST_FLOAT_VARIANTS:
            return None
        integers = _integers(key[1])
        alike = [call for others, call in variants if others == integers]
        if len(alike) >= MOST_FLOAT_VARIANTS:
            self.changing[key[0], integers, caller] = alike[-1]
            return alike[-1]
        return variants[-1][1] if len(variants) >= MOST_INTEGER_VARIANTS else None

    def add(self, name: str, key: CallKey, site: CallSite, sizes: list[int]) -> DistinctCall | None:
        """None if there is no room. `sizes` are those of its tensors."""
        if len(self.calls) >= MOST_DISTINCT or self.tensors + len(sizes) > MOST_TENSORS:
            return None
        if (key[0], site) not in self.variants:
            line = name, site.line, site.inner_lines
            shapes, largest = self.shapes_of_lines.get(line, (0, 0))
            if shapes >= MOST_SHAPES and sum(sizes) <= MUCH_LARGER * largest:
                return None
            self.shapes_of_lines[line] = shapes + max(1, len(sizes) // 4), max(largest, sum(sizes))
        self.tensors += len(sizes)
        self.calls[key] = call = DistinctCall(len(self.calls) + 1)
        self.variants.setdefault((key[0], site), []).append((_integers(key[1]), call))
        return call
