"""A replayed call's inputs are like the recorded ones."""

import itertools

import numpy as np
import pytest

from opconform import dtypes
from opconform.expect.compute import expect
from opconform.spec.suite import load
from opconform.workloads.records import Pattern, RecordedCall, SpecCall, TensorSummary
from opconform.workloads.replay import strides
from opconform.workloads.replay.cases import case_id, case_of, spec_of
from opconform.workloads.replay.plan import PlannedCase, recipe_of
from opconform.workloads.replay.retyping import call_in
from opconform_worker import Adapter, Array, views


def drawn(op, params=None, variant="", seed=0, **tensors):
    call = SpecCall(op, tensors, params or {}, variant)
    spec = spec_of(load().specs[op], call)
    return case_of(spec, call, case_id(spec, call), seed)


def test_floats_have_the_recorded_range_and_scale():
    case = drawn("softmax", {"axis": -1}, x=TensorSummary((64, 500), "bfloat16", low=-3000, high=40, mean=2, scale=5))
    x = case.args["x"].astype(float)
    assert case.dtype == "bfloat16" and (x.min(), x.max()) == (-3008, 40)
    assert np.median(x) == pytest.approx(2, abs=0.2) and np.std(x[x > -100]) == pytest.approx(5, rel=0.05)


def test_values_follow_the_seed():
    x = TensorSummary((100,), "float32", low=-1, high=1)
    assert drawn("relu", x=x).digest == drawn("relu", x=x).digest != drawn("relu", seed=1, x=x).digest


def test_values_stay_in_the_domain_of_the_spec():
    x, statistic = TensorSummary((4, 300), "float32"), TensorSummary((300,), "float32", low=-1, high=1)
    assert drawn("batch_norm", x=x, mean=statistic, var=statistic).args["var"].astype(float).min() >= 0


@pytest.mark.parametrize("known", [{}, {"low": 5, "high": 10**6}])
def test_labels_are_valid_and_some_are_ignored(known):
    labels = TensorSummary((400,), "int64", fill=-100, fill_share=0.25, **known)
    values = drawn("cross_entropy", x=TensorSummary((400, 30), "float32"), labels=labels).args["labels"]
    assert 70 < (values == -100).sum() < 130
    assert (values[values != -100].min(), values.max()) == (known.get("low", 0), 29)


def test_masks_are_causal_or_leave_each_row_a_key():
    shapes = dict.fromkeys(("query", "key", "value"), TensorSummary((1, 2, 6, 4), "float32"))

    def mask(variant, dtype, **facts):
        summary = TensorSummary((6, 6), dtype, **facts)
        return drawn("scaled_dot_product_attention", variant=variant, attn_mask=summary, **shapes).args["attn_mask"]

    lower = np.tri(6, dtype=bool)
    assert (mask("boolean_mask", "bool", mean=0.58, pattern=Pattern.CAUSAL) == lower).all()
    added = {"low": 0, "high": 0, "fill": -np.inf}
    assert (mask("", "float32", **added, fill_share=0.4, pattern=Pattern.CAUSAL) == np.where(lower, 0, -np.inf)).all()
    assert mask("boolean_mask", "bool", mean=0.01).any(-1).all()
    assert np.isfinite(mask("", "float32", **added, fill_share=0.99)).any(-1).all()


class Arrays(Adapter):
    def tensor(self, array):
        return np.array(array.data, order="C")

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)


def numpy_views():
    base = np.zeros((4, 6, 8, 10), np.float32)
    parts = [base, base[:, :3], base[..., 5:], base[..., ::2], base[:, :, 0], base[:, 2:4, :, 3], base[:, :1]]
    for part in (*parts, np.broadcast_to(base[:, :1], base.shape), np.broadcast_to(base[0, 0, 0, 0], (3, 4))):
        yield from map(part.transpose, itertools.permutations(range(part.ndim)))


def test_a_worker_builds_the_recorded_strides_with_the_drawn_values():
    for view in numpy_views():
        steps = tuple(stride // 4 for stride in view.strides)
        case = drawn("relu", x=TensorSummary(view.shape, "float32", steps, low=-1, high=1))
        built = views.build(Arrays(), Array("float32", case.args["x"]), case.layouts.get("x", ""))
        assert (built == case.args["x"]).all() and not strides.overlaps(view.shape, steps)
        assert all(n == 1 or a == b for n, a, b in zip(view.shape, built.strides, view.strides, strict=True))


def test_overlapping_windows_are_known_not_to_be_built():
    assert strides.overlaps((5, 3), (1, 1)) and not strides.overlaps((3, 3, 3), (15, 6, 1))
    assert strides.layout_of((3, 3, 3), (15, 6, 1)).strides((3, 3, 3)) == (18, 6, 1)


def test_another_dtype_gets_its_own_lowest_number():
    lowest = float(np.finfo(np.float32).min)
    mask = TensorSummary((2,), "float32", low=0, high=1e9, fill=lowest, fill_share=0.5)
    call = call_in(RecordedCall("torch", "f", (mask, TensorSummary((2,), "int64"), lowest, "float32")), "float16")
    assert call.args == (
        TensorSummary((2,), "float16", low=0, high=65504, fill=-65504, fill_share=0.5),
        TensorSummary((2,), "int64"),
        -65504,
        "float16",
    )
    assert np.isfinite(dtypes.cast_input(call_in(RecordedCall("torch", "f", (lowest,)), "bfloat16").args, "bfloat16"))


def test_a_stored_call_comes_back_as_it_was():
    tensor = TensorSummary((2, 3), "float32", (1, 2), fill=-np.inf, pattern=Pattern.CAUSAL)
    params = {"a": [1, [2.0, None]], "b": 1j, "c": "mean", "d": True}
    call = SpecCall("op", {"x": tensor, "xs": (tensor,)}, params, scalars={"i": 2, "f": 2.0, "b": True}, grad=("x",))
    again = PlannedCase("op/float32/workload/2x3", recipe_of(call)).call
    assert repr(sorted(again.scalars.items())) == repr(sorted(call.scalars.items())) and again == call


def test_a_mask_of_infinities_leaves_the_gradient_decided():
    tensors = {"x": TensorSummary((8, 8), "float16"), "mask": TensorSummary((8, 8), "bool", mean=0.5)}
    spec, call = load().specs["masked_fill"], SpecCall("masked_fill", tensors, {"value": -np.inf}, grad=("x",))
    case = case_of(spec, call, case_id(spec, call), 0)
    (gradient,) = expect(spec, case, ["grad"]).checks["grad"]
    assert gradient.undecided is None and ((gradient.value == 0) == case.args["mask"]).all()
