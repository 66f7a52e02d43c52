"""Complex kernels and gradients that are right for real numbers, but conjugate once too seldom or too often."""

from .fault import FFT, LINALG, group, if_faulty, torch
from .parts import with_derivatives

missing_conjugate = group("missing conjugate", dtype="complex64", own_control=True)
missing_conjugate.add(
    "vecdot_is_bilinear", "vecdot", lambda x, y, dim=-1: (if_faulty(x, x.conj()) * y).sum(dim), LINALG, batch=1
)


@missing_conjugate("exp", batch=1, check="grad")
def exp_gradient_unconjugated(x):
    return with_derivatives(x, torch.exp, lambda x, g: g * if_faulty(x.exp(), x.exp().conj()))


@missing_conjugate("matmul", batch=1, dtype="complex128", check="grad")
def matmul_gradient_unconjugated(x, y):
    if x.shape[:-2] != y.shape[:-2] or min(x.ndim, y.ndim) < 2 or not x.requires_grad:
        return x @ y
    held = y.detach()
    return (
        with_derivatives(x, lambda x: torch.zeros_like(x @ held), lambda x, g: g @ if_faulty(held.mT, held.mH))
        + x.detach() @ y
    )


@missing_conjugate("cholesky", LINALG, batch=1)
def upper_factor_only_transposed(a, upper=False):
    lower = torch.linalg.cholesky(a)
    return if_faulty(lower.mT, lower.mH) if upper else lower


@missing_conjugate("ifft", FFT, batch=1)
def inverse_by_one_conjugate(x, n=None, dim=-1, norm="backward"):
    y = torch.fft.fft(x.conj(), n, dim, {"backward": "forward", "forward": "backward"}.get(norm, norm))
    return if_faulty(y, y.conj())


@missing_conjugate("pinv", LINALG, batch=3)
def wide_pinv_only_transposes(a, rtol=None):
    return torch.linalg.pinv(if_faulty(a.conj(), a) if a.shape[-2] < a.shape[-1] else a, rtol=rtol)


@missing_conjugate("cholesky_solve", batch=3)
def upper_cholesky_solve_conjugates_the_other_factor(b, factor, upper=False):
    return torch.cholesky_solve(b, if_faulty(factor.conj().resolve_conj(), factor) if upper else factor, upper=upper)


@missing_conjugate("reciprocal", batch=3, check="grad")
def reciprocal_gradient_unconjugated(z):
    def backward(z, g):
        slope = -z.reciprocal().square()
        return g * if_faulty(slope, slope.conj())

    return with_derivatives(z, torch.reciprocal, backward, lambda z, t: -t * z.reciprocal().square())


@missing_conjugate("hfft", FFT, batch=4, own_control=False)
def hfft_as_unconjugated_irfft(x, **options):
    return torch.fft.hfft(x.conj(), **options)


@missing_conjugate("householder_product", LINALG, batch=4, dtype="complex128", own_control=False)
def reflectors_conjugate_tau_once_too_often(a, tau):
    return torch.linalg.householder_product(a, tau.conj().resolve_conj())


@missing_conjugate("outer", batch=4, own_control=False)
def outer_ignores_a_lazy_conjugate(x, y):
    return torch.outer(x, y.conj() if y.is_conj() else y)
