"""The special functions against Boost.Math's tables, which SciPy installs with its own tests."""

from pathlib import Path

import numpy as np
import pytest
import scipy.special

from reference_values import reference

TABLES = Path(scipy.special.__file__).parent / "tests" / "data" / "boost.npz"
ROWS = 25


def table(name):
    with np.load(TABLES) as tables:
        (key,) = (key for key in tables if key.endswith(f"-{name}"))
        return tables[key]


def assert_matches(op, expected, **args):
    """The tables' arguments were rounded to float64 after their values were computed, which costs some digits."""
    assert len(expected)
    rows = np.linspace(0, len(expected) - 1, ROWS).astype(int)
    actual = reference(op, **{name: value[rows].tolist() if np.ndim(value) else value for name, value in args.items()})
    assert not np.ma.is_masked(actual)
    with np.errstate(over="ignore"):
        np.testing.assert_allclose(actual.astype(float), expected[rows], rtol=1e-14, atol=1e-300)


@pytest.mark.parametrize(
    ("op", "name", "column"),
    [
        ("log1p", "log1p_expm1_data", 1),
        ("expm1", "log1p_expm1_data", 2),
        ("spherical_bessel_j0", "sinc_data", 1),
        ("erfinv", "erf_inv_data", 1),
        *(("erf", f"erf{size}_data", 1) for size in ("", "_small", "_large")),
        *(("erfc", f"erf{size}_data", 2) for size in ("", "_small", "_large")),
        *(("digamma", f"digamma{part}_data", 1) for part in ("", "_neg", "_root", "_small")),
        *(("lgamma", name, 2) for name in ("factorials", "near_0", "near_1", "near_2", "near_m10", "near_m55")),
    ],
)
def test_functions_of_one_number(op, name, column):
    rows = table(name)
    assert_matches(op, rows[:, column], x=rows[:, 0])


@pytest.mark.parametrize("order", [0, 1])
@pytest.mark.parametrize(
    ("op", "name", "scale"),
    [
        ("i{}", "bessel_i_int_data", 0),
        ("i{}e", "bessel_i_int_data", -1),
        ("bessel_j{}", "bessel_j_int_data", 0),
        ("bessel_y{}", "bessel_y01_data", 0),
        ("modified_bessel_k{}", "bessel_k_int_data", 0),
        ("scaled_modified_bessel_k{}", "bessel_k_int_data", 1),
    ],
)
def test_bessel_functions(op, name, scale, order):
    n, x, value = table(name).T
    rows = (n == order) & (x < 700)
    assert_matches(op.format(order), value[rows] * np.exp(scale * x[rows]), x=x[rows])


@pytest.mark.parametrize("size", ["small", "med", "int", "big"])
@pytest.mark.parametrize(("op", "column"), [("gammaincc", 3), ("gammainc", 5)])
def test_incomplete_gamma_functions(op, column, size):
    rows = table(f"igamma_{size}_data")
    rows = rows[rows[:, 0] <= 1e5]
    assert_matches(op, rows[:, column], a=rows[:, 0], x=rows[:, 1])


@pytest.mark.parametrize("name", ["zeta_data", "zeta_1_up_data"])
def test_riemann_zeta(name):
    s, value = table(name).T
    assert_matches("zeta", value[s > 1], s=s[s > 1], q=np.ones_like(s[s > 1]))


def test_normal_quantiles():
    twice, value = table("erfc_inv_data").T
    assert_matches("ndtri", -np.sqrt(2) * value, x=twice / 2)


@pytest.mark.parametrize(("op", "name"), [("legendre_polynomial_p", "legendre_p"), ("hermite_polynomial_h", "hermite")])
def test_polynomials(op, name):
    rows = table(name)
    for n in np.unique(rows[:, 0])[::3]:
        chosen = rows[rows[:, 0] == n]
        assert_matches(op, chosen[:, 2], x=chosen[:, 1], n=int(n))
