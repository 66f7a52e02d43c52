"""opconform.api"""

import mpmath
import numpy as np
import pytest

from commands import ROOT, SHIFTING, TORCH, doubling, python_beside, run_pytest, write_suite
from opconform import api
from opconform_worker import Unsupported


def softmax(x, axis):
    powers = np.exp(x - x.max(axis, keepdims=True, initial=-np.inf))
    return powers / powers.sum(axis, keepdims=True)


def test_reference_values():
    value = api.reference("polygamma", [0.75], n=1)
    assert (value.dtype, value.tolist()) == (np.float64, [float(mpmath.polygamma(1, 0.75))])
    assert api.reference("exp", np.float32([1])).dtype == api.reference("exp", 1, dtype="f32").dtype == np.float32
    assert api.reference("exp", 1, rounded=False) != np.e
    assert [each.tolist() for each in api.reference("frexp", [12])] == [[0.75], [4]]
    for words, message in (
        (("sofmax", 1), 'did you mean "softmax"'),
        (("exp", 1, 2), "too many"),
        (("rand", [2]), "random"),
    ):
        with pytest.raises(api.InputError, match=message):
            api.reference(*words)


def test_a_run_is_made_and_read(shifting_suite, tmp_path, monkeypatch):
    monkeypatch.setenv("FAULTS", '{"a": "nan"}')
    made = api.run(
        "shifting", ops=["s_a", "s_b"], dtypes="f32", suites=shifting_suite, adapters=SHIFTING[1], out=tmp_path
    )
    for run in (made, api.read_run(tmp_path)):
        assert (run.exit_code, run.targets, run.gaps) == (1, ["shifting==1.0"], [])
        assert run.findings() == [api.Finding(id="s_a/output/float32/nan", target="shifting==1.0", verdict="fail")]
        assert {result.op for result in run.results() if result.verdict == "fail"} == {"s_a"}
    with pytest.raises(api.InputError, match="not a run"):
        api.read_run(tmp_path / "none")


def test_a_callable_conforms_or_is_told_why_not():
    api.assert_conforms(softmax, "softmax", dtypes="float32,float64")
    with pytest.raises(AssertionError, match=r"softmax/output/float32/\w+(.|\n)*expected"):
        api.assert_conforms(lambda x, axis: np.exp(x) / np.exp(x).sum(axis, keepdims=True), "softmax")


def test_a_kernel_for_some_shapes_still_meets_every_strategy():
    def rows(x):
        assert x.ndim == 2
        return softmax(x, -1)

    limits = {"params": {"axis": -1}, "when": "x.ndim == 2"}
    api.assert_conforms(rows, "softmax", **limits)
    with pytest.raises(AssertionError, match="/nan"):
        api.assert_conforms(lambda x: np.nan_to_num(rows(x)), "softmax", **limits)
    api.assert_conforms(lambda x: np.nan_to_num(rows(x)), "softmax", **limits, skip=["nan", "inf"])


def test_an_assertion_that_judges_nothing_fails():
    with pytest.raises(AssertionError, match="nothing was judged for grad"):
        api.assert_conforms(np.exp, "exp", checks="output,grad")
    with pytest.raises(api.InputError, match="has the parameter n"):
        api.assert_conforms(lambda x: x, "polygamma")
    with pytest.raises(api.InputError, match="cannot take the arguments"):
        api.assert_conforms(lambda x: x, "add")


def test_an_assertion_does_not_pass_on_the_input_that_a_kernel_takes_alone():
    def contiguous_exp(x):
        if not x.flags.c_contiguous:
            raise Unsupported("contiguous input only")
        return np.exp(x)

    with pytest.raises(AssertionError, match=r"went unjudged as unsupported, such as exp/float32/\w+/.*: contiguous"):
        api.assert_conforms(contiguous_exp, "exp", profile="smoke")
    views = ["transposed", "stepped", "expanded", "channels_last"]
    api.assert_conforms(contiguous_exp, "exp", profile="smoke", skip=views)


def test_an_assertion_whose_large_cases_are_undecided_fails(tmp_path):
    spec = doubling("own_twice", "toy.twice(x)", dtypes="float32").replace("own.twice", "own.small_only")
    reference = "@array\ndef small_only(x):\n    return undecided(2 * x, np.full(x.shape, x.size > 1000))\n"
    suite = write_suite(tmp_path, {"own_twice": spec}, reference)
    with pytest.raises(AssertionError, match="could not be decided, such as own_twice/float32/"):
        api.assert_conforms(lambda x: x + x, "own_twice", suites=suite, profile="smoke")
    api.assert_conforms(lambda x: x + x, "own_twice", suites=suite, profile="smoke", when="x.size <= 1000")


@pytest.mark.slow
def test_the_example_of_a_flawed_kernel():
    assert "4 passed" in run_pytest(ROOT, "examples/flawed", code=0)


TORCH_TEST = """
import pytest, torch
from opconform.api import assert_conforms

class Sine(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x.sin()

    @staticmethod
    def backward(ctx, g):
        return 1.001 * g * ctx.saved_tensors[0].cos()

torch.set_num_threads(2)
assert_conforms(torch.sin, "sin", framework="torch", dtypes="floats", checks="output,grad")
assert_conforms(lambda x: Sine.apply(x), "sin", framework="torch", checks="output")
with pytest.raises(AssertionError, match="sin/grad/float32/value"):
    assert_conforms(lambda x: Sine.apply(x), "sin", framework="torch")
assert torch.get_num_threads() == 2

compiled_calls, calls = [], []

def backend(graph, examples):
    return lambda *tensors: compiled_calls.append(1) or graph(*tensors)

compiled = torch.compile(lambda x: x.sin(), backend=backend, dynamic=False)
for size in range(100, 110):
    compiled(torch.ones(size))
assert len(compiled_calls) == 8
compiled_calls.clear()
counted = lambda x: calls.append(x.numel()) or compiled(x)
assert_conforms(counted, "sin", framework="torch", checks="output", profile="smoke")
assert len(compiled_calls) == len(calls) > 16, (len(compiled_calls), calls)
assert torch._dynamo.config.recompile_limit == 8
"""


@pytest.mark.framework
def test_a_torch_kernel_in_the_callers_process():
    done = python_beside(TORCH, TORCH_TEST)
    assert done.returncode == 0, done.stderr
