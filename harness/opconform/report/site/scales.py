"""Axes: from numbers to places on a plot, and the ticks that explain them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Scale:
    share: Callable[[float], float]  # of the axis's length, from 0 to 1
    ticks: list[tuple[float, str]]  # shares, with their labels


def _power(exponent: int) -> str:
    return f"{10.0**exponent:g}" if -1 <= exponent <= 2 else f"10{str(exponent).translate(_RAISED)}"


def _stride(span: float, most: int, least: float = 0) -> float:
    """A round step that cuts the span into `most` parts at most."""
    rough = max(span / most, least)
    unit = 10.0 ** math.floor(math.log10(rough))
    return next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= rough)


def linear(low: float, high: float, least_step: float = 0) -> Scale:
    if not 1e-300 < high - low < math.inf:
        return Scale(lambda _: 0.5, [(0.5, f"{low:g}")])
    step = _stride(high - low, 5, least_step)
    marks = [number * step for number in range(math.ceil(low / step), math.floor(high / step) + 1)]

    def share(value: float) -> float:
        return (value - low) / (high - low)

    return Scale(share, [(share(mark), f"{mark:.7g}") for mark in marks])


def inputs(values: Sequence[float]) -> Scale:
    """Linear for a narrow range. Otherwise by sign and exponent, with the most room for the decades around 1."""
    sizes = [abs(value) for value in values if value]
    if not sizes or (max(sizes) < 1000 * min(sizes)):
        return linear(min(values), max(values))

    def spread(size: float) -> float:
        return math.asinh(math.log10(size) / 2)

    least = spread(min(sizes)) - 0.4

    def place(value: float) -> float:
        return math.copysign(spread(abs(value)) - least, value) if value else 0

    low, high = place(min(values)), place(max(values))

    def share(value: float) -> float:
        return (place(value) - low) / (high - low)

    wanted = [(0.0, "0")] + [
        (sign * 10.0**exponent, "\N{MINUS SIGN}" * (sign < 0) + _power(exponent))
        for exponent in (0, 30, -30, 300, -300, 3, -3, 10, -10, 100, -100, 5, -5, 2, -2, 1, -1)
        for sign in (1, -1)
        if 10.0**exponent >= min(sizes)
    ]
    ticks: list[tuple[float, str]] = []
    for value, label in wanted:
        if 0 <= (at := share(value)) <= 1 and all(abs(at - other) > 0.115 for other, _ in ticks):
            ticks.append((at, label))
    return Scale(share, ticks)


def errors(largest: float) -> Scale:
    """Logarithmic from 0.1 ULP, where smaller errors lie too. The top line is for all that is beyond the axis."""
    top = min(18, max(2, math.ceil(math.log10(max(largest, 1)))))

    def share(value: float) -> float:
        return 1 if value > 10.0**top else 0.9 * (math.log10(max(value, 0.1)) + 1) / (top + 1)

    ticks = [(share(10.0**exponent), _power(exponent)) for exponent in range(0, top + 1, math.ceil(top / 4))]
    return Scale(share, [*([(0.0, "≤0.1")] if top < 9 else []), *ticks, (1.0, "more")])
