op: poisson
summary: Poisson draws with a given rate.
kind: sampler
args:
  size: {values: [[200, 500]]}
  dtype: {type: dtype, dtypes: floats}
  rate: {values: [3.5, 0.0078125, 40.0, 1e6, 6e9], domain: rate >= 0}
where: ["rate < 100 or dtype in (float32, float64)", rate < 2**33]
reference: samplers.poisson
calls:
  torch: torch.poisson(full(rate, dtype))
  paddle: paddle.poisson(full(rate, dtype))
  mindspore: mindspore.ops.random_poisson(tensor(size, int64), tensor(rate, dtype), dtype=dtype)
  jax: jax.random.poisson(key(), tensor(rate, dtype), size)
conventions:
  integer_counts:
    summary: The result is int64.
    source: The docstring of jax.random.poisson in 0.10.2.
    frameworks: [jax]
    dtypes: int64
