"""The dtypes, as people spell them and as numpy holds them."""

import importlib
import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from opconform_worker import Array

from .errors import unknown

Values = NDArray[Any]


@dataclass(frozen=True)
class DTypeInfo:
    name: str  # numpy's, or that of ml_dtypes
    sort: Literal["bool", "int", "float", "complex"]
    spellings: tuple[str, ...] = ()
    minor: bool = False  # it gets fewer cases, since its kernels are mostly those of a wider dtype
    grouped: bool = True  # groups such as `ints` and `reals` have it
    part: str | None = None  # the dtype of a complex number's real and imaginary parts
    scale_exponent: int = 10  # `large` and `small` scale an array operator's input by this power of two
    travels_as: str | None = None  # holds its bits in a worker, whose numpy lacks it


#: In the order of promotion. opconform_worker/adapter.py has the same names, and specs/tolerances/ has each float.
_ROWS = (
    DTypeInfo("bool", "bool", ("boolean",)),
    DTypeInfo("uint8", "int", ("u8",), minor=True),
    DTypeInfo("int8", "int", ("i8",), minor=True),
    DTypeInfo("int16", "int", ("i16",), minor=True, grouped=False),
    DTypeInfo("int32", "int", ("i32",)),
    DTypeInfo("int64", "int", ("i64", "long")),
    DTypeInfo(
        "float8_e4m3fn", "float", ("e4m3fn", "e4m3"), minor=True, grouped=False, scale_exponent=3, travels_as="uint8"
    ),
    DTypeInfo("float8_e5m2", "float", ("e5m2",), minor=True, grouped=False, scale_exponent=3, travels_as="uint8"),
    DTypeInfo("float16", "float", ("f16", "fp16", "half"), minor=True, scale_exponent=3),
    DTypeInfo("bfloat16", "float", ("bf16",), minor=True, travels_as="uint16"),
    DTypeInfo("float32", "float", ("f32", "fp32")),
    DTypeInfo("float64", "float", ("f64", "fp64", "double"), scale_exponent=20),
    DTypeInfo("complex64", "complex", ("c64", "cfloat"), part="float32"),
    DTypeInfo("complex128", "complex", ("c128", "cdouble"), part="float64", scale_exponent=20),
)
TABLE = {row.name: row for row in _ROWS}

NAMES = tuple(TABLE)
INTS, FLOATS, COMPLEX = (tuple(row.name for row in _ROWS if row.sort == sort) for sort in ("int", "float", "complex"))
FLOAT8 = tuple(name for name in FLOATS if name.startswith("float8"))
MINOR = frozenset(row.name for row in _ROWS if row.minor)
GROUPS = {
    group: tuple(name for name in names if TABLE[name].grouped)
    for group, names in {
        "floats": FLOATS,
        "complex": COMPLEX,
        "ints": INTS,
        "reals": INTS + FLOATS,
        "numbers": INTS + FLOATS + COMPLEX,
    }.items()
} | {"float8": FLOAT8}
#: Whether numpy's long double is wider than float64 here.
EXTENDED = np.finfo(np.longdouble).nmant > 52

_SPELLINGS = {spelling: row.name for row in _ROWS for spelling in (row.name, *row.spellings)}
_INEXACT = frozenset(FLOATS + COMPLEX)
_PARTS = {row.name: row.part for row in _ROWS if row.part}
_CARRIERS = {row.name: row.travels_as for row in _ROWS if row.travels_as}


def canonical(word: object) -> str:
    spelling = str(word).strip().lower().rpartition(".")[2]
    if spelling not in _SPELLINGS:
        raise ValueError(unknown("dtype", word, [*NAMES, *GROUPS]))
    return _SPELLINGS[spelling]


def expand(word: object) -> tuple[str, ...]:
    """The dtypes that a name or a group stands for."""
    return GROUPS.get(str(word).strip().lower()) or (canonical(word),)


def inexact(name: str) -> bool:
    return name in _INEXACT


def is_beyond_numpy(name: str) -> bool:
    """Whether plain numpy lacks it. float32 holds each of its numbers."""
    return name in _CARRIERS


def real_of(name: str) -> str:
    return _PARTS.get(name, name)


def complex_of(name: str) -> str:
    return next((whole for whole, part in _PARTS.items() if part == real_of(name)), "complex64")


@cache
def promote(first: str, second: str) -> str:
    """Promotion as in the Array API, and between integers and floats as in PyTorch and JAX."""
    if inexact(first) != inexact(second):
        return first if inexact(first) else second
    if first == second:
        return first
    if first in FLOAT8 or second in FLOAT8:
        # Each wider float holds both of them, and neither holds the other.
        return max(first, second, "float16", key=NAMES.index)
    candidates = (name for name in NAMES if name not in FLOAT8)
    return next(name for name in candidates if _holds(name, first) and _holds(name, second))


def _holds(wider: str, name: str) -> bool:
    return bool(np.can_cast(numpy_dtype(name), numpy_dtype(wider)))


def _ml_dtypes() -> Any:
    """Its import takes a second, as long as all others together, so it waits until one of its dtypes is used."""
    return importlib.import_module("ml_dtypes")


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    """For any dtype of numpy or ml_dtypes. numpy alone knows the name of the latter only after that is imported."""
    return np.dtype(name if hasattr(np, name) else getattr(_ml_dtypes(), name, name))


