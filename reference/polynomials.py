"""Orthogonal polynomials, on the whole real line."""

from opconform.ref import Ball, scalar


def _leading_power(x: float, n: int) -> float | None:
    """Each family has a positive leading coefficient. Whether degree 0 passes on a NaN is left open."""
    return None if x == 0 or (n == 0 and x != x) else x**n


@scalar(edges=_leading_power)
def chebyshev_t(x: Ball, n: int) -> Ball:
    return x.chebyshev_t(n)


@scalar(edges=_leading_power)
def legendre_p(x: Ball, n: int) -> Ball:
    return x.legendre_p(n)


@scalar(edges=_leading_power)
def hermite_h(x: Ball, n: int) -> Ball:
    """The physicists' polynomial, orthogonal under exp(-x^2)."""
    return x.hermite_h(n)
