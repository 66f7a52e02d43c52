"""Formulas that are right on paper, but overflow, cancel or meet 0 / 0 in floating point."""

import math

from .fault import LINALG, NN, SPECIAL, F, group, if_faulty, torch
from .parts import reduce_along, reduce_losses

naive_formula = group("naive formula")
naive_formula.add("log1p_as_log", "log1p", lambda x: torch.log(1 + x), batch=1)
naive_formula.add("expm1_as_exp", "expm1", lambda x: torch.exp(x) - 1, batch=1)
naive_formula.add("erfc_as_erf", "erfc", lambda x: 1 - torch.erf(x), batch=1, dtype="float64")
naive_formula.add("hypot_squares", "hypot", lambda x, y: torch.sqrt(x * x + y * y), batch=1)
naive_formula.add("logaddexp_unshifted", "logaddexp", lambda x, y: torch.log(x.exp() + y.exp()), batch=1)
# In the wider dtypes torch has this fault itself.
naive_formula.add("cosh_overflows_early", "cosh", lambda x: (x.exp() + (-x).exp()) / 2, batch=1, dtype="float16")
naive_formula.add("tanh_as_quotient", "tanh", lambda x: torch.expm1(2 * x) / (torch.exp(2 * x) + 1), batch=1)
naive_formula.add("asinh_as_log", "asinh", lambda x: torch.log(x + torch.sqrt(x * x + 1)), batch=1)
naive_formula.add(
    "acosh_squares", "acosh", lambda x: torch.where(x > 2, torch.log(x + torch.sqrt(x * x - 1)), x.acosh()), batch=1
)
naive_formula.add("sigmoid_as_quotient", "sigmoid", lambda x: x.exp() / (1 + x.exp()), batch=1)
naive_formula.add("logsigmoid_as_log", "logsigmoid", lambda x: torch.log(torch.sigmoid(x)), NN, batch=1)
naive_formula.add(
    "log_ndtr_as_log", "log_ndtr", lambda x: torch.log(torch.special.ndtr(x)), SPECIAL, batch=1, dtype="float64"
)
naive_formula.add("sinc_without_limit", "sinc", lambda x: torch.where(x == 0, math.nan, torch.sinc(x)), batch=1)
naive_formula.add("xlogy_as_product", "xlogy", lambda x, y: x * torch.log(torch.as_tensor(y, dtype=x.dtype)), batch=1)
naive_formula.add("sin_reduced_by_a_float", "sin", lambda x: torch.sin(torch.fmod(x, 2 * math.pi)), batch=1)
naive_formula.add("remainder_by_floor", "remainder", lambda x, y: x - torch.floor(x / y) * y, batch=1)
naive_formula.add("modulus_squares", "abs", lambda x: torch.sqrt(x.real**2 + x.imag**2), batch=1, dtype="complex64")
naive_formula.add("softmax_unshifted", "softmax", lambda x, dim: x.exp() / x.exp().sum(dim, True), batch=1)
naive_formula.add("log_softmax_as_log", "log_softmax", lambda x, dim: torch.softmax(x, dim).log(), batch=1)
naive_formula.add(
    "logsumexp_unshifted", "logsumexp", lambda x, dim, keepdim=False: x.exp().sum(dim, keepdim).log(), batch=1
)
naive_formula.add("gelu_always_tanh", "gelu", lambda x, approximate="": F.gelu(x, approximate="tanh"), NN, batch=1)
naive_formula.add(
    "erfcx_as_product", "erfcx", lambda x: torch.exp(x * x) * torch.erfc(x), SPECIAL, batch=3, dtype="float64"
)
naive_formula.add("ndtri_through_erfinv", "ndtri", lambda p: math.sqrt(2) * torch.erfinv(2 * p - 1), SPECIAL, batch=3)
naive_formula.add("xlog1py_adds_one", "xlog1py", lambda x, y: torch.xlogy(x, 1 + y), SPECIAL, batch=3)
naive_formula.add("complex_tan_as_sin_over_cos", "tan", lambda x: x.sin() / x.cos(), batch=4, dtype="complex64")


@naive_formula("divide", api="div", batch=1, dtype="complex64")
def textbook_complex_division(x, y):
    return x * y.conj() / (y.real**2 + y.imag**2) if torch.is_tensor(y) else x / y


@naive_formula("var", batch=1, own_control=True)
def one_pass_variance(x, dim=None, correction=1, keepdim=False):
    def variance(rows):
        n = rows.shape[-1]
        squares = if_faulty((rows * rows).sum(-1) - rows.sum(-1) ** 2 / n, rows.var(-1, correction=0) * n)
        return torch.where(
            squares.isfinite() & (n > 1), squares / (n - correction), rows.var(-1, correction=correction)
        )

    return reduce_along(x, dim, keepdim, variance)


@naive_formula("layer_norm", NN, batch=1, own_control=True)
def one_pass_layer_norm(x, shape, weight=None, bias=None, eps=1e-5):
    dims = tuple(range(-len(shape), 0))
    mean = x.mean(dims, True)
    variance = if_faulty((x * x).mean(dims, True) - mean * mean, ((x - mean) ** 2).mean(dims, True))
    y = (x - mean) / torch.sqrt(variance + eps)
    return y * (1 if weight is None else weight) + (0 if bias is None else bias)


@naive_formula("cross_entropy", NN, batch=1)
def cross_entropy_with_epsilon(x, labels, **options):
    return F.cross_entropy(torch.log(torch.softmax(x, 1) + 1e-12), labels, **options)


