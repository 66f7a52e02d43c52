"""float8, `dtype=`, float32 weights and running statistics: right kernels pass, and their usual faults do not."""

import numpy as np
import pytest

from commands import MINDSPORE, PADDLE, TORCH, exported, having, opconform
from judging import judged, prepare
from opconform import dtypes
from opconform.cases.literals import literal_case
from opconform.expect.readings import PreparedCase
from opconform.spec.suite import load

SPECS = load().specs


def verdict(spec, dtype, args, arrays, check="output", framework="torch"):
    return judged(prepare(spec, dtype, args, check), arrays, check, framework).verdict


def uniform(shape, dtype, low=0.5, high=1.5):
    """Numbers of the dtype, held in float32."""
    return dtypes.cast(np.random.default_rng(0).uniform(low, high, shape), dtype).astype(np.float32)


@pytest.mark.parametrize(
    ("actual", "wanted"),
    [
        ([1.125, np.nan, np.nan], "pass"),
        ([1.125, 448, np.nan], "differs"),
        ([1, 448, np.nan], "fail"),
        ([1.125, 448, 448], "fail"),
    ],
)
def test_a_cast_to_float8_may_saturate_but_must_round_and_keep_nan(actual, wanted):
    args = {"x": [1.1, 1000, np.nan], "dtype": "float8_e4m3fn"}
    spec = SPECS["astype"].variants["float8"]
    assert verdict(spec, "float32", args, [dtypes.cast(actual, "float8_e4m3fn")]) == wanted


@pytest.mark.parametrize(
    ("out_dtype", "factor", "wanted"),
    [("float32", 1, "pass"), ("float32", 1.001, "fail"), ("bfloat16", 1, "pass"), ("bfloat16", 1.03, "fail")],
)
def test_a_scaled_product_is_held_to_the_precision_of_its_result(out_dtype, factor, wanted):
    x, y = uniform((8, 64), "float8_e4m3fn"), uniform((64, 16), "float8_e4m3fn", -1)
    args = {"x": x, "y": y, "scale_x": 0.5, "scale_y": 0.25, "out_dtype": out_dtype}
    actual = dtypes.cast(x @ y / 8 * factor, out_dtype)
    assert verdict(SPECS["scaled_mm"], "float8_e4m3fn", args, [actual]) == wanted


@pytest.mark.parametrize(("summed_in", "wanted"), [("float32", "pass"), ("bfloat16", "fail")])
def test_a_sum_that_converts_only_its_result_fails(summed_in, wanted):
    x = uniform((8, 100), "bfloat16")
    actual = dtypes.cast(x.sum(1), summed_in).astype(np.float32)
    assert (
        verdict(SPECS["sum"].variants["dtype"], "bfloat16", {"x": x, "axis": 1, "dtype": "float32"}, [actual]) == wanted
    )


@pytest.mark.parametrize(("factor", "wanted"), [(1, "pass"), (1.05, "fail")])
def test_the_gradient_of_a_converting_sum_may_be_computed_in_the_dtype_of_its_input(factor, wanted):
    spec = SPECS["cumulative_sum"].variants["dtype"]
    case = literal_case(spec, "float16", {"x": np.ones((64, 8)), "axis": 1, "dtype": "float32"}, 0)
    prepared = PreparedCase.of(spec, case, ["grad"])
    cotangent = dtypes.cast(prepared.expectation.cotangents[0], "float16").astype(np.float32)
    actual = dtypes.cast(factor * cotangent[:, ::-1].cumsum(1)[:, ::-1], "float16")
    assert judged(prepared, [actual], "grad").verdict == wanted


@pytest.mark.parametrize(("actual", "wanted"), [(200, "pass"), (-56, "fail")])
def test_integers_are_summed_in_the_dtype_that_is_asked_for(actual, wanted):
    args = {"x": [100, 100], "dtype": "int32"}
    assert verdict(SPECS["sum"].variants["dtype"], "int8", args, [np.array(actual, np.int32)]) == wanted


@pytest.mark.parametrize(("factor", "wanted"), [(1, "pass"), (1.03, "fail")])
def test_the_gradient_of_a_float32_weight_is_judged_as_sharply_as_a_half_one(factor, wanted):
    x = uniform((512, 64), "bfloat16")
    args = {"x": x, "normalized_shape": [64], "weight": np.ones(64), "eps": 1e-5}
    prepared = prepare(SPECS["rms_norm"].variants["float32_weights"], "bfloat16", args, "grad")
    by_x, by_weight = prepared.expectation.checks["grad"]
    normalised = dtypes.cast(x / np.sqrt((x * x).mean(1, keepdims=True) + 1e-5), "bfloat16").astype(np.float32)
    assert by_weight.dtype == "float32"
    actual = [dtypes.cast(by_x.value, "bfloat16"), normalised.sum(0) * np.float32(factor)]
    assert judged(prepared, actual, "grad").verdict == wanted


@pytest.mark.parametrize(
    ("framework", "running_var", "wanted"),
    [("torch", 12, "pass"), ("torch", 10, "fail"), ("torch", 9.75, "fail"), ("paddle", 9.75, "differs")],
)
def test_the_running_variance_moves_towards_the_unbiased_one(framework, running_var, wanted):
    args = {"x": [[1], [7]], "mean": [2], "var": [10], "training": True, "momentum": 0.25, "eps": 16.0}
    actual = [np.float32(each) for each in ([[-0.6], [0.6]], [2.5], [running_var])]
    assert verdict(SPECS["batch_norm"].variants["running"], "float32", args, actual, framework=framework) == wanted


@pytest.mark.framework
def test_on_the_frameworks(tmp_path):
    cases = ["histc/float16/long", "astype/float32/nan/float8", "batch_norm/float32/example"]
    options = ("--mode", "eager", "--check", "output", "--case", ",".join(cases), "--out", tmp_path)
    opconform("run", "--target", f"{TORCH},{PADDLE},{MINDSPORE}", *options, code=1)
    rows = exported(tmp_path)

    def verdicts(framework, op):
        return {row["verdict"] for row in having(rows, framework=framework, op=op)}

    assert "fail" in verdicts("torch", "histc")
    assert verdicts("torch", "astype") == verdicts("torch", "batch_norm") == {"pass"}
    assert {row["verdict"] for row in having(rows, framework="paddle", case="/running.")} == {"differs"}
    assert "fail" in verdicts("paddle", "astype")
    assert verdicts("mindspore", "astype") == {"unsupported"}
