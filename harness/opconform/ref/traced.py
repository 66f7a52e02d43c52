"""An array that remembers how it was computed.

A reference written in plain numpy on these yields its derivatives, by reverse accumulation, and a bound on how far
each element moves when the inputs move by one rounding. Derivatives are computed on the same type, so they can be
differentiated again and carry such a bound too.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import NDArray

#: An argument of an array reference: a traced array of floats, or a numpy array of integers or booleans.
Tensor: TypeAlias = Any
Values = NDArray[Any]

#: Stands for "any amount" in a bound. It is finite, so that a zero factor still cancels it.
UNBOUNDED = np.sqrt(np.sqrt(np.finfo(np.longdouble).max))
_LONG_SUM = 256
_ZERO = np.zeros(1, np.longdouble)

#: The rule for each numpy function and ufunc. The modules `arrays`, `pointwise` and `reductions` fill it.
RULES: dict[Any, Callable[..., Any]] = {}
_serial = itertools.count()


class Bound(StrEnum):
    """The sources of the absolute error that a correct kernel may have in an element."""

    ROUNDING = auto()  # one rounding of each input
    OUT_OF_RANGE = auto()  # intermediate results beyond the dtype's normal range
    SUBGRADIENT = auto()  # the choice of a slope at a kink
    ACCUMULATION = auto()  # long sums on the way, in roundings of their accumulator


def extended(values: Any) -> Values:
    array: Values = np.asarray(values)
    return array.astype(np.clongdouble if array.dtype.kind == "c" else np.longdouble, copy=False)


def some(mask: Any) -> bool:
    """As `np.any`, which on a small array takes five times as long."""
    return bool(np.count_nonzero(mask))


def all_finite(values: Any) -> bool:
    finite = np.isfinite(values)
    return bool(np.count_nonzero(finite) == finite.size)


def _may_leave_range(sizes: Values, limits: tuple[float, float]) -> bool:
    """A quick test, which only zeros and normal numbers are sure to pass."""
    return some(sizes > limits[1]) or some(sizes[sizes < limits[0]])


class Edge(NamedTuple):
    parent: "Traced"
    propagate: Callable[[Values], Values]  # takes a bound on the parent's error to one on the child's
    backward: Callable[["Traced"], Any]  # takes the child's cotangent to the parent's


class Traced(NDArrayOperatorsMixin):
    """`arithmetic` marks a result that can leave the dtype's range. `terms` is how many numbers each element sums."""

    def __init__(self, value: Any, edges: Sequence[Edge] = (), *, arithmetic: bool = False, terms: int = 1) -> None:
        self.value = extended(value)
        self.shape: Any = self.value.shape
        self.edges = edges
        self.serial = next(_serial)
        self.arithmetic = arithmetic
        self.terms = self.longest_sum = terms
        #: The least normal number and the largest number of the dtype being judged. A constant has none.
        self.limits: tuple[float, float] | None = None
        self.unit_roundoff = 0.0
        self.bounds: dict[Bound, Values] = {}
        #: Whether anything on the way overflowed. A zero slope cancels a bound, but not an infinity.
        self.overflowed = False
        self._operand_bounds: list[tuple[Bound, Values]] | None = None
        for parent, propagate, _ in edges:
            if self.limits is None:
                self.limits, self.unit_roundoff = parent.limits, parent.unit_roundoff
            if parent.longest_sum > self.longest_sum:
                self.longest_sum = parent.longest_sum
            self.overflowed |= parent.overflowed
            for kind, amount in (*parent.bounds.items(), *parent.operand_bounds()):
                if kind is Bound.OUT_OF_RANGE and not self.overflowed:
                    self.overflowed = some(amount >= UNBOUNDED)
                self.widen(kind, propagate(amount))

    def widen(self, kind: Bound, amount: Any) -> "Traced":
        """Add `amount` to one of the bounds."""
        total = self.bounds[kind] + amount if kind in self.bounds else amount
        if total.shape != self.shape:
            total = np.broadcast_to(total, self.shape)
        if not all_finite(total):
            total = np.where(np.isnan(total) | ~np.isfinite(self.value), 0, np.minimum(total, UNBOUNDED))
        self.bounds[kind] = total
        return self

    def operand_bounds(self) -> list[tuple[Bound, Values]]:
        """What this array adds to its bounds as an intermediate result. A final one has no such excuse."""
        if self._operand_bounds is None:
            self._operand_bounds = added = []
            if self.terms >= _LONG_SUM:
                added.append((Bound.ACCUMULATION, math.sqrt(self.terms) * np.abs(self.value)))
            if self.arithmetic and self.limits and _may_leave_range(size := np.abs(self.value), self.limits):
                over, under = (size > self.limits[1]) & (size < np.inf), (size < self.limits[0]) & (size > 0)
                if some(over) or some(under):
                    added.append((Bound.OUT_OF_RANGE, np.where(over, UNBOUNDED, np.where(under, size, 0))))
        return self._operand_bounds

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        return _dispatch(ufunc if method == "__call__" else getattr(ufunc, method), inputs, options)

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        return _dispatch(function, args, dict(options))

    def __array__(self, *args: Any, **options: Any) -> Values:
        raise TypeError("a traced array cannot become a numpy array; use np.stack or ref.put, or else ref.plain")

    def __getitem__(self, index: Any) -> Any:
        return moved(lambda positions: positions[index], self)

    def __len__(self) -> int:
        return len(self.value)

    def __iter__(self) -> Iterator[Any]:
        return (self[position] for position in range(len(self)))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __repr__(self) -> str:
        return f"Traced({self.value!r})"

    def __getattr__(self, name: str) -> Any:
        """Methods such as `sum` and `swapaxes` are numpy's functions of the same name."""
        if name.startswith("_") or not callable(getattr(np.ndarray, name, None)) or not hasattr(np, name):
            raise AttributeError(f"a traced array has no attribute {name}")
        return lambda *args, **options: getattr(np, name)(self, *args, **options)

    def reshape(self, *shape: Any) -> Any:
        return moved(lambda positions: positions.reshape(*shape), self)

    def transpose(self, *axes: Any) -> Any:
        return moved(lambda positions: positions.transpose(*axes), self)

    ndim: Any = property(lambda self: self.value.ndim)
    size: Any = property(lambda self: self.value.size)
    dtype: Any = property(lambda self: self.value.dtype)
    real: Any = property(np.real)
    imag: Any = property(np.imag)
    T: Any = property(np.transpose)
    mT: Any = property(lambda self: np.swapaxes(self, -1, -2))


