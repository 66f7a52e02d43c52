"""Where several results are right, each passes, and what lies beyond them fails."""

import numpy as np
import pytest

from judging import judged, prepare
from opconform import dtypes
from opconform.expect.readings import PreparedCase
from opconform.selection import Selection
from opconform.spec.suite import load


@pytest.mark.parametrize(
    ("shares", "verdict"),
    [
        ([0, 0, 0, 0], "pass"),
        ([1 / 3, 1 / 3, 0, 1 / 3], "pass"),
        ([0, -1, 0, 0], "pass"),
        ([0, 0, 0.01, 0], "fail"),
        ([2, 0, 0, 0], "fail"),
    ],
)
def test_zeros_that_tie_for_the_least_absolute_value(shares, verdict):
    prepared = prepare(load().specs["vector_norm"], "float32", {"x": [0, 0, 2, 0], "p": -np.inf}, "grad")
    gradient = np.float32(shares) * np.float32(prepared.expectation.cotangents[0])
    assert judged(prepared, [gradient], "grad").verdict == verdict


@pytest.mark.parametrize(("slope", "verdict"), [(1 + 2.0**-23, "pass"), (1.001, "fail")])
def test_the_last_slope_at_a_kink_may_be_rounded(slope, verdict):
    prepared = prepare(load().specs["vector_norm"], "float32", {"x": [0], "p": 1}, "grad")
    gradient = np.float32([slope]) * np.float32(prepared.expectation.cotangents[0])
    assert judged(prepared, [gradient], "grad").verdict == verdict


@pytest.mark.parametrize(
    ("actual", "verdict"),
    [(np.float32([2**24]), "pass"), (np.float64([2**24 + 1]), "pass"), (np.float64([2**24]), "fail")],
)
def test_an_exact_result_is_rounded_to_the_dtype_that_the_kernel_chose(actual, verdict):
    prepared = prepare(load().specs["copysign"], "int64", {"x": [2**24 + 1], "y": [1]})
    assert judged(prepared, [actual]).verdict == verdict


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize(("ulps", "fails"), [(1.5, False), (8, True)])
def test_the_covariance_of_constant_rows_whose_means_were_rounded(dtype, ulps, fails):
    spec = load().specs["cov"]
    case = next(case for case in Selection().generate(spec, (dtype,)) if "/constant.rows/65x255+" in case.id)
    prepared, means = PreparedCase.of(spec, case, ["output"]), np.abs(case.args["x"][:, 0].astype(float))
    errors = ulps * dtypes.ulp(means, dtype)
    assert (judged(prepared, [dtypes.cast(np.outer(errors, errors), dtype)]).verdict == "fail") == fails


@pytest.mark.parametrize(("dtype", "fails"), [("bfloat16", False), ("float32", True)])
def test_the_slope_of_the_next_pixel_is_right_only_if_a_rounding_reaches_it(dtype, fails):
    # The position is 64.8, where the slope is 1. From 65 on it is -1.
    args = {"x": [[[np.arange(67) % 2] * 2]], "grid": [[[[0.94921875, 0.125]]]], "align_corners": False}
    prepared = prepare(load().specs["grid_sample"], dtype, args, "grad")
    by_x, by_grid = (each.value for each in prepared.expectation.checks["grad"])
    gradients = [dtypes.cast(each, dtype) for each in (by_x, -by_grid)]
    assert (judged(prepared, gradients, "grad").verdict == "fail") == fails
