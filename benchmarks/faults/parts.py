"""What faulty kernels are built from."""

from .fault import torch


def along(x, dim, keepdim, reduce):
    """`reduce` takes rows, along which lies all that is to be reduced."""
    dims = range(x.ndim) if dim is None else [d % x.ndim for d in (dim if isinstance(dim, (list, tuple)) else [dim])]
    kept = [d for d in range(x.ndim) if d not in dims]
    y = reduce(x.permute(*kept, *dims).reshape(*(x.shape[d] for d in kept), -1))
    return y.reshape([1 if d in dims else size for d, size in enumerate(x.shape)]) if keepdim else y


def running(rows, dtype):
    """The partial sums of each row, in an accumulator of `dtype`."""
    sums = [rows[..., 0].to(dtype)]
    for term in rows.to(dtype).unbind(-1)[1:]:
        sums.append(sums[-1] + term)
    return torch.stack(sums, -1)


def total(rows, dtype):
    return running(rows, dtype)[..., -1]


def places(x):
    return torch.arange(x.numel()).reshape(x.shape)


def tailed(body, tail, width=16):
    """`body` where a loop has whole vectors, and `tail` in what is left over."""
    return torch.where(places(body) < body.numel() // width * width, body, tail)


def dense(x):
    """What a kernel reads that takes `x` to be contiguous."""
    room = x.untyped_storage().nbytes() // x.element_size() - x.storage_offset()
    return x.as_strided((room,), (1,))[places(x) % room]


def derived(x, function, backward, forward=None):
    """`function(x)`, whose derivatives are `backward(x, cotangent)` and `forward(x, tangent)`."""

    class Rule(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            ctx.save_for_forward(x)
            return function(x)

        @staticmethod
        def backward(ctx, cotangent):
            return backward(*ctx.saved_tensors, cotangent)

        @staticmethod
        def jvp(ctx, tangent):
            return (forward or backward)(*ctx.saved_tensors, tangent)

    return Rule.apply(x)


def regraded(x, change):
    """`x`, whose gradient goes through `change`."""
    return derived(x, torch.clone, lambda x, g: change(g), lambda x, t: t) if torch.is_tensor(x) else x


def single(value):
    """A number or tensor, rounded to float32."""
    return value.float().to(value.dtype) if torch.is_tensor(value) else torch.tensor(value).float().item()
