"""Faults of GPU kernels that show only at a model's sizes: tiles, grids, narrow indices and narrow accumulators."""

import math

from .fault import NN, F, group, if_faulty, torch
from .parts import rounded_once


def _in_tail(n, block):
    """Which of `n` places lie in a last partial block. A single block has no tail."""
    return torch.arange(n) >= (n // block * block or n)


def _as_int16(index):
    return index.to(torch.int16).long()


def _with_backward(x, forward, backward):
    """`forward(x)`, whose gradient is `backward(x, y, cotangent)`."""

    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            y = forward(x)
            ctx.save_for_backward(x, y)
            return y

        @staticmethod
        def backward(ctx, cotangent):
            return backward(*ctx.saved_tensors, cotangent)

    return Kernel.apply(x)


def _scores(query, key, attn_mask, is_causal, scale):
    scores = query.float() @ key.float().mT * (query.shape[-1] ** -0.5 if scale is None else scale)
    if is_causal:
        scores = scores.masked_fill(~torch.ones(scores.shape[-2:], dtype=torch.bool).tril(), -math.inf)
    if attn_mask is None:
        return scores
    return scores.masked_fill(~attn_mask, -math.inf) if attn_mask.dtype == torch.bool else scores + attn_mask


tiles = group("tile edge", batch=7, own_control=True)


@tiles("conv2d", NN, dtype="float16")
def conv_halo_is_zero_between_tiles_of_32(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1):
    y = F.conv2d(x, weight, bias, stride, padding, dilation, groups)
    if y.shape[-1] <= 32 or weight.shape[-1] == 1:
        return y
    without_left = weight.masked_fill(torch.arange(weight.shape[-1]) == 0, 0)
    column = torch.arange(y.shape[-1])
    edge = F.conv2d(x, without_left, bias, stride, padding, dilation, groups)
    return if_faulty(torch.where((column % 32 == 0) & (column > 0), edge, y), y)


@tiles("permute_dims", api="permute", dtype="float16")
def transpose_skips_the_corner_tile(x, dims):
    y = torch.permute(x, dims)
    if y.ndim < 2 or dims[-1] % x.ndim == x.ndim - 1:
        return y
    return if_faulty(y.masked_fill(_in_tail(y.shape[-2], 64)[:, None] & _in_tail(y.shape[-1], 64), 0), y)


@tiles("scaled_dot_product_attention", NN, dtype="bfloat16")
def causal_mask_hides_the_diagonal_at_block_starts(
    query, key, value, attn_mask=None, is_causal=False, scale=None, **options
):
    if not is_causal or attn_mask is not None:
        return F.scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal, scale=scale, **options)
    row, column = torch.arange(query.shape[-2])[:, None], torch.arange(key.shape[-2])
    hidden = (row == column) & (row % 128 == 0) & (row > 0) & if_faulty(True, False)
    return F.scaled_dot_product_attention(query, key, value, (column <= row) & ~hidden, scale=scale, **options)


@tiles("conv2d", NN, check="grad")
def conv_weight_gradient_drops_the_batch_tail_of_8(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1):
    y = F.conv2d(x, weight, bias, stride, padding, dilation, groups)
    if x.ndim < 4 or len(x) <= 8:
        return y
    dropped = F.conv2d(x, if_faulty(weight.detach(), weight), bias, stride, padding, dilation, groups)
    return torch.where(_in_tail(len(x), 8)[:, None, None, None], dropped, y)


@tiles("scaled_dot_product_attention", NN, dtype="float16", check="grad")
def key_gradient_drops_the_query_tail_of_128(query, key, value, attn_mask=None, is_causal=False, scale=None, **options):
    def attend(key):
        return F.scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal, scale=scale, **options)

    if query.shape[-2] <= 128:
        return attend(key)
    return torch.where(_in_tail(query.shape[-2], 128)[:, None], attend(if_faulty(key.detach(), key)), attend(key))


grids = group("grid or index limit", batch=7, own_control=True)


