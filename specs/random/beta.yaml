op: beta
summary: Beta draws of mean a / (a + b).
kind: sampler
args:
  size: {values: [[200, 500]]}
  dtype: {type: dtype, dtypes: floats}
  a: {values: [2.5, 0.03125, 1000.0], domain: a > 0}
  b: {values: [0.75, 0.03125, 40.0], domain: b > 0}
where: ["1e-100 < min(a, b) and max(a, b) < 2**33"]  # Beyond, SciPy's CDF cannot be relied on.
reference: samplers.beta
calls:
  torch: torch.distributions.Beta(tensor(a, dtype), tensor(b, dtype)).sample(size)
  paddle: paddle.distribution.Beta(tensor(a, dtype), tensor(b, dtype)).sample(size)
  mindspore:
    call: mindspore.nn.probability.distribution.Beta(tensor(a, dtype), tensor(b, dtype), dtype=dtype).sample(tuple(size))
    absent: Its distribution class needs the kernel Gamma, which the CPU lacks.
    devices: ascend
  jax: jax.random.beta(key(), a, b, size, dtype)