def plain(item: Any) -> Any:
    """The values of a traced array as a numpy array: a constant, through which no derivative flows."""
    if isinstance(item, (list, tuple)):
        return type(item)(plain(entry) for entry in item)
    return item.value if isinstance(item, Traced) else item


def lift(item: Any) -> Traced:
    return item if isinstance(item, Traced) else Traced(item)


def leaf(values: Values, unit_roundoff: float, limits: tuple[float, float]) -> Traced:
    """An input, which one rounding moves by `unit_roundoff` of its size."""
    node = Traced(values)
    node.limits, node.unit_roundoff = limits, unit_roundoff
    return node.widen(Bound.ROUNDING, unit_roundoff * np.abs(node.value))


def _dispatch(function: Any, args: Sequence[Any], options: dict[str, Any]) -> Any:
    # `x += y` binds x to a new array.
    options.pop("out", None)
    if function in RULES:
        return RULES[function](*args, **options)
    result = function(*plain(tuple(args)), **{name: plain(value) for name, value in options.items()})
    parts = result if isinstance(result, tuple) else (result,)
    if any(np.asarray(part).dtype.kind in "fc" for part in parts):
        raise TypeError(f"numpy's {function.__name__} has no derivative rule; compose it from others, or use ref.plain")
    return result


def _gather(values: Values, index: Values) -> Values:
    """Flat indexing, in which -1 gives zero."""
    return np.asarray(np.concatenate((values.ravel(), _ZERO))[index])


def _scatter(values: Values, index: Values, shape: tuple[int, ...]) -> Values:
    total = np.zeros(math.prod(shape) + 1, values.dtype)
    np.add.at(total, index.ravel(), values.ravel())
    return total[:-1].reshape(shape)


def _gathering(parent: Traced, index: Values) -> Edge:
    return Edge(parent, lambda bound: _gather(bound, index), lambda g: scattered(g, index, parent.shape))


def scattered(source: Traced, index: Values, shape: tuple[int, ...]) -> Traced:
    """An array of `shape`, in which each element of `source` is added at its flat index."""
    edge = Edge(
        source,
        lambda bound: _scatter(bound, index, shape),
        lambda g: Traced(_gather(g.value, index), [_gathering(g, index)]),
    )
    terms = int(np.bincount(index[index >= 0]).max(initial=1))
    return Traced(_scatter(source.value, index, shape), [edge], terms=terms)


def moved(function: Callable[..., Any], *items: Any) -> Any:
    """Apply a function that only moves elements or fills in zeros, by applying it to their positions."""
    parents = [lift(item) for item in items]
    starts = list(itertools.accumulate((parent.size for parent in parents), initial=1))
    source = np.concatenate([_ZERO, *(parent.value.ravel() for parent in parents)])
    spans = list(zip(parents, starts, starts[1:], strict=False))

    def gathered(index: Any) -> Traced:
        index = np.asarray(index)
        if len(parents) == 1:
            return Traced(source[index], [_gathering(parents[0], np.asarray(index - 1))])
        edges = [_gathering(p, np.where((index >= low) & (index < high), index - low, -1)) for p, low, high in spans]
        return Traced(source[index], edges)

    result = function(*(np.arange(low, high).reshape(parent.shape) for parent, low, high in spans))
    return [gathered(part) for part in result] if isinstance(result, (list, tuple)) else gathered(result)


def _nodes_between(inputs: Sequence[Traced], outputs: Sequence[Any]) -> dict[int, Traced]:
    """The inputs and all on a path from one of them to an output, by serial. A node comes after its parents."""
    ancestors: dict[int, Traced] = {}
    waiting = [output for output in outputs if isinstance(output, Traced)]
    while waiting:
        node = waiting.pop()
        if node.serial not in ancestors:
            ancestors[node.serial] = node
            waiting.extend(edge.parent for edge in node.edges)
    between = {node.serial: node for node in inputs}
    for serial, node in sorted(ancestors.items()):
        if any(edge.parent.serial in between for edge in node.edges):
            between[serial] = node
    return between


def pull_back(outputs: Sequence[Any], cotangents: Sequence[Traced], inputs: Sequence[Traced]) -> list[Traced]:
    """The gradient of sum(Re(conj(cotangent) * output)) by each input. Inputs are leaves."""
    nodes = _nodes_between(inputs, outputs)
    totals: dict[int, Any] = {}

    def give(node: Traced, share: Traced) -> None:
        if share.dtype.kind == "c" and node.dtype.kind != "c":
            share = share.real
        totals[node.serial] = totals[node.serial] + share if node.serial in totals else share

    for output, cotangent in zip(outputs, cotangents, strict=True):
        if isinstance(output, Traced):
            give(output, cotangent)
    for node in reversed(nodes.values()):
        for edge in node.edges:
            if edge.parent.serial in nodes:
                give(edge.parent, edge.backward(totals[node.serial]))
    return [totals[node.serial] if node.serial in totals else Traced(np.zeros_like(node.value)) for node in inputs]
