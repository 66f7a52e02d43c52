"""Strategies that list their values: NaN, zeros, the ends of a dtype, an operator's own points."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.domains import Domain
from .draws import Source, integer_edges

# Every other binade up to 2^32, and those where an integer type ends or a float runs out of fraction.
_POWERS = sorted({*range(4, 33, 2), 7, 11, 15, 23, 31, 40, 51, 52, 53, 63, 64})


def neighbours(points: Iterable[float], dtype: str) -> list[float]:
    """Each point, the numbers of the dtype next to it, and a few a little further off."""
    form = dtypes.format_of(dtype)
    found = []
    for point in filter(math.isfinite, points):
        scale = abs(point) or 1.0
        step = float(dtypes.ulp(np.array(abs(point), np.longdouble), dtype)) if point else form.tiny
        gaps = (step, scale * form.u**0.75, scale * form.u**0.4, scale * 0.01)
        found += [point, *(point + sign * gap for gap in gaps for sign in (1, -1))]
    return found


def _either_sign(*sizes: float) -> list[float]:
    return [sign * size for size in sizes for sign in (1, -1)]


def _subnormal(dtype: str, points: list[float]) -> list[float]:
    form = dtypes.format_of(dtype)
    return _either_sign(form.least, form.tiny / 4, form.tiny - form.least)


def _extreme(dtype: str, points: list[float]) -> list[float]:
    top, tiny = dtypes.format_of(dtype).max, dtypes.format_of(dtype).tiny
    return _either_sign(top, top * 0.6, tiny, tiny * 1.5, math.sqrt(top) * 2, math.sqrt(tiny) / 2)


def _powers(dtype: str, points: list[float]) -> list[float]:
    form = dtypes.format_of(dtype)
    sizes = [2.0**power * (1 + 2 * form.u) for power in _POWERS if 2.0**power < form.max]
    # Where exp(x) or exp(x^2), as a step of a formula, is about to leave the normal range.
    reach = [math.log(form.max) - 0.5, -math.log(form.tiny) - 0.5]
    sizes += [*reach, *map(math.sqrt, reach)]
    return [*sizes, *(-size for size in sizes)]


#: A strategy's real numbers, from the dtype, and the operator's points or those that a search found.
_REALS: dict[str, Callable[[str, list[float]], list[float]]] = {
    "nan": lambda dtype, points: [math.nan],
    "inf": lambda dtype, points: _either_sign(math.inf) if dtypes.has_infinities(dtype) else [],
    "zero": lambda dtype, points: _either_sign(0.0),
    "subnormal": _subnormal,
    "extreme": _extreme,
    "powers": _powers,
    "grid": lambda dtype, points: [step / 2 for step in (range(-4, 5) if dtype in dtypes.COMPLEX else range(-16, 17))],
    "points": lambda dtype, points: neighbours(dict.fromkeys(points), dtype),
    "roots": lambda dtype, points: neighbours(dict.fromkeys(points), dtype),
    "overflow": lambda dtype, points: points,
}
#: A strategy's integers, from the dtype's `iinfo` and the operator's points.
_INTEGERS: dict[str, Callable[[Any, list[Any]], Iterable[int]]] = {
    "edges": lambda info, points: integer_edges(info),
    "grid": lambda info, points: range(-4, 5),
    "zero": lambda info, points: [0],
    "points": lambda info, points: [int(point) for point in points if point % 1 == 0],
}


def has_values(strategy: str) -> bool:
    return strategy in _REALS or strategy in _INTEGERS


def _complex_numbers(strategy: str, dtype: str, reals: list[float], points: Sequence[Any]) -> list[complex]:
    """Each real number as either part, beside a few other parts."""
    others = {"grid": reals, "points": [0.0, 0.5]}.get(strategy, [2.5, -0.75, -2.5, *reals[:2]])
    gap = dtypes.format_of(dtype).u ** 0.5
    own = [point for point in points if isinstance(point, complex) and strategy == "points"]
    return [
        *(point + step for point in own for step in (0, gap, 1j * gap)),
        *(complex(*pair) for real in reals for other in others for pair in ((real, other), (other, real))),
    ]


def admitted(values: Values, domain: Domain) -> Values:
    """Those inside the domain, each once. Their bytes tell the two zeros apart."""
    values = values[domain.admits(values)]
    first = np.unique(values.view(f"V{values.itemsize}"), return_index=True)[1]
    return values[np.sort(first)]


def listed(strategy: str, source: Source, points: Sequence[Any] = ()) -> Values:
    """The values that `strategy` lists for a tensor, as far as its dtype and domain hold them. They are shared."""
    return _listed(strategy, source.dtype, source.domain, tuple(points), repr((points, source.domain.tests)))


@lru_cache(maxsize=1024)
def _listed(strategy: str, dtype: str, domain: Domain, points: tuple[Any, ...], _spelled: str) -> Values:
    """`_spelled` keeps 0.0 and -0.0 apart in the cache."""
    real = [point for point in points if not isinstance(point, complex)]
    if dtype == "bool":
        return np.array([False, True] if strategy == "grid" else [], bool)
    if dtype in dtypes.INTS:
        info: Any = np.iinfo(dtype)
        whole = _INTEGERS[strategy](info, real) if strategy in _INTEGERS else ()
        return admitted(np.array([value for value in whole if info.min <= value <= info.max], dtype), domain)
    if strategy == "points" and dtype in dtypes.FLOATS:
        real += [domain.low, domain.high]
    reals = _REALS[strategy](dtype, list(map(float, real))) if strategy in _REALS else []
    values = _complex_numbers(strategy, dtype, reals, points) if dtype in dtypes.COMPLEX else reals
    return admitted(dtypes.cast_input(values, dtype), domain)
