"""Roots, and the band just under overflow, found by asking the reference."""

import itertools
import math
from collections.abc import Callable

import numpy as np

from .draws import Source

Curve = Callable[[float], float]
_MOST_ROOTS = 3


def _bisect(passes: Callable[[float], bool], inside: float, outside: float, steps: int) -> float:
    """The last value from `inside` towards `outside` that passes. Far apart, it halves their ratio."""
    for _ in range(steps):
        far = inside * outside > 0 and not 0.25 < inside / outside < 4
        geometric_mean = math.copysign(math.sqrt(abs(inside)) * math.sqrt(abs(outside)), inside)
        middle = geometric_mean if far else inside / 2 + outside / 2
        inside, outside = (middle, outside) if passes(middle) else (inside, middle)
    return inside


def _admits(source: Source, x: float) -> bool:
    return bool(source.domain.admits(np.array(x)))


def roots(curve: Curve, source: Source) -> list[float]:
    """Where the function changes sign among ordinary values, nearest to 1 first. That finds odd poles too."""
    low, high = source.span
    scan = [(x, curve(x)) for x in np.linspace(low, high, 26)[1:-1].tolist() if _admits(source, x)]
    changes = [(a, b, fa) for (a, fa), (b, fb) in itertools.pairwise(scan) if fa * fb < 0 and a * b > 0]
    changes.sort(key=lambda change: abs(change[0] - 1))
    steps = source.format.bits
    return [_bisect(lambda x, sign=fa: curve(x) * sign > 0, a, b, steps) for a, b, fa in changes[:_MOST_ROOTS]]  # type: ignore[misc]


def under_overflow(curve: Curve, source: Source) -> list[float]:
    """Arguments whose results are large but finite: where a formula's intermediate values overflow first."""
    form = source.format
    found = []
    for sign, end in itertools.product((1, -1), (form.max, form.tiny)):
        start, end = sign * 1.3, sign * end
        if not (_admits(source, start) and _admits(source, end)) or not abs(curve(start)) < form.max / 1000:
            continue
        if abs(curve(end)) > form.max:
            for share in (0.8, 0.55, 0.3, 0.05, 0.002, 0.98):
                found.append(_bisect(lambda x, top=share * form.max: abs(curve(x)) < top, start, end, 24))  # type: ignore[misc]
    return found
