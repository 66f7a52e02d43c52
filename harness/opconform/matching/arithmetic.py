"""The rounding model: what honest arithmetic may do to each step of a definition that is evaluated in float64.

An evaluator hands every step to an `Arithmetic`. `ExactArithmetic` changes nothing, and gives the true result. Each
`SampledArithmetic` rounds in another way, and gives one sample of what a right kernel could return.
"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol

import numpy as np

from ..dtypes import numpy_dtype
from ..errors import Incomplete
from .formats import HALF_TYPES, bits_of, format_of, part_of
from .hardware import TF32_BITS, Precisions

#: An array of the framework, in float64 or complex128.
Wide = Any

#: float32 and float64 are modelled coarser by this many bits. That leaves room for another algorithm, and for the error
#: of the true result itself. Their faults are hundreds of roundings large, while those of half types may be one or two.
_SPARE_BITS = 2
_FINEST_BITS = bits_of("float64") - _SPARE_BITS
#: Libraries compute exp, tanh, erf and the like to a few ULP.
_BITS_LOST_IN_FUNCTIONS = 1
#: An accumulator with this many more bits than its terms adds no error worth the cost of finding it.
_NEGLIGIBLE_BITS = 11
#: Tensor cores truncate their accumulator about once in this many terms.
_TERMS_PER_TRUNCATION = 32
#: In a sample that may flip decisions, their operands are this many times as far from the truth.
_DECISION_GAIN = 4
#: Operands that are further than this share from the truth's come after a flip, and are no longer the same numbers.
_DIVERGED = 0.1
#: A shorter sum is not one that a kernel's backward pass stores, or gets in another way.
LEAST_BACKWARD_TERMS = 8


def no_rounding_model(what: object) -> Incomplete:
    return Incomplete(
        f"the definition uses {what}, which has no rounding model; write that step with plainer operators"
    )


class ArrayOps(Protocol):
    """What the model needs of a framework."""

    xp: Any  # a namespace with abs, sqrt, where, isfinite and nan_to_num

    def round(self, values: Wide, bits: int, least: float, scale: float, overwrite: bool) -> Wide:
        """`values * scale` rounded to `bits` bits and, unless that is 0, to a multiple of `least`; over `scale`."""

    def cast(self, values: Wide, dtype: str) -> Wide:
        """Rounded to the dtype, and widened again."""

    def normal(self, like: Wide, seed: int) -> Wide: ...

    def copy(self, values: Wide) -> Wide: ...


class Decision(Enum):
    """A step whose result jumps, so that a rounding before it may have an effect of any size."""

    ORDER = auto()  # a comparison, an argmax, a floor, a cast to an integer
    ORDER_WITH_FREE_TIES = auto()  # a top-k or an unstable sort
    EQUALITY = auto()


@dataclass(frozen=True)
class Accumulation:
    """A sum or a product of many terms."""

    dtype: str
    terms: Any  # how many; a number, or one for each element
    squares: Callable[[], Wide]  # the sum of the squared terms
    term_bits: int  # the terms or the result are rounded to this many bits anyway
    in_own_dtype: bool = False  # as atomic additions are; otherwise in float32 at least


class Arithmetic:
    """Leaves every step exact. A method that is given a fresh result may overwrite it."""

    def result(self, values: Wide, dtype: str) -> Wide:
        return values

    def function(self, compute: Callable[[Wide], Wide], argument: Wide, dtype: str, is_exponential: bool) -> Wide:
        """A transcendental function, or several elementwise steps in one operator."""
        return compute(argument)

    def constant(self, values: Wide | float, dtype: str) -> Wide:
        """Numbers that are known exactly, and are then stored in the dtype."""
        return values

    def operand(self, values: Wide, dtype: str, held_bits: int) -> tuple[Wide, int]:
        """A factor of a matrix product or a convolution, and the bits that it was rounded to here."""
        return values, _FINEST_BITS

    def saved(self, values: Wide, held_bits: int) -> Wide:
        """An activation that a kernel may keep in half precision for its backward pass."""
        return values

    def accumulated(self, values: Wide, accumulation: Accumulation) -> Wide:
        return values

    def backward_sum(self, values: Wide, dtype: str, is_along_rows: bool) -> Wide:
        """A kernel may get one from stored partial sums; or along rows from its stored output, as in attention."""
        return values

    def decided(self, operands: Sequence[Wide], dtype: str, decision: Decision) -> Sequence[Wide]:
        """The operands on which the decision is to be made."""
        return operands

    def transformed(self, values: Wide, axes: Sequence[int], dtype: str) -> Wide:
        """A fast Fourier transform. Each of its stages spreads its roundings over all elements."""
        stages = 3 * math.log2(math.prod(values.shape[axis] for axis in axes) + 1)
        squares = (abs(values) ** 2).mean(axis=tuple(axes), keepdims=True)
        return self.result(
            self.accumulated(values, Accumulation(dtype, stages, lambda: squares, bits_of(dtype))), dtype
        )


class ExactArithmetic(Arithmetic):
    """Keeps the operands of each decision, so that the samples can follow the same path."""

    def __init__(self, ops: ArrayOps) -> None:
        self._ops = ops
        self.decisions: list[list[Wide]] = []

    def decided(self, operands: Sequence[Wide], dtype: str, decision: Decision) -> Sequence[Wide]:
        self.decisions.append([each if _is_number(each) else self._ops.copy(each) for each in operands])
        return operands


class SampleKind(Enum):
    #: Each step is rounded on a grid with a random scale. Equal values still round alike, as they do in a kernel.
    SCALED = auto()
    #: Each step is rounded on its dtype's own grid. That shows a bias such as that of `x * 1.001` in bfloat16.
    PLAIN = auto()
    #: Only what the definition must round is rounded, and decisions may go the other way. In the others they do not.
    FLIPPING = auto()


def _is_number(operand: Wide) -> bool:
    return isinstance(operand, (int, float, complex))


def _modelled_bits(dtype: str) -> int:
    return bits_of(dtype) - _SPARE_BITS * (part_of(dtype) in ("float32", "float64"))


def _least_step(dtype: str) -> float:
    """Only float16 underflows at sizes that kernels meet."""
    return format_of(dtype).least if part_of(dtype) == "float16" else 0


class SampledArithmetic(Arithmetic):
    def __init__(
        self, ops: ArrayOps, precisions: Precisions, kind: SampleKind, exact: ExactArithmetic, seed: str
    ) -> None:
        self._ops, self._xp, self._kind = ops, ops.xp, kind
        self._precisions, self._hardware = precisions, precisions.hardware
        self._decisions: Iterator[list[Wide]] = iter(exact.decisions)
        self._random = random.Random(seed)

    def _normal(self, like: Wide) -> Wide:
        return self._ops.normal(like, self._random.getrandbits(31))

    def _shared_error(self, size: Any) -> Any:
        """A factor near 1 that is the same for all elements, for an error that does not average out."""
        return 1 + self._random.gauss(0, 1) * size

    def _to_bits(self, values: Wide, bits: int, least: float = 0, overwrite: bool = False) -> Wide:
        return self._ops.round(values, bits, least, self._random.uniform(0.5, 1), overwrite)

    def _to_dtype(self, values: Wide, dtype: str, overwrite: bool = False) -> Wide:
        bits = _modelled_bits(dtype)
        if self._kind is SampleKind.SCALED or bits == _FINEST_BITS:
            return self._to_bits(values, bits, _least_step(dtype), overwrite)
        cast = self._ops.cast(values, dtype)
        if self._kind is SampleKind.PLAIN:
            return self._xp.where(self._xp.isfinite(cast), cast, values)
        # A result that needs no rounding, such as a position, cannot flip a comparison.
        return self._xp.where(cast == values, values, self._to_bits(values, bits, _least_step(dtype)))

    def result(self, values: Wide, dtype: str) -> Wide:
        return self._to_dtype(values, dtype, overwrite=True)

    def function(self, compute: Callable[[Wide], Wide], argument: Wide, dtype: str, is_exponential: bool) -> Wide:
        bits, is_half = _modelled_bits(dtype), part_of(dtype) in HALF_TYPES
        # exp(x) is computed as exp2(x * log2(e)), and that product is rounded.
        values = compute(self._to_bits(argument, bits) if is_exponential and not is_half else argument)
        if is_exponential and (stated := self._hardware.exp_bits):
            values = self._to_bits(values, stated) * self._shared_error(2.0**-stated / 2)
        if is_half:
            return self.result(values, dtype)
        return self._to_bits(values, bits - _BITS_LOST_IN_FUNCTIONS, overwrite=True)

    def constant(self, values: Wide | float, dtype: str) -> Wide:
        sign = self._random.choice((-1, 1))
        if not _is_number(values):
            return values + sign * self._xp.nan_to_num(self._ops.cast(values, dtype) - values, posinf=0, neginf=0)
        if not isinstance(values, float) or not abs(values) < format_of(dtype).max:
            return values
        return values + sign * (float(np.array(values).astype(numpy_dtype(part_of(dtype)))) - values)

    def operand(self, values: Wide, dtype: str, held_bits: int) -> tuple[Wide, int]:
        half_type = self._precisions.half_type
        if part_of(dtype) == "float64":
            return values, _FINEST_BITS
        if half_type:
            # Also an operand that is half already may be scaled first, or its partial sums be stored in half.
            may_round_again = self._precisions.has_half_output and self._kind is SampleKind.SCALED
            if held_bits > bits_of(half_type) or may_round_again:
                return self._to_dtype(values, half_type), bits_of(half_type)
        elif self._hardware.tf32 and held_bits > TF32_BITS:
            # Some kernels truncate to TF32, which shrinks every operand.
            return self._to_bits(values, TF32_BITS) * self._shared_error(2.0**-TF32_BITS / 2), TF32_BITS
        return values, _FINEST_BITS

    def saved(self, values: Wide, held_bits: int) -> Wide:
        half_type = self._precisions.half_type
        if half_type and held_bits > bits_of(half_type) and self._kind is not SampleKind.FLIPPING:
            return self._to_dtype(values, half_type)
        return values

    def accumulated(self, values: Wide, accumulation: Accumulation) -> Wide:
        own_bits, stated = _modelled_bits(accumulation.dtype), self._hardware.accumulator_bits
        bits = own_bits if accumulation.in_own_dtype else max(own_bits, _modelled_bits("float32"))
        bits = min(bits, stated) if stated and own_bits < _FINEST_BITS else bits
        if bits - accumulation.term_bits >= _NEGLIGIBLE_BITS:
            return values
        xp, unit, terms = self._xp, 2.0**-bits, accumulation.terms
        squares, squared = xp.abs(accumulation.squares()), xp.abs(values) ** 2
        spread = xp.nan_to_num(unit * xp.sqrt(terms * (squares + squared) / 6), posinf=0)
        # Equal terms are rounded in the same direction again and again.
        has_equal_terms = xp.abs(squared - terms * squares) <= 1e-12 * squared
        values = xp.where(has_equal_terms, values * self._shared_error(unit * terms / 8), values)
        if self._hardware.accumulator_truncates and bits == stated:
            values = values * self._shared_error(unit * terms / (2 * _TERMS_PER_TRUNCATION))
        return values + spread * self._normal(values)

    def backward_sum(self, values: Wide, dtype: str, is_along_rows: bool) -> Wide:
        if self._kind is SampleKind.FLIPPING or not math.prod(values.shape):
            return values
        bits = _modelled_bits(self._precisions.half_type or dtype)
        squared = self._xp.nan_to_num(self._xp.abs(values) ** 2, posinf=0)
        # A sum that is small by chance has the error of its neighbours.
        spread = 2.0**-bits * (1 if is_along_rows else 1 / 3) * self._xp.sqrt(squared + squared.mean())
        return values + spread * self._normal(values)

    def decided(self, operands: Sequence[Wide], dtype: str, decision: Decision) -> Sequence[Wide]:
        exact = next(self._decisions, [])
        if list(map(_shape, exact)) != list(map(_shape, operands)):
            return operands
        if self._kind is not SampleKind.FLIPPING:
            return exact
        if decision is Decision.EQUALITY:
            return self._with_near_values_equal(operands, exact, dtype)
        moved = [self._amplified(sampled, true, dtype) for sampled, true in zip(operands, exact, strict=True)]
        if decision is Decision.ORDER_WITH_FREE_TIES:
            return list(map(self._with_ties_broken, moved))
        return moved

    def _with_ties_broken(self, values: Wide) -> Wide:
        size = self._xp.nan_to_num(abs(values), posinf=0)
        return values + (1e-13 * size + 1e-300) * self._normal(values)

    def _amplified(self, sampled: Wide, true: Wide, dtype: str) -> Wide:
        """A kernel rounds only once, so a flip that it could make must be likely in each of a few samples."""
        if _is_number(sampled):
            return self.constant(sampled, dtype)
        xp, error = self._xp, sampled - true
        size = xp.nan_to_num(xp.abs(true), posinf=0)
        return xp.where(xp.abs(error) <= _DIVERGED * (size + size.mean()), true + _DECISION_GAIN * error, sampled)

    def _with_near_values_equal(self, operands: Sequence[Wide], exact: Sequence[Wide], dtype: str) -> Sequence[Wide]:
        """Rounding parts equal values, which the sampled operands show, and joins near ones, which they seldom do."""
        if self._random.random() < 0.5:
            return operands
        moved = (self._amplified(sampled, true, dtype) - true for sampled, true in zip(operands, exact, strict=True))
        (first, second), reach = exact, sum(map(abs, moved))
        return [self._xp.where(abs(first - second) <= reach, second, first), second]


def _shape(operand: Wide) -> tuple[int, ...]:
    return tuple(getattr(operand, "shape", ()))
