"""Held-out faults in layers, losses and samplers, written blind to case generation."""

import math

from .fault import NN, group, slip, torch
from .parts import dense, derived, regraded, single, tailed, total

TENSOR = "torch.Tensor"
F = torch.nn.functional if torch else None


def _reduced(losses, reduction):
    return losses if reduction == "none" else getattr(losses, reduction)()


naive = group("naive formula", batch=4)


@naive("cosine_similarity", NN)
def cosine_multiplies_the_squared_norms(x, y, dim=1, eps=1e-8):
    x, y = torch.broadcast_tensors(x, y)
    squares = [v.square().sum(dim).clamp(min=eps * eps) for v in (x, y)]
    return (x * y).sum(dim) / (squares[0] * squares[1]).sqrt()


@naive("multilabel_soft_margin_loss", NN)
def multilabel_loss_takes_the_log_of_a_sigmoid(x, target, weight=None, reduction="mean"):
    losses = -(target * x.sigmoid().log() + (1 - target) * (1 - x.sigmoid()).log())
    return _reduced((losses if weight is None else losses * weight).mean(-1), reduction)


narrow = group("narrow accumulator", batch=4)


@narrow("linear", NN, dtype="float16")
def linear_keeps_split_sums_in_float16(x, weight, bias=None):
    if weight.ndim != 2:
        return F.linear(x, weight, bias)
    parts = [F.linear(a, b) for a, b in zip(x.split(8, -1), weight.split(8, -1), strict=True)]
    sums = total(torch.stack(parts, -1), x.dtype)
    return sums if bias is None else sums + bias


@narrow("kl_div", NN, dtype="bfloat16")
def kl_div_adds_up_in_bfloat16(x, target, log_target=False, reduction="mean"):
    losses = F.kl_div(x, target, log_target=log_target, reduction="none")
    if reduction == "none":
        return losses
    return total(losses.flatten(), x.dtype) / {"sum": 1, "mean": losses.numel(), "batchmean": len(x)}[reduction]


rounded = group("float64 in float32", batch=4, dtype="float64")
rounded.add("hardsigmoid_sixth_as_float32", "hardsigmoid", lambda x: ((x + 3) * single(1 / 6)).clamp(0, 1), NN)


@rounded("scaled_dot_product_attention", NN)
def default_attention_scale_as_float32(query, key, value, scale=None, **options):
    scale = single(query.shape[-1] ** -0.5) if scale is None else scale
    return F.scaled_dot_product_attention(query, key, value, scale=scale, **options)


tail = group("scalar tail", batch=4)


@tail("prelu", NN)
def prelu_tail_uses_the_first_slope(x, weight):
    return tailed(F.prelu(x, weight), F.prelu(x, weight.flatten()[:1]), 8)


strides = group("ignored strides", batch=4)


@strides("grid_sample", NN)
def grid_sample_reads_its_grid_densely(x, grid, **options):
    return F.grid_sample(x, dense(grid), **options)


@strides("batch_norm", NN, dtype="float64")
def batch_norm_reads_its_running_variance_densely(x, mean, var, **options):
    return F.batch_norm(x, mean, var if var is None else dense(var), **options)


nan = group("lost NaN", batch=4)


@nan("hardtanh", NN, dtype="bfloat16")
def hardtanh_clamps_nan_to_its_floor(x, min_val=-1.0, max_val=1.0):
    return F.hardtanh(x, min_val, max_val).masked_fill(x.isnan(), min_val)


@nan("margin_ranking_loss", NN)
def ranking_hinge_takes_nan_as_satisfied(x, y, target, margin=0.0, reduction="mean"):
    losses = F.margin_ranking_loss(x, y, target, margin=margin, reduction="none")
    return _reduced(losses.masked_fill(losses.isnan(), 0), reduction)


def _off(x):
    return regraded(x, lambda g: g * slip(1.001, 1))


off = group("gradient 0.1% off", batch=4, check="grad", slips=True)
off.add("glu_gradient_off", "glu", lambda x, dim=-1: F.glu(_off(x), dim), NN)


