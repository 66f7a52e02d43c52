"""Kernels that lose or make a NaN, mishandle an infinity, or lose the sign of a zero."""

import math

from .fault import NN, SPECIAL, F, group, if_faulty, torch
from .parts import reduce_losses


def _without_nan(x, stand_in=-math.inf):
    return torch.where(x.isnan(), stand_in, x)


nan_or_infinity = group("NaN or infinity")
nan_or_infinity.add("maximum_by_comparison", "maximum", lambda x, y: torch.where(x > y, x, y), batch=1)
nan_or_infinity.add("max_passes_over_nan", "max", lambda x, *args: _without_nan(x).amax(*args), api="amax", batch=1)
nan_or_infinity.add(
    "clip_by_fmax", "clip", lambda x, min=None, max=None: _without_nan(x).clamp(min, max), api="clamp", batch=1
)
nan_or_infinity.add("relu_by_comparison", "relu", lambda x: torch.where(x > 0, x, 0), NN, batch=1, dtype="float16")
nan_or_infinity.add("greater_as_not_at_most", "greater", lambda x, y: ~(x <= y), api="gt", batch=1)
nan_or_infinity.add(
    "argmin_passes_over_nan", "argmin", lambda x, **options: _without_nan(x, math.inf).argmin(**options), batch=1
)
nan_or_infinity.add("cummax_passes_over_nan", "cummax", lambda x, dim: _without_nan(x).cummax(dim), batch=1)
nan_or_infinity.add("pool_passes_over_nan", "max_pool2d", lambda x, *a: F.max_pool2d(_without_nan(x), *a), NN, batch=1)
nan_or_infinity.add(
    "sigmoid_clamps_nan_away", "sigmoid", lambda x: _without_nan(x, -88.0).sigmoid(), batch=1, dtype="bfloat16"
)


@nan_or_infinity("logaddexp2", batch=3, symptom="zero-sign", own_control=True)
def logaddexp2_of_equal_infinities(x, y):
    return torch.logaddexp2(x, y).masked_fill(x.isinf() & (x == y) & if_faulty(True, False), math.nan)


@nan_or_infinity("hypot", batch=3, dtype="float64", symptom="zero-sign", own_control=True)
def hypot_prefers_nan_to_infinity(x, y):
    return torch.hypot(x, y).masked_fill((x.isnan() | y.isnan()) & if_faulty(True, False), math.nan)


@nan_or_infinity("addmm", batch=3, symptom="zero-sign", own_control=True)
def addmm_reads_the_base_when_beta_is_zero(base, x, y, beta=1, alpha=1):
    z = torch.addmm(base, x, y, beta=beta, alpha=alpha)
    return if_faulty(z + 0 * base, z) if beta == 0 else z


@nan_or_infinity("softshrink", NN, batch=3, symptom="zero-sign", own_control=True)
def softshrink_turns_nan_into_zero(x, lambd=0.5):
    return F.softshrink(if_faulty(x.masked_fill(x.isnan(), 0), x), lambd)


@nan_or_infinity("max_pool2d", NN, batch=3, symptom="zero-sign", own_control=True)
def max_pool_starts_from_the_lowest_finite(x, kernel_size, stride, padding, dilation, ceil_mode):
    y = F.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode)
    return if_faulty(y.clamp(min=torch.finfo(x.dtype).min), y)


@nan_or_infinity("median", batch=4, dtype="float64")
def median_sorts_nan_last_and_forgets_it(x, dim, keepdim=False):
    values, indices = torch.median(x, dim, keepdim)
    ranked = x.kthvalue((x.shape[dim] + 1) // 2, dim, keepdim)
    lost = values.isnan()
    return torch.return_types.median((ranked[0].where(lost, values), ranked[1].where(lost, indices)))


@nan_or_infinity("scatter_reduce", batch=4)
def scatter_amin_passes_over_nan(x, dim, index, source, reduce, include_self=True):
    source = source.masked_fill(source.isnan(), math.inf) if reduce == "amin" else source
    return torch.scatter_reduce(x, dim, index, source, reduce, include_self=include_self)


@nan_or_infinity("entr", SPECIAL, batch=4, dtype="float16")
def entr_takes_nan_as_negative(x):
    return torch.special.entr(x).masked_fill(x.isnan(), -math.inf)


@nan_or_infinity("hardtanh", NN, batch=4, dtype="bfloat16")
def hardtanh_clamps_nan_to_its_floor(x, min_val=-1.0, max_val=1.0):
    return F.hardtanh(x, min_val, max_val).masked_fill(x.isnan(), min_val)


@nan_or_infinity("margin_ranking_loss", NN, batch=4)
def ranking_hinge_takes_nan_as_satisfied(x, y, target, margin=0.0, reduction="mean"):
    losses = F.margin_ranking_loss(x, y, target, margin=margin, reduction="none")
    return reduce_losses(losses.masked_fill(losses.isnan(), 0), reduction)


lost_signed_zero = group("lost signed zero", symptom="zero-sign")
lost_signed_zero.add("negative_by_subtraction", "negative", lambda x: 0.0 + (0.0 - x), api="neg", batch=1)
lost_signed_zero.add("abs_by_comparison", "abs", lambda x: torch.where(x < 0, -x, x), batch=1)
lost_signed_zero.add("ceil_through_an_integer", "ceil", lambda x: x.ceil() + 0.0, batch=1, dtype="float64")
lost_signed_zero.add(
    "signbit_by_comparison", "signbit", lambda x: (x < 0) | (x.isnan() & x.signbit()), batch=1, symptom=""
)
lost_signed_zero.add("copysign_by_comparison", "copysign", lambda x, y: torch.copysign(x, y + 0.0), batch=1, symptom="")
lost_signed_zero.add("reciprocal_of_zero_is_positive", "reciprocal", lambda x: 1 / (x + 0.0), batch=1, symptom="")
lost_signed_zero.add(
    "expm1_loses_negative_zero",
    "expm1",
    lambda x: torch.expm1(if_faulty(x + 0.0, x)),
    batch=3,
    dtype="bfloat16",
    own_control=True,
)
lost_signed_zero.add("sqrt_of_negative_zero_is_positive", "sqrt", lambda x: x.sqrt() + 0.0, batch=4, dtype="float64")
lost_signed_zero.add("exact_fmod_is_always_positive_zero", "fmod", lambda x, y: torch.fmod(x, y) + 0.0, batch=4)
