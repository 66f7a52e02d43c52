"""Activations of one number.

Where the defining formula meets 0 * inf or inf / inf, as x sigmoid(x) does at -inf, IEEE 754 gives NaN and the limit is
a number. Neither is wrong, so those points are left undecided.
"""

import cmath
import math

from flint import acb

from opconform.ref import Ball, ball, pi, scalar

SELU_ALPHA, SELU_SCALE = "1.6732632423543772848170429916717", "1.0507009873554804934193349852946"


def _clamp(x: Ball, low: Ball, high: Ball) -> Ball:
    """Serves balls and floats, and passes NaN on."""
    return low if x < low else high if x > high else x


def _identity_edges(x: float, *_: float) -> float:
    return x


def _gated_edges(x: float, *_: str) -> float | None:
    return None if x == -math.inf else x


@scalar(edges=lambda x: _clamp(x, 0.0, math.inf))
def relu(x: Ball) -> Ball:
    return 0 if x < 0 else x


@scalar(edges=lambda x: _clamp(x, 0.0, 6.0))
def relu6(x: Ball) -> Ball:
    return _clamp(x, 0, 6)


@scalar(edges=_clamp)
def hardtanh(x: Ball, min_val: Ball, max_val: Ball) -> Ball:
    return _clamp(x, min_val, max_val)


@scalar(edges=lambda x, negative_slope: negative_slope * x if x < 0 else x)
def leaky_relu(x: Ball, negative_slope: Ball) -> Ball:
    return negative_slope * x if x < 0 else x


def _elu_edges(x: float, alpha: float) -> float:
    return -alpha if x == -math.inf else x


@scalar(edges=_elu_edges)
def elu(x: Ball, alpha: Ball) -> Ball:
    return x if x > 0 else alpha * x.expm1()


@scalar(edges=_elu_edges)
def celu(x: Ball, alpha: Ball) -> Ball:
    return x if x > 0 else alpha * (x / alpha).expm1()


@scalar(edges=lambda x: float(SELU_SCALE) * _elu_edges(x, float(SELU_ALPHA)))
def selu(x: Ball) -> Ball:
    return ball(SELU_SCALE) * elu(x, ball(SELU_ALPHA))


def _sigmoid_edges(x: float | complex) -> float | None:
    if cmath.isnan(x):
        return math.nan
    return float(x.real > 0) if math.isinf(x.real) and not isinstance(x, complex) else None


@scalar(edges=_sigmoid_edges)
def sigmoid(x: Ball) -> Ball:
    return x.exp() / (1 + x.exp()) if x.real < 0 else 1 / (1 + (-x).exp())


def _log1p_exp(x: Ball) -> Ball:
    return x + (-x).exp().log1p() if x > 0 else x.exp().log1p()


def _logsigmoid_edges(x: float | complex) -> float | None:
    if isinstance(x, complex):
        return math.nan if cmath.isnan(x) else None
    return None if math.isfinite(x) else _clamp(x, -math.inf, 0.0)


@scalar(edges=_logsigmoid_edges)
def logsigmoid(x: Ball) -> Ball:
    """For a complex number, the principal value of the logarithm."""
    if not isinstance(x, acb):
        return -_log1p_exp(-x)
    if x.real < 0:
        return x.real + (acb(0, x.imag).exp() / (1 + x.exp())).log()
    return -(-x).exp().log1p()


@scalar(edges=lambda x, beta, threshold: None if math.isfinite(x) else _clamp(x, 0.0, math.inf))
def softplus(x: Ball, beta: Ball, threshold: Ball) -> Ball:
    """The switch to the identity is part of the definition, although it makes a small jump."""
    if math.frexp(float(beta))[0] != 0.5 and abs(beta * x - threshold) < threshold * 2.0**-22:
        # The rounding of the product decides the side.
        return x.union(_log1p_exp(beta * x) / beta)
    return x if beta * x > threshold else _log1p_exp(beta * x) / beta


@scalar(edges=lambda x: None if math.isinf(x) else x)
def softsign(x: Ball) -> Ball:
    return x / (1 + abs(x))


@scalar(edges=_gated_edges)
def gelu(x: Ball, approximate: str) -> Ball:
    if approximate == "tanh":
        # (1 + tanh(t)) / 2 is sigmoid(2 t), which does not cancel.
        return x * sigmoid((8 / pi()).sqrt() * (x + ball("0.044715") * x**3))
    return x * (-x / ball(2).sqrt()).erfc() / 2


@scalar(edges=_gated_edges)
def silu(x: Ball) -> Ball:
    return x * sigmoid(x)


@scalar(edges=_gated_edges)
def mish(x: Ball) -> Ball:
    return x * _log1p_exp(x).tanh()


@scalar(edges=lambda x, slope=None: _clamp(x / 6 + 0.5, 0.0, 1.0))
def hardsigmoid(x: Ball, slope: Ball = None) -> Ball:
    return _clamp((x / 6 if slope is None else slope * x) + 0.5, 0, 1)


@scalar(edges=_gated_edges)
def hardswish(x: Ball) -> Ball:
    return x * hardsigmoid(x)


@scalar(edges=_identity_edges)
def tanhshrink(x: Ball) -> Ball:
    return x - x.tanh()


@scalar(edges=_identity_edges)
def hardshrink(x: Ball, lambd: Ball) -> Ball:
    return x if abs(x) > lambd else 0


@scalar(edges=_identity_edges)
def softshrink(x: Ball, lambd: Ball) -> Ball:
    return x - _clamp(x, -lambd, lambd)


@scalar(edges=lambda x, threshold, value: value if x <= threshold else x)
def threshold(x: Ball, threshold: Ball, value: Ball) -> Ball:
    return x if x > threshold else value
