"""Random values of one tensor, under each strategy that draws them all alike.

Every draw from the generator, and their order, decides the bits of a case, and stored runs have their digests.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Format, Values
from ..spec.domains import Domain
from ..spec.kinds import Shape
from ..spec.strategies import ORDINARY

#: A bulk case of an elementwise operator repeats this many values, since the reference works out each distinct one.
_BULK_PERIOD = 131
_MOST_REDRAWS = 40


@dataclass(slots=True)
class Source:
    """What one tensor's values are drawn from."""

    rng: np.random.Generator
    dtype: str
    domain: Domain
    range: tuple[float, float] | None  # the spec's, for ordinary values
    elementwise: bool

    @property
    def format(self) -> Format:
        return dtypes.format_of(self.dtype)

    @property
    def span(self) -> tuple[float, float]:
        """Where ordinary values lie."""
        return _span(self.dtype, self.domain.low, self.domain.high, self.range, self.elementwise)

    def signs(self, shape: Shape) -> Values:
        return np.asarray(self.rng.integers(0, 2, shape) * 2.0 - 1)

    def strata(self, shape: Shape) -> Values:
        """Between 0 and 1, one in each of as many equal parts, so that no stretch is missed by chance."""
        count = math.prod(shape)
        parts = self.rng.permutation(count) + self.rng.random(count)
        return (parts / max(count, 1)).reshape(shape)

    def binades(self, low: float, high: float, shape: Shape) -> Values:
        """Either sign, log-uniform between two powers of two."""
        return np.asarray(self.signs(shape) * np.exp2(low + (high - low) * self.strata(shape)))

    def scale(self, strategy: str) -> float:
        """The factor of a strategy that only scales ordinary values; 1 for another."""
        if strategy == "huge":
            # Squares and cubes stay in range, and a product of four does not.
            return float(2.0 ** int(0.3 * math.log2(self.format.max)))
        exponent = dtypes.TABLE[self.dtype].scale_exponent
        return float(2.0 ** {"small": -exponent, "large": exponent, "tens": 4}.get(strategy, 0))

    def draw(self, strategy: str, shape: Shape) -> Values:
        """Values of the dtype, all inside the domain."""
        if strategy == "bulk" and self.elementwise and math.prod(shape) > _BULK_PERIOD:
            return np.resize(self.draw(strategy, (_BULK_PERIOD,)), shape)
        match dtypes.TABLE[self.dtype].sort:
            case "bool":
                return np.asarray(self.rng.random(shape) < 0.5)
            case "complex":
                return dtypes.cast_input(self._reals(strategy, shape) + 1j * self._reals(strategy, shape), self.dtype)
            case "float":
                return self.admitted(self._mirrored(self._reals(strategy, shape)))
            case "int":
                return self._redrawn(self._integers(strategy, shape), self._integers)

    def admitted(self, values: Values) -> Values:
        """Real numbers in the dtype, with ordinary ones in place of those outside the domain."""
        return self._redrawn(dtypes.cast_input(values, self.dtype), self._reals)

    def _reals(self, strategy: str, shape: Shape) -> Values:
        low, high = self.span
        ordinary = low + (high - low) * self.strata(shape)
        return np.asarray(_REALS[strategy](self, ordinary) if strategy in _REALS else ordinary)

    def _integers(self, strategy: str, shape: Shape) -> Values:
        info: Any = np.iinfo(self.dtype)
        low, high = self.span
        low, high = math.ceil(low), math.floor(high)
        if strategy in _INTEGERS:
            low, high = _INTEGERS[strategy](info, low, high)
        low = min(max(low, info.min), info.max)
        high = max(low, min(high, info.max))
        return np.asarray(self.rng.integers(low, high, shape, info.dtype, endpoint=True))

    def _mirrored(self, values: Values) -> Values:
        """With those outside the domain mirrored into it at a bound."""
        low, high = self.domain.low, self.domain.high
        if low == -math.inf and high == math.inf:
            return values
        inside = (values > low) & (values < high)
        depth = np.abs(values) % (high - low)
        with np.errstate(over="ignore"):
            from_high = low == -math.inf or (high < math.inf and values < 0)
            return np.asarray(np.where(inside, values, np.where(from_high, high - depth, low + depth)))

    def _redrawn(self, values: Values, draw: Callable[[str, Shape], Values]) -> Values:
        """With ordinary values in place of those outside the domain."""
        if not self.domain.tests:
            return values
        for _ in range(_MOST_REDRAWS):
            inside = self.domain.admits(values)
            if inside.all():
                return values
            values = np.where(inside, values, dtypes.cast_input(draw(ORDINARY, values.shape), self.dtype))
        raise ValueError(f"the domain holds no ordinary value of {self.dtype}")


