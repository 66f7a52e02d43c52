op: eye
summary: A matrix with ones on its diagonal and zeros elsewhere.
kind: movement
args:
  rows: {values: [3, 1, 0, 19]}
  columns: {values: [5, 2, 0], default: null}
  dtype: {type: dtype, dtypes: [numbers, bool]}
output: dtype
real_sizes: [{rows: 257, columns: 259}]
reference: creation.eye
calls:
  torch: torch.eye(rows, columns, dtype=dtype)
  paddle: paddle.eye(rows, columns, dtype=dtype)
  mindspore: mindspore.ops.eye(rows, columns, dtype=dtype)
  jax: jax.numpy.eye(rows, M=columns, dtype=dtype)
invalid:
  - {rows: -2}
examples:
  - {rows: 2, columns: 3, expect: [[1, 0, 0], [0, 1, 0]]}
