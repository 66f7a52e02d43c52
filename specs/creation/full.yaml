op: full
summary: A tensor with one value throughout.
kind: movement
args:
  shape: {values: [[3, 4], [67], [], [2, 0]]}
  value: {values: ["=True if dtype == 'bool' else 3", "=2**53 + 1 if dtype == int64 else 2**24 + 1 if dtype == int32 else 100 if dtype in ints else 0.1", -inf, nan]}
  dtype: {type: dtype, dtypes: [numbers, bool]}
where: ["dtype != 'bool' or value is True", "dtype not in ints or value > 0"]
output: dtype
real_sizes:
  standard:
    - {shape: [257, 259]}
  deep:
    - {shape: [1031, 1025]}
reference: creation.full
calls:
  torch: torch.full(shape, value, dtype=dtype)
  paddle: paddle.full(shape, value, dtype=dtype)
  mindspore: mindspore.ops.full(tuple(shape), value, dtype=dtype)
  jax: jax.numpy.full(shape, value, dtype=dtype)
examples:
  - {shape: [2], value: 7, expect: [7, 7]}
