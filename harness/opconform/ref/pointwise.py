"""Derivative rules of numpy's elementwise functions."""

import weakref
from collections.abc import Callable
from typing import Any

import numpy as np

from .traced import RULES, Bound, Edge, Traced, all_finite, extended, plain, reserve, some
from .workspace import VERY_LARGE, workspace

LN2, LN10 = np.log(np.longdouble(2)), np.log(np.longdouble(10))

#: Takes a function's result and its arguments to one partial derivative.
Slope = Callable[..., Any]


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
    if not all_finite(plain(slope)) and some(idle := (g.value == 0) & ~np.isfinite(plain(slope))):
        slope = np.where(idle, 0, slope)
    product = _multiply(g, np.conj(slope) if np.iscomplexobj(plain(slope)) else slope)
    if isinstance(slope, Traced) and Bound.SUBGRADIENT in slope.bounds and Bound.SUBGRADIENT in g.bounds:
        # Two kinks in a row: a kernel may take another slope at both, as where zeros tie for the least absolute value.
        product.widen(Bound.SUBGRADIENT, g.bounds[Bound.SUBGRADIENT] * slope.bounds[Bound.SUBGRADIENT])
    # A constant slope may itself be beyond the dtype's range, as the power of two in ldexp is.
    if g.judged and not isinstance(slope, Traced) and some(huge := np.isfinite(slope) & (np.abs(slope) > g.judged.max)):
        product.widen(Bound.OUT_OF_RANGE, extended(np.where(huge, workspace().unbounded, 0)))
    return product


def _scaled(bound: Any, kind: Bound, slope: Any) -> Any:
    if isinstance(slope, int) and abs(slope) == 1:
        return -bound if slope < 0 and kind is Bound.SHARED else bound
    return bound * kind.weigh(slope)


def pointwise(
    function: Callable[..., Any], *slopes: Slope, arithmetic: bool = False, exact: bool = False
) -> Callable[..., Traced]:
    """The rule for `function`, which has a slope for each argument. An `exact` one needs no rounding."""

    def rule(*args: Any) -> Traced:
        operands = [arg if isinstance(arg, Traced) else extended(arg) for arg in args]
        values = [operand.value if isinstance(operand, Traced) else operand for operand in operands]
        if values[0].size * values[-1].size >= VERY_LARGE:
            reserve(np.broadcast(*values).shape)
        value = function(*values)
        local: dict[int, Any] = {}
        # A strong reference from its own edges would keep each array until the next collection of cycles.
        itself: Any = None

        def edge(position: int) -> Edge:
            parent, slope = args[position], slopes[position]

            def propagate(bound: Any, kind: Bound) -> Any:
                if position not in local:
                    local[position] = slope(value, *values)
                return _scaled(bound, kind, local[position])

            return Edge(
                parent,
                propagate,
                lambda g: _unbroadcast(_chain(g, slope(itself(), *operands)), parent.shape),
                parent.value.size < value.size,
            )

        edges = [edge(position) for position, arg in enumerate(args) if isinstance(arg, Traced)]
        node = Traced(value, edges, arithmetic=arithmetic, rounded=not exact)
        itself = weakref.ref(node)
        local.clear()
        return node

    return rule


def _additive(function: Callable[..., Any], sign: int) -> Callable[[Any, Any], Traced]:
    add = pointwise(function, lambda y, a, b: 1, lambda y, a, b: sign, arithmetic=True)

    def rule(a: Any, b: Any) -> Traced:
        node = add(a, b)
        if node.is_half and np.size(offset := min(plain(a), plain(b), key=np.size)) < node.size:
            # Numbers of one binade lie on one grid, so adding the same offset to them rounds them all alike.
            alike = np.minimum(node.unit_roundoff * np.abs(node.value), np.abs(extended(offset)))
            node.widen(Bound.SHARED, np.copysign(alike, node.bounds.get(Bound.SHARED, 1)))
        return node

    return rule


def subgradient(slope: Any, tied: Any, width: Any) -> Any:
    """A constant slope, of which any value within `width` is as good where `tied`."""
    if not some(tied):
        return slope
    return Traced(slope).widen(Bound.SUBGRADIENT, extended(np.where(tied, width, 0)))


def _kink_margin(x: Any) -> Any:
    """How far from a kink an intermediate result may lie, and yet land on its other side in a kernel."""
    return 4 * x.bounds.get(Bound.ROUNDING, 0) if isinstance(x, Traced) and x.arithmetic else 0


