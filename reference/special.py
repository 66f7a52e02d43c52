"""Special functions."""

import math

from opconform.ref import POLE, Ball, pi, scalar


def _multigammaln_edges(x: float, p: int) -> float:
    return x


@scalar(edges=_multigammaln_edges)
def multigammaln(x: Ball, p: int) -> Ball:
    """Log of the multivariate gamma function, for x > (p - 1) / 2."""
    return p * (p - 1) * pi().log() / 4 + sum((x - j / 2).lgamma() for j in range(p))


def _polygamma_edges(x: float, n: int) -> float | None:
    if x == math.inf:
        return 0.0 if n else x
    if x == -math.inf:
        return None
    if x <= 0 and x % 1 == 0:
        # An odd derivative has a pole of even order, so it tends to +inf from both sides.
        return math.inf if n % 2 else POLE
    return x if math.isnan(x) else None


def _cot_derivative(x: Ball, n: int) -> Ball:
    """The n-th derivative of cot(pi x): a polynomial in cot(pi x), since cot' = -(1 + cot^2)."""
    coefficients = [0, 1]
    for _ in range(n):
        slope = [power * coefficient for power, coefficient in enumerate(coefficients)][1:]
        coefficients = [-(a + b) for a, b in zip([*slope, 0, 0], [0, 0, *slope], strict=True)]
    cot, total = x.cot_pi(), 0
    for coefficient in reversed(coefficients):
        total = total * cot + coefficient
    return total * pi() ** n


@scalar(edges=_polygamma_edges)
def polygamma(x: Ball, n: int) -> Ball:
    """The n-th derivative of the digamma function."""
    if n == 0:
        return x.digamma()
    if x < 0:
        return (-1) ** n * polygamma(1 - x, n) - pi() * _cot_derivative(x, n)
    return (-1) ** (n + 1) * math.factorial(n) * (0 * x + n + 1).zeta(x)
