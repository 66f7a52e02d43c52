"""Real torch, with kernels added that should give twice their input, or uniform draws, and each have one fault."""

from types import SimpleNamespace

from opconform_worker.adapters.torch import TorchAdapter


def kernels(torch):
    def derived(backward=lambda x, g: 2 * g, forward=lambda t: 2 * t):
        class Twice(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                ctx.save_for_backward(x)
                return 2 * x

            @staticmethod
            def backward(ctx, g):
                return backward(*ctx.saved_tensors, g)

            @staticmethod
            def jvp(ctx, t):
                return forward(t)

        return Twice.apply

    def tail(x):
        return torch.where(torch.arange(x.numel()).reshape(x.shape) >= 64, 2.5 * x, 2 * x)

    def overwriting(x):
        y = 2 * x
        x.detach().zero_()
        return y

    def unseeded(x):
        generator = torch.Generator()
        generator.seed()
        return x.uniform_(generator=generator)

    def periodic(x):
        return x.copy_(torch.rand(x.numel() // 2 + 1).repeat(2)[: x.numel()].reshape(x.shape))

    return SimpleNamespace(
        right=derived(),
        value=lambda x: 2.001 * x,
        tail=tail,
        dtype=lambda x: 2 * x.double(),
        shape=lambda x: 2 * x.reshape(-1),
        nan=lambda x: 2 * x.nan_to_num(0, float("inf"), -float("inf")),
        zero_sign=lambda x: 2 * x + 0.0,
        strides=lambda x: 2 * (x if 0 in x.stride() else x.as_strided(x.shape, torch.empty(x.shape).stride())),
        mutation=overwriting,
        copies_=lambda x: 2 * x,
        other_=lambda x: x.mul_(2).clone(),
        grad=derived(backward=lambda x, g: 2.002 * g),
        grad2=derived(backward=lambda x, g: 2 * g + (x - x.detach())),
        jvp=derived(forward=lambda t: 3 * t),
        graph=lambda x: 3 * x if torch.compiler.is_compiling() else 2 * x,
        accepts=lambda x: 2 * x,
        fair_=lambda x: x.uniform_(),
        biased_=lambda x: x.uniform_().pow_(1.05),
        periodic_=periodic,
        frozen_=lambda x: x.uniform_(generator=torch.Generator().manual_seed(1)),
        unseeded_=unseeded,
        leaking_=lambda x: x.add_(torch.rand_like(x).double().sub(x.detach().nan_to_num_(0, 0, 0)).to(x.dtype)),
    )


class Planted(TorchAdapter):
    name = "torch"

    def load(self, modes):
        namespace = super().load(modes)
        self.torch.planted = kernels(self.torch)
        return namespace
