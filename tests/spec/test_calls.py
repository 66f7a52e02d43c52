"""A call that cannot be written for a case raises ValueError, with the cause."""

import re

import pytest

from opconform.spec.calls import CallTemplate, Slot
from opconform.spec.expressions import DType, Shaped


def render(text, axis):
    scope = {"x": Shaped((5,), DType("float32")), "axis": axis}
    return CallTemplate(text, "torch", ["x"], ["axis"]).render(scope, ())


@pytest.mark.parametrize(
    ("argument", "axis", "cause"),
    [
        ("tensor(each(axis, 1), int64)", None, "tensor(each(axis, 1), int64) needs a number, or numbers in rows"),
        ("tensor(axis)", "last", "not 'last'"),
        ("tensor(axis)", [1, [2, 3]], "not [1, [2, 3]]"),
        ("tensor(axis)", 2**70, "needs a number"),
        ("full(axis)", DType("int32"), "full(axis) needs a number"),
        ("tensor(a for a in axis)", [1], "needs a number"),
        ("tensor(1, axis)", 3, "tensor(1, axis) needs a dtype, not 3"),
        ("cast(x, axis)", "last", "cast(x, axis) needs a dtype, not 'last'"),
        ("*axis", None, "*axis needs a list, not None"),
        ("axis + 1", None, 'cannot evaluate "axis + 1"'),
        ("x.shape[axis]", 3, 'cannot evaluate "x.shape[axis]"'),
        ("x if axis > 0 else 1", None, 'cannot evaluate "axis > 0"'),
        ("reversed(axis)", [1], "cannot be passed to a call"),
    ],
)
def test_the_cause_is_named(argument, axis, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        render(f"torch.f(x, {argument})", axis)


def test_the_same_call_is_written_where_it_can_be():
    rendered = render("torch.f(x, tensor(each(axis, 1), int64), *[axis])", 0)
    assert rendered.text == "torch.f(x, tensor1, *[0])"
    assert rendered.slots[1] == Slot("tensor1", "tensor", value=[0], dtype="int64")


def test_none_is_passed_on():
    assert render("torch.f(x, tensor(axis, int64))", None).text == "torch.f(x, None)"
