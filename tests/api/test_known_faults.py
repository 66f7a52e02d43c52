"""Faults of real sizes and half precision that assert_conforms once passed. Each must fail it with its defaults."""

import pytest

from commands import TORCH, python_beside

SCRIPT = """
import sys
import pytest
from opconform.api import assert_conforms

sys.path.insert(0, "benchmarks")
from faults import FAULTS, fault

def callable_of(op, kernel):
    return {
        "matmul": lambda x, y: kernel(x, y),
        "linear": lambda x, weight, bias=None: kernel(x, weight, bias),
        "softmax": lambda x, axis: kernel(x, axis),
        "rms_norm": lambda x, weight, normalized_shape, eps: kernel(x, normalized_shape, weight, eps),
        "cross_entropy": lambda x, labels: kernel(x, labels),
        "scaled_dot_product_attention": lambda query, key, value: kernel(query, key, value),
    }[op]

fault._state.faulty = True
known = [each for each in FAULTS.values() if each.batch == 5]
assert len(known) == 9
for each in known:
    with pytest.raises(AssertionError, match=f"FAIL .*{each.op}/(output|grad)/{each.dtype}/value"):
        assert_conforms(callable_of(each.op, each.kernel), each.op, framework="torch", dtypes=each.dtype)
        print(each.name, "passed", file=sys.stderr)
"""


@pytest.mark.framework
def test_each_fails_with_the_defaults():
    done = python_beside(TORCH, SCRIPT)
    assert done.returncode == 0, done.stderr
