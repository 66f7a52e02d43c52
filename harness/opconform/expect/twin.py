"""A scalar reference on whole arrays in float64: its twin.

The reference's own code runs, on an object that acts as a ball does. Where its elements take different branches, the
code runs again on each part. Each element carries a bound on its error, and one whose bound is not far below the
budget, or that lies at the edge of a branch, is left to Arb.
"""

import importlib
import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from flint import arb, ctx

from .. import progress
from ..dtypes import Values
from ..ref.pointwise import pointwise
from ..ref.traced import Bound, DTypeLimits, Traced, leaf, pull_back
from ..ref.workspace import Workspace
from .differences import PointDerivatives

#: What each step may lose, relative to its result. Libraries' special functions are off by several roundings.
_STEP_ERROR = 2.0**-50
#: An accepted error, relative to what one rounding of the input and the result does in float32, is below 2^-12.
ACCEPTED_ERROR = 2.0**-36
#: Beyond these, a value or a derivative may have lost digits to float64's range.
_LEAST, _MOST = 1e-250, 1e250
_NEGLIGIBLE = 1e-100
_BLOCK = 1 << 14
_MOST_BRANCHES = 32


class _Branch(Exception):
    """The elements do not agree on a condition."""

    def __init__(self, holds: Values) -> None:
        self.holds = holds


class _Condition:
    def __init__(self, holds: Values) -> None:
        self._holds = holds

    def __bool__(self) -> bool:
        if 0 < (count := np.count_nonzero(self._holds)) < self._holds.size:
            raise _Branch(self._holds)
        return bool(count)


def _of_each(function: Callable[[float], float]) -> Callable[[Values], Values]:
    return lambda x: np.fromiter(map(function, x.tolist()), float, x.size)


def _from_scipy(name: str, *first: Any) -> Callable[[Values], Any]:
    """It takes a third of a second to import, which is why the commonest functions come from `math`."""
    return lambda x: getattr(importlib.import_module("scipy.special"), name)(*first, x)


def _polygamma(order: int, x: Any) -> Any:
    function = _from_scipy("polygamma", order)
    return pointwise(function, lambda y, x: _polygamma(order + 1, x))(x) if isinstance(x, Traced) else function(x)


_ERF_SLOPE = 2 / math.sqrt(math.pi)
#: By the name of a ball's method.
_FUNCTIONS: dict[str, Callable[[Any], Any]] = {
    **{name: getattr(np, name) for name in ("exp", "expm1", "log", "log1p", "sqrt", "sin", "cos", "sinh", "cosh")},
    "tanh": np.tanh,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "tan": pointwise(np.tan, lambda y, x: 1 + y * y),
    "asin": pointwise(np.arcsin, lambda y, x: 1 / np.sqrt((1 - x) * (1 + x))),
    "acos": pointwise(np.arccos, lambda y, x: -1 / np.sqrt((1 - x) * (1 + x))),
    "atan": pointwise(np.arctan, lambda y, x: 1 / (1 + x * x)),
    "asinh": pointwise(np.arcsinh, lambda y, x: 1 / np.sqrt(x * x + 1)),
    "acosh": pointwise(np.arccosh, lambda y, x: 1 / np.sqrt((x - 1) * (x + 1))),
    "atanh": pointwise(np.arctanh, lambda y, x: 1 / ((1 - x) * (1 + x))),
    "erf": pointwise(_of_each(math.erf), lambda y, x: _ERF_SLOPE * np.exp(-(x * x))),
    "erfc": pointwise(_of_each(math.erfc), lambda y, x: -_ERF_SLOPE * np.exp(-(x * x))),
    "erfinv": pointwise(_from_scipy("erfinv"), lambda y, x: np.exp(y * y) / _ERF_SLOPE),
    "erfcinv": pointwise(_from_scipy("erfcinv"), lambda y, x: np.exp(y * y) / -_ERF_SLOPE),
    "lgamma": pointwise(_from_scipy("loggamma"), lambda y, x: _polygamma(0, x)),
    "digamma": partial(_polygamma, 0),
    "sinc": lambda x: np.sin(x) / x,
    "sinc_pi": lambda x: np.sin(np.pi * x) / (np.pi * x),
}


def _error(number: Any) -> Any:
    return number.bounds.get(Bound.ROUNDING, 0) if isinstance(number, Traced) else _STEP_ERROR * abs(number)


def _operand(number: Any) -> Any:
    if isinstance(number, ArrayBall):
        return number.traced
    if isinstance(number, arb) and not number.is_exact() and number.rel_accuracy_bits() < 53:
        raise ValueError("the constant is too wide")
    return float(number)


def _arithmetic(function: Callable[[Any, Any], Any], reflected: bool = False) -> Callable[..., "ArrayBall"]:
    def method(self: "ArrayBall", other: Any) -> "ArrayBall":
        a, b = self.traced, _operand(other)
        return self.step(function(b, a) if reflected else function(a, b))

    return method


