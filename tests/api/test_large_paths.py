"""Kernels whose path for wide rows is wrong only on some values, or only where rows differ."""

import numpy as np
import pytest

from opconform.api import assert_conforms

OTHER_VALUES = ("small", "large", "spread", "negative", "offset", "nan", "inf")


def softmax(x, fault=""):
    wide = x.astype(np.float32)
    greatest = wide.max(-1, keepdims=True)
    shift = {"no shift": 0, "a maximum from 0": np.maximum(greatest, 0)}.get(fault, greatest)
    powers = np.exp(wide - shift)
    if fault == "a masked first block":
        powers[(wide[:, :1024] == -np.inf).all(-1)] = np.nan
    return (powers / powers.sum(-1, keepdims=True)).astype(x.dtype)


def rms_norm(x, fault=""):
    wide = x.astype(np.float32)
    squares = np.square(x if fault == "squares in float16" else wide).astype(np.float32)
    mean = squares[:, : 3584 if fault == "a part for the whole" else None].mean(-1, keepdims=True)
    return (wide / np.sqrt(mean + (0 if fault == "no epsilon" else 1e-5))).astype(x.dtype)


def check(function, fault, dtypes="float16", **options):
    params = {"axis": -1} if function is softmax else {"normalized_shape": [4096], "eps": 1e-5}
    assert_conforms(
        lambda x: function(x, fault), function.__name__, params=params, shapes=[(6, 4096)], dtypes=dtypes, **options
    )


@pytest.mark.parametrize("function", [softmax, rms_norm])
def test_right_kernels_pass(function):
    check(function, "")


@pytest.mark.parametrize(
    ("function", "fault", "strategy"),
    [
        (softmax, "no shift", "large"),
        (softmax, "a maximum from 0", "negative"),
        (softmax, "a masked first block", "inf"),
        (rms_norm, "no epsilon", "small"),
        (rms_norm, "squares in float16", "large"),
    ],
)
def test_the_values_of_a_strategy_meet_a_wide_row(function, fault, strategy):
    with pytest.raises(AssertionError, match=f"/real_size.{strategy}/"):
        check(function, fault)


def test_skipping_a_strategy_skips_its_values_at_real_sizes():
    check(softmax, "a masked first block", skip="inf")


def test_statistics_from_a_part_of_a_row_show_where_it_drifts():
    with pytest.raises(AssertionError, match=r"/real_size\.uneven/"):
        check(rms_norm, "a part for the whole", "bfloat16", skip=OTHER_VALUES)
