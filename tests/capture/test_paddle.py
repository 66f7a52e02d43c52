import pytest

from commands import PADDLE

pytestmark = pytest.mark.framework


@pytest.fixture(scope="module")
def runs(run_both):
    return run_both(PADDLE, "with_paddle.py")


def test_the_script_gets_the_same_bits_and_the_same_random_numbers(runs):
    assert len(runs.plain.stdout.splitlines()) == 3, runs.plain.stderr
    assert runs.captured.stdout == runs.plain.stdout
    assert runs.captured.returncode == 0
    assert runs.workload.complete


def test_layers_give_the_public_functions_and_not_their_kernels(runs):
    [convolution] = runs.calls("conv2d")
    assert convolution.name == "paddle.nn.functional.conv2d"
    assert (convolution.count, convolution.backward, convolution.places) == (4, True, ("stem (with_paddle.py:15)",))
    assert convolution.args[2].shape == (6,)
    assert 0 <= convolution.args[0].low < convolution.args[0].high < 1
    [norm] = runs.calls("layer_norm")
    assert (norm.name, norm.count) == ("paddle.nn.functional.layer_norm", 8)
    assert runs.calls("__mul__", 96)[0].args[1] == 2


def test_the_optimisers_kernel_is_recorded(runs):
    [update] = runs.calls("adamw_", 96)
    assert (update.name, update.count) == ("paddle._C_ops.adamw_", 4)
    assert update.places[0].startswith("AdamW ")


def test_a_graph_gives_its_calls_without_ranges(runs):
    [linear] = runs.calls("linear", 17)
    assert linear.kwargs["x"].shape == (3, 17)
    assert linear.kwargs["x"].low is None


def test_auto_cast_gives_the_dtype_that_reaches_the_kernel(runs):
    [softmax] = runs.calls("softmax", 18)
    assert (softmax.args[0].dtype, softmax.autocast) == ("float32", "bfloat16")
    assert runs.calls("astype", 18)[0].args[1] == "bfloat16"
