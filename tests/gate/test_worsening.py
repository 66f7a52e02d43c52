"""The rules for a worse result, on arrays that are spoilt and mended at random."""

import numpy as np
import pytest

from opconform.expect.expectation import Expected
from opconform.gate.accepted_results import Block, TargetResults
from opconform.gate.worsening import ResultState, Worsening, worsening
from opconform.judge.arrays import ArrayPair, judge_array
from opconform.judge.outcome import Outcome, gravest
from opconform.judge.tolerances import Tolerance
from opconform.store.results import StoredResult
from opconform.terms import Reason, Verdict

SIZE = 200
EXPECTED = Expected("out", "float32", np.ones(SIZE, np.longdouble))
NO_GRADIENT = Outcome(Verdict.UNSUPPORTED, reason=Reason.NO_DERIVATIVE)


def outcome(errors):
    with np.errstate(all="ignore"):
        return judge_array(ArrayPair(np.float32(1 + errors), EXPECTED, Tolerance("elementary", k=4, rtol=1e-4)))


def state(*outcomes):
    whole = gravest(outcomes)
    return ResultState(whole.verdict, whole.symptom, whole.tally.showing(whole.symptom))


def accepted(now):
    """The state as a baseline gives it back."""
    result, block = (
        StoredResult("f/float32/ordinary/9", "t", "function", "eager", "grad", now.verdict),
        Block("f", "float32", 0),
    )
    block.put(result, now)
    return TargetResults({block.name: block.as_lines()}, "").by_seed("f", "float32")[0].get(result)


def change(before, now):
    return worsening(accepted(state(outcome(before))), state(outcome(now)), "output")


def random_errors(rng):
    """Up to a quarter of the elements are off, each well away from the limits."""
    errors, count = np.zeros(SIZE), rng.integers(1, SIZE // 4)
    errors[:count] = rng.choice(rng.choice([1e-5, 1e-3, 1e-1, 10], rng.integers(1, 4)), count)
    return errors


@pytest.mark.parametrize("seed", range(60))
def test_spoiling_is_worse_and_mending_is_not(seed):
    rng = np.random.default_rng(seed)
    errors = random_errors(rng)
    wrong, some = errors > 0, rng.random(SIZE) < 0.5
    for better in (errors, errors * some, errors / 20, rng.permutation(errors), errors + 2.0**-23, errors * 3):
        assert change(errors, better) is None
    one_more_nan = np.where(np.arange(SIZE) == SIZE - 1, np.nan, errors)
    for worse in (errors * 6, np.where(wrong, errors, errors[wrong].min()), one_more_nan, np.where(wrong, np.inf, 0)):
        assert change(errors, worse)


def test_a_mended_nan_does_not_hide_a_rise_in_the_other_errors():
    before = np.r_[np.nan, np.full(SIZE - 1, 1e-3)]
    assert change(before, np.r_[0, np.full(SIZE - 1, 1e-3)]) is None
    assert change(before, np.r_[0, np.full(SIZE - 1, 1)]) is Worsening.LARGER_ERROR


def test_one_gradient_hides_nothing_of_another():
    right, slight, wrong = (outcome(np.full(SIZE, error)) for error in (0, 1e-5, 1e-2))
    for before, now, how in [
        ((wrong, right), (wrong, NO_GRADIENT), Worsening.MISSING_ARRAY),
        ((wrong, right), (wrong, slight), Worsening.MORE_ELEMENTS),
        ((right, NO_GRADIENT), (NO_GRADIENT, NO_GRADIENT), Worsening.LOST),
        ((right, NO_GRADIENT), (slight, NO_GRADIENT), Worsening.NEW_SYMPTOM),
        ((right, NO_GRADIENT), (right, slight), None),
    ]:
        assert worsening(accepted(state(*before)), state(*now), "grad") is how
