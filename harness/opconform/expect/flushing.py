"""What a kernel that flushes subnormal numbers to zero takes, and what it can give."""

import numpy as np

from .. import dtypes
from ..cases.case import Case
from ..dtypes import Values
from ..spec.spec import Spec
from .expectation import Expected


def _can_be_flushed(values: Values) -> bool:
    """No hardware flushes float16, which it computes in float32."""
    dtype = dtypes.name_of(values.dtype)
    return dtype != "float16" and dtypes.inexact(dtype)


def is_subnormal(values: Values) -> Values:
    """Where they are of a dtype that can be flushed."""
    if not _can_be_flushed(values):
        return np.zeros(values.shape, bool)
    return np.asarray((np.abs(values) < dtypes.format_of(dtypes.name_of(values.dtype)).tiny) & (values != 0))


def without_subnormals(values: Values) -> Values:
    """The same array if it has none. Each part of a complex number is flushed alone."""
    if not _can_be_flushed(values):
        return values
    real = dtypes.numpy_dtype(dtypes.real_of(dtypes.name_of(values.dtype)))
    parts = np.array(values, ndmin=1, order="C").view(real)
    subnormal = is_subnormal(parts)
    if not subnormal.any():
        return values
    parts[subnormal] *= 0
    return parts.view(values.dtype).reshape(values.shape)


def selectable_inputs(spec: Spec, case: Case) -> tuple[Values, ...]:
    """The inputs whose elements the operator may hand on as they are, as `maximum`, `sort` and `leaky_relu` do."""
    compares_with_zero = any(0 in arg.points for arg in spec.args.values())
    selects = spec.kind.moves or spec.accuracy in ("exact", "quotient") or compares_with_zero
    return tuple(values for _, values in case.arrays() if selects and _can_be_flushed(values))


def with_selected_flushed(result: Values, inputs: tuple[Values, ...], elementwise: bool) -> Values:
    """A kernel that compares a subnormal number as zero may still select it untouched. Here that becomes zero too."""
    subnormal = is_subnormal(result)
    if not subnormal.any():
        return result
    size, selected = np.abs(dtypes.widen(result)), np.zeros(result.shape, bool)
    for values in inputs:
        sizes = np.abs(dtypes.widen(values))
        selected |= size == sizes if elementwise and values.shape == result.shape else np.isin(size, sizes)
    return np.where(subnormal & selected, without_subnormals(result), result)


def cannot_give(result: Values, flushed: Expected) -> Values:
    """Where flushing gives zero it gives no other small number, and at a pole it gives that pole's own infinity."""
    not_zero = is_subnormal(result) & (flushed.value == 0)
    if flushed.pole is None or flushed.value.dtype.kind != "f":
        return np.asarray(not_zero)
    return np.asarray(not_zero | (flushed.pole & np.isinf(flushed.value) & (dtypes.widen(result) != flushed.value)))
