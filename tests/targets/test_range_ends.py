"""The oldest and the newest supported releases, in what the smoke profile does not reach."""

import subprocess

import pytest
import uv

from commands import ROOT, exported, opconform, python_beside, python_of

pytestmark = [pytest.mark.other_releases, pytest.mark.framework]

TORCHES, JAXES = ("torch==2.4.0", "torch==2.16.0"), ("jax==0.4.38", "jax==0.12.2")
PINNED_DEFECTS = "test_compiler.py::test_a_defect_fails"
#: Tests of assert_matches that do not hold for a release: it has other defects than the pinned one, or lacks something.
DESELECTED = {
    "torch==2.16.0": [PINNED_DEFECTS],
    "torch==2.4.0": [
        PINNED_DEFECTS,
        # It has no decomposition for the gradient of reflection padding.
        "test_operators.py::test_torch_matches_its_own_model[resampling",
        # Its CPU has no mse_loss in bfloat16.
        "test_operators.py::test_torch_matches_its_own_model[losses-dtype0",
        # Its rms_norm squares in float16, and assert_matches rightly fails it.
        "test_verdicts.py::test_a_fused_kernel_passes_and_a_small_scale_error_fails[dtype1",
    ],
}


@pytest.mark.parametrize("target", TORCHES + JAXES)
def test_assert_matches(target, tmp_path):
    opconform("doctor", "--target", target, code=0)
    # The release may need another Python than this one.
    where = ("--python", python_of(target), "--target", tmp_path, "--refresh-package", "opconform")
    subprocess.run([uv.find_uv_bin(), "pip", "install", *where, ROOT, "pytest"], check=True)
    folder = f"tests/matching/in_{target.partition('=')[0]}"
    words = [folder, "-q", "--noconftest", "-p", "no:cacheprovider"]
    words += [f"--deselect={folder}/{test}" for test in DESELECTED.get(target, ())]
    done = python_beside(target, f"import pytest\nraise SystemExit(pytest.main({words!r}))", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("target", TORCHES)
def test_inductor_runs(target, tmp_path):
    words = ("--op", "tanh,softmax,matmul", "--dtype", "float32", "--profile", "smoke", "--mode", "compile")
    opconform("run", "--target", target, *words, "--out", tmp_path)
    rows = exported(tmp_path)
    # The inductor of torch 2.4 gives tanh(-0.0) as 0.0.
    defects = {"tanh/output/float32/zero-sign"} if target == "torch==2.4.0" else set()
    assert {row["finding"] for row in rows if row["verdict"] in ("fail", "error")} == defects
    passed = {(row["op"], row["check"]) for row in rows if row["verdict"] == "pass"}
    assert passed >= {(op, check) for op in ("tanh", "softmax", "matmul") for check in ("output", "grad")}


@pytest.mark.parametrize("target", [*TORCHES, *JAXES, "paddle==2.6.2", "mindspore==2.7.0"])
def test_programs_do_not_fail_for_what_the_release_lacks(target, tmp_path):
    opconform("run", "--target", target, "--programs", 40, "--mode", "graph", "--out", tmp_path)
    rows = exported(tmp_path)
    assert sum(row["verdict"] == "pass" for row in rows) > 20
    lacking = ("has no attribute", "unexpected keyword", "No module named")
    failing = [row["message"] for row in rows if row["verdict"] in ("fail", "error")]
    assert [message for message in failing if any(words in message for words in lacking)] == []
