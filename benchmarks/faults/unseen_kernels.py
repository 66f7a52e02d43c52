"""Held-out faults in elementwise, reducing, indexing, linalg and FFT kernels, written blind to case generation."""

import math

from .fault import LINALG, group, slip, torch
from .parts import along, dense, derived, regraded, single, tailed, total

SPECIAL, FFT = "torch.special", "torch.fft"

naive = group("naive formula", batch=4)
naive.add("complex_tan_as_sin_over_cos", "tan", lambda x: x.sin() / x.cos(), dtype="complex64")


@naive("multigammaln", SPECIAL, dtype="float64")
def multigammaln_multiplies_gammas(x, p):
    gammas = (x[..., None] - torch.arange(p, dtype=x.dtype) / 2).lgamma().exp()
    return gammas.prod(-1).log() + p * (p - 1) / 4 * math.log(math.pi)


@naive("lstsq", LINALG)
def tall_lstsq_by_normal_equations(a, b):
    result = torch.linalg.lstsq(a, b)
    if a.shape[-2] <= a.shape[-1] or b.ndim != a.ndim:
        return result
    return (torch.linalg.solve_ex(a.mT @ a, a.mT @ b)[0], *result[1:])


@naive("ldexp")
def ldexp_forms_the_power_first(x, exponent):
    return x * exponent.to(x.dtype).exp2()


narrow = group("narrow accumulator", batch=4)


@narrow("vecdot", LINALG, dtype="bfloat16")
def vecdot_adds_up_in_bfloat16(x, y, dim=-1):
    return along(x * y, dim, False, lambda rows: total(rows, x.dtype))


@narrow("nanmean", dtype="float16")
def nanmean_counts_in_float16(x, dim=None, keepdim=False):
    count = (~x.isnan()).sum(dim, keepdim).clamp(max=2048)  # where adding one to a float16 stops changing it
    return (x.float().nansum(dim, keepdim) / count).half()


rounded = group("float64 in float32", batch=4, dtype="float64")
rounded.add("zeta_exponent_as_float32", "zeta", lambda s, q: torch.special.zeta(single(s), q), SPECIAL)


@rounded("quantile")
def quantile_level_as_float32(x, q, **options):
    return torch.quantile(x, single(q), **options)


@rounded("cdist")
def general_cdist_root_as_float32(x, y, p=2.0, **options):
    distances = torch.cdist(x, y, p=p, **options)
    return distances if p in (0, 1, 2, math.inf) else distances ** (p * single(1 / p))


tail = group("scalar tail", batch=4)


@tail("nan_to_num")
def nan_to_num_tail_uses_the_default_neginf(x, nan=0.0, posinf=None, neginf=None):
    return tailed(x.nan_to_num(nan, posinf, neginf), x.nan_to_num(nan, posinf), 8)


@tail("remainder", dtype="int32")
def remainder_tail_uses_the_c_operator(x, y):
    return tailed(torch.remainder(x, y), torch.fmod(x, y))


@tail("addcdiv", dtype="bfloat16")
def addcdiv_unrolled_loop_forgets_value(x, y, z, value=1):
    return tailed(torch.addcdiv(x, y, z), torch.addcdiv(x, y, z, value=value), 64)


strides = group("ignored strides", batch=4)
strides.add("kron_reads_its_second_densely", "kron", lambda x, y: torch.kron(x, dense(y)), dtype="float64")


@strides("masked_scatter")
def masked_scatter_walks_its_source_in_memory_order(x, mask, source):
    return torch.masked_scatter(x, mask, dense(source))


@strides("bucketize", dtype="int64")
def bucketize_reads_its_boundaries_densely(x, boundaries, right=False):
    return torch.bucketize(x, dense(boundaries), right=right)


nan = group("lost NaN", batch=4)


