"""Draws against a law. Every test uses an exact tail or a rigorous bound, so a right sampler fails once in 1e10."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy import fft, special

from .. import dtypes
from ..dtypes import Values
from ..ref import Law
from ..terms import Reason, Symptom, Verdict
from .error_tally import ErrorTally
from .evidence import Evidence
from .outcome import Outcome, broken_property, mismatch

THRESHOLD = 1e-10
_MOST_LAGS = 1 << 20
#: A continuous draw in float32 or float64 is a short formula in that type. Half types are rounded once, at the end.
_ULPS_OF_A_FORMULA = 4
_TAILS = 10.0 ** np.arange(-6, -1.9, 0.5)
_QUANTILES = np.concatenate([_TAILS, np.arange(1, 64) / 64, 1 - _TAILS[::-1]])


def _eps(dtype: str) -> float:
    """Samplers of integers work in float32 at least."""
    return 2 * dtypes.format_of(dtype if dtypes.inexact(dtype) else "float32").u


def least_shift(draws: int, dtype: str) -> float:
    """7.1 standard deviations reach the threshold, shared among the cuts; the largest are those of the median."""
    return 7.1 * 0.5 / math.sqrt(draws) + _eps(dtype)


def _surprise(counts: Values, n: int, low: Values, high: Values) -> Values:
    """The two-sided binomial tail of each count, when its probability may be anywhere from `low` to `high`."""
    too_few = special.bdtr(counts, n, np.clip(low, 0, 1))
    too_many = np.where(counts > 0, special.bdtrc(np.maximum(counts - 1, 0), n, np.clip(high, 0, 1)), 1)
    return np.asarray(2 * np.minimum(too_few, too_many))


class StrayKind(Enum):
    FRACTION = auto()  # of a discrete law
    OUTSIDE = auto()  # the bounds of the support
    IMPOSSIBLE = auto()  # within them, but of probability zero


class Strays(NamedTuple):
    """Draws that the law cannot give."""

    kind: StrayKind
    values: Values
    sentence: str


@dataclass(frozen=True)
class DrawSample:
    """One call's draws, flat and in float64, and the law that they should follow."""

    draws: Values
    distribution: Any
    dtype: str

    @property
    def discrete(self) -> bool:
        return hasattr(self.distribution, "pmf")

    @cached_property
    def ordered(self) -> Values:
        return np.sort(self.draws)

    @cached_property
    def cuts(self) -> Values:
        cuts = np.unique(self.distribution.ppf(_QUANTILES))
        cuts = cuts[np.isfinite(cuts)]
        cuts = np.unique(np.concatenate([cuts - 0.5, cuts + 0.5])) if self.discrete else cuts
        return np.unique(np.concatenate([cuts, self._outer_cuts(cuts)]))

    def _rounding(self, cuts: Values) -> Values:
        """How far a draw at each cut may have been rounded."""
        if not dtypes.inexact(self.dtype):
            return np.zeros(len(cuts))
        form = dtypes.format_of(self.dtype)
        ulps = 1 if self.discrete or dtypes.is_narrow(self.dtype) else _ULPS_OF_A_FORMULA
        step = np.maximum(ulps * dtypes.ulp(np.abs(cuts), self.dtype).astype(float), form.tiny)
        return np.where(np.abs(cuts) < form.max, np.where(self.discrete & (step <= 1), 0, step), np.inf)

    def _outer_cuts(self, cuts: Values) -> Values:
        """For a law that is narrower than a few roundings of its draws, where no cut within it can tell anything."""
        if not len(cuts) or np.ptp(cuts) > (reach := 4 * self._rounding(cuts).max()) or np.isinf(reach):
            return cuts[:0]
        return np.array([cuts[0] - reach, cuts[-1] + reach])

    @cached_property
    def counts(self) -> Values:
        return np.searchsorted(self.ordered, self.cuts, side="right")

    @cached_property
    def band(self) -> tuple[Values, Values]:
        """The CDF at each cut, give or take one eps and the rounding of the draw."""
        step, cdf = self._rounding(self.cuts), self.distribution.cdf
        below, above = (np.floor(c) if self.discrete else c for c in (self.cuts - step, self.cuts + step))
        return cdf(below) - _eps(self.dtype), cdf(above) + _eps(self.dtype)

    @property
    def support(self) -> tuple[float, float]:
        """The law's bounds, as the dtype rounds them."""
        low, high = map(float, self.distribution.support())
        if dtypes.inexact(self.dtype):
            low, high = dtypes.cast([low, high], self.dtype).astype(float).tolist()
        return low, high

    @property
    def must_be_finite(self) -> bool:
        """False if a right draw may overflow."""
        if not dtypes.inexact(self.dtype):
            return True
        return bool(self.distribution.sf(dtypes.format_of(self.dtype).max) < THRESHOLD / self.draws.size)

    def strays(self) -> Strays | None:
        draws, (low, high) = self.draws, self.support
        if self.discrete and (found := draws[draws != np.floor(draws)]).size:
            return Strays(StrayKind.FRACTION, found, f"{found.size:,} of {draws.size:,} draws are not integers")
        outside = ~((draws >= low) & (draws <= high)) | (np.isinf(draws) & self.must_be_finite)
        if (found := draws[outside]).size:
            sentence = f"{found.size:,} draws lie outside the support [{low:g}, {high:g}], such as {found[0]:g}"
            return Strays(StrayKind.OUTSIDE, found, sentence)
        if self.discrete:
            values = np.unique(self.ordered)
            values = values[np.abs(values) < 1 / _eps(self.dtype)] if dtypes.inexact(self.dtype) else values
            if (found := values[self.distribution.logpmf(values) == -np.inf]).size:
                sentence = f"{int(np.isin(draws, found).sum()):,} draws have probability zero, such as {found[0]:g}"
                return Strays(StrayKind.IMPOSSIBLE, found, sentence)
        return None

    def largest_shift(self) -> float:
        """How far the draws' CDF lies from the law's."""
        seen, (low, high) = self.counts / self.draws.size, self.band
        return float(np.maximum(low - seen, seen - high).max(initial=0))

    def fit(self) -> Iterator[str]:
        n, (low, high) = self.draws.size, self.band
        middle = np.clip((low + high) / 2, 0, 1)
        surprise = _surprise(self.counts, n, low, high)
        if surprise.min() * len(surprise) < THRESHOLD:
            at = int(np.argmax(np.where(surprise * len(surprise) < THRESHOLD, np.abs(self.counts / n - middle), -1)))
            test = "tail mass" if min(middle[at], 1 - middle[at]) < 0.011 else "fit"
            seen = f"{self.counts[at]:,} of {n:,} draws are at most {self.cuts[at]:.6g}"
            yield f"{test}: {seen}, where the law has {n * middle[at]:,.1f}"
        inside = np.diff(self.counts)
        surprise = _surprise(inside, n, low[1:] - high[:-1], high[1:] - low[:-1])
        if surprise.size and surprise.min() * len(surprise) < THRESHOLD:
            at = int(surprise.argmin())
            span = f"({self.cuts[at]:.6g}, {self.cuts[at + 1]:.6g}]"
            yield f"fit: {inside[at]:,} of {n:,} draws lie in {span}, where the law has {n * np.diff(middle)[at]:,.1f}"

    def moments(self) -> Iterator[str]:
        """Of the draws rounded to the cuts, which makes them bounded, so that Bernstein's inequality holds."""
        n, (low, high) = self.draws.size, self.band
        cdf = np.clip((low + high) / 2, 0, 1)
        mass, seen = (np.diff(shares, prepend=0, append=1) for shares in (cdf, self.counts / n))
        levels = np.concatenate([self.cuts[:1], (self.cuts[1:] + self.cuts[:-1]) / 2, self.cuts[-1:]])
        centred = levels - mass @ levels
        log = math.log(2 / THRESHOLD)
        for name, score in (("mean", centred), ("variance", centred**2)):
            score = score - mass @ score
            give = np.abs(np.diff(score)) @ (high - low) / 2
            variance = mass @ score**2 + np.abs(np.diff(score**2)) @ (high - low) / 2
            if abs(seen @ score) > give + math.sqrt(2 * variance * log / n) + np.ptp(score) * log / n:
                yield f"moments: the {name} is too {'large' if seen @ score > 0 else 'small'}"

    def signals(self, draws: Values) -> Iterator[Values]:
        """Whether each draw is high, and whether it is far out: centred, and at most 1 in size."""
        low, middle, high = self.ordered[np.array([1, 2, 3]) * len(self.ordered) // 4]
        is_high = draws > middle if middle < self.ordered[-1] else draws >= middle
        is_far_out = (draws <= low) | (draws > high)
        for signal in (is_high, is_far_out):
            share = float(signal.mean())
            if 0 < share < 1:
                yield ((signal - share) / max(share, 1 - share)).astype(np.float32)

    def dependence(self, other: Values) -> Iterator[str]:
        """Products of signals at every lag form martingales, which Azuma's inequality bounds."""
        n = min(self.draws.size, _MOST_LAGS)
        length = fft.next_fast_len(2 * n, real=True)
        pairs = n - np.arange(n)
        limit = np.sqrt(2 * pairs * math.log(12 * n / THRESHOLD)) + 100
        for mine, theirs in zip(self.signals(self.draws[:n]), self.signals(other[:n]), strict=False):
            first, second = fft.rfft(mine, length), fft.rfft(theirs, length)
            within = np.abs(fft.irfft(first * first.conj(), length)[1 : len(pairs)]) / limit[1:]
            across = np.abs(fft.irfft(first * second.conj(), length)[: len(pairs)]) / limit
            if within.max(initial=0) > 1:
                yield f"draws {int(within.argmax()) + 1} places apart depend on each other"
            if across.max() > 1:
                yield "the next call's draws depend on this one's"

    def must_vary(self) -> bool:
        commonest = np.diff(self.counts, prepend=0, append=self.draws.size).max() / self.draws.size
        return bool(self.draws.size * -math.log(commonest) > -4 * math.log(THRESHOLD))


def judge_draws(law: Law, draws: Sequence[Values | None]) -> Outcome:
    """`draws` are the results under a seed, of the next call, and under the seed again."""
    arrays = [each for each in draws if each is not None]
    if len(arrays) < len(draws):
        return Outcome(Verdict.FAIL, Symptom.SHAPE, Reason.OUTPUT_IS_NONE, "out")
    if others := [each.shape for each in arrays if each.shape != tuple(law.shape)]:
        return mismatch(Symptom.SHAPE, "out", [*law.shape], [*others[0]])
    with np.errstate(all="ignore"):
        first, second = (each.astype(np.float64) for each in arrays[:2])
        for name, holds in law.holds.items():
            if not (np.all(holds(first)) and np.all(holds(second))):
                return broken_property(name)
        first, second = (np.asarray(law.view(each) if law.view else each, float).ravel() for each in (first, second))
        sample = DrawSample(first, law.distribution, arrays[0].dtype.name)
        shift = least_shift(first.size, sample.dtype)
        evidence = Evidence(power=f"{first.size:,} draws would show a shift of {shift:.2%} in the CDF")
        strays = sample.strays()
        if wrong := strays.sentence if strays else next(sample.fit(), "") or next(sample.moments(), ""):
            mean, variance = law.distribution.mean(), law.distribution.var()
            evidence = evidence.but(
                expected=f"mean {mean:.3g}, variance {variance:.3g}",
                actual=f"mean {first.mean():.3g}, variance {first.var():.3g}",
            )
            detail = f"{wrong}; mean {first.mean():#.3g} against {mean:#.3g}"
            tally = ErrorTally(first.size, largest=sample.largest_shift() / shift)
            return Outcome(Verdict.FAIL, Symptom.LAW, Reason.WRONG_LAW, detail, evidence, tally=tally)
        if sample.must_vary() and np.array_equal(first, second):
            return Outcome(Verdict.FAIL, Symptom.DEPENDENCE, Reason.SAME_DRAWS, evidence=evidence)
        if dependence := next(sample.dependence(second), ""):
            return Outcome(Verdict.FAIL, Symptom.DEPENDENCE, Reason.DEPENDENT_DRAWS, dependence, evidence)
    if arrays[0].tobytes() != arrays[2].tobytes():
        return Outcome(Verdict.FAIL, Symptom.SEED, Reason.SEED_IGNORED, evidence=evidence)
    return Outcome(Verdict.PASS, reason=Reason.LAW_FITS, evidence=evidence)
