op: rfft
summary: The Fourier transform of a real signal, without the negative frequencies.
kind: transform
dims: {B: [[3], [], [2, 5]], N: [8, 1, 7, 30, 211]}
args:
  x: {dtypes: reals, shape: [B, N]}
  n: {values: [null, 5, 16, 1], default: null}
  axis: {axis: x, values: [-1, 0], default: -1}
  norm: {values: [backward, ortho, forward], default: backward}
output: complex
reference: fourier.rfft
calls:
  torch: torch.fft.rfft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.rfft(x, n=n, axis=axis, norm=norm)
  mindspore: mindspore.ops.rfft(x, n=n, dim=axis, norm=norm)
  jax: jax.numpy.fft.rfft(x, n=n, axis=axis, norm=norm)
invalid:
  - {n: -2}
examples:
  - {x: [1, 2, 3, 4], expect: [10, -2+2j, -2]}
