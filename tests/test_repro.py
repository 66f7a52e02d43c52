"""`opconform repro` on real frameworks: the script fails while the defect is there, and passes once it is mended."""

import ast

import pytest
from opconform.run.selection import Selection

from driving import JAX, MINDSPORE, PADDLE, TORCH, opconform
from opconform import dtypes
from opconform.execute.calls import Invocation, Renderer
from opconform.expect.compute import expect
from opconform.judge.checks import CaseJudge
from opconform.judge.outcome import Outcome
from opconform.judge.tolerances import load_table
from opconform.repro.confirm import run_afresh
from opconform.script.writer import write
from opconform.shrink.search import Sighting
from opconform.spec.suite import load
from opconform.targets.launch import Known
from opconform.targets.target import choose
from opconform.terms import Verdict

OLD_PADDLE = "paddle==3.0.0"


def execute(target, text):
    return run_afresh(choose([target], ())[0], 5, text)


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
        ("qr/float32/ordinary", "output", "eager"),
        ("dropout/float32/ordinary", "distribution", "eager"),
    ],
    PADDLE: [
        ("multiply/float32/transposed", "grad", "eager"),
        ("multiply/float32/ordinary", "grad2", "eager"),
        ("multiply/float32/ordinary", "jvp", "eager"),
        ("multiply/float32/ordinary", "output", "graph"),
        ("softmax/float32/ordinary", "grad", "prim"),
        ("randn/float32/ordinary", "distribution", "eager"),
    ],
    MINDSPORE: [
        ("multiply/float32/expanded", "grad", "eager"),
        ("multiply/float32/ordinary", "grad2", "eager"),
        ("multiply/float32/ordinary", "jvp", "eager"),
        ("multiply/float32/ordinary", "grad", "graph"),
    ],
    JAX: [
        ("polygamma/float32/ordinary", "output", "eager"),
        ("multiply/complex64/ordinary", "grad", "graph"),
        ("multiply/complex64/ordinary", "grad2", "eager"),
        ("multiply/complex64/ordinary", "jvp", "eager"),
        ("randn/float32/ordinary", "distribution", "eager"),
    ],
}


def accused(target, prefix, check, mode):
    """A script as a release that gives wrong numbers would get it."""
    op, dtype, _ = prefix.split("/")
    spec, name = load().specs[op], target.framework.name
    case = next(case for case in Selection().generate(spec, (dtype,)) if case.id.startswith(f"{prefix}/"))
    expectation, form = expect(spec, case, [check]), spec.forms[name][0]
    call = Invocation(spec, case, expectation, form, Renderer(spec)(form, case), True)
    judge = CaseJudge(spec, case, expectation, load_table("default", load().roots))
    outputs, wrong = (
        [dtypes.cast(each.value + 100, each.dtype) for each in expectation.checks.get(key, ())]
        for key in ("output", check)
    )
    if check == "distribution":
        outcome = Outcome(Verdict.FAIL, "law", "fit")
    elif spec.model.judge:
        outcome = Outcome(Verdict.FAIL, "property", "Q R = A: wrong", evidence={"index": (1, 1), "outer": "1e-3"})
    else:
        outcome = judge.judge(check, name, wrong)
    sighting = Sighting(call, judge, check, mode, {"outputs": [*map(dtypes.to_wire, wrong)]}, outcome, outputs)
    return write(sighting.subject(Known(name, target, {"framework": name, "build": "0", "device": "cpu"}), 5))


@pytest.mark.parametrize("target", SOUND)
def test_scripts_pass_where_the_framework_is_right(target):
    """So a script that fails does so by its framework, not by a wrong cotangent, view or convention of ours."""
    scripts = [accused(*choose([target], ()), *entry) for entry in SOUND[target]]
    assert not any(script.claim.weak for script in scripts)
    ended = execute(target, "\n".join(script.text for script in scripts))
    assert ended.code == 0, ended.err
    assert ended.out.count("expected ") == len(scripts)
