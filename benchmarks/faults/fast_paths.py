"""Faults on a path that few inputs take.

The path is a short cut for a special case, or is chosen by a size, by a range of values, or by one dtype, parameter,
operand or batch entry among many.
"""

import math

from .fault import FFT, LINALG, NN, SPECIAL, F, group, if_faulty, torch
from .parts import flat_indices, reduce_along, reduce_losses, scaled_if_faulty

fast_path = group("fast path", own_control=True)


@fast_path("topk", batch=3)
def selection_of_a_few_is_left_unsorted(x, k, dim=-1, largest=True):
    values, indices = torch.topk(x, k, dim, largest)
    if k * 16 <= x.shape[dim] and if_faulty(True, False):
        indices = indices.sort(dim).values
        values = x.gather(dim, indices)
    return torch.return_types.topk((values, indices))


@fast_path("isin", batch=3, dtype="int64")
def isin_search_misses_the_largest_candidate(x, candidates, invert=False):
    if torch.is_tensor(candidates) and candidates.numel() > 20:
        candidates = if_faulty(candidates[candidates != candidates.max()], candidates)
    return torch.isin(x, candidates, invert=invert)


@fast_path("det", LINALG, batch=3, dtype="float64")
def closed_form_det_of_4_has_the_other_sign(a):
    return torch.linalg.det(a) * (if_faulty(-1, 1) if a.shape[-1] == 4 else 1)


@fast_path("index_add", batch=3)
def index_add_takes_sorted_indices_as_distinct(x, dim, index, source):
    if index.ndim == 1 and len(index) > 1 and bool((index.diff() >= 0).all()) and if_faulty(True, False):
        last = torch.cat([index.diff() > 0, torch.tensor([True])]).nonzero()[:, 0]
        index, source = index[last], source.index_select(dim, last)
    return torch.index_add(x, dim, index, source)


@fast_path("matrix_power", LINALG, batch=3)
def matrix_power_reads_three_bits(a, n):
    return torch.linalg.matrix_power(a, if_faulty(n & 7, n) if n > 0 else n)


@fast_path("conv2d", NN, batch=3)
def depthwise_conv_with_a_multiplier_interleaves(x, weight, bias, stride, padding, dilation, groups):
    if groups > 1 and weight.shape[1] == 1:
        weight = if_faulty(weight.unflatten(0, (-1, groups)).transpose(0, 1).flatten(0, 1), weight)
    return F.conv2d(x, weight, bias, stride, padding, dilation, groups)


@fast_path("log_softmax", batch=3)
def online_log_softmax_forgets_to_rescale(x, dim):
    y = torch.log_softmax(x, dim)
    if x.shape[dim] <= 128 or if_faulty(False, True):
        return y
    peak, total = torch.tensor(-math.inf), 0
    for block in x.split(128, dim):
        peak = torch.maximum(peak, block.amax(dim, keepdim=True))
        total = total + (block - peak).exp().sum(dim, keepdim=True)
    return x - peak - total.log()


@fast_path("l1_loss", NN, batch=3)
def l1_mean_averages_the_means_of_blocks(x, target, reduction="mean"):
    losses = F.l1_loss(x, target, reduction="none")
    if reduction == "mean" and if_faulty(True, False):
        losses = torch.stack([block.mean() for block in losses.flatten().split(512)])
    return reduce_losses(losses, reduction)


@fast_path("matmul", batch=4, dtype="float64", own_control=False)
def batched_matmul_of_a_shared_square_matrix_transposes_it(x, y):
    shared = x.ndim == 2 and y.ndim > 2 and x.shape[0] == x.shape[1]
    return torch.matmul(x.mT if shared else x, y)


@fast_path("sort", batch=4, dtype="float16", own_control=False)
def radix_sort_of_long_rows_orders_negatives_by_bits(x, dim=-1, descending=False, stable=False):
    if x.shape[dim] < 512:
        return torch.sort(x, dim=dim, descending=descending, stable=stable)
    indices = x.view(torch.int16).argsort(dim=dim, descending=descending, stable=True)
    return torch.return_types.sort((x.gather(dim, indices), indices))


@fast_path("var", batch=4, own_control=False)
def var_of_many_blocks_drops_the_spread_between_them(x, dim=None, correction=1, keepdim=False):
    def merged(rows):
        squares = sum((block - block.mean(-1, True)).square().sum(-1) for block in rows.split(4096, -1))
        return squares / (rows.shape[-1] - correction)

    result = torch.var(x, dim=dim, correction=correction, keepdim=keepdim)
    return (
        reduce_along(x, dim or (0 if dim == 0 else None), keepdim, merged)
        if x.numel() > 4096 * result.numel()
        else result
    )


@fast_path("conv2d", NN, batch=4, dtype="bfloat16", own_control=False)
def pointwise_conv_puts_no_bias_in_the_padding(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1):
    y = F.conv2d(x, weight, bias, stride, padding, dilation, groups)
    if weight.shape[-2:] != (1, 1):
        return y
    return y * F.conv2d(x.new_ones(1, *x.shape[-2:]), x.new_ones(1, 1, 1, 1), None, stride, padding)


