"""What the reference expects of one case."""

from dataclasses import dataclass, field

from ..dtypes import Values
from ..ref.laws import Law
from .evaluation import Place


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
