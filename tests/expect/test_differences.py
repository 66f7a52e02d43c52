"""Derivatives by differences, against those in closed form."""

import numpy as np
import pytest

from opconform.expect.differences import differentiate
from opconform.expect.points import ScalarFunction
from opconform.ref import scalar


def derivatives(function, dtype="float64", order=3, **tensors):
    columns = [np.array(values) for values in tensors.values()]
    reference = ScalarFunction(scalar(function), list(tensors), {}, dtype, order)
    with np.errstate(all="ignore"):
        return differentiate(reference, columns, reference.at_each(columns))


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_an_oscillating_function_at_every_size(dtype):
    x = np.array([1e-30, 0.3, -7.0, 1e9, 1e30])
    found = derivatives(lambda x: x.sin(), dtype, x=x)
    assert found.has_hessian.all()
    np.testing.assert_allclose(found.slope[:, 0], np.cos(x), rtol=1e-14)
    np.testing.assert_allclose(found.hessian[1:, 0, 0], -np.sin(x[1:]), rtol=1e-14)
    np.testing.assert_allclose(found.third_size[1:, 0], np.abs(np.cos(x[1:])), rtol=1e-14)


def test_mixed_derivatives_leave_out_integer_tensors():
    found = derivatives(lambda x, n, y: x**n * y, x=[2.0], n=[3], y=[5.0])
    np.testing.assert_allclose(found.slope[0], [60, 8], rtol=1e-15)
    np.testing.assert_allclose(found.hessian[0], [[60, 12], [12, 0]], rtol=1e-15)


def test_a_complex_argument_has_two_coordinates():
    np.testing.assert_allclose(derivatives(lambda z: z * z, "complex128", z=[1 + 2j]).slope[0], [2 + 4j, -4 + 2j])


def test_a_kink_has_a_range_of_slopes_and_no_second_derivative():
    found = derivatives(lambda x: 3 * (x - 8) if x > 8 else x - 8, x=[7.0, 8.0, 9.0])
    assert found.slope[:, 0].tolist() == [1, 2, 3]
    assert found.kink_width[:, 0].tolist() == [0, 1, 0]
    assert found.has_slope.all()
    assert found.has_hessian.tolist() == [True, False, True]


@pytest.mark.parametrize("function", [lambda x: x + 1 if x > 0 else x, lambda x: abs(x).sqrt()])
def test_a_jump_or_a_cusp_has_no_slope(function):
    found = derivatives(function, x=[0.0, 4.0])
    assert found.has_slope.tolist() == [False, True]
    assert not found.kink_width.any()


def test_a_jump_in_curvature_has_a_slope_only():
    found = derivatives(lambda x: x + x * abs(x), x=[0.0, 1.0])
    assert found.has_slope.all()
    assert found.has_hessian.tolist() == [False, True]


def test_curvature_that_only_the_highest_precision_shows():
    found = derivatives(lambda x: x.cos(), order=1, x=[1e-299])
    np.testing.assert_allclose([found.slope[0, 0], found.second[0, 0]], [-1e-299, -1], rtol=1e-14)