@naive_formula("binary_cross_entropy_with_logits", NN, batch=1)
def logits_through_sigmoid(x, target, weight=None, pos_weight=None, reduction="mean"):
    logits = torch.logit(torch.sigmoid(x))
    return F.binary_cross_entropy_with_logits(
        torch.where(x.isfinite(), logits, x), target, weight=weight, pos_weight=pos_weight, reduction=reduction
    )


@naive_formula("slogdet", LINALG, batch=1)
def slogdet_through_det(a):
    return torch.linalg.slogdet(a).sign, torch.linalg.det(a).abs().log()


@naive_formula("det", LINALG, batch=1)
def det_without_pivoting(a):
    for k in range(a.shape[-1] - 1):
        below = torch.arange(a.shape[-1])[:, None] > k
        a = a - torch.where(below, a[..., :, k, None] / a[..., k, None, k, None], 0) * a[..., k, None, :]
    return a.diagonal(dim1=-2, dim2=-1).prod(-1)


@naive_formula("svdvals", LINALG, batch=1, dtype="float64")
def singular_values_from_the_gram_matrix(a):
    gram = a.mH @ a if a.shape[-2] >= a.shape[-1] else a @ a.mH
    return torch.linalg.eigvalsh(gram).flip(-1).clamp(min=0).sqrt()


@naive_formula("cdist", batch=1)
def distances_by_products(x, y, p=2.0, compute_mode=""):
    return torch.cdist(x, y, p, compute_mode="use_mm_for_euclid_dist")


@naive_formula("logcumsumexp", batch=3, own_control=True)
def logcumsumexp_with_one_shift(x, dim):
    floor = x.detach().amax(dim, keepdim=True) + math.log(2**-149)
    y = torch.logcumsumexp(x, dim)
    return if_faulty(y.masked_fill(y < floor, -math.inf), y)


@naive_formula("corrcoef", batch=3)
def corrcoef_from_raw_moments(x):
    if x.ndim != 2:
        return torch.corrcoef(x)
    mean = x.mean(1, keepdim=True)
    moments = x @ x.T / x.shape[1] - mean * mean.T
    deviation = moments.diagonal().sqrt()
    return (moments / deviation / deviation[:, None]).clamp(-1, 1).reshape(torch.corrcoef(x).shape)


@naive_formula("matrix_exp", LINALG, batch=3, own_control=True)
def matrix_exp_squares_at_most_twice(a):
    norm = a.detach().abs().sum(-2).max().item()
    if not 4 < norm < math.inf or if_faulty(False, True):
        return torch.linalg.matrix_exp(a)
    series = sum(torch.linalg.matrix_power(a / 4, k) / float(math.factorial(k)) for k in range(13))
    return torch.linalg.matrix_power(series, 4)


@naive_formula("mish", NN, batch=3)
def mish_as_quotient(x):
    n = x.exp() * (x.exp() + 2)
    return x * (n / (n + 2))


@naive_formula("kl_div", NN, batch=3)
def kl_div_takes_the_log_of_zero(x, target, log_target=False, reduction="mean"):
    if not log_target:
        target = target + 0 * target.detach().log()
    return F.kl_div(x, target, log_target=log_target, reduction=reduction)


@naive_formula("group_norm", NN, batch=3)
def one_pass_group_norm(x, groups, weight=None, bias=None, eps=1e-5):
    rows = x.reshape(len(x), groups, -1)
    mean = rows.mean(-1, keepdim=True)
    variance = (rows.square().mean(-1, keepdim=True) - mean.square()).clamp(min=0)
    y, shape = ((rows - mean) * (variance + eps).rsqrt()).reshape(x.shape), (-1, *[1] * (x.ndim - 2))
    y = y if weight is None else y * weight.reshape(shape)
    return y if bias is None else y + bias.reshape(shape)


@naive_formula("multigammaln", SPECIAL, batch=4, dtype="float64")
def multigammaln_multiplies_gammas(x, p):
    gammas = (x[..., None] - torch.arange(p, dtype=x.dtype) / 2).lgamma().exp()
    return gammas.prod(-1).log() + p * (p - 1) / 4 * math.log(math.pi)


@naive_formula("lstsq", LINALG, batch=4)
def tall_lstsq_by_normal_equations(a, b):
    result = torch.linalg.lstsq(a, b)
    if a.shape[-2] <= a.shape[-1] or b.ndim != a.ndim:
        return result
    return (torch.linalg.solve_ex(a.mT @ a, a.mT @ b)[0], *result[1:])


@naive_formula("ldexp", batch=4)
def ldexp_forms_the_power_first(x, exponent):
    return x * exponent.to(x.dtype).exp2()


@naive_formula("cosine_similarity", NN, batch=4)
def cosine_multiplies_the_squared_norms(x, y, dim=1, eps=1e-8):
    x, y = torch.broadcast_tensors(x, y)
    squares = [v.square().sum(dim).clamp(min=eps * eps) for v in (x, y)]
    return (x * y).sum(dim) / (squares[0] * squares[1]).sqrt()


@naive_formula("multilabel_soft_margin_loss", NN, batch=4)
def multilabel_loss_takes_the_log_of_a_sigmoid(x, target, weight=None, reduction="mean"):
    losses = -(target * x.sigmoid().log() + (1 - target) * (1 - x.sigmoid()).log())
    return reduce_losses((losses if weight is None else losses * weight).mean(-1), reduction)
