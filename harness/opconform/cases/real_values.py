"""Values of tensors at real sizes: quick to draw, and such that a missing term or tile changes the result."""

import math
from collections.abc import Callable

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..ref.marks import Sort, mark_of
from ..spec.kinds import Shape
from ..spec.strategies import ORDINARY
from .draws import Source
from .settings import LONG, Setting

#: The variant in which each line along a long axis has one element that outweighs the others, as a logit may.
PEAKS = "peaks"
#: The variant in which all values have one sign, so that a narrow accumulator stalls or overflows.
POSITIVE = "positive"
#: The variant in which rows differ in scale and drift along their length, so that no part can stand in for another.
UNEVEN = "uneven"
#: e^20 outweighs a vocabulary of ordinary logits a thousandfold.
_PEAK = 20
_LEAST_POOL, _MOST_POOL, _ELEMENTS_FOR_EACH_VALUE = 256, 2048, 512
_BROADCAST_POOL = 4


def _is_pooled(setting: Setting) -> bool:
    spec = setting.spec
    mark = mark_of(spec.function(spec.model.reference, "reference"))
    return spec.kind.elementwise or bool(mark and mark.sort is Sort.SCALAR)


def has_free_values(setting: Setting) -> bool:
    """Whether its first tensor may hold any numbers, so that a variant can choose them."""
    name, _ = next(setting.tensors(), ("", None))
    if not name or (_is_pooled(setting) and not setting.spec.kind.elementwise):
        return False
    arg = setting.spec.args[name]
    return arg.follows and not (arg.domain or arg.range or arg.matrix or arg.make or arg.overwritten)


def _long_lines(values: Values) -> Values:
    """A view whose last axis is the longest."""
    return np.moveaxis(values, int(np.argmax(values.shape)), -1)


def _line_numbers(lines: Values) -> Values:
    return np.arange(math.prod(lines.shape[:-1])).reshape(*lines.shape[:-1], 1)


def _places_in(lines: Values, rng: np.random.Generator) -> Values:
    """One in each line: in turn at its very end, in its last 32nd, and anywhere."""
    length = lines.shape[-1]
    return np.asarray(length - 1 - rng.integers(0, np.array([1, length // 32 or 1, length])[_line_numbers(lines) % 3]))


def _with_peaks(source: Source, values: Values) -> Values:
    """Every fourth is negative."""
    lines = _long_lines(values)
    places, signs = _places_in(lines, source.rng), np.where(_line_numbers(lines) % 4 == 3, -1, 1)
    np.put_along_axis(lines, places, _PEAK * signs * source.rng.uniform(0.9, 1.1, signs.shape), -1)
    return values


def _with_nan(source: Source, values: Values) -> Values:
    """Every third line has none."""
    lines = _long_lines(values)
    np.put_along_axis(lines, _places_in(lines, source.rng), np.where(_line_numbers(lines) % 3 == 1, 0, np.nan), -1)
    return values


def _masked(source: Source, values: Values) -> Values:
    """In turn the first and the last three quarters of a line are -inf, as under padding and a causal mask."""
    lines = _long_lines(values)
    quarters, turn = 4 * np.arange(lines.shape[-1]) // lines.shape[-1], _line_numbers(lines) % 3
    lines[((turn == 0) & (quarters < 3)) | ((turn == 1) & (quarters > 0))] = -np.inf
    return values


def _drifting(values: Values) -> Values:
    """The drift adds up to nothing, so a sum stays small."""
    lines = _long_lines(values)
    lines += np.linspace(-1.5, 1.5, lines.shape[-1])
    return values


def _unevenly_scaled(source: Source, values: Values) -> Values:
    for axis, length in enumerate(values.shape):
        values *= np.exp2(source.strata((length,)) - 0.5).reshape(-1, *[1] * (values.ndim - axis - 1))
    return values


#: What a variant that is named after a strategy makes of the first tensor of an array operator.
_STRATEGIES: dict[str, Callable[[Source, Values], Values]] = {
    # Their squares are about as large as a normalisation's epsilon.
    "small": lambda source, values: values / 512,
    # float16 cannot hold their squares; or, if they are of another dtype, the numbers themselves.
    "large": lambda source, values: values * (2**7 if source.dtype == "float16" else 2**18),
    "spread": lambda source, values: values * 16,
    # Their exponentials underflow in float32.
    "negative": lambda source, values: -128 - 16 * np.abs(values),
    "offset": lambda source, values: source.draw("offset", values.shape),
    "ties": lambda source, values: source.draw("ties", values.shape),
    "nan": _with_nan,
    "inf": _masked,
}


class RealValues:
    """For the tensors of one case, which are drawn in the spec's order."""

    def __init__(self, setting: Setting, variant: str, rng: np.random.Generator) -> None:
        self.setting, self.kind, self.variant, self.rng = setting, setting.spec.kind, variant, rng
        self.pooled = _is_pooled(setting)
        self._shuffles: dict[Shape, Values] = {}
        self._drawn = 0

    def draw(self, source: Source, shape: Shape) -> Values:
        self._drawn += 1
        if self.pooled:
            return self._from_pool(source, shape)
        if source.dtype not in dtypes.FLOATS:
            return source.draw(ORDINARY, shape)
        low, high = self._span(source)
        values = self.rng.uniform(low, high, shape)
        if self.variant == PEAKS and max(shape, default=0) >= LONG and self._is_free(source):
            values = _with_peaks(source, values)
        return source.admitted(self._of_first_tensor(source, values) if self._drawn == 1 else values)

    def _of_first_tensor(self, source: Source, values: Values) -> Values:
        if self.variant == UNEVEN:
            return _unevenly_scaled(source, values if self.kind.multiplies else _drifting(values))
        return _STRATEGIES[self.variant](source, values) if self.variant in _STRATEGIES else values

    def _pool(self, source: Source, count: int) -> Values:
        variant = self.variant if self._drawn == 1 else ""
        pool = source.draw(variant if variant in ("large", "wide") else ORDINARY, (count,))
        if variant == "nan":
            pool[0] = np.nan
        return pool

    def _from_pool(self, source: Source, shape: Shape) -> Values:
        """A scalar reference works out each distinct tuple of operands, so tensors of one shape share a shuffle.

        Unlike a period, a shuffle shows an index that is off by any amount.
        """
        largest = self.setting.largest
        shapes = sorted({shaped.shape for _, shaped in self.setting.tensors() if shaped.size > 1}, key=math.prod)
        if len(shapes) < 2:
            count = min(max(largest // _ELEMENTS_FOR_EACH_VALUE, _LEAST_POOL), _MOST_POOL)
        elif shape == shapes[-1]:
            # A broadcast's gradient sums over this one, and equal terms would all be rounded the same way.
            count = max(_MOST_POOL // _BROADCAST_POOL ** (len(shapes) - 1), _BROADCAST_POOL)
        else:
            count = _BROADCAST_POOL
        if shape not in self._shuffles:
            self._shuffles[shape] = np.asarray(self.rng.integers(0, count, shape, np.uint16))
        return np.asarray(self._pool(source, count)[self._shuffles[shape]])

    @staticmethod
    def _is_free(source: Source) -> bool:
        return not source.range and not source.domain.tests

    def _span(self, source: Source) -> tuple[float, float]:
        if not self._is_free(source):
            # In a half type some would round to the end of the domain, where a pole leaves all gradients undecided.
            low, high = source.span
            return low + (high - low) / 64, high - (high - low) / 64
        if self.variant == POSITIVE:
            return 0.5, 1.5
        # Terms of both signs keep a sum small, so that any that are missing show.
        return self.kind.real_size_span
