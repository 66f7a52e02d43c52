op: fftfreq
summary: The frequencies of a transform of n samples at spacing d.
kind: movement
accuracy: arithmetic
args:
  n: {values: [8, 1, 7, 300]}
  d: {values: [0.5, 0.1, 3.0], default: 1.0}
  dtype: {type: dtype, dtypes: floats}
output: dtype
real_sizes: [{n: 4099}]
reference: fourier.fftfreq
calls:
  torch: torch.fft.fftfreq(n, d=d, dtype=dtype)
  paddle: paddle.fft.fftfreq(n, d=d, dtype=dtype)
  mindspore: mindspore.ops.fftfreq(n, d=d, dtype=dtype)
  jax: jax.numpy.fft.fftfreq(n, d=d, dtype=dtype)
examples:
  - {n: 4, d: 0.5, expect: [0, 0.5, -1, -0.5]}
