"""The dtypes, as people spell them and as numpy holds them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from opconform_worker import Array

from .errors import unknown

Values = NDArray[Any]

INTS = ("uint8", "int8", "int16", "int32", "int64")
FLOATS = ("float16", "bfloat16", "float32", "float64")
COMPLEX = ("complex64", "complex128")
NAMES = ("bool", *INTS, *FLOATS, *COMPLEX)
GROUPS = {
    "floats": FLOATS,
    "complex": COMPLEX,
    "ints": ("uint8", "int8", "int32", "int64"),
    "reals": ("uint8", "int8", "int32", "int64", *FLOATS),
    "numbers": ("uint8", "int8", "int32", "int64", *FLOATS, *COMPLEX),
}
_SPELLINGS = {
    **{f"{prefix}{bits}": f"float{bits}" for prefix in ("f", "fp") for bits in (16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{"bf16": "bfloat16", "half": "float16", "double": "float64", "u8": "uint8", "long": "int64"},
    **{"c64": "complex64", "c128": "complex128", "cfloat": "complex64", "cdouble": "complex128", "boolean": "bool"},
}
#: Whether numpy's long double is wider than float64 here.
EXTENDED = np.finfo(np.longdouble).nmant > 52


def canonical(word: object) -> str:
    name = str(word).strip().lower().rpartition(".")[2]
    name = _SPELLINGS.get(name, name)
    if name not in NAMES:
        raise ValueError(unknown("dtype", word, [*NAMES, *GROUPS]))
    return name


def expand(word: object) -> tuple[str, ...]:
    """The dtypes that a name or a group stands for."""
    return GROUPS.get(str(word).strip().lower()) or (canonical(word),)


def inexact(name: str) -> bool:
    return name in FLOATS or name in COMPLEX


def real_of(name: str) -> str:
    return {"complex64": "float32", "complex128": "float64"}.get(name, name)


def complex_of(name: str) -> str:
    return "complex128" if real_of(name) == "float64" else "complex64"


def promote(first: str, second: str) -> str:
    """Promotion as in the Array API, and between kinds as in PyTorch and JAX."""
    if {first, second} == {"float16", "bfloat16"}:
        return "float32"
    if {first, second} == {"uint8", "int8"}:
        return "int16"
    if {first, second} == {"float64", "complex64"}:
        return "complex128"
    return max(first, second, key=NAMES.index)


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    return np.dtype(ml_dtypes.bfloat16 if name == "bfloat16" else name)


@dataclass(frozen=True)
class Format:
    bits: int  # of the significand, with the hidden one
    tiny: float  # the least normal number
    least: float  # the least subnormal number
    max: float

    @property
    def u(self) -> float:
        """The most that one rounding changes a number, relative to it."""
        return 2.0**-self.bits


@cache
def format_of(name: str) -> Format:
    info: Any = ml_dtypes.finfo(numpy_dtype(real_of(name)))
    return Format(int(info.nmant) + 1, float(info.smallest_normal), float(info.smallest_subnormal), float(info.max))


def cast(values: Any, name: str) -> Values:
    """`values` rounded to the dtype."""
    values = np.asarray(values)
    if name not in COMPLEX:
        values = values.real
    with np.errstate(all="ignore"):
        if values.dtype == np.longdouble and name in ("float16", "bfloat16"):
            values = values.astype(np.float64)
        return np.asarray(values.astype(numpy_dtype(name)))


def widen(values: Values) -> Values:
    """Floating-point values in extended precision; integers and booleans as they are."""
    if values.dtype.kind in "iub":
        return values
    with np.errstate(all="ignore"):
        if values.dtype.kind == "c":
            return values.astype(np.clongdouble)
        return (values.astype(np.float32) if values.dtype.itemsize == 2 else values).astype(np.longdouble)


def ulp(size: Values, name: str) -> Values:
    """The spacing of the dtype's numbers at each magnitude."""
    form = format_of(name)
    exponent = np.frexp(np.clip(size, form.tiny, form.max))[1]
    return np.asarray(np.ldexp(np.longdouble(1), exponent - form.bits))


@cache
def name_of(dtype: np.dtype[Any]) -> str:
    """numpy works `dtype.name` out in Python each time."""
    return dtype.name


def to_wire(values: Values) -> Array:
    name = name_of(values.dtype)
    return Array(name, values.view(np.uint16) if name == "bfloat16" else values)


def from_wire(array: Array) -> Values:
    return array.data.view(ml_dtypes.bfloat16) if array.dtype == "bfloat16" else array.data
