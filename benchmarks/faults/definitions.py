"""Kernels that compute something else than the operator's definition says, or ignore or misapply a parameter."""

from .fault import FFT, LINALG, NN, F, group, if_faulty, torch

misread_definition = group("misread definition")
misread_definition.add(
    "floor_divide_truncates", "floor_divide", lambda x, y: x.div(y, rounding_mode="trunc"), batch=1, dtype="int32"
)
misread_definition.add(
    "remainder_follows_the_dividend", "remainder", lambda x, y: torch.fmod(x, y), batch=1, dtype="int64"
)
misread_definition.add(
    "gcd_keeps_a_sign", "gcd", lambda x, y: torch.where(y == 0, x, torch.gcd(x, y)), batch=1, dtype="int32"
)
misread_definition.add(
    "right_shift_of_the_magnitude",
    "bitwise_right_shift",
    lambda x, y: x.sign() * (x.abs() >> y),
    batch=1,
    dtype="int32",
)
misread_definition.add("logical_and_of_bits", "logical_and", lambda x, y: (x & y) != 0, batch=1, dtype="int8")
misread_definition.add(
    "floor_through_int32", "floor", lambda x: torch.where(x.isfinite(), x.floor().clamp(-(2**31), 2**31), x), batch=1
)
misread_definition.add(
    "searchsorted_always_left", "searchsorted", lambda row, x, right=False: torch.searchsorted(row, x), batch=1
)
misread_definition.add(
    "mean_widens", "mean", lambda x, *args: x.float().mean(*args), batch=1, dtype="float16", symptom="dtype"
)
misread_definition.add("sum_squeezes", "sum", lambda x, *args: x.sum(*args).squeeze(), batch=1, symptom="shape")


@misread_definition("argsort", batch=1, own_control=True)
def descending_by_reversal(x, dim=-1, descending=False, stable=False):
    if descending and if_faulty(True, False):
        return torch.argsort(x, dim=dim, stable=stable).flip(dim)
    return torch.argsort(x, dim=dim, descending=descending, stable=stable)


@misread_definition("avg_pool2d", NN, batch=1)
def pool_always_counts_padding(x, size, stride=None, padding=0, ceil_mode=False, counts=True, divisor=None):
    return F.avg_pool2d(x, size, stride, padding, ceil_mode, True, divisor)


@misread_definition("index_select", batch=1, check="raises", symptom="accepted")
def indices_are_clamped(x, dim, index):
    return x.index_select(dim, index.clamp(0, x.shape[dim] - 1))


parameter_mishandled = group("parameter mishandled", own_control=True)


@parameter_mishandled("isclose", batch=3)
def isclose_scales_by_the_first(x, y, **options):
    return torch.isclose(*if_faulty((y, x), (x, y)), **options)


@parameter_mishandled("scatter_reduce", batch=3)
def scatter_mean_always_includes_self(x, dim, index, source, reduce, include_self=True):
    include_self = include_self or (reduce == "mean" and if_faulty(True, False))
    return torch.scatter_reduce(x, dim, index, source, reduce, include_self=include_self)


@parameter_mishandled("cov", batch=3, dtype="float64")
def cov_merges_both_weights(x, correction=1, fweights=None, aweights=None):
    if fweights is not None and aweights is not None:
        fweights, aweights = if_faulty((None, fweights * aweights), (fweights, aweights))
    return torch.cov(x, correction=correction, fweights=fweights, aweights=aweights)


@parameter_mishandled("eigvalsh", LINALG, batch=3)
def batched_eigvalsh_ignores_uplo(a, UPLO="L"):
    return torch.linalg.eigvalsh(a, if_faulty("L", UPLO) if a.ndim > 2 else UPLO)


@parameter_mishandled("rfft", FFT, batch=3)
def padded_rfft_scales_by_the_input_length(x, n=None, dim=-1, norm=None):
    y = torch.fft.rfft(x, n, dim, norm)
    power = {"ortho": 0.5, "forward": 1}.get(norm, 0)
    return y * if_faulty((n / x.shape[dim]) ** power, 1) if n and n > x.shape[dim] else y


@parameter_mishandled("softplus", NN, batch=3)
def softplus_threshold_forgets_beta(x, beta=1.0, threshold=20.0):
    return F.softplus(x, beta, threshold * if_faulty(beta, 1) if beta > 0 else threshold)


@parameter_mishandled("cross_entropy", NN, batch=3)
def weighted_cross_entropy_forgets_smoothing(x, labels, weight=None, label_smoothing=0.0, **options):
    smoothing = label_smoothing if weight is None else if_faulty(0.0, label_smoothing)
    return F.cross_entropy(x, labels, weight=weight, label_smoothing=smoothing, **options)


