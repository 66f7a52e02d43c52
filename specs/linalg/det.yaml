op: det
aliases: [MatrixDeterminant]
summary: The determinant of each square matrix.
kind: matrix
atol: none
dims: {N: [4, 1, 2, 3, 7, 0]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [invertible, ill_conditioned, singular, identity]}
reference: matrix_functions.det
calls:
  torch: torch.linalg.det(a)
  paddle: paddle.linalg.det(a)
  mindspore: mindspore.ops.det(a)
  jax: jax.numpy.linalg.det(a)
invalid:
  - {a: [3, 4]}
examples:
  - {a: [[1, 2], [3, 4]], expect: -2}
