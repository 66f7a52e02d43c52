"""Operators by the names that frameworks have for them."""

import pytest

from commands import write_suite
from opconform.errors import InputError
from opconform.spec.spellings import stem_of
from opconform.spec.suite import load
from written_specs import spec_text

SPELLINGS = {
    "matmul": "mm torch.bmm paddle.mv aten::mm torch.ops.aten.bmm.default Tensor.__matmul__ ms.ops.BatchMatMul",
    "batch_norm": "BatchNorm2d nn.BatchNorm2d paddle.nn.BatchNorm3D torch.nn.LazyBatchNorm1d",
    "instance_norm": "nn.InstanceNorm1d",
    "gelu": "F.gelu F.gelu(x) nn.GELU mindspore.ops.GeLU",
    "multigammaln": "torch.mvlgamma",
    "cross_entropy": "nn.CrossEntropyLoss",
    "binary_cross_entropy_with_logits": "nn.BCEWithLogitsLoss",
    "kl_div": "nn.KLDivLoss",
    "pad": "nn.ReflectionPad2d paddle.nn.Pad3D",
    "conv_transpose2d": "nn.ConvTranspose1d paddle.nn.Conv3DTranspose",
    "im2col": "F.unfold",
    "unfold": "Tensor.unfold",
    "where": "jax.lax.select",
    "select": "torch.select",
    "concat": "jnp.concatenate np.concatenate",
    "add": "aten.add.Tensor",
}


@pytest.mark.parametrize("op", SPELLINGS)
def test_a_spelling_selects_its_operator_alone(op):
    words = SPELLINGS[op].split()
    assert {word: load().names([word]) for word in words} == {word: [op] for word in words}


@pytest.mark.parametrize("word", ["nn.Dropout2d", "jnp.histogram2d", "nn.LSTM", "paddle.nn.Loss", "F.", "(", "_"])
def test_the_name_of_an_operator_that_has_no_spec_selects_no_other(word):
    with pytest.raises(InputError, match="unknown operator"):
        load().names([word])


def test_no_bundled_alias_repeats_what_the_calls_say():
    for op, spec in load().specs.items():
        derived = set(map(stem_of, [op, *spec.apis]))
        assert not [alias for alias in spec.model.aliases if "." not in alias and stem_of(alias) in derived], op


@pytest.mark.parametrize("written", ["[Twofold, toy.dbl]", "Twofold, toy.dbl"])
def test_a_users_spec_has_aliases_too(tmp_path, written):
    write_suite(tmp_path, {"f": spec_text("{x: {dtypes: floats}}", op="f") + f"\naliases: {written}\n"})
    catalogue = load((str(tmp_path),))
    assert catalogue.names(["nn.Twofold"]) == catalogue.names(["dbl"]) == ["f"]


def test_an_alias_is_a_name(tmp_path):
    write_suite(tmp_path, {"f": spec_text("{x: {dtypes: floats}}", op="f") + "\naliases: ['f(x)']\n"})
    with pytest.raises(InputError, match=r'f\.yaml:\d+: .*"f\(x\)" is not an alias'):
        load((str(tmp_path),))
