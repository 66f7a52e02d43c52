"""Arithmetic, comparison, logic and rounding against exact fractions, mpmath, Python's own operators and numpy."""

import cmath
import itertools
import math
import operator
from fractions import Fraction

import ml_dtypes
import mpmath
import numpy as np
import pytest

from reference_values import reference

RNG = np.random.default_rng(7)
X, Y, Z = RNG.uniform(-6, 6, (3, 24))
SPECIAL = [0.0, -0.0, 1.0, -1.0, 2.5, -0.75, 5e-324, 1.7e308, math.inf, -math.inf, math.nan]
LEFT, RIGHT = np.array(list(itertools.product(SPECIAL, repeat=2))).T
WHOLE = [0, 1, -1, 6, -15, 2**24 + 1, 2**53 + 1, -(2**62), 2**63 - 1]


def exact(value):
    return Fraction(*value.as_integer_ratio())


def assert_same(actual, expected):
    """Equal once rounded to float64, down to the signs of zeros."""
    with np.errstate(over="ignore"):
        actual, expected = np.asarray(actual, float), np.asarray(expected, float)
    np.testing.assert_array_equal(actual, expected, strict=True)
    np.testing.assert_array_equal(np.signbit(actual[actual == 0]), np.signbit(expected[actual == 0]))


@pytest.mark.parametrize(
    ("op", "tensors", "params", "definition"),
    [
        ("add", "x y", {"alpha": 3}, lambda x, y: x + 3 * y),
        ("subtract", "x y", {"alpha": 3}, lambda x, y: x - 3 * y),
        ("multiply", "x y", {}, operator.mul),
        ("divide", "x y", {}, operator.truediv),
        ("floor_divide", "x y", {}, operator.floordiv),
        ("trunc_divide", "x y", {}, lambda x, y: math.trunc(x / y)),
        ("remainder", "x y", {}, lambda x, y: Fraction(float(x % y))),
        ("fmod", "x y", {}, lambda x, y: x - y * math.trunc(x / y)),
        ("square", "x", {}, lambda x: x**2),
        ("reciprocal", "x", {}, lambda x: x**-1),
        ("frac", "x", {}, lambda x: x - math.trunc(x)),
        ("round", "x", {"decimals": 2}, lambda x: round(x, 2)),
        ("round", "x", {"decimals": -1}, lambda x: round(x, -1)),
        ("lerp", "x y weight", {}, lambda x, y, w: (1 - w) * x + w * y),
        ("addcmul", "x y z", {"value": -2}, lambda x, y, z: x - 2 * y * z),
        ("addcdiv", "x y z", {"value": 0.5}, lambda x, y, z: x + y / z / 2),
    ],
)
def test_against_fractions(op, tensors, params, definition):
    columns = dict(zip(tensors.split(), (X, Y, Z), strict=False))
    for value, *row in zip(reference(op, **columns, **params), *columns.values(), strict=True):
        right = definition(*map(exact, row))
        assert abs(exact(value) - right) <= 1e-17 * max(1, abs(right))


@pytest.mark.parametrize(("op", "function"), [("deg2rad", mpmath.radians), ("rad2deg", mpmath.degrees)])
def test_angles_against_mpmath(op, function):
    with mpmath.workdps(40):
        for value, x in zip(reference(op, x=X), X, strict=True):
            numerator, denominator = value.as_integer_ratio()
            assert mpmath.almosteq(mpmath.mpf(numerator) / denominator, function(mpmath.mpf(x)), 1e-18)


@pytest.mark.parametrize(
    "op",
    [
        *("add", "subtract", "multiply", "divide", "fmod", "copysign", "nextafter", "equal", "not_equal"),
        *("less", "less_equal", "greater", "greater_equal", "logical_and", "logical_or", "logical_xor"),
    ],
)
def test_special_pairs_against_numpy(op):
    with np.errstate(all="ignore"):
        assert_same(reference(op, x=LEFT, y=RIGHT), getattr(np, op)(LEFT, RIGHT))


@pytest.mark.parametrize("op", ["maximum", "minimum", "fmax", "fmin", "remainder", "heaviside", "isclose"])
def test_special_pairs_against_numpy_but_for_the_sign_of_zero(op):
    with np.errstate(all="ignore"):
        right = np.asarray(getattr(np, op)(LEFT, RIGHT), float)
    value = np.ma.asarray(reference(op, x=LEFT, y=RIGHT)).astype(float)
    decided = ~np.ma.getmaskarray(value)
    np.testing.assert_array_equal(value.data[decided], right[decided])
    assert decided[~np.isnan(LEFT)].all()


@pytest.mark.parametrize(
    "op",
    [
        *("negative", "positive", "abs", "sign", "floor", "ceil", "trunc", "round", "nan_to_num"),
        *("isnan", "isinf", "isfinite", "isposinf", "isneginf", "signbit", "logical_not"),
    ],
)
def test_special_values_against_numpy(op):
    x = np.array([*SPECIAL, 0.5, -0.5, 1.5, 0.49999999999999994, 2.0**52 + 1, *X])
    with np.errstate(all="ignore"):
        assert_same(reference(op, x=x), getattr(np, op)(x))


