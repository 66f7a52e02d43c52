"""What the reference expects of one case, and how its arguments are reached."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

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


@dataclass(frozen=True, eq=False)
class ReferenceArray:
    """An output or a derivative as the reference gives it, before it has a name and a dtype. See `Expected`."""

    value: Values
    bounds: Mapping[Bound, Values]
    undecided: Values | None = None
    pole: Values | None = None
    terms: int = 1
    overflowed: bool = False


@dataclass(frozen=True, eq=False)
class Expected:
    """One array. Floats are in extended precision, and the bounds beside them are absolute; None is all zeros."""

    name: str
    dtype: str
    value: Values
    rounding: Values | None = None  # how far the value moves when each input moves by one rounding
    overflow_allowance: Values | None = None  # what overflow or underflow on the way can do
    accumulation: Values | None = None  # what long sums on the way can do, in roundings of their accumulator
    subgradient_width: Values | None = None  # at a kink, how far another valid slope may lie from the value
    undecided: Values | None = None  # a mask of the elements that have no one right value
    pole: Values | None = None  # a mask of the elements that lie at a pole
    terms: int = 1  # of the longest sum on the way
    overflowed: bool = False  # an intermediate result did, which can make any element NaN
    other_dtypes: tuple[str, ...] = ()  # that are as right
    unique: bool = True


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
    law: Law | None = None
    selects_among_ties: bool = False  # so the gradients of tied inputs must sum to the cotangent
