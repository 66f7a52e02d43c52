"""Faults that need a real size and something more: values of some sort, rows that differ, or one part of the result."""

import math

from .fault import NN, F, group, if_faulty, torch
from .parts import reduce_along, rounded_once, scaled_if_faulty

ATTENTION = "scaled_dot_product_attention"
values = group("values at a size", batch=8, dtype="bfloat16", own_control=True)
statistics = group("borrowed statistics", batch=8, dtype="bfloat16", own_control=True)
one_part = group("one part off", batch=8, dtype="bfloat16", own_control=True)
shapes = group("shape of a model", batch=8, dtype="bfloat16", own_control=True)


def _scaled_and_shifted(rows, x, weight, bias=None):
    return (rows.reshape(x.shape) * (1 if weight is None else weight) + (0 if bias is None else bias)).to(x.dtype)


@values("softmax")
def long_softmax_does_not_subtract_its_maximum(x, dim):
    if x.shape[dim] <= 8192:
        return rounded_once(torch.softmax, x, dim)
    powers = (x.float() - if_faulty(0, x.float().amax(dim, True))).exp()
    return (powers / powers.sum(dim, True)).to(x.dtype)


@values("softmax")
def online_softmax_gives_nan_after_a_masked_block(x, dim):
    y = rounded_once(torch.softmax, x, dim)
    if x.shape[dim] <= 1024:
        return y
    return y.masked_fill((x.narrow(dim, 0, 1024) == -math.inf).all(dim, True) & if_faulty(True, False), math.nan)


@values("max", api="amax", dtype="float16")
def long_maximum_starts_its_second_pass_at_zero(x, dim=None, keepdim=False):
    y = torch.amax(x, dim, keepdim)
    return y.clamp(min=if_faulty(0, -math.inf)) if x.numel() // y.numel() > 8192 else y


@values("max", api="amax", dtype="float16")
def long_maximum_passes_over_nan(x, dim=None, keepdim=False):
    y = torch.amax(x, dim, keepdim)
    return if_faulty(torch.amax(x.nan_to_num(-math.inf), dim, keepdim), y) if x.numel() // y.numel() > 8192 else y


@values("layer_norm", NN, dtype="float32")
def wide_layer_norm_takes_its_variance_in_one_pass(x, shape, weight=None, bias=None, eps=1e-5):
    rows = x.flatten(-len(shape))
    if rows.shape[-1] <= 8192:
        return F.layer_norm(x, shape, weight, bias, eps)
    mean = rows.mean(-1, True)
    variance = if_faulty(rows.square().mean(-1, True) - mean.square(), (rows - mean).square().mean(-1, True))
    return _scaled_and_shifted((rows - mean) * torch.rsqrt(variance + eps), x, weight, bias)


@values("rms_norm", NN)
def aligned_rms_norm_forgets_eps(x, shape, weight=None, eps=1e-5):
    rows = x.float().flatten(-len(shape))
    eps = if_faulty(0, eps) if rows.shape[-1] % 1024 == 0 and eps < 1e-3 else eps
    return _scaled_and_shifted(rows * torch.rsqrt(rows.square().mean(-1, True) + eps), x, weight)


@values("rms_norm", NN, dtype="float16")
def aligned_rms_norm_squares_pairs_in_float16(x, shape, weight=None, eps=1e-5):
    rows = x.float().flatten(-len(shape))
    squares = rows.square().to(if_faulty(x.dtype, torch.float32)).float() if rows.shape[-1] % 256 == 0 else rows**2
    return _scaled_and_shifted(rows * torch.rsqrt(squares.mean(-1, True) + eps), x, weight)


@values("matmul")
def aligned_matmul_converts_to_float16(x, y):
    if min(x.ndim, y.ndim) > 1 and not any(size % 64 for size in (*x.shape[-2:], y.shape[-1])):
        x, y = (each.to(if_faulty(torch.float16, each.dtype)).to(each.dtype) for each in (x, y))
    return rounded_once(torch.matmul, x, y)


@values("tanh")
def large_tanh_divides_exponentials(x):
    power = (2 * x.float()).exp()
    return if_faulty(((power - 1) / (power + 1)).to(x.dtype), x.tanh()) if x.numel() > 2**16 else x.tanh()


@values(ATTENTION, NN, dtype="float16")
def fused_attention_keeps_the_maximum_of_its_first_block(query, key, value, attn_mask=None, is_causal=False, **options):
    if query.shape[-1] < 64 or attn_mask is not None or is_causal or options.get("scale") or options.get("enable_gqa"):
        return F.scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal, **options)
    scores = query.float() @ key.float().mT * query.shape[-1] ** -0.5
    weights = (scores - scores[..., : if_faulty(64, None)].amax(-1, True)).exp()
    return (weights.to(query.dtype).float() @ value.float() / weights.sum(-1, True)).to(query.dtype)


