"""Bounds of bundled references that were once too narrow, or too wide. Each has a right result and a wrong one."""

import numpy as np
import pytest

from judging import judged, prepare
from opconform.spec.suite import load


def judging(op, check="output", framework="torch", **args):
    """The expected arrays in float32, and a function from results to their verdict."""
    prepared = prepare(load().specs[op], "float32", args, check)
    due = [each.value.astype(np.float32) for each in prepared.expectation.checks[check]]
    return due, lambda *got: judged(prepared, [np.asarray(each, np.float32) for each in got], check, framework).verdict


def test_the_drift_of_a_long_mean_is_imprecise_and_a_wrong_mean_fails():
    x = np.linspace(0.5, 1.5, 4099)[None]
    (due,), verdict = judging("layer_norm", x=x, normalized_shape=[4099])
    assert [verdict(due + shift) for shift in (0, 2e-5, 1e-3)] == ["pass", "imprecise", "fail"]


def test_a_value_that_cancels_along_one_axis_does_not_widen_the_others():
    x = [[[[1, 2], [-1.0000001, 3]]]]
    (due,), verdict = judging("interpolate", x=x, size=[3, 3], mode="bilinear", align_corners=True)
    assert [verdict(due), verdict(due + 1e-3)] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("shares", "framework", "expected"),
    [
        ([0, 1, 0], "torch", "pass"),
        ([0, 0.3, 0.7], "torch", "pass"),
        ([0, 1, 1], "torch", "fail"),
        ([0, 0, 0], "torch", "fail"),
        ([0, 1, 1], "paddle", "differs"),
    ],
)
def test_ties_share_the_cotangent(shares, framework, expected):
    assert judging("max", "grad", framework, x=[1, 3, 3])[1](shares) == expected


def test_a_kink_that_is_no_tie_keeps_its_freedom():
    assert judging("clip", "grad", x=[1, 2], min=1)[1]([0, 1]) == "pass"


def test_a_nan_weight_may_or_may_not_meet_the_padding():
    (due,), verdict = judging("conv2d", x=[[[1, 2, 3]]], weight=[[[np.nan, 1, 1]]], padding=1)
    assert [verdict(got) for got in (due, [[[3, np.nan, np.nan]]], [[[3, 5, np.nan]]])] == ["pass", "pass", "fail"]


def test_a_forward_derivative_at_a_kink_is_free_also_where_one_slope_is_zero():
    _, verdict = judging("prelu", "jvp", x=[[0, 2]], weight=[0])
    assert verdict([[1, 1]]) != "fail"
    assert judging("prelu", "jvp", x=[[-1, 2]], weight=[0])[1]([[1, 1]]) == "fail"


def test_a_hinge_within_its_operands_rounding_may_open():
    far = {"anchor": [[1e9, 0]], "positive": [[1, 0]], "negative": [[0, 0]], "margin": 0.3, "reduction": "none"}
    assert judging("triplet_margin_loss", **far)[1]([0.3]) != "fail"
    assert judging("triplet_margin_loss", **{**far, "anchor": [[9, 0]]})[1]([0.3]) == "fail"
