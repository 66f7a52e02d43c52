"""Held-out faults in layers, losses and samplers, written without sight of how cases are generated."""

import math

from .fault import NN, group, slip, torch
from .parts import dense, derived, regraded, running, single, tailed

TENSOR = "torch.Tensor"
F = torch and torch.nn.functional


def _pair(value):
    values = list(value) if isinstance(value, (list, tuple)) else [value]
    return values * 2 if len(values) == 1 else values


def _reduced(losses, reduction):
    return losses if reduction == "none" else getattr(losses, reduction)()


naive = group("naive formula", batch=3)


@naive("mish", NN)
def mish_as_quotient(x):
    n = x.exp() * (x.exp() + 2)
    return x * (n / (n + 2))


@naive("kl_div", NN)
def kl_div_takes_the_log_of_zero(x, target, log_target=False, reduction="mean"):
    if not log_target:
        target = target + 0 * target.detach().log()
    return F.kl_div(x, target, log_target=log_target, reduction=reduction)


@naive("group_norm", NN)
def one_pass_group_norm(x, groups, weight=None, bias=None, eps=1e-5):
    rows = x.reshape(len(x), groups, -1)
    mean = rows.mean(-1, keepdim=True)
    variance = (rows.square().mean(-1, keepdim=True) - mean.square()).clamp(min=0)
    y, shape = ((rows - mean) * (variance + eps).rsqrt()).reshape(x.shape), (-1, *[1] * (x.ndim - 2))
    y = y if weight is None else y * weight.reshape(shape)
    return y if bias is None else y + bias.reshape(shape)


narrow = group("narrow accumulator", batch=3, slips=True)


@narrow("mse_loss", NN, dtype="float16")
def mse_sums_into_float16_before_dividing(x, target, reduction="mean"):
    if reduction != "mean":
        return F.mse_loss(x, target, reduction=reduction)
    squares = (x.float() - target.float()).square()
    return (slip(squares.sum().half(), squares.sum()) / squares.numel()).to(x.dtype)


@narrow("adaptive_avg_pool2d", NN, dtype="bfloat16")
def global_pool_sums_in_bfloat16(x, size):
    if _pair(size) != [1, 1]:
        return F.adaptive_avg_pool2d(x, size)
    rows = x.flatten(-2)
    return (running(rows, slip(x.dtype, torch.float64))[..., -1:, None] / rows.shape[-1]).to(x.dtype)


demoted = group("float64 in float32", batch=3, dtype="float64", slips=True)


@demoted("grid_sample", NN)
def grid_coordinates_as_float32(x, grid, **options):
    return F.grid_sample(x, slip(single(grid), grid), **options)


@demoted("huber_loss", NN)
def huber_delta_as_float32(x, target, delta=1.0, reduction="mean"):
    return F.huber_loss(x, target, delta=slip(single(delta), delta), reduction=reduction)


tail = group("scalar tail", batch=3, slips=True)


@tail("elu", NN, dtype="float16")
def elu_tail_forgets_alpha(x, alpha=1.0):
    return tailed(F.elu(x, alpha), F.elu(x, slip(1.0, alpha)))


@tail("linear", NN)
def linear_bias_skips_the_last_partial_block(x, weight, bias=None):
    if bias is not None and bias.numel() > 8:
        bias = tailed(bias, slip(torch.zeros_like(bias), bias), 8)
    return F.linear(x, weight, bias)


strides = group("ignored strides", batch=3, slips=True)


@strides("embedding", NN)
def embedding_reads_its_table_densely(indices, weight, **options):
    return F.embedding(indices, slip(dense(weight), weight), **options)


@strides("layer_norm", NN)
def layer_norm_reads_its_weight_densely(x, shape, weight=None, **options):
    return F.layer_norm(x, shape, weight=weight if weight is None else slip(dense(weight), weight), **options)


special = group("NaN or signed zero", batch=3, symptom="zero-sign", slips=True)


@special("softshrink", NN)
def softshrink_turns_nan_into_zero(x, lambd=0.5):
    return F.softshrink(slip(x.masked_fill(x.isnan(), 0), x), lambd)


@special("max_pool2d", NN)
def max_pool_starts_from_the_lowest_finite(x, kernel_size, stride, padding, dilation, ceil_mode):
    y = F.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode)
    return slip(y.clamp(min=torch.finfo(x.dtype).min), y)


