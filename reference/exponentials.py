"""Exponentials, logarithms and powers, real and complex. numpy's functions supply the special cases of C99."""

import cmath
import math
from typing import Any

import numpy as np
from flint import acb, arb

from opconform.ref import Ball, ball, scalar

Number = float | complex


@scalar(edges=np.exp)
def exp(x: Ball) -> Ball:
    return x.exp()


@scalar(edges=np.exp2)
def exp2(x: Ball) -> Ball:
    return 2**x


def _expm1_edges(x: Number) -> Any:
    return np.exp(x) - 1 if isinstance(x, complex) else np.expm1(x)


@scalar(edges=_expm1_edges)
def expm1(x: Ball) -> Ball:
    return x.expm1()


@scalar(edges=np.log)
def log(x: Ball) -> Ball:
    return x.log()


@scalar(edges=np.log2)
def log2(x: Ball) -> Ball:
    return x.log() / arb.const_log2()


@scalar(edges=np.log10)
def log10(x: Ball) -> Ball:
    return x.log() / arb.const_log10()


@scalar(edges=np.log1p)
def log1p(x: Ball) -> Ball:
    return x.log1p()


@scalar(edges=np.sqrt)
def sqrt(x: Ball) -> Ball:
    return x.sqrt()


def _rsqrt_edges(x: Number) -> Any:
    if isinstance(x, complex) and cmath.isinf(x):
        # The reciprocal of a complex infinity is zero on the Riemann sphere, and NaN by the textbook formula.
        return None
    return 1 / np.sqrt(x)


@scalar(edges=_rsqrt_edges)
def rsqrt(x: Ball) -> Ball:
    return x.rsqrt()


def _power_edges(x: Number, y: Number) -> Any:
    if isinstance(x, complex) or isinstance(y, complex):
        # C99 leaves the special cases of complex powers open. All agree on zero to a positive power.
        return 0.0 if x == 0 and y.imag == 0 and 0 < y.real < math.inf else None
    # np.power takes a square root for y = 0.5, which differs from C99 at -0 and -inf.
    return np.float_power(x, y)


@scalar(edges=_power_edges, max_bits=2000)
def power(x: Ball, y: Ball) -> Ball:
    """The principal value. A negative real number has only whole powers."""
    base = ball(x) if isinstance(x, int) else x
    rotates = isinstance(base, acb) or isinstance(y, acb)
    if (rotates and base == 0) or ((rotates or base < 0) and abs(y) > 2**50):
        # Zero is the branch point; and under so large an exponent the phase turns faster than a difference can follow.
        return arb.nan()
    return base**y


@scalar(edges=np.hypot)
def hypot(x: Ball, y: Ball) -> Ball:
    return (x * x + y * y).sqrt()


def _log_of_sum(x: Ball, y: Ball) -> Ball:
    larger, smaller = (x, y) if x.mid() > y.mid() else (y, x)
    return larger + (smaller - larger).exp().log1p()


@scalar(edges=np.logaddexp)
def logaddexp(x: Ball, y: Ball) -> Ball:
    return _log_of_sum(x, y)


@scalar(edges=np.logaddexp2)
def logaddexp2(x: Ball, y: Ball) -> Ball:
    ln2 = arb.const_log2()
    return _log_of_sum(x * ln2, y * ln2) / ln2


def _logit_edges(x: float, eps: float | None = None) -> Any:
    p = np.float64(x) if eps is None else np.clip(x, eps, 1 - eps)
    return np.log(p / (1 - p))


@scalar(edges=_logit_edges)
def logit(x: Ball, eps: Ball | None = None) -> Ball:
    p = x if eps is None else x.max(eps).min(1 - eps)
    return (p / (1 - p)).log()


def _times_logarithm(x: float, y: float, logarithm: Any) -> Any:
    return 0.0 if x == 0 and not math.isnan(y) else x * logarithm(float(y))


@scalar(edges=lambda x, y: _times_logarithm(x, y, np.log))
def xlogy(x: Ball, y: Ball) -> Ball:
    """x log(y), and 0 where x is 0 and y is a number."""
    return x * ball(y).log()


@scalar(edges=lambda x, y: _times_logarithm(x, y, np.log1p))
def xlog1py(x: Ball, y: Ball) -> Ball:
    """x log(1 + y), and 0 where x is 0 and y is a number."""
    return x * ball(y).log1p()


@scalar(edges=lambda x: -math.inf if x < 0 else -_times_logarithm(x, x, np.log))
def entr(x: Ball) -> Ball:
    """-x log(x), which is 0 at 0 and -inf below."""
    return -x * x.log()
