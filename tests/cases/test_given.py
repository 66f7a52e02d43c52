"""Cases from the caller's arrays."""

import dataclasses

import numpy as np
import pytest

from opconform import dtypes
from opconform.cases.case import Validity
from opconform.cases.given import given_case
from opconform.cases.literals import literal_case
from opconform.cases.settings import MAX_ELEMENTS
from written_specs import spec_of

SPEC = spec_of("{x: {dtypes: floats, domain: x >= 0}, y: {optional: true}, axis: {axis: x, default: -1}}")
X = np.ones((2, 3), np.float32)


def test_it_holds_the_very_arrays_beyond_the_size_of_generated_ones():
    x = np.ones((2, MAX_ELEMENTS // 2 + 1), dtypes.numpy_dtype("bfloat16")).T
    case = given_case(SPEC, {"x": x, "axis": 0}, layouts={"x": "transposed"})
    assert case.args["x"] is x
    assert case.id == f"f/bfloat16/given.{case.digest[:6]}/2097153x2+none/axis=0"
    assert (case.omitted, case.layouts, case.validity) == ({"y"}, {"x": "transposed"}, Validity.VALID)


def test_the_dtypes_are_those_of_the_arrays():
    case = given_case(SPEC, {"x": X.astype(np.float16), "y": X})
    assert (case.dtype, case.mix, case.promoted) == ("float16+float32", ("float16", "float32"), "float32")


def test_a_python_number_has_no_say_in_the_dtype():
    case = given_case(SPEC, {"x": X, "y": np.array(0.1)}, scalars=["y"])
    assert (case.dtype, case.scalars) == ("float32", {"y"})


def test_a_parameter_may_state_the_dtype():
    spec = spec_of("{x: {dtype: int64}, dtype: {type: dtype, dtypes: floats}}")
    assert given_case(spec, {"x": X.astype(int), "dtype": "fp16"}).dtype == "float16"
    with pytest.raises(ValueError, match="shows the dtype"):
        given_case(spec, {"x": X.astype(int)})


@pytest.mark.parametrize(("value", "validity"), [(1, "valid"), (np.nan, "refusable"), (-1, "outside")])
def test_validity_follows_from_the_values(value, validity):
    assert given_case(SPEC, {"x": X * value}).validity is Validity(validity)


def test_the_digest_is_of_the_values_and_not_of_their_order_in_memory():
    x = np.arange(6, dtype=np.float32).reshape(2, 3)
    case = literal_case(SPEC, "float32", {"x": x.tolist()}, 0)
    assert given_case(SPEC, {"x": np.asfortranarray(x)}).digest == case.digest != given_case(SPEC, {"x": X}).digest


def test_nothing_is_read_from_the_id():
    case = given_case(SPEC, {"x": X})
    renamed = dataclasses.replace(case, id="layer 3 of my model")
    for fact in ("op", "mix", "graph", "outline", "digest"):
        assert getattr(renamed, fact) == getattr(case, fact)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, '"x" is missing'),
        ({"x": None}, "x must be an array"),
        ({"x": [1.0]}, "x must be an array"),
        ({"x": X, "axes": 0}, 'did you mean "axis"'),
        ({"x": X.astype(str)}, "unknown dtype"),
    ],
)
def test_mistakes_are_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        given_case(SPEC, given)
