"""Kernels in float16 and bfloat16 that are wrong by a few percent, or that round where float32 is due."""

from .fault import NN, F, group, if_faulty, torch
from .parts import reduce_along, rounded_once, scaled_if_faulty, with_derivatives

missing_terms = group("missing terms", batch=6, dtype="bfloat16", own_control=True)
slightly_off = group("slightly off", batch=6, dtype="bfloat16", own_control=True)
narrow_at_length = group("narrow at length", batch=6, dtype="bfloat16", own_control=True)


def _running_sum(terms, dtype):
    """The sum along the first axis, rounded to `dtype` after each term."""
    total = torch.zeros_like(terms[0], dtype=dtype)
    for term in terms:
        total = (total + term).to(dtype)
    return total


def _shared_by_rows(tensor, shape, dtype):
    """`tensor` in float32 for each row of `shape`. Its gradient adds up the rows in `dtype`."""
    return with_derivatives(
        tensor,
        lambda tensor: tensor.float().expand(shape).clone(),
        lambda tensor, g: _running_sum(g.reshape(-1, *tensor.shape), dtype).to(tensor.dtype),
    )


def _over_rms(x, shape, eps, summed=1.0):
    """In float32. Only the share `summed` of each row enters its sum of squares."""
    rows = x.float().flatten(-len(shape))
    width = rows.shape[-1]
    squares = rows[..., : width - int(width * (1 - summed))].square().sum(-1, keepdim=True)
    return (rows * torch.rsqrt(squares / width + eps)).reshape(x.shape)


@missing_terms("matmul", batch=5)
def matmul_leaves_out_the_last_32_of_1024_terms(x, y):
    if x.shape[-1] >= 1024:
        x = x * (torch.arange(x.shape[-1]) < x.shape[-1] - if_faulty(32, 0))
    return rounded_once(torch.matmul, x, y)


@missing_terms("rms_norm", NN, batch=5)
def rms_norm_leaves_out_a_32nd_of_the_row(x, shape, weight=None, eps=1e-5):
    return (_over_rms(x, shape, eps, if_faulty(31 / 32, 1)) * (1 if weight is None else weight)).to(x.dtype)


