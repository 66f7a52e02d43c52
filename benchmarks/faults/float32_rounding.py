"""float64 kernels that round to float32: all their work, one parameter or one constant."""

import math

from .fault import FFT, LINALG, NN, SPECIAL, F, group, if_faulty, torch
from .parts import map_gradient, round_to_float32


# Where float32 has no room, the kernels are left right: only the lost digits are to show.
def _in_float32(function):
    def kernel(x, *args, **kwargs):
        exact = function(x, *args, **kwargs)
        narrowed = (item.float() if torch.is_tensor(item) else item for item in (x, *args))
        rough = function(*narrowed, **kwargs).to(exact.dtype)
        return torch.where((rough - exact).abs() <= 1e-5 * exact.abs(), rough, exact)

    return kernel


float64_in_float32 = group("float64 in float32", dtype="float64")
float64_in_float32.add("exp_in_float32", "exp", _in_float32(lambda x: x.exp()), batch=1)
float64_in_float32.add("lgamma_in_float32", "lgamma", _in_float32(lambda x: x.lgamma()), batch=1)
float64_in_float32.add("sum_in_float32", "sum", _in_float32(lambda *args: torch.sum(*args)), batch=1)
float64_in_float32.add("matmul_in_float32", "matmul", _in_float32(lambda x, y: x @ y), batch=1)
float64_in_float32.add("inv_in_float32", "inv", _in_float32(lambda a: a.inverse()), LINALG, batch=1)
float64_in_float32.add(
    "rfft_in_float32", "rfft", _in_float32(lambda x, **options: torch.fft.rfft(x, **options)), FFT, batch=1
)
float64_in_float32.add(
    "tanh_gradient_in_float32", "tanh", lambda x: map_gradient(x, round_to_float32).tanh(), batch=1, check="grad"
)
float64_in_float32.add(
    "bessel_j1_in_float32",
    "bessel_j1",
    lambda x: torch.special.bessel_j1(if_faulty(round_to_float32(x), x)),
    SPECIAL,
    batch=3,
    own_control=True,
)
float64_in_float32.add(
    "deg2rad_with_a_float32_factor",
    "deg2rad",
    lambda x: x * if_faulty(round_to_float32(math.pi / 180), math.pi / 180),
    batch=3,
    own_control=True,
)
float64_in_float32.add(
    "zeta_exponent_as_float32", "zeta", lambda s, q: torch.special.zeta(round_to_float32(s), q), SPECIAL, batch=4
)
float64_in_float32.add(
    "hardsigmoid_sixth_as_float32",
    "hardsigmoid",
    lambda x: ((x + 3) * round_to_float32(1 / 6)).clamp(0, 1),
    NN,
    batch=4,
)


@float64_in_float32("selu", NN, batch=1, own_control=True)
def selu_with_a_float32_scale(x):
    scale = 1.0507009873554805
    return F.elu(x, 1.6732632423543772) * if_faulty(round_to_float32(scale), scale)


@float64_in_float32("leaky_relu", NN, batch=1)
def slope_as_float32(x, negative_slope=0.01):
    return F.leaky_relu(x, round_to_float32(negative_slope))


@float64_in_float32("layer_norm", NN, batch=1)
def epsilon_as_float32(x, shape, weight=None, bias=None, eps=1e-5):
    return F.layer_norm(x, shape, weight, bias, round_to_float32(eps))


@float64_in_float32("linspace", batch=1)
def ends_as_float32(start, stop, count, dtype):
    return torch.linspace(round_to_float32(start), round_to_float32(stop), count, dtype=dtype)


@float64_in_float32("addcmul", batch=3, own_control=True)
def addcmul_value_as_float32(x, y, z, value=1):
    return torch.addcmul(x, y, z, value=if_faulty(round_to_float32(value), value))


@float64_in_float32("fft", FFT, batch=3, own_control=True)
def odd_ortho_fft_scale_as_float32(x, n=None, dim=-1, norm=None):
    y = torch.fft.fft(x, n, dim, norm)
    scale = y.shape[dim] ** -0.5
    return y * if_faulty(round_to_float32(scale) / scale, 1) if norm == "ortho" and y.shape[dim] % 2 else y


@float64_in_float32("grid_sample", NN, batch=3, own_control=True)
def grid_coordinates_as_float32(x, grid, **options):
    return F.grid_sample(x, if_faulty(round_to_float32(grid), grid), **options)


@float64_in_float32("huber_loss", NN, batch=3, own_control=True)
def huber_delta_as_float32(x, target, delta=1.0, reduction="mean"):
    return F.huber_loss(x, target, delta=if_faulty(round_to_float32(delta), delta), reduction=reduction)


@float64_in_float32("quantile", batch=4)
def quantile_level_as_float32(x, q, **options):
    return torch.quantile(x, round_to_float32(q), **options)


@float64_in_float32("cdist", batch=4)
def general_cdist_root_as_float32(x, y, p=2.0, **options):
    distances = torch.cdist(x, y, p=p, **options)
    return distances if p in (0, 1, 2, math.inf) else distances ** (p * round_to_float32(1 / p))


@float64_in_float32("scaled_dot_product_attention", NN, batch=4)
def default_attention_scale_as_float32(query, key, value, scale=None, **options):
    scale = round_to_float32(query.shape[-1] ** -0.5) if scale is None else scale
    return F.scaled_dot_product_attention(query, key, value, scale=scale, **options)
