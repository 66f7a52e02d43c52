"""The base of the torch kernels, which gives a hand-written forward and backward to autograd."""

from dataclasses import dataclass

import torch


@dataclass(frozen=True)
class Kernel:
    """A subclass has `forward(*arguments) -> (outputs, saved tensors)` and `backward(*saved, *grad_outputs)`.

    `backward` returns float32 gradients for the leading arguments. Each is rounded to its argument's dtype.
    """

    fault: str = ""

    def __call__(self, *arguments):
        return KernelFunction.apply(self, *arguments)


class KernelFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx, kernel, *arguments):
        outputs, saved = kernel.forward(*arguments)
        ctx.kernel = kernel
        ctx.dtypes = [getattr(argument, "dtype", None) for argument in arguments]
        ctx.save_for_backward(*saved)
        return outputs

    @staticmethod
    def backward(ctx, *grad_outputs):
        grads = ctx.kernel.backward(*ctx.saved_tensors, *grad_outputs)
        stored = [grad.to(dtype) for grad, dtype in zip(grads, ctx.dtypes, strict=False)]
        return None, *stored, *[None] * (len(ctx.dtypes) - len(stored))


def overwrite(tensor, values):
    """Write through the pointer, as a GPU kernel does: autograd's version counter does not see it."""
    tensor.data.copy_(values)


def read_as_contiguous(tensor):
    """What a kernel reads when it ignores the strides. Memory past the end of the storage reads as zero."""
    memory = tensor.new_empty(0).set_(tensor.untyped_storage())[tensor.storage_offset() :][: tensor.numel()]
    return torch.cat([memory, memory.new_zeros(tensor.numel() - len(memory))]).view(tensor.shape)


class Sampler:
    """Example arguments from a seed. It leaves the global random state alone."""

    def __init__(self, dtype, seed, requires_grad=True):
        self.dtype, self.requires_grad = dtype, requires_grad
        self.generator = torch.Generator().manual_seed(seed)

    def normal(self, *shape, std=1.0, mean=0.0):
        return self._argument(torch.randn(shape, generator=self.generator) * std + mean)

    def uniform(self, *shape, low, high):
        return self._argument(torch.rand(shape, generator=self.generator) * (high - low) + low)

    def weight(self, outputs, inputs):
        return self.normal(outputs, inputs, std=inputs**-0.5)

    def integers(self, *shape, low, high):
        return torch.randint(low, high, shape, generator=self.generator)

    def _argument(self, values):
        return values.to(self.dtype).requires_grad_(self.requires_grad)
