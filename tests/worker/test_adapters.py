"""The smoke profile on the real frameworks: known defects are reported, and the innocent are not blamed."""

import re

import pytest

from commands import JAX, MINDSPORE, PADDLE, TORCH, exported, having, opconform, strict_json, verdicts
from opconform import places
from opconform.spec.suite import load
from opconform.targets import envs

pytestmark = pytest.mark.framework
FIVE = "multigammaln,polygamma,angle,matmul,geometric_"
SIX = "conv2d,cross_entropy,topk,svd,concat,interpolate"
ALL = ("--target", f"{TORCH},{PADDLE},{MINDSPORE}")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("smoke")
    # polygamma hangs on several strategies, and each costs a whole timeout.
    cases = ",".join([FIVE, *(f"{op}/float32/ordinary" for op in SIX.split(","))])
    words = ("--case", cases, "--profile", "smoke", "--timeout", "2")
    done = opconform("run", *ALL, *words, "--out", folder, code=1)
    return folder, done


@pytest.fixture(scope="module")
def rows(run):
    return exported(run[0])


def test_the_run_shows_progress_findings_and_the_report(run, rows):
    folder, done = run
    assert "11/11 operators" in done.stderr
    assert re.search(r"^FAIL  \w+ [\d.]+ cpu  \w+  ", done.stdout, re.MULTILINE)
    assert f"report: {folder / 'index.html'}" in done.stdout
    assert "error" not in verdicts(rows)


def test_paddles_geometric_is_continuous(rows):
    draws = {"op": "geometric_", "check": "distribution", "case": "float32/ordinary/1000x784/p=0.3"}
    (wrong,) = having(rows, framework="paddle", **draws)
    assert (wrong["verdict"], wrong["finding"]) == ("fail", "geometric_/distribution/float32/law")
    assert re.search(r"not integers; mean 2\.8\d against 3\.33", wrong["message"])
    assert verdicts(rows, framework="torch", op="geometric_") == {"pass"}


@pytest.mark.parametrize("framework", ["torch", "paddle"])
def test_geometric_overwrites_its_tensor(rows, framework):
    facts = {"framework": framework, "op": "geometric_", "dtype": "float32"}
    assert verdicts(rows, check="output", case="uninitialised", **facts) == {"pass"}
    assert verdicts(rows, check="grad", case="3x5", **facts) == {"pass"}


def test_torchs_trigamma_has_nine_digits(rows):
    facts = {"op": "polygamma", "check": "output", "case": "float64/ordinary/67/"}
    assert {r["verdict"] for r in having(rows, framework="torch", **facts) if r["case"].endswith("n=1")} == {"fail"}
    assert verdicts(rows, framework="paddle", mode="eager", **{**facts, "case": "float64/ordinary/67/n=2"}) == {"pass"}


def test_paddles_prim_loses_the_gradient_of_angle(rows):
    facts = {"framework": "paddle", "op": "angle", "check": "grad", "case": "complex128/ordinary/67"}
    assert verdicts(rows, mode="prim", form="function", **facts) == {"fail"}
    assert verdicts(rows, mode="eager", form="function", **facts) == {"pass"}
    assert verdicts(rows, mode="graph", form="function", **facts) == {"pass"}


def test_a_mode_that_did_not_run_does_not_pass(rows):
    assert verdicts(
        rows, framework="paddle", op="angle", dtype="complex64", mode="prim", check="output", form="function"
    ) == {"skipped"}


def test_mindspores_angle_raises_on_an_empty_tensor(rows):
    (wrong,) = having(rows, framework="mindspore", op="angle", case="complex64/ordinary/2x0", verdict="fail")
    assert wrong["finding"] == "angle/grad/complex64/exception"


def test_the_innocent_are_not_blamed(rows):
    matmul = {"framework": "torch", "op": "matmul"}
    assert verdicts(rows, dtype="float32", case="4096", **matmul) == {"pass"}
    assert verdicts(rows, dtype="float32+complex64", **matmul) == {"unsupported"}
    assert verdicts(rows, framework="paddle", op="angle", form="out") == {"unsupported"}
    assert verdicts(rows, framework="torch", op="angle", form="out", case="complex64/ordinary") == {"pass"}


