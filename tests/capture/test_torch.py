import pytest

from commands import TORCH
from opconform.workloads.records import Pattern
from opconform_worker.capture.table import MOST_FLOAT_VARIANTS

pytestmark = pytest.mark.framework


@pytest.fixture(scope="module")
def runs(run_both):
    return run_both(TORCH, "with_torch.py")


def test_the_script_gets_the_same_bits_and_the_same_random_numbers(runs):
    assert len(runs.plain.stdout.splitlines()) == 6, runs.plain.stderr
    assert runs.captured.stdout == runs.plain.stdout


def test_a_script_that_fails_keeps_its_exit_code_and_its_calls_but_the_last(runs):
    assert runs.captured.returncode == runs.plain.returncode == 1
    assert "shapes cannot be multiplied" in runs.captured.stderr
    assert not runs.workload.complete
    assert runs.workload.origin["stopped_by"] == "exit code 1"
    assert runs.workload.origin["program"] == "with_torch.py"
    assert runs.calls("matmul") == []


def test_a_composite_layer_gives_the_calls_of_the_specs(runs):
    [attention] = runs.calls("scaled_dot_product_attention", 8)
    assert (attention.count, attention.backward) == (12, True)
    assert attention.places == ("block.self_attn (with_torch.py:21)",)
    assert attention.args[0].strides == (16, 8, 64, 1)
    assert attention.args[3].pattern is Pattern.CAUSAL
    [norm] = runs.calls("layer_norm", 16)
    assert norm.count == 24
    assert [place.split()[0] for place in norm.places] == ["block.norm1", "block.norm2"]


def test_views_and_initialisation_are_left_out(runs):
    words = {call.name.rpartition(".")[2] for call in runs.workload.calls}
    assert not words & {"multi_head_attention_forward", "addmm", "transpose", "flatten", "uniform_", "kaiming_uniform_"}


def test_autocast_gives_the_dtypes_that_reach_the_kernel(runs):
    [head] = [call for call in runs.calls("linear") if call.places[0].startswith("head ")]
    assert [tensor.dtype for tensor in head.args] == ["bfloat16"] * 3
    assert head.autocast == "bfloat16"
    assert runs.calls("cross_entropy")[0].args[0].dtype == "float32"
    assert {(call.args[0].dtype, call.args[1].dtype) for call in runs.calls("add", 16)} == {("float32", "bfloat16")}


def test_indices_and_labels_have_their_range(runs):
    ids, labels = runs.calls("embedding")[0].args[0], runs.calls("cross_entropy")[0].args[1]
    assert (ids.low, ids.high, ids.pattern) == (10, 41, Pattern.DISTINCT)
    assert (labels.low, labels.high, labels.fill, labels.fill_share) == (12, 41, -100, 0.25)


def test_a_step_size_that_keeps_changing_adds_only_a_few_calls(runs):
    updates = [call for call in runs.calls("_foreach_addcdiv_") if call.args[0][0].shape == (50,)]
    assert len(updates) == MOST_FLOAT_VARIANTS
    assert sum(call.count for call in updates) == 12
    assert updates[0].places[0].startswith("AdamW (with_torch.py:")


def test_fused_inference_gives_its_separate_calls(runs):
    [norm] = runs.calls("layer_norm", 18)
    assert (norm.count, norm.backward) == (6, False)
    assert norm.places[0].startswith("layers.0.norm1 ")


def test_a_compiled_graph_gives_its_calls(runs):
    [linear] = runs.calls("linear", 19)
    assert (linear.count, linear.backward) == (3, True)
    assert linear.args[0].low < 0 < linear.args[0].high


def test_a_backward_function_is_recorded_and_an_unused_result_has_no_gradient(runs):
    assert len(runs.calls("exp", 20)) == 1
    assert runs.calls("dropout", 20)[0].backward
    [unused] = runs.calls("tanh", 20)
    assert unused.args[0].requires_grad and not unused.backward


def test_threads_and_processes_are_recorded_but_for_a_data_loaders(runs):
    assert [len(runs.calls(word, 21)) for word in ("erf", "erfc", "lgamma")] == [1, 1, 0]


def test_torchscript_is_counted_as_unrecorded(runs):
    assert runs.workload.origin["unrecorded_calls"] == "1"
    assert "could not be recorded: 1," in runs.captured.stderr
