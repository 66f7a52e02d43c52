"""One array of a kernel's against the true values and their noise. docs/matching.md gives the limits' reasons."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Format, Values, numpy_dtype
from ..terms import Reason
from .formats import HALF_TYPES, format_of, part_of
from .noise import ContinuousNoise, DiscreteNoise, Noise, as_matrix, blocks

#: In deviations, beyond the half ULP of a correct rounding: the limits for one element, and for the RMS of all.
ELEMENT_LIMIT, SPREAD_LIMIT = 10.0, 1.6
#: The bias may be this many times what the samples, or chance, give.
_BIAS_LIMIT = 4
#: In roundings of the array's dtype, the bias that is always allowed. Truncation to a half type causes 0.7.
_FREE_BIAS_IN_HALF, _FREE_BIAS = 0.4, 16
#: A bias under this share of the elements' noise is allowed too.
_FREE_BIAS_BY_NOISE = 0.35
#: Values that are not this many times their noise could be anything.
_LEAST_SIGNAL = 3
#: Noise this far above the values shows that they are zero by cancellation, which is a result.
_CANCELLED = 1e4
#: The standard deviation of one rounding, in ULP.
_ONE_ROUNDING = 12**-0.5


@dataclass(frozen=True)
class Measurement:
    reason: Reason  # of the figure that is nearest to its limit, or furthest beyond
    share: float  # that figure over its limit
    normwise: float = 0
    rms_error: float = 0
    largest: float = 0  # deviations
    spread: float = 0  # deviations
    bias: float = 0  # relative
    not_finite: int = 0  # wrong elements where the kernel's value or the true one is not finite
    undecided: int = 0  # elements
    is_decided: bool = True  # false if the noise is as large as the values


class _BlockSums(NamedTuple):
    elements: float
    squared_scores: float
    signed_errors: float
    deviations: float
    variances: float
    squared_errors: float
    squared_values: float
    not_finite: float


def _ulp(size: Values, form: Format) -> Values:
    power_of_two = np.clip(size, form.tiny, form.max).view(np.int64) & (0x7FF << 52)
    return np.asarray(power_of_two.view(np.float64) * (2 * form.u))


def _beyond_range_is_right(actual: Values, value: Values, slack: Values, form: Format) -> Values:
    """An infinity or a NaN where the true value is one, or is too large for the dtype within its slack."""
    overflows = np.isinf(actual) & (np.sign(actual) == np.sign(value)) & (np.abs(value) + slack >= form.max)
    return np.asarray(overflows | (np.isnan(actual) & np.isnan(value)))


def _scores(
    actual: Values, noise: ContinuousNoise, at: tuple[slice, slice], deviation: Values
) -> tuple[Values, Values]:
    """Each element's error in deviations, and the deviations with one rounding at least."""
    form, value = format_of(noise.dtype), noise.value[at]
    ulp = _ulp(np.abs(value), form)
    if not noise.is_exact:
        deviation = np.fmax(deviation, _ONE_ROUNDING * ulp)
    # Kernels flush subnormal numbers, other than those of float16.
    flushed = 0 if part_of(noise.dtype) == "float16" else form.tiny
    scores = np.maximum(np.abs(actual - value) - (ulp / 2 + flushed), 0) / np.maximum(deviation, 1e-300)
    if not math.isfinite(scores.sum()):
        is_right = _beyond_range_is_right(actual, value, ELEMENT_LIMIT * deviation, form)
        scores = np.where(is_right, 0, np.where(np.isnan(scores), np.inf, scores))
    if noise.undecided is not None:
        scores[noise.undecided[at]] = 0
    return scores, deviation


def scores_of(actual: Values, noise: Noise) -> Values:
    """The error of each element, in deviations. For a discrete array, infinity where it is wrong."""
    if isinstance(noise, DiscreteNoise):
        return np.where(_is_unexplained(actual, noise), np.inf, 0)
    matrix, scores = as_matrix(actual), np.zeros(noise.value.shape)
    for at, deviation in noise.deviations():
        scores[at] = _scores(dtypes.widen(matrix[at], np.float64), noise, at, deviation)[0]
    return scores.reshape(*noise.shape, -1).max(-1) if scores.size else np.zeros(noise.shape)


def _bias_limit(noise: ContinuousNoise, sums: _BlockSums) -> float:
    roundings = _FREE_BIAS_IN_HALF if part_of(noise.dtype) in HALF_TYPES else _FREE_BIAS
    free = max(roundings * format_of(noise.dtype).u, _FREE_BIAS_BY_NOISE * sums.deviations / noise.size)
    sampled = math.hypot(*noise.biases) / math.sqrt(max(len(noise.biases), 1))
    return free + _BIAS_LIMIT * max(sampled, math.sqrt(sums.variances) / noise.size)


