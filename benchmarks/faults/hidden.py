"""The second batch: faults that hide behind a size, a value, a dtype, a parameter, an operand or a batch entry."""

from .fault import LINALG, NN, group, slip, torch
from .parts import along, places, regraded, tailed

TENSOR = "torch.Tensor"


def _off(y, where, factor=1.01):
    return torch.where(torch.as_tensor(where), y * slip(factor, 1), y)


def _unwritten(y, block):
    """A blocked loop, taken from one block up, that leaves its remainder at zero."""
    return tailed(y, slip(torch.zeros_like(y), y), block) if y.numel() > block else y


blocked = group("blocked loop", batch=2, slips=True)
blocked.add("sigmoid_remainder_of_128", "sigmoid", lambda x: _unwritten(x.sigmoid(), 128))
blocked.add(
    "add_remainder_of_1024", "add", lambda x, y, alpha=1: _unwritten(x.add(y, alpha=alpha), 1024), dtype="float16"
)
blocked.add(
    "gradient_remainder_of_256", "tanh", lambda x: regraded(x, lambda g: _unwritten(g, 256)).tanh(), check="grad"
)
blocked.add("flip_remainder_of_256", "flip", lambda x, dims: _unwritten(x.flip(dims), 256))


@blocked("dot")
def dot_remainder_of_256(x, y):
    n = slip(len(x) // 256 * 256 or None, None)
    return torch.dot(x[:n], y[:n])


@blocked("argmax")
def argmax_forgets_the_block_offset(x, dim=None, keepdim=False):
    return x.argmax(dim, keepdim) % slip(1024, 2**62)


@blocked("cumulative_sum", api="cumsum")
def cumsum_drops_the_carry_at_1024(x, dim):
    return torch.cat([block.cumsum(dim) for block in x.split(slip(1024, 2**30), dim)], dim)


@blocked("matmul")
def matmul_column_remainder_of_32(x, y):
    z = x @ y
    n = z.shape[-1] if y.ndim > 1 and z.shape[-1] > 32 else 0
    return _off(z, torch.arange(n) >= n // 32 * 32, 0) if n else z


sized = group("size threshold", batch=2, slips=True)
sized.add("exp_is_rough_in_parallel", "exp", lambda x: _off(x.exp(), x.numel() > 32768, 1.001))
sized.add("mean_counts_in_int16", "mean", lambda x, *args: _off(x.mean(*args), x.numel() > 32767, -1))
sized.add("fft_of_long_primes", "fft", lambda x, **o: _off(torch.fft.fft(x, **o), x.shape[-1] > 128), "torch.fft")
sized.add("inv_beyond_16", "inv", lambda a: _off(a.inverse(), a.shape[-1] > 16), LINALG)


@sized("sort")
def sort_is_unstable_beyond_16(x, dim=-1, descending=False, stable=False):
    if x.shape[dim] <= slip(16, 2**62):
        return torch.sort(x, dim=dim, descending=descending, stable=stable)
    values, indices = torch.sort(x.flip(dim), dim=dim, descending=descending, stable=True)
    return values, x.shape[dim] - 1 - indices


@sized("conv2d", NN)
def conv_with_many_channels(x, weight, *args):
    return _off(torch.nn.functional.conv2d(x, weight, *args), weight.shape[1] > 16)


valued = group("value threshold", batch=2, slips=True)
valued.add("erf_piece_is_off", "erf", lambda x: _off(x.erf(), (x > 0.84375) & (x < 1.25), 1.0005))
valued.add(
    "i0_switches_too_soon", "i0", lambda x: _off(x.i0(), (x.abs() > 7.5) & (x.abs() < 8), 1.001), "torch.special"
)
valued.add("log_of_one_binade", "log", lambda x: _off(x.log(), (x >= 2**20) & (x < 2**24), 1.001), dtype="float64")
valued.add("round_adds_a_half", "round", lambda x: torch.where((x.abs() >= 2**23), slip(x + 0.5, x), x).round())

single = group("one of many", batch=2, slips=True)
single.add("atan_in_one_dtype", "atan", lambda x: _off(x.atan(), x.abs() > 20, 0.9), dtype="bfloat16")
single.add("polygamma_of_one_order", "polygamma", lambda n, x: _off(x.polygamma(n), (x < 0) & (n == 3), -1))
single.add("minimum_loses_the_second_nan", "minimum", lambda x, y: x.minimum(slip(torch.where(y.isnan(), x, y), y)))
single.add("pow_of_one_exponent", "pow", lambda x, y: _off(x**y, not torch.is_tensor(y) and y == -0.5, -1))


@single("matmul")
def last_batch_entry_repeats_the_first(x, y):
    z = x @ y
    return torch.cat([z[:-1], slip(z[:1], z[-1:])]) if z.ndim > 2 and len(z) > 2 else z


@single("cholesky", LINALG)
def batch_entries_after_the_fourth(a, upper=False):
    factor = torch.linalg.cholesky(a, upper=upper)
    return _off(factor, places(factor) >= 4 * a.shape[-1] ** 2)


@single("sum", symptom="shape")
def only_the_last_negative_axis_is_wrapped(x, dim=None, keepdim=False):
    return x.sum(slip(-dim - 2, dim) if isinstance(dim, int) and dim < -1 else dim, keepdim)


@single("softmax", dtype="float16")
def softmax_unshifted_on_inner_axes(x, dim):
    shift = x.amax(dim, True) if dim % x.ndim == x.ndim - 1 else slip(0, x.amax(dim, True))
    powers = (x.float() - shift).exp()
    return (powers / powers.sum(dim, True)).to(x.dtype)


whole = group("integers through floats", batch=2, dtype="int64", slips=True)
whole.add("max_through_float64", "max", lambda x, *args: slip(x.double(), x).amax(*args).long(), api="amax")
whole.add("argsort_keys_as_float32", "argsort", lambda x, **o: slip(x.float(), x).argsort(**o), dtype="int32")
whole.add("floor_divide_through_float64", "floor_divide", lambda x, y: (slip(x.double(), x) // y).long())


@whole("prod", dtype="int32")
def prod_through_float32(x, dim=None, keepdim=False):
    return along(x, dim, keepdim, lambda rows: slip(rows.float(), rows).prod(-1).long())


faint = group("sampler 1-2% off", batch=2, check="distribution", slips=True)
faint.add("randn_1_percent_wide", "randn", lambda size, dtype: torch.randn(size, dtype=dtype) * slip(1.01, 1))
faint.add(
    "bernoulli_1_percent_low", "bernoulli", lambda x, p=0.5: x.bernoulli_(p * slip(0.99, 1)), TENSOR, "bernoulli_"
)
faint.add("poisson_1_percent_high", "poisson", lambda rate: torch.poisson(rate * slip(1.01, 1)))


@faint("exponential_", TENSOR, dtype="float64")
def exponential_2_percent_slow(x, rate=1.0):
    return x.exponential_(rate * slip(0.98, 1))
