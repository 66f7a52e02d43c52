op: randint
summary: Uniform integers from low up to, but without, high.
kind: sampler
args:
  size: {values: [[200, 500], [], [2, 0]]}
  dtype: {type: dtype, dtypes: [int64, int32]}
  low: {values: [-3, 0]}
  high: {values: [10, 1, 1610612736, 1099511627776]}  # 3 * 2^29 shows the bias of a 32-bit remainder
where: [high < 2**31 or dtype == int64]
reference: samplers.randint
calls:
  torch: torch.randint(low, high, size, dtype=dtype)
  paddle: paddle.randint(low, high, size, dtype=dtype)
  mindspore: mindspore.ops.randint(low, high, tuple(size), dtype=dtype)
  jax: jax.random.randint(key(), size, low, high, dtype)
invalid:
  - {low: 11}
