"""What the composed references expect of a program."""

import numpy as np
import pytest

from opconform.programs.framework_rules import rules_of
from opconform.programs.program import Invalid
from opconform.programs.reference.evaluation import Evaluation, Meaning
from opconform.spec.expressions import DType
from written_programs import Written, specs


def test_small_integers_wrap_at_each_step():
    w = Written()
    total = w[w.sum(x=w.negative(x=w.of([130, 7, 250], "uint8")))]
    assert (total.dtype, total.value, total.is_exact) == ("int64", 126 + 249 + 6, True)


def test_operands_promote_and_a_tensor_without_axes_may_not():
    w = Written()
    x = w.of([200], "uint8")
    assert w[w.add(x=x, y=w.of([100], "int8"))].value.tolist() == [300]
    with pytest.raises(Invalid):
        w.add(x=x, y=w.of(1, "int32"))
    with pytest.raises(Invalid):
        w.add(x=x, y=-1)


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_the_bound_holds_an_honest_chain_and_little_more(dtype):
    x = np.random.default_rng(0).uniform(-2, 2, (5, 16)).astype(dtype)
    w = Written()
    powers = w.exp(x=w.multiply(x=w.of(x, dtype), y=0.75))
    estimate = w[w.log(x=w.sum(x=powers, axis=-1))]
    error = np.abs(np.log(np.exp(x * 0.75).sum(-1)) - estimate.value)
    assert (error <= estimate.error).all()
    assert estimate.error.max() < {"float16": 0.02, "float32": 1e-5, "float64": 1e-11}[dtype]


def test_a_comparison_within_rounding_is_undecided_and_an_exact_one_is_not():
    w = Written()
    x = w.of([3, 4, 5, 6, 7, 8])
    assert w[w.equal(x=x, y=3.0)].is_exact
    rounded = w.multiply(x=w.divide(x=x, y=3.0), y=3.0)
    mask = w.greater(x=rounded, y=3.0)
    assert w[mask].undecided.tolist() == [True] + [False] * 5
    assert w[w.flip(x=mask, axes=[0])].undecided.tolist() == [False] * 5 + [True]
    assert w.unchecked("sum", x=mask).undecided
    assert w.unchecked("floor", x=rounded).undecided.all()
    assert w.unchecked("astype", x=rounded, dtype=DType("int32")).undecided.all()


def test_a_tie_is_undecided():
    w = Written()
    rows = w.of([[1, 5, 5], [1, 5, 4]], "int32")
    assert w.unchecked("argmax", x=rows, axis=1).undecided.tolist() == [True, False]
    w = Written()
    near = w.exp(x=w.of([[1, 1.0000001], [1, 1.01]]))
    assert w.unchecked("argmin", x=near, axis=1).undecided.tolist() == [True, False]


def test_a_kink_within_the_error_keeps_that_error():
    w = Written()
    nearly_zero = w.subtract(x=w.exp(x=w.of([-1e-8, -1])), y=1.0)
    assert (w[w.relu(x=nearly_zero)].error > 0).tolist() == [True, False]


def test_an_operator_with_unknown_jumps_takes_only_exact_operands():
    w = Written()
    x = w.of([1.5, 2.5])
    assert w[w.remainder(x=x, y=2.0)].value.tolist() == [1.5, 0.5]
    with pytest.raises(Invalid, match="exact operands"):
        w.remainder(x=w.exp(x=x), y=2.0)


def written_through(op, **params):
    w = Written()
    x = w.of([[1, 2], [3, 4]])
    w.negative(x=w.call(op, x=x, **params), writes=True)
    return w.program(x)


@pytest.mark.parametrize(
    ("framework", "op", "params", "afterwards"),
    [
        ("torch", "select", {"axis": 0, "position": 1}, [[1, 2], [-3, -4]]),
        ("torch", "flip", {"axes": [0]}, [[1, 2], [3, 4]]),
        ("numpy", "flip", {"axes": [0]}, [[-1, -2], [-3, -4]]),
        ("jax", "select", {"axis": 0, "position": 1}, [[1, 2], [3, 4]]),
        ("a port", "reshape", {"shape": [-1]}, None),
        ("a port", "clone", {}, [[1, 2], [3, 4]]),
    ],
)
def test_a_write_reaches_the_base_where_the_framework_promises_a_view(framework, op, params, afterwards):
    base = Evaluation.of(written_through(op, **params), specs(), Meaning(rules_of(framework))).input_afterwards("x0")
    assert base.undecided.all() if afterwards is None else base.is_exact and base.value.tolist() == afterwards


def test_a_write_with_no_defined_meaning_is_invalid():
    w = Written()
    x = w.of([1, 2, 3])
    head, tail = (w.narrow(x=x, axis=0, start=start, length=2) for start in (0, 1))
    with pytest.raises(Invalid, match="overlaps"):
        w.copy_(x=tail, source=head, writes=True)
    with pytest.raises(Invalid, match="cannot be written"):
        w.negative(x=w.broadcast_to(x=x, shape=[2, 3]), writes=True)
    w.copy_(x=tail, source=w.clone(x=head), writes=True)
    assert w[x].value.tolist() == [1, 1, 2]


def test_gradients_pass_through_writes_and_are_undecided_at_ties():
    w = Written()
    x = w.of([1, 2, 0, 4])
    squares = w.square(x=w.abs(x=x))
    w.negative(x=w.narrow(x=squares, axis=0, start=1, length=1), writes=True)
    gradients = w.evaluation.gradients(w.program(squares))
    weights, gradient = gradients.cotangents[squares].values(), gradients.expected[x]
    assert gradient.value[[0, 1, 3]].tolist() == (weights * [2, -4, 0, 8])[[0, 1, 3]].tolist()
    w = Written()
    x = w.of([[1, 3, 3], [1, 2, 3]])
    gradient = w.evaluation.gradients(w.program(w.max(x=x, axis=1))).expected[x]
    assert gradient.undecided.tolist() == [[False, True, True], [False] * 3]


def test_a_write_that_may_reach_another_output_leaves_its_sources_gradient_undecided():
    w = Written()
    x, source, factor = w.of([[1, 2], [3, 4]]), w.of([5, 6, 7, 8]), w.of([1, 2, 3, 4])
    sums = w.cumulative_sum(x=x, axis=1)
    flat = w.reshape(x=sums, shape=[-1])
    w.copy_(x=flat, source=source, writes=True)
    product = w.multiply(x=flat, y=factor)
    assert set(w.evaluation.gradients(w.program(product)).expected) == {source, factor}
    assert set(w.evaluation.gradients(w.program(product, sums)).expected) == {factor}
