op: clone
summary: The same elements, in memory of their own.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
reference: shapes.clone
calls:
  torch: x.clone()
  paddle: x.clone()
  mindspore: x.copy()
  jax: jax.numpy.copy(x)
examples:
  - {x: [2, 0, 1], expect: [2, 0, 1]}