def _bias_of_correct_rounding(noise: ContinuousNoise) -> float:
    """It is not zero where values lie near the dtype's numbers, as after a small update of a weight."""
    values = (noise.ordinary(noise.value, at) for at in blocks(noise.value.shape))
    dtype = numpy_dtype(part_of(noise.dtype))
    return float(sum(np.vdot(each.astype(dtype).astype(float) - each, np.sign(each)) for each in values)) / noise.size


def _bias_share(noise: ContinuousNoise, sums: _BlockSums) -> float:
    if not noise.size:
        return 0
    bias, limit = sums.signed_errors / noise.size, _bias_limit(noise, sums)
    if abs(bias) <= limit:
        return abs(bias) / limit
    return min(abs(bias), abs(bias - _bias_of_correct_rounding(noise))) / limit


def _is_decided(noise: ContinuousNoise, sums: _BlockSums, undecided: int) -> bool:
    # In float64 the true values have noise of their own, so a cancelled one is known only by being tiny.
    is_tiny = part_of(noise.dtype) == "float64" and sums.deviations < 1e-9 * sums.elements
    is_cancelled = is_tiny or _CANCELLED * noise.size <= sums.deviations
    return 2 * undecided <= noise.value.size and (noise.size >= _LEAST_SIGNAL * sums.deviations or is_cancelled)


def _measure_continuous(actual: Values, noise: ContinuousNoise, slack: float) -> Measurement:
    matrix, parts, largest = as_matrix(actual), [], 0.0
    for at, deviation in noise.deviations():
        block = dtypes.widen(matrix[at], np.float64)
        scores, deviation = _scores(block, noise, at, deviation)
        value, errors, count, not_finite = noise.value[at], block - noise.value[at], scores.size, 0
        largest = max(largest, float(scores.max()))
        if noise.special is not None or not math.isfinite(errors.sum()):
            not_finite = int(np.count_nonzero((scores > ELEMENT_LIMIT) & ~np.isfinite(errors)))
            is_measured = np.isfinite(errors) & (True if noise.special is None else ~noise.special[at])
            scores, deviation, value, errors = (each[is_measured] for each in (scores, deviation, value, errors))
            count = scores.size
        squares = (np.vdot(each, each) for each in (deviation, errors, value))
        signed = np.vdot(errors, np.sign(value))
        parts.append((count, np.vdot(scores, scores), signed, deviation.sum(), *squares, not_finite))
    sums = _BlockSums(*np.array(parts, float).sum(0).tolist())
    spread = math.sqrt(sums.squared_scores / max(sums.elements, 1))
    # The RMS of a few elements may be as large as one of them.
    spread_limit = SPREAD_LIMIT + (ELEMENT_LIMIT - SPREAD_LIMIT) / math.sqrt(max(sums.elements, 1))
    shares = {
        Reason.WRONG_ELEMENTS: largest / ELEMENT_LIMIT,
        Reason.WIDE_SPREAD: spread / spread_limit,
        Reason.BIASED: _bias_share(noise, sums),
    }
    undecided = 0 if noise.undecided is None else int(np.count_nonzero(noise.undecided))
    return Measurement(
        reason=max(shares, key=lambda reason: shares[reason]),
        share=max(shares.values()) / slack,
        rms_error=math.sqrt(sums.squared_errors / max(sums.elements, 1)),
        normwise=math.sqrt(sums.squared_errors / sums.squared_values) if sums.squared_values else 0,
        largest=largest,
        spread=spread,
        bias=sums.signed_errors / (noise.size or math.inf),
        not_finite=int(sums.not_finite),
        undecided=undecided,
        is_decided=_is_decided(noise, sums, undecided),
    )


def _differs(actual: Values, noise: DiscreteNoise) -> Values:
    actual = dtypes.widen(actual, np.float64)
    return np.asarray((actual != noise.value) & ((actual == actual) | (noise.value == noise.value)))


def _is_unexplained(actual: Values, noise: DiscreteNoise) -> Values:
    """An element may differ if samples flip it, by about as much as they do, and if not far more elements do."""
    differs = _differs(actual, noise)
    if np.count_nonzero(differs) > 2 * noise.most_flips + 5:
        return differs
    is_near = np.abs(actual.astype(float) - noise.value.astype(float)) <= 2 * noise.largest_change
    is_index = noise.largest_change > 1 and noise.value.dtype.kind in "iu"
    return np.asarray(differs & ~(noise.may_flip & (is_near | is_index)))


def measure(actual: Values, noise: Noise, slack: float = 1) -> Measurement:
    """Of an array with the right shape and dtype."""
    if not actual.size:
        return Measurement(Reason.NONE, 0)
    if isinstance(noise, ContinuousNoise):
        return _measure_continuous(actual, noise, slack)
    if _is_unexplained(actual, noise).any():
        return Measurement(Reason.WRONG_ELEMENTS, math.inf, math.inf, math.inf)
    return Measurement(Reason.NONE, 0, undecided=int(np.count_nonzero(_differs(actual, noise))))
