"""Long rows of one value: a variance of exactly zero, a softmax of equal logits, a mean that must be the constant."""

import math

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.kinds import Shape
from . import sizes
from .draws import Source
from .real_sizes import growing, real_size_settings, with_length
from .settings import FREE, Setting

#: The variant in which each row has a constant of its own. Otherwise the tensor has one, whichever axes are reduced.
ROWS = "rows"
_ROWS, _LENGTH = 7, 2053
_MOST_SETTINGS = 2
_LEAST_BITS = 4


def long_settings(central: Setting) -> list[Setting]:
    """A few whose first tensor is long, the last axes first."""
    found: list[Setting | None]
    if central.spec.model.real_sizes:
        # Its reference may not bear other sizes.
        found = [size.setting for size in real_size_settings(central).standard[:1]]
    else:
        found = [*sizes.reshaped(central, _ROWS, _LENGTH), *sizes.reshaped(central, _LENGTH, _ROWS)]
        found += (with_length(central, name, _LENGTH) for name in reversed(growing(central)) if name != FREE)
    long = [each for each in found if each and (first := each.first_tensor) and first.size >= _LENGTH]
    return long[:_MOST_SETTINGS]


def variants(setting: Setting) -> list[str]:
    first = setting.first_tensor
    return ["", ROWS] if first and first.size > max(first.shape) else [""]


def _with_exact_sums(values: Values, dtype: str, terms: int) -> Values:
    """With so few digits that an accumulator adds them exactly in any order, though not their squares.

    Otherwise a right kernel's mean could be many roundings off, since equal terms are all rounded the same way.
    """
    accumulator = max(dtypes.format_of(dtype).bits, dtypes.format_of("float32").bits)
    bits = min(max(accumulator - terms.bit_length(), _LEAST_BITS), dtypes.format_of(dtype).bits)
    fractions, exponents = np.frexp(values)
    odd = np.sign(fractions) * (np.floor(np.abs(fractions) * 2.0 ** (bits - 1)) * 2 + 1)
    return np.asarray(np.ldexp(odd, exponents - bits))


def draw(source: Source, shape: Shape, variant: str) -> Values:
    """Unless the spec confines them, they reach sizes at which a rounding of a square outweighs any epsilon."""
    others = [axis for axis, size in enumerate(shape) if size > 1 and axis != np.argmax(shape)]
    varying = others[:1] if variant == ROWS else []
    constants = tuple(size if axis in varying else 1 for axis, size in enumerate(shape))
    if source.range or source.domain.tests:
        low, high = source.span
        values = low + (high - low) * (0.1 + 0.8 * source.strata(constants))
    else:
        top = min(11, math.log2(source.format.max) / 2 - 1)
        values = source.binades(-3 if varying else top - 1, top, constants)
    return source.admitted(np.array(np.broadcast_to(_with_exact_sums(values, source.dtype, math.prod(shape)), shape)))
