"""assert_conforms on the caller's shapes, inputs and conditions."""

import ml_dtypes
import numpy as np
import pytest

from opconform.api import InputError, assert_conforms

LAST_AXIS = {"params": {"axis": -1}}


def softmax(x):
    powers = np.exp(x.astype(np.float32) - x.max(-1, keepdims=True))
    return (powers / powers.sum(-1, keepdims=True)).astype(x.dtype)


def recording(kernel, seen):
    return lambda *tensors: seen.append(tensors) or kernel(*tensors)


def wrong_at_333(x):
    return softmax(x) * (1 + (x.shape[-1] == 333))


@pytest.mark.parametrize("shapes", [(7, 333), [(7, 333)], [[(7, 333)]], {"x": [7, 333]}, [(2, 5), {"x": (7, 333)}]])
def test_a_fault_at_the_callers_shape_is_found(shapes):
    with pytest.raises(AssertionError, match="7x333"):
        assert_conforms(wrong_at_333, "softmax", shapes=shapes, **LAST_AXIS)


def test_the_callers_shapes_take_the_place_of_the_specs_in_every_dtype():
    seen = []
    shapes = [((3, 70), (70, 5)), {"M": 2, "K": 9, "N": 4}]
    assert_conforms(recording(np.matmul, seen), "matmul", shapes=shapes, dtypes="float32,float64")
    assert {(x.shape[-2:], y.shape[-2:]) for x, y in seen} == {((3, 70), (70, 5)), ((2, 9), (9, 4))}
    assert {x.dtype.name for x, _ in seen} == {"float32", "float64"}
    assert any(np.isnan(x).any() for x, _ in seen)


def test_parameters_follow_the_callers_shape():
    def rms_norm(x, weight, normalized_shape, eps):
        assert normalized_shape == [768]
        return x / np.sqrt(np.square(x).mean(-1, keepdims=True) + eps) * weight

    assert_conforms(rms_norm, "rms_norm", shapes=[(2, 16, 768)])


def test_the_callers_inputs_are_judged_as_they_are():
    x, seen = np.linspace(-3, 3, 666).reshape(2, 333).astype(ml_dtypes.bfloat16), []
    assert_conforms(recording(softmax, seen), "softmax", inputs=[(x,)], **LAST_AXIS)
    assert [tensors[0].tobytes() for tensors in seen] == [x.tobytes()]
    for inputs in (x, (x,), [x], {"x": x}):
        with pytest.raises(AssertionError, match="softmax/output/bfloat16/value"):
            assert_conforms(lambda x: wrong_at_333(x).astype(x.dtype), "softmax", inputs=inputs, **LAST_AXIS)


def test_inputs_meet_each_value_of_a_parameter_that_they_leave_open():
    x = np.arange(12, dtype=np.float32).reshape(3, 4)
    assert_conforms(lambda x, axis: softmax(x), "softmax", inputs={"x": x, "axis": 1})
    with pytest.raises(AssertionError, match="axis=0"):
        assert_conforms(lambda x, axis: softmax(x), "softmax", inputs={"x": x})


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"shapes": []}, "nothing would be judged"),
        ({"shapes": [{"z": (2, 2)}]}, 'argument "z"'),
        ({"shapes": [((2, 2),) * 3]}, "only the tensors x, y"),
        ({"shapes": [((2, 3), (4, 5))]}, "2x3\\+4x5"),
        ({"shapes": [((2, 3), (3, 5))], "when": "x.shape[0] > 2"}, "does not hold"),
        ({"shapes": [((2**20, 2**20), (2**20, 1))]}, "the limit is"),
        ({"inputs": [(np.ones((2, 2)),)]}, "shape of y"),
        ({"inputs": [(np.ones((2, 2)), 3)]}, "expected a tensor"),
        ({"inputs": [(np.ones((2, 2), bool),) * 2]}, "not bool"),
    ],
)
def test_shapes_and_inputs_that_make_no_case_are_refused(given, message):
    with pytest.raises(InputError, match=message):
        assert_conforms(np.matmul, "matmul", **given)


@pytest.mark.parametrize("when", ["K == 4096", "x.shape[-1] == 4096", "x.shape == (64, 128) and y.shape[-1] > 100"])
def test_when_may_name_a_long_size_or_one_of_its_own(when):
    seen = []
    assert_conforms(recording(np.matmul, seen), "matmul", when=when, profile="smoke", skip="invalid")
    assert {x.shape[-1] for x, _ in seen} == {4096 if "4096" in when else 128}
    assert any(np.isnan(x).any() for x, _ in seen)
