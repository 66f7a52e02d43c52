"""Defects of the pinned releases that general strategies must find, and behaviour that is none."""

import numpy as np
import pytest

from commands import JAX, MINDSPORE, PADDLE, TORCH, exported, having, opconform
from judging import judged, prepare
from opconform import dtypes
from opconform.cases.literals import literal_case
from opconform.spec.suite import load

# None of these depends on the CPU's vector instructions.
DEFECTS = [
    ("torch", "i0/float64/overflow", "output", "overflow"),
    ("torch", "logcumsumexp/float64/spread", "jvp", "value"),
    ("torch", "polygamma/float64/inf", "output", "nan"),
    ("torch", "embedding/bfloat16/ordinary", "grad", "value"),
    ("torch", "sgd/bfloat16/ordinary", "output", "value"),
    ("torch", "adamw/float32/stepped", "output", "value"),
    ("paddle", "log_softmax/float64/spread", "output", "value"),
    ("paddle", "logsumexp/float32/inf.row", "output", "nan"),
    ("paddle", "prod/float64/zero", "grad", "nan"),
    ("paddle", "det/float32/small", "grad", "value"),
    ("paddle", "group_norm/float32/offset", "output", "value"),
    ("mindspore", "log1p/float32/small", "output", "value"),
    ("mindspore", "erfinv/float64/points", "output", "value"),
    ("mindspore", "logaddexp/float32/large", "output", "overflow"),
]
TENTHS = np.full(300_000, 0.1, np.float32)
HARMLESS = [
    ("paddle", "round", "float32", "output", {"x": [0.5, 2.5]}, [[1, 3]]),
    ("paddle", "cumulative_sum", "int32", "output", {"x": [2 * 10**9] * 2, "axis": 0}, [[2 * 10**9, -294967296]]),
    ("paddle", "cumulative_sum", "float32", "output", {"x": TENTHS, "axis": 0}, [TENTHS.cumsum()]),
    ("paddle", "digamma", "float32", "output", {"x": [0.0, -0.0]}, [[np.nan, np.nan]]),
    ("paddle", "expm1", "float64", "grad", {"x": -55}, [0]),
    ("paddle", "maximum", "float64", "grad", {"x": 3, "y": 3}, [0, 1]),
    ("torch", "minimum", "float32", "output", {"x": -0.0, "y": 0.0}, [0.0]),
    ("torch", "layer_norm", "float32", "output", {"x": [1e22, -1e22], "normalized_shape": [2]}, [[0, 0]]),
    ("torch", "logsigmoid", "float64", "grad2", {"x": 45}, [0]),
    ("torch", "sqrt", "float64", "grad", {"x": 1e-315}, [np.inf]),
    ("jax", "argmax", "float32", "output", {"x": [0, 1e-42]}, None),
    ("jax", "i0", "float64", "grad", {"x": 1e-30}, [0]),
    ("jax", "tanh", "float64", "grad", {"x": 25}, [0]),
    ("jax", "std", "float32", "output", {"x": [1e25, -1e25]}, [np.inf]),
]


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder, cases = tmp_path_factory.mktemp("defects"), ",".join(case for _, case, *_ in DEFECTS)
    targets = f"{TORCH},{PADDLE},{MINDSPORE}"
    opconform("run", "--target", targets, "--mode", "eager", "--case", cases, "--out", folder, code=1)
    return exported(folder)


@pytest.mark.framework
@pytest.mark.parametrize(("framework", "case", "check", "symptom"), DEFECTS)
def test_a_defect_is_found(rows, framework, case, check, symptom):
    op, dtype, _ = case.split("/")
    assert having(rows, framework=framework, case=case, verdict="fail", finding=f"{op}/{check}/{dtype}/{symptom}")


@pytest.mark.parametrize(("framework", "op", "dtype", "check", "args", "actual"), HARMLESS)
def test_what_is_no_defect_does_not_fail(framework, op, dtype, check, args, actual):
    arrays = [np.array(0)] if actual is None else [dtypes.cast(each, dtype) for each in actual]
    outcome = judged(prepare(load().specs[op], dtype, args, check), arrays, check, framework)
    assert outcome.verdict in ("pass", "imprecise", "differs")


def test_a_nan_parameter_is_outside_the_domain():
    assert literal_case(load().specs["clip"], "float32", {"x": [3], "min": np.nan, "max": 5}, 0).validity == "outside"


@pytest.mark.framework
@pytest.mark.parametrize(
    ("case", "check", "symptom"),
    [
        ("erfcx/float64/powers", "output", "value"),
        ("hyp1f1/float64/large", "output", "value"),
        ("sinc/float32/small", "grad", "value"),
        ("categorical/bfloat16/ordinary/24000x7/count=1", "distribution", "law"),
    ],
)
def test_a_defect_of_jax_is_found(case, check, symptom, tmp_path):
    op, dtype, *_ = case.split("/")
    opconform("run", "--target", JAX, "--mode", "eager", "--check", check, "--case", case, "--out", tmp_path, code=1)
    assert having(exported(tmp_path), verdict="fail", finding=f"{op}/{check}/{dtype}/{symptom}")


@pytest.mark.framework
@pytest.mark.parametrize(
    ("target", "case", "finding"),
    [
        # Along one axis the output is right, but the gradient ignores a factor that leaves the length as it is.
        (TORCH, "interpolate/float32/ordinary/scale_factor.2x3x7/align_corners", "interpolate/grad/float32/value"),
        (TORCH, "cross_entropy/float16/real_size/images.1x19x128x193", "cross_entropy/output/float16/overflow"),
        # Only where the channels fill whole vectors, which 16 do on any x86-64 CPU.
        (JAX, "conv2d/float32/ordinary/padding.2x16x6x5+2x16x3x2+none/stride=1+padding=0", "conv2d/output/float32/"),
    ],
)
def test_a_defect_under_an_option_of_models_is_found(target, case, finding, tmp_path):
    words = ("--mode", "eager", "--check", finding.split("/")[1], "--case", case, "--out", tmp_path)
    opconform("run", "--target", target, *words, code=1)
    assert any(row["finding"].startswith(finding) for row in having(exported(tmp_path), verdict="fail"))
