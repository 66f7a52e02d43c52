"""Right values with wrong derivatives: 0.1% off, by a wrong rule, or by a rule that autograd cannot trace."""

import math

from .fault import FFT, LINALG, NN, SPECIAL, F, group, if_faulty, torch
from .parts import as_pair, map_gradient, reduce_along, with_derivatives


def _gradient_off(x):
    return map_gradient(x, lambda g: g * if_faulty(1.001, 1))


gradient_off = group("gradient 0.1% off", check="grad", own_control=True)
gradient_off.add("tanh_gradient_off", "tanh", lambda x: _gradient_off(x).tanh(), batch=1)
gradient_off.add("digamma_gradient_off", "digamma", lambda x: _gradient_off(x).digamma(), batch=1, dtype="float64")
gradient_off.add("softmax_gradient_off", "softmax", lambda x, dim: _gradient_off(x).softmax(dim), batch=1)
gradient_off.add("matmul_second_gradient_off", "matmul", lambda x, y: x @ _gradient_off(y), batch=1)
gradient_off.add("inv_gradient_off", "inv", lambda a: _gradient_off(a).inverse(), LINALG, batch=1)
gradient_off.add(
    "rfft_gradient_off", "rfft", lambda x, **options: torch.fft.rfft(_gradient_off(x), **options), FFT, batch=1
)
gradient_off.add("erfinv_gradient_off", "erfinv", lambda x: _gradient_off(x).erfinv(), batch=4)
gradient_off.add(
    "logcumsumexp_gradient_off",
    "logcumsumexp",
    lambda x, dim: _gradient_off(x).logcumsumexp(dim),
    batch=4,
    dtype="float64",
)
gradient_off.add("svdvals_gradient_off", "svdvals", lambda a: torch.linalg.svdvals(_gradient_off(a)), LINALG, batch=4)
gradient_off.add("glu_gradient_off", "glu", lambda x, dim=-1: F.glu(_gradient_off(x), dim), NN, batch=4)


@gradient_off("conv2d", NN, batch=1)
def conv_bias_gradient_off(x, weight, bias=None, *args):
    return F.conv2d(x, weight, _gradient_off(bias), *args)


@gradient_off("layer_norm", NN, batch=1)
def layer_norm_gradient_off(x, shape, **options):
    return F.layer_norm(_gradient_off(x), shape, **options)


@gradient_off("sin", batch=1, check="jvp")
def sin_forward_derivative_off(x):
    return with_derivatives(x, torch.sin, lambda x, g: g * x.cos(), lambda x, t: t * x.cos() * if_faulty(1.001, 1))


@gradient_off("atan2", batch=3)
def atan2_second_gradient_off(y, x):
    return torch.atan2(y, map_gradient(x, lambda g: g * if_faulty(1.001, 1)))


@gradient_off("group_norm", NN, batch=3)
def group_norm_weight_gradient_off(x, groups, weight=None, **options):
    return F.group_norm(x, groups, weight=map_gradient(weight, lambda g: g * if_faulty(1.001, 1)), **options)


@gradient_off("scaled_dot_product_attention", NN, batch=4)
def attention_key_gradient_off(query, key, value, **options):
    return F.scaled_dot_product_attention(query, _gradient_off(key), value, **options)


wrong_gradient = group("wrong gradient", check="grad", own_control=True)


@wrong_gradient("erf", batch=1)
def erf_gradient_with_a_short_constant(x):
    return with_derivatives(x, torch.erf, lambda x, g: g * if_faulty(1.128, 2 / math.sqrt(math.pi)) * torch.exp(-x * x))


@wrong_gradient("gelu", NN, batch=1)
def gelu_gradient_always_tanh(x, approximate="none"):
    def backward(x, g):
        return torch.ops.aten.gelu_backward(g, x, approximate=if_faulty("tanh", approximate))

    return with_derivatives(x, lambda x: F.gelu(x, approximate=approximate), backward)


