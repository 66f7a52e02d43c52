"""The parts of complex numbers."""

import cmath
import math

from flint import acb

from opconform.ref import Ball, ball, pi, scalar


def _angle_edges(x: float | complex) -> float:
    if isinstance(x, complex):
        return cmath.phase(x)
    return x if math.isnan(x) else math.pi if x < 0 else 0.0


@scalar(edges=_angle_edges)
def angle(x: Ball) -> Ball:
    """The argument, in [-pi, pi]. A real number has pi if it is negative, and otherwise 0."""
    return x.arg() if isinstance(x, acb) else pi() if x < 0 else ball(0)
