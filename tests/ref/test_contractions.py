"""Large products against numpy's own loop in extended precision."""

import numpy as np
import pytest

from opconform import dtypes
from opconform.ref import contractions

needs_long_double = pytest.mark.skipif(not dtypes.EXTENDED, reason="long double is float64 here")


def contracted(formula, *arrays):
    left, out = formula.split("->")
    terms = left.split(",")
    sizes = {
        letter: n for term, each in zip(terms, arrays, strict=True) for letter, n in zip(term, each.shape, strict=True)
    }
    return contractions.contract(terms, out, sizes, arrays, precise=True)


@pytest.mark.parametrize(
    "formula", ["ik,kj->ij", "ik,jk->ji", "bik,bkj->jbi", "ikb,kj->ij", "bi,jik,bk->bj", "bik,bik->b", "ik,bj->kjib"]
)
def test_any_formula_runs_as_products_of_matrices(formula):
    sizes, rng = {"b": 5, "i": 30, "j": 40, "k": 500}, np.random.default_rng(0)
    arrays = [rng.standard_normal([sizes[letter] for letter in term]) for term in formula.split("->")[0].split(",")]
    np.testing.assert_allclose(contracted(formula, *arrays), np.einsum(formula, *arrays), atol=1e-9)


@needs_long_double
@pytest.mark.parametrize("binades", [0, 30, 300, 3000])
@pytest.mark.parametrize("is_complex", [False, True])
def test_a_split_product_has_the_digits_of_extended_precision(binades, is_complex):
    rng = np.random.default_rng(binades)

    def drawn(*shape):
        values = np.ldexp(rng.standard_normal(shape) / np.longdouble(3), rng.integers(-binades, binades + 1, shape))
        return values * (1 + 1j * rng.standard_normal(shape)) if is_complex else values

    a, b = drawn(24, 200), drawn(200, 20)
    error = np.abs(contracted("ik,kj->ij", a, b) - a @ b)
    assert (error <= 2.0**-59 * (np.abs(a) @ np.abs(b))).all()


def test_panels_make_up_the_whole_product(monkeypatch):
    monkeypatch.setattr(contractions, "_MOST_AT_ONCE", 1000)
    a, b = np.random.default_rng(0).standard_normal((2, 401, 20))
    np.testing.assert_allclose(contracted("ik,jk->ij", a, b), a @ b.T, atol=1e-12)
