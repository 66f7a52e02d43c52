"""A scale for every finite number of a dtype, on which ordinary magnitudes get most of the room.

Samples are spread evenly along it and plots are drawn on it, so no part of a plot is without points.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values

_BINADES = 5  # on either side of 1, the scale is about logarithmic over this many


def _squeezed(size: Any) -> Values:
    return np.asarray(np.arcsinh(np.arcsinh(np.log2(size) / _BINADES)))


@dataclass(frozen=True)
class Axis:
    dtype: str
    low: float
    high: float

    def _signed(self, x: Any) -> Values:
        least = dtypes.format_of(self.dtype).least
        return np.asarray(np.sign(x) * (_squeezed(np.maximum(np.abs(x), least)) - _squeezed(least)))

    def share(self, x: Any) -> Values:
        """From 0 at `low` to 1 at `high`."""
        start, end = self._signed(self.low), self._signed(self.high)
        return np.asarray((self._signed(x) - start) / (end - start or 1))

    def number(self, share: Values) -> Values:
        start, end = self._signed(self.low), self._signed(self.high)
        signed = start + share * (end - start)
        squeezed = np.abs(signed) + _squeezed(dtypes.format_of(self.dtype).least)
        with np.errstate(over="ignore"):
            x = np.sign(signed) * np.exp2(_BINADES * np.sinh(np.sinh(squeezed)))
        return np.asarray(np.clip(x, self.low, self.high))

    def bin(self, x: Values, count: int) -> Values:
        return np.asarray(np.clip(self.share(x) * count, 0, count - 1).astype(int))
