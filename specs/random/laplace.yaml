op: laplace
summary: Laplace draws with a given location and scale.
kind: sampler
args:
  size: {values: [[200, 500]]}
  dtype: {type: dtype, dtypes: floats}
  loc: {values: [1.5, -1000.0, 0.0], domain: -inf < loc < inf}
  # With loc = 0 it is the standard law, the only one that JAX draws from.
  scale: {values: ["=2.5 if loc else 1.0", 0.0078125], domain: scale > 0}
reference: samplers.laplace
calls:
  torch: torch.distributions.Laplace(tensor(loc, dtype), tensor(scale, dtype)).sample(size)
  paddle: paddle.distribution.Laplace(tensor(loc, dtype), tensor(scale, dtype)).sample(size)
  mindspore:
    call: mindspore.ops.laplace(tuple(size), tensor(loc, dtype), tensor(scale, dtype))
    when: dtype == float32
  jax:
    call: jax.random.laplace(key(), size, dtype)
    when: loc == 0 and scale == 1
