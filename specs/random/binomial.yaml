op: binomial
summary: The number of successes in `count` trials, each with probability p.
kind: sampler
args:
  size: {values: [[200, 500]]}
  dtype: {type: dtype, dtypes: floats}
  count: {values: [12, 1, 300], domain: count >= 0}
  p: {values: [0.3, 0.001, 0.0625, 0.96875, 1.0], domain: 0 <= p <= 1}
where: ["count < 2**33"]  # Beyond, SciPy's CDF cannot be relied on.
reference: samplers.binomial
calls:
  torch: torch.binomial(full(count, dtype), full(p, dtype))
  paddle: paddle.binomial(full(count, int64), full(p, dtype))
  mindspore: {absent: MindSpore has no binomial sampler.}
  jax: jax.random.binomial(key(), tensor(count, dtype), tensor(p, dtype), size, dtype)
conventions:
  integer_counts:
    summary: The result is int64.
    source: The docstring of paddle.binomial in 3.3.1.
    frameworks: [paddle]
    dtypes: int64
