op: gumbel
summary: Draws from Gumbel's law of a maximum.
kind: sampler
args:
  size: {values: [[200, 500]]}
  dtype: {type: dtype, dtypes: floats}
  loc: {values: [1.5, -1000.0, 0.0], domain: -inf < loc < inf}
  # With loc = 0 it is the standard law, the only one that JAX draws from.
  scale: {values: ["=2.5 if loc else 1.0", 0.0078125], domain: scale > 0}
reference: samplers.gumbel
calls:
  torch: torch.distributions.Gumbel(tensor(loc, dtype), tensor(scale, dtype)).sample(size)
  paddle: paddle.distribution.Gumbel(tensor(loc, dtype), tensor(scale, dtype)).sample(size)
  mindspore: mindspore.nn.probability.distribution.Gumbel(loc, scale, seed=None, dtype=dtype).sample(tuple(size))
  jax:
    call: jax.random.gumbel(key(), size, dtype)
    when: loc == 0 and scale == 1