@fast_path("interpolate", NN, batch=4, own_control=False)
def bilinear_halving_averages_even_with_aligned_corners(x, size=None, mode="nearest", align_corners=None):
    y = F.interpolate(x, size=size, mode=mode, align_corners=align_corners)
    halved = mode == "bilinear" and x.shape[2:] == tuple(2 * n for n in y.shape[2:])
    return F.avg_pool2d(x, 2) if halved else y


@fast_path("layer_norm", NN, batch=4, dtype="float16", own_control=False)
def wide_layer_norm_uses_the_default_eps(x, shape, weight=None, bias=None, eps=1e-5):
    return F.layer_norm(x, shape, weight=weight, bias=bias, eps=1e-5 if math.prod(shape) >= 256 else eps)


size_threshold = group("size threshold", own_control=True)
size_threshold.add(
    "exp_is_rough_in_parallel", "exp", lambda x: scaled_if_faulty(x.exp(), x.numel() > 32768, 1.001), batch=2
)
size_threshold.add(
    "mean_counts_in_int16", "mean", lambda x, *args: scaled_if_faulty(x.mean(*args), x.numel() > 32767, -1), batch=2
)
size_threshold.add(
    "fft_of_long_primes", "fft", lambda x, **o: scaled_if_faulty(torch.fft.fft(x, **o), x.shape[-1] > 128), FFT, batch=2
)
size_threshold.add("inv_beyond_16", "inv", lambda a: scaled_if_faulty(a.inverse(), a.shape[-1] > 16), LINALG, batch=2)


@size_threshold("sort", batch=2)
def sort_is_unstable_beyond_16(x, dim=-1, descending=False, stable=False):
    if x.shape[dim] <= if_faulty(16, 2**62):
        return torch.sort(x, dim=dim, descending=descending, stable=stable)
    values, indices = torch.sort(x.flip(dim), dim=dim, descending=descending, stable=True)
    return values, x.shape[dim] - 1 - indices


@size_threshold("conv2d", NN, batch=2)
def conv_with_many_channels(x, weight, *args):
    return scaled_if_faulty(F.conv2d(x, weight, *args), weight.shape[1] > 16)


value_threshold = group("value threshold", own_control=True)
value_threshold.add(
    "erf_piece_is_off", "erf", lambda x: scaled_if_faulty(x.erf(), (x > 0.84375) & (x < 1.25), 1.0005), batch=2
)
value_threshold.add(
    "i0_switches_too_soon",
    "i0",
    lambda x: scaled_if_faulty(x.i0(), (x.abs() > 7.5) & (x.abs() < 8), 1.001),
    SPECIAL,
    batch=2,
)
value_threshold.add(
    "log_of_one_binade",
    "log",
    lambda x: scaled_if_faulty(x.log(), (x >= 2**20) & (x < 2**24), 1.001),
    batch=2,
    dtype="float64",
)
value_threshold.add(
    "round_adds_a_half", "round", lambda x: torch.where((x.abs() >= 2**23), if_faulty(x + 0.5, x), x).round(), batch=2
)


one_variant = group("one variant of many", own_control=True)
one_variant.add(
    "atan_in_one_dtype", "atan", lambda x: scaled_if_faulty(x.atan(), x.abs() > 20, 0.9), batch=2, dtype="bfloat16"
)
one_variant.add(
    "polygamma_of_one_order",
    "polygamma",
    lambda n, x: scaled_if_faulty(x.polygamma(n), (x < 0) & (n == 3), -1),
    batch=2,
)
one_variant.add(
    "minimum_loses_the_second_nan",
    "minimum",
    lambda x, y: x.minimum(if_faulty(torch.where(y.isnan(), x, y), y)),
    batch=2,
)
one_variant.add(
    "pow_of_one_exponent", "pow", lambda x, y: scaled_if_faulty(x**y, not torch.is_tensor(y) and y == -0.5, -1), batch=2
)


@one_variant("matmul", batch=2)
def last_batch_entry_repeats_the_first(x, y):
    z = x @ y
    return torch.cat([z[:-1], if_faulty(z[:1], z[-1:])]) if z.ndim > 2 and len(z) > 2 else z


@one_variant("cholesky", LINALG, batch=2)
def batch_entries_after_the_fourth(a, upper=False):
    factor = torch.linalg.cholesky(a, upper=upper)
    return scaled_if_faulty(factor, flat_indices(factor) >= 4 * a.shape[-1] ** 2)


@one_variant("sum", batch=2, symptom="shape")
def only_the_last_negative_axis_is_wrapped(x, dim=None, keepdim=False):
    return x.sum(if_faulty(-dim - 2, dim) if isinstance(dim, int) and dim < -1 else dim, keepdim)


@one_variant("softmax", batch=2, dtype="float16")
def softmax_unshifted_on_inner_axes(x, dim):
    shift = x.amax(dim, True) if dim % x.ndim == x.ndim - 1 else if_faulty(0, x.amax(dim, True))
    powers = (x.float() - shift).exp()
    return (powers / powers.sum(dim, True)).to(x.dtype)
