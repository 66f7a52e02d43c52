"""The frameworks on a real GPU: `make test-gpu`. GPU_TARGETS names the targets, with commas between them."""

import os
import re

import pytest

from commands import JAX, TORCH, exported, having, opconform, strict_json, verdicts
from opconform.targets import devices

TARGETS = os.environ.get("GPU_TARGETS") or f"{TORCH}:cuda,{JAX}:cuda"
pytestmark = [
    pytest.mark.skipif(not devices.has_gpu(), reason="no GPU: this machine has no driver of NVIDIA's or AMD's"),
    pytest.mark.parametrize("target", TARGETS.split(",")),
]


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
    opconform(*words, "--out", tmp_path / "exact")
    assert verdicts(exported(tmp_path / "exact"), case="/ordinary/") == {"pass"}
    opconform(*words, "--shortcuts", "--out", tmp_path / "short")
    if verdicts(exported(tmp_path / "short"), case="/ordinary/") == {"pass"}:
        pytest.skip("this card takes no shortcut on these shapes")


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
