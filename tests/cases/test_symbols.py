"""From shapes back to a spec's symbols."""

import pytest

from opconform.cases.settings import settings
from opconform.cases.symbols import setting_for
from opconform.spec.suite import load


def setting(op, **entry):
    return setting_for(settings(load().specs[op], ("float32",), 0)[0], entry)


def test_other_tensors_and_parameters_follow_from_one_shape():
    found = setting("rms_norm", x=(2, 7, 768))
    assert (found.shapes["weight"].shape, found.params["normalized_shape"]) == ((768,), [768])
    assert setting("rms_norm", x=(2, 7, 768), weight=(7, 768)).params["normalized_shape"] == [7, 768]


def test_symbols_are_found_within_expressions():
    assert setting("conv2d", x=(1, 96, 9, 9), weight=(48, 32, 3, 3)).params["groups"] == 3
    attention = setting("scaled_dot_product_attention", query=(1, 9, 5, 64), key=(1, 3, 7, 64), attn_mask=None)
    assert (attention.scope["G"], attention.params["enable_gqa"], attention.omitted) == (3, True, {"attn_mask"})


def test_shapes_that_no_symbols_give_are_taken_as_they_are():
    assert setting("matmul", x=(4, 5, 6), y=(6,)).signature == "4x5x6+6"


@pytest.mark.parametrize(
    ("entry", "message"),
    [({"z": 1}, 'argument "z"'), ({"x": (2, -1)}, "whole numbers"), ({"x": (2, 3)}, "does not hold")],
)
def test_an_entry_that_is_not_valid_is_refused(entry, message):
    with pytest.raises(ValueError, match=message):
        setting("glu", **entry)


def test_shapes_of_every_listed_setting_are_found_again():
    for op in ("conv_transpose2d", "group_norm", "pixel_shuffle", "nll_loss", "index_add", "concat", "solve"):
        central, *others = settings(load().specs[op], ("float32",), 0)
        for other in others:
            shapes = dict.fromkeys(other.shapes) | {name: each.shape for name, each in reversed([*other.tensors()])}
            found = setting_for(central, {**shapes, **other.params})
            assert found.first_tensor == other.first_tensor, other.signature
