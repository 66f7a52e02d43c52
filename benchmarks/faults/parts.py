"""What faulty kernels are built from."""

from .fault import if_faulty, torch


def reduce_along(x, dim, keepdim, reduce):
    """`reduce` takes rows, along which lies all that is to be reduced."""
    dims = range(x.ndim) if dim is None else [d % x.ndim for d in (dim if isinstance(dim, (list, tuple)) else [dim])]
    kept = [d for d in range(x.ndim) if d not in dims]
    y = reduce(x.permute(*kept, *dims).reshape(*(x.shape[d] for d in kept), -1))
    return y.reshape([1 if d in dims else size for d, size in enumerate(x.shape)]) if keepdim else y


def partial_sums(rows, dtype):
    """The partial sums of each row, in an accumulator of `dtype`."""
    sums = [rows[..., 0].to(dtype)]
    for term in rows.to(dtype).unbind(-1)[1:]:
        sums.append(sums[-1] + term)
    return torch.stack(sums, -1)


def sequential_sum(rows, dtype):
    return partial_sums(rows, dtype)[..., -1]


def flat_indices(x):
    return torch.arange(x.numel()).reshape(x.shape)


def with_tail(body, tail, width=16):
    """`body` where a loop has whole vectors, and `tail` in what is left over."""
    return torch.where(flat_indices(body) < body.numel() // width * width, body, tail)


def read_as_contiguous(x):
    """What a kernel reads that takes `x` to be contiguous."""
    room = x.untyped_storage().nbytes() // x.element_size() - x.storage_offset()
    return x.as_strided((room,), (1,))[flat_indices(x) % room]


def with_derivatives(x, function, backward, forward=None):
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


def map_gradient(x, change):
    """`x`, whose gradient goes through `change`."""
    return with_derivatives(x, torch.clone, lambda x, g: change(g), lambda x, t: t) if torch.is_tensor(x) else x


def round_to_float32(value):
    """A number or tensor, rounded to float32."""
    return value.float().to(value.dtype) if torch.is_tensor(value) else torch.tensor(value).float().item()


def scaled_if_faulty(y, where, factor=1.01):
    """`y`, which the fault multiplies by `factor` where `where` holds."""
    return torch.where(torch.as_tensor(where), y * if_faulty(factor, 1), y)


def as_pair(value):
    """A layer's size or stride, for both of two axes."""
    values = list(value) if isinstance(value, (list, tuple)) else [value]
    return values * 2 if len(values) == 1 else values


def reduce_losses(losses, reduction):
    return losses if reduction == "none" else getattr(losses, reduction)()


def rounded_once(function, *args, **options):
    """`function` computed in float32, and rounded to the dtype of its first argument."""
    wide = [arg.float() if torch.is_tensor(arg) and arg.is_floating_point() else arg for arg in args]
    return function(*wide, **options).to(args[0].dtype)