@pytest.mark.parametrize(
    ("op", "function"),
    [
        ("abs", abs),
        ("sign", lambda z: cmath.exp(1j * cmath.phase(z))),
        ("angle", lambda z: math.atan2(z.imag, z.real)),
        ("real", lambda z: z.real),
        ("imag", lambda z: z.imag),
        ("conj", complex.conjugate),
        ("isreal", lambda z: not z.imag),
    ],
)
def test_complex_against_python(op, function):
    numbers = [*(X + 1j * Y).tolist(), -2 + 0j]
    value = reference(op, "complex128", x=numbers).astype(complex)
    np.testing.assert_allclose(value, [complex(function(z)) for z in numbers], rtol=1e-15)


def test_making_complex_numbers():
    assert reference("complex", x=X, y=Y).tolist() == list(map(complex, X, Y))
    value = reference("polar", radius=abs(X), angle=Y).astype(complex)
    np.testing.assert_allclose(value, list(map(cmath.rect, abs(X), Y)), rtol=1e-15)


@pytest.mark.parametrize(
    ("op", "function"),
    [
        ("add", operator.add),
        ("multiply", operator.mul),
        ("floor_divide", operator.floordiv),
        ("trunc_divide", lambda x, y: math.trunc(Fraction(x, y))),
        ("remainder", operator.mod),
        ("fmod", lambda x, y: x - y * math.trunc(Fraction(x, y))),
        ("gcd", lambda x, y: abs(x // Fraction(x, y).numerator) if x else abs(y)),
        ("bitwise_and", operator.and_),
        ("bitwise_or", operator.or_),
        ("bitwise_xor", operator.xor),
    ],
)
def test_int64_against_python(op, function):
    x, y = zip(*itertools.product(WHOLE, WHOLE[1:]), strict=True)
    wrapped = [(value + 2**63) % 2**64 - 2**63 for value in map(function, x, y)]
    assert reference(op, "int64", x=x, y=y).tolist() == wrapped


def test_shifts_and_inversion():
    assert reference("bitwise_left_shift", "int8", x=[3, 3, -1], y=[2, 7, 7]).tolist() == [12, -128, -128]
    assert reference("bitwise_right_shift", "int64", x=WHOLE, y=5).tolist() == [x // 32 for x in WHOLE]
    assert reference("bitwise_invert", "int64", x=WHOLE).tolist() == [-1 - x for x in WHOLE]


def test_an_integer_that_the_dtype_cannot_hold_is_undecided():
    assert reference("lcm", "int8", x=[4, -9, 0, 15], y=[6, 6, 5, 14]).tolist() == [12, 18, 0, None]
    assert reference("gcd", "int8", x=[-128, -128], y=[96, 0]).tolist() == [32, None]
    assert reference("floor_divide", "int8", x=[-128, -128], y=[2, -1]).tolist() == [-64, None]


def test_a_result_that_one_rounding_decides_is_undecided():
    assert reference("round", x=[2.675, 2.676], decimals=2).mask.tolist() == [True, False]
    assert reference("isclose", x=[0.1, 0.09, 0.11], y=0, atol=0.1).tolist() == [None, True, False]


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize(("goal", "step"), [(math.inf, 1), (-math.inf, -1)])
def test_nextafter_steps_through_every_bit_pattern(dtype, goal, step):
    patterns = np.arange(1, np.array(np.inf, dtype).view(np.uint16), dtype=np.int16)
    value = reference("nextafter", np.dtype(dtype).name, x=patterns.view(dtype).astype(float), y=goal)
    assert_same(value, (patterns + np.int16(step)).view(dtype).astype(float))


def test_floor_divide_is_exact_and_keeps_infinities():
    assert_same(reference("floor_divide", x=[1, math.inf, -2], y=[0.1, 2, math.inf]), [9, math.inf, -0.0])


def test_remainder_is_rounded_once():
    x = -(2.0**-54) - 2.0**-80
    assert float(reference("remainder", x=x, y=1)) == float(exact(x) % 1) < 1


def test_frexp_and_ldexp_against_the_c_library():
    x = [*SPECIAL[:8], *X]
    mantissas, exponents = zip(*map(math.frexp, x), strict=True)
    assert [part.tolist() for part in reference("frexp", x=x)] == [[*mantissas], [*exponents]]
    assert_same(reference("ldexp", x=mantissas, exponent=exponents), x)


@pytest.mark.parametrize(("low", "high"), [(-1, 2), (None, 2), (-1, None)])
def test_clip_against_numpy(low, high):
    assert_same(reference("clip", x=SPECIAL, min=low, max=high), np.clip(SPECIAL, low, high))


def test_astype_truncates_and_leaves_the_unrepresentable_open():
    assert reference("astype", x=[1.9, -1.9, 3e9, math.nan], dtype="int32").tolist() == [1, -1, None, None]
    assert reference("astype", x=[0.0, -0.0, 0.1, math.nan], dtype="bool").tolist() == [False, False, True, True]