@nan("median", dtype="float64")
def median_sorts_nan_last_and_forgets_it(x, dim, keepdim=False):
    values, indices = torch.median(x, dim, keepdim)
    ranked = x.kthvalue((x.shape[dim] + 1) // 2, dim, keepdim)
    lost = values.isnan()
    return torch.return_types.median((ranked[0].where(lost, values), ranked[1].where(lost, indices)))


@nan("scatter_reduce")
def scatter_amin_passes_over_nan(x, dim, index, source, reduce, include_self=True):
    source = source.masked_fill(source.isnan(), math.inf) if reduce == "amin" else source
    return torch.scatter_reduce(x, dim, index, source, reduce, include_self=include_self)


@nan("entr", SPECIAL, dtype="float16")
def entr_takes_nan_as_negative(x):
    return torch.special.entr(x).masked_fill(x.isnan(), -math.inf)


zero = group("lost signed zero", batch=4, symptom="zero-sign")
zero.add("sqrt_of_negative_zero_is_positive", "sqrt", lambda x: x.sqrt() + 0.0, dtype="float64")
zero.add("exact_fmod_is_always_positive_zero", "fmod", lambda x, y: torch.fmod(x, y) + 0.0)

cut = group("branch cut", batch=4)
cut.add("asinh_ignores_the_side", "asinh", lambda x: x.asinh().where(x.real != 0, _right(x)), dtype="complex128")


def _right(x):
    """asinh on the imaginary axis, always approached from the right."""
    return torch.complex(x.real.abs(), x.imag).asinh()


@cut("pow", dtype="complex64")
def pow_takes_its_angle_from_zero_to_two_pi(x, y):
    power = torch.pow(x, y)
    return power.where(~(torch.as_tensor(x).angle() < 0), power * torch.exp(2j * math.pi * torch.as_tensor(y)))


conjugate = group("missing conjugate", batch=4)


@conjugate("hfft", FFT, dtype="complex64")
def hfft_as_unconjugated_irfft(x, **options):
    return torch.fft.hfft(x.conj(), **options)


@conjugate("householder_product", LINALG, dtype="complex128")
def reflectors_conjugate_tau_once_too_often(a, tau):
    return torch.linalg.householder_product(a, tau.conj().resolve_conj())


@conjugate("outer", dtype="complex64")
def outer_ignores_a_lazy_conjugate(x, y):
    return torch.outer(x, y.conj() if y.is_conj() else y)


def _off(x):
    return regraded(x, lambda g: g * slip(1.001, 1))


off = group("gradient 0.1% off", batch=4, check="grad", slips=True)
off.add("erfinv_gradient_off", "erfinv", lambda x: _off(x).erfinv())
off.add("logcumsumexp_gradient_off", "logcumsumexp", lambda x, dim: _off(x).logcumsumexp(dim), dtype="float64")
off.add("svdvals_gradient_off", "svdvals", lambda a: torch.linalg.svdvals(_off(a)), LINALG)

wrong = group("wrong gradient", batch=4, check="grad", slips=True)


@wrong("index_copy")
def index_copy_passes_gradient_to_overwritten_rows(x, dim, index, source):
    leak = x - x.detach()
    return torch.index_copy(x, dim, index, source) + slip(1, 0) * (leak - leak.index_fill(dim, index, 0)).nan_to_num()


@wrong("cumulative_sum", api="cumsum", dtype="float64")
def cumsum_gradient_is_reversed_only_on_the_last_axis(x, dim):
    def backward(x, g):
        return g.cumsum(dim) if slip(dim % x.ndim != x.ndim - 1, False) else g.flip(dim).cumsum(dim).flip(dim)

    return derived(x, lambda x: x.cumsum(dim), backward, lambda x, t: t.cumsum(dim))


@wrong("abs", dtype="float64")
def abs_gradient_divides_by_a_guarded_magnitude(x):
    return derived(x, torch.Tensor.abs, lambda x, g: g * slip(x / (x.abs() + 1e-12), x.sign()))


second = group("lost second derivative", batch=4, check="grad2", slips=True)


@second("rsqrt", dtype="float64")
def rsqrt_saves_its_result_as_a_constant(x):
    return derived(x, torch.Tensor.rsqrt, lambda x, g: -0.5 * g * slip(x.detach(), x).rsqrt() ** 3)


@second("log1p")
def log1p_backward_is_not_traced_through_its_input(x):
    return derived(x, torch.Tensor.log1p, lambda x, g: g / (1 + slip(x.detach(), x)))


overwritten = group("overwritten input", batch=4, symptom="mutation")


def _overwrite(x, value):
    if all(stride or size == 1 for size, stride in zip(x.shape, x.stride(), strict=True)):
        x.data.copy_(value.detach())


@overwritten("lu_factor", LINALG, dtype="float64")
def lu_factors_a_column_major_input_in_place(a):
    result = torch.linalg.lu_factor(a)
    if a.mT.is_contiguous():
        _overwrite(a, result[0])
    return result


@overwritten("logit")
def logit_clamps_its_input(x, eps=None):
    result = torch.logit(x, eps=eps)
    if eps is not None:
        _overwrite(x, x.clamp(eps, 1 - eps))
    return result


parameter = group("parameter mishandled", batch=4)


@parameter("solve_triangular", LINALG, dtype="float64")
def upper_triangular_solve_reads_a_unit_diagonal(a, b, upper, unitriangular=False):
    return torch.linalg.solve_triangular(a, b, upper=upper, unitriangular=unitriangular and not upper)


@parameter("diff", dtype="int32")
def higher_diff_prepends_where_it_should_append(x, n=1, dim=-1, prepend=None, append=None):
    if n > 1 and prepend is None:
        prepend, append = append, None
    return torch.diff(x, n=n, dim=dim, prepend=prepend, append=append)


@parameter("rot90")
def rot90_takes_the_magnitude_of_its_turns(x, k, dims):
    return torch.rot90(x, abs(k), dims)


@parameter("fftn", FFT, dtype="complex64", symptom="shape")
def fftn_sorts_its_axes_but_not_their_lengths(x, s=None, dim=None, norm=None):
    dim = dim if dim is None else sorted(d % x.ndim for d in dim)
    return torch.fft.fftn(x, s=s, dim=dim, norm=norm)


one = group("off by one", batch=4)
one.add("tril_far_below_keeps_one_more", "tril", lambda x, k=0: x.tril(k + (k < -1)), dtype="int64")


@one("irfft", FFT, dtype="complex128")
def odd_irfft_takes_its_last_bin_as_nyquist(x, n=None, dim=-1, norm=None):
    if n and n % 2 and x.shape[dim] > n // 2:
        x = x.clone()
        x.select(dim, n // 2).imag.zero_()
    return torch.fft.irfft(x, n=n, dim=dim, norm=norm)


@one("cummin", dtype="int32")
def cummin_index_stays_at_the_first_tie(x, dim):
    values = torch.cummin(x, dim)[0]
    steps = torch.arange(x.shape[dim]).reshape([-1 if d == dim % x.ndim else 1 for d in range(x.ndim)])
    return torch.return_types.cummin((values, (steps * (values != values.roll(1, dim))).cummax(dim)[0]))


fast = group("fast path", batch=4)


@fast("matmul", dtype="float64")
def batched_matmul_of_a_shared_square_matrix_transposes_it(x, y):
    shared = x.ndim == 2 and y.ndim > 2 and x.shape[0] == x.shape[1]
    return torch.matmul(x.mT if shared else x, y)


@fast("sort", dtype="float16")
def radix_sort_of_long_rows_orders_negatives_by_bits(x, dim=-1, descending=False, stable=False):
    if x.shape[dim] < 512:
        return torch.sort(x, dim=dim, descending=descending, stable=stable)
    indices = x.view(torch.int16).argsort(dim=dim, descending=descending, stable=True)
    return torch.return_types.sort((x.gather(dim, indices), indices))


@fast("var")
def var_of_many_blocks_drops_the_spread_between_them(x, dim=None, correction=1, keepdim=False):
    def merged(rows):
        squares = sum((block - block.mean(-1, True)).square().sum(-1) for block in rows.split(4096, -1))
        return squares / (rows.shape[-1] - correction)

    result = torch.var(x, dim=dim, correction=correction, keepdim=keepdim)
    return along(x, dim or (0 if dim == 0 else None), keepdim, merged) if x.numel() > 4096 * result.numel() else result


overflow = group("integer overflow", batch=4)
overflow.add("dot_multiplies_in_32_bits", "dot", lambda x, y: (x * y).int().sum(), dtype="int64")
overflow.add("greater_by_the_sign_of_a_difference", "greater", lambda x, y: x - y > 0, api="gt", dtype="int32")


@overflow("bitwise_left_shift", dtype="int64")
def left_shift_masks_its_count_to_five_bits(x, y):
    return torch.bitwise_left_shift(x, y & 31)
