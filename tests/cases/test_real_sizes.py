"""Cases at the sizes of real models."""

import numpy as np
import pytest

from opconform.cases import lengths, own
from opconform.cases.profiles import leading, real_size_cases
from opconform.cases.real_size_recipes import RealSizePlanner
from opconform.cases.recipes import SMOKE, STANDARD, RecipePlanner
from opconform.errors import InputError
from opconform.lint import check_spec
from opconform.spec.suite import load
from written_specs import spec_of

PRODUCT = "{x: {dtypes: floats, shape: [M, K]}, y: {shape: [K, N]}}"


def recipes(spec, dtype="float32", depth=STANDARD, every_size=False):
    spec = load().specs[spec] if isinstance(spec, str) else spec
    return list(RealSizePlanner(RecipePlanner(spec, (dtype,), depth), every_size).recipes())


def sizes(spec, *symbols, **options):
    return {tuple(recipe.setting.scope[name] for name in symbols) for recipe in recipes(spec, **options)}


def test_a_spec_that_says_nothing_gets_ragged_aligned_and_long_sizes():
    found = sizes(spec_of(PRODUCT, kind="product"), "M", "K", "N", dtype="bfloat16")
    assert found == {(129, 255, 193), (128, 256, 192), (4096, 64, 64), (64, 4096, 64), (64, 64, 4096)}


def test_rows_are_as_long_as_a_vocabulary_and_more_than_a_grid_holds():
    shapes = {recipe.setting.shapes["x"].shape for recipe in recipes("sum")}
    assert {(3, 50257), (65603, 3), (1031, 1025)} <= shapes


def test_every_operator_has_real_sizes_and_smoke_one_for_those_that_accumulate():
    for spec in load().specs.values():
        first = leading(spec)[0]
        assert len(recipes(spec, first, SMOKE)) == spec.kind.accumulates, spec.op
        found = recipes(spec, first)
        # A sampler's `bulk` cases have two million draws.
        assert bool(found) != spec.kind.sampler, spec.op
        assert all(recipe.derivatives or 2**19 < recipe.setting.largest < 2**21 for recipe in found), spec.op


def test_options_meet_real_sizes_with_what_they_need():
    found = [recipe.setting for recipe in recipes("scaled_dot_product_attention", "float16")]
    assert any(setting.params["is_causal"] and setting.scope["L"] > 128 for setting in found)
    assert any(setting.params["enable_gqa"] for setting in found)
    assert {setting.scope["E"] for setting in found} == {64, 128}


def test_in_depth_there_are_single_rows_middle_axes_and_long_causal_sequences():
    assert (1, 2048, 512) in sizes("matmul", "M", "K", "N", every_size=True)
    assert any(each.setting.params["axis"] == -2 for each in recipes("sum", every_size=True))
    found = [each.setting for each in recipes("scaled_dot_product_attention", every_size=True)]
    assert sum(each.params["is_causal"] and min(each.scope["L"], each.scope["S"]) > 2048 for each in found) == 1


def test_a_shape_of_the_caller_has_gradients_however_large():
    found = own.at_shapes(load().specs["exp"], ("float32",), {"x": (1025, 1024)}, 0, None, ())
    assert {case.derivatives for case in found} == {("grad",)}


def test_a_parameter_that_an_entry_names_keeps_its_value():
    assert {recipe.setting.params["axes"] for recipe in recipes("tensordot", every_size=True)} == {2}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("M % 64 == 0 and K % 64 == 0 and N % 64 == 0", lambda m, k, n: m % 64 == k % 64 == n % 64 == 0),
        ("K == 768", lambda m, k, n: k == 768),
        ("K <= 1000", lambda m, k, n: k <= 1000),
        ("M == N", lambda m, k, n: m == n),
    ],
)
def test_sizes_give_way_to_a_condition_and_stay_large(condition, holds):
    found = sizes(spec_of(PRODUCT, f"where: ['{condition}']", kind="product"), "M", "K", "N")
    assert all(holds(*each) for each in found)
    assert any(min(each) >= 64 for each in found)
    assert max(k for _, k, _ in found) >= 768


def test_operands_of_a_scalar_reference_have_few_distinct_tuples_and_no_period():
    for case in real_size_cases(load().specs["add"], ("float32",), "standard", 0):
        x, y = np.broadcast_arrays(case.args["x"], case.args["y"])
        assert 100 < len(np.unique(x + 1j * y)) <= 2048
        assert all(np.mean(x.flat[shift:] == x.flat[:-shift]) < 0.1 for shift in (1, 64, 256, 2048))


def test_peaks_and_labels_reach_the_end_of_a_vocabulary():
    found = real_size_cases(load().specs["cross_entropy"], ("bfloat16",), "standard", 0)
    (case,) = (case for case in found if "peaks/3x50257" in case.id)
    first, second, _ = case.args["x"].argmax(1)
    assert first == case.args["labels"][-1] == 50256
    assert second > 50257 * 31 / 32


def test_inputs_at_real_sizes_are_those_of_stored_runs():
    (case,) = real_size_cases(load().specs["matmul"], ("float32",), "smoke", 0)
    assert (case.id, case.digest) == ("matmul/float32/real_size/2x129x127+2x127x193", "1b277f33a6a82074bb9a")


def test_a_spec_may_skip_real_sizes():
    assert not real_size_cases(spec_of(PRODUCT, "skip: {real_size: Too slow.}"), ("float32",), "standard", 0)


def test_a_mistake_in_real_sizes_is_reported():
    with pytest.raises(InputError, match=r'f.yaml:7: .*symbol or argument "Q"'):
        spec_of(PRODUCT, "real_sizes: [{Q: 128}]")
    spec = spec_of(PRODUCT, "real_sizes: [{K: 128}]\nwhere: [K < 100]", reference="products.matmul")
    with pytest.raises(InputError, match=r'f.yaml:7: .*"K < 100" does not hold'):
        check_spec(spec)


def test_a_size_is_split_among_axes():
    assert [lengths.split(*each) for each in ((4096, 2), (255, 2), (7, 1), (7, 0))] == [[64, 64], [15, 17], [7], []]
