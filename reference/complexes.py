"""The parts of complex numbers."""

import cmath
import math

import numpy as np
from flint import acb

from opconform.ref import Ball, Tensor, array, ball, pi, scalar


def _angle_edges(x: float | complex) -> float:
    if isinstance(x, complex):
        return cmath.phase(x)
    return x if math.isnan(x) else math.pi if x < 0 else 0.0


@scalar(edges=_angle_edges)
def angle(x: Ball) -> Ball:
    """The argument, in [-pi, pi]. A real number has pi if it is negative, and otherwise 0."""
    return x.arg() if isinstance(x, acb) else pi() if x < 0 else ball(0)


@scalar(edges=cmath.phase)
def angle_as_complex(x: Ball) -> Ball:
    return angle(x)


@array
def real(x: Tensor) -> Tensor:
    return np.real(x)


@array
def imag(x: Tensor) -> Tensor:
    return np.imag(x)


@array
def conj(x: Tensor) -> Tensor:
    return np.conj(x)


@array
def from_parts(x: Tensor, y: Tensor) -> Tensor:
    return x + 1j * y


@array
def polar(radius: Tensor, angle: Tensor) -> Tensor:
    return radius * np.exp(1j * angle)