@off("scaled_dot_product_attention", NN)
def attention_key_gradient_off(query, key, value, **options):
    return F.scaled_dot_product_attention(query, _off(key), value, **options)


wrong = group("wrong gradient", batch=4, check="grad", slips=True)


@wrong("smooth_l1_loss", NN)
def smooth_l1_target_gradient_has_the_sign_of_the_input(x, target, **options):
    return F.smooth_l1_loss(x, regraded(target, lambda g: slip(-g, g)), **options)


@wrong("leaky_relu", NN)
def leaky_relu_gradient_branches_on_its_result(x, negative_slope=0.01):
    def function(x):
        return x.where(x > 0, x * negative_slope)

    return derived(x, function, lambda x, g: g.where(slip(function(x), x) > 0, g * negative_slope))


@wrong("pad", NN, dtype="float64")
def reflected_padding_returns_no_gradient(x, widths, mode="constant", value=None):
    padded = F.pad(x, widths, mode=mode, value=value)
    if mode != "reflect" or min(widths) < 0:
        return padded
    inner = F.pad(torch.ones_like(x), widths)
    return regraded(padded, lambda g: g * slip(inner, 1))


second = group("lost second derivative", batch=4, check="grad2", slips=True)


@second("softmin", NN, dtype="float64")
def softmin_saves_its_result_as_a_constant(x, dim):
    def backward(x, g):
        y = (-slip(x.detach(), x)).softmax(dim)
        return y * ((g * y).sum(dim, True) - g)

    return derived(x, lambda x: (-x).softmax(dim), backward)


overwritten = group("overwritten input", batch=4, symptom="mutation")


@overwritten("rms_norm", NN, dtype="bfloat16")
def weighted_rms_norm_stages_in_its_input(x, shape, weight=None, eps=None):
    result = F.rms_norm(x, shape, weight=weight, eps=eps)
    if weight is not None and x.is_contiguous():
        x.data.copy_(F.rms_norm(x.detach(), shape, eps=eps))
    return result


parameter = group("parameter mishandled", batch=4)


@parameter("avg_pool2d", NN)
def ceil_mode_pool_drops_the_divisor(x, kernel, stride, padding, ceil_mode, count_include_pad, divisor):
    return F.avg_pool2d(x, kernel, stride, padding, ceil_mode, count_include_pad, None if ceil_mode else divisor)


@parameter("binary_cross_entropy_with_logits", NN)
def positive_weight_scales_both_terms(x, target, weight=None, pos_weight=None, reduction="mean"):
    if pos_weight is not None:
        weight = pos_weight if weight is None else weight * pos_weight
    return F.binary_cross_entropy_with_logits(x, target, weight=weight, reduction=reduction)


