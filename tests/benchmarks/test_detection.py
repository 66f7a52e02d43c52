"""The benchmarks of detection and false alarms, on a few faults and kernels."""

import dataclasses
import importlib

import pytest

from commands import ROOT

pytestmark = pytest.mark.framework

#: Faults that one strategy alone is there to catch.
STRATEGIES = {
    "batched_eigvalsh_ignores_uplo": "ordinary",
    "addmv_in_bfloat16": "long",
    "outer_ignores_a_lazy_conjugate": "conjugated",
    "hypot_prefers_nan_to_infinity": "nan.met",
    "dot_multiplies_in_32_bits": "large",
    "every_tie_gets_the_whole_gradient": "ties",
    "max_pads_the_tail_with_zeros": "negative",
    "det_without_pivoting": "pivot",
    "slogdet_through_det": "huge",
    "round_adds_a_half": "powers",
    "distances_by_products": "offset.all",
    "searchsorted_always_left": "ties",
    "concat_reads_densely": "transposed",
    "pow_of_one_exponent": "scalar.y=-0.5",
    "softmax_unshifted_on_inner_axes": "wide",
    "only_the_last_negative_axis_is_wrapped": "ordinary",
    "add_remainder_of_1024": "bulk",
    "exp_is_rough_in_parallel": "bulk",
    "argmax_forgets_the_block_offset": "bulk",
    "dot_remainder_of_256": "bulk",
    "last_batch_entry_repeats_the_first": "bulk",
    "randn_1_percent_wide": "bulk",
    "sigmoid_slope_is_constant": "ordinary",
}


def benchmark(name):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "benchmarks")
        return importlib.import_module(name)


detection, false_alarms = benchmark("detection"), benchmark("false_alarms")
FAULTS = detection.FAULTS


@pytest.fixture(scope="module")
def bench():
    with detection.bench([]) as started:
        yield started


@pytest.mark.parametrize(("name", "strategy"), STRATEGIES.items())
def test_a_fault_is_caught_and_its_control_is_not(bench, name, strategy):
    score = bench.score(FAULTS[name], "standard")
    assert strategy in {result.case.split("/")[2] for result in score.caught}
    assert not score.spoilt


def test_a_fault_in_another_dtype_is_missed(bench):
    assert bench.score(dataclasses.replace(FAULTS["expm1_as_exp"], dtype="float64"), "smoke").word == "missed"


def test_a_symptom_that_a_wrapper_could_cause_counts_only_where_it_is_the_fault(bench):
    fault = FAULTS["sum_squeezes"]
    assert bench.score(fault, "smoke").word == "caught"
    assert bench.score(dataclasses.replace(fault, symptom=""), "smoke").word == "missed"


@pytest.mark.parametrize(("name", "word"), [("tanh_gradient_off", "caught"), ("expm1_as_exp", "missed")])
def test_the_usual_test_sees_only_what_normal_inputs_show(bench, name, word):
    assert bench.score(FAULTS[name], detection.USUAL).word == word


def test_a_miss_or_a_failing_control_misses_the_target(bench):
    fault = FAULTS["expm1_as_exp"]
    score = bench.score(fault, "smoke")
    for changes, met in (({}, True), ({"caught": []}, False), ({"spoilt": score.caught}, False)):
        assert detection.summarise([fault], {"smoke": {fault.name: dataclasses.replace(score, **changes)}}) is met


def test_honest_kernels_and_samplers_raise_no_alarm():
    results = [result for _, result in false_alarms.results(["dot", "laplace"], [1], "smoke")]
    assert {result.target for result in results if result.verdict == "pass"} == {"numpy", *false_alarms.VARIANTS}
    assert {result.verdict for result in results} <= {"pass", "imprecise", "skipped"}
    errors = {tuple(result.ulps for result in results if result.target == name) for name in false_alarms.VARIANTS}
    assert len(errors) == len(false_alarms.VARIANTS)


def test_a_sequential_sum_that_absorbs_the_terms_after_a_peak_is_only_imprecise():
    results = [result for _, result in false_alarms.results(["log_softmax"], [0], "standard")]
    peaks = {result.verdict for result in results if result.target == "sequential" and ".peaks/" in result.case}
    assert peaks == {"pass", "imprecise"}
