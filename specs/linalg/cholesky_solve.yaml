op: cholesky_solve
summary: The solution of A X = B, from the Cholesky factor of A.
kind: matrix
dims: {B: [[2], [], [0]], N: [4, 1, 9], K: [3, 1]}
args:
  b: {dtypes: [floats, complex], shape: [B, N, K]}
  factor: {shape: [B, N, N], matrix: [lower], make: matrices.oriented}
  upper: {values: [false, true], default: false}
reference: solves.cholesky_solve
calls:
  torch: torch.cholesky_solve(b, factor, upper=upper)
  paddle: paddle.linalg.cholesky_solve(b, factor, upper=upper)
  mindspore: mindspore.ops.cholesky_solve(b, factor, upper=upper)
  jax: jax.scipy.linalg.cho_solve((factor, not upper), b)
examples:
  - {b: [[8], [22]], factor: [[2, 0], [1, 3]], expect: [[1], [2]]}
