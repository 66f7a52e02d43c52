"""From Arb's balls to numpy's numbers. An array of balls is a numpy array of objects."""

import math
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from flint import acb, arb

from .. import dtypes
from ..dtypes import Format, Values
from ..ref.balls import Ball

Balls: TypeAlias = Values

NAN = np.longdouble("nan")
_BITS = min(np.finfo(np.longdouble).nmant + 1, 64)
# Within this range a float64 holds a midpoint's leading bits, and another one the rest.
_SMALL, _LARGE = 1e-290, 1e290
_FAR_EXPONENT = 20000  # beyond the range of any long double


@cache
def power_of_two(exponent: int) -> Ball:
    return arb((1, exponent))


def as_balls(items: list[Ball]) -> Balls:
    return np.fromiter(items, object, len(items))


def parts_of(balls: Balls) -> list[Balls]:
    """The real parts, and the imaginary parts if any ball is complex."""
    items = balls.tolist()
    if acb not in set(map(type, items)):
        return [balls]
    return [as_balls([item.real for item in items]), as_balls([item.imag for item in items])]


def joined(parts: list[Any]) -> Any:
    """A real part alone, or with an imaginary one. Arithmetic would lose signed zeros and infinities."""
    if len(parts) == 1:
        return parts[0]
    whole = np.empty(np.shape(parts[0]), np.clongdouble)
    whole.real, whole.imag = parts
    return whole[()]


def accuracy(balls: Balls) -> Values:
    """How many leading bits of each midpoint are right."""
    return np.array([ball.rel_accuracy_bits() for ball in balls.tolist()], np.int64)


def midpoint(ball: Ball) -> Any:
    """In extended precision, and NaN if the ball is not finite."""
    if isinstance(ball, acb):
        return joined([midpoint(ball.real), midpoint(ball.imag)])
    high = float(ball)
    if _SMALL < abs(high) < _LARGE:
        return np.longdouble(high) + float(ball - high)
    if not ball.is_finite():
        return NAN
    mantissa, exponent = map(int, ball.mid().man_exp())
    excess = max(mantissa.bit_length() - _BITS, 0)
    # numpy makes a long double of an int by way of its decimal digits, and of a float directly.
    high = float(leading := mantissa >> excess)
    whole = np.longdouble(high) + float(leading - int(high))
    return np.ldexp(whole, max(-_FAR_EXPONENT, min(exponent + excess, _FAR_EXPONENT)))


def real_midpoints(balls: Balls, extended: bool) -> Values:
    """`midpoint` of each real ball. Unless `extended`, the digits of a float64 are enough."""
    high = balls.astype(np.float64)
    size = np.abs(high)
    in_range = (size > _SMALL) & (size < _LARGE)
    values = high.astype(np.longdouble)
    if extended:
        values[in_range] += (balls[in_range] - high[in_range]).astype(np.float64)
    for position in (~in_range).nonzero()[0].tolist():
        if not balls[position].is_zero():
            values[position] = midpoint(balls[position])
    return values


def midpoints(balls: Balls, exponents: Any = 0, extended: bool = False) -> Values:
    """The midpoints, times two to the `exponents`."""
    return np.asarray(joined([np.ldexp(real_midpoints(part, extended), exponents) for part in parts_of(balls)]))


def is_near_tie(values: Values, dtype: str) -> Values:
    """Whether an error in the last bits of a real long double could change how it rounds to the dtype."""
    size, form = np.abs(values), dtypes.format_of(dtype)
    steps = size / dtypes.ulp(size, dtype)
    return np.asarray(np.abs(steps - np.rint(steps)) > np.longdouble(0.5) - 2.0 ** (form.bits + 3 - _BITS))


def roundable_midpoint(ball: Ball, form: Format) -> Any:
    """A long double that rounds to the format as all of the ball does, or None if the ball is too wide to say."""
    if isinstance(ball, acb):
        parts = [roundable_midpoint(ball.real, form), roundable_midpoint(ball.imag, form)]
        return None if any(part is None for part in parts) else joined(parts)
    if ball.is_zero():
        return np.longdouble(0)
    value = midpoint(ball)
    mantissa, exponent = ball.mid().man_exp()
    magnitude = int(mantissa.bit_length() + exponent) if mantissa else -_FAR_EXPONENT
    if magnitude > math.frexp(form.max)[1]:
        return value
    spacing = max(magnitude, math.frexp(form.tiny)[1]) - form.bits
    shifted = ball * power_of_two(-spacing) + 0.5
    if shifted.is_integer():
        return value
    if (steps := shifted.floor().unique_fmpz()) is None:
        return None
    # The midpoint may have been rounded onto a tie, from which a second rounding could go the wrong way.
    nearest = np.ldexp(np.longdouble(int(steps)), spacing)
    return value if abs(value - nearest) < np.ldexp(np.longdouble(0.5), spacing) else np.nextafter(value, nearest)
