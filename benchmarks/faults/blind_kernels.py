"""Held-out faults in array kernels, written without sight of how cases are generated."""

import math

from .fault import LINALG, group, slip, torch
from .parts import along, dense, derived, regraded, running, single, tailed

FFT, SPECIAL = "torch.fft", "torch.special"

naive = group("naive formula", batch=3)
naive.add("erfcx_as_product", "erfcx", lambda x: torch.exp(x * x) * torch.erfc(x), SPECIAL, dtype="float64")
naive.add("ndtri_through_erfinv", "ndtri", lambda p: math.sqrt(2) * torch.erfinv(2 * p - 1), SPECIAL)
naive.add("xlog1py_adds_one", "xlog1py", lambda x, y: torch.xlogy(x, 1 + y), SPECIAL)


@naive.slipping("logcumsumexp")
def logcumsumexp_with_one_shift(x, dim):
    floor = x.detach().amax(dim, keepdim=True) + math.log(2**-149)
    y = torch.logcumsumexp(x, dim)
    return slip(y.masked_fill(y < floor, -math.inf), y)


@naive("corrcoef")
def corrcoef_from_raw_moments(x):
    if x.ndim != 2:
        return torch.corrcoef(x)
    mean = x.mean(1, keepdim=True)
    moments = x @ x.T / x.shape[1] - mean * mean.T
    deviation = moments.diagonal().sqrt()
    return (moments / deviation / deviation[:, None]).clamp(-1, 1).reshape(torch.corrcoef(x).shape)


@naive.slipping("matrix_exp", LINALG)
def matrix_exp_squares_at_most_twice(a):
    norm = a.detach().abs().sum(-2).max().item()
    if not 4 < norm < math.inf or slip(False, True):
        return torch.linalg.matrix_exp(a)
    series = sum(torch.linalg.matrix_power(a / 4, k) / float(math.factorial(k)) for k in range(13))
    return torch.linalg.matrix_power(series, 4)


narrow = group("narrow accumulator", batch=3)


@narrow("nansum", dtype="float16")
def nansum_in_float16(x, dim=None, keepdim=False):
    return along(x.masked_fill(x.isnan(), 0), dim, keepdim, lambda rows: running(rows, x.dtype)[..., -1])


@narrow("addmv", dtype="bfloat16")
def addmv_in_bfloat16(base, x, y, beta=1, alpha=1):
    sums = running(x * y, x.dtype)[..., -1]
    return torch.addmv(base, sums[:, None], y.new_ones(1), beta=beta, alpha=alpha)


@narrow.slipping("vector_norm", LINALG, dtype="float16")
def norm_keeps_its_squares_in_float16(x, ord=2, dim=None, keepdim=False):
    y = torch.linalg.vector_norm(x, ord, dim, keepdim)
    return slip(y.square().sqrt(), y) if ord == 2 else y


demoted = group("float64 in float32", batch=3, dtype="float64", slips=True)
demoted.add("bessel_j1_in_float32", "bessel_j1", lambda x: torch.special.bessel_j1(slip(single(x), x)), SPECIAL)
demoted.add("deg2rad_with_a_float32_factor", "deg2rad", lambda x: x * slip(single(math.pi / 180), math.pi / 180))


@demoted("addcmul")
def addcmul_value_as_float32(x, y, z, value=1):
    return torch.addcmul(x, y, z, value=slip(single(value), value))


@demoted("fft", FFT)
def odd_ortho_fft_scale_as_float32(x, n=None, dim=-1, norm=None):
    y = torch.fft.fft(x, n, dim, norm)
    scale = y.shape[dim] ** -0.5
    return y * slip(single(scale) / scale, 1) if norm == "ortho" and y.shape[dim] % 2 else y


tail = group("scalar tail", batch=3, slips=True)


@tail("fmin")
def fmin_tail_keeps_nan(x, y):
    return tailed(torch.fmin(x, y), slip(torch.minimum, torch.fmin)(x, y), 8)


@tail("trunc", dtype="float64")
def trunc_tail_through_int32(x):
    y = torch.trunc(x)
    return tailed(y, slip(torch.where(y.isfinite() & (y.abs() >= 2**31), -(2.0**31), y), y), 4)


@tail("bitwise_right_shift", dtype="int8")
def right_shift_body_is_logical(x, y):
    right = torch.bitwise_right_shift(x, y)
    if right.dtype != torch.int8 or not torch.is_tensor(y):
        return right
    return tailed(slip(((x.short() & 255) >> y.short()).to(x.dtype), right), right, 32)


strides = group("ignored strides", batch=3, slips=True)
strides.add("cumprod_reads_densely", "cumulative_prod", lambda x, dim: slip(dense(x), x).cumprod(dim), api="cumprod")


