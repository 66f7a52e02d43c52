"""An array that remembers how it was computed.

A reference written in plain numpy on these yields its derivatives, by reverse accumulation, and a bound on how far
each element moves when the inputs move by one rounding. Derivatives are computed on the same type, so they can be
differentiated again and carry such a bound too.
"""

import itertools
import math
import operator
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import NDArray

from .workspace import VERY_LARGE, workspace

#: An argument of an array reference: a traced array of floats, or a numpy array of integers or booleans.
Tensor: TypeAlias = Any
Values = NDArray[Any]

LONG_SUM = 256
_FLOAT32 = np.finfo(np.float32)

#: The rule for each numpy function and ufunc. The modules `moves`, `pointwise` and `reductions` fill it.
RULES: dict[Any, Callable[..., Any]] = {}
_serial = itertools.count()


class Bound(StrEnum):
    """The sources of the absolute error that a correct kernel may have in an element."""

    ROUNDING = auto()  # one rounding of each input, all in the worst direction
    OUT_OF_RANGE = auto()  # intermediate results beyond the dtype's normal range
    SUBGRADIENT = auto()  # the choice of a slope at a kink
    ACCUMULATION = auto()  # long sums on the way, in roundings of their accumulator
    # Only half types have the rest.
    VARIANCE = auto()  # one rounding of each input and each intermediate result: the sum of their squared effects
    SHARED = auto()  # with its sign, the effect of roundings that many elements have in common, as of a row's mean

    def weigh(self, slope: Any) -> Any:
        """What a slope multiplies this bound by."""
        return slope if self is _SHARED else slope * slope if self is _VARIANCE else np.abs(slope)


# Looking a member up in its enum costs as much as numpy's work on a small array.
_OUT_OF_RANGE, _VARIANCE, _SHARED = Bound.OUT_OF_RANGE, Bound.VARIANCE, Bound.SHARED


class DTypeLimits(NamedTuple):
    """Of the dtype being judged."""

    unit_roundoff: float
    tiny: float  # the least normal number
    max: float
    every_step: bool = False  # `ROUNDING` has a rounding of each intermediate result too

    @property
    def is_half(self) -> bool:
        return self.unit_roundoff > 2.0**-24

    @property
    def underflow(self) -> float:
        """The most that a result loses below the normal range. No hardware flushes float16."""
        return 2 * self.unit_roundoff * self.tiny if self.tiny > float(_FLOAT32.tiny) else self.tiny

    @property
    def largest_sum(self) -> float:
        """Half types accumulate in float32."""
        return max(self.max, float(_FLOAT32.max))


def extended(values: Any) -> Values:
    """In the workspace's precision."""
    array: Values = np.asarray(values)
    current = workspace()
    if array.dtype.type is current.real:
        return array
    return array.astype(current.complex if array.dtype.kind == "c" else current.real, copy=False)


def some(mask: Any) -> bool:
    """As `np.any`, which on a small array takes five times as long."""
    return bool(np.count_nonzero(mask))


def all_finite(values: Any) -> bool:
    finite = np.isfinite(values)
    return bool(np.count_nonzero(finite) == finite.size)


def fits_float32(bound: Values) -> bool:
    """Whether a bound in float64 can be kept in float32. It needs few digits, but may need the range."""
    if bound.dtype != np.float64:
        return False
    sizes = np.abs(bound) if (least := bound.min()) < 0 else bound
    return bool(sizes.max() < 1e30 and (least > 1e-30 or not sizes[sizes <= 1e-30].any()))


def reserve(shape: Sequence[int]) -> None:
    """Before an array of this shape is computed, with its bounds."""
    if (size := math.prod(shape)) >= VERY_LARGE:
        workspace().reserve(3 * size * np.dtype(workspace().real).itemsize)


