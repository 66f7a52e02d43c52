"""Bessel functions of orders 0 and 1, and Airy's function.

Where a function oscillates as it decays, C gives 0 at infinity and SciPy NaN, so that point is not judged.
"""

import math

from opconform.ref import Ball, ball, scalar

from .limits import limits

_VANISHES = limits({-math.inf: 0.0, math.inf: 0.0})
_SECOND_KIND = limits({0: -math.inf})
_MODIFIED_SECOND_KIND = limits({0: math.inf, math.inf: 0.0})
# Miller's recurrence from order 50 errs by about J50(x), which is a rounding of float64 here. Beyond, nothing is judged.
_FIFTY_STEPS_REACH = 20


@scalar
def bessel_j0(x: Ball) -> Ball:
    return abs(x).bessel_j(0)


@scalar
def bessel_j1(x: Ball) -> Ball:
    return x.sgn() * abs(x).bessel_j(1)


@scalar
def bessel_j0_near_zero(x: Ball) -> Ball:
    return bessel_j0(x) if abs(x) <= _FIFTY_STEPS_REACH else ball(math.nan)


@scalar
def bessel_j1_near_zero(x: Ball) -> Ball:
    return bessel_j1(x) if abs(x) <= _FIFTY_STEPS_REACH else ball(math.nan)


@scalar(edges=_SECOND_KIND)
def bessel_y0(x: Ball) -> Ball:
    return x.bessel_y(0)


@scalar(edges=_SECOND_KIND)
def bessel_y1(x: Ball) -> Ball:
    return x.bessel_y(1)


@scalar(edges=_VANISHES)
def i0e(x: Ball) -> Ball:
    """exp(-|x|) I0(x)."""
    return abs(x).bessel_i(0, scaled=True)


@scalar(edges=_VANISHES)
def i1e(x: Ball) -> Ball:
    """exp(-|x|) I1(x)."""
    return x.sgn() * abs(x).bessel_i(1, scaled=True)


@scalar(edges=limits({-math.inf: math.inf, math.inf: math.inf}))
def i0(x: Ball) -> Ball:
    return abs(x).exp() * i0e(x)


@scalar(edges=limits({-math.inf: -math.inf, math.inf: math.inf}))
def i1(x: Ball) -> Ball:
    return abs(x).exp() * i1e(x)


@scalar(edges=_MODIFIED_SECOND_KIND)
def k0(x: Ball) -> Ball:
    return x.bessel_k(0)


@scalar(edges=_MODIFIED_SECOND_KIND)
def k1(x: Ball) -> Ball:
    return x.bessel_k(1)


@scalar(edges=_MODIFIED_SECOND_KIND)
def k0e(x: Ball) -> Ball:
    """exp(x) K0(x)."""
    return x.bessel_k(0, scaled=True)


@scalar(edges=_MODIFIED_SECOND_KIND)
def k1e(x: Ball) -> Ball:
    """exp(x) K1(x)."""
    return x.bessel_k(1, scaled=True)


@scalar
def spherical_j0(x: Ball) -> Ball:
    """sin(x) / x."""
    return x.sinc()


@scalar(edges=limits({math.inf: 0.0}), max_bits=2000)
def airy_ai(x: Ball) -> Ball:
    return x.airy_ai()
