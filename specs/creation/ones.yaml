op: ones
summary: A tensor of ones.
kind: movement
args:
  shape: {values: [[3, 4], [67], [], [2, 0]]}
  dtype: {type: dtype, dtypes: [numbers, bool]}
output: dtype
real_sizes:
  standard:
    - {shape: [257, 259]}
  deep:
    - {shape: [1031, 1025]}
reference: creation.ones
calls:
  torch: torch.ones(shape, dtype=dtype)
  paddle: paddle.ones(shape, dtype=dtype)
  mindspore: mindspore.ops.ones(tuple(shape), dtype=dtype)
  jax: jax.numpy.ones(shape, dtype=dtype)
invalid:
  - {shape: [2, -3]}
examples:
  - {shape: [1, 2], expect: [[1, 1]]}