@parameter_mishandled("scaled_dot_product_attention", NN, batch=3)
def attention_scales_by_the_value_width(query, key, value, scale=None, **options):
    scale = if_faulty(value.shape[-1] ** -0.5, None) if scale is None else scale
    return F.scaled_dot_product_attention(query, key, value, scale=scale, **options)


@parameter_mishandled("triplet_margin_loss", NN, batch=3)
def triplet_swap_only_for_the_euclidean_norm(anchor, positive, negative, p=2, swap=False, **options):
    return F.triplet_margin_loss(anchor, positive, negative, p=p, swap=swap and if_faulty(p == 2, True), **options)


@parameter_mishandled("interpolate", NN, batch=3)
def bicubic_ignores_align_corners(x, size=None, mode="nearest", align_corners=None):
    aligned = if_faulty(False, align_corners) if mode == "bicubic" else align_corners
    return F.interpolate(x, size=size, mode=mode, align_corners=aligned)


@parameter_mishandled("instance_norm", NN, batch=3)
def instance_norm_drops_a_bias_without_weight(x, weight=None, bias=None, eps=1e-5):
    return F.instance_norm(x, weight=weight, bias=if_faulty(None, bias) if weight is None else bias, eps=eps)


@parameter_mishandled("solve_triangular", LINALG, batch=4, dtype="float64", own_control=False)
def upper_triangular_solve_reads_a_unit_diagonal(a, b, upper, unitriangular=False):
    return torch.linalg.solve_triangular(a, b, upper=upper, unitriangular=unitriangular and not upper)


@parameter_mishandled("diff", batch=4, dtype="int32", own_control=False)
def higher_diff_prepends_where_it_should_append(x, n=1, dim=-1, prepend=None, append=None):
    if n > 1 and prepend is None:
        prepend, append = append, None
    return torch.diff(x, n=n, dim=dim, prepend=prepend, append=append)


@parameter_mishandled("rot90", batch=4, own_control=False)
def rot90_takes_the_magnitude_of_its_turns(x, k, dims):
    return torch.rot90(x, abs(k), dims)


@parameter_mishandled("fftn", FFT, batch=4, dtype="complex64", symptom="shape", own_control=False)
def fftn_sorts_its_axes_but_not_their_lengths(x, s=None, dim=None, norm=None):
    dim = dim if dim is None else sorted(d % x.ndim for d in dim)
    return torch.fft.fftn(x, s=s, dim=dim, norm=norm)


@parameter_mishandled("avg_pool2d", NN, batch=4, own_control=False)
def ceil_mode_pool_drops_the_divisor(x, kernel, stride, padding, ceil_mode, count_include_pad, divisor):
    return F.avg_pool2d(x, kernel, stride, padding, ceil_mode, count_include_pad, None if ceil_mode else divisor)


@parameter_mishandled("binary_cross_entropy_with_logits", NN, batch=4, own_control=False)
def positive_weight_scales_both_terms(x, target, weight=None, pos_weight=None, reduction="mean"):
    if pos_weight is not None:
        weight = pos_weight if weight is None else weight * pos_weight
    return F.binary_cross_entropy_with_logits(x, target, weight=weight, reduction=reduction)


@parameter_mishandled("scaled_dot_product_attention", NN, batch=4, dtype="float16", own_control=False)
def grouped_attention_tiles_its_heads(query, key, value, enable_gqa=False, **options):
    if enable_gqa:
        key, value = (torch.cat([v] * (query.shape[-3] // v.shape[-3]), -3) for v in (key, value))
    return F.scaled_dot_product_attention(query, key, value, **options)


@parameter_mishandled("normalize", NN, batch=4, dtype="float64", own_control=False)
def normalize_adds_eps_to_the_norm(x, p=2.0, dim=1, eps=1e-12):
    return x / (x.norm(p, dim, keepdim=True) + eps)


@parameter_mishandled("embedding_bag", NN, batch=4, own_control=False)
def bag_mean_counts_the_padding(indices, weight, offsets, mode="mean", per_sample_weights=None, padding_idx=None):
    if mode == "mean" and padding_idx is not None:
        weight, padding_idx = weight.index_fill(0, torch.tensor(padding_idx % len(weight)), 0), None
    return F.embedding_bag(
        indices, weight, offsets, mode=mode, per_sample_weights=per_sample_weights, padding_idx=padding_idx
    )
