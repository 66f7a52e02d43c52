"""The transcendental and special functions against mpmath, the special cases of C99, and SciPy's limits."""

import cmath
import itertools
import math

import mpmath as mp
import numpy as np
import pytest
from scipy import special

from reference_values import onnx_cases, reference

INF, NAN = math.inf, math.nan
REAL = [-30.5, -4.25, -0.7, -1e-9, 1e-20, 0.3, 1.0, 2.6, 17.0, 90.0]
POSITIVE = [1e-200, 1e-9, 0.3, 1.0001, 2.6, 17.0, 600.0]
UNIT = [-1 + 1e-12, -0.7, -1e-20, 0.3, 0.999]
COMPLEX = [0.3 + 0.4j, -2.5 + 1j, -0.2 - 7j, 30 - 0.5j, 1e-9 + 2e-9j]
CIRCULAR = ["sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh"]

ELEMENTARY = {
    "exp": (mp.exp, REAL),
    "exp2": (lambda x: 2**x, REAL),
    "expm1": (mp.expm1, REAL),
    "log": (mp.log, POSITIVE),
    "log2": (lambda x: mp.log(x, 2), POSITIVE),
    "log10": (mp.log10, POSITIVE),
    "log1p": (mp.log1p, UNIT + POSITIVE),
    "sqrt": (mp.sqrt, POSITIVE),
    "rsqrt": (lambda x: 1 / mp.sqrt(x), POSITIVE),
    "sinc": (mp.sincpi, REAL),
    **{op: (getattr(mp, op), [*REAL, 1e22]) for op in ("sin", "cos", "tan", "atan", "tanh", "asinh")},
    **{op: (getattr(mp, op), REAL) for op in ("sinh", "cosh")},
    **{op: (getattr(mp, op), UNIT) for op in ("asin", "acos", "atanh")},
    "acosh": (mp.acosh, [1 + 1e-12, 2.6, 1e170]),
}
SPECIAL = {
    "lgamma": (lambda x: mp.loggamma(x).real, [*REAL, 1e300]),
    "digamma": (mp.digamma, [*REAL, 1e300]),
    "erf": (mp.erf, REAL),
    "erfc": (mp.erfc, REAL[:-1]),
    "erfcx": (lambda x: mp.exp(x * x) * mp.erfc(x), [*REAL[1:], 1e9]),
    "erfinv": (mp.erfinv, UNIT),
    "ndtr": (mp.ncdf, REAL),
    "log_ndtr": (lambda x: mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x)), [-1e9, *REAL[:-1]]),
    "ndtri": (lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1), [1e-20, 0.3, 0.5, 1 - 1e-12]),
    "logit": (lambda p: mp.log(p / (1 - p)), [1e-200, 0.3, 0.5, 1 - 1e-12]),
    "entr": (lambda x: -x * mp.log(x), POSITIVE),
    "i0": (lambda x: mp.besseli(0, x), [*REAL, 711.5]),
    "i1": (lambda x: mp.besseli(1, x), REAL),
    "i0e": (lambda x: mp.besseli(0, x) * mp.exp(-abs(x)), [*REAL, 1e9]),
    "i1e": (lambda x: mp.besseli(1, x) * mp.exp(-abs(x)), [*REAL, -1e9]),
    "bessel_j0": (mp.j0, [*REAL, 1e22]),
    "bessel_j1": (mp.j1, [*REAL, -1e22]),
    "bessel_y0": (lambda x: mp.bessely(0, x), POSITIVE),
    "bessel_y1": (lambda x: mp.bessely(1, x), POSITIVE),
    "modified_bessel_k0": (lambda x: mp.besselk(0, x), POSITIVE),
    "modified_bessel_k1": (lambda x: mp.besselk(1, x), POSITIVE),
    "scaled_modified_bessel_k0": (lambda x: mp.besselk(0, x) * mp.exp(x), [*POSITIVE, 1e9]),
    "scaled_modified_bessel_k1": (lambda x: mp.besselk(1, x) * mp.exp(x), [*POSITIVE, 1e9]),
    "spherical_bessel_j0": (mp.sinc, REAL),
    "airy_ai": (mp.airyai, [-1e9, *REAL]),
}
BINARY = {
    "pow": (mp.power, {"x": POSITIVE[1:], "y": [-4.25, 0.0, 0.5, 17.0]}),
    "hypot": (mp.hypot, {"x": [-1e300, 1e-300, 3.0], "y": [1e300, -2e-300, 0.7]}),
    "atan2": (mp.atan2, {"y": REAL[::2], "x": REAL[1::2]}),
    "logaddexp": (lambda x, y: mp.log(mp.exp(x) + mp.exp(y)), {"x": [-900.0, 0.3, 900.0], "y": [-899.0, 2.6]}),
    "logaddexp2": (lambda x, y: mp.log(2**x + 2**y, 2), {"x": [-2000.0, 0.3, 2000.0], "y": [-1999.0, 2.6]}),
    "xlogy": (lambda x, y: x * mp.log(y), {"x": [-4.25, 0.0, 17.0], "y": POSITIVE}),
    "xlog1py": (lambda x, y: x * mp.log1p(y), {"x": [-4.25, 0.0, 17.0], "y": UNIT}),
    "gammainc": (lambda a, x: mp.gammainc(a, 0, x, regularized=True), {"a": POSITIVE[1:], "x": [0.01, 2.0, 550.0]}),
    "gammaincc": (lambda a, x: mp.gammainc(a, x, regularized=True), {"a": POSITIVE[1:], "x": [0.01, 2.0, 550.0]}),
    "hyp1f1": (mp.hyp1f1, {"a": [1e-9, 0.3, 2.0, 90.0], "b": [1e-9, 2.0, 17.5], "x": [-1e6, -30.5, 0.0, 2.6, 200.0]}),
    "zeta": (mp.zeta, {"s": [1.0001, 2.6, 17.0], "q": [1e-9, 1.0, 2.6]}),
}


