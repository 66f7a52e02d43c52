op: rand
aliases: [UniformReal]
summary: Uniform draws from [0, 1).
kind: sampler
args:
  size: {values: [[200, 500], [], [2, 0]]}
  dtype: {type: dtype, dtypes: floats}
reference: samplers.rand
calls:
  torch: torch.rand(size, dtype=dtype)
  paddle: paddle.rand(size, dtype=dtype)
  mindspore: mindspore.ops.rand(tuple(size), dtype=dtype)
  jax: jax.random.uniform(key(), size, dtype)