def _share_of_tie(y: Any, mine: Any, other: Any) -> Any:
    tied = plain(mine) == plain(other)
    slope = np.where(tied, 0.5, plain(y) == plain(mine))
    if not isinstance(y, Traced):
        return np.ceil(slope)
    near = np.abs(plain(mine) - plain(other)) <= _kink_margin(mine) + _kink_margin(other)
    return subgradient(slope, tied | near, np.where(tied, 0.5, 1))


def _min_or_max(function: Callable[..., Any]) -> Callable[[Any, Any], Traced]:
    pick = pointwise(function, _share_of_tie, lambda y, a, b: _share_of_tie(y, b, a), exact=True)

    def rule(a: Any, b: Any) -> Traced:
        node = pick(a, b)
        margin = _kink_margin(a) + _kink_margin(b)
        if some(margin) and Bound.ROUNDING in node.bounds:
            # An operand that loses by less than its own error may win in a kernel.
            near = np.abs(plain(a) - plain(b)) <= margin
            other_wins = np.where(near & np.isfinite(margin), margin / 4, 0)
            node.bounds[Bound.ROUNDING] = np.maximum(node.bounds[Bound.ROUNDING], other_wins)
            if node.is_half:
                either = sum(each.squared_deviation() for each in (a, b) if isinstance(each, Traced))
                node.widen(Bound.VARIANCE, np.where(near, either, 0))
        return node

    return rule


def _abs_slope(y: Any, x: Any) -> Any:
    if not isinstance(y, Traced):
        return 1 if x.dtype.kind == "c" else np.copysign(1, x)
    zero = y.value == 0
    if x.dtype.kind != "c":
        return subgradient(np.sign(x.value), y.value <= _kink_margin(x), np.where(zero, 1, 2))
    return np.conj(x) / np.where(zero, 1, y) + subgradient(np.zeros(y.shape), zero, 1)


def _multiply(a: Any, b: Any) -> Traced:
    node = _first_order_product(a, b)
    # Where both factors are zero the first order says nothing: the variance of a constant is such a place.
    if isinstance(a, Traced) and isinstance(b, Traced) and Bound.ROUNDING in a.bounds and Bound.ROUNDING in b.bounds:
        node.widen(Bound.ROUNDING, a.bounds[Bound.ROUNDING] * b.bounds[Bound.ROUNDING])
        if node.is_half and not (a.is_input or b.is_input):
            if a is b:
                node.widen(Bound.SHARED, extended(a.squared_deviation()))
            else:
                node.widen(Bound.VARIANCE, extended(a.squared_deviation() * b.squared_deviation()))
    return node


def _near_zero(node: Traced, x: Traced, p: Any) -> Traced:
    """Near zero the slope of a root overstates what a change in x can do, and that of a power understates it."""
    bounds, choose = node.bounds, np.minimum if p < 1 else np.maximum
    if Bound.ROUNDING in x.bounds:
        whole = np.sqrt(x.bounds[Bound.ROUNDING]) if p == 0.5 else x.bounds[Bound.ROUNDING] ** extended(p)
        bounds[Bound.ROUNDING] = choose(bounds[Bound.ROUNDING], whole)
    if Bound.VARIANCE in x.bounds:
        whole = x.squared_deviation() ** extended(p) + np.square(node.unit_roundoff * node.value.real) * (p < 1)
        whole = np.where(np.isfinite(whole), whole, 0)
        bounds[Bound.VARIANCE] = np.where(x.value == 0, whole, choose(bounds[Bound.VARIANCE], whole))
        if p < 1 and Bound.SHARED in bounds:
            bounds[Bound.SHARED] = np.clip(bounds[Bound.SHARED], -np.sqrt(whole), np.sqrt(whole))
    return node


def _power(x: Any, p: Any) -> Traced:
    is_constant = not isinstance(p, Traced) and np.ndim(p) == 0
    if is_constant and p == 2:
        return _multiply(x, x)
    node = _first_order_power(x, p)
    return _near_zero(node, x, p) if isinstance(x, Traced) and is_constant and p > 0 else node


def _sqrt(x: Traced) -> Traced:
    return _power(x, 0.5) if x.dtype.kind == "c" else _near_zero(_first_order_sqrt(x), x, 0.5)


def _raised(x: Any, p: Any) -> Any:
    # A root can bring back a power that float64 has lost, so extended precision must take over.
    with np.errstate(under="raise" if workspace().real is np.float64 else "ignore"):
        return np.power(x, p)


def _log_slope(y: Any, x: Any) -> Any:
    slope = 1 / x
    if isinstance(y, Traced) and y.is_half:
        # Kernels take it as exp(-y) from their rounded result, as the gradient of log_softmax does.
        slope.widen(Bound.VARIANCE, np.square(y.unit_roundoff * np.abs(y.value * slope.value)))
    return slope