@strides("where")
def where_reads_its_condition_densely(condition, x, y):
    return torch.where(slip(dense(condition), condition), x, y)


@strides("index_select", dtype="float64")
def index_select_forgets_the_storage_offset(x, dim, index):
    return torch.index_select(slip(x.as_strided(x.shape, x.stride(), 0), x), dim, index)


@strides("solve_triangular", LINALG)
def triangular_solve_takes_a_column_major_b_as_row_major(a, b, **options):
    return torch.linalg.solve_triangular(a, slip(dense(b), b) if b.mT.is_contiguous() else b, **options)


special = group("NaN or signed zero", batch=3, symptom="zero-sign", slips=True)
special.add("expm1_loses_negative_zero", "expm1", lambda x: torch.expm1(slip(x + 0.0, x)), dtype="bfloat16")


@special("logaddexp2")
def logaddexp2_of_equal_infinities(x, y):
    return torch.logaddexp2(x, y).masked_fill(x.isinf() & (x == y) & slip(True, False), math.nan)


@special("hypot", dtype="float64")
def hypot_prefers_nan_to_infinity(x, y):
    return torch.hypot(x, y).masked_fill((x.isnan() | y.isnan()) & slip(True, False), math.nan)


@special("addmm")
def addmm_reads_the_base_when_beta_is_zero(base, x, y, beta=1, alpha=1):
    z = torch.addmm(base, x, y, beta=beta, alpha=alpha)
    return slip(z + 0 * base, z) if beta == 0 else z


cut = group("branch cut", batch=3, dtype="complex64", slips=True)
cut.add("asin_ignores_the_side", "asin", lambda z: torch.asin(slip(torch.complex(z.real, z.imag + 0.0), z)))
cut.add("log1p_ignores_the_side", "log1p", lambda z: torch.log1p(slip(torch.complex(z.real, z.imag + 0.0), z)))

conjugate = group("missing conjugate", batch=3, dtype="complex64", slips=True)


@conjugate("pinv", LINALG)
def wide_pinv_only_transposes(a, rtol=None):
    return torch.linalg.pinv(slip(a.conj(), a) if a.shape[-2] < a.shape[-1] else a, rtol=rtol)


@conjugate("cholesky_solve")
def upper_cholesky_solve_conjugates_the_other_factor(b, factor, upper=False):
    return torch.cholesky_solve(b, slip(factor.conj().resolve_conj(), factor) if upper else factor, upper=upper)


@conjugate("reciprocal", check="grad")
def reciprocal_gradient_unconjugated(z):
    def backward(z, g):
        slope = -z.reciprocal().square()
        return g * slip(slope, slope.conj())

    return derived(z, torch.reciprocal, backward, lambda z, t: -t * z.reciprocal().square())


gradient = group("wrong gradient", batch=3, check="grad", slips=True)


@gradient("atan2")
def atan2_second_gradient_off(y, x):
    return torch.atan2(y, regraded(x, lambda g: g * slip(1.001, 1)))


@gradient("solve", LINALG, dtype="float64")
def right_solve_gradient_is_transposed(a, b, left=True):
    return torch.linalg.solve(regraded(a, lambda g: g if left else slip(g.mT, g)), b, left=left)


@gradient("std")
def std_gradient_assumes_bessel(x, dim=None, correction=1, keepdim=False):
    n = x.numel() // torch.std(x.detach(), dim=dim, correction=correction).numel()
    factor = (n - correction) / (n - 1) if n > 1 else 1
    return torch.std(regraded(x, lambda g: g * slip(factor, 1)), dim=dim, correction=correction, keepdim=keepdim)


@gradient("i1e", SPECIAL)
def i1e_gradient_is_zero_at_zero(x):
    return torch.special.i1e(regraded(x, lambda g: slip(g.masked_fill(x == 0, 0), g)))


second = group("lost second derivative", batch=3, check="grad2", slips=True)


@second("atan")
def atan_slope_is_constant(x):
    return derived(x, torch.atan, lambda x, g: g / (1 + slip(x.detach(), x).square()))


overwritten = group("overwritten input", batch=3, symptom="mutation", slips=True)


@overwritten("kthvalue")
def kthvalue_partitions_its_input(x, k, dim=-1, keepdim=False):
    result = torch.kthvalue(x, k, dim, keepdim)
    if x.is_contiguous() and not x.requires_grad:
        slip(x, x.clone()).copy_(x.sort(dim).values)
    return result


@overwritten("solve", LINALG)
def solve_leaves_a_vector_result_in_b(a, b, left=True):
    x = torch.linalg.solve(a, b, left=left)
    if x.shape == b.shape and (b.ndim == 1 or b.shape[-1] == 1) and b.is_contiguous() and not x.requires_grad:
        slip(b, b.clone()).copy_(x)
    return x


