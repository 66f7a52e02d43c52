"""Strategies that name their values: NaN, zeros, the ends of a dtype, an operator's own points."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from .draws import Source, integer_edges

BODY = 64
MAX_ROWS = 3 * BODY
# Every other binade up to 2^32, and those where an integer type ends or a float runs out of fraction.
_POWERS = sorted({*range(4, 33, 2), 7, 11, 15, 23, 31, 40, 51, 52, 53, 63, 64})
_PARTNERS = (2.5, -0.75, 1.0, 0.0, -1.0, -3.0, 0.5)


def neighbours(points: Sequence[float], dtype: str) -> list[float]:
    """Each point, the numbers of the dtype next to it, and a few a little further off."""
    form = dtypes.format_of(dtype)
    found = []
    for point in points:
        scale = abs(point) or 1.0
        step = float(dtypes.ulp(np.longdouble(abs(point)), dtype)) if point else form.tiny  # type: ignore[arg-type]
        gaps = (step, scale * form.u**0.75, scale * form.u**0.4, scale * 0.01)
        found += [point, *(point + sign * gap for gap in gaps for sign in (1, -1))] if math.isfinite(point) else []
    return found


def named(strategy: str, source: Source, points: Sequence[Any]) -> Values:
    """The values that `strategy` names for a tensor, as far as its dtype and domain hold them."""
    dtype = source.dtype
    values: Sequence[Any] = []
    if dtype in dtypes.INTS:
        whole = [int(point) for point in points if isinstance(point, (int, float)) and point % 1 == 0]
        info: Any = np.iinfo(dtype)
        listed = {"edges": integer_edges(dtype), "grid": range(-4, 5), "zero": [0], "points": whole}.get(strategy, [])
        return _admitted(np.array([value for value in listed if info.min <= value <= info.max], dtype), source)
    if dtype == "bool":
        return np.array([False, True] if strategy == "grid" else [], bool)
    form, real = dtypes.format_of(dtype), [float(point) for point in points if not isinstance(point, complex)]
    sizes = {
        "inf": [math.inf],
        "zero": [0.0],
        "subnormal": [form.least, form.tiny / 4, form.tiny - form.least],
        "extreme": [
            form.max,
            form.max * 0.6,
            form.tiny,
            form.tiny * 1.5,
            math.sqrt(form.max) * 2,
            math.sqrt(form.tiny) / 2,
        ],
    }
    if strategy in sizes:
        values = [sign * size for size in sizes[strategy] for sign in (1, -1)]
    elif strategy == "powers":
        above = [2.0**power * (1 + 2 * form.u) for power in _POWERS if 2.0**power < form.max]
        # Where exp(x) or exp(x^2), as a step of a formula, is about to leave the normal range.
        reach = [math.log(form.max) - 0.5, -math.log(form.tiny) - 0.5]
        above += [*reach, *map(math.sqrt, reach)]
        values = [*above, *(-value for value in above)]
    elif strategy == "nan":
        values = [math.nan]
    elif strategy == "grid":
        values = [step / 2 for step in (range(-4, 5) if dtype in dtypes.COMPLEX else range(-16, 17))]
    elif strategy in ("points", "roots", "overflow"):
        edges = [source.domain.low, source.domain.high] if strategy == "points" and dtype in dtypes.FLOATS else []
        values = real if strategy == "overflow" else neighbours(list(dict.fromkeys([*real, *edges])), dtype)
    if dtype in dtypes.COMPLEX:
        others = (
            values if strategy == "grid" else [0.0, 0.5] if strategy == "points" else [2.5, -0.75, -2.5, *values[:2]]
        )
        pairs = [pair for value in values for other in others for pair in ((value, other), (other, value))]
        own = [
            point + gap for point in points if isinstance(point, complex) for gap in (0, form.u**0.5, 1j * form.u**0.5)
        ]
        values = [*(own if strategy == "points" else []), *(complex(*pair) for pair in pairs)]
    return _admitted(dtypes.cast(values, dtype), source)


def _admitted(values: Values, source: Source) -> Values:
    values = values[source.domain.admits(values)]
    first = np.unique(values.view(f"V{values.itemsize}"), return_index=True)[1]
    return values[np.sort(first)]


def crossed(specials: Sequence[Values], sources: Sequence[Source]) -> list[Values]:
    """A column for each operand: each one's special values against the others', and against plain partners.

    The columns fill whole vectors and leave three elements over, which again hold special values.
    """
    rng = sources[0].rng
    pools = []
    for special, source in zip(specials, sources, strict=True):
        partners = [value for value in _PARTNERS if dtypes.inexact(source.dtype) or (value % 1 == 0 and value >= 0)]
        pools.append(
            np.concatenate(
                [special, source.draw("ordinary", (1,)), _admitted(dtypes.cast(partners, source.dtype), source)]
            )
        )
    counts = [len(special) for special in specials]
    among = list(itertools.islice(itertools.product(*map(range, counts)), 20_000))
    against: list[tuple[int, ...]] = []
    for position, count in enumerate(counts if len(counts) > 1 else []):
        for own, turn in itertools.product(range(count), range(len(_PARTNERS) + 1)):
            row = [
                start + (turn + other) % (len(pool) - start)
                for other, (start, pool) in enumerate(zip(counts, pools, strict=True))
            ]
            against.append((*row[:position], own, *row[position + 1 :]))
    room = MAX_ROWS if len(counts) == 1 else 2 * BODY
    rows: list[tuple[int, ...]] = []
    for group, share in ((among, max(room // 2 + 17, room - len(against))), (against, room)):
        share = min(share, room - len(rows))
        rows += [group[index] for index in np.sort(rng.permutation(len(group))[:share])]
    body = -(-len(rows) // BODY) * BODY
    tail = [rows[0], rows[len(rows) // 2], rows[-1]]
    table = np.array([*itertools.islice(itertools.cycle(rows), body), *tail])
    return [pool[table[:, position]] for position, pool in enumerate(pools)]


def sprinkled(values: Values, special: Values, pattern: str, rng: np.random.Generator) -> Values:
    """`values` with special ones in a few places, so that most slices stay ordinary."""
    flat = np.array(values).reshape(-1)
    width = values.shape[-1] if values.ndim else 1
    places: Any
    if pattern == "all":
        places = np.arange(flat.size)
    elif pattern == "ends":
        places = np.array([0, flat.size - 1])
    elif pattern == "row":
        # A slice that is wholly masked, and one that is half so.
        places, special = np.r_[0:width, flat.size - width : flat.size : 2], special[-1:]
    else:
        inner = np.flatnonzero((np.arange(flat.size) + 1) % width > 1)
        places = rng.permutation(inner if inner.size else flat.size)[: min(len(special), max(flat.size // 3, 2))]
        special = rng.permutation(special)
    flat[places] = np.resize(special, len(places))
    return flat.reshape(values.shape)
