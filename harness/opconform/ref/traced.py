"""An array that remembers how it was computed.

A reference written in plain numpy on these yields its derivatives, by reverse accumulation, and a bound on how far
each element moves when the inputs move by one rounding. Derivatives are computed on the same type, so they can be
differentiated again and carry such a bound too.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import NDArray

#: An argument of an array reference: a traced array of floats, or a numpy array of integers or booleans.
Tensor: TypeAlias = Any
Values = NDArray[Any]

#: Stands for "any amount" in a doubt. It is finite, so that a zero factor still cancels it.
ANY = np.sqrt(np.sqrt(np.finfo(np.longdouble).max))

# The doubts: bounds on the absolute error that an honest kernel may have in each element.
ROUNDING = "rounding"  # from one rounding of each input
SPILL = "spill"  # from intermediate results beyond the dtype's normal range
SLACK = "slack"  # from the choice of a subgradient at a kink
DRIFT = "drift"  # from long sums on the way, in roundings of their accumulator
_LONG_SUM = 256

#: The rule for each numpy function and ufunc; `rules` fills it.
RULES: dict[Any, Callable[..., Any]] = {}
_serial = itertools.count()


class Edge(NamedTuple):
    parent: "Traced"
    spread: Callable[[Values], Values]  # takes a bound on the parent's error to one on the child's
    pull: Callable[["Traced"], Any]  # takes the child's cotangent to the parent's


class Traced(NDArrayOperatorsMixin):
    """`limits` and `u` are the judged dtype's normal range and rounding; `terms` the longest sum that led here."""

    def __init__(self, value: Any, edges: Sequence[Edge] = (), *, arithmetic: bool = False, terms: int = 1) -> None:
        value = np.asarray(value)
        self.value: Values = value.astype(np.clongdouble if value.dtype.kind == "c" else np.longdouble, copy=False)
        self.edges = edges
        self.serial = next(_serial)
        self.arithmetic, self.summed = arithmetic, terms
        self.terms: int = max([terms, *(edge.parent.terms for edge in edges)])
        self.limits: tuple[float, float] | None = next((e.parent.limits for e in edges if e.parent.limits), None)
        self.u: float = max((edge.parent.u for edge in edges), default=0.0)
        self.doubts: dict[str, Values] = {}
        #: Whether anything on the way overflowed. A zero slope cancels a doubt, but not an infinity.
        self.overflowed: bool = any(edge.parent.overflowed for edge in edges)
        for edge in edges:
            for name, amount in edge.parent.handed_on():
                self.overflowed |= name == SPILL and bool((amount >= ANY).any())
                self.doubt(name, edge.spread(amount))

    def doubt(self, name: str, amount: Any) -> "Traced":
        total = self.doubts.get(name, 0) + amount
        if total.shape != self.shape:
            total = np.broadcast_to(total, self.shape)
        if not np.isfinite(total).all():
            total = np.where(np.isnan(total) | ~np.isfinite(self.value), 0, np.minimum(total, ANY))
        self.doubts[name] = total
        return self

    def handed_on(self) -> Iterator[tuple[str, Values]]:
        """The doubts of this array as an intermediate result. The last one may leave the range without excuse."""
        yield from self.doubts.items()
        if self.summed >= _LONG_SUM:
            yield DRIFT, math.sqrt(self.summed) * np.abs(self.value)
        if self.arithmetic and self.limits and self.size:
            size, (tiny, largest) = np.abs(self.value), self.limits
            over, under = (size > largest) & (size < np.inf), (size < tiny) & (size > 0)
            if over.any() or under.any():
                yield SPILL, np.where(over, ANY, np.where(under, size, 0))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        return _dispatch(ufunc if method == "__call__" else getattr(ufunc, method), inputs, options)

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        return _dispatch(function, args, options)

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

    shape: Any = property(lambda self: self.value.shape)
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


def leaf(values: Values, u: float, limits: tuple[float, float]) -> Traced:
    """An input, which one rounding moves by `u` of its size."""
    node = Traced(values)
    node.limits, node.u = limits, u
    return node.doubt(ROUNDING, u * np.abs(node.value))


