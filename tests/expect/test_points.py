"""Scalar references round correctly, and treat special points alike alone and in a batch."""

import mpmath
import numpy as np
import pytest
from flint import acb

from opconform import api, dtypes
from opconform.expect.points import ScalarFunction
from opconform.ref import POLE, ball, scalar


def values_at(function, dtype, x, order=1):
    with np.errstate(all="ignore"):
        return ScalarFunction(function, ["x"], {}, dtype, order).at_each([np.asarray(x)])


def test_exp_is_correctly_rounded_to_float64():
    x = np.random.default_rng(0).uniform(-20, 20, 12_000)
    with mpmath.workprec(200):
        exact = [mpmath.exp(each) for each in x.tolist()]
    with mpmath.workprec(64):
        twice_rounded = [float(+each) for each in exact]
    correct = [float(each) for each in exact]
    assert twice_rounded != correct
    assert api.reference("exp", x).tolist() == correct


@pytest.mark.parametrize("dtype", dtypes.FLOATS)
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("distance", [70, 600])
@pytest.mark.parametrize("place", ["even", "odd", "subnormal", "overflow"])
def test_a_value_beside_a_tie_stays_on_its_side(dtype, side, distance, place):
    form = dtypes.format_of(dtype)
    below = {"even": 1.0, "odd": 1 + 2 * form.u, "subnormal": 3 * form.least, "overflow": form.max}[place]
    spacing = float(dtypes.ulp(np.longdouble(below), dtype))
    tie = np.longdouble(below) + np.longdouble(spacing) / 2

    @scalar
    def beside(x):
        return (x + ball(spacing) / 2) * (1 + side * ball(2) ** -distance)

    value = values_at(beside, dtype, [below]).value[0].real
    assert np.sign(value - tie) == side
    assert abs(value - tie) <= tie * np.longdouble(2) ** -62


@pytest.mark.parametrize("formula", [lambda x: x + 2.0**-53, lambda x: (x / 3) * 3 + 2.0**-53])
def test_a_true_tie_stays_a_tie(formula):
    assert values_at(scalar(formula), "float64", [1.0]).value[0] == np.longdouble(1) + 2.0**-53


def test_a_small_part_of_a_complex_value_is_correctly_rounded_too():
    @scalar
    def lopsided(x):
        return acb(x.real, (x.imag / 3 + 2.0**-400) - x.imag / 3)

    assert values_at(lopsided, "complex128", [1 + 1j]).value.astype(complex).tolist() == [complex(1, 2.0**-400)]


def test_a_batch_agrees_with_single_points():
    @scalar(edges=lambda x: POLE if x == 2 else -0.0 if x == 1 else np.nan if np.isnan(x) else None)
    def ratio(x):
        return (x - 1) / (x - 2)

    x = [0.0, 1.0, 2.0, 3.5, 5e-324, 1e300, np.inf, np.nan]
    batch = values_at(ratio, "float64", x)
    alone = [ScalarFunction(ratio, ["x"], {}, "float64", 1).at([each]) for each in x]
    np.testing.assert_array_equal(batch.value, [point.value for point in alone])
    assert batch.decided.tolist() == [point.decided for point in alone] == [True] * 6 + [False, True]
    assert batch.pole.tolist() == [point.pole for point in alone] == [each == 2 for each in x]
    assert np.signbit(batch.value[1].real)


def test_tensors_need_not_come_first_in_the_signature():
    @scalar
    def scaled(factor, *, x):
        return factor * x

    assert ScalarFunction(scaled, ["x"], {"factor": 3.0}, "float32").at([2.0]).value == 6
