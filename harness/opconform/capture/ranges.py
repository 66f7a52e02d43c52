"""One range and scale from several measurements of a tensor, to few enough digits to hold no data."""

import dataclasses
import decimal
import math
from collections.abc import Sequence
from statistics import fmean

from opconform_worker.capture.journal import MeasuredValues

from ..workloads.records import Pattern, TensorSummary

DIGITS = 3
#: A constant such as a scale factor is a parameter of the call, and needs more.
CONSTANT_DIGITS = 6


def _rounded(value: float, rounding: str = decimal.ROUND_HALF_EVEN, digits: int = DIGITS) -> float:
    if isinstance(value, int):
        return value
    return float(decimal.Context(digits, rounding).create_decimal(repr(value)))


def _ends(low: float, high: float) -> tuple[float, float]:
    """Rounded inwards, so that they stay inside the operator's domain."""
    inner = _rounded(low, decimal.ROUND_CEILING), _rounded(high, decimal.ROUND_FLOOR)
    if inner[0] < inner[1]:
        return inner
    return _rounded(low, digits=CONSTANT_DIGITS), _rounded(high, digits=CONSTANT_DIGITS)


def with_values(tensor: TensorSummary, measurements: Sequence[MeasuredValues]) -> TensorSummary:
    measurements = [each for each in measurements if each]
    ranged = [each for each in measurements if "low" in each]
    means = [each["mean"] if "mean" in each else each["low"] for each in measurements if {"mean", "low"} & set(each)]
    # A sum of shares cannot overflow.
    mean = sum(each / len(means) for each in means)
    if ranged:
        low, high = _ends(min(each["low"] for each in ranged), max(each["high"] for each in ranged))
        tensor = dataclasses.replace(tensor, low=low, high=high)
        if low != high:
            spreads = [*(each.get("scale", 0.0) for each in ranged), *(each - mean for each in means)]
            scale = math.hypot(*(each / math.sqrt(len(ranged)) for each in spreads))
            tensor = dataclasses.replace(
                tensor, mean=min(max(_rounded(mean), low), high), scale=_rounded(scale, decimal.ROUND_DOWN)
            )
    elif means:
        tensor = dataclasses.replace(tensor, mean=_rounded(mean))
    if fills := [each["fill"] for each in measurements if "fill" in each]:
        share = fmean(each["fill_share"] if each.get("fill") == fills[0] else 0.0 for each in measurements)
        tensor = dataclasses.replace(tensor, fill=fills[0], fill_share=_rounded(share, decimal.ROUND_DOWN))
    patterns = {each.get("pattern") for each in measurements}
    pattern = patterns.pop() if len(patterns) == 1 else None
    return dataclasses.replace(tensor, pattern=Pattern(pattern)) if pattern else tensor
