op: randn
aliases: [standard_normal]
summary: Standard normal draws.
kind: sampler
args:
  size: {values: [[200, 500], [], [2, 0]]}
  dtype: {type: dtype, dtypes: floats}
reference: samplers.randn
calls:
  torch: torch.randn(size, dtype=dtype)
  paddle: paddle.randn(size, dtype=dtype)
  mindspore: mindspore.ops.randn(tuple(size), dtype=dtype)
  jax: jax.random.normal(key(), size, dtype)
