"""Special values of functions of one number."""

import math
from collections.abc import Callable


def limits(values: dict[float, float]) -> Callable[[float], float | None]:
    """The `edges` of a function of one number that has these values, and NaN at NaN."""
    return lambda x: x if math.isnan(x) else values.get(x)
