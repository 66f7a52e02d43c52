"""Activations against mpmath, SciPy and ONNX's node cases."""

import mpmath as mp
import numpy as np
import pytest
from scipy import integrate, special, stats

from reference_values import onnx_cases, reference

POINTS = [-700.0, -40.0, -6.5, -3.0, -1.25, -0.5, -1e-9, 0.0, 1e-9, 0.3, 0.5, 1.0, 2.75, 3.0, 6.5, 19.5, 21.0, 700.0]
INF, NAN = np.inf, np.nan


def tanh_gelu(x):
    return x * (1 + mp.tanh(mp.sqrt(2 / mp.pi) * (x + mp.mpf("0.044715") * x**3))) / 2


FORMULAS = [
    ("relu", {}, lambda x: max(x, 0)),
    ("relu6", {}, lambda x: min(max(x, 0), 6)),
    ("leaky_relu", {"negative_slope": -0.3}, lambda x: max(x, 0) - 0.3 * min(x, 0)),
    ("elu", {"alpha": 0.3}, lambda x: max(x, 0) + 0.3 * (mp.exp(min(x, 0)) - 1)),
    ("celu", {"alpha": 0.3}, lambda x: max(x, 0) + min(0, 0.3 * (mp.exp(x / 0.3) - 1))),
    ("gelu", {}, lambda x: x * mp.ncdf(x)),
    ("gelu", {"approximate": "tanh"}, tanh_gelu),
    ("silu", {}, lambda x: x / (1 + mp.exp(-x))),
    ("mish", {}, lambda x: x * mp.tanh(mp.log(1 + mp.exp(x)))),
    ("softplus", {}, lambda x: x if x > 20 else mp.log(1 + mp.exp(x))),
    ("softplus", {"beta": 0.5, "threshold": 3}, lambda x: x if x > 6 else 2 * mp.log(1 + mp.exp(x / 2))),
    ("softsign", {}, lambda x: x / (1 + abs(x))),
    ("sigmoid", {}, mp.sigmoid),
    ("logsigmoid", {}, lambda x: mp.log(mp.sigmoid(x))),
    ("hardsigmoid", {}, lambda x: min(max(x + 3, 0), 6) / 6),
    ("hardswish", {}, lambda x: x * min(max(x + 3, 0), 6) / 6),
    ("hardtanh", {"min_val": -2.5, "max_val": 0.4}, lambda x: min(max(x, -2.5), 0.4)),
    ("hardshrink", {}, lambda x: x * (abs(x) > 0.5)),
    ("softshrink", {"lambd": 0.3}, lambda x: mp.sign(x) * max(abs(x) - 0.3, 0)),
    ("tanhshrink", {}, lambda x: x - mp.tanh(x)),
    ("threshold", {"threshold": 1.0, "value": -7.0}, lambda x: -7 if x <= 1 else x),
]


@pytest.mark.parametrize(("op", "params", "formula"), FORMULAS, ids=[row[0] for row in FORMULAS])
def test_the_plain_formula_at_400_digits(op, params, formula):
    with mp.workdps(400):
        expected = [float(formula(mp.mpf(x))) for x in POINTS]
    np.testing.assert_allclose(reference(op, x=POINTS, **params).astype(float).tolist(), expected, rtol=3e-16)


@pytest.mark.parametrize(("op", "outer"), [("sigmoid", lambda z: z), ("logsigmoid", mp.log)])
def test_complex_values_are_principal(op, outer):
    points = [complex(a, b) for a in (-50, -0.5, 0, 0.75, 50) for b in (-9, -1.25, 0, 3, 4, 100)]
    with mp.workdps(80):
        expected = [complex(outer(1 / (1 + mp.exp(-mp.mpc(z))))) for z in points]
    np.testing.assert_allclose(reference(op, "complex128", x=points).astype(complex), expected, rtol=5e-16)


def test_selu_keeps_a_normal_law_standard():
    nodes, weights = special.roots_legendre(60)
    x, weights = np.r_[6 * nodes - 6, 6 * nodes + 6], 6 * np.tile(weights, 2)
    y, density = reference("selu", x=x).astype(float), weights * stats.norm.pdf(x)
    np.testing.assert_allclose([density @ y, density @ y**2], [0, 1], atol=1e-13)


