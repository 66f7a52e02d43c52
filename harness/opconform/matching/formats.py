"""Floating-point formats by name. A definition may use any that its framework has, not only those of the specs."""

from functools import cache
from typing import Any

import ml_dtypes
import numpy as np

from ..dtypes import Format

HALF_TYPES = ("bfloat16", "float16")  # the narrower first
_PARTS = {"complex32": "float16", "complex64": "float32", "complex128": "float64"}


@cache
def numpy_type(name: str) -> np.dtype[Any]:
    return np.dtype(getattr(ml_dtypes, name, name))


def is_floating(name: str) -> bool:
    return "float" in name or name in _PARTS


def part_of(name: str) -> str:
    return _PARTS.get(name, name)


@cache
def format_of(name: str) -> Format:
    info: Any = ml_dtypes.finfo(numpy_type(part_of(name)))
    return Format(int(info.nmant) + 1, float(info.smallest_normal), float(info.smallest_subnormal), float(info.max))


def is_quantised(name: str) -> bool:
    """A float of 8 bits or fewer. A cast to it is a step of the algorithm, not a rounding error."""
    return is_floating(name) and numpy_type(part_of(name)).itemsize == 1


def is_continuous(name: str) -> bool:
    """Whether values of the dtype are judged by their distance, and have gradients."""
    return is_floating(name) and not is_quantised(name)


def bits_of(name: str) -> int:
    """How many significant bits a value of the dtype may have."""
    if is_floating(name):
        return format_of(name).bits
    return 1 if name == "bool" else 8 * numpy_type(name).itemsize