@wrong_gradient("index_select", batch=1)
def repeated_indices_overwrite_the_gradient(x, dim, index):
    def backward(x, g):
        return if_faulty(torch.index_copy, torch.index_add)(torch.zeros_like(x), dim, index, g)

    return with_derivatives(x, lambda x: x.index_select(dim, index), backward)


@wrong_gradient("prod", batch=1, own_control=False)
def prod_gradient_divides_by_zero(x, dim=None, keepdim=False):
    # The gradient is the product over x: 0 / 0 at a zero.
    return reduce_along(
        map_gradient(x, lambda g: torch.where(x == 0, math.nan, g)), dim, keepdim, lambda rows: rows.prod(-1)
    )


@wrong_gradient("multiply", api="mul", batch=1)
def broadcast_gradient_is_averaged(x, y):
    copies = (x * y).numel() // torch.as_tensor(y).numel()
    return x * map_gradient(y, lambda g: g / if_faulty(copies, 1))


@wrong_gradient("max", api="amax", batch=1)
def every_tie_gets_the_whole_gradient(x, dim=None, keepdim=False):
    tied = x == x.amax(dim, True)
    return map_gradient(x, lambda g: g * if_faulty(tied.sum(dim, True), 1)).amax(dim, keepdim)


@wrong_gradient("solve", LINALG, batch=3, dtype="float64")
def right_solve_gradient_is_transposed(a, b, left=True):
    return torch.linalg.solve(map_gradient(a, lambda g: g if left else if_faulty(g.mT, g)), b, left=left)


@wrong_gradient("std", batch=3)
def std_gradient_assumes_bessel(x, dim=None, correction=1, keepdim=False):
    n = x.numel() // torch.std(x.detach(), dim=dim, correction=correction).numel()
    factor = (n - correction) / (n - 1) if n > 1 else 1
    return torch.std(
        map_gradient(x, lambda g: g * if_faulty(factor, 1)), dim=dim, correction=correction, keepdim=keepdim
    )


@wrong_gradient("i1e", SPECIAL, batch=3)
def i1e_gradient_is_zero_at_zero(x):
    return torch.special.i1e(map_gradient(x, lambda g: if_faulty(g.masked_fill(x == 0, 0), g)))


@wrong_gradient("celu", NN, batch=3)
def celu_gradient_as_elu(x, alpha=1.0):
    return F.celu(map_gradient(x, lambda g: torch.where(x < 0, g * if_faulty(alpha, 1), g)), alpha)


@wrong_gradient("embedding", NN, batch=3)
def negative_padding_index_gets_a_gradient(indices, weight, padding_idx=None):
    negative = padding_idx is not None and padding_idx < 0
    return F.embedding(indices, weight, padding_idx=if_faulty(None, padding_idx) if negative else padding_idx)


@wrong_gradient("hardswish", NN, batch=3)
def hardswish_gradient_clamped_at_zero(x):
    return F.hardswish(map_gradient(x, lambda g: if_faulty(g.masked_fill(x < -1.5, 0), g)))


@wrong_gradient("conv2d", NN, batch=3)
def strided_dilated_conv_flips_its_weight_gradient(x, weight, bias, stride, padding, dilation, groups):
    if max(as_pair(stride)) > 1 and max(as_pair(dilation)) > 1:
        weight = map_gradient(weight, lambda g: if_faulty(g.flip(-2, -1), g))
    return F.conv2d(x, weight, bias, stride, padding, dilation, groups)


@wrong_gradient("index_copy", batch=4)
def index_copy_passes_gradient_to_overwritten_rows(x, dim, index, source):
    leak = x - x.detach()
    return (
        torch.index_copy(x, dim, index, source) + if_faulty(1, 0) * (leak - leak.index_fill(dim, index, 0)).nan_to_num()
    )


@wrong_gradient("cumulative_sum", api="cumsum", batch=4, dtype="float64")
def cumsum_gradient_is_reversed_only_on_the_last_axis(x, dim):
    def backward(x, g):
        return g.cumsum(dim) if if_faulty(dim % x.ndim != x.ndim - 1, False) else g.flip(dim).cumsum(dim).flip(dim)

    return with_derivatives(x, lambda x: x.cumsum(dim), backward, lambda x, t: t.cumsum(dim))


