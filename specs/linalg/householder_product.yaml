op: householder_product
summary: The first columns of a product of Householder reflections.
kind: matrix
dims: {B: [[2], []], M: [5, 3], N: [3, 1], K: [3, 2, 1]}
args:
  a: {dtypes: [floats, complex], shape: [B, M, N], matrix: [invertible]}
  tau: {shape: [B, K], make: factorisations.reflecting}
where: [K <= N <= M]
reference: factorisations.householder_product
calls:
  torch: torch.linalg.householder_product(a, tau)
  paddle: paddle.linalg.householder_product(a, tau)
  mindspore: mindspore.ops.orgqr(a, tau)
  jax: jax.lax.linalg.householder_product(a, tau)
examples:
  - {a: [[7, 7], [1, 7]], tau: [1], expect: [[0, -1], [-1, 0]]}
