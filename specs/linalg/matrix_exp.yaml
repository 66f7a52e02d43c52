op: matrix_exp
summary: The exponential of a square matrix.
kind: matrix
dims: {N: [3, 1, 2, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [invertible, general, singular]}
reference: matrix_functions.matrix_exp
skip: {large: The exponential of such a matrix lies beyond the range of every dtype.}
calls:
  torch: torch.linalg.matrix_exp(a)
  paddle: paddle.linalg.matrix_exp(a)
  mindspore: {call: mindspore.ops.matrix_exp(a), absent: MindSpore 2.10.0 lists no platform for it.}
  jax: jax.scipy.linalg.expm(a)
invalid:
  - {a: [3, 4]}
examples:
  - {a: [[0, 1], [-1, 0]], expect: [[0.5403023058681, 0.8414709848079], [-0.8414709848079, 0.5403023058681]]}
