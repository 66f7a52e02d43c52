"""What the reference expects of one case."""

from dataclasses import dataclass, field
from typing import Any

from ..dtypes import Values


@dataclass(frozen=True, eq=False)
class Expected:
    """One array. Floats are in extended precision, and the bounds beside them are absolute; None is all zeros."""

    name: str
    dtype: str
    value: Values
    rounding: Values | None = None  # how far the value moves when each input moves by one rounding
    spill: Values | None = None  # what overflow or underflow on the way can do
    drift: Values | None = None  # what long sums on the way can do, in roundings of their accumulator
    slack: Values | None = None  # the freedom of a subgradient
    undecided: Values | None = None
    pole: Values | None = None
    terms: int = 1
    overflowed: bool = False  # an intermediate result did, which can make any element NaN
    also: tuple[str, ...] = ()  # other dtypes that are as right
    unique: bool = True


@dataclass(frozen=True, eq=False)
class Expectation:
    """`checks` has the expected arrays of `output` and of each derivative check. A `problem` leaves it empty."""

    checks: dict[str, list[Expected]] = field(default_factory=dict)
    wrt: list[tuple[str, int | None]] = field(default_factory=list)  # an argument, and the place in it if it is a list
    picks: list[int] = field(default_factory=list)  # the differentiable outputs
    cotangents: list[Values] = field(default_factory=list)
    tangents: list[Values] = field(default_factory=list)
    problem: str = ""
    law: Any = None
    selects: bool = False  # among tied inputs, whose gradients must then sum to the cotangent
