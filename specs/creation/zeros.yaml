op: zeros
summary: A tensor of zeros.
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
reference: creation.zeros
calls:
  torch: torch.zeros(shape, dtype=dtype)
  paddle: paddle.zeros(shape, dtype=dtype)
  mindspore: mindspore.ops.zeros(tuple(shape), dtype=dtype)
  jax: jax.numpy.zeros(shape, dtype=dtype)
invalid:
  - {shape: [2, -3]}
examples:
  - {shape: [1, 2], expect: [[0, 0]]}