@parameter("scaled_dot_product_attention", NN, dtype="float16")
def grouped_attention_tiles_its_heads(query, key, value, enable_gqa=False, **options):
    if enable_gqa:
        key, value = (torch.cat([v] * (query.shape[-3] // v.shape[-3]), -3) for v in (key, value))
    return F.scaled_dot_product_attention(query, key, value, **options)


@parameter("normalize", NN, dtype="float64")
def normalize_adds_eps_to_the_norm(x, p=2.0, dim=1, eps=1e-12):
    return x / (x.norm(p, dim, keepdim=True) + eps)


@parameter("embedding_bag", NN)
def bag_mean_counts_the_padding(indices, weight, offsets, mode="mean", per_sample_weights=None, padding_idx=None):
    if mode == "mean" and padding_idx is not None:
        weight, padding_idx = weight.index_fill(0, torch.tensor(padding_idx % len(weight)), 0), None
    return F.embedding_bag(
        indices, weight, offsets, mode=mode, per_sample_weights=per_sample_weights, padding_idx=padding_idx
    )


one = group("off by one", batch=4)


@one("adaptive_avg_pool2d", NN, dtype="float64")
def adaptive_window_rounds_its_end_down(x, output_size):
    for dim, count in zip((-2, -1), F.adaptive_avg_pool2d(x, output_size).shape[-2:], strict=True):
        starts = [i * x.shape[dim] // count for i in range(count + 1)]
        x = torch.stack(
            [x.narrow(dim, starts[i], max(starts[i + 1] - starts[i], 1)).mean(dim) for i in range(count)], dim
        )
    return x


@one("ctc_loss", NN)
def ctc_stops_a_frame_late_in_padded_sequences(log_probs, targets, input_lengths, target_lengths, **options):
    lengths = (torch.as_tensor(input_lengths) + 1).clamp(max=len(log_probs))
    return F.ctc_loss(log_probs, targets, lengths, torch.as_tensor(target_lengths), **options)


fast = group("fast path", batch=4)


@fast("conv2d", NN, dtype="bfloat16")
def pointwise_conv_puts_no_bias_in_the_padding(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1):
    y = F.conv2d(x, weight, bias, stride, padding, dilation, groups)
    if weight.shape[-2:] != (1, 1):
        return y
    return y * F.conv2d(x.new_ones(1, *x.shape[-2:]), x.new_ones(1, 1, 1, 1), None, stride, padding)


@fast("interpolate", NN)
def bilinear_halving_averages_even_with_aligned_corners(x, size=None, mode="nearest", align_corners=None):
    y = F.interpolate(x, size=size, mode=mode, align_corners=align_corners)
    halved = mode == "bilinear" and x.shape[2:] == tuple(2 * n for n in y.shape[2:])
    return F.avg_pool2d(x, 2) if halved else y


@fast("layer_norm", NN, dtype="float16")
def wide_layer_norm_uses_the_default_eps(x, shape, weight=None, bias=None, eps=1e-5):
    return F.layer_norm(x, shape, weight=weight, bias=bias, eps=1e-5 if math.prod(shape) >= 256 else eps)


overflow = group("integer overflow", batch=4)


@overflow("adaptive_max_pool2d", NN)
def pool_indices_in_16_bits(x, output_size, return_indices):
    values, indices = F.adaptive_max_pool2d_with_indices(x, output_size)
    return (values, indices.short().long()) if return_indices else values


biased = group("biased sampler", batch=4, check="distribution")


@biased("cauchy_", TENSOR)
def cauchy_scales_its_median_too(x, median=0.0, sigma=1.0):
    return x.cauchy_(median=median * sigma, sigma=sigma)


@biased("poisson", dtype="float64")
def poisson_rejection_branch_rounds_to_nearest(rate):
    return torch.poisson(rate) + ((rate >= 10) & (torch.rand_like(rate) < 0.5))


@biased("dropout", NN, dtype="float16")
def dropout_rate_in_sixty_fourths(x, p=0.5, training=True):
    if not training or p in (0, 1):
        return F.dropout(x, p=p, training=training)
    return x * (torch.randint(64, x.shape) >= int(p * 64)) / (1 - p)


truncated = group("truncated sampler", batch=4, check="distribution")


@truncated("log_normal_", TENSOR, dtype="float64")
def log_normal_ziggurat_has_no_tail(x, mean=1.0, std=2.0):
    z = torch.randn(x.shape, dtype=x.dtype)
    while (far := z.abs() > 3.4426).any():  # the edge of the base strip, with 128 strips
        z = torch.randn_like(z).where(far, z)
    return x.copy_((mean + std * z).exp())


@truncated("randint", dtype="int32")
def randint_never_draws_its_largest(low, high, size, dtype):
    return torch.randint(low, max(high - 1, low + 1), size, dtype=dtype)


repeating = group("repeating sampler", batch=4, check="distribution")


@repeating("exponential_", TENSOR)
def exponential_threads_share_a_stream(x, rate=1.0):
    if x.numel() < 32768:  # too few to be split between threads
        return x.exponential_(rate)
    half = x.new_empty((x.numel() + 1) // 2).exponential_(rate)
    return x.copy_(half.repeat(2)[: x.numel()].reshape(x.shape))


@repeating("normal", TENSOR, "normal_", dtype="bfloat16")
def normal_pairs_are_mirror_images(x, mean=0.0, std=1.0):
    z = torch.randn((x.numel() + 1) // 2)
    return x.copy_(mean + std * torch.stack([z, -z], -1).flatten()[: x.numel()].reshape(x.shape))