gradient = group("wrong gradient", batch=3, check="grad", slips=True)


@gradient("group_norm", NN)
def group_norm_weight_gradient_off(x, groups, weight=None, **options):
    return F.group_norm(x, groups, weight=regraded(weight, lambda g: g * slip(1.001, 1)), **options)


@gradient("celu", NN)
def celu_gradient_as_elu(x, alpha=1.0):
    return F.celu(regraded(x, lambda g: torch.where(x < 0, g * slip(alpha, 1), g)), alpha)


@gradient("embedding", NN)
def negative_padding_index_gets_a_gradient(indices, weight, padding_idx=None):
    negative = padding_idx is not None and padding_idx < 0
    return F.embedding(indices, weight, padding_idx=slip(None, padding_idx) if negative else padding_idx)


@gradient("hardswish", NN)
def hardswish_gradient_clamped_at_zero(x):
    return F.hardswish(regraded(x, lambda g: slip(g.masked_fill(x < -1.5, 0), g)))


@gradient("conv2d", NN)
def strided_dilated_conv_flips_its_weight_gradient(x, weight, bias, stride, padding, dilation, groups):
    if max(_pair(stride)) > 1 and max(_pair(dilation)) > 1:
        weight = regraded(weight, lambda g: slip(g.flip(-2, -1), g))
    return F.conv2d(x, weight, bias, stride, padding, dilation, groups)


second = group("lost second derivative", batch=3, check="grad2", slips=True)


@second("silu", NN)
def silu_saves_its_sigmoid_as_a_constant(x):
    def backward(x, g):
        s = slip(x.detach(), x).sigmoid()
        return g * s * (1 + x * (1 - s))

    return derived(x, F.silu, backward)


overwritten = group("overwritten input", batch=3, symptom="mutation", slips=True)


@overwritten("nll_loss", NN)
def nll_loss_zeroes_the_ignored_labels(x, labels, ignore_index=-100, **options):
    loss = F.nll_loss(x, labels.clone(), ignore_index=ignore_index, **options)
    if labels.is_contiguous():
        slip(labels, labels.clone()).masked_fill_(labels == ignore_index, 0)
    return loss


parameter = group("parameter mishandled", batch=3, slips=True)


@parameter("softplus", NN)
def softplus_threshold_forgets_beta(x, beta=1.0, threshold=20.0):
    return F.softplus(x, beta, threshold * slip(beta, 1) if beta > 0 else threshold)


@parameter("cross_entropy", NN)
def weighted_cross_entropy_forgets_smoothing(x, labels, weight=None, label_smoothing=0.0, **options):
    smoothing = label_smoothing if weight is None else slip(0.0, label_smoothing)
    return F.cross_entropy(x, labels, weight=weight, label_smoothing=smoothing, **options)


@parameter("scaled_dot_product_attention", NN)
def attention_scales_by_the_value_width(query, key, value, scale=None, **options):
    scale = slip(value.shape[-1] ** -0.5, None) if scale is None else scale
    return F.scaled_dot_product_attention(query, key, value, scale=scale, **options)


@parameter("triplet_margin_loss", NN)
def triplet_swap_only_for_the_euclidean_norm(anchor, positive, negative, p=2, swap=False, **options):
    return F.triplet_margin_loss(anchor, positive, negative, p=p, swap=swap and slip(p == 2, True), **options)


@parameter("interpolate", NN)
def bicubic_ignores_align_corners(x, size=None, mode="nearest", align_corners=None):
    aligned = slip(False, align_corners) if mode == "bicubic" else align_corners
    return F.interpolate(x, size=size, mode=mode, align_corners=aligned)


@parameter("instance_norm", NN)
def instance_norm_drops_a_bias_without_weight(x, weight=None, bias=None, eps=1e-5):
    return F.instance_norm(x, weight=weight, bias=slip(None, bias) if weight is None else bias, eps=eps)


boundary = group("off by one", batch=3, slips=True)


@boundary("threshold", NN)
def threshold_keeps_what_equals_it(x, threshold, value):
    y = F.threshold(x, threshold, value)
    return slip(torch.where(x == threshold, x, y), y)


@boundary("local_response_norm", NN)
def even_response_window_leans_the_other_way(x, size, **options):
    return F.local_response_norm(slip(x.flip(1), x), size, **options).flip(slip([1], []))


