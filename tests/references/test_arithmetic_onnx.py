"""Arithmetic, comparison, logic and rounding against ONNX's node cases."""

import numpy as np
import pytest

from opconform.spec import suite
from reference_values import onnx_cases, reference

pytestmark = pytest.mark.xdist_group("onnx")

OPERATORS = {
    "Add": "add",
    "Sub": "subtract",
    "Mul": "multiply",
    "Div": lambda case: "divide" if case.inputs[0].dtype.kind == "f" else "trunc_divide",
    "Mod": lambda case: "fmod" if case.attributes.get("fmod") else "remainder",
    "Neg": "negative",
    "Abs": "abs",
    "Sign": "sign",
    "Reciprocal": "reciprocal",
    "Max": "maximum",
    "Min": "minimum",
    "Equal": "equal",
    "Less": "less",
    "LessOrEqual": "less_equal",
    "Greater": "greater",
    "GreaterOrEqual": "greater_equal",
    "IsNaN": "isnan",
    "IsInf": lambda case: (
        "isneginf"
        if case.attributes.get("detect_positive") == 0
        else "isposinf"
        if case.attributes.get("detect_negative") == 0
        else "isinf"
    ),
    "And": "logical_and",
    "Or": "logical_or",
    "Xor": "logical_xor",
    "Not": "logical_not",
    "BitwiseAnd": "bitwise_and",
    "BitwiseOr": "bitwise_or",
    "BitwiseXor": "bitwise_xor",
    "BitwiseNot": "bitwise_invert",
    "BitShift": lambda case: f"bitwise_{case.attributes['direction'].lower()}_shift",
    "Floor": "floor",
    "Ceil": "ceil",
    "Round": "round",
}


def shifts_too_far(node, case):
    """ONNX defines shifts that are negative or as wide as the dtype. C does not."""
    by = case.inputs[-1]
    return node == "BitShift" and ((by < 0) | (by >= 8 * by.itemsize)).any()


def assert_matches(value, right):
    if right.dtype.kind == "f":
        np.testing.assert_allclose(value.astype(right.dtype), right, rtol=2 * np.finfo(right.dtype).eps)
    else:
        np.testing.assert_array_equal(value, right, strict=True)


@pytest.mark.parametrize("node", OPERATORS)
@pytest.mark.slow
def test_node(node):
    compared = 0
    for case in onnx_cases(node):
        op = OPERATORS[node] if isinstance(OPERATORS[node], str) else OPERATORS[node](case)
        spec, dtype = suite.load().specs[op], case.inputs[0].dtype.name
        if dtype in spec.dtypes and len(case.inputs) == len(spec.tensors) and not shifts_too_far(node, case):
            assert_matches(reference(op, dtype, **dict(zip(spec.tensors, case.inputs, strict=True))), case.outputs[0])
            compared += 1
    assert compared


@pytest.mark.slow
def test_clip():
    for case in onnx_cases("Clip"):
        x, *bounds = case.inputs
        given = {name: bound.item() for name, bound in zip(("min", "max"), bounds, strict=False) if bound is not None}
        assert_matches(reference("clip", x.dtype.name, x=x, **given), case.outputs[0])


@pytest.mark.slow
def test_cast():
    floats = {"float16", "float32", "float64"}
    cases = [case for case in onnx_cases("Cast") if {case.inputs[0].dtype.name, case.outputs[0].dtype.name} <= floats]
    assert cases
    for case in cases:
        (x,), (right,) = case.inputs, case.outputs
        assert_matches(reference("astype", x.dtype.name, x=x, dtype=right.dtype.name), right)
