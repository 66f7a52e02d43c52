"""How far a half type's roundings move a result, when they are not all taken in the worst direction."""

import math
from collections.abc import Mapping

import numpy as np

from .. import dtypes
from ..cases.case import Case
from ..dtypes import Values
from ..ref.traced import Bound

#: In a shorter tensor, too few roundings could be alike to matter.
_LONG = 64
_SAMPLE = 512
#: With more combinations of values than this, the roundings of a sum's terms are as good as independent.
_MOST_COMBINATIONS = 256


def effective_count(values: Values) -> float:
    """Of distinct values, where a rare one counts for little."""
    counts = np.unique(values, return_counts=True)[1]
    return float(counts.sum() ** 2 / (counts**2).sum())


def share_rounded_alike(case: Case) -> float:
    """Of the worst case, how much may come about because the inputs have few values, so that many terms are equal."""
    if not dtypes.is_narrow(case.promoted):
        return 0
    long = [values for _, values in case.arrays() if values.size >= _LONG and values.dtype.kind not in "iub"]
    samples = [values.flat[:: values.size // _SAMPLE | 1].astype(float) for values in long]
    # Products of numbers such as -1, 0.5 and 3 need no rounding.
    if all((np.frexp(sample)[0] * 4 % 1 == 0).all() for sample in samples):
        return 0
    combinations = math.prod(map(effective_count, samples))
    return 0.5 / math.sqrt(combinations) if combinations <= _MOST_COMBINATIONS else 0


def deviations(bounds: Mapping[Bound, Values], alike: float) -> tuple[Values | None, Values | None]:
    """In all, and the part that many elements share. `alike` is the case's `share_rounded_alike`."""
    if Bound.VARIANCE not in bounds:
        return None, None
    deviation = np.asarray(np.sqrt(bounds[Bound.VARIANCE]))
    shared = np.abs(bounds[Bound.SHARED]) if Bound.SHARED in bounds else None
    if alike and Bound.ROUNDING in bounds:
        shared = np.maximum(alike * bounds[Bound.ROUNDING], 0 if shared is None else shared)
    return deviation if shared is None else np.maximum(deviation, shared, out=deviation), shared