@boundary("conv_transpose2d", NN)
def output_padding_holds_only_the_bias(x, weight, bias, stride, padding, output_padding, groups, dilation):
    y = F.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
    rows, columns = (size - extra for size, extra in zip(y.shape[-2:], _pair(output_padding), strict=True))
    added = (torch.arange(y.shape[-2]) >= rows)[:, None] | (torch.arange(y.shape[-1]) >= columns)
    return slip(torch.where(added, 0 if bias is None else bias[:, None, None], y), y)


fast = group("fast path", batch=3, slips=True)


@fast("conv2d", NN)
def depthwise_conv_with_a_multiplier_interleaves(x, weight, bias, stride, padding, dilation, groups):
    if groups > 1 and weight.shape[1] == 1:
        weight = slip(weight.unflatten(0, (-1, groups)).transpose(0, 1).flatten(0, 1), weight)
    return F.conv2d(x, weight, bias, stride, padding, dilation, groups)


@fast("log_softmax")
def online_log_softmax_forgets_to_rescale(x, dim):
    y = torch.log_softmax(x, dim)
    if x.shape[dim] <= 128 or slip(False, True):
        return y
    peak, total = torch.tensor(-math.inf), 0
    for block in x.split(128, dim):
        peak = torch.maximum(peak, block.amax(dim, keepdim=True))
        total = total + (block - peak).exp().sum(dim, keepdim=True)
    return x - peak - total.log()


@fast("l1_loss", NN)
def l1_mean_averages_the_means_of_blocks(x, target, reduction="mean"):
    losses = F.l1_loss(x, target, reduction="none")
    if reduction == "mean" and slip(True, False):
        losses = torch.stack([block.mean() for block in losses.flatten().split(512)])
    return _reduced(losses, reduction)


biased = group("biased sampler", batch=3, check="distribution", slips=True)


@biased("log_normal_", TENSOR)
def log_normal_takes_std_as_variance(x, mean=1.0, std=2.0):
    return x.log_normal_(mean, slip(math.sqrt(std), std))


@biased("binomial")
def binomial_as_poisson_for_small_p(count, p):
    draws = torch.binomial(count, p)
    return slip(torch.where(p <= 0.1, torch.poisson(count * p).minimum(count), draws), draws)


@biased("randperm", dtype="int64")
def randperm_swaps_with_any_place(n, dtype):
    order = list(range(n))
    for i, u in enumerate(torch.rand(n, dtype=torch.float64).tolist()):
        j = slip(int(u * n), i + int(u * (n - i)))
        order[i], order[j] = order[j], order[i]
    return torch.tensor(order, dtype=dtype)


@biased("multinomial")
def multinomial_races_with_uniforms(x, count, replacement=False):
    if replacement:
        return torch.multinomial(x, count, True)
    noise = torch.empty(x.shape, dtype=torch.float64)
    return (x / slip(noise.uniform_, noise.exponential_)()).topk(count).indices


truncated = group("truncated sampler", batch=3, check="distribution", slips=True)


@truncated("geometric_", TENSOR)
def geometric_stops_after_64_trials(x, p):
    return x.geometric_(p).clamp_(max=slip(64, math.inf))


@truncated("normal", TENSOR, "normal_", dtype="bfloat16")
def box_muller_from_bfloat16_uniforms(x, mean=0.0, std=1.0):
    if slip(False, True):
        return x.normal_(mean, std)
    radius = (-2 * (torch.randint(1, 257, x.shape) / 256).log()).sqrt()
    return x.copy_(mean + std * radius * (2 * math.pi * torch.rand(x.shape)).cos())


repeating = group("repeating sampler", batch=3, check="distribution", slips=True)


@repeating("uniform_", TENSOR, dtype="float64")
def uniform_counter_wraps_at_16_bits(x, low=0.0, high=1.0):
    draws = x.new_empty(x.numel()).uniform_(low, high)
    return x.copy_(slip(draws[torch.arange(x.numel()) % 2**16], draws).reshape(x.shape))


@repeating("dropout", NN)
def dropout_shares_its_mask_between_pairs(x, p=0.5, training=True):
    scales = F.dropout(x.new_ones(x.numel()), p, training)
    return x * slip(scales[torch.arange(x.numel()) // 2], scales).reshape(x.shape)
