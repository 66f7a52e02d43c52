"""References for functions of a few numbers, written on Arb's balls."""

from typing import Any, TypeAlias

from flint import acb, arb

#: A python-flint `arb`, or an `acb` where the input is complex.
Ball: TypeAlias = Any

#: What `edges` gives at a pole that has no sign: any infinity or NaN is right there.
POLE: Any = "pole"


def ball(number: float | complex | str) -> Ball:
    """The number, exactly. A string such as "0.044715" is read as a decimal."""
    return acb(number.real, number.imag) if isinstance(number, complex) else arb(number)


def pi() -> Ball:
    return arb.pi()
