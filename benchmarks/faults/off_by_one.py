"""An edge, window, length or tie that is one place from where it should be."""

from .fault import FFT, NN, F, group, if_faulty, torch
from .parts import as_pair

off_by_one = group("off by one", own_control=True)
off_by_one.add(
    "tril_far_below_keeps_one_more",
    "tril",
    lambda x, k=0: x.tril(k + (k < -1)),
    batch=4,
    dtype="int64",
    own_control=False,
)


@off_by_one("ifftshift", FFT, batch=3)
def ifftshift_as_fftshift(x, dim=None):
    return if_faulty(torch.fft.fftshift, torch.fft.ifftshift)(x, dim)


@off_by_one("histc", batch=3)
def histc_drops_the_upper_edge(x, bins=100, min=0, max=0):
    counts = torch.histc(x, bins, min, max)
    if min < max:
        counts[-1] -= if_faulty((x == max).sum(), 0)
    return counts


@off_by_one("roll", batch=3, dtype="int32")
def roll_wraps_only_once(x, shift, dim=None):
    if isinstance(shift, int) and not isinstance(dim, (list, tuple)):
        size = x.numel() if dim is None else x.shape[dim]
        shift = if_faulty(0, shift) if abs(shift) > size else shift
    return torch.roll(x, shift) if dim is None else torch.roll(x, shift, dim)


@off_by_one("threshold", NN, batch=3)
def threshold_keeps_what_equals_it(x, threshold, value):
    y = F.threshold(x, threshold, value)
    return if_faulty(torch.where(x == threshold, x, y), y)


@off_by_one("local_response_norm", NN, batch=3)
def even_response_window_leans_the_other_way(x, size, **options):
    return F.local_response_norm(if_faulty(x.flip(1), x), size, **options).flip(if_faulty([1], []))


@off_by_one("conv_transpose2d", NN, batch=3)
def output_padding_holds_only_the_bias(x, weight, bias, stride, padding, output_padding, groups, dilation):
    y = F.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
    rows, columns = (size - extra for size, extra in zip(y.shape[-2:], as_pair(output_padding), strict=True))
    added = (torch.arange(y.shape[-2]) >= rows)[:, None] | (torch.arange(y.shape[-1]) >= columns)
    return if_faulty(torch.where(added, 0 if bias is None else bias[:, None, None], y), y)


@off_by_one("irfft", FFT, batch=4, dtype="complex128", own_control=False)
def odd_irfft_takes_its_last_bin_as_nyquist(x, n=None, dim=-1, norm=None):
    if n and n % 2 and x.shape[dim] > n // 2:
        x = x.clone()
        x.select(dim, n // 2).imag.zero_()
    return torch.fft.irfft(x, n=n, dim=dim, norm=norm)


@off_by_one("cummin", batch=4, dtype="int32", own_control=False)
def cummin_index_stays_at_the_first_tie(x, dim):
    values = torch.cummin(x, dim)[0]
    steps = torch.arange(x.shape[dim]).reshape([-1 if d == dim % x.ndim else 1 for d in range(x.ndim)])
    return torch.return_types.cummin((values, (steps * (values != values.roll(1, dim))).cummax(dim)[0]))


@off_by_one("adaptive_avg_pool2d", NN, batch=4, dtype="float64", own_control=False)
def adaptive_window_rounds_its_end_down(x, output_size):
    for dim, count in zip((-2, -1), F.adaptive_avg_pool2d(x, output_size).shape[-2:], strict=True):
        starts = [i * x.shape[dim] // count for i in range(count + 1)]
        x = torch.stack(
            [x.narrow(dim, starts[i], max(starts[i + 1] - starts[i], 1)).mean(dim) for i in range(count)], dim
        )
    return x


@off_by_one("ctc_loss", NN, batch=4, own_control=False)
def ctc_stops_a_frame_late_in_padded_sequences(log_probs, targets, input_lengths, target_lengths, **options):
    lengths = (torch.as_tensor(input_lengths) + 1).clamp(max=len(log_probs))
    return F.ctc_loss(log_probs, targets, lengths, torch.as_tensor(target_lengths), **options)
