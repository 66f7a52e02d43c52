"""Scripts on real frameworks: one fails while the defect is there, and passes once it is mended."""

import ast
import dataclasses

import pytest

from commands import JAX, MINDSPORE, PADDLE, TORCH, opconform
from opconform.repro.confirm import run_afresh
from opconform.script.writer import write
from opconform.targets.envs import Environment
from opconform.targets.target import choose

pytestmark = pytest.mark.framework

OLD_PADDLE = "paddle==3.0.0"


def execute(target, text):
    (chosen,) = choose([target], ())
    Environment.of(chosen).ensure(chosen, print)
    return run_afresh(chosen, 5, text)


def imported(text):
    nodes = list(ast.walk(ast.parse(text)))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    return {*names, *(node.module for node in nodes if isinstance(node, ast.ImportFrom))}


def test_a_script_fails_on_the_release_with_the_defect_and_passes_on_the_one_without(tmp_path):
    opconform(
        "run", "--target", OLD_PADDLE, "--case", "angle/float32/nan", "--mode", "eager", "--out", tmp_path, code=1
    )
    done = opconform("repro", tmp_path, "angle/output/float32/nan", code=0)
    assert "confirmed" in done.stderr
    assert "np.array([nan], np.float32)" in done.stdout
    assert imported(done.stdout) == {"math", "numpy", "paddle"}
    assert execute(PADDLE, done.stdout).code == 0


#: Calls that these releases get right, which between them use each statement of a dialect.
SOUND = {
    TORCH: [
        ("atan2/bfloat16/ordinary", "output", "eager"),
        ("multiply/complex64/stepped", "grad", "eager"),
        ("atan2/float32/ordinary", "grad2", "eager"),
        ("atan2/float32/ordinary", "jvp", "eager"),
        ("tanh/float32/ordinary", "grad", "graph"),
        ("qr/float32/ordinary", "output", "eager", "Q R = A"),
        ("dropout/float32/ordinary", "distribution", "eager"),
        ("scaled_mm/float8_e4m3fn/ordinary", "output", "eager"),
        ("astype/float32/ordinary/float8", "output", "eager"),
        ("batch_norm/float32/ordinary/running", "grad", "eager"),
    ],
    PADDLE: [
        ("multiply/float32/transposed", "grad", "eager"),
        ("multiply/float32/ordinary", "grad2", "eager"),
        ("multiply/float32/ordinary", "jvp", "eager"),
        ("multiply/float32/ordinary", "output", "graph"),
        ("multiply/float32/ordinary", "grad", "graph"),
        ("split/float32/ordinary", "grad", "eager"),
        ("softmax/float32/ordinary", "grad", "prim"),
        ("astype/float8_e5m2/ordinary", "output", "eager"),
        ("randn/float32/ordinary", "distribution", "eager"),
    ],
    MINDSPORE: [
        ("multiply/float32/expanded", "grad", "eager"),
        ("multiply/float32/ordinary", "grad2", "eager"),
        ("multiply/float32/ordinary", "jvp", "eager"),
        ("multiply/float32/ordinary", "grad", "graph"),
        ("median/float32/ordinary", "output", "eager", "the indices point at the values"),
    ],
    JAX: [
        ("polygamma/float32/ordinary", "output", "eager"),
        ("astype/float8_e5m2/ordinary/float8", "output", "eager"),
        ("multiply/complex64/ordinary", "grad", "graph"),
        ("multiply/complex64/ordinary", "grad2", "eager"),
        ("multiply/complex64/ordinary", "jvp", "eager"),
        ("randn/float32/ordinary", "distribution", "eager"),
    ],
}


@pytest.mark.parametrize("target", SOUND)
def test_scripts_pass_where_the_framework_is_right(target, made_up):
    """So a script that fails does so by its framework, not by a wrong cotangent, view or convention of ours."""
    failures = [made_up(*choose([target], ()), *entry) for entry in SOUND[target]]
    # With no gradients to go by, a script allows for an input that the output does not reach.
    unknown = [dataclasses.replace(f, reply=f.reply._replace(outputs=())) for f in failures if len(f.task.wrt) > 1]
    scripts = [write(failure) for failure in failures + unknown]
    assert not any(script.claim.weak for script in scripts)
    ended = execute(target, "\n".join(script.text for script in scripts))
    assert ended.code == 0, ended.err
    assert ended.out.count("expected ") == len(scripts)


def test_the_page_the_script_and_the_report_are_about_the_cause_that_they_name(tmp_path):
    chosen = ("--op", "cross_entropy", "--dtype", "float32", "--check", "output", "--mode", "eager")
    opconform("run", "--target", PADDLE, *chosen, "--profile", "smoke", "--jobs", 1, "--out", tmp_path, code=1)
    (page,) = (tmp_path / "pages").glob("finding-cross_entropy-output-value-*")
    first, others = page.read_text().split("Other cases have another cause", 1)
    assert "clipped at -64" in first and "got 64.0" in first and "ignore_index from 0 up" not in first
    assert "ignore_index from 0 up" in others and "ignore_index=1" in others
    report = opconform("repro", tmp_path, "cross_entropy/output/float32/value", "--markdown", code=0).stdout
    assert "clipped at -64" in report and "got 64.0" in report and "ignore_index from 0 up" not in report
