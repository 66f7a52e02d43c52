op: dirichlet
summary: Points of the simplex, drawn from a Dirichlet law.
kind: sampler
args:
  count: {values: [40000]}
  dtype: {type: dtype, dtypes: floats}
  concentration: {values: [[2.5, 1.0, 4.0], [0.125, 500.0, 1.0], [0.001, 0.001, 0.001]], domain: concentration > 0}
where: ["1e-100 < min(concentration) and max(concentration) < 2**33"]  # Beyond, SciPy's CDF cannot be relied on.
reference: samplers.dirichlet
calls:
  torch: torch.distributions.Dirichlet(tensor(concentration, dtype)).sample([count])
  paddle: paddle.distribution.Dirichlet(tensor(concentration, dtype)).sample([count])
  mindspore: {absent: MindSpore has no Dirichlet sampler.}
  jax: jax.random.dirichlet(key(), tensor(concentration, dtype), [count], dtype)
