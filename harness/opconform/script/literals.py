"""Pieces of Python source. Numbers and arrays give back the same bits."""

import base64
import math
import re
import textwrap
import zlib
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.layouts import Rearrangement

WIDTH = 100
#: A larger array is written as compressed bytes, since nobody reads it.
MOST_WRITTEN = 1024


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {part}" if part else "" for line in lines for part in line.split("\n")]


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def tupled(items: Iterable[object]) -> str:
    parts = list(items)
    return f"({commas(parts)}{',' * (len(parts) == 1)})"


def packed(names: Collection[str]) -> str:
    """One tensor as it is, and several as a tuple."""
    return commas(names) if len(names) == 1 else tupled(names)


def unpacked(names: Collection[str]) -> str:
    """The left side of an assignment from a sequence."""
    return tupled(names) if len(names) == 1 else commas(names)


def comment(text: str) -> list[str]:
    """Any text as comment lines. In a file's first lines, "coding:" would choose how the rest is decoded."""
    plain = " ".join(text.split()).encode("ascii", "backslashreplace").decode()
    plain = re.sub(r"coding(?=[:=])", "coding ", re.sub(r"[^ -~]", "?", plain))
    return [f"# {line}" for line in textwrap.wrap(plain, WIDTH - 2, break_on_hyphens=False)]


def _real(value: float, dtype: str) -> str:
    if math.isnan(value):
        return "-nan" if math.copysign(1, value) < 0 else "nan"
    # The shortest digits that round to the same number; what numpy lacks reaches a framework as float32.
    narrow = {"float16": np.float16, "float32": np.float32}.get("float32" if dtypes.is_beyond_numpy(dtype) else dtype)
    return repr(float(str(narrow(value))) if narrow else value)


def number(value: Any, dtype: str = "float64") -> str:
    """A Python number, for a tensor of the dtype."""
    if isinstance(value, complex):
        real, imaginary = (_real(part, dtypes.real_of(dtype)) for part in (value.real, value.imag))
        # A sum of two literals loses the sign of a zero, and inf * 1j has a NaN in it.
        if {real, imaginary} & {"-0.0", "inf", "-inf", "nan", "-nan"}:
            return f"complex({real}, {imaginary})"
        return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"
    return _real(value, dtype) if isinstance(value, float) else repr(value)


def plain(values: Values) -> Values:
    """In a dtype that numpy has everywhere."""
    if values.dtype in (np.longdouble, np.clongdouble):
        return dtypes.cast(values, "complex128" if values.dtype.kind == "c" else "float64")
    return dtypes.in_plain_numpy(values)


def _line(item: Any, dtype: str) -> str:
    return f"[{', '.join(_line(each, dtype) for each in item)}]" if isinstance(item, list) else number(item, dtype)


def _block(item: Any, dtype: str, indent: str, room: int) -> str:
    line = _line(item, dtype)
    if len(line) <= room or not isinstance(item, list):
        return line
    inner = f"{indent}    "
    if isinstance(item[0], list):
        rows = [f"{_block(row, dtype, inner, WIDTH - len(inner))}," for row in item]
    else:
        # A tilde keeps the space in `complex(a, b)` from breaking a line.
        words = " ".join(f"{number(each, dtype).replace(' ', '~')}," for each in item)
        rows = textwrap.wrap(words, WIDTH - len(inner), break_on_hyphens=False, break_long_words=False)
    return "\n".join(["[", *(inner + row.replace("~", " ") for row in rows), f"{indent}]"])


def nested(values: Values) -> str:
    """Nested lists, on several lines if they are long."""
    return _block(plain(values).tolist(), values.dtype.name, "", WIDTH - 35)


def is_listed(values: Values) -> bool:
    """Whether `array` spells out each element."""
    return 0 < values.size <= MOST_WRITTEN and not _is_constant(values) and not _is_tiled(values)


def _is_constant(values: Values) -> bool:
    return values.size > 6 and values.tobytes() == values.flat[:1].tobytes() * values.size


def _is_tiled(values: Values) -> bool:
    return values.ndim > 1 and len(values) > 6 and values.tobytes() == values[0].tobytes() * len(values)


def array(values: Values) -> str:
    """A numpy array; one of bfloat16 or float8 as float32."""
    data = plain(values)
    dtype = "bool" if data.dtype == bool else f"np.{data.dtype.name}"
    if is_listed(values):
        return f"np.array({nested(values)}, {dtype})"
    if not values.size:
        return f"np.zeros({values.shape}, {dtype})"
    if _is_constant(values):
        return f"np.full({values.shape}, {number(data.flat[0].item(), values.dtype.name)}, {dtype})"
    if _is_tiled(values):
        return f"np.tile({array(values[0])}, {(len(values), *[1] * (values.ndim - 1))})"
    encoded = base64.b64encode(zlib.compress(data.tobytes())).decode()
    rows = "".join(f'    "{encoded[start : start + 92]}"\n' for start in range(0, len(encoded), 92))
    return f"np.frombuffer(zlib.decompress(base64.b64decode(\n{rows})), {dtype}).reshape({values.shape}).copy()"


def numbers_by_bits(dtype: str) -> str:
    """All numbers of a float8, as an array that their bits index."""
    return array(np.arange(256, dtype=np.uint8).view(dtypes.numpy_dtype(dtype)))


def widened(source: str, dtype: str) -> str:
    """An array as references see it, as near as float64 comes."""
    wide = "complex128" if dtype in dtypes.COMPLEX else "float64"
    return f"{source}.astype(np.{wide})" if dtypes.inexact(dtype) and dtype != wide else source


def is_inside(index: tuple[int, ...], shape: tuple[int, ...]) -> bool:
    return len(index) == len(shape) and all(0 <= at < size for at, size in zip(index, shape, strict=True))


def subscript(index: tuple[int, ...]) -> str:
    return f"[{commas(index)}]" if index else ""


def restored(source: str, move: Rearrangement | None) -> str:
    """A numpy array that is in a call's layout, in the spec's."""
    if move is None:
        return source
    transposition = "" if move.inverse == tuple(sorted(move.order)) else f".transpose{move.inverse}"
    if move.only_transposes:
        return source + transposition
    return f"{source}{f'.reshape({move.transposed})' * bool(transposition)}{transposition}.reshape({move.ours})"