class Edge(NamedTuple):
    parent: "Traced"
    propagate: Callable[[Values, Bound], Values]  # takes a bound on the parent's error to one on the child's
    backward: Callable[["Traced"], Any]  # takes the child's cotangent to the parent's
    repeats: bool = False  # each element of the parent reaches several of the child


class Traced(NDArrayOperatorsMixin):
    """`arithmetic` marks a result that can leave the dtype's range, and `rounded` one that a kernel may round.

    `terms` is how many numbers each element sums. With `carry` off, the caller sets the bounds.
    """

    #: Of the dtype being judged. A constant has none.
    judged: DTypeLimits | None = None
    is_half = False
    #: Whether it holds only inputs, perhaps moved. Its bounds then follow from its values, and are made on demand.
    is_input = False
    #: Whether it is a sum that a kernel keeps in its accumulator for the next step.
    in_accumulator = False
    #: Of a long sum: the errors that all point one way, in roundings of the accumulator.
    drift: Values | float = 0
    #: Whether anything on the way overflowed. A zero slope cancels a bound, but not an infinity.
    overflowed = False
    #: Whether a sum on the way would overflow in an accumulator of the half type itself.
    sum_overflowed = False
    #: Whether a partial product on the way fell below the normal range. The whole product may then be zero.
    product_underflowed = False
    _operand_bounds: list[tuple[Bound, Values]] | None = None

    def __init__(
        self,
        value: Any,
        edges: Sequence[Edge] = (),
        *,
        arithmetic: bool = False,
        rounded: bool = False,
        terms: int = 1,
        carry: bool = True,
    ) -> None:
        self.value = extended(value)
        self.shape: Any = self.value.shape
        self.edges = edges
        self.serial = next(_serial)
        self.arithmetic = arithmetic
        self.terms = self.longest_sum = self.latest_sum = terms
        self._bounds: dict[Bound, Values] = {}
        for edge in edges:
            self.inherit(edge.parent)
            if carry:
                self.carry(edge)
        if rounded and self.is_half:
            self.widen(Bound.VARIANCE, np.square(self.unit_roundoff * self.value.real))
        elif rounded and self.judged and self.judged.every_step:
            self.widen(Bound.ROUNDING, self.unit_roundoff * np.abs(self.value))

    def inherit(self, parent: "Traced") -> None:
        """What holds of the whole way to an array, and not of single elements."""
        if self.judged is None:
            self.judged, self.is_half = parent.judged, parent.is_half
        if parent.longest_sum > 1:
            self.longest_sum = max(self.longest_sum, parent.longest_sum)
            self.latest_sum = self.terms if self.terms > 1 else max(self.latest_sum, parent.latest_sum)
        if parent.overflowed:
            self.overflowed = True
        if parent.sum_overflowed:
            self.sum_overflowed = True
        if parent.product_underflowed:
            self.product_underflowed = True

    def carry(self, edge: Edge) -> None:
        """Add what the errors of the edge's parent do to this array."""
        parent = edge.parent
        bounds = parent.bounds
        if edge.repeats and parent.is_half and Bound.VARIANCE in bounds and not parent.is_input:
            # Its own roundings are added to what it inherits, since the inherited part may cancel later.
            shared = bounds.get(Bound.SHARED, 0)
            own = np.maximum(
                bounds[Bound.VARIANCE] - shared * shared, np.square(parent.unit_roundoff * parent.value.real)
            )
            bounds = {**bounds, Bound.SHARED: shared + np.copysign(np.sqrt(own), shared)}
        for kind, amount in (*bounds.items(), *parent.operand_bounds()):
            if kind is _OUT_OF_RANGE and not self.overflowed:
                self.overflowed = some(amount >= workspace().unbounded)
            self.widen(kind, edge.propagate(amount, kind))

    @property
    def bounds(self) -> dict[Bound, Values]:
        if not self.is_input or self._bounds:
            return self._bounds
        rounding = self._finite(self.unit_roundoff * np.abs(self.value))
        bounds = {Bound.ROUNDING: rounding}
        if self.is_half:
            bounds[Bound.VARIANCE] = rounding * rounding
        if self.value.size < VERY_LARGE:
            self._bounds = bounds
        return bounds

    @property
    def limits(self) -> tuple[float, float] | None:
        """The least normal number and the largest number of the dtype being judged."""
        return (self.judged.tiny, self.judged.max) if self.judged else None

    @property
    def unit_roundoff(self) -> float:
        return self.judged.unit_roundoff if self.judged else 0.0

    def squared_deviation(self) -> Any:
        """The variance counts shared roundings too, but as if a sum averaged them out."""
        bounds = self.bounds
        variance = bounds.get(Bound.VARIANCE, 0)
        return np.maximum(variance, np.square(bounds[Bound.SHARED])) if Bound.SHARED in bounds else variance

    def _finite(self, bound: Values) -> Values:
        if all_finite(bound):
            return bound
        most = workspace().unbounded
        return np.where(np.isnan(bound) | ~np.isfinite(self.value), 0, np.clip(bound, -most, most))

    def widen(self, kind: Bound, amount: Any) -> "Traced":
        """Add `amount` to one of the bounds."""
        if self.is_input:
            self._bounds, self.is_input = self.bounds, False
        total = self._bounds[kind] + amount if kind in self._bounds else amount
        if total.dtype is not self.value.dtype:
            total = extended(np.abs(total) if total.dtype.kind == "c" else total)
        if total.shape == self.shape:
            self._bounds[kind] = self._finite(total)
        else:
            self._bounds[kind] = np.broadcast_to(self._finite(total), self.shape)
        return self

    def with_half_rounding(self, size: Any) -> "Traced":
        """In a half type, with the error of one more rounding at this size, which all elements may have alike."""
        if not self.is_half:
            return self
        rounding = extended(self.unit_roundoff * np.abs(size))
        shared = np.copysign(rounding, self.bounds.get(Bound.SHARED, 1))
        return self.widen(Bound.VARIANCE, rounding * rounding).widen(Bound.SHARED, shared)

    def operand_bounds(self) -> list[tuple[Bound, Values]]:
        """What this array adds to its bounds as an intermediate result. A final one has no such excuse."""
        if self._operand_bounds is None:
            self._operand_bounds = added = []
            if self.terms >= LONG_SUM:
                added.append((Bound.ACCUMULATION, math.sqrt(self.terms) * np.abs(self.value) + self.drift))
            if self.arithmetic and (judged := self.judged) and judged.tiny:
                size, largest = np.abs(self.value), judged.largest_sum if self.in_accumulator else judged.max
                over, under = size > largest, size < judged.tiny
                if (some(over) and some(over := over & (size < np.inf))) or (some(under) and some(size[under])):
                    lost = np.where(under, np.minimum(size, judged.underflow), 0)
                    added.append((Bound.OUT_OF_RANGE, np.where(over, workspace().unbounded_beside(size[over]), lost)))
        return self._operand_bounds

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        return _dispatch(ufunc if method == "__call__" else getattr(ufunc, method), inputs, options)

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        return _dispatch(function, args, dict(options))

    def __array__(self, *args: Any, **options: Any) -> Values:
        raise TypeError("a traced array cannot become a numpy array; use np.stack or ref.put, or else ref.plain")

    def __getitem__(self, index: Any) -> Any:
        return RULES[operator.getitem](self, index)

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
        return np.reshape(self, shape[0] if len(shape) == 1 else shape)

    def transpose(self, *axes: Any) -> Any:
        return np.transpose(self, axes[0] if len(axes) == 1 else axes or None)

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


def leaf(values: Values, judged: DTypeLimits) -> Traced:
    """An input, which one rounding moves by the unit roundoff of its size."""
    node = Traced(values)
    node.judged, node.is_half, node.is_input = judged, judged.is_half, True
    return node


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
