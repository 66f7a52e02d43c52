"""--max-elements cuts only axes that nothing is summed over. The references themselves say which those are."""

import dataclasses
import math

import numpy as np
import pytest

from opconform.expect.compute import expect
from opconform.spec.suite import load
from opconform.workloads.records import RecordedCall, SpecCall, TensorSummary, Workload
from opconform.workloads.replay import cutting
from opconform.workloads.replay.batch_axes import BatchAxis, batch_axes
from opconform.workloads.replay.cases import case_of, spec_of
from opconform.workloads.replay.planning import plan
from opconform.workloads.replay.result_sizes import sizes_of


def call(op, variant="", params=None, **shapes):
    def tensor(name, shape):
        if name in ("labels", "indices", "rows", "columns"):
            return TensorSummary(shape, "int64", low=0, high=1)
        return TensorSummary(shape, "bool" if name in ("condition", "mask") else "float32", low=0.5, high=2)

    tensors = {n: tuple(tensor(n, s) for s in v) if isinstance(v, list) else tensor(n, v) for n, v in shapes.items()}
    made = SpecCall(op, tensors, params or {}, variant)
    return spec_of(load().specs[op], made), made


def attention(params, keys, **shapes):
    return call("scaled_dot_product_attention", params=params, key=keys, value=keys, **shapes)


#: Each with the number of axes that can be cut.
CALLS = [
    (3, call("linear", x=(3, 4, 5), weight=(6, 5), bias=(6,))),
    (4, call("matmul", x=(3, 1, 4, 5), y=(4, 5, 6))),
    (1, call("matmul", x=(5,), y=(5, 6))),
    (2, call("matmul", "transposed", {"transpose_x": True, "transpose_y": True}, x=(5, 4), y=(6, 5))),
    (2, call("addmm", base=(6,), x=(4, 5), y=(5, 6))),
    (1, call("addmv", base=(4,), x=(4, 5), y=(5,))),
    (4, call("conv2d", params={"stride": 2}, x=(3, 4, 12, 14), weight=(5, 4, 3, 3), bias=(5,))),
    (2, call("conv2d", params={"groups": 4}, x=(3, 8, 6, 6), weight=(12, 2, 3, 3), bias=(12,))),
    (2, call("conv_transpose2d", params={"stride": 2}, x=(3, 4, 5, 5), weight=(4, 6, 3, 3), bias=(6,))),
    (2, call("max_pool2d", params={"kernel_size": 2}, x=(3, 4, 6, 6))),
    (2, call("adaptive_avg_pool2d", params={"output_size": [1, 1]}, x=(3, 4, 6, 6))),
    (2, call("interpolate", params={"size": [9, 9], "mode": "nearest"}, x=(3, 4, 6, 6))),
    (1, call("batch_norm", params={"training": True}, x=(3, 4, 5, 5), mean=(4,), var=(4,), weight=(4,), bias=(4,))),
    (4, call("batch_norm", x=(3, 4, 5, 5), mean=(4,), var=(4,))),
    (2, call("layer_norm", params={"normalized_shape": [5]}, x=(3, 4, 5), weight=(5,))),
    (1, call("group_norm", params={"num_groups": 2}, x=(3, 4, 5), weight=(4,), bias=(4,))),
    (4, attention({"enable_gqa": True}, query=(3, 6, 4, 5), keys=(3, 3, 7, 5), attn_mask=(4, 7))),
    (2, attention({"is_causal": True}, query=(3, 4, 7, 5), keys=(3, 4, 7, 5))),
    (4, call("embedding", weight=(9, 5), indices=(3, 4))),
    (1, call("cross_entropy", params={"reduction": "none"}, x=(4, 9), labels=(4,))),
    (2, call("softmax", params={"axis": 1}, x=(3, 4, 5))),
    (1, call("sum", params={"axis": [0, 2]}, x=(3, 4, 5))),
    (0, call("sum", x=(3, 4, 5))),
    (1, call("cumulative_sum", params={"axis": -1}, x=(3, 4))),
    (2, call("concat", params={"axis": -1}, tensors=[(3, 4, 5), (3, 4, 2)])),
    (3, call("add", x=(3, 1, 5), y=(4, 1))),
    (3, call("where", condition=(4, 5), x=(3, 4, 5), y=())),
    (2, call("index", x=(3, 4, 5), rows=(6,), columns=(6,))),
    (1, call("index_put", "broadcast", {"accumulate": True}, x=(3, 5), rows=(6,), source=(6, 5))),
    (2, call("slice", "axis", {"axis": 1, "start": 1, "stop": 3, "step": 1}, x=(3, 4, 5))),
    (1, call("pad", params={"widths": [1, 2, 0, 1], "mode": "constant", "value": 0}, x=(3, 4, 5))),
    (1, call("tril", x=(3, 4, 4))),
    (1, call("cholesky", a=(3, 4, 4))),
]  # fmt: skip


