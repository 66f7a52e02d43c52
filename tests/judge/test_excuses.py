"""Flushing explains only what it would give, and a gradient that is left out counts as zeros."""

import numpy as np
import pytest

from judging import judged, prepare
from opconform.spec.suite import load

SPECS = load().specs


@pytest.mark.parametrize(
    ("op", "args", "actual", "verdict"),
    [
        ("erf", {"x": [-7.205103e-39]}, [0], "differs"),
        ("erf", {"x": [-7.205103e-39]}, [-8.130136e-39], "imprecise"),
        ("erf", {"x": [-7.205103e-39]}, [-7.205103e-39], "imprecise"),
        ("erf", {"x": [-7.205103e-39]}, [-1e-45], "imprecise"),
        ("erf", {"x": [1e-39, 2e-39]}, [0, 2.256758e-39], "differs"),
        ("sum", {"x": [1e-39, 2e-39]}, 0, "differs"),
        ("sum", {"x": [1e-39, 2e-39]}, 1e-45, "imprecise"),
        ("sqrt", {"x": [1e-40]}, [0], "differs"),
        ("sqrt", {"x": [1e-40]}, [5e-41], "fail"),
        # Compared as zero, and handed on untouched.
        ("maximum", {"x": [1e-40], "y": [2e-40]}, [1e-40], "differs"),
        ("maximum", {"x": [1e-40], "y": [2e-40]}, [3e-40], "fail"),
        ("leaky_relu", {"x": [-1e-39]}, [-1e-39], "differs"),
        ("modified_bessel_k1", {"x": [1e-38]}, [np.inf], "differs"),
        ("modified_bessel_k1", {"x": [1e-38]}, [np.nan], "fail"),
    ],
)
def test_a_result_for_subnormal_input(op, args, actual, verdict):
    assert judged(prepare(SPECS[op], "float32", args), [np.array(actual, np.float32)]).verdict == verdict


@pytest.mark.parametrize(
    ("op", "x", "framework", "verdict"),
    [
        ("relu", 2, "torch", "fail"),
        ("relu", -2, "torch", "pass"),
        ("bessel_j0", 2, "torch", "unsupported"),
        ("bessel_j0", 2, "mindspore", "fail"),
    ],
)
def test_a_gradient_of_none(op, x, framework, verdict):
    assert judged(prepare(SPECS[op], "float32", {"x": [x]}, "grad"), [None], "grad", framework).verdict == verdict
