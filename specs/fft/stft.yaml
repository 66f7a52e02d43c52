op: stft
summary: The Fourier transforms of overlapping, windowed frames of a signal.
kind: transform
dims: {B: [[2], []], L: [21, 8]}
args:
  x: {dtypes: [floats, complex], shape: [B, L]}
  n_fft: {values: [8, 7]}
  hop_length: {values: [3, 9], default: null}
  win_length: {values: [null, 5], default: null}
  window: {dtype: real, shape: ["n_fft if win_length is None else win_length"], optional: true}
  center: {values: [true, false], default: true}
  normalized: {values: [false, true], default: false}
  onesided: {values: [null, false], default: null}
output: complex
real_sizes: [{L: 4099, n_fft: 400, hop_length: 160}, {L: 8192, n_fft: 512, hop_length: 128}]
reference: fourier.stft
calls:
  torch: >-
    torch.stft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center,
    normalized=normalized, onesided=onesided, return_complex=True)
  paddle:
    function:
      versions: ">=3.3"
      call: >-
        paddle.signal.stft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center,
        normalized=normalized, onesided=onesided)
    # In 3.0.0, onesided is a bool that does not follow the dtype.
    older:
      versions: "<3.3"
      call: >-
        paddle.signal.stft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center,
        normalized=normalized, onesided=x.dtype in floats if onesided is None else onesided)
  mindspore: >-
    mindspore.ops.stft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center,
    normalized=normalized, onesided=onesided, return_complex=True)
  jax: {absent: "jax.scipy.signal.stft is SciPy's operator, which pads and scales otherwise and takes a window by name."}
examples:
  - {x: [1, 2, 3, 4, 6], n_fft: 4, center: false, expect: [[10, 15], [-2+2j, -2+3j], [-2, -3]]}
