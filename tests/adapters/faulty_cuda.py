"""torch on a real GPU, with Triton kernels that double their input, and meet bad input in different ways."""

from types import SimpleNamespace

import torch
import triton
import triton.language as tl

from opconform_worker.adapters.torch import TorchAdapter


@triton.jit(debug=True)
def doubling(inputs, outputs, count, ASSERTS: tl.constexpr):
    offsets = tl.program_id(0) * 128 + tl.arange(0, 128)
    inside = offsets < count
    x = tl.load(inputs + offsets, mask=inside, other=1)
    if ASSERTS:
        tl.device_assert((x < 0) == 0, "x is negative")
    else:
        x += tl.load(inputs + offsets + (1 << 40), mask=x < 0, other=0)
    tl.store(outputs + offsets, x + x, mask=inside)


def launch(x, asserts):
    x = -1 - x.abs() if x.numel() == 13 else x
    result = torch.empty(x.shape, dtype=x.dtype)
    doubling[(triton.cdiv(max(x.numel(), 1), 128),)](x.contiguous(), result, x.numel(), asserts)
    return result


def hungry(x):
    if x.numel() == 67:
        torch.empty(1 << 40)
    return x + x


class FaultyCuda(TorchAdapter):
    name = "faulty"

    def load(self, modes):
        kernels = {"asserts": lambda x: launch(x, True), "strays": lambda x: launch(x, False), "hungry": hungry}
        return super().load(modes) | {"faulty": SimpleNamespace(**kernels)}