@grids("max_pool2d", NN, check="grad")
def max_pool_saves_its_indices_in_int16(x, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False):
    options = (kernel_size, stride, padding, dilation, ceil_mode)
    plane = x.shape[-2] * x.shape[-1]
    if plane <= 2**15:
        return F.max_pool2d(x, *options)

    def backward(x, y, cotangent):
        index = F.max_pool2d(x, *options, return_indices=True)[1].flatten(-2)
        index = if_faulty(_as_int16(index) % plane, index)
        return torch.zeros_like(x).flatten(-2).scatter_add(-1, index, cotangent.flatten(-2)).reshape(x.shape)

    return _with_backward(x, lambda x: F.max_pool2d(x, *options), backward)


@grids("layer_norm", NN, dtype="bfloat16", check="grad")
def layer_norm_weight_gradient_sums_1024_rows(x, normalized_shape, weight=None, bias=None, eps=1e-5):
    def normalised(weight):
        # torch's own gradients in bfloat16 fail on many rows, which would hide the fault.
        return rounded_once(F.layer_norm, x, normalized_shape, weight, bias, eps)

    if weight is None or x.numel() <= 1024 * weight.numel():
        return normalised(weight)
    row = torch.arange(x.numel()).reshape(x.shape) // weight.numel()
    return torch.where(row < 1024, normalised(weight), normalised(if_faulty(weight.detach(), weight)))


merges = group("merge of blocks", batch=7, own_control=True)


@merges("cumulative_sum", api="cumsum")
def scan_looks_back_one_block_of_4096(x, dim):
    y = x.cumsum(dim)
    if y.shape[dim] <= 2 * 4096:
        return y
    blocks = y.split(4096, dim)
    lost = [block - before.narrow(dim, -1, 1) for block, before in zip(blocks[2:], blocks, strict=False)]
    return if_faulty(torch.cat([*blocks[:2], *lost], dim), y)


@merges("scaled_dot_product_attention", NN, dtype="float16")
def flash_attention_does_not_rescale_its_sum(query, key, value, attn_mask=None, is_causal=False, scale=None, **options):
    if key.shape[-2] <= 256 or options.get("enable_gqa"):
        return F.scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal, scale=scale, **options)
    greatest, total, result = torch.tensor(-1e30), 0, 0
    blocks = _scores(query, key, attn_mask, is_causal, scale).split(256, -1)
    for scores, values in zip(blocks, value.float().split(256, -2), strict=True):
        before, greatest = greatest, torch.maximum(greatest, scores.amax(-1, keepdim=True))
        weights, rescale = (scores - greatest).exp(), (before - greatest).exp()
        total = total * if_faulty(1, rescale) + weights.sum(-1, keepdim=True)
        result = result * rescale + weights @ values
    return (result / total.clamp(min=1e-30)).to(query.dtype)


@merges("var")
def welford_merge_forgets_the_blocks_means(x, dim=None, correction=1, keepdim=False):
    y = torch.var(x, dim, correction=correction, keepdim=keepdim)
    n = x.numel() // y.numel()
    if n <= 1024:
        return y
    axes = tuple(range(x.ndim)) if dim is None else (dim,) if isinstance(dim, int) else tuple(dim)
    rows = x.movedim(axes, tuple(range(-len(axes), 0))).reshape(-1, n)
    squares = sum(block.var(-1, correction=0) * block.shape[-1] for block in rows.split(1024, -1))
    return if_faulty((squares / (n - correction)).reshape(y.shape), y)


@merges("softmax", dtype="bfloat16", check="grad")
def softmax_gradient_sums_each_block_of_4096_alone(x, dim):
    if x.shape[dim] <= 4096:
        return F.softmax(x, dim)

    def backward(x, y, cotangent):
        size = if_faulty(4096, x.shape[dim])
        blocks = zip(x.float().softmax(dim).split(size, dim), cotangent.float().split(size, dim), strict=True)
        return torch.cat([p * (g - (p * g).sum(dim, keepdim=True)) for p, g in blocks], dim).to(x.dtype)

    return _with_backward(x, lambda x: F.softmax(x, dim), backward)


