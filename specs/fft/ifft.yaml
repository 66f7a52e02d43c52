op: ifft
summary: The inverse discrete Fourier transform along one axis.
kind: transform
dims: {B: [[3], [], [2, 5]], N: [8, 1, 7, 30, 211]}
args:
  x: {dtypes: numbers, shape: [B, N]}
  n: {values: [null, 5, 16, 1], default: null}
  axis: {axis: x, values: [-1, 0], default: -1}
  norm: {values: [backward, ortho, forward], default: backward}
output: complex
reference: fourier.ifft
calls:
  torch: torch.fft.ifft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.ifft(x, n=n, axis=axis, norm=norm)
  mindspore: mindspore.ops.ifft(x, n=n, dim=axis, norm=norm)
  jax: jax.numpy.fft.ifft(x, n=n, axis=axis, norm=norm)
invalid:
  - {n: -2}
examples:
  - {x: [10, -2+2j, -2, -2-2j], expect: [1, 2, 3, 4]}
