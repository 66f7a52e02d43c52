"""The fast tier and the blocks give what one evaluation in extended precision does."""

import dataclasses

import numpy as np
import pytest

from judging import judged
from opconform import dtypes, memory_limit, progress
from opconform.cases.literals import literal_case
from opconform.expect.compute import expect
from opconform.expect.readings import PreparedCase
from opconform.ref import blocks
from opconform.spec.suite import load

CHECKS = ("output", "grad", "grad2", "jvp")


def case_of(op, dtype="float32", **args):
    """A tuple is the shape of a tensor."""
    spec, rng = load(()).one(op), np.random.default_rng(0)
    drawn = {name: rng.standard_normal(value) if isinstance(value, tuple) else value for name, value in args.items()}
    return spec, literal_case(spec, dtype, drawn, 0, "given")


def assert_alike(found, wanted):
    assert not found.problem and found.checks.keys() == wanted.checks.keys()
    for check, arrays in wanted.checks.items():
        for mine, theirs in zip(found.checks[check], arrays, strict=True):
            rounding = 0 if theirs.rounding is None else theirs.rounding
            unit = rounding + dtypes.ulp(np.abs(theirs.value), theirs.dtype)
            assert (np.abs(mine.value - theirs.value) <= unit / 1000).all(), (check, theirs.name)
            excess = ((0 if mine.rounding is None else mine.rounding) - rounding) / unit
            # A second derivative passes through each block twice, so terms that cancel within one count twice.
            assert excess.min() > -0.01 and excess.max() < (0.01 if check in ("output", "grad") else 2)
            assert check != "grad" or mine.terms == theirs.terms


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("softmax", {"x": (70, 3, 21), "axis": -1}),
        ("softmax", {"x": (70, 61), "axis": 0}),
        ("linear", {"x": (3, 5, 16), "weight": (301, 16), "bias": (301,)}),
        ("linear", {"x": (301, 16), "weight": (9, 16), "bias": (9,)}),
        ("layer_norm", {"x": (2, 71, 32), "normalized_shape": [32], "weight": (32,), "bias": (32,)}),
        ("conv2d", {"x": (7, 4, 13, 13), "weight": (6, 4, 3, 3), "bias": (6,), "padding": 1}),
        ("cross_entropy", {"x": (11, 400), "labels": np.arange(11), "label_smoothing": 0.1}),
        (
            "scaled_dot_product_attention",
            {"query": (2, 2, 81, 4), "key": (2, 2, 90, 4), "value": (2, 2, 90, 8), "is_causal": True},
        ),
    ],
)
def test_blocks_in_float64_give_the_whole_in_extended_precision(op, args, monkeypatch):
    spec, case = case_of(op, **args)
    monkeypatch.setattr(blocks, "BLOCK_ELEMENTS", 1 << 30)
    whole = expect(spec, case, CHECKS, precise=True)
    monkeypatch.setattr(blocks, "BLOCK_ELEMENTS", 1000)
    fast = expect(spec, case, CHECKS)
    assert fast.fast and not whole.fast
    assert_alike(fast, whole)


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("prod", {"x": np.repeat([1e30, 1e-30], 2500), "axis": 0}),
        ("prod", {"x": np.repeat([1e-30, 1e30], 100).repeat(25).reshape(200, 25), "axis": 0}),
        ("vector_norm", {"x": np.full(5000, 1e-35), "p": 12.0}),
        # These stay within float64, but its largest bound could not excuse their leaving float32 on the way.
        ("vector_norm", {"x": np.full(5000, 1e30), "p": 3.0}),
        ("prod", {"x": np.repeat([0.96, 1 / 0.96], 2500), "axis": 0}),
    ],
)
def test_what_leaves_the_range_of_float64_gets_extended_precision(op, args):
    spec, case = case_of(op, **args)
    expectation = expect(spec, case, ["output"])
    assert not expectation.problem and not expectation.fast


def test_a_softmax_under_a_mask_stays_in_the_fast_tier():
    spec, case = case_of("softmax", x=np.tile([0.5, 1, -1e9, -3e38], (1100, 1)), axis=-1)
    assert expect(spec, case, ["output", "grad"]).fast


def test_float64_has_no_fast_tier():
    assert not expect(*case_of("softmax", "float64", x=(70, 70), axis=0), ["output"]).fast


def test_extended_precision_overrules_a_fast_tier_that_would_fail_a_right_result():
    spec, case = case_of("softmax", x=(70, 70), axis=0)
    fast = expect(spec, case, ["output"])
    (right,) = fast.checks["output"]
    wrong = dataclasses.replace(fast, checks={"output": [dataclasses.replace(right, value=2 * right.value)]})
    prepared = PreparedCase(spec, case, wrong)
    assert judged(prepared, [right.value.astype(np.float32)]).verdict == "pass"
    assert judged(prepared, [3 * right.value.astype(np.float32)]).verdict == "fail"


def test_a_result_beyond_the_memory_limit_is_refused_before_it_is_computed(monkeypatch):
    monkeypatch.setenv(memory_limit.VARIABLE, "500")
    expectation = expect(*case_of("matmul", x=(200_000, 1), y=(1, 200_000)), ["output"])
    assert expectation.lacks_memory and "the limit is 500 MB" in expectation.problem


def test_long_work_reports_its_progress(monkeypatch):
    monkeypatch.setattr(progress, "INTERVAL", 0)
    lines = []
    with progress.reported_to(lines.append):
        expect(*case_of("softmax", x=(4, 40_000), axis=-1), ["output"])
    assert any(line.endswith("computing the reference, 50%") for line in lines)


def test_a_call_gets_time_in_proportion_to_its_work():
    spec, case = case_of("matmul", x=(64, 80), y=(80, 96))
    expectation = expect(spec, case, ["output"])
    assert expectation.multiply_adds == 64 * 80 * 96 and expectation.time_factor(case.size) == 1
    assert dataclasses.replace(expectation, multiply_adds=10**10).time_factor(case.size) > 10