@cache
def _span(
    dtype: str, least: float, most: float, stated: tuple[float, float] | None, elementwise: bool
) -> tuple[float, float]:
    reach = 9 if not dtypes.inexact(dtype) else 6 if elementwise and dtype in dtypes.FLOATS else 3
    if dtype in dtypes.COMPLEX:
        least, most = -math.inf, math.inf
    low, high = stated or (-reach, reach)
    low, high = max(low, least), min(high, most)
    if not stated and high - low < reach:
        low, high = max(least, high - reach), min(most, low + reach)
    return (low, high) if low < high else (least, min(most, least + reach))


def _wide(source: Source, ordinary: Values) -> Values:
    return source.binades(math.log2(source.format.tiny) + 2, math.log2(source.format.max) - 2, ordinary.shape)


def _small(source: Source, ordinary: Values) -> Values:
    if not source.elementwise:
        return ordinary * source.scale("small")
    return source.binades(max(math.log2(source.format.tiny) + 2, -1.5 * source.format.bits), -1, ordinary.shape)


def _large(source: Source, ordinary: Values) -> Values:
    if not source.elementwise:
        return ordinary * source.scale("large")
    return source.binades(2, min(11, math.log2(source.format.max) / 2), ordinary.shape)


def _bulk(source: Source, ordinary: Values) -> Values:
    """Approximations change from one piece to the next well beyond the ordinary values."""
    widened = source.elementwise and not source.range and source.dtype in dtypes.FLOATS
    return 32 * source.strata(ordinary.shape) - 16 if widened else ordinary


def _offset(source: Source, ordinary: Values) -> Values:
    """The squares of these lose the spread, though the numbers themselves hold it well."""
    return np.asarray(ordinary / 4 + 2.0 ** (source.format.bits // 2 - 1) * 1.47)


def _spread(source: Source, ordinary: Values) -> Values:
    return np.asarray((2 * source.strata(ordinary.shape) - 1) * min(math.log2(source.format.max), 300) * 2)


def _ties(source: Source, ordinary: Values) -> Values:
    low, high = source.span
    return np.asarray(low + (high - low) * source.rng.choice([0.25, 0.5, 0.875], ordinary.shape))


#: A strategy's real numbers, from ordinary ones of the shape that is wanted.
_REALS: dict[str, Callable[[Source, Values], Values]] = {
    "wide": _wide,
    "small": _small,
    "large": _large,
    "bulk": _bulk,
    "offset": _offset,
    "spread": _spread,
    "ties": _ties,
    "huge": lambda source, ordinary: ordinary * source.scale("huge"),
    "tens": lambda source, ordinary: ordinary * source.scale("tens"),
    "grid": lambda source, ordinary: source.rng.integers(-6, 7, ordinary.shape) / 2,
    "negative": lambda source, ordinary: -0.5 - 2 * source.strata(ordinary.shape),
    # Of one sign, which stalls a narrow accumulator.
    "long": lambda source, ordinary: 0.5 + source.strata(ordinary.shape),
}


def integer_edges(info: Any) -> list[int]:
    """The ends of an integer dtype, from its `iinfo`; and last the first integers that a float cannot hold."""
    edges = [info.min, info.min + 1, info.max, -1, 0, 1, info.max // 2 + 1, 2**24 + 1, 2**53 + 1]
    return [edge for edge in dict.fromkeys(edges) if info.min <= edge <= info.max]


#: The ends of a strategy's integers, from the dtype's `iinfo` and the ends of ordinary ones.
_INTEGERS: dict[str, Callable[[Any, int, int], tuple[int, int]]] = {
    "wide": lambda info, low, high: (info.min, info.max),
    "edges": lambda info, low, high: (integer_edges(info)[-1], integer_edges(info)[-1] + 6),
    # Products of two need more than a float of that width holds, and their sums still fit.
    "large": lambda info, low, high: (2 ** (info.bits // 2 - 5), 2 ** (info.bits // 2 - 3)),
    "ties": lambda info, low, high: (low, min(high, max(low, info.min) + 2)),
    "signs": lambda info, low, high: (max(low, -1), min(high, 1)),
}


def has_values(strategy: str) -> bool:
    """Whether the strategy draws other values than ordinary ones."""
    return strategy in _REALS or strategy in _INTEGERS


def indices(rng: np.random.Generator, bound: int, shape: Shape, unique: bool | int) -> Values:
    """`unique` is True for no repeat at all, or the axis along which none repeats."""
    if unique is False or 0 in shape:
        return np.asarray(rng.integers(0, max(bound, 1), shape))
    if unique is True:
        return rng.permutation(bound)[: math.prod(shape)].reshape(shape)
    whole = list(shape)
    whole[unique] = bound
    return rng.random(whole).argsort(unique).take(range(shape[unique]), unique)