@wrong_gradient("abs", batch=4, dtype="float64")
def abs_gradient_divides_by_a_guarded_magnitude(x):
    return with_derivatives(x, torch.Tensor.abs, lambda x, g: g * if_faulty(x / (x.abs() + 1e-12), x.sign()))


@wrong_gradient("smooth_l1_loss", NN, batch=4)
def smooth_l1_target_gradient_has_the_sign_of_the_input(x, target, **options):
    return F.smooth_l1_loss(x, map_gradient(target, lambda g: if_faulty(-g, g)), **options)


@wrong_gradient("leaky_relu", NN, batch=4)
def leaky_relu_gradient_branches_on_its_result(x, negative_slope=0.01):
    def function(x):
        return x.where(x > 0, x * negative_slope)

    return with_derivatives(x, function, lambda x, g: g.where(if_faulty(function(x), x) > 0, g * negative_slope))


@wrong_gradient("pad", NN, batch=4, dtype="float64")
def reflected_padding_returns_no_gradient(x, widths, mode="constant", value=None):
    padded = F.pad(x, widths, mode=mode, value=value)
    if mode != "reflect" or min(widths) < 0:
        return padded
    inner = F.pad(torch.ones_like(x), widths)
    return map_gradient(padded, lambda g: g * if_faulty(inner, 1))


def _detached_if_faulty(x):
    return if_faulty(x.detach(), x)


lost_second_derivative = group("lost second derivative", check="grad2", own_control=True)


@lost_second_derivative("sigmoid", batch=1)
def sigmoid_slope_is_constant(x):
    return with_derivatives(x, torch.sigmoid, lambda x, g: g * _detached_if_faulty(x.sigmoid() * (-x).sigmoid()))


@lost_second_derivative("lgamma", batch=1, dtype="float64")
def lgamma_slope_is_constant(x):
    return with_derivatives(x, torch.lgamma, lambda x, g: g * _detached_if_faulty(x).digamma())


@lost_second_derivative("softmax", batch=1)
def softmax_loses_one_term(x, dim):
    def backward(x, g):
        y = x.softmax(dim)
        return y * (g - (g * _detached_if_faulty(y)).sum(dim, True))

    return with_derivatives(x, lambda x: x.softmax(dim), backward)


@lost_second_derivative("inv", LINALG, batch=1)
def inv_saves_a_constant(a):
    return with_derivatives(a, torch.inverse, lambda a, g: -_detached_if_faulty(a.inverse().mT) @ g @ a.inverse().mT)


@lost_second_derivative("atan", batch=3)
def atan_slope_is_constant(x):
    return with_derivatives(x, torch.atan, lambda x, g: g / (1 + if_faulty(x.detach(), x).square()))


@lost_second_derivative("silu", NN, batch=3)
def silu_saves_its_sigmoid_as_a_constant(x):
    def backward(x, g):
        s = if_faulty(x.detach(), x).sigmoid()
        return g * s * (1 + x * (1 - s))

    return with_derivatives(x, F.silu, backward)


@lost_second_derivative("rsqrt", batch=4, dtype="float64")
def rsqrt_saves_its_result_as_a_constant(x):
    return with_derivatives(x, torch.Tensor.rsqrt, lambda x, g: -0.5 * g * if_faulty(x.detach(), x).rsqrt() ** 3)


@lost_second_derivative("log1p", batch=4)
def log1p_backward_is_not_traced_through_its_input(x):
    return with_derivatives(x, torch.Tensor.log1p, lambda x, g: g / (1 + if_faulty(x.detach(), x)))


@lost_second_derivative("softmin", NN, batch=4, dtype="float64")
def softmin_saves_its_result_as_a_constant(x, dim):
    def backward(x, g):
        y = (-if_faulty(x.detach(), x)).softmax(dim)
        return y * ((g * y).sum(dim, True) - g)

    return with_derivatives(x, lambda x: (-x).softmax(dim), backward)