def assert_agrees(actual, function, *columns):
    with mp.workdps(60):
        expected = [complex(function(*map(mp.mpmathify, row))) for row in zip(*columns, strict=True)]
    assert not np.ma.is_masked(actual)
    np.testing.assert_allclose(actual, expected, rtol=3e-16, atol=1e-320)


def assert_same(actual, expected):
    """Close, with the same NaNs and the same signs of zeros."""
    assert not np.ma.is_masked(actual)
    np.testing.assert_allclose(actual, expected, rtol=1e-14)
    zero = np.asarray(expected) == 0
    np.testing.assert_array_equal(np.signbit(actual)[zero], np.signbit(expected)[zero])


@pytest.mark.parametrize("op", [*ELEMENTARY, *SPECIAL])
def test_real_values(op):
    function, x = {**ELEMENTARY, **SPECIAL}[op]
    assert_agrees(reference(op, x=x), function, x)


@pytest.mark.parametrize("op", ELEMENTARY)
def test_complex_values(op):
    assert_agrees(reference(op, "complex128", x=COMPLEX), ELEMENTARY[op][0], COMPLEX)


@pytest.mark.parametrize("op", BINARY)
def test_functions_of_two_numbers(op):
    function, values = BINARY[op]
    columns = [list(column) for column in zip(*itertools.product(*values.values()), strict=True)]
    assert_agrees(reference(op, **dict(zip(values, columns, strict=True))), function, *columns)


@pytest.mark.parametrize(
    ("op", "name", "n", "function"),
    [
        *(("chebyshev_polynomial_t", "n", n, mp.chebyt) for n in (0, 1, 12)),
        *(("legendre_polynomial_p", "n", n, mp.legendre) for n in (0, 1, 12)),
        *(("hermite_polynomial_h", "n", n, mp.hermite) for n in (0, 1, 12)),
        *(("polygamma", "n", n, mp.polygamma) for n in (1, 2, 10)),
        ("logit", "eps", 0.125, lambda eps, x: -mp.log(1 / mp.mpf(min(max(x, eps), 1 - eps)) - 1)),
    ],
)
def test_functions_with_a_parameter(op, name, n, function):
    assert_agrees(reference(op, x=REAL, **{name: n}), lambda x: function(n, x), REAL)


@pytest.mark.parametrize("p", [1, 2, 5])
def test_multigammaln(p):
    x = [2.001, 4.3, 600.0]
    assert_same(reference("multigammaln", x=x, p=p), special.multigammaln(x, p))


def test_powers_of_complex_negative_and_whole_numbers():
    assert_agrees(reference("pow", "complex128", x=COMPLEX, y=COMPLEX[::-1]), mp.power, COMPLEX, COMPLEX[::-1])
    assert_same(reference("pow", x=[-2, -2, -2, -0.0, 0], y=[3, -2, 0.5, -1, 0]), [-8, 0.25, NAN, -INF, 1])
    assert_same(reference("pow", x=[-0.0, -INF], y=[0.5, 0.5]), [math.pow(-0.0, 0.5), math.pow(-INF, 0.5)])
    assert reference("pow", "int32", x=[3, -2, 0, 3], y=[19, 31, 0, 20]).tolist() == [3**19, -(2**31), 1, None]


