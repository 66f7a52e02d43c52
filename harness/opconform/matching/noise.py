"""How far honest rounding moves each element of one array, from samples of the rounding model."""

import math
from collections.abc import Iterator

import numpy as np

from ..dtypes import Values
from .formats import format_of, is_continuous
from .problem import Returned

#: Elements that are worked on at once, so that they stay in the processor's cache.
_BLOCK = 1 << 15
#: A shorter row or column says too little about its own noise.
_LEAST_POOLED = 16
#: The standard deviation of a normal distribution over its mean absolute deviation.
_NORMAL_RATIO = 1.25
#: An element has at least this share of the array's relative noise.
_RELATIVE_SHARE = 0.5
#: The largest jump that flipped decisions have caused counts as this many deviations.
_JUMP = 3
#: Masks fill in numbers below this, such as -1e9, which say nothing about the noise of other elements.
_MASK_FILL = -9e3


def as_matrix(values: Values) -> Values:
    """Rows along the last axis. A complex number is two elements."""
    if values.dtype.kind == "c":
        values = np.ascontiguousarray(values).reshape(values.shape or 1).view(values.real.dtype)
    return values.reshape(-1, values.shape[-1]) if values.size and values.ndim else values.reshape(-1, 1)


def blocks(shape: tuple[int, ...]) -> Iterator[tuple[slice, slice]]:
    rows, columns = shape
    height = max(_BLOCK // max(columns, 1), 1)
    for top in range(0, rows, height):
        for left in range(0, columns, _BLOCK):
            yield slice(top, top + height), slice(left, left + _BLOCK)


def _special_elements(value: Values, largest: float) -> Values | None:
    """Those that are not finite in the dtype, or are a mask's fill. None if there are none."""
    low, high = value.min(initial=0), value.max(initial=0)
    if low > _MASK_FILL and -largest < low and high < largest:
        return None
    special = ~(np.abs(value) < largest)
    low, high = value.min(initial=0, where=~special), value.max(initial=0, where=~special)
    is_filled = low <= _MASK_FILL and high < -low / 100 and np.count_nonzero(value <= 0.99 * low) > 1
    return np.asarray(special | (value <= 0.99 * low) if is_filled else special)


class ContinuousNoise:
    """For an array of floats."""

    def __init__(self, exact: Returned) -> None:
        self.dtype, self.shape, self.value = exact.dtype, exact.values.shape, as_matrix(exact.values)
        self.special = _special_elements(self.value, format_of(self.dtype).max)
        #: Elements that rounding can make finite or not finite.
        self.undecided: Values | None = None
        self.size = float(sum(np.abs(self.ordinary(self.value, at)).sum() for at in blocks(self.value.shape)))
        #: Of each sample: the share by which its elements are too large, on average.
        self.biases: list[float] = []
        self._samples = 0
        self._moves = np.zeros(self.value.shape)
        self._jumps: Values | None = None
        self._by_row, self._by_column = np.zeros(len(self.value)), np.zeros(self.value.shape[1])

    def ordinary(self, matrix: Values, at: tuple[slice, slice]) -> Values:
        """A block of it, with zeros for the special elements."""
        return matrix[at] if self.special is None else np.where(self.special[at], 0, matrix[at])

    def add(self, sample: Returned, may_have_flipped: bool) -> None:
        if sample.values.shape != self.shape:
            return
        sampled, bias = as_matrix(sample.values), 0.0
        if may_have_flipped and self._jumps is None:
            self._jumps = np.zeros(self.value.shape)
        for at in blocks(self.value.shape):
            moves = sampled[at] - self.value[at]
            if not math.isfinite(moves.sum()):
                moves[~np.isfinite(moves)] = 0
                if not may_have_flipped:
                    self._mark_undecided(at, np.isfinite(sampled[at]) != np.isfinite(self.value[at]))
            pooled = moves if self.special is None else np.where(self.special[at], 0, moves)
            bias += float(np.vdot(pooled, np.sign(self.ordinary(self.value, at))))
            if may_have_flipped and self._jumps is not None:
                np.maximum(self._jumps[at], np.abs(moves), out=self._jumps[at])
            else:
                self._moves[at] += np.abs(moves, out=moves)
                pooled = moves if self.special is None else np.abs(pooled)
                self._by_row[at[0]] += pooled.sum(1)
                self._by_column[at[1]] += pooled.sum(0)
        self._samples += not may_have_flipped
        # Decisions flip several times as often in those samples as in a kernel.
        self.biases.append(bias / (self.size or 1) / (_JUMP if may_have_flipped else 1))

    def _mark_undecided(self, at: tuple[slice, slice], elements: Values) -> None:
        if elements.any():
            self.undecided = np.zeros(self.value.shape, bool) if self.undecided is None else self.undecided
            self.undecided[at] |= elements

    @property
    def is_exact(self) -> bool:
        """The definition only moves or picks these values."""
        return not self._by_row.any()

    def deviations(self) -> Iterator[tuple[tuple[slice, slice], Values]]:
        """The standard deviation of each element, by block.

        A few samples say little about one element, so it has at least the noise that its row, its column and its own
        size suggest. That also leaves room for a kernel that gets a small element by cancellation.
        """
        (rows, columns), total = self.value.shape, float(self._by_row.sum())
        row_shares = self._by_row / (total or 1) if columns >= _LEAST_POOLED else np.full(rows, 1 / max(rows, 1))
        by_column = self._by_column if rows >= _LEAST_POOLED else np.full(columns, total / columns)
        relative = _RELATIVE_SHARE * total / (self.size or math.inf)
        for at in blocks(self.value.shape):
            moves = np.maximum(self._moves[at], np.outer(row_shares[at[0]], by_column[at[1]]))
            np.maximum(moves, relative * np.abs(self.ordinary(self.value, at)), out=moves)
            moves *= _NORMAL_RATIO / max(self._samples, 1)
            yield at, moves if self._jumps is None else np.maximum(moves, self._jumps[at] / _JUMP)


class DiscreteNoise:
    """For integers, booleans and 8-bit floats, which only a flipped decision can change."""

    def __init__(self, exact: Returned) -> None:
        self.dtype, self.shape, self.value = exact.dtype, exact.values.shape, exact.values
        self.may_flip = np.zeros(self.shape, bool)
        self.largest_change = 0.0
        self.most_flips = 0  # in one sample

    def add(self, sample: Returned, may_have_flipped: bool) -> None:
        if sample.values.shape != self.shape:
            return
        flipped = (sample.values != self.value) & (self.value == self.value)
        changes = np.abs(sample.values[flipped].astype(float) - self.value[flipped].astype(float))
        self.may_flip |= flipped
        self.largest_change = float(np.nanmax(changes, initial=self.largest_change))
        self.most_flips = max(self.most_flips, len(changes))


Noise = ContinuousNoise | DiscreteNoise


def noise_of(exact: Returned) -> Noise:
    return ContinuousNoise(exact) if is_continuous(exact.dtype) else DiscreteNoise(exact)
