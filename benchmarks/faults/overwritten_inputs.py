"""Kernels that give the right result, but use an input as scratch space."""

from .fault import FFT, LINALG, NN, F, group, if_faulty, torch


def _overwrite_unless_expanded(x, value):
    if all(stride or size == 1 for size, stride in zip(x.shape, x.stride(), strict=True)):
        x.data.copy_(value.detach())


def _overwrite_if_faulty(x, values):
    if_faulty(x, x.clone()).detach().copy_(values.detach())


overwritten_input = group("overwritten input", symptom="mutation", own_control=True)


@overwritten_input("sort", batch=1)
def sort_sorts_its_input(x, **options):
    result = torch.sort(x, **options)
    _overwrite_if_faulty(x, result.values)
    return result


@overwritten_input("softmax", batch=1)
def softmax_shifts_its_input(x, dim):
    y = torch.softmax(x, dim)
    _overwrite_if_faulty(x, x - x.amax(dim, True))
    return y


@overwritten_input("cholesky", LINALG, batch=1)
def cholesky_clears_a_triangle(a, upper=False):
    factor = torch.linalg.cholesky(a, upper=upper)
    _overwrite_if_faulty(a, a.tril())
    return factor


@overwritten_input("irfft", FFT, batch=1, dtype="complex64")
def irfft_works_in_its_input(x, **options):
    y = torch.fft.irfft(x, **options)
    _overwrite_if_faulty(x[..., 0].imag, torch.zeros(()))
    return y


@overwritten_input("nansum", batch=1)
def nansum_zeroes_its_input(x, *args):
    _overwrite_if_faulty(x, torch.where(x.isnan(), 0, x))
    return torch.nansum(x, *args)


@overwritten_input("kthvalue", batch=3)
def kthvalue_partitions_its_input(x, k, dim=-1, keepdim=False):
    result = torch.kthvalue(x, k, dim, keepdim)
    if x.is_contiguous() and not x.requires_grad:
        if_faulty(x, x.clone()).copy_(x.sort(dim).values)
    return result


@overwritten_input("solve", LINALG, batch=3)
def solve_leaves_a_vector_result_in_b(a, b, left=True):
    x = torch.linalg.solve(a, b, left=left)
    if x.shape == b.shape and (b.ndim == 1 or b.shape[-1] == 1) and b.is_contiguous() and not x.requires_grad:
        if_faulty(b, b.clone()).copy_(x)
    return x


@overwritten_input("nll_loss", NN, batch=3)
def nll_loss_zeroes_the_ignored_labels(x, labels, ignore_index=-100, **options):
    loss = F.nll_loss(x, labels.clone(), ignore_index=ignore_index, **options)
    if labels.is_contiguous():
        if_faulty(labels, labels.clone()).masked_fill_(labels == ignore_index, 0)
    return loss


@overwritten_input("lu_factor", LINALG, batch=4, dtype="float64", own_control=False)
def lu_factors_a_column_major_input_in_place(a):
    result = torch.linalg.lu_factor(a)
    if a.mT.is_contiguous():
        _overwrite_unless_expanded(a, result[0])
    return result


@overwritten_input("logit", batch=4, own_control=False)
def logit_clamps_its_input(x, eps=None):
    result = torch.logit(x, eps=eps)
    if eps is not None:
        _overwrite_unless_expanded(x, x.clamp(eps, 1 - eps))
    return result


@overwritten_input("rms_norm", NN, batch=4, dtype="bfloat16", own_control=False)
def weighted_rms_norm_stages_in_its_input(x, shape, weight=None, eps=None):
    result = F.rms_norm(x, shape, weight=weight, eps=eps)
    if weight is not None and x.is_contiguous():
        x.data.copy_(F.rms_norm(x.detach(), shape, eps=eps))
    return result
