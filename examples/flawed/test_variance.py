"""Two kernels for a variance. allclose on random input accepts both; assert_conforms tells them apart.

pytest examples/flawed
"""

import numpy as np
import pytest

from opconform.api import assert_conforms


def one_pass(x):
    """The mean of the squares less the square of the mean: quick, and wrong where the mean is large."""
    return np.mean(x * x, axis=-1) - np.mean(x, axis=-1) ** 2


def two_pass(x):
    return np.mean((x - np.mean(x, axis=-1, keepdims=True)) ** 2, axis=-1)


@pytest.mark.parametrize("kernel", [one_pass, two_pass])
def test_allclose_accepts_both(kernel):
    x = np.random.default_rng(0).standard_normal((64, 256), np.float32)
    assert np.allclose(kernel(x), np.var(x.astype(np.float64), axis=-1))


def test_two_passes_conform():
    assert_conforms(two_pass, "var", params={"axis": -1}, when="x.size > 0")


def test_one_pass_does_not():
    with pytest.raises(AssertionError, match="var/output/float32/value"):
        assert_conforms(one_pass, "var", params={"axis": -1}, when="x.size > 0")
