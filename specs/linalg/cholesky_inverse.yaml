op: cholesky_inverse
summary: The inverse of a positive definite matrix, from its Cholesky factor.
kind: matrix
dims: {N: [4, 1, 9]}
args:
  factor: {dtypes: [floats, complex], shape: [N, N], matrix: [lower], make: matrices.oriented}
  upper: {values: [false, true], default: false}
reference: solves.cholesky_inverse
calls:
  torch: torch.cholesky_inverse(factor, upper=upper)
  paddle:
    call: paddle.linalg.cholesky_inverse(factor, upper=upper)
    when: factor.dtype in floats  # as its docstring says
  mindspore: mindspore.ops.cholesky_inverse(factor, upper=upper)
  jax: {absent: It has no such operator.}
examples:
  - {factor: [[1, 0], [2, 1]], expect: [[5, -2], [-2, 1]]}
