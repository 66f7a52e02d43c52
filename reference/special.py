"""The gamma function and its relatives."""

import math

from flint import acb, arb

from opconform.ref import POLE, Ball, ball, pi, scalar

# Far below every dtype, and below any difference that a derivative takes. Arb is slow to compute such tails.
_NEGLIGIBLE = arb(2) ** -3000


@scalar(edges=lambda x: x if math.isnan(x) else math.inf if x == math.inf or x <= 0 else None)
def lgamma(x: Ball) -> Ball:
    """log |gamma(x)|, which C99 makes +inf at the poles and at both infinities."""
    return x.lgamma() if x > 0 else (pi() / abs(x.sin_pi())).log() - (1 - x).lgamma()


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


@scalar(edges=lambda x: _polygamma_edges(x, 0))
def digamma(x: Ball) -> Ball:
    return x.digamma()


def _gammainc_edges(a: float, x: float) -> float | None:
    if math.isnan(a) or math.isnan(x):
        return math.nan
    if math.isinf(a) == math.isinf(x):
        return 0.0 if x == 0 else None
    return 1.0 if x > a else 0.0


def _gammaincc_edges(a: float, x: float) -> float | None:
    lower = _gammainc_edges(a, x)
    return None if lower is None else 1 - lower


def _gamma_tails(a: Ball, x: Ball) -> tuple[Ball, Ball]:
    """P(a, x) and Q(a, x): one is computed, and the other is its complement."""
    upper = x > a
    if not x > 0:
        tail = ball(0) if x == 0 else arb.nan()
    elif x - a - a * (x / a).log() > -_NEGLIGIBLE.log():
        # Chernoff's bound on the tail beyond x.
        tail = _NEGLIGIBLE.union(0)
    elif a > 1e5:
        # Near the mean of so large a shape Arb takes seconds.
        tail = arb.nan()
    else:
        # Arb's quick routes: the complex functions have no fallback on quadrature, Q copes with a large shape,
        # and P with a tiny one. With x above 128 and below a, P may try an asymptotic series for seconds.
        upper = a > 500 or ((upper or x > 128) and a > 1e-20)
        tail = (acb(x).gamma_upper if upper else acb(x).gamma_lower)(a, regularized=1).real
    return (1 - tail, tail) if upper else (tail, 1 - tail)


@scalar(edges=_gammainc_edges, max_bits=2000)
def gammainc(a: Ball, x: Ball) -> Ball:
    """The regularised lower incomplete gamma function."""
    return _gamma_tails(a, x)[0]


@scalar(edges=_gammaincc_edges, max_bits=2000)
def gammaincc(a: Ball, x: Ball) -> Ball:
    """The regularised upper incomplete gamma function."""
    return _gamma_tails(a, x)[1]


def _zeta_edges(s: float, q: float) -> float | None:
    if math.isnan(s) or math.isnan(q):
        return math.nan
    if s == math.inf:
        return math.inf if q < 1 else float(q == 1)
    return 0.0 if q == math.inf else None


@scalar(edges=_zeta_edges, max_bits=2000)
def zeta(s: Ball, q: Ball) -> Ball:
    """Hurwitz's sum of (q + k)^-s over k >= 0, for s > 1 and q > 0."""
    if s < 1e4:
        return s.zeta(q)
    # The first term is all that counts. The second, with an integral over those that follow, bounds the rest.
    return q**-s + ((q + 1) ** -s * (1 + (q + 1) / (s - 1))).union(0)


def _hyp1f1_edges(a: float, b: float, x: float) -> float | None:
    if math.isnan(a + b + x):
        return math.nan
    return max(x, 0.0) if math.isinf(x) else None


@scalar(edges=_hyp1f1_edges, max_bits=2000)
def hyp1f1(a: Ball, b: Ball, x: Ball) -> Ball:
    """Kummer's sum of (a)_k x^k / ((b)_k k!) over k >= 0, for a > 0 and b > 0."""
    return x.hypgeom_1f1(a, b)
