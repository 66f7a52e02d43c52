"""What the pinned releases lack is `unsupported`, and neither that nor `differs` hides a defect."""

import pytest

from commands import MINDSPORE, PADDLE, TORCH, exported, having, opconform, python_beside, strict_json, verdicts

pytestmark = pytest.mark.framework

#: For each target: a case or a part of its id, a check, and the verdict that some form must get there.
VERDICTS = {
    TORCH: [
        ("sign/float32/nan/67", "output", "fail"),
        ("lerp/complex64/example", "output", "fail"),
        ("lerp/complex64/subnormal/131+131+131", "output", "imprecise"),
        ("bessel_j1/float32/subnormal/67", "output", "imprecise"),
        ("modified_bessel_k1/float32/subnormal/67", "output", "fail"),
        ("ldexp/float32/points/67+67", "grad", "fail"),
        ("airy_ai/float32/ordinary/67", "grad", "unsupported"),
        # Its sequential sum of equal squares is rounded the same way each time.
        ("batch_norm/float64/constant.rows", "grad", "imprecise"),
        # Its message names the dtype, but float32 is broken in the same way.
        ("vander/bfloat16/ordinary/5/n=4", "grad", "fail"),
    ],
    PADDLE: [
        ("diag_embed/float32/ordinary/2x4/offset=0+axis1=-2+axis2=-1", "grad", "fail"),
        ("diag_embed/float32/ordinary/2x4/offset=0+axis1=-2+axis2=-1", "grad2", "unsupported"),
        ("lerp/float32/ordinary/67+67+67", "grad", "fail"),
        ("diagonal_scatter/float32/ordinary/3x4+3/offset=0", "grad", "fail"),
        ("ldexp/float32/points/67+67", "grad", "imprecise"),
        ("ldexp/float32/points/67+67", "output", "fail"),
        ("hypot/float32/ordinary/67+67", "jvp", "unsupported"),
        ("batch_norm/float32/ordinary/4x3x3x2+3+3+3+3/training=true+eps=1e-05", "grad2", "unsupported"),
        ("logspace/float32/ordinary/none/start=-1+stop=2.5+count=0", "output", "unsupported"),
    ],
    MINDSPORE: [
        ("bitwise_invert/int32/ordinary/67", "output", "fail"),
        ("log_normal_/float16/ordinary/200x500/mean=0.5+std=0.75", "distribution", "fail"),
        ("xlogy/float32/zero/67+67", "output", "fail"),
        ("softmax/float32/ordinary/3x4x5/axis=-1", "grad2", "unsupported"),
        # With weights, as in its plainest case, it has a second derivative.
        ("nll_loss/float32/ordinary/6x5+6+none/ignore_index=-100+reduction=none", "grad2", "fail"),
        ("maximum/float32/ordinary/2x0+1", "output", "unsupported"),
        ("tril/float32/ordinary/0x3/offset=0", "output", "unsupported"),
        # No check refuses these empty tensors: a kernel falls over.
        ("argmax/float32/ordinary/0x3/axis=-1", "output", "fail"),
        ("index_select/float32/ordinary/0x3", "grad", "fail"),
        ("embedding/float32/ordinary/4x3+2x5/padding_idx=none", "output", "pass"),
    ],
}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    found = {}
    for target, wanted in VERDICTS.items():
        folder, cases = tmp_path_factory.mktemp("verdicts"), ",".join({case for case, *_ in wanted})
        checks = ",".join({check for _, check, _ in wanted})
        opconform("run", "--target", target, "--mode", "eager", "--case", cases, "--check", checks, "--out", folder)
        found[target] = exported(folder)
    return found


@pytest.mark.parametrize(
    ("target", "case", "check", "verdict"), [(target, *each) for target, own in VERDICTS.items() for each in own]
)
def test_a_verdict(rows, target, case, check, verdict):
    found = verdicts(rows[target], case=case, check=check)
    assert verdict in found and found <= {verdict, "pass", "unsupported"}
    assert verdict != "unsupported" or found == {verdict}


def test_a_dropped_gradient_is_named(rows):
    (row,) = having(rows[PADDLE], case="lerp/float32/ordinary/67+67+67", check="grad")
    assert row["finding"] == "lerp/grad/float32/value"
    assert "the gradient of weight is silently dropped" in row["message"]


def test_a_layer_that_copies_its_table_is_not_blamed_for_the_gradient(rows):
    assert {row["check"] for row in having(rows[MINDSPORE], op="embedding", form="layer")} == {"output"}


def test_a_sweep_counts_a_subnormal_error_that_is_no_flushing(tmp_path):
    words = ("--target", PADDLE, "--dtype", "float32", "--range", "-1e-38:-1e-39", "--samples", "200", "--json")
    (record,) = strict_json(opconform("sweep", "erf", *words, "--out", tmp_path, code=0).stdout)["sweeps"]
    assert record["verdict"] == "imprecise" and "differs" not in record["counts"]
    assert 30 < record["ulps"]["max"] < 40


def test_a_primitive_is_not_blamed_for_a_default_that_is_not_the_specs():
    words = ("x=[[0.5,0.6]]", "normalized_shape=[2]", "weight=[1,1]", "bias=[0,0]", "--form", "function")
    assert "PASS" in opconform("try", "layer_norm", "--target", MINDSPORE, *words, code=0).stdout


OWN_KERNELS = """
import pytest, torch
from opconform.api import assert_conforms

small = dict(framework="torch", shapes=[{"x": [3], "y": [3]}])
assert_conforms(lambda x, y: (x * y).detach(), "multiply", **small)
with pytest.raises(AssertionError, match="the gradient of y is silently dropped"):
    assert_conforms(lambda x, y: x * y.detach(), "multiply", **small)
"""


def test_an_own_kernel_may_be_forward_only_but_may_not_drop_one_gradient():
    done = python_beside(TORCH, OWN_KERNELS)
    assert done.returncode == 0, done.stderr[-3000:]
