"""A scalar reference on arrays of float64 against the same reference on Arb."""

import numpy as np
import pytest

from judging import judged
from opconform.cases.literals import literal_case
from opconform.expect import point_tables, twin
from opconform.expect.compute import reference
from opconform.expect.points import ScalarFunction
from opconform.expect.readings import PreparedCase
from opconform.ref import scalar
from opconform.spec.suite import load

RNG = np.random.default_rng(0)
POINTS = (RNG.standard_normal(600) * 10.0 ** RNG.uniform(-6, 2, 600)).astype(np.float32).astype(float)
SPECIAL = np.array([0.0, -0.0, 1, -1, 3, -3, 6, np.inf, -np.inf, np.nan, 2.0**-140, 2.0**127])


def function_of(op, order, **params):
    return ScalarFunction(reference(load(()).one(op))[0], ["x"], params, "float32", order)


@pytest.mark.parametrize(
    ("op", "params"),
    [
        ("gelu", {"approximate": "none"}),
        ("gelu", {"approximate": "tanh"}),
        *((op, {}) for op in ("silu", "mish", "relu6", "hardswish", "tanhshrink", "softsign", "tanh", "erf", "sinc")),
        *((op, {}) for op in ("log", "asinh", "atan", "tan", "rsqrt", "digamma", "lgamma", "erfinv", "acos", "atanh")),
    ],
)
def test_the_twin_gives_what_arb_does(op, params):
    function, x = function_of(op, 3, **params), np.concatenate([POINTS[:120], SPECIAL])
    with np.errstate(all="ignore"):
        accepted = twin.twin_values(function.of_balls, [x], 3).accepted
    assert accepted.sum() > 15
    assert point_tables.twin_agrees(function, [x])


@np.errstate(all="ignore")
def test_kinks_and_special_values_are_left_to_arb():
    function, x = function_of("relu6", 2), np.concatenate([POINTS, SPECIAL])
    fast, precise = point_tables.in_float64(function, [x]), point_tables.by_balls(function, [x])
    assert precise.derivatives.kink_width.any()
    for mine, theirs in zip(fast.arrays, precise.arrays, strict=True):
        np.testing.assert_allclose(mine.astype(float), theirs.astype(float), atol=1e-9)


def test_a_formula_that_cancels_is_left_to_arb():
    function = ScalarFunction(scalar(lambda x: (1 + x * x).sqrt() - 1), ["x"], {}, "float32", 1)
    value = point_tables.in_float64(function, [POINTS]).value
    np.testing.assert_allclose(value, POINTS**2 / (np.sqrt(1 + POINTS**2) + 1), rtol=1e-9)


def test_a_function_without_a_twin_runs_on_arb():
    function = ScalarFunction(scalar(lambda x: x.bessel_j(0)), ["x"], {}, "float32", 1)
    assert not twin.twin_values(function.of_balls, [POINTS], 1).accepted.any()
    assert point_tables.in_float64(function, [POINTS]).decided.all()


def test_a_twin_that_arb_contradicts_is_not_used(monkeypatch):
    monkeypatch.setitem(twin._FUNCTIONS, "tanh", lambda x: np.tanh(x) * (1 + 1e-8))
    value = point_tables.in_float64(function_of("tanh", 1), [POINTS]).value
    np.testing.assert_allclose(value, np.tanh(POINTS), rtol=1e-13)


def test_arb_decides_an_element_that_the_twin_would_fail(monkeypatch):
    x = np.linspace(0.1, 2, 4200, dtype=np.float32)
    monkeypatch.setitem(twin._FUNCTIONS, "tanh", lambda t: np.tanh(t) * np.where(t.value == x[1234], 0.9, 1))
    spec = load(()).one("tanh")
    prepared = PreparedCase.of(spec, literal_case(spec, "float32", {"x": x}, 0, "given"), ["output"])
    assert prepared.expectation.checks["output"][0].value[1234] < 0.95 * np.tanh(x[1234])
    assert judged(prepared, [np.tanh(x)]).verdict == "pass"


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_many_points_are_told_apart_by_their_bits(dtype):
    x = np.resize(np.concatenate([POINTS, SPECIAL[:10]]).astype(dtype), 300_000).astype(float)
    (distinct,), which = point_tables._distinct([x])
    assert distinct[which].tobytes() == x.tobytes() and len(distinct) == len(np.unique(x.view(np.int64)))
