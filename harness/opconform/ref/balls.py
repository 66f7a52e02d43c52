"""References for functions of a few numbers, written on Arb's balls."""

from collections.abc import Callable
from typing import Any, TypeAlias, overload

from flint import acb, arb

from .marks import F, Mark, Sort, marked

#: A python-flint `arb`, or an `acb` where the input is complex.
Ball: TypeAlias = Any

#: What `edges` gives at a pole that has no sign: any infinity or NaN is right there.
POLE: Any = "pole"


def ball(number: float | complex | str) -> Ball:
    """The number, exactly. A string such as "0.044715" is read as a decimal."""
    return acb(number.real, number.imag) if isinstance(number, complex) else arb(number)


def pi() -> Ball:
    return arb.pi()


@overload
def scalar(function: F, /) -> F: ...
@overload
def scalar(*, edges: Callable[..., Any] | None = None, max_bits: int = 6000) -> Callable[[F], F]: ...
def scalar(function: Any = None, /, *, edges: Callable[..., Any] | None = None, max_bits: int = 6000) -> Any:
    """Mark a function of balls as the reference of an elementwise operator.

    Balls know no infinity, NaN or signed zero. `edges` takes the same arguments as Python numbers, and gives the value
    at those points and at poles, or None where there is no one right answer. `max_bits` bounds the precision.
    """
    mark = Mark(Sort.SCALAR, edges, max_bits)
    return marked(function, mark) if function else lambda inner: marked(inner, mark)
