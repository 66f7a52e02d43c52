op: cholesky
aliases: [cholesky_ex]
summary: The triangular factor L of a positive definite matrix A = L L*, or its adjoint.
kind: matrix
dims: {N: [4, 1, 2, 7]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [positive_definite, identity]}
  upper: {values: [false, true], default: false}
reference: factorisations.cholesky
skip: {jvp: "A random tangent leaves the Hermitian matrices, outside which there is no factor."}
calls:
  torch: torch.linalg.cholesky(a, upper=upper)
  paddle: paddle.linalg.cholesky(a, upper=upper)
  mindspore: mindspore.ops.cholesky(a, upper=upper)
  jax: jax.numpy.linalg.cholesky(a, upper=upper)
invalid:
  - {a: [3, 4]}
examples:
  - {a: [[4, 2], [2, 10]], expect: [[2, 0], [1, 3]]}
