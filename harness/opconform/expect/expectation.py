"""What the reference expects of one case, and how its arguments are reached."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from ..dtypes import Values
from ..ref import Law
from ..ref.traced import Bound

#: An argument's name, and the position in it if it is a list.
Place = tuple[str, int | None]


def argument_at(args: Mapping[str, Any], place: Place) -> Any:
    name, position = place
    return args[name] if position is None else args[name][position]


def map_arrays(function: Callable[[Values], Any], argument: Any) -> Any:
    """The argument, with the function applied to it if it is an array, or to each array in it if it is a list."""
    if isinstance(argument, list):
        return [map_arrays(function, item) for item in argument]
    return function(argument) if isinstance(argument, np.ndarray) else argument


class Witness(NamedTuple):
    """The element on which a verdict rests: of an output, or of the derivative by an argument."""

    element: tuple[int, ...]  # its index
    argument: str = ""


@dataclass(frozen=True, eq=False)
class ReferenceArray:
    """An output or a derivative as the reference gives it, before it has a name and a dtype. See `Expected`."""

    value: Values
    bounds: Mapping[Bound, Values]
    undecided: Values | None = None
    pole: Values | None = None
    terms: int = 1
    overflowed: bool = False
    sum_overflowed: bool = False
    product_underflowed: bool = False


@dataclass(frozen=True, eq=False)
class Expected:
    """One array. Floats are in extended precision, or in float64 in the fast tier.

    The bounds beside them are absolute; None is all zeros.
    """

    name: str
    dtype: str
    value: Values
    rounding: Values | None = None  # how far the value moves when each input moves by one rounding
    overflow_allowance: Values | None = None  # what overflow or underflow on the way can do
    accumulation: Values | None = None  # what long sums on the way can do, in roundings of their accumulator
    # Only for what is computed in a half type: the standard deviation that a rounding of each input and intermediate
    # result gives, and the part of it that many elements have in common.
    deviation: Values | None = None
    shared_deviation: Values | None = None
    subgradient_width: Values | None = None  # at a kink, how far another valid slope may lie from the value
    undecided: Values | None = None  # a mask of the elements that have no one right value
    pole: Values | None = None  # a mask of the elements that lie at a pole
    terms: int = 1  # of the longest sum on the way
    overflowed: bool = False  # an intermediate result did, which can make any element NaN
    sum_overflowed: bool = False  # a sum would, in an accumulator of the half type itself
    product_underflowed: bool = False  # a partial product did, which can make the whole product zero
    other_dtypes: tuple[str, ...] = ()  # that are as right
    unique: bool = True

    def mapped(self, function: Callable[[Values], Values]) -> "Expected":
        """With the function applied to each of its arrays, which it gets in the values' shape."""
        arrays = {name: each for name, each in vars(self).items() if isinstance(each, np.ndarray)}
        shape = self.value.shape
        changed: dict[str, Any] = {
            name: function(each if each.shape == shape else np.broadcast_to(each, shape))
            for name, each in arrays.items()
        }
        return replace(self, **changed)


@dataclass(frozen=True, eq=False)
class Expectation:
    """`checks` has the expected arrays of `output` and of each derivative check. A `problem` leaves it empty."""

    checks: dict[str, list[Expected]] = field(default_factory=dict)
    wrt: list[Place] = field(default_factory=list)  # the inputs that derivatives are taken by
    differentiable_outputs: list[int] = field(default_factory=list)
    cotangents: list[Values] = field(default_factory=list)
    tangents: list[Values] = field(default_factory=list)  # only with grad2 or jvp
    problem: str = ""
    lacks_precision: bool = False  # the problem is that this platform's long double is only float64
    lacks_memory: bool = False  # the problem is the size of the case, and not its arguments
    fast: bool = False  # it comes from the fast tier, in float64
    multiply_adds: int = 0  # of the reference's products
    law: Law | None = None
    selects_among_ties: bool = False  # so the gradients of tied inputs must sum to the cotangent

    def time_factor(self, inputs: int) -> int:
        """What a call's timeout is multiplied by. Kernels for half types may be plain loops on a CPU."""
        elements = inputs + sum(each.value.size for each in self.checks.get("output", ()))
        return 1 + 3 * math.isqrt(elements >> 17) + self.multiply_adds // 500_000_000
