op: ihfft
summary: Half of the Hermitian signal that has a given real spectrum.
kind: transform
dims: {B: [[3], [], [2, 5]], N: [8, 1, 7, 30, 211]}
args:
  x: {dtypes: reals, shape: [B, N]}
  n: {values: [null, 5, 16, 1], default: null}
  axis: {axis: x, values: [-1, 0], default: -1}
  norm: {values: [backward, ortho, forward], default: backward}
output: complex
reference: fourier.ihfft
calls:
  torch: torch.fft.ihfft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.ihfft(x, n=n, axis=axis, norm=norm)
  mindspore: mindspore.ops.ihfft(x, n=n, dim=axis, norm=norm)
  jax: jax.numpy.fft.ihfft(x, n=n, axis=axis, norm=norm)
invalid:
  - {n: -2}
examples:
  - {x: [1, 2, 3, 4], expect: [2.5, -0.5-0.5j, -0.5]}
