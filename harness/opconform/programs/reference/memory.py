"""Which tensors of a program share memory, so that a write to one shows in another."""

from dataclasses import dataclass, field, replace

import numpy as np

from ...dtypes import Values
from ...ref import put
from ..program import Invalid
from .estimate import Estimate, perhaps_overwritten


@dataclass(frozen=True, eq=False)
class Place:
    """Where a tensor's elements lie. A buffer has the number of its creation."""

    buffer: int
    #: The buffers of one family may be one and the same, if a framework need not have copied.
    family: int
    positions: Values | None = None  # in the flattened buffer; None for the whole of it
    is_row_major: bool = False  # certainly so
    is_writable: bool = True


@dataclass
class Memory:
    places: dict[str, Place] = field(default_factory=dict)
    written: frozenset[int] = frozenset()  # families
    _buffers: list[Estimate] = field(default_factory=list)
    _families: list[int] = field(default_factory=list)  # of each buffer

    def copy(self) -> "Memory":
        return Memory(dict(self.places), self.written, list(self._buffers), list(self._families))

    def read(self, name: str) -> Estimate:
        return self.at(self.places[name])

    def at(self, place: Place) -> Estimate:
        whole = self._buffers[place.buffer]
        return whole if place.positions is None else whole.moved(lambda each: each.reshape(-1)[place.positions])

    def positions(self, name: str) -> Values:
        place = self.places[name]
        value = self._buffers[place.buffer].value
        return np.arange(value.size).reshape(value.shape) if place.positions is None else place.positions

    def allocate(self, name: str, estimate: Estimate, is_row_major: bool, is_writable: bool = True) -> None:
        number = len(self._buffers)
        self._buffers.append(estimate)
        self._families.append(number)
        self.places[name] = Place(number, number, None, is_row_major, is_writable)

    def allocate_or_share(self, name: str, estimate: Estimate, operand: str) -> None:
        """For a result that may or may not lie in its operand's memory."""
        of = self.places[operand]
        self.allocate(name, estimate, False, of.is_writable and estimate.value.size <= self.positions(operand).size)
        self.places[name] = replace(self.places[name], family=of.family)
        self._families[-1] = of.family

    def add_view(self, name: str, operand: str, positions: Values) -> None:
        of, flat = self.places[operand], positions.ravel()
        is_row_major = of.is_row_major and bool((np.diff(flat) == 1).all())
        is_writable = of.is_writable and len(np.unique(flat)) == len(flat)
        self.places[name] = Place(of.buffer, of.family, positions, is_row_major, is_writable)

    def check_apart(self, written: str, operand: str, by_element: bool) -> None:
        """What a call gives if it reads elements that it also writes is undefined, unless each only reads its own."""
        first, second = self.places[written], self.places[operand]
        if first.family != second.family:
            return
        mine, theirs = self.positions(written), self.positions(operand)
        is_defined = (by_element and np.array_equal(mine, theirs)) or not np.isin(theirs, mine).any()
        if first.buffer != second.buffer or not is_defined:
            raise Invalid(f"{operand} overlaps {written}")

    def write(self, name: str, estimate: Estimate) -> None:
        place = self.places[name]
        if not place.is_writable or not estimate.shape:
            # Without axes, a result may be a plain number.
            raise Invalid(f"{name} cannot be written")
        if place.positions is not None:
            whole = self._buffers[place.buffer]
            estimate = whole.moved(lambda a, b: put(a.reshape(-1), place.positions, b).reshape(whole.shape), estimate)
        self._buffers[place.buffer], self.written = estimate, self.written | {place.family}
        for number, family in enumerate(self._families):
            if family == place.family and number != place.buffer:
                self._buffers[number] = perhaps_overwritten(self._buffers[number], estimate)
