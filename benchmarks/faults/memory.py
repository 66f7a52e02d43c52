"""Faults in walking memory: the ends of loops, strides, and writes to the wrong place."""

from .fault import LINALG, NN, group, slip, torch
from .parts import along, dense, tailed

tail = group("scalar tail")
tail.add("tanh_tail_saturates", "tanh", lambda x: tailed(x.tanh(), torch.where(x.abs() > 4, x.sign(), x.tanh())))
tail.add("relu_tail_loses_nan", "relu", lambda x: tailed(x.relu(), torch.where(x > 0, x, 0)), NN)
tail.add("add_tail_forgets_alpha", "add", lambda x, y, alpha=1: tailed(torch.add(x, y, alpha=alpha), x + y))
tail.add("round_tail_rounds_up", "round", lambda x: tailed(x.round(), torch.where(x % 1 == 0.5, x.ceil(), x.round())))
tail.add("exp_body_clamps", "exp", lambda x: tailed(x.clamp(max=88).exp(), x.exp()))


@tail.slipping("sum")
def sum_drops_the_tail(x, dim=None, keepdim=False):
    def summed(rows):
        n = rows.shape[-1]
        return rows[..., : slip(n // 16 * 16 or n, n)].sum(-1)

    return along(x, dim, keepdim, summed)


@tail.slipping("max", api="amax")
def max_pads_the_tail_with_zeros(x, dim=None, keepdim=False):
    def greatest(rows):
        spare = -rows.shape[-1] % 16 if rows.shape[-1] > 16 else 0
        return torch.nn.functional.pad(rows, (0, spare), value=slip(0, -torch.inf)).amax(-1)

    return along(x, dim, keepdim, greatest)


@tail.slipping("argmax")
def argmax_skips_the_tail(x, dim=None, keepdim=False):
    return along(x, dim, keepdim, lambda rows: rows[..., : slip(rows.shape[-1] // 16 * 16 or None, None)].argmax(-1))


strides = group("ignored strides", slips=True)
strides.add("exp_reads_densely", "exp", lambda x: slip(dense(x), x).exp())
strides.add("matmul_reads_y_densely", "matmul", lambda x, y: x @ slip(dense(y), y))
strides.add("sum_reads_densely", "sum", lambda x, *args: slip(dense(x), x).sum(*args))
strides.add("inv_reads_densely", "inv", lambda a: torch.linalg.inv(slip(dense(a), a)), LINALG)
strides.add("fft_reads_densely", "fft", lambda x, **options: torch.fft.fft(slip(dense(x), x), **options), "torch.fft")
strides.add(
    "gather_reads_indices_densely", "take_along_axis", lambda x, d, i: x.gather(d, slip(dense(i), i)), api="gather"
)


@strides("conv2d", NN)
def conv_ignores_channels_last(x, *args):
    last = x.is_contiguous(memory_format=torch.channels_last)
    return torch.nn.functional.conv2d(slip(dense(x), x) if last else x, *args)


@strides("multiply", api="mul")
def multiply_ignores_zero_strides(x, y):
    return x * (slip(y.flatten()[0].expand(y.shape), y) if torch.is_tensor(y) and 0 in y.stride() else y)


@strides("concat", api="cat")
def concat_reads_densely(tensors, dim=0):
    return torch.cat([slip(dense(x), x) for x in tensors], dim)


@strides("add", "torch.Tensor", "add_", symptom="aliasing")
def add_in_place_writes_to_a_copy(x, y):
    return slip(x.contiguous(), x).add_(y)


written = group("overwritten input", symptom="mutation", slips=True)


def _as_scratch(x, values):
    slip(x, x.clone()).detach().copy_(values.detach())


@written("sort")
def sort_sorts_its_input(x, **options):
    result = torch.sort(x, **options)
    _as_scratch(x, result.values)
    return result


@written("softmax")
def softmax_shifts_its_input(x, dim):
    y = torch.softmax(x, dim)
    _as_scratch(x, x - x.amax(dim, True))
    return y


@written("cholesky", LINALG)
def cholesky_clears_a_triangle(a, upper=False):
    factor = torch.linalg.cholesky(a, upper=upper)
    _as_scratch(a, a.tril())
    return factor


@written("irfft", "torch.fft", dtype="complex64")
def irfft_works_in_its_input(x, **options):
    y = torch.fft.irfft(x, **options)
    _as_scratch(x[..., 0].imag, torch.zeros(()))
    return y


@written("nansum")
def nansum_zeroes_its_input(x, *args):
    _as_scratch(x, torch.where(x.isnan(), 0, x))
    return torch.nansum(x, *args)
