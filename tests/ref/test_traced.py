"""The bounds that a traced array carries."""

import numpy as np

from opconform.ref.traced import Bound, DTypeLimits, Traced, leaf, pull_back
from opconform.ref.workspace import workspace

U, LIMITS = 2.0**-11, (2.0**-14, 65504.0)


def traced(*values):
    return leaf(np.array(values), DTypeLimits(U, *LIMITS))


def test_rounding_follows_the_formula():
    x, y = traced(3.0, -1.0), traced(2.0, 1.0)
    assert (x - y).bounds[Bound.ROUNDING].tolist() == [5 * U, 2 * U]
    assert np.flip(4 * x).bounds[Bound.ROUNDING].tolist() == [4 * U, 12 * U]
    assert np.pad(x, (1, 0)).bounds[Bound.ROUNDING].tolist() == [0, 3 * U, U]


def test_only_an_intermediate_result_may_leave_the_range():
    product = traced(300.0, 2.0**-10, 0.0, 1.0) ** 2
    assert Bound.OUT_OF_RANGE not in product.bounds and not product.overflowed
    for result in (product + 1, -product):
        assert result.bounds[Bound.OUT_OF_RANGE].tolist() == [workspace().unbounded, 2.0**-24, 0, 0]
        assert result.overflowed


def test_a_tie_leaves_the_slope_open():
    x = traced(-1.0, 0.0, 1.0)
    (gradient,) = pull_back([np.maximum(x, 0)], [Traced(np.ones(3))], [x])
    assert gradient.value.tolist() == [0, 0.5, 1]
    assert gradient.bounds[Bound.SUBGRADIENT].tolist() == [0, 0.5, 0]


def test_a_branch_that_was_not_taken_adds_no_nan_to_the_gradient():
    x = traced(0.0, 4.0)
    with np.errstate(all="ignore"):
        (gradient,) = pull_back([np.where(x > 0, np.log(x), 0)], [Traced(np.ones(2))], [x])
    assert gradient.value.tolist() == [0, 0.25]
