"""Where special values go in a tensor."""

import itertools
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.domains import Domain
from ..spec.strategies import ORDINARY
from .draws import Source
from .specials import admitted

#: A multiple of every vector's length, so that this many elements fill the body of a vectorised loop.
_BODY = 64
_PARTNERS = (2.5, -0.75, 1.0, 0.0, -1.0, -3.0, 0.5)
_MOST_COMBINATIONS = 20_000


@lru_cache(maxsize=256)
def _partners(dtype: str, domain: Domain) -> Values:
    held = [value for value in _PARTNERS if dtypes.inexact(dtype) or (value % 1 == 0 and value >= 0)]
    return admitted(dtypes.cast_input(held, dtype), domain)


@lru_cache(maxsize=128)
def _candidate_rows(counts: tuple[int, ...], pool_sizes: tuple[int, ...]) -> tuple[Values, Values]:
    """Rows of places in each operand's pool, whose first `counts` are special.

    First those in which every operand is special, then those in which one is.
    """
    among = np.stack(np.unravel_index(np.arange(min(math.prod(counts), _MOST_COMBINATIONS)), counts), axis=1)
    against = []
    for position, count in enumerate(counts if len(counts) > 1 else []):
        for own, turn in itertools.product(range(count), range(len(_PARTNERS) + 1)):
            row = [
                start + (turn + other) % (size - start)
                for other, (start, size) in enumerate(zip(counts, pool_sizes, strict=True))
            ]
            against.append((*row[:position], own, *row[position + 1 :]))
    return among, np.array(against, int).reshape(-1, len(counts))


def crossed(specials: Sequence[Values], sources: Sequence[Source]) -> list[Values]:
    """A column for each operand: each one's special values against the others', and against plain partners.

    The columns fill whole vectors and leave three elements over, which again hold special values.
    """
    rng = sources[0].rng
    pools = [
        np.concatenate([special, source.draw(ORDINARY, (1,)), _partners(source.dtype, source.domain)])
        for special, source in zip(specials, sources, strict=True)
    ]
    among, against = _candidate_rows(tuple(map(len, specials)), tuple(map(len, pools)))

    def sample(rows: Values, most: int) -> Values:
        return rows[np.sort(rng.permutation(len(rows))[:most])]

    room = 3 * _BODY if len(pools) == 1 else 2 * _BODY
    rows = sample(among, min(max(room // 2 + 17, room - len(against)), room))
    rows = np.concatenate([rows, sample(against, room - len(rows))])
    count = len(rows)
    order = np.arange(-(-count // _BODY) * _BODY + 3) % count
    order[-3:] = 0, count // 2, count - 1
    return [pool[column] for pool, column in zip(pools, rows[order].T, strict=True)]


def sprinkled(values: Values, special: Values, pattern: str, rng: np.random.Generator) -> Values:
    """`values` with special ones in a few places, so that most slices stay ordinary."""
    flat = values.flatten()
    width = values.shape[-1] if values.ndim else 1
    places: Any
    if pattern == "all":
        places = np.arange(flat.size)
    elif pattern == "ends":
        places = np.array([0, flat.size - 1])
    elif pattern == "row":
        # A slice that is wholly masked, and one that is half so.
        places, special = np.array([*range(width), *range(flat.size - width, flat.size, 2)]), special[-1:]
    else:
        inner = (np.arange(1, flat.size + 1) % width > 1).nonzero()[0]
        places = rng.permutation(inner if inner.size else flat.size)[: min(len(special), max(flat.size // 3, 2))]
        special = rng.permutation(special)
    flat.put(places, special)  # which repeats them as needed
    return flat.reshape(values.shape)
