op: triu_indices
summary: The rows and columns of a matrix's elements on and above a diagonal.
kind: movement
args:
  rows: {values: [4, 1, 0, 19]}
  columns: {values: [3, 7, 0]}
  offset: {values: [0, 1, -2, 99], default: 0}
  dtype: {type: dtype, dtypes: ints}
output: dtype
real_sizes: [{rows: 257, columns: 259}]
reference: creation.triu_indices
calls:
  torch: torch.triu_indices(rows, columns, offset, dtype=dtype)
  paddle: paddle.triu_indices(rows, columns, offset, dtype=dtype)
  mindspore: mindspore.ops.triu_indices(rows, columns, offset, dtype=dtype)
  jax:
    call: jax.numpy.triu_indices(rows, k=offset, m=columns)
    when: dtype == int64
conventions:
  pair:
    summary: The rows and the columns are two tensors.
    source: The docstring of jax.numpy.triu_indices in 0.10.2.
    frameworks: [jax]
    reference: creation.triu_indices_apart
invalid:
  - {rows: -2}
examples:
  - {rows: 2, columns: 2, expect: [[0, 0, 1], [0, 1, 1]]}