def _by_one(rule: Callable[[Any], Traced]) -> Callable[[Any], Traced]:
    """For a function that kernels often write out, as log(1 + x), and so lose a rounding of 1."""
    return lambda x: rule(x).with_half_rounding(1)


def _logaddexp(a: Any, b: Any) -> Traced:
    """Kernels may take softplus(x) as x + softplus(-x), which loses a rounding of x."""
    node = _stable_logaddexp(a, b)
    return node.with_half_rounding(1 + np.abs(plain(a) - plain(b))) if node.is_half else node


def _by_difference(slope: Slope) -> Slope:
    """For a slope that kernels take as a difference from 1, such as 1 - tanh^2."""
    return lambda y, *args: slope(y, *args).with_half_rounding(1) if isinstance(y, Traced) else slope(y, *args)


def _clip(x: Any, low: Any = None, high: Any = None) -> Any:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


def _conjugate(x: Traced) -> Traced:
    return Traced(np.conj(x.value), [Edge(x, lambda bound, _: bound, np.conj)]) if x.dtype.kind == "c" else x


def _constant(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **options: function(*plain(args), **options)


_first_order_product = pointwise(np.multiply, lambda y, a, b: b, lambda y, a, b: a, arithmetic=True)
_first_order_sqrt = pointwise(np.sqrt, lambda y, x: 0.5 / y)
_first_order_power = pointwise(
    _raised,
    lambda y, x, p: np.where(plain(p) == 0, 0, p * x ** (p - 1)),
    lambda y, x, p: y * np.log(x),
    arithmetic=True,
)
_stable_logaddexp = pointwise(
    np.logaddexp, _by_difference(lambda y, a, b: np.exp(a - y)), _by_difference(lambda y, a, b: np.exp(b - y))
)
_real = pointwise(np.real, lambda y, x: 1, exact=True)
_EXACT: dict[Any, Slope] = {
    np.negative: lambda y, x: -1,
    np.positive: lambda y, x: 1,
    np.absolute: _abs_slope,
    np.imag: lambda y, x: -1j,
}
_UNARY: dict[Any, Slope] = {
    np.angle: lambda y, x: -1j / x,
    np.exp: lambda y, x: y,
    np.exp2: lambda y, x: y * LN2,
    np.log: _log_slope,
    np.log2: lambda y, x: 1 / (x * LN2),
    np.log10: lambda y, x: 1 / (x * LN10),
    np.sin: lambda y, x: np.cos(x),
    np.cos: lambda y, x: -np.sin(x),
    np.sinh: lambda y, x: np.cosh(x),
    np.cosh: lambda y, x: np.sinh(x),
    np.tanh: _by_difference(lambda y, x: 1 / np.cosh(x) / np.cosh(x)),
}
RULES.update({function: pointwise(function, slope, exact=True) for function, slope in _EXACT.items()})
RULES.update({function: pointwise(function, slope) for function, slope in _UNARY.items()})
RULES.update(
    {
        np.add: _additive(np.add, 1),
        np.subtract: _additive(np.subtract, -1),
        np.divide: pointwise(np.divide, lambda y, a, b: 1 / b, lambda y, a, b: -y / b, arithmetic=True),
        np.logaddexp: _logaddexp,
        np.expm1: _by_one(pointwise(np.expm1, _by_difference(lambda y, x: np.exp(x)))),
        np.log1p: _by_one(pointwise(np.log1p, lambda y, x: 1 / (1 + x))),
        np.fmod: pointwise(np.fmod, lambda y, a, b: 1, lambda y, a, b: -np.rint((a - y) / b)),
        np.remainder: pointwise(np.remainder, lambda y, a, b: 1, lambda y, a, b: -np.rint((a - y) / b)),
        np.multiply: _multiply,
        np.power: _power,
        np.square: lambda x: _multiply(x, x),
        np.sqrt: _sqrt,
        np.reciprocal: lambda x: 1 / x,
        np.clip: _clip,
        np.conjugate: _conjugate,
        np.real: lambda x: _real(x) if x.dtype.kind == "c" else x,
    }
)
RULES.update({function: _min_or_max(function) for function in (np.maximum, np.minimum, np.fmax, np.fmin)})
RULES.update({function: _constant(function) for function in (np.zeros_like, np.ones_like, np.full_like)})
# Steps are constant wherever they have a derivative.
_STEPS = (np.floor, np.ceil, np.trunc, np.rint, np.sign, np.floor_divide)
RULES.update({function: _constant(function) for function in _STEPS})
