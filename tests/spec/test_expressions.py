"""Whatever goes wrong in an expression or a bound is a ValueError."""

import ast

import numpy as np
import pytest

from opconform import dtypes
from opconform.spec.domains import Domain
from opconform.spec.expressions import expression, parse, walk


@pytest.mark.parametrize("text", ["n + 1", "n.shape", "missing", "len(n)", "1 // 0", "[0] * 10**6"])
def test_an_expression_that_cannot_be_evaluated(text):
    with pytest.raises(ValueError, match="cannot evaluate"):
        expression(text)({"n": None})


@pytest.mark.parametrize("low", [None, [1], 1j])
def test_a_bound_that_is_no_real_number(low):
    with pytest.raises(ValueError, match='the bound "low" comes to'):
        Domain.of("x", ["x > low"], {"low": low})


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_a_bound_is_not_rounded_to_the_dtype(dtype):
    values = dtypes.cast([1, 2, np.nan], dtype)
    assert Domain.of("x", ["x >= 1.000000001"], {}).admits(values).tolist() == [False, True, True]


def test_walk_finds_what_the_standard_library_does():
    tree = parse("f(*[a for a in b if a], k=x[1:, ...].y) if p < q <= -r else (s, 't')")
    assert walk(tree) == list(ast.walk(tree))
