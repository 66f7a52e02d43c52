"""The frameworks on a real GPU."""

import re

import pytest

from commands import ROOT, exported, having, opconform, strict_json, verdicts

#: One of each library that a GPU build brings: cuBLAS, cuDNN, the fused attention kernels, and the framework's own.
AT_REAL_SIZES = "matmul,conv2d,scaled_dot_product_attention,softmax,layer_norm,gelu,sum,cross_entropy"


def test_the_adapter_works_on_the_card(target):
    assert " driver " in opconform("doctor", "--target", target, code=0).stdout


def test_outputs_and_derivatives_lie_on_the_card_and_are_right(target, tmp_path):
    words = ("--op", "sin,matmul,softmax,rand", "--dtype", "float32", "--profile", "smoke", "--jobs", "4")
    opconform("run", "--target", target, *words, "--out", tmp_path)
    rows = exported(tmp_path)
    assert not [row for row in rows if (row["finding"] or "").endswith("/device")]
    for check in ("output", "grad", "distribution"):
        assert "fail" not in verdicts(rows, check=check, case="/ordinary/")
        assert "pass" in verdicts(rows, check=check)


def test_tf32_is_off_unless_asked_for(target, tmp_path):
    words = ("run", "--target", target, "--op", "matmul", "--dtype", "float32", "--check", "output", "--mode", "eager")
    words += ("--case", "matmul/float32/ordinary,matmul/float32/real_size")
    opconform(
        *words, "--out", tmp_path / "exact", env={"NVIDIA_TF32_OVERRIDE": 1, "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": 1}
    )
    assert verdicts(exported(tmp_path / "exact"), form="function") == {"pass"}
    opconform(*words, "--shortcuts", "--out", tmp_path / "short")
    if "fail" not in verdicts(exported(tmp_path / "short"), form="function"):
        pytest.skip("this card takes no shortcut on these shapes")
    assert "confirmed" in opconform("repro", tmp_path / "short", "matmul/output/float32/value", code=0).stderr


def test_real_sizes_in_half_precision(target):
    """This is the run that `make test-gpu` leaves."""
    run = ROOT / "reports/runs" / re.sub(r"\W+", "-", f"gpu {target}")
    cases = ",".join(f"{op}/bfloat16/real_size" for op in AT_REAL_SIZES.split(","))
    done = opconform("run", "--target", target, "--case", cases, "--mode", "eager", "--jobs", "3", "--out", run)
    print(done.stdout)
    rows = exported(run)
    assert done.returncode in (0, 1)
    assert not {"crash", "timeout", "error"} & verdicts(rows)
    for op in ("matmul", "conv2d", "scaled_dot_product_attention", "softmax"):
        assert "pass" in verdicts(rows, op=op, check="output")
        assert "pass" in verdicts(rows, op=op, check="grad")


def test_each_of_torchs_attention_backends_runs_and_is_named(torch_target, tmp_path):
    words = ("--case", "scaled_dot_product_attention/float16/ordinary/aligned", "--mode", "eager", "--out", tmp_path)
    opconform("run", "--target", torch_target, *words)
    rows = [row for row in exported(tmp_path) if row["verdict"] == "pass"]
    for backend in ("flash", "efficient", "cudnn", "math"):
        for check in ("output", "grad"):
            ran = having(rows, form=f"aligned.{backend}", check=check)
            assert all(row["message"].endswith(f"the {backend} kernel ran") for row in ran)
    assert any(" kernel ran" in row["message"] for row in having(rows, form="aligned.function"))


def test_an_assertion_on_the_card_costs_only_its_case(target, tmp_path):
    opconform(
        "run", "--target", target, "--op", "take_along_axis", "--profile", "smoke", "--mode", "eager", "--out", tmp_path
    )
    rows = exported(tmp_path)
    assert having(rows, check="raises")
    assert "crash" not in verdicts(rows, check="output")
    assert "pass" in verdicts(rows, check="output", dtype="float64")


def test_the_cpu_against_the_card(target, tmp_path):
    words = ("--op", "transcendental,sum,matmul", "--dtype", "float32", "--profile", "smoke", "--mode", "eager")
    done = opconform("compare", re.sub(r":[^@]+", "", target, count=1), target, *words, "--json", "--out", tmp_path)
    assert done.returncode in (0, 1), done.stderr
    found = strict_json(done.stdout)
    print(found["answer"], tmp_path / "index.html")
    assert found["shared"] > 500
    assert not [change for change in found["changes"] if (change["after"]["finding"] or "").endswith("/device")]


def test_a_bundled_workload_is_answered(target):
    run = ROOT / "reports/runs" / re.sub(r"\W+", "-", f"gpu llama {target}")
    done = opconform("run", "--target", target, "--workload", "llama", "--jobs", "3", "--out", run)
    print(done.stdout)
    rows = exported(run)
    assert not {"crash", "timeout", "error"} & verdicts(rows)
    assert verdicts(rows, op="linear", check="output") == {"pass"}
