"""Each kind of planted fault is caught, blamed on the right mode, and shrunk."""

import math
import subprocess
import sys

import pytest

from opconform.programs.program import SpecProgram
from opconform.spec.expressions import DType
from written_programs import REWRITING, Written, results_of, runner_on

REWRITES = (
    "negative_before_sum copy_left_out constant_keeps_dtype square_in_place flat_maximum flip_then_roll "
    "sine_beside_cosine nan_lost gradients"
)
MODES = ("eager", "fused")


def written(write, dtype="float32", **fields):
    """The calls, between others that have nothing to do with their fault."""
    w = Written()
    x = w.input((20, 33), dtype, (1, 2), layout="transposed", **fields)
    return w.program(w.add(x=write(w, x), y=1))


def stale_copy(w, x):
    copy = w.clone(x=x)
    w.negative(x=copy, writes=True)
    return copy


def cast_constant(w, x):
    return w.cumulative_sum(x=w.ones(shape=[9], dtype=DType("bool")), axis=0, variant="dtype", dtype=DType("float32"))


def gradient():
    w = Written()
    x = w.of([[1, 2, 3], [4, 5, 6]], "float64")
    return w.program(w.sum(x=w.square(x=w.add(x=x, y=1)), axis=0), differentiated=True)


def sound_gradient():
    w = Written()
    x = w.of([1, 2, 3], "float64")
    return w.program(w.multiply(x=x, y=w.flip(x=x, axes=[0])), differentiated=True)


@pytest.fixture(scope="module")
def results():
    programs = {
        "sound": written(lambda w, x: w.tanh(x=x)),
        "value": written(lambda w, x: w.sum(x=w.negative(x=w.exp(x=x)), axis=0)),
        "value again": written(lambda w, x: w.sum(x=w.negative(x=w.abs(x=x)), axis=1), "int32"),
        "write": written(stale_copy),
        "dtype": written(cast_constant),
        "overwritten": written(lambda w, x: w.square(x=x)),
        "shape": written(lambda w, x: w.max(x=x, axis=1, keepdims=True)),
        "exception": written(lambda w, x: w.roll(x=w.flip(x=w.exp(x=x), axes=[0]), shift=1, axis=0)),
        "nan": written(lambda w, x: w.relu(x=x), special=math.nan),
        "lacking": written(lambda w, x: w.exp(x=w.gelu(x=x, approximate="none"))),
        "gradient": gradient(),
        "sound gradient": sound_gradient(),
    }
    company = {
        "sine": written(lambda w, x: w.sin(x=x)),
        "other": programs["sound"],
        "cosine": written(lambda w, x: w.cos(x=x)),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REWRITES", REWRITES)
        with runner_on("rewriting", MODES, [REWRITING]) as runner:
            return results_of(runner, programs, MODES) | results_of(runner, company, MODES)


FINDINGS = {
    ("value", "output"): "program:negative+sum/output/float32/value",
    ("value again", "output"): "program:negative+sum/output/float32/value",
    ("write", "output"): "program:clone+negative/output/float32/mutation",
    ("dtype", "output"): "program:full+cumulative_sum/output/bool/dtype",
    ("overwritten", "output"): "program:square/output/float32/mutation",
    ("shape", "output"): "program:max/output/float32/shape",
    ("exception", "output"): "program:flip+roll/output/float32/exception",
    ("nan", "output"): "program:relu/output/float32/nan",
    ("gradient", "grad"): "program:square/grad/float64/value",
    ("sine", "output"): "program:sin+cos/output/float32/value",
}


def test_each_fault_has_the_finding_of_its_fewest_calls_and_nothing_else_fails(results):
    found = {(name, check): result.finding for (name, mode, check), result in results.items() if result.symptom}
    assert found == FINDINGS
    assert {result.verdict for (_, mode, _), result in results.items() if mode == "eager"} == {"pass"}
    assert results["sound gradient", "fused", "grad"].verdict == "pass"


def test_the_compiler_is_blamed(results):
    for name, check in FINDINGS:
        assert "fused is wrong, and eager is right" in results[name, "fused", check].message


def test_an_example_has_the_smallest_inputs(results):
    for name in ("value", "write", "exception", "overwritten"):
        (given,) = SpecProgram.model_validate_json(results[name, "fused", "output"].evidence.program).inputs
        assert (given.size, given.layout) == (1, ""), name


@pytest.mark.parametrize("name", ["value", "dtype", "write", "exception"])
def test_a_script_fails_only_while_the_fault_is_there(results, name, tmp_path):
    (tmp_path / "script.py").write_text(results[name, "fused", "output"].evidence.script)
    for rewrites, code in ((REWRITES, 1), ("", 0)):
        environ = {"REWRITES": rewrites, "OPENBLAS_NUM_THREADS": "1"}
        done = subprocess.run(
            [sys.executable, "script.py"], cwd=tmp_path, env=environ, capture_output=True, check=False
        )
        assert done.returncode == code, done.stderr


def test_a_call_that_the_target_lacks_is_left_out_and_named(results):
    result = results["lacking", "fused", "output"]
    assert (result.verdict, "without gelu" in result.message) == ("pass", True)


def test_a_function_that_the_release_lacks_is_left_out_and_is_no_failure(monkeypatch):
    monkeypatch.setenv("REMOVED", "tanh")
    lone = Written()
    programs = {
        "among_others": written(lambda w, x: w.tanh(x=w.exp(x=x))),
        "alone": lone.program(lone.tanh(x=lone.of([1, 2]))),
    }
    with runner_on("rewriting", MODES, [REWRITING]) as runner:
        results = results_of(runner, programs, MODES)
    for mode in MODES:
        rest, alone = (results[name, mode, "output"] for name in programs)
        assert (rest.verdict, "without tanh" in rest.message) == ("pass", True)
        assert (alone.verdict, alone.reason) == ("unsupported", "no-such-api")


def test_a_program_that_was_not_compiled_does_not_pass(monkeypatch):
    monkeypatch.setenv("REWRITES", "gives_up")
    programs = {name: written(lambda w, x: w.tanh(x=x)) for name in "ab"}
    with runner_on("rewriting", MODES, [REWRITING]) as runner:
        results = results_of(runner, programs, ["fused"])
    assert [(result.verdict, result.reason) for result in results.values()] == [("skipped", "mode-not-used")] * 2
