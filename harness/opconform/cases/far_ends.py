"""A sampler's parameters at the far ends of their domains. Each value is one that the dtype holds exactly."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from .. import dtypes
from ..spec.domains import Domain
from ..spec.model import as_list
from .settings import Role, Setting

#: Where 32 random bits, or a counter of that width, run out.
_WORD = 2**32


def _distances_to_infinity(dtype: str, is_location: bool) -> list[float]:
    """A location goes up to the dtype's limit. Any other number goes to where its square overflows."""
    largest = dtypes.format_of(dtype).max
    return [1.5 * _WORD, 0.75 * largest if is_location else 2 * math.sqrt(largest)]


def _distances_to_bound(bound: float, dtype: str) -> list[float]:
    form = dtypes.format_of(dtype)
    if bound == 0:
        # The first is lost in 1 - p in float32, and the square of the second underflows.
        return [1.5 / _WORD, math.sqrt(form.tiny) / 2]
    return [abs(bound) * form.u**0.75, abs(bound) * form.u]


def _real_ends(domain: Domain, dtype: str, is_location: bool) -> Iterator[list[float]]:
    for bound, outwards in ((domain.low, -1), (domain.high, 1)):
        if math.isinf(bound):
            values = [outwards * distance for distance in _distances_to_infinity(dtype, is_location)]
        else:
            values = [bound - outwards * distance for distance in _distances_to_bound(bound, dtype)]
        held = dtypes.cast_input(values, dtype).astype(float)
        yield [float(value) for value in held if math.isfinite(value) and value != bound]


def _integer_ends(domain: Domain, dtype: str) -> Iterator[list[int]]:
    """Where it has no bound. The sizes lie around the limits of 24 and 32 bits, and where 64 leave a remainder."""
    sizes = [3 * 2**23, _WORD // 2 - 1, 3 * _WORD // 4, _WORD, 3 * _WORD // 2, 3 * 2**61]
    if dtype in dtypes.INTS:
        sizes = [size for size in sizes if size <= np.iinfo(dtype).max]
    else:
        sizes = [size for size in sizes if float(dtypes.cast(float(size), dtype)) == size]
    for bound, outwards in ((domain.low, -1), (domain.high, 1)):
        yield [outwards * size for size in sizes] if math.isinf(bound) else []


def _ends(central: Setting, name: str, dtype: str) -> list[list[Any]]:
    """For each end of the parameter's domain, values that come ever nearer to it. A list has them in all its places."""
    usual = central.params[name]
    domain = Domain.of(name, central.spec.args[name].domain, central.scope)
    if all(type(each) is int for each in as_list(usual)):
        ends: Iterator[list[Any]] = _integer_ends(domain, dtype)
    else:
        # Samplers of integers work in float32 at least.
        ends = _real_ends(domain, dtype if dtypes.inexact(dtype) else "float32", is_location=domain.low != 0)
    return [[[value] * len(usual) if isinstance(usual, list) else value for value in end] for end in ends]


def _is_inside_domains(setting: Setting) -> bool:
    args = setting.spec.args
    return all(
        Domain.of(name, args[name].domain, setting.scope).admits(np.array(value, float)).all()
        for name, value in setting.params.items()
        if args[name].domain
    )


def far_settings(central: Setting, dtype: str, in_pairs: bool) -> Iterator[Setting]:
    """Each parameter alone; and `in_pairs`, every two at the farthest values that the spec's conditions allow."""

    def valid(changes: dict[str, Any]) -> Setting | None:
        setting = central.changed(changes, Role.PARAMETER)
        return setting if setting and _is_inside_domains(setting) else None

    farthest: list[dict[str, Any]] = []
    for name in (name for name in central.params if central.spec.args[name].domain):
        for end in _ends(central, name, dtype):
            found = [setting for value in end if (setting := valid({name: value}))]
            yield from found
            farthest += ({name: setting.params[name]} for setting in found[-1:])
    for first, second in itertools.combinations(farthest, 2) if in_pairs else ():
        if first.keys() != second.keys() and (setting := valid(first | second)):
            yield setting
