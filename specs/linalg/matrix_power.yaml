op: matrix_power
summary: A square matrix to an integer power, which may be negative.
kind: matrix
dims: {N: [4, 1, 2]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [invertible]}
  n: {values: [3, 0, 1, 6, -1, -2]}
reference: matrix_functions.matrix_power
calls:
  torch: torch.linalg.matrix_power(a, n)
  paddle:
    call: paddle.linalg.matrix_power(a, n)
    when: a.dtype in floats  # as its docstring says
  mindspore: {call: "mindspore.ops.matrix_power(a, n)", when: a.ndim == 3}
  jax: jax.numpy.linalg.matrix_power(a, n)
invalid:
  - {a: [2, 3, 4]}
examples:
  - {a: [[1, 1], [1, 0]], n: 10, expect: [[89, 55], [55, 34]]}