def test_softplus_is_the_integral_of_sigmoid():
    area, _ = integrate.quad(special.expit, -INF, 1.5)
    np.testing.assert_allclose(reference("softplus", x=[1.5]).astype(float), [area], rtol=1e-9)


@pytest.mark.parametrize(
    ("op", "low", "high"),
    [
        *[(op, 0, INF) for op in ("relu", "softplus")],
        *[(op, -1, INF) for op in ("elu", "celu")],
        *[(op, 0, 1) for op in ("sigmoid", "hardsigmoid")],
        *[(op, None, INF) for op in ("gelu", "silu", "mish", "hardswish")],
        *[(op, -INF, INF) for op in ("leaky_relu", "hardshrink", "softshrink", "tanhshrink")],
        ("relu6", 0, 6),
        ("hardtanh", -1, 1),
        ("logsigmoid", -INF, 0),
        ("softsign", None, None),
    ],
)
def test_limits_and_nan(op, low, high):
    *limits, nan = reference(op, x=[-INF, INF, NAN]).tolist()
    assert limits == [low, high]
    assert np.isnan(nan)


@pytest.mark.parametrize("axis", [0, 1, -1])
@pytest.mark.parametrize(
    ("op", "oracle"),
    [
        ("softmax", special.softmax),
        ("log_softmax", special.log_softmax),
        ("softmin", lambda x, axis: special.softmax(-x, axis)),
        ("glu", lambda x, axis: np.split(x, 2, axis)[0] * special.expit(np.split(x, 2, axis)[1])),
    ],
)
def test_along_an_axis_against_scipy(op, oracle, axis):
    x = np.random.default_rng(0).normal(size=(2, 4, 6)) * 30
    np.testing.assert_allclose(reference(op, x=x, axis=axis).astype(float), oracle(x, axis), rtol=1e-13, atol=1e-15)


def test_prelu_has_a_slope_for_each_channel():
    rng = np.random.default_rng(1)
    x, weight = rng.normal(size=(3, 3, 3)), rng.normal(size=3)
    expected = np.maximum(x, 0) + np.einsum("ncs,c->ncs", np.minimum(x, 0), weight)
    np.testing.assert_allclose(reference("prelu", x=x, weight=weight).astype(float), expected, rtol=3e-16)


NODES = [
    ("Relu", "relu", lambda: {}),
    ("LeakyRelu", "leaky_relu", lambda alpha=0.01: {"negative_slope": alpha}),
    ("Elu", "elu", lambda alpha=1.0: {"alpha": alpha}),
    ("Celu", "celu", lambda alpha=1.0: {"alpha": alpha}),
    ("Gelu", "gelu", lambda approximate="none": {"approximate": approximate}),
    ("Mish", "mish", lambda: {}),
    ("Softplus", "softplus", lambda: {}),
    ("Softsign", "softsign", lambda: {}),
    ("Sigmoid", "sigmoid", lambda: {}),
    ("HardSwish", "hardswish", lambda: {}),
    ("ThresholdedRelu", "threshold", lambda alpha=1.0: {"threshold": alpha, "value": 0.0}),
    ("Softmax", "softmax", lambda axis=-1: {"axis": axis}),
    ("LogSoftmax", "log_softmax", lambda axis=-1: {"axis": axis}),
]


@pytest.mark.xdist_group("onnx")
@pytest.mark.parametrize(("node", "op", "params"), NODES, ids=[row[0] for row in NODES])
@pytest.mark.slow
def test_onnx(node, op, params):
    cases = [case for case in onnx_cases(node) if case.inputs[0].dtype == np.float32]
    assert cases
    for case in cases:
        x, expected = case.inputs[0], case.outputs[0]
        if node == "Mish":  # a line of 10,000 points
            x, expected = x[::100], expected[::100]
        actual = reference(op, "float32", x=x, **params(**case.attributes))
        np.testing.assert_allclose(actual.astype(float), expected, rtol=1e-4, atol=1e-6, err_msg=case.name)
