"""A Triton kernel for the gated activation silu(gate) * up, forward and backward. It is skipped without a GPU."""

import os

import pytest

from opconform.api import assert_matches

torch = pytest.importorskip("torch")
triton = pytest.importorskip("triton")
tl = pytest.importorskip("triton.language")

#: With TRITON_INTERPRET=1, Triton runs its kernels on the CPU. bfloat16 then fails: the interpreter truncates to it.
DEVICE = "cpu" if os.environ.get("TRITON_INTERPRET") == "1" else "cuda"
BLOCK = 1024
pytestmark = pytest.mark.skipif(DEVICE == "cuda" and not torch.cuda.is_available(), reason="no GPU")


def swiglu(gate, up):
    return (torch.nn.functional.silu(gate.float()) * up).to(gate.dtype)


@triton.jit
def forward_kernel(gates, ups, outs, count, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = offsets < count
    gate = tl.load(gates + offsets, mask=inside).to(tl.float32)
    up = tl.load(ups + offsets, mask=inside).to(tl.float32)
    tl.store(outs + offsets, gate * tl.sigmoid(gate) * up, mask=inside)


@triton.jit
def backward_kernel(gates, ups, grads, gate_grads, up_grads, count, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = offsets < count
    gate = tl.load(gates + offsets, mask=inside).to(tl.float32)
    up = tl.load(ups + offsets, mask=inside).to(tl.float32)
    grad = tl.load(grads + offsets, mask=inside).to(tl.float32)
    sigmoid = tl.sigmoid(gate)
    tl.store(gate_grads + offsets, grad * up * sigmoid * (1 + gate * (1 - sigmoid)), mask=inside)
    tl.store(up_grads + offsets, grad * gate * sigmoid, mask=inside)


def launch(kernel, *tensors):
    count = tensors[0].numel()
    kernel[(triton.cdiv(count, BLOCK),)](*tensors, count, BLOCK=BLOCK)


class TritonSwiglu(torch.autograd.Function):
    @staticmethod
    def forward(context, gate, up):
        gate, up = gate.contiguous(), up.contiguous()
        context.save_for_backward(gate, up)
        out = torch.empty_like(gate)
        launch(forward_kernel, gate, up, out)
        return out

    @staticmethod
    def backward(context, grad):
        gate, up = context.saved_tensors
        gate_grad, up_grad = torch.empty_like(gate), torch.empty_like(up)
        launch(backward_kernel, gate, up, grad.contiguous(), gate_grad, up_grad)
        return gate_grad, up_grad


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32])
def test_swiglu(dtype):
    torch.manual_seed(0)
    inputs = [torch.randn(32, 512, dtype=dtype, device=DEVICE) for _ in ("gate", "up")]
    axes = {"gate": "tokens hidden", "up": "tokens hidden"}
    options = {"ragged": ["tokens", "hidden"], "strided": True, "deterministic": True, "batch_invariant": "tokens"}
    print(assert_matches(TritonSwiglu.apply, swiglu, inputs, axes=axes, **options))
