"""What a run keeps for the report's plots: errors against inputs, and draws against their law."""

from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.readings import PreparedCase
from ..spec.strategies import strategy_of
from .checks import Judge
from .evidence import Curve, Histogram
from .limits import Limits

_POINTS = 12  # of a case: the worst of each stretch of its inputs
_BINS = 40


def _short(values: Values, digits: int) -> list[float | None]:
    return [float(f"{value:.{digits}g}") if abs(value) < 1e308 else None for value in values.astype(float).tolist()]


def has_curve(prepared: PreparedCase) -> bool:
    """Only central cases do, since points of different parameters would not lie on one curve."""
    case = prepared.case
    return case.central and strategy_of(case.strategy).plotted and not case.layouts and not prepared.expectation.law


@np.errstate(all="ignore")
def curve(prepared: PreparedCase, judge: Judge, actual: Values) -> Curve | None:
    """Of the first output."""
    expected = prepared.expectation.checks["output"][0]
    name, given = next(prepared.case.arrays(), ("", np.zeros(0)))
    fits = actual.shape == expected.value.shape and dtypes.inexact(dtypes.name_of(actual.dtype))
    if not (fits and given.size and actual.size and expected.unique and dtypes.inexact(expected.dtype)):
        return None
    limits = Limits(expected, judge.tolerance(prepared, "output", expected))
    if limits.exact:
        return None
    x = dtypes.widen(given)
    pointwise = prepared.spec.kind.elementwise and x.shape == actual.shape
    axis = name
    if not pointwise:
        axis, x = f"largest |{name}|", np.broadcast_to(np.abs(x).max(), actual.shape)
    elif x.dtype.kind == "c":
        axis, x = f"|{name}|", np.abs(x)
    kept = ~limits.undecided & (np.abs(limits.value) <= limits.format.max) & np.isfinite(x)
    x, ulp = x[kept], np.asarray(limits.ulp)[kept]
    if not x.size:
        return None
    ulps = np.asarray(np.abs(dtypes.widen(actual) - limits.value))[kept] / ulp
    budget = np.asarray(limits.budget)[kept] / ulp
    stretch = np.argsort(np.argsort(x)) * (_POINTS if pointwise else 1) // x.size
    order = np.lexsort((np.where(np.isnan(ulps), np.inf, ulps / budget), stretch))
    worst = order[np.flatnonzero(np.diff(stretch[order], append=-1))]
    return Curve(axis=axis, x=_short(x[worst], 5), ulps=_short(ulps[worst], 2), budget=_short(budget[worst], 2))


@np.errstate(all="ignore")
def histogram(law: Any, actual: Values) -> Histogram | None:
    from .laws import least_shift  # scipy is slow to import

    if actual.shape != tuple(law.shape):
        return None
    draws = actual.astype(np.float64)
    try:
        draws = np.asarray(law.view(draws) if law.view else draws, float).ravel()
    except (IndexError, ValueError):
        # A view may index by the draws, which a wrong sampler leaves out of range.
        return None
    distribution, discrete = law.distribution, hasattr(law.distribution, "pmf")
    low, high = map(float, distribution.ppf([0.002, 0.998]))
    quartiles = distribution.ppf([0.25, 0.75])
    reach = 5 * float(quartiles[1] - quartiles[0])
    if reach and not discrete:
        low, high = max(low, quartiles[0] - reach), min(high, quartiles[1] + reach)
    # The edges are stored to 12 digits.
    if not np.isfinite(high - low) or high - low + discrete <= 1e-9 * max(abs(low), abs(high)):
        return None
    step = np.ceil((high - low + 3) / _BINS)
    edges = np.arange(low - 1.5, high + 1 + step, step) if discrete else np.linspace(low, high, _BINS + 1)
    mass = np.fmax(np.diff(distribution.cdf(np.floor(edges) if discrete else edges)), 0)
    return Histogram(
        edges=_short(edges, 12),
        counts=np.histogram(draws, edges)[0].tolist(),
        expected=_short(mass * draws.size, 5),
        discrete=discrete,
        draws=draws.size,
        shift=least_shift(draws.size, dtypes.name_of(actual.dtype)),
    )
