"""Random values of one tensor, under each strategy that draws them all alike."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.domains import Domain

Shape = tuple[int, ...]
_PERIOD = 131


@dataclass(frozen=True)
class Source:
    """What one tensor's values are drawn from."""

    rng: np.random.Generator
    dtype: str
    domain: Domain
    usual: tuple[float, float] | None
    pointwise: bool

    @property
    def span(self) -> tuple[float, float]:
        """Where ordinary values lie."""
        reach = 9 if not dtypes.inexact(self.dtype) else 6 if self.pointwise and self.dtype in dtypes.FLOATS else 3
        domain = Domain() if self.dtype in dtypes.COMPLEX else self.domain
        low, high = self.usual or (-reach, reach)
        low, high = max(low, domain.low), min(high, domain.high)
        if not self.usual and high - low < reach:
            low, high = max(domain.low, high - reach), min(domain.high, low + reach)
        return (low, high) if low < high else (domain.low, min(domain.high, domain.low + reach))

    def signs(self, shape: Shape) -> Values:
        return np.asarray(self.rng.integers(0, 2, shape) * 2.0 - 1)

    def binades(self, low: float, high: float, shape: Shape) -> Values:
        """Either sign, log-uniform between two powers of two. Stratified, so that no stretch is missed by chance."""
        return np.asarray(self.signs(shape) * np.exp2(low + (high - low) * self.strata(shape)))

    def strata(self, shape: Shape) -> Values:
        count = math.prod(shape)
        return ((self.rng.permutation(count) + self.rng.random(count)) / max(count, 1)).reshape(shape)

    def draw(self, strategy: str, shape: Shape) -> Values:
        """Values of the dtype, all inside the domain."""
        if strategy == "bulk" and self.pointwise and math.prod(shape) > _PERIOD:
            # The reference works out each distinct value once.
            return np.resize(self.draw(strategy, (_PERIOD,)), shape)
        if self.dtype == "bool":
            return np.asarray(self.rng.random(shape) < 0.5)
        if self.dtype in dtypes.COMPLEX:
            return dtypes.cast(self._reals(strategy, shape) + 1j * self._reals(strategy, shape), self.dtype)
        if self.dtype in dtypes.FLOATS:
            values = dtypes.cast(self._folded(self._reals(strategy, shape)), self.dtype)
        else:
            values = self._integers(strategy, shape)
        return self._mended(values)

    def _mended(self, values: Values) -> Values:
        for _ in range(40):
            inside = self.domain.admits(values)
            if inside.all():
                return values
            spare = self._reals if self.dtype in dtypes.FLOATS else self._integers
            values = np.where(inside, values, dtypes.cast(spare("ordinary", values.shape), self.dtype))
        raise ValueError(f"the domain holds no ordinary value of {self.dtype}")

    def _folded(self, values: Values) -> Values:
        """Values outside the domain, mirrored into it at a bound."""
        low, high = self.domain.low, self.domain.high
        if low == -math.inf and high == math.inf:
            return values
        depth = np.abs(values) % (high - low)
        with np.errstate(over="ignore"):
            inside = (
                low + depth
                if high == math.inf
                else high - depth
                if low == -math.inf
                else np.where(values < 0, high - depth, low + depth)
            )
        return np.asarray(np.where((values > low) & (values < high), values, inside))

    def _reals(self, strategy: str, shape: Shape) -> Values:
        form, (low, high) = dtypes.format_of(self.dtype), self.span
        bottom, top = math.log2(form.tiny), math.log2(form.max)
        usual = np.asarray(low + (high - low) * self.strata(shape))
        match strategy:
            case "wide":
                return self.binades(bottom + 2, top - 2, shape)
            case "small" if self.pointwise:
                return self.binades(max(bottom + 2, -1.5 * form.bits), -1, shape)
            case "large" if self.pointwise:
                return self.binades(2, min(11, top / 2), shape)
            case "bulk" if self.pointwise and not self.usual and self.dtype in dtypes.FLOATS:
                # Approximations change from one piece to the next well beyond the ordinary values.
                return np.asarray(32 * self.strata(shape) - 16)
            case "negative":
                return np.asarray(-0.5 - 2 * self.strata(shape))
            case "small" | "large" | "huge" | "tens":
                return usual * self.scale(strategy)
            case "offset":
                # The squares of these lose the spread, though the numbers themselves hold it well.
                return usual / 4 + 2.0 ** (form.bits // 2 - 1) * 1.47
            case "spread":
                return np.asarray((2 * self.strata(shape) - 1) * min(top, 300) * 2)
            case "grid":
                return np.asarray(self.rng.integers(-6, 7, shape) / 2)
            case "ties":
                return np.asarray(low + (high - low) * self.rng.choice([0.25, 0.5, 0.875], shape))
            case "long":
                # Of one sign, which stalls a narrow accumulator.
                return 0.5 + self.strata(shape)
        return usual

    def scale(self, strategy: str) -> float:
        if strategy == "huge":
            # Squares and cubes stay in range, and a product of four does not.
            return float(2.0 ** int(0.3 * math.log2(dtypes.format_of(self.dtype).max)))
        exponent = {"float16": 3, "float64": 20}.get(dtypes.real_of(self.dtype), 10)
        return float(2.0 ** {"small": -exponent, "large": exponent, "tens": 4}.get(strategy, 0))

    def _integers(self, strategy: str, shape: Shape) -> Values:
        info: Any = np.iinfo(self.dtype)
        low, high = math.ceil(self.span[0]), math.floor(self.span[1])
        if strategy == "wide":
            low, high = info.min, info.max
        elif strategy == "edges":
            low = integer_edges(self.dtype)[-1]
            high = low + 6
        elif strategy == "large":
            # Products of two need more than a float of that width holds, and their sums still fit.
            low, high = 2 ** (info.bits // 2 - 5), 2 ** (info.bits // 2 - 3)
        elif strategy == "ties":
            high = min(high, max(low, info.min) + 2)
        low = min(max(low, info.min), info.max)
        return np.asarray(self.rng.integers(low, max(low, min(high, info.max)), shape, self.dtype, endpoint=True))


def integer_edges(dtype: str) -> list[int]:
    """The ends of the dtype, and last the first integers that a float cannot hold."""
    info: Any = np.iinfo(dtype)
    edges = [info.min, info.min + 1, info.max, -1, 0, 1, info.max // 2 + 1, 2**24 + 1, 2**53 + 1]
    return [edge for edge in dict.fromkeys(edges) if info.min <= edge <= info.max]


def indices(rng: np.random.Generator, bound: int, shape: Shape, unique: bool | int) -> Values:
    """`unique` is True for no repeat at all, or the axis along which none repeats."""
    if unique is False or 0 in shape:
        return np.asarray(rng.integers(0, max(bound, 1), shape))
    if unique is True:
        return rng.permutation(bound)[: math.prod(shape)].reshape(shape)
    whole = list(shape)
    whole[unique] = bound
    return rng.random(whole).argsort(unique).take(range(shape[unique]), unique)
