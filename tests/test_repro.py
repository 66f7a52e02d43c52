"""`opconform repro` on real frameworks: the script fails while the defect is there, and passes once it is mended."""

import ast
import dataclasses

import pytest

from driving import JAX, MINDSPORE, PADDLE, TORCH, opconform
from opconform.judge.outcome import Outcome
from opconform.judge.tolerances import load_table
from opconform.repro.confirm import run_afresh
from opconform.run.selection import Selection
from opconform.run.shrink import Bench
from opconform.script.writer import write
from opconform.spec.suite import load
from opconform.targets.launch import started
from opconform.targets.target import choose
from opconform.targets.worker import Worker
from opconform.terms import Verdict

OLD_PADDLE = "paddle==3.0.0"


def execute(target, text):
    return run_afresh(choose([target], ())[0], 5, text)


def imported(text):
    nodes = list(ast.walk(ast.parse(text)))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    return {*names, *(node.module for node in nodes if isinstance(node, ast.ImportFrom))}


def test_a_script_fails_on_the_release_with_the_defect_and_passes_on_the_one_without(tmp_path):
    opconform("run", "--target", OLD_PADDLE, "--case", "angle/float32/nan", "--mode", "eager", "--out", tmp_path, code=1)
    done = opconform("repro", tmp_path, "angle/output/float32/nan", code=0)
    assert "confirmed" in done.stderr
    assert "np.array([nan], np.float32)" in done.stdout
    assert imported(done.stdout) == {"math", "numpy", "paddle"}
    assert execute(PADDLE, done.stdout).code == 0

    mended = opconform("repro", tmp_path, "angle/output/float32/nan", "--target", PADDLE, "--markdown", code=3)
    assert "does not reproduce" in mended.stderr
    assert "did not show the failure" in mended.stdout
    assert "| paddle | 3.3.1 |" in mended.stdout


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


def accusation(subject):
    """A failure as a run on a release with a defect would have stored it."""
    if subject.check == "distribution":
        return Outcome(Verdict.FAIL, "law", "fit")
    if subject.judge.spec.model.judge:
        return Outcome(Verdict.FAIL, "property", "Q R = A: wrong", evidence={"index": (1, 1), "outer": "1e-3"})
    return subject.judge.judge(subject.check, "", [(got + 100).astype(got.dtype) for got in subject.arrays])


@pytest.mark.parametrize("target", SOUND)
def test_scripts_pass_where_the_framework_is_right(target):
    """So a script that fails does so by its framework, not by a wrong cotangent, view or convention of ours."""
    scripts = []
    with started(choose([target], ()), ["eager"], print) as ((live,), _):
        worker = Worker(live.control)
        for prefix, check, mode in SOUND[target]:
            op, dtype, _ = prefix.split("/")
            spec = load().specs[op]
            case = next(c for c in Selection().generate(spec, (dtype,)) if c.id.startswith(f"{prefix}/"))
            form = spec.forms[live.facts["framework"]][0]
            seen = Bench(spec, form, check, mode, load_table("default", load().roots), live, worker, 60).see(case)
            assert seen.outcome.verdict == "pass", (prefix, seen.outcome)
            subject = seen.subject(live, 5)
            scripts.append(write(dataclasses.replace(subject, outcome=accusation(subject))).text)
        worker.close()
    assert all("assert" in text for text in scripts)
    ended = execute(target, "\n".join(scripts))
    assert ended.code == 0, ended.err