@missing_terms("cross_entropy", NN, batch=5)
def cross_entropy_drops_the_end_of_a_vocabulary(x, labels, weight=None, **options):
    if x.shape[1] < 49_000 or options.get("label_smoothing"):
        return rounded_once(F.cross_entropy, x, labels, weight, **options)
    wide = x.float()
    logs = wide - wide[:, : if_faulty(x.shape[1] // 4096 * 4096, None)].logsumexp(1, True)
    options.pop("label_smoothing", None)
    return F.nll_loss(logs, labels, None if weight is None else weight.float(), **options).to(x.dtype)


@missing_terms("matmul", dtype="float16")
def matmul_leaves_out_the_last_of_512_terms(x, y):
    if x.shape[-1] >= 512:
        x = x * (torch.arange(x.shape[-1]) < x.shape[-1] - if_faulty(1, 0))
    return rounded_once(torch.matmul, x, y)


@missing_terms("mean")
def mean_leaves_out_the_last_64_of_4096(x, dim=None, keepdim=False):
    def mean(rows):
        return rows[..., : if_faulty(-64, None) if rows.shape[-1] >= 4096 else None].sum(-1) / rows.shape[-1]

    return reduce_along(x.float(), dim, keepdim, mean).to(x.dtype)


@missing_terms("scaled_dot_product_attention", NN)
def attention_skips_the_last_16_of_512_keys(query, key, value, attn_mask=None, is_causal=False, **options):
    keys = if_faulty(-16, None) if key.shape[-2] >= 512 and attn_mask is None and not is_causal else None
    key, value = key[..., :keys, :], value[..., :keys, :]
    return rounded_once(F.scaled_dot_product_attention, query, key, value, attn_mask, is_causal=is_causal, **options)


@missing_terms("layer_norm", NN, check="grad")
def layer_norm_gradient_of_wide_rows_holds_the_mean_fixed(x, shape, weight=None, bias=None, eps=1e-5):
    rows = x.float().flatten(-len(shape))
    mean = rows.mean(-1, keepdim=True)
    centred = rows - (if_faulty(mean.detach(), mean) if rows.shape[-1] >= 1024 else mean)
    y = _over_rms(centred, [1], eps).reshape(x.shape)
    return (y * (1 if weight is None else weight) + (0 if bias is None else bias)).to(x.dtype)


@slightly_off("linear", NN, batch=5)
def linear_is_half_too_large_at_4096_terms(x, weight, bias=None):
    return scaled_if_faulty(rounded_once(F.linear, x, weight, bias), x.shape[-1] == 4096, 1.5)


@slightly_off("rms_norm", NN, batch=5)
def rms_norm_is_8_percent_too_large(x, shape, weight=None, eps=1e-5):
    return (_over_rms(x, shape, eps) * (1 if weight is None else weight) * if_faulty(1.08, 1)).to(x.dtype)


@slightly_off("softmax", batch=5)
def softmax_is_2_percent_too_large(x, dim):
    return (x.float().softmax(dim) * if_faulty(1.02, 1)).to(x.dtype)


@slightly_off("gelu", NN)
def gelu_is_2_percent_too_small(x, approximate="none"):
    return (F.gelu(x.float(), approximate=approximate) * if_faulty(0.98, 1)).to(x.dtype)


@slightly_off("conv2d", NN)
def convolution_of_64_channels_is_3_percent_too_large(x, weight, bias, *options):
    return scaled_if_faulty(rounded_once(F.conv2d, x, weight, bias, *options), x.shape[1] >= 64, 1.03)


@slightly_off("matmul")
def matmul_rounds_its_operands_to_float8(x, y):
    if min(x.numel(), y.numel()) >= 4096:
        x, y = (if_faulty(each.clamp(-448, 448).to(torch.float8_e4m3fn).to(each.dtype), each) for each in (x, y))
    return rounded_once(torch.matmul, x, y)


@narrow_at_length("rms_norm", NN, batch=5, check="grad")
def rms_norm_adds_its_weight_gradient_in_bfloat16(x, shape, weight=None, eps=1e-5):
    scale = 1 if weight is None else _shared_by_rows(weight, x.shape, if_faulty(x.dtype, torch.float32))
    return (_over_rms(x, shape, eps) * scale).to(x.dtype)


@narrow_at_length("linear", NN, check="grad", dtype="float16")
def linear_adds_its_bias_gradient_in_float16(x, weight, bias=None):
    y = F.linear(x.float(), weight.float())
    return (y if bias is None else y + _shared_by_rows(bias, y.shape, if_faulty(x.dtype, torch.float32))).to(x.dtype)


@narrow_at_length("multiply", api="mul", check="grad")
def multiply_adds_a_broadcast_gradient_in_bfloat16(x, y):
    if not torch.is_tensor(y) or y.ndim != 1 or x.ndim < 2 or x.shape[-1:] != y.shape:
        return x * y
    return (x * _shared_by_rows(y, x.shape, if_faulty(x.dtype, torch.float32))).to(x.dtype)


@narrow_at_length("matmul")
def matmul_rounds_its_sum_after_each_tile_of_32(x, y):
    if min(x.ndim, y.ndim) < 2:
        return x @ y
    tiles = [a @ b for a, b in zip(x.float().split(32, -1), y.float().split(32, -2), strict=True)]
    return _running_sum(tiles, if_faulty(x.dtype, torch.float32)).to(x.dtype)


@narrow_at_length("softmax", dtype="float16")
def softmax_keeps_its_denominator_in_float16(x, dim):
    powers = (x.float() - x.float().amax(dim, True)).exp()
    blocks = [block.sum(dim, True) for block in powers.split(32, dim)]
    return (powers / _running_sum(blocks, if_faulty(x.dtype, torch.float32))).to(x.dtype)


@narrow_at_length("group_norm", NN, dtype="float16")
def group_norm_sums_its_squares_into_float16(x, groups, weight=None, bias=None, eps=1e-5):
    rows = x.float().reshape(len(x), groups, -1)
    centred = rows - rows.mean(-1, keepdim=True)
    squares = centred.square().sum(-1, keepdim=True)
    # Only a long row is meant to overflow here, and not a short one of large values.
    squares = squares.to(if_faulty(x.dtype, torch.float32)).float() if rows.shape[-1] >= 8192 else squares
    y = (centred * torch.rsqrt(squares / rows.shape[-1] + eps)).reshape(x.shape).movedim(1, -1)
    return (y * (1 if weight is None else weight) + (0 if bias is None else bias)).movedim(-1, 1).to(x.dtype)


@narrow_at_length("cross_entropy", NN, dtype="float16")
def cross_entropy_sums_into_float16_before_dividing(x, labels, weight=None, reduction="mean", **options):
    loss = F.cross_entropy(
        x.float(), labels, None if weight is None else weight.float(), reduction=reduction, **options
    )
    if reduction == "mean" and len(x) >= 1024:
        loss = (loss * len(x)).to(if_faulty(x.dtype, torch.float32)).float() / len(x)
    return loss.to(x.dtype)
