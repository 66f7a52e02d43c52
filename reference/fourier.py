"""Discrete Fourier transforms, as products with the matrix of roots of unity."""

import numpy as np

from opconform.ref import Tensor, array

Axes = list[int] | None
TURN = 8 * np.arctan(np.longdouble(1))
FORWARD, INVERSE = -1, 1


def _roots(inputs: int, outputs: int, n: int, sign: int) -> Tensor:
    circle = np.exp(sign * 1j * TURN * np.arange(n) / n)
    return circle[np.outer(np.arange(inputs), np.arange(outputs)) % n]


def _scale(n: int, norm: str, inverse: bool) -> Tensor:
    if norm == "ortho":
        return 1 / np.sqrt(np.longdouble(n))
    return 1 / np.longdouble(n if (norm == "backward") == inverse else 1)


def _apply(x: Tensor, matrix: Tensor, axis: int) -> Tensor:
    """Elements beyond the matrix's rows are cut off, and missing ones are zero."""
    used = min(x.shape[axis], len(matrix))
    return np.moveaxis(np.moveaxis(x, axis, -1)[..., :used] @ matrix[:used], -1, axis)


def _transform(x: Tensor, n: int | None, axis: int, norm: str, sign: int, half: bool = False) -> Tensor:
    n = x.shape[axis] if n is None else n
    return _apply(x, _roots(n, n // 2 + 1 if half else n, n, sign) * _scale(n, norm, sign == INVERSE), axis)


def _from_half(x: Tensor, n: int | None, axis: int, norm: str, sign: int) -> Tensor:
    """The transform of the Hermitian sequence that starts with `x`: each term also stands for its mirror image."""
    n = 2 * (x.shape[axis] - 1) if n is None else n
    counts = np.where(2 * np.arange(n // 2 + 1) % n == 0, 1, 2)[:, None]
    return _apply(x, counts * _roots(n // 2 + 1, n, n, sign) * _scale(n, norm, sign == INVERSE), axis).real


@array
def fft(x: Tensor, n: int | None, axis: int, norm: str) -> Tensor:
    return _transform(x, n, axis, norm, FORWARD)


@array
def ifft(x: Tensor, n: int | None, axis: int, norm: str) -> Tensor:
    return _transform(x, n, axis, norm, INVERSE)


@array
def rfft(x: Tensor, n: int | None, axis: int, norm: str) -> Tensor:
    return _transform(x, n, axis, norm, FORWARD, half=True)


@array
def ihfft(x: Tensor, n: int | None, axis: int, norm: str) -> Tensor:
    return _transform(x, n, axis, norm, INVERSE, half=True)


@array
def hfft(x: Tensor, n: int | None, axis: int, norm: str) -> Tensor:
    return _from_half(x, n, axis, norm, FORWARD)


@array
def irfft(x: Tensor, n: int | None, axis: int, norm: str) -> Tensor:
    return _from_half(x, n, axis, norm, INVERSE)


def _steps(x: Tensor, s: Axes, axes: Axes) -> list[tuple[int | None, int]]:
    """The length and the axis of each one-dimensional transform."""
    chosen = range(-(x.ndim if s is None else len(s)), 0) if axes is None else axes
    return [(None if s is None else s[position], axis) for position, axis in enumerate(chosen)]


@array
def fftn(x: Tensor, s: Axes, axes: Axes, norm: str) -> Tensor:
    for step in _steps(x, s, axes):
        x = fft(x, *step, norm)
    return x


@array
def ifftn(x: Tensor, s: Axes, axes: Axes, norm: str) -> Tensor:
    for step in _steps(x, s, axes):
        x = ifft(x, *step, norm)
    return x


@array
def rfftn(x: Tensor, s: Axes, axes: Axes, norm: str) -> Tensor:
    *others, last = _steps(x, s, axes)
    for step in others:
        x = fft(x, *step, norm)
    return rfft(x, *last, norm)


@array
def irfftn(x: Tensor, s: Axes, axes: Axes, norm: str) -> Tensor:
    *others, last = _steps(x, s, axes)
    for step in others:
        x = ifft(x, *step, norm)
    return irfft(x, *last, norm)


def _shift(x: Tensor, axes: int | Axes, direction: int) -> Tensor:
    for axis in range(x.ndim) if axes is None else [axes] if isinstance(axes, int) else axes:
        x = np.roll(x, direction * (x.shape[axis] // 2), axis)
    return x


@array
def fftshift(x: Tensor, axes: int | Axes) -> Tensor:
    return _shift(x, axes, 1)


@array
def ifftshift(x: Tensor, axes: int | Axes) -> Tensor:
    return _shift(x, axes, -1)


@array
def fftfreq(n: int, d: float, dtype: str) -> Tensor:
    return ((np.arange(n) + n // 2) % n - n // 2) / (n * np.longdouble(d))


@array
def rfftfreq(n: int, d: float, dtype: str) -> Tensor:
    return np.arange(n // 2 + 1) / (n * np.longdouble(d))


@array
def stft(
    x: Tensor,
    n_fft: int,
    hop_length: int | None,
    win_length: int | None,
    window: Tensor,
    center: bool,
    normalized: bool,
    onesided: bool | None,
) -> Tensor:
    """Frequencies by frames. A short window lies in the middle of its frame; centring pads by reflection."""
    width = win_length or n_fft
    before = (n_fft - width) // 2
    weights = np.pad(np.ones(width) if window is None else window, (before, n_fft - width - before))
    if center:
        x = np.pad(x, [*[(0, 0)] * (x.ndim - 1), (n_fft // 2, n_fft // 2)], "reflect")
    starts = np.arange(0, x.shape[-1] - n_fft + 1, hop_length or n_fft // 4)
    frames = x[..., np.arange(n_fft)[:, None] + starts] * weights[:, None]
    half = x.dtype.kind != "c" if onesided is None else onesided
    return _transform(frames, None, -2, "ortho" if normalized else "backward", FORWARD, half)