@cache
def name_of(dtype: np.dtype[Any]) -> str:
    """numpy works `dtype.name` out in Python each time."""
    return dtype.name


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
    real = real_of(name)
    info: Any = (np if hasattr(np, real) else _ml_dtypes()).finfo(numpy_dtype(real))
    return Format(int(info.nmant) + 1, float(info.smallest_normal), float(info.smallest_subnormal), float(info.max))


def has_infinities(name: str) -> bool:
    """float8_e4m3fn has none, and a number beyond its range becomes NaN."""
    return bool(np.isinf(cast(math.inf, name)))


def is_narrow(name: str) -> bool:
    """Whether it is a float of fewer bits than float32."""
    return name in FLOATS and numpy_dtype(name).itemsize < 4


def _to_odd_float32(values: Values) -> Values:
    """Of the two float32 numbers around each value, the one whose last bit is set.

    That bit records that something was dropped, so a later rounding to a narrower float sees no false tie.
    """
    exact = values.astype(np.longdouble) if values.dtype.kind in "iu" else values
    nearest = exact.astype(np.float32)
    moved = (nearest != exact) & (nearest == nearest)
    towards_zero = nearest.view(np.uint32) - (np.abs(nearest) > np.abs(exact))
    return np.asarray(towards_zero | moved).view(np.float32)


def _rounded_integer(number: int, name: str) -> float:
    dropped = max(number.bit_length() - format_of(name).bits, 0)
    rounded = round(Fraction(number, 1 << dropped)) << dropped
    return float(rounded) if rounded.bit_length() <= 1024 else math.inf if number > 0 else -math.inf


def _with_integers_rounded(values: Any, name: str) -> Any:
    """numpy takes a Python integer through float64 if it is beyond 64 bits, or in a list with a float."""
    if isinstance(values, np.ndarray) and values.dtype.kind == "O":
        values = values.tolist()
    if isinstance(values, (list, tuple)):
        return [_with_integers_rounded(value, name) for value in values]
    return _rounded_integer(values, name) if type(values) is int else values


def cast(values: Any, name: str) -> Values:
    """`values` rounded once to the dtype, to nearest and ties to even."""
    values = np.asarray(_with_integers_rounded(values, name) if name in _INEXACT else values)
    if name not in _PARTS:
        values = values.real
    with np.errstate(all="ignore"):
        if is_narrow(name) and not np.can_cast(values.dtype, np.float32):
            values = _to_odd_float32(values)
        return values.astype(numpy_dtype(name))  # type: ignore[no-any-return]


def cast_input(values: Any, name: str) -> Values:
    """`values` as a case's input. It may round twice on the way to a narrow float, as the frameworks do.

    Any number of the dtype will do as an input. These bits must not change, since stored runs have their digests.
    So the step through float32 is taken here: ml_dtypes takes it before 0.7, and rounds once since.
    """
    values, dtype = np.asarray(values), numpy_dtype(name)
    if values.dtype == dtype:
        return values.astype(dtype)  # type: ignore[no-any-return]
    if name not in _PARTS:
        values = values.real
    with np.errstate(all="ignore"):
        if values.dtype == np.longdouble and is_narrow(name):
            values = values.astype(np.float64)
        if is_beyond_numpy(name):
            values = values.astype(np.float32)
        return values.astype(dtype)  # type: ignore[no-any-return]


def widen(values: Values, real: Any = np.longdouble) -> Values:
    """Floating-point values in extended precision, or with parts of the type `real`; others as they are."""
    if values.dtype.kind in "iub":
        return values
    with np.errstate(all="ignore"):
        if values.dtype.kind == "c":
            return values.astype(np.clongdouble if real is np.longdouble else np.complex128)
        return (values.astype(np.float32) if values.dtype.itemsize < 4 else values).astype(real)


def in_plain_numpy(values: Values) -> Values:
    return values.astype(np.float32) if is_beyond_numpy(name_of(values.dtype)) else values


def ulp(size: Values, name: str) -> Values:
    """The spacing of the dtype's numbers at each magnitude."""
    form = format_of(name)
    if form.bits <= 24 and getattr(size, "dtype", None) == np.float64:
        power_of_two = np.asarray(np.clip(size, form.tiny, form.max)).view(np.int64) & (0x7FF << 52)
        return np.asarray(power_of_two.view(np.float64) * (2 * form.u))
    # float64 is many times as fast here, but may round a magnitude up into the next power of two.
    with np.errstate(all="ignore"):
        near = np.clip(np.asarray(size, float), form.tiny, form.max)
        fraction, exponent = np.frexp(near)
        rounded_up = (fraction == 0.5) & (near > form.tiny) & (size < near)
        return np.asarray(np.ldexp(1.0, exponent - rounded_up - form.bits), np.longdouble)


def to_wire(values: Values) -> Array:
    name = name_of(values.dtype)
    return Array(name, values.view(numpy_dtype(_CARRIERS[name])) if name in _CARRIERS else values)


def from_wire(array: Array) -> Values:
    return array.data.view(numpy_dtype(array.dtype)) if array.dtype in _CARRIERS else array.data
