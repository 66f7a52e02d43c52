"""From a tensor's values to what a workload says of them."""

import numpy as np
import pytest

from opconform.capture.ranges import with_values
from opconform.workloads.records import Pattern, TensorSummary
from opconform_worker.capture.measuring import MOST_FLOATS, ValueSample, measure, spread_positions

LOWEST = float(np.finfo(np.float32).min)
SHOWN = np.tri(4, 6, 2, dtype=bool)


def summary(*arrays):
    return with_values(TensorSummary((), "any"), [measure(ValueSample(np.asarray(each))) for each in arrays])


def test_ranges_are_joined_and_rounded_inwards():
    joined = summary([0.0012345, 0.5], [0.25, 0.9999999])
    assert (joined.low, joined.high, joined.mean) == (0.00124, 0.999, 0.438)
    assert joined.scale == pytest.approx(np.std([0.0012345, 0.5, 0.25, 0.9999999]), rel=0.01)


def test_a_constant_has_no_scale():
    assert summary(np.float32([0.9, 0.9])) == TensorSummary((), "any", low=0.9, high=0.9)


def test_extreme_values_give_finite_numbers():
    huge = summary([-1.7e308, 1.7e308, np.nan], [1.7e308, 1.6e308])
    assert np.isfinite([huge.low, huge.high, huge.mean, huge.scale]).all()
    assert summary([np.nan]) == summary([]) == TensorSummary((), "any")


@pytest.mark.parametrize("fill", [-np.inf, LOWEST, -1e9, -1e4])
def test_a_masks_fill_is_no_part_of_its_range(fill):
    mask = summary(np.where(SHOWN, np.arange(6.0), fill))
    assert (mask.low, mask.high, mask.fill, mask.fill_share, mask.pattern) == (0, 5, fill, 0.25, Pattern.CAUSAL)
    assert summary(np.where(SHOWN[::-1], 0, fill)).pattern is None


def test_a_sample_keeps_the_highest_value_of_the_whole():
    assert measure(ValueSample(np.array([-np.inf, 1, 2]), (-np.inf, 50.0)))["high"] == 50


def test_large_negative_values_are_not_a_fill():
    assert summary(np.linspace(-2e4, 1e4, 50)).fill is None
    assert summary([-100, -3, 7]).fill is None


@pytest.mark.parametrize(
    ("values", "pattern"),
    [([3, 1, 7], Pattern.DISTINCT), ([1, 1, 7], Pattern.SORTED), ([7, 1, 1], None), (SHOWN, Pattern.CAUSAL)],
)
def test_a_pattern_must_hold_every_time(values, pattern):
    assert summary(values, values).pattern is pattern
    assert summary(values, [2, 1, 2]).pattern is None


def test_a_sample_meets_every_row_and_column():
    rows, columns = np.divmod(spread_positions(1024 * 1024), 1024)
    assert len(rows) == MOST_FLOATS
    assert len(set(rows)) == len(set(columns)) == 1024
