"""The error function, the normal distribution, and their inverses."""

import math

from opconform.ref import Ball, ball, pi, scalar

from .limits import limits


@scalar(edges=math.erf)
def erf(x: Ball) -> Ball:
    return x.erf()


@scalar(edges=math.erfc)
def erfc(x: Ball) -> Ball:
    return x.erfc()


def _erfcx_edges(x: float) -> float | None:
    # Arb gives up on exp(x^2) long after it has overflowed every dtype.
    return math.inf if x < -30 else 0.0 if x == math.inf else x if math.isnan(x) else None


@scalar(edges=_erfcx_edges, max_bits=2000)
def erfcx(x: Ball) -> Ball:
    """exp(x^2) erfc(x). For large x it is taken from Tricomi's U, which has no exponential."""
    return (x * x).hypgeom_u(0.5, 0.5) / pi().sqrt() if x > 50 else (x * x).exp() * x.erfc()


@scalar(edges=lambda x: x * math.inf if abs(x) == 1 else x if x == 0 else math.nan)
def erfinv(x: Ball) -> Ball:
    return x.erfinv()


@scalar(edges=limits({-math.inf: 0.0, math.inf: 1.0}))
def ndtr(x: Ball) -> Ball:
    """The standard normal distribution function."""
    return (-x / ball(2).sqrt()).erfc() / 2


@scalar(edges=limits({-math.inf: -math.inf, math.inf: 0.0}))
def log_ndtr(x: Ball) -> Ball:
    return (-ndtr(-x)).log1p() if x > 0 else (erfcx(-x / ball(2).sqrt()) / 2).log() - x * x / 2


@scalar(edges=limits({0: -math.inf, 1: math.inf}))
def ndtri(x: Ball) -> Ball:
    """The inverse of `ndtr`."""
    return -ball(2).sqrt() * (2 * x).erfcinv()
