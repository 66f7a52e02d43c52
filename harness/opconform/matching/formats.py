"""Floating-point formats by name. A definition may use any that its framework has, not only those of the specs."""

from .. import dtypes
from ..dtypes import Format, numpy_dtype

HALF_TYPES = ("bfloat16", "float16")  # the narrower first
_PARTS = {"complex32": "float16", "complex64": "float32", "complex128": "float64"}


def is_floating(name: str) -> bool:
    return "float" in name or name in _PARTS


def part_of(name: str) -> str:
    return _PARTS.get(name, name)


def format_of(name: str) -> Format:
    return dtypes.format_of(part_of(name))


def is_quantised(name: str) -> bool:
    """A float of 8 bits or fewer. A cast to it is a step of the algorithm, not a rounding error."""
    return is_floating(name) and numpy_dtype(part_of(name)).itemsize == 1


def is_continuous(name: str) -> bool:
    """Whether values of the dtype are judged by their distance, and have gradients."""
    return is_floating(name) and not is_quantised(name)


def bits_of(name: str) -> int:
    """How many significant bits a value of the dtype may have."""
    if is_floating(name):
        return format_of(name).bits
    return 1 if name == "bool" else 8 * numpy_dtype(name).itemsize
