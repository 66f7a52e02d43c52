op: cauchy_
summary: Fills a tensor with Cauchy draws.
kind: sampler
args:
  x: {dtypes: floats, overwritten: true}
  loc: {values: [1.5, -100.0, 0.0], default: 0.0, domain: -inf < loc < inf}
  # With loc = 0 it is the standard law, the only one that JAX draws from.
  scale: {values: ["=2.5 if loc else 1.0", 0.0078125], default: 1.0, domain: scale > 0}
reference: samplers.cauchy
calls:
  torch: x.cauchy_(median=loc, sigma=scale)
  paddle: x.cauchy_(loc=loc, scale=scale)
  mindspore: x.cauchy(median=loc, sigma=scale)
  jax: jax.random.cauchy(key(), x.shape, x.dtype)