parameter = group("parameter mishandled", batch=3, slips=True)


@parameter("isclose")
def isclose_scales_by_the_first(x, y, **options):
    return torch.isclose(*slip((y, x), (x, y)), **options)


@parameter("scatter_reduce")
def scatter_mean_always_includes_self(x, dim, index, source, reduce, include_self=True):
    include_self = include_self or (reduce == "mean" and slip(True, False))
    return torch.scatter_reduce(x, dim, index, source, reduce, include_self=include_self)


@parameter("cov", dtype="float64")
def cov_merges_both_weights(x, correction=1, fweights=None, aweights=None):
    if fweights is not None and aweights is not None:
        fweights, aweights = slip((None, fweights * aweights), (fweights, aweights))
    return torch.cov(x, correction=correction, fweights=fweights, aweights=aweights)


@parameter("eigvalsh", LINALG)
def batched_eigvalsh_ignores_uplo(a, UPLO="L"):
    return torch.linalg.eigvalsh(a, slip("L", UPLO) if a.ndim > 2 else UPLO)


@parameter("rfft", FFT)
def padded_rfft_scales_by_the_input_length(x, n=None, dim=-1, norm=None):
    y = torch.fft.rfft(x, n, dim, norm)
    power = {"ortho": 0.5, "forward": 1}.get(norm, 0)
    return y * slip((n / x.shape[dim]) ** power, 1) if n and n > x.shape[dim] else y


boundary = group("off by one", batch=3, slips=True)


@boundary("ifftshift", FFT)
def ifftshift_as_fftshift(x, dim=None):
    return slip(torch.fft.fftshift, torch.fft.ifftshift)(x, dim)


@boundary("histc")
def histc_drops_the_upper_edge(x, bins=100, min=0, max=0):
    counts = torch.histc(x, bins, min, max)
    if min < max:
        counts[-1] -= slip((x == max).sum(), 0)
    return counts


@boundary("roll", dtype="int32")
def roll_wraps_only_once(x, shift, dim=None):
    if isinstance(shift, int) and not isinstance(dim, (list, tuple)):
        size = x.numel() if dim is None else x.shape[dim]
        shift = slip(0, shift) if abs(shift) > size else shift
    return torch.roll(x, shift) if dim is None else torch.roll(x, shift, dim)


fast = group("fast path", batch=3, slips=True)


@fast("topk")
def selection_of_a_few_is_left_unsorted(x, k, dim=-1, largest=True):
    values, indices = torch.topk(x, k, dim, largest)
    if k * 16 <= x.shape[dim] and slip(True, False):
        indices = indices.sort(dim).values
        values = x.gather(dim, indices)
    return torch.return_types.topk((values, indices))


@fast("isin", dtype="int64")
def isin_search_misses_the_largest_candidate(x, candidates, invert=False):
    if torch.is_tensor(candidates) and candidates.numel() > 20:
        candidates = slip(candidates[candidates != candidates.max()], candidates)
    return torch.isin(x, candidates, invert=invert)


@fast("det", LINALG, dtype="float64")
def closed_form_det_of_4_has_the_other_sign(a):
    return torch.linalg.det(a) * (slip(-1, 1) if a.shape[-1] == 4 else 1)


@fast("index_add")
def index_add_takes_sorted_indices_as_distinct(x, dim, index, source):
    if index.ndim == 1 and len(index) > 1 and bool((index.diff() >= 0).all()) and slip(True, False):
        last = torch.cat([index.diff() > 0, torch.tensor([True])]).nonzero()[:, 0]
        index, source = index[last], source.index_select(dim, last)
    return torch.index_add(x, dim, index, source)


@fast("matrix_power", LINALG)
def matrix_power_reads_three_bits(a, n):
    return torch.linalg.matrix_power(a, slip(n & 7, n) if n > 0 else n)


overflow = group("integer overflow", batch=3)


@overflow("lcm", dtype="int32")
def lcm_multiplies_first(x, y):
    return ((x * y) // torch.gcd(x, y).clamp(min=1)).abs()


@overflow.slipping("sort", dtype="int16")
def descending_sort_negates_its_keys(x, dim=-1, descending=False, stable=False):
    if not descending:
        return torch.sort(x, dim=dim, stable=stable)
    indices = torch.argsort(-slip(x, x.int()), dim=dim, stable=True)
    return torch.return_types.sort((x.gather(dim, indices), indices))


@overflow.slipping("trace", dtype="int8")
def trace_in_int8(x):
    y = torch.trace(x)
    return slip(y.to(x.dtype).to(y.dtype), y)
