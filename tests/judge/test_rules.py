"""Each rule by itself, on an element for which it holds and on one for which it does not."""

import numpy as np
import pytest

from opconform.expect.expectation import Expected
from opconform.judge import rules
from opconform.judge.limits import Limits
from opconform.judge.rules import Grade
from opconform.judge.tolerances import Tolerance

INF, NAN, ULP = np.inf, np.nan, 2.0**-23
USUAL = Tolerance("elementary", k=4, rtol=1e-4, atol=0)


def limits_of(value, dtype="float32", tolerance=USUAL, overflowed=False, product_underflowed=False, **bounds):
    arrays = {name: np.array([bound]) for name, bound in bounds.items()}
    flags = {"overflowed": overflowed, "product_underflowed": product_underflowed}
    return Limits(Expected("out", dtype, np.array([value], np.longdouble), **flags, **arrays), tolerance)


def element(actual, expected, **more):
    limits, actual = limits_of(expected, **more), np.array([actual], np.longdouble)
    with np.errstate(all="ignore"):
        return rules.Elements(limits, np.array([True]), actual, np.abs(actual - limits.value))


#: For each rule: an element for which it holds, and one for which it does not.
EXAMPLES = {
    rules.is_same_value: (element(NAN, NAN), element(INF, NAN)),
    rules.is_non_finite_at_unsigned_pole: (element(-INF, NAN, pole=True), element(-INF, INF, pole=True)),
    rules.overflowed_near_the_limit: (element(INF, 3e38), element(-INF, 3e38)),
    rules.is_undecided: (element(5, 1, undecided=True), element(5, 1, undecided=False)),
    rules.zero_has_wrong_sign: (element(0.0, -0.0, tolerance=USUAL._replace(signed_zeros=True)), element(0.0, -0.0)),
    rules.within_pass_limit: (element(1 + 4 * ULP, 1), element(1 + 5 * ULP, 1)),
    rules.within_budget: (element(2, 1, rounding=0.3), element(3, 1, rounding=0.3)),
    rules.flushed_to_zero: (element(0, 1e-40), element(0, 1e-6, dtype="float16")),
    rules.non_finite_at_kink: (element(NAN, 0.5, subgradient_width=0.5), element(NAN, 0.5)),
    rules.non_finite_at_pole: (element(NAN, INF, pole=True), element(1e38, INF, pole=True)),
    rules.within_outer_limit: (element(1.00009, 1), element(1.00011, 1)),
    rules.out_of_range_on_the_way: (element(INF, 1, overflowed=True), element(2, 1, overflowed=True)),
    rules.both_finite: (element(2, 1), element(3e38, 1e39)),
    rules.is_at_pole: (element(1, INF, pole=True), element(1, INF)),
    rules.agrees_about_nan: (element(INF, 1), element(NAN, 1)),
}


@pytest.mark.parametrize("is_product", [False, True])
def test_only_a_product_that_underflowed_may_be_zero_in_place_of_an_infinity(is_product):
    zero = element(0, INF, overflow_allowance=1e60, product_underflowed=is_product)
    assert rules.out_of_range_on_the_way(zero).tolist() == [is_product]


def test_every_rule_has_examples():
    assert {rule for rule, _ in rules.RULES} <= EXAMPLES.keys()


@pytest.mark.parametrize("rule", EXAMPLES, ids=lambda rule: rule.__name__)
def test_a_rule(rule):
    assert [rule(each).tolist() for each in EXAMPLES[rule]] == [[True], [False]]


@pytest.mark.parametrize(
    ("actual", "expected", "error"), [(1.5, 1, 0.5), (NAN, NAN, 0), (NAN, 1, INF), (INF, 1e39, 0), (INF, 1, INF)]
)
def test_the_error_that_counts(actual, expected, error):
    assert rules.counted_error(element(actual, expected)).tolist() == [error]


GRADED = {
    Grade.PASS: element(1 + ULP, 1),
    Grade.UNDECIDED: element(5, 1, undecided=True),
    Grade.BUDGET_TOO_WIDE: element(2, 1, rounding=0.3),
    Grade.OTHER_NON_FINITE_AT_POLE: element(NAN, -INF, pole=True),
    Grade.NAN_AT_KINK: element(NAN, 0.5, subgradient_width=0.5),
    Grade.FLUSHED: element(0, 1e-40),
    Grade.OUT_OF_RANGE_ON_THE_WAY: element(INF, 1, overflowed=True),
    Grade.IMPRECISE: element(1.00005, 1),
    Grade.WRONG_ZERO_SIGN: element(0.0, -0.0, tolerance=USUAL._replace(signed_zeros=True)),
    Grade.WRONG_NAN: element(NAN, 1),
    Grade.WRONG_INFINITY: element(INF, 1),
    Grade.WRONG_AT_POLE: element(1e38, INF, pole=True),
    Grade.WRONG_VALUE: element(1.001, 1),
}


@pytest.mark.parametrize("grade", Grade, ids=lambda grade: grade.name)
def test_the_first_rule_that_holds_gives_the_grade(grade):
    with np.errstate(all="ignore"):
        assert rules.grade_floats(GRADED[grade].actual, GRADED[grade].limits).grade.tolist() == [grade]


def test_an_unsigned_product_beyond_int64_is_judged_by_its_bits():
    expected = Expected("out", "int64", np.array([-5, -5]))
    grades = rules.grade_integers(np.array([2**64 - 5, 2**64 - 4], np.uint64), expected).grade
    assert grades.tolist() == [Grade.PASS, Grade.WRONG_VALUE]


def test_integers_are_exact_unless_undecided():
    expected = Expected("out", "int64", np.array([2**62, 2**62, 7]), undecided=np.array([False, False, True]))
    grades = rules.grade_integers(np.array([2**62, 2**62 + 1, 8]), expected).grade
    assert grades.tolist() == [Grade.PASS, Grade.WRONG_VALUE, Grade.UNDECIDED]
