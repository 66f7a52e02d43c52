op: gamma
summary: Gamma draws of mean concentration / rate.
kind: sampler
args:
  size: {values: [[200, 500]]}
  dtype: {type: dtype, dtypes: floats}
  concentration: {values: [2.5, 1.0, 0.03125, 1e6], domain: concentration > 0}
  rate: {values: [1.0, 4.0], default: 1.0, domain: rate > 0}
where: ["concentration < 2**33"]  # Beyond, SciPy's CDF cannot be relied on.
reference: samplers.gamma
calls:
  torch: torch.distributions.Gamma(tensor(concentration, dtype), tensor(rate, dtype)).sample(size)
  paddle:
    standard: paddle.standard_gamma(full(concentration, dtype))
    distribution: paddle.distribution.Gamma(tensor(concentration, dtype), tensor(rate, dtype)).sample(size)
  mindspore: mindspore.ops.random_gamma(tensor(size, int64), tensor(concentration, dtype))
  jax: jax.random.gamma(key(), concentration, size, dtype)
