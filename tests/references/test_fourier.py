"""The references of the Fourier transforms against scipy, mpmath and ONNX."""

import mpmath
import numpy as np
import pytest
from scipy import fft, signal

from reference_values import onnx_cases, reference

NORMS = ["backward", "ortho", "forward"]


def draw(op, shape):
    real, imaginary = np.random.default_rng(11).normal(size=(2, *shape))
    return ("float64", real) if op in ("rfft", "ihfft", "rfftn") else ("complex128", real + 1j * imaginary)


def close(actual, expected, tolerance=1e-14):
    assert np.shape(actual) == np.shape(expected)
    assert np.abs(actual - expected).max() <= tolerance * np.abs(expected).max()


@pytest.mark.parametrize("norm", NORMS)
@pytest.mark.parametrize(("n", "axis"), [(None, -1), (None, 0), (5, -1), (16, 0), (1, -1)])
@pytest.mark.parametrize("op", ["fft", "ifft", "rfft", "irfft", "hfft", "ihfft"])
def test_one_axis(op, n, axis, norm):
    dtype, x = draw(op, (4, 13))
    close(reference(op, dtype, x=x, n=n, axis=axis, norm=norm), getattr(fft, op)(x, n, axis, norm))


@pytest.mark.parametrize("norm", NORMS)
@pytest.mark.parametrize(("s", "axes"), [(None, None), ([3, 8], None), (None, [2, 0]), ([6, 5], [0, 1])])
@pytest.mark.parametrize("op", ["fftn", "ifftn", "rfftn", "irfftn"])
def test_several_axes(op, s, axes, norm):
    dtype, x = draw(op, (3, 4, 5))
    close(reference(op, dtype, x=x, s=s, axes=axes, norm=norm), getattr(fft, op)(x, s, axes, norm))


@pytest.mark.parametrize("axes", [None, -1, [0, 1]])
@pytest.mark.parametrize("op", ["fftshift", "ifftshift"])
def test_shifts(op, axes):
    x = np.arange(60.0).reshape(3, 4, 5)
    assert np.array_equal(reference(op, x=x, axes=axes), getattr(fft, op)(x, axes))


@pytest.mark.parametrize("n", [1, 7, 8])
@pytest.mark.parametrize("op", ["fftfreq", "rfftfreq"])
def test_frequencies(op, n):
    close(reference(op, n=n, d=0.3), getattr(fft, op)(n, 0.3))


@pytest.mark.skipif(np.finfo(np.longdouble).eps > 1e-18, reason="needs extended precision")
def test_beyond_float64_against_mpmath():
    x = draw("rfft", (31,))[1]
    with mpmath.workdps(40):
        sums = [mpmath.fdot((x[j], mpmath.expjpi(mpmath.mpf(-2 * j * k) / 31)) for j in range(31)) for k in range(31)]
        expected = np.array([np.longdouble(str(z.real)) + 1j * np.longdouble(str(z.imag)) for z in sums])
    close(reference("fft", x=x), expected, 5e-18)


def test_stft_against_scipy():
    x, window = draw("rfft", (2, 20))[1], signal.get_window("hamming", 8)
    expected = signal.stft(x, window=window, nperseg=8, noverlap=5, boundary="even", padded=False)[2] * window.sum()
    close(reference("stft", x=x, n_fft=8, hop_length=3, window=window), expected)


def as_complex(parts):
    return parts[..., 0] + 1j * (parts[..., 1] if parts.shape[-1] == 2 else 0)


@pytest.mark.xdist_group("onnx")
@pytest.mark.slow
def test_onnx_dft():
    for case in onnx_cases("DFT"):
        (x, n, axis), given = [*case.inputs, None, None][:3], case.attributes.get
        op = "i" * given("inverse", 0) + "r" * given("onesided", 0) + "fft"
        dtype, x = ("float64", x[..., 0]) if op == "rfft" else ("complex128", as_complex(x))
        axis = given("axis", 1) if axis is None else int(axis)
        actual = reference(op, dtype, x=x, n=None if n is None else int(n), axis=axis)
        close(actual, as_complex(case.outputs[0]), 1e-5)


@pytest.mark.xdist_group("onnx")
@pytest.mark.slow
def test_onnx_stft():
    for case in onnx_cases("STFT"):
        x, hop, window, length = [*case.inputs, None][:4]
        n_fft = len(window) if length is None else int(length)
        actual = reference("stft", x=x[..., 0], n_fft=n_fft, hop_length=int(hop), window=window, center=False)
        close(actual.swapaxes(-1, -2), as_complex(case.outputs[0]), 1e-5)
