"""Arrays that are graded together get the outcomes that they get alone."""

import numpy as np
import pytest

from opconform import dtypes
from opconform.expect.expectation import Expected
from opconform.judge import arrays
from opconform.judge.arrays import ArrayPair, judge_array, judge_passes
from opconform.judge.tolerances import Tolerance


def random_pair(rng, tolerance):
    size = rng.integers(1, 6)
    value = rng.choice([1, -3.3, 1e-3, 1e4, 1e-42, 0.0, -0.0, np.inf, np.nan], size).astype(np.longdouble)
    bounds = {
        "rounding": np.nan_to_num(np.abs(value), posinf=0) * rng.choice([1e-7, 0.2]),
        "subgradient_width": rng.choice([0, 0, 0.5], size).astype(np.longdouble),
        "undecided": rng.random(size) < 0.3,
        "pole": rng.random(size) < 0.2,
    }
    expected = Expected(
        "out", "float32", value, **{name: bound for name, bound in bounds.items() if rng.random() < 0.4}
    )
    errors = rng.choice([1, 1 + 3e-7, 1 + 1e-5, 1.3, -1, np.nan], size, p=[0.6, 0.2, 0.05, 0.05, 0.05, 0.05])
    return ArrayPair((value * errors).astype(np.float32), expected, tolerance)


@pytest.mark.parametrize(
    "tolerance",
    [
        Tolerance("elementary", 4, 1e-4),
        Tolerance("accumulating", 4, 1e-4, elementwise=False),
        Tolerance("exact", signed_zeros=True),
    ],
)
def test_joining_changes_no_outcome_and_passes_nothing_wrong(tolerance):
    rng = np.random.default_rng(0)
    pairs = [random_pair(rng, tolerance) for _ in range(300)]
    with np.errstate(all="ignore"):
        together, alone = judge_passes(pairs), [judge_array(pair) for pair in pairs]
    assert all(joined == own if joined else own.verdict != "pass" for joined, own in zip(together, alone, strict=True))
    assert 50 < together.count(None) < 250


def test_the_tally_counts_every_kind_of_wrong_element():
    expected = Expected("out", "float32", np.ones(8, np.longdouble))
    tolerance = Tolerance("elementary", k=4, rtol=1e-4)
    ulp = 2.0**-23
    actual = np.float32([1, 1 + ulp, 1 + 3 * ulp, 1 + 8 * ulp, 1.00009, 1 + 2**-9, np.nan, np.inf])
    with np.errstate(all="ignore"):
        tally = judge_array(ArrayPair(actual, expected, tolerance)).tally
    assert dict(tally.wrong) == {"precision": 2, "value": 1, "nan": 1, "overflow": 1}
    assert (tally.elements, tally.near_budget, tally.near_outer, tally.largest) == (8, 1, 1, 4096)
    assert tally.normwise == pytest.approx(2**-9 / 8**0.5, rel=0.01)
    assert tally.excess_bits == pytest.approx(1 + np.log2(9e-5 / (4 * ulp)) + 12, rel=0.01)


@pytest.mark.parametrize("errors", [[1, 1 + 1e-7], [1, 1 + 1e-5], [1, 1 + 1e-5, 1.3, np.nan]])
@pytest.mark.parametrize("dtype", ["float32", "int64"])
def test_blocks_change_no_outcome(errors, dtype, monkeypatch):
    rng = np.random.default_rng(0)
    value = (1000 * rng.standard_normal((30, 41))).astype(dtype)
    actual = np.nan_to_num(value * rng.choice(errors, value.shape), nan=np.inf if dtype == "float32" else 7).astype(
        dtype
    )
    expected = Expected("out", dtype, dtypes.widen(value), undecided=rng.random(value.shape) < 0.1)
    pair = ArrayPair(actual, expected, Tolerance("accumulating", 4, 1e-4, elementwise=False))
    whole = judge_array(pair)
    monkeypatch.setattr(arrays, "_BLOCK", 100)
    blocked = judge_array(pair)
    assert blocked._replace(tally=whole.tally) == whole and blocked.tally.wrong == whole.tally.wrong
    assert blocked.tally._replace(wrong=0) == pytest.approx(whole.tally._replace(wrong=0))
