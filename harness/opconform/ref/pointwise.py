"""Derivative rules of numpy's elementwise functions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .traced import ROUNDING, RULES, SLACK, Edge, Traced, lift, plain

LN2, LN10 = np.log(np.longdouble(2)), np.log(np.longdouble(10))


def _unbroadcast(g: Any, shape: tuple[int, ...]) -> Any:
    if g.shape == shape:
        return g
    extra = g.ndim - len(shape)
    axes = (*range(extra), *(extra + axis for axis, size in enumerate(shape) if size == 1))
    return np.sum(g, axes).reshape(shape)


def _chain(g: Traced, slope: Any) -> Any:
    if isinstance(slope, int):
        return g if slope == 1 else g * slope
    # A branch that was not taken has no cotangent, whatever its slope.
    idle = (g.value == 0) & ~np.isfinite(plain(slope))
    return g * np.conj(np.where(idle, 0, slope) if idle.any() else slope)


def pointwise(function: Callable[..., Any], *slopes: Callable[..., Any], arithmetic: bool = False) -> Any:
    """The rule for `function`. Each of `slopes` takes the result and the arguments to one partial derivative."""

    def rule(*args: Any) -> Traced:
        values = [arg.value if isinstance(arg, Traced) else lift(arg).value for arg in args]
        operands = [arg if isinstance(arg, Traced) else value for arg, value in zip(args, values, strict=True)]
        value = function(*values)

        def edge(parent: Traced, slope: Callable[..., Any]) -> Edge:
            return Edge(
                parent,
                lambda doubt: doubt * np.abs(slope(value, *values)),
                lambda g: _unbroadcast(_chain(g, slope(node, *operands)), parent.shape),
            )

        pairs = zip(args, slopes, strict=True)
        node = Traced(value, [edge(*pair) for pair in pairs if isinstance(pair[0], Traced)], arithmetic=arithmetic)
        return node

    return rule


def choice(slope: Any, tied: Any, slack: Any) -> Any:
    """A constant slope, of which any value within `slack` is as good where `tied`."""
    return Traced(slope).doubt(SLACK, np.where(tied, slack, 0).astype(np.longdouble)) if np.any(tied) else slope


def _blur(x: Any) -> Any:
    """How far from a kink an intermediate result may lie, and yet land on its other side in a kernel."""
    return 4 * x.doubts.get(ROUNDING, 0) if isinstance(x, Traced) and x.arithmetic else 0


def _share(y: Any, mine: Any, other: Any) -> Any:
    tied = plain(mine) == plain(other)
    slope = np.where(tied, 0.5, plain(y) == plain(mine))
    if not isinstance(y, Traced):
        return np.ceil(slope)
    near = np.abs(plain(mine) - plain(other)) <= _blur(mine) + _blur(other)
    return choice(slope, tied | near, np.where(tied, 0.5, 1))


def _picking(function: Callable[..., Any]) -> Callable[[Any, Any], Traced]:
    pick = pointwise(function, _share, lambda y, a, b: _share(y, b, a))

    def rule(a: Any, b: Any) -> Traced:
        node: Traced = pick(a, b)
        blur = _blur(a) + _blur(b)
        if np.any(blur) and ROUNDING in node.doubts:
            # An operand that loses by less than its own error may win in a kernel.
            near = np.abs(plain(a) - plain(b)) <= blur
            node.doubts[ROUNDING] = np.maximum(node.doubts[ROUNDING], np.where(near & np.isfinite(blur), blur / 4, 0))
        return node

    return rule


def _direction(y: Any, x: Any) -> Any:
    """The slope of `abs`."""
    if not isinstance(y, Traced):
        return 1
    zero = y.value == 0
    if x.dtype.kind != "c":
        return choice(np.sign(x.value), y.value <= _blur(x), np.where(zero, 1, 2))
    return np.conj(x) / np.where(zero, 1, y) + choice(np.zeros(y.shape), zero, 1)


def _multiply(a: Any, b: Any) -> Traced:
    node: Traced = _product(a, b)
    # Where both factors are zero the first order says nothing: the variance of a constant is such a place.
    if all(isinstance(factor, Traced) and ROUNDING in factor.doubts for factor in (a, b)):
        node.doubt(ROUNDING, a.doubts[ROUNDING] * b.doubts[ROUNDING])
    return node


def _power(x: Any, p: Any) -> Traced:
    if not isinstance(p, Traced) and np.ndim(p) == 0 and p == 2:
        return _multiply(x, x)
    node: Traced = _raise(x, p)
    if isinstance(x, Traced) and ROUNDING in x.doubts and not isinstance(p, Traced) and np.ndim(p) == 0 and p > 0:
        # Near zero the slope of a root overstates what a change in x can do, and that of a power understates it.
        whole = x.doubts[ROUNDING] ** p
        node.doubts[ROUNDING] = (np.minimum if p < 1 else np.maximum)(node.doubts[ROUNDING], whole)
    return node


def _clip(x: Any, low: Any = None, high: Any = None) -> Any:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


def _conjugate(x: Traced) -> Traced:
    return Traced(np.conj(x.value), [Edge(x, lambda doubt: doubt, np.conj)]) if x.dtype.kind == "c" else x


_product = pointwise(np.multiply, lambda y, a, b: b, lambda y, a, b: a, arithmetic=True)
_raise = pointwise(
    np.power,
    lambda y, x, p: np.where(plain(p) == 0, 0, p * x ** (p - 1)),
    lambda y, x, p: y * np.log(x),
    arithmetic=True,
)
_real = pointwise(np.real, lambda y, x: 1)
_UNARY: dict[Any, Callable[..., Any]] = {
    np.negative: lambda y, x: -1,
    np.positive: lambda y, x: 1,
    np.absolute: _direction,
    np.imag: lambda y, x: -1j,
    np.angle: lambda y, x: -1j / x,
    np.exp: lambda y, x: y,
    np.exp2: lambda y, x: y * LN2,
    np.expm1: lambda y, x: np.exp(x),
    np.log: lambda y, x: 1 / x,
    np.log2: lambda y, x: 1 / (x * LN2),
    np.log10: lambda y, x: 1 / (x * LN10),
    np.log1p: lambda y, x: 1 / (1 + x),
    np.sin: lambda y, x: np.cos(x),
    np.cos: lambda y, x: -np.sin(x),
    np.sinh: lambda y, x: np.cosh(x),
    np.cosh: lambda y, x: np.sinh(x),
    np.tanh: lambda y, x: 1 / np.cosh(x) / np.cosh(x),
}
RULES.update({function: pointwise(function, slope) for function, slope in _UNARY.items()})
RULES.update(
    {
        np.add: pointwise(np.add, lambda y, a, b: 1, lambda y, a, b: 1, arithmetic=True),
        np.subtract: pointwise(np.subtract, lambda y, a, b: 1, lambda y, a, b: -1, arithmetic=True),
        np.divide: pointwise(np.divide, lambda y, a, b: 1 / b, lambda y, a, b: -y / b, arithmetic=True),
        np.logaddexp: pointwise(np.logaddexp, lambda y, a, b: np.exp(a - y), lambda y, a, b: np.exp(b - y)),
        np.fmod: pointwise(np.fmod, lambda y, a, b: 1, lambda y, a, b: -np.rint((a - y) / b)),
        np.remainder: pointwise(np.remainder, lambda y, a, b: 1, lambda y, a, b: -np.rint((a - y) / b)),
        np.multiply: _multiply,
        np.power: _power,
        np.square: lambda x: _multiply(x, x),
        np.sqrt: lambda x: _power(x, 0.5) if x.dtype.kind == "c" else _root(x),
        np.reciprocal: lambda x: 1 / x,
        np.clip: _clip,
        np.conjugate: _conjugate,
        np.real: lambda x: _real(x) if x.dtype.kind == "c" else x,
    }
)
for _pick in (np.maximum, np.minimum, np.fmax, np.fmin):
    RULES[_pick] = _picking(_pick)
# Steps are constant wherever they have a derivative.
for _step in (
    np.floor,
    np.ceil,
    np.trunc,
    np.rint,
    np.sign,
    np.floor_divide,
    np.zeros_like,
    np.ones_like,
    np.full_like,
):
    RULES[_step] = lambda *args, function=_step, **options: function(*plain(args), **options)


def _root(x: Traced) -> Traced:
    node: Traced = pointwise(np.sqrt, lambda y, x: 0.5 / y)(x)
    if ROUNDING in x.doubts:
        node.doubts[ROUNDING] = np.minimum(node.doubts[ROUNDING], np.sqrt(x.doubts[ROUNDING]))
    return node
