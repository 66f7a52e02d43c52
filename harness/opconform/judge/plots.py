"""What a run keeps for the report's plots: errors against inputs, and draws against their law."""

from typing import Any

import numpy as np

from opconform_worker.execute import Reply

from .. import dtypes
from ..dtypes import Values
from ..execute import replies
from .checks import CaseJudge

_PLOTTED = ("ordinary", "wide", "small", "large", "offset", "spread", "points", "overflow")
_POINTS = 12  # of a case: the worst of each stretch of its inputs
_BINS = 40


def _short(values: Values, digits: int) -> list[float | None]:
    return [float(f"{value:.{digits}g}") if abs(value) < 1e308 else None for value in values.astype(float).tolist()]


def _curve(judge: CaseJudge, framework: str, actual: Values) -> dict[str, Any] | None:
    expected = judge.expectation.checks["output"][0]
    name, given = next(judge.case.arrays(), ("", np.zeros(0)))
    fits = actual.shape == expected.value.shape and dtypes.inexact(dtypes.name_of(actual.dtype))
    if not (fits and given.size and actual.size and expected.unique and dtypes.inexact(expected.dtype)):
        return None
    limits = judge.comparison("output", framework, expected)
    if limits.exact:
        return None
    x = dtypes.widen(given)
    pointwise = judge.spec.model.kind == "elementwise" and x.shape == actual.shape
    axis = name if x.dtype.kind != "c" else f"|{name}|"
    x = x if pointwise and x.dtype.kind != "c" else np.abs(x)
    if not pointwise:
        axis, x = f"largest |{name}|", np.broadcast_to(x.max(), actual.shape)
    kept = ~limits.ignored & (np.abs(limits.value) <= limits.form.max) & np.isfinite(x)
    x, ulp = x[kept], np.asarray(limits.ulp)[kept]
    if not x.size:
        return None
    ulps = np.asarray(np.abs(dtypes.widen(actual) - limits.value))[kept] / ulp
    budget = np.asarray(limits.budget)[kept] / ulp
    stretch = np.argsort(np.argsort(x)) * (_POINTS if pointwise else 1) // x.size
    order = np.lexsort((np.where(np.isnan(ulps), np.inf, ulps / budget), stretch))
    worst = order[np.flatnonzero(np.diff(stretch[order], append=-1))]
    return {"axis": axis, "x": _short(x[worst], 5), "ulps": _short(ulps[worst], 2), "budget": _short(budget[worst], 2)}


def _histogram(law: Any, actual: Values) -> dict[str, Any] | None:
    from .laws import least_shift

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
    if reach := 5 * float(quartiles[1] - quartiles[0]) * (not discrete):
        low, high = max(low, quartiles[0] - reach), min(high, quartiles[1] + reach)
    if not np.isfinite([low, high]).all() or (low == high and not discrete):
        return None
    step = np.ceil((high - low + 3) / _BINS)
    edges = np.arange(low - 1.5, high + 1 + step, step) if discrete else np.linspace(low, high, _BINS + 1)
    mass = np.diff(distribution.cdf(np.floor(edges) if discrete else edges))
    return {
        "edges": _short(edges, 12),
        "counts": np.histogram(draws, edges)[0].tolist(),
        "expected": _short(mass * draws.size, 5),
        "discrete": discrete,
        "draws": draws.size,
        "shift": least_shift(draws.size, dtypes.name_of(actual.dtype)),
    }


def of(judge: CaseJudge, check: str, framework: str, reply: Reply) -> dict[str, Any] | None:
    """Only central cases are plotted, since points of different parameters would not lie on one curve."""
    case, law = judge.case, judge.expectation.law
    plotted = check == "distribution" or (
        check == "output" and case.central and not law and case.strategy in _PLOTTED and not case.layouts
    )
    if not plotted or not reply.get("outputs") or (actual := replies.arrays(reply)[0]) is None:
        return None
    with np.errstate(all="ignore"):
        plot = _histogram(law, actual) if law else _curve(judge, framework, actual)
    return plot and {"histogram" if law else "curve": plot}