@pytest.mark.parametrize("op", ["log", "log10", "sqrt", "asin", "acos", "atan", "asinh", "acosh", "atanh"])
@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
def test_the_sign_of_zero_picks_the_side_of_a_cut(op, dtype):
    parts = itertools.product([-(2.0**100), -2.5, -0.5, 2.0**-100, 0.5, 2.5, 2.0**100], [0.0, -0.0])
    x = [z for part, zero in parts for z in (complex(part, zero), complex(zero, part))]
    actual = reference(op, dtype, x=x)
    assert not np.ma.is_masked(actual)
    np.testing.assert_allclose(actual, [getattr(cmath, op)(z) for z in x], rtol=1e-10)


@pytest.mark.parametrize(
    ("op", "function", "x"),
    [
        ("log1p", special.log1p, [-2, -1, -0.0, INF]),
        ("rsqrt", lambda x: [NAN, -INF, INF, 0, NAN], [-1, -0.0, 0, INF]),
        ("lgamma", lambda x: [*map(math.lgamma, x[:3]), INF, INF, NAN], [-INF, INF, 2, 0, -3]),
        ("erfcx", special.erfcx, [-INF, 0, INF]),
        ("erfinv", special.erfinv, [-1, 0, 1]),
        ("ndtr", special.ndtr, [-INF, 0, INF]),
        ("log_ndtr", special.log_ndtr, [-INF, 0]),
        ("ndtri", special.ndtri, [0, 1e-300, 1]),
        ("logit", special.logit, [-INF, -1, 0, 1, 2]),
        ("entr", special.entr, [-INF, -1, 0, INF]),
        ("i0e", special.i0e, [-INF, 0, INF]),
        ("bessel_y0", special.y0, [0]),
        ("bessel_y1", special.y1, [0]),
        ("modified_bessel_k0", special.k0, [0, INF]),
        ("scaled_modified_bessel_k1", special.k1e, [0, INF]),
    ],
)
def test_limits_and_poles(op, function, x):
    actual = reference(op, x=[*x, NAN])
    assert not np.ma.is_masked(actual)
    np.testing.assert_allclose(actual, function([*x, NAN]), rtol=1e-14)


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("xlogy", {"x": [0, 0, 0, 0, 2, 2, INF], "y": [0, -1, INF, NAN, 0, -1, 1]}),
        ("xlog1py", {"x": [0, 0, 0, 0, 2, 2, INF], "y": [-1, -2, INF, NAN, -1, -2, 0]}),
        ("gammainc", {"a": [2, 2, INF, NAN, 1e30, 3, 4000], "x": [0, INF, 2, 2, 3, 1e30, 3990]}),
        ("gammaincc", {"a": [2, 2, INF, NAN, 1e30, 3, 4000], "x": [0, INF, 2, 2, 3, 1e30, 3990]}),
        ("zeta", {"s": [2e4, 2e4, 2e4, NAN], "q": [0.99, 1, 1.01, 2]}),
    ],
)
def test_limits_of_two_numbers(op, args):
    actual = reference(op, **args)
    assert not np.ma.is_masked(actual)
    np.testing.assert_allclose(actual, getattr(special, op)(*args.values()), rtol=1e-13, atol=1e-320)


def test_hyp1f1_at_the_ends_of_the_line():
    a, b = [0.5, 4.0] * 3, [2.0, 1.5] * 3
    assert_same(reference("hyp1f1", a=a, b=b, x=[-INF, -INF, INF, INF, NAN, NAN]), [0, 0, INF, INF, NAN, NAN])
    assert abs(mp.hyp1f1(0.5, 2, -1e30)) < 1e-14 and abs(mp.hyp1f1(4, 1.5, -1e30)) < 1e-14


@pytest.mark.parametrize("op", ["expm1", "log1p", "sqrt", "erf", *(op for op in CIRCULAR if "cos" not in op)])
def test_zero_keeps_its_sign(op):
    assert_same(reference(op, x=[0.0, -0.0]), [0.0, -0.0])


def test_atan2_on_the_axes():
    y, x = map(list, zip(*itertools.product([0.0, -0.0, 2.0, -INF], [0.0, -0.0, -3.0, 3.0, INF]), strict=True))
    assert_same(reference("atan2", y=y, x=x), np.arctan2(y, x))


@pytest.mark.xdist_group("onnx")
@pytest.mark.parametrize("op", ["exp", "log", "sqrt", "erf", "pow", *CIRCULAR])
@pytest.mark.slow
def test_onnx(op):
    cases = [case for case in onnx_cases(op.capitalize()) if all(x.dtype == np.float32 for x in case.inputs)]
    assert cases
    for case in cases:
        actual = reference(op, "float32", **dict(zip("xy", (x.tolist() for x in case.inputs), strict=False)))
        np.testing.assert_allclose(actual, case.outputs[0], rtol=1e-6, err_msg=case.name)
