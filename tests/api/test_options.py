"""Kernels that are wrong only under an option that models use. Each passes without it, and fails with it."""

import numpy as np
import pytest
from scipy import special

from opconform.api import assert_conforms

QUICK = {"skip": ["real_size", "bulk", "long", "nan", "inf", "extreme", "wide", "large"], "profile": "smoke"}


def test_same_padding_with_its_odd_element_on_the_wrong_side():
    def conforms(size):
        def max_pool(x):
            padded = np.pad(x, [(0, 0), (0, 0), (size // 2, (size - 1) // 2)], constant_values=-np.inf)
            return np.lib.stride_tricks.sliding_window_view(padded, size, -1).max(-1)

        params = {"kernel_size": size, "stride": 1, "padding": "same"}
        assert_conforms(max_pool, "max_pool2d", params=params, when="x.ndim == 3", **QUICK)

    conforms(3)
    with pytest.raises(AssertionError, match="the variant padding of max_pool2d"):
        conforms(2)


def test_a_boolean_mask_that_is_added():
    def attention(query, key, value, attn_mask):
        scores = query.astype(float) @ key.mT / np.sqrt(query.shape[-1]) + attn_mask
        return (special.softmax(scores, -1) @ value).astype(query.dtype)

    assert_conforms(attention, "scaled_dot_product_attention", **QUICK)
    with pytest.raises(AssertionError, match="output/float32/value"):
        assert_conforms(attention, "scaled_dot_product_attention", variant="boolean_mask", **QUICK)


def test_a_half_precision_kernel_that_ignores_the_channels_last_layout():
    def pad(x, widths):
        if x.ndim == 4 and x.strides[1] < x.strides[3] and x.shape[1] > 1:
            x = x.ravel("K").reshape(x.shape)
        return np.pad(x, [(0, 0), (0, 0), *np.reshape(widths, (-1, 2))[::-1]])

    assert_conforms(pad, "pad", dtypes="float16", skip=["real_size", "channels_last"])
    with pytest.raises(AssertionError, match="pad/float16/channels_last"):
        assert_conforms(pad, "pad", dtypes="float16", skip="real_size")
