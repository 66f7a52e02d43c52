"""Circular and hyperbolic functions and their inverses. numpy's functions supply the special cases of C99."""

import math

import numpy as np
from flint import arb

from opconform.ref import Ball, scalar


@scalar(edges=np.sin)
def sin(x: Ball) -> Ball:
    return x.sin()


@scalar(edges=np.cos)
def cos(x: Ball) -> Ball:
    return x.cos()


@scalar(edges=np.tan)
def tan(x: Ball) -> Ball:
    return x.tan()


@scalar(edges=np.asin)
def asin(x: Ball) -> Ball:
    return x.asin()


@scalar(edges=np.acos)
def acos(x: Ball) -> Ball:
    return x.acos()


@scalar(edges=np.atan)
def atan(x: Ball) -> Ball:
    return x.atan()


@scalar(edges=np.sinh)
def sinh(x: Ball) -> Ball:
    return x.sinh()


@scalar(edges=np.cosh)
def cosh(x: Ball) -> Ball:
    return x.cosh()


@scalar(edges=np.tanh)
def tanh(x: Ball) -> Ball:
    return x.tanh()


@scalar(edges=np.asinh)
def asinh(x: Ball) -> Ball:
    return x.asinh()


@scalar(edges=np.acosh)
def acosh(x: Ball) -> Ball:
    return x.acosh()


@scalar(edges=np.atanh)
def atanh(x: Ball) -> Ball:
    return x.atanh()


@scalar(edges=math.atan2)
def atan2(y: Ball, x: Ball) -> Ball:
    """The angle of the point (x, y), in [-pi, pi]."""
    return arb.atan2(y, x)


@scalar
def sinc(x: Ball) -> Ball:
    """sin(pi x) / (pi x). Libraries give 0 or NaN at the infinities, so those are not judged."""
    return x.sinc_pi()
