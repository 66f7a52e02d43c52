"""Kernels that are right on small tensors, and wrong in a path that only the sizes of real models take."""

from .fault import FFT, LINALG, NN, F, group, if_faulty, torch
from .parts import (
    flat_indices,
    map_gradient,
    reduce_along,
    reduce_losses,
    rounded_once,
    scaled_if_faulty,
    with_derivatives,
)

ATTENTION = "scaled_dot_product_attention"
size_threshold = group("size threshold", batch=6, own_control=True)
tile_tail = group("tile tail", batch=6, own_control=True)
launch_limit = group("launch limit", batch=6, own_control=True)


def _whole_tiles(size, tile):
    """How much of an axis a loop covers that has no code for a last, partial tile."""
    return if_faulty(size // tile * tile or size, size)


@size_threshold("matmul", batch=5)
def matmul_is_zero_beyond_column_128(x, y):
    z = x @ y
    return scaled_if_faulty(z, torch.arange(z.shape[-1]) >= 128, 0) if y.ndim > 1 else z


@size_threshold(ATTENTION, NN, batch=5)
def attention_is_zero_from_head_size_64(query, key, value, **options):
    return scaled_if_faulty(F.scaled_dot_product_attention(query, key, value, **options), query.shape[-1] >= 64, 0)


@size_threshold(ATTENTION, NN, dtype="float16")
def attention_scales_head_size_128_as_64(query, key, value, scale=None, **options):
    if scale is None and query.shape[-1] == 128:
        scale = if_faulty(64, 128) ** -0.5
    return F.scaled_dot_product_attention(query, key, value, scale=scale, **options)


@size_threshold(ATTENTION, NN, dtype="bfloat16")
def causal_mask_restarts_in_each_block_of_queries(query, key, value, attn_mask=None, is_causal=False, **options):
    if is_causal:
        attn_mask = torch.arange(key.shape[-2]) <= torch.arange(query.shape[-2])[:, None] % if_faulty(128, 2**30)
    return F.scaled_dot_product_attention(query, key, value, attn_mask=attn_mask, **options)


@size_threshold(ATTENTION, NN)
def fused_attention_interleaves_grouped_heads(query, key, value, enable_gqa=False, **options):
    if enable_gqa and query.shape[-1] % 64 == 0:
        heads, groups = torch.arange(query.shape[1]), query.shape[1] // key.shape[1]
        shared = if_faulty(heads % key.shape[1], heads // groups)
        key, value = key[:, shared], value[:, shared]
    return F.scaled_dot_product_attention(query, key, value, enable_gqa=enable_gqa, **options)


@size_threshold("matmul", dtype="float16")
def aligned_matmul_swaps_two_tiles(x, y):
    z = rounded_once(torch.matmul, x, y)
    aligned = min(x.ndim, y.ndim) > 1 and not any(size % 64 for size in (*x.shape[-2:], y.shape[-1]))
    return z.roll(if_faulty(64, 0), -1) if aligned else z


@size_threshold("linear", NN, dtype="bfloat16")
def split_k_linear_adds_the_bias_twice(x, weight, bias=None):
    splits = bias is not None and x.shape[-1] >= 2048 and len(weight) >= 64
    return rounded_once(F.linear, x, weight, bias * if_faulty(2, 1) if splits else bias)


@size_threshold("conv2d", NN)
def winograd_convolution_flips_its_filter(x, weight, bias, stride, padding, dilation, groups):
    if min(weight.shape[:2]) >= 64 and weight.shape[2:] == (3, 3) and stride == dilation == 1:
        weight = if_faulty(weight.flip(-1), weight)
    return F.conv2d(x, weight, bias, stride, padding, dilation, groups)


@size_threshold("layer_norm", NN)
def layer_norm_for_wide_rows_forgets_the_bias(x, shape, weight=None, bias=None, eps=1e-5):
    return F.layer_norm(x, shape, weight, if_faulty(None, bias) if x.shape[-1] > 8192 else bias, eps)


@size_threshold("softmax")
def softmax_normalises_each_block_of_16384(x, dim):
    return torch.cat([block.softmax(dim) for block in x.split(if_faulty(16384, 2**30), dim)], dim)


@size_threshold("batch_norm", NN)
def batch_norm_wraps_its_weights_at_64_channels(x, mean, var, weight=None, **options):
    wrapped = weight if weight is None else weight[torch.arange(len(weight)) % if_faulty(64, 2**30)]
    return F.batch_norm(x, mean, var, weight=wrapped, **options)


@size_threshold("topk")
def topk_of_long_rows_takes_one_from_each_block(x, k, dim=-1, largest=True):
    if x.shape[dim] >= 8192 and k <= 8:
        # Each of 8 blocks offers only its best, so two of the best in one block are not both found.
        blocks = [block.topk(if_faulty(1, k), dim, largest) for block in x.chunk(8, dim)]
        length = x.chunk(8, dim)[0].shape[dim]
        places = torch.cat([block.indices + at * length for at, block in enumerate(blocks)], dim)
        values, chosen = x.gather(dim, places).topk(k, dim, largest)
        return values, places.gather(dim, chosen)
    return torch.topk(x, k, dim, largest)


@size_threshold("rfft", FFT)
def rfft_of_1024_points_and_more_is_conjugated(x, n=None, dim=-1, norm=None):
    y = torch.fft.rfft(x, n, dim, norm)
    return if_faulty(y.conj().resolve_conj(), y) if (n or x.shape[dim]) >= 1024 else y


@size_threshold("cholesky", LINALG)
def blocked_cholesky_skips_the_update_at_64(a, upper=False):
    factor = torch.linalg.cholesky(a).clone()
    if a.shape[-1] > 64:
        factor[..., 64:, 64:] = if_faulty(torch.linalg.cholesky(a[..., 64:, 64:]), factor[..., 64:, 64:].clone())
    return factor.mH if upper else factor


@tile_tail("matmul", dtype="bfloat16")
def matmul_leaves_out_the_last_partial_tile_of_rows(x, y):
    z = rounded_once(torch.matmul, x, y)
    if min(x.ndim, y.ndim) < 2:
        return z
    return scaled_if_faulty(z, torch.arange(z.shape[-2])[:, None] >= _whole_tiles(z.shape[-2], 128), 0)


@tile_tail("addmm", dtype="float16")
def addmm_leaves_out_terms_beyond_tiles_of_256(base, x, y, beta=1, alpha=1):
    terms = _whole_tiles(x.shape[1], 256)
    return rounded_once(torch.addmm, base, x[:, :terms], y[:terms], beta=beta, alpha=alpha)


@tile_tail(ATTENTION, NN, dtype="float16")
def attention_leaves_padded_keys_unmasked(query, key, value, attn_mask=None, is_causal=False, **options):
    if attn_mask is None and not is_causal and query.shape[-1] >= 64:
        key, value = (F.pad(each, (0, 0, 0, if_faulty(-key.shape[-2] % 64, 0))) for each in (key, value))
    return F.scaled_dot_product_attention(query, key, value, attn_mask=attn_mask, is_causal=is_causal, **options)


@tile_tail("conv2d", NN, dtype="float16")
def convolution_leaves_out_channels_beyond_tiles_of_64(x, weight, bias, stride, padding, dilation, groups):
    kept = torch.arange(weight.shape[1])[:, None, None] < _whole_tiles(weight.shape[1], 64)
    return rounded_once(F.conv2d, x, weight * kept, bias, stride, padding, dilation, groups)


@tile_tail("log_softmax", dtype="bfloat16")
def log_softmax_sums_whole_blocks_of_8192(x, dim):
    wide = x.float()
    if x.shape[dim] < 8192:
        return x.log_softmax(dim)
    return (wide - wide.narrow(dim, 0, _whole_tiles(x.shape[dim], 8192)).logsumexp(dim, True)).to(x.dtype)


@tile_tail("linear", NN, check="grad")
def weight_gradient_sums_whole_tiles_of_128_rows(x, weight, bias=None):
    if x.ndim < 2 or weight.ndim != 2:
        return F.linear(x, weight, bias)
    rows = x.flatten(0, -2)
    whole = _whole_tiles(len(rows), 128)
    y = torch.cat([F.linear(rows[:whole], weight, bias), F.linear(rows[whole:], weight.detach(), bias)])
    return y.unflatten(0, x.shape[:-1])


@tile_tail("sum")
def sum_drops_the_remainder_of_65536(x, dim=None, keepdim=False):
    return reduce_along(x, dim, keepdim, lambda rows: rows[..., : _whole_tiles(rows.shape[-1], 65536)].sum(-1))


@tile_tail("tril")
def tril_copies_whole_tiles_on_the_diagonal(x, diagonal=0):
    rows, columns = torch.arange(x.shape[-2])[:, None], torch.arange(x.shape[-1])
    copied = (rows >= 64) & (rows // 64 == columns // 64)
    return torch.where(copied, if_faulty(x, x.tril(diagonal)), x.tril(diagonal))


@launch_limit("silu", NN, dtype="bfloat16")
def silu_stops_at_2_to_the_20(x):
    return scaled_if_faulty(F.silu(x), flat_indices(x) >= 2**20, 0)


@launch_limit("add")
def add_wraps_one_index_at_65536(x, y, alpha=1):
    if torch.is_tensor(y) and x.shape == y.shape:
        y = y.flatten()[flat_indices(y) % if_faulty(65536, 2**40)]
    return torch.add(x, y, alpha=alpha)


@launch_limit("gelu", NN, check="grad", dtype="float16")
def gelu_gradient_stops_at_2_to_the_18(x, approximate="none"):
    return F.gelu(map_gradient(x, lambda g: scaled_if_faulty(g, flat_indices(g) >= 2**18, 0)), approximate=approximate)


@launch_limit("softmax", dtype="float16")
def softmax_launches_65535_rows_at_most(x, dim):
    y = x.softmax(dim).movedim(dim, -1)
    return scaled_if_faulty(y, flat_indices(y) // y.shape[-1] >= 65535, 0).movedim(-1, dim)


@launch_limit("rms_norm", NN)
def rms_norm_launches_1024_rows_at_most(x, shape, weight=None, eps=1e-5):
    row = flat_indices(x) // torch.Size(shape).numel()
    return scaled_if_faulty(F.rms_norm(x, shape, weight, eps), row >= 1024, 0)


@launch_limit("argmax")
def argmax_keeps_its_index_in_int16(x, dim=None, keepdim=False):
    return x.argmax(dim, keepdim).to(if_faulty(torch.int16, torch.int64)).long()


@launch_limit("embedding", NN)
def embedding_keeps_its_index_in_int16(indices, weight, padding_idx=None):
    return F.embedding(indices % if_faulty(32768, 2**40), weight, padding_idx=padding_idx)


@launch_limit("cross_entropy", NN)
def cross_entropy_averages_the_first_1024_rows(x, labels, reduction="mean", **options):
    rows = if_faulty(1024, None) if reduction == "mean" else None
    return F.cross_entropy(x[:rows], labels[:rows], reduction=reduction, **options)


@launch_limit("max_pool2d", NN)
def max_pool_wraps_at_64_channels(x, *args, **options):
    return F.max_pool2d(x[:, torch.arange(x.shape[1]) % if_faulty(64, 2**30)], *args, **options)


@launch_limit("cumulative_sum", api="cumsum")
def cumsum_drops_the_carry_at_32768(x, dim):
    return torch.cat([block.cumsum(dim) for block in x.split(if_faulty(32768, 2**30), dim)], dim)


@launch_limit("matmul")
def matmul_repeats_batch_entries_from_32(x, y):
    z = x @ y
    return z[torch.arange(len(z)) % if_faulty(32, 2**30)] if z.ndim > 2 else z


@launch_limit("mse_loss", NN, check="grad")
def mse_gradient_divides_by_a_count_in_uint16(x, target, reduction="mean"):
    def scale(g):
        return g * if_faulty(x.numel() / max(x.numel() % 65536, 1), 1) if reduction == "mean" else g

    loss = reduce_losses((x - target).square(), reduction)
    return with_derivatives(loss, torch.clone, lambda loss, g: scale(g))
