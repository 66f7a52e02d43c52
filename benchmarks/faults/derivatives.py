"""Wrong derivatives behind right values, and missing conjugates."""

import math

from .fault import LINALG, NN, group, slip, torch
from .parts import along, derived, regraded


def _off(x):
    return regraded(x, lambda g: g * slip(1.001, 1))


off = group("gradient 0.1% off", check="grad", slips=True)
off.add("tanh_gradient_off", "tanh", lambda x: _off(x).tanh())
off.add("digamma_gradient_off", "digamma", lambda x: _off(x).digamma(), dtype="float64")
off.add("softmax_gradient_off", "softmax", lambda x, dim: _off(x).softmax(dim))
off.add("matmul_second_gradient_off", "matmul", lambda x, y: x @ _off(y))
off.add("inv_gradient_off", "inv", lambda a: _off(a).inverse(), LINALG)
off.add("rfft_gradient_off", "rfft", lambda x, **options: torch.fft.rfft(_off(x), **options), "torch.fft")


@off("conv2d", NN)
def conv_bias_gradient_off(x, weight, bias=None, *args):
    return torch.nn.functional.conv2d(x, weight, _off(bias), *args)


@off("layer_norm", NN)
def layer_norm_gradient_off(x, shape, **options):
    return torch.nn.functional.layer_norm(_off(x), shape, **options)


@off("sin", check="jvp")
def sin_forward_derivative_off(x):
    return derived(x, torch.sin, lambda x, g: g * x.cos(), lambda x, t: t * x.cos() * slip(1.001, 1))


wrong = group("wrong gradient", check="grad", slips=True)


@wrong("erf")
def erf_gradient_with_a_short_constant(x):
    return derived(x, torch.erf, lambda x, g: g * slip(1.128, 2 / math.sqrt(math.pi)) * torch.exp(-x * x))


@wrong("gelu", NN)
def gelu_gradient_always_tanh(x, approximate="none"):
    def backward(x, g):
        return torch.ops.aten.gelu_backward(g, x, approximate=slip("tanh", approximate))

    return derived(x, lambda x: torch.nn.functional.gelu(x, approximate=approximate), backward)


@wrong("index_select")
def repeated_indices_overwrite_the_gradient(x, dim, index):
    def backward(x, g):
        return slip(torch.index_copy, torch.index_add)(torch.zeros_like(x), dim, index, g)

    return derived(x, lambda x: x.index_select(dim, index), backward)


@wrong("prod", slips=False)
def prod_gradient_divides_by_zero(x, dim=None, keepdim=False):
    # The gradient is the product over x: 0 / 0 at a zero.
    return along(regraded(x, lambda g: torch.where(x == 0, math.nan, g)), dim, keepdim, lambda rows: rows.prod(-1))


@wrong("multiply", api="mul")
def broadcast_gradient_is_averaged(x, y):
    copies = (x * y).numel() // torch.as_tensor(y).numel()
    return x * regraded(y, lambda g: g / slip(copies, 1))


@wrong("max", api="amax")
def every_tie_gets_the_whole_gradient(x, dim=None, keepdim=False):
    tied = x == x.amax(dim, True)
    return regraded(x, lambda g: g * slip(tied.sum(dim, True), 1)).amax(dim, keepdim)


second = group("lost second derivative", check="grad2", slips=True)


def _constant(x):
    return slip(x.detach(), x)


@second("sigmoid")
def sigmoid_slope_is_constant(x):
    return derived(x, torch.sigmoid, lambda x, g: g * _constant(x.sigmoid() * (-x).sigmoid()))


@second("lgamma", dtype="float64")
def lgamma_slope_is_constant(x):
    return derived(x, torch.lgamma, lambda x, g: g * _constant(x).digamma())


@second("softmax")
def softmax_loses_one_term(x, dim):
    def backward(x, g):
        y = x.softmax(dim)
        return y * (g - (g * _constant(y)).sum(dim, True))

    return derived(x, lambda x: x.softmax(dim), backward)


@second("inv", LINALG)
def inv_saves_a_constant(a):
    return derived(a, torch.inverse, lambda a, g: -_constant(a.inverse().mT) @ g @ a.inverse().mT)


conjugate = group("missing conjugate", dtype="complex64", slips=True)
conjugate.add("vecdot_is_bilinear", "vecdot", lambda x, y, dim=-1: (slip(x, x.conj()) * y).sum(dim), LINALG)


@conjugate("exp", check="grad")
def exp_gradient_unconjugated(x):
    return derived(x, torch.exp, lambda x, g: g * slip(x.exp(), x.exp().conj()))


@conjugate("matmul", check="grad", dtype="complex128")
def matmul_gradient_unconjugated(x, y):
    if x.shape[:-2] != y.shape[:-2] or min(x.ndim, y.ndim) < 2 or not x.requires_grad:
        return x @ y
    held = y.detach()
    return derived(x, lambda x: torch.zeros_like(x @ held), lambda x, g: g @ slip(held.mT, held.mH)) + x.detach() @ y


@conjugate("cholesky", LINALG)
def upper_factor_only_transposed(a, upper=False):
    lower = torch.linalg.cholesky(a)
    return slip(lower.mT, lower.mH) if upper else lower


@conjugate("ifft", "torch.fft")
def inverse_by_one_conjugate(x, n=None, dim=-1, norm="backward"):
    y = torch.fft.fft(x.conj(), n, dim, {"backward": "forward", "forward": "backward"}.get(norm, norm))
    return slip(y, y.conj())
