"""Normalisation and dense layers, embeddings and attention against ONNX's node cases, SciPy and NumPy."""

import numpy as np
import pytest
from scipy import special

from reference_values import onnx_cases, reference

onnx = pytest.mark.xdist_group("onnx")


def draw(*shape):
    return np.random.default_rng(shape).uniform(-3, 3, shape)


def close(actual, expected, tolerance=1e-12):
    assert actual.shape == expected.shape
    np.testing.assert_allclose(np.asarray(actual, float), expected, rtol=tolerance, atol=tolerance)


@onnx
@pytest.mark.parametrize(
    ("op", "op_type", "names", "options"),
    [
        ("layer_norm", "LayerNormalization", "x weight bias", lambda c: {"normalized_shape": c.inputs[1].shape}),
        ("rms_norm", "RMSNormalization", "x weight", lambda c: {"normalized_shape": c.inputs[1].shape}),
        ("group_norm", "GroupNormalization", "x weight bias", lambda c: {"num_groups": c.attributes["num_groups"]}),
        ("instance_norm", "InstanceNormalization", "x weight bias", lambda c: {}),
        ("batch_norm", "BatchNormalization", "x weight bias mean var", lambda c: {"training": len(c.outputs) > 1}),
    ],
)
@pytest.mark.slow
def test_norms_match_onnx(op, op_type, names, options):
    for case in onnx_cases(op_type):
        tensors = dict(zip(names.split(), case.inputs, strict=True))
        result = reference(op, **tensors, **options(case), eps=case.attributes.get("epsilon", 1e-5))
        close(result, case.outputs[0], 1e-3 if case.outputs[0].dtype == np.float16 else 1e-4)


@onnx
@pytest.mark.slow
def test_attention_matches_onnx():
    plain = [
        case
        for case in onnx_cases("Attention")
        if len(case.inputs) <= 4
        and case.inputs[0].ndim == 4
        and all(each.dtype == np.float32 for each in case.inputs)
        and case.attributes.keys() <= {"scale", "is_causal"}
    ]
    assert len(plain) >= 10
    for case in plain:
        result = reference(
            "scaled_dot_product_attention",
            **dict(zip(("query", "key", "value", "attn_mask"), case.inputs, strict=False)),
            is_causal=bool(case.attributes.get("is_causal")),
            scale=case.attributes.get("scale"),
            enable_gqa=True,
        )
        close(result, case.outputs[0], 1e-5)


def test_a_boolean_mask_and_the_other_layout_match_scipy():
    query, key, value = draw(1, 2, 3, 4), draw(1, 2, 5, 4), draw(1, 2, 5, 4)[..., ::-1]
    mask = np.array([[1, 0, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1]], bool)
    expected = special.softmax(np.where(mask, query @ key.mT / 2, -1e9), -1) @ value
    tensors = {"query": query, "key": key, "value": value}
    swapped = {name: tensor.swapaxes(1, 2) for name, tensor in tensors.items()}
    for result in (
        reference("scaled_dot_product_attention", **tensors, attn_mask=mask),
        reference("scaled_dot_product_attention", **swapped, attn_mask=mask, layout="BSHD").swapaxes(1, 2),
    ):
        close(result[:, :, ::2], expected[:, :, ::2])
        assert result.mask[:, :, 1].all() and not result.mask[:, :, ::2].any()


def test_attention_matches_scipy():
    query, key, value, mask = draw(3, 4), draw(5, 4), draw(5, 2), draw(3, 5)
    result = reference("scaled_dot_product_attention", query=query, key=key, value=value, attn_mask=mask)
    close(result, special.softmax(query @ key.T / 2 + mask, -1) @ value)


@pytest.mark.parametrize(("size", "before", "after"), [(1, 0, 0), (2, 1, 0), (5, 2, 2)])
def test_local_response_norm_matches_slices(size, before, after):
    x = draw(2, 6, 3)
    sums = np.stack([(x[:, max(c - before, 0) : c + after + 1] ** 2).sum(1) for c in range(6)], 1)
    result = reference("local_response_norm", x=x, size=size, alpha=0.5, beta=0.75, k=2.0)
    close(result, x / (2 + 0.5 / size * sums) ** 0.75)


@pytest.mark.parametrize("eps", [1e-12, 4.0])
@pytest.mark.parametrize("p", [1.0, 2.0, 3.0, np.inf])
def test_normalize_matches_numpy(p, eps):
    x = draw(3, 4, 5)
    close(reference("normalize", x=x, p=p, eps=eps), x / np.maximum(np.linalg.norm(x, p, 1, keepdims=True), eps))


def test_dense_layers_match_numpy():
    x, other, bias = draw(3, 4), draw(3, 5), draw(2)
    close(reference("linear", x=x, weight=draw(2, 4), bias=bias), np.inner(x, draw(2, 4)) + bias)
    forms = np.array(
        [[left @ matrix @ right for matrix in draw(2, 4, 5)] for left, right in zip(x, other, strict=True)]
    )
    close(reference("bilinear", x1=x, x2=other, weight=draw(2, 4, 5), bias=bias), forms + bias)


def test_embedding_keeps_its_padding_row_out_of_the_gradient_only():
    args = {"weight": draw(3, 2), "indices": [0, 2, 0, 1], "padding_idx": -1}
    close(reference("embedding", **args), np.eye(3)[args["indices"]] @ args["weight"])
    close(reference("embedding", check="grad", **args), np.array([[2, 2], [1, 1], [0, 0]]))


@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
def test_embedding_bag_leaves_out_padding(mode):
    weight, reduce = draw(4, 3), getattr(np, mode)
    result = reference(
        "embedding_bag", weight=weight, indices=[1, 0, 3, 0, 2, 2], offsets=[0, 3, 4], mode=mode, padding_idx=0
    )
    close(result, np.array([reduce(weight[[1, 3]], 0), np.zeros(3), reduce(weight[[2, 2]], 0)]))


def test_embedding_bag_weighs_each_sample():
    weight, shares = draw(4, 3), draw(2)
    result = reference(
        "embedding_bag", weight=weight, indices=[3, 1], offsets=[0], mode="sum", per_sample_weights=shares
    )
    close(result[0], shares @ weight[[3, 1]])
