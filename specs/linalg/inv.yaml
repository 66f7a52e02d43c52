op: inv
aliases: [inv_ex, MatrixInverse]
summary: The inverse of each square matrix.
kind: matrix
dims: {N: [4, 1, 2, 9, 0]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [invertible, ill_conditioned, identity]}
reference: solves.inv
calls:
  torch: torch.linalg.inv(a)
  paddle: paddle.linalg.inv(a)
  mindspore: mindspore.ops.inverse(a)
  jax: jax.numpy.linalg.inv(a)
invalid:
  - {a: [3, 4]}
examples:
  - {a: [[1, 2], [3, 4]], expect: [[-2, 1], [1.5, -0.5]]}
