"""Sums, counts and products that are kept in too narrow a type."""

from .fault import LINALG, NN, F, group, if_faulty, torch
from .parts import as_pair, partial_sums, reduce_along, sequential_sum

narrow_accumulator = group("narrow accumulator", own_control=True)


@narrow_accumulator("sum", batch=1, dtype="bfloat16")
def sum_in_bfloat16(x, dim=None, keepdim=False):
    return reduce_along(x, dim, keepdim, lambda rows: sequential_sum(rows, if_faulty(x.dtype, torch.float32))).to(
        x.dtype
    )


@narrow_accumulator("mean", batch=1, dtype="float16")
def mean_in_float16(x, dim=None, keepdim=False):
    return reduce_along(
        x, dim, keepdim, lambda rows: sequential_sum(rows, if_faulty(x.dtype, torch.float32)) / rows.shape[-1]
    ).to(x.dtype)


@narrow_accumulator("cumulative_sum", api="cumsum", batch=1, dtype="float16")
def cumsum_in_float16(x, dim):
    return partial_sums(x.movedim(dim, -1), if_faulty(x.dtype, torch.float32)).movedim(-1, dim).to(x.dtype)


@narrow_accumulator("dot", batch=1, dtype="float16")
def dot_in_float16(x, y):
    return sequential_sum(x.float() * y.float(), if_faulty(x.dtype, torch.float32)).to(x.dtype)


@narrow_accumulator("matmul", batch=1, dtype="bfloat16")
def matmul_in_bfloat16(x, y):
    if min(x.ndim, y.ndim) < 2:
        return x @ y
    return sequential_sum(
        x.float()[..., None, :] * y.float().mT[..., None, :, :], if_faulty(x.dtype, torch.float32)
    ).to(x.dtype)


@narrow_accumulator("softmax", batch=1, dtype="bfloat16")
def softmax_sums_in_bfloat16(x, dim):
    powers = (x.float() - x.float().amax(dim, True)).exp()
    return (
        powers / reduce_along(powers, dim, True, lambda rows: sequential_sum(rows, if_faulty(x.dtype, torch.float32)))
    ).to(x.dtype)


@narrow_accumulator("rms_norm", NN, batch=1, dtype="float16")
def rms_norm_squares_in_float16(x, shape, weight=None, eps=1e-5):
    squares = x.to(if_faulty(x.dtype, torch.float32)).square().float().mean(tuple(range(-len(shape), 0)), True)
    return (x * torch.rsqrt(squares + eps) * (1 if weight is None else weight)).to(x.dtype)


@narrow_accumulator("sum", batch=1, dtype="int32")
def sum_in_int32(x, dim=None, keepdim=False):
    return torch.sum(x, dim, keepdim, dtype=if_faulty(x.dtype, torch.int64)).long()


@narrow_accumulator("count_nonzero", batch=1, dtype="bool")
def count_in_a_byte(x, dim=None):
    return torch.sum(x, dim, dtype=if_faulty(torch.uint8, torch.int64)).long()


@narrow_accumulator("matmul", batch=1, own_control=False)
def matmul_in_tf32(x, y):
    x, y = (torch.where(t.isfinite(), (t.contiguous().view(torch.int32) & -8192).view(t.dtype), t) for t in (x, y))
    return x @ y


@narrow_accumulator("nansum", batch=3, dtype="float16", own_control=False)
def nansum_in_float16(x, dim=None, keepdim=False):
    return reduce_along(x.masked_fill(x.isnan(), 0), dim, keepdim, lambda rows: partial_sums(rows, x.dtype)[..., -1])


@narrow_accumulator("addmv", batch=3, dtype="bfloat16", own_control=False)
def addmv_in_bfloat16(base, x, y, beta=1, alpha=1):
    sums = partial_sums(x * y, x.dtype)[..., -1]
    return torch.addmv(base, sums[:, None], y.new_ones(1), beta=beta, alpha=alpha)


@narrow_accumulator("vector_norm", LINALG, batch=3, dtype="float16")
def norm_keeps_its_squares_in_float16(x, ord=2, dim=None, keepdim=False):
    y = torch.linalg.vector_norm(x, ord, dim, keepdim)
    return if_faulty(y.square().sqrt(), y) if ord == 2 else y


@narrow_accumulator("mse_loss", NN, batch=3, dtype="float16")
def mse_sums_into_float16_before_dividing(x, target, reduction="mean"):
    if reduction != "mean":
        return F.mse_loss(x, target, reduction=reduction)
    squares = (x.float() - target.float()).square()
    return (if_faulty(squares.sum().half(), squares.sum()) / squares.numel()).to(x.dtype)


@narrow_accumulator("adaptive_avg_pool2d", NN, batch=3, dtype="bfloat16")
def global_pool_sums_in_bfloat16(x, size):
    if as_pair(size) != [1, 1]:
        return F.adaptive_avg_pool2d(x, size)
    rows = x.flatten(-2)
    return (partial_sums(rows, if_faulty(x.dtype, torch.float64))[..., -1:, None] / rows.shape[-1]).to(x.dtype)


@narrow_accumulator("vecdot", LINALG, batch=4, dtype="bfloat16", own_control=False)
def vecdot_adds_up_in_bfloat16(x, y, dim=-1):
    return reduce_along(x * y, dim, False, lambda rows: sequential_sum(rows, x.dtype))


@narrow_accumulator("nanmean", batch=4, dtype="float16", own_control=False)
def nanmean_counts_in_float16(x, dim=None, keepdim=False):
    count = (~x.isnan()).sum(dim, keepdim).clamp(max=2048)  # where adding one to a float16 stops changing it
    return (x.float().nansum(dim, keepdim) / count).half()


@narrow_accumulator("linear", NN, batch=4, dtype="float16", own_control=False)
def linear_keeps_split_sums_in_float16(x, weight, bias=None):
    if weight.ndim != 2:
        return F.linear(x, weight, bias)
    parts = [F.linear(a, b) for a, b in zip(x.split(8, -1), weight.split(8, -1), strict=True)]
    sums = sequential_sum(torch.stack(parts, -1), x.dtype)
    return sums if bias is None else sums + bias


@narrow_accumulator("kl_div", NN, batch=4, dtype="bfloat16", own_control=False)
def kl_div_adds_up_in_bfloat16(x, target, log_target=False, reduction="mean"):
    losses = F.kl_div(x, target, log_target=log_target, reduction="none")
    if reduction == "none":
        return losses
    return (
        sequential_sum(losses.flatten(), x.dtype) / {"sum": 1, "mean": losses.numel(), "batchmean": len(x)}[reduction]
    )