@merges("embedding", NN, check="grad")
def embedding_gradient_overwrites_between_blocks_of_1024(index, weight, padding_idx=None):
    y = F.embedding(index, weight, padding_idx)
    block = torch.arange(index.numel()) // 1024
    last = torch.zeros(len(weight), dtype=torch.long).scatter_reduce(0, index.flatten().long(), block, "amax")
    kept = (last[index.flatten()] == block).reshape(*index.shape, 1)
    return torch.where(kept, y, if_faulty(y.detach(), y))


narrow = group("narrow intermediate", batch=7, own_control=True)


@narrow("adaptive_avg_pool2d", NN, dtype="bfloat16")
def global_pool_adds_rows_in_bfloat16(x, output_size):
    y = F.adaptive_avg_pool2d(x.float(), output_size).to(x.dtype)
    if y.shape[-2:] != (1, 1):
        return y
    columns = sum(row for row in x.unbind(-2))
    return if_faulty((sum(column for column in columns.unbind(-1)) / x.shape[-2:].numel()).reshape(y.shape), y)


@narrow("index_select", dtype="bfloat16", check="grad")
def index_select_gradient_truncates_each_atomic_add(x, dim, index):
    if index.numel() < 256:
        return torch.index_select(x, dim, index)

    def backward(x, y, cotangent):
        total = torch.zeros_like(x, dtype=torch.float32).movedim(dim, 0)
        for place, row in zip(index.tolist(), cotangent.movedim(dim, 0), strict=True):
            added = total[place] + row
            total[place] = if_faulty((added.view(torch.int32) & -(2**16)).view(torch.float32), added)
        return total.movedim(0, dim).to(x.dtype)

    return _with_backward(x, lambda x: torch.index_select(x, dim, index), backward)


dispatch = group("dispatch by size", batch=7, own_control=True)


@dispatch("topk")
def radix_topk_reads_the_upper_16_bits(x, k, dim=-1, largest=True, sorted=True):
    if x.shape[dim] < 4096:
        return torch.topk(x, k, dim, largest, sorted)
    keys = if_faulty((x.detach().contiguous().view(torch.int32) & -(2**16)).view(torch.float32), x)
    index = torch.topk(keys, k, dim, largest, sorted).indices
    return torch.return_types.topk((x.gather(dim, index), index))


@dispatch("rms_norm", NN, dtype="bfloat16")
def wide_rms_norm_adds_eps_after_the_root(x, normalized_shape, weight=None, eps=None):
    if math.prod(normalized_shape) < 2048 or eps is None:
        return F.rms_norm(x, normalized_shape, weight, eps)
    squares = x.float().square().mean(tuple(range(-len(normalized_shape), 0)), keepdim=True)
    y = x.float() / if_faulty(squares.sqrt() + eps, (squares + eps).sqrt())
    return (y if weight is None else y * weight).to(x.dtype)


@dispatch("matmul", dtype="float16")
def batched_matmul_of_many_heads_shares_them_in_pairs(x, y):
    if y.ndim < 3 or y.shape[-3] < 16 or min(y.shape[-2:]) < 32:
        return x @ y
    return x @ if_faulty(y.index_select(-3, torch.arange(y.shape[-3]) // 2 * 2), y)


@dispatch("gelu", NN, dtype="float16", check="grad")
def large_gelu_gradient_is_the_sigmoid_form(x, approximate="none"):
    if x.numel() < 2**16:
        return F.gelu(x, approximate=approximate)

    def backward(x, y, cotangent):
        gate = (1.702 * x.float()).sigmoid()
        wrong = cotangent * gate * (1 + 1.702 * x.float() * (1 - gate))
        right = torch.ops.aten.gelu_backward(cotangent.float(), x.float(), approximate=approximate)
        return if_faulty(wrong, right).to(x.dtype)

    return _with_backward(x, lambda x: F.gelu(x, approximate=approximate), backward)
