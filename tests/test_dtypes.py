"""The table of dtypes, and rounding to each."""

import itertools
import random
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest

from opconform import dtypes
from opconform_worker.adapter import CARRIERS, DTYPES, OPTIONAL_DTYPES

WITH_INFINITIES = [name for name in dtypes.FLOATS if name != "float8_e4m3fn"]
NEEDS_EXTENDED = pytest.mark.skipif(not dtypes.EXTENDED, reason="long double is float64 here")


def test_the_worker_has_the_same_dtypes():
    assert {*DTYPES, *OPTIONAL_DTYPES} == set(dtypes.NAMES)
    assert {row.name: row.travels_as for row in dtypes.TABLE.values() if row.travels_as} == CARRIERS


@pytest.mark.parametrize("source", [float, np.float64, np.longdouble, np.clongdouble])
def test_a_value_just_above_a_tie_of_bfloat16_rounds_up(source):
    assert float(dtypes.cast(source(1 + 2**-8 + 2**-30), "bfloat16")) == 1.0078125


@NEEDS_EXTENDED
@pytest.mark.parametrize("dtype", [*WITH_INFINITIES, *dtypes.COMPLEX])
def test_long_doubles_around_every_sort_of_tie_round_once(dtype):
    form, rng = dtypes.format_of(dtype), np.random.default_rng(0)
    drawn = np.exp2(rng.uniform(np.log2(form.least), np.log2(form.max) - 1, 500))
    below = dtypes.widen(dtypes.cast([0, form.least, form.tiny, 1, form.max, *drawn], dtypes.real_of(dtype)))
    step = dtypes.ulp(below, dtype)
    tie, above = below + step / 2, np.where(below == form.max, np.inf, below + step)
    even = np.where(below / step % 2 == 0, below, above)
    units = (1, -1, 1j) if dtype in dtypes.COMPLEX else (1, -1)
    for unit, (values, wanted) in itertools.product(
        units, [(np.nextafter(tie, 0), below), (tie, even), (np.nextafter(tie, np.inf), above)]
    ):
        got = dtypes.widen(dtypes.cast(unit * values, dtype))
        assert (got.imag if unit == 1j else got.real * unit).tolist() == wanted.tolist()


@NEEDS_EXTENDED
@pytest.mark.parametrize("dtype", ["bfloat16", "float32", "float64", "complex64"])
@pytest.mark.parametrize("length", [31, 62, 64, 100])
def test_big_integers_round_once(dtype, length):
    dropped, rng = max(length - dtypes.format_of(dtype).bits, 1), random.Random(0)
    for _ in range(20):
        tie = (rng.getrandbits(length) | 1 << length - 1) >> dropped << dropped | 1 << dropped - 1
        for number in (tie - 1, tie, tie + 1):
            held = length <= dtypes.format_of(dtype).bits
            wanted = number if held else round(Fraction(number, 1 << dropped)) << dropped
            for given in (number, np.array([number]), [number, 0.5]):
                assert int(float(dtypes.cast(given, dtype).ravel()[0].real)) == wanted
            assert int(float(dtypes.cast(np.array([-number], object), dtype)[0].real)) == -wanted


@pytest.mark.parametrize("dtype", WITH_INFINITIES)
def test_special_values_survive_rounding(dtype):
    got = dtypes.cast([np.nan, np.inf, -np.inf, -0.0, 10**400, -(10**400)], dtype).astype(float)
    assert repr(got.tolist()) == "[nan, inf, -inf, -0.0, inf, -inf]"
    assert dtypes.cast(0.1, dtype).shape == ()


def test_float8_e4m3fn_rounds_once_and_has_nan_beyond_its_range():
    got = dtypes.cast([1.0625, 1.0625 + 2**-40, 1.1875, 2**-10, 464, 465, -np.inf], "float8_e4m3fn").astype(float)
    assert repr(got.tolist()) == "[1.0, 1.125, 1.25, 0.0, 448.0, nan, nan]"


@pytest.mark.parametrize(
    ("just_over_a_tie", "dtype", "even"),
    [
        (1 + 2**-8 + 2**-30, "bfloat16", 1),
        (np.longdouble(1 + 2**-8 + 2**-30), "bfloat16", 1),
        (2**40 + 2**32 + 1, "bfloat16", 2**40),
        (1 + 2**-4 + 2**-30, "float8_e4m3fn", 1),
        (1 + 2**-3 + 2**-30, "float8_e5m2", 1),
    ],
)
def test_inputs_keep_the_bits_that_stored_runs_have(just_over_a_tie, dtype, even):
    assert float(dtypes.cast_input(just_over_a_tie, dtype)) == even


@pytest.mark.parametrize(
    ("first", "second", "common"),
    [
        ("float16", "bfloat16", "float32"),
        ("uint8", "int8", "int16"),
        ("float64", "complex64", "complex128"),
        ("bfloat16", "complex64", "complex64"),
        ("int64", "float16", "float16"),
        ("bool", "int8", "int8"),
        ("float8_e4m3fn", "float8_e5m2", "float16"),
        ("float8_e5m2", "bfloat16", "bfloat16"),
        ("int32", "float8_e5m2", "float8_e5m2"),
        ("bfloat16", "bfloat16", "bfloat16"),
    ],
)
def test_promotion(first, second, common):
    assert dtypes.promote(first, second) == dtypes.promote(second, first) == common


@pytest.mark.parametrize("dtype", dtypes.NAMES)
def test_a_dtype_crosses_the_wire_as_one_that_plain_numpy_has(dtype):
    values = dtypes.cast([0, 1], dtype)
    sent = dtypes.to_wire(values)
    assert sent.data.dtype.isbuiltin == 1
    assert (dtypes.from_wire(sent).dtype, dtypes.from_wire(sent).tolist()) == (values.dtype, values.tolist())


@pytest.mark.parametrize("name", dtypes.FLOATS)
def test_the_ulp_changes_exactly_at_each_power_of_two(name):
    form, two = dtypes.format_of(name), np.longdouble(2)
    sizes = np.array([0, form.tiny, np.nextafter(two, 0), two, form.max, np.inf])
    largest = 2.0 ** (np.frexp(form.max)[1] - form.bits)
    assert dtypes.ulp(sizes, name).tolist() == [form.least, form.least, 2 * form.u, 4 * form.u, largest, largest]


def test_ml_dtypes_is_imported_only_when_one_of_its_dtypes_is_needed():
    program = """
import sys
from opconform import api, cli, dtypes
from opconform.report import writing
from opconform.run import runs

assert api.reference("tanh", x=0.0) == 0 and dtypes.format_of("float16").bits == 11
assert "ml_dtypes" not in sys.modules
assert dtypes.promote("float16", "float32") == "float32" and dtypes.format_of("bfloat16").bits == 8
"""
    subprocess.run([sys.executable, "-c", program], check=True)
