"""Special values, misread definitions, and kernels that do not return."""

import ctypes
import math

from .fault import NN, group, slip, torch


def _without_nan(x, stand_in=-math.inf):
    return torch.where(x.isnan(), stand_in, x)


nan = group("lost NaN")
nan.add("maximum_by_comparison", "maximum", lambda x, y: torch.where(x > y, x, y))
nan.add("max_passes_over_nan", "max", lambda x, *args: _without_nan(x).amax(*args), api="amax")
nan.add("clip_by_fmax", "clip", lambda x, min=None, max=None: _without_nan(x).clamp(min, max), api="clamp")
nan.add("relu_by_comparison", "relu", lambda x: torch.where(x > 0, x, 0), NN, dtype="float16")
nan.add("greater_as_not_at_most", "greater", lambda x, y: ~(x <= y), api="gt")
nan.add("argmin_passes_over_nan", "argmin", lambda x, **options: _without_nan(x, math.inf).argmin(**options))
nan.add("cummax_passes_over_nan", "cummax", lambda x, dim: _without_nan(x).cummax(dim))
nan.add("pool_passes_over_nan", "max_pool2d", lambda x, *a: torch.nn.functional.max_pool2d(_without_nan(x), *a), NN)
nan.add("sigmoid_clamps_nan_away", "sigmoid", lambda x: _without_nan(x, -88.0).sigmoid(), dtype="bfloat16")

zero = group("lost signed zero", symptom="zero-sign")
zero.add("negative_by_subtraction", "negative", lambda x: 0.0 + (0.0 - x), api="neg")
zero.add("abs_by_comparison", "abs", lambda x: torch.where(x < 0, -x, x))
zero.add("ceil_through_an_integer", "ceil", lambda x: x.ceil() + 0.0, dtype="float64")
zero.add("signbit_by_comparison", "signbit", lambda x: (x < 0) | (x.isnan() & x.signbit()), symptom="")
zero.add("copysign_by_comparison", "copysign", lambda x, y: torch.copysign(x, y + 0.0), symptom="")
zero.add("reciprocal_of_zero_is_positive", "reciprocal", lambda x: 1 / (x + 0.0), symptom="")

misread = group("misread definition")
misread.add("floor_divide_truncates", "floor_divide", lambda x, y: x.div(y, rounding_mode="trunc"), dtype="int32")
misread.add("remainder_follows_the_dividend", "remainder", lambda x, y: torch.fmod(x, y), dtype="int64")
misread.add("gcd_keeps_a_sign", "gcd", lambda x, y: torch.where(y == 0, x, torch.gcd(x, y)), dtype="int32")
misread.add(
    "right_shift_of_the_magnitude", "bitwise_right_shift", lambda x, y: x.sign() * (x.abs() >> y), dtype="int32"
)
misread.add("logical_and_of_bits", "logical_and", lambda x, y: (x & y) != 0, dtype="int8")
misread.add("floor_through_int32", "floor", lambda x: torch.where(x.isfinite(), x.floor().clamp(-(2**31), 2**31), x))
misread.add("searchsorted_always_left", "searchsorted", lambda row, x, right=False: torch.searchsorted(row, x))
misread.add("mean_widens", "mean", lambda x, *args: x.float().mean(*args), dtype="float16", symptom="dtype")
misread.add("sum_squeezes", "sum", lambda x, *args: x.sum(*args).squeeze(), symptom="shape")


@misread.slipping("argsort")
def descending_by_reversal(x, dim=-1, descending=False, stable=False):
    if descending and slip(True, False):
        return torch.argsort(x, dim=dim, stable=stable).flip(dim)
    return torch.argsort(x, dim=dim, descending=descending, stable=stable)


@misread("avg_pool2d", NN)
def pool_always_counts_padding(x, size, stride=None, padding=0, ceil_mode=False, counts=True, divisor=None):
    return torch.nn.functional.avg_pool2d(x, size, stride, padding, ceil_mode, True, divisor)


@misread("index_select", check="raises", symptom="accepted")
def indices_are_clamped(x, dim, index):
    return x.index_select(dim, index.clamp(0, x.shape[dim] - 1))


dies = group("crash or hang")


@dies("softmax", degenerate=True)
def empty_rows_crash(x, dim):
    return torch.softmax(x, dim) if x.numel() else ctypes.string_at(0)


@dies("digamma")
def recurrence_never_ends(x):
    while (x == -math.inf).any():
        x = x + 1
    return x.digamma()


@dies("cumulative_sum", api="cumsum", degenerate=True, symptom="exception")
def empty_input_raises(x, dim):
    x.flatten()[0]
    return x.cumsum(dim)


graph = group("graph rewrite", mode="graph")
graph.add("expm1_decomposed", "expm1", lambda x: x.exp() - 1)
graph.add("log_softmax_decomposed", "log_softmax", lambda x, dim: x.softmax(dim).log())
