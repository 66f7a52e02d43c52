op: matrix_norm
aliases: [norm, frobenius_norm, nuclear_norm]
summary: A norm of each matrix, from its elements, row sums, column sums or singular values.
kind: matrix
dims: {M: [4, 1], N: [3, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., M, N], matrix: [general]}
  ord: {values: [fro, nuc, 1, -1, 2, -2, inf, -inf], default: fro}
  keepdims: {values: [false, true], default: false}
output: real
reference: matrix_functions.matrix_norm
calls:
  torch: torch.linalg.matrix_norm(a, ord=ord, keepdim=keepdims)
  paddle:
    call: paddle.linalg.matrix_norm(a, p=ord, keepdim=keepdims)
    when: a.dtype in floats  # as its docstring says
  mindspore: mindspore.ops.matrix_norm(a, ord=ord, keepdims=keepdims)
  jax: jax.numpy.linalg.matrix_norm(a, ord=ord, keepdims=keepdims)
examples:
  - {a: [[1, -2], [3, 4]], ord: 1, expect: 6}