def _comparison(function: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    def method(self: "ArrayBall", other: Any) -> _Condition:
        mine, theirs = self.traced, _operand(other)
        value = theirs.value if isinstance(theirs, Traced) else theirs
        self.doubtful |= ~(np.abs(mine.value - value) > 2 * (_error(mine) + _error(theirs)))
        return _Condition(function(mine.value, value))

    return method


class ArrayBall:
    """Many real balls. All that come from one call share the mask `doubtful`."""

    def __init__(self, traced: Traced, doubtful: Values) -> None:
        self.traced, self.doubtful = traced, doubtful

    def step(self, result: Traced) -> "ArrayBall":
        size = np.abs(result.value)
        if not _LEAST < size.min(initial=1) <= size.max(initial=1) < _MOST:
            self.doubtful |= ~(size < _MOST)
            # Whatever underflows may be lost entirely.
            result.widen(Bound.ROUNDING, np.float64(_LEAST))
        return ArrayBall(result, self.doubtful)

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, reflected=True)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv), _arithmetic(operator.truediv, reflected=True)
    __pow__, __rpow__ = _arithmetic(operator.pow), _arithmetic(operator.pow, reflected=True)
    __lt__, __le__, __eq__ = _comparison(operator.lt), _comparison(operator.le), _comparison(operator.eq)
    __gt__, __ge__, __ne__ = _comparison(operator.gt), _comparison(operator.ge), _comparison(operator.ne)
    __hash__ = None  # type: ignore[assignment]

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __neg__(self) -> "ArrayBall":
        return ArrayBall(-self.traced, self.doubtful)

    def __abs__(self) -> "ArrayBall":
        return -self if self < 0 else self

    @property
    def real(self) -> "ArrayBall":
        return self

    def sgn(self) -> arb:
        return arb(-1 if self < 0 else 1)

    def max(self, other: Any) -> Any:
        return self if self > other else other

    def min(self, other: Any) -> Any:
        return self if self < other else other

    def __getattr__(self, name: str) -> Callable[[], "ArrayBall"]:
        if name not in _FUNCTIONS:
            raise AttributeError(name)
        return lambda: self.step(_FUNCTIONS[name](self.traced))


class TwinValues(NamedTuple):
    value: Values
    derivatives: PointDerivatives
    accepted: Values  # a mask; the other points are for Arb


def _gradient(of: Traced, inputs: Sequence[Traced]) -> list[Traced]:
    return pull_back([of], [Traced(np.ones(of.shape))], inputs)


def _is_accurate(number: Traced, next_derivatives: Sequence[Traced], inputs: Sequence[Traced]) -> Values:
    """An error counts against the number, and against how far a rounding of the inputs moves it."""
    scale = np.abs(number.value)
    for derivative, x in zip(next_derivatives, inputs, strict=False):
        scale = scale + np.abs(derivative.value * x.value)
    return np.asarray((_error(number) <= ACCEPTED_ERROR * scale + _NEGLIGIBLE) & (scale < _MOST))


def _fill(table: TwinValues, rows: Values, value: Traced, inputs: Sequence[Traced], order: int) -> Values:
    """Gives the mask of the rows that are accurate. Derivatives are as `differentiate` has them for `order`.

    With an `order` of 0 there is only the slope.
    """
    at, slopes = table.derivatives, _gradient(value, inputs)
    table.value[rows], accurate = value.value, _is_accurate(value, slopes, inputs)
    # A bound of the first order holds only while it is small.
    accurate &= _error(value) <= 2.0**-20 * np.abs(value.value) + _NEGLIGIBLE
    for i, slope in enumerate(slopes):
        if not order:
            at.slope[rows, i] = slope.value
            continue
        seconds = _gradient(slope, inputs)
        at.slope[rows, i], at.second[rows, i] = slope.value, seconds[i].value
        accurate &= _is_accurate(slope, seconds, inputs)
        for j, second in enumerate(seconds if order > 1 else ()):
            at.hessian[rows, i, j] = second.value
            if order > 2:
                thirds = _gradient(second, inputs)
                accurate &= _is_accurate(second, thirds, inputs)
                if i == j:
                    at.third_size[rows, i] = np.abs(thirds[i].value)
    return accurate


def _evaluate(
    function: Callable[..., Any], columns: Sequence[Values], rows: Values, table: TwinValues, order: int
) -> None:
    inputs = [leaf(column[rows], DTypeLimits(_STEP_ERROR, 0, math.inf, every_step=True)) for column in columns]
    doubtful = np.zeros(len(rows), bool)
    result = function(*(ArrayBall(each, doubtful) for each in inputs))
    value = result.traced if isinstance(result, ArrayBall) else Traced(np.full(len(rows), _operand(result)))
    table.accepted[rows] = _fill(table, rows, value, inputs, order) & ~doubtful


def twin_values(function: Callable[..., Any], columns: Sequence[Values], order: int) -> TwinValues:
    """`function` takes a ball for each of the `columns` of float64 numbers."""
    count = len(columns[0])
    table = TwinValues(np.zeros(count), PointDerivatives.zeros(count, len(columns), float), np.zeros(count, bool))
    ordinary = np.logical_and.reduce([np.isfinite(column) & (column != 0) for column in columns])
    ctx.prec = 128
    for start in range(0, count, _BLOCK):
        waiting = [start + ordinary[start : start + _BLOCK].nonzero()[0]]
        for _ in range(_MOST_BRANCHES):
            if not waiting:
                break
            rows = waiting.pop()
            try:
                with Workspace(np.float64).entered(), np.errstate(all="ignore"):
                    _evaluate(function, columns, rows, table, order)
            except _Branch as branch:
                waiting += [rows[branch.holds], rows[~branch.holds]]
            except MemoryError:
                raise
            except Exception:
                # This branch does something that only a real ball can, so its points stay with Arb.
                continue
        progress.advance(start / count)
    table.derivatives.has_slope[:] = table.accepted
    table.derivatives.has_hessian[:] = table.accepted & (order > 2)
    return table