def output_of(spec, case):
    expectation = expect(spec, case, ["output"])
    assert not expectation.problem
    return expectation.checks["output"][0].value


def first_part(values, shape):
    if isinstance(values, list):
        return [first_part(*pair) for pair in zip(values, shape, strict=True)]
    return values[tuple(map(slice, getattr(shape, "shape", shape)))]


def keeps_first_part(spec, whole, axis):
    """Whether the call on the first part of the axis gives the first part of the result."""
    case = case_of(spec, whole, "id/float32/workload/0", 0)
    part = cutting.with_lengths(whole, [axis], [axis.length - 1])
    args = {**case.args, **part.params, **{name: first_part(case.args[name], t) for name, t in part.tensors.items()}}
    small, large = output_of(spec, dataclasses.replace(case, args=args)), output_of(spec, case)
    return np.allclose(small, first_part(large, small.shape), rtol=1e-12, atol=0)


@pytest.mark.parametrize(("count", "made"), CALLS, ids=[made[1].op for _, made in CALLS])
def test_no_result_depends_on_what_is_cut_off(count, made):
    axes = batch_axes(*made)
    assert len(axes) == count
    # With fewer query heads in each group, a head belongs to another group.
    assert all(keeps_first_part(*made, axis) for axis in axes if not (axis.places == {"query": 1} and axis.length == 2))


def test_that_check_sees_an_axis_that_is_summed_over():
    assert not keeps_first_part(*call("linear", x=(3, 5), weight=(6, 5)), BatchAxis(5, {"x": 1, "weight": 1}))


@pytest.mark.parametrize("made", [made for _, made in CALLS], ids=[made[1].op for _, made in CALLS])
def test_no_result_is_much_larger_than_foreseen(made):
    spec, whole = made
    assert output_of(spec, case_of(spec, whole, "id/float32/workload/0", 0)).size <= 1.25 * max(sizes_of(*made))


def shapes_after(made, most):
    return {name: tensor.shape for name, tensor in cutting.cut(*made, most).tensors.items()}


def test_the_batch_is_cut_before_the_features_and_stays_aligned():
    layer = call("linear", x=(8, 512, 576), weight=(1536, 576))
    assert shapes_after(layer, 1 << 30) == {"x": (8, 512, 576), "weight": (1536, 576)}
    assert shapes_after(layer, 1_000_000) == {"x": (1, 512, 576), "weight": (1536, 576)}
    assert shapes_after(layer, 100_000) == {"x": (1, 128, 576), "weight": (128, 576)}


def test_by_default_a_head_keeps_its_vocabulary():
    x, weight = TensorSummary((1, 512, 576), "float32"), TensorSummary((49152, 576), "float32")
    workload = Workload("head", (RecordedCall("torch", "torch.nn.functional.linear", (x, weight)),))
    shapes = [plan(workload, load(), most=most).cases[0].id.split("/")[3] for most in (None, 1 << 22)]
    assert shapes == ["1x64x576+49152x576+none", "1x512x576+7232x576+none"]


def test_a_result_that_is_larger_than_the_inputs_counts():
    assert shapes_after(call("add", x=(1000, 1), y=(1, 1000)), 10_000) == {"x": (8, 1), "y": (1, 1000)}
    made = call("full", params={"shape": [10**6, 10**6], "value": 1.0, "dtype": "float32"})
    assert math.prod(cutting.cut(*made, 5000).params["shape"]) <= 5000


def test_what_is_summed_over_stays_whole_though_it_does_not_fit():
    assert shapes_after(call("softmax", params={"axis": -1}, x=(64, 5000)), 100) == {"x": (1, 5000)}
