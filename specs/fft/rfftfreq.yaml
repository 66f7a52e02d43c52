op: rfftfreq
summary: The frequencies of a real transform of n samples at spacing d.
kind: movement
accuracy: arithmetic
args:
  n: {values: [8, 1, 7, 300]}
  d: {values: [0.5, 0.1, 3.0], default: 1.0}
  dtype: {type: dtype, dtypes: floats}
output: dtype
real_sizes: [{n: 4099}]
reference: fourier.rfftfreq
calls:
  torch: torch.fft.rfftfreq(n, d=d, dtype=dtype)
  paddle: paddle.fft.rfftfreq(n, d=d, dtype=dtype)
  mindspore: mindspore.ops.rfftfreq(n, d=d, dtype=dtype)
  jax: jax.numpy.fft.rfftfreq(n, d=d, dtype=dtype)
examples:
  - {n: 4, d: 0.5, expect: [0, 0.5, 1]}
