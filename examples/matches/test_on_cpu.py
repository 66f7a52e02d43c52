"""A fused add and rms_norm against its definition, on any CPU: `pytest examples/matches -s`. It needs torch."""

import pytest

from opconform.api import assert_matches

torch = pytest.importorskip("torch")


def add_rms_norm(x, residual, weight):
    total = x.float() + residual.float()
    normed = total * torch.rsqrt(total.square().mean(-1, keepdim=True) + 1e-6)
    return (normed * weight).to(x.dtype), total.to(x.dtype)


class FusedAddRmsNorm(torch.autograd.Function):
    """As a GPU kernel does it: in tiles of columns, with a backward pass of its own from the stored sum."""

    @staticmethod
    def forward(context, x, residual, weight, whole_tiles_only):
        total = x + residual
        tiles = total.float().split(128, -1)
        tiles = [tile for tile in tiles if tile.shape[-1] == 128 or not whole_tiles_only]
        inverse_rms = torch.rsqrt(sum(tile.square().sum(-1, keepdim=True) for tile in tiles) / x.shape[-1] + 1e-6)
        context.save_for_backward(total, weight, inverse_rms)
        return (total * inverse_rms * weight).to(x.dtype), total

    @staticmethod
    def backward(context, grad, grad_total):
        total, weight, inverse_rms = context.saved_tensors
        normed, weighted = total * inverse_rms, grad.float() * weight
        grad_x = (weighted - normed * (weighted * normed).mean(-1, keepdim=True)) * inverse_rms + grad_total
        return grad_x.to(total.dtype), grad_x.to(total.dtype), (grad * normed).sum(0).to(weight.dtype), None


def fused_add_rms_norm(x, residual, weight):
    return FusedAddRmsNorm.apply(x, residual, weight, False)


def without_last_tile(x, residual, weight):
    return FusedAddRmsNorm.apply(x, residual, weight, True)


@pytest.fixture
def inputs():
    torch.manual_seed(0)
    return torch.randn(64, 2080).bfloat16(), torch.randn(64, 2080).bfloat16(), torch.rand(2080).bfloat16()


def test_fused_norm(inputs):
    print(assert_matches(fused_add_rms_norm, add_rms_norm, inputs))


def test_a_fault_that_a_usual_tolerance_passes(inputs):
    torch.testing.assert_close(without_last_tile(*inputs), add_rms_norm(*inputs), rtol=3e-2, atol=1e-2)
    with pytest.raises(AssertionError, match=r"every element 0\.\d+% too large") as raised:
        assert_matches(without_last_tile, add_rms_norm, inputs)
    print(raised.value)