@pytest.mark.parametrize("shapes", ["2x3x4x5+2x3x5x4", "2x1x100+100", "1x2x50+1x50x2"])
@pytest.mark.parametrize("dtype", ["complex64", "complex128", "complex64+float32", "float64+complex128"])
def test_paddle_multiplies_complex_by_real(rows, dtype, shapes):
    facts = {"framework": "paddle", "op": "matmul", "dtype": dtype, "mode": "eager", "case": f"ordinary/{shapes}"}
    assert {row["form"] for row in having(rows, verdict="pass", **facts)} == {"function", "method", "operator"}
    assert having(rows, check="grad", **facts)


def test_mindspores_primitive_runs_in_a_cell(rows):
    facts = {"framework": "mindspore", "op": "polygamma", "form": "primitive", "mode": "graph", "check": "output"}
    assert {row["dtype"] for row in having(rows, ulps=None, **facts)} == {"bfloat16", "uint8", "int8", "int32", "int64"}
    assert verdicts(rows, dtype="float64", **facts) <= {"pass", "imprecise"}


@pytest.mark.parametrize("op", SIX.split(","))
@pytest.mark.parametrize("framework", ["torch", "paddle", "mindspore"])
def test_the_hard_operators_run(rows, op, framework):
    absent = all(form.model.absent for form in load().specs[op].forms[framework])
    assert having(rows, op=op, framework=framework, check="output", verdict="unsupported" if absent else "pass")


def test_try_names_the_true_value():
    done = opconform("try", "polygamma", "0.75", "n=1", "--dtype", "float64", "--target", TORCH, "--json", code=1)
    answer = strict_json(done.stdout)
    assert answer["expected"] == 2.5418796476716063
    (result,) = answer["results"]
    assert (result["target"], result["verdict"]) == (TORCH, "fail")
    assert result["actual"] == pytest.approx(2.541879648764158, abs=1e-14)


def test_a_missing_gpu_is_never_replaced_by_the_cpu(tmp_path):
    targets = ",".join(f"{t}:cuda:63@{envs.folder() / t.replace('==', '-')}" for t in (TORCH, PADDLE, MINDSPORE, JAX))
    done = opconform("run", "--target", targets, "--op", "angle", "--out", tmp_path / "run", code=3)
    assert len(re.findall(r"did not start: .*has no device (cuda|gpu):63", done.stderr)) == 4
    assert not (tmp_path / "run").exists()


def test_any_interpreter_is_a_target_and_its_version_is_asserted():
    python = places.cache() / "envs/paddle-3.3.1/bin/python"
    opconform("doctor", "--target", PADDLE, code=0)
    done = opconform("doctor", "--target", f"mine=paddle@{python}", "--target", f"paddle==3.0.0@{python}", code=3)
    assert re.search(r"mine +starts: 3\.3\.1", done.stdout)
    assert "its interpreter has paddle 3.3.1, not 3.0.0" in done.stdout


def test_mindspore_on_numpy_2_is_refused_with_the_remedy():
    assert "pip install 'numpy<2'" in opconform("doctor", "--target", "mindspore", code=3).stdout


def test_jax_in_every_check_and_under_jit(tmp_path):
    cases = "sin/complex64/ordinary/67,matmul/float32/invalid,randn/bfloat16/ordinary"
    opconform("run", "--target", JAX, "--case", cases, "--mode", "eager,graph", "--out", tmp_path, code=0)
    rows = exported(tmp_path)
    for check in ("output", "grad", "grad2", "jvp", "distribution", "raises"):
        assert verdicts(rows, check=check, mode="eager") == {"pass"}
    assert verdicts(rows, op="sin", mode="graph") == {"pass"}
    assert {row["check"] for row in having(rows, op="sin", mode="graph")} == {"output", "grad"}
