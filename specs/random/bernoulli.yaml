op: bernoulli
summary: Draws that are 1 with probability p, and otherwise 0.
kind: sampler
args:
  x: {dtypes: floats, overwritten: true}
  p: {values: [0.3, 0.001, 0.96875, 0.0, 1.0], default: 0.5, domain: 0 <= p <= 1}
reference: samplers.bernoulli
calls:
  torch:
    inplace: x.bernoulli_(p)
    function: torch.bernoulli(full(p, x.dtype))
  paddle:
    inplace: x.bernoulli_(p)
    function: paddle.bernoulli(full(p, x.dtype))
  mindspore: mindspore.ops.bernoulli(x, p)
  jax: jax.random.bernoulli(key(), tensor(p, x.dtype), x.shape)
conventions:
  clock_seed:
    summary: Without a seed of its own, the sampler is seeded by the clock.
    source: The docstring of mindspore.ops.bernoulli in 2.10.0.
    frameworks: [mindspore]
    unseeded: true
  booleans:
    summary: The result is bool.
    source: The docstring of jax.random.bernoulli in 0.10.2.
    frameworks: [jax]
    dtypes: bool
