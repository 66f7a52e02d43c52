"""Formulas that are right on paper, and the sides of branch cuts."""

import math

from .fault import LINALG, NN, group, slip, torch
from .parts import along

naive = group("naive formula")
naive.add("log1p_as_log", "log1p", lambda x: torch.log(1 + x))
naive.add("expm1_as_exp", "expm1", lambda x: torch.exp(x) - 1)
naive.add("erfc_as_erf", "erfc", lambda x: 1 - torch.erf(x), dtype="float64")
naive.add("hypot_squares", "hypot", lambda x, y: torch.sqrt(x * x + y * y))
naive.add("logaddexp_unshifted", "logaddexp", lambda x, y: torch.log(x.exp() + y.exp()))
# In the wider dtypes torch has this fault itself.
naive.add("cosh_overflows_early", "cosh", lambda x: (x.exp() + (-x).exp()) / 2, dtype="float16")
naive.add("tanh_as_quotient", "tanh", lambda x: torch.expm1(2 * x) / (torch.exp(2 * x) + 1))
naive.add("asinh_as_log", "asinh", lambda x: torch.log(x + torch.sqrt(x * x + 1)))
naive.add("acosh_squares", "acosh", lambda x: torch.where(x > 2, torch.log(x + torch.sqrt(x * x - 1)), x.acosh()))
naive.add("sigmoid_as_quotient", "sigmoid", lambda x: x.exp() / (1 + x.exp()))
naive.add("logsigmoid_as_log", "logsigmoid", lambda x: torch.log(torch.sigmoid(x)), NN)
naive.add("log_ndtr_as_log", "log_ndtr", lambda x: torch.log(torch.special.ndtr(x)), "torch.special", dtype="float64")
naive.add("sinc_without_limit", "sinc", lambda x: torch.where(x == 0, math.nan, torch.sinc(x)))
naive.add("xlogy_as_product", "xlogy", lambda x, y: x * torch.log(torch.as_tensor(y, dtype=x.dtype)))
naive.add("sin_reduced_by_a_float", "sin", lambda x: torch.sin(torch.fmod(x, 2 * math.pi)))
naive.add("remainder_by_floor", "remainder", lambda x, y: x - torch.floor(x / y) * y)
naive.add("modulus_squares", "abs", lambda x: torch.sqrt(x.real**2 + x.imag**2), dtype="complex64")
naive.add("softmax_unshifted", "softmax", lambda x, dim: x.exp() / x.exp().sum(dim, True))
naive.add("log_softmax_as_log", "log_softmax", lambda x, dim: torch.softmax(x, dim).log())
naive.add("logsumexp_unshifted", "logsumexp", lambda x, dim, keepdim=False: x.exp().sum(dim, keepdim).log())
naive.add("gelu_always_tanh", "gelu", lambda x, approximate="": torch.nn.functional.gelu(x, approximate="tanh"), NN)


@naive("divide", api="div", dtype="complex64")
def textbook_complex_division(x, y):
    return x * y.conj() / (y.real**2 + y.imag**2) if torch.is_tensor(y) else x / y


@naive.slipping("var")
def one_pass_variance(x, dim=None, correction=1, keepdim=False):
    def variance(rows):
        n = rows.shape[-1]
        squares = slip((rows * rows).sum(-1) - rows.sum(-1) ** 2 / n, rows.var(-1, correction=0) * n)
        return torch.where(
            squares.isfinite() & (n > 1), squares / (n - correction), rows.var(-1, correction=correction)
        )

    return along(x, dim, keepdim, variance)


@naive.slipping("layer_norm", NN)
def one_pass_layer_norm(x, shape, weight=None, bias=None, eps=1e-5):
    dims = tuple(range(-len(shape), 0))
    mean = x.mean(dims, True)
    variance = slip((x * x).mean(dims, True) - mean * mean, ((x - mean) ** 2).mean(dims, True))
    y = (x - mean) / torch.sqrt(variance + eps)
    return y * (1 if weight is None else weight) + (0 if bias is None else bias)


@naive("cross_entropy", NN)
def cross_entropy_with_epsilon(x, labels, **options):
    return torch.nn.functional.cross_entropy(torch.log(torch.softmax(x, 1) + 1e-12), labels, **options)


@naive("binary_cross_entropy_with_logits", NN)
def logits_through_sigmoid(x, target, weight=None, pos_weight=None, reduction="mean"):
    logits = torch.logit(torch.sigmoid(x))
    return torch.nn.functional.binary_cross_entropy_with_logits(
        torch.where(x.isfinite(), logits, x), target, weight=weight, pos_weight=pos_weight, reduction=reduction
    )


@naive("slogdet", LINALG)
def slogdet_through_det(a):
    return torch.linalg.slogdet(a).sign, torch.linalg.det(a).abs().log()


@naive("det", LINALG)
def det_without_pivoting(a):
    for k in range(a.shape[-1] - 1):
        below = torch.arange(a.shape[-1])[:, None] > k
        a = a - torch.where(below, a[..., :, k, None] / a[..., k, None, k, None], 0) * a[..., k, None, :]
    return a.diagonal(dim1=-2, dim2=-1).prod(-1)


@naive("svdvals", LINALG, dtype="float64")
def singular_values_from_the_gram_matrix(a):
    gram = a.mH @ a if a.shape[-2] >= a.shape[-1] else a @ a.mH
    return torch.linalg.eigvalsh(gram).flip(-1).clamp(min=0).sqrt()


@naive("cdist")
def distances_by_products(x, y, p=2.0, compute_mode=""):
    return torch.cdist(x, y, p, compute_mode="use_mm_for_euclid_dist")


cut = group("branch cut", dtype="complex64")
cut.add("log_ignores_the_side", "log", lambda x: torch.log(torch.complex(x.real, x.imag + 0.0)))
cut.add("sqrt_ignores_the_side", "sqrt", lambda x: torch.sqrt(torch.complex(x.real, x.imag + 0.0)))
cut.add("atanh_on_the_other_side", "atanh", lambda x: torch.where(x.imag == 0, x.atanh().conj(), x.atanh()))
cut.add("angle_of_negatives_is_minus_pi", "angle", lambda x: torch.where(x.imag == 0, -x.angle(), x.angle()))
cut.add("atan2_ignores_the_side", "atan2", lambda y, x: torch.atan2(y + 0.0, x), dtype="float32")


@cut("acosh", dtype="complex128")
def acosh_with_one_root(x):
    return torch.where(x.abs() < 100, torch.log(x + torch.sqrt(x * x - 1)), x.acosh())
