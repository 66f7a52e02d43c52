"""Definitions of many kinds have a rounding model: torch's own kernels match it, and a result 3% off does not."""

import pytest
import torch
import torch.nn.functional as F

from opconform.api import assert_matches

INDEX = torch.arange(24) * 7 % 5


def image(x):
    return x.view(2, 4, 12, 8)


def heads(x):
    return x.view(1, 2, 24, 16)


def rotated(x):
    turns = torch.polar(torch.ones(24, 16), torch.outer(torch.arange(24), 1 / 100 ** (torch.arange(16) / 16)))
    return torch.view_as_real(torch.view_as_complex(x.float().view(24, 16, 2)) * turns).flatten(1).to(x.dtype)


def assigned(x):
    out = torch.empty_like(x)
    out[:12], out[12:] = x[12:] * 3, x[:12].exp()
    out[x > 1] = 0.3
    out[:, 0] += 1
    return out


DEFINITIONS = {
    "activations": lambda x, y: (F.gelu(x), F.gelu(x, approximate="tanh"), F.silu(x), F.softplus(x), F.mish(y)),
    "pieces": lambda x, y: (F.leaky_relu(x * y), F.elu(x + y), F.hardswish(x), (x * y).clamp(-0.3, 0.1), F.glu(y)),
    "softmax": lambda x, y: (x.softmax(0), x.log_softmax(1), y.logsumexp(1), F.logsigmoid(y)),
    "norms": lambda x, y: (F.layer_norm(x, [32], y[0], y[1]), F.group_norm(image(x), 2), F.normalize(y)),
    "statistics": lambda x, y: (x.std(1), *torch.var_mean(y, 0), x.norm(dim=1), y.amax(1), x.max(0), x.median(1)[0]),
    "scans": lambda x, y: (x.cumsum(1), (1 + y / 8).cumprod(1), x.logcumsumexp(1), x.cummax(1)[0], (1 + x / 9).prod(1)),
    "products": lambda x, y: (F.linear(x, y, y[0, :24]), torch.einsum("ik,jk,i->j", x, y, x[:, 0]), x @ y[0]),
    "attention": lambda x, y: F.scaled_dot_product_attention(heads(x), heads(y), heads(x * y), is_causal=True),
    "convolution": lambda x, y: F.conv2d(image(x), y.flatten()[:288].view(8, 4, 3, 3), y[-1, :8], padding=1),
    "transposed": lambda x, y: F.conv_transpose1d(x[None], y[:, :6].view(24, 2, 3), stride=2),
    "pooling": lambda x, y: (
        F.max_pool2d(image(x * y), 2),
        F.avg_pool2d(image(x), 2),
        F.adaptive_avg_pool2d(image(y), 1),
    ),
    "resampling": lambda x, y: (
        F.interpolate(image(x), (7, 11), mode="bilinear"),
        F.pad(image(y), (1, 2, 0, 1), "reflect"),
    ),
    "losses": lambda x, y: (F.cross_entropy(x, INDEX, label_smoothing=0.1), F.mse_loss(x, y), F.smooth_l1_loss(x, y)),
    "indexing": lambda x, y: (F.embedding(INDEX, x), y[INDEX], x.gather(0, INDEX.view(4, 6)), x.index_add(0, INDEX, y)),
    "sorting": lambda x, y: ((x * y).sort(stable=True)[0], (x.float() * y).topk(3)[0], x.roll(1).tril()),
    "whole_numbers": lambda x, y: ((x * 3).floor() + y, x % 0.75, torch.div(x, 0.25, rounding_mode="trunc") * y),
    "complex": lambda x, y: rotated(x),
    "fourier": lambda x, y: torch.fft.irfft(torch.fft.rfft(x.float()) * torch.fft.rfft(y.float())).to(x.dtype),
    "writes": lambda x, y: assigned(x) * y,
    "float8": lambda x, y: (x.detach() * 3).to(torch.float8_e4m3fn).to(x.dtype) * y,
}


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32, torch.float64])
@pytest.mark.parametrize("name", DEFINITIONS)
def test_torch_matches_its_own_model(name, dtype):
    definition, generator = DEFINITIONS[name], torch.Generator().manual_seed(1)
    inputs = [torch.randn(24, 32, generator=generator).to(dtype) for _ in "xy"]
    assert_matches(definition, definition, inputs, vary=())

    def too_large(*inputs):
        return torch.utils._pytree.tree_map(lambda y: y * 1.03 if y.is_floating_point() else y, definition(*inputs))

    with pytest.raises(AssertionError, match="FAIL  output"):
        assert_matches(too_large, definition, inputs, checks="output")
