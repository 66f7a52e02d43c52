"""Numbers and arrays as a reader sees them."""

from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values

SHOWN = 24


def number(value: Any, dtype: str) -> str:
    """The shortest text that reads back as the same number of the dtype."""
    rounded = dtypes.cast(value, dtype)[()]
    if dtype in dtypes.COMPLEX:
        real, imaginary = (number(part, dtypes.real_of(dtype)) for part in (rounded.real, rounded.imag))
        return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"
    return str(np.float32(rounded) if dtypes.is_beyond_numpy(dtype) else rounded)


def significant(values: Values, digits: int) -> Values:
    """Rounded to so many decimal digits, in float64 or complex128."""
    wide = np.array(values, complex if values.dtype.kind == "c" else float, order="C").reshape(-1)
    parts = [float(f"{part:.{digits}g}") for part in wide.view(float).tolist()]
    return np.array(parts, float).view(wide.dtype).reshape(values.shape)


def array(values: Values, dtype: str, limit: int = SHOWN) -> str:
    """Nested lists, or the first elements and the shape of a larger array."""
    if values.ndim == 0:
        return number(values, dtype)
    if values.size == 0:
        return f"[] of shape {list(values.shape)}"
    if values.size <= limit:
        return f"[{', '.join(array(np.asarray(row), dtype, limit) for row in values)}]"
    return f"[{', '.join(number(item, dtype) for item in values.flat[:6])}, ...] of shape {list(values.shape)}"