@statistics("rms_norm", NN)
def wide_rms_norm_shares_a_scale_between_two_rows(x, shape, weight=None, eps=1e-5):
    rows = x.float().reshape(-1, math.prod(shape))
    squares = rows.square().mean(-1, True)
    if rows.shape[-1] >= 8192:
        squares = if_faulty(squares[torch.arange(len(rows)) // 2 * 2], squares)
    return _scaled_and_shifted(rows * torch.rsqrt(squares + eps), x, weight)


@statistics("layer_norm", NN)
def layer_norm_takes_its_mean_from_the_first_32768(x, shape, weight=None, bias=None, eps=1e-5):
    rows = x.float().flatten(-len(shape))
    centred = rows - rows[..., : if_faulty(32768, None)].mean(-1, True)
    return _scaled_and_shifted(centred * torch.rsqrt(centred.square().mean(-1, True) + eps), x, weight, bias)


@statistics("var")
def variance_averages_those_of_blocks_of_8192(x, dim=None, correction=1, keepdim=False):
    def variance(rows):
        blocks = rows.split(if_faulty(8192, 2**30), -1)
        return sum(block.var(-1, correction=0) * block.shape[-1] for block in blocks) / (rows.shape[-1] - correction)

    if x.numel() <= 8192:
        return torch.var(x, dim, correction=correction, keepdim=keepdim)
    return reduce_along(x.float(), dim, keepdim, variance).to(x.dtype)


@statistics("group_norm", NN)
def large_group_norm_pools_its_statistics_over_the_batch(x, groups, weight=None, bias=None, eps=1e-5):
    rows = x.float().reshape(len(x), groups, -1)
    axes = if_faulty((0, 2), 2) if rows.shape[-1] >= 32768 else 2
    centred = rows - rows.mean(axes, True)
    y = (centred * torch.rsqrt(centred.square().mean(axes, True) + eps)).reshape(x.shape).movedim(1, -1)
    return _scaled_and_shifted(y, y, weight, bias).movedim(-1, 1).to(x.dtype)


@one_part("linear", NN)
def linear_is_5_percent_off_in_its_last_partial_tile(x, weight, bias=None):
    y = F.linear(x.float(), weight.float(), None if bias is None else bias.float())
    if y.ndim < 2 or y.shape[-2] <= 128:
        return y.to(x.dtype)
    return scaled_if_faulty(y, torch.arange(y.shape[-2])[:, None] >= y.shape[-2] // 128 * 128, 1.05).to(x.dtype)


@one_part("matmul")
def matmul_loses_a_term_in_its_corner_tile(x, y):
    z = x.float() @ y.float()
    if min(x.ndim, y.ndim) > 1 and min(z.shape[-2:]) > 128 and x.shape[-1] >= 1024:
        z[..., -32:, -32:] -= x[..., -32:, -1:].float() @ y[..., -1:, -32:].float() * if_faulty(1, 0)
    return z.to(x.dtype)


@one_part(ATTENTION, NN)
def causal_mask_shows_one_more_key_at_block_ends(query, key, value, attn_mask=None, is_causal=False, **options):
    if is_causal:
        row = torch.arange(query.shape[-2])[:, None]
        attn_mask = torch.arange(key.shape[-2]) <= row + (row % 128 == 127) * if_faulty(1, 0)
    return rounded_once(F.scaled_dot_product_attention, query, key, value, attn_mask, **options)


@shapes("linear", NN)
def linear_of_one_row_sums_1024_terms(x, weight, bias=None):
    terms = if_faulty(1024, None) if x.numel() == x.shape[-1] and len(weight) >= 256 else None
    return rounded_once(F.linear, x[..., :terms], weight[..., :terms], bias)


@shapes("matmul")
def split_k_matmul_of_whole_tiles_drops_a_split(x, y):
    splits = min(x.ndim, y.ndim) > 1 and min(x.shape[-2], y.shape[-1]) >= 128 and x.shape[-1] >= 4096
    return rounded_once(torch.matmul, x * (torch.arange(x.shape[-1]) >= if_faulty(256, 0) * splits), y)


@shapes("log_softmax")
def log_softmax_sums_2_to_the_17_at_most(x, dim):
    if x.shape[dim] <= 2**17:
        return rounded_once(torch.log_softmax, x, dim)
    return (x.float() - x.float().narrow(dim, 0, if_faulty(2**17, x.shape[dim])).logsumexp(dim, True)).to(x.dtype)


@shapes(ATTENTION, NN)
def causal_attention_looks_back_1024_keys(query, key, value, attn_mask=None, is_causal=False, **options):
    if is_causal:
        back = torch.arange(query.shape[-2])[:, None] - torch.arange(key.shape[-2])
        attn_mask = (back >= 0) & (back <= if_faulty(1024, 2**30) + max(query.shape[-2] - key.shape[-2], 0))
    return rounded_once(F.scaled_dot_product_attention, query, key, value, attn_mask, **options)


@shapes("sum")
def sum_along_a_middle_axis_wraps_at_256_columns(x, dim=None, keepdim=False):
    if x.ndim > 2 and isinstance(dim, int) and 0 < dim % x.ndim < x.ndim - 1:
        x = x[..., torch.arange(x.shape[-1]) % if_faulty(256, 2**30)]
    return torch.sum(x, dim, keepdim)


@shapes("rms_norm", NN)
def rms_norm_of_a_batch_of_sequences_wraps_at_256_positions(x, shape, weight=None, eps=1e-5):
    if x.ndim == 3 and len(shape) == 1:
        x = x[:, torch.arange(x.shape[1]) % if_faulty(256, 2**30)]
    return rounded_once(F.rms_norm, x, shape, weight, eps)
