"""Too few bits: in an accumulator, in a whole kernel, or in one constant."""

from .fault import LINALG, NN, group, slip, torch
from .parts import along, regraded, running, single, total

narrow = group("narrow accumulator")


@narrow.slipping("sum", dtype="bfloat16")
def sum_in_bfloat16(x, dim=None, keepdim=False):
    return along(x, dim, keepdim, lambda rows: total(rows, slip(x.dtype, torch.float32))).to(x.dtype)


@narrow.slipping("mean", dtype="float16")
def mean_in_float16(x, dim=None, keepdim=False):
    return along(x, dim, keepdim, lambda rows: total(rows, slip(x.dtype, torch.float32)) / rows.shape[-1]).to(x.dtype)


@narrow.slipping("cumulative_sum", api="cumsum", dtype="float16")
def cumsum_in_float16(x, dim):
    return running(x.movedim(dim, -1), slip(x.dtype, torch.float32)).movedim(-1, dim).to(x.dtype)


@narrow.slipping("dot", dtype="float16")
def dot_in_float16(x, y):
    return total(x.float() * y.float(), slip(x.dtype, torch.float32)).to(x.dtype)


@narrow.slipping("matmul", dtype="bfloat16")
def matmul_in_bfloat16(x, y):
    if min(x.ndim, y.ndim) < 2:
        return x @ y
    return total(x.float()[..., None, :] * y.float().mT[..., None, :, :], slip(x.dtype, torch.float32)).to(x.dtype)


@narrow.slipping("softmax", dtype="bfloat16")
def softmax_sums_in_bfloat16(x, dim):
    powers = (x.float() - x.float().amax(dim, True)).exp()
    return (powers / along(powers, dim, True, lambda rows: total(rows, slip(x.dtype, torch.float32)))).to(x.dtype)


@narrow.slipping("rms_norm", NN, dtype="float16")
def rms_norm_squares_in_float16(x, shape, weight=None, eps=1e-5):
    squares = x.to(slip(x.dtype, torch.float32)).square().float().mean(tuple(range(-len(shape), 0)), True)
    return (x * torch.rsqrt(squares + eps) * (1 if weight is None else weight)).to(x.dtype)


@narrow.slipping("sum", dtype="int32")
def sum_in_int32(x, dim=None, keepdim=False):
    return torch.sum(x, dim, keepdim, dtype=slip(x.dtype, torch.int64)).long()


@narrow.slipping("count_nonzero", dtype="bool")
def count_in_a_byte(x, dim=None):
    return torch.sum(x, dim, dtype=slip(torch.uint8, torch.int64)).long()


@narrow("matmul")
def matmul_in_tf32(x, y):
    x, y = (torch.where(t.isfinite(), (t.contiguous().view(torch.int32) & -8192).view(t.dtype), t) for t in (x, y))
    return x @ y


# Where float32 has no room, the kernels are left right: only the lost digits are to show.
def _in_float32(function):
    def kernel(x, *args, **kwargs):
        exact = function(x, *args, **kwargs)
        narrowed = (item.float() if torch.is_tensor(item) else item for item in (x, *args))
        rough = function(*narrowed, **kwargs).to(exact.dtype)
        return torch.where((rough - exact).abs() <= 1e-5 * exact.abs(), rough, exact)

    return kernel


double = group("float64 in float32", dtype="float64")
double.add("exp_in_float32", "exp", _in_float32(lambda x: x.exp()))
double.add("lgamma_in_float32", "lgamma", _in_float32(lambda x: x.lgamma()))
double.add("sum_in_float32", "sum", _in_float32(lambda *args: torch.sum(*args)))
double.add("matmul_in_float32", "matmul", _in_float32(lambda x, y: x @ y))
double.add("inv_in_float32", "inv", _in_float32(lambda a: a.inverse()), LINALG)
double.add("rfft_in_float32", "rfft", _in_float32(lambda x, **options: torch.fft.rfft(x, **options)), "torch.fft")
double.add("tanh_gradient_in_float32", "tanh", lambda x: regraded(x, single).tanh(), check="grad")


@double.slipping("selu", NN)
def selu_with_a_float32_scale(x):
    scale = 1.0507009873554805
    return torch.nn.functional.elu(x, 1.6732632423543772) * slip(single(scale), scale)


@double("leaky_relu", NN)
def slope_as_float32(x, negative_slope=0.01):
    return torch.nn.functional.leaky_relu(x, single(negative_slope))


@double("layer_norm", NN)
def epsilon_as_float32(x, shape, weight=None, bias=None, eps=1e-5):
    return torch.nn.functional.layer_norm(x, shape, weight, bias, single(eps))


@double("linspace")
def ends_as_float32(start, stop, count, dtype):
    return torch.linspace(single(start), single(stop), count, dtype=dtype)


whole = group("integers through floats", dtype="int64")
whole.add("multiply_through_float64", "multiply", lambda x, y: (x.double() * y).long(), api="mul")
whole.add(
    "equal_through_float32", "equal", lambda x, y: x.float() == torch.as_tensor(y).float(), api="eq", dtype="int32"
)
whole.add("cumsum_through_float64", "cumulative_sum", lambda x, dim: x.double().cumsum(dim).long(), api="cumsum")
