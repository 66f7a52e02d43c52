"""Values of tensors at real sizes: quick to draw, and such that a missing term or tile changes the result."""

import math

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
#: e^20 outweighs a vocabulary of ordinary logits a thousandfold.
_PEAK = 20
_LEAST_POOL, _MOST_POOL, _ELEMENTS_FOR_EACH_VALUE = 256, 2048, 512
_BROADCAST_POOL = 4


def _is_pooled(setting: Setting) -> bool:
    spec = setting.spec
    mark = mark_of(spec.function(spec.model.reference, "reference"))
    return spec.kind.elementwise or bool(mark and mark.sort is Sort.SCALAR)


class RealValues:
    """For the tensors of one case."""

    def __init__(self, setting: Setting, variant: str, rng: np.random.Generator) -> None:
        self.setting, self.kind, self.variant, self.rng = setting, setting.spec.kind, variant, rng
        self.pooled = _is_pooled(setting)
        self._shuffles: dict[Shape, Values] = {}

    def draw(self, source: Source, shape: Shape) -> Values:
        if self.pooled:
            return self._from_pool(source, shape)
        if source.dtype not in dtypes.FLOATS:
            return source.draw(ORDINARY, shape)
        low, high = self._span(source)
        values = self.rng.uniform(low, high, shape)
        if self.variant == PEAKS and max(shape, default=0) >= LONG and self._is_free(source):
            self._add_peaks(values)
        return source.admitted(values)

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
        return np.asarray(source.draw(ORDINARY, (count,))[self._shuffles[shape]])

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

    def _add_peaks(self, values: Values) -> None:
        """In turn at a line's very end, in its last 32nd, and anywhere. Every fourth is negative."""
        lines = np.moveaxis(values, int(np.argmax(values.shape)), -1)
        *others, length = lines.shape
        number = np.arange(math.prod(others))
        from_end = self.rng.integers(0, np.array([1, length // 32, length])[number % 3])
        peaks = _PEAK * np.where(number % 4 == 3, -1, 1) * self.rng.uniform(0.9, 1.1, len(number))
        np.put_along_axis(lines, (length - 1 - from_end).reshape(*others, 1), peaks.reshape(*others, 1), -1)