def _dispatch(function: Any, args: Sequence[Any], options: dict[str, Any]) -> Any:
    # `x += y` binds x to a new array.
    options = {name: value for name, value in options.items() if name != "out"}
    if function in RULES:
        return RULES[function](*args, **options)
    result = function(*plain(tuple(args)), **{name: plain(value) for name, value in options.items()})
    parts = result if isinstance(result, tuple) else (result,)
    if any(np.asarray(part).dtype.kind in "fc" for part in parts):
        raise TypeError(f"numpy's {function.__name__} has no derivative rule; compose it from others, or use ref.plain")
    return result


def _gather(values: Values, index: Values) -> Values:
    """Flat indexing, in which -1 gives zero."""
    return np.asarray(np.append(values, 0)[index])


def _scatter(values: Values, index: Values, shape: tuple[int, ...]) -> Values:
    total = np.zeros(int(np.prod(shape)) + 1, values.dtype)
    np.add.at(total, index.ravel(), values.ravel())
    return total[:-1].reshape(shape)


def _gathering(parent: Traced, index: Values) -> Edge:
    return Edge(parent, lambda doubt: _gather(doubt, index), lambda g: scattered(g, index, parent.shape))


def scattered(source: Traced, index: Values, shape: tuple[int, ...]) -> Traced:
    """An array of `shape`, in which each element of `source` is added at its flat index."""
    edge = Edge(
        source,
        lambda doubt: _scatter(doubt, index, shape),
        lambda g: Traced(_gather(g.value, index), [_gathering(g, index)]),
    )
    terms = int(np.bincount(index[index >= 0]).max(initial=1))
    return Traced(_scatter(source.value, index, shape), [edge], terms=terms)


def moved(function: Callable[..., Any], *items: Any) -> Any:
    """Apply a function that only moves elements or fills in zeros, by applying it to their positions."""
    parents = [lift(item) for item in items]
    starts = list(itertools.accumulate((parent.size for parent in parents), initial=1))
    source = np.concatenate([np.zeros(1, np.longdouble), *(parent.value.ravel() for parent in parents)])
    spans = list(zip(parents, starts, starts[1:], strict=False))

    def gathered(index: Any) -> Traced:
        index = np.asarray(index)
        edges = [_gathering(p, np.where((index >= low) & (index < high), index - low, -1)) for p, low, high in spans]
        return Traced(source[index], edges)

    result = function(*(np.arange(low, high).reshape(parent.shape) for parent, low, high in spans))
    return [gathered(part) for part in result] if isinstance(result, (list, tuple)) else gathered(result)


def pull_back(outputs: Sequence[Any], cotangents: Sequence[Traced], inputs: Sequence[Traced]) -> list[Traced]:
    """The gradient of sum(Re(conj(cotangent) * output)) by each input."""
    nodes: dict[int, Traced] = {}
    waiting = [output for output in outputs if isinstance(output, Traced)]
    while waiting:
        node = waiting.pop()
        if node.serial not in nodes:
            nodes[node.serial] = node
            waiting.extend(edge.parent for edge in node.edges)
    leading = {node.serial for node in inputs}
    for serial in sorted(nodes):
        if any(edge.parent.serial in leading for edge in nodes[serial].edges):
            leading.add(serial)
    totals: dict[int, Any] = {}

    def give(node: Traced, share: Traced) -> None:
        share = share if node.dtype.kind == "c" else share.real
        totals[node.serial] = totals[node.serial] + share if node.serial in totals else share

    for output, cotangent in zip(outputs, cotangents, strict=True):
        if isinstance(output, Traced):
            give(output, cotangent)
    for serial in sorted(nodes, reverse=True):
        for edge in nodes[serial].edges if serial in totals else ():
            if edge.parent.serial in leading:
                give(edge.parent, edge.pull(totals[serial]))
    return [totals[node.serial] if node.serial in totals else Traced(np.zeros_like(node.value)) for node in inputs]
