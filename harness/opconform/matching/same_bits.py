"""Two properties of a kernel alone: it repeats its bits, and a row's bits do not depend on its batch."""

from collections.abc import Callable, Iterator

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..errors import InputError
from ..terms import Reason
from .comparing import same_bits
from .measuring import Measurement
from .mismatches import Flaw, Mismatch, WrongValues
from .named_axes import NamedAxes
from .problem import ArrayName, CallResults, MatchTrial


def _other_bits(flaw: Flaw, name: ArrayName, actual: Values, expected: Values) -> Iterator[Mismatch]:
    if actual.shape != expected.shape:
        yield Mismatch(Flaw.SHAPE, str(name), str(list(expected.shape)), str(list(actual.shape)))
    elif not same_bits(actual, expected):
        as_bytes = (np.frombuffer(each.tobytes(), np.uint8).reshape(*each.shape, -1) for each in (actual, expected))
        differs = np.not_equal(*as_bytes).any(-1)
        measurement = Measurement(Reason.WRONG_ELEMENTS, np.inf)
        values = WrongValues(actual, dtypes.widen(expected, np.float64), np.where(differs, np.inf, 0), measurement)
        yield Mismatch(flaw, str(name), values=values)


def unrepeated(first: CallResults, second: CallResults) -> Iterator[Mismatch]:
    for name in first.arrays.keys() & second.arrays.keys():
        yield from _other_bits(Flaw.NOT_REPEATED, name, second.arrays[name].values, first.arrays[name].values)


def _smaller_batches(size: int) -> list[range]:
    """The first row alone, the last alone, and some that move to other places in their tiles."""
    return list(dict.fromkeys([range(1), range(size - 1, size), range(size // 3 | 1, size)]))


def batch_dependence(
    call: Callable[[MatchTrial], CallResults], given: MatchTrial, axes: NamedAxes, axis: str
) -> Iterator[tuple[MatchTrial, list[Mismatch]]]:
    """A result's batch axis is the one that shrinks with the inputs'. A result without one is left out."""
    size, whole = axes.sizes[axis], call(given).arrays
    if size < 2:
        raise InputError(f"batch_invariant: the axis {axis} needs two rows or more")
    for rows in _smaller_batches(size):
        trial = axes.taken(given, f"with only {axis} {rows[0]} to {rows[-1]}", {axis: rows})
        mismatches, compared = list[Mismatch](), False
        for name, part in call(trial).arrays.items():
            full = whole[name].values
            lengths = list(zip(full.shape, part.values.shape, strict=False))
            shrunk = [number for number, (before, after) in enumerate(lengths) if before != after]
            if len(shrunk) == 1 and lengths[shrunk[0]] == (size, len(rows)):
                mismatches += _other_bits(Flaw.DEPENDS_ON_BATCH, name, part.values, np.take(full, rows, shrunk[0]))
                compared = True
        if not compared:
            raise InputError(f"batch_invariant: no result of the kernel has the axis {axis}")
        yield trial, mismatches
